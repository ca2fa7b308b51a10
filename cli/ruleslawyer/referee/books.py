"""How a record's own numbers reach the audit. The reader says what is stated; the rules say what is right."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ruleslawyer.asp.state import Outcome, State
from ruleslawyer.base.language import Text
from ruleslawyer.referee.playing import Row, Trace

Number = int | tuple[int, ...] | str  # a name, where a record states a terrain or a winner


class Figure(NamedTuple):
    """A number that a record states, beside the one that the rules derive."""

    line: int
    text: str  # the line, as the audit quotes it
    player: str
    # A key of the game's `tally`, such as `vp` or `cults.fire`, for the total. With `.change`, `.paid`,
    # `.gained` or `.offered` after it, it is what the event does.
    key: str
    stated: Number | None  # None if the record should have had a line for it before this one
    computed: Number
    steps: Sequence[Outcome] = ()  # of the event, to find the rules behind the number
    rule: str | None = None  # if the number is one rule's alone
    about: str | None = None  # what else that rule's sentence must name, such as the cult of a final award
    what: Text | None = None  # its name, if `key` is none of the above
    sentence: Text | None = None  # where two numbers would not tell what is wrong


class Books:
    """Follows one replay, and gives the figures in the order of their lines. The audit stops at the first
    line with a figure that differs. This one is for a record without numbers."""

    wanted = frozenset({"pays", "gains"})  # the predicates that it reads from the outcomes

    def before(self, row: Row | None, state: State) -> Iterable[Figure]:
        """The figures left on the lines above a row that is about to be played. None is the record's end."""
        return ()

    def after(self, row: Row, trace: Trace) -> Iterable[Figure]:
        """The figures of a legal row. Its outcomes include the steps that it set off."""
        return ()


def itemised(steps: Iterable[Outcome], name: str, player: str, resource: str, rule: str | None = None) -> int:
    """The sum of a player's `pays` or `gains` of a resource, before any cap."""
    return sum(
        amount
        for step in steps
        for cited, *whose, amount in step[name]
        if whose == [player, resource] and rule in (None, cited)
    )
