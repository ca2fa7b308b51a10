"""Builds the page as static files, for any host and any subfolder."""

import argparse
import shutil
import subprocess
import tempfile
from pathlib import Path

from ruleslawyer.base.errors import InputError
from static_site import node, page, program


def build(out: Path, house_files: list[Path]) -> None:
    earlier = page.listed_files(out)
    _spare(out, {"index.html"} - earlier)  # the likeliest clash, before the slow work
    node.install()
    with tempfile.TemporaryDirectory() as scratch:
        gathered, site = Path(scratch, "program"), Path(scratch, "site")
        program.gather(gathered, house_files)
        page.assemble(site, gathered)
        files = page.files_in(site)
        _spare(out, set(files) - earlier)
        for name in earlier.intersection(page.files_in(out)):
            (out / name).unlink()
        shutil.copytree(site, out, copy_function=shutil.copyfile, dirs_exist_ok=True)
    print(f"Wrote {len(files)} files to {out}.")


def _spare(out: Path, names: set[str]) -> None:
    if taken := [name for name in sorted(names) if (out / name).exists()]:
        raise SystemExit(f"{out / taken[0]} is not from an earlier build. Name another folder.")


def main() -> None:
    parser = argparse.ArgumentParser("scripts/site", description=__doc__)
    parser.add_argument("out", metavar="OUT", type=Path, help="a folder; an earlier build in it is replaced")
    parser.add_argument(
        "--with",
        dest="house_files",
        metavar="RULES.lp",
        type=Path,
        action="append",
        default=[],
        help="house rules for every table of the game that they speak of",
    )
    arguments = parser.parse_args()
    try:
        build(arguments.out, arguments.house_files)
    except InputError as error:
        raise SystemExit(error.located()) from None
    except (OSError, subprocess.CalledProcessError) as error:
        raise SystemExit(f"The site was not built: {error}") from None


main()
