"""An engine that has a child process do the work, within limits of time and memory."""

from collections.abc import Sequence
from typing import Any

from ruleslawyer.asp.engine import Engine
from ruleslawyer.asp.state import Job, Outcome, Step
from ruleslawyer.asp.terms import Arguments
from ruleslawyer.base.children import Child
from ruleslawyer.base.errors import InputError, LimitError, RulesError, RunawayError
from ruleslawyer.house import solver
from ruleslawyer.rulebook.rulebook import Rulebook, Source

SECONDS = 10
MEMORY_BYTES = 1_000_000_000
_JOBS_A_CALL = 50


class GuardedEngine(Engine):
    def __init__(self, shipped: Rulebook, sources: tuple[Source, ...]) -> None:
        self._rules = shipped.folder, shipped.variants, sources
        self._files = ", ".join(source.file for source in sources)
        self._tables: dict[str, list[Arguments]] = {}
        self._child = Child(memory=MEMORY_BYTES)
        self.summary: solver.Summary = self._call("summary")

    def table(self, name: str) -> list[Arguments]:
        if name not in self._tables:
            self._tables[name] = self._call("table", name)
        return self._tables[name]

    def program_text(self, wanted: frozenset[str]) -> str:
        return str(self._call("program_text", wanted))

    def step_rules(self, step: Step, wanted: frozenset[str], prefix: str) -> list[str]:
        if not self.summary.stratified:
            raise RulesError("only stratified rules can be chained")
        return list(self._call("step_rules", step, wanted, prefix))

    def answer_all(self, jobs: Sequence[Job]) -> list[Outcome]:
        outcomes = {job: Outcome(job) for job in jobs}
        distinct, size = list(outcomes), _JOBS_A_CALL if self.summary.stratified else 1
        for some in (distinct[start : start + size] for start in range(0, len(distinct), size)):
            for job, atoms in zip(some, self._call("answer_all", some), strict=True):
                outcomes[job].atoms = atoms
        return [outcomes[job] for job in jobs]

    def _call(self, method: str, *arguments: object) -> Any:
        try:
            return self._child.call(solver.call, self._rules, method, arguments, seconds=SECONDS)
        except InputError as error:
            raise error.at(self._files) from None
        except LimitError as error:
            limit = f"{SECONDS} s" if error.args == ("time",) else f"{MEMORY_BYTES // 1_000_000} MB"
            raise RunawayError(
                f"The house rules were stopped at the limit of {limit}. "
                "Look for a rule that grounds without end.",
                f"Domácí pravidla byla zastavena na limitu {limit}. "
                "Hledejte pravidlo, které se vyhodnocuje bez konce.",
                self._files,
            ) from None
