"""Measures `ask` on labelled questions, and fails if a file misses a target.

    python scripts/ask_accuracy.py FILE... [--misses] [--name-game]

Each line of a file is {"q": "...", "game": "tm", "ids": ["tm/2.1a"]}. Any of the ids is a right answer, and
a question with none should be declined. `game` is read only with --name-game, and other keys never.
A covered question that is declined counts as a miss.
"""

import argparse
import json
import sys
from pathlib import Path

from ruleslawyer.api.asking import ask

TARGETS = {"first": 90, "in first three": 97, "declined": 90}


def measure(file: Path, name_game: bool, show_misses: bool) -> dict[str, list[bool]]:
    results: dict[str, list[bool]] = {name: [] for name in TARGETS}
    for line in filter(str.strip, file.read_text(encoding="utf-8-sig").splitlines()):
        question = json.loads(line)
        found = [answer.rule for answer in ask(question["q"], question.get("game") if name_game else None)]
        if right := set(question["ids"]):
            results["first"].append(hit := not right.isdisjoint(found[:1]))
            results["in first three"].append(not right.isdisjoint(found[:3]))
        else:
            results["declined"].append(hit := not found)
        if show_misses and not hit:
            print(f"  {question['q']}\n    wanted {question['ids']}, got {found}")
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--misses", action="store_true", help="list the questions that went wrong")
    parser.add_argument("--name-game", action="store_true", help="tell `ask` the game, as --game does")
    options = parser.parse_args()
    passed = True
    for file in options.files:
        figures = []
        for name, hits in measure(file, options.name_game, options.misses).items():
            if hits:
                percent = 100 * sum(hits) / len(hits)
                short = "" if percent >= TARGETS[name] else f", below {TARGETS[name]}%"
                figures.append(f"{name} {sum(hits)}/{len(hits)} ({percent:.0f}%{short})")
                passed &= not short
        passed &= bool(figures)
        print(f"{file.name}: {', '.join(figures) or 'no questions'}")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
