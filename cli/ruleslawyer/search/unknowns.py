"""Plays a move on every table that the situation's `?` values allow."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import prod
from typing import NamedTuple

from ruleslawyer.asp.inquiries import Inquiry, ask, together
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import LANGUAGES
from ruleslawyer.reading.fields import Key, Unknown
from ruleslawyer.referee.playing import Row, Trace, play
from ruleslawyer.referee.situation import Situation, key_of
from ruleslawyer.referee.stocks import falls, unknown_stocks

# Up to this many completions are all tried. Past it: each value alone and a seeded sample, and if those
# agree, a search for a table that does not.
MOST_COMPLETIONS = 750
_RANDOM_COMPLETIONS = 60
_PROOF_ROUNDS = 4

Picks = tuple[int, ...]  # for each unknown, the place of its value


class Completion(NamedTuple):
    picks: Picks
    table: Situation
    trace: Trace
    needs: tuple[tuple[tuple[str, str], int], ...]  # of the stocks that are `?`

    @property
    def answer(self) -> object:
        return self.trace.status, self.needs

    def at(self, places: Iterable[int]) -> Picks:
        return tuple(self.picks[place] for place in places)


@dataclass(frozen=True)
class Survey:
    unknowns: list[Unknown]
    untried: list[Unknown]  # those with too many values to name
    completions: list[Completion]
    in_all: int
    proved: bool  # no table that was not tried would give another answer

    @property
    def exhaustive(self) -> bool:
        return self.in_all <= MOST_COMPLETIONS

    @property
    def agreed(self) -> bool:
        """All that were tried are plainly legal, or all are illegal."""
        return {each.answer for each in self.completions} in ({("legal", ())}, {("illegal", ())})

    def deciding(self) -> list[int]:
        """The places of the unknowns that the answer turns on: the fewest whose values alone tell it."""
        places = list(range(len(self.unknowns)))
        for place in reversed(range(len(self.unknowns))):
            rest = [each for each in places if each != place]
            answers: dict[Picks, object] = {}
            if all(
                answers.setdefault(each.at(rest), each.answer) == each.answer for each in self.completions
            ):
                places = rest
        return places


def survey(situation: Situation, rows: Sequence[Row]) -> Inquiry[Survey]:
    unknowns = [each for each in situation.notes.unknowns.values() if each.values]
    sizes = [len(each.values) for each in unknowns]
    exhaustive = prod(sizes) <= MOST_COMPLETIONS
    tried = list(product(*map(range, sizes))) if exhaustive else _probes(sizes)
    results = yield from together(_complete(situation, unknowns, picks, rows) for picks in tried)
    completions = [each for each in results if each]
    if not completions and exhaustive:
        defects = (yield situation.validation).sorted("impossible")
        firm = [detail for key, detail in defects if key_of(key) not in situation.notes.unknowns]
        en, cs = (" ".join(situation.game.rulebook.wording(lang).sentences(firm[:1])) for lang in LANGUAGES)
        raise InputError(
            f"{en} No value of `?` makes this table possible.".lstrip(),
            f"{cs} Žádná hodnota `?` nedává možnou situaci.".lstrip(),
            situation.notes.file,
        )
    if not completions:
        raise InputError(
            "No possible table was found for the `?` values. State some of them.",
            "Pro hodnoty `?` se nenašla žádná možná situace. Některé z nich uveďte.",
            situation.notes.file,
        )
    untried = [each for each in situation.notes.unknowns.values() if not each.values]
    found = Survey(unknowns, untried, completions, prod(sizes), proved=exhaustive)
    return (
        found if exhaustive or untried or not found.agreed else (yield from _proving(situation, rows, found))
    )


def _proving(situation: Situation, rows: Sequence[Row], found: Survey) -> Inquiry[Survey]:
    """Each table that clingo comes up with is judged like the others."""
    from ruleslawyer.search.proving import Prover

    prover = Prover(situation, found.unknowns)
    for _ in range(_PROOF_ROUNDS):
        proof = prover.attempt([(each.picks, each.trace) for each in found.completions])
        if isinstance(proof, str) or any(each.picks == proof for each in found.completions):
            return replace(found, proved=proof == "proved")
        if (witness := (yield from _complete(situation, found.unknowns, proof, rows))) is None:
            break
        found = replace(found, completions=[*found.completions, witness])
        if not found.agreed:
            break
    return found


def may_be_legal(situation: Situation, rows: Sequence[Row]) -> Inquiry[bool]:
    """Whether one of a few tables allows the move. False proves nothing."""
    unknowns = [each for each in situation.notes.unknowns.values() if each.values]
    sizes = [len(each.values) for each in unknowns]
    tried = list(product(*map(range, sizes))) if prod(sizes) <= _RANDOM_COMPLETIONS else _probes(sizes, 0)
    results = yield from together(_complete(situation, unknowns, picks, rows) for picks in tried)
    return any(each and each.trace.status == "legal" for each in results)


def values_that_allow(situation: Situation, rows: Sequence[Row]) -> Inquiry[dict[Key, object] | None]:
    """Values for the `?` that the move turns on, under which it is legal. None if they are many."""
    found = yield from survey(situation, rows)
    legal = [each for each in found.completions if each.trace.status == "legal"]
    deciding = [found.unknowns[place] for place in found.deciding()]
    if found.untried or not legal or any(each.member or each.key[-1].isdigit() for each in deciding):
        return None
    best = min(legal, key=lambda each: each.needs)
    values = {
        each.key: each.values[pick]
        for each, pick in zip(found.unknowns, best.picks, strict=True)
        if each in deciding
    }
    values |= {situation.game.stock_key(*stock): amount for stock, amount in best.needs}
    try:
        checked = yield from survey(situation.with_values(values), rows)
    except InputError:  # a stock that is no single number, such as the bowls of power
        return None
    return (
        values
        if checked.agreed and checked.proved and checked.completions[0].trace.status == "legal"
        else None
    )


def samples(situation: Situation, count: int) -> Inquiry[list[Situation]]:
    """A few possible tables, the extremes first."""
    unknowns = [each for each in situation.notes.unknowns.values() if each.values]
    sizes = [len(each.values) for each in unknowns]
    shifted = [
        tuple((step + place * turn) % size for place, size in enumerate(sizes))
        for turn in (0, 1)
        for step in range(count)
    ]
    picks = list(dict.fromkeys([tuple(size - 1 for size in sizes), *shifted]))[: 2 * count]
    tables = yield from together(_table(situation, unknowns, each) for each in picks)
    return [table for table in tables if table is not None] or [situation]


def _probes(sizes: list[int], at_random: int = _RANDOM_COMPLETIONS) -> list[Picks]:
    import random

    corners = [(0,) * len(sizes), tuple(size - 1 for size in sizes)]
    alone = (
        (*corner[:place], pick, *corner[place + 1 :])
        for corner in corners
        for place, size in enumerate(sizes)
        for pick in range(0, size, max(1, size // 25))
    )
    chance = random.Random(0)
    sample = (tuple(chance.randrange(size) for size in sizes) for _ in range(at_random))
    return list(dict.fromkeys((*corners, *sample, *alone)))[:MOST_COMPLETIONS]


def _table(situation: Situation, unknowns: Iterable[Unknown], picks: Picks) -> Inquiry[Situation | None]:
    if not picks:
        return situation
    try:
        table = situation.with_values(
            {each.key: each.values[pick] for each, pick in zip(unknowns, picks, strict=True)}
        )
    except InputError:
        return None
    return None if (yield from ask(table.validation))["impossible"] else table


def _complete(
    situation: Situation, unknowns: list[Unknown], picks: Picks, rows: Sequence[Row]
) -> Inquiry[Completion | None]:
    table = yield from _table(situation, unknowns, picks)
    if table is None:
        return None
    trace = yield from play(table.state, rows)
    stocks = unknown_stocks(table.state)
    needs = falls(table.game, trace) if stocks and trace.status != "illegal" else {}
    return Completion(
        picks, table, trace, tuple((key, amount) for key, amount in needs.items() if key in stocks)
    )
