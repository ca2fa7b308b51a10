"""Several steps as one program, in which clingo itself picks the values that a state leaves open."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ruleslawyer.asp.state import State, Step
from ruleslawyer.asp.statements import atom, variables
from ruleslawyer.asp.terms import Term, spell, split

# The rules for a step in any state that lead to the predicates wanted, with a prefix on all that can vary.
StepRules = Callable[[Step, frozenset[str], str], Iterable[str]]


class Change(NamedTuple):
    """What one option does to the state."""

    adds: frozenset[Term]
    drops: frozenset[Term]

    @classmethod
    def between(cls, before: State, after: State) -> "Change":
        return cls(frozenset(after).difference(before), frozenset(before).difference(after))


def picked(base: State, changes: Iterable[Change]) -> State:
    listed = list(changes)
    return base.changed(
        [one for each in listed for one in each.adds], [one for each in listed for one in each.drops]
    )


def prefix(step: int) -> str:
    """Of the predicates of that step, and of the state before it."""
    return f"_s{step}_"


def opening(base: State, choices: Sequence[Sequence[Change]]) -> Iterator[str]:
    """State 0, with one `_pick(Choice, Option)` for each choice, as `picked` would make it."""
    unless: dict[Term, list[str]] = {each: [] for each in base}
    for choice, options in enumerate(choices):
        yield f"1 {{ _pick({choice},0..{len(options) - 1}) }} 1."
        for option, change in enumerate(options):
            yield from (f"{prefix(0)}{spell(each)} :- _pick({choice},{option})." for each in change.adds)
            for each in change.drops:
                unless[each].append(f"not _pick({choice},{option})")
    yield from (
        f"{prefix(0)}{spell(each)} :- {', '.join(['#true', *body])}." for each, body in unless.items()
    )


def judged(rules: StepRules, step: Step, wanted: frozenset[str], own: str) -> Iterator[str]:
    yield from (f"{own}{spell(each)}." for each in step.facts())
    yield from rules(step, wanted, own)


def copied(signatures: Iterable[tuple[str, int]], old: str, new: str) -> Iterator[str]:
    for name, arity in signatures:
        row = atom(name, [variables(arity)])
        yield f"{new}{row} :- {old}{row}."


def advanced(signatures: Iterable[tuple[str, int]], old: str, new: str) -> Iterator[str]:
    """The next state, as `Outcome.after` makes it."""
    for name, arity in signatures:
        terms = variables(arity)
        row, key = atom(name, [terms]), atom(name, [terms[:-1]])
        yield f"{new}{row} :- {old}adds({row}). {new}{row} :- {old}sets({row})."
        yield f"{old}_reset({key},{arity}) :- {old}sets({row})."
        yield f"{new}{row} :- {old}{row}, not {old}drops({row}), not {old}_reset({key},{arity})."


def key_of_atom(term: Term) -> Term:
    """The atom without its last argument, which is mostly its value."""
    name, arguments = split(term)
    return (name, *arguments[:-1]) if arguments[:-1] else name
