"""Civilization's moves in plain words: one reader for each kind of move."""

from collections import Counter
from itertools import pairwise

from ruleslawyer.asp.terms import Term
from ruleslawyer.base.errors import InputError
from ruleslawyer.games.civilization.places import THERE, Places
from ruleslawyer.referee.playing import Row
from ruleslawyer.words.sentences.clauses import Clause, found_in
from ruleslawyer.words.sentences.covering import Grammar, Meaning, Reader
from ruleslawyer.words.sentences.persons import is_speaker_s_verb
from ruleslawyer.words.sentences.tokens import Token

_PARTIES = "me attacker them defender player piece=barbarian piece=city_state city_state"
_TARGETS = {"capital": "city"}
_COMBAT = ("attack", "roll", "spend", "tap", "defend", "fight")  # in the order of play
_TABLE = ("reveal", "march", "scatter", "spawn", "trade_event", "turn_dial")
_GUESS = 0.1  # the strain of a reading that no word calls for
_WEAK = "level verb=move verb=make verb=use verb=take have steps"


class CivilizationPhrasebook(Places):
    notation_words = (
        "culture science economy industry military place lift spend upgrade caravan gain take city wonder "
        "reinforce attack roll defender liberate conquer use shift swap victory move then spawn trade dial"
    )

    def grammar(self) -> Grammar:
        riders: list[Reader] = [self._roll, self._spend]
        deeds: list[Reader] = [
            self._place,
            self._city,
            self._wonder,
            self._caravan,
            self._attack,
            self._reinforce,
        ]
        others = [self._play, self._upgrade, self._fight, self._gain, self._take, self._use, self._house]
        readers = [*deeds, *others, self._without, self._barbarians, self._event, self._reveal, *riders]
        return Grammar(readers, riders, ("number", "trade"), _WEAK)

    def completed(self, meaning: Meaning) -> list[Row]:
        if self._attack_is_open() and meaning[0][0] == "roll":  # the dice of an earlier row's attack
            ordered = _in_order([("attack",), *meaning])[1:]
        else:
            ordered = _in_order(meaning)
        commands: list[Term] = [each if each[1:] else each[0] for each in ordered]
        if (
            {each[0] for each in meaning} == {"spend"}
            and not self.state["this_turn"]
            and not self.mentioned("wonder")
        ):
            raise InputError("Say which card is played.", "Uveďte, která karta se hraje.")
        of_table = {each[0] in _TABLE for each in meaning if each[0] not in ("gain", "discard", "reveal")}
        of_table = of_table or {meaning[0][0] == "reveal"}
        if len(of_table) > 1:
            raise InputError(
                "Give the table's step and the player's move apart.", "Krok stolu a tah hráče uveďte zvlášť."
            )
        claimed = commands != ["victory"] or self.mentioned("me")
        text = self.game.row(self.mover if claimed and True not in of_table else None, commands).text
        try:
            return [self.game.parse_row(text, self.state)]
        except InputError:
            raise InputError(
                "Say which card is used, and on what.", "Uveďte, která karta se používá a na co."
            ) from None

    def _attack_is_open(self) -> bool:
        return bool(self.state.select("open_attack", self.mover))

    # ---- The focus cards ----

    def _played(self, clause: Clause) -> Meaning:
        """The card in "with culture" or "kulturou"."""
        clause.verbs("use")
        card = clause.value(
            "type card", None, "with", "across", "from", *["at"] * (not clause.find("hex trade"))
        )
        if card is None:
            return []
        focus = self.game.parts.type_of[card]
        for token in clause.find("slot")[:1]:
            cards = [
                each
                for each, _ in self.state.select("slot", self.mover)
                if self.game.parts.type_of[each] == focus
            ]
            stated = clause.find(
                " ".join(f"number={self.state.value('slot', self.mover, each)}" for each in cards)
            )
            clause.remove(token, *stated[:1])
        return [("play", focus, "any" if card == focus else card)]

    def _play(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.find("type card dial verb=upgrade"))
        advances = clause.take("dial") or (
            not clause.find("type card")
            and clause.find("verb=upgrade")[0].word.lower().startswith(("res", "tech", "zk", "b"))
        )
        verbs = clause.verbs("use make reset" + " move upgrade reinforce" * bool(advances))
        clause.only_if(verbs or not clause.before or not clause.find("card"))
        if clause.find("type") and not found_in(clause.before, "verb type"):
            clause.verbs("take move upgrade" if clause.find("type=science") else "take move")
        clause.only_if(not clause.find("type", "at") or not found_in(clause.before, "verb"))
        played = self._played(clause)
        if advances or (played and played[0][1] == "science"):  # where the dial ends is the rules' to count
            passed = self.mentioned("card") and not self.mentioned("trade verb=pay")
            clause.take_all("number" if passed else "", "at", "to", "from", "for", "across")
        if advances and not played:
            return [[] if found_in(clause.before, "type card") else [("play", "science", "any")]]
        return [played]

    def _place(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.find("hex resource natural piece=token"))
        verbs = clause.verbs(
            "place lift" if self.mentioned("verb=attack") else "place lift conquer take build move"
        )
        clause.only_if(not verbs >= {"lift", "place"})
        if "take" in verbs and clause.find("piece=token") and clause.find("hex", "from"):
            verbs.add("lift")  # "pick up the token from A3"
        tokens, played = clause.take_all("piece=token"), self._played(clause)
        if (
            tokens
            and not self.mentioned("verb=attack")
            and (clause.verbs("roll") or tokens[0].role == "with")
        ):
            verbs.add("place")
        clause.only_if("move" not in verbs or not tokens or not clause.find("hex", "from"))
        clause.only_if(
            verbs & {"place", "lift", "conquer"}
            or self.mentioned("type=culture")
            or (verbs and self._takes_from_map(clause))
            or (tokens and not verbs - {"build", "move"})
        )
        clause.only_if(not played or played[0][1] == "culture" or "place" in verbs)
        clause.only_if(not self.mentioned("caravan verb=reinforce") or "place" in verbs)
        named = clause.take_all(
            "hex resource natural terrain", *THERE, "for", "from" if "lift" in verbs else None
        )
        places = self.marked_spaces(clause, named)
        clause.remove(*(each for each in clause.find("space") if each.amount == len(places)))
        # Verbless, "my token on C3" only says what stands there.
        clause.only_if(verbs or played or not set(places) & set(self.standing(None, None)))
        clause.only_if(
            "conquer" not in verbs
            or not set(places) & set(self.standing(None, None) + self.standing("barbarian", None))
        )
        if not tokens and len(places) > 1:  # "I place three: B1, C2, A3"
            clause.take(f"number={len(places)}", None)
        counted = sum(each.amount or 0 for each in tokens) + sum(
            int(each.value) for each in clause.take_all("number=1") if not tokens
        )
        whole = (
            (len(places) == 1 and counted == 1)
            or counted in (0, len(places))
            or (counted > 1 and clause.take_all("number=1") and counted == len(places))
        )
        clause.need(places if whole else None, "each token's hex", "kde je každý žeton")
        return [[*played, *(("lift" if "lift" in verbs else "place", place) for place in places)]]

    def _takes_from_map(self, clause: Clause) -> bool:
        """With nothing owed, "take the diamond" is to claim its hex."""
        lying = {what for _, what in self.state["resource"]}
        named = {each.value for each in found_in(clause.whole, "resource")}
        return bool(named and named <= lying and not (self.state["owed"] or Clause(clause.before).left))

    def _reinforce(self, clause: Clause) -> list[Meaning]:
        clause.only_if(
            clause.verbs("reinforce")
            or (clause.find("verb=upgrade") and clause.find("piece=token") and clause.verbs("upgrade"))
        )
        played, token, every = self._played(clause), clause.take("piece=token"), clause.take("all")
        places = clause.values("hex")
        count = (token and token.amount) or (int(every.value) if every and every.value else None)
        count = count or (every and clause.number(None))  # "all three"
        if not places and (token or every):
            own = [
                place
                for place, player, kind in sorted(self.state["piece"])
                if (player, kind) == (self.mover, "token")
            ]
            if not every and count in (None, 1):
                return [
                    [*played, ("reinforce", place)]
                    for place in clause.need(own, "which token", "který žeton")
                ]
            places = own
        clause.need(
            places if count in (None, len(places)) else None, "each token's hex", "kde je každý žeton"
        )
        return [[*played, *(("reinforce", place) for place in places)]]

    def _city(self, clause: Clause) -> list[Meaning]:
        # "Turn my token on C3 into a city"
        replaced = clause.find("piece=city") and clause.find("piece=token")
        verbs = clause.verbs("settle build place make take" + " upgrade swap reinforce" * bool(replaced))
        if replaced and verbs:
            clause.tokens = [each._replace(role=None) for each in clause.tokens]
        city = clause.value("piece=city", None, "for", "with")
        clause.only_if((city or "settle" in verbs) and not clause.find("wonder"))
        clause.only_if(verbs - {"take"} or not self.mentioned("verb=attack caravan wonder"))
        clause.values("have")
        played = self._played(clause)
        starts = self.places(clause, ("from",)) or ["any"]
        if clause.find("caravan"):
            clause.value("caravan")
            sites = clause.values("hex") or [place for place, _ in self.state.select("caravans", self.mover)]
        else:
            sites = self.marked_spaces(clause, clause.take_all("hex resource natural terrain", *THERE))
            clause.only_if(len(sites) < 2 and (verbs or not set(sites) & set(self.standing(None, None))))
        if set(sites) & set(self.standing("token", self.mover)):
            clause.value("piece=token")
        sites = clause.need(sites, "on which hex", "na kterém poli")
        return [[*played, ("city", site, start)] for site in sites for start in starts]

    def _wonder(self, clause: Clause) -> list[Meaning]:
        wonder = clause.value("wonder")
        clause.only_if(
            wonder
            and (
                clause.verbs("build place settle make take move")
                or not self.mentioned("verb=use")
                or self.mentioned("type=industry")
            )
        )
        clause.only_if(
            not self.state.select("wonder", self.mover, wonder or "") or found_in(clause.whole, "verb=build")
        )
        built = any(each == wonder for _, each, _ in self.state["wonder"])
        clause.only_if(
            (
                not (built and found_in(clause.whole, "verb=move verb=place"))
                and not clause.find("trade", None)
            )
            or found_in(clause.whole, "verb=build verb=pay verb=use")
        )
        clause.only_if(not (clause.find("type", None) and found_in(clause.before, "type")))  # played again
        clause.verbs("pay discard use")
        if clause.find("a_resource") and not clause.find("resource"):
            clause.take("not")  # "with no resources"
        clause.values("a_wonder a_resource")
        played = self._played(clause)
        paid: Counter[str] = Counter()
        for token in clause.take_all("resource natural"):
            every = clause.take("all")
            held = self.state.value("stock", self.mover, token.value) if every else 1
            paid[token.value] += token.amount or (int(every.value) if every and every.value else held or 0)
        if not paid and not clause.find("trade") and (every := clause.take("all")):  # "paying both"
            for thing in self.game.parts.names("resource").all:
                paid += {thing: self.state.value("stock", self.mover, thing, default=0)}
            clause.only_if(paid and every.value in ("", str(paid.total())))
        clause.only_if(sum(paid.values()) < 32)
        spent = [("spend", each.amount or 1) for each in clause.take_all("trade")]
        payment = [("pay", thing, count) for thing, count in paid.items()]
        sites = self.places(clause, (*THERE, "for"), self.mover) or ["any"]
        return [[*played, *spent, ("wonder", wonder, site), *payment] for site in sites]

    def _house(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.verbs("place move"))
        generic, name = clause.value("a_wonder"), clause.value("wonder")
        built = any(each == name for _, each, _ in self.state["wonder"])
        clause.only_if(built if name else generic)
        return [
            [("house", name or "any", site)]
            for site in clause.need(self.places(clause, THERE, self.mover), "on which hex", "na kterém poli")
        ]

    def _caravan(self, clause: Clause) -> list[Meaning]:
        caravan = clause.take("caravan")
        clause.only_if(
            caravan
            or self.mentioned("caravan type=economy")
            or (clause.find("verb=move") and clause.find("city_state piece"))
        )
        clause.only_if(not clause.find("piece=barbarian piece=token") or caravan)
        clause.only_if(caravan or not self.mentioned("type=military verb=attack"))
        clause.verbs("" if clause.find("number") else "roll")
        clause.need(
            None if caravan and (caravan.amount or 1) > 1 else 1,
            "where each caravan goes",
            "kam jede každá karavana",
        )
        takes_more = found_in(clause.whole, "verb")[1:] or clause.lone("verb=take")
        clause.verbs("move place" if takes_more else "move place take")
        clause.take("number=1", None)
        if clause.find("trade") and clause.take("not"):  # "with no trade tokens"
            clause.take("trade")
        clause.take_all(
            "space steps" if clause.find("hex city_state piece") else ""
        )  # the way there is the rules' to count
        played = self._played(clause)
        starts = self.places(clause, ("from",), self.mover)
        spots = clause.find("hex city_state piece", *THERE)
        if (
            not starts and spots[1:] and spots[0].kind == "hex" and spots[0].role != "to" and spots[-1].role
        ) or (not starts and len(clause.find("hex", None)) == 2):
            starts = [clause.value("hex") or ""]
        clause.only_if(caravan or clause.find("hex city_state piece player"))
        ends = clause.need(self.rivals_first(self.places(clause, (*THERE, "with", "for"))), "where to", "kam")
        return [[*played, ("caravan", start, end)] for start in starts or ["any"] for end in ends]

    def _upgrade(self, clause: Clause) -> list[Meaning]:
        cards = clause.find("card")
        clause.only_if(
            cards
            and (
                clause.verbs("upgrade take swap") or found_in(clause.before, "type=science dial card wonder")
            )
        )
        clause.only_if(len(clause.find("card", "to", "at")) < 2)
        clause.only_if(not any(each.joint == "and" and not each.role for each in cards[1:]))  # two new cards
        clause.verbs("upgrade take swap")
        level = {card: level for card, _, level in self.game.parts.table("focus_card")}
        new = max(cards, key=lambda card: (card.role == "to", level[card.value]))
        clause.remove(new)
        clause.verbs("move")
        if clause.take("level"):
            clause.take(f"number={level[new.value]}")
        if found_in(clause.before, "type=science dial") and (
            same := clause.value(f"type={self.game.parts.type_of[new.value]}")
        ):
            return [[("upgrade", new.value, same)]]
        # "Science" is the card that is played, unless the new card is of that type and the verb is about it.
        old = clause.value("card") or next(
            (
                clause.value(f"type={each.value}")
                for each in clause.find("type")
                if found_in(clause.whole[: clause.whole.index(each)], "verb=upgrade verb=swap")
            ),
            None,
        )
        return [[("upgrade", new.value, old or "any")]]

    # ---- Combat ----

    def _without(self, clause: Clause) -> list[Meaning]:
        """The military card attacks or reinforces, so to deny one beside the other adds nothing."""
        clause.only_if(clause.whole[0].kind != "player" and clause.take("not"))
        denied = clause.verbs("attack reinforce")
        done = {each.value for each in self.mentioned("verb") if each not in clause.whole}
        clause.only_if(
            len(denied) == 1 and done & {"attack", "reinforce"} == {"attack", "reinforce"} - denied
        )
        return [[]]

    def _attack(self, clause: Clause) -> list[Meaning]:
        verbs = clause.verbs(
            "attack" if found_in(clause.before, "verb=attack") else "attack conquer liberate"
        )
        clause.only_if(
            verbs
            or (
                self.mentioned("type=military verb=attack")
                and clause.find("hex piece city_state", "at", "against", "to")
                and not self.mentioned("verb=reinforce")
            )
        )
        clause.only_if("attack" in verbs or not self.mentioned("type=culture"))
        clause.verbs("move" if not self.mentioned("caravan") else "")
        played, starts = self._played(clause), self.places(clause, ("from",), self.mover) or ["any"]
        kind = next((_TARGETS.get(each.value, each.value) for each in clause.find("piece")), "any")
        kind = "city_state" if clause.find("city_state") and kind != "barbarian" else kind
        targets = clause.need(
            self.rivals_first(self.places(clause, (*THERE, "with"))), "what is attacked", "na co se útočí"
        )
        fight: Meaning = [("fight", "liberate")] if "liberate" in verbs else []
        return [[*played, ("attack", target, start, kind), *fight] for target in targets for start in starts]

    def _sides(self, clause: Clause, counted: list[Token]) -> list[str]:
        """Whose each number is: `ours`, `theirs`, `his` for a pronoun that could be either, or nobody's."""
        sides = []
        for token in counted:
            at = clause.whole.index(token)
            earlier = max(
                (clause.whole.index(each) for each in counted if clause.whole.index(each) < at), default=-1
            )
            after = [
                each
                for each in clause.whole[at + 1 : at + 2]
                if each.role in ("for", "from") and not each.joint
            ]
            before = [
                each
                for each in clause.whole[earlier + 1 : at]
                if each.role not in ("for", "from") or earlier < 0
            ]
            party = found_in(after, _PARTIES) or found_in(before, _PARTIES)[-1:]
            if not party:
                sides.append("ours" if "own" in token.marks and len(counted) > 1 else "")
            elif party[0].kind == "them" and party[0].word.lower() in (
                "he",
                "she",
                "they",
                "his",
                "her",
                "their",
            ):
                sides.append("his")
            else:
                sides.append("ours" if party[0].kind in ("me", "attacker") else "theirs")
        clause.take_all(_PARTIES)
        return sides

    def _roll(self, clause: Clause) -> list[Meaning]:
        dice = clause.find("number")
        clause.only_if(
            dice and self.mentioned("verb=attack verb=conquer verb=liberate verb=roll type=military")
        )
        last = found_in(clause.before, "verb trade")[-1:]
        rolled = clause.verbs("roll")
        clause.only_if(rolled or (dice[1:] and not found_in(last, "verb=pay trade")))
        clause.only_if(
            len(dice) < 3
            and all(0 < int(each.value) <= len(self.game.parts.table("die_face")) for each in dice)
        )
        clause.verbs("take")
        clause.values("have piece")
        sides = self._sides(clause, dice)
        clause.remove(*dice)
        both = clause.take_all("all=2")
        values = [int(each.value) for each in dice] * (2 if both and not dice[1:] else 1)
        if sides[0] == "theirs" or sides[1:] == ["ours"]:
            clause.only_if(sides != ["ours", "ours"] and sides != ["theirs", "theirs"])
            return [[("roll", values[1] if values[1:] else "none", values[0])]]
        clause.only_if(sides != ["his"] or not found_in(clause.before, "verb=roll"))
        return [[("roll", values[0], values[1] if values[1:] else "none")]]

    def _spend(self, clause: Clause) -> list[Meaning]:
        verbs = clause.verbs("pay use place roll" if clause.find("trade") else "pay use")
        paying = "pay" in verbs or found_in(found_in(clause.before, "verb trade")[-1:], "verb=pay trade")
        if "pay" in verbs and (kept := clause.value("city_state natural")):
            clause.values("trade piece=token")
            return [[("tap", kept)]]
        clause.only_if(
            clause.find("trade")
            or paying
            or (clause.marked("more") and clause.before)
            or (verbs and clause.find("piece=token") and not clause.find("hex"))
        )
        clause.only_if(
            not (verbs & {"place"} and clause.find("type"))
            and not (clause.whole[0].kind == "trade" and not clause.before and not self.sentence[1:])
        )
        nothing, every = clause.take("not"), clause.take("all")
        counted = clause.find("trade piece=token number")[:1] or ([nothing] if nothing else [])
        clause.only_if(counted)
        clause.only_if(
            verbs or not (counted[0].word.lower() == "trade" and not (counted[0].amount or counted[0].role))
        )
        side = self._sides(clause, counted)[0]
        first = clause.whole[0]
        if not side and first.joint == "and" and first.kind == "verb" and not is_speaker_s_verb(first):
            # In "blue rolls 2 and spends 1", the subject goes on.
            earlier = [each for each in clause.before if each.part == first.part - 1]
            rollers = (
                found_in(earlier, "them defender player", None) if found_in(earlier, "verb=roll") else []
            )
            side = (
                "theirs"
                if rollers
                and not found_in(earlier, "me")
                and (rollers[0].kind != "them" or self.mentioned("me")[1:])
                else side
            )
        clause.remove(*[each for each in counted if each is not nothing])
        pile = clause.value("type", "from", "at") or ""
        count = int(counted[0].value) if counted[0].kind == "number" else counted[0].amount
        if every and not count:
            named = pile or next((each.value for each in self.mentioned("type")), "military")
            stated = not self.state.select("unstated", self.mover, "trade") and side in ("", "ours")
            count = (
                int(every.value)
                if every.value
                else self.state.value("trade", self.mover, named)
                if stated
                else None
            )
        elif not count and not counted[0].word.lower().endswith(("s", "y")):
            count = 1
        count = 0 if nothing else clause.need(count, "how many trade tokens", "kolik žetonů zboží")
        defends = side == "theirs" or (
            side == "his"
            and self.mentioned("verb=attack")
            and not (
                self.mentioned("me")
                and self.mentioned("me")[0].value
                and not found_in(clause.before, "verb=pay trade them")
            )
        )
        fighting = self.mentioned("verb=attack verb=conquer verb=liberate") or self._attack_is_open()
        clause.only_if(not defends or fighting)
        played: Meaning = (
            [("play", pile, "any")]
            if pile and not (defends or found_in(clause.before, "verb type card"))
            else []
        )
        return [[*played, ("defend" if defends else "spend", count)] if count else played]

    def _fight(self, clause: Clause) -> list[Meaning]:
        resumed = self._attack_is_open() and found_in(clause.before, "verb=roll")
        clause.only_if(found_in(clause.before, "verb=attack") or resumed)
        verbs, won = clause.verbs("liberate conquer"), clause.take("won")
        clause.only_if(
            len(verbs) == 1 or (won and self.mentioned("verb=liberate verb=conquer verb=roll number"))
        )
        clause.value("piece=city_state city_state")
        return [[("fight", verb) for verb in verbs]]

    # ---- Gains and abilities ----

    def _gain(self, clause: Clause) -> list[Meaning]:
        verbs = clause.verbs("take place discard")
        clause.only_if(verbs or found_in(clause.before, "verb=take"))
        clause.only_if(clause.find("trade resource") or clause.before or self.state["owed"])
        clause.only_if(not clause.find("card", None) or found_in(clause.whole, "card", "at", "to", "from"))
        clause.only_if("discard" in verbs or not self._takes_from_map(clause))
        trade = clause.take_all("trade piece=token")
        clause.only_if(
            "place" not in verbs or (trade and not clause.find("resource") and not clause.find("type", None))
        )
        clause.only_if(
            not self.mentioned("type=culture verb=place") or not clause.find("resource") or "take" in verbs
        )
        clause.values("a_resource")
        who = clause.value("player", None) or self.mover
        gained = [
            each.value
            for each in clause.take_all("type resource card" if trade else "type resource")
            for _ in range(min(each.amount or 1, 9))
        ]
        gained += [clause.value("wonder") or ""] if trade and clause.find("wonder") else []
        clause.only_if(gained)
        count = sum(each.amount or 0 for each in trade)
        if count and len(gained) == 1:
            gained *= min(count, 9)
        clause.take_all("number=1")
        piles = sum(each not in self.game.parts.names("resource").all for each in gained)
        clause.need(count in (0, piles) or None, "where each token goes", "kam jde každý žeton")
        clause.strain = _GUESS
        return [[("discard" if "discard" in verbs else "gain", who, each) for each in gained]]

    def _take(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.verbs("take") or (clause.find("rival_card") and self.mentioned("caravan")))
        clause.only_if(
            not found_in(clause.whole[:1], "player", None)
        )  # "and blue takes" is not a card from blue
        diplomacy = clause.take_all("diplomacy")
        clause.only_if(
            diplomacy or clause.find("rival_card") or found_in(clause.before, "caravan verb=move type card")
        )
        theirs = diplomacy or clause.find("them")
        visited = [each.value for each in found_in(clause.before, "city_state")][-1:] if theirs else []
        card = clause.value("rival_card city_state") or next(iter(visited), None)
        clause.only_if(
            card and not (self.mentioned("verb=attack type=military") and not self.mentioned("caravan"))
        )
        return [[("take", card, clause.value("player") or "any")]]

    def _use(self, clause: Clause) -> list[Meaning]:
        verbs = clause.verbs("use swap")
        clause.only_if(verbs or clause.find("wonder leader card", "with"))
        card = clause.value("wonder leader") or clause.value("card city_state", None, "with")
        if card is None or (
            "use" not in verbs and card in self.game.parts.type_of and clause.find("card type")
        ):
            clause.only_if("swap" in verbs)
            clause.only_if(
                not found_in(clause.before, "type=science dial") or not found_in(clause.whole, "card")
            )
            clause.tokens += [each for each in clause.whole if each.value == card]
            held = {card for card, _ in self.state.select("slot", self.mover)}
            new = [each for each in clause.find("card") if each.value not in held]
            clause.only_if(not new or clause.find("resource"))  # that is an upgrade
            leader = self.state.value("leader", self.mover)
            card = "Steam Power" if clause.find("resource") else leader if leader == "Montezuma" else "Oracle"
        named = [each.part for each in clause.whole if each.value == card]
        # A gain that is told before the card is a deed of its own.
        clause.only_if(not any(each.part < part for each in clause.find("verb=take") for part in named[:1]))
        clause.verbs("place move destroy take attack")
        clause.values("piece=token piece=barbarian trade diplomacy")
        things: list[Term] = [*clause.values("hex", "from"), *clause.values("hex")]
        things += clause.values("natural") + clause.values("type card resource")
        if cards := clause.values("rival_card"):
            things += [("of", cards[0], clause.value("player") or "any"), *cards[1:]]
        focus = card in self.game.parts.type_of
        clause.only_if(len(things) < 3 and (things or not focus or found_in(clause.before, "type card")))
        clause.only_if(not focus or not any(each in self.game.parts.type_of for each in things))
        clause.strain = 2 * _GUESS if focus else 0
        return [[("use", card, *things, *["none"] * (2 - len(things)))]]

    # ---- The table's own steps ----

    def _barbarians(self, clause: Clause) -> list[Meaning]:
        clause.only_if(self.mentioned("piece=barbarian") and not self.mentioned("verb=attack verb=use"))
        clause.take_all("piece=barbarian all event")
        if clause.verbs("spawn"):
            return [[("spawn",)]]
        clause.verbs("move roll")
        clause.values("steps number=1")
        ways = sorted(set(clause.values("direction")), key=lambda way: way not in ("north", "south"))
        clause.only_if(ways)
        way = "".join(ways) if "".join(ways) in self.game.parts.names("direction").all else None
        way = clause.need(way, "which of the six ways", "kterým ze šesti směrů")
        start = clause.value("hex")
        clause.only_if(
            not start
            or found_in(clause.before, "direction")
            or sum(at == start for _, at in self.state["barbarian"]) > 1
        )
        return [[("scatter", start, way) if start else ("march", way)]]

    def _reveal(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.verbs("reveal"))
        clause.take_all("a_wonder")
        return [[("reveal", clause.need(clause.value("wonder"), "which wonder", "který div"))]]

    def _event(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.find("event victory"))
        clause.verbs("use move take place reinforce")
        if clause.take("victory"):
            return [[("victory",)]]
        event = clause.take("event")
        clause.only_if(clause.find("trade") or (event and len(event.word.split()) > 1))
        return [[("trade_event",) if clause.value("trade") else ("turn_dial",)]]


