"""House rules: a user's own amendments to a rulebook. docs/house-rules.md describes them."""

from collections.abc import Sequence

from ruleslawyer.referee.game import Game
from ruleslawyer.rulebook.rulebook import StrPath

# The house-rule files that this process has loaded. Any failure may then be theirs.
files_used: set[str] = set()


def amended(game: Game, files: Sequence[StrPath]) -> Game:
    """The game with house rules added."""
    if not files:
        return game
    from ruleslawyer.house.rulebook import with_house_rules

    files_used.update(map(str, files))
    return with_house_rules(game, files)
