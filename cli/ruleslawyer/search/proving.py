"""Settles a verdict for tables too many to try, by having clingo look for one on which it would differ."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import Literal

from ruleslawyer.asp import chaining
from ruleslawyer.asp.chaining import Change, prefix
from ruleslawyer.asp.plain import first_answer
from ruleslawyer.asp.state import State
from ruleslawyer.asp.statements import atom, variables
from ruleslawyer.asp.terms import parse, spell, split
from ruleslawyer.base.children import Child
from ruleslawyer.base.errors import InputError, LimitError, RulesError
from ruleslawyer.reading.fields import Unknown
from ruleslawyer.referee.playing import RULING, Trace
from ruleslawyer.referee.situation import Situation

SECONDS = 10
_CHILD = Child(calls=50, memory=1_000_000_000)  # where grounding can be stopped
_MOST_OPTIONS = 1_500
_MOST_JOINT_OPTIONS = 64

Picks = tuple[int, ...]  # for each unknown, the place of its value
Proof = Picks | Literal["proved", "unsettled"]  # or else a table to try


class Prover:
    def __init__(self, situation: Situation, unknowns: Sequence[Unknown]) -> None:
        self._situation, self._unknowns = situation, unknowns
        self._rulebook = situation.game.rulebook
        self._signatures = sorted(
            each for each in self._rulebook.program.declared if each[0] not in ("does", "mover")
        )
        self._groups = _groups(unknowns)
        self._options = [
            list(product(*(range(len(unknowns[each].values)) for each in group))) for group in self._groups
        ]
        self._base = self._state({})
        self._changes: list[list[Change]] | None = None
        if self._base is not None and sum(map(len, self._options)) <= _MOST_OPTIONS:
            states = [
                [self._state(dict(zip(group, each, strict=True))) for each in options]
                for group, options in zip(self._groups, self._options, strict=True)
            ]
            if all(None not in each for each in states):
                self._changes = [[Change.between(self._base, one) for one in each if one] for each in states]

    def attempt(self, tried: Sequence[tuple[Picks, Trace]]) -> Proof:
        """`tried` are all legal, or all illegal."""
        if (
            self._base is None
            or self._changes is None
            or any(self._predicted(picks) != trace.start for picks, trace in tried)
        ):
            return "unsettled"
        traces = [trace for _, trace in tried]
        try:
            lines = [
                *chaining.opening(self._base, self._changes),
                *self._possible(),
                *self._differing(traces),
            ]
            text = "\n".join(["#show _pick/2.", *dict.fromkeys(lines)])
            found = _CHILD.call(first_answer, text, seconds=SECONDS)
        except (LimitError, RulesError):  # such as arithmetic on a value that no possible table has
            return "unsettled"
        if found is None:
            return "proved"
        chosen = (split(parse(each))[1] for each in found)
        picks = {
            place: pick
            for group, option in chosen
            for place, pick in zip(self._groups[group], self._options[group][option], strict=True)
        }
        return tuple(pick for _, pick in sorted(picks.items()))

    def _state(self, picks: dict[int, int]) -> State | None:
        values = {each.key: each.values[picks.get(place, 0)] for place, each in enumerate(self._unknowns)}
        try:
            return self._situation.with_values(values).state
        except InputError:
            return None

    def _predicted(self, picks: Picks) -> State:
        """The program takes the groups to be independent, and each table that was tried checks that."""
        assert self._base and self._changes
        chosen = zip(self._groups, self._options, self._changes, strict=True)
        return chaining.picked(
            self._base,
            (
                changes[options.index(tuple(picks[each] for each in group))]
                for group, options, changes in chosen
            ),
        )

    def _possible(self) -> Iterator[str]:
        _, step, wanted = self._situation.validation
        yield from chaining.copied(self._signatures, prefix(0), "_valid_")
        yield from chaining.judged(self._rulebook.engine.step_rules, step, wanted, "_valid_")
        yield ":- _valid_impossible(_,_)."

    def _differing(self, traces: Sequence[Trace]) -> Iterator[str]:
        """`_reached(N)`: play gets to step N as it does in the longest trace."""
        longest = max(traces, key=lambda each: len(each.outcomes))
        legal, end = longest.status == "legal", len(longest.outcomes)
        yield "_reached(0)."
        for number, outcome in enumerate(longest.outcomes):
            own, last = prefix(number), not legal and number == end - 1
            wanted = frozenset({"broken"}) if last else RULING
            yield from chaining.judged(self._rulebook.engine.step_rules, outcome.job.step, wanted, own)
            yield f"_illegal :- _reached({number}), {own}broken(_,_)."
            if not last:
                yield from chaining.advanced(self._signatures, own, prefix(number + 1))
                added = [f"{own}{spell(('then', *each))}" for each in outcome["then"]]
                same = [*added, f"#count {{ A,B,C : {own}then(A,B,C) }} = {len(added)}"]
                settled = f"not {own}depends(_,_,_)" if legal else f"not {own}halt"
                body = [f"_reached({number})", f"{own}understood", settled, *same]
                yield f"_reached({number + 1}) :- {', '.join(body)}."
        if legal:
            yield from self._surprises([each.state for each in traces], prefix(end))
            yield f":- _reached({end}), not _illegal, not _surprise."
        else:
            yield ":- _illegal."

    def _surprises(self, ends: Sequence[State], own: str) -> Iterator[str]:
        """What is the same after every table tried will be stated as a fact, so it needs proof too."""
        atoms = [frozenset(each) for each in ends]
        always = frozenset.intersection(*atoms)
        yield from (
            f"_varies({spell(chaining.key_of_atom(each))})." for each in frozenset.union(*atoms) - always
        )
        yield from (f"_always({spell(each)}). _surprise :- not {own}{spell(each)}." for each in always)
        for name, arity in self._signatures:
            row, key = atom(name, [variables(arity)]), atom(name, [variables(arity)[:-1]])
            yield f"_surprise :- {own}{row}, not _always({row}), not _varies({key})."


def _groups(unknowns: Sequence[Unknown]) -> list[list[int]]:
    """Unknowns of one name, such as a hex's terrain and a building there, may be read together."""
    named: dict[str, list[int]] = {}
    for place, each in enumerate(unknowns):
        named.setdefault(each.key[-1], []).append(place)
    return [
        group
        for places in named.values()
        for group in (
            [places]
            if prod(len(unknowns[each].values) for each in places) <= _MOST_JOINT_OPTIONS
            else [[each] for each in places]
        )
    ]
