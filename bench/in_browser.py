"""Times the static site in Chromium, through the module by which the page calls."""

import gzip
import os
import shutil
import subprocess
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import NamedTuple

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


class Times(NamedTuple):
    waited: list[float]
    cpu: list[float]  # of all the browser's processes, which other work on the machine inflates less


def _times(page: Page, works: Iterable[Callable[[], float]]) -> Times:
    assert page.context.browser
    tools, times = page.context.browser.new_browser_cdp_session(), Times([], [])

    def used() -> dict[int, float]:
        return {
            each["id"]: each["cpuTime"] for each in tools.send("SystemInfo.getProcessInfo")["processInfo"]
        }

    for work in works:
        before = used()
        times.waited.append(work())
        times.cpu.append(sum(seconds - before.get(process, 0) for process, seconds in used().items()))
    return times


def _call(page: Page, call: Call) -> float:
    _, start, end = page.evaluate(_SEND, call)
    return float(end - start)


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
            taps += [("offers", {"situation": table, "player": player, "at": built})] * bool(built)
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
            ("offers", {"situation": table, "player": "red", "at": at})
            for table in tables
            for at in ("B2", "C3", "D4", "E5")
        ],
    )


def built(site: Path) -> int:
    """Gives the bytes of all its files, each with gzip."""
    subprocess.run([ROOT / "scripts" / "site", site], check=True, stdout=subprocess.DEVNULL)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in site.rglob("*") if file.is_file())


def measurements(site: Path, profile: Path, log: str) -> Iterator[tuple[str, Times]]:
    with _visited(site, profile) as page:
        table = (ROOT / "examples" / "tunnel.yaml").read_text(encoding="utf-8")
        yield "ready from the cache", _times(page, [partial(_ready, page, table)] * 5)
        opening = partial(_call, page, ("table", {"situation": log}))
        yield f"opening a log of {len(log.splitlines())} lines", _times(page, [opening])
        for game, calls in {
            "Terra Mystica": _terra_mystica(page, log),
            "Civilization": _civilization(),
        }.items():
            for work, listed in zip(("warm verdict", "a tapped hex's moves"), calls, strict=True):
                _call(page, listed[0])
                yield f"{work}, {game}", _times(page, (partial(_call, page, each) for each in listed[1:]))
