"""What the engine needs of clingo, and the simplest way to get it: program text in, shown atoms out."""

from collections.abc import Callable, Sequence
from typing import Protocol

from ruleslawyer.asp.numbering import MANY_STEPS, read_shown
from ruleslawyer.asp.program import Program
from ruleslawyer.asp.slicing import Slice
from ruleslawyer.asp.state import Outcome
from ruleslawyer.asp.statements import atom, variables
from ruleslawyer.asp.terms import Arguments, Term, parse, spell, split


class Solver(Protocol):
    """It raises RulesError on any notice from clingo, except that a slice leaves predicates undefined."""

    def answer(self, part: Slice, batch: Sequence[Outcome]) -> None:
        """Fills in the outcomes of jobs of one kind."""

    def table(self, name: str) -> list[Arguments]:
        """The atoms of a fixed predicate."""


def table_shows(program: Program, name: str) -> str:
    atoms = (atom(name, [variables(arity)]) for arity in program.arities(name))
    return "".join(f"#show {each} : {each}." for each in atoms)


class TextSolver:
    """For a clingo that keeps nothing between calls, as in a browser. `solve` gives the shown terms."""

    def __init__(self, program: Program, solve: Callable[[str], Sequence[str]]) -> None:
        self._program, self._solve = program, solve
        self._texts: dict[Slice, str] = {}

    def answer(self, part: Slice, batch: Sequence[Outcome]) -> None:
        program = self._program
        if part not in self._texts:
            rules = [
                *(MANY_STEPS.rule(program, rule) for rule in part.rules),
                *MANY_STEPS.shows(program, part.wanted),
            ]
            self._texts[part] = "\n".join(
                ["#show.", program.definitions(program.upstream(part.fixed)), *rules]
            )
        states: dict[object, int] = {}
        facts: list[Term] = []
        for step, (state, (mover, commands), _) in enumerate(each.job for each in batch):
            number = states.setdefault((state, mover), step)
            facts += [("_step", 0, step, number), *(("does", step, each) for each in commands)]
            if number == step:
                facts += [("_state", 0, step), *([] if mover is None else [("mover", step, mover)])]
                facts += [(name, step, *row) for name in part.inputs for row in state[name]]
        given = "".join(f"{spell(each)}." for each in facts)
        for step, shown in map(read_shown, self._solve(f"#const _call=0. {self._texts[part]}{given}")):
            batch[step].add(shown)

    def table(self, name: str) -> list[Arguments]:
        rules = self._program.definitions(self._program.upstream({name}))
        return [
            split(parse(text))[1] for text in self._solve(f"#show. {rules}{table_shows(self._program, name)}")
        ]
