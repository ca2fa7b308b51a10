"""Reads ASP with clingo's own parser. What runs later is each statement as that parser prints it."""

import re
from collections.abc import Callable, Sequence
from itertools import product

import clingo
from clingo import ast
from clingo.ast import AST, ASTType

from ruleslawyer.asp import statements
from ruleslawyer.asp.statements import Condition, Literal, Pattern, Statement
from ruleslawyer.asp.terms import STRING
from ruleslawyer.base.errors import SourceError

# The parser follows `#include` by itself, and garbles other alphabets in its messages. Behind a backtick,
# such text is a syntax error in code and harmless in a string or a comment.
_TO_HIDE = re.compile(r"#(?=include|script)|[^\t\n -_a-~]")
_HIDDEN = re.compile(r"`([0-9a-f]{6})")
_PLACE = re.compile(r"<\w+>:(\d+):\S* \w+: (?:(?:syntax|lexer) error, )?(.*)")
_NOWHERE = ast.Location(ast.Position("", 1, 1), ast.Position("", 1, 1))
_HOLE = "\1"
_HOLE_ATOM = ast.SymbolicAtom(ast.Function(_NOWHERE, _HOLE, [], False))
_LARGEST_NUMBER = 2**31 - 1


def parse(source: str, file: str, declarations: bool = True) -> list[Statement]:
    """The rules, and the `#defined` lines if `declarations` are allowed. All else is refused."""
    text = _hidden(source)
    nodes: list[AST] = []
    if message := _complaint(lambda log: ast.parse_string(text, nodes.append, logger=log)):
        raise _syntax_error(message, source, file)
    found = []
    for node in nodes[1:]:  # the first is the implicit `#program base`
        kind = node.ast_type
        if kind in (ASTType.Comment, ASTType.ShowSignature):
            continue
        begin, end = node.location
        printed, literals = str(node), list[Literal]()
        if kind == ASTType.Rule and not (re.search("[@&]", printed) and _calls_out(node)):
            pieces = [*map(_restored, _with_holes(node, literals).split(_HOLE))]
        elif kind == ASTType.Defined and declarations:
            pieces = [printed.removesuffix(".")]
        else:
            raise _refusal(_restored(printed)[:60], file, begin.line)
        found.append(Statement(pieces, literals, file, begin.line, end.line))
    _require_small_numbers(text, file)
    _require_safe(found)
    return found


def conditions(rule: Statement) -> list[Condition]:
    nodes: list[AST] = []
    ast.parse_string(_hidden(f"{rule.text}."), nodes.append)
    found = []
    for node in nodes[-1].body:
        literals: list[Literal] = []
        _holed(node, statements.NEEDED, literals)
        plain = node.ast_type == ASTType.Literal and node.atom.ast_type == ASTType.SymbolicAtom
        found.append(Condition(_restored(str(node)), literals, plain))
    return found


def bound(given: Sequence[str], parts: Sequence[Condition]) -> list[str]:
    """`given`, and as many of the parts as have all their variables bound without any other."""
    kept, waiting = list(given), [each.text for each in parts]
    while safe := next((text for text in waiting if not _unsafety(f":- {'; '.join([*kept, text])}.")), None):
        kept.append(safe)
        waiting.remove(safe)
    return kept


def _with_holes(node: AST, found: list[Literal]) -> str:
    """The rule's text with a hole for each atom. The atoms are added to `found`."""
    head = node.head
    plain = head.ast_type == ASTType.Literal and head.sign == ast.Sign.NoSign
    texts = [str(_holed(head, statements.HEAD if plain else statements.IMPLIED, found))]
    texts += [str(_holed(each, statements.NEEDED, found)) for each in node.body]
    return f"{texts[0]} :- {'; '.join(texts[1:])}" if texts[1:] else texts[0]


def _holed(node: AST, role: str, found: list[Literal]) -> AST:
    kind = node.ast_type
    if kind == ASTType.SymbolicAtom:
        found.append(_literal(node.symbol, role))
        return _HOLE_ATOM
    if kind == ASTType.Literal:
        atom = node.atom
        negated = atom.ast_type == ASTType.SymbolicAtom and node.sign != ast.Sign.NoSign
        return node.update(atom=_holed(atom, statements.NEGATED if negated else role, found))
    parts: dict[str, AST | list[AST]] = {}
    for key in node.child_keys:
        if key == "literal" or (key == "condition" and kind == ASTType.HeadAggregateElement):
            parts[key] = _holed(getattr(node, key), statements.IMPLIED, found)
        elif key in ("condition", "elements"):
            parts[key] = [_holed(each, statements.GATHERED, found) for each in getattr(node, key)]
    return node.update(**parts) if parts else node


