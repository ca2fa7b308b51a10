"""A situation's document as atoms. rules/civilization/state.lp lists them."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from ruleslawyer.asp.terms import Term, split
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.games.civilization import drawn_map, tiles
from ruleslawyer.games.civilization.components import Components
from ruleslawyer.games.civilization.hexes import Hexes
from ruleslawyer.games.civilization.players import PLAYER_KEYS, Board
from ruleslawyer.reading.fields import Entries, Field
from ruleslawyer.reading.names import Names, fold, shortened

KEYS = {
    "map": "mapa",
    "tiles": "díly, díly mapy",
    "terrain": "terén",
    "unconfirmed-hexes": "nepotvrzená pole",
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
    "due": "zbývá",
    "winners": "vítězové, vítěz, winner",
    "dealt-for": "rozdáno pro",
    "players": "hráči",
}
# Words that mean something else where a player's name can stand.
RESERVED = ("barbarians", "barbaři", "event", "událost", "defender", "obránce", "nobody", "any", "none")
_LONGEST_NAME = 40
_DUE = Names(
    Text("Unknown step of the round", "Neznámý krok kola"),
    {"dial": ["kotouč"], "event": ["událost"], "victory": ["vítězství"], "barbarians": ["barbaři"]},
)


@dataclass(frozen=True)
class _Table:
    entries: Entries
    parts: Components
    hexes: Hexes
    icons: Mapping[str, Mapping[str, str]]  # those of the tiles, for the keys that are left out

    def resources(self, taken: Collection[Term]) -> Iterator[Term]:
        """A printed one is gone where a piece stands."""
        left = {place: name for place, name in self.icons.get("resource", {}).items() if place not in taken}
        field = self._or_printed("resources", left)
        return (("resource", *pair) for pair in self.hexes.either_way(field, self.parts.names("resource")))

    def tokens(self) -> Iterator[Term]:
        for place, name in self._on_hexes("natural-wonders", "natural", "natural_wonder"):
            yield "natural", name, place
        for place, name in self._on_hexes("city-states", "city_state", "city_state"):
            yield "city_state", name, place
        field = self.entries.default("unowned-wonders", {})
        for place, name in self.hexes.either_way(field, self.parts.names("wonder"), repeats=True):
            yield "wonder", "nobody", name, place

    def _on_hexes(self, key: str, kind: str, icon: str) -> list[tuple[str, str]]:
        return self.hexes.either_way(self._or_printed(key, self.icons.get(icon, {})), self.parts.names(kind))

    def _or_printed(self, key: str, printed: Mapping[str, str]) -> Field:
        """A key that is there but empty says that there are none."""
        return self.entries.default(key, {} if key in self.entries else dict(printed))

    def barbarians(self) -> Iterator[Term]:
        """One of unknown letter is numbered. A spawn point with no letter goes by the name of its hex."""
        camps = {letter: place for place, letter in self.icons.get("barbarian", {}).items()}
        gone = self.entries.default("defeated-barbarians", []).items(r",;\s")
        away = {(item.node.text or "").upper() for item in gone}
        at_home = {letter: place for letter, place in camps.items() if away.isdisjoint((letter, place))}
        field = self._or_printed("barbarians", at_home) if at_home else self.entries.default("barbarians", [])
        letters = self.entries.default("barbarian-letters", {})
        named = self._lettered(field if field.node.pairs else letters)
        places = list(named.values()) if field.node.pairs else self.hexes.listed(field, repeats=True)
        for name, place in named.items():
            if place not in places:
                raise letters.error(f"No barbarian is on {place}.", f"Na poli {place} barbaři nejsou.")
            places.remove(place)
            yield "barbarian", name, place
        yield from (("barbarian", number, place) for number, place in enumerate(sorted(places), 1))

        field = self._or_printed("spawn-points", camps)
        homes = (
            self._lettered(field)
            if field.node.pairs
            else {place: place for place in self.hexes.listed(field)}
        )
        yield from (("spawn_point", name, place) for name, place in homes.items())
        unnamed = 0
        for item in gone:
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
    printed = _map(entries, parts)
    complete = entries.default("map-complete", bool(entries.stated("tiles"))).flag()
    table = _Table(entries, parts, Hexes(drawn_map.drawn_hexes(printed.drawing)), printed.icons)
    stated = dict(table.hexes.either_way(entries.default("terrain", {}), parts.names("terrain")))
    drawn = [
        [stated.get(drawn_map.hex_name(row, column), terrain) for column, terrain in enumerate(terrains, 1)]
        for row, terrains in enumerate(printed.drawing, 1)
    ]
    disputed = printed.disputed + table.hexes.listed(entries.default("unconfirmed-hexes", []))
    atoms = [*drawn_map.atoms(drawn, complete), *table.tokens(), *table.barbarians(), *table.cards()]
    atoms += [("disputed_ground", place) for place in disputed if place not in stated]
    naturals = {atom[2]: atom[1] for atom in atoms if atom[0] == "natural"}  # type: ignore[index]

    boards = entries.default("players", {}).entries(lambda text: _player_name(text, parts))
    if len(set(map(fold, boards))) < len(boards):
        raise entries["players"].error("Two players have one name.", "Dva hráči mají stejné jméno.")
    seated = parts.players(list(boards))
    for place, (name, board) in enumerate(boards.items(), 1):
        atoms.append(("seat", name, place))
        atoms += Board(name, board.entries(PLAYER_KEYS), parts, table.hexes, seated).atoms(naturals)
    atoms += table.resources({split(atom)[1][0] for atom in atoms if split(atom)[0] == "piece"})
    return [*atoms, *_round(entries, seated, parts)]


def _map(entries: Entries, parts: Components) -> tiles.Printed:
    drawn, laid = entries.stated("map"), entries.stated("tiles")
    if drawn and laid:
        raise laid.error("Give either `map` or `tiles`.", "Uveďte buď `mapa`, nebo `díly`.")
    if laid:
        return tiles.read(laid, parts)
    return tiles.Printed(drawn_map.read(drawn, parts.names("terrain")) if drawn else [])


def _round(entries: Entries, seated: Names, parts: Components) -> Iterator[Term]:
    if turn := entries.stated("turn"):
        yield "turn", _seated(turn, seated)
    if "due" in entries and not entries["due"].unknown:
        yield from (("due", each) for each in entries["due"].subset(_DUE))
        if turn or entries.stated("event-dial"):
            yield "round_known"
    if winners := entries.stated("winners"):
        yield from (("has_won", _seated(each, seated)) for each in winners.items(""))
    if dealt := entries.stated("dealt-for"):
        yield "dealt_for", dealt.number(parts.number("least_players"), parts.number("most_players"))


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
