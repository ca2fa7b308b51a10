"""A move in words. A game exports `tell` from its `telling` module."""

from ruleslawyer.base.language import Language
from ruleslawyer.referee import registry
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.playing import Row


def said(game: Game, row: Row, lang: Language) -> str:
    """A sentence that reads back as the row. A game with no words for its moves has the notation."""
    module = registry.part(game, "telling")
    return str(module.tell(game, row, lang)) if module else row.text
