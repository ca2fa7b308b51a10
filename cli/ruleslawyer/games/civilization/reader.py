"""A situation's document as atoms. rules/civilization/state.lp lists them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ruleslawyer.asp.terms import Term
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.games.civilization import drawn_map
from ruleslawyer.games.civilization.components import Components
from ruleslawyer.games.civilization.players import PLAYER_KEYS, Board, Hexes
from ruleslawyer.reading.fields import Entries, Field
from ruleslawyer.reading.names import Names, fold, shortened

KEYS = {
    "map": "mapa",
    "map-complete": "mapa úplná, úplná mapa, celá mapa, mapa celá, mapa kompletní, kompletní mapa",
    "resources": "suroviny",
    "natural-wonders": "přírodní divy",
    "city-states": "městské státy",
    "barbarians": "barbaři",
    "barbarian-letters": "písmena barbarů",
    "spawn-points": "tábory barbarů, tábory, místa návratu, pole barbarů",
    "defeated-barbarians": "poražení barbaři",
    "wonders-on-offer": "divy v nabídce, nabídka divů, odkryté divy",
    "unowned-wonders": "opuštěné divy, divy bez vlastníka",
    "agendas": "cíle, agendy, karty vítězství",
    "event-dial": "kotouč událostí",
    "turn": "na tahu, na řadě, hraje",
    "players": "hráči",
}
# Words that mean something else where a player's name can stand.
RESERVED = ("barbarians", "barbaři", "event", "událost", "defender", "obránce", "nobody", "any", "none")
_LONGEST_NAME = 40


@dataclass(frozen=True)
class _Table:
    entries: Entries
    parts: Components
    hexes: Hexes

    def tokens(self) -> Iterator[Term]:
        for place, name in self._on_hexes("resources", "resource"):
            yield "resource", place, name
        for place, name in self._on_hexes("natural-wonders", "natural"):
            yield "natural", name, place
        for place, name in self._on_hexes("city-states", "city_state"):
            yield "city_state", name, place
        field = self.entries.default("unowned-wonders", {})
        for place, name in self.hexes.either_way(field, self.parts.names("wonder"), repeats=True):
            yield "wonder", "nobody", name, place

    def _on_hexes(self, key: str, kind: str) -> list[tuple[str, str]]:
        return self.hexes.either_way(self.entries.default(key, {}), self.parts.names(kind))

    def barbarians(self) -> Iterator[Term]:
        """One of unknown letter is numbered. A spawn point with no letter goes by the name of its hex."""
        field, letters = self.entries.default("barbarians", []), self.entries.default("barbarian-letters", {})
        named = self._lettered(field if field.node.pairs else letters)
        places = list(named.values()) if field.node.pairs else self.hexes.listed(field, repeats=True)
        for name, place in named.items():
            if place not in places:
                raise letters.error(f"No barbarian is on {place}.", f"Na poli {place} barbaři nejsou.")
            places.remove(place)
            yield "barbarian", name, place
        yield from (("barbarian", number, place) for number, place in enumerate(sorted(places), 1))

        field = self.entries.default("spawn-points", {})
        homes = (
            self._lettered(field)
            if field.node.pairs
            else {place: place for place in self.hexes.listed(field)}
        )
        yield from (("spawn_point", name, place) for name, place in homes.items())
        unnamed = 0
        for item in self.entries.default("defeated-barbarians", []).items(r",;\s"):
            if item.unknown or item.text().isdigit():
                unnamed += 1 if item.unknown else item.number(0, self.parts.number("barbarian_figures"))
            else:
                name = item.parse(_letter)
                yield "defeated", next((each for each, place in homes.items() if place == name), name)
        yield "unnamed_defeated", unnamed

    def _lettered(self, field: Field) -> dict[str, str]:
        found = {}
        for name, value in field.entries(_letter).items():
            if re.fullmatch(drawn_map.HEX, name) and re.fullmatch(r"[A-Za-z]", value.node.text or ""):
                found[value.parse(_letter)] = self.hexes.named(value, name)
            else:
                found[name] = self.hexes.one(value)
        return found

    def cards(self) -> Iterator[Term]:
        field = self.entries.default("wonders-on-offer", "any")
        if field.node.text == "any":
            yield "on_offer", "any"
        else:
            for item in [field] if field.unknown else field.items():
                yield "on_offer", "unknown" if item.unknown else item.name(self.parts.names("wonder"))
        cards = {name: card for name, card, _, _ in self.parts.table("agenda")}
        field = self.entries.default("agendas", [])
        for item in [] if field.unknown else field.items(",;/"):
            number = (item.node.text or "").isdigit()
            yield (
                "victory_card",
                item.number(1, max(cards.values()))
                if number
                else cards[item.name(self.parts.names("agenda"))],
            )
        if dial := self.entries.stated("event-dial"):
            places = {icon: place for place, icon in reversed(self.parts.table("event_section"))}
            if dial.unknown or dial.text().isdigit():
                yield "event_dial", dial.number(1, len(self.parts.table("event_section")))
            else:
                icons = self.parts.named(Text("Unknown event", "Neznámá událost"), places)
                yield "event_dial", places[dial.name(icons)]


def read(entries: Entries, parts: Components) -> list[Term]:
    field = entries.stated("map")
    drawn = drawn_map.read(field, parts.names("terrain")) if field else []
    complete = entries.default("map-complete", False).flag()
    table = _Table(entries, parts, Hexes(drawn_map.drawn_hexes(drawn)))
    atoms = [*drawn_map.atoms(drawn, complete), *table.tokens(), *table.barbarians(), *table.cards()]
    naturals = {atom[2]: atom[1] for atom in atoms if atom[0] == "natural"}  # type: ignore[index]

    boards = entries.default("players", {}).entries(lambda text: _player_name(text, parts))
    if len(set(map(fold, boards))) < len(boards):
        raise entries["players"].error("Two players have one name.", "Dva hráči mají stejné jméno.")
    seated = parts.players(list(boards))
    for place, (name, board) in enumerate(boards.items(), 1):
        atoms.append(("seat", name, place))
        atoms += Board(name, board.entries(PLAYER_KEYS), parts, table.hexes, seated).atoms(naturals)
    if turn := entries.stated("turn"):
        atoms.append(("turn", _seated(turn, seated)))
    return atoms


def _seated(field: Field, seated: Names) -> str:
    if not seated.all:
        raise field.error("No player is listed.", "Není uveden žádný hráč.")
    return field.name(seated)


def _player_name(text: str, parts: Components) -> str:
    name, shown = " ".join(text.split()), shortened(text)
    if fold(name) in map(fold, RESERVED) or parts.names("city_state").find(name):
        raise InputError(f"A player cannot be called '{shown}'.", f"Hráč se nemůže jmenovat „{shown}“.")
    if not fold(name) or len(name) > _LONGEST_NAME or ":" in name or not name.isprintable():
        raise InputError(
            f"A player's name has 1 to {_LONGEST_NAME} printable characters and no colon, unlike '{shown}'.",
            f"Jméno hráče má 1 až {_LONGEST_NAME} tisknutelných znaků bez dvojtečky, ne „{shown}“.",
        )
    return name


def _letter(text: str) -> str:
    if not re.fullmatch(rf"[A-Za-z]|{drawn_map.HEX}", text):
        shown = shortened(text)
        raise InputError(
            f"Expected a barbarian's letter or the hex that it returns to, not '{shown}'.",
            f"Očekávám písmeno barbarů nebo pole, kam se vracejí, nikoli „{shown}“.",
        )
    return text.upper()
