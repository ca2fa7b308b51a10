"""Spades, and the dwelling that follows them."""

from itertools import pairwise

from ruleslawyer.base.errors import InputError
from ruleslawyer.games.terra_mystica.sentences.completing import THERE
from ruleslawyer.games.terra_mystica.sentences.means import SOURCES, Means
from ruleslawyer.words.sentences.clauses import Clause, found_in
from ruleslawyer.words.sentences.covering import Meaning
from ruleslawyer.words.sentences.tokens import Token


class DiggingReaders(Means):
    def _build(self, clause: Clause) -> list[Meaning]:
        built, dwelling = clause.verbs("build"), clause.value("building=dwelling", None, "with", "for")
        rides = clause.find("code=ACTW") or (
            self.mover == "witches" and clause.find("leap=carpet building=stronghold")
        )
        clause.only_if(built or dwelling or (rides and clause.find("hex")))
        # "Build the stronghold" is an upgrade, and "with the stronghold" an action.
        for token in clause.find("building=stronghold"):
            clause.only_if(
                dwelling or clause.find("verb=use action leap") or token.role in ("with", "from", "across")
            )
        clause.only_if(not clause.find("bridge", None))
        clause.only_if(
            built or rides or not (clause.find("verb=go") and found_in(clause.whole, "hex", "from"))
        )
        self._tunnel_as_object(clause)
        clause.verbs("found")
        clause.take_all("setup first")
        if built and clause.find("hex") and not clause.find("spades verb=dig"):
            clause.take("number=1", None)  # "put one on D3"
        places, ground = self.hexes(clause), clause.value("terrain colour", None, "at", "to")
        made = ground == self.game.parts.home[self.mover] and ground not in self.game.parts.cycle.all
        clause.only_if(not ground or made or all(self.terrain_of(each) == ground for each in places))
        if places[1:]:
            raise InputError(
                f"One dwelling, but also {places[1]}.", f"Jedna usedlost, ale také pole {places[1]}."
            )
        if ground and not places:
            clause.value("building", "near", "at")
            places = clause.need(self.beside_own(ground), "on which hex", "na kterém poli")
        # Verbless, "a house on F4" may only say what stands there.
        clause.only_if(not set(places) & set(self.standing()) or (built and not clause.find("unknown")))
        foreign: Meaning = (
            [("enough",)] if made or (ground and ground != self.game.parts.home[self.mover]) else []
        )
        means = self.digging_means(clause, THERE, ("spades", "sandstorm", "ride"))
        # The Darklings' priests, or workers beyond the dwelling's own, are spades.
        prices = {each[1]: each[2] or 1 for each in means[0] if each[0] == "price"}
        dug = any(each[0] in ("dig", "digs", "leap", "action") for each in means[0])
        if not dug and self.mover == "darklings" and "priests" in prices:
            foreign = [("digs", prices["priests"])]
        elif not dug and prices.get("workers", 0) > 2:
            foreign = [("enough",)]
        clause.only_if(not any(("action", "ACTS") in each for each in means))
        return [[*each, *foreign, ("build", place)] for each in means for place in places or [THERE]]

    def _tunnel_as_object(self, clause: Clause) -> None:
        """To "dig a tunnel" is not to dig."""
        for verb, noun in zip(clause.whole, clause.whole[1:], strict=False):
            named = noun.word.lower() in ("tunnel", "tunel") and not (noun.role or noun.joint)
            if named and verb.kind == "verb" and verb in clause.tokens:
                clause.remove(verb)

    def _dig(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.find("verb=dig verb=change leap terrain colour") or clause.find("hex"))
        if clause.find("terrain colour") and len(clause.find("hex")) == 1 and clause.verbs("convert make"):
            # "Make a forest out of G2"
            clause.tokens = [
                each._replace(role=None) if each.kind == "hex" and each.role == "from" else each
                for each in clause.tokens
            ]
        self._tunnel_as_object(clause)
        verb, sources = clause.find("verb=dig verb=change")[:1], clause.find(SOURCES)
        clause.only_if(not (verb and sources and sources[0].part < verb[0].part))
        only_building = sources == clause.find("building=stronghold", None, "to", "at") and not verb
        clause.only_if(not (sources and only_building) or clause.find("verb=use spades terrain colour leap"))
        places = self.hexes(clause) or [THERE]
        # The terrain that a hex has may be named too, as in "dig the plains on E6 into forest".
        grounds = clause.take_all("terrain colour")
        if (
            places != [THERE]
            and grounds
            and grounds[0].role != "to"
            and grounds[0].value == self.terrain_of(places[0])
        ):
            grounds.pop(0)
        clause.only_if(len({each.value for each in grounds}) < 2 and not found_in(grounds, "colour=white"))
        digs = clause.verbs("dig change") or grounds or clause.find("spades") or sources
        clause.only_if(
            digs or (clause.find("leap") and not (self.mover == "witches" and clause.find("leap=carpet")))
        )
        means = self.digging_means(clause, places[0])
        actions = [command[1] for each in means for command in each if command[0] == "action"]
        clause.only_if(all(self.gives(code)[0] in ("spades", "sandstorm") for code in actions))
        if not digs:
            return means
        counted = any(command[0] in ("dig", "digs") for command in means[0])
        if places == [THERE] and not grounds and (counted or actions):
            clause.only_if(verb)
            if counted or not self.mentioned("hex"):
                return means
        terrain = grounds[0].value if grounds else "homeward"
        if counted and terrain == self.game.parts.home[self.mover] and found_in(clause.whole, "steps"):
            terrain = "homeward"  # "one step towards forest"
        return [[*each, *(("transform", place, terrain, "any") for place in places)] for each in means]

    def _spades(self, clause: Clause) -> list[Meaning]:
        """Spades that are bought, with no hex: "buy one more with workers"."""
        clause.only_if(not clause.find(f"{SOURCES} hex") and (clause.find("spades") or clause.marked("more")))
        paid = clause.find("verb=buy verb=pay resource")
        clause.only_if(paid or clause.marked("more") or self.mentioned("hex"))
        clause.only_if(clause.find("spades") or self.mentioned("hex"))
        return self.digging_means(clause)


