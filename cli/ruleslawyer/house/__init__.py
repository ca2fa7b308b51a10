"""House rules: a user's own amendments to a rulebook. docs/house-rules.md describes them."""

from collections.abc import Sequence

from ruleslawyer.referee.game import Game
from ruleslawyer.rulebook.rulebook import StrPath


def amended(game: Game, files: Sequence[StrPath]) -> Game:
    """The game with house rules added."""
    if not files:
        return game
    from ruleslawyer.house.rulebook import with_house_rules

    return with_house_rules(game, files)
