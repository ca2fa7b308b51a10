"""`serve --with`: house rules that whoever starts the server gives, each for the game that it speaks of."""

from collections.abc import Sequence
from functools import cache

from ruleslawyer import house
from ruleslawyer.referee import registry
from ruleslawyer.referee.game import Game


def files_for(game: Game, files: Sequence[str]) -> list[str]:
    return [file for file in files if game.name in _games_of(file)]


def amended(game: Game, files: Sequence[str]) -> Game:
    return house.amended(game, files_for(game, files))


@cache
def _games_of(file: str) -> list[str]:
    from ruleslawyer.house.rulebook import meant_for

    return [game.name for game in meant_for(file, [registry.get(name) for name in registry.NAMES.all])]
