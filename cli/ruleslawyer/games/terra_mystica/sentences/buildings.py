"""Upgrades, bridges and towns."""

from ruleslawyer.base.errors import InputError
from ruleslawyer.games.terra_mystica.sentences.completing import THERE
from ruleslawyer.games.terra_mystica.sentences.means import LARGER, Means
from ruleslawyer.words.sentences.clauses import GUESS, Clause, found_in, parts_of
from ruleslawyer.words.sentences.covering import Meaning
from ruleslawyer.words.sentences.tokens import Token


class BuildingReaders(Means):
    def _upgrade(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.find(f"verb=upgrade {LARGER} code=ACTS"))
        clause.only_if(not (clause.lone("verb=build") and clause.find("verb")[1:]))
        clause.only_if(not self._has_deed_besides_upgrade(clause))
        verbs = clause.verbs("upgrade build change dig go make convert use take buy found")
        clause.only_if(not ("dig" in verbs and verbs & {"build", "use"}))
        # An exchange beside it is a deed of its own, and no price.
        exchanges = {each.part for each in found_in(clause.whole, "verb=convert verb=change verb=buy")}
        exchanges -= {each.part for each in clause.find("building hex")}
        clause.only_if(not any(each.part in exchanges for each in clause.find("resource")))
        clause.only_if(not clause.find("resource=priests") or clause.find("tile favor_tile town_tile"))
        had = clause.find("have")[:1]  # "I have a temple" is no move, while "can I have one?" is
        clause.only_if(verbs or not had or found_in(clause.whole[: clause.whole.index(had[0])], "can"))
        standing, codes = self.standing(), []
        buildings = [each for each in clause.find("building") if each.role != "near" and each.value]
        by_stronghold = (
            (buildings[1:] and "build" not in verbs)
            or clause.find("action ability")
            or {"use", "upgrade"} <= verbs
        )
        if (
            clause.find("code=ACTS")
            or (self.mover == "swarmlings" and clause.find("free action ability"))
            or (
                self.mover == "swarmlings"
                and by_stronghold
                and clause.find("building=stronghold", None, "with", "across")
            )
        ):
            codes = self.actions(clause, ("free_upgrade",))
        buildings = [each for each in buildings if each in clause.tokens]
        clause.only_if(len(buildings) < 3 and all(each.amount in (None, 1) for each in buildings))
        clause.remove(*buildings)
        clause.value("building")
        places = clause.values("hex", "from") + self.hexes(clause)
        clause.only_if(
            len(set(places)) < 2
            and (
                places or (buildings and (verbs - {"use", "take"} or Clause(self.sentence).left == buildings))
            )
        )
        stated, target = self._from_and_to(
            clause, buildings, [standing.get(places[0], "")] if places else [], verbs
        )
        clause.only_if(target or codes or "upgrade" in verbs)
        clause.only_if(target != "dwelling" or (stated and set(places) <= set(standing)))
        if places and stated and standing.get(places[0], stated) != stated:
            en, cs = (self.game.rulebook.vocabulary.word(standing[places[0]], lang) for lang in ("en", "cs"))
            raise InputError(f"The building on {places[0]} is a {en}.", f"Na poli {places[0]} stojí {cs}.")
        clause.only_if(codes or "use" not in verbs or clause.find("resource"))
        clause.only_if(not places or places[0] in standing or verbs & {"upgrade", "build"} or not verbs)
        paths = self.game.parts.table("upgrade_path")
        if not places:
            places = [
                at
                for at, kind in standing.items()
                if kind == stated or (not stated and (kind, target) in paths)
            ]
            if target and not (places or stated) and len(standing) == 1:
                places = list(standing)  # the rules say why it cannot become that
            named = {each.value for each in self.mentioned("hex")}
            elsewhere = named and not stated and (named & set(standing) or not places)
            clause.only_if(not elsewhere or all(each in clause.whole for each in self.mentioned(LARGER)))
            places = [THERE] if elsewhere else places
        rest = self.prices(clause)
        rest += (
            [("price", "coins", coins) for coins in [clause.number("for")] if coins]
            if target == "trading_house"
            else []
        )
        meanings = [
            [*(("action", code) for code in codes), ("upgrade", place, building), *rest]
            for place in clause.need(places, "on which hex", "na kterém poli")
            for building in (
                [target] if target else [new for old, new in paths if old == standing.get(place)]
            )
        ]
        return clause.need(meanings, "to which building", "na kterou budovu")

    def _has_deed_besides_upgrade(self, clause: Clause) -> bool:
        """As in "convert and upgrade", and "upgrade it and build on G3"."""
        deeds = [part for part in parts_of(clause.left) if found_in(part, "verb")]
        for part in deeds if deeds[1:] else ():
            free = [each for each in found_in(part, "hex") if each.value not in self.standing()]
            houses = found_in(part, "verb=build") and not found_in(part, LARGER)
            digs = free and found_in(part, "verb=dig") and not found_in(part, LARGER)
            if (
                digs
                or part == found_in(part, "verb=convert")
                or (houses and (free or found_in(part, "building")))
            ):
                return True
        return False

    def _from_and_to(
        self, clause: Clause, buildings: list[Token], standing: list[str], verbs: set[str]
    ) -> tuple[str | None, str | None]:
        """The building that is said to stand there, and the one that it is to become."""

        def oldness(token: Token) -> int:
            into = token.role in ("to", "for") or (token.role == "at" and self.lang == "cs")
            old = token.role in ("from", "instead") or (token.role == "at" and self.lang == "en")
            owned = "own" in token.marks and "build" not in verbs and "upgrade" in verbs
            return (
                3 * old
                - 3 * into
                + owned
                + 2 * (token.value in (*standing, "dwelling") and "build" not in verbs)
            )

        if buildings[1:]:
            standing = standing or list(self.standing().values())
            old, new = sorted(buildings, key=lambda token: (-oldness(token), token.value not in standing))
            return old.value, new.value
        for token in buildings:
            placed = found_in(clause.whole[clause.whole.index(token) :], "hex") or not found_in(
                clause.whole, "hex"
            )
            is_object = "upgrade" in verbs and placed and oldness(token) == 0
            return (token.value, None) if oldness(token) > 0 or is_object else (None, token.value)
        return None, None

    def _neighbour(self, clause: Clause) -> list[Meaning]:
        """ "I have a neighbour" adds nothing, if it is so."""
        named = clause.take_all("neighbour player")
        clause.only_if(named and len(named) < len(Clause(self.sentence).left))
        clause.only_if(found_in(named, "neighbour") or any(each.role == "near" for each in clause.whole))
        clause.only_if(self.mentioned(f"verb=upgrade {LARGER}"))
        clause.take_all("have")
        beside = {other for place, other in self.game.parts.table("touches") if place in self._upgraded()}
        others = {
            place: faction
            for faction, place, _ in self.state["building"]
            if place in beside and faction != self.mover
        }
        clause.only_if(others and all(each.value in ("", *others.values()) for each in named))
        clause.remove(*(each for each in clause.find("hex") if each.value in others))
        clause.strain = GUESS
        return [[("price", "coins", coins)] if (coins := clause.number("for")) else []]

    def _upgraded(self) -> set[str]:
        return {each.value for each in self.mentioned("hex")} & set(self.standing()) or set(self.standing())

    def _bridge(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.take_all("bridge") and clause.find("hex"))
        houses = {each.part for each in clause.find("building")} & {
            each.part for each in clause.whole if each.joint in ("and", "then") or each.value == "build"
        }
        clause.only_if(
            houses <= {each.part for each in found_in(clause.whole, "bridge")}
        )  # else another deed
        clause.verbs("build connect use take make buy go" + " burn" * bool(clause.find("resource=workers")))
        clause.take_all("river")
        self.price_as_power(clause)
        ends, standing = sorted(clause.values("hex")), self.standing()
        if len(ends) == 1:  # "a bridge to G3"
            ends += [place for place in standing if (place, ends[0]) in self.game.parts.table("bridge_site")]
            ends.sort()
        # A building that does not stand at an end is built in this move, which is another clause.
        there = {kind for _, place, kind in self.state["building"] if place in ends}
        clause.only_if(set(clause.values("building")) <= {"building", *there})
        clause.need(len(ends) == 2 or None, "both ends of the bridge", "odkud kam most vede")
        workers = clause.find("resource=workers") or (self.mover == "engineers" and clause.take("ability"))
        clause.take_all("ability" if workers else "")
        codes, prices = self.actions(clause, ("bridge",)), self.prices(clause)
        if (
            not codes
            and not self.owed("bridge")
            and not found_in(clause.before, "bridge code=ACT1 code=ACTE")
            and not (self.mover == "riverwalkers" and found_in(clause.before, "building=stronghold"))
        ):
            codes = self._giving(self.common_actions(), ("bridge",), None)
        codes = codes[-1:] if workers else codes
        return [[("action", code), ("bridge", *ends), *prices] for code in codes] or [[("bridge", *ends)]]

    def _town(self, clause: Clause) -> list[Meaning]:
        """The Mermaids' town across a river. Any other town comes by itself."""
        clause.only_if(clause.take_all("town") or clause.find("verb=connect"))
        clause.take_all("have")
        clause.only_if(not clause.lone("verb=build"))
        clause.verbs("found make connect build take use go")
        clause.take_all("river ability")
        places = clause.values("hex")
        rivers = [each for each in places if each in self.game.parts.rivers.all]
        if not places:
            clause.only_if(self.mentioned("hex"))
            return [[("founds",)]]
        clause.only_if(
            rivers == places[:1] == places or (len(places) == 2 and not rivers and self.mover == "mermaids")
        )
        return [[("connect", rivers[0] if rivers else ("between", *places))]]
