"""Attacks, dice, and the trade tokens that are spent."""

from ruleslawyer.games.civilization.sentences.cards import CardReaders
from ruleslawyer.games.civilization.sentences.places import THERE
from ruleslawyer.words.sentences.clauses import Clause, found_in
from ruleslawyer.words.sentences.covering import Meaning
from ruleslawyer.words.sentences.persons import is_speaker_s_verb
from ruleslawyer.words.sentences.tokens import Token

_PARTIES = "me attacker them defender player piece=barbarian piece=city_state city_state"
_TARGETS = {"capital": "city"}


class CombatReaders(CardReaders):
    def _attack_is_open(self) -> bool:
        return bool(self.state.select("open_attack", self.mover))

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
