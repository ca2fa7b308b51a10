"""Trade tokens, resources and diplomacy cards that a player takes or gives up."""

from ruleslawyer.games.civilization.sentences.places import Places
from ruleslawyer.words.sentences.clauses import GUESS, Clause, found_in
from ruleslawyer.words.sentences.covering import Meaning


class GainReaders(Places):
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
        clause.strain = GUESS
        return [[("discard" if "discard" in verbs else "gain", who, each) for each in gained]]

    def _takes_from_map(self, clause: Clause) -> bool:
        """With nothing owed, "take the diamond" is to claim its hex."""
        lying = {what for _, what in self.state["resource"]}
        named = {each.value for each in found_in(clause.whole, "resource")}
        return bool(named and named <= lying and not (self.state["owed"] or Clause(clause.before).left))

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
