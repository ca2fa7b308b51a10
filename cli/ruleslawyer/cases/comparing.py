"""`test --compare`: where two sets of rules give another verdict or another outcome."""

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ruleslawyer.api.checking import parse_move
from ruleslawyer.api.loading import read_unvalidated
from ruleslawyer.asp.inquiries import Inquiry
from ruleslawyer.base.errors import InputError, RulesError
from ruleslawyer.base.language import Language
from ruleslawyer.cases.case import Case
from ruleslawyer.cases.running import BATCH, try_each
from ruleslawyer.cases.settings import Settings
from ruleslawyer.reading.names import fold
from ruleslawyer.referee.playing import RULING
from ruleslawyer.referee.situation import Situation, game_of, validating
from ruleslawyer.referee.verdict import Reason, Verdict
from ruleslawyer.search.judging import judge

_DEFAULT = ("default", "vychozi")
_NOT_THE_TABLE = ("readings", "with", "house_rules")
_NOTES = {"after.pending", "after.last-turn"}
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
    def judged(table: Situation) -> Inquiry[tuple[Situation, Verdict]]:
        rows = parse_move((yield from validating(table)), None)
        return table, (yield from judge(table, rows, lang, fixes=False))

    answers: dict[int, Answer | RulesError] = {}
    tables: dict[int, Situation] = {}
    for place, case in enumerate(cases):
        game = game_of(case.tree, case.file)
        settings = side.by_game[game.name]
        try:
            tables[place] = read_unvalidated(case.tree, case.file, game, settings.with_rules).with_readings(
                settings.readings
            )
        except InputError as error:
            answers[place] = error
    answers.update(
        zip(tables, try_each([(each.game, judged(each)) for each in tables.values()]), strict=True)
    )
    return [
        each if isinstance(each := answers[place], tuple) else _refusal(each, case)
        for place, case in enumerate(cases)
    ]


def _refusal(error: InputError | RulesError, case: Case) -> InputError:
    """A fault of the case's own may be what it expects. One of the house rules ends the comparison."""
    if isinstance(error, RulesError) or error.file not in (None, case.file):
        raise error
    return error.at(case.file, case.line)


def differing(first: Answer, second: Answer) -> tuple[Ruling, Ruling] | None:
    if isinstance(first, InputError) or isinstance(second, InputError):
        names = ["invalid" if isinstance(each, InputError) else each[1].verdict for each in (first, second)]
        return None if names[0] == names[1] else (Ruling(names[0]), Ruling(names[1]))
    verdicts = first[1], second[1]
    outcomes: tuple[dict[str, Any], dict[str, Any]] = {}, {}
    if verdicts[0].verdict == verdicts[1].verdict:
        # What differs before the move, such as the starting points, is not the move's doing.
        before = apart({"after": dict(first[0])}, {"after": dict(second[0])})[0]
        ours, theirs = apart(*(_outcome(verdict) for verdict in verdicts))
        repeated = {key.replace("changes.", "after.players.") for key in ours if key.startswith("changes.")}
        keys = [key for key in ours if key not in before and key not in repeated]
        # A game may keep notes that no reason and no choice ever shows.
        told = [(verdict.reasons, verdict.open) for verdict in verdicts]
        if not keys or (set(keys) <= _NOTES and told[0] == told[1]):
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


def apart(first: Mapping[str, Any], second: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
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
