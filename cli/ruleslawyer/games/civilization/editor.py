"""Sets up a table of Civilization: A New Dawn."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from ruleslawyer.drawing.board import Owner, Terrain
from ruleslawyer.games.civilization import page_tiles
from ruleslawyer.games.civilization import picture as looks
from ruleslawyer.games.civilization.components import FOCUS_TYPES
from ruleslawyer.games.civilization.drawn_map import LONGEST_SIDE, hex_name
from ruleslawyer.games.civilization.page_standing import Standing
from ruleslawyer.games.civilization.players import PIECE_KEYS
from ruleslawyer.reading.fields import UNKNOWN
from ruleslawyer.referee.situation import Situation
from ruleslawyer.web import documents
from ruleslawyer.web.documents import Document
from ruleslawyer.web.editing import ERASER, Option, Placement, Tool

_GROUND = "grassland"
_ROWS, _COLUMNS = 5, 6  # as many as a phone shows without scrolling
_CZECH_COLOURS = ("červený", "modrý", "zelený", "žlutý", "fialový", "oranžový")
_ROOM_FOR_TILES = 16  # rows and columns
_TILE = "tile"
# For each tool, the key that it writes to: a list of hexes, or a mapping from hex to name.
_LISTED = {"barbarian": "barbarians", "spawn_point": "spawn-points"}
_NAMED = {"city_state": "city-states", "natural_wonder": "natural-wonders"}
_TABLE_KEYS = (*_LISTED.values(), *_NAMED.values(), "barbarian-letters", "resources", "unowned-wonders")
_PRINTED = (*_LISTED.values(), *_NAMED.values(), "resources", "map-complete")


class CivilizationEditor(Standing):
    title = looks.TITLE
    tools_of_keys: ClassVar[Mapping[str, str]] = {
        **{key: tool for tool, key in (*PIECE_KEYS.items(), *_LISTED.items(), *_NAMED.items())},
        **{"map": _GROUND, "terrain": _GROUND, "wonders": "wonders", "caravans": "caravan"},
    }

    def seats(self) -> list[Owner]:
        return looks.owners(self.game, list(_CZECH_COLOURS if self.lang == "cs" else looks.COLOURS))

    def free_seats(self, seated: tuple[Owner, ...]) -> list[Owner]:
        return [seat for seat in self.seats() if all(seat.colour != each.colour for each in seated)]

    def blank(self) -> Document:
        return {"game": self.game.name, "map": [" ".join([_GROUND] * _COLUMNS)] * _ROWS, "players": {}}

    def table_sizes(self) -> range:
        return range(self.parts.number("least_players"), self.parts.number("most_players") + 1)

    def fresh(self, players: Sequence[str], seed: int | None) -> Document:
        dealt = self.game.deal(len(players), seed or 0, self.lang)
        start = {"game": self.game.name, **dealt, "turn": players[0]}
        if seed is not None:
            return start | {"players": dict(zip(players, dealt["players"].values(), strict=True))}
        for key in ("tiles", "dealt-for", "wonders-on-offer", "agendas"):
            del start[key]
        return start | {
            "map": [" ".join([UNKNOWN] * _ROOM_FOR_TILES)] * _ROOM_FOR_TILES,
            "players": {name: {"trade": {}, "tech": 0} for name in players},
        }

    def placed_options(self, situation: Situation) -> list[str]:
        state = situation.state
        return [row[-2] for name in ("city_state", "natural", "wonder") for row in state.select(name)]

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
            for card, focus, _ in self.parts.table("focus_card"):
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
        found: dict[str, Mapping[str, object]] = {
            label: {"map": drawing} for label, (size, drawing) in larger.items() if size < LONGEST_SIDE
        }
        if not situation["map-complete"] and (closed := page_tiles.closed(rows, self.parts)):
            found[self.say("The map is complete", "Mapa je hotová")] = {"map": closed, "map-complete": True}
        return found

    def tools(self) -> list[Tool]:
        def tool(kind: str, owned: bool = False, names: str | None = None) -> Tool:
            options = self.options(self.names(names)) if names else ()
            return Tool(kind, looks.piece(self.game, kind, self.lang), owned, options=options)

        return [
            *(tool(kind, owned=True) for kind in (*PIECE_KEYS, "caravan")),
            tool("wonders", owned=True, names="wonder"),
            tool("barbarian"),
            tool("city_state", names="city_state"),
            Tool(
                _TILE,
                Terrain(self.say("map tile", "díl mapy"), "#e6dcc3", "hills"),
                hexes=2,
                options=[Option(face, face) for face in self.names("face")],
                hint=self.say(
                    "Tap the space that the tile surrounds, then its neighbour towards the long end.",
                    "Klepněte na pole, které díl obklopuje, a pak na sousední směrem k dlouhému konci.",
                ),
            ),
            *(Tool(name, terrain) for name, terrain in looks.terrains(self.game, self.lang).items()),
            *map(tool, self.names("resource")),
            tool("natural_wonder", names="natural"),
            Tool("spawn_point", looks.spawn_point(self.lang)),
        ]

    def place(self, document: Document, placement: Placement) -> None:
        tool, place, option = placement.tool, placement.hexes[0], placement.option
        board = document["players"].get(placement.player, {})
        if tool == ERASER:
            self._erase(document, place)
        elif tool == _TILE:
            page_tiles.lay(document, str(option), placement.hexes, self.parts)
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
        elif tool in _NAMED or tool in self.names("resource"):
            key, name = _NAMED.get(tool, "resources"), option or tool
            lying = documents.value_at(document, (key, place))
            again = lying == name or bool(lying and option)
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
        for board in document["players"].values():
            for card in board.get("diplomacy", ()):
                if card.rpartition("/")[0] == player:
                    documents.remove(board, "diplomacy", card)

    def _erase(self, document: Document, place: str) -> None:
        self._lift(document, place)
        for board in document["players"].values():
            for key in ("caravans", "wonders"):
                documents.remove(board, key, place)
        for key in _TABLE_KEYS:
            documents.remove(document, key, place)


EDITOR = CivilizationEditor
