"""A state as a situation's document: the inverse of `reader`."""

from collections import Counter
from typing import Any

from ruleslawyer.asp.state import State
from ruleslawyer.asp.terms import order
from ruleslawyer.games.civilization import drawn_map, pending
from ruleslawyer.games.civilization.components import FOCUS_TYPES, Components
from ruleslawyer.games.civilization.players import BONUS_KEYS, PIECE_KEYS
from ruleslawyer.reading.fields import UNKNOWN


def seated(state: State) -> list[str]:
    return [name for name, _ in sorted(state["seat"], key=lambda row: row[1])]


def write(state: State, parts: Components) -> dict[str, Any]:
    agendas = {card: name for name, card, _, _ in reversed(parts.table("agenda"))}
    document: dict[str, Any] = {"map": drawn_map.write(state)} if state["drawn_row"] else {}
    if state["disputed_ground"]:
        document["unconfirmed-hexes"] = _listed(state, "disputed_ground")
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
    for key, name in (("dealt-for", "dealt_for"), ("event-dial", "event_dial"), ("turn", "turn")):
        if state[name]:
            document[key] = state.value(name)
    if state["round_known"] or state["due"]:
        document["due"] = _listed(state, "due")
    if state["has_won"]:
        document["winners"] = _listed(state, "has_won")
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


def numbers(state: State, name: str, parts: Components) -> dict[str, Any]:
    """What a player has, as numbers. Left-out trade tokens have stand-ins, and `?` ones are not counted."""
    trade, owed = Counter[str](), _paired(state, "owed", name)
    if state.value("unstated", name, "trade") != "unknown":
        for pile, count in state.select("trade", name):
            trade[parts.type_of.get(pile) or pile] += count
    pieces = [piece for _, owner, piece in state["piece"] if owner == name]
    tech = state.value("tech", name)
    lap = parts.number("dial_end") - parts.number("dial_restart") + 1
    unassigned = trade.pop("any", 0) + sum(owed.get(each, 0) for each in ("trade", *FOCUS_TYPES))
    unassigned -= owed.get("discard", 0)
    return {
        "tokens": pieces.count("token"),
        "reinforced-tokens": pieces.count("reinforced"),
        "cities": pieces.count("city"),
        "caravans": sum(count for owner, _, count in state["caravans"] if owner == name),
        "trade": {**trade, "unassigned": unassigned},
        "resources": _paired(state, "stock", name),
        **({} if tech == "unknown" else {"tech": tech + lap * state.value("laps", name, default=0)}),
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
        # A `?` in a list already says so of the cards that it may stand for.
        listed = isinstance(board["focus-row"], list)
        unsure = [
            card for card in _listed(state, "unsure", name) if not listed or state.value("slot", name, card)
        ]
        if unsure:
            board["focus-cards"] = {parts.type_of[card]: UNKNOWN for card in unsure}
    trade, unstated = _paired(state, "trade", name), state.value("unstated", name, "trade")
    if unstated != "omitted":
        by_name = {parts.type_of[pile] for pile in trade if pile not in FOCUS_TYPES and pile in parts.type_of}
        by_type = {each: trade[each] for each in FOCUS_TYPES if each not in by_name}
        others = {
            pile: count
            for pile, count in trade.items()
            if pile not in FOCUS_TYPES and (count or pile in parts.type_of)
        }
        board["trade"] = UNKNOWN if unstated else by_type | others
    if tokens := _paired(state, "state_token_on", name):
        board["city-state-tokens"] = tokens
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
        "pending": pending.write(state, name),
        **pending.write_optional(state, name),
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
