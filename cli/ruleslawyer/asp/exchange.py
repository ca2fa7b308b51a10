"""What passes between Python and clingo in one call: the steps and their states in, the shown terms out."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby

import clingo
from clingo import Symbol

from ruleslawyer.asp.state import Job, Relation, State
from ruleslawyer.asp.statements import variables
from ruleslawyer.asp.terms import Term, is_constant

Part = tuple[str, Sequence[Symbol]]

# The program parts that tell clingo of a call's states and steps.
JOB_PARTS = """
#program state(c,s). _state(c,s).
#program step(c,m,s). _step(c,m,s).
#program mover(s,p). mover(s,p).
#program does(m,x). does(m,x).
"""


def input_rule(name: str, arity: int, many: bool) -> str:
    """Gives the states from `_first` to `_last` the atoms that `rows` has for the first."""
    states = "_first+_Zero.._last" if many else "_first"  # the sum makes clingo ask for the rows only once
    terms = variables(arity)
    return f"{name}({','.join([states, *terms])}) :- (_Zero,{','.join(terms)}) = @rows(_first,{name})."


@lru_cache(maxsize=20_000)
def symbol(term: Term) -> Symbol:
    if isinstance(term, int):
        return clingo.Number(term)
    if isinstance(term, str):
        return clingo.Function(term) if is_constant(term) else clingo.String(term.replace("\0", ""))
    return clingo.Function(str(term[0]), [symbol(each) for each in term[1:]])


@lru_cache(maxsize=2_000)
def _rows(relation: Relation) -> list[Symbol]:
    """Each row as a tuple that starts with the zero which `input_rule` expects."""
    return [symbol(("", 0, *row)) for row in relation]


class Exchange:
    """What clingo asks for and reports in a call. It takes the place of the solver, which a stratified
    program leaves with nothing to decide."""

    def __init__(self) -> None:
        self._states: dict[int, State] = {}
        self.atoms_given = 0
        self.shown: list[str] = []
        self.notices: list[str] = []
        self._true: Sequence[int] | None = None

    def step_parts(self, first: int, jobs: Sequence[Job]) -> Iterator[Part]:
        """Numbers the steps and their states, both from `first` on."""
        call = symbol(first)
        numbers: dict[tuple[State, Term | None], Symbol] = {}
        self._states = {}
        for step, (state, (mover, commands), _) in enumerate(jobs, first):
            if (state, mover) not in numbers:
                numbers[state, mover] = symbol(first + len(self._states))
                self._states[first + len(self._states)] = state
                if len(jobs) > 1:
                    yield "state", (call, numbers[state, mover])
                if mover is not None:
                    yield "mover", (numbers[state, mover], symbol(mover))
            if len(jobs) > 1:
                yield "step", (call, symbol(step), numbers[state, mover])
            yield from (("does", (symbol(step), symbol(command))) for command in commands)

    def input_parts(self, names: Mapping[str, str]) -> Iterator[Part]:
        """After `step_parts`, with the program part of each input. The states of one call mostly agree, so a
        relation is handed over once for each run of them."""
        for name, part in names.items():
            relations = {number: state.relations.get(name) for number, state in self._states.items()}
            for relation, run in groupby(relations, relations.get):
                if relation:
                    numbers = list(run)
                    self.atoms_given += len(numbers) * len(relation)
                    yield part, (symbol(numbers[0]), symbol(numbers[-1]))

    def rows(self, number: Symbol, name: Symbol) -> list[Symbol]:
        return _rows(self._states[number.number][name.name])

    def output_term(self, term: Symbol, condition: Sequence[int]) -> None:
        # clingo marks a fact with one literal that is always true. The session's first term shows which.
        if self._true is None:
            self._true = condition
        if condition != self._true:
            self.notices.append(f"grounding did not decide {term}: the rules are not stratified")
        self.shown.append(str(term))

    def log(self, _code: clingo.MessageCode, message: str) -> None:
        self.notices.append(message)
