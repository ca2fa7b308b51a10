"""Shipping, digging and the cults."""

from ruleslawyer.games.terra_mystica.sentences.means import SOURCES, STEPS, Means
from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.sentences.clauses import GUESS, Clause, found_in
from ruleslawyer.words.sentences.covering import Meaning


class TrackReaders(Means):
    def _advance(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.find("track spades verb=dig"))
        if clause.find("track", "for") and clause.find("resource"):  # "a priest and 4 coins for a ship"
            clause.verbs("build pay")
        raised = clause.verbs("upgrade go") | set(clause.values("level"))
        named = clause.take_all("track")
        tracks = {each.value for each in named}
        clause.only_if(not clause.find("verb=dig") or not clause.find("hex"))
        clause.only_if(raised or (tracks and not self.mentioned("hex verb=pass town")))
        tracks |= {"digging" for _ in (*clause.values("spades"), *clause.verbs("dig"))}
        clause.only_if(len(tracks) == 1)
        clause.verbs("buy take make" if self.mentioned("hex") else "buy take make build")
        clause.values("cults steps")
        level = self.state.value("level", self.mover, *tracks)
        clause.only_if(all(each.amount in (None, 1, level + 1) for each in named))
        for token in clause.find("number"):
            fitting = {"from": [level], "to": [level + 1], "at": [level + 1], "for": [1], "with": [1]}.get(
                token.role or ""
            )
            if int(token.value) in (
                fitting or [1, level + 1] * (not unaccented(token.word).endswith(("ice", "krat")))
            ):
                clause.remove(token)
        if "digging" in tracks and len(clause.find("resource")) == 1:  # what a spade costs afterwards
            clause.remove(*(each for each in clause.find("resource=workers") if (each.amount or 1) < 3))
        return [[("advance", *tracks), *self.prices(clause)]]

    def _send(self, clause: Clause) -> list[Meaning]:
        priest = clause.take("resource=priests")
        another = (
            clause.marked("more")
            and found_in(clause.before, "verb=send resource=priests")
            and not clause.find("steps")
        )
        clause.only_if(priest or clause.find("verb=send") or another)
        clause.only_if(not (self.owed(*STEPS) and clause.find("verb=send") and clause.find("verb=go")))
        verbs = clause.verbs("send build go use take pay burn return make connect")
        clause.take("last" if priest else "")
        clause.only_if(verbs - {"take"} or clause.find("cult colour"))
        aim = found_in(clause.tokens, "cult colour")[:1]
        for token in clause.find("number", None)[:1] if aim and not priest else ():
            if clause.tokens.index(token) < clause.tokens.index(aim[0]):  # "send one to Earth"
                clause.remove(token)
                priest = token._replace(amount=int(token.value))
        cult = clause.need(self.cult(clause), "to which cult", "do kterého kultu")
        clause.values(f"cults cult={cult} top")
        parts, steps = self.game.parts, clause.take("steps space")
        for token in clause.find("number"):
            here = token.role == "from" and int(token.value) == self.state.value("cult", self.mover, cult)
            if here or int(token.value) == parts.number("cult_top"):
                clause.remove(token)
        worth = (steps and "a" not in steps.marks and steps.amount) or clause.number(
            None, "for", "at", "with", "to"
        )
        clause.only_if((worth or 0) <= max(each for each, _ in parts.table("priest_spaces")))
        clause.values("steps")
        clause.take("number=1" if steps and steps.amount else "", "at")  # "on one of the 2 spots"
        if clause.take_all("supply back") or "return" in verbs:
            worth = worth or parts.number("returned_priest_steps")
        sent: Meaning = [("send", cult, worth or "best")] * min((priest and priest.amount) or 1, 9)
        if "take" in verbs and verbs - {"take"} and self._may_lack_priest():  # "take the priest and send it"
            codes = self._giving(self.common_actions(), ("priests",), None)
            return [sent, *([("action", code), *sent] for code in codes)]
        return [sent]

    def _may_lack_priest(self) -> bool:
        """The player has none, or the table tells of their power instead."""
        unstated = {stock for stock, _ in self.state.select("unstated", self.mover)}
        if "priests" in unstated:
            return "power" not in unstated
        return not self.state.value("stock", self.mover, "priests")

    def _step(self, clause: Clause) -> list[Meaning]:
        acting = clause.find("cults steps verb=go bonus_card building=stronghold") and not self.mentioned(
            "hex"
        )
        clause.only_if(
            clause.find("cult") or (clause.find("colour") and (clause.find("cults steps") or acting))
        )
        clause.only_if([each.kind for each in clause.left[:2]] != ["number", "verb"] or clause.find(SOURCES))
        moved, steps = clause.verbs("go upgrade"), clause.take("steps space")
        clause.verbs("use take make" + " build" * bool(steps and not clause.find("resource")))
        clause.only_if(
            moved or steps or not clause.find("favor_tile tile") or found_in(clause.whole, "verb=use action")
        )
        rewards = (*STEPS, *["spades"] * (self.mover == "acolytes"))  # theirs are steps
        codes = self.actions(clause, rewards)
        clause.only_if(all(self.gives(code)[0] in rewards for code in codes))
        acted = found_in(clause.before, "action code ability building=stronghold bonus_card tile cult")
        clause.only_if(moved or steps or codes or acted or clause.marked("more") or self.owed(*STEPS))
        clause.only_if(
            codes or acted or self.owed(*STEPS) or not self.mentioned("building=temple building=sanctuary")
        )
        clause.only_if(
            found_in(clause.whole, "verb=use action")
            or (moved and steps and self.owed(*STEPS))
            or not found_in(clause.before, "building=temple building=sanctuary")
        )
        clause.only_if(not (codes and self.mentioned("verb=pass") and found_in(clause.whole, "verb=take")))
        clause.strain = 0 if moved or steps or codes else 2 * GUESS
        clause.values("cults steps level")
        clause.take("all" if codes and steps else "")  # "both steps"
        count = (steps and steps.amount) or clause.number(None, "for", "with")
        if codes:  # its name may say the same: "the action 2 cult steps, and 2 steps in Air"
            clause.remove(*(each for each in clause.find("steps") if each.amount == count))
        step = (
            ("step_back", self.cult(clause), count or 1)
            if clause.take("back")
            else ("step", self.cult(clause), count)
        )
        return [[("action", code), step] for code in codes] or [[step]]

    def _top(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.take_all(f"top number={self.game.parts.number('cult_top')}"))
        clause.only_if(self.owed("cult_top") or found_in(clause.before, "town town_tile code"))
        clause.verbs("go take")
        clause.values("cults")
        return [
            [("top", cult) for cult in clause.need(clause.values("cult"), "in which cult", "ve kterém kultu")]
        ]
