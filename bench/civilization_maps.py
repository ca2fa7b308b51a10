"""Four-player tables of Civilization: A New Dawn, at the box's size or larger, with moves on them."""

import random
from typing import Any

from ruleslawyer.games.civilization.drawn_map import hex_name

# 16 tiles of 10 spaces make the largest map in the box.
FULL_MAP = (10, 16)
TEN_TIMES = (40, 40)
_TERRAINS = ["grassland"] * 5 + ["hills"] * 4 + ["forest"] * 3 + ["desert", "mountains"] * 2 + ["water"] * 3
# Where each player's corner of the table starts, as a row and a column.
_CORNERS = {"red": (0, 0), "blue": (0, 8), "green": (6, 0), "yellow": (6, 8)}
# One corner, by row and column within it.
_PIECES = {
    "capital": [(2, 2)],
    "cities": [(3, 5), (1, 7)],
    "tokens": [(1, 2), (1, 3), (2, 1), (3, 2), (3, 4), (4, 5), (2, 7)],
    "reinforced": [(2, 3), (3, 3), (3, 6)],
    "caravans": [(4, 3)],
}
_OPEN_GROUND = [(2, 4), (2, 5), (1, 5), (1, 6), (4, 4), (4, 1), (4, 2), (2, 8), (1, 8), (3, 8)]

# Moves of each kind, legal and illegal, that hold on a table of any size.
MOVES = {
    "red: culture. place B4, A6": "legal",
    "red: culture. place B3": "illegal",
    "red: science. spend 1. upgrade to Flight": "legal",
    "red: economy. spend 1. caravan D3 to E6. take Geneva": "legal",
    "red: economy. caravan A7 to A5": "illegal",
    "red: industry. city D1": "legal",
    "red: industry. city H6": "illegal",
    "red: industry. spend 1. wonder Stonehenge at C5 paying marble, marble": "legal",
    "red: military. attack B9 from B7": "legal",
    "red: military. attack B9 from B7. roll 5 vs 2. spend 1. defender spends 1": "legal",
    "barbarians: move east": "legal",
    "event: trade": "legal",
}


def situation(size: tuple[int, int] = FULL_MAP, seed: int = 1) -> dict[str, Any]:
    """A document for `ruleslawyer.load`. A larger map has the same pieces, and more ground around them."""
    rows, columns = size
    chance = random.Random(seed)
    terrain = {
        hex_name(row, column): chance.choice(_TERRAINS)
        for row in range(1, rows + 1)
        for column in range(1, columns + 1)
    }
    players = {}
    for name, (down, across) in _CORNERS.items():
        pieces = {
            key: [hex_name(down + row, across + column) for row, column in places]
            for key, places in _PIECES.items()
        }
        terrain |= {place: "hills" for places in pieces.values() for place in places}
        terrain |= {hex_name(down + row, across + column): "grassland" for row, column in _OPEN_GROUND}
        players[name] = {
            **pieces,
            "capital": pieces["capital"][0],
            "focus-row": ["Mathematics", "Steam Power", "Civil Service", "Nationalism", "Iron Working"],
            "trade": {"science": 1, "economy": 2, "industry": 1, "military": 2},
            "resources": {"marble": 2 if name == "red" else 1},
            "tech": 17,
        }
    middle = ["E2", "E9", "F4", "F13", "E11", "F7", "E14", "F2", "F10"]
    terrain |= dict.fromkeys(middle, "forest")
    return {
        "game": "civilization",
        "map": [
            " ".join(terrain[hex_name(row, column)] for column in range(1, columns + 1))
            for row in range(1, rows + 1)
        ],
        "map-complete": True,
        "resources": {"E11": "oil", "F7": "diamond", "E14": "mercury"},
        "natural-wonders": {"F2": "Mount Everest", "F10": "Pantanal"},
        "city-states": {"E6": "Geneva", "F15": "Kabul"},
        "barbarians": middle[:4],
        "agendas": ["Warmonger", "Explorer", "Populous"],
        "players": players,
    }
