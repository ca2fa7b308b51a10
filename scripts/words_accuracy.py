"""Measures how moves and one-line disputes in players' words are read.

Each line of a file is JSON with `text`, `situation`, `meant` in notation, and `legal`. A line with no `game`
is a dispute: its table is read from the text too. Where `meant` is null, the text must be refused.
A YAML file groups the texts by table, as those in tests/words/tuning/ do.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import Any

import yaml

import ruleslawyer
from ruleslawyer import InputError, Situation
from ruleslawyer.api.checking import parse_move
from ruleslawyer.asp.terms import split
from ruleslawyer.referee.playing import play

OUTCOMES = ("understood", "refused", "misread")
# Spellings of one thing: these steps may be left out, or be supplied by the rules.
_IMPLIED = ("leap", "end", "finish", "research", "dig")
_AIM = {
    "caravan": slice(1, None),
    **dict.fromkeys(("attack", "city", "transform", "leech", "play"), slice(1)),
}


def cases_in(file: Path) -> list[dict[str, Any]]:
    text = file.read_text(encoding="utf-8")
    if file.suffix != ".yaml":
        return [json.loads(line) for line in text.split("\n") if line.strip()]
    return [
        {"situation": group.get("situation"), "text": said, "meant": meant}
        | ({"game": ""} if key == "moves" else {})
        for group in yaml.safe_load(text)
        for key in ("moves", "disputes")
        for said, meant in group.get(key, {}).items()
    ]


def same_move(situation: Situation, one: str, other: str) -> bool:
    """Legal moves leave the same table. Others have the same aims, and the same spades or the same faults."""
    (status, aims, spades, faults), theirs = (_played(situation, each) for each in (one, other))
    return (status, aims) == theirs[:2] and (spades == theirs[2] or faults == theirs[3])


def _played(situation: Situation, move: str) -> tuple[str, object, int, object]:
    rows = parse_move(situation, move)
    trace = situation.game.rulebook.engine.run(play(situation.state, rows))
    if trace.status == "legal":
        return trace.status, dict(situation.advanced(trace.state)), 0, None
    deeds = [(step.mover, *split(each)) for row in rows for step in row.steps for each in step.commands]
    built = {arguments[0] for _, name, arguments in deeds if name == "build"}
    aims = {
        (mover, name, arguments[_AIM.get(name, slice(None))])
        for mover, name, arguments in deeds
        if name not in _IMPLIED and not (name == "transform" and arguments[0] in built)
    }
    spades = sum(arguments[0] for _, name, arguments in deeds if name == "dig")
    return trace.status, aims, spades, set(trace.atoms("broken"))


def outcome(case: dict[str, Any]) -> tuple[str, str]:
    """One of OUTCOMES, and the reading or the error."""
    table = ruleslawyer.load(case["situation"]) if case.get("situation") else None
    try:
        if table and "game" in case:
            read, move = table, parse_move(table, case["text"])[0].text
        else:
            answers = ruleslawyer.ask(case["text"], lang="en")
            if (dispute := answers.dispute) is None:
                raise InputError(answers.unread or "Taken for a general question.", "")
            read, move = dispute.situation, dispute.move
    except InputError as error:
        return "refused" if case["meant"] else "understood", error.message()
    if table is None or case["meant"] is None:
        return "misread", move
    # A text in the first person leaves the player's name open.
    meant_by, colon, _ = case["meant"].partition(": ")
    renamed = read is not table and colon and table.game.name == "civilization"
    try:
        same = same_move(table, f"{meant_by}: {move.partition(': ')[2]}" if renamed else move, case["meant"])
    except InputError:
        same = False
    if read is not table:  # its own table must give the same verdict, at the same cost
        ours, theirs = (
            ruleslawyer.check(each, row, fixes=False) for each, row in ((read, move), (table, case["meant"]))
        )
        if same and ours.verdict == "depends" != theirs.verdict:
            return "refused", f"{move} depends on what the text leaves out"
        costs = [list((each.changes or {}).values()) for each in (ours, theirs)]
        same = (
            same
            and ours.verdict == theirs.verdict
            and all(each in costs[1] for each in costs[0])
            and len(costs[0]) == len(costs[1])
        )
    return "understood" if same else "misread", move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="list each text that was not understood")
    options = parser.parse_args()
    for file in options.files:
        counts: Counter[str] = Counter()
        for case in cases_in(file):
            result, detail = outcome(case)
            counts[result] += 1
            if options.misses and result != "understood":
                print(f"{result}: {case['text']}\n    meant {case['meant']}")
                print(f"    got   {' '.join(detail.split())}")
        total = counts.total()
        print(
            f"{file}: "
            + ", ".join(f"{each} {counts[each]} ({counts[each] / total:.1%})" for each in OUTCOMES)
        )


if __name__ == "__main__":
    main()
