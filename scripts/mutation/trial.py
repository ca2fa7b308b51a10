"""Tries mutants on the cases.

Running every case on every mutant would take days. So one pass over the cases' steps first finds where each
mutated rule derives something else than the original: only there can it be caught. Then hundreds of mutants
share one program, each behind an atom of the state, and their steps share clingo's calls.
"""

import re
import signal
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from mutation.mutants import Mutant
from ruleslawyer.api.checking import parse_move
from ruleslawyer.api.loading import read_unvalidated
from ruleslawyer.asp.engine import Engine
from ruleslawyer.asp.inquiries import Inquiry, intercepted, side_by_side
from ruleslawyer.asp.parsing import parse
from ruleslawyer.asp.program import Level, Program
from ruleslawyer.asp.state import Job, Outcome
from ruleslawyer.base.errors import RulesError, SourceError
from ruleslawyer.cases.matching import shown
from ruleslawyer.cases.running import Prepared, Result, judge_case
from ruleslawyer.referee.game import Game
from ruleslawyer.rulebook.rulebook import Rulebook
from ruleslawyer.search.judging import judge

T = TypeVar("T")
_ROUNDS = (2, 6, 24, 100, 400, 1_000_000)  # how many more cases each mutant that is still alive gets
_SECONDS, _SECONDS_PER_STEP = 8, 0.02
_WORD = re.compile(r"[\w/.]*\w")


class Fate(NamedTuple):
    killed: bool
    note: str  # the case that caught it, or a hint for writing one


class _Watched(Engine):
    """Ends the process if grounding runs away, since clingo cannot be interrupted."""

    def answer_all(self, jobs: Sequence[Job]) -> list[Outcome]:
        signal.setitimer(signal.ITIMER_PROF, _SECONDS + _SECONDS_PER_STEP * len(jobs))
        try:
            return super().answer_all(jobs)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)


def _tried(engine: Engine, inquiries: Iterable[Inquiry[T]]) -> list[T | Exception]:
    """Nonsense from a mutant may break any code, the code that words it too."""
    return [*side_by_side(inquiries, engine.answer_all, (Exception,))]


def _passed(result: Result | Exception) -> bool:
    return isinstance(result, Result) and result.status == "passed"


class Baseline:
    """A game's passing cases, with every job that they ask of the shipped rules."""

    def __init__(self, game: Game, prepared: Sequence[Prepared], most_cases: int | None = None) -> None:
        self.game = game
        self._most_cases = most_cases
        self.outcomes: dict[Job, Outcome] = {}
        judged = _tried(game.rulebook.engine, map(self._recorded, prepared))
        passing = [each for each in judged if isinstance(each, tuple)]
        self.cases = [case for case, _, _ in passing]
        self.jobs = [jobs for _, jobs, _ in passing]
        self._verdicts = [lines for _, _, lines in passing]
        self.not_passing = len(prepared) - len(passing)
        self._words = [set(_WORD.findall(shown(each.case.tree))) for each in self.cases]

    def _recorded(self, case: Prepared) -> Inquiry[tuple[Prepared, list[Job], set[str]] | None]:
        asked: dict[Job, Outcome] = {}

        def answer(job: Job) -> Inquiry[Outcome]:
            if job not in asked:
                asked[job] = yield job
            return asked[job]

        if not _passed((yield from intercepted(judge_case(case), answer))):
            return None
        lines = yield from intercepted(_verdict_lines(case), answer)
        self.outcomes.update(asked)
        return case, list(asked), lines

    def likely_first(self, mutant: Mutant, cases: Iterable[int], former_killer: str | None) -> list[int]:
        """The case that caught it last time, then those that name its rule id or its constants."""
        rule = mutant.rule
        above = [each for each in self.game.rulebook.catalogue.rules.values() if each.file == rule.file]
        words = {*_WORD.findall(rule.text), *[each.id for each in above if each.line < rule.line][-2:]}
        return sorted(
            cases,
            key=lambda case: (
                self.cases[case].case.name != former_killer,
                -len(words & self._words[case]),
                crc32(f"{case}{rule.line}".encode()),  # neighbours in a file are alike, so mix them
            ),
        )[: self._most_cases]

    def unchecked(self, case: int) -> Inquiry[str]:
        """How the case's verdict differs from the shipped one, if it does."""
        before, after = self._verdicts[case], (yield from _verdict_lines(self.cases[case]))
        changes = [
            f"{sign}{line}"
            for sign, lines in (("-", before - after), ("+", after - before))
            for line in sorted(lines)[:2]
        ]
        where = self.cases[case].case
        return f"unchecked in {Path(where.file).name}:{where.line}: {' '.join(changes)}" if changes else ""

    def is_fixed(self, mutant: Mutant) -> bool:
        return self.game.rulebook.program.level(mutant.rule.head.name) is Level.FIXED

    def program(self, without: Iterable[Mutant], rules: Iterable[str]) -> Program:
        replaced = {mutant.rule for mutant in without}
        kept = [each for each in self.game.rulebook.program.statements if each not in replaced]
        return Program([*kept, *parse("".join(f"{text}." for text in rules), "mutant")])


