"""Picks the rules that can bear on a job.

clingo pays for every rule in every call, whether it fires or not. A rule is left out when an atom that it
needs cannot be derived from the job's inputs, or when nothing wanted is derived from it. Neither changes the
wanted atoms of a stratified program.

A hopeful slice also leaves out what needs a predicate that the rules call `seldom`, and shows that predicate
instead. Its answer stands if no such atom comes out.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from operator import or_
from typing import NamedTuple

from ruleslawyer.asp.program import Level, Program
from ruleslawyer.asp.state import Job, Relation, Step
from ruleslawyer.asp.statements import Statement
from ruleslawyer.asp.triggers import Triggers, Wiring
from ruleslawyer.base.errors import RulesError


class Slice:
    def __init__(
        self, program: Program, rules: Sequence[Statement], wanted: frozenset[str], unless: frozenset[str]
    ) -> None:
        self.rules = rules
        self.unless = unless & {rule.head.name for rule in rules}  # an atom of these voids the answer
        self.wanted = wanted | self.unless
        read = {literal.name for rule in rules for literal in rule.body}
        self.inputs = frozenset(read & program.inputs) - {"does", "mover"}  # the state's predicates
        self.fixed = frozenset(name for name in read if program.level(name) is Level.FIXED)


class _Narrowed(NamedTuple):
    """What is left of the rulebook for some commands."""

    numbers: list[int]
    needed: int  # the input patterns that those rules need
    by_input: list[tuple[str, int]]  # the same, for each input


class Slicer:
    """`present` is a mask of the input patterns that the jobs' atoms fit."""

    def __init__(self, program: Program, wiring: Wiring) -> None:
        self._program = program
        self._triggers = triggers = Triggers(wiring)
        self._upstream = cache(self._rules_behind)
        self._atom_mask = lru_cache(maxsize=20_000)(triggers.satisfied_by)
        self._relation_mask = lru_cache(maxsize=2_000)(self._match_relation)
        self._in_any_state = cache(self._select_by_commands)
        self._in_state = cache(self._select_by_state)
        self._slice = cache(
            lambda wanted, numbers, unless: Slice(
                program, [program.rules[each] for each in numbers], wanted, unless
            )
        )

    def slice_for(self, jobs: Sequence[Job], hopeful: bool) -> Slice:
        """The commands narrow the rulebook once, and each state only what is left."""
        commands = state = 0
        for job in jobs:
            for command in job.step.commands:
                commands |= self._atom_mask("does", (command,))
        wanted = jobs[0].wanted
        _, needed, names = self._in_any_state(wanted, commands)
        for job in jobs:
            relations = job.state.relations
            if unknown := relations.keys() - self._program.inputs:
                raise RulesError(f"the state holds {min(unknown)}, which the rules do not declare")
            state |= 0 if job.step.mover is None else self._atom_mask("mover", (job.step.mover,))
            for name, bits in names:
                if bits & ~state and name in relations:
                    state |= self._relation_mask(name, relations[name])
        return self._in_state(wanted, commands, commands | state & needed, hopeful)

    def slice_in_any_state(self, step: Step, wanted: frozenset[str]) -> Slice:
        commands = reduce(or_, (self._atom_mask("does", (each,)) for each in step.commands), 0)
        return self._slice(wanted, tuple(self._in_any_state(wanted, commands).numbers), frozenset())

    def _rules_behind(self, wanted: frozenset[str]) -> list[int]:
        program = self._program
        varying = (name for name in program.upstream(wanted) if program.level(name) is not Level.FIXED)
        return sorted(number for name in varying for number in program.numbers_for.get(name, ()))

    def _select_by_commands(self, wanted: frozenset[str], commands: int) -> _Narrowed:
        triggers = self._triggers
        numbers = triggers.select(self._upstream(wanted), wanted, commands | ~triggers.bits.get("does", 0))
        needed = reduce(or_, (triggers.guards[number] for number in numbers), 0)
        return _Narrowed(
            numbers, needed, [(name, bits & needed) for name, bits in triggers.bits.items() if bits & needed]
        )

    def _select_by_state(self, wanted: frozenset[str], commands: int, present: int, hopeful: bool) -> Slice:
        among = self._in_any_state(wanted, commands).numbers
        heads = map(self._triggers.heads.__getitem__, among if hopeful else ())
        unless = self._program.seldom.intersection(heads) - wanted
        numbers = self._triggers.select(among, wanted | unless, present, unless)
        return self._slice(wanted, tuple(numbers), unless)

    def _match_relation(self, name: str, relation: Relation) -> int:
        return reduce(or_, (self._atom_mask(name, arguments) for arguments in relation), 0)
