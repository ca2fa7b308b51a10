"""Gives what clingo's parser told the build. All that it reads by itself is facts that the program spelt."""

from collections.abc import Sequence
from types import ModuleType
from typing import Any

from ruleslawyer.asp import terms
from ruleslawyer.asp.statements import HEAD, Condition, Literal, Statement
from ruleslawyer.base.errors import InputError
from ruleslawyer.browser.store import stored

parser: ModuleType | None = None  # the real module, while the build runs


def parse(source: str, file: str, declarations: bool = True) -> list[Statement]:
    def make() -> Any:
        return _asked("parse", source, file, declarations) if parser else _facts(source, file)

    return list(stored(f"parse {file} {declarations} {source}", make))


def conditions(rule: Statement) -> list[Condition]:
    return list(stored(f"conditions {rule.text}", lambda: _asked("conditions", rule)))


def bound(given: Sequence[str], parts: Sequence[Condition]) -> list[str]:
    key = f"bound {list(given)} {[each.text for each in parts]}"
    return list(stored(key, lambda: _asked("bound", given, parts)))


def _asked(function: str, *arguments: object) -> Any:
    if parser is None:
        raise _refusal()
    return getattr(parser, function)(*arguments)


def _facts(source: str, file: str) -> list[Statement]:
    """One to a line, such as those of a map that a situation draws."""
    return [
        Statement(["", ""], [_fact(text)], file, line, line)
        for line, text in enumerate(source.splitlines(), 1)
    ]


def _fact(text: str) -> Literal:
    try:
        term = terms.parse(text.removesuffix("."))
    except IndexError:
        raise _refusal() from None
    name, arguments = terms.split(term)
    flat = not any(isinstance(each, tuple) for each in arguments)
    if not (terms.is_constant(name) and flat and text == f"{terms.spell(term)}."):
        raise _refusal()
    return Literal(name, HEAD, [[*map(terms.spell, arguments)]], [terms.shape(arguments)], [])


def _refusal() -> InputError:
    return InputError(
        "This needs rules that the site was not built with, and a browser cannot read new ones. "
        "Open the table with `ruleslawyer serve`.",
        "K tomu jsou třeba pravidla, se kterými stránka nebyla sestavena, a nová prohlížeč načíst neumí. "
        "Otevřete stůl přes `ruleslawyer serve`.",
    )
