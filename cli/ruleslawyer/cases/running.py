"""Runs cases. The command, pytest and the mutation script all come here."""

import pickle
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain
from typing import Literal, NamedTuple

from ruleslawyer.api.checking import check, parse_move
from ruleslawyer.base import workers
from ruleslawyer.base.errors import InputError, RulesError
from ruleslawyer.base.language import Language
from ruleslawyer.cases.batching import rehearsed
from ruleslawyer.cases.case import Case
from ruleslawyer.cases.expectation import Expectation
from ruleslawyer.cases.matching import Mismatch
from ruleslawyer.cases.settings import Settings, games_in
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.situation import Situation, game_of, read_unvalidated, validated
from ruleslawyer.referee.verdict import Reason, Verdict

BATCH = 300  # cases whose answers are held at once
_BATCHES_PER_WORKER = 3

Side = tuple[str, bool]  # a rule id, and whether it held or fired


@dataclass(frozen=True, slots=True)
class Result:
    name: str
    file: str
    line: int | None
    game: str | None = None
    house_files: tuple[str, ...] = ()
    mismatches: tuple[Mismatch, ...] = ()
    reasons: tuple[Reason, ...] = ()
    sides: tuple[Side, ...] = ()
    error: InputError | None = None

    @property
    def status(self) -> Literal["passed", "failed", "error"]:
        return "error" if self.error else "failed" if self.mismatches else "passed"


class Prepared(NamedTuple):
    """A case that has been read, but not yet shown to the rules."""

    case: Case
    expectation: Expectation
    situation: Situation


def run_cases(cases: Iterable[Case], settings: Settings, jobs: int | None = None) -> Iterator[Result]:
    """The results in the cases' order. Without `jobs`, all is done in this process."""
    packed: list[bytes] = []  # a fifteenth of the size, so that a long run's memory stays flat
    played: dict[Game, None] = {}
    for case in cases:
        packed.append(zlib.compress(pickle.dumps(case), 1))
        played.update(dict.fromkeys(games_in([case])))
    batches = workers.batches(packed, jobs or 1, BATCH)
    work = partial(_run_batch, by_game=settings.by_game(list(played)), lang=settings.lang)
    if jobs is None or len(batches) <= (_BATCHES_PER_WORKER if jobs == 1 else 1):
        return chain.from_iterable(map(work, batches))
    return chain.from_iterable(workers.map_in_workers(work, batches, jobs, _BATCHES_PER_WORKER))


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


def _run_batch(packed: Sequence[bytes], by_game: Mapping[str, Settings], lang: Language) -> list[Result]:
    cases = [pickle.loads(zlib.decompress(each)) for each in packed]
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
        sides=() if mismatches else tuple(map(_shared, set(_sides(game, expectation, verdict_in("en"))))),
    )


@cache
def _shared(side: Side) -> Side:
    """One object for equal sides: a long run holds every result."""
    return side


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
