"""Packs the program and the standard library as bytecode, which a phone need not compile at each start."""

import marshal
import os
import pkgutil
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PROGRAM, OUT = Path("/program"), Path("/out")
_IMPORT = re.compile(rb"^\s*(?:from (\w[\w.]*) import |import ([\w.]+))", re.MULTILINE)


def add(archive: ZipFile, name: str, content: bytes, compiled: bool) -> None:
    if compiled:  # our own code keeps its assertions, and the rest loses even its docstrings
        code = compile(
            content, name, "exec", dont_inherit=True, optimize=0 if name.startswith("ruleslawyer/") else 2
        )
        name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)  # with no date, so that builds are alike


def imported_by(sources: Iterable[bytes]) -> set[str]:
    """Also inside functions."""
    return {b"".join(found).decode() for source in sources for found in _IMPORT.findall(source)}


def import_all() -> None:
    """Fails on a module of ours that needs what a browser lacks."""
    sys.path.insert(0, str(PROGRAM))
    sys.dont_write_bytecode = True
    import_module("ruleslawyer.browser.stand_ins").install()
    for module in pkgutil.walk_packages([str(PROGRAM / "ruleslawyer")], "ruleslawyer."):
        import_module(module.name)
    for name in sorted(imported_by(map(Path.read_bytes, PROGRAM.rglob("*.py")))):
        with suppress(ImportError):  # such as one that only the command line reaches
            import_module(name)


def pack_program() -> None:
    with ZipFile(OUT / "program.zip", "w") as packed:
        for path in sorted(filter(Path.is_file, PROGRAM.rglob("*"))):
            add(packed, str(path.relative_to(PROGRAM)), path.read_bytes(), compiled=path.suffix == ".py")


def pack_standard_library() -> None:
    """The modules in use as bytecode, and as source, which is smaller, all that they may yet import."""
    whole = next(each for each in sys.path if each.endswith(".zip"))
    files = (getattr(module, "__file__", None) for module in [*sys.modules.values()])
    used = {os.path.relpath(file, whole) for file in files if file and file.startswith(whole)}
    with ZipFile(whole) as sources, ZipFile(OUT / "pyodide" / "python_stdlib.zip", "w") as packed:
        kept = set(map(_top_name, used | imported_by(map(sources.read, used))))
        for name in sources.namelist():
            if _top_name(name) in kept or name.startswith("_sysconfigdata"):
                add(packed, name, sources.read(name), compiled=name in used)


def _top_name(file_or_module: str) -> str:
    return re.split("[./]", file_or_module)[0]


import_all()
pack_program()
pack_standard_library()
