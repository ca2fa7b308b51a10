"""Deals a new table by facts/civilization/set_up.lp. The rules say where a tile may go."""

import random
from typing import Any

from ruleslawyer.asp.engine import Engine
from ruleslawyer.asp.state import Job, State, Step
from ruleslawyer.asp.terms import Term, split
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language
from ruleslawyer.games.civilization import tiles
from ruleslawyer.games.civilization.components import COLOURS, Components
from ruleslawyer.games.civilization.tiles import Laid

_SIDES = ("a", "b")


def deal(parts: Components, engine: Engine, players: int, seed: int, lang: Language) -> dict[str, Any]:
    least, most = parts.number("least_players"), parts.number("most_players")
    if not least <= players <= most:
        raise InputError(
            f"The game is for {least} to {most} players.", f"Hra je pro {least} až {most} hráče."
        )
    chance = random.Random(seed)
    colours = chance.sample(COLOURS[:most], players)  # the first player is a random one
    names = [parts.spellings(colour)[0] if lang == "cs" else colour for colour in colours]
    leaders = chance.sample(parts.table("starting_row"), players)
    laid, capitals = _map(parts, engine, players, chance)
    stars = {face[:-1]: place for place, face in tiles.printed(laid, parts).icons["capital"].items()}
    agendas = {card: name for name, card, _, _ in reversed(parts.table("agenda"))}
    drawn = chance.sample(sorted(agendas), parts.number("victory_cards_drawn"))
    ((first_event,),) = parts.table("first_event")
    return {
        "tiles": {tile.face: f"{tiles.name_of(tile.inner)} {tile.direction}" for tile in laid},
        "dealt-for": players,
        "wonders-on-offer": _top_wonders(parts, chance),
        "agendas": [agendas[card] for card in sorted(drawn)],
        "event-dial": min(place for place, icon in parts.table("event_section") if icon == first_event),
        "turn": names[0],
        "due": [],
        "players": {
            name: {"leader": leader, "capital": stars[str(tile)], "focus-row": row, "trade": {}, "tech": 0}
            for name, (leader, *row), tile in zip(names, leaders, capitals, strict=True)
        },
    }


def _top_wonders(parts: Components, chance: random.Random) -> list[str]:
    """The rest of each deck stays unknown until it is turned up."""
    decks: dict[str, list[tuple[int, float, str]]] = {}
    for wonder, kind, era in parts.table("world_wonder"):
        decks.setdefault(kind, []).append((era, chance.random(), wonder))
    return [min(deck)[-1] for _, deck in sorted(decks.items())]


def _map(
    parts: Components, engine: Engine, players: int, chance: random.Random
) -> tuple[list[Laid], list[int]]:
    """The tiles as laid, and the number of each player's capital tile."""
    numbers = {face: number for face, number, *_ in parts.table("tile_face")}

    def showing(kind: str) -> list[int]:
        return sorted({numbers[face] for face, _, icon in parts.table("tile_icon") if split(icon)[0] == kind})

    capitals = chance.sample(showing("capital"), players)
    core = [each for kind, count in parts.table("core_tiles") for each in chance.sample(showing(kind), count)]
    chance.shuffle(core)
    rest = sorted(set(numbers.values()) - {*core, *showing("capital")})
    chance.shuffle(rest)
    hands = [[capital, *(rest.pop() for _ in range(parts.number("tiles_dealt")))] for capital in capitals]
    for hand in hands:
        chance.shuffle(hand)
    order = [number for turn in zip(*hands, strict=True) for number in turn]
    side = chance.choice(_SIDES)
    while True:
        laid = _lay(parts, engine, core, side, order, chance)
        cells = [cell for tile in laid for cell in tile.cells(parts).values()]
        if len(laid) == len(core + order) and len(tiles.holes(set(cells), parts)) <= parts.number(
            "water_tokens"
        ):
            break
    # Into the corner, keeping the half-hex shift of every other row.
    down = 1 - min(row for _, row in cells)
    across = 2 - min(column for column, _ in cells)
    across += (across + down + 1) % 2
    return [tile._replace(inner=(tile.inner[0] + across, tile.inner[1] + down)) for tile in laid], capitals


def _lay(
    parts: Components, engine: Engine, core: list[int], side: str, order: list[int], chance: random.Random
) -> list[Laid]:
    """Each tile at a random place of those allowed. It stops at one that has none."""
    laid = [Laid(f"{core[0]}{side.upper()}", "east", (0, 0))]
    for number in core[1:] + order:
        atoms: list[Term] = [("core", tile.face) for tile in laid[: len(core)]]
        atoms += [("laid", tile.face, *cell) for tile in laid for cell in tile.cells(parts).values()]
        step = Step(None, tuple(("lay", each) for each in ((side,) if number in core else _SIDES)))
        places = engine.answer(Job(State.of(atoms), step, frozenset({"reports"}))).sorted("reports")
        if not places:
            break
        chosen, direction, column, row = split(chance.choice(places)[1])[1]
        laid.append(Laid(f"{number}{chosen.upper()}", direction, (column, row)))
    return laid
