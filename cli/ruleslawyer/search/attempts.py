"""Tries commands for one mover, with the conversions that they need."""

from dataclasses import dataclass
from typing import NamedTuple

from ruleslawyer.asp.plays import Play, ask
from ruleslawyer.asp.state import Job, Outcome, State, Step
from ruleslawyer.asp.terms import Term, split
from ruleslawyer.game import Game, Row
from ruleslawyer.referee import RULING, Trace, play
from ruleslawyer.stocks import falls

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
class Player:
    """A mover at a table."""

    game: Game
    state: State
    mover: Term | None

    def query(self, state: State, commands: Commands, *wanted: str) -> Play[Outcome]:
        return ask(Job(state, Step(self.mover, commands), frozenset(wanted)))

    def play(self, commands: Commands, closed: bool, wanted: frozenset[str] = TRIED) -> Play[Trace]:
        """Plays a row. One that is not `closed` stops before the step that ends it."""
        steps = self._steps(commands, closed)
        return play(self.state, [Row("", steps)], wanted)

    def attempt(self, commands: Commands, closed: bool) -> Play[Attempt]:
        """Plays the commands as they are or, if only stock is short, after the cheapest conversions."""
        trace = yield from self.play(commands, closed)
        if trace.status == "illegal" and trace.outcomes[-1]["short"]:
            prelude = yield from self.prelude(commands)
            if prelude:
                return Attempt(prelude, commands, (yield from self.play(prelude + commands, closed)))
        return Attempt((), commands, trace)

    def prelude(self, commands: Commands) -> Play[Commands]:
        """The conversions that pay for the commands, found by playing them with ample stocks."""
        ample = self.game.with_ample_stocks(self.state, self.mover)
        if ample is None:
            return ()
        trace = yield from play(ample, [Row("", self._steps(commands, closed=False))], TRIED)
        if trace.status == "illegal":
            return ()
        needs = [
            ("need", stock, amount)
            for (player, stock), amount in falls(self.game, trace).items()
            if player == self.mover
        ]
        outcome = yield from self.query(self.state, ("afford", *needs), "prelude")
        return tuple(command for _, command in outcome.sorted("prelude"))

    def _steps(self, commands: Commands, closed: bool) -> tuple[Step, ...]:
        steps = self.game.steps(self.mover, commands)
        return steps[:-1] if not closed and steps and steps[-1].commands == (END,) else steps
