"""Gathers what the worker runs: the package, its data, its libraries, and what the build parses for it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from ruleslawyer import house
from ruleslawyer.base import paths
from ruleslawyer.browser import stand_ins
from ruleslawyer.referee import registry
from ruleslawyer.web.house import files_for

# Each has a form in pure Python. in_pyodide.py fails if a module imports one that is missing here.
LIBRARIES = ("charset-normalizer", "pyyaml", "rapidfuzz", "snowballstemmer")
# What only the command line and the server use.
_LEFT_OUT = (
    *("__main__.py", "commands", "asp/exchange.py", "cases/pytest_plugin.py"),
    *("web/app.py", "web/pool.py", "web/server.py", "web/static", "browser/static"),
)


def gather(folder: Path, house_files: Sequence[Path]) -> None:
    package = folder / "ruleslawyer"
    replaced = (f"{name.replace('.', '/')}.py" for name in stand_ins.names())
    left_out = {paths.PACKAGE / each for each in (*_LEFT_OUT, *replaced)}

    def ignored(parent: str, names: list[str]) -> list[str]:
        return [name for name in names if name == "__pycache__" or Path(parent, name) in left_out]

    shutil.copytree(paths.PACKAGE, package, ignore=ignored)
    for data in (paths.RULES, paths.FACTS, paths.CASES):  # answers quote the cases as examples
        shutil.copytree(data, package / "_data" / data.relative_to(paths.DATA), ignore=ignored)
    for library in LIBRARIES:
        for file in metadata.files(library) or ():
            if file.suffix == ".py" or file.name.startswith(("LICENSE", "COPYING")):
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(str(file.locate()), folder / file)
    names = _house_rules(folder, house_files)
    (package / "_house.txt").write_text("".join(f"{name}\n" for name in names), encoding="utf-8")
    (package / "_stored").mkdir()
    subprocess.run(
        [sys.executable, "-P", "-m", "static_site.recording", package / "_stored", *names],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(Path(__file__).parents[1]), "PYTHONHASHSEED": "0"},
        check=True,
    )


def _house_rules(folder: Path, files: Sequence[Path]) -> list[str]:
    """Copies them under their bare names, which tell nothing of the builder's folders."""
    for game in map(registry.get, registry.NAMES.all if files else ()):
        house.amended(game, files_for(game, [*map(str, files)]))  # within limits, and with faults in place
    names = [file.name for file in files]
    for file in files:
        if (folder / file.name).exists():
            raise SystemExit(f"{file}: the site has another file of that name. Rename this one.")
        shutil.copy(file, folder)
    return names
