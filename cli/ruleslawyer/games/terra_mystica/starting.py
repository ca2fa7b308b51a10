"""The table before the first dwelling."""

import random
from collections.abc import Mapping
from typing import Any

from ruleslawyer.games.terra_mystica.components import STOCKS, Components


def table(parts: Components, points: Mapping[str, int | None]) -> dict[str, Any]:
    """`points` has the factions in their seats, each with its starting points, or None for the rules' own."""
    return {
        "game": "terra-mystica",
        **{slot: name for slot, name in parts.variants.items() if name != "base"},
        "phase": "setup",
        "order": list(points),
        "players": {
            faction: {
                **{stock: parts.start[faction, stock] for stock in STOCKS},
                "power": list(parts.start[faction, "bowls"][1:]),
                **({} if own is None else {"vp": own}),
            }
            for faction, own in points.items()
        },
    }


def drawn_tiles(parts: Components, players: int, seed: int) -> dict[str, Any]:
    """Scoring tiles from the last round back, and the bonus cards, all from the base game's box."""
    chance, barred = random.Random(seed), parts.table("barred_from_round")
    added = {tile for tile, _ in parts.table("expansion_tile")}
    left, scoring = [tile for tile in parts.scoring_tiles.all if tile not in added], list[str]()
    for number in range(parts.number("last_round"), 0, -1):
        scoring.insert(0, chance.choice([tile for tile in left if (tile, number) not in barred]))
        left.remove(scoring[0])
    cards = chance.sample(parts.cards_in_box([]), players + parts.number("spare_bonus_cards"))
    return {"scoring": scoring, "bonus-cards": cards}
