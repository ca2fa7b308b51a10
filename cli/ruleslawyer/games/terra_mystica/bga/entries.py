"""A log as the reader leaves it: rows with gaps for what is not named, and the numbers stated about each."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ruleslawyer.asp.terms import Term

HIDDEN = "hidden"  # in a command, in the place of a card, a tile or a river that is yet to be found

# The sources by which the log tells gains apart. OWN is what the event itself gives, and CULT is followed by
# the cult's name.
OWN, ROUND, FAVOR, CARD, ABILITY, SHIPPING, CULT = "own", "round", "favor", "card", "ability", "ship", "cult:"
AREA, LEFTOVERS = "area", "leftovers"


class Claim(NamedTuple):
    line: int
    player: str
    key: str  # as of a `Figure`
    stated: int | str
    source: str = OWN
    computed: int | str | None = None  # where another line or a component settles it, and no step


@dataclass
class Entry:
    line: int
    kind: str
    mover: str | None
    commands: list[Term]
    claims: list[Claim] = field(default_factory=list)
    facts: list[Term] = field(default_factory=list)  # what hidden.lp is told of this moment, if anything
    rivers: list[str] = field(default_factory=list)  # those that the line may mean
    opens: bool = False  # it begins a turn or a phase
    step_for: str | None = None  # whose cult step should have followed this answer, and has not
    ends_row: bool = False
    complete: bool = False  # the log goes on, so a gain that it has not stated is missing

    @property
    def last_line(self) -> int:
        return max([self.line, *(claim.line for claim in self.claims)])

    def state(
        self, line: int, player: str, amounts: dict[str, int], how: str = "gained", source: str = OWN
    ) -> None:
        self.claims += [Claim(line, player, f"{key}.{how}", count, source) for key, count in amounts.items()]
