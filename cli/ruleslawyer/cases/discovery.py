"""Finds case files among other YAML. Light enough for every pytest run to import."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from ruleslawyer.base.errors import InputError
from ruleslawyer.reading.text import read_file
from ruleslawyer.reading.yaml_tree import has_key
from ruleslawyer.referee.game_names import names_a_game

SUFFIXES = (".yaml", ".yml")
_EXPECT = "expect|o[cč]ek[aá]v[aá](?:m|n[ií])"
_NAME = "name|n[aá]zev"


def holds_cases(path: Path, doubt: bool = False) -> bool:
    """Whether the file names one of our games and has `expect` or `name`.

    With `doubt`, so does one that is unreadable or has only `expect`: it is reported rather than skipped.
    """
    if path.suffix.lower() not in SUFFIXES or not path.is_file():
        return False
    try:
        _, text = read_file(path)
    except InputError:
        return doubt
    if names_a_game(text):
        return has_key(text, _EXPECT) or has_key(text, _NAME)
    return doubt and has_key(text, _EXPECT)


def case_files(paths: Iterable[str]) -> list[str]:
    """The files named, and the case files in the folders named, each once."""
    found: dict[str, str] = {}
    for path in paths:
        inside = (str(each) for each in files_in(path) if holds_cases(each, doubt=True))
        for file in inside if os.path.isdir(path) else (path,):
            found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def files_in(folder: str, wanted: tuple[str, ...] = SUFFIXES) -> Iterator[Path]:
    """All files at any depth and behind links, in order, hidden ones and virtual environments aside."""

    def refuse(error: OSError) -> None:
        cause = error.strerror
        raise InputError(f"Cannot read the folder: {cause}.", f"Složku nelze číst: {cause}.", error.filename)

    seen: set[str] = set()
    for parent, folders, files in os.walk(folder, onerror=refuse, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = [] if "pyvenv.cfg" in files else sorted(each for each in folders if each[0] != ".")
        for path in (Path(parent, name) for name in sorted(files) if name[0] != "."):
            try:
                path.stat()  # a link that leads nowhere may have led to a wanted file
            except OSError as error:
                if path.suffix.lower() in ("", *wanted):
                    raise InputError(
                        f"Cannot read it: {error.strerror}.", f"Nelze číst: {error.strerror}.", str(path)
                    ) from None
                continue
            yield path
