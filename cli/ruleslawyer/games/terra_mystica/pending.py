"""A situation's `pending` list: open offers, rewards still owed, and the turn so far."""

from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Any, NamedTuple

from ruleslawyer.asp.state import State
from ruleslawyer.asp.terms import Term, split
from ruleslawyer.base.language import Text
from ruleslawyer.games.terra_mystica.components import Components
from ruleslawyer.reading.fields import UNKNOWN_KEY, Entries, Field
from ruleslawyer.reading.names import Names

# For each predicate: the key that tells its entries apart, and the keys of its arguments in order.
_ENTRIES = {
    "offer": ("offer", ("build", "player", "from", "offer")),
    "offer_delayed": ("instead", ("build", "player", "instead")),
    "awaited": ("cultists", ("build", "cultists")),
    "token_awaited": ("shapeshifters", ("build", "shapeshifters")),
    "unchosen": ("not-chosen", ("not-chosen",)),
    "empty_seats": ("empty-seats", ("empty-seats",)),
    "owed": ("owed", ("player", "owed", "count")),
    "prepaid": ("spades-rewarded", ("spades-rewarded",)),
    "this_turn": ("this-turn", ("this-turn",)),
    "this_action": ("this-action", ("this-action",)),
    "action_spades": ("spades", ("spades", "count")),
    "dug": ("dug", ("dug", "was", "steps")),
}
# The predicate in which each faction's reward waits on its neighbours.
_AWAITED = {"cultists": "awaited", "shapeshifters": "token_awaited"}
_OF_EXPANSION = ("token_awaited", "unchosen", "empty_seats")
_DEFAULTS = {"count": 1}
OFFER_KEYS = {"player": "hráč", "offer": "nabídka energie", "from": "nabízí"}
# For each key whose value is one of a few words: those words, and what each takes after it.
_WORDS: dict[str, dict[str, str | None]] = {
    "instead": dict.fromkeys(("converted", "burnt", "skipped")),
    "cultists": dict.fromkeys(("unanswered", "declined")),
    "shapeshifters": dict.fromkeys(("unanswered", "declined")),
    "spades": dict.fromkeys(("in_hand", "free", "bought")),
    "this-turn": {
        **dict.fromkeys(("begun", "acted", "connected", "done", "bonus_used")),
        **{"made_home": "hexes", "short_of_key": "cults"},
    },
    "this-action": {
        **dict.fromkeys(("digging", "special", "stronghold", "sandstorm", "exchanged", "town_taken")),
        "spades_exchanged": None,
        **{
            "built": "hexes",
            "leapt": "hexes",
            "converted": "resources",
            "stepping": "cults",
            "may_top": "cults",
        },
    },
}
_KEYS = Names(UNKNOWN_KEY, [key for _, keys in _ENTRIES.values() for key in keys])
_UNKNOWN_VALUE = Text("Unknown value", "Neznámá hodnota")


_Values = dict[str, Any]


class UnderWay(NamedTuple):
    atoms: list[Term]
    builder: Term | None  # who has just built, if typed offers are all that the list says of the turn


class _Entry(NamedTuple):
    name: str
    values: _Values


def read(field: Field, seated: list[str], parts: Components) -> UnderWay:
    listed = _owed_added_up([_entry(item, seated, parts) for item in field.items("")])
    typed = [values for name, values in listed if name == "offer" and "build" not in values]
    _number_builds(listed)
    listed += _rewards_awaited(typed, listed, parts)
    return UnderWay(
        [(name, *(values[key] for key in _ENTRIES[name][1])) for name, values in listed],
        typed[-1]["from"] if typed and all(name != "this_turn" for name, _ in listed) else None,
    )


def _owed_added_up(listed: list[_Entry]) -> list[_Entry]:
    """Two entries for the same reward are two rewards."""
    first: dict[object, _Entry] = {}
    for place, entry in enumerate(listed):
        key = (entry.values["player"], entry.values["owed"]) if entry.name == "owed" else place
        if first.setdefault(key, entry) is not entry:
            first[key].values["count"] += entry.values["count"]
    return list(first.values())


