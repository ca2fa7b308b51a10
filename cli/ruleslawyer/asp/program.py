"""A rulebook's statements, and what each of its predicates depends on."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cached_property
from itertools import count
from typing import NamedTuple

from ruleslawyer.asp.statements import GATHERED, HEAD, NEEDED, NEGATED, Literal, Picked, Statement
from ruleslawyer.asp.terms import STRING

# Of a term as clingo prints it.
_VARIABLE = rf"{STRING}|(?<![\w'])(_*[A-Z][\w']*|_(?![\w']))"


class Level(IntEnum):
    """What a predicate varies with."""

    FIXED = 0  # nothing: the map, the components
    STATE = 1  # the state and the mover
    STEP = 2  # the commands too


class Outline(NamedTuple):
    """What a Program knows without a look at its statements, as plain data."""

    declared: list[tuple[str, int]]
    numbers_for: dict[str, list[int]]  # of each predicate's rules
    sources: dict[str, list[str]]  # the predicates that those read


class Program:
    """A predicate that is `#defined` and heads no rule is an input: `does/1`, `mover/1` or the state's."""

    def __init__(
        self,
        statements: Iterable[Statement],
        rules: Sequence[Statement] | None = None,
        outline: Outline | None = None,
    ) -> None:
        """`rules` and `outline` are those of an earlier Program of the same statements."""
        self.statements = statements if isinstance(statements, Picked) else list(statements)
        helpers: dict[str, str] = {}
        self.rules = rules or [
            rule
            for each in self.statements
            if each.normal
            for rule in map(_named, _without_projections(each, helpers))
        ]
        self.outline = outline or _outline(self.statements, self.rules)
        declared, self.numbers_for, self._sources = self.outline
        self.declared = {(name, arity) for name, arity in declared}
        self.rules_for: dict[str, Sequence[Statement]] = {
            name: Picked(self.rules.__getitem__, numbers) for name, numbers in self.numbers_for.items()
        }
        readers = defaultdict(list)
        for head, sources in self._sources.items():
            for name in sources:
                readers[name].append(head)
        self.readers: dict[str, list[str]] = dict(readers)
        self.inputs = {name for name, _ in self.declared if name not in self.rules_for}
        self.seldom = frozenset(
            name for rule in self.rules_for.get("seldom", ()) for name, *_ in rule.head.alternatives
        )
        self._levels = dict.fromkeys(self.downstream(self.inputs), Level.STATE)
        self._levels.update(dict.fromkeys(self.downstream({"does"}), Level.STEP))

    def level(self, name: str) -> Level:
        return self._levels.get(name, Level.FIXED)

    def downstream(self, names: Iterable[str]) -> set[str]:
        """The predicates named, and all that are derived from them."""
        return _closure(names, self.readers)

    def upstream(self, names: Iterable[str]) -> set[str]:
        """The predicates named, and all that they are derived from."""
        return _closure(names, self._sources)

    def arities(self, name: str) -> list[int]:
        heads = (rule.head.signatures for rule in self.rules_for.get(name, ()))
        return sorted(arity for each, arity in self.declared.union(*heads) if each == name)

    def definitions(self, names: Iterable[str]) -> str:
        """The text of the rules for these predicates."""
        return "".join(f"{rule.text}.\n" for name in sorted(names) for rule in self.rules_for.get(name, ()))

    def showing(self, names: Iterable[str]) -> str:
        """The whole program's text, with only these predicates shown."""
        lines = [each.text for each in self.statements]
        lines += [
            "#show",
            *(f"#show {name}/{arity}" for name in sorted(names) for arity in self.arities(name)),
        ]
        return "".join(f"{line}.\n" for line in lines)

    @cached_property
    def undecided(self) -> Statement | None:
        """A statement that grounding alone cannot settle: no normal rule, or a loop through a negation."""
        for each in self.statements:
            if not each.declared and (not each.normal or each.head.name.startswith("-")):
                return each
        for name, rules in self.rules_for.items():
            tested = {each.name: rule for rule in rules for each in rule.body if each.role != NEEDED}
            if tested and (looping := tested.keys() & self.downstream({name})):
                return tested[min(looping)]
        return None

    def undefined(self) -> list[tuple[Statement, str]]:
        """Each use of a predicate that nothing defines. A misspelling would silently drop its rule."""
        literals = [(each, literal) for each in self.statements for literal in each.literals]
        defined = self.declared | {
            one for each, literal in literals if literal.role == HEAD for one in literal.signatures
        }
        return [
            (each, f"{name}/{arity}")
            for each, literal in literals
            for name, arity in literal.signatures - defined
        ]


