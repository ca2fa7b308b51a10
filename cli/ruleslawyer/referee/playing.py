"""Plays rows step by step. Checking, listing, fixing and auditing all go through `play`."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ruleslawyer.asp.inquiries import Inquiry
from ruleslawyer.asp.state import Job, Outcome, State, Step
from ruleslawyer.asp.terms import Arguments
from ruleslawyer.base import limits
from ruleslawyer.base.errors import RulesError

Status = Literal["legal", "illegal", "depends"]

# What to ask the rules for. rules/common/verdict.lp says what each predicate means.
RULING = frozenset({"understood", "broken", "depends", "halt", "adds", "drops", "sets", "then"})
AUDITED = RULING | {"differs"}
EXPLAINED = RULING | {
    *("applies", "withheld", "pays", "gains", "rests_on"),
    *("open", "turns_on", "unconfirmed", "reports"),
}
NOBODY = "nobody"


class Row(NamedTuple):
    """One line of play: its text, and the steps that the rules judge in order."""

    text: str
    steps: tuple[Step, ...]
    line: int | None = None


@dataclass
class Trace:
    """What happened when rows were played: up to the first broken rule, or to the end."""

    start: State
    state: State  # after the last step that broke no rule
    outcomes: list[Outcome] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    status: Status = "legal"
    steps_begun: int = 0  # of the last row, not counting those that the rules added

    def atoms(self, name: str) -> list[Arguments]:
        """The atoms of all steps, in the order of play."""
        return [atom for outcome in self.outcomes for atom in outcome.sorted(name)]


def play(state: State, rows: Iterable[Row], wanted: frozenset[str] = RULING) -> Inquiry[Trace]:
    trace = Trace(state, state)
    for row in rows:
        trace.rows.append(row)
        trace.steps_begun = 0
        agenda, limit = deque(row.steps), len(trace.outcomes) + len(row.steps) + limits.ROW_STEPS
        while agenda:
            if len(agenda) == len(row.steps) - trace.steps_begun:
                trace.steps_begun += 1
            outcome = yield Job(trace.state, agenda.popleft(), wanted)
            trace.outcomes.append(outcome)
            if outcome["broken"]:
                trace.status = "illegal"
                return trace
            if outcome["depends"] or not outcome["understood"]:
                trace.status = "depends"
                if outcome["halt"] or not outcome["understood"]:
                    return trace
            trace.state = outcome.after
            for _, mover, command in reversed(outcome.sorted("then")):
                agenda.appendleft(Step(None if mover == NOBODY else mover, (command,)))
            if len(trace.outcomes) > limit:
                raise RulesError(f"the rules keep adding steps to '{row.text}'")
    return trace
