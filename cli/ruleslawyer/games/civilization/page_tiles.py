"""Lays map tiles on the page's drawn map."""

from collections.abc import Sequence

from ruleslawyer.base.errors import InputError
from ruleslawyer.games.civilization import tiles
from ruleslawyer.games.civilization.components import Components
from ruleslawyer.games.civilization.drawn_map import OFF_MAP
from ruleslawyer.games.civilization.tiles import Cell, Laid
from ruleslawyer.reading.fields import UNKNOWN
from ruleslawyer.web import documents
from ruleslawyer.web.documents import Document

_BY_HEX = {"resource": "resources", "natural_wonder": "natural-wonders", "city_state": "city-states"}


def lay(document: Document, face: str, hexes: Sequence[str], parts: Components) -> None:
    """`hexes` are the inner space and its neighbour towards the long end."""
    ground = _cells(document["map"])
    named = {tiles.name_of(cell): cell for cell in ground}
    inner, ahead = (named[each] for each in hexes)
    ways = {(inner[0] + across, inner[1] + down): name for name, across, down in parts.table("direction")}
    if ahead not in ways:
        raise InputError("The two spaces must be neighbours.", "Obě pole spolu musejí sousedit.")
    tile = Laid(face, ways[ahead], inner)
    cells = set(tile.cells(parts).values())
    if any(column < 2 or row < 1 for column, row in cells):
        raise InputError(
            "The tile would stick out at the top or on the left.", "Díl by přečníval nahoře nebo vlevo."
        )
    printed = tiles.printed([tile], parts)
    shown = _cells([" ".join(row) for row in printed.drawing])
    document["map"] = _rows(ground | {cell: shown[cell] for cell in cells}, UNKNOWN)
    for place in map(tiles.name_of, cells):
        for key in (
            *_BY_HEX.values(),
            "unconfirmed-hexes",
            "spawn-points",
            "barbarians",
            "barbarian-letters",
        ):
            documents.remove(document, key, place)
    for kind, key in _BY_HEX.items():
        for place, name in printed.icons.get(kind, {}).items():
            documents.put(document, (key, place), name)
    for place, letter in printed.icons.get("barbarian", {}).items():
        if isinstance(document.get("spawn-points"), list):
            document["spawn-points"] = {each: each for each in document["spawn-points"]}
        documents.add(document, "barbarians", place)
        for key in ("spawn-points", "barbarian-letters"):
            documents.put(document, (key, letter), place)
    for place in printed.disputed:
        documents.add(document, "unconfirmed-hexes", place)


def closed(rows: Sequence[str], parts: Components) -> list[str]:
    """The map without its unknown ground: water where it is enclosed, and otherwise off the map."""
    known = {cell: terrain for cell, terrain in _cells(rows).items() if terrain not in (UNKNOWN, OFF_MAP)}
    return _rows(known | dict.fromkeys(tiles.holes(known, parts), "water"), OFF_MAP) if known else []


def _cells(rows: Sequence[str]) -> dict[Cell, str]:
    return {
        (2 * column + (row + 1) % 2, row): terrain
        for row, line in enumerate(rows, 1)
        for column, terrain in enumerate(line.split(), 1)
    }


def _rows(ground: dict[Cell, str], between: str) -> list[str]:
    height, width = max(row for _, row in ground), max(column // 2 for column, _ in ground)
    return [
        " ".join(ground.get((2 * column + (row + 1) % 2, row), between) for column in range(1, width + 1))
        for row in range(1, height + 1)
    ]
