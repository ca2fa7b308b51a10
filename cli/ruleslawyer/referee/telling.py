"""Moves in words. A game exports `tell`, and perhaps `gist`, from its `telling` module."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from ruleslawyer.asp.terms import Term
from ruleslawyer.base.language import Language
from ruleslawyer.referee import registry
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.playing import Row


def said(game: Game, rows: Iterable[Row], lang: Language) -> str:
    """A sentence for each row, one to a line, that reads back as the row. Without words, the notation."""
    module = registry.part(game, "telling")
    return "\n".join(module.tell(game, row, lang) if module else row.text for row in rows)


def options_said(
    game: Game, mover: Term | None, options: Sequence[Sequence[Term]], lang: Language
) -> list[str]:
    """The options of a choice, each without the words that open them all."""
    told = [said(game, [game.row(mover, option)], lang).removesuffix(".").split() for option in options]
    columns = zip(*(words[:-2] for words in told), strict=False)
    shared = len(list(takewhile(lambda column: len(set(column)) == 1, columns))) if told[1:] else 0
    while shared and any(word.startswith(("“", "„")) for word in told[0][:shared]):
        shared -= 1
    return [" ".join(words[shared:]) for words in told]


def gist(game: Game, move: str) -> str:
    """What is left of a move in notation without the way that it is paid for."""
    module = registry.part(game, "telling")
    return str(module.gist(move)) if module and hasattr(module, "gist") else move
