"""Which inputs and which other rules each rule needs. Sets of rules and of input patterns are bit masks."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ruleslawyer.asp.program import Level, Program
from ruleslawyer.asp.statements import NEEDED, Literal, Pattern, overlap
from ruleslawyer.asp.terms import Arguments, shape, split


class Wiring(NamedTuple):
    """Plain data, which is stored with the parsed rules. The first four are by a rule's number."""

    heads: list[str]
    guards: list[int]  # the input patterns that it needs
    needs: list[list[int]]  # the atoms that other rules must derive, as places in `atoms`
    reads: list[list[int]]  # all the derived atoms in its body
    atoms: list[tuple[str, list[int]]]  # a name, and the rules that can derive such an atom
    # By input: a bit, the patterns of its arguments and, for a command, of that command's own arguments.
    inputs: dict[str, list[tuple[int, Sequence[Pattern], Sequence[Pattern]]]]


def wire(program: Program) -> Wiring:
    wiring = Wiring([], [], [], [], [], {})
    bits: dict[str, int] = {}
    places: dict[str, int] = {}

    def bit(literal: Literal) -> int:
        inner = literal.inner if literal.name == "does" else ()
        if (key := f"{literal.name}{literal.patterns}{inner}") not in bits:
            bits[key] = 1 << len(bits)
            wiring.inputs.setdefault(literal.name, []).append((bits[key], literal.patterns, inner))
        return bits[key]

    def place(literal: Literal) -> int:
        if (key := f"{literal.name}{literal.patterns}") not in places:
            places[key] = len(places)
            producers = [
                number
                for number in program.numbers_for.get(literal.name, ())
                if any(_fits(ours, program.rules[number].head.patterns) for ours in literal.patterns)
            ]
            wiring.atoms.append((literal.name, producers))
        return places[key]

    fixed = {name for name in program.rules_for if program.level(name) is Level.FIXED}
    for rule in program.rules:
        given = [each for each in rule.body if each.name in program.inputs]
        derived = [each for each in rule.body if each.name not in program.inputs and each.name not in fixed]
        wiring.heads.append(rule.head.name)
        wiring.guards.append(sum({bit(each) for each in given if each.role == NEEDED}))
        wiring.needs.append([place(each) for each in derived if each.role == NEEDED])
        wiring.reads.append([place(each) for each in derived])
    return wiring


class Triggers:
    def __init__(self, wiring: Wiring) -> None:
        self.heads, self.guards, self._needs, self._reads, self._atoms, self._inputs = wiring
        self.bits = {name: sum(bit for bit, _, _ in patterns) for name, patterns in self._inputs.items()}
        self._producers = cache(lambda place: sum([1 << number for number in self._atoms[place][1]]))

    def satisfied_by(self, name: str, arguments: Arguments) -> int:
        """The input patterns that an atom fits."""
        outer_shape = shape(arguments)
        inner_shape = shape(split(arguments[0])[1]) if name == "does" else ()
        return sum(
            bit
            for bit, outer, inner in self._inputs.get(name, ())
            if _fits(outer_shape, outer) and (not inner or _fits(inner_shape, inner))
        )

    def select(
        self, among: Iterable[int], wanted: frozenset[str], present: int, empty: Collection[str] = ()
    ) -> list[int]:
        """The rules that can fire with the input patterns present and lead to a wanted atom, if no atom of
        the `empty` predicates holds."""
        live, unkept = self._live(among, ~present, empty)
        kept = [number for number in live if self.heads[number] in wanted]
        unkept -= sum([1 << number for number in kept])
        for number in kept:  # it grows
            for place in self._reads[number]:
                if new := self._producers(place) & unkept:
                    unkept ^= new
                    kept += _bits(new)
        return sorted(kept)

    def _live(self, among: Iterable[int], absent: int, empty: Collection[str]) -> tuple[list[int], int]:
        """The rules whose needed atoms the others can derive, and their mask."""
        guards, atoms = self.guards, self._atoms
        live, mask, agenda = [], 0, [number for number in among if not guards[number] & absent]
        derived: set[str] = set()
        waiting_for: dict[str, list[int]] = defaultdict(list)
        for number in agenda:  # it grows
            for place in self._needs[number]:
                # The name alone rules most rules out, and is far quicker to compare.
                if (name := atoms[place][0]) not in derived or not self._producers(place) & mask:
                    waiting_for[name].append(number)
                    break
            else:
                live.append(number)
                mask |= 1 << number
                if (head := self.heads[number]) not in empty:
                    derived.add(head)
                    agenda += waiting_for.pop(head, ())
        return live, mask


def _fits(ours: Pattern, patterns: Sequence[Pattern]) -> bool:
    return any(overlap(ours, pattern) for pattern in patterns)


def _bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
