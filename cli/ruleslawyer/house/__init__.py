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


def meant(game: Game, files: Sequence[StrPath], among: Sequence[Game]) -> Game:
    """The game with those of the house rules that speak of it, rather than of the others."""
    if not files:
        return game
    from ruleslawyer.house.rulebook import meant_for

    return amended(game, [file for file in files if game in meant_for(file, among)])
