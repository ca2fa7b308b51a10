"""A map given as tiles: `{3A: C4 east}` puts that face's inner space on C4, with its long end to the east."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ruleslawyer.asp.terms import split
from ruleslawyer.base.errors import InputError
from ruleslawyer.games.civilization.components import Components
from ruleslawyer.games.civilization.drawn_map import LONGEST_SIDE, OFF_MAP, Drawing, hex_name
from ruleslawyer.reading.fields import Field

Cell = tuple[int, int]  # as rules/common/hexes.lp counts: the column in half hexes, and the row
_UNDER_NATURAL_WONDER = "mountains"  # it has no terrain, so any land will do in a drawing


class Laid(NamedTuple):
    face: str
    direction: str
    inner: Cell

    def cells(self, parts: Components) -> dict[int, Cell]:
        """Where each of its spaces lies."""
        column, row = self.inner
        return {
            space: (column + across, row + down)
            for side, direction, space, across, down in parts.table("tile_offset")
            if (side, direction) == (self.face[-1].lower(), self.direction)
        }


@dataclass
class Printed:
    """What the tiles show, by hex. `icons` has each kind's hexes with their names."""

    drawing: Drawing = field(default_factory=list)
    icons: dict[str, dict[str, Any]] = field(default_factory=dict)
    disputed: list[str] = field(default_factory=list)


def name_of(cell: Cell) -> str:
    return hex_name(cell[1], cell[0] // 2)


def read(tiles: Field, parts: Components) -> Printed:
    laid, owners = list[Laid](), dict[Cell, str]()
    for face, value in tiles.entries(parts.names("face").resolve).items():
        tile = Laid(face, *value.parse(lambda text: _position(text, parts)))
        if any(each.face[:-1] == face[:-1] for each in laid):
            raise value.error(f"Tile {face[:-1]} is laid twice.", f"Díl {face[:-1]} je položen dvakrát.")
        for cell in tile.cells(parts).values():
            if not (1 <= cell[1] <= LONGEST_SIDE and 1 <= cell[0] // 2 <= LONGEST_SIDE):
                raise value.error(
                    f"The tile lies outside rows and columns 1 to {LONGEST_SIDE}. Move all the tiles.",
                    f"Díl leží mimo řady a sloupce 1 až {LONGEST_SIDE}. Posuňte všechny díly.",
                )
            if owners.setdefault(cell, face) != face:
                other, place = owners[cell], name_of(cell)
                raise value.error(
                    f"It overlaps {other} on {place}.", f"Překrývá se s dílem {other} na {place}."
                )
        laid.append(tile)
    if not laid:
        raise tiles.error("The map has no hex.", "Mapa nemá žádné pole.")
    return printed(laid, parts)


def _position(text: str, parts: Components) -> tuple[str, Cell]:
    match = re.fullmatch(r"([A-Za-z])?([A-Za-z])([0-9]{1,3})[\s,]+(.+)", text.strip())
    if not match:
        raise InputError(
            "Give the tile's inner hex and where its long end points, as in `C4 east`.",
            "Uveďte vnitřní pole dílu a směr jeho dlouhého konce, například `C4 východ`.",
        )
    high, low = (ord(letter.upper()) - 64 if letter else 0 for letter in match.group(1, 2))
    row = 26 * high + low
    return parts.names("direction").resolve(match[4]), (2 * int(match[3]) + (row + 1) % 2, row)


def printed(laid: Iterable[Laid], parts: Components) -> Printed:
    faces = {face: terrains for face, _, _, *terrains in parts.table("tile_face")}
    found, ground = Printed(), dict[Cell, str]()
    for tile in laid:
        cells = tile.cells(parts)
        for space, terrain in enumerate(faces[tile.face]):
            ground[cells[space]] = _UNDER_NATURAL_WONDER if terrain == "natural_wonder" else terrain
        for face, space, icon in parts.table("tile_icon"):
            if face == tile.face:
                kind, named = split(icon)
                found.icons.setdefault(kind, {})[name_of(cells[space])] = named[0] if named else face
        found.disputed += [
            name_of(cells[space])
            for space in parts.paired("disputed_space", tile.face)
            if isinstance(space, int)
        ]
    ground |= dict.fromkeys(holes(ground, parts), "water")
    for row in range(1, max(row for _, row in ground) + 1):
        terrains = {column // 2: terrain for (column, each), terrain in ground.items() if each == row}
        found.drawing.append([terrains.get(at, OFF_MAP) for at in range(1, max(terrains, default=1) + 1)])
    return found


def holes(cells: Collection[Cell], parts: Components) -> set[Cell]:
    """The spaces that the tiles enclose."""
    columns, rows = zip(*cells, strict=True)
    parity = (columns[0] + rows[0]) % 2
    free = {
        (column, row)
        for row in range(min(rows) - 1, max(rows) + 2)
        for column in range(min(columns) - 4, max(columns) + 5)
        if (column + row) % 2 == parity and (column, row) not in cells
    }
    outside = [min(free)]
    free.remove(outside[0])
    for cell in outside:
        reached = free.intersection(_neighbours(cell, parts))
        free -= reached
        outside += reached
    return free


def _neighbours(cell: Cell, parts: Components) -> Iterator[Cell]:
    return ((cell[0] + across, cell[1] + down) for _, across, down in parts.table("direction"))
