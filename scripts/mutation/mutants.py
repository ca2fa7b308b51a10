"""The small faults that a rule could have: left out, short of a condition, or off by one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import clingo
from clingo import ast
from clingo.ast import AST, ASTType, ComparisonOperator

from ruleslawyer.asp.statements import Statement

_ORDERINGS = {
    ComparisonOperator.LessThan,
    ComparisonOperator.LessEqual,
    ComparisonOperator.GreaterThan,
    ComparisonOperator.GreaterEqual,
}
NEVER = "0 = 1"


class Parts(NamedTuple):
    head: str
    body: tuple[str, ...]

    def text(self, *conditions: str, head: str | None = None) -> str:
        """The rule, with more conditions or another head."""
        body = "; ".join((*conditions, *self.body))
        return f"{head or self.head} :- {body}" if body else head or self.head


@dataclass(frozen=True, eq=False)
class Mutant:
    rule: Statement
    change: str  # in words
    original: Parts
    mutated: Parts
    only_adds: bool = False  # it derives all that the original does

    @property
    def dropped(self) -> bool:
        return self.mutated.body == (NEVER, *self.original.body)

    @property
    def key(self) -> str:
        """Stays the same when other lines of the file change."""
        return f"{self.rule.file}: {self.original.text()} => {self.mutated.text()}"

    @property
    def safe(self) -> bool:
        control = clingo.Control(logger=lambda _code, _message: None)
        try:
            control.add(f"{self.mutated.text()}.")
            control.ground([])
        except RuntimeError:
            return False
        return True


def mutants_of(rule: Statement) -> list[Mutant]:
    nodes: list[AST] = []
    ast.parse_string(f"{rule.text}.", nodes.append)
    head, body = nodes[-1].head, list(nodes[-1].body)
    original = Parts(str(head), tuple(map(str, body)))
    found = [Mutant(rule, "drop the rule", original, original._replace(body=(NEVER, *original.body)))]
    for place, literal in enumerate(body):
        before, after = original.body[:place], original.body[place + 1 :]
        found.append(
            Mutant(rule, f"drop `{literal}`", original, original._replace(body=before + after), True)
        )
        for change, other in _variants(literal):
            found.append(
                Mutant(rule, change, original, original._replace(body=(*before, str(other), *after)))
            )
    found += [
        Mutant(rule, change, original, Parts(str(new), original.body)) for change, new in _variants(head)
    ]
    return list({mutant.mutated: mutant for mutant in found}.values())


def _variants(node: AST) -> Iterator[tuple[str, AST]]:
    """The node with one inner condition dropped, or one bound shifted, at any depth."""
    if node.ast_type == ASTType.Interval:
        for end, step in (("left", 1), ("right", -1), ("left", -1), ("right", 1)):
            shifted = node.update(**{end: _plus(getattr(node, end), step)})
            yield f"shift `{node}` to `{shifted}`", shifted
    if node.ast_type == ASTType.Guard and ComparisonOperator(node.comparison) in _ORDERINGS:
        for step in (1, -1):
            yield (
                f"shift the bound `{str(node).strip()}` by {step:+}",
                node.update(term=_plus(node.term, step)),
            )
    for key in node.child_keys:
        child = getattr(node, key)
        if isinstance(child, AST):
            yield from ((change, node.update(**{key: other})) for change, other in _variants(child))
        elif child is not None:
            for change, others in _sequence_variants(list(child), may_drop=key == "condition"):
                yield change, node.update(**{key: others})


def _sequence_variants(nodes: Sequence[AST], may_drop: bool) -> Iterator[tuple[str, list[AST]]]:
    for place, node in enumerate(nodes):
        if may_drop:
            yield f"drop the inner `{node}`", [*nodes[:place], *nodes[place + 1 :]]
        for change, other in _variants(node):
            yield change, [*nodes[:place], other, *nodes[place + 1 :]]


def _plus(term: AST, step: int) -> AST:
    operator = ast.BinaryOperator.Plus if step > 0 else ast.BinaryOperator.Minus
    return ast.BinaryOperation(
        term.location, operator, term, ast.SymbolicTerm(term.location, clingo.Number(1))
    )
