"""Times the static site in Chromium, through the module by which the page calls."""

import gzip
import os
import shutil
import statistics
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import civilization_maps
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).parents[1]
_QUIET = ("--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync")
_SEND = """async ([name, request]) => {
  const { send } = await import("./transport.js");
  const start = performance.now();
  const { ok, body } = await send(name, request, "en");
  if (!ok) throw new Error(body.error);
  return [body, start / 1000, performance.now() / 1000];
}"""
Call = tuple[str, dict[str, object]]


class _Silent(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *arguments: object) -> None:
        pass


@contextmanager
def _visited(site: Path, profile: Path) -> Iterator[Page]:
    """The page after its first visit, with the server gone."""
    chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    with sync_playwright() as playwright:
        page = playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium, args=_QUIET
        ).new_page()
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Silent, directory=str(site))) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            page.goto(f"http://127.0.0.1:{server.server_port}/")
            page.evaluate("navigator.serviceWorker.ready")
            server.shutdown()
        yield page


def _seconds(page: Page, calls: Iterable[Call]) -> list[float]:
    return [end - start for _, start, end in (page.evaluate(_SEND, each) for each in calls)]


def _ready(page: Page, situation: str) -> float:
    page.reload()
    return float(page.evaluate(_SEND, ("table", {"situation": situation}))[2])


def _terra_mystica(page: Page, log: str) -> tuple[list[Call], list[Call]]:
    """Every fifth row of a game, and the hexes that its rows build on."""
    rows = page.evaluate(_SEND, ("table", {"situation": log}))[0]["log"]
    checks: list[Call] = []
    taps: list[Call] = []
    for number, (line, row) in enumerate(zip(rows["lines"], rows["rows"], strict=False)):
        player, built = row.partition(":")[0], row.partition("build ")[2].partition(".")[0].strip()
        if built or number % 5 == 0:
            table = page.evaluate(_SEND, ("edit", {"situation": log, "line": line}))[0]["situation"]
            checks += [("check", {"situation": table, "move": row})] * (number % 5 == 0)
            taps += [("moves", {"situation": table, "player": player, "at": built})] * bool(built)
    return checks, taps


def _civilization() -> tuple[list[Call], list[Call]]:
    tables = [civilization_maps.situation(seed=seed) for seed in range(4)]
    return (
        [
            ("check", {"situation": table, "move": move})
            for table in tables
            for move in civilization_maps.MOVES
        ],
        [
            ("moves", {"situation": table, "player": "red", "at": at})
            for table in tables
            for at in ("B2", "C3", "D4", "E5")
        ],
    )


def measurements(scratch: Path, log: Path) -> Iterator[tuple[str, str | list[float]]]:
    site = scratch / "site"
    subprocess.run([ROOT / "scripts" / "site", site], check=True, stdout=subprocess.DEVNULL)
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in site.rglob("*") if file.is_file())
    yield "all files, with gzip", f"{size / 1e6:.1f} MB"
    with _visited(site, scratch / "profile") as page:
        table = (ROOT / "examples" / "tunnel.yaml").read_text(encoding="utf-8")
        yield "ready from the cache", f"{statistics.median(_ready(page, table) for _ in range(5)):.1f} s"
        text = log.read_text(encoding="utf-8")
        (opening,) = _seconds(page, [("table", {"situation": text})])
        yield f"opening a log of {len(text.splitlines())} lines", f"{opening:.1f} s"
        for game, (checks, taps) in {
            "Terra Mystica": _terra_mystica(page, text),
            "Civilization": _civilization(),
        }.items():
            yield f"warm verdict, {game}", _seconds(page, checks)[3:]
            yield f"a tapped hex's moves, {game}", _seconds(page, taps)[3:]
