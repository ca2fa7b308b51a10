"""Sets up a table of Terra Mystica."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from ruleslawyer.base.language import Text
from ruleslawyer.drawing.board import BRIDGE, Owner, Piece
from ruleslawyer.games.terra_mystica import picture as looks
from ruleslawyer.games.terra_mystica import starting
from ruleslawyer.games.terra_mystica.components import BUILDING_KEYS
from ruleslawyer.games.terra_mystica.page_fields import Fields
from ruleslawyer.games.terra_mystica.page_standing import Standing, without_player, without_the_turn
from ruleslawyer.referee import registry
from ruleslawyer.referee.situation import Situation
from ruleslawyer.web import documents
from ruleslawyer.web.documents import Document
from ruleslawyer.web.editing import ERASER, Placement, Tool

_PIECE_KEYS = {**BUILDING_KEYS, "river_town": "river-towns"}


class TerraMysticaEditor(Fields, Standing):
    title = Text("Terra Mystica", "Terra Mystica")
    tools_of_keys: ClassVar[Mapping[str, str]] = {
        **{key: tool for tool, key in _PIECE_KEYS.items()},
        "bridges": "bridge",
        "terrain": "plains",
    }
    foremost_rules = frozenset({"tm/leech.offer", "tm/1.4a"})

    def seats(self) -> list[Owner]:
        """Seating a faction of Fire & Ice brings in the expansion."""
        parts = self.all_parts
        by_colour = sorted(
            parts.home, key=lambda each: (parts.home[each] not in parts.cycle.all, parts.home[each])
        )
        return looks.owners(registry.whole(self.game.name), by_colour, self.lang)

    def table_sizes(self) -> range:
        return range(self.parts.number("least_players"), self.parts.number("most_players") + 1)

    def fresh(self, players: Sequence[str], seed: int | None) -> Document:
        factions = list(map(self.all_parts.factions.resolve, players))
        parts = self.parts if set(factions) <= set(self.parts.home) else self.all_parts
        document = starting.table(parts, {faction: parts.start[faction, "vp"] for faction in factions})
        return document if seed is None else document | starting.drawn_tiles(self.parts, len(factions), seed)

    def free_seats(self, seated: tuple[Owner, ...]) -> list[Owner]:
        return [seat for seat in self.seats() if all(seat.colour != each.colour for each in seated)]

    def tools(self) -> list[Tool]:
        sites = [site.split(":") for site in self.parts.bridge_sites.all]
        return [
            *(Tool(kind, looks.building(self.game, kind, self.lang), owned=True) for kind in BUILDING_KEYS),
            Tool("bridge", Piece(BRIDGE.say(self.lang), "span", ""), owned=True, hexes=2, sites=sites),
            Tool("river_town", looks.river_town(self.lang), owned=True),
            *(Tool(name, terrain) for name, terrain in looks.terrains(self.game, self.lang).items()),
        ]

    def document(self, situation: Situation) -> Document:
        document = super().document(situation)
        # A building implies its terrain, so that taking it away uncovers the printed hex.
        for _, place, _ in situation.state["building"]:
            documents.remove(document, "terrain", place)
        if isinstance(tiles := document.get("scoring"), list | dict):
            rounds = tiles.items() if isinstance(tiles, dict) else enumerate(tiles, 1)
            document["scoring"] = {str(number): tile for number, tile in rounds}
        return document

    def seat(self, document: Document, player: str) -> None:
        faction = self.all_parts.factions.resolve(player)
        if document.get("order") and faction not in document["players"]:
            documents.add(document, "order", faction)
        super().seat(document, faction)

    def unseat(self, document: Document, player: str) -> None:
        if document.get("turn") == player:
            documents.put(document, ("pending",), without_the_turn(document.get("pending", [])))
        super().unseat(document, player)
        for key in ("order", "pass-order", "last-turn"):
            documents.remove(document, key, player)
        documents.put(document, ("pending",), without_player(document, player))

    def place(self, document: Document, placement: Placement) -> None:
        tool, place = placement.tool, placement.hexes[0]
        if tool == ERASER:
            if not self._lift(document, place) and not self._lift_bridges(document, place):
                documents.remove(document, "terrain", place)
        elif tool in self.parts.terrains.all:
            documents.put(document, ("terrain", place), tool)
        elif tool == "bridge":
            documents.toggle(
                document["players"][placement.player], "bridges", ":".join(sorted(placement.hexes))
            )
        else:
            board, key = document["players"][placement.player], _PIECE_KEYS[tool]
            again = documents.holds(board, key, place)
            self._lift(document, place)
            if again:
                return
            documents.remove(document, "terrain", place)
            if key.endswith("s"):
                documents.add(board, key, place)
            else:
                board[key] = place

    def _lift(self, document: Document, place: str) -> bool:
        boards = document["players"].values()
        return any(documents.remove(board, key, place) for board in boards for key in _PIECE_KEYS.values())

    def _lift_bridges(self, document: Document, place: str) -> bool:
        return any(
            documents.remove(board, "bridges", span)
            for board in document["players"].values()
            for span in board.get("bridges", ())
            if place in span.split(":")
        )


EDITOR = TerraMysticaEditor
