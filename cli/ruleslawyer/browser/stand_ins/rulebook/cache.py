"""The build's store in place of the user's cache folder."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ruleslawyer.browser.store import stored


def cached(name: str, made_from: Sequence[str], make: Callable[[], Any]) -> Any:
    return stored("\0".join(["cached", name, *made_from]), make)


def stamps(files: Iterable[str]) -> list[str]:
    """No file changes within one build."""
    return []
