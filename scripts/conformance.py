"""Holds the Terra Mystica rules against real games and the verdicts of terra.snellman.net's engine.

    python scripts/conformance.py DATA_FOLDER [--jobs 2] [--only NAME]

The folder holds games/, selfplay/, ledgers/ and verdicts.jsonl; docs/testing.md gives their formats.
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import ruleslawyer
from ruleslawyer.auditing import audit_rows, recorded_game
from ruleslawyer.loading import load_text
from ruleslawyer.referee import play
from ruleslawyer.situation import Situation
from ruleslawyer.workers import map_in_workers

BUILDING_CODES = {
    "dwelling": "D",
    "trading_house": "TP",
    "temple": "TE",
    "stronghold": "SH",
    "sanctuary": "SA",
}


@dataclass
class Findings:
    checked: Counter[str] = field(default_factory=Counter)
    failures: list[tuple[str, str]] = field(default_factory=list)

    def expect(self, measure: str, place: str, actual: object, expected: object) -> None:
        self.checked[measure] += 1
        if actual != expected:
            self.failures.append((measure, f"{place}: expected {expected}, got {actual}"))


def brief(situation: Situation, faction: str) -> str:
    """A player's numbers as the data writes them."""
    numbers = situation.game.tally(situation.state)[faction]
    bowls, cults = ("/".join(map(str, values)) for values in (numbers["power"], numbers["cults"].values()))
    return f"{numbers['vp']} {numbers['coins']} {numbers['workers']} {numbers['priests']} {bowls} {cults}"


def holdings(situation: Situation, faction: str) -> dict[str, Any]:
    board = situation["players"][faction]
    return {
        "buildings": {
            place: BUILDING_CODES[kind] for place, kind in situation.state.select("building", faction)
        },
        "tiles": sorted(board["favors"] + board["towns"] + ([board["bonus"]] if board["bonus"] else [])),
        "ship": board["shipping"],
        "dig": board["digging"],
    }


def check_game(task: tuple[Path, list[dict[str, Any]]]) -> Findings:
    path, verdicts = task
    findings = Findings()
    text = path.read_text(encoding="utf-8")
    expected = json.loads(path.with_suffix(".expected.json").read_text(encoding="utf-8"))
    result = ruleslawyer.audit(path)
    stop = (result.line, result.move, [reason.text for reason in result.reasons if not reason.holds])
    findings.expect("games audited as legal", path.stem, "legal" if result.legal else stop, "legal")
    findings.expect("final scores", path.stem, (result.finished, result.scores), (True, expected["final_vp"]))
    for faction, final in expected["final"].items():
        ours = holdings(result.after, faction)
        findings.expect("final boards", f"{path.stem} {faction}", ours, {key: final[key] for key in ours})
    positions = check_rows(path, text, dict(expected["rows"]), findings)
    for verdict in verdicts:
        if verdict["after_row"] in positions:
            check_verdict(verdict, text, positions[verdict["after_row"]], findings)
        else:
            findings.expect("verdicts", path.stem, "no position", verdict["after_row"])
    ledger = path.parents[1] / "ledgers" / path.name
    if ledger.exists():
        findings.expect("ledgers", ledger.stem, dict(ruleslawyer.audit(ledger).after), dict(result.after))
    return findings


def check_rows(
    path: Path, text: str, changes: dict[int, dict[str, str]], findings: Findings
) -> dict[int, Situation]:
    """Compares every player after every row, and returns the positions by line."""
    situation, rows = recorded_game(text, str(path))
    first = rows[0].line or 0
    positions = {first - 1: situation}
    expected = {
        faction: numbers for line in changes if line < first for faction, numbers in changes[line].items()
    }
    for row in rows:
        trace = situation.game.rulebook.engine.run(play(situation.state, [row]))
        situation = situation.advanced(trace.state)
        expected |= changes.get(row.line or 0, {})
        actual = {faction: brief(situation, faction) for faction in expected}
        place = f"{path.stem}:{row.line} {row.text}"
        findings.expect("rows", place, actual, expected)
        if trace.status != "legal" or actual != expected:
            break
        findings.expect(
            "rows saved and loaded",
            place,
            set(load_text(situation.to_yaml(), place).state) ^ set(situation.state),
            set(),
        )
        positions[row.line or 0] = situation
    return positions


def check_verdict(verdict: dict[str, Any], text: str, position: Situation, findings: Findings) -> None:
    line, move = verdict["after_row"], verdict["move"]
    place = f"{verdict['game']}:{line} {move} [{verdict['engine_error']}]"
    ours = ruleslawyer.check(position, move)
    broken = [reason.text for reason in ours.reasons if not reason.holds]
    findings.expect("verdicts", f"{place} {broken}", ours.legal, verdict["legal"])
    if ours.after is not None and verdict["legal"]:
        findings.expect(
            "stocks after legal moves", place, brief(ours.after, move.partition(":")[0]), verdict["after"]
        )
    if not verdict["legal"]:
        # The spliced log is read whole; its replay resumes from the position that the same rows have reached.
        lines = text.split("\n")
        _, rows = recorded_game("\n".join([*lines[:line], move, *lines[line:]]), verdict["game"])
        result = audit_rows(verdict["game"], position, [row for row in rows if (row.line or 0) > line])
        findings.expect(
            "spliced moves stopped at", place, (result.verdict, result.line), ("illegal", line + 1)
        )


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--only", default="", help="only the games whose name holds this text")
    arguments = parser.parse_args()
    verdicts = defaultdict(list)
    for line in (arguments.folder / "verdicts.jsonl").read_text(encoding="utf-8").splitlines():
        verdict = json.loads(line)
        verdicts[verdict["game"]].append(verdict)
    logs = [
        path for kind in ("games", "selfplay") for path in sorted((arguments.folder / kind).glob("*.txt"))
    ]
    tasks = [(path, verdicts[path.stem]) for path in logs if arguments.only in path.stem]
    checked: Counter[str] = Counter()
    failed: Counter[str] = Counter()
    for findings in map_in_workers(check_game, tasks, arguments.jobs):
        checked += findings.checked
        for measure, message in findings.failures:
            failed[measure] += 1
            print(f"FAIL {measure}: {message}", flush=True)
    for measure, count in checked.items():
        print(f"{measure}: {count - failed[measure]} of {count}")
    return 1 if failed or not checked else 0


if __name__ == "__main__":
    sys.exit(main())
