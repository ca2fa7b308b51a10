from ruleslawyer.games.hopscotch.picture import ANN

from ruleslawyer.base.language import Text
from ruleslawyer.drawing.board import Piece
from ruleslawyer.web.editing import Editor, Tool


class HopscotchEditor(Editor):
    title = Text("Hopscotch", "Skákačka")

    def seats(self):
        return [ANN]

    def seat(self, document, player):
        document["players"][player] = {"pawn": "A1"}

    def tools(self):
        return [Tool("pawn", Piece("pawn", "house", "P"), owned=True)]

    def place(self, document, placement):
        document["players"][placement.player]["pawn"] = placement.hexes[0]

    def table_controls(self, situation):
        return []

    def player_controls(self, situation, player):
        return []


EDITOR = HopscotchEditor
