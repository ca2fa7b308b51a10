"""The games. Each is a package that exports `GAME`, with a folder of its name in `rules/` and `facts/`."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from ruleslawyer.base import paths
from ruleslawyer.base.language import Text
from ruleslawyer.reading.names import Names
from ruleslawyer.referee.game import Game
from ruleslawyer.rulebook.rulebook import Rulebook, StrPath

_ALSO = {
    "terra-mystica": ["tm"],
    "civilization": [
        "civ",
        "civilizace",
        "civilisation",
        "Civilization: A New Dawn",
        "Civilizace: Nový úsvit",
    ],
}
NAMES = Names(
    Text("Unknown game", "Neznámá hra"),
    {
        name: _ALSO.get(name, [])
        for name in sorted(
            folder.name.replace("_", "-") for folder in paths.FACTS.iterdir() if folder.is_dir()
        )
    },
)


# The house-rule files that this process has loaded. Any failure may then be theirs.
house_files_used: set[str] = set()


def get(name: str) -> Game:
    """The game under its shipped rules."""
    return _shipped(NAMES.resolve(name).replace("-", "_"))


def part(game: Game, name: str) -> ModuleType | None:
    """An optional module of the game's package: `picture`, `sentences` or `editor`."""
    module = f"ruleslawyer.games.{game.rulebook.folder}.{name}"
    return import_module(module) if find_spec(module) else None


def amended(game: Game, house_files: Sequence[StrPath]) -> Game:
    """The game with house rules added."""
    if not house_files:
        return game
    from ruleslawyer.house.rulebook import with_house_rules

    house_files_used.update(map(str, house_files))
    return with_house_rules(game, house_files)


@cache
def _shipped(folder: str) -> Game:
    game: type[Game] = import_module(f"ruleslawyer.games.{folder}").GAME
    return game(Rulebook(folder))