def _number_builds(listed: list[_Entry]) -> None:
    """Offers are listed oldest first. Those of one builder to different players come from one building."""
    offers = [values for name, values in listed if name == "offer"]
    for place, offer in enumerate(offers):
        if "build" not in offer:
            offer["build"] = _first_fitting_build(offer, offers[:place], offers)
    for name, values in listed:
        if name == "offer_delayed":
            own = (each["build"] for each in offers if each["player"] == values["player"])
            values.setdefault("build", min(own, default=1))
        elif name in _AWAITED.values():
            own = (each["build"] for each in offers if _AWAITED.get(each["from"]) == name)
            values.setdefault("build", min(own, default=1))


def _first_fitting_build(offer: _Values, earlier: list[_Values], offers: list[_Values]) -> int:
    clashing = {
        each.get("build")
        for each in offers
        if each["player"] == offer["player"] or each["from"] != offer["from"]
    }
    after = max((each["build"] for each in earlier if each["player"] == offer["player"]), default=0)
    return next(number for number in count(after + 1) if number not in clashing)


def _rewards_awaited(typed: list[_Values], listed: list[_Entry], parts: Components) -> list[_Entry]:
    """A builder who is rewarded for power taken waits on a typed offer, unless the list says otherwise."""
    rewards = {row[0]: row[2] for row in parts.table("ability") if row[1] == "power_taken"}
    owed = {(values["player"], values["owed"]) for name, values in listed if name == "owed"}
    settled = {values["build"] for name, values in listed if name in _AWAITED.values()}
    found = []
    for builder in rewards.keys() & _AWAITED.keys():
        builds = sorted({each["build"] for each in typed if each["from"] == builder})
        found += [
            _Entry(_AWAITED[builder], {"build": build, builder: "unanswered"})
            for build in builds[(builder, rewards[builder]) in owed :]
            if build not in settled
        ]
    return found


def _entry(item: Field, seated: list[str], parts: Components) -> _Entry:
    entries = item.entries(_KEYS.resolve)
    name, keys = next(
        ((name, keys) for name, (mark, keys) in _ENTRIES.items() if mark in entries), (None, ())
    )
    if name is None or not set(entries) <= set(keys) or (name in _OF_EXPANSION and not parts.expanded):
        raise item.error(
            "Expected an entry such as {player: nomads, offer: 2, from: witches} "
            "or {player: auren, owed: favor-tile}.",
            "Očekávám položku jako {player: nomads, offer: 2, from: witches} "
            "nebo {player: auren, owed: favor-tile}.",
        )
    given = (key for key in keys if key != "build" or entries.stated(key))
    return _Entry(name, {key: _value(key, entries, seated, parts) for key in given})


def write(state: State, parts: Components) -> list[dict[str, Any]]:
    owed_names: dict[str, str] = dict(parts.table("choice_name"))
    spell: dict[str, Callable[[Any], Any]] = {
        "owed": owed_names.__getitem__,
        **dict.fromkeys(_WORDS, _phrase),
    }
    return [
        {key: spell[key](value) if key in spell else value for key, value in zip(keys, row, strict=True)}
        for name, (_, keys) in _ENTRIES.items()
        for row in state.select(name)
    ]


def _phrase(term: Term) -> str:
    name, arguments = split(term)
    return " ".join((name.replace("_", "-"), *arguments))


def _value(key: str, entries: Entries, seated: list[str], parts: Components) -> Term:
    field = entries.default(key, _DEFAULTS[key]) if key in _DEFAULTS else entries.required(key)
    if key in _WORDS:
        return field.parse(lambda text: _note(key, text, parts))
    if key == "owed":
        return field.name(Names(_UNKNOWN_VALUE, {what: [name] for what, name in parts.table("choice_name")}))
    if key in ("player", "from", "spades-rewarded", "not-chosen"):
        spellings = {faction: parts.spellings(faction) for faction in seated}
        return field.name(Names(Text("Not among the players:", "Není mezi hráči:"), spellings))
    if key in ("dug", "was"):
        return field.name(parts.hexes if key == "dug" else parts.terrains)
    return field.number(-20, 20) if key == "steps" else field.number(1, 20 if field.unknown else 9_999)


def _note(key: str, text: str, parts: Components) -> Term:
    word, _, argument = text.partition(" ")
    name = _words(key).resolve(word)
    takes = _WORDS[key][name]
    return (name, getattr(parts, takes).resolve(argument)) if takes else _words(key).resolve(text)


@cache
def _words(key: str) -> Names:
    return Names(_UNKNOWN_VALUE, list(_WORDS[key]))
