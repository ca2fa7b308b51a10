"""A map that a situation draws for itself, as the facts that a shipped map has."""

from collections.abc import Iterable, Iterator
from itertools import count, groupby
from string import ascii_uppercase

from ruleslawyer.asp.terms import Arguments, spell
from ruleslawyer.base.language import Text
from ruleslawyer.games.terra_mystica.components import Components
from ruleslawyer.reading.fields import Field
from ruleslawyer.reading.names import Names

MOST_ROWS = 15
MOST_COLUMNS = 20
_RIVER = "river"
_RIVER_SPELLINGS = ("x", "~", "řeka")
_LETTERS = Names(Text("Unknown row", "Neznámá řada"), list(ascii_uppercase[:MOST_ROWS]))


def facts(field: Field, parts: Components) -> str:
    """A row is its letter and its spaces from the left. Every second row sits half a space to the right."""
    spellings = {name: parts.spellings(name) for name, _ in parts.table("cycle")} | {_RIVER: _RIVER_SPELLINGS}
    grounds = Names(Text("Unknown terrain", "Neznámý terén"), spellings)
    rows = {}
    for letter, row in sorted(field.entries(_LETTERS).items()):
        items = row.items(r",;\s")
        if row.unknown or len(items) > MOST_COLUMNS:
            raise row.error(
                f"List the row's spaces, {MOST_COLUMNS} at most.",
                f"Vypište pole řady, nejvýše {MOST_COLUMNS}.",
            )
        if items:
            rows[letter] = [item.parse(grounds.resolve) for item in items]
    if not any(ground != _RIVER for row in rows.values() for ground in row):
        raise field.error("The map has no land.", "Mapa nemá žádnou pevninu.")
    if missing := ", ".join(
        each for each in _LETTERS.all if min(rows) < each < max(rows) and each not in rows
    ):
        raise field.error(f"The map has no row {missing}.", f"V mapě chybí řada {missing}.")
    return "".join(f"{spell(atom)}.\n" for atom in (("bridge_marks", "unseen"), *_spaces(rows)))


def _spaces(rows: dict[str, list[str]]) -> Iterator[Arguments]:
    rivers = count()
    for letter, grounds in rows.items():
        row, land = _LETTERS.all.index(letter), count(1)
        for place, ground in enumerate(grounds):
            name = f"r{next(rivers)}" if ground == _RIVER else f"{letter}{next(land)}"
            yield "space", name, 2 * place + row % 2, row, ground


def drawing(spaces: Iterable[Arguments]) -> dict[str, str]:
    """The inverse of `facts`."""
    ordered = sorted(spaces, key=lambda space: (space[2], space[1]))
    return {
        _LETTERS.all[row]: " ".join(_RIVER_SPELLINGS[0] if each[3] == _RIVER else each[3] for each in own)
        for row, own in groupby(ordered, key=lambda space: space[2])
    }
