"""`test --compare`: where two sets of rules give another verdict or another outcome."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from typing import Any, NamedTuple

from ruleslawyer import games
from ruleslawyer.cases.batching import rehearsed
from ruleslawyer.cases.case import Case
from ruleslawyer.cases.running import BATCH
from ruleslawyer.cases.settings import Settings
from ruleslawyer.checking import check
from ruleslawyer.errors import InputError
from ruleslawyer.explaining import explain
from ruleslawyer.game import Game, Log, Row
from ruleslawyer.language import Language
from ruleslawyer.loading import log_start
from ruleslawyer.other_readings import result
from ruleslawyer.reading.names import fold
from ruleslawyer.referee import EXPLAINED, RULING, play
from ruleslawyer.situation import Situation, game_of, read_unvalidated, validated
from ruleslawyer.verdict import Reason, Verdict

_DEFAULT = ("default", "vychozi")
_NOT_THE_TABLE = ("readings", "with", "house_rules")
COMPARED = RULING | {"reports"}


class Side(NamedTuple):
    label: str
    by_game: Mapping[str, Settings]


class Ruling(NamedTuple):
    """What one side says. `outcome` and `reasons` hold only what the other side does not."""

    verdict: str
    outcome: Mapping[str, Any] = {}
    reasons: tuple[Reason, ...] = ()


class Difference(NamedTuple):
    file: str
    line: int | None
    name: str  # a case's name, or a row of a log
    rulings: tuple[Ruling, Ruling]


def side_settings(text: str, base: Settings) -> Settings:
    """A side is `default`, or readings, groups and house-rule files joined by commas."""
    parts = [text] if os.path.isfile(text) else [part.strip() for part in text.split(",")]
    files = [part for part in parts if part.lower().endswith(".lp") or os.path.isfile(part)]
    readings = [part for part in parts if part not in files and fold(part) not in _DEFAULT]
    return Settings(base.lang, (*base.readings, *readings), (*base.with_rules, *files))


def case_differences(cases: Sequence[Case], sides: Sequence[Side], lang: Language) -> Iterator[Difference]:
    for start in range(0, len(cases), BATCH):
        batch = cases[start : start + BATCH]
        for case, *answers in zip(batch, *(_answers(batch, side, lang) for side in sides), strict=True):
            if rulings := differing(*answers):
                yield Difference(case.file, case.line, case.name, rulings)


Answer = tuple[Situation, Verdict] | InputError  # the table and its verdict, or why the table is refused


def _answers(cases: Sequence[Case], side: Side, lang: Language) -> list[Answer]:
    tables: list[Situation | InputError] = []
    by_game: dict[Game, list[Situation]] = {}
    for case in cases:
        game = game_of(case.tree, case.file)
        settings = side.by_game[game.name]
        try:
            table = read_unvalidated(case.tree, case.file, game, with_rules=settings.with_rules)
            tables.append(table := table.with_readings(settings.readings))
            by_game.setdefault(table.game, []).append(table)
        except InputError as error:
            tables.append(_refusal(error, case))
    answers: list[Answer] = []
    with ExitStack() as stack:
        for game, own in by_game.items():
            stack.enter_context(rehearsed(game.rulebook, own))
        for case, each in zip(cases, tables, strict=True):
            try:
                refused = isinstance(each, InputError)
                answers.append(each if refused else (each, check(validated(each), lang=lang, fixes=False)))
            except InputError as error:
                answers.append(_refusal(error, case))
    return answers


def _refusal(error: InputError, case: Case) -> InputError:
    """A fault of the case's own may be what it expects. One of the house rules ends the comparison."""
    if error.file not in (None, case.file):
        raise error
    return error.at(case.file, case.line)


