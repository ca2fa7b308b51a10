"""What the rules are given (a state and a step) and what they answer (an outcome)."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from ruleslawyer.asp.terms import Arguments, Term, order, split

Relation = frozenset[Arguments]
_EMPTY: Relation = frozenset()


class State:
    """An immutable set of atoms, grouped by predicate: `state["building"]` is a set of argument tuples."""

    __slots__ = ("_hash", "relations")

    def __init__(self, relations: Mapping[str, Relation]) -> None:
        self.relations = relations
        self._hash = hash(frozenset(relations.items()))

    @classmethod
    def of(cls, atoms: Iterable[Term]) -> "State":
        return cls({}).changed(adds=atoms)

    def changed(
        self, adds: Iterable[Term] = (), drops: Iterable[Term] = (), sets: Iterable[Term] = ()
    ) -> "State":
        """Drops come first. An atom in `sets` replaces those that differ from it in the last place only."""
        touched: dict[str, set[Arguments]] = {}

        def rows(name: str) -> set[Arguments]:
            if name not in touched:
                touched[name] = set(self[name])
            return touched[name]

        for name, arguments in map(split, drops):
            rows(name).discard(arguments)
        for name, arguments in map(split, sets):
            relation, key = rows(name), arguments[:-1]
            relation.difference_update([row for row in relation if row[:-1] == key])
            relation.add(arguments)
        for name, arguments in map(split, adds):
            rows(name).add(arguments)
        if not touched:
            return self
        relations = dict(self.relations)
        for name, relation in touched.items():
            if not relation:
                relations.pop(name, None)
            elif relation != self[name]:
                relations[name] = frozenset(relation)
        return State(relations)

    def __getitem__(self, name: str) -> Relation:
        return self.relations.get(name, _EMPTY)

    def select(self, name: str, *prefix: Term) -> list[Arguments]:
        """The remaining arguments, sorted, of the atoms that start with `prefix`."""
        size = len(prefix)
        return sorted((row[size:] for row in self[name] if row[:size] == prefix), key=order)

    def value(self, name: str, *prefix: Term, default: Any = None) -> Any:
        """The last argument of the one atom that starts with `prefix`."""
        return next((row[-1] for row in self[name] if row[:-1] == prefix), default)

    def __iter__(self) -> Iterator[Term]:
        for name, relation in self.relations.items():
            yield from ((name, *row) if row else name for row in relation)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self.relations == other.relations

    def __reduce__(self) -> tuple[type["State"], tuple[Mapping[str, Relation]]]:
        return State, (self.relations,)  # string hashes differ between processes


class Step(NamedTuple):
    """What the rules judge in one go: `mover(M)` and a `does(C)` for each command."""

    mover: Term | None
    commands: tuple[Term, ...]

    def facts(self) -> list[Term]:
        given: list[Term] = [] if self.mover is None else [("mover", self.mover)]
        return [*given, *(("does", each) for each in self.commands)]


class Job(NamedTuple):
    """A step in a state, and the names of the predicates wanted from its answer set."""

    state: State
    step: Step
    wanted: frozenset[str]

    @property
    def kind(self) -> tuple[frozenset[str], frozenset[str]]:
        """The predicates wanted and the commands' names. Jobs of one kind need much the same rules."""
        return self.wanted, frozenset([split(command)[0] for command in self.step.commands])

    def facts(self) -> list[Term]:
        return [*sorted(self.state, key=order), *self.step.facts()]


class Outcome:
    """The wanted atoms of a job's answer set: `outcome["broken"]` is a set of argument tuples."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.atoms: dict[str, set[Arguments]] = {}

    def add(self, atom: Term) -> None:
        name, arguments = split(atom)
        self.atoms.setdefault(name, set()).add(arguments)

    def __getitem__(self, name: str) -> set[Arguments] | Relation:
        return self.atoms.get(name, _EMPTY)

    def sorted(self, name: str) -> list[Arguments]:
        return sorted(self[name], key=order)

    @cached_property
    def after(self) -> State:
        adds, drops, sets = ([atom for (atom,) in self[name]] for name in ("adds", "drops", "sets"))
        return self.job.state.changed(adds, drops, sets)
