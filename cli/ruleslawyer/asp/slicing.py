"""Picks the rules that can bear on a job.

clingo pays for every rule in every call, whether it fires or not. A rule is left out when an atom that it
needs cannot be derived from the job's inputs, or when nothing wanted is derived from it. Neither changes the
wanted atoms of a stratified program. Sets of rules and of input patterns are bit masks.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ruleslawyer.asp import syntax
from ruleslawyer.asp.program import Level, Program
from ruleslawyer.asp.state import Job, Relation
from ruleslawyer.asp.syntax import Literal, Role, Statement
from ruleslawyer.asp.terms import Arguments, spell, split
from ruleslawyer.errors import RulesError

# The patterns of an input's arguments and, for a command, of that command's own arguments.
_Guard = tuple[tuple[syntax.Pattern, ...], tuple[syntax.Pattern, ...]]


@dataclass(frozen=True, eq=False)
class Slice:
    rules: tuple[Statement, ...]
    inputs: frozenset[str]  # the state's predicates that the rules read
    fixed: frozenset[str]  # the fixed predicates that the rules read
    wanted: frozenset[str]
    widest: "Slice | None"  # the slice for these commands in any state

    @cached_property
    def aggregates(self) -> int:
        return sum(any(each.role is Role.GATHERED for each in rule.body) for rule in self.rules)

    @cached_property
    def recursions(self) -> int:
        return sum(any(each.name == rule.head.name for each in rule.body) for rule in self.rules)


class Slicer:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._rules = [rule for rule in program.rules if program.level(rule.head.name) is not Level.FIXED]
        self._numbers = {rule: number for number, rule in enumerate(self._rules)}
        self._producers: dict[tuple[str, str], int] = {}
        self._input_bits: dict[str, dict[_Guard, int]] = {}
        self._next_bit = 1
        self._guards = [self._guard(rule) for rule in self._rules]
        fixed = {name for name in program.rules_for if program.level(name) is Level.FIXED}
        self._given = program.inputs | fixed
        self._needs = [
            [each for each in rule.body if each.role is Role.NEEDED and each.name not in self._given]
            for rule in self._rules
        ]
        self._undefined = program.readers.keys() - program.rules_for.keys() - program.inputs
        self._command_bits = sum(self._input_bits.get("does", {}).values())
        self._by_wanted: dict[frozenset[str], list[int]] = {}
        self._by_commands: dict[tuple[frozenset[str], int], tuple[list[int], int, Slice]] = {}
        self._by_inputs: dict[tuple[frozenset[str], int], Slice] = {}
        self._by_rules: dict[tuple[frozenset[str], tuple[int, ...]], Slice] = {}
        self._reads: dict[int, int] = {}
        self._atom_mask = lru_cache(maxsize=20_000)(self._match_atom)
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
            numbers = self._select(wanted, self._upstream(wanted), commands | ~self._command_bits)
            guards = 0
            for number in numbers:
                guards |= self._guards[number]
            self._by_commands[wanted, commands] = numbers, guards, self._slice(wanted, numbers, None)
        numbers, guards, widest = self._by_commands[wanted, commands]
        present = commands | (state & guards)
        if (wanted, present) not in self._by_inputs:
            self._by_inputs[wanted, present] = self._slice(
                wanted, self._select(wanted, numbers, present), widest
            )
        return self._by_inputs[wanted, present]

    def _slice(self, wanted: frozenset[str], numbers: list[int], widest: Slice | None) -> Slice:
        key = wanted, tuple(numbers)
        if key not in self._by_rules:
            rules = tuple(self._rules[number] for number in numbers)
            read = {literal.name for rule in rules for literal in rule.body}
            inputs = frozenset(read & self._program.inputs) - {"does", "mover"}
            fixed = frozenset(name for name in read if self._program.level(name) is Level.FIXED)
            self._by_rules[key] = Slice(rules, inputs, fixed, wanted, widest)
        return self._by_rules[key]

    def _upstream(self, wanted: frozenset[str]) -> list[int]:
        """The rules that could lead to a wanted atom, by the predicates' names alone."""
        if wanted not in self._by_wanted:
            names = self._program.upstream(wanted)
            self._by_wanted[wanted] = [
                number for number, rule in enumerate(self._rules) if rule.head.name in names
            ]
        return self._by_wanted[wanted]

    def _select(self, wanted: frozenset[str], numbers: list[int], present: int) -> list[int]:
        waiting = [number for number in numbers if not self._guards[number] & ~present]
        for rule in (self._rules[number] for number in waiting if self._undefined):
            if names := self._undefined.intersection(literal.name for literal in rule.body):
                raise RulesError(f"{rule.file}:{rule.line}: nothing defines {min(names)}")
        live, size = 0, -1
        derived: set[str] = set()
        while len(waiting) != size:
            size, blocked = len(waiting), []
            for number in waiting:
                for literal in self._needs[number]:
                    # The name alone rules most rules out, and is far quicker to compare than the patterns.
                    if literal.name not in derived or not self._producers_of(literal) & live:
                        blocked.append(number)
                        break
                else:
                    live |= 1 << number
                    derived.add(self._rules[number].head.name)
            waiting = blocked
        kept = new = live & sum(1 << number for number in numbers if self._rules[number].head.name in wanted)
        while new:
            read = 0
            for number in _bits(new):
                read |= self._read_by(number)
            new = read & live & ~kept
            kept |= new
        return list(_bits(kept))

    def _read_by(self, number: int) -> int:
        if number not in self._reads:
            mask = 0
            for literal in self._rules[number].body:
                if literal.name not in self._given:
                    mask |= self._producers_of(literal)
            self._reads[number] = mask
        return self._reads[number]

    def _producers_of(self, literal: Literal) -> int:
        key = literal.name, literal.arguments
        if key not in self._producers:
            self._producers[key] = sum(
                1 << self._numbers[rule]
                for rule in self._program.rules_for[literal.name]
                if any(
                    syntax.overlap(ours, theirs)
                    for ours in syntax.patterns(literal.arguments)
                    for theirs in syntax.patterns(rule.head.arguments)
                )
            )
        return self._producers[key]

    def _guard(self, rule: Statement) -> int:
        """The input patterns that the rule needs."""
        mask = 0
        for literal in rule.body:
            if literal.role is Role.NEEDED and literal.name in self._program.inputs:
                inner = syntax.inner_patterns(literal.arguments) if literal.name == "does" else ()
                bits, guard = (
                    self._input_bits.setdefault(literal.name, {}),
                    (syntax.patterns(literal.arguments), inner),
                )
                if guard not in bits:
                    bits[guard] = self._next_bit
                    self._next_bit <<= 1
                mask |= bits[guard]
        return mask

    def _match_atom(self, name: str, arguments: Arguments) -> int:
        return sum(
            bit
            for (patterns, inner), bit in self._input_bits.get(name, {}).items()
            if _fits(arguments, patterns) and (not inner or _fits(split(arguments[0])[1], inner))
        )

    def _match_relation(self, name: str, relation: Relation) -> int:
        if name not in self._program.inputs:
            raise RulesError(f"the state holds {name}, which the rules do not declare")
        mask = 0
        for arguments in relation:
            mask |= self._atom_mask(name, arguments)
        return mask


def _fits(arguments: Arguments, patterns: tuple[syntax.Pattern, ...]) -> bool:
    shape = _shape_of(arguments)
    return any(syntax.overlap(shape, pattern) for pattern in patterns)


@lru_cache(maxsize=16)
def _shape_of(arguments: Arguments) -> syntax.Pattern:
    return tuple(term[0] if isinstance(term, tuple) else spell(term) for term in arguments)


def _bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
