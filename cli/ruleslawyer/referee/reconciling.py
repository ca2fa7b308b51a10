"""Finds the first line whose numbers differ from the rules', and words the difference."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from ruleslawyer.asp.inquiries import Inquiry
from ruleslawyer.base.language import Language, Text
from ruleslawyer.referee.books import Figure, Number
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.verdict import Reason

_DIFFERS = Text(
    "{player}, {what}: the record says {stated}, the rules give {computed}.",
    "{player}, {what}: záznam uvádí {stated}, podle pravidel {computed}.",
)


@dataclass(frozen=True)
class Mismatch:
    """A number of the record that the rules do not give."""

    line: int
    player: str
    key: str
    stated: Number | None
    computed: Number
    text: str


class Compared(NamedTuple):
    """How much of the record was held against the rules. Both are 0 if it states no numbers."""

    rows: int = 0
    numbers: int = 0


@dataclass
class Count:
    """What has been compared so far."""

    lines: set[int] = field(default_factory=set)
    numbers: int = 0

    def so_far(self) -> Compared:
        return Compared(len(self.lines), self.numbers)

    def first_wrong(self, figures: Iterable[Figure]) -> list[Figure]:
        """The figures that differ, on the first line that has any."""
        for line, stated in groupby(figures, lambda figure: figure.line):
            on_line = list(stated)
            self.lines.add(line)
            self.numbers += len(on_line)
            if wrong := [figure for figure in on_line if figure.stated != figure.computed]:
                return wrong
        return []


def worded(
    game: Game, wrong: Sequence[Figure], lang: Language
) -> Inquiry[tuple[tuple[Mismatch, ...], tuple[Reason, ...]]]:
    yield from ()
    return tuple(
        Mismatch(
            *(each.line, each.player, each.key, each.stated, each.computed),
            _DIFFERS.say(lang, player=each.player, what=each.key, stated=each.stated, computed=each.computed),
        )
        for each in wrong
    ), ()
