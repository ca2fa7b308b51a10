"""Tries double turns, chained turns and split rows on the rules and on terra.snellman.net's engine.

The positions come from the move logs in FOLDER's games/ and selfplay/. docs/testing.md describes DRIVER.
"""

import argparse
import gc
import random
import sys
from collections import Counter
from pathlib import Path

from agreement import data, turns
from agreement.data import Findings
from agreement.peer import Peer

from ruleslawyer.referee import registry

GAMES_SIDE_BY_SIDE = 8


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--referee", type=Path, required=True, metavar="DRIVER")
    parser.add_argument("--each", type=int, default=700, help="moves of each kind")
    parser.add_argument("--kinds", nargs="+", choices=turns.KINDS, default=turns.KINDS)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    gc.set_threshold(50_000)
    chance = random.Random(arguments.seed)
    records = data.records(arguments.folder)
    chance.shuffle(records)
    records.sort(key=lambda each: "actc" not in each.text.lower())  # few games have a double turn
    engine = registry.get("terra-mystica").rulebook.engine
    findings = Findings()
    tried: Counter[str] = Counter()
    shown = 0
    with Peer(arguments.referee) as peer:
        for start in range(0, len(records), GAMES_SIDE_BY_SIDE):
            if kinds := [kind for kind in arguments.kinds if tried[kind] < arguments.each]:
                games = records[start : start + GAMES_SIDE_BY_SIDE]
                counts = engine.run_all(turns.try_game(each, kinds, peer, chance, findings) for each in games)
                tried = sum(counts, tried)
                for measure, message in findings.failures[shown:]:
                    print(f"FAIL {measure}: {message}", flush=True)
                shown = len(findings.failures)
                print(dict(tried), file=sys.stderr)
    failed = Counter(measure for measure, _ in findings.failures)
    for measure, count in sorted(findings.checked.items()):
        print(f"{measure}: {count - failed[measure]} of {count}")
    print(f"moves tried: {tried.total()}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
