"""Computations that ask the rules questions, written as generators so that the engine can batch them."""

from collections.abc import Generator, Iterable
from typing import Any, TypeAlias, TypeVar

from ruleslawyer.asp.state import Job, Outcome

T = TypeVar("T")
# A play yields a Job and is sent its Outcome, or yields a list of plays and is sent their results.
Play: TypeAlias = Generator[Job | list[Any], Any, T]


def ask(job: Job) -> Play[Outcome]:
    outcome: Outcome = yield job
    return outcome


def together(plays: Iterable[Play[T]]) -> Play[list[T]]:
    """Runs the plays side by side."""
    listed = list(plays)
    return (yield listed) if listed else []


def remembering(play: Play[T], answers: dict[Job, Outcome] | None = None) -> Play[T]:
    """Answers a job that the play or its parts have asked before without asking clingo again."""
    answers = {} if answers is None else answers
    reply: Any = None
    while True:
        try:
            request = play.send(reply)
        except StopIteration as finished:
            result: T = finished.value
            return result
        if isinstance(request, list):
            reply = yield [remembering(each, answers) for each in request]
        else:
            if request not in answers:
                answers[request] = yield request
            reply = answers[request]
