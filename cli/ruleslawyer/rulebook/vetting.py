"""Refuses shipped rules that the engine could not honour, or that a slip of the pen would leave idle."""

import re
from collections.abc import Iterable, Iterator

from ruleslawyer.asp.program import Level, Program
from ruleslawyer.asp.statements import Statement
from ruleslawyer.base.errors import RulesError
from ruleslawyer.rulebook.catalogue import Catalogue

# The predicates whose first argument is a rule id, with their arities.
CITING = {"broken": 2, "applies": 2, "withheld": 2, "pays": 4, "gains": 4}
_EXPLANATION = re.compile(r"^% ([a-z]\w*)(?:\((.*?)\))?: ", re.MULTILINE)


def vet(program: Program, catalogue: Catalogue, common_texts: Iterable[str]) -> None:
    """What Python may ask the rules for is what `rules/common/` explains."""
    explained = (found for text in common_texts for found in _EXPLANATION.findall(text))
    asked = {(name, len(terms.split(",")) if terms else 0) for name, terms in explained}
    if faults := [f"{each.file}:{each.line}: {cause}" for each, cause in _faults(program, catalogue, asked)]:
        raise RulesError("\n".join(dict.fromkeys(faults)))


def _faults(
    program: Program, catalogue: Catalogue, asked: set[tuple[str, int]]
) -> Iterator[tuple[Statement, str]]:
    if statement := program.undecided:
        yield statement, "a constraint, a choice or a loop through a negation. Forbid a move with broken/2"
    yield from ((statement, f"nothing defines {name}") for statement, name in program.undefined())
    for rule in program.rules_for.get("seldom", ()):
        unknown = (name for name, *_ in rule.head.alternatives if name not in program.rules_for)
        yield from ((rule, f"no rule derives {name}") for name in unknown)
    read = asked.union(*(literal.signatures for each in program.statements for literal in each.body))
    for rule in (each for each in program.statements if each.normal):
        # The game's own Python reads the component values.
        if program.level(rule.head.name) is not Level.FIXED or (rule.body and rule.head.name in CITING):
            yield from (
                (rule, f"nothing reads {name}/{arity}") for name, arity in rule.head.signatures - read
            )
        if any(name == rule.head.name for name, _ in program.declared) and not rule.file.startswith("facts/"):
            yield rule, f"{rule.head.name} is declared as an input, so no rule may derive it"
        for cited, *_ in rule.head.patterns if rule.head.name in CITING else ():
            if cited and cited.strip('"') not in catalogue.rules:
                yield rule, f"{cited} has no `%! rule` entry"
