"""Advances plays side by side, so that jobs of one kind share a call of clingo."""

import gc
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, TypeVar

from ruleslawyer.asp.plays import Play
from ruleslawyer.asp.state import Job, Outcome
from ruleslawyer.asp.terms import Term, split

T = TypeVar("T")


class _Task:
    def __init__(self, play: Play[Any], root: int, parent: "_Task | None" = None, place: int = 0) -> None:
        self.play = play
        self.root = root  # the number of the outermost play that it is part of
        self.parent = parent
        self.place = place  # among the parent's parts
        self.results: list[Any] = []
        self.unfinished = 0


class _Queue:
    def __init__(self) -> None:
        self.tasks: list[_Task] = []
        self.jobs: list[Job] = []
        self.roots: set[int] = set()
        self.price = 0  # until it is needed


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Plays hold many small objects and make no cycles, so looking for those only takes time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def run_side_by_side(
    plays: Iterable[Play[T]],
    answer_all: Callable[[Sequence[Job]], list[Outcome]],
    price: Callable[[Job], int],
) -> list[T]:
    """A call costs far more than a job in it. So the call that serves most plays for its price goes first,
    and meanwhile jobs gather for the dear ones."""
    ready: list[tuple[_Task, Any]] = [(_Task(play, root), None) for root, play in enumerate(plays)][::-1]
    results: list[Any] = [None] * len(ready)
    waiting: dict[Hashable, _Queue] = defaultdict(_Queue)

    def merit(each: Hashable) -> float:
        queue = waiting[each]
        queue.price = queue.price or price(queue.jobs[0])
        return len(queue.roots) / queue.price

    while True:
        while ready:
            task, reply = ready.pop()
            try:
                request = task.play.send(reply)
            except StopIteration as finished:
                parent = task.parent
                if parent is None:
                    results[task.root] = finished.value
                    continue
                parent.results[task.place] = finished.value
                parent.unfinished -= 1
                if not parent.unfinished:
                    ready.append((parent, parent.results))
                continue
            if isinstance(request, list):
                task.results, task.unfinished = [None] * len(request), len(request)
                parts = [_Task(play, task.root, task, place) for place, play in enumerate(request)]
                ready += ((part, None) for part in reversed(parts))
            else:
                queue = waiting[kind(request)]
                queue.tasks.append(task)
                queue.jobs.append(request)
                queue.roots.add(task.root)
        if not waiting:
            return results
        queue = waiting.pop(max(waiting, key=merit) if len(waiting) > 1 else next(iter(waiting)))
        ready += list(zip(queue.tasks, answer_all(queue.jobs), strict=True))[::-1]


def kind(job: Job) -> tuple[frozenset[str], frozenset[str]]:
    """The predicates wanted and the commands' names. Jobs of one kind need much the same rules."""
    return job.wanted, _names(job.step.commands)


@lru_cache(maxsize=4_096)
def _names(commands: tuple[Term, ...]) -> frozenset[str]:
    return frozenset(split(command)[0] for command in commands)
