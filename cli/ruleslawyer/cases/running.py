"""Runs cases. The command, pytest and the mutation script all come here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Literal, NamedTuple

from ruleslawyer import workers
from ruleslawyer.cases.batching import rehearsed
from ruleslawyer.cases.case import Case
from ruleslawyer.cases.expectation import Expectation
from ruleslawyer.cases.matching import Mismatch
from ruleslawyer.cases.settings import Settings, games_in
from ruleslawyer.checking import check, parse_move
from ruleslawyer.errors import InputError, RulesError
from ruleslawyer.game import Game
from ruleslawyer.language import Language
from ruleslawyer.situation import Situation, game_of, read_unvalidated, validated
from ruleslawyer.verdict import Reason, Verdict

BATCH = 400  # cases whose answers are held at once

Side = tuple[str, bool]  # a rule id, and whether it held or fired


@dataclass(frozen=True)
class Result:
    name: str
    file: str
    line: int | None
    game: str | None = None
    house_files: tuple[str, ...] = ()
    mismatches: tuple[Mismatch, ...] = ()
    reasons: tuple[Reason, ...] = ()
    sides: frozenset[Side] = frozenset()
    error: InputError | None = None

    @property
    def status(self) -> Literal["passed", "failed", "error"]:
        return "error" if self.error else "failed" if self.mismatches else "passed"


class Prepared(NamedTuple):
    """A case that has been read, but not yet shown to the rules."""

    case: Case
    expectation: Expectation
    situation: Situation


def run_cases(cases: Sequence[Case], settings: Settings, jobs: int = 1) -> Iterator[Result]:
    """The results in the cases' order."""
    batches = workers.batches(cases, jobs, BATCH)
    work = partial(_run_batch, by_game=settings.by_game(games_in(cases)), lang=settings.lang)
    if jobs > 1 and len(batches) > 1:
        return (result for batch in workers.map_in_workers(work, batches, jobs) for result in batch)
    return (result for batch in map(work, batches) for result in batch)


def prepare(case: Case, by_game: Mapping[str, Settings]) -> Prepared | Result:
    """The case ready to be judged, or its result if reading it has settled that."""
    try:
        game = game_of(case.tree, case.file)
        expectation, settings = Expectation(case), by_game.get(game.name, Settings())
        try:
            situation = read_unvalidated(case.tree, case.file, game, with_rules=settings.with_rules)
        except InputError as error:
            return _refused(case, expectation, game, error)
        return Prepared(case, expectation, situation.with_readings(settings.readings))
    except (InputError, RulesError) as error:
        return _erred(case, error)


def judge(prepared: Prepared, lang: Language = "en") -> Result:
    try:
        return _judge(*prepared, lang)
    except (InputError, RulesError) as error:
        return _erred(prepared.case, error)


def _run_batch(cases: Sequence[Case], by_game: Mapping[str, Settings], lang: Language) -> list[Result]:
    results: dict[int, Result] = {}
    ready: dict[Game, dict[int, Prepared]] = {}
    for place, case in enumerate(cases):
        found = prepare(case, by_game)
        if isinstance(found, Result):
            results[place] = found
        else:
            ready.setdefault(found.situation.game, {})[place] = found
    for game, prepared in ready.items():
        with rehearsed(game.rulebook, [each.situation for each in prepared.values()]):
            results.update((place, judge(each, lang)) for place, each in prepared.items())
    return [results[place] for place in range(len(cases))]


def _judge(case: Case, expectation: Expectation, situation: Situation, lang: Language) -> Result:
    game = situation.game
    try:
        validated(situation)
        if expectation.verdict == "invalid":
            parse_move(situation, None)
    except InputError as error:
        return _refused(case, expectation, game, error)

    @cache
    def verdict_in(language: Language) -> Verdict:
        return check(situation, lang=language, fixes=expectation.wants_fixes)

    mismatches = tuple(expectation.mismatches(situation, verdict_in))
    return Result(
        *(case.name, case.file, case.line, game.name, game.rulebook.house_files),
        mismatches=mismatches,
        reasons=verdict_in(lang).reasons if mismatches else (),
        sides=frozenset(() if mismatches else _sides(game, expectation, verdict_in("en"))),
    )


def _sides(game: Game, expectation: Expectation, verdict: Verdict) -> Iterator[Side]:
    rules = game.rulebook.catalogue.rules
    for reason in verdict.reasons:
        yield reason.rule, reason.holds and (reason.fired or rules[reason.rule].kind == "restriction")
    if verdict.verdict != "illegal":  # an illegal move has no effects, whatever the rules say
        absent = expectation.rules("not-cites", game)
        yield from ((rule, False) for rule in absent if rules[rule].kind == "effect")


def _refused(case: Case, expectation: Expectation, game: Game, error: InputError) -> Result:
    if error.file not in (None, case.file):  # a fault of the house rules, not of the table
        raise error
    mismatches = tuple(expectation.refusal_mismatches(error))
    return Result(case.name, case.file, case.line, game.name, mismatches=mismatches)


def _erred(case: Case, error: InputError | RulesError) -> Result:
    if isinstance(error, RulesError):
        error = InputError(f"The rules failed: {error}", f"Pravidla selhala: {error}")
    line = case.line if error.file in (None, case.file) else None
    return Result(case.name, case.file, case.line, error=error.at(case.file, line))
