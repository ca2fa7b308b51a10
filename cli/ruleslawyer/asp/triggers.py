"""Which inputs and which other rules each rule needs. Sets of rules and of input patterns are bit masks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ruleslawyer.asp.program import Level, Program
from ruleslawyer.asp.statements import NEEDED, Literal, Pattern, Statement, overlap
from ruleslawyer.asp.terms import Arguments, shape, split

# The patterns of an input's arguments and, for a command, of that command's own arguments.
_Guard = tuple[tuple[Pattern, ...], tuple[Pattern, ...]]


class Triggers:
    def __init__(self, program: Program) -> None:
        self.program = program
        fixed = {name for name in program.rules_for if program.level(name) is Level.FIXED}
        self._given = program.inputs | fixed
        self.rules = [rule for rule in program.rules if rule.head.name not in fixed]
        self._heads = [rule.head.name for rule in self.rules]
        self._numbers = {rule: number for number, rule in enumerate(self.rules)}
        self._input_bits: dict[str, dict[_Guard, int]] = defaultdict(dict)
        self._next_bit = 1
        self.guards: list[int] = []
        self._needs: list[list[Literal]] = []  # of each rule, the atoms that other rules must derive
        self._woken_by: dict[str | None, list[int]] = defaultdict(list)  # by the first of those
        for number, rule in enumerate(self.rules):
            self._enter(number, rule)
        self.command_bits = sum(self._input_bits["does"].values())
        self._producers: dict[tuple[str, int], int] = {}
        self._reads: dict[int, int] = {}

    def satisfied_by(self, name: str, arguments: Arguments) -> int:
        """The input patterns that an atom fits."""
        outer_shape = shape(arguments)
        inner_shape = shape(split(arguments[0])[1]) if name == "does" else ()
        return sum(
            bit
            for (outer, inner), bit in self._input_bits.get(name, {}).items()
            if _fits(outer_shape, outer) and (not inner or _fits(inner_shape, inner))
        )

    def select(
        self, wanted: frozenset[str], heads: set[str], present: int, empty: frozenset[str] = frozenset()
    ) -> list[int]:
        """The rules for `heads` that can fire with the input patterns present and lead to a wanted atom,
        if no atom of the `empty` predicates holds."""
        live, unkept = self._live(heads, ~present, empty)
        kept = [number for number in live if self._heads[number] in wanted]
        unkept -= sum([1 << number for number in kept])
        for number in kept:  # it grows
            if new := self._read_by(number) & unkept:
                unkept ^= new
                kept += _bits(new)
        return sorted(kept)

    def _live(self, heads: set[str], absent: int, empty: frozenset[str]) -> tuple[list[int], int]:
        """The rules whose needed atoms the others can derive, and their mask."""
        live, mask, agenda = [], 0, self._woken_by[None][::-1]
        derived: set[str] = set()
        waiting_for: dict[str, list[int]] = defaultdict(list)
        while agenda:
            number = agenda.pop()
            if self.guards[number] & absent or (head := self._heads[number]) not in heads:
                continue
            for literal in self._needs[number]:
                # The name alone rules most rules out, and is far quicker to compare than the patterns.
                if literal.name not in derived or not self._producers_of(literal) & mask:
                    waiting_for[literal.name].append(number)
                    break
            else:
                live.append(number)
                mask |= 1 << number
                if head in empty:
                    continue
                agenda += waiting_for.pop(head, ())
                if head not in derived:
                    derived.add(head)
                    agenda += self._woken_by[head]
        return live, mask

    def _read_by(self, number: int) -> int:
        if number not in self._reads:
            mask = 0
            for literal in self.rules[number].body:
                if literal.name not in self._given:
                    mask |= self._producers_of(literal)
            self._reads[number] = mask
        return self._reads[number]

    def _producers_of(self, literal: Literal) -> int:
        key = literal.name, id(literal.patterns)  # equal patterns are mostly one object
        if key not in self._producers:
            rules = self.program.rules_for.get(literal.name, [])
            if any(map(any, literal.patterns)):
                rules = [
                    rule
                    for rule in rules
                    if any(
                        overlap(ours, theirs) for ours in literal.patterns for theirs in rule.head.patterns
                    )
                ]
            self._producers[key] = sum([1 << self._numbers[rule] for rule in rules])
        return self._producers[key]

    def _enter(self, number: int, rule: Statement) -> None:
        mask, needs = 0, []
        for literal in rule.body:
            if literal.role == NEEDED and literal.name not in self._given:
                needs.append(literal)
            elif literal.role == NEEDED and literal.name in self.program.inputs:
                bits = self._input_bits[literal.name]
                inner = literal.inner if literal.name == "does" else ()
                guard: _Guard = tuple(map(tuple, literal.patterns)), tuple(map(tuple, inner))
                if guard not in bits:
                    bits[guard] = self._next_bit
                    self._next_bit <<= 1
                mask |= bits[guard]
        self.guards.append(mask)
        self._needs.append(needs)
        self._woken_by[needs[0].name if needs else None].append(number)


def _fits(ours: Pattern, patterns: Sequence[Pattern]) -> bool:
    return any(overlap(ours, pattern) for pattern in patterns)


def _bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
