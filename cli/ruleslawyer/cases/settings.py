"""What the command line adds to every case."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from ruleslawyer import house
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language
from ruleslawyer.cases.case import Case
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.situation import game_of


class Settings(NamedTuple):
    lang: Language = "en"
    readings: tuple[str, ...] = ()
    with_rules: tuple[str, ...] = ()

    def by_game(self, played: Sequence[Game]) -> dict[str, "Settings"]:
        """Each game takes the readings and house rules that are its own. One that none takes is an error."""
        files: dict[Game, list[str]] = {game: [] for game in played}
        for path in self.with_rules:
            from ruleslawyer.house.rulebook import meant_for

            for game in meant_for(path, played):
                files[game].append(path)
        names = {game: house.amended(game, files[game]).rulebook.reading_names for game in played}
        for reading in self.readings if played else ():
            if not any(each.find(reading) for each in names.values()):
                max(names.values(), key=lambda each: each.nearest(reading) is not None).resolve(reading)
        return {
            game.name: Settings(self.lang, tuple(filter(names[game].find, self.readings)), tuple(files[game]))
            for game in played
        }


def games_in(cases: Iterable[Case]) -> list[Game]:
    found = {}
    for case in cases:
        with suppress(InputError):  # running the case will report it
            found[game_of(case.tree, case.file)] = True
    return list(found)
