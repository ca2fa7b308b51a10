"""Reads a table of Civilization from plain words. Ground that the text does not name stays unknown."""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any

from ruleslawyer.base.errors import InputError
from ruleslawyer.games.civilization import drawn_map
from ruleslawyer.games.civilization.game import Civilization
from ruleslawyer.games.civilization.players import PIECE_KEYS
from ruleslawyer.games.civilization.telling import COLOURS
from ruleslawyer.words.sentences.clauses import Clause, found_in
from ruleslawyer.words.sentences.disputes import Description
from ruleslawyer.words.sentences.tokens import Token

_CARD_OF = {
    "verb=attack verb=reinforce": "military",
    "caravan": "economy",
    "wonder piece=city": "industry",
    "piece=token": "culture",
}
_ON_HEXES = {"city_state": "city-states", "resource": "resources", "natural": "natural-wonders"}
_MOST_TRADE = 3
_PLAINEST = "grassland"


class CivilizationDescription(Description):
    game: Civilization
    deeds = "verb won"

    def prepared(self, mentions: list[Token]) -> list[Token]:
        mentions = [
            each._replace(value=self._named(each.value)) if each.kind == "player" else each
            for each in _with_ground_by_hex(mentions)
        ]
        for wonder in found_in(mentions, "wonder", None):  # "Petra there, paying both?"
            alone = Clause([each for each in mentions if each.part == wonder.part]).left == [wonder]
            if (
                wonder.joint == "stop"
                and alone
                and not any(each.kind == "have" for each in mentions[mentions.index(wonder) :])
            ):
                at = mentions.index(wonder)
                mentions[at : at + 1] = [
                    wonder._replace(kind="verb", value="build"),
                    wonder._replace(joint=None),
                ]
        self._mentions = mentions
        self._ground: dict[str, str] = {}  # by hex; under "" that of all the others
        self._last: Token | None = None  # the piece or terrain that a list of hexes goes on with
        self._loose: dict[str, int] = {}  # trade tokens on no named card
        # Who wins is the rules' to say.
        asked = {each.part for each in found_in(mentions, "won")}
        asked -= {
            each.part
            for each in Clause(mentions).left
            if each.kind not in ("won", "player", "attacker", "piece")
        }
        conditions = {each.part for each in mentions if each.joint == "earlier"}
        mentions = [each for each in mentions if each.part not in asked - conditions]
        # A combat that is told in the past is still the move.
        return [
            each._replace(marks=each.marks - {"past"}) if each.value in ("attack", "roll", "pay") else each
            for each in mentions
        ]

    def _named(self, colour: str) -> str:
        return colour if self.lang == "en" else self.game.parts.spellings(colour)[0]

    def stranger(self, clause: Clause | None = None) -> str:
        players = self.document["players"]
        rivals = [each for each in players if each != self.me] if self.owner else []
        unseated = [each for each in map(self._named, COLOURS) if each not in (self.me, *players)]
        return str([*rivals, *unseated, *players][0])

    def note(self, clause: Clause) -> None:
        if clause.find("hex"):
            self._map(clause)
        elif clause.find("terrain") and not clause.find("piece"):
            ground, earlier = (
                clause.find("terrain")[0],
                self._mentions[: self._mentions.index(clause.find("terrain")[0])],
            )
            just_named = [each.value for each in found_in(Clause(earlier).left[-1:], "hex")]  # "A2 (hills)"
            everywhere = clause.take_all("all") or "more" in ground.marks or not just_named
            self.put(self._ground, "" if everywhere else just_named[0], clause.value("terrain"))
        self._cards(clause)
        nothing = clause.find("resource trade") and clause.take("not")
        for token in clause.take_all("resource"):
            self.put(
                self.board.setdefault("resources", {}),
                token.value,
                0 if nothing else token.amount or clause.number() or 1,
            )
        clause.take_all("a_resource a_wonder")
        if leader := clause.value("leader"):
            self.put(self.board, "leader", leader)
        for kind, key in (
            ("wonder", "wonders"),
            ("natural", "natural-wonders"),
            ("city_state rival_card", "diplomacy"),
        ):
            for name in clause.values(kind):
                self.board.setdefault(key, []).append(name)

    def _cards(self, clause: Clause) -> None:
        if clause.take("dial"):
            self.put(self.board, "tech", clause.need(clause.number(), "where the dial is", "kde je ukazatel"))
        trade, cards = clause.take("trade"), clause.values("type card")
        slotted = clause.take_all("slot")
        if slotted and not cards:  # "science, which is in slot 3"
            cards = list(self.board.get("trade", ()))[-1:]
        for card in cards:
            if (slot := clause.number()) is not None:
                self.put(self.board.setdefault("focus-row", {}), card, slot)
            elif slotted or card not in self.game.parts.names("type").all:
                self.board.setdefault("focus-row", {}).setdefault(card, "?")
        row = self.board.get("focus-row", {}) if cards else {}
        for card in [each for each in row if each != self.game.parts.type_of[each] in row]:
            slot = row.pop(self.game.parts.type_of[card])  # "economy in slot 5 with Steam Power" is one card
            if row[card] == "?":
                row[card] = slot
            elif slot != "?":
                self.put(row, card, slot)
        if trade:
            count = 0 if clause.take("not") else trade.amount or 1
            for card in cards[-1:]:
                self.put(self.board.setdefault("trade", {}), self.game.parts.type_of[card], count)
            if not cards:
                self._loose[self.player] = count

    def _map(self, clause: Clause) -> None:
        clause.verbs("place build settle")
        grounds = clause.take_all("terrain")
        clause.take_all("all" if grounds else "")
        named = clause.find("city_state")
        things = clause.take_all(
            "hex piece caravan city_state natural" + " resource" * (not clause.find("piece"))
        )
        things = [each for each in things if not (named and each.value == "city_state")]
        if len(things) == len(found_in(things, "hex")) and grounds:
            self._last = None
        if grounds[1:] and len(grounds) != len(found_in(things, "hex")):
            raise InputError("Say which hex has which terrain.", "Uveďte, které pole má který terén.")
        postposed = things[0].kind == "hex" and things[-1].kind != "hex"
        places = [each.value for each in found_in(things, "hex")]
        for place, ground in zip(places, grounds if grounds[1:] else grounds * len(places), strict=False):
            self.put(self._ground, place, ground.value)
        if grounds and len(things) == len(places):
            self._last = grounds[0]
            return
        for token in things[::-1] if postposed else things:
            if token.kind != "hex":
                self._last = token
            else:
                self._stand(clause.need(self._last, "what stands there", "co tam stojí"), token.value)

    def _stand(self, thing: Token, place: str) -> None:
        if thing.kind == "terrain":
            self.put(self._ground, place, thing.value)
        elif thing.kind in _ON_HEXES:
            self.put(self.document.setdefault(_ON_HEXES[thing.kind], {}), place, thing.value)
        elif thing.value == "city_state":
            raise InputError("Say which city-state it is.", "Uveďte, který městský stát to je.")
        else:
            piece = "reinforced" if "reinforced" in thing.marks else thing.value
            where, key = (
                (self.document, "barbarians")
                if piece == "barbarian"
                else (self.board, PIECE_KEYS.get(piece, "caravans"))
            )
            if place not in where.setdefault(key, []):
                where[key].append(place)

    def aside(self, move: list[Token]) -> Iterator[list[Token]]:
        """The piece that is attacked or visited, and the one that the way starts from."""
        for token, verb in pairwise(list(move)):
            if (token.value, verb.value) == ("token", "move") and not found_in(move, "hex", "from"):
                move[move.index(verb)] = verb._replace(value="place")  # "can a token go on A2?"
        aimed = found_in(move, "verb=attack verb=move verb=conquer verb=reinforce caravan")
        for at, token in enumerate(move):
            place = found_in(move[at + 1 : at + 3], "hex")[:1]
            if token.kind in ("type", "card") and [each.kind for each in move[at + 1 : at + 3]] == [
                "slot",
                "number",
            ]:
                told = move[at : at + 3]  # "with culture in slot 4"
                del move[at + 1 : at + 3]
                yield told
            elif (
                token.kind in ("piece", "city_state") and place and (aimed or token.role in ("from", "near"))
            ):
                owner = found_in(move[max(at - 1, 0) : at], "player them")
                if not owner and token.kind == "piece" and _is_aimed_at(token, move):
                    if re.search(rf"\b{place[0].value}\b", str(self.document["players"])):
                        continue  # the text has said whose it is
                    token = token._replace(marks=token.marks | {"rival"})
                yield [*owner, token, *place, *found_in(move[at + 1 : at + 4], "terrain")[:1]]
            elif token.kind == "terrain" and place[:1] == move[at + 1 : at + 2] != []:
                yield [token, *place]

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
        if [each.kind for each in Clause(move).left[-2:]] == ["all", "number"]:  # "spend all three"
            move.remove(Clause(move).left[-2])
        spends_all = found_in(move, "verb=pay") and Clause(move).left[-1].kind == "all"
        if spends_all and not (players[mover].get("resources") and found_in(move, "wonder")):
            move.append(Token("trade", "", "trade", part=move[-1].part))  # "can I spend both?"
        cards = list(players[mover].get("focus-row") or players[mover].get("trade", ()))
        wonders = players[mover].get("wonders", ())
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
        if cards == ["culture"] and left == found_in(left, "verb=take hex") and left[0].kind == "verb":
            move[move.index(left[0])] = left[0]._replace(value="place")  # "can I take it?"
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
        for wonder in found_in(move, "wonder", None)[:1] if len(cities) == 1 else ():
            if found_in(move, "verb=build") and not found_in(move, "hex piece"):  # "build Petra there"
                site = Token("hex", cities[0], cities[0], role="at", part=wonder.part)
                move.insert(move.index(wonder) + 1, site)
        others = {place for place in places if place not in own}
        if found_in(move, "verb=attack"):  # "it" is no empty hex
            pieces = {key: value for key, value in self.document.items() if key != "resources"}
            others &= set(re.findall(rf"\b{drawn_map.HEX}\b", str(pieces))) or others
        both = found_in(move, "all=2") if len(others) == 2 and not found_in(move, "hex trade wonder") else []
        for token in both if "culture" in cards else ():  # "tokens on both?"
            at = move.index(token)
            move[at : at + 1] = [
                Token("hex", each, each, role="at", part=token.part) for each in sorted(others)
            ]
            move[:] = [each._replace(value="place") if each.value == "conquer" else each for each in move]
        tokens = [place for board in players.values() for place in board.get("tokens", ())]
        if found_in(move, "verb=reinforce") and len(tokens) == 1 and not found_in(move, "hex"):
            move.append(Token("hex", tokens[0], tokens[0], part=move[-1].part))  # "may I reinforce it?"
        if (
            len(others) == 1
            and not found_in(move, "hex city_state resource wonder")
            and not any(each.part == move[0].part for each in found_in(move, "piece=barbarian"))
            and found_in(move, "verb=attack verb=place verb=build verb=settle caravan")
        ):
            verb = found_in(move, "verb=attack")[:1] or move[-1:]
            at = move.index(verb[0]) + 1
            move[at:at] = [
                Token("hex", place, place, role="at", part=verb[0].part) for place in others
            ]  # "there"
        if not players[mover].keys() & {*PIECE_KEYS.values(), "caravans"} and found_in(move, "hex"):
            raise InputError("Say where the player's cities stand.", "Uveďte, kde stojí hráčova města.")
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

    def _pay_with_what_is_held(self, board: dict[str, Any], move: list[Token]) -> None:
        """In "I have two marble, can I build Stonehenge?", the marble is the payment."""
        wonders = found_in(move, "wonder")
        for one, other in pairwise(list(move)):
            if (one.kind, other.kind) == ("not", "trade") and wonders:  # "with no trade tokens"
                move[move.index(one) : move.index(other) + 1] = []
                self._trade = 0
        for token in found_in(move, "resource") if wonders else ():
            if token.amount is None and token.word.endswith(("s", "y")):  # "for those diamonds"
                move[move.index(token)] = token._replace(amount=board.get("resources", {}).get(token.value))
        if len(wonders) == 1 and not found_in(move, "resource natural not"):
            offered = found_in(move, "all it")  # "with them" pays even what the wonder does not accept
            move[:] = [each for each in move if each.kind != "all"]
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
                if place not in harmless and (place in targets or (attacks and not targets)):
                    raise InputError(f"Say what terrain {place} is.", f"Uveďte, jaký terén je na {place}.")
                self._ground[place] = _PLAINEST


