"""Reads a house-rule file with clingo's own parser, and lets only plain rules through.

What runs later is each rule as that parser prints it, so no text can mean one thing here and another there.
"""

import re
from collections.abc import Callable, Iterator

import clingo
from clingo import ast
from clingo.ast import AST, ASTType

from ruleslawyer.asp import syntax
from ruleslawyer.asp.syntax import Statement
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.reading.names import shortened
from ruleslawyer.rulebook.rulebook import Source

# The parser follows `#include` by itself, and garbles other alphabets in its messages. Behind a backtick,
# such text is a syntax error in code and harmless in a string or a comment.
_TO_HIDE = re.compile(r"#(?=include|script)|[^\t\n -_a-~]")
_HIDDEN = re.compile(r"`([0-9a-f]{6})")
_PLACE = re.compile(r"<\w+>:(\d+):(\d+)\S* \w+: (.*)")
_IGNORED = (ASTType.Comment, ASTType.ShowSignature)
_ONLY_RULES = Text(
    "A house-rule file holds rules and facts only, so {what} is refused.",
    "Soubor domácích pravidel obsahuje jen pravidla a fakta, takže {what} nelze použít.",
)


def parsed(source: Source) -> list[Statement]:
    text = _TO_HIDE.sub(lambda match: f"`{ord(match[0]):06x}", source.text)
    nodes: list[AST] = []
    if message := _complaint(lambda log: ast.parse_string(text, nodes.append, logger=log)):
        raise _syntax_error(message, source)
    found = []
    for node in nodes[1:]:  # the first is the implicit `#program base`
        line = node.location.begin.line
        if node.ast_type in _IGNORED:
            continue
        if node.ast_type != ASTType.Rule:
            raise _refusal(shortened(_restored(str(node))), source.file, line)
        for part in _walk(node):
            if part.ast_type == ASTType.TheoryAtom or (part.ast_type == ASTType.Function and part.external):
                raise _refusal(shortened(_restored(str(part))), source.file, line)
        _require_safe(str(node), source.file, line)
        found.append(syntax.statement(_restored(str(node)).removesuffix("."), source.file, line))
    return found


def _restored(text: str) -> str:
    return _HIDDEN.sub(lambda match: chr(int(match[1], 16)), text)


def _walk(node: AST) -> Iterator[AST]:
    waiting = [node]
    while waiting:
        node = waiting.pop()
        yield node
        for child in (getattr(node, key) for key in node.child_keys):
            waiting += [child] if isinstance(child, AST) else child or ()


def _complaint(call: Callable[[clingo.Logger], object]) -> str | None:
    """clingo's first message, if the call fails."""
    messages: list[str] = []
    try:
        call(lambda _code, message: messages.append(message))
    except RuntimeError as error:
        return messages[0] if messages else str(error)
    return None


def _require_safe(rule: str, file: str, line: int) -> None:
    def check(log: clingo.Logger) -> None:
        control = clingo.Control(logger=log)
        control.add(rule)
        control.ground([])

    if message := _complaint(check):
        unsafe = re.findall(r"'(\S+)' is unsafe", message)
        names = ", ".join(dict.fromkeys(name for name in unsafe if name[0] != "#")) or "_"
        raise InputError(
            f"Unsafe variable {names}: each variable must stand in a condition that has no `not`.",
            f"Nevázaná proměnná {names}: každá proměnná musí stát v některé podmínce bez `not`.",
            file,
            line,
        )


def _refusal(what: str, file: str, line: int | None) -> InputError:
    en, cs = (text.format(what=f"`{what}`") for text in _ONLY_RULES)
    return InputError(en, cs, file, line)


def _syntax_error(message: str, source: Source) -> InputError:
    place, lines = _PLACE.search(message), source.text.rstrip().split("\n")
    line = min(int(place[1]), len(lines)) if place else None
    cause = (place[3] if place else message).removeprefix("syntax error, ").removeprefix("lexer error, ")
    if "`" in cause and line:
        code = re.sub(rf"{syntax.STRING}|%.*", "", lines[line - 1])
        if directive := re.search(r"#(?:include|script)", code):
            return _refusal(directive[0], source.file, line)
        cause = f"unexpected {stray[0]}" if (stray := _TO_HIDE.search(code)) else cause
    return InputError(f"Syntax error: {cause}.", f"Chyba syntaxe: {cause}.", source.file, line)
