"""Work that may run away is done in the worker itself, which the page ends if it does."""

from collections.abc import Callable
from typing import TypeVar

from ruleslawyer.base.errors import LimitError
from ruleslawyer.browser import host

R = TypeVar("R")


class Child:
    def __init__(self, calls: int | None = None, memory: int = 0) -> None:
        """The worker has limits of its own for both."""

    def call(self, function: Callable[..., R], *arguments: object, seconds: float = 0) -> R:
        work = f"{function.__module__}.{function.__name__}"
        if work in host.overdue:
            raise LimitError("time")
        host.set_alarm(work, seconds)
        try:
            return function(*arguments)
        except MemoryError:
            raise LimitError("memory") from None
        finally:
            host.set_alarm(work, 0)