def try_fixed(baseline: Baseline, mutant: Mutant, former_killer: str | None) -> Fate:
    """A rule that does not depend on the table may feed the readers too, so the cases are read again."""
    shipped, rulebook = (
        baseline.game.rulebook,
        Rulebook(baseline.game.rulebook.folder, baseline.game.rulebook.variants),
    )
    rulebook.program = baseline.program([mutant], [mutant.mutated.text()])
    rulebook.catalogue, rulebook.vocabulary = shipped.catalogue, shipped.vocabulary
    rulebook.engine = _Watched(rulebook.program)
    game, name = type(baseline.game)(rulebook), mutant.rule.head.name
    waiting = baseline.likely_first(mutant, range(len(baseline.cases)), former_killer)
    signal.setitimer(signal.ITIMER_PROF, _SECONDS)
    with suppress(RulesError):
        if rulebook.engine.table(name) == shipped.engine.table(name):
            return Fate(False, "derives the same atoms")
    for size in _ROUNDS:
        batch, waiting = [baseline.cases[case] for case in waiting[:size]], waiting[size:]
        for place, each in enumerate(batch):
            try:
                batch[place] = each._replace(situation=read_unvalidated(each.case.tree, each.case.file, game))
            except Exception:  # the case would end in an error
                return Fate(True, each.case.name)
        for each, result in zip(batch, _tried(rulebook.engine, map(judge_case, batch)), strict=True):
            if not _passed(result):
                return Fate(True, each.case.name)
    return Fate(False, "no case notices")


def try_together(
    baseline: Baseline, mutants: Sequence[Mutant], killers: dict[str, str]
) -> Iterator[tuple[int, Fate]]:
    """Yields each mutant's place and fate, as soon as it is known."""
    infected = _infected_jobs(baseline, mutants)
    engine = _Watched(baseline.program(mutants, _schema(mutants)))
    views = [_View(baseline, mutants, number, infected[number]) for number in range(len(mutants))]
    cases_of: dict[Job, list[int]] = {}
    for case, jobs in enumerate(baseline.jobs):
        for job in jobs:
            cases_of.setdefault(job, []).append(case)
    waiting = {
        view: baseline.likely_first(
            mutant, {case for job in view.infected for case in cases_of[job]}, killers.get(mutant.key)
        )
        for view, mutant in zip(views, mutants, strict=True)
    }
    for size in _ROUNDS:
        pairs = [(view, case) for view, cases in waiting.items() for case in cases[:size]]
        _tried(engine, (view.answer(job) for view, case in pairs for job in baseline.jobs[case]))
        pairs = [(view, case) for view, case in pairs if view.changes(baseline.jobs[case])]
        results = _tried(
            engine, (intercepted(judge_case(baseline.cases[case]), view.answer) for view, case in pairs)
        )
        for (view, case), result in zip(pairs, results, strict=True):
            if view in waiting and not _passed(result):
                del waiting[view]
                yield view.number, Fate(True, baseline.cases[case].case.name)
            elif view in waiting and not view.note:
                view.note = str(_tried(engine, [intercepted(baseline.unchecked(case), view.answer)])[0])
        waiting = {view: cases[size:] for view, cases in waiting.items()}
        for view in [view for view, cases in waiting.items() if not cases]:
            del waiting[view]
            unnoticed = "differs, but shows in no verdict" if view.infected else "never differs in any case"
            yield view.number, Fate(False, view.note or unnoticed)


