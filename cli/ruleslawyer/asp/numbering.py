"""Rewrites rules about one step so that one call of clingo can judge any number of steps.

The rulebook says `broken(R, D) :- does(build(H)), building(_, H, _).` Here each predicate gains a first
argument, the number of its state or of its step, and each rule is tied to the steps of the call `_call`.
"""

from typing import NamedTuple

from ruleslawyer.asp.program import Level, Program
from ruleslawyer.asp.statements import Alternatives, Statement, atom, variables
from ruleslawyer.asp.terms import Term, parse


class Numbering(NamedTuple):
    """Each field is by `Level`."""

    number: tuple[str, str, str]
    current: tuple[str, str, str]  # the literal that binds that number

    def rule(self, program: Program, rule: Statement) -> str:
        atoms = ["", *[self._atom(program, each.name, each.alternatives) for each in rule.body]]
        head, conditions = rule.head, rule.filled(atoms).removeprefix(" :- ")
        if head.name not in program.readers:  # only Python reads it, so clingo need not store it
            return self._shown(head.text, conditions)
        numbered = self._atom(program, head.name, head.alternatives)
        return f"{numbered} :- {self._body(program.level(head.name), conditions)}."

    def shows(self, program: Program, wanted: frozenset[str]) -> list[str]:
        """For the wanted predicates that other rules read too."""
        return [
            self._shown(atom(name, [variables(arity)]), self._atom(program, name, [variables(arity)]))
            for name in sorted(wanted & program.readers.keys())
            for arity in program.arities(name)
        ]

    def _shown(self, term: str, conditions: str) -> str:
        return f"#show ({self.number[Level.STEP]},{term}) : {self._body(Level.STEP, conditions)}."

    def _body(self, level: Level, conditions: str) -> str:
        return "; ".join(filter(None, (self.current[level], conditions))) or "#true"

    def _atom(self, program: Program, name: str, pooled: Alternatives) -> str:
        number = self.number[program.level(name)]
        return atom(name, [(number, *terms) for terms in pooled] if number else pooled)


MANY_STEPS = Numbering(("", "_State", "_Step"), ("", "_state(_call,_State)", "_step(_call,_Step,_State)"))
# With one literal less in each rule, a call is a sixth quicker.
ONE_STEP = Numbering(("", "_call", "_call"), ("", "", ""))


def read_shown(text: str) -> tuple[int, Term]:
    """The step and the atom of a shown term."""
    step, _, shown = text[1:-1].partition(",")
    return int(step), parse(shown)
