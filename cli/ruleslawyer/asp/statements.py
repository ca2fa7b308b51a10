"""A program as plain data. Running it takes no parser, so it can be stored, or shipped to a browser."""

from collections.abc import Iterable, Sequence
from operator import add
from typing import Any, NamedTuple

from ruleslawyer.asp.terms import Term, shape, spell, split

# What an atom is to its rule.
HEAD = "head"
NEEDED = "needed"  # the rule cannot fire without such an atom
GATHERED = "gathered"  # in an aggregate or a condition
IMPLIED = "implied"  # in front of a condition
NEGATED = "negated"

# For each argument, its constant or function name, or None where any value may stand.
Pattern = Sequence[str | None]
Alternatives = Sequence[Sequence[str]]  # the argument lists of `p(a, X; b, Y)`, as clingo prints each term


class Literal(NamedTuple):
    name: str
    role: str
    alternatives: Alternatives
    patterns: Sequence[Pattern]
    inner: Sequence[Pattern] = ()  # for `p(f(a, X))`, the patterns of f's own arguments

    @property
    def text(self) -> str:
        return atom(self.name, self.alternatives)

    @property
    def signatures(self) -> set[tuple[str, int]]:
        return {(self.name, len(terms)) for terms in self.alternatives}


class Condition(NamedTuple):
    """One of the parts that a rule's body joins with "and"."""

    text: str
    literals: list[Literal]
    plain: bool  # one atom, with or without `not`


class Statement:
    """Its text is `pieces` with the `literals` between them. Only a `normal` rule has a `head`."""

    __slots__ = ("body", "file", "head", "last_line", "line", "literals", "normal", "pieces")

    def __init__(
        self, pieces: Sequence[str], literals: Sequence[Literal], file: str, line: int, last_line: int
    ) -> None:
        self.pieces, self.literals = pieces, literals
        self.file, self.line, self.last_line = file, line, last_line
        self.normal = bool(literals) and literals[0].role == HEAD
        self.body = literals[1:] if self.normal else literals
        if self.normal:
            self.head = literals[0]

    @property
    def text(self) -> str:
        """Without the full stop."""
        return self.filled([atom(each.name, each.alternatives) for each in self.literals])

    @property
    def declared(self) -> tuple[str, int] | None:
        """The predicate that a `#defined` line names."""
        directive, _, signature = self.pieces[0].partition(" ")
        name, _, arity = signature.partition("/")
        return (name, int(arity)) if directive == "#defined" else None

    def filled(self, atoms: Iterable[str]) -> str:
        """The text with other atoms in the literals' places."""
        return "".join(map(add, self.pieces, (*atoms, "")))

    def changed(self, literals: Sequence[Literal], pieces: Sequence[str] | None = None) -> "Statement":
        return Statement(pieces or self.pieces, literals, self.file, self.line, self.last_line)


def fact(term: Term, file: str) -> Statement:
    """As the parser would give it, for a fact that a reader makes."""
    name, arguments = split(term)
    head = Literal(name, HEAD, [[*map(spell, arguments)]], [shape(arguments)])
    return Statement(["", ""], [head], file, 1, 1)


def atom(name: str, alternatives: Alternatives) -> str:
    arguments = ";".join(map(",".join, alternatives))
    return f"{name}({arguments})" if arguments else name


def variables(arity: int) -> list[str]:
    return [f"X{place}" for place in range(arity)]


def overlap(ours: Pattern, theirs: Pattern) -> bool:
    """Whether one atom could fit both patterns."""
    for one, other in zip(ours, theirs, strict=False):
        if one != other and one is not None and other is not None:
            return False
    return len(ours) == len(theirs)


def to_data(*lists: Sequence[Statement]) -> list[Any]:
    """For JSON. What repeats stands once, in a table, which halves the time to read it."""
    tables: list[dict[str, tuple[int, object]]] = [{}, {}, {}]

    def place(table: int, value: object) -> int:
        return tables[table].setdefault(repr(value), (len(tables[table]), value))[0]

    def row(each: Statement) -> list[object]:
        literals = [
            place(1, [one.name, one.role, *(place(0, part) for part in one[2:])]) for one in each.literals
        ]
        return [place(0, each.pieces), place(0, each.file), each.line, each.last_line, *literals]

    places = [[place(2, row(each)) for each in listed] for listed in lists]
    return [*([value for _, value in table.values()] for table in tables), places]


def from_data(data: Sequence[Any]) -> list[list[Statement]]:
    values, literal_rows, rows, places = data
    literals = [Literal(name, role, values[a], values[b], values[c]) for name, role, a, b, c in literal_rows]
    found = [
        Statement(values[row[0]], [*map(literals.__getitem__, row[4:])], values[row[1]], row[2], row[3])
        for row in rows
    ]
    return [[*map(found.__getitem__, listed)] for listed in places]
