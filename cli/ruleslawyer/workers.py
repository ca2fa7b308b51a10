"""Spreads independent work over processes."""

import signal
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import Pool
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

# clingo never frees a symbol, so a worker is replaced now and then to keep its memory flat.
_TASKS_PER_WORKER = 40


def map_in_workers(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Iterator[R]:
    """The results in the items' order. Ctrl-C reaches the parent alone, which ends the workers."""
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN), _TASKS_PER_WORKER) as pool:
        yield from pool.imap(work, items)
