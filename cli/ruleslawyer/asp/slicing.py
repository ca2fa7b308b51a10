"""Picks the rules that can bear on a job.

clingo pays for every rule in every call, whether it fires or not. A rule is left out when an atom that it
needs cannot be derived from the job's inputs, or when nothing wanted is derived from it. Neither changes the
wanted atoms of a stratified program.
"""

from functools import cache, lru_cache

from ruleslawyer.asp.program import Level, Program
from ruleslawyer.asp.state import Job, Relation
from ruleslawyer.asp.statements import Statement
from ruleslawyer.asp.triggers import Triggers
from ruleslawyer.base.errors import RulesError


class Slice:
    def __init__(
        self, program: Program, rules: tuple[Statement, ...], wanted: frozenset[str], widest: "Slice | None"
    ) -> None:
        self.rules = rules
        self.wanted = wanted
        self.widest = widest  # the slice for these commands in any state
        read = {literal.name for rule in rules for literal in rule.body}
        self.inputs = frozenset(read & program.inputs) - {"does", "mover"}  # the state's predicates
        self.fixed = frozenset(name for name in read if program.level(name) is Level.FIXED)


class Slicer:
    def __init__(self, program: Program) -> None:
        self._triggers = triggers = Triggers(program)
        self._by_commands: dict[tuple[frozenset[str], int], tuple[list[int], int, Slice]] = {}
        self._by_inputs: dict[tuple[frozenset[str], int], Slice] = {}
        self._by_rules: dict[tuple[frozenset[str], tuple[int, ...]], Slice] = {}
        self._upstream = cache(triggers.upstream)
        self._atom_mask = lru_cache(maxsize=20_000)(triggers.satisfied_by)
        self._relation_mask = lru_cache(maxsize=2_000)(self._match_relation)

    def command_mask(self, job: Job) -> int:
        mask = 0
        for command in job.step.commands:
            mask |= self._atom_mask("does", (command,))
        return mask

    def state_mask(self, job: Job) -> int:
        mask = 0 if job.step.mover is None else self._atom_mask("mover", (job.step.mover,))
        for name, relation in job.state.relations.items():
            mask |= self._relation_mask(name, relation)
        return mask

    def slice(self, wanted: frozenset[str], commands: int, state: int) -> Slice:
        # The commands narrow the rulebook once; each state then narrows only what is left.
        if (wanted, commands) not in self._by_commands:
            numbers = self._triggers.select(
                wanted, self._upstream(wanted), commands | ~self._triggers.command_bits
            )
            guards = 0
            for number in numbers:
                guards |= self._triggers.guards[number]
            self._by_commands[wanted, commands] = numbers, guards, self._slice(wanted, numbers, None)
        numbers, guards, widest = self._by_commands[wanted, commands]
        present = commands | (state & guards)
        if (wanted, present) not in self._by_inputs:
            self._by_inputs[wanted, present] = self._slice(
                wanted, self._triggers.select(wanted, numbers, present), widest
            )
        return self._by_inputs[wanted, present]

    def _slice(self, wanted: frozenset[str], numbers: list[int], widest: Slice | None) -> Slice:
        key = wanted, tuple(numbers)
        if key not in self._by_rules:
            rules = tuple(self._triggers.rules[number] for number in numbers)
            self._by_rules[key] = Slice(self._triggers.program, rules, wanted, widest)
        return self._by_rules[key]

    def _match_relation(self, name: str, relation: Relation) -> int:
        if name not in self._triggers.program.inputs:
            raise RulesError(f"the state holds {name}, which the rules do not declare")
        mask = 0
        for arguments in relation:
            mask |= self._atom_mask(name, arguments)
        return mask
