"""Pictures of the board. A game that has one exports `board` from its `picture` module."""

from dataclasses import replace

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language
from ruleslawyer.drawing.board import Board, Marks
from ruleslawyer.referee import registry
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.verdict import Verdict


def board_of(situation: Situation, lang: Language = "en", verdict: Verdict | None = None) -> Board:
    """The table as it stands before the move, with the hexes that the verdict names marked."""
    picture = registry.part(situation.game, "picture")
    if picture is None:
        raise InputError("This game has no picture of its board.", "Tato hra nemá obrázek plánu.")
    board: Board = picture.board(situation, lang)
    if verdict is None:
        return board
    extras = verdict.extras
    routes = extras.get("routes") or [extras.get("route")]
    marks = Marks(
        targets=tuple(extras.get("targets") or ()),
        routes=tuple(tuple(route) for route in routes if route),
        blockers=tuple(extras.get("blockers") or ()),
    )
    return replace(board, marks=marks)