def _literal(symbol: AST, role: str) -> Literal:
    if symbol.ast_type == ASTType.UnaryOperation:  # `-p` is a predicate of its own
        positive = _literal(symbol.argument, role)
        return positive._replace(name=f"-{positive.name}")
    functions = list(symbol.arguments) if symbol.ast_type == ASTType.Pool else [symbol]
    pooled = [list(each.arguments) for each in functions]
    single = pooled[0][0] if [len(terms) for terms in pooled] == [1] else None
    named = single is not None and single.ast_type == ASTType.Function and single.name
    return Literal(
        functions[0].name,
        role,
        [[_restored(str(term)) for term in terms] for terms in pooled],
        [pattern for terms in pooled for pattern in _patterns(terms)],
        _patterns(list(single.arguments)) if single is not None and named else [],
    )


def _patterns(terms: list[AST]) -> list[Pattern]:
    return [list(each) for each in product(*map(_shapes, terms))]


def _shapes(term: AST) -> list[str | None]:
    kind = term.ast_type
    if kind == ASTType.Pool:
        return list(dict.fromkeys(shape for each in term.arguments for shape in _shapes(each)))
    if kind == ASTType.SymbolicTerm:
        return [_restored(str(term))]
    return [term.name or None] if kind == ASTType.Function else [None]


def _hidden(text: str) -> str:
    return _TO_HIDE.sub(lambda match: f"`{ord(match[0]):06x}", text)


def _restored(text: str) -> str:
    return _HIDDEN.sub(lambda match: chr(int(match[1], 16)), text) if "`" in text else text


def _calls_out(node: AST) -> bool:
    if node.ast_type == ASTType.TheoryAtom or (node.ast_type == ASTType.Function and node.external):
        return True
    children = (getattr(node, key) for key in node.child_keys)
    return any(
        _calls_out(each)
        for child in children
        for each in ([child] if isinstance(child, AST) else child or ())
    )


def _complaint(call: Callable[[clingo.Logger], object]) -> str | None:
    """clingo's first message, if the call fails."""
    messages: list[str] = []
    try:
        call(lambda _code, message: messages.append(message))
    except RuntimeError as error:
        return messages[0] if messages else str(error)
    return None


def _require_small_numbers(text: str, file: str) -> None:
    """The parser wraps a larger one round, and says nothing."""
    for match in re.finditer(rf"{STRING}|%\*(?s:.*?)\*%|%.*|\b(\d{{10,}}|0[xob][\da-fA-F]{{8,}})\b", text):
        if (number := match[1]) and (len(number) > 40 or int(number, 0) > _LARGEST_NUMBER):
            en, cs = (
                f"is too large a number (at most {_LARGEST_NUMBER})",
                f"je příliš velké číslo (nejvýše {_LARGEST_NUMBER})",
            )
            raise SourceError(
                f"{number[:40]} {en}.", f"{number[:40]} {cs}.", file, text.count("\n", 0, match.start()) + 1
            )


def _unsafety(text: str) -> str | None:
    def check(log: clingo.Logger) -> None:
        control = clingo.Control(logger=log)
        control.add(_hidden(text))
        control.ground([])

    return _complaint(check)


def _require_safe(found: list[Statement]) -> None:
    if message := _unsafety("".join(f"{each.text}.\n" for each in found)):
        unsafe = re.findall(r"'(\S+)' is unsafe", message)
        names = ", ".join(dict.fromkeys(name for name in unsafe if name[0] != "#")) or "_"
        where = found[int(place[1]) - 1 if (place := _PLACE.search(message)) else 0]
        raise SourceError(
            f"Unsafe variable {names}: each variable must stand in a condition that has no `not`.",
            f"Nevázaná proměnná {names}: každá proměnná musí stát v některé podmínce bez `not`.",
            where.file,
            where.line,
        )


def _refusal(what: str, file: str, line: int | None) -> SourceError:
    return SourceError(
        f"A rule file holds rules and facts only, so `{what}` is refused.",
        f"Soubor pravidel obsahuje jen pravidla a fakta, takže `{what}` nelze použít.",
        file,
        line,
    )


def _syntax_error(message: str, source: str, file: str) -> SourceError:
    place, lines = _PLACE.search(message), source.rstrip().split("\n")
    line, cause = (min(int(place[1]), len(lines)), place[2]) if place else (None, message)
    if "`" in cause and line:
        code = re.sub(rf"{STRING}|%.*", "", lines[line - 1])
        if directive := re.search(r"#(?:include|script)", code):
            return _refusal(directive[0], file, line)
        cause = f"unexpected {stray[0]}" if (stray := _TO_HIDE.search(code)) else cause
    return SourceError(f"Syntax error: {cause}.", f"Chyba syntaxe: {cause}.", file, line)
