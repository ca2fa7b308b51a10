"""The npm packages of the lock file, and the build's two steps that need them."""

import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
MODULES = HERE / "node_modules"


def install() -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        raise SystemExit("Building the site needs Node.js 18 or newer, with npm.")
    wanted, installed = (HERE / "package-lock.json").read_bytes(), MODULES / ".installed"
    if not installed.is_file() or installed.read_bytes() != wanted:
        subprocess.run(["npm", "ci", "--no-audit", "--no-fund"], cwd=HERE, check=True)
        installed.write_bytes(wanted)


def run(script: str, *arguments: Path) -> None:
    subprocess.run(["node", HERE / script, *arguments], check=True)
