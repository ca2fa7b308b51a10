"""One clingo Control, and what it has been told so far.

Every `Control.add` makes clingo check all of its statements again. So each rule is added once, as a program
part of its own, and a call only names the parts to ground; the state comes in through an external function.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import clingo

from ruleslawyer.asp import numbering
from ruleslawyer.asp.exchange import Exchange, Part, symbol
from ruleslawyer.asp.numbering import Numbering
from ruleslawyer.asp.program import Level, Program
from ruleslawyer.asp.slicing import Slice
from ruleslawyer.asp.state import Outcome
from ruleslawyer.asp.syntax import Statement
from ruleslawyer.asp.terms import Arguments, parse, split
from ruleslawyer.base.errors import RulesError

# A Control never forgets. Every later call pays for each aggregate that it has grounded, and a recursive rule
# scans the atoms of all earlier steps. It is replaced once that has cost about as much as a new one would.
_MICROSECONDS_PER_AGGREGATE, _MICROSECONDS_PER_STEP, _MICROSECONDS_TO_REPLACE = 1, 5, 50_000
# It is also replaced to keep memory flat: after so many steps, or so many atoms of their states.
_MOST_STEPS, _MOST_ATOMS = 800, 10_000
# The first few additions hold just what is needed, which keeps one `check` quick. Later ones look ahead.
_FRUGAL_ADDITIONS = 3
# For the same reason, a new session takes a few jobs one by one, and so needs its rules in one form only.
_FEW_JOBS, _FEW_CALLS = 2, 5
_SIZE_WHEN_EMPTY = 30


class Session:
    def __init__(self, program: Program, frugal: bool = True) -> None:
        self._program = program
        self._frugal_additions = _FRUGAL_ADDITIONS if frugal else 0
        self._exchange = Exchange()
        # A slice leaves predicates undefined on purpose; the slicer reports the misspelt ones.
        self._control = clingo.Control(["--warn=no-atom-undefined"], logger=self._exchange.log)
        self._control.register_observer(self._exchange, replace=True)  # type: ignore[arg-type]
        # The program part of each rule, input and `#show`.
        self._names: dict[Numbering, dict[Statement | str, str]] = defaultdict(dict)
        self._parts: dict[tuple[Numbering, Slice], list[str]] = {}
        self._fixed: set[str] = set()
        self._wasted = self._aggregates = self._calls = self._steps = 0
        self.size = _SIZE_WHEN_EMPTY  # in rules
        self._failed = False
        self._add("#show. #show ready.", numbering.JOB_PARTS)

    @property
    def spent(self) -> bool:
        full = self._steps >= _MOST_STEPS or self._exchange.atoms_given >= _MOST_ATOMS
        return self._failed or full or self._wasted >= _MICROSECONDS_TO_REPLACE

    def table(self, name: str) -> list[Arguments]:
        if self._program.level(name) is not Level.FIXED:
            raise RulesError(f"{name} is a component value, so it cannot depend on the table")
        arities = {rule.arity for rule in self._program.rules_for.get(name, ())}
        atoms = (numbering.atom(name, numbering.variables(arity)) for arity in arities)
        shown = self._add(self._fixed_rules([name]) + "".join(f"#show {atom} : {atom}." for atom in atoms))
        return [split(parse(text))[1] for text in shown]

    def answer(self, part: Slice, batch: Sequence[Outcome]) -> None:
        """Fills in the outcomes."""
        if len(batch) == 1 or (len(batch) <= _FEW_JOBS and self._calls <= _FEW_CALLS):
            for outcome in batch:
                self._answer(numbering.ONE_STEP, part, [outcome])
        else:
            self._answer(numbering.MANY_STEPS, part, batch)

    def _answer(self, form: Numbering, part: Slice, batch: Sequence[Outcome]) -> None:
        if (form, part) not in self._parts:
            self._parts[form, part] = self._prepare(form, part)
        self._wasted += self._aggregates * _MICROSECONDS_PER_AGGREGATE
        self._wasted += self._steps * part.recursions * _MICROSECONDS_PER_STEP
        self._aggregates += part.aggregates
        first = self._steps
        self._steps += len(batch)
        parts: list[Part] = [(name, (symbol(first),)) for name in self._parts[form, part]]
        parts += self._exchange.step_parts(first, [outcome.job for outcome in batch])
        parts += self._exchange.input_parts({name: self._names[form][name] for name in part.inputs})
        for text in self._ground(parts):
            place, _, atom = text[1:-1].partition(",")
            batch[int(place) - first].add(parse(atom))

    def _prepare(self, form: Numbering, part: Slice) -> list[str]:
        """The names of the slice's program parts, after adding those that are new."""
        names = self._names[form]
        keys: list[Statement | str] = [*part.rules, *self._shows(form, part)]
        if not (all(key in names for key in (*keys, *part.inputs)) and part.fixed <= self._fixed):
            self._frugal_additions -= 1
            self._add_slice(form, part if self._frugal_additions >= 0 else part.widest or part)
        return [names[key] for key in keys]

    def _shows(self, form: Numbering, part: Slice) -> list[str]:
        read_too = part.wanted & self._program.readers.keys()
        signatures = {(rule.head.name, rule.arity) for rule in part.rules if rule.head.name in read_too}
        return [form.show(self._program, *signature) for signature in sorted(signatures)]

    def _add_slice(self, form: Numbering, part: Slice) -> None:
        names, texts = self._names[form], []

        def add_part(key: Statement | str, parameters: str, text: str) -> None:
            names[key] = f"part{self.size}"
            self.size += 1
            texts.append(f"#program {names[key]}({parameters}). {text}\n")

        for rule in part.rules:
            if rule not in names:
                add_part(rule, "_call", form.rule(self._program, rule))
        for show in self._shows(form, part):
            if show not in names:
                add_part(show, "_call", show)
        for name in part.inputs - names.keys():
            arities = (arity for declared, arity in self._program.declared if declared == name)
            add_part(name, "_first,_last", "".join(form.input(name, arity) for arity in arities))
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
