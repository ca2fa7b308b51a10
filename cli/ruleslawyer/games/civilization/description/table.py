"""Enters what each clause says of a table of Civilization."""

from collections.abc import Iterator, Sequence

from ruleslawyer.base.errors import InputError
from ruleslawyer.games.civilization.description.asides import told_in
from ruleslawyer.games.civilization.description.rewording import with_ground_by_hex, with_verbs_mended
from ruleslawyer.games.civilization.game import Civilization
from ruleslawyer.games.civilization.players import PIECE_KEYS
from ruleslawyer.games.civilization.telling import COLOURS
from ruleslawyer.words.sentences.clauses import Clause, found_in, part_with, recast
from ruleslawyer.words.sentences.disputes import Description
from ruleslawyer.words.sentences.persons import first_persons, is_about
from ruleslawyer.words.sentences.tokens import Token

_ON_HEXES = {"city_state": "city-states", "resource": "resources", "natural": "natural-wonders"}


class TableNotes(Description):
    game: Civilization
    deeds = "verb won"

    def prepared(self, mentions: list[Token]) -> list[Token]:
        mentions = [
            each._replace(value=self._named(each.value)) if each.kind == "player" else each
            for each in with_ground_by_hex(with_verbs_mended(mentions))
        ]
        for wonder in found_in(mentions, "wonder", None):  # "Petra there, paying both?"
            said = Clause(part_with(wonder, mentions)).left
            paid = [each for each in found_in(mentions, "verb=pay") if each.part == wonder.part + 1]
            alone = said == [wonder] and wonder.joint == "stop"
            opens = (
                wonder == mentions[0] and not found_in(said, "verb have") and found_in(mentions, "verb=pay")
            )
            if (alone or opens or (paid and said[0] == wonder and not found_in(said, "verb"))) and not any(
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

    def aside(self, move: list[Token]) -> Iterator[list[Token]]:
        return told_in(move, self.document["players"])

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

    def usual_speaker(self, mentions: Sequence[Token]) -> str | None:
        """The only colour, if it stands by itself: "Can I attack? Red, military in slot 2"."""
        players = found_in(mentions, "player")
        alone = len(players) == 1 and part_with(players[0], mentions) == players
        if alone and players[0].joint == "stop":
            return players[0].value
        others = (
            first_persons(mentions)
            or found_in(mentions, "them")
            or is_about("own", mentions)
            or is_about("person", mentions)
        )
        only = (
            len({each.value for each in players}) == 1
            and not others
            and (
                not found_in(mentions, "verb=attack verb=conquer caravan")
                or found_in(part_with(players[0], mentions), "caravan card type")
            )
        )
        return players[0].value if only else None

    def _named(self, colour: str) -> str:
        return colour if self.lang == "en" or colour in self.seated else self.game.parts.spellings(colour)[0]

    def stranger(self, clause: Clause | None = None) -> str:
        players = self.document["players"]
        rivals = [each for each in players if each != self.me] if self.owner else []
        unseated = [each for each in map(self._named, COLOURS) if each not in (self.me, *players)]
        return str([*rivals, *unseated, *players][0])

    def note(self, clause: Clause) -> None:
        if clause.find("hex"):
            self._map(clause)
        elif clause.find("terrain") and not clause.find("piece type card slot"):
            ground = clause.find("terrain")[0]
            earlier = self._mentions[: self._mentions.index(ground)]
            just_named = [each.value for each in found_in(Clause(earlier).left[-1:], "hex")]  # "A2 (hills)"
            everywhere = clause.take_all("all") or "more" in ground.marks or not just_named
            self.put(self._ground, "" if everywhere else just_named[0], clause.value("terrain"))
        self._cards(clause)
        nothing = clause.find("resource a_resource trade") and clause.take_all("not")
        for token in clause.take_all("resource"):
            self.put(
                self.board.setdefault("resources", {}),
                token.value,
                0 if nothing or token.amount == 0 else token.amount or clause.number() or 1,
            )
        clause.take_all("a_resource a_wonder")
        clause.verbs("build" if clause.find("wonder") else "move" if found_in(clause.whole, "slot") else "")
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
            slot = clause.number()
            if card == "science" and not slotted and (slot or 0) > len(self.game.parts.names("type").all):
                self.put(self.board, "tech", slot)  # "na vědě na 8" is past the row
            elif slot is not None:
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
        owned = found_in(clause.whole, "have belongs") and (
            found_in(clause.whole, "player") or first_persons(clause.whole)
        )
        if (
            owned
            and clause.find("city_state natural")
            and not clause.find("piece=city piece=token piece=capital caravan")
        ):
            raise InputError(
                "Say which of the player's pieces stands there.", "Uveďte, který hráčův prvek tam stojí."
            )
        for token in clause.find("piece=token") if clause.verbs("reinforce") else ():
            recast(clause.tokens, token, marks=token.marks | {"reinforced"})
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
            if piece == "barbarian":
                self.add(self.document, "barbarians", place)
            else:
                self.add(self.board, PIECE_KEYS.get(piece, "caravans"), place)
