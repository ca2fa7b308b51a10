"""What the package's functions make of their arguments."""

from collections.abc import Iterable
from os import PathLike
from typing import TypeVar, cast

T = TypeVar("T")


def listed(some: Iterable[T] | T) -> list[T]:
    """One name or path stands for a list of one, not for its letters."""
    return [cast(T, some)] if isinstance(some, str | PathLike) else list(cast(Iterable[T], some))
