"""Computations that ask the rules questions, written as generators so that the engine can batch them."""

import time
from collections.abc import Callable, Generator, Iterable
from typing import Any, TypeAlias, TypeVar

from ruleslawyer.asp.state import Job, Outcome
from ruleslawyer.base.errors import InputError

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


def remembering(play: Play[T]) -> Play[T]:
    """Answers a job that the play or its parts have asked before without asking clingo again."""
    return _watched(play, {}, lambda: None)


def within(seconds: int, play: Play[T]) -> Play[T]:
    """Refuses to go on once the time is up. One call of clingo is bounded by the limits on input."""
    deadline = time.monotonic() + seconds

    def check_time() -> None:
        if time.monotonic() > deadline:
            raise InputError(
                f"No answer within {seconds} seconds. Use fewer `?` values, or a smaller map.",
                f"Odpověď se nenašla do {seconds} sekund. Použijte méně hodnot `?` nebo menší mapu.",
            )

    return _watched(play, None, check_time)


def _watched(play: Play[T], answers: dict[Job, Outcome] | None, before_each: Callable[[], None]) -> Play[T]:
    reply: Any = None
    while True:
        before_each()
        try:
            request = play.send(reply)
        except StopIteration as finished:
            result: T = finished.value
            return result
        if isinstance(request, list):
            reply = yield [_watched(each, answers, before_each) for each in request]
        elif answers is None:
            reply = yield request
        else:
            if request not in answers:
                answers[request] = yield request
            reply = answers[request]
