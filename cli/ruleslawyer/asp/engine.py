"""Has clingo answer jobs, many to a call, in long-lived Controls.

Each call pays for all the rule heads that its Control has seen, so each kind of step has its own Control.
"""

import threading
from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from ruleslawyer.asp import plain, session
from ruleslawyer.asp.plays import Play, together
from ruleslawyer.asp.program import Program
from ruleslawyer.asp.session import Session
from ruleslawyer.asp.slicing import Slicer
from ruleslawyer.asp.state import Job, Outcome
from ruleslawyer.asp.terms import Arguments, Term, order, split

T = TypeVar("T")

_MOST_SESSIONS = 48

_Answers = dict[object, dict[str, set[Arguments]]]
# The answers given so far in the current `run_all`. None outlives it.
_KNOWN: ContextVar[_Answers | None] = ContextVar("known", default=None)
_MOST_KNOWN = 2_000


@dataclass(slots=True)
class _Task:
    play: Play[Any]
    parent: "_Task | None"
    place: int  # among the parent's parts
    results: list[Any] = field(default_factory=list)
    unfinished: int = 0


class Engine:
    def __init__(self, program: Program, stratified: bool = True) -> None:
        self.program = program
        self._stratified = stratified
        self._slicer = Slicer(program)
        self._sessions: dict[frozenset[str], Session] = {}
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
            batches.setdefault(_kind(job), []).append(outcome)
        known = _KNOWN.get()
        known = {} if known is None else known
        if len(known) > _MOST_KNOWN:
            known.clear()
        with self._lock:
            for batch in batches.values():
                for start in range(0, len(batch), session.MOST_STEPS):
                    self._answer_batch(batch[start : start + session.MOST_STEPS], known)
        return [outcomes[job] for job in jobs]

    def run(self, play: Play[T]) -> T:
        return self.run_all([play])[0]

    def run_all(self, plays: Iterable[Play[T]]) -> list[T]:
        """Advances the plays side by side, so that their jobs share calls and equal jobs are answered once.

        A call costs far more than a job in it, so the kind of job that most plays wait for goes first.
        """
        run = _KNOWN.set({})
        try:
            return self._run(plays)
        finally:
            _KNOWN.reset(run)

    def _run(self, plays: Iterable[Play[T]]) -> list[T]:
        root = _Task(together(plays), None, 0)
        ready: list[tuple[_Task, Any]] = [(root, None)]
        waiting: dict[object, list[tuple[_Task, Job]]] = {}
        while True:
            while ready:
                task, reply = ready.pop()
                try:
                    request = task.play.send(reply)
                except StopIteration as finished:
                    if task.parent is None:
                        return list(finished.value)
                    task.parent.results[task.place] = finished.value
                    task.parent.unfinished -= 1
                    if not task.parent.unfinished:
                        ready.append((task.parent, task.parent.results))
                    continue
                if isinstance(request, list):
                    task.results, task.unfinished = [None] * len(request), len(request)
                    ready += reversed(
                        [(_Task(play, task, place), None) for place, play in enumerate(request)]
                    )
                else:
                    waiting.setdefault(_kind(request), []).append((task, request))
            batch = waiting.pop(max(waiting, key=lambda kind: len(waiting[kind])))
            outcomes = self.answer_all([job for _, job in batch])
            ready += reversed([(task, outcome) for (task, _), outcome in zip(batch, outcomes, strict=True)])

    def _answer_batch(self, batch: Sequence[Outcome], known: _Answers) -> None:
        commands = states = 0
        for outcome in batch:
            commands |= self._slicer.command_mask(outcome.job)
            states |= self._slicer.state_mask(outcome.job)
        part = self._slicer.slice(batch[0].job.wanted, commands, states)
        # Jobs that agree on all that the slice reads have the same answer.
        new = []
        for outcome in batch if part.rules else ():
            job = outcome.job
            question = part, job.step, tuple(job.state[name] for name in part.inputs)
            if question not in known:
                known[question] = outcome.atoms
                new.append(outcome)
            outcome.atoms = known[question]
        if new:
            self._session(_kind(batch[0].job)[1]).answer(part, new)

    def _session(self, commands: frozenset[str]) -> Session:
        found = self._sessions.pop(commands, None)
        if len(self._sessions) >= _MOST_SESSIONS:
            del self._sessions[next(iter(self._sessions))]  # the one unused for longest
        self._sessions[commands] = (
            found if found and not found.spent else Session(self.program, frugal=found is None)
        )
        return self._sessions[commands]


def _kind(job: Job) -> tuple[frozenset[str], frozenset[str]]:
    """Jobs of one kind need much the same rules."""
    return job.wanted, _names(job.step.commands)


@lru_cache(maxsize=4_096)
def _names(commands: tuple[Term, ...]) -> frozenset[str]:
    return frozenset(split(command)[0] for command in commands)