def _outline(statements: Iterable[Statement], rules: Sequence[Statement]) -> Outline:
    numbers_for: dict[str, list[int]] = {}
    for number, rule in enumerate(rules):
        numbers_for.setdefault(rule.head.name, []).append(number)
    sources = {
        head: sorted({each.name for number in numbers for each in rules[number].body})
        for head, numbers in numbers_for.items()
    }
    return Outline([found for each in statements if (found := each.declared)], numbers_for, sources)


def _closure(names: Iterable[str], edges: dict[str, list[str]]) -> set[str]:
    found = set(names)
    frontier = set(found)
    while frontier:
        frontier = {other for name in frontier for other in edges.get(name, ())} - found
        found |= frontier
    return found


def variables_in(text: str) -> list[str]:
    return [name for name in re.findall(_VARIABLE, text) if name]


def names_in(text: str) -> list[str]:
    """The constants, function names and strings, as they are written."""
    return [name for name in re.findall(rf"{STRING}|(?<![\w'#])_*[a-z][\w']*", text) if name != "not"]


def _named(rule: Statement) -> Statement:
    """Gives each `_` of a positive atom a name of its own, or clingo would project it away in every call."""
    numbers = count()

    def name(match: re.Match[str]) -> str:
        return f"_A{next(numbers)}" if match[1] == "_" else match[0]

    literals = [
        each._replace(
            alternatives=[[re.sub(_VARIABLE, name, term) for term in terms] for terms in each.alternatives]
        )
        if each.role in (NEEDED, GATHERED)
        else each
        for each in rule.literals
    ]
    return rule.changed(literals) if next(numbers) else rule


def _without_projections(rule: Statement, helpers: dict[str, str]) -> Iterator[Statement]:
    """Turns `not p(X, _)` into `not aux(X)` and a rule for aux, unless `helpers` has one.

    clingo would do the same, but it grounds its own helper rules again in every later call.
    """
    literals = None
    for place, literal in enumerate(rule.literals):
        if (
            literal.role != NEGATED
            or len(literal.alternatives) > 1
            or "_" not in "".join(literal.alternatives[0])
        ):
            continue
        passed, received, matched, anonymous = [], [], [], False
        for number, term in enumerate(literal.alternatives[0]):
            names = variables_in(term)
            anonymous |= "_" in names
            if "_" not in names and (names or ";" in term or ".." in term):
                passed.append(term)
                received.append(f"_P{number}")
                matched.append(f"_P{number}")
            else:
                passed += [name for name in names if name != "_"]
                received += [name for name in names if name != "_"]
                matched.append(term)
        if not anonymous:
            continue
        general = [
            [None if term.startswith("_P") else shape for term, shape in zip(matched, each, strict=True)]
            for each in literal.patterns
        ]
        inner = () if matched[0].startswith("_P") else literal.inner
        body, anything = Literal(literal.name, NEEDED, [matched], general, inner), [[None] * len(passed)]
        if body.text not in helpers:
            helpers[body.text] = f"_some{len(helpers)}"
            yield rule.changed(
                [Literal(helpers[body.text], HEAD, [received], anything), body], ["", " :- ", ""]
            )
        literals = literals or list(rule.literals)
        literals[place] = Literal(helpers[body.text], NEGATED, [passed], anything)
    yield rule.changed(literals) if literals else rule
