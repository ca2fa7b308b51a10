"""Tries commands for one mover, with the conversions that they need."""

from dataclasses import dataclass
from typing import NamedTuple

from ruleslawyer.asp.inquiries import Inquiry, ask
from ruleslawyer.asp.state import Job, Outcome, State, Step
from ruleslawyer.asp.terms import Term, split
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.playing import RULING, Row, Trace, play

Commands = tuple[Term, ...]
TRIED = RULING | {"short"}
END = "end"


class Attempt(NamedTuple):
    prelude: Commands  # the conversions put in front
    commands: Commands
    trace: Trace


def commands_of(term: Term) -> Commands:
    """The members of an ASP tuple."""
    return split(term)[1]


def mentions(term: Term, name: str) -> bool:
    return term == name or (isinstance(term, tuple) and any(mentions(each, name) for each in term))


@dataclass(frozen=True)
class Seat:
    """A mover at a table."""

    game: Game
    state: State
    mover: Term | None
    wanted: frozenset[str] = TRIED  # of each step that is attempted

    def query(self, state: State, commands: Commands, *wanted: str) -> Inquiry[Outcome]:
        return ask(Job(state, Step(self.mover, commands), frozenset(wanted)))

    def trace(self, commands: Commands, closed: bool, wanted: frozenset[str] = TRIED) -> Inquiry[Trace]:
        """Plays a row. One that is not `closed` stops before the step that ends it."""
        steps = self._steps(commands, closed)
        return play(self.state, [Row("", steps)], wanted)

    def attempt(self, commands: Commands, closed: bool, prelude: Commands = ()) -> Inquiry[Attempt]:
        """Plays the commands, after the cheapest conversions if stock is short.

        `prelude` is what an opening of these commands is known to need. A trace shows the needs only as
        far as the step that fails, so the prelude may grow more than once.
        """
        tried: set[Commands] = set()
        while True:
            trace = yield from self.trace(prelude + commands, closed, self.wanted)
            if trace.status != "illegal" or not trace.outcomes[-1]["short"]:
                return Attempt(prelude, commands, trace)
            tried.add(prelude)
            larger = yield from self._prelude_for(trace, prelude)
            if not larger or larger in tried:
                return Attempt(prelude, commands, trace)
            prelude = larger

    def _prelude_for(self, failed: Trace, prelude: Commands) -> Inquiry[Commands]:
        """The conversions that pay for the steps after `prelude`. The last step overdraws a stock."""
        converted = yield from self.trace(prelude, closed=False)
        start = self.game.stocks(converted.state, self.mover)
        along = [
            self.game.stocks(each.after, self.mover) for each in failed.outcomes[len(converted.outcomes) :]
        ]
        falls = {
            stock: max((held - each[stock] for each in along), default=0) for stock, held in start.items()
        }
        needs = [("need", stock, fall) for stock, fall in falls.items() if fall > 0]
        outcome = yield from self.query(self.state, ("afford", *needs), "prelude")
        return tuple(command for _, command in outcome.sorted("prelude"))

    def _steps(self, commands: Commands, closed: bool) -> tuple[Step, ...]:
        steps = self.game.steps(self.mover, commands)
        return steps[:-1] if not closed and steps and steps[-1].commands == (END,) else steps
