"""The games: each a package of `games/` that exports `GAME`, and a folder in `rules/` and in `facts/`."""

import copyreg
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from ruleslawyer.referee.game import Game
from ruleslawyer.referee.game_names import NAMES
from ruleslawyer.rulebook.rulebook import Rulebook, Variants

__all__ = ["NAMES", "get", "is_idle_reading", "part", "whole"]


def get(name: str, variants: Iterable[tuple[str, str]] = ()) -> Game:
    """The game under its shipped rules. `variants` are pairs such as ("map", "base")."""
    folder = NAMES.resolve(name).replace("-", "_")
    game: type[Game] = import_module(f"ruleslawyer.games.{folder}").GAME
    chosen = {**game.variants, **dict(variants)}
    return _shipped(game, folder, tuple((slot, each) for slot, each in chosen.items() if each))


def whole(name: str) -> Game:
    """The game with all its expansions, and so with every rule that it has."""
    return get(name, get(name).expansions.items())


def is_idle_reading(game: Game, name: str) -> bool:
    """Whether the reading belongs to an expansion that this game is played without."""
    known = game.rulebook.reading_names.find(name)
    return known is None and whole(game.name).rulebook.reading_names.find(name) is not None


def part(game: Game, name: str) -> ModuleType | None:
    """An optional module of the game's package: `picture`, `editor`, or one of those in docs/words.md."""
    return _optional(f"ruleslawyer.games.{game.rulebook.folder}.{name}")


@cache
def _optional(module: str) -> ModuleType | None:
    return import_module(module) if find_spec(module) else None


@cache
def _shipped(game: type[Game], folder: str, variants: Variants) -> Game:
    copyreg.pickle(game, lambda each: (get, (each.name, each.rulebook.variants)))  # by name, not by value
    return game(Rulebook(folder, variants))
