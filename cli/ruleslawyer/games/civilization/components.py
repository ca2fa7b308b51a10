"""The names that the readers accept, all taken from `facts/`."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

import yaml

from ruleslawyer.asp.terms import Arguments, Term
from ruleslawyer.base.language import Text
from ruleslawyer.reading.names import Names
from ruleslawyer.reading.yaml_tree import LOADER
from ruleslawyer.rulebook.rulebook import Rulebook

FOCUS_TYPES = ("culture", "science", "economy", "industry", "military")
COLOURS = ("red", "blue", "green", "yellow", "purple", "orange")
# For each kind of name: how its error opens, and the facts that list it in their first place.
_KINDS = {
    "terrain": ("Unknown terrain", "Neznámý terén", "terrain_difficulty"),
    "type": ("Unknown focus type", "Neznámé zaměření", "focus_type"),
    "card": ("Unknown focus card", "Neznámá akční karta", "focus_card"),
    "focus": ("Unknown focus card or type", "Neznámá akční karta nebo zaměření", "focus_type focus_card"),
    "pile": ("Unknown focus type", "Neznámé zaměření", "trade_cap"),
    "resource": ("Unknown resource", "Neznámá surovina", "resource_type"),
    "gain": (
        "Unknown focus type or resource",
        "Neznámé zaměření nebo surovina",
        "trade_cap resource_type focus_card",
    ),
    "face": ("Unknown map tile", "Neznámý díl mapy", "tile_face"),
    "payment": ("Unknown resource", "Neznámá surovina", "resource_type natural_resource"),
    "natural": ("Unknown natural wonder", "Neznámý přírodní div", "natural_resource"),
    "wonder": ("Unknown wonder", "Neznámý div", "world_wonder"),
    "leader": ("Unknown leader", "Neznámý vůdce", "starting_row"),
    "city_state": ("Unknown city-state", "Neznámý městský stát", "city_state_type"),
    "reusable": ("Expected a number, not", "Očekávám číslo, nikoli", "city_state_type natural_resource"),
    "rival_card": ("Unknown diplomacy card", "Neznámá karta diplomacie", "player_card"),
    "diplomacy": ("Unknown diplomacy card", "Neznámá karta diplomacie", "player_card city_state_type"),
    "agenda": ("Unknown agenda", "Neznámý cíl", "agenda"),
    "direction": ("Unknown direction", "Neznámý směr", "direction"),
    "once": ("Unknown card", "Neznámá karta", "card_rule natural_resource"),
    "any_card": ("Unknown card", "Neznámá karta", "focus_type focus_card card_rule"),
}


class Components:
    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._names: dict[str, Names] = {}
        self._pairs: dict[str, dict[Term, set[Term]]] = {}

    def table(self, name: str) -> list[Arguments]:
        return self._rulebook.engine.table(name)

    def paired(self, name: str, first: Term) -> set[Term]:
        if name not in self._pairs:
            pairs = self.table(name)
            self._pairs[name] = {key: {second for each, second in pairs if each == key} for key, _ in pairs}
        return self._pairs[name].get(first, set())

    def number(self, name: str) -> int:
        return int(self.table(name)[0][0])

    def names(self, kind: str) -> Names:
        if kind not in self._names:
            en, cs, tables = _KINDS[kind]
            listed = (row[0] for table in tables.split() for row in self.table(table))
            self._names[kind] = self.named(
                Text(en, cs), (name for name in listed if name != "natural_wonder")
            )
        return self._names[kind]

    def named(self, unknown: Text, names: Iterable[str]) -> Names:
        return Names(unknown, {name: self.spellings(name) for name in names})

    def spellings(self, name: str) -> list[str]:
        return [*self._rulebook.vocabulary.spellings(name), *self._also.get(name, ())]

    def players(self, seated: Sequence[str]) -> Names:
        """Players are named by the user. One named after a colour answers to it in either language."""
        colours = {name: self._colours.find(name) for name in seated}
        return Names(
            Text("Unknown player", "Neznámý hráč"),
            {name: [colour, *self._also[colour]] if colour else [] for name, colour in colours.items()},
        )

    @cached_property
    def type_of(self) -> dict[str, str]:
        """The focus type of each card, and of each type itself."""
        return {each: each for each in FOCUS_TYPES} | {
            card: each for card, each, _ in self.table("focus_card")
        }

    @cached_property
    def first_card(self) -> dict[str, str]:
        highest_first = sorted(self.table("focus_card"), key=lambda row: -row[2])
        return {each: card for card, each, _ in highest_first}

    @cached_property
    def _colours(self) -> Names:
        return self.named(Text("", ""), COLOURS)

    @cached_property
    def _also(self) -> dict[str, list[str]]:
        text = Path(__file__).with_name("spellings.yaml").read_text(encoding="utf-8")
        return dict(yaml.load(text, LOADER))
