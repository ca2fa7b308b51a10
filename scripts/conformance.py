"""Holds the Terra Mystica rules against real games and the verdicts of terra.snellman.net's engine.

The folder holds games/, selfplay/, ledgers/, bga/ and verdicts.jsonl; docs/testing.md gives their formats.
"""

import argparse
import gc
import sys
from collections import Counter
from functools import partial
from itertools import chain, groupby
from pathlib import Path

from agreement import data, games, listing, verdicts
from agreement.data import Findings, Record

from ruleslawyer.api.auditing import recorded_game
from ruleslawyer.asp.engine import Engine
from ruleslawyer.base.children import batches, map_in_children
from ruleslawyer.referee import registry as rulebooks
from ruleslawyer.rulebook.rulebook import Rulebook

PARTS = ("audits", "bga", "saving", "verdicts", "fixes", "moves")
GAMES_SIDE_BY_SIDE = 10
LISTED_EVERY = 41  # rows: about seven positions of each real game
LEAST_SHARE_FIXED = 0.9


def check(records: list[Record], parts: list[str]) -> Findings:
    gc.set_threshold(50_000)  # thousands of positions stay alive, and none is garbage
    findings = Findings()
    if "audits" in parts:
        games.check_audits(records, findings)
    for rulebook, own in groupby(records, _rulebook):
        _check_positions(rulebook.engine, list(own), parts, findings)
    return findings


def _rulebook(record: Record) -> Rulebook:
    """Each map, with the expansion or without it, has one of its own."""
    base = rulebooks.get("terra-mystica")
    return rulebooks.get(base.name, base.log_variants(record.text).items()).rulebook


def _check_positions(engine: Engine, records: list[Record], parts: list[str], findings: Findings) -> None:
    for record, positions in zip(
        records, engine.run_all(games.positions(each, findings) for each in records), strict=True
    ):
        name = record.log.stem
        reached = [
            each
            for each in record.verdicts
            if findings.expect("verdicts' positions", name, each["after_row"] in positions, True)
        ]
        if "saving" in parts:
            engine.run_all(
                games.check_saving(f"{name}:{line}", each, findings) for line, each in positions.items()
            )
        if "verdicts" in parts or "fixes" in parts:
            engine.run_all(
                verdicts.check_verdict(record, each, positions[each["after_row"]], findings, "fixes" in parts)
                for each in reached
            )
        if "moves" in parts:
            rows = recorded_game(record.text, name)[1] if record.log.parent.name == "games" else []
            engine.run_all(
                listing.check_position(f"{name}:{line}", positions[line], row, findings)
                for row in rows[len(record.text) % LISTED_EVERY :: LISTED_EVERY]
                if (line := (row.line or 0) - 1) in positions
            )
            engine.run_all(
                listing.check_legal_move(
                    f"{name}:{each['after_row']}", positions[each["after_row"]], each["move"], findings
                )
                for each in reached
                if each["legal"]
            )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--only", default="", help="only the games whose name holds this text")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--show-unfixed", action="store_true", help="list the illegal moves that get no fix")
    arguments = parser.parse_args()
    records = [each for each in data.records(arguments.folder) if arguments.only in each.log.stem]
    if set(arguments.parts) == {"bga"}:
        records = []
    arena = [each for each in sorted(arguments.folder.glob("bga/*.txt")) if arguments.only in each.stem]
    arena = arena if "bga" in arguments.parts else []
    if not records and not arena:
        parser.error("no game found")
    records.sort(key=lambda each: _rulebook(each).variants)
    checked: Counter[str] = Counter()
    failed: Counter[str] = Counter()
    work = partial(check, parts=list(arguments.parts))
    for findings in chain(
        map_in_children(work, batches(records, arguments.jobs, GAMES_SIDE_BY_SIDE), arguments.jobs, 1),
        map_in_children(games.check_arena_logs, batches(arena, 1, GAMES_SIDE_BY_SIDE), arguments.jobs, 1),
    ):
        checked += findings.checked
        for measure, message in findings.failures:
            failed[measure] += 1
            if measure != verdicts.FIXED or arguments.show_unfixed:
                print(f"FAIL {measure}: {message}", flush=True)
    for measure, count in checked.items():
        print(f"{measure}: {count - failed[measure]} of {count}")
    too_few_fixed = failed.pop(verdicts.FIXED, 0) > (1 - LEAST_SHARE_FIXED) * checked[verdicts.FIXED]
    return 1 if failed or too_few_fixed else 0


if __name__ == "__main__":
    import conformance  # under its own name, by which child processes find its functions

    sys.exit(conformance.main())
