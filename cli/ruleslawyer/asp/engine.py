"""Has clingo answer jobs, many to a call, in one long-lived Control."""

import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from typing import TypeVar

import clingo

from ruleslawyer.asp import plain
from ruleslawyer.asp.numbering import Numberer, numbered_facts
from ruleslawyer.asp.program import Level, Program
from ruleslawyer.asp.slicing import Slice, Slicer
from ruleslawyer.asp.state import Job, Outcome, State
from ruleslawyer.asp.terms import Arguments, Term, order, parse, spell, split
from ruleslawyer.errors import RulesError

T = TypeVar("T")
# A computation that asks for one job at a time. The engine runs many side by side.
Play = Generator[Job, Outcome, T]

# A Control never forgets an atom, so it is replaced after this many steps.
_STEPS_PER_CONTROL = 1_200


class Engine:
    def __init__(self, program: Program, stratified: bool = True) -> None:
        self.program = program
        self._stratified = stratified
        self._slicer = Slicer(program)
        self._numberer = Numberer(program)
        self._session = _Session(program)
        self._tables: dict[str, list[Arguments]] = {}
        self._lock = threading.Lock()

    def table(self, name: str) -> list[Arguments]:
        """The atoms of a fixed predicate, sorted: the hexes of the map, the names of the cards."""
        with self._lock:
            if name not in self._tables:
                self._tables[name] = sorted(self._session.table(name), key=order)
            return self._tables[name]

    def answer(self, job: Job) -> Outcome:
        return self.answer_all([job])[0]

    def answer_all(self, jobs: Sequence[Job]) -> list[Outcome]:
        if not self._stratified:
            return [plain.solve(self.program, job) for job in jobs]
        outcomes = {job: Outcome(job) for job in jobs}
        with self._lock:
            batches: dict[tuple[frozenset[str], int], list[Outcome]] = {}
            for job, outcome in outcomes.items():
                batches.setdefault((job.wanted, self._slicer.command_mask(job)), []).append(outcome)
            for (wanted, commands), batch in batches.items():
                states = 0
                for outcome in batch:
                    states |= self._slicer.state_mask(outcome.job)
                part = self._slicer.slice(wanted, commands, states)
                for start in range(0, len(batch) if part.rules else 0, _STEPS_PER_CONTROL):
                    if self._session.spent:
                        self._session = _Session(self.program)
                    self._session.answer(
                        part, self._numberer.block, batch[start : start + _STEPS_PER_CONTROL]
                    )
        return [outcomes[job] for job in jobs]

    def run(self, play: Play[T]) -> T:
        return self.run_all([play])[0]

    def run_all(self, plays: Iterable[Play[T]]) -> list[T]:
        """Advances the plays in lockstep, so that their jobs share calls and equal jobs are answered once."""
        results: dict[int, T] = {}
        waiting: list[tuple[int, Play[T], Outcome | None]] = [
            (number, play, None) for number, play in enumerate(plays)
        ]
        while waiting:
            asking = []
            for number, play, outcome in waiting:
                try:
                    asking.append((number, play, next(play) if outcome is None else play.send(outcome)))
                except StopIteration as finished:
                    results[number] = finished.value
            outcomes = self.answer_all([job for _, _, job in asking])
            waiting = [
                (number, play, outcome) for (number, play, _), outcome in zip(asking, outcomes, strict=True)
            ]
        return [results[number] for number in range(len(results))]


class _Listener:
    """Takes the place of the solver, which a stratified program leaves with nothing to decide."""

    def __init__(self) -> None:
        self.shown: list[str] = []
        self.notices: list[str] = []
        self._true: Sequence[int] | None = None

    def output_term(self, symbol: clingo.Symbol, condition: Sequence[int]) -> None:
        # clingo marks a fact with one literal that is always true. The session's first term shows which.
        if self._true is None:
            self._true = condition
        if condition != self._true:
            self.notices.append(f"grounding did not decide {symbol}: the rules are not stratified")
        self.shown.append(str(symbol))

    def log(self, _code: clingo.MessageCode, message: str) -> None:
        self.notices.append(message)


class _Session:
    """One Control, and what it has been told so far."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._listener = _Listener()
        # A slice leaves predicates undefined on purpose; the slicer reports the misspelt ones.
        self._control = clingo.Control(["--warn=no-atom-undefined"], logger=self._listener.log)
        self._control.register_observer(self._listener, replace=True)  # type: ignore[arg-type]
        self._blocks: dict[Slice, str] = {}
        self._fixed: set[str] = set()
        self._calls = self._states = self._steps = 0
        self._failed = False
        self._ground("#show. #show ready.")

    @property
    def spent(self) -> bool:
        return self._failed or self._steps >= _STEPS_PER_CONTROL

    def table(self, name: str) -> list[Arguments]:
        if self._program.level(name) is not Level.FIXED:
            raise RulesError(f"{name} is a component value, so it cannot depend on the table")
        shows = {
            f"#show {atom} : {atom}."
            for rule in self._program.rules_for.get(name, ())
            for atom in [f"{name}({','.join(f'X{place}' for place in range(rule.arity))})"]
        }
        return [split(parse(text))[1] for text in self._ground(self._fixed_rules({name}) + "".join(shows))]

    def answer(self, part: Slice, block: Callable[[Slice], str], batch: Sequence[Outcome]) -> None:
        facts, new_block = [], ""
        if part not in self._blocks:
            self._blocks[part] = f"slice{len(self._blocks)}"
            new_block = f"#program {self._blocks[part]}(_call).\n{block(part)}"
            facts.append(self._fixed_rules(part.fixed))
        states: dict[tuple[State, Term | None], int] = {}
        first = self._steps
        for outcome in batch:
            state, (mover, commands), _ = outcome.job
            if (state, mover) not in states:
                number = states[state, mover] = self._states
                self._states += 1
                facts.append(f"_state({self._calls},{number}).")
                facts += (numbered_facts(name, number, state[name]) for name in part.inputs if state[name])
                if mover is not None:
                    facts.append(f"mover({number},{spell(mover)}).")
            facts.append(f"_step({self._calls},{self._steps},{states[state, mover]}).")
            facts += (f"does({self._steps},{spell(command)})." for command in commands)
            self._steps += 1
        for text in self._ground("".join(facts) + new_block, self._blocks[part]):
            step, _, atom = text[1:-1].partition(",")
            batch[int(step) - first].add(parse(atom))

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

    def _ground(self, text: str, block: str | None = None) -> list[str]:
        name = f"call{self._calls}"
        parts: list[tuple[str, list[clingo.Symbol]]] = [(name, [])]
        if block:
            parts.append((block, [clingo.Number(self._calls)]))
        self._calls += 1
        self._listener.shown, self._listener.notices = [], []
        self._failed = True  # until the call is through: an interrupted Control is of no more use
        try:
            self._control.add(name, [], text)
            self._control.ground(parts)
        except RuntimeError as error:
            self._listener.notices.append(str(error))
        if self._listener.notices:
            raise RulesError("\n".join(self._listener.notices))
        self._failed = False
        return self._listener.shown
