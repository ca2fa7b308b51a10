"""Terra Mystica's moves in plain words: one reader for each kind of move."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ruleslawyer.base.errors import InputError
from ruleslawyer.games.terra_mystica import tile_words
from ruleslawyer.games.terra_mystica.completing import THERE, Completion
from ruleslawyer.games.terra_mystica.expansion_sentences import ExpansionReaders
from ruleslawyer.games.terra_mystica.game import TerraMystica
from ruleslawyer.games.terra_mystica.means import STEPS
from ruleslawyer.referee.playing import Row
from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.sentences.clauses import Clause, found_in, parts_of
from ruleslawyer.words.sentences.covering import Grammar, Meaning, Reader
from ruleslawyer.words.sentences.mentions import IDLE
from ruleslawyer.words.sentences.movers import ONE_MOVER
from ruleslawyer.words.sentences.tokens import Names, Token

_SOURCES = "code action bonus_card favor_tile tile ability building=stronghold resource=power"
_LARGER = "building=trading_house building=temple building=stronghold building=sanctuary"
# What is given up, by its mention.
_WAIVED = {
    **{"spades": "spades", "bridge": "bridge", "code=ACTN": "sandstorm", "steps": "cult_step"},
    **{"building=dwelling": "ride", "code=ACTS": "free_upgrade", "resource=priests": "exchange"},
}
_GUESS = 0.1  # the strain of a reading that no word calls for
_PUTS = re.compile(r"put|plac|da[mj]?i?$|dava")
_SELLS = re.compile(r"sell|cash|proda|prodej|zpenez")  # for coins, of course
_WEAK = "verb=go verb=make verb=use verb=pay have steps level river offer"


class TerraMysticaPhrasebook(ExpansionReaders):
    notation_words = (
        "build dig transform upgrade action send advance bridge connect convert burn leech decline pass "
        "tunnel carpet top wait done resign income cult-bonus score pick-color unlock-terrain"
    )

    @classmethod
    def names(cls, game: TerraMystica) -> Names:
        return tile_words.nouns(game.parts)

    def subject(self, mentions: list[Token]) -> list[str]:
        mentions[:] = tile_words.with_favors_named(self._with_colours_seated(mentions), self.game.parts)
        if found_in(mentions, "spades") and not found_in(
            mentions, "building=dwelling"
        ):  # "and put them on D8"
            mentions[:] = [
                each._replace(value="dig")
                if each.value == "build" and _PUTS.match(unaccented(each.word))
                else each
                for each in mentions
            ]
        mentions[:] = _with_spades_shared_out(mentions)
        verbs = found_in(mentions, "verb")
        history = {each.part for each in verbs if "past" in each.marks and "past" not in verbs[-1].marks}
        speaker = found_in(Clause(mentions).left[:1], "player", "for")  # "za alchymisty: ..."
        for token in speaker or found_in(mentions, "player", None):
            if token.part not in history and not _only_spoken_of(token, mentions):
                mover = str(self.game.player_named(token.value, self.state))
                # "The nomads build, and I build": the speaker is someone else.
                if self.state.value("turn", default=mover) != mover and not found_in(mentions, "as"):
                    for me, verb in pairwise(mentions):
                        if (me.kind, verb.kind) == ("me", "verb") and me.part > token.part and not me.role:
                            raise InputError(*ONE_MOVER)
                return [mover]
        about = {
            each.value or each.kind for each in Clause(mentions).left if each.kind not in ("number", "player")
        }
        answers = about & {"leech", "decline"} or about <= {"take", "pay", "power", "vp", "not", "offer"}
        offered = sorted({faction for _, faction, _, _ in self.state["offer"]}) if answers else []
        holders = [faction for faction, _ in self.state.select("spades")]
        return offered or ([] if self.state.value("turn") else holders) or self.to_act()

    def _with_colours_seated(self, mentions: Sequence[Token]) -> list[Token]:
        """A colour is a player where it opens the sentence or follows "from" or "as"."""
        homes = {self.game.parts.home[faction]: faction for faction in self.seated}
        found = list(mentions)
        for place, token in enumerate(found):
            opens = token.role is None and all(each.kind in IDLE for each in found[:place])
            opens = opens or (token.role == "for" and all(each.kind in IDLE for each in found[:place]))
            noun = found_in(found[place + 1 : place + 2], "space hex cults tile favor_tile", None)
            source = token.role in ("from", "near") and not found_in(found, "terrain verb=dig verb=change")
            if (
                token.kind == "colour"
                and token.value in homes
                and (opens or source)
                and not (noun and not noun[0].joint)
            ):
                found[place] = token._replace(kind="player", value=homes[token.value])
        return found

    def grammar(self) -> Grammar:
        riders: list[Reader] = [self._tile, self._top, self._action]
        building: list[Reader] = [
            self._build,
            self._dig,
            self._spades,
            self._upgrade,
            self._bridge,
            self._town,
        ]
        others = [self._advance, self._send, self._step, self._convert, self._burn, self._leech, self._pass]
        readers = [*building, *others, self._neighbour, self._without, self._waive, self._formality, *riders]
        readers += self.expansion_readers()
        return Grammar(readers, riders, ("cult", "code", "number", "top", "tile", *tile_words.KINDS), _WEAK)

    def completed(self, meaning: Meaning) -> list[Row]:
        guessed = any(key[0] == "terrain" or key[1:] == (self.mover, "home") for key in self.unknowns)
        return Completion(self.game, self.state, self.mover, guessed).rows(meaning)

    # ---- Digging and building ----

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
        verb, sources = clause.find("verb=dig verb=change")[:1], clause.find(_SOURCES)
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
        clause.only_if(
            not clause.find(f"{_SOURCES} hex") and (clause.find("spades") or clause.marked("more"))
        )
        paid = clause.find("verb=buy verb=pay resource")
        clause.only_if(paid or clause.marked("more") or self.mentioned("hex"))
        clause.only_if(clause.find("spades") or self.mentioned("hex"))
        return self.digging_means(clause)

    def _upgrade(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.find(f"verb=upgrade {_LARGER} code=ACTS"))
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
            clause.only_if(not elsewhere or all(each in clause.whole for each in self.mentioned(_LARGER)))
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
            houses = found_in(part, "verb=build") and not found_in(part, _LARGER)
            digs = free and found_in(part, "verb=dig") and not found_in(part, _LARGER)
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
            codes = [code for code in self.common_actions() if self.gives(code)[0] == "bridge"]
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

    # ---- Tracks and cults ----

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
        return [[("send", cult, worth or "best")] * min((priest and priest.amount) or 1, 9)]

    def _step(self, clause: Clause) -> list[Meaning]:
        acting = clause.find("cults steps verb=go bonus_card building=stronghold") and not self.mentioned(
            "hex"
        )
        clause.only_if(
            clause.find("cult") or (clause.find("colour") and (clause.find("cults steps") or acting))
        )
        clause.only_if([each.kind for each in clause.left[:2]] != ["number", "verb"] or clause.find(_SOURCES))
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
        clause.strain = 0 if moved or steps or codes else 2 * _GUESS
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

    # ---- Resources ----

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
        clause.strain = 0 if verbs & {"convert", "change"} else _GUESS if given == got * rate else 3 * _GUESS
        if clause.strain and give.amount is None and give.value == "power":
            clause.strain = (3 if got > 1 or "take" in verbs else 2) * _GUESS
        if clause.strain and get.amount is None and give.value == "power" and got > 1:
            clause.strain = 3 * _GUESS  # so are "the coins for 4 power"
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

    # ---- Actions, tiles and passing ----

    def _action(self, clause: Clause) -> list[Meaning]:
        first = clause.whole[0]
        if clause.before and not first.joint and first.kind != "verb":  # "burn 3 for a priest"
            clause.only_if(found_in(clause.before[-2:], "verb=burn") or clause.find("action code"))
        self.price_as_power(clause)
        clause.only_if(not any("more" in each.marks for each in clause.find("verb=buy")))  # a spade besides
        verbs = clause.verbs("use take buy pay make")
        if verbs and clause.find("resource") and not clause.find("cult cults"):  # "the 7 coin spot"
            clause.tokens = [
                each._replace(kind="action", value="power") if each.kind in ("steps", "space") else each
                for each in clause.tokens
            ]
        reward = clause.take("spades bridge resource=coins resource=workers resource=priests steps cults")
        named = clause.find(_SOURCES)
        burnt = found_in(clause.before, "verb=burn")
        clause.only_if(named or (reward and ("take" in verbs or burnt) and reward.kind == "resource"))
        clause.only_if(
            reward
            or "use" in verbs
            or clause.find("code action")
            or ("pay" in verbs and self.mentioned("hex"))
        )
        # A card is taken when passing, and used as an action.
        card = clause.find("tile bonus_card favor_tile") or [
            each for each in clause.find("code") if each.value[:3] != "ACT"
        ]
        clause.only_if(not card or verbs & {"use"} or clause.find("action") or not (verbs or clause.before))
        clause.values("cults steps")
        clause.only_if(
            not card or "use" in verbs or not found_in(clause.before, "building=temple building=sanctuary")
        )
        rewards: tuple[str, ...] = (
            ("spades",) if clause.find("resource=power") and self.mentioned("hex") else ()
        )
        amount = None
        if reward:
            rewards = STEPS if reward.kind in ("steps", "cults") else (reward.value or reward.kind,)
            amount = self.spade_count(reward) if reward.kind == "spades" else reward.amount
        codes = self.actions(clause, rewards, amount)
        if not named:
            codes = [code for code in self.common_actions() if self.gives(code)[0] in rewards]
        if reward:
            codes = [
                code
                for code in codes
                if self.gives(code)[0] in rewards and amount in (None, self.gives(code)[1])
            ]
            clause.only_if(codes)
        clause.strain = 0 if found_in(clause.whole, "action code") else 2 * _GUESS
        return [[("action", code)] for code in clause.need(codes, "which action", "kterou akci")]

    def _tile(self, clause: Clause) -> list[Meaning]:
        clause.only_if(
            not found_in(found_in(clause.whole, "verb")[:1], "verb=pass")
            or clause.find("favor_tile")
            or (clause.marked("when") and clause.before)
        )
        verbs = clause.verbs(
            "take make found upgrade"
            if clause.find("town") and clause.find("favor_tile tile")
            else "take make"
        )
        kinds = {each.kind for each in clause.take_all(" ".join(tile_words.KINDS))}
        if (
            self.mentioned("building=temple building=sanctuary town")
            and not self.mentioned("verb=pass")
            and kinds == {"bonus_card"}
        ):
            kinds, verbs = set(), {"take"}  # any tile may be called a bonus
        codes = {each.value for each in clause.find("code")}
        kinds |= {
            kind
            for code, kind, _ in self.game.parts.table("tile")
            if code in codes and kind in tile_words.KINDS
        }
        clause.only_if(
            kinds or clause.find("tile") or not (clause.find("number", "for") and clause.find("cult", "at"))
        )
        clause.only_if("take" in verbs or not clause.find("action") or clause.before)
        if not kinds:
            builds = self.mover == "auren" and "stronghold" not in self.standing().values()
            holy = "building=temple building=sanctuary" + " building=stronghold" * builds
            due = {
                "favor_tile": (self.mentioned(holy) or self.owed("favor_tile"))
                and (self.mover == "chaosmagicians" or not found_in(clause.before, "cult favor_tile")),
                "town_tile": self.mentioned("town")
                or self.owed("town_tile")
                or (clause.find("tile") and self.mentioned("hex")),
                "bonus_card": self.state.value("phase") == "setup",
            }
            kinds = {kind for kind in due if due[kind]}
            rewarding = clause.before and clause.find("town") and clause.find("resource key cults track")
            clause.only_if(
                kinds and (verbs or rewarding or clause.find("tile cult") or found_in(clause.before, "town"))
            )
            clause.strain = _GUESS
        clause.take_all("tile income")
        if clause.find("all") and clause.find("cults"):  # "the one that bumps all four cults"
            clause.verbs("upgrade go")
            clause.take("number=4")
        picks = self.mentioned("verb=pass") or self.state.value("phase") == "setup"
        clause.only_if("bonus_card" not in kinds or verbs or (clause.before and picks))
        copies = _copies(clause) if "favor_tile" in kinds else 1
        tokens = clause.tokens
        for kind in sorted(kinds):
            clause.tokens = list(tokens)
            if tiles := tile_words.described(clause, kind, self.game.parts, self._present(kind)):
                name = {"favor_tile": "favor", "town_tile": "town", "bonus_card": "pass"}[kind]
                return [[(name, tile)] * copies for tile in tiles]
        return clause.need([], "which tile", "kterou destičku")

    def _present(self, kind: str) -> list[str]:
        if kind == "bonus_card":
            return [card for card, _ in self.state["on_offer"]]
        parts = self.game.parts
        absent = {
            tile for tile, option in parts.table("expansion_tile") if (option,) not in self.state["option"]
        }
        return [code for code, _, _ in parts.table("tile") if code not in absent]

    def _pass(self, clause: Clause) -> list[Meaning]:
        passing = clause.take("verb=pass")
        describes = passing and "when" in passing.marks and passing != Clause(self.sentence).left[0]
        clause.only_if(passing and not describes)  # "the tile that scores when passing"
        for verb in clause.find("verb=return")[:1]:  # the card that goes back
            later = [each for each in clause.tokens[clause.tokens.index(verb) :] if each.part == verb.part]
            clause.remove(*later if not found_in(later, "verb=take") else [])
        clause.take_all("round last")
        takes = clause.verbs("take make convert") | set(clause.values("tile bonus_card"))
        clause.take_all("tile bonus_card income")
        if (held := self.state.value("bonus", self.mover)) and clause.take_all("same"):
            clause.verbs("take")
            named = tile_words.described(clause, "bonus_card", self.game.parts, [held])
            clause.only_if(named in ([], [held]))
            return [[("pass", held)]]
        if clause.find("not") and takes and not clause.find("resource code track building spades"):
            clause.take("not")
            return [[("pass", "none")]]
        if not (takes or clause.left):
            return [[("pass", "none")]]
        cards = tile_words.described(clause, "bonus_card", self.game.parts, self._present("bonus_card"))
        return [[("pass", card)] for card in clause.need(cards, "which bonus card", "který svitek")]

    # ---- The rest ----

    def _neighbour(self, clause: Clause) -> list[Meaning]:
        """ "I have a neighbour" adds nothing, if it is so."""
        named = clause.take_all("neighbour player")
        clause.only_if(named and len(named) < len(Clause(self.sentence).left))
        clause.only_if(found_in(named, "neighbour") or any(each.role == "near" for each in clause.whole))
        clause.only_if(self.mentioned(f"verb=upgrade {_LARGER}"))
        clause.take_all("have")
        beside = {other for place, other in self.game.parts.table("touches") if place in self._upgraded()}
        others = {
            place: faction
            for faction, place, _ in self.state["building"]
            if place in beside and faction != self.mover
        }
        clause.only_if(others and all(each.value in ("", *others.values()) for each in named))
        clause.remove(*(each for each in clause.find("hex") if each.value in others))
        clause.strain = _GUESS
        return [[("price", "coins", coins)] if (coins := clause.number("for")) else []]

    def _upgraded(self) -> set[str]:
        return {each.value for each in self.mentioned("hex")} & set(self.standing()) or set(self.standing())

    def _without(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.whole[0].kind != "player" and clause.take_all("not"))
        clause.only_if(len({each.part for each in found_in(clause.whole, "not verb")[:2]}) == 1)
        verbs = clause.verbs("build dig burn") | {"build" for _ in clause.values("building=dwelling")}
        verbs |= {"dig" for _ in clause.values("spades")}
        placed = any(each not in clause.whole for each in self.mentioned("hex"))
        clause.only_if(verbs and (placed or verbs == {"burn"}))
        return [[("without", verb) for verb in sorted(verbs)]]

    def _waive(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.verbs("waive"))
        clause.take_all("free cults")
        for kind, what in _WAIVED.items():
            if token := clause.take(kind):
                clause.take_all("resource=workers" if what == "exchange" else "free")
                return [[("waive", what, token.amount or clause.number(None) or 1)]]
        return clause.need([], "what is given up", "čeho se hráč vzdává")

    def _formality(self, clause: Clause) -> list[Meaning]:
        if phase := clause.value("income cult_bonus final_scoring"):
            clause.verbs("take pay use")
            clause.only_if(len(clause.whole) == len(self.sentence))
            return [[("phase", "score" if phase == "final_scoring" else phase)]]
        verbs = clause.verbs("wait resign")
        clause.only_if(verbs)
        if verbs == {"wait"} and not clause.before and Clause(self.sentence).left[1:]:
            return [[]]  # "Wait, can I ...?"
        return [[("drop" if verb == "resign" else verb,) for verb in sorted(verbs)]]


def _with_spades_shared_out(mentions: list[Token]) -> list[Token]:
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


def _copies(clause: Clause) -> int:
    """Takes out the count in "Fire 2 twice" and "two Fire 2 tiles"."""
    for number, tiles in pairwise(clause.whole):
        if number in clause.find("number=2", None) and tiles.kind in ("tile", "favor_tile"):
            clause.remove(number)  # "two tiles, Fire 3 and Air 2"
    numbers = clause.find("number=2 number=3", None)
    if len(clause.find("number", None)) + len(clause.find("code")) < 2 or not clause.find("cult code"):
        return 1
    named = clause.tokens.index(clause.find("cult code")[0])
    for token in numbers:
        if clause.tokens.index(token) < named or unaccented(token.word).endswith(("ice", "krat")):
            clause.remove(token)
            return int(token.value)
    return 1


def _spoken(clause: Clause, kinds: str) -> list[str]:
    return [unaccented(each.word) for each in clause.find(kinds)]


def _only_spoken_of(player: Token, mentions: Sequence[Token]) -> bool:
    """As in "because the nomads are next to me" and "I upgrade the nomads' house"."""
    at = mentions.index(player)
    clause = [each for each in mentions if each.part == player.part]
    if found_in(mentions[at - 1 : at], "as") or not Clause(mentions[:at]).left:
        return False
    earlier = clause[: clause.index(player)]
    beside = any(each.role == "near" for each in clause) and not found_in(clause, "verb")
    return bool(
        beside
        or (clause[0].joint == "earlier" and found_in(mentions[:at], "verb"))
        or (found_in(earlier, "me", None) and found_in(earlier, "verb"))
    )


PHRASEBOOK = TerraMysticaPhrasebook
