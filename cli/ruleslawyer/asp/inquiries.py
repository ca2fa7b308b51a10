"""Computations that ask the rules questions, written as generators so that the engine can batch them."""

import time
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from copy import copy
from typing import Any, TypeAlias, TypeVar

from ruleslawyer.asp.state import Job, Outcome
from ruleslawyer.base.errors import InputError, RunawayError

T = TypeVar("T")
# An inquiry yields a Job and is sent its Outcome, or yields a list of inquiries and is sent their results.
Inquiry: TypeAlias = Generator[Job | list[Any], Any, T]


def ask(job: Job) -> Inquiry[Outcome]:
    outcome: Outcome = yield job
    return outcome


def together(inquiries: Iterable[Inquiry[T]]) -> Inquiry[list[T]]:
    """Runs the inquiries side by side."""
    listed = list(inquiries)
    return (yield listed) if listed else []


def remembering(inquiry: Inquiry[T]) -> Inquiry[T]:
    """Answers a job that the inquiry or its parts have asked before without asking clingo again."""
    answers: dict[Job, Outcome] = {}

    def answer(job: Job) -> Inquiry[Outcome]:
        if job not in answers:
            answers[job] = yield job
        return answers[job]

    return intercepted(inquiry, answer)


def knowing(answers: Mapping[Job, Outcome], inquiry: Inquiry[T]) -> Inquiry[T]:
    """Asks clingo only what is not among the answers."""

    def answer(job: Job) -> Inquiry[Outcome]:
        return answers[job] if job in answers else (yield job)

    return intercepted(inquiry, answer) if answers else inquiry


def within(seconds: int, inquiry: Inquiry[T]) -> Inquiry[T]:
    """Refuses to go on once the time is up. One call of clingo is bounded by the limits on input."""
    deadline = time.monotonic() + seconds

    def answer(job: Job) -> Inquiry[Outcome]:
        if time.monotonic() > deadline:
            raise InputError(
                f"No answer within {seconds} seconds. Use fewer `?` values, or a smaller map.",
                f"Odpověď se nenašla do {seconds} sekund. Použijte méně hodnot `?` nebo menší mapu.",
            )
        return ask(job)

    return intercepted(inquiry, answer)


def intercepted(inquiry: Inquiry[T], answer: Callable[[Job], Inquiry[Outcome]]) -> Inquiry[T]:
    """The inquiry, with its jobs and those of its parts put to `answer`."""
    reply: Any = None
    while True:
        try:
            request = inquiry.send(reply)
        except StopIteration as finished:
            result: T = finished.value
            return result
        if isinstance(request, list):
            reply = yield [intercepted(each, answer) for each in request]
        else:
            reply = yield from answer(request)


class _Task:
    def __init__(
        self, inquiry: Inquiry[Any], root: int, parent: "_Task | None" = None, place: int = 0
    ) -> None:
        self.inquiry = inquiry
        self.root = root  # the number of the outermost inquiry that it is part of
        self.parent = parent
        self.place = place  # among the parent's parts
        self.results: list[Any] = []
        self.unfinished = 0


def side_by_side(
    inquiries: Iterable[Inquiry[T]],
    answer_all: Callable[[Sequence[Job]], list[Outcome]],
    caught: tuple[type[Exception], ...] = (),
    patience: Callable[[object], float] = lambda _kind: 1,
) -> list[T]:
    """A call costs far more than a job in it, so jobs of one kind share one. The kind that most inquiries
    wait for, relative to its `patience`, goes first. An error that is `caught` is its inquiry's result."""
    ready: list[tuple[_Task, Any]] = [(_Task(each, root), None) for root, each in enumerate(inquiries)][::-1]
    results: dict[int, Any] = {}
    waiting: dict[object, dict[_Task, Job]] = defaultdict(dict)

    def answer(asked: Sequence[tuple[_Task, Job]]) -> None:
        try:
            outcomes = answer_all([job for _, job in asked])
            ready.extend(zip((task for task, _ in reversed(asked)), reversed(outcomes), strict=True))
        except caught as error:
            # Halving finds the job at fault, but each try of a runaway would take the whole time limit.
            if len(asked) == 1 or isinstance(error, RunawayError):
                results.update((task.root, copy(error)) for task, _ in asked)
            else:
                answer(asked[len(asked) // 2 :])
                answer(asked[: len(asked) // 2])

    while ready or waiting:
        if not ready:
            kind = max(waiting, key=lambda each: len({task.root for task in waiting[each]}) / patience(each))
            answer(list(waiting.pop(kind).items()))
            continue
        task, reply = ready.pop()
        if task.root in results:
            continue
        try:
            request = task.inquiry.send(reply)
        except StopIteration as finished:
            if (parent := task.parent) is None:
                results[task.root] = finished.value
                continue
            parent.results[task.place] = finished.value
            parent.unfinished -= 1
            if not parent.unfinished:
                ready.append((parent, parent.results))
        except caught as error:
            results[task.root] = error
        else:
            if isinstance(request, list):
                task.results, task.unfinished = [None] * len(request), len(request)
                ready += [(_Task(each, task.root, task, place), None) for place, each in enumerate(request)][
                    ::-1
                ]
            else:
                waiting[request.kind][task] = request
    return [results[root] for root in sorted(results)]
