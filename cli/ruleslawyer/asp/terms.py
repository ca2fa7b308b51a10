"""ASP terms as plain Python values.

A number is an int. A constant or a string is a str: `forest` is written bare and anything else is quoted, so
no text can become syntax. A function is a tuple that starts with its name, and a tuple's name is "".
"""

import re
from functools import lru_cache
from typing import Any, TypeAlias

Term: TypeAlias = int | str | tuple["Term", ...]
# The rules fix what stands in each place, which the type checker cannot see.
Arguments: TypeAlias = tuple[Any, ...]

STRING = r'"(?:[^"\\\n]|\\.)*"'  # as a regular expression
_CONSTANT = re.compile(r"(?!not\Z)[a-z][A-Za-z0-9_]*\Z")
_TOKEN = re.compile(r'"((?:[^"\\]|\\.)*)"|(-?\d+)|([^(),"]*)\(|(\))|([^(),"]+)')
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\0": ""})


def is_constant(text: str) -> bool:
    return _CONSTANT.match(text) is not None


@lru_cache(maxsize=20_000)
def spell(term: Term) -> str:
    """The term in clingo's syntax."""
    if isinstance(term, int):
        return str(int(term))
    if isinstance(term, str):
        return term if is_constant(term) else f'"{term.translate(_ESCAPES)}"'
    name, *arguments = term
    comma = "," if name == "" and len(arguments) == 1 else ""
    return f"{name}({','.join(map(spell, arguments))}{comma})"


@lru_cache(maxsize=20_000)
def parse(text: str) -> Term:
    """Reads a term as clingo prints it: several times quicker than walking a Symbol through its C API."""
    stack: list[list[Term]] = [[]]
    for match in _TOKEN.finditer(text):
        kind = match.lastindex
        token = match[kind or 0]
        if kind == 1:
            stack[-1].append(re.sub(r"\\(.)", _unescape, token) if "\\" in token else token)
        elif kind == 2:
            stack[-1].append(int(token))
        elif kind == 3:
            stack.append([token])
        elif kind == 4:
            finished = tuple(stack.pop())
            stack[-1].append(finished)
        else:
            stack[-1].append(token)
    return stack[0][0]


def _unescape(match: re.Match[str]) -> str:
    return "\n" if match[1] == "n" else match[1]


def split(term: Term) -> tuple[str, Arguments]:
    """A function's name and arguments. A constant is a function of none."""
    if isinstance(term, tuple):
        return str(term[0]), term[1:]
    return str(term), ()


@lru_cache(maxsize=20_000)
def order(term: Term) -> tuple[int, Any]:
    """A sort key for terms of mixed types, under which A2 comes before A10."""
    if isinstance(term, int):
        return 0, term
    if isinstance(term, str):
        return 1, tuple(
            int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d+)", term))
        )
    return 2, tuple(map(order, term))


def shape(arguments: Arguments) -> list[str | None]:
    """Each argument's constant or function name, to hold against a rule's patterns."""
    return [term[0] if isinstance(term, tuple) else spell(term) for term in arguments]
