"""Single moves: the verdict, the numbers after it, the audit of a log with it spliced in, and its fixes."""

from typing import Any

from agreement.data import Findings, Record, brief
from ruleslawyer import Situation, load
from ruleslawyer.api.auditing import recorded_game, replay
from ruleslawyer.api.checking import parse_move
from ruleslawyer.asp.inquiries import Inquiry
from ruleslawyer.referee.verdict import Fix
from ruleslawyer.search.judging import judge

FIXED = "illegal moves with a fix"


def check_verdict(
    record: Record, verdict: dict[str, Any], position: Situation, findings: Findings, fixes: bool
) -> Inquiry[None]:
    line, move = verdict["after_row"], verdict["move"]
    ours = yield from judge(position, parse_move(position, move), fixes=fixes)
    place = f"{verdict['game']}:{line} {move} {[reason.text for reason in ours.reasons if not reason.holds]}"
    if not findings.expect("verdicts", f"{place} [{verdict['engine_error']}]", ours.legal, verdict["legal"]):
        return
    if ours.after is not None:
        findings.expect(
            "numbers after legal moves", place, brief(ours.after, move.partition(":")[0]), verdict["after"]
        )
        return
    # The spliced log is read whole; its replay resumes from the position that the same rows have reached.
    lines = record.text.split("\n")
    _, rows = recorded_game("\n".join([*lines[:line], move, *lines[line:]]), verdict["game"])
    result = yield from replay(verdict["game"], position, [row for row in rows if (row.line or 0) > line])
    findings.expect(
        "spliced illegal moves stopped at", place, (result.verdict, result.line), ("illegal", line + 1)
    )
    if fixes:
        findings.expect(FIXED, place, ours.fix_search, "found")
    for fix in ours.fixes:
        table = _with_fix(position, fix)
        fixed = yield from judge(table, parse_move(table, fix.move), fixes=False)
        findings.expect("fixes that hold", f"{place} {fix}", fixed.verdict, "legal")


def _with_fix(position: Situation, fix: Fix) -> Situation:
    """Edits the document as a user would, apart from the code that found the fix."""
    if not fix.set:
        return position
    document = dict(position)
    for key, value in fix.set.items():
        *parents, name = key.split(".")
        entry = document
        for parent in parents:
            entry = entry[parent]
        entry[name] = value
    return load(document)
