"""Keeps the parsed rules on disk, as Python keeps bytecode. No answer of clingo's is ever stored.

A file holds all the text that its content was made from, and is used only if that text is still the same.
"""

import os
import pickle
import sys
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def folder() -> Path | None:
    """None if the cache is switched off, or the user has no home."""
    if (chosen := os.environ.get("RULESLAWYER_CACHE")) is not None:
        return Path(chosen) if chosen else None
    base = (
        os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")
    )
    return Path(base, "ruleslawyer") if os.path.isabs(base) else None


def cached(name: str, made_from: Sequence[str], make: Callable[[], T]) -> T | None:
    """What `make` gives, stored under the name. None if it can be neither read nor stored."""
    if (place := folder()) is None:
        return None
    path, origin = place / f"{name}.{sys.implementation.cache_tag}.pickle", "\0".join(made_from).encode()
    with suppress(Exception), path.open("rb") as file:  # a damaged file is made anew
        if _is_ours(file.fileno()) and file.read(len(origin) + 1) == origin + b"\1":
            checksum, content = file.read(4), file.read()
            if checksum == _checksum(content):
                found: T = pickle.loads(content)
                return found
    draft = path.with_suffix(f".{os.urandom(6).hex()}")
    try:
        place.mkdir(mode=0o700, parents=True, exist_ok=True)
        with draft.open("xb") as file:
            made = make()
            content = pickle.dumps(made)
            file.write(origin + b"\1" + _checksum(content) + content)
        draft.replace(path)
    except OSError:
        return None
    finally:
        with suppress(OSError):
            draft.unlink()
    return made


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)


def _is_ours(descriptor: int) -> bool:
    """A pickle can run code, so another user's is not read."""
    return sys.platform == "win32" or os.fstat(descriptor).st_uid == os.getuid()
