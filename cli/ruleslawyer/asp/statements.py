"""A program as plain data. Running it takes no parser, so it can be stored, or shipped to a browser."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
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
    """For JSON. What repeats stands once, in a table, which halves the time to read it.
    A row of numbers is a string, which is read only if it is used."""
    tables: list[dict[str, tuple[int, object]]] = [{}, {}, {}]

    def place(table: int, value: object) -> int:
        return tables[table].setdefault(repr(value), (len(tables[table]), value))[0]

    def row(each: Statement) -> str:
        literals = [place(1, _joined(place(0, part) for part in one)) for one in each.literals]
        return _joined([place(0, each.pieces), place(0, each.file), each.line, each.last_line, *literals])

    places = [[place(2, row(each)) for each in listed] for listed in lists]
    return [*([value for _, value in table.values()] for table in tables), places]


def _joined(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def from_data(data: Sequence[Any]) -> list[Sequence[Statement]]:
    """A statement is built when it is first used: one check needs a fifth of them."""
    values, literal_rows, rows, places = data

    @cache
    def literal(place: int) -> Literal:
        return Literal(*[values[int(each)] for each in literal_rows[place].split()])

    @cache
    def statement(place: int) -> Statement:
        pieces, file, line, last_line, *literals = map(int, rows[place].split())
        return Statement(values[pieces], [*map(literal, literals)], values[file], line, last_line)

    return [Picked(statement, listed) for listed in places]


class Picked(Sequence[Statement]):
    """The statements that `get` gives for the numbers."""

    def __init__(self, get: Callable[[int], Statement], numbers: Sequence[int]) -> None:
        self._get, self._numbers = get, numbers

    def __getitem__(self, index: Any) -> Any:
        return self._get(self._numbers[index])

    def __iter__(self) -> Iterator[Statement]:
        return map(self._get, self._numbers)

    def __len__(self) -> int:
        return len(self._numbers)
