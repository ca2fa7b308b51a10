"""Measures the figures of docs/benchmarks.md side by side in one run, and prints them as a table.

Cold rows time whole processes; warm rows time calls, each on a new position.
"""

import argparse
import json
import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TypeVar

import civilization_maps

import ruleslawyer
from ruleslawyer import Situation
from ruleslawyer.api.auditing import recorded_game
from ruleslawyer.asp.inquiries import Inquiry
from ruleslawyer.asp.state import State
from ruleslawyer.base import paths
from ruleslawyer.base.children import map_in_children
from ruleslawyer.cases.case import read_cases
from ruleslawyer.referee import registry
from ruleslawyer.referee.playing import play

EXAMPLES = Path(__file__).parents[1] / "examples"
COMMAND = [str(Path(sys.executable).with_name("ruleslawyer"))]
WARM_GAMES = 6
SCALED_LOGS = 78  # enough to fill two workers
T = TypeVar("T")
R = TypeVar("R")
Row = tuple[str, str, str]  # work, ours, compared with


def process(command: Sequence[object], cpu: bool = False) -> tuple[float, float]:
    """The seconds that a command takes, or its CPU seconds, and the megabytes of its largest process."""
    started = time.perf_counter()
    child = subprocess.Popen([str(part) for part in command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in (0, 1):
        raise SystemExit(f"{command[:3]} ended with {child.returncode}")
    return usage.ru_utime + usage.ru_stime if cpu else time.perf_counter() - started, usage.ru_maxrss / 1024


def cold(runs: int, *commands: Sequence[object]) -> list[float]:
    """Each command's median time. They take turns, so that a busy moment hits all alike."""
    rounds = [[process(command)[0] for command in commands] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def timed(
    calls: Iterable[Callable[[], object]], clock: Callable[[], float] = time.perf_counter
) -> list[float]:
    times = []
    for call in calls:
        started = clock()
        call()
        times.append(clock() - started)
    return times


def spread(times: list[float], tail: int = 99) -> str:
    top = statistics.quantiles(times, n=100, method="inclusive")[tail - 1]
    return f"median {statistics.median(times) * 1000:.0f} ms, p{tail} {top * 1000:.0f} ms (n = {len(times)})"


def against(ours: float, theirs: float | None, name: str) -> tuple[str, str]:
    return f"{ours:.2f} s", "" if theirs is None else f"{ours / theirs:.1f}x {name} ({theirs:.2f} s)"


def start_up(scratch: Path) -> Iterator[Row]:
    for game in ("terra-mystica", "civilization"):
        (scratch / game).write_bytes(subprocess.check_output([*COMMAND, "new", game]))
    imports, *times = cold(
        25,
        [sys.executable, "-c", "import clingo, typer, yaml"],
        [*COMMAND, "check", scratch / "terra-mystica"],
        [*COMMAND, "check", EXAMPLES / "tunnel.yaml"],
        [*COMMAND, "check", scratch / "civilization"],
        ["env", "RULESLAWYER_CACHE=", *COMMAND, "check", scratch / "terra-mystica"],
        [*COMMAND, "ask", "můžu tunelovat přes most?"],
        [*COMMAND, "ask", "who wins a tie?"],
        [*COMMAND, "I'm the witches with a dwelling on F4 and shipping 1. Can I build on G3?"],
        [*COMMAND, "hraju za obry, mám domek na D4 a 2 dělníky, můžu překopat D5?"],
    )
    names = (
        "`check`, Terra Mystica, legal",
        "`check`, Terra Mystica, illegal, with fixes",
        "`check`, Civilization",
        "`check`, Terra Mystica, legal, with no parsed rules on disk",
        "`ask`, the game clear from the words",
        "`ask`, searching both games",
        "one-line dispute, legal",
        "one-line dispute, illegal, with fixes",
    )
    for name, ours in zip(names, times, strict=True):
        yield f"Cold {name}", *against(ours, imports, "the imports")


def audits(logs: list[Path], referee: Path | None) -> Iterator[Row]:
    log = sorted(logs, key=lambda each: each.stat().st_size)[len(logs) // 2]
    line = len(log.read_text(encoding="utf-8").splitlines()) - 10
    peer = [["perl", referee, log], ["perl", referee, "--rows", line, log]] if referee else []
    audit, position, *theirs = cold(
        5, [*COMMAND, "audit", log], [*COMMAND, "check", log, "--line", line], *peer
    )
    yield (
        f"Cold `audit` of a game of {line + 10} lines",
        *against(audit, theirs[0] if theirs else None, "the peer"),
    )
    yield (
        "Cold `check --line` in its last round",
        *against(position, theirs[1] if theirs else None, "the peer"),
    )
    warm = (
        json.loads(subprocess.check_output(["perl", referee, "--bench", "1", *logs]))["wall_each"]
        if referee
        else None
    )
    seconds, _ = process([*COMMAND, "audit", "--jobs", 2, *logs])
    yield (
        f"`audit --jobs 2` of {len(logs)} games, per game",
        *against(seconds / len(logs), warm, "the warm peer"),
    )


def scaled_audits(logs: list[Path]) -> Iterator[Row]:
    some = (logs * SCALED_LOGS)[:SCALED_LOGS]
    (seconds, megabytes), (more_seconds, more_megabytes) = (
        process([*COMMAND, "audit", "--jobs", 2, *each]) for each in (some, some * 10)
    )
    yield (
        f"Ten times {SCALED_LOGS} logs",
        f"{more_seconds / seconds:.1f}x the time",
        f"{megabytes:.0f} MB, then {more_megabytes:.0f} MB",
    )


def cold_beside(release: Path | None, scratch: Path) -> Iterator[Row]:
    if not release:
        return
    (scratch / "table").write_bytes(subprocess.check_output([release, "new", "terra-mystica"]))
    for name, runs, *arguments in (
        ("`check`, Terra Mystica, legal", 21, "check", scratch / "table"),
        ("`check`, Terra Mystica, illegal, with fixes", 21, "check", EXAMPLES / "tunnel.yaml"),
        ("`check`, Civilization", 21, "check", EXAMPLES / "civ-attack.yaml"),
        ("`moves`, Terra Mystica", 9, "moves", EXAMPLES / "tunnel.yaml"),
        ("`audit` of the example game", 7, "audit", EXAMPLES / "game.txt"),
    ):
        ours, theirs = cold(runs, [*COMMAND, *arguments], [release, *arguments])
        yield f"Cold {name}", f"{ours:.2f} s", f"{ours / theirs:.2f}x the earlier release ({theirs:.2f} s)"


def against_release(logs: list[Path], release: Path | None) -> Iterator[Row]:
    """Both run at once, so that a busy machine slows them alike."""
    if release:
        commands = ([*each, "audit", "--jobs", 2, *logs] for each in (COMMAND, [release]))
        with ThreadPoolExecutor() as threads:
            (ours, megabytes), (theirs, _) = threads.map(partial(process, cpu=True), commands)
        yield (
            f"`audit --jobs 2` of {len(logs)} games, CPU time",
            f"{ours:.0f} s, {megabytes:.0f} MB",
            f"{ours / theirs:.2f}x the earlier release ({theirs:.0f} s)",
        )


def records(folder: Path | None) -> Iterator[Row]:
    """One game at a time, the two kinds by turns."""
    if folder:
        pairs = zip(*(sorted(folder.glob(f"{kind}/*.txt")) for kind in ("ledgers", "bga")), strict=False)
        times = [[process([*COMMAND, "audit", each], cpu=True)[0] for each in pair] for pair in pairs]
        ledgers, arena = zip(*times, strict=True)
        ledger = statistics.median(ledgers)
        yield "Cold `audit` of a ledger, CPU time", f"{ledger:.2f} s", ""
        for name, ours in (("a", statistics.median(arena)), ("the slowest", max(arena))):
            yield (
                f"Cold `audit` of {name} Board Game Arena game, CPU time",
                *against(ours, ledger, "a ledger"),
            )


def case_runs(scratch: Path) -> Iterator[Row]:
    files = [
        path
        for path in sorted(paths.CASES.rglob("*.yaml"))
        if "with:" not in path.read_text(encoding="utf-8")
    ]
    count = sum(len(read_cases(str(path))) for path in files)
    results = []
    for copies in (1, 10):
        folder = scratch / f"cases-{copies}"
        folder.mkdir()
        for copy in range(copies):
            for path in files:
                (folder / f"{copy}-{path.parent.name}-{path.name}").write_bytes(path.read_bytes())
        results.append(process([*COMMAND, "test", "--jobs", 2, folder]))
    (seconds, megabytes), (more_seconds, more_megabytes) = results
    yield f"`test --jobs 2`, per 1,000 of {count} cases", f"{seconds / count * 1000:.1f} s", ""
    yield (
        "Ten times as many cases",
        f"{more_seconds / seconds:.1f}x the time",
        f"{megabytes:.0f} MB, then {more_megabytes:.0f} MB",
    )


def played(log: Path) -> Inquiry[list[tuple[State, str]]]:
    """Each position of a game, with the row that was played there."""
    situation, rows = recorded_game(log.read_text(encoding="utf-8"), str(log))
    state, found = situation.state, []
    for row in rows:
        found.append((state, row.text))
        state = (yield from play(state, [row])).state
    return found


def in_own_process(work: Callable[[T], R], argument: T) -> R:
    """So that one row's leftovers in memory do not slow the next."""
    (result,) = map_in_children(work, [argument], 1, 1)
    return result


def replayed(logs: list[Path]) -> list[list[tuple[State, str]]]:
    return registry.get("terra-mystica").rulebook.engine.run_all(map(played, logs))


def tables(positions: Iterable[tuple[State, str]]) -> list[tuple[Situation, str]]:
    return [(Situation(registry.get("terra-mystica"), state), row) for state, row in positions]


def actions(positions: Iterable[tuple[State, str]]) -> list[tuple[Situation, str]]:
    return [
        (table, row)
        for table, row in tables(positions)
        if row.startswith(f"{table.state.value('turn')}:") and "eech" not in row
    ]


def checks(recorded: list[list[tuple[State, str]]]) -> str:
    times = timed(partial(ruleslawyer.check, *each) for each in tables(chain(*recorded)))
    return spread(times[len(recorded[0]) :])


def fixes(positions: list[tuple[State, str]]) -> str:
    """A row of the same player's from another moment of the game is most often illegal."""
    chance, turns = random.Random(1), actions(positions)
    swapped = [
        (
            table,
            chance.choice([other for _, other in turns if other.partition(":")[0] == row.partition(":")[0]]),
        )
        for table, row in chance.sample(turns, min(250, len(turns)))
    ]
    illegal = [each for each in swapped if ruleslawyer.check(*each, fixes=False).legal is False]
    bare = timed(partial(ruleslawyer.check, *each, fixes=False) for each in illegal)
    fixed = timed(partial(ruleslawyer.check, *each) for each in illegal)
    return spread([more - less for less, more in zip(bare, fixed, strict=True)], 95)


def listings(positions: list[tuple[State, str]]) -> str:
    late = [table for table, _ in actions(positions) if table["round"] == 6 and len(table["players"]) == 4]
    warm_up, measured = late[1::30], late[::3]
    return spread(timed(partial(ruleslawyer.moves, each) for each in warm_up + measured)[len(warm_up) :], 95)


def civilization_checks(size: tuple[int, int]) -> str:
    maps = [ruleslawyer.load(civilization_maps.situation(size, seed)) for seed in range(21)]
    times = timed(
        partial(ruleslawyer.check, table, move, fixes=False)
        for table in maps
        for move in civilization_maps.MOVES
    )
    return spread(times[len(civilization_maps.MOVES) :])


def civilization_table(work: str) -> str:
    """On the full four-player table, in CPU time. The first table only warms up."""
    maps = [ruleslawyer.load(civilization_maps.situation(seed=seed)) for seed in range(9)]
    if work == "moves":
        return spread(
            timed((partial(ruleslawyer.moves, table, "red") for table in maps), time.process_time)[1:], 95
        )
    calls = (
        partial(ruleslawyer.check, table, move, fixes=False)
        for table in maps
        for move in civilization_maps.MOVES
    )
    return spread(timed(calls, time.process_time)[len(civilization_maps.MOVES) :], 95)


def civilization_rows() -> Iterator[Row]:
    for work in ("check", "moves"):
        yield (
            f"Warm `{work}`, Civilization, four players, CPU time",
            in_own_process(civilization_table, work),
            "",
        )


def warm_rows(logs: list[Path]) -> Iterator[Row]:
    some = logs[:: max(1, len(logs) // WARM_GAMES)][:WARM_GAMES]
    recorded = in_own_process(replayed, some * (1 + (len(some) == 1)))  # the first game only warms up
    positions = list(chain(*recorded[1:]))
    yield "Warm `check`, Terra Mystica, every row of real games", in_own_process(checks, recorded), ""
    yield "What fixes add to an illegal verdict", in_own_process(fixes, positions), ""
    yield "Warm `moves` in round 6 of four-player games", in_own_process(listings, positions), ""
    for size in (civilization_maps.FULL_MAP, civilization_maps.TEN_TIMES):
        yield (
            f"Warm `check`, Civilization, {size[0] * size[1]} hexes",
            in_own_process(civilization_checks, size),
            "",
        )


def site_rows(scratch: Path, logs: list[Path]) -> Iterator[Row]:
    import in_browser

    log = sorted(logs, key=lambda each: each.stat().st_size)[len(logs) // 2]
    yield "Static site: all files, with gzip", f"{in_browser.built(scratch / 'site') / 1e6:.1f} MB", ""
    for work, times in in_browser.measurements(
        scratch / "site", scratch / "profile", log.read_text(encoding="utf-8")
    ):
        waited, cpu = (spread(each, 95) if each[1:] else f"{each[0]:.1f} s" for each in times)
        yield f"Static site: {work}", waited, f"CPU time: {cpu}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=Path, help="a folder of move logs; by default, the example game")
    parser.add_argument("--referee", type=Path, help="the peer engine's driver; it reads TM_ENGINE")
    parser.add_argument("--records", type=Path, help="a folder that holds ledgers/ and bga/")
    parser.add_argument("--release", type=Path, help="the `ruleslawyer` command of an earlier release")
    parser.add_argument(
        "--only",
        nargs="+",
        choices=(
            "cold",
            "beside",
            "audit",
            "scale",
            "release",
            "records",
            "cases",
            "warm",
            "civilization",
            "site",
        ),
    )
    arguments = parser.parse_args()
    logs = sorted(arguments.games.glob("*.txt")) if arguments.games else [EXAMPLES / "game.txt"]
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| Work | Measured | Beside |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        parts = [
            ("cold", start_up(Path(folder))),
            ("beside", cold_beside(arguments.release, Path(folder))),
            ("audit", audits(logs, arguments.referee)),
            ("scale", scaled_audits(logs)),
            ("release", against_release(logs, arguments.release)),
            ("records", records(arguments.records)),
            ("cases", case_runs(Path(folder))),
            ("warm", warm_rows(logs)),
            ("civilization", civilization_rows()),
            ("site", site_rows(Path(folder), logs)),
        ]
        for name, rows in parts:
            for row in rows if name in (arguments.only or [name]) else ():
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    import run  # under its own name, by which child processes find its functions

    run.main()
