"""Tries mutants on the cases.

Running every case on every mutant would take days. So one pass over the cases' steps first finds where each
mutated rule derives something else than the original: only there can it be caught. Then hundreds of mutants
share one program, each behind an atom of the state, and their steps share clingo's calls.
"""

import re
import signal
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from mutation.mutants import Mutant
from ruleslawyer.api.checking import check
from ruleslawyer.asp import syntax
from ruleslawyer.asp.engine import Engine
from ruleslawyer.asp.plays import Play, ask
from ruleslawyer.asp.program import Level, Program
from ruleslawyer.asp.state import Job, Outcome
from ruleslawyer.base.errors import RulesError
from ruleslawyer.cases.batching import RememberingEngine, rehearsal, rehearsed
from ruleslawyer.cases.matching import shown
from ruleslawyer.cases.running import Prepared, Result, judge
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.situation import read_unvalidated
from ruleslawyer.rulebook.rulebook import Rulebook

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


class _Recorder(RememberingEngine):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self.asked: dict[Job, None] = {}

    def answer_all(self, jobs: Sequence[Job]) -> list[Outcome]:
        self.asked.update(dict.fromkeys(jobs))
        return super().answer_all(jobs)


class Baseline:
    """A game's passing cases, with every job that they ask of the shipped rules."""

    def __init__(self, game: Game, prepared: Sequence[Prepared], most_cases: int | None = None) -> None:
        self.game = game
        self._most_cases = most_cases
        self.cases: list[Prepared] = []
        self.jobs: list[list[Job]] = []
        self.not_passing: list[Result] = []
        self._verdicts: list[set[str]] = []
        with rehearsed(game.rulebook, [each.situation for each in prepared]) as engine:
            game.rulebook.engine = recorder = _Recorder(engine)
            for each in prepared:
                recorder.asked = {}
                if (result := judge(each)).status == "passed":
                    self.cases.append(each)
                    self.jobs.append(list(recorder.asked))
                    self._verdicts.append(_verdict_lines(each))
                else:
                    self.not_passing.append(result)
        self.outcomes = {job: recorder.outcomes[job] for jobs in self.jobs for job in jobs}
        self._words = [set(_WORD.findall(shown(each.case.tree))) for each in self.cases]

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

    def unchecked(self, case: int) -> str:
        """How the case's verdict under the current engine differs from the shipped one, if it does."""
        before, after = self._verdicts[case], _verdict_lines(self.cases[case])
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
        return Program([*kept, *(syntax.statement(text, "mutant", 1) for text in rules)])


def try_fixed(baseline: Baseline, mutant: Mutant, former_killer: str | None) -> Fate:
    """A rule that does not depend on the table may feed the readers too, so the cases are read again."""
    shipped, rulebook = baseline.game.rulebook, Rulebook(baseline.game.rulebook.folder)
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
        with ExitStack() as stack:
            with suppress(Exception):  # judging the case will raise it again
                stack.enter_context(rehearsed(rulebook, [each.situation for each in batch]))
            if killer := next((each for each in batch if _fails(each)), None):
                return Fate(True, killer.case.name)
    return Fate(False, "no case notices")


def try_together(
    baseline: Baseline, mutants: Sequence[Mutant], killers: dict[str, str]
) -> Iterator[tuple[int, Fate]]:
    """Yields each mutant's place and fate, as soon as it is known."""
    infected = _infected_jobs(baseline, mutants)
    engine = _Watched(baseline.program(mutants, _schema(mutants)))
    views = [_View(baseline, engine, mutants, number, infected[number]) for number in range(len(mutants))]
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
        _run(engine, [(view, ask(job)) for view, case in pairs for job in baseline.jobs[case]])
        pairs = [(view, case) for view, case in pairs if view.changes(baseline.jobs[case])]
        _run(engine, [(view, rehearsal(baseline.cases[case].situation)) for view, case in pairs])
        for view, case in pairs:
            baseline.game.rulebook.engine = view
            if view in waiting and _fails(baseline.cases[case]):
                del waiting[view]
                yield view.number, Fate(True, baseline.cases[case].case.name)
            elif view in waiting and not view.note:
                view.note = baseline.unchecked(case)
        waiting = {view: cases[size:] for view, cases in waiting.items()}
        for view in [view for view, cases in waiting.items() if not cases]:
            del waiting[view]
            unnoticed = "differs, but shows in no verdict" if view.infected else "never differs in any case"
            yield view.number, Fate(False, view.note or unnoticed)


def _fails(case: Prepared) -> bool:
    try:
        return judge(case).status != "passed"
    except Exception:  # nonsense from the rules may break the code that words it
        return True


def _verdict_lines(case: Prepared) -> set[str]:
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
    return set(lines("", check(case.situation, fixes=False).to_json()))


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
    except RulesError:  # a notice about one of the mutants, such as arithmetic on a name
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


class _View(RememberingEngine):
    """The shared program as one mutant's engine."""

    def __init__(
        self, baseline: Baseline, engine: Engine, mutants: Sequence[Mutant], number: int, infected: set[Job]
    ) -> None:
        super().__init__(engine)
        self.number, self.infected, self.note = number, infected, ""
        self._shipped = baseline.outcomes
        self._switches = [("mutant", number), ("mutated", _first_of_rule(mutants, number))]

    def answer_all(self, jobs: Sequence[Job]) -> list[Outcome]:
        return self.engine.run_all(self.switched(ask(job)) for job in jobs)

    def changes(self, jobs: Sequence[Job]) -> bool:
        """A job that has no outcome made clingo complain."""
        return any(
            job not in self.outcomes or self.outcomes[job].atoms != self._shipped[job].atoms
            for job in jobs
            if job in self.infected
        )

    def switched(self, play: Play[Any]) -> Play[Any]:
        """The play under this mutant. It asks only what is not known yet."""
        reply: Any = None
        while True:
            try:
                request = play.send(reply)
            except StopIteration as finished:
                return finished.value
            except Exception:  # judging the case will raise it again
                return None
            if isinstance(request, list):
                reply = yield [self.switched(each) for each in request]
            elif request in self._shipped and request not in self.infected:
                reply = self._shipped[request]
            elif (reply := self.outcomes.get(request)) is None:
                answer = yield request._replace(state=request.state.changed(adds=self._switches))
                reply = self.outcomes[request] = Outcome(request)
                reply.atoms = answer.atoms


def _run(engine: Engine, plays: Sequence[tuple[_View, Play[Any]]]) -> None:
    """Fills the views' memories. What a notice from clingo leaves unanswered is asked again, case by case."""
    with suppress(RulesError):
        engine.run_all(view.switched(play) for view, play in plays)
