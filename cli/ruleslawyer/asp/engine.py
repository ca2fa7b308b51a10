"""Has clingo answer jobs, many to a call, in long-lived Controls.

Each call pays for all the rule heads that its Control has seen, so each kind of step has its own Control.
"""

import threading
from collections.abc import Iterable, Sequence
from typing import TypeVar

from ruleslawyer.asp import plain
from ruleslawyer.asp.plays import Play
from ruleslawyer.asp.program import Program
from ruleslawyer.asp.scheduling import kind, run_side_by_side
from ruleslawyer.asp.session import Session
from ruleslawyer.asp.slicing import Slicer
from ruleslawyer.asp.state import Job, Outcome
from ruleslawyer.asp.terms import Arguments, order
from ruleslawyer.asp.triggers import Triggers

T = TypeVar("T")

# All engines of a process share one budget. The session that is unused for longest comes first.
_SESSIONS: dict[tuple[Slicer, frozenset[str]], Session] = {}
_MOST_RULES_HELD = 7_500  # about 70 MB, with their atoms

_MOST_JOBS_A_CALL = 400
_PRICE_OF_CALL = 5  # in rules
_MANY_JOBS = 16  # so many that it pays to sort out those which no rule bears on


class Engine:
    def __init__(self, program: Program, stratified: bool = True, triggers: Triggers | None = None) -> None:
        self.program = program
        self._stratified = stratified
        self._slicer = Slicer(triggers or Triggers(program))
        self._tables: dict[str, list[Arguments]] = {}
        self._lock = threading.Lock()

    def table(self, name: str) -> list[Arguments]:
        """The atoms of a fixed predicate, sorted: the hexes of the map, the names of the cards."""
        with self._lock:
            if name not in self._tables:
                self._tables[name] = sorted(self._session(frozenset()).table(name), key=order)
            return self._tables[name]

    def answer(self, job: Job) -> Outcome:
        return self.answer_all([job])[0]

    def answer_all(self, jobs: Sequence[Job]) -> list[Outcome]:
        if not self._stratified:
            return [plain.solve(self.program, job) for job in jobs]
        outcomes = {job: Outcome(job) for job in jobs}
        batches: dict[object, list[Outcome]] = {}
        for job, outcome in outcomes.items():
            batches.setdefault(kind(job), []).append(outcome)
        with self._lock:
            for batch in batches.values():
                for start in range(0, len(batch), _MOST_JOBS_A_CALL):
                    self._answer_batch(batch[start : start + _MOST_JOBS_A_CALL])
        return [outcomes[job] for job in jobs]

    def run(self, play: Play[T]) -> T:
        return self.run_all([play])[0]

    def run_all(self, plays: Iterable[Play[T]]) -> list[T]:
        """Advances the plays side by side, so that their jobs share calls."""
        return run_side_by_side(plays, self.answer_all, self.price)

    def price(self, job: Job) -> int:
        """About what a call with such a job costs, in rules."""
        if not self._stratified:
            return _PRICE_OF_CALL
        with self._lock:
            commands, state = self._slicer.command_mask(job), self._slicer.state_mask(job)
            return _PRICE_OF_CALL + len(self._slicer.slice(job.wanted, commands, state).rules)

    def _answer_batch(self, batch: Sequence[Outcome]) -> None:
        wanted, names = kind(batch[0].job)
        commands = states = 0
        asking = []
        for outcome in batch:
            masks = self._slicer.command_mask(outcome.job), self._slicer.state_mask(outcome.job)
            if len(batch) < _MANY_JOBS or self._slicer.slice(wanted, *masks).rules:
                asking.append(outcome)
                commands |= masks[0]
                states |= masks[1]
        part = self._slicer.slice(wanted, commands, states)
        # Jobs that agree on all that the slice reads have the same answer.
        distinct: dict[object, Outcome] = {}
        for outcome in asking if part.rules else ():
            job = outcome.job
            question = job.step, *[job.state.relations.get(name) for name in part.inputs]
            outcome.atoms = distinct.setdefault(question, outcome).atoms
        if distinct:
            self._session(names).answer(part, list(distinct.values()))

    def _session(self, commands: frozenset[str]) -> Session:
        found = _SESSIONS.pop((self._slicer, commands), None)
        others = list(_SESSIONS.items())
        held = sum(session.size for _, session in others)
        for key, oldest in others:
            if held <= _MOST_RULES_HELD:
                break
            held -= oldest.size
            _SESSIONS.pop(key, None)
        session = found if found and not found.spent else Session(self.program, frugal=found is None)
        _SESSIONS[self._slicer, commands] = session
        return session
