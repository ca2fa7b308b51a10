"""One clingo Control, and what it has been told so far.

Every `Control.add` makes clingo check all of its statements again. So each rule is added once, as a program
part of its own, and a call only names the parts to ground; the state comes in through an external function.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import clingo
from clingo import Symbol

from ruleslawyer.asp import numbering
from ruleslawyer.asp.program import Level, Program
from ruleslawyer.asp.slicing import Slice
from ruleslawyer.asp.state import Outcome, Relation, State
from ruleslawyer.asp.syntax import Statement
from ruleslawyer.asp.terms import Arguments, Term, is_constant, parse, split
from ruleslawyer.errors import RulesError

Part = tuple[str, Sequence[Symbol]]

# A Control never forgets. Every later call pays for each aggregate that it has grounded, and a recursive rule
# scans the atoms of all earlier steps. It is replaced once that has cost about as much as a new one would.
MOST_STEPS = 400
_MICROSECONDS_PER_AGGREGATE, _MICROSECONDS_PER_STEP, _MICROSECONDS_TO_REPLACE = 1, 5, 50_000
# The first few additions hold just what is needed, which keeps one `check` quick. Later ones look ahead.
_FRUGAL_ADDITIONS = 3


@lru_cache(maxsize=20_000)
def _symbol(term: Term) -> Symbol:
    if isinstance(term, int):
        return clingo.Number(term)
    if isinstance(term, str):
        return clingo.Function(term) if is_constant(term) else clingo.String(term.replace("\0", ""))
    return clingo.Function(str(term[0]), [_symbol(each) for each in term[1:]])


@lru_cache(maxsize=2_000)
def _symbols(relation: Relation) -> list[Symbol]:
    return [_symbol(("", *row)) for row in relation]


class _Exchange:
    """What clingo asks for and reports in a call. It takes the place of the solver, which a stratified
    program leaves with nothing to decide."""

    def __init__(self) -> None:
        self.states: dict[int, State] = {}
        self.steps: dict[int, tuple[Term, ...]] = {}
        self.shown: list[str] = []
        self.notices: list[str] = []
        self._true: Sequence[int] | None = None

    def rows(self, number: Symbol, name: Symbol) -> list[Symbol]:
        return _symbols(self.states[number.number][name.name])

    def commands(self, number: Symbol) -> list[Symbol]:
        return [_symbol(command) for command in self.steps[number.number]]

    def output_term(self, symbol: Symbol, condition: Sequence[int]) -> None:
        # clingo marks a fact with one literal that is always true. The session's first term shows which.
        if self._true is None:
            self._true = condition
        if condition != self._true:
            self.notices.append(f"grounding did not decide {symbol}: the rules are not stratified")
        self.shown.append(str(symbol))

    def log(self, _code: clingo.MessageCode, message: str) -> None:
        self.notices.append(message)


class Session:
    def __init__(self, program: Program, frugal: bool = True) -> None:
        self._program = program
        self._frugal_additions = _FRUGAL_ADDITIONS if frugal else 0
        self._exchange = _Exchange()
        # A slice leaves predicates undefined on purpose; the slicer reports the misspelt ones.
        self._control = clingo.Control(["--warn=no-atom-undefined"], logger=self._exchange.log)
        self._control.register_observer(self._exchange, replace=True)  # type: ignore[arg-type]
        self._names: dict[Statement | str, str] = {}  # the program part of each rule, input and `#show`
        self._parts: dict[Slice, list[str]] = {}
        self._fixed: set[str] = set()
        self._wasted = self._aggregates = self._calls = self._states = self._steps = 0
        self._failed = False
        self._add("#show. #show ready.", numbering.JOB_PARTS)

    @property
    def spent(self) -> bool:
        return self._failed or self._steps >= MOST_STEPS or self._wasted >= _MICROSECONDS_TO_REPLACE

    def table(self, name: str) -> list[Arguments]:
        if self._program.level(name) is not Level.FIXED:
            raise RulesError(f"{name} is a component value, so it cannot depend on the table")
        arities = {rule.arity for rule in self._program.rules_for.get(name, ())}
        atoms = (numbering.atom(name, numbering.variables(arity)) for arity in arities)
        shown = self._add(self._fixed_rules([name]) + "".join(f"#show {atom} : {atom}." for atom in atoms))
        return [split(parse(text))[1] for text in shown]

    def answer(self, part: Slice, batch: Sequence[Outcome]) -> None:
        """Fills in the outcomes."""
        if part not in self._parts:
            self._parts[part] = self._prepare(part)
        self._wasted += self._aggregates * _MICROSECONDS_PER_AGGREGATE
        self._wasted += self._steps * part.recursions * _MICROSECONDS_PER_STEP
        self._aggregates += part.aggregates
        call, first = _symbol(self._calls), self._steps
        parts: list[Part] = [(name, (call,)) for name in self._parts[part]]
        numbers: dict[tuple[State, Term | None], Symbol] = {}
        self._exchange.states, self._exchange.steps = {}, {}
        for outcome in batch:
            state, (mover, commands), _ = outcome.job
            if (state, mover) not in numbers:
                number = numbers[state, mover] = _symbol(self._states)
                self._exchange.states[self._states] = state
                self._states += 1
                parts.append(("state", (call, number)))
                parts += ((self._names[name], (number,)) for name in part.inputs if name in state.relations)
                if mover is not None:
                    parts.append(("mover", (number, _symbol(mover))))
            step = _symbol(self._steps)
            self._steps += 1
            parts.append(("step", (call, step, numbers[state, mover])))
            if len(commands) == 1:
                parts.append(("does", (step, _symbol(commands[0]))))
            else:
                parts.append(("does", (step,)))
                self._exchange.steps[self._steps - 1] = commands
        for text in self._ground(parts):
            place, _, atom = text[1:-1].partition(",")
            batch[int(place) - first].add(parse(atom))

    def _prepare(self, part: Slice) -> list[str]:
        """The names of the slice's program parts, after adding those that are new."""
        keys: list[Statement | str] = [*part.rules, *self._shows(part)]
        if not (all(key in self._names for key in (*keys, *part.inputs)) and part.fixed <= self._fixed):
            self._frugal_additions -= 1
            self._add_slice(part if self._frugal_additions >= 0 else part.widest or part)
        return [self._names[key] for key in keys]

    def _shows(self, part: Slice) -> list[str]:
        read_too = part.wanted & self._program.readers.keys()
        signatures = {(rule.head.name, rule.arity) for rule in part.rules if rule.head.name in read_too}
        return [numbering.show_rule(self._program, *signature) for signature in sorted(signatures)]

    def _add_slice(self, part: Slice) -> None:
        texts = []

        def add_part(key: Statement | str, parameter: str, text: str) -> None:
            self._names[key] = f"part{len(self._names)}"
            texts.append(f"#program {self._names[key]}({parameter}). {text}\n")

        for rule in part.rules:
            if rule not in self._names:
                add_part(rule, "_call", numbering.numbered_rule(self._program, rule))
        for show in self._shows(part):
            if show not in self._names:
                add_part(show, "_call", show)
        for name in part.inputs - self._names.keys():
            arities = (arity for declared, arity in self._program.declared if declared == name)
            add_part(name, "_number", "".join(numbering.input_rule(name, arity) for arity in arities))
        self._add(self._fixed_rules(part.fixed), "".join(texts))

    def _fixed_rules(self, names: Iterable[str]) -> str:
        """The rules, not yet grounded here, that the fixed predicates need."""
        texts = []
        frontier = list(names)
        while frontier:
            name = frontier.pop()
            if name not in self._fixed:
                self._fixed.add(name)
                if name not in self._program.rules_for:
                    raise RulesError(f"nothing defines {name}")
                for rule in self._program.rules_for[name]:
                    texts.append(f"{rule.text}.\n")
                    frontier += (literal.name for literal in rule.body)
        return "".join(texts)

    def _add(self, grounded_now: str, program_parts: str = "") -> list[str]:
        name = f"fixed{self._calls}"
        return self._ground([(name, ())], f"#program {name}. {grounded_now}\n{program_parts}")

    def _ground(self, parts: Sequence[Part], new_text: str = "") -> list[str]:
        exchange = self._exchange
        exchange.shown, exchange.notices = [], []
        self._calls += 1
        self._failed = True  # until the call is through: an interrupted Control is of no more use
        try:
            if new_text:
                self._control.add(new_text)
            self._control.ground(parts, exchange)
        except RuntimeError as error:
            exchange.notices.append(str(error))
        if exchange.notices:
            raise RulesError("\n".join(exchange.notices))
        self._failed = False
        return exchange.shown
