"""Answers jobs: each with the few rules that bear on it, and many to a call of the solver."""

import threading
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from ruleslawyer.asp.inquiries import Inquiry, side_by_side
from ruleslawyer.asp.program import Level, Program
from ruleslawyer.asp.slicing import Slice, Slicer
from ruleslawyer.asp.solver import Solver
from ruleslawyer.asp.state import Job, Outcome, Step
from ruleslawyer.asp.terms import Arguments, order
from ruleslawyer.asp.triggers import Wiring, wire
from ruleslawyer.base.errors import InputError, RulesError

T = TypeVar("T")

_MOST_JOBS_A_CALL = 400
_RULES_A_CALL_IS_WORTH = 10


class Engine:
    def __init__(self, program: Program, solver: Solver | None = None, prepared: Any = None) -> None:
        """`prepared` is what an earlier Engine of the same program gave."""
        if solver is None:
            from ruleslawyer.asp.session import Sessions

            solver = Sessions(program)
        self.program = program
        self._solver = solver
        wiring, tables = prepared or (wire(program), dict[str, Any]())
        self._wiring = Wiring(*wiring)
        self._slicer = Slicer(program, self._wiring)
        self._tables: dict[str, list[Arguments]] = {name: [*map(tuple, tables[name])] for name in tables}
        self._work: Counter[object] = Counter()  # by kind: the rules that its jobs have needed, summed
        self._lock = threading.Lock()

    def table(self, name: str) -> list[Arguments]:
        """The atoms of a fixed predicate, sorted: the hexes of the map, the names of the cards."""
        if name not in self.program.rules_for or self.program.level(name) is not Level.FIXED:
            raise RulesError(
                f"{name} is a component value, so it must be given and cannot depend on the table"
            )
        with self._lock:
            if name not in self._tables:
                self._tables[name] = sorted(self._solver.table(name), key=order)
            return self._tables[name]

    def prepared(self) -> Any:
        """Plain data that spares a later start the wiring, and a call for each table of simple facts."""
        facts = (name for name, sources in self.program.outline.sources.items() if not sources)
        tables = {name: self.table(name) for name in facts}
        return self._wiring, {
            name: rows
            for name, rows in tables.items()
            if not any(isinstance(term, tuple) for row in rows for term in row)
        }

    def program_text(self, wanted: frozenset[str]) -> str:
        return self.program.showing(wanted)

    def step_rules(self, step: Step, wanted: frozenset[str], prefix: str) -> list[str]:
        """For `chaining`: a step's rules in any state, with a prefix on each predicate that varies."""
        program = self.program
        with self._lock:
            part = self._slicer.slice_in_any_state(step, wanted)
        varying = (
            rule.filled(
                prefix * (program.level(each.name) is not Level.FIXED) + each.text for each in rule.literals
            )
            for rule in part.rules
        )
        return [
            *(f"{text}." for text in varying),
            *(program.definitions([name]) for name in program.upstream(part.fixed)),
        ]

    def answer(self, job: Job) -> Outcome:
        return self.answer_all([job])[0]

    def answer_all(self, jobs: Sequence[Job]) -> list[Outcome]:
        outcomes = {job: Outcome(job) for job in jobs}
        batches: dict[object, list[Outcome]] = {}
        for job, outcome in outcomes.items():
            batches.setdefault(job.kind, []).append(outcome)
        with self._lock:
            for batch in batches.values():
                for start in range(0, len(batch), _MOST_JOBS_A_CALL):
                    self._answer_batch(batch[start : start + _MOST_JOBS_A_CALL])
        return [outcomes[job] for job in jobs]

    def run(self, inquiry: Inquiry[T]) -> T:
        return self.run_all([inquiry])[0]

    def run_all(self, inquiries: Iterable[Inquiry[T]]) -> list[T]:
        return side_by_side(inquiries, self.answer_all)

    def run_long(self, inquiries: Iterable[Inquiry[T]], caught: tuple[type[Exception], ...] = ()) -> list[T]:
        """As `run_all`, for inquiries of hundreds of jobs each. The fewest rules are grounded if the size of
        a kind's batches goes with the root of its work, so dear and frequent kinds wait for more company."""
        return side_by_side(
            inquiries, self.answer_all, caught, patience=lambda kind: (self._work[kind] + 1) ** 0.5
        )

    def try_all(self, inquiries: Iterable[Inquiry[T]]) -> list[T | InputError | RulesError]:
        """As `run_all`, but an inquiry that fails gives its error, and the others go on."""
        return [*side_by_side(inquiries, self.answer_all, (InputError, RulesError))]

    def _answer_batch(self, batch: Sequence[Outcome]) -> None:
        batch = self._answer_hopefully(batch)
        for outcome in batch:
            outcome.atoms = {}
        if batch:
            self._answer_with(self._slicer.slice_for([each.job for each in batch], hopeful=False), batch)

    def _answer_hopefully(self, batch: Sequence[Outcome]) -> Sequence[Outcome]:
        """Gives the outcomes that are void."""
        part = self._slicer.slice_for([each.job for each in batch], hopeful=True)
        try:
            self._answer_with(part, batch)
        except RulesError:
            if part.unless:  # it may come of a rule that was left out
                return batch
            raise
        return [each for each in batch if not part.unless.isdisjoint(each.atoms)]

    def _answer_with(self, part: Slice, batch: Sequence[Outcome]) -> None:
        self._work[batch[0].job.kind] += len(batch) * (len(part.rules) + _RULES_A_CALL_IS_WORTH)
        # Jobs that agree on all that the slice reads have the same answer.
        distinct: dict[object, Outcome] = {}
        for outcome in batch if part.rules else ():
            job = outcome.job
            question = job.step, *[job.state.relations.get(name) for name in part.inputs]
            outcome.atoms = distinct.setdefault(question, outcome).atoms
        if distinct:
            self._solver.answer(part, list(distinct.values()))
