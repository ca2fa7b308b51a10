"""Seeded corruptions of a record, each with the lines at which an audit may catch it.

Those lines come from the text alone, never from the rules under test.
"""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

_LEDGER_NUMBER = re.compile(r"(?<![\w.])\d+")  # not a hex's or a tile's
_TILE = re.compile(r"\b(BON|FAV|TW|SCORE)(\d+)\b", re.IGNORECASE)
_TILES = {"BON": 10, "FAV": 12, "TW": 8, "SCORE": 9}
_CHANGES = (-2, -1, 1, 2, 3, 20)
_COSTS_AND_GAINS = re.compile(r"\d+(?= (?:workers|coins|Priests|power|VP)\b)")


class Corruption(NamedTuple):
    kind: str
    lines: list[str]
    first: int  # the line that was changed, or that has taken a dropped one's place
    last: int | None  # by which it must show, if the text tells
    note: str


def of_ledger(lines: Sequence[str], chance: random.Random) -> Iterator[Corruption]:
    """Changes one number, drops one row or swaps one tile, by turns and without end."""
    rows = [place for place, line in enumerate(lines) if player_of(line)]
    while True:
        yield _number_changed(lines, chance.choice(rows), _LEDGER_NUMBER, chance)
        yield _row_dropped(lines, rows, chance)
        yield _tile_swapped(lines, chance)


def of_arena_log(lines: Sequence[str], chance: random.Random) -> Iterator[Corruption]:
    """Changes a cost or an income. Another bonus card may explain an income, so that may show later."""

    def places(fits: Callable[[str], object]) -> list[int]:
        return [place for place, line in enumerate(lines) if fits(line) and _COSTS_AND_GAINS.search(line)]

    costs = places(re.compile(" (?:builds|upgrades|transforms|spends|pays) ").search)
    incomes = places(lambda line: line.endswith("(Income)"))
    while True:
        yield _number_changed(lines, chance.choice(costs), _COSTS_AND_GAINS, chance)._replace(kind="cost")
        changed = _number_changed(lines, chance.choice(incomes), _COSTS_AND_GAINS, chance)
        yield changed._replace(kind="income", last=None)


def player_of(line: str) -> str | None:
    """Of a ledger's row that has numbers."""
    return line.partition("\t")[0] if " PW\t" in line else None


def _replaced(lines: Sequence[str], place: int, match: re.Match[str], text: str) -> list[str]:
    return [
        *lines[:place],
        match.string[: match.start()] + text + match.string[match.end() :],
        *lines[place + 1 :],
    ]


def _number_changed(
    lines: Sequence[str], place: int, numbers: re.Pattern[str], chance: random.Random
) -> Corruption:
    match = chance.choice(list(numbers.finditer(lines[place])))
    new = chance.choice([number for each in _CHANGES if (number := int(match[0]) + each) > 0])
    changed = _replaced(lines, place, match, str(new))
    return Corruption("number", changed, place + 1, place + 1, f"{match[0]} to {new}: {changed[place]}")


def _row_dropped(lines: Sequence[str], rows: Sequence[int], chance: random.Random) -> Corruption:
    """One that changes a number, and so shows by its player's next. Without a `wait`, a record is as true."""
    following = {
        place: later
        for place in rows
        if re.search(r"\t[+-]\d+\t", lines[place])
        and (later := next((each for each in rows if each > place and _same(lines, each, place)), None))
    }
    place = chance.choice(list(following))
    return Corruption("row", [*lines[:place], *lines[place + 1 :]], place + 1, following[place], lines[place])


def _same(lines: Sequence[str], one: int, other: int) -> bool:
    return player_of(lines[one]) == player_of(lines[other])


def _tile_swapped(lines: Sequence[str], chance: random.Random) -> Corruption:
    """A town tile shows in its row's points. The others may show only in a later income or award."""
    named = [
        (place, match)
        for place, line in enumerate(lines)
        if player_of(line) or re.match(r"\s*Round \d scoring", line)
        for match in _TILE.finditer(line)
    ]
    place, match = chance.choice(named)
    kind = match[1].upper()
    others = [f"{kind}{each}" for each in range(1, _TILES[kind] + 1) if each != int(match[2])]
    changed = _replaced(lines, place, match, chance.choice(others))
    if kind == "SCORE":  # without its reward, which would give it away at once
        changed[place] = changed[place].partition(",")[0]
        named_too = [each for each, other in named if changed[place].endswith(other[0])]
        if named_too:  # there is one of each, so the second is wrong
            line = max(place, *named_too) + 1
            return Corruption("tile", changed, line, line, changed[place])
    return Corruption(
        "tile", changed, place + 1, place + 1 if kind == "TW" else None, f"{match[0]}: {changed[place]}"
    )