def _is_aimed_at(piece: Token, move: list[Token]) -> bool:
    """Nobody attacks or trades with a piece of their own, unless they say so."""
    attacked = found_in(move, "verb=attack verb=conquer") and piece.role in (None, "at", "to", "against")
    visited = found_in(move, "caravan") and piece.role == "to"
    return bool(attacked or visited) and "own" not in piece.marks and piece.value != "barbarian"


def _with_ground_by_hex(mentions: list[Token]) -> list[Token]:
    """Spells out "row A is grassland, hills", "A1 to A3 are forest" and "A1 and A2 are forest"."""
    found: list[Token] = []
    row, column = "", 0
    for token in mentions:
        if token.kind == "row":
            row, column = token.value, 0
        elif token.kind == "terrain" and row:
            column += 1
            place = token._replace(kind="hex", value=f"{row}{column}", joint=token.joint or "comma")
            found += [place, token._replace(joint=None)]
        else:
            if row and not column and token.kind in ("have", "verb"):  # "row A goes ..."
                continue
            row = ""
            if token.kind == "terrain" and not (token.joint or token.role):
                found = _with_hexes_gathered(found)
            found.append(token)
    return found


def _with_hexes_gathered(mentions: list[Token]) -> list[Token]:
    """The hexes that end the mentions and open a clause, as one clause with its ranges filled in."""
    mentions = mentions[:-1] if found_in(mentions[-1:], "all") and not mentions[-1].joint else mentions
    start = len(mentions)
    while start and mentions[start - 1].kind == "hex" and mentions[start - 1].role in (None, "to"):
        start -= 1
    run = mentions[start:]
    if len(run) < 2 or (start and not run[0].joint):
        return mentions
    places = [run[0].value]
    for last, token in pairwise(run):
        ranged = token.role == "to" and last.value[0] == token.value[0]
        between = range(int(last.value[1:]) + 1, int(token.value[1:])) if ranged else ()
        places += [*(f"{token.value[0]}{column}" for column in between), token.value]
    same = run[-1]._replace(role=None, joint=None)
    hexes = [same._replace(value=place) for place in places]
    return [*mentions[:start], hexes[0]._replace(joint=run[0].joint), *hexes[1:]]


DESCRIPTION = CivilizationDescription
