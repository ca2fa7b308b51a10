"""Sets up a table of Civilization: A New Dawn."""

from collections.abc import Mapping

from ruleslawyer.drawing.board import Owner
from ruleslawyer.games.civilization import picture as looks
from ruleslawyer.games.civilization.components import FOCUS_TYPES
from ruleslawyer.games.civilization.drawn_map import LONGEST_SIDE, hex_name
from ruleslawyer.games.civilization.players import PIECE_KEYS
from ruleslawyer.reading.fields import UNKNOWN
from ruleslawyer.referee.situation import Situation
from ruleslawyer.web import documents
from ruleslawyer.web.documents import Document
from ruleslawyer.web.editing import ERASER, Control, Editor, Option, Placement, Tool

_GROUND = "grassland"
_ROWS, _COLUMNS = 5, 6  # as many as a phone shows without scrolling
_CZECH_COLOURS = ("červený", "modrý", "zelený", "žlutý", "fialový", "oranžový")
_LEVELS = ("I", "II", "III", "IV")
# For each tool, the key that it writes to: a list of hexes, or a mapping from hex to name.
_LISTED = {"barbarian": "barbarians", "spawn_point": "spawn-points"}
_NAMED = {"city_state": "city-states", "natural_wonder": "natural-wonders"}
_TABLE_KEYS = (*_LISTED.values(), *_NAMED.values(), "barbarian-letters", "resources", "unowned-wonders")
_PRINTED = (*_LISTED.values(), *_NAMED.values(), "resources", "map-complete")