def _in_order(meaning: Meaning) -> Meaning:
    """The card comes before its deed, and each attack's parts stand in the order of play."""
    commands = list(meaning)
    names = [each[0] for each in commands]
    plays = [each for each in commands if each[0] == "play"]
    again = any(each[0] == "use" or each[:2] == ("wonder", "Venetian Arsenal") for each in commands)
    if plays and all(each == plays[0] for each in plays) and not (again and (plays[1:] or "use" in names)):
        opening = next((at for at, each in enumerate(commands) if each[0] not in ("gain", "discard")), 0)
        commands = [each for each in commands if each[0] != "play"]
        commands.insert(opening, plays[0])
    twice = names.count("spend") > max(names.count("attack"), len(plays), 1)
    if twice or any(one[0] == other[0] == "spend" for one, other in pairwise(commands)):
        raise InputError("Say once how many trade tokens are spent.", "Uveďte jednou, kolik zboží se utrácí.")
    attacks = [at for at, each in enumerate(commands) if each[0] == "attack"]
    if not attacks:
        if any(each[0] == "roll" for each in commands):
            raise InputError("Say what is attacked.", "Uveďte, na co se útočí.")
        return commands
    starts = [min(at for at, each in enumerate(commands) if each[0] in _COMBAT), *attacks[1:], len(commands)]
    ordered = commands[: starts[0]]
    for start, end in pairwise(starts):
        combat = commands[start:end]
        rolls = [each for each in combat if each[0] == "roll"]
        dice = [[each[side] for each in rolls if each[side] != "none"] for side in (1, 2)]
        if rolls and (len(dice[0]) != 1 or dice[1][1:]):
            raise InputError("Say what each side rolled, once.", "Uveďte jednou, co která strana hodila.")
        combat = [each for each in combat if each not in rolls] + [
            ("roll", *dice[0], *(dice[1] or ["none"]))
        ] * bool(rolls)
        ordered += sorted(
            combat, key=lambda each: _COMBAT.index(each[0]) if each[0] in _COMBAT else len(_COMBAT)
        )
    return ordered


PHRASEBOOK = CivilizationPhrasebook
