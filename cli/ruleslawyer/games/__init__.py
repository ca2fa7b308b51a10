"""The games. Each is a package that exports `GAME`, with a folder of its name in `rules/` and `facts/`."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module

from ruleslawyer import paths
from ruleslawyer.game import Game
from ruleslawyer.language import Text
from ruleslawyer.reading.names import Names
from ruleslawyer.rulebook import Rulebook, StrPath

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


def amended(game: Game, house_files: Sequence[StrPath]) -> Game:
    """The game with house rules added."""
    if not house_files:
        return game
    from ruleslawyer.house.rulebook import with_house_rules

    house_files_used.update(map(str, house_files))
    return with_house_rules(game, house_files)


@cache
def _shipped(folder: str) -> Game:
    game: type[Game] = import_module(f"{__name__}.{folder}").GAME
    return game(Rulebook(folder))
