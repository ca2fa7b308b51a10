"""Rewrites rules about one step so that one clingo Control can judge any number of steps.

The rulebook says `broken(R, D) :- does(build(H)), building(_, H, _).` Here each predicate gains a first
argument, the number of its state or of its step, and each rule is tied to the steps of the current call.
"""

from functools import lru_cache

from ruleslawyer.asp import syntax
from ruleslawyer.asp.program import Level, Program, name_anonymous
from ruleslawyer.asp.slicing import Slice
from ruleslawyer.asp.state import Relation
from ruleslawyer.asp.syntax import Role, Statement
from ruleslawyer.asp.terms import spell

_NUMBER = {Level.STATE: "_State", Level.STEP: "_Step"}
_CURRENT = {Level.STATE: "_state(_call,_State)", Level.STEP: "_step(_call,_Step,_State)"}


class Numberer:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._texts: dict[Statement, str] = {}

    def block(self, part: Slice) -> str:
        """The slice as a program with the parameter `_call`, which shows `(step, atom)` for wanted atoms."""
        lines = []
        shown = set()
        for rule in part.rules:
            if rule not in self._texts:
                self._texts[rule] = self._rule(rule)
            lines.append(self._texts[rule])
            name = rule.head.name
            if name in part.wanted and name in self._program.readers:
                shown.add((name, rule.arity))
        for name, arity in sorted(shown):
            arguments = f"({','.join(f'X{place}' for place in range(arity))})" if arity else ""
            lines.append(
                f"#show (_Step,{name}{arguments}) : {_CURRENT[Level.STEP]}; {self._atom(name, arguments)}."
            )
        return "\n".join(lines)

    def _rule(self, rule: Statement) -> str:
        head = rule.head
        body, position = [], head.end
        for literal in rule.body:
            arguments = literal.arguments
            if literal.role in (Role.NEEDED, Role.GATHERED):
                arguments = name_anonymous(arguments, f"A{literal.start}")
            body += rule.text[position : literal.start], self._atom(literal.name, arguments)
            position = literal.end
        conditions = ("".join(body) + rule.text[position:]).strip().removeprefix(":-")
        conditions = f"; {conditions}" if conditions else ""
        if head.name not in self._program.readers:  # only Python reads it, so clingo need not store it
            return f"#show (_Step,{head.name}{head.arguments}) : {_CURRENT[Level.STEP]}{conditions}."
        current = _CURRENT[self._program.level(head.name)]
        return f"{self._atom(head.name, head.arguments)} :- {current}{conditions}."

    def _atom(self, name: str, arguments: str) -> str:
        number = _NUMBER.get(self._program.level(name))
        if number is None:
            return name + arguments
        return f"{name}({';'.join(','.join((number, *terms)) for terms in syntax.alternatives(arguments))})"


def numbered_facts(name: str, number: int, relation: Relation) -> str:
    return f"{name}({number}".join(_fact_endings(relation))


@lru_cache(maxsize=2_000)
def _fact_endings(relation: Relation) -> tuple[str, ...]:
    return ("", *("".join(f",{spell(term)}" for term in row) + ")." for row in relation))
