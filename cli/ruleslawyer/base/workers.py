"""Spreads independent work over processes."""

import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def map_in_workers(
    work: Callable[[T], R], items: Iterable[T], jobs: int, tasks_per_worker: int
) -> Iterator[R]:
    """The results in the items' order. Ctrl-C reaches the parent alone, which ends the workers.

    clingo never frees a symbol, so only a new worker after so many tasks keeps the memory flat.
    """
    from multiprocessing import Pool

    # The pool's threads inherit the blocked signal, so no new worker is hit before it can ignore it.
    with _interrupts_held():
        pool = Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN), tasks_per_worker)
    with pool:
        yield from pool.imap(work, items)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def batches(items: Sequence[T], jobs: int, largest: int) -> list[list[T]]:
    """Runs of nearly equal length, as many for each job, and none longer than `largest`."""
    count = min(len(items), jobs * -(-len(items) // (jobs * largest)))
    return [
        list(items[len(items) * place // count : len(items) * (place + 1) // count]) for place in range(count)
    ]
