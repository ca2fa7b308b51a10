"""Corrupts real records at random, and checks that the audit stops where it should.

The folder holds ledgers/ and bga/; docs/testing.md gives the method.
"""

import argparse
import random
import sys
import tempfile
from collections import Counter
from contextlib import nullcontext
from itertools import islice
from pathlib import Path

from agreement import corrupting
from agreement.corrupting import Corruption
from agreement.data import Findings
from agreement.peer import Peer
from agreement.peer_ledgers import first_contradicted

from ruleslawyer import InputError
from ruleslawyer.api.auditing import audit_all
from ruleslawyer.base.children import map_in_children

_CORRUPTERS = {"ledgers": corrupting.of_ledger, "bga": corrupting.of_arena_log}


def check(work: tuple[Path, list[Corruption]]) -> Findings:
    record, corruptions = work
    findings = Findings()
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{place}.txt") for place in range(len(corruptions))]
        for path, each in zip(paths, corruptions, strict=True):
            path.write_text("\n".join(each.lines) + "\n", encoding="utf-8")
        results = audit_all(paths)
    for each, result in zip(corruptions, results, strict=True):
        place = f"{record.stem}:{each.first}..{each.last or ''} {' '.join(each.note.split())}"
        found = result.line if isinstance(result, InputError) or result.reasons else None
        if findings.expect(f"{each.kind}: caught", place, found is not None, True):
            assert found is not None
            nearest = min(max(found, each.first), each.last or found)
            findings.expect(f"{each.kind}: at the expected line", place, found, nearest)
            findings.checked[f"{each.kind}: of which the line is fixed"] += each.first == each.last
    return findings


def narrowed(each: Corruption, peer: Peer | None) -> Corruption | None:
    """With the one line that the peer gives. None if the record is still a true one."""
    if peer is None or each.first == each.last or each.kind not in ("row", "tile"):
        return each
    line = first_contradicted(peer, each.lines)
    return None if line is None else each._replace(first=line, last=line)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--records", choices=_CORRUPTERS, default="ledgers")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--referee", type=Path, help="the peer's driver, to fix the line of a row or a tile")
    arguments = parser.parse_args()
    records = sorted((arguments.folder / arguments.records).glob("*.txt"))
    if not records:
        parser.error("no record found")
    chance, work = random.Random(arguments.seed), []
    with Peer(arguments.referee) if arguments.referee else nullcontext() as peer:
        for place, record in enumerate(records):
            made = _CORRUPTERS[arguments.records](record.read_text(encoding="utf-8").splitlines(), chance)
            false = filter(None, (narrowed(each, peer) for each in made))
            work.append((record, list(islice(false, len(range(place, arguments.count, len(records)))))))
    checked: Counter[str] = Counter()
    failed: Counter[str] = Counter()
    for findings in map_in_children(check, work, arguments.jobs, 1):
        checked += findings.checked
        for measure, message in findings.failures:
            failed[measure] += 1
            print(f"FAIL {measure}: {message}", flush=True)
    for measure, count in sorted(checked.items()):
        print(f"{measure}: {count - failed[measure]} of {count}")
    return 1 if failed else 0


if __name__ == "__main__":
    import corrupt  # under its own name, by which child processes find its functions

    sys.exit(corrupt.main())
