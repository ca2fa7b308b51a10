"""Control tokens, cities, wonders and caravans."""

from collections import Counter

from ruleslawyer.games.civilization.sentences.cards import CardReaders
from ruleslawyer.games.civilization.sentences.gains import GainReaders
from ruleslawyer.games.civilization.sentences.places import THERE
from ruleslawyer.words.sentences.clauses import Clause, found_in
from ruleslawyer.words.sentences.covering import Meaning


class PieceReaders(CardReaders, GainReaders):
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