class CivilizationEditor(Editor):
    title = looks.TITLE

    def _names(self, kind: str) -> tuple[str, ...]:
        return looks.parts_of(self.game).names(kind).all

    def seats(self) -> list[Owner]:
        return looks.owners(self.game, list(_CZECH_COLOURS if self.lang == "cs" else looks.COLOURS))

    def free_seats(self, seated: tuple[Owner, ...]) -> list[Owner]:
        return [seat for seat in self.seats() if all(seat.colour != each.colour for each in seated)]

    def blank(self) -> Document:
        return {"game": self.game.name, "map": [" ".join([_GROUND] * _COLUMNS)] * _ROWS, "players": {}}

    def document(self, situation: Situation) -> Document:
        document = super().document(situation)
        # The tiles are written as a `map`, which brings nothing that is printed on them.
        document |= {key: situation[key] for key in _PRINTED if situation.notes.defaults.get((key,))}
        # These may come from the tiles too, and the letters from `barbarians`, which is written as a list.
        for key in ("barbarian-letters", "unconfirmed-hexes"):
            documents.put(document, (key,), situation.get(key))
        # A row that says nothing is left out, so that choosing a leader gives it the starting order.
        for board in document.setdefault("players", {}).values():
            if board.get("focus-row") == [UNKNOWN] * len(FOCUS_TYPES) and not board.get("leader"):
                del board["focus-row"]
            # Two cards of one type are edited by their names, and their sum would go stale.
            for card, focus, _ in looks.parts_of(self.game).table("focus_card"):
                if documents.value_at(board, ("trade", card)) is not None:
                    board["trade"].pop(focus, None)
        return document

    def growths(self, situation: Situation) -> Mapping[str, Mapping[str, object]]:
        rows = situation.get("map")
        if not rows:
            return {self.say("Draw a map", "Nakreslit mapu"): {"map": self.blank()["map"]}}
        width = max(len(row.split()) for row in rows)
        larger = {
            self.say("+ row", "+ řada"): (len(rows), [*rows, " ".join([_GROUND] * width)]),
            self.say("+ column", "+ sloupec"): (width, [f"{row} {_GROUND}" for row in rows]),
        }
        return {label: {"map": drawing} for label, (size, drawing) in larger.items() if size < LONGEST_SIDE}

    def tools(self) -> list[Tool]:
        def tool(kind: str, owned: bool = False, names: str | None = None) -> Tool:
            options = self.options(self._names(names)) if names else ()
            return Tool(kind, looks.piece(self.game, kind, self.lang), owned, options=options)

        return [
            *(tool(kind, owned=True) for kind in (*PIECE_KEYS, "caravan")),
            tool("wonders", owned=True, names="wonder"),
            tool("barbarian"),
            tool("city_state", names="city_state"),
            *(Tool(name, terrain) for name, terrain in looks.terrains(self.game, self.lang).items()),
            *map(tool, self._names("resource")),
            tool("natural_wonder", names="natural"),
            Tool("spawn_point", looks.spawn_point(self.lang)),
        ]

    def place(self, document: Document, placement: Placement) -> None:
        tool, (place,), option = placement.tool, placement.hexes, placement.option
        board = document["players"].get(placement.player, {})
        if tool == ERASER:
            self._erase(document, place)
        elif tool in PIECE_KEYS:
            again = documents.holds(board, PIECE_KEYS[tool], place)
            self._lift(document, place)
            if tool == "capital" and not again:
                board["capital"] = place
            elif not again:
                documents.add(board, PIECE_KEYS[tool], place)
        elif tool == "caravan":
            documents.toggle(board, "caravans", place)
        elif tool == "wonders":
            again = documents.value_at(board, ("wonders", str(option))) == place
            documents.remove(board, "wonders", place)
            documents.put(board, ("pending", "wonder-sites", str(option)), None)
            documents.put(board, ("wonders", str(option)), None if again else place)
        elif tool in _LISTED:
            self._toggle_listed(document, _LISTED[tool], place)
        elif tool in _NAMED or tool in self._names("resource"):
            key, name = _NAMED.get(tool, "resources"), option or tool
            again = documents.value_at(document, (key, place)) == name
            documents.remove(document, key, name if option else place)  # a named one moves
            documents.put(document, (key, place), None if again else name)
        else:
            self._paint(document, place, UNKNOWN if tool == "unknown" else tool)

    def _toggle_listed(self, document: Document, key: str, place: str) -> None:
        if key == "barbarians":
            documents.remove(document, "barbarian-letters", place)
        if not isinstance(document.get(key), dict):
            documents.toggle(document, key, place)
        elif not documents.remove(document, key, place):
            documents.put(document, (key, place), place)  # among lettered spawn points, one goes by its hex

    def _paint(self, document: Document, place: str, terrain: str) -> None:
        documents.remove(document, "unconfirmed-hexes", place)
        document["map"] = [
            " ".join(
                terrain if hex_name(row, column) == place else old
                for column, old in enumerate(line.split(), 1)
            )
            for row, line in enumerate(document["map"], 1)
        ]

    def _lift(self, document: Document, place: str) -> None:
        natural = documents.value_at(document, ("natural-wonders", place))
        for board in document["players"].values():
            if any(documents.remove(board, key, place) for key in PIECE_KEYS.values()) and natural:
                documents.remove(board, "natural-wonders", natural)
            self._close(board, place)

    def _close(self, board: Document, place: str) -> None:
        """What was open about a space goes with its piece."""
        pending = board["pending"] if isinstance(board.get("pending"), dict) else {}
        for holder in (board.get("optional", {}), pending.get("wonder-sites", {})):
            for key in list(holder):
                documents.remove(holder, key, place)
        if "attacks" in pending:
            pending["attacks"] = [each for each in pending["attacks"] if each["target"] != place]

    def unseat(self, document: Document, player: str) -> None:
        super().unseat(document, player)
        documents.remove(document, "winners", player)

    def _erase(self, document: Document, place: str) -> None:
        self._lift(document, place)
        for board in document["players"].values():
            for key in ("caravans", "wonders"):
                documents.remove(board, key, place)
        for key in _TABLE_KEYS:
            documents.remove(document, key, place)

    def table_controls(self, situation: Situation) -> list[Control]:
        say, players = self.say, [Option(name, name) for name in situation["players"]]
        return [
            Control(("turn",), say("whose turn", "na tahu"), "choice", players),
            Control(
                ("map-complete",), say("this is the whole map", "mapa je celá"), "choice", self.yes_or_no()
            ),
            Control(("event-dial",), say("event dial", "kotouč událostí")),
            Control(
                ("due",), say("due before the next turn", "zbývá před dalším tahem"), "text", example="dial"
            ),
            Control(
                ("defeated-barbarians",),
                say("defeated barbarians", "poražení barbaři"),
                "text",
                example="A, B",
            ),
            Control(
                ("wonders-on-offer",),
                say("wonders on offer", "divy v nabídce"),
                "many",
                self.options(self._names("wonder")),
            ),
        ]

    def player_controls(self, situation: Situation, player: str) -> list[Control]:
        parts, say = looks.parts_of(self.game), self.say
        by_type = sorted(parts.table("focus_card"), key=lambda card: (FOCUS_TYPES.index(card[1]), card[2]))
        # A file calls a level I card by its type.
        cards = {
            card: Option(
                focus if level == 1 else card, f"{self.word(focus)} {_LEVELS[level - 1]}: {card}", focus
            )
            for card, focus, level in by_type
        }
        slots = {slot: cards[card].value for card, slot in situation.state.select("slot", player)}
        row = [slots.get(slot, UNKNOWN) for slot in range(1, len(FOCUS_TYPES) + 1)]
        twins = [pile for pile, _ in situation.state.select("trade", player) if pile in cards]
        piles = [*(each for each in FOCUS_TYPES if each not in map(parts.type_of.get, twins)), *twins]
        return [
            Control(("focus-row",), say("focus row", "řada karet"), "row", list(cards.values()), default=row),
            Control(("leader",), say("leader", "vůdce"), "choice", self.options(self._names("leader"))),
            Control(("tech",), say("tech dial", "ukazatel pokroku")),
            *(Control(("trade", pile), f"{say('trade', 'zboží')}: {self.word(pile)}") for pile in piles),
            *(Control(("resources", name), self.word(name)) for name in self._names("resource")),
            Control(
                ("diplomacy",),
                say("diplomacy cards", "karty diplomacie"),
                "text",
                example="Geneva, blue/Joint War",
            ),
            Control(("overrides", "attack-bonus"), say("other attack bonus", "další bonus k útoku")),
            Control(("overrides", "defence-bonus"), say("other defence bonus", "další bonus k obraně")),
        ]


EDITOR = CivilizationEditor
