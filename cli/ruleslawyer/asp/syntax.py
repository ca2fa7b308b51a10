"""Finds the statements of a program and the atoms in them.

clingo's own AST would take longer to walk from Python than a whole `check` may last. This reader knows only
normal rules; it marks anything else as not `normal`, and such a program goes to clingo untouched.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import product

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
_POOL = re.compile(rf"\s*+{_GROUP}\s*+")
_DEFINED = re.compile(r"#defined\s+(\w+)\s*/\s*(\d+)")

# For each argument, its constant or function name, or None where any value may stand.
Pattern = tuple[str | None, ...]


class Role(Enum):
    HEAD = auto()
    NEEDED = auto()  # the rule cannot fire without such an atom
    GATHERED = auto()  # in an aggregate or a condition
    IMPLIED = auto()  # in front of a condition
    NEGATED = auto()


@dataclass(slots=True, eq=False, repr=False, match_args=False)
class Literal:
    name: str
    arguments: str  # as written, with the brackets
    role: Role
    start: int
    end: int


@dataclass(eq=False, slots=True)
class Statement:
    text: str  # without the full stop
    file: str
    line: int
    literals: tuple[Literal, ...]
    normal: bool
    body: tuple[Literal, ...] = ()

    @property
    def head(self) -> Literal:
        return self.literals[0]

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
        yield Statement(code[position:], file, line, (), normal=False)


def statement(text: str, file: str, line: int) -> Statement:
    literals = _literals(text)
    return Statement(text, file, line, literals, bool(literals), literals[1:])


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
    name, arguments, start = item[2], item[3] or "", item.start(2)
    return Literal(name, arguments, role, start, start + len(name) + len(arguments))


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
    if ";" in term and _POOL.fullmatch(term):
        pooled = alternatives(term.strip())
        if all(len(terms) == 1 for terms in pooled):
            return tuple(dict.fromkeys(shape for (each,) in pooled for shape in _shapes(each)))
    return (None,)


def overlap(ours: Pattern, theirs: Pattern) -> bool:
    """Whether one atom could fit both patterns."""
    return len(ours) == len(theirs) and all(
        one == other or one is None or other is None for one, other in zip(ours, theirs, strict=True)
    )
