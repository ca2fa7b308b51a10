"""Finds the statements of a program and the atoms in them.

clingo's own AST would take longer to walk from Python than a whole `check` may last. This reader knows only
normal rules; it marks anything else as not `normal`, and such a program goes to clingo untouched.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from itertools import product
from typing import NamedTuple

STRING = r'"(?:[^"\\\n]|\\.)*+"'
_GROUP = r'\([^()"]*+\)'
for _ in range(5):
    _GROUP = rf'\((?:[^()"]++|{STRING}|{_GROUP})*+\)'

_COMMENT = re.compile(rf"({STRING})|%\*(?s:.*?)\*%|%.*")
_STATEMENT = re.compile(rf'\s*+((?:[^."]++|{STRING}|\.\.)++)\.')
_ITEM = re.compile(
    rf"\s*+(?:((?:not\s+)*+)(_*[a-z][\w']*+)({_GROUP})?\s*+|((?:[^,;:{{}}()\"]++|{STRING}|{_GROUP})*+))"
    r"(:-|[,;:{}]|\Z)"
)
_NESTING = re.compile(rf"{STRING}|[(),;]")
_SHAPE = re.compile(rf"\s*+(?:({STRING}|\d+)|([a-z]\w*+)(?:\(.*\))?)\s*+\Z", re.DOTALL)
_DEFINED = re.compile(r"#defined\s+(\w+)\s*/\s*(\d+)")

# For each argument, its constant or function name, or None where any value may stand.
Pattern = tuple[str | None, ...]


class Role(Enum):
    HEAD = auto()
    NEEDED = auto()  # the rule cannot fire without such an atom
    GATHERED = auto()  # in an aggregate or a condition
    IMPLIED = auto()  # in front of a condition
    NEGATED = auto()


class Literal(NamedTuple):
    name: str
    arguments: str  # as written, with the brackets
    role: Role
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.name) + len(self.arguments)


class Statement:
    """Only a `normal` one has a head."""

    __slots__ = ("body", "file", "head", "line", "normal", "text")

    def __init__(self, text: str, file: str, line: int, literals: Sequence[Literal] = ()) -> None:
        self.text = text  # without the full stop
        self.file = file
        self.line = line
        self.normal = bool(literals)
        self.body = literals[1:]
        if literals:
            self.head = literals[0]

    def __reduce__(self) -> tuple[type["Statement"], tuple[str, str, int, Sequence[Literal]]]:
        """Unpickles as one call, rather than slot by slot."""
        return Statement, (self.text, self.file, self.line, (self.head, *self.body) if self.normal else ())

    @property
    def arity(self) -> int:
        return len(alternatives(self.head.arguments)[0])

    @property
    def declared(self) -> tuple[str, int] | None:
        """The predicate that a `#defined` line names."""
        match = _DEFINED.fullmatch(self.text)
        return (match[1], int(match[2])) if match else None


def statements(source: str, file: str) -> Iterator[Statement]:
    code = _COMMENT.sub(lambda match: match[1] or "\n" * match[0].count("\n"), source)
    line, counted, position = 1, 0, 0
    while match := _STATEMENT.match(code, position):
        line += code.count("\n", counted, match.start(1))
        counted, position = match.start(1), match.end()
        yield statement(match[1], file, line)
    if code[position:].strip():
        yield Statement(code[position:], file, line)


def statement(text: str, file: str, line: int) -> Statement:
    return Statement(text, file, line, _literals(text))


def _literals(text: str) -> tuple[Literal, ...]:
    """The head and then the body's atoms, or nothing if this is no normal rule."""
    item = _ITEM.match(text)
    if not item or not item[2] or item[1] or item[5] not in (":-", ""):
        return ()
    literals = [_literal(item, Role.HEAD)]
    braces = terms = in_tuple = in_condition = False
    previous = item[5]
    while previous:
        item = _ITEM.match(text, item.end())
        if not item:
            return ()
        negation, name, _, other, separator = item.groups()
        if other and other[0] == "&":  # a theory atom
            return ()
        if name and not in_tuple and separator != "{" and previous != "}":
            if negation:
                role = Role.NEGATED
            elif separator == ":" or (braces and not in_condition):
                role = Role.IMPLIED
            else:
                role = Role.GATHERED if in_condition else Role.NEEDED
            literals.append(_literal(item, role))
        if separator != ",":
            if separator in "{}":
                braces = separator == "{"
                terms = braces and "#" in (other or "")
            in_condition = separator == ":"
            in_tuple = terms and not in_condition
        previous = separator
    return tuple(literals)


def _literal(item: re.Match[str], role: Role) -> Literal:
    return Literal(item[2], item[3] or "", role, item.start(2))


@cache
def alternatives(arguments: str) -> tuple[tuple[str, ...], ...]:
    """Splits `(a, f(b, c); d, e)` into its pooled argument lists."""
    if not arguments:
        return ((),)
    if not any(char in arguments[1:] for char in '(";'):
        return (tuple(arguments[1:-1].split(",")),)
    found: list[list[str]] = [[]]
    depth, start = 0, 1
    for match in _NESTING.finditer(arguments):
        token = match[0]
        depth += (token == "(") - (token == ")")
        if depth == 0 or (depth == 1 and token in ",;"):
            found[-1].append(arguments[start : match.start()])
            start = match.end()
            if token == ";":
                found.append([])
    return tuple(map(tuple, found))


@cache
def patterns(arguments: str) -> tuple[Pattern, ...]:
    return tuple(pattern for terms in alternatives(arguments) for pattern in product(*map(_shapes, terms)))


@cache
def _shapes(term: str) -> tuple[str | None, ...]:
    if match := _SHAPE.match(term):
        return (match[1] or match[2],)
    term = term.strip()
    if ";" in term and term[0] == "(" and term[-1] == ")":
        pooled = alternatives(term)
        if all(len(terms) == 1 for terms in pooled):
            return tuple(dict.fromkeys(shape for (each,) in pooled for shape in _shapes(each)))
    return (None,)


@cache
def inner_patterns(arguments: str) -> tuple[Pattern, ...]:
    """For `(f(a, X))`, the patterns of f's own arguments. None are known of any other form."""
    (term, *more), *pooled = alternatives(arguments)
    match = None if more or pooled else _SHAPE.match(term)
    return patterns(term.strip().removeprefix(match[2])) if match and match[2] else ()


def overlap(ours: Pattern, theirs: Pattern) -> bool:
    """Whether one atom could fit both patterns."""
    return len(ours) == len(theirs) and all(
        one == other or one is None or other is None for one, other in zip(ours, theirs, strict=True)
    )
