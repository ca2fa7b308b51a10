"""The quickest `Solver`: long-lived Controls, each told every rule once.

Every `Control.add` makes clingo check all of its statements again. So each rule is a program part of its own,
and a call only names the parts to ground; the state comes in through an external function.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import clingo

from ruleslawyer.asp.exchange import JOB_PARTS, Exchange, Part, input_rule, symbol
from ruleslawyer.asp.numbering import MANY_STEPS, ONE_STEP, Numbering, read_shown
from ruleslawyer.asp.program import Program
from ruleslawyer.asp.slicing import Slice
from ruleslawyer.asp.solver import table_shows
from ruleslawyer.asp.state import Outcome
from ruleslawyer.asp.statements import Statement
from ruleslawyer.asp.terms import Arguments, parse, split
from ruleslawyer.base.errors import RulesError

# All solvers of a process share one budget. The session that is unused for longest comes first.
_SESSIONS: dict[tuple["Sessions", object], "_Session"] = {}
_MOST_RULES_HELD = 7_500  # about 70 MB, with their atoms
# A Control never forgets, and each call pays for the ones before it. So it is replaced now and then.
_MOST_CALLS, _MOST_STEPS, _MOST_ATOMS = 100, 200, 20_000
_SIZE_WHEN_EMPTY = 30


class Sessions:
    """Each call pays for all the rule heads that its Control has seen, so each kind of step has its own."""

    def __init__(self, program: Program) -> None:
        self._program = program

    def answer(self, part: Slice, batch: Sequence[Outcome]) -> None:
        self._session(batch[0].job.kind[1]).answer(part, batch)

    def table(self, name: str) -> list[Arguments]:
        shown = self._session(None).add([name], table_shows(self._program, name))
        return [split(parse(text))[1] for text in shown]

    def _session(self, commands: object) -> "_Session":
        found = _SESSIONS.pop((self, commands), None)
        others = list(_SESSIONS.items())
        held = sum(session.size for _, session in others)
        for key, oldest in others:
            if held <= _MOST_RULES_HELD:
                break
            held -= oldest.size
            _SESSIONS.pop(key, None)
        session = found if found and not found.spent else _Session(self._program)
        _SESSIONS[self, commands] = session
        return session


class _Session:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._exchange = Exchange()
        self._control = clingo.Control(["--warn=no-atom-undefined"], logger=self._exchange.log)
        self._control.register_observer(self._exchange, replace=True)  # type: ignore[arg-type]
        # The program part of each rule, input and `#show`.
        self._names: dict[Numbering, dict[Statement | str, str]] = defaultdict(dict)
        self._parts: dict[tuple[Numbering, Slice], list[str]] = {}
        self._fixed: set[str] = set()
        self._calls = self._steps = 0
        self.size = _SIZE_WHEN_EMPTY  # in rules
        self.add((), "#show. #show ready.", JOB_PARTS)

    @property
    def spent(self) -> bool:
        full = self._steps >= _MOST_STEPS or self._exchange.atoms_given >= _MOST_ATOMS
        return self._failed or full or self._calls >= _MOST_CALLS

    def answer(self, part: Slice, batch: Sequence[Outcome]) -> None:
        form = ONE_STEP if len(batch) == 1 else MANY_STEPS
        if (form, part) not in self._parts:
            self._parts[form, part] = self._prepare(form, part)
        first = self._steps
        self._steps += len(batch)
        parts: list[Part] = [(name, (symbol(first),)) for name in self._parts[form, part]]
        parts += self._exchange.step_parts(first, [outcome.job for outcome in batch])
        parts += self._exchange.input_parts({name: self._names[form][name] for name in part.inputs})
        for step, atom in map(read_shown, self._ground(parts)):
            batch[step - first].add(atom)

    def _prepare(self, form: Numbering, part: Slice) -> list[str]:
        """The names of the slice's program parts, after adding those that are new."""
        program, names, texts = self._program, self._names[form], []

        def add_part(key: Statement | str, parameters: str, text: str) -> None:
            names[key] = f"part{self.size}"
            self.size += 1
            texts.append(f"#program {names[key]}({parameters}). {text}\n")

        keys: list[Statement | str] = [*part.rules, *form.shows(program, part.wanted)]
        for key in keys:
            if key not in names:
                add_part(key, "_call", key if isinstance(key, str) else form.rule(program, key))
        for name in part.inputs - names.keys():
            rules = (input_rule(name, arity, many=form is MANY_STEPS) for arity in program.arities(name))
            add_part(name, "_first,_last", "".join(rules))
        if texts:
            self.add(part.fixed, "", "".join(texts))
        return [names[key] for key in keys]

    def add(self, fixed: Iterable[str], grounded_now: str, program_parts: str = "") -> list[str]:
        """Grounds what the fixed predicates need, unless that is done, and gives the terms shown."""
        new, name = self._program.upstream(fixed) - self._fixed, f"fixed{self._calls}"
        self._fixed |= new
        rules = self._program.definitions(new)
        return self._ground([(name, ())], f"#program {name}. {rules}{grounded_now}\n{program_parts}")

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
