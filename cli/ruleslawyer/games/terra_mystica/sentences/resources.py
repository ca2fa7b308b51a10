"""Conversions, burning, and offers of power."""

import re

from ruleslawyer.games.terra_mystica.sentences.means import Means
from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.sentences.clauses import GUESS, Clause, found_in
from ruleslawyer.words.sentences.covering import Meaning

_SELLS = re.compile(r"sell|cash|proda|prodej|zpenez")  # for coins, of course


class ResourceReaders(Means):
    def _convert(self, clause: Clause) -> list[Meaning]:
        if len(sold := clause.find("resource")) == 1 and _SELLS.match(" ".join(_spoken(clause, "verb"))):
            clause.tokens.append(sold[0]._replace(value="coins", amount=None, role="to", word=""))
        clause.only_if(len(clause.find("resource")) == 2)
        verbs = clause.verbs("convert change buy take pay make use burn")
        if clause.find("resource", "for") and not clause.find("hex") and clause.verbs("build"):
            verbs.add("convert")  # "dát bod za minci"
        if not clause.find("resource=vp") and clause.find("resource", "at", "to") and clause.verbs("leech"):
            verbs.add("convert")  # "protočím manu na peníze"
        clause.take_all("free" if "convert" in verbs else "")
        clause.take("all" if any(each.amount for each in clause.find("resource")) else "")
        one, other = clause.take_all("resource")
        clause.only_if(one.value != other.value and ("burn" not in verbs or one.value != "power"))
        clause.only_if(other.joint != "and" or other.role or verbs - {"pay", "use"})  # both are paid
        parts = self.game.parts
        own = [rate[1:] for rate in parts.table("faction_rate") if rate[0] == self.mover]
        rates = {(give, get): price for give, get, price in (*parts.table("rate"), *own)}
        if "from" in (one.role, other.role) or "with" in (one.role, other.role):
            forward = one.role in ("from", "with")
        elif verbs & {"convert", "change", "pay", "use", "burn"} or other.role in ("to", "at"):
            first_verb = next((each.value for each in clause.whole if each.kind == "verb"), "")
            forward = first_verb not in ("buy", "take") and not (one.role and not other.role)
        elif verbs:
            between = clause.whole[clause.whole.index(one) : clause.whole.index(other)]
            forward = one.role == "for" or bool(found_in(between, "verb=make") and not other.role)
        else:
            clause.only_if(one.role or other.role)
            forward = (other.value, one.value) not in rates
        if one.part < other.part and not other.role and (one.value, other.value) not in rates:
            forward = False  # "I need a coin, so I convert power"
        backwards = (one.amount or 0) * rates.get((other.value, one.value), -1) == other.amount
        if other.role == "for" and backwards and (one.value, other.value) not in rates:
            forward = forward and Clause(clause.whole).left[0] != one  # "2 workers for 6 power, by exchange"
        give, get = (one, other) if forward else (other, one)
        if (give.value, get.value) not in rates and not (
            (verbs & {"convert", "change"} and forward and not one.role)
            or ("buy" in verbs and give.role in ("for", "with") and not get.role)
        ):
            # Only plain words are taken to mean an exchange that there is not.
            clause.only_if(
                (get.value, give.value) in rates
                and not self.state["offer"]
                and "for" in (one.role, other.role)
            )
            clause.only_if("pay" not in verbs)
            give, get = get, give
        single = get.amount is None and not get.word.endswith(("s", "y", "íze", "ize", "ze"))
        rate = rates.get((give.value, get.value), (give.amount or 1) if single else 1)
        got = max((give.amount or 1) // rate, 1) if get.amount is None else get.amount
        given = got * rate if give.amount is None else give.amount
        clause.only_if(
            given
            and got
            and not (give.amount is get.amount is None and get.word.endswith(("s", "y", "íze", "ize")))
        )
        # At no rate that there is, "7 coins for 4 power" is the action.
        clause.strain = 0 if verbs & {"convert", "change"} else GUESS if given == got * rate else 3 * GUESS
        if clause.strain and give.amount is None and give.value == "power":
            clause.strain = (3 if got > 1 or "take" in verbs else 2) * GUESS
        if clause.strain and get.amount is None and give.value == "power" and got > 1:
            clause.strain = 3 * GUESS  # so are "the coins for 4 power"
        return [[("convert", given, give.value, got, get.value)]]

    def _burn(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.verbs("burn"))
        clause.tokens = [
            each._replace(kind="resource", value="power")
            if each.word.lower().startswith(("token", "žeton", "zeton"))
            else each
            for each in clause.tokens
        ]
        for bowl in clause.take_all("bowl"):
            clause.only_if((bowl.role, bowl.value) not in (("from", "1"), ("from", "3")))
            at = clause.whole.index(bowl)
            beside = found_in(clause.whole[at + 1 : at + 2], "number=2 number=3") or found_in(
                clause.whole[at - 1 : at], "number=2 number=3", "from", "to", "at"
            )
            clause.remove(*(each for each in beside if each in clause.tokens))
        counts = [
            each.amount or (int(each.value) if each.kind == "number" else None)
            for each in clause.take_all("resource=power number")
        ]
        first, *others = clause.need([each for each in counts if each], "how much power", "kolik energie")
        if others:  # "burn 4 to get 2" counts the tokens that leave the second bowl
            clause.only_if(clause.verbs("take make go") and others in ([first], [first / 2]))
        return [[("burn", others[0] if others else first)]]

    def _leech(self, clause: Clause) -> list[Meaning]:
        answers = (
            self.state["offer"] and found_in(self.sentence, "verb=take") == Clause(self.sentence).left
        )  # "I'll take it"
        about = {each.kind for each in Clause(self.sentence).left}
        answers = answers or (self.state["offer"] and about <= {"verb", "number", "all", "free", "player"})
        clause.only_if(answers or clause.find("verb=leech verb=decline resource=power"))
        refused = clause.take("not")
        verbs = clause.verbs("leech decline take pay")
        power = clause.take("resource=power")
        priced = (verbs or self.state["offer"]) and clause.find("resource=vp")
        clause.only_if(verbs - {"pay"} or (power and (refused or priced or clause.find("offer"))))
        doubled = (
            refused and "decline" in verbs and refused.word.lower()[:2] not in ("ni", "žá", "za")
        )  # "nic neberou"
        clause.only_if(not doubled and not self.mentioned("verb=pass town town_tile"))
        clause.only_if(
            verbs & {"leech", "decline"}
            or not self.mentioned("building=temple building=sanctuary action")
            or self.state["offer"]
        )
        clause.take_all("offer neighbour all free")
        if history := [each for each in clause.find("verb=build verb=upgrade") if "past" in each.marks]:
            clause.remove(*history, *clause.find("hex building"))
        points = clause.take("resource=vp")
        offered = [
            each for _, faction, *offer in self.state["offer"] if faction == self.mover for each in offer
        ]
        clause.remove(*(each for each in clause.find("number", "from") if int(each.value) in offered))
        count = (
            clause.number(None) if not (power and power.amount) or power.amount in offered else None
        )  # "1 of the 3"
        count = count or (power and power.amount)
        verb = "decline" if refused or "decline" in verbs else "leech"
        price = [("price", "vp", points.amount)] if points and points.amount and verb == "leech" else []
        return [[(verb, count or "any", clause.value("player") or "anyone"), *price]]


def _spoken(clause: Clause, kinds: str) -> list[str]:
    return [unaccented(each.word) for each in clause.find(kinds)]
