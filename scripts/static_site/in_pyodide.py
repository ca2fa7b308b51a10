"""Packs the program and the standard library as bytecode, which a phone need not compile at each start."""

import marshal
import os
import pkgutil
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PROGRAM, OUT = Path("/program"), Path("/out")


def add(archive: ZipFile, name: str, content: bytes, compiled: bool = False) -> None:
    if compiled:
        code = compile(content, name, "exec", dont_inherit=True)
        name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)  # with no date, so that builds are alike


def import_all() -> None:
    """Fails on a module that needs what a browser lacks."""
    sys.path.insert(0, str(PROGRAM))
    sys.dont_write_bytecode = True
    import_module("ruleslawyer.browser.stand_ins").install()
    for module in pkgutil.walk_packages([str(PROGRAM / "ruleslawyer")], "ruleslawyer."):
        import_module(module.name)
    for library in pkgutil.iter_modules([str(PROGRAM)]):
        if not library.name.startswith("_"):
            import_module(library.name)


import_all()
with ZipFile(OUT / "program.zip", "w") as packed:
    for path in sorted(filter(Path.is_file, PROGRAM.rglob("*"))):
        add(packed, str(path.relative_to(PROGRAM)), path.read_bytes(), compiled=path.suffix == ".py")

# Bytecode is the larger, so the modules that nothing has imported stay as source.
library_zip = next(each for each in sys.path if each.endswith(".zip"))
used = {os.path.relpath(file, library_zip) for each in [*sys.modules.values()] if (file := getattr(each, "__file__", None))}
with ZipFile(library_zip) as sources, ZipFile(OUT / "pyodide" / "python_stdlib.zip", "w") as packed:
    for name in sources.namelist():
        add(packed, name, sources.read(name), compiled=name in used)
