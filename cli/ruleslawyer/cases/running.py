"""Runs cases. The command, pytest and the mutation script all come here."""

import pickle
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain
from typing import Literal, NamedTuple, TypeVar

from ruleslawyer.api.checking import parse_move
from ruleslawyer.api.loading import read_unvalidated
from ruleslawyer.asp.inquiries import Inquiry, remembering
from ruleslawyer.base import children
from ruleslawyer.base.errors import InputError, RulesError
from ruleslawyer.base.language import LANGUAGES, Language
from ruleslawyer.cases.case import Case
from ruleslawyer.cases.expectation import Expectation
from ruleslawyer.cases.matching import Mismatch
from ruleslawyer.cases.settings import Settings, games_in
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.situation import Situation, game_of, validating
from ruleslawyer.referee.verdict import Reason, Verdict
from ruleslawyer.search.judging import judge

T = TypeVar("T")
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
    remarks: tuple[tuple[str, str], ...] = ()
    cited: tuple[str, ...] = ()  # the rule ids under `expect`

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
    batches = children.batches(packed, jobs or 1, BATCH)
    work = partial(_run_batch, by_game=settings.by_game(list(played)), lang=settings.lang)
    if jobs is None or len(batches) <= (_BATCHES_PER_WORKER if jobs == 1 else 1):
        return chain.from_iterable(map(work, batches))
    return chain.from_iterable(children.map_in_children(work, batches, jobs, _BATCHES_PER_WORKER))


def prepare(case: Case, by_game: Mapping[str, Settings]) -> Prepared | Result:
    """The case ready to be judged, or its result if reading it has settled that."""
    try:
        game = game_of(case.tree, case.file)
        expectation, settings = Expectation(case), by_game.get(game.name, Settings())
        try:
            situation = read_unvalidated(case.tree, case.file, game, settings.with_rules)
        except InputError as error:
            return _refused(case, expectation, game, error)
        return Prepared(case, expectation, situation.with_readings(settings.readings))
    except (InputError, RulesError) as error:
        return _erred(case, error)


def judge_case(prepared: Prepared, lang: Language = "en") -> Inquiry[Result]:
    case, expectation, situation = prepared
    game = situation.game
    try:
        rows = parse_move((yield from validating(situation)), None)
    except InputError as error:
        return _refused(case, expectation, game, error)
    verdicts: dict[Language, Verdict] = {}
    for each in LANGUAGES if expectation.wants_words else dict.fromkeys((LANGUAGES[0], lang)):
        verdicts[each] = yield from judge(situation, rows, each, fixes=expectation.wants_fixes)
    mismatches = tuple(expectation.mismatches(situation, verdicts.__getitem__))
    return Result(
        *(case.name, case.file, case.line, game.name, game.rulebook.house_files),
        mismatches=mismatches,
        remarks=tuple(case.remarks.items()),
        cited=tuple(expectation.all_rules(game)),
        reasons=verdicts[lang].reasons if mismatches else (),
        sides=() if mismatches else tuple(map(_shared, set(_sides(game, expectation, verdicts["en"])))),
    )


def try_each(inquiries: Sequence[tuple[Game, Inquiry[T]]]) -> list[T | InputError | RulesError]:
    """Runs the inquiries side by side, each on its game's engine."""
    results = {
        game: iter(game.rulebook.engine.try_all(each for own, each in inquiries if own is game))
        for game in dict.fromkeys(game for game, _ in inquiries)
    }
    return [next(results[game]) for game, _ in inquiries]


def run_each(inquiries: Sequence[tuple[Game, Inquiry[T]]]) -> list[T]:
    return [_raising(each) for each in try_each(inquiries)]


def _raising(result: T | InputError | RulesError) -> T:
    if isinstance(result, InputError | RulesError):
        raise result
    return result


def _run_batch(packed: Sequence[bytes], by_game: Mapping[str, Settings], lang: Language) -> list[Result]:
    cases = [prepare(pickle.loads(zlib.decompress(each)), by_game) for each in packed]
    ready = [each for each in cases if isinstance(each, Prepared)]
    # A second language words the same answers again.
    judged = try_each([(each.situation.game, remembering(judge_case(each, lang))) for each in ready])
    results = (
        found if isinstance(found, Result) else _erred(each.case, found)
        for each, found in zip(ready, judged, strict=True)
    )
    return [each if isinstance(each, Result) else next(results) for each in cases]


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
    if verdict.legal:  # a house rule that only forbids is never cited when it holds
        yield from ((rule, True) for rule in game.rulebook.house_rules if rules[rule].kind == "restriction")


def _refused(case: Case, expectation: Expectation, game: Game, error: InputError) -> Result:
    if error.file not in (None, case.file):  # a fault of the house rules, not of the table
        raise error
    mismatches = tuple(expectation.refusal_mismatches(game, error))
    return Result(
        case.name, case.file, case.line, game.name, mismatches=mismatches, remarks=tuple(case.remarks.items())
    )


def _erred(case: Case, error: InputError | RulesError) -> Result:
    if isinstance(error, RulesError):
        error = InputError(f"The rules failed: {error}", f"Pravidla selhala: {error}")
    line = case.line if error.file in (None, case.file) else None
    return Result(case.name, case.file, case.line, error=error.at(case.file, line))
