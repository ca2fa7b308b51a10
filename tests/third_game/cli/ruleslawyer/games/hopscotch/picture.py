from ruleslawyer.drawing.board import Board, Owner, Piece, Space, Terrain

ANN = Owner("ann", "Ann", "#cc3333", "an")


def board(situation, lang):
    pawns = {square for _, square in situation.state["pawn"]}
    spaces = [
        Space(
            name,
            column,
            row,
            Terrain("chalk", "#eeeeee"),
            (Piece("pawn", "house", "P", ANN),) * (name in pawns),
        )
        for name, column, row in situation.game.rulebook.engine.table("cell")
    ]
    return Board("Hopscotch", tuple(spaces), (ANN,))