def _verdict_lines(case: Prepared) -> Inquiry[set[str]]:
    def lines(key: str, value: Any) -> Iterator[str]:
        if isinstance(value, dict):
            for name, each in value.items():
                yield from lines(f"{key}.{name}".lstrip("."), each)
        elif value and isinstance(value, list) and isinstance(value[0], dict):
            for each in value:
                shown = (part for name, part in each.items() if name not in ("source", "citation"))
                yield f"{key}[{' '.join(map(str, shown))}]"
        else:
            yield f"{key}={value}"

    if case.expectation.verdict == "invalid":
        return set()
    verdict = yield from judge(case.situation, parse_move(case.situation, None), fixes=False)
    return set(lines("", verdict.to_json()))


def _infected_jobs(baseline: Baseline, mutants: Sequence[Mutant]) -> list[set[Job]]:
    """For each mutant, the jobs in which it derives a new atom, or no longer derives one."""
    probes = []
    for number, mutant in enumerate(mutants):
        original, mutated, flag = mutant.original, mutant.mutated, f"infected({number})"
        if mutant.dropped:
            probes.append(original.text(head=flag))
            continue
        probes.append(mutated.text(f"not {mutated.head}", head=flag))
        if not mutant.only_adds:
            probes.append(mutated.text(head=f"kept{number}({mutated.head})"))
            probes.append(original.text(f"not kept{number}({original.head})", head=flag))
    jobs, wanted = list(baseline.outcomes), frozenset({"infected"})
    try:
        engine = _Watched(baseline.program((), probes))
        outcomes = engine.answer_all([job._replace(wanted=wanted) for job in jobs])
    except (RulesError, SourceError):  # a notice about one of the mutants, such as arithmetic on a name
        if len(mutants) == 1:
            return [set(jobs)]
        half = len(mutants) // 2
        return _infected_jobs(baseline, mutants[:half]) + _infected_jobs(baseline, mutants[half:])
    infected: list[set[Job]] = [set() for _ in mutants]
    affected = [baseline.game.rulebook.program.downstream({mutant.rule.head.name}) for mutant in mutants]
    for job, outcome in zip(jobs, outcomes, strict=True):
        for (number,) in outcome["infected"]:
            if job.wanted & affected[number]:
                infected[number].add(job)
    return infected


def _schema(mutants: Sequence[Mutant]) -> Iterator[str]:
    yield from ("#defined mutant/1", "#defined mutated/1")
    for number, mutant in enumerate(mutants):
        if number == _first_of_rule(mutants, number):
            yield mutant.original.text(f"not mutated({number})")
        if not mutant.dropped:
            yield mutant.mutated.text(f"mutant({number})")


def _first_of_rule(mutants: Sequence[Mutant], number: int) -> int:
    return next(place for place, each in enumerate(mutants) if each.rule is mutants[number].rule)


class _View:
    """The shared program as one mutant sees it."""

    def __init__(
        self, baseline: Baseline, mutants: Sequence[Mutant], number: int, infected: set[Job]
    ) -> None:
        self.number, self.infected, self.note = number, infected, ""
        self._shipped = baseline.outcomes
        self._outcomes: dict[Job, Outcome] = {}
        self._switches = [("mutant", number), ("mutated", _first_of_rule(mutants, number))]

    def changes(self, jobs: Sequence[Job]) -> bool:
        """A job that has no outcome made clingo complain."""
        return any(
            job not in self._outcomes or self._outcomes[job].atoms != self._shipped[job].atoms
            for job in jobs
            if job in self.infected
        )

    def answer(self, job: Job) -> Inquiry[Outcome]:
        """It asks only what is not known yet."""
        if job in self._shipped and job not in self.infected:
            return self._shipped[job]
        if job not in self._outcomes:
            answer = yield job._replace(state=job.state.changed(adds=self._switches))
            self._outcomes[job] = Outcome(job)
            self._outcomes[job].atoms = answer.atoms
        return self._outcomes[job]
