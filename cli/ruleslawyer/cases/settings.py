"""What the command line adds to every case."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from ruleslawyer import house
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language
from ruleslawyer.cases.case import Case
from ruleslawyer.referee import registry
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
            if not any(
                names[game].find(reading) or registry.is_idle_reading(game, reading) for game in played
            ):
                max(names.values(), key=lambda each: each.nearest(reading) is not None).resolve(reading)
        # The cases of one game may be on several maps, and with its expansion or without it.
        found = {}
        for game in played:
            readings = (
                each
                for each in self.readings
                if names[game].find(each) or registry.is_idle_reading(game, each)
            )
            paths = (
                path
                for path in self.with_rules
                if any(path in files[each] for each in played if each.name == game.name)
            )
            found[game.name] = Settings(self.lang, tuple(readings), tuple(paths))
        return found


def games_in(cases: Iterable[Case]) -> list[Game]:
    found = {}
    for case in cases:
        with suppress(InputError):  # running the case will report it
            found[game_of(case.tree, case.file)] = True
    return list(found)
