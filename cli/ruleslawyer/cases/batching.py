"""Lets many calls of `check` share clingo's calls, each of which costs more than the steps in it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from ruleslawyer.api.checking import judge, parse_move
from ruleslawyer.asp.engine import Engine
from ruleslawyer.asp.plays import Play
from ruleslawyer.asp.state import Job, Outcome
from ruleslawyer.base.errors import InputError, RulesError
from ruleslawyer.referee.situation import Situation
from ruleslawyer.rulebook.rulebook import Rulebook


class RememberingEngine(Engine):
    """Asks the engine that it wraps about each job once."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.outcomes: dict[Job, Outcome] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self.engine, name)

    def table(self, name: str) -> list[Any]:
        return self.engine.table(name)

    def price(self, job: Job) -> int:
        return self.engine.price(job)

    def answer_all(self, jobs: Sequence[Job]) -> list[Outcome]:
        if new := [job for job in dict.fromkeys(jobs) if job not in self.outcomes]:
            self.outcomes.update(zip(new, self.engine.answer_all(new), strict=True))
        return [self.outcomes[job] for job in jobs]


@contextmanager
def rehearsed(rulebook: Rulebook, situations: Sequence[Situation]) -> Iterator[RememberingEngine]:
    """Plays the situations' moves side by side. Inside the block, the rulebook has those answers ready."""
    engine = rulebook.engine
    rulebook.engine = remembering = RememberingEngine(engine)
    try:
        with suppress(InputError, RulesError):  # the case that is at fault will raise it again
            remembering.run_all(map(rehearsal, situations))
        yield remembering
    finally:
        rulebook.engine = engine


def rehearsal(situation: Situation) -> Play[None]:
    if (yield situation.validation)["impossible"]:
        return
    with suppress(InputError):
        yield from judge(situation, parse_move(situation, None), fixes=False)
