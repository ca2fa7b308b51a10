"""Focus cards that are played or upgraded, and the use of an ability."""

from ruleslawyer.asp.terms import Term
from ruleslawyer.games.civilization.sentences.places import Places
from ruleslawyer.words.sentences.clauses import GUESS, Clause, found_in
from ruleslawyer.words.sentences.covering import Meaning


class CardReaders(Places):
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
        clause.strain = 2 * GUESS if focus else 0
        return [[("use", card, *things, *["none"] * (2 - len(things)))]]