def differing(first: Answer, second: Answer) -> tuple[Ruling, Ruling] | None:
    if isinstance(first, InputError) or isinstance(second, InputError):
        one, other = (
            "invalid" if isinstance(each, InputError) else each[1].verdict for each in (first, second)
        )
        return None if one == other else (Ruling(one), Ruling(other))
    verdicts = first[1], second[1]
    outcomes: tuple[dict[str, Any], dict[str, Any]] = {}, {}
    if verdicts[0].verdict == verdicts[1].verdict:
        # Tables that differ before the move, as in their starting points, differ after it for no fault of its.
        before = _apart({"after": dict(first[0])}, {"after": dict(second[0])})[0]
        ours, theirs = _apart(*(_outcome(verdict) for verdict in verdicts))
        keys = [key for key in ours if key not in before]
        keys = [key for key in keys if key.replace("after.players.", "changes.") not in keys or key[0] != "a"]
        if not keys:
            return None
        outcomes = {key: ours[key] for key in keys}, {key: theirs[key] for key in keys}
    one, other = (
        Ruling(own.verdict, outcome, _telling(own, rival))
        for own, rival, outcome in zip(verdicts, reversed(verdicts), outcomes, strict=True)
    )
    return one, other


def _outcome(verdict: Verdict) -> dict[str, Any]:
    if verdict.verdict == "illegal":
        return {"move": verdict.move}
    return {"changes": verdict.changes, "after": dict(verdict.after or {}), **verdict.extras}


def _telling(own: Verdict, rival: Verdict) -> tuple[Reason, ...]:
    """The reasons that account for the difference."""
    new = [reason for reason in own.reasons if reason not in rival.reasons]
    if own.verdict == "illegal":
        return tuple(reason for reason in new if not reason.holds)
    if rival.verdict == "illegal":  # which has no effects, so all of these are new
        return tuple(reason for reason in new if reason.rule.startswith("house/"))
    return tuple(new)


def _apart(first: Mapping[str, Any], second: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The values in which two documents differ, under dotted keys."""
    ours, theirs = dict(_flat("", first)), dict(_flat("", second))
    keys = [key for key in {**ours, **theirs} if ours.get(key) != theirs.get(key)]
    return {key: ours.get(key) for key in keys}, {key: theirs.get(key) for key in keys}


def _flat(prefix: str, document: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in document.items():
        if key in _NOT_THE_TABLE:
            continue
        if isinstance(value, Mapping):
            yield from _flat(f"{prefix}{key}.", value)
        else:
            yield f"{prefix}{key}", value


def log_differences(
    file: str, game: Game, log: Log, sides: Sequence[Side], lang: Language
) -> tuple[list[Difference], Row | None]:
    """Both sides judge each row in the same position. Also gives the row, if any, that ended the replay."""
    starts = [
        log_start(games.amended(game, each.with_rules), log, file).with_readings(each.readings)
        for each in (side.by_game[game.name] for side in sides)
    ]
    found = []
    ours, theirs = _apart(*map(dict, starts))
    if ours:
        found.append(
            Difference(file, log.header_end, "setup", (Ruling("valid", ours), Ruling("valid", theirs)))
        )
    positions, stop = _longest_replay([*starts, log_start(game, log, file)], log.rows)
    tables = [[_moved(position, start) for position in positions] for start in starts]
    traces = [
        start.game.rulebook.engine.run_all(
            play(table.state, [row], COMPARED) for table, row in zip(own, log.rows, strict=False)
        )
        for start, own in zip(starts, tables, strict=True)
    ]
    for place, (row, one, other) in enumerate(zip(log.rows, *traces, strict=False)):
        if result(one) != result(other) and (
            rulings := differing(*(_judged(own[place], row, lang) for own in tables))
        ):
            found.append(Difference(file, row.line, row.text, rulings))
    return found, stop


def _longest_replay(starts: Sequence[Situation], rows: Sequence[Row]) -> tuple[list[Situation], Row | None]:
    """The position before each row, under the rules by which the game can be followed furthest."""
    best: list[Situation] = []
    for start in starts:
        positions = [start]
        for row in rows:
            trace = start.game.rulebook.engine.run(play(positions[-1].state, [row]))
            if trace.status != "legal":
                break
            positions.append(start.advanced(trace.state))
        else:
            return positions[:-1], None
        best = max(best, positions, key=len)
    return best, rows[len(best) - 1]


def _moved(position: Situation, start: Situation) -> Situation:
    """The position under the start's rules and readings."""
    drops, adds = ([("reading", name) for (name,) in each.state["reading"]] for each in (position, start))
    return start.advanced(position.state.changed(adds, drops))


def _judged(table: Situation, row: Row, lang: Language) -> Answer:
    return table, explain(table, table.game.rulebook.engine.run(play(table.state, [row], EXPLAINED)), lang)
