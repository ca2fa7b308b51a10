"""Results that the build works out, because a browser could not, or only slowly."""

import pickle
from collections.abc import Callable
from hashlib import sha256
from typing import TypeVar

from ruleslawyer.base import paths

T = TypeVar("T")

folder = paths.PACKAGE / "_stored"
recording = False  # only the build adds to the store


def stored(key: str, make: Callable[[], T]) -> T:
    path = folder / sha256(key.encode()).hexdigest()[:32]
    if path.is_file():
        found: T = pickle.loads(path.read_bytes())
        return found
    made = make()
    if recording:
        path.write_bytes(pickle.dumps(made))
    return made
