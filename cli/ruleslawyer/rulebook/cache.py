"""Keeps the parsed rules on disk as JSON, as Python keeps bytecode. No ruling is ever stored.

A file holds what its content was made from, and is used only if that is still the same.
"""

import json
import os
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_dir

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.saving import write_file


def cached(name: str, made_from: Sequence[str], make: Callable[[], Any]) -> Any:
    """The plain data that `make` gives, stored under the name where that can be done."""
    folder = os.environ.get("RULESLAWYER_CACHE", user_cache_dir("ruleslawyer", appauthor=False))
    if not folder:
        return make()
    path, origin = Path(folder, f"{name}.parsed"), os.fsencode("\0".join(made_from))
    with suppress(OSError):
        stored, _, content = path.read_bytes().rpartition(b"\n")
        if stored == origin + _checksum(content):  # a damaged file is made anew
            return json.loads(content)
    made = make()
    content = json.dumps(made, separators=(",", ":")).encode()
    with suppress(OSError, InputError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_file(path, origin + _checksum(content) + b"\n" + content, overwrite=True)
    return made


def stamps(files: Iterable[str]) -> list[str]:
    """For `made_from`: what changes whenever a file does. Reading them all would slow each start."""
    found = ((file, os.stat(file)) for file in files)
    return [f"{file} {each.st_size} {each.st_mtime_ns} {each.st_ctime_ns}" for file, each in found]


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)
