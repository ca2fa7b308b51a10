"""The board as the log's lines have told it so far, and the facts about it that hidden.lp is given."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from itertools import dropwhile, takewhile

from ruleslawyer.asp.terms import Term, split
from ruleslawyer.base.errors import InputError
from ruleslawyer.games.terra_mystica.components import Components
from ruleslawyer.reading.names import shortened


class Table:
    def __init__(self, parts: Components, factions: list[str]) -> None:
        self._parts, self._factions = parts, factions
        self.round = 0
        self.buildings: dict[str, tuple[str, str]] = {}
        self.cults = {
            (each, cult): parts.start.get((each, cult), 0) for each in factions for cult in parts.cults.all
        }
        self.shipping = Counter({faction: first for faction, first, _ in parts.table("shipping_track")})
        self.priests_placed: Counter[str] = Counter()
        self._passed: list[str] = []
        self._yet_to_play: list[str] = []

    def _moment(self, player: str) -> list[Term]:
        return [("mover", player), ("round", self.round), ("phase", "actions")]

    def _built(self) -> list[Term]:
        return [("building", owner, place, kind) for place, (owner, kind) in self.buildings.items()]

    def _standing(self) -> list[Term]:
        return [("cult", faction, cult, space) for (faction, cult), space in self.cults.items()]

    def scoring(self, player: str, event: str, count: int) -> list[Term]:
        return [*self._moment(player), ("scores", event, count)]

    def using(self, player: str, action: Term) -> list[Term]:
        on_tile = split(action)[1][0] in (*self._parts.bonus_cards.all, *self._parts.favor_tiles.all)
        return [*self._moment(player), ("does", action)] if on_tile else []

    def taking_favor(self, player: str) -> list[Term]:
        return [*self._moment(player), *self._standing(), ("owed", player, "favor_tile", 1), "picks_favor"]

    def passing(self, player: str) -> list[Term]:
        self._passed.append(player)
        return [*self._moment(player), *self._built(), ("level", player, "shipping", self.shipping[player])]

    def paying(self, phase: str) -> list[Term]:
        placed = (("priests_on", each, "any", 0, count) for each, count in self.priests_placed.items())
        return [
            ("does", phase),
            ("phase", phase),
            ("round", self.round),
            *self._built(),
            *self._standing(),
            *placed,
        ]

    def new_round(self) -> list[Term]:
        ranks = [("pass_rank", faction, rank) for rank, faction in enumerate(self._passed, 1)]
        self.round += 1
        self._passed, self._yet_to_play = [], list(self._factions) if ranks else []
        return [("does", "clean_up"), *ranks]

    def takes_turn(self, player: str, line: int) -> list[Term]:
        if player not in self._yet_to_play:
            return []
        self._yet_to_play.remove(player)
        return [("plays_before", line, player, other) for other in self._yet_to_play]

    def near_top(self, player: str, cult: str, steps: int) -> bool:
        """Whether the steps end where more of them might have been lost."""
        return bool(self.cults[player, cult] + steps >= self._parts.number("cult_top") - 1)

    def tops_chosen(self, player: str, tile: str, moved: Mapping[str, object]) -> list[str]:
        """The cults that a town tile has taken to the top, if it left another short."""
        top = self._parts.number("cult_top")
        steps = {cult: count for code, cult, count in self._parts.table("tile_steps") if code == tile}
        short = any(self.cults[player, cult] == top - 1 and moved.get(cult) != steps[cult] for cult in steps)
        return [cult for cult in steps if short and cult in moved and self.cults[player, cult] == top]

    @cached_property
    def town_tiles(self) -> dict[str, dict[str, int]]:
        """What is printed on each."""
        tiles: dict[str, dict[str, int]] = {code: {} for code in self._parts.town_tiles.all}
        for code, what, count in self._parts.table("town_reward"):
            tiles[code][what] = count
        for code, _, count in self._parts.table("tile_steps"):
            tiles.get(code, {})["steps"] = count
        return tiles

    def town_tile_like(self, stated: Mapping[str, int], moved: Mapping[str, object]) -> str:
        """The tile that differs least from what is stated, so that a wrong number is found as such."""

        def distance(code: str) -> tuple[int, int, int]:
            printed = self.town_tiles[code]
            astray = sum(steps != printed.get("steps") for steps in moved.values())
            # The shipping tile at the end of the track, or with no track, shows by its points alone.
            kinds = (printed.keys() ^ stated.keys()) - (
                {"shipping"} if printed["vp"] == stated.get("vp") else set()
            )
            return len(kinds), len(printed.items() ^ stated.items()), astray

        return min(self.town_tiles, key=distance)

    def rewards_towns(self, player: str) -> bool:
        return any(each[:2] == (player, "town") for each in self._parts.table("ability"))

    def rivers_named(self, name: str) -> list[str]:
        """`R~B1` is any river space between B1 and the next land, as the rows are read."""
        spaces = sorted(self._parts.table("space"), key=lambda each: (each[2], each[1]))
        match = re.fullmatch(r"R ?~ ?([A-Z])(\d{1,2})", name.strip().upper())
        following: list[str] = []
        if match and int(match[2]):
            land = self._parts.land.resolve(match[1] + match[2])
            following = list(dropwhile(land.__ne__, (each[0] for each in spaces)))[1:]
        elif match:  # no land lies to its left
            following = [each[0] for each in spaces if each[2] == ord(match[1]) - ord("A")]
        if rivers := list(takewhile(self._parts.rivers.all.__contains__, following)):
            return rivers
        raise InputError(
            f"'{shortened(name)}' is no river space. The site names one by the land to its left, as in R~D5.",
            f"„{shortened(name)}“ není pole řeky. Server je nazývá podle pevniny vlevo od něj, např. R~D5.",
        )
