"""The files that a host serves: the page of `serve`, and around it all that takes the server's place."""

import json
import re
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from ruleslawyer.base import paths
from ruleslawyer.web import app, limits
from static_site import node

SECONDS = 2 * limits.SOLVING_SECONDS  # a phone is slower than a server
_OWN = paths.PACKAGE / "browser" / "static"
_SERVICE_WORKER = "service-worker.js"
# Not every host knows that `.mjs` is JavaScript.
_FROM_NPM = {
    "pyodide/pyodide.js": "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.js": "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
    "pyodide/pyodide-lock.json": "pyodide/pyodide-lock.json",
    "clingo-wasm/clingo.js": "clingo-wasm/dist/clingo.js",
    "clingo-wasm/clingo.wasm": "clingo-wasm/dist/clingo.wasm",
    "clingo-wasm/LICENSE.txt": "clingo-wasm/LICENSE",
}
_FETCHED_AT_START = (".wasm", ".zip", ".json")
_MANIFEST = {
    "name": "ruleslawyer",
    "start_url": ".",
    "display": "standalone",
    "background_color": "#ffffff",
    "icons": [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size in (192, 512)
    ],
}


def assemble(site: Path, program: Path) -> None:
    for name, source in _FROM_NPM.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(node.MODULES / source, site / name)
    node.run("compile.mjs", program, site)
    start_bytes = sum(file.stat().st_size for file in site.rglob("*") if file.suffix in _FETCHED_AT_START)
    values = {"START_BYTES": start_bytes, "SECONDS": SECONDS, "CALLS_PER_WORKER": limits.REQUESTS_PER_WORKER}
    _write(site / "build.js", "".join(f"export const {name} = {value};\n" for name, value in values.items()))
    _write(site / "manifest.json", json.dumps(_MANIFEST))
    shutil.copyfile(Path(__file__).with_name("NOTICE.txt"), site / "NOTICE.txt")
    shutil.copytree(_OWN, site, dirs_exist_ok=True)
    _add_page(site)
    node.run("icons.mjs", site)
    list_files(site)


def list_files(site: Path) -> None:
    """Writes the service worker, with the hash of every other file."""
    hashes = {
        ""
        if name == "index.html"
        else name: f"sha256-{b64encode(sha256((site / name).read_bytes()).digest()).decode()}"
        for name in files_in(site)
        if name != _SERVICE_WORKER
    }
    code = (_OWN / _SERVICE_WORKER).read_text(encoding="utf-8")
    _write(site / _SERVICE_WORKER, f"const FILES = {json.dumps(hashes)};\n{code}")


def listed_files(site: Path) -> set[str]:
    """Those that an earlier build put into the folder."""
    worker = site / _SERVICE_WORKER
    found = worker.is_file() and re.match(rb"const FILES = (.*);\n// Keeps", worker.read_bytes())
    return {_SERVICE_WORKER, *(name or "index.html" for name in json.loads(found[1]))} if found else set()


def files_in(folder: Path) -> list[str]:
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())


def _add_page(site: Path) -> None:
    if taken := {*files_in(app.STATIC)} & {*files_in(site)} - {"transport.js"}:
        raise SystemExit(f"The page and the site both have a file named {min(taken)}.")
    shutil.copytree(app.STATIC, site, ignore=shutil.ignore_patterns("transport.js"), dirs_exist_ok=True)
    # A static host sends no headers of ours, and a <meta> cannot forbid framing.
    policy = app.HEADERS["Content-Security-Policy"].replace("; frame-ancestors 'none'", "")
    head = f"""<meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="{policy}; worker-src 'self'; manifest-src 'self'">
  <meta name="referrer" content="no-referrer">
  <link rel="manifest" href="manifest.json">
  <link rel="apple-touch-icon" href="icon-192.png">
  <link rel="stylesheet" href="notices.css">"""
    before, after = (site / "index.html").read_text(encoding="utf-8").split('<meta charset="utf-8">')
    _write(site / "index.html", before + head + after)


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8")
