"""Completes a dispute's move with what its table has just named, and draws the map."""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any

from ruleslawyer.base.errors import InputError
from ruleslawyer.games.civilization import drawn_map
from ruleslawyer.games.civilization.description.table import TableNotes
from ruleslawyer.games.civilization.players import PIECE_KEYS
from ruleslawyer.words.sentences.clauses import Clause, found_in, part_with, recast, said_in
from ruleslawyer.words.sentences.persons import is_about, wishes
from ruleslawyer.words.sentences.tokens import Token

_CARD_OF = {
    "verb=attack verb=reinforce": "military",
    "caravan": "economy",
    "wonder piece=city": "industry",
    "piece=token": "culture",
}
_MOST_TRADE = 3
_PLAINEST = "grassland"


class CivilizationDescription(TableNotes):
    def finish(self, mover: str, move: list[Token]) -> None:
        players = self.document["players"]
        players.setdefault(mover, {})
        dice = found_in(move, "verb=roll") and (found_in(move, "number") or not found_in(move, "piece=token"))
        if dice and not found_in(move, "verb=attack verb=conquer direction"):
            # Dice mean a combat, and "can I take it?" adds nothing to them.
            asked = [
                each
                for each in found_in(move, "verb=take")
                if not found_in(move, "number")[-1:]
                or move.index(each) > move.index(found_in(move, "number")[-1])
            ]
            move[:] = [
                Token("verb", "attack", "attack", part=-1),
                *(each for each in move if each not in asked),
            ]
            move[1] = move[1]._replace(joint="comma")
        for every, number in pairwise(Clause(move).left):  # "all three" is one mention, as "both" is
            if (every.kind, number.kind) == ("all", "number") and not number.joint:
                recast(move, every, value=number.value)
                move.remove(number)
        self._supply_the_deed(players[mover], move)
        for every in found_in(move, "all"):  # "can I spend both?"
            part = Clause(part_with(every, move)).left
            spent = every in (part[-1], part[0]) and found_in(found_in(part, "verb")[-1:], "verb=pay")
            spent = spent and (every == part[-1] or not part[2:])
            if spent and not (players[mover].get("resources") and found_in(move, "wonder")):
                move.insert(move.index(every) + 1, Token("trade", "", "trade", part=every.part))
        cards = list(players[mover].get("focus-row") or players[mover].get("trade", ()))
        wonders = [wonder for board in players.values() for wonder in board.get("wonders", ())]
        uses = [
            verb
            for verb in found_in(move, "verb=use")
            if not found_in(move, "trade number") and not cards[:1] * (not found_in(move, "verb=swap"))
        ]
        for verb in (
            uses[:1] if len(wonders) == 1 and not found_in(move, "wonder card") else ()
        ):  # "use it to ..."
            move.insert(move.index(verb) + 1, Token("wonder", wonders[0], wonders[0], part=verb.part))
        for means in (
            found_in(move, "verb it", "with")[:1] + found_in(move, "it") if len(wonders) == 1 else ()
        ):
            if not found_in(move, "wonder type card"):  # "can I place a token with it?"
                move.insert(
                    move.index(means), Token("wonder", wonders[0], wonders[0], role="with", part=means.part)
                )
        if len(cards) == 1 and {each.value for each in found_in(move, "verb")} == {"pay"}:
            move[:0] = [] if found_in(move, "type card wonder") else [Token("verb", "use", "", part=-1)]
        if len(cards) == 1 and not found_in(move, "type wonder leader"):
            for plays in found_in(move, "verb=use")[:1]:  # "can I play it?"
                following = move[move.index(plays) + 1 :][:1]
                if not found_in(following, "card trade number all") or following[0].joint:
                    focus = self.game.parts.type_of[cards[0]]
                    move.insert(move.index(plays) + 1, Token("type", focus, focus, part=plays.part))
        left = Clause(move).left
        left = [each for each in left if each.kind != "player"]
        researches = "tech" in players[mover] and found_in(left, "type=science")
        if not (researches or found_in(self._mentions, "hex")) and left == found_in(
            left, "type verb steps dial"
        ):
            raise InputError("Say what is done with the card.", "Uveďte, co se s kartou dělá.")
        if cards == ["culture"] and left == found_in(left, "verb=take hex") and found_in(left[:1], "verb"):
            recast(move, left[0], value="place")  # "can I take it?"
        named = [each.value for each in found_in(move, "type")]
        card = next(
            iter(named + [card for kinds, card in _CARD_OF.items() if found_in(move, kinds)]), "science"
        )
        for player, count in self._loose.items():
            players[player].setdefault("trade", {}).setdefault(card, count)
        self._trade = players[mover].get("trade", {}).get(card, 0)
        self._pay_with_what_is_held(players[mover], move)
        places = [each.value for each in found_in(self._mentions, "hex")]
        if not places:
            return
        own = re.findall(rf"\b{drawn_map.HEX}\b", str(players[mover]))
        cities = [*players[mover].get("capital", ()), *players[mover].get("cities", ())]
        cities = cities or [
            place
            for board in players.values()
            for key in ("capital", "cities")
            for place in board.get(key, ())
        ]
        for wonder in found_in(move, "wonder", None, "for")[:1] if len(cities) == 1 else ():
            if found_in(move, "verb=build verb=pay") and not found_in(
                move, "hex piece"
            ):  # "build Petra there"
                site = Token("hex", cities[0], cities[0], role="at", part=wonder.part)
                move.insert(move.index(wonder) + 1, site)
        others = {place for place in places if place not in own}
        if found_in(move, "verb=attack"):  # "it" is no empty hex
            pieces = {key: value for key, value in self.document.items() if key != "resources"}
            others &= set(re.findall(rf"\b{drawn_map.HEX}\b", str(pieces))) or others
        both = [] if found_in(move, "hex wonder") else found_in(move, f"all={len(others)}", "at", "to", None)
        if found_in(move, "trade"):
            both = found_in(both, "all", "at", "to")
        for token in (
            both if "culture" in map(self.game.parts.type_of.get, cards) else ()
        ):  # "tokens on both?"
            at = move.index(token)
            move[at : at + 1] = [
                Token("hex", each, each, role="at", part=token.part) for each in sorted(others)
            ]
            move[:] = [each._replace(value="place") if each.value == "conquer" else each for each in move]
        tokens = [
            place
            for board in players.values()
            for key in ("tokens", "reinforced")
            for place in board.get(key, ())
        ]
        ends = found_in(move, "hex city_state piece", None, "at", "to")
        if (
            found_in(move, "caravan")
            and found_in(move, "verb=move")
            and not ends
            and "there" in move[-1].marks
        ):
            others = {places[-1]} & others  # "can it get there?"
        if found_in(move, "verb=reinforce") and len(tokens) == 1 and not found_in(move, "hex"):
            move.append(Token("hex", tokens[0], tokens[0], part=move[-1].part))  # "may I reinforce it?"
        if (
            len(others) == 1
            and found_in(move, "hex city_state resource wonder") == found_in(move, "hex", "from")
            and not any(each.part == move[0].part for each in found_in(move, "piece=barbarian"))
            and found_in(move, "verb=attack verb=place verb=build verb=settle caravan")
        ):
            verb = found_in(move, "verb=attack")[:1] or move[-1:]
            at = move.index(verb[0]) + 1
            move[at:at] = [
                Token("hex", place, place, role="at", part=verb[0].part) for place in others
            ]  # "there"
        starts = players[mover].keys() & {*PIECE_KEYS.values(), "caravans"}
        if found_in(move, "hex") and not (
            starts or found_in(move, "verb=reinforce") or (found_in(move, "wonder") and cities)
        ):
            raise InputError("Say where the player's cities stand.", "Uveďte, kde stojí hráčova města.")
        if is_about("reinforced", found_in(self._mentions, "piece hex")) and not any(
            "reinforced" in each for each in players.values()
        ):
            raise InputError("Say which token is reinforced.", "Uveďte, který žeton je posílený.")
        self._under_pieces(mover, move)
        sides = range(1, drawn_map.LONGEST_SIDE + 1)
        spots = {drawn_map.hex_name(row, column): (row, column) for row, column in product(sides, sides)}
        rows, columns = (max(spots.get(place, (1, 1))[side] for place in places) for side in (0, 1))
        self.document["map"] = [" ".join([self._ground.pop("", "?")] * columns)] * rows
        if self._ground:
            self.document["terrain"] = self._ground
        for board in players.values():
            if len(board.get("capital", ())) == 1:
                board["capital"] = board["capital"][0]

    def _supply_the_deed(self, board: dict[str, Any], move: list[Token]) -> None:
        """What "wants a token" and "can it move?" leave unsaid."""
        left = said_in(move)
        for wish, piece in pairwise(list(move)):  # "plays culture and wants a token on C3"
            if wishes([wish]) and found_in([piece], "piece=token piece=city", None) and piece != left[0]:
                move.insert(move.index(piece), Token("verb", "build", "build", part=piece.part))
        if wishes(move) and left and not found_in(left[:1], "verb") and left[0].role is None:
            verb = {"piece": "build", "card": "take", "wonder": "build"}.get(left[0].kind)
            if verb and not found_in(move, "verb=build verb=place verb=settle verb=take verb=upgrade"):
                move.insert(move.index(left[0]), Token("verb", verb, verb, part=left[0].part))
                if verb == "take" and "tech" in board:
                    move[:0] = [Token("verb", "use", "", part=-1), Token("type", "science", "", part=-1)]
        if (
            left[1:]
            and found_in(left[-1:], "verb=take verb=place")
            and found_in(left, "verb=attack piece=token")
        ):
            if left[-1].role == "to" or (left[-1].joint == "and" and found_in(left, "verb=attack")):
                move.remove(left.pop())  # "attack A2 and take it" says only what it is for
        for word, noun in pairwise(left):
            if word.value in ("place", "move") and noun.kind == "card":  # "claims Steam Power"
                recast(move, word, value="take")
            elif (word.value, noun.value) == ("roll", "token") and not found_in(left, "number"):
                recast(move, word, value="place")  # "hodit tam žeton"
            elif (word.kind, noun.kind, noun.role) == ("caravan", "hex", "at") and found_in(
                left, "hex", "to"
            ):
                board.setdefault("caravans", [noun.value])  # "my caravan on B1"
                recast(move, noun, role="from")
        for paying in (
            found_in(left, "verb=pay")
            if [*board.get("trade", {}).values(), *self._loose.values()] == [1]
            else ()
        ):
            following = [each for each in left[left.index(paying) + 1 :] if each.part == paying.part]
            if found_in(following[:1], "verb", "to") or [
                each for each in left if each.part == paying.part
            ] == [paying]:  # "if I spend it"
                move.insert(move.index(paying) + 1, Token("trade", "", "trade", amount=1, part=paying.part))
        for start in found_in(left, "hex", "from")[:1] if found_in(left, "caravan") else ():
            if not board.keys() & PIECE_KEYS.values():  # with no city to leave from, it stands there
                board.setdefault("caravans", [start.value])
        gets = found_in(left[:1], "verb=take") and found_in(left[1:2], "hex", "to")
        goes = found_in(left, "verb=move") or gets or left == found_in(left, "hex")
        travels = (
            left
            and goes
            and left
            == found_in(
                left, "verb=move verb=take verb=use card type hex city_state piece=city piece=capital"
            )
        )
        if travels and len(board.get("caravans", ())) == 1:
            move[:] = [each for each in move if each.kind != "it"]
            start, part = board["caravans"][0], left[-1].part
            known = {start, *re.findall(rf"\b{drawn_map.HEX}\b", str(board))}
            ends = [each for each in found_in(self._mentions, "hex") if each.value not in known]
            if not found_in(left, "hex city_state") and ("there" in left[-1].marks or not ends[1:]):
                move += [each._replace(role="to", joint=None, part=left[-1].part) for each in ends[-1:]]
            leaving = (
                [] if found_in(left, "hex", "from") else [Token("hex", start, start, role="from", part=part)]
            )
            first = next(each for each in left if each.kind not in ("card", "type") and each.value != "use")
            move[move.index(first) : move.index(first)] = [
                Token("caravan", "", "caravan", part=part),
                *leaving,
            ]

    def _pay_with_what_is_held(self, board: dict[str, Any], move: list[Token]) -> None:
        """In "I have two marble, can I build Stonehenge?", the marble is the payment."""
        wonders = found_in(move, "wonder")
        for one, other in pairwise(list(move)):
            if (one.kind, other.kind) == ("not", "trade") and wonders:  # "with no trade tokens"
                move[move.index(one) : move.index(other) + 1] = []
                self._trade = 0
        if wonders and "resources" not in board and not found_in(move, "not"):
            for token in found_in(move, "resource"):  # what is paid is held
                held = board.setdefault("resources", {})
                held[token.value] = held.get(token.value, 0) + (token.amount or 1)
        for token in found_in(move, "resource") if wonders else ():
            if token.amount is None and (
                self.lang == "en" or token.word.endswith(("y", "ma", "mi"))
            ):  # "with the oil"
                recast(move, token, amount=board.get("resources", {}).get(token.value))
        if len(wonders) == 1 and not found_in(move, "resource natural not"):
            offered = found_in(move, "all it")  # "with them" pays even what the wonder does not accept
            spent = [every for every, noun in pairwise(move) if noun.kind == "trade"]
            move[:] = [each for each in move if each.kind != "all" or each in spent]
            at, accepted = move.index(wonders[0]) + 1, self.game.parts.table("accepts")
            move[at:at] = [
                Token("resource", thing, thing, role="with", amount=count, part=wonders[0].part)
                for thing, count in board.get("resources", {}).items()
                if count and (offered or (wonders[0].value, thing) in accepted)
            ]

    def helps(self, move: list[Token]) -> Iterator[list[Token]]:
        if not found_in(move, "trade verb=pay verb=attack not"):
            for count in range(1, min(self._trade, _MOST_TRADE) + 1):
                spent = [Token("verb", "pay", "pay"), Token("trade", "", "trade", amount=count)]
                yield [*spent, move[0]._replace(joint="then"), *move[1:]]

    def _under_pieces(self, mover: str, move: list[Token]) -> None:
        """Unknown ground holds no piece. A target's must be named; elsewhere the plainest stands in."""
        held = {
            mover: self.document["players"][mover],
            "": {key: self.document.get(key) for key in ("city-states",)},
        }
        harmless = set(re.findall(rf"\b{drawn_map.HEX}\b", str(held)))
        attacks = found_in(move, "verb=attack verb=conquer")
        targets = {each.value for each in found_in(move, "hex", None, "at", "to", "against")}
        for place in sorted(
            set(re.findall(rf"\b{drawn_map.HEX}\b", str(self.document))) - self._ground.keys()
        ):
            if "" not in self._ground:
                if (
                    place not in harmless
                    and not found_in(move, "verb=reinforce")
                    and (place in targets or (attacks and not targets))
                ):
                    raise InputError(f"Say what terrain {place} is.", f"Uveďte, jaký terén je na {place}.")
                self._ground[place] = _PLAINEST
