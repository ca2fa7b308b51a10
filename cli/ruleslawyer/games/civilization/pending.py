"""A player's `pending` and `optional`: what earlier rows have left open, read as atoms and written again."""

from collections.abc import Iterator
from typing import Any

from ruleslawyer.asp.state import State
from ruleslawyer.asp.terms import Term, split
from ruleslawyer.games.civilization.components import FOCUS_TYPES, Components
from ruleslawyer.games.civilization.hexes import Hexes
from ruleslawyer.reading.fields import Field, keys

_MOST = 30
_DEBTS = {"trade": "zboží", "resource": "surovina", "new_resource": "nová surovina", "discard": "odevzdat"}
_OTHERS = {
    "lift": "zvednout",
    "limits": "meze",
    "wonder-sites": "místa divů",
    "attacks": "útoky",
    "spilled": "nevešlo se",
    "unknown-cards": "neznámé karty",
    "own-site": "vlastní místo",
}
_LISTS = {"unknown-cards": ("may_be_owed", "type"), "own-site": ("needs_own_site", "wonder")}
_OPTIONAL = keys({"diplomacy": "diplomacie", "chain": "řetěz", "wonder-sites": "místa divů"})
_OFFERS = {"diplomacy": "open_offer", "chain": "open_chain"}
_ATTACK_KEYS = keys(
    {
        "target": "cíl",
        "slot": "pozice",
        "card": "karta",
        "number": "pořadí",
        "spent": "utraceno",
        "defender-spent": "obránce utratil",
        "dice": "kostky",
        "won-before": "dřívější výhra",
        "captured": "dobyto",
    }
)
_BOOSTS = {"spent": "attack", "defender-spent": "defence"}


def read(field: Field, name: str, cards: list[str], parts: Components, hexes: Hexes) -> Iterator[Term]:
    if field.unknown:
        entries = field.entries(keys(_DEBTS))
    else:
        entries = field.entries(
            keys({**_DEBTS, **_OTHERS, **{each: parts.spellings(each) for each in FOCUS_TYPES}})
        )
    for what, value in entries.items():
        if what == "limits":
            for debt, piles in value.entries(keys(_DEBTS)).items():
                for pile, count in piles.entries(parts.names("gain").resolve).items():
                    yield "quota", name, debt, pile, count.number(0)
        elif what == "spilled":
            for pile, count in value.entries(parts.names("gain").resolve).items():
                yield "spilled", name, pile, count.number(1, _MOST)
        elif what in _LISTS:
            predicate, kind = _LISTS[what]
            yield from ((predicate, name, each) for each in value.subset(parts.names(kind)))
        elif what == "wonder-sites":
            yield from _sites(value, "awaits_site", name, parts, hexes)
        elif what == "attacks":
            for place, item in enumerate(value.items(""), 1):
                yield from _attack(item, place, name, cards, parts, hexes)
        elif owed := value.number(0, _MOST):
            yield "owed", name, what, owed


def read_optional(field: Field, name: str, parts: Components, hexes: Hexes) -> Iterator[Term]:
    for what, value in field.entries(_OPTIONAL).items():
        if what == "wonder-sites":
            yield from _sites(value, "other_site", name, parts, hexes)
        else:
            yield from ((_OFFERS[what], name, place) for place in hexes.listed(value))


def _sites(field: Field, predicate: str, name: str, parts: Components, hexes: Hexes) -> Iterator[Term]:
    for wonder, sites in field.entries(parts.names("wonder").resolve).items():
        yield from ((predicate, name, wonder, place) for place in hexes.listed(sites))


def _attack(
    field: Field, place: int, name: str, cards: list[str], parts: Components, hexes: Hexes
) -> Iterator[Term]:
    entries = field.entries(_ATTACK_KEYS)
    first = parts.first_card["military"]
    held = [card for card in cards if parts.type_of[card] == "military"]
    military = first if first in held or not held else held[0]
    card = entries.default("card", military).name(parts.names("card"))
    # As in a row, the card of level I also stands for its type.
    card = military if card == first else card
    slot = entries.required("slot")
    slots = (
        [each.number(1, _MOST) for each in slot.items()]
        if slot.node.items
        else [slot.number(1, len(FOCUS_TYPES))]
    )
    facts: list[Term] = [
        ("at", hexes.one(entries.required("target"))),
        ("by", card),
        ("strength", "worst", min(slots)),
        ("strength", "best", max(slots)),
    ]
    for key, side in _BOOSTS.items():
        if count := entries.default(key, 0).number(0, _MOST):
            facts.append(("boost", side, count))
    if dice := entries.default("dice", []).items():
        if len(dice) > len(_BOOSTS):
            raise entries["dice"].error(
                "Give one die for each side.", "Uveďte jednu kostku za každou stranu."
            )
        highest = max(face for (face,) in parts.table("die_face"))
        faces = [each.number(1, highest) for each in dice]
        facts.append(("dice", *[*faces, "none"][:2]))
    if entries.default("won-before", False).flag():
        facts.append("won")
    facts += [("captured", each) for each in hexes.listed(entries.default("captured", []))]
    number = entries.default("number", place).number(1, _MOST)
    return (("open_attack", name, number, fact) for fact in facts)


def write(state: State, name: str) -> dict[str, Any]:
    limits: dict[str, dict[str, int]] = {}
    for debt, pile, count in state.select("quota", name):
        limits.setdefault(debt.replace("_", "-"), {})[pile] = count
    numbers = sorted({number for number, _ in state.select("open_attack", name)})
    found = {
        **{what.replace("_", "-"): count for what, count in state.select("owed", name)},
        "limits": limits,
        "spilled": {row[0]: row[1] for row in state.select("spilled", name)},
        **{
            key: [each for (each,) in state.select(predicate, name)] for key, (predicate, _) in _LISTS.items()
        },
        "wonder-sites": _written_sites(state, "awaits_site", name),
        "attacks": [_written_attack(state, name, number) for number in numbers],
    }
    return {key: value for key, value in found.items() if value}


def write_optional(state: State, name: str) -> dict[str, Any]:
    found = {
        **{what: [place for (place,) in state.select(each, name)] for what, each in _OFFERS.items()},
        "wonder-sites": _written_sites(state, "other_site", name),
    }
    return (
        {"optional": {what: places for what, places in found.items() if places}}
        if any(found.values())
        else {}
    )


def _written_sites(state: State, predicate: str, name: str) -> dict[str, list[str]]:
    sites: dict[str, list[str]] = {}
    for wonder, place in state.select(predicate, name):
        sites.setdefault(wonder, []).append(place)
    return sites


def _written_attack(state: State, name: str, number: int) -> dict[str, Any]:
    facts = [split(fact) for (fact,) in state.select("open_attack", name, number)]
    values = {(kind, *arguments[:-1]): arguments[-1] for kind, arguments in facts if arguments}
    least, most = values["strength", "worst"], values["strength", "best"]
    found = {
        "target": values["at",],
        "card": None if (name, values["by",]) in state["unsure"] else values["by",],
        "slot": least if least == most else [least, most],
        "number": number,
        **{key: values.get(("boost", side)) for key, side in _BOOSTS.items()},
        "dice": [face for kind, faces in facts if kind == "dice" for face in faces if face != "none"],
        "won-before": any(kind == "won" for kind, _ in facts),
        "captured": [places[0] for kind, places in facts if kind == "captured"],
    }
    return {key: value for key, value in found.items() if value}
