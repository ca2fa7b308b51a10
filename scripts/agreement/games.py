"""Whole games: the audit's result, and every player's numbers after every row."""

from pathlib import Path
from typing import Any

from agreement.data import Findings, Record, brief
from ruleslawyer import InputError, Situation
from ruleslawyer.api.auditing import Audit, audit_all, recorded_game
from ruleslawyer.api.loading import read_unvalidated
from ruleslawyer.asp.inquiries import Inquiry
from ruleslawyer.reading.yaml_tree import documents
from ruleslawyer.referee.playing import play

BUILDING_CODES = {
    "dwelling": "D",
    "trading_house": "TP",
    "temple": "TE",
    "stronghold": "SH",
    "sanctuary": "SA",
}


def check_audits(records: list[Record], findings: Findings) -> None:
    ledgers = {
        each.log: ledger
        for each in records
        if (ledger := each.log.parents[1] / "ledgers" / each.log.name).exists()
    }
    paths = [*(each.log for each in records), *ledgers.values()]
    results = {}
    for path, result in zip(paths, audit_all(paths), strict=True):
        if isinstance(result, InputError):
            raise result
        results[path] = result
    for record in records:
        name, result, expected = record.log.stem, results[record.log], record.expected
        stop = result.line, result.move, [reason.text for reason in result.reasons if not reason.holds]
        findings.expect("games audited as legal", name, result.legal or stop, True)
        findings.expect("final scores", name, (result.finished, result.scores), (True, expected["final_vp"]))
        for faction, final in expected["final"].items():
            ours = _holdings(result.after, faction)
            findings.expect("final boards", f"{name} {faction}", ours, {key: final[key] for key in ours})
    for log, ledger in ledgers.items():
        findings.expect("ledgers whose numbers agree", log.stem, _agreement(results[ledger]), True)
        findings.expect(
            "ledgers ending as their logs", log.stem, dict(results[ledger].after), dict(results[log].after)
        )


def check_arena_logs(paths: list[Path]) -> Findings:
    findings = Findings()
    for path, result in zip(paths, audit_all(paths), strict=True):
        if isinstance(result, InputError):
            raise result
        scores = True, Record(path, []).expected["final_vp"]
        findings.expect("Board Game Arena logs whose numbers agree", path.stem, _agreement(result), True)
        findings.expect("Board Game Arena scores", path.stem, (result.finished, result.scores), scores)
    return findings


def _agreement(result: Audit) -> object:
    """True, or what is wrong."""
    if not result.legal:
        return result.line, [reason.text for reason in result.reasons if not reason.holds]
    return result.compared.numbers > 0


def _holdings(situation: Situation, faction: str) -> dict[str, Any]:
    board = situation["players"][faction]
    return {
        "buildings": {
            place: BUILDING_CODES[kind] for place, kind in situation.state.select("building", faction)
        },
        "tiles": sorted(board["favors"] + board["towns"] + ([board["bonus"]] if board["bonus"] else [])),
        "ship": board["shipping"],
        "dig": board["digging"],
    }


def positions(record: Record, findings: Findings) -> Inquiry[dict[int, Situation]]:
    """The table after each line, as far as it agrees with the record."""
    situation, rows = recorded_game(record.text, str(record.log))
    changes = dict(record.expected["rows"])
    first = rows[0].line or 0
    found = {first - 1: situation}
    expected = {
        faction: numbers for line in changes if line < first for faction, numbers in changes[line].items()
    }
    for row in rows:
        trace = yield from play(situation.state, [row])
        situation = situation.advanced(trace.state)
        expected |= changes.get(row.line, {})
        actual = {faction: brief(situation, faction) for faction in expected}
        place = f"{record.log.stem}:{row.line} {row.text}"
        if not findings.expect(
            "rows with the expected numbers", place, (trace.status, actual), ("legal", expected)
        ):
            break
        found[row.line or 0] = situation
    return found


def check_saving(name: str, situation: Situation, findings: Findings) -> Inquiry[None]:
    loaded = read_unvalidated(documents(situation.to_yaml(), name)[0], name)
    defects = (yield loaded.validation)["impossible"]
    findings.expect(
        "positions saved and loaded",
        name,
        (set(loaded.state) ^ set(situation.state), defects),
        (set(), set()),
    )
