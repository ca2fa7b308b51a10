"""The map that a user draws: rows of terrain, and the names of its hexes."""

import re
from collections.abc import Collection, Iterator

from ruleslawyer.asp.state import State
from ruleslawyer.asp.terms import Term
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.reading.fields import UNKNOWN, Field
from ruleslawyer.reading.names import Names, shortened
from ruleslawyer.reading.yaml_tree import Node

LONGEST_SIDE = 70  # rows, and hexes in a row
OFF_MAP = "-"
HEX = r"[A-Za-z]{1,2}[0-9]{1,3}"
Drawing = list[list[str]]


def hex_name(row: int, column: int) -> str:
    """Both count from 1. After Z come AA, AB...; the unknown row above A is `^`."""
    high, low = divmod(row - 1, 26)
    return ("^" if row == 0 else (chr(64 + high) if high else "") + chr(65 + low)) + str(column)


def hex_named(text: str, hexes: Collection[str]) -> str:
    name = text.strip().upper()
    if name in hexes and re.fullmatch(HEX, name):
        return name
    named = [each for each in hexes if re.fullmatch(HEX, each) and not re.fullmatch(r"\D+0", each)]
    raise InputError(
        f"The hex '{shortened(text)}' is not on the map.",
        f"Pole „{shortened(text)}“ na mapě není.",
        nearest=Names(Text("", ""), named).nearest(text),
    )


def read(field: Field, terrains: Names) -> Drawing:
    node = field.node
    if node.pairs or field.unknown:
        raise field.error("Draw the map as a list of rows.", "Mapu nakreslete jako seznam řad.")
    lines = node.items
    if lines is None:
        lines = tuple(Node(node.line, line) for line in (node.text or "").split("\n") if line.strip())
    rows = [(line, re.findall(r"[^\s,'\"]+", _row_text(line))) for line in lines]
    if max([len(rows), *(len(words) for _, words in rows)]) > LONGEST_SIDE:
        raise field.error(
            f"A map has at most {LONGEST_SIDE} rows of {LONGEST_SIDE} hexes.",
            f"Mapa smí mít nejvýše {LONGEST_SIDE} řad po {LONGEST_SIDE} polích.",
        )
    known = {OFF_MAP: OFF_MAP, UNKNOWN: "unknown"}
    for place, (line, words) in enumerate(rows, 1):
        for word in words:
            if word not in known:
                known[word] = field.child(str(place), Node(line.line, word)).parse(terrains.resolve)
    if all(word == OFF_MAP for _, words in rows for word in words):
        raise field.error("The map has no hex.", "Mapa nemá žádné pole.")
    return [[known[word] for word in words] for _, words in rows]


def _row_text(node: Node) -> str:
    """YAML takes a row that starts with `-` for a list, and one that starts with `?` for a mapping."""
    if node.pairs:
        return " ".join(f"? {_row_text(key)} {value.text or ''}" for key, value in node.pairs)
    if node.items is not None:
        dash = "- " if len(node.items) == 1 and node.line is not None else ""
        return dash + " ".join(map(_row_text, node.items))
    return node.text or ""


def drawn_hexes(drawing: Drawing) -> set[str]:
    return {
        hex_name(row, column)
        for row, terrains in enumerate(drawing, 1)
        for column, terrain in enumerate(terrains, 1)
        if terrain != OFF_MAP
    }


def atoms(drawing: Drawing, complete: bool) -> Iterator[Term]:
    """One rim of unknown ground is as good as an endless one: no shortest way needs to go further out."""
    spaces = {
        (row, column): terrain
        for row, terrains in enumerate(drawing, 1)
        for column, terrain in enumerate(terrains, 1)
    }
    if complete:
        yield "map_complete"
    else:
        width = max(map(len, drawing), default=0)
        rim = {(row, column): "unknown" for row in range(len(drawing) + 2) for column in range(width + 2)}
        spaces = rim | spaces
    yield from (("drawn_row", row, len(terrains)) for row, terrains in enumerate(drawing, 1))
    for (row, column), terrain in spaces.items():
        if terrain != OFF_MAP:
            name = hex_name(row, column)
            yield "spot", name, 2 * column + (row + 1) % 2, row
            yield "terrain", name, terrain


def write(state: State) -> list[str]:
    terrain = {name: UNKNOWN if each == "unknown" else each for name, each in state["terrain"]}
    return [
        " ".join(terrain.get(hex_name(row, column), OFF_MAP) for column in range(1, length + 1))
        for row, length in state.select("drawn_row")
    ]
