"""Sets up a table of Terra Mystica."""

from ruleslawyer.base.language import Text
from ruleslawyer.drawing.board import BRIDGE, Owner, Piece
from ruleslawyer.games.terra_mystica import picture as looks
from ruleslawyer.games.terra_mystica.components import BUILDING_KEYS, OPTIONS, PHASES, STOCKS, Components
from ruleslawyer.games.terra_mystica.game import TerraMystica
from ruleslawyer.reading.names import Names
from ruleslawyer.referee.changes import signed
from ruleslawyer.referee.situation import Situation
from ruleslawyer.web import documents
from ruleslawyer.web.documents import Document
from ruleslawyer.web.editing import ERASER, Control, Editor, Option, Placement, Tool

_PIECE_KEYS = {**BUILDING_KEYS, "river_town": "river-towns"}
_COUNTED = {"spade": ("spade", "lopata"), "town": ("town", "město")}
_MANY = 2  # asks the vocabulary for a plural


class TerraMysticaEditor(Editor):
    title = Text("Terra Mystica", "Terra Mystica")

    @property
    def _parts(self) -> Components:
        assert isinstance(self.game, TerraMystica)
        return self.game.parts

    def seats(self) -> list[Owner]:
        by_colour = sorted(self._parts.home, key=self._parts.home.__getitem__)
        return looks.owners(self.game, by_colour, self.lang)

    def tools(self) -> list[Tool]:
        return [
            *(Tool(kind, looks.building(self.game, kind, self.lang), owned=True) for kind in BUILDING_KEYS),
            Tool("bridge", Piece(BRIDGE.say(self.lang), "span", ""), owned=True, hexes=2),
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
        faction = self._parts.factions.resolve(player)
        if document.get("order") and faction not in document["players"]:
            documents.add(document, "order", faction)
        super().seat(document, faction)

    def unseat(self, document: Document, player: str) -> None:
        super().unseat(document, player)
        for key in ("order", "pass-order"):
            documents.remove(document, key, player)

    def place(self, document: Document, placement: Placement) -> None:
        tool, place = placement.tool, placement.hexes[0]
        if tool == ERASER:
            if not self._lift(document, place) and not self._lift_bridges(document, place):
                documents.remove(document, "terrain", place)
        elif tool in self._parts.terrains.all:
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

    def table_controls(self, situation: Situation) -> list[Control]:
        parts, say = self._parts, self.say
        phases = [Option(phase.replace("_", "-"), self.word(phase)) for phase in PHASES]
        this_round = str(situation.state.value("round"))
        return [
            Control(("round",), say("round", "kolo")),
            Control(("phase",), say("phase", "fáze"), "choice", phases),
            Control(
                ("turn",), say("whose turn", "na tahu"), "choice", self.options(list(situation["players"]))
            ),
            Control(
                ("scoring", this_round),
                say("this round's scoring tile", "bodovací destička kola"),
                "choice",
                self._tiles(parts.scoring_tiles),
            ),
            Control(
                ("actions-taken",),
                say("power actions taken", "použité akce za energii"),
                "many",
                self._tiles(parts.power_actions),
            ),
            Control(("options",), say("options", "volby"), "many", self.options(OPTIONS.all)),
        ]

    def player_controls(self, situation: Situation, player: str) -> list[Control]:
        parts, say = self._parts, self.say
        return [
            *(Control((stock,), self.word(stock, _MANY)) for stock in STOCKS),
            Control(
                ("power",), say("power I/II/III", "energie I/II/III"), "text", example="5/7/0", separator="/"
            ),
            Control(("shipping",), self.word("shipping")),
            Control(("digging",), say("digging upgrades", "vylepšení kopání")),
            Control(("vp",), self.word("vp", _MANY)),
            Control(("spades",), say("spades from the cult bonus", "lopaty z bonusu za kult")),
            *(Control(("cults", cult), self.word(cult)) for cult in parts.cults.all),
            Control(("bonus",), self.word("bonus_card"), "choice", self._tiles(parts.bonus_cards)),
            Control(("passed",), say("has passed", "má odpasováno"), "choice", self.yes_or_no()),
            Control(("towns",), self.word("town_tile", _MANY), "text", example="TW1, TW3"),
            Control(("favors",), self.word("favor_tile", _MANY), "many", self._tiles(parts.favor_tiles)),
            Control(
                ("used",),
                say("special actions used", "použité speciální akce"),
                "many",
                self._tiles(parts.special_actions),
            ),
        ]

    def _tiles(self, codes: Names) -> list[Option]:
        """The cardboard bears no code, so each is shown with what is printed on it."""
        table, printed = self._parts.table, {code: list[str]() for code in codes.all}
        for code, cult, steps in table("tile_steps"):
            printed.get(code, []).append(f"{self.word(cult)} +{steps}")
        for code, resource, amount in (*table("tile_income"), *table("action_reward")):
            printed.get(code, []).append(signed(self.game, amount, resource, self.lang))
        for code, steps in table("extra_shipping"):
            printed.get(code, []).append(f"{self.word('shipping')} +{steps}")
        for code, counted, points in (*table("event_vp"), *table("pass_vp")):
            name = self.say(*_COUNTED[counted]) if counted in _COUNTED else self.word(counted)
            printed.get(code, []).append(f"{name} → {points} {self.word('vp', points)}")
        for code, counted, per, _, _ in table("cult_bonus"):
            if counted in self._parts.cults.all:
                printed.get(code, []).append(f"{self.word(counted)} {per}")
        return [
            Option(code, f"{code}: {', '.join(texts)}" if texts else code) for code, texts in printed.items()
        ]


EDITOR = TerraMysticaEditor
