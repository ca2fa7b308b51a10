"""Reads a table of Civilization from plain words. Ground that the text does not name stays unknown."""

import re
from collections.abc import Iterator
from itertools import pairwise, product, takewhile
from typing import Any

from ruleslawyer.base.errors import InputError
from ruleslawyer.games.civilization import drawn_map
from ruleslawyer.games.civilization.game import Civilization
from ruleslawyer.games.civilization.players import PIECE_KEYS
from ruleslawyer.games.civilization.telling import COLOURS
from ruleslawyer.words.sentences.clauses import Clause, found_in
from ruleslawyer.words.sentences.disputes import Description
from ruleslawyer.words.sentences.persons import wishes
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
            for each in _with_ground_by_hex(_with_verbs_mended(mentions))
        ]
        for wonder in found_in(mentions, "wonder", None):  # "Petra there, paying both?"
            said = Clause([each for each in mentions if each.part == wonder.part]).left
            paid = [each for each in found_in(mentions, "verb=pay") if each.part == wonder.part + 1]
            alone = said == [wonder] and wonder.joint == "stop"
            if (alone or (paid and said[0] == wonder and not found_in(said, "verb"))) and not any(
                each.kind == "have" for each in mentions[mentions.index(wonder) :]
            ):
                at = mentions.index(wonder)
                mentions[at : at + 1] = [
                    wonder._replace(kind="verb", value="build"),
                    wonder._replace(joint=None),
                ]
        mentions = self._with_levels_named(mentions)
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

    def _with_levels_named(self, mentions: list[Token]) -> list[Token]:
        """A type and a level are a card: "level 2 economy"."""
        cards = {(focus, str(level)): card for card, focus, level in self.game.parts.table("focus_card")}
        found = list(mentions)
        for at in reversed(range(len(found) - 2)):
            run = found[at : at + 3]
            values = {each.kind: each.value for each in run}
            card = "level" in values and cards.get((values.get("type"), values.get("number", "")))
            if card and run[1].kind != "type" and run[0].part == run[-1].part:
                found[at : at + 3] = [run[0]._replace(kind="card", value=card)]
        return found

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
        nothing = clause.find("resource a_resource trade") and clause.take_all("not")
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
        lying = clause.find("type", "at") and clause.find("have") and not clause.find("slot trade")
        for number in clause.find("number", None)[:1] if lying else ():  # "na vědě má jen jeden"
            clause.tokens[clause.tokens.index(number)] = number._replace(
                kind="trade", amount=int(number.value)
            )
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
            count = 0 if clause.take_all("not") else trade.amount or 1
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
        yield from _ground_told(move)
        yield from _cards_told(move)
        for token in found_in(move, "piece city_state" + " caravan" * bool(found_in(move, "verb=attack"))):
            if told := self._piece_told(token, move):
                yield told
        near = {each.part for each in move if each.role == "near"}
        move[:] = [  # the rules find the way, and what is next to what
            each
            for each in move
            if not (each.role == "near" or (each.kind == "all" and each.part in near))
            and not (
                each.role in ("across", "with") and each.kind == "hex" and len(found_in(move, "hex")) > 2
            )
        ]

    def _piece_told(self, token: Token, move: list[Token]) -> list[Token]:
        at = move.index(token)
        owner = found_in(move[max(at - 1, 0) : at], "player them")
        rest = move[at + 1 :]
        if found_in(rest[:1], "player") and not (rest[0].joint or rest[0].role):  # "žeton modrého"
            owner, rest = rest[:1], rest[1:]
        places = list(takewhile(lambda each: each.kind == "hex", rest))
        listed = token.value == "token" and found_in(move, "verb=reinforce")
        places = places if listed else places[:1]
        aimed = found_in(move, "verb=attack verb=move verb=conquer verb=reinforce caravan")
        houses = token.value in ("capital", "city") and found_in(move, "wonder")
        part = [each for each in move if each.part == token.part]
        if token.joint == "comma" and "own" in token.marks and Clause(part).left == [token, *places]:
            move[:] = [each for each in move if each not in part]  # ", my capital is on A1"
            return part
        if not places or not (aimed or houses or token.role in ("from", "near")):
            return []
        if not owner and token.kind == "piece" and _is_aimed_at(token, move):
            if re.search(rf"\b{places[0].value}\b", str(self.document["players"])):
                return []  # the text has said whose it is
            token = token._replace(marks=token.marks | {"rival"})
        if found_in(owner, "player") and found_in(move[: move.index(owner[0])], "verb"):
            move.remove(owner[0])  # the hex says enough
        if token.kind == "caravan":
            move.remove(token)  # it is no kind of target, and the rules will say so
        return [*owner, token, *places]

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
                move[move.index(every)] = every._replace(value=number.value)
                move.remove(number)
        self._supply_the_deed(players[mover], move)
        for every in found_in(move, "all"):  # "can I spend both?"
            part = Clause([each for each in move if each.part == every.part]).left
            spent = part[-1] == every and found_in(found_in(part, "verb")[-1:], "verb=pay")
            if spent and not (players[mover].get("resources") and found_in(move, "wonder")):
                move.insert(move.index(every) + 1, Token("trade", "", "trade", part=every.part))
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
        if cards == ["culture"] and left == found_in(left, "verb=take hex") and found_in(left[:1], "verb"):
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
        starts = players[mover].keys() & {*PIECE_KEYS.values(), "caravans"}
        if found_in(move, "hex") and not (starts or found_in(move, "verb=reinforce")):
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

    def _supply_the_deed(self, board: dict[str, Any], move: list[Token]) -> None:
        """What "wants a token" and "can it move?" leave unsaid."""
        left = [each for each in Clause(move).left if each.kind != "player"]
        if wishes(move) and left and not found_in(left[:1], "verb") and left[0].role is None:
            verb = {"piece": "build", "card": "take", "wonder": "build"}.get(left[0].kind)
            if verb and not found_in(move, "verb=build verb=place verb=settle verb=take verb=upgrade"):
                move.insert(move.index(left[0]), Token("verb", verb, verb, part=left[0].part))
                if verb == "take" and "tech" in board:
                    move[:0] = [Token("verb", "use", "", part=-1), Token("type", "science", "", part=-1)]
        for word, noun in pairwise(left):
            if word.value in ("place", "move") and noun.kind == "card":  # "claims Steam Power"
                move[move.index(word)] = word._replace(value="take")
            elif (word.value, noun.value) == ("roll", "token") and not found_in(left, "number"):
                move[move.index(word)] = word._replace(value="place")  # "hodit tam žeton"
            elif (word.kind, noun.kind, noun.role) == (
                "caravan",
                "hex",
                "from",
            ) and not board.keys() & PIECE_KEYS.values():
                board.setdefault("caravans", [noun.value])  # with no city to leave from, it stands there
        for paying in (
            found_in(left, "verb=pay")
            if [*board.get("trade", {}).values(), *self._loose.values()] == [1]
            else ()
        ):
            if [each for each in left if each.part == paying.part] == [paying]:  # "if I spend it"
                move.insert(move.index(paying) + 1, Token("trade", "", "trade", amount=1, part=paying.part))
        gets = found_in(left[:1], "verb=take") and found_in(left[1:2], "hex", "to")
        goes = found_in(left, "verb=move") or gets or left == found_in(left, "hex")
        travels = (
            left
            and goes
            and left == found_in(left, "verb=move verb=take hex city_state piece=city piece=capital")
        )
        if travels and len(board.get("caravans", ())) == 1:
            move[:] = [each for each in move if each.kind != "it"]
            start, part = board["caravans"][0], left[0].part
            known = {start, *re.findall(rf"\b{drawn_map.HEX}\b", str(board))}
            ends = [each for each in found_in(self._mentions, "hex") if each.value not in known]
            if not found_in(left, "hex city_state") and ("there" in left[-1].marks or not ends[1:]):
                move += [each._replace(role="to", joint=None, part=left[-1].part) for each in ends[-1:]]
            leaving = (
                [] if found_in(left, "hex", "from") else [Token("hex", start, start, role="from", part=part)]
            )
            move[move.index(left[0]) : move.index(left[0])] = [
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
            if token.amount is None and (self.lang == "en" or token.word.endswith("y")):  # "with the oil"
                move[move.index(token)] = token._replace(amount=board.get("resources", {}).get(token.value))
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
                if place not in harmless and (place in targets or (attacks and not targets)):
                    raise InputError(f"Say what terrain {place} is.", f"Uveďte, jaký terén je na {place}.")
                self._ground[place] = _PLAINEST


def _with_verbs_mended(mentions: list[Token]) -> list[Token]:
    """ "Jde na C3 stavět?" is no attack, "right?" no direction, and "caravan from A1 to A3" is a move."""
    found: list[Token] = []
    for token in mentions:
        part = [each for each in mentions if each.part == token.part]
        if token.word.lower() == "jde na" and found_in(part, "verb")[1:]:
            token = token._replace(kind="can", value="")
        if token.word.lower() != "right" or found_in(mentions, "piece=barbarian"):
            found.append(token)
        travels = found_in(part, "hex", "from") and found_in(part, "hex", "to")
        if token.kind == "caravan" and travels and not found_in(part, "verb"):
            found.append(Token("verb", "move", "", part=token.part))
    return found


def _ground_told(move: list[Token]) -> Iterator[list[Token]]:
    """As in "on the forest A2" and "on A2, which is forest". The terrain leaves the move."""
    for ground in found_in(move, "terrain", None, "at", "to", "across"):
        at = move.index(ground)
        following = [each for each in found_in(move[at + 1 : at + 2], "hex") if not each.joint]
        earlier = found_in(move[max(at - 1, 0) : at], "hex")
        alone = Clause([each for each in move if each.part == ground.part]).left == [ground]
        place = earlier if ground.role is None and earlier and (alone or not ground.joint) else following
        if every := found_in(move[at - 1 : at], "all"):  # "on B1 and C2, all grassland"
            yield [ground, *found_in(move[:at], "hex", None, "at", "to")]
            move[:] = [each for each in move if each not in (ground, *every)]
        elif place:
            yield [ground, *place]
            if place is following:
                move[at + 1] = place[0]._replace(role=ground.role or place[0].role, joint=ground.joint)
            move.remove(ground)


def _cards_told(move: list[Token]) -> Iterator[list[Token]]:
    """As in "with culture in slot 4". A clause that says no more leaves the move, and else only the slot."""
    for card in found_in(move, "type card"):
        at = move.index(card)
        told = move[at : at + 3]
        if sorted(each.kind for each in told[1:]) == ["number", "slot"] and told[-1].part == card.part:
            alone = card.joint and Clause([each for each in move if each.part == card.part]).left == told
            del move[at + (not alone) : at + 3]
            yield told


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
    while start and mentions[start - 1].kind == "hex" and mentions[start - 1].role in (None, "to", "with"):
        start -= 1
        if mentions[start].joint == "stop" or mentions[start].role == "with":
            break
    if (
        start
        and found_in(mentions[start - 1 : start], "piece caravan")
        and mentions[start:]
        and not mentions[start].joint
    ):
        start += 1  # "capital A1, A2 and A3 are forest"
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