def with_spades_shared_out(mentions: list[Token]) -> list[Token]:
    """After an action's two spades, "one on E7 and the other on F6" digs both hexes."""
    found = _without_verbs_of_shares(mentions)
    shares = [
        at
        for at, (one, place) in enumerate(pairwise(found))
        if place.kind == "hex"
        and not place.joint
        and ((one.kind, one.value) == ("number", "1") or (one.kind, one.amount) == ("spades", 1))
    ]
    if not shares or not found_in(found[: shares[0]], "action code resource=power"):
        return mentions
    others = [
        at for at, each in enumerate(found) if each.kind == "hex" and "more" in each.marks and each.joint
    ]
    if len(shares + others) != 2 or found_in(found, "verb=buy verb=pay resource=workers"):
        return mentions
    for at in sorted(shares + others, reverse=True):
        dig = found[at]._replace(kind="verb", value="dig", role=None, amount=None, marks=frozenset())
        found[at : at + 1] = (
            [dig] if at in shares else [dig, found[at]._replace(joint=None, marks=frozenset())]
        )
    return found


def _without_verbs_of_shares(mentions: list[Token]) -> list[Token]:
    """As in "I put one on E7", "jednu dám na E7" and "the other goes on F6"."""
    found = list(mentions)
    for at in reversed(range(1, len(found) - 1)):
        before, verb, after = found[at - 1 : at + 2]
        share = "more" in verb.marks or found_in([before, after], "number=1")
        if share and found_in([verb], "verb=dig verb=go") and not after.joint:
            found[at : at + 2] = [after._replace(joint=verb.joint, marks=after.marks | verb.marks)]
    return found
