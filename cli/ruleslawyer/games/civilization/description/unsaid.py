"""Gives a dispute's move the hexes that it leaves unsaid, and draws the map."""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import Any

from ruleslawyer.base.errors import InputError
from ruleslawyer.games.civilization import drawn_map
from ruleslawyer.games.civilization.description.pointing import Pointing
from ruleslawyer.games.civilization.players import PIECE_KEYS
from ruleslawyer.words.sentences.clauses import Clause, found_in, put_after, recast, said_in
from ruleslawyer.words.sentences.movers import hexes_in
from ruleslawyer.words.sentences.persons import is_about
from ruleslawyer.words.sentences.tokens import Token

_JOURNEY = "verb=move verb=take verb=use card type hex city_state piece=city piece=capital"


class CivilizationDescription(Pointing):
    def finish(self, mover: str, move: list[Token]) -> None:
        self.owner = mover
        self._name_the_combat(move)
        self._name_the_defender(move)
        for every, number in pairwise(Clause(move).left):  # "all three" is one mention, as "both" is
            if (every.kind, number.kind) == ("all", "number") and not number.joint:
                recast(move, every, value=number.value)
                move.remove(number)
        self._name_the_deed(move)
        self._name_the_trade(move)
        self._name_the_start(move)
        self._name_the_caravan(move)
        self._name_the_wonder(move)
        self._name_the_card(move)
        self._place_loose_trade(move)
        self._pay_with_what_is_held(self.board, move)
        if places := [each.value for each in found_in(self._mentions, "hex")]:
            self._name_own_piece(move)
            self._name_the_target(move, places)
            self._refuse_gaps(move)
            self._draw_map(places)

    def is_far_fetched(self, commands: Sequence[tuple[str, Sequence[Any]]]) -> bool:
        """A second caravan, or a start where the player has nothing, that no word of the text calls for."""
        starts = [arguments[0] for name, arguments in commands if name == "caravan"]
        caravans = found_in(self._mentions, "caravan")
        several = (
            caravans[1:]
            or any((each.amount or 1) > 1 for each in caravans)
            or is_about("more", self._mentions)
        )
        stated = {each.value for each in found_in(self._mentions, "hex", "from")}
        strange = hexes_in(starts) - hexes_in(self.board) - stated
        return bool(strange or (starts[1:] and not several))

    def _standing(self, *keys: str) -> list[str]:
        """Where any player has such pieces."""
        return [
            place
            for board in self.document["players"].values()
            for key in keys
            for place in board.get(key, ())
        ]

    def _name_the_start(self, move: list[Token]) -> None:
        """A caravan stands where it is said to be "on", or leaves from if no city is there to leave."""
        said = said_in(move)
        for caravan, place in pairwise(said):
            if caravan.kind == "caravan" and found_in([place], "hex", "at") and found_in(said, "hex", "to"):
                self.board.setdefault("caravans", [place.value])
                recast(move, place, role="from")
        starts, out = found_in(said, "hex", "from"), self.board.get("caravans", ())
        homeless = not self.board.keys() & PIECE_KEYS.values()
        if not (homeless and (caravans := found_in(said, "caravan"))):
            return
        if len(out) == 1 and not found_in(move, "hex", "from"):
            put_after(move, caravans[0], "hex", out[0], "from")
        if starts:
            self.board.setdefault("caravans", [starts[0].value])

    def _name_the_caravan(self, move: list[Token]) -> None:
        """As in "can it move?" and "can it get to A3?"."""
        said, caravans = said_in(move), self.board.get("caravans", ())
        gets = found_in(said[:1], "verb=take") and found_in(said[1:2], "hex", "to")
        goes = found_in(said, "verb=move") or gets or said == found_in(said, "hex")
        if not (said and goes and said == found_in(said, _JOURNEY) and len(caravans) == 1):
            return
        move[:] = [each for each in move if each.kind != "it"]
        part, known = said[-1].part, hexes_in(self.board)
        ends = [each for each in found_in(self._mentions, "hex") if each.value not in known]
        if not found_in(said, "hex city_state") and ("there" in said[-1].marks or not ends[1:]):
            move += [each._replace(role="to", joint=None, part=part) for each in ends[-1:]]
        named = [Token("caravan", "", "caravan", part=part)]
        if not found_in(said, "hex", "from"):
            named.append(Token("hex", caravans[0], caravans[0], role="from", part=part))
        at = move.index(next(each for each in said if not found_in([each], "card type verb=use")))
        move[at:at] = named

    def _name_own_piece(self, move: list[Token]) -> None:
        """As in "build Petra there" and "may I reinforce it?"."""
        cities = [*self.board.get("capital", ()), *self.board.get("cities", ())]
        cities = cities or self._standing("capital", "cities")
        wonders = found_in(move, "wonder", None, "for") if found_in(move, "verb=build verb=pay") else []
        if wonders and len(cities) == 1 and not found_in(move, "hex piece"):
            put_after(move, wonders[0], "hex", cities[0], "at")
        tokens = self._standing("tokens", "reinforced")
        if found_in(move, "verb=reinforce") and len(tokens) == 1 and not found_in(move, "hex"):
            put_after(move, move[-1], "hex", tokens[0])

    def _name_the_target(self, move: list[Token], places: list[str]) -> None:
        """As in "tokens on both?", "can it get there?" and "attack it"."""
        others = {*places} - hexes_in(self.board)
        if found_in(move, "verb=attack"):  # "it" is no empty hex
            others &= (
                hexes_in([value for key, value in self.document.items() if key != "resources"]) or others
            )
        roles = ("at", "to") if found_in(move, "trade") else ("at", "to", None)
        cultural = "culture" in map(self.game.parts.type_of.get, self._cards_named)
        for both in (
            found_in(move, f"all={len(others)}", *roles)
            if cultural and not found_in(move, "hex wonder")
            else ()
        ):
            at = move.index(both)
            move[at : at + 1] = [
                Token("hex", each, each, role="at", part=both.part) for each in sorted(others)
            ]
            move[:] = [each._replace(value="place") if each.value == "conquer" else each for each in move]
        travels = found_in(move, "caravan") and found_in(move, "verb=move verb=take")
        if travels and not found_in(move, "hex city_state piece", None, "at", "to"):
            others &= {*self.document.get("city-states", ()), *self.document.get("barbarians", ())} or (
                {places[-1]} if is_about("there", move) else others
            )
        unaimed = found_in(move, "hex city_state resource wonder") == found_in(move, "hex", "from")
        unaimed = unaimed and not any(each.part == move[0].part for each in found_in(move, "piece=barbarian"))
        if (
            len(others) == 1
            and unaimed
            and found_in(move, "verb=attack verb=place verb=build verb=settle caravan")
        ):
            put_after(move, (found_in(move, "verb=attack") or move[-1:])[0], "hex", others.pop(), "at")

    def _refuse_gaps(self, move: list[Token]) -> None:
        starts = self.board.keys() & {*PIECE_KEYS.values(), "caravans"}
        housed = found_in(move, "wonder") and self._standing("capital", "cities")
        if found_in(move, "hex") and not (starts or housed or found_in(move, "verb=reinforce")):
            raise InputError("Say where the player's cities stand.", "Uveďte, kde stojí hráčova města.")
        if self.board.get("wonders") and found_in(move, "wonder") and found_in(move, "verb=build verb=pay"):
            raise InputError(
                "Give a second wonder's table as a file.", "Stůl s druhým divem zadejte souborem."
            )
        if is_about("reinforced", found_in(self._mentions, "piece hex")) and not self._standing("reinforced"):
            raise InputError("Say which token is reinforced.", "Uveďte, který žeton je posílený.")

    def _draw_map(self, places: list[str]) -> None:
        sides = range(1, drawn_map.LONGEST_SIDE + 1)
        spots = {drawn_map.hex_name(row, column): (row, column) for row, column in product(sides, sides)}
        rows, columns = (max(spots.get(place, (1, 1))[side] for place in places) for side in (0, 1))
        self.document["map"] = [" ".join([self._ground.pop("", "?")] * columns)] * rows
        if self._ground:
            self.document["terrain"] = self._ground
        for board in self.document["players"].values():
            if len(board.get("capital", ())) == 1:
                board["capital"] = board["capital"][0]
