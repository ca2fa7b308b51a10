"""Tables and files that several test modules use."""

from pathlib import Path

import ruleslawyer
from ruleslawyer.api.checking import parse_move
from ruleslawyer.api.loading import read_unvalidated
from ruleslawyer.base import paths
from ruleslawyer.cases.case import read_cases
from ruleslawyer.referee.situation import validated

ROOT = Path(__file__).parents[1]
OPENING = ROOT / "tests" / "data" / "opening.txt"
LEDGER = ROOT / "tests" / "data" / "opening-ledger.txt"


def terra(table=None, **players):
    return ruleslawyer.load({"game": "terra-mystica", **(table or {}), "players": players})


def broken(verdict):
    return {reason.rule for reason in verdict.reasons if not reason.holds}


def shipped_disputes(folder, every=1):
    """The situation and rows of every nth case in that folder that has a move and a possible table."""
    cases = [case for path in sorted((paths.CASES / folder).glob("*.yaml")) for case in read_cases(str(path))]
    for case in cases[::every]:
        try:
            situation = validated(read_unvalidated(case.tree, case.file))
            rows = parse_move(situation, None)
        except ruleslawyer.InputError:
            continue
        if rows and not situation.game.rulebook.house_files:
            yield situation, rows
