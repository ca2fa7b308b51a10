"""A state as a situation's document: the inverse of `reader`."""

from typing import Any

from ruleslawyer.asp.state import State
from ruleslawyer.asp.terms import order
from ruleslawyer.games.civilization import drawn_map
from ruleslawyer.games.civilization.components import FOCUS_TYPES, Components
from ruleslawyer.games.civilization.players import BONUS_KEYS, PIECE_KEYS
from ruleslawyer.reading.fields import UNKNOWN


def seated(state: State) -> list[str]:
    return [name for name, _ in sorted(state["seat"], key=lambda row: row[1])]


def write(state: State, parts: Components) -> dict[str, Any]:
    agendas = {card: name for name, card, _, _ in reversed(parts.table("agenda"))}
    document: dict[str, Any] = {"map": drawn_map.write(state)} if state["drawn_row"] else {}
    document |= {
        "map-complete": bool(state["map_complete"]),
        "resources": _paired(state, "resource"),
        "natural-wonders": {place: name for name, place in state.select("natural")},
        "city-states": {place: name for name, place in state.select("city_state")},
        **_barbarians(state),
        "unowned-wonders": _paired(state, "wonder", "nobody"),
        "agendas": [agendas[card] for card in _listed(state, "victory_card")],
    }
    offer = _listed(state, "on_offer")
    if offer != ["any"]:
        document["wonders-on-offer"] = [UNKNOWN if name == "unknown" else name for name in offer]
    for key, name in (("event-dial", "event_dial"), ("turn", "turn")):
        if state[name]:
            document[key] = state.value(name)
    return document | {"players": {name: _player(state, name, parts) for name in seated(state)}}


def _barbarians(state: State) -> dict[str, Any]:
    homes = _paired(state, "spawn_point")
    letters = {name: place for name, place in state.select("barbarian") if isinstance(name, str)}
    unnamed = state.value("unnamed_defeated")
    return {
        "barbarians": sorted((place for _, place in state["barbarian"]), key=order),
        **({"barbarian-letters": letters} if letters else {}),
        "spawn-points": list(homes) if list(homes) == list(homes.values()) else homes,
        "defeated-barbarians": _listed(state, "defeated") + [UNKNOWN] * unnamed,
    }


def numbers(state: State, name: str) -> dict[str, Any]:
    """What a player has, as numbers. Left-out trade tokens have stand-ins, and `?` ones are not counted."""
    trade, owed = _paired(state, "trade", name), _paired(state, "owed", name)
    if state.value("unstated", name, "trade") == "unknown":
        trade = {}
    pieces = [piece for _, owner, piece in state["piece"] if owner == name]
    tech = state.value("tech", name)
    unassigned = trade.pop("any", 0) + owed.get("trade", 0) - owed.get("discard", 0)
    return {
        "tokens": pieces.count("token"),
        "reinforced-tokens": pieces.count("reinforced"),
        "cities": pieces.count("city"),
        "caravans": sum(count for owner, _, count in state["caravans"] if owner == name),
        "trade": {**trade, "unassigned": unassigned},
        "resources": _paired(state, "stock", name),
        **({} if tech == "unknown" else {"tech": tech}),
        "wonders": len(state.select("wonder", name)),
        "natural-wonders": len(state.select("natural_held", name)),
        "diplomacy": len(state.select("diplomacy", name)),
    }


def _player(state: State, name: str, parts: Components) -> dict[str, Any]:
    pieces = state.select("piece")
    board: dict[str, Any] = {
        key: [place for place, *what in pieces if what == [name, piece]] for piece, key in PIECE_KEYS.items()
    }
    board["capital"] = next(iter(board["capital"]), None)
    board["caravans"] = [place for place, count in state.select("caravans", name) for _ in range(count)]
    if not state.value("unstated", name, "row"):
        board["focus-row"] = _row(state, name, parts)
    trade, unstated = _paired(state, "trade", name), state.value("unstated", name, "trade")
    if unstated != "omitted":
        piles = (*FOCUS_TYPES, *(pile for pile in trade if trade[pile] and pile not in FOCUS_TYPES))
        board["trade"] = UNKNOWN if unstated else {pile: trade[pile] for pile in piles}
    naturals, on_cards = _listed(state, "natural_held", name), _paired(state, "natural_on", name)
    tech = state.value("tech", name)
    return board | {
        "resources": _paired(state, "stock", name),
        "natural-wonders": {each: on_cards.get(each) for each in naturals} if on_cards else naturals,
        "wonders": {
            each: None if place == "nowhere" else place for each, place in state.select("wonder", name)
        },
        "diplomacy": [
            card if card == giver else f"{giver}/{card}" for card, giver in state.select("diplomacy", name)
        ],
        "tech": UNKNOWN if tech == "unknown" else tech,
        "leader": state.value("leader", name),
        "agendas": _listed(state, "completed", name),
        "used": _listed(state, "used", name),
        "pending": {what.replace("_", "-"): count for what, count in state.select("owed", name)},
        "overrides": _overrides(state, name),
    }


def _row(state: State, name: str, parts: Components) -> list[str] | dict[str, Any]:
    short = {card: each for each, card in parts.first_card.items()}
    slots = {card: state.value("slot", name, card) for card in _listed(state, "card", name)}
    if any(slot is None and card not in short for card, slot in slots.items()):
        return {short.get(card, card): slot or UNKNOWN for card, slot in slots.items()}
    cards = {slot: short.get(card, card) for card, slot in slots.items()}
    return [cards.get(slot, UNKNOWN) for slot in range(1, len(FOCUS_TYPES) + 1)]


def _overrides(state: State, name: str) -> dict[str, Any]:
    bonuses = _paired(state, "stated_bonus", name)
    found: dict[str, Any] = {key: bonuses[side] for key, side in BONUS_KEYS.items() if side in bonuses}
    for card, number, value in state.select("override", name):
        (found if card == "any" else found.setdefault(card, {}))[number] = value
    return found


def _listed(state: State, name: str, *prefix: str) -> list[Any]:
    return [value for (value,) in state.select(name, *prefix)]


def _paired(state: State, name: str, *prefix: str) -> dict[str, Any]:
    return {row[0]: row[1] for row in state.select(name, *prefix)}
