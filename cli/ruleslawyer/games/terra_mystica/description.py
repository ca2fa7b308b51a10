"""Reads a table of Terra Mystica from plain words."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from ruleslawyer.base.errors import InputError
from ruleslawyer.games.terra_mystica import tile_words
from ruleslawyer.games.terra_mystica.components import BUILDING_KEYS
from ruleslawyer.games.terra_mystica.game import TerraMystica
from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.sentences.clauses import Clause, found_in
from ruleslawyer.words.sentences.disputes import Description
from ruleslawyer.words.sentences.persons import is_first_person, is_first_person_s, wishes
from ruleslawyer.words.sentences.tokens import Token

_BOWLS = "number=1 number=2 number=3"
_NAMED_MEANS = (
    "code tile bonus_card favor_tile resource track spades bridge leap action=power building=stronghold"
)
_TILE_KEYS = {"favor_tile": "favors", "town_tile": "towns"}


class TerraMysticaDescription(Description):
    game: TerraMystica
    deeds = "verb leap code=ACTW code=ACTN"
    _last: Token | None = None  # the building, or the bowl, that a list goes on with
    _cult: Token | None = None  # the last one spoken of
    _promised = 0  # buildings that were counted, less those whose hex has been named
    _bowls_said = False
    _offers: tuple[tuple[list[str], int], ...] = ()  # the factions named with each, and its power

    def prepared(self, mentions: list[Token]) -> list[Token]:
        """In "digging 1" and "shipping upgraded once", no move is meant."""
        found = tile_words.with_favors_named(mentions, self.game.parts)
        for one, other in pairwise(list(found)):  # "I'm green, the witches"
            for colour, faction in ((one, other), (other, one)):
                if (
                    (colour.kind, faction.kind) == ("colour", "player")
                    and colour.role is None
                    and colour in found
                    and self.game.parts.home[faction.value] == colour.value
                ):
                    found[found.index(one) : found.index(other) + 1] = [
                        faction._replace(joint=one.joint, part=one.part)
                    ]
        for at, token in enumerate(found):
            if unaccented(token.word) in ("digging", "kopani") and found_in(
                found[at + 1 : at + 3], "number level top"
            ):
                found[at] = token._replace(kind="track", value="digging")
        found = _with_verb_supplied(_with_card_kept(_without_emphasis(found)))
        found = _with_offer_apart(_with_bowls_numbered(_with_terrains_held(found)))
        cults = len(found_in(found, "cult"))
        beyond_tiles = any(int(each.value) > 3 for each in found_in(found, "number", None))
        self._cults_listed = cults > 2 or (cults > 1 and bool(beyond_tiles or found_in(found, "cults")))
        self._mentions = found
        return found

    def note(self, clause: Clause) -> None:
        clause.take_all("map supply" if clause.find("resource") else "map")
        self._named_terrains(clause)
        self._history(clause)
        self._tiles(clause)
        self._phase(clause)
        self._priests_placed(clause)
        self._power(clause)
        self._numbers(clause)
        self._map(clause)
        clause.verbs("take")

    def usual_speaker(self, mentions: Sequence[Token]) -> str | None:
        """The only faction named, unless "I have" is set against what it has."""
        if offered := found_in(mentions, "party", None, "to", "for"):
            return offered[0].value
        for token in found_in(mentions, "player", "with"):  # "I passed with the Mermaids"
            part = [each for each in mentions if each.part == token.part]
            if is_first_person_s(part[: part.index(token)]) and not found_in(part, "neighbour offer"):
                return token.value
        named = [each for each in found_in(mentions, "player") if each.role != "near"]
        parts = {each.part for each in named}
        having = found_in(mentions, "have")
        apart = any(each.part in parts for each in having) and any(
            each.part not in parts and is_first_person(each, mentions) for each in having
        )
        return named[0].value if len({each.value for each in named}) == 1 and not apart else None

    def stranger(self, clause: Clause | None = None) -> str:
        """A neighbour is of a faction that lives on that ground. Who took an action is no matter."""
        parts, players = self.game.parts, self.document["players"]
        if (
            clause
            and self.me
            and not clause.find("hex")
            and (clause.find("action code") or clause.find("resource=power", "for"))
        ):
            return self.me
        grounds = [parts.printed[each.value] for each in clause.find("hex")] if clause and self.me else []
        homes = [parts.home[each] for each in players]
        natives = [each for each, home in parts.home.items() if home in grounds[:1] and home not in homes]
        others = [each for each in players if each != self.me and parts.home[each] in grounds[:1]]
        return next(iter(others + natives), None) or super().stranger()

    def _add(self, where: dict[str, list[str]], key: str, value: str) -> None:
        if value not in where.setdefault(key, []):
            where[key].append(value)

    def _named_terrains(self, clause: Clause) -> None:
        """The terrain that a faction of Fire & Ice has chosen, and those that it has unlocked."""
        parts = self.game.parts
        grounds = [each for each in clause.find("terrain colour") if each.value in parts.cycle.all]
        if clause.find("hex"):  # only as in "the Yetis on swamp with a house on E6"
            grounds = [
                ground
                for faction, ground in pairwise(clause.whole)
                if faction.kind == "player" and ground in grounds and ground.role == "at"
            ]
        if not grounds or not self._chooses_terrain(self.owner) or clause.find("unknown"):
            return
        if clause.take_all("locked") or (clause.find("unlocked") and clause.take("not")):
            clause.take_all("unlocked")
            clause.remove(*grounds)  # as is all that the text does not call unlocked
            return
        goes_on = "unlocked" in self.board and len(clause.left) == len(grounds)
        clause.remove(*grounds)
        clause.take_all("terrain=homeward starting_terrain setup")
        clause.verbs("take shift")
        if clause.take_all("unlocked") or goes_on:
            for each in grounds:
                self._add(self.board, "unlocked", each.value)
        else:
            for each in grounds:
                self.put(self.board, "home", each.value)

    def _chooses_terrain(self, faction: str | None) -> bool:
        return self.game.parts.home.get(faction or "", "") not in ("", *self.game.parts.cycle.all)

    def _history(self, clause: Clause) -> None:
        parts = self.game.parts
        if clause.verbs("pass"):
            self.put(self.board, "passed", not clause.take("not"))
        if (
            clause.find("verb=use verb=take")
            and (
                clause.find("action code ability building=stronghold") or clause.find("resource=power", "for")
            )
            and not clause.find("favor_tile bonus_card")
            and not _takes_tile(clause)
        ):
            clause.verbs("use take")
            clause.take_all("action ability round neighbour")
            clause.take("resource=power", "for")
            reward = clause.take("spades bridge resource")
            codes = clause.values("code") or [
                code
                for code, gives, count in parts.table("action_reward")
                if reward
                and code in parts.power_actions.all
                and gives == (reward.value or reward.kind)
                and reward.amount in (None, count)
            ]
            if not reward and not clause.find("hex") and (clause.value("building=stronghold") or not codes):
                codes = [code for faction, code in parts.table("stronghold_action") if faction == self.owner]
            code = clause.need(codes[0] if len(codes) == 1 else None, "which action", "kterou akci")
            if not clause.take("not"):
                self._add(
                    *(
                        (self.document, "actions-taken")
                        if code in parts.power_actions.all
                        else (self.board, "used")
                    ),
                    code,
                )
        if clause.find("hex") or clause.find("me", "near"):
            clause.take_all("all")
            clause.verbs("build upgrade make dig change")
        elif clause.find("track") and clause.verbs("upgrade go") and clause.take("not"):
            clause.take_all("track")  # it is where it started
        elif clause.left == clause.find("verb=use round") and clause.verbs("use"):  # "I have used it"
            usable = self._usable(self.player)
            self._add(
                self.board,
                "used",
                clause.need(usable[0] if len(usable) == 1 else None, "which action", "kterou akci"),
            )

    def _tiles(self, clause: Clause) -> None:
        parts = self.game.parts
        for kind in tile_words.KINDS:
            codes = " ".join(f"code={code}" for code, each, _ in parts.table("tile") if each == kind)
            cult, number = clause.find("cult", None, "with"), clause.find("number=1 number=2 number=3", None)
            bare = (
                cult
                and number
                and not (clause.find("cults") or self._cults_listed)
                and clause.whole.index(cult[0]) < clause.whole.index(number[0])
            )
            carded = (
                kind == "bonus_card"
                and clause.find("tile")
                and not clause.find("cult code favor_tile town_tile round bowl")
            )
            if clause.take_all(kind) or clause.find(codes) or carded or (kind == "favor_tile" and bare):
                clause.take_all("tile verb=take")
                about = Clause(
                    [each for each in clause.tokens if each.kind != "hex"]
                    if not clause.find("hex")
                    else clause.find(f"{codes} cult number")
                )
                described = list(about.tokens)
                tiles = tile_words.described(about, kind, parts, parts.cards_in_box(()))
                clause.remove(*(each for each in described if each not in about.tokens))
                if clause.take("not"):
                    continue
                if kind == "town_tile" and not tiles:
                    tiles = [parts.town_tiles.all[0]]
                tile = clause.need(tiles[0] if len(tiles) == 1 else None, "which tile", "kterou destičku")
                if kind == "bonus_card":
                    self.put(self.board, "bonus", tile)
                else:
                    self._add(self.board, _TILE_KEYS[kind], tile)
                for option in (option for code, option in parts.table("expansion_tile") if code == tile):
                    self._add(self.document, "options", option)
        if (town := clause.take("town key")) and not clause.take_all("not"):
            clause.verbs("found make")
            clause.take("town key")
            # Which tiles they are makes no difference once they are held.
            self.put(self.board, "towns", list(parts.town_tiles.all[: town.amount or 1]))
        clause.verbs("found" if town else "")

    def _phase(self, clause: Clause) -> None:
        if spades := clause.find("spades") and clause.find("cult_bonus cults") and clause.take("spades"):
            clause.take_all("cult_bonus cults verb=take free")
            self.put(self.board, "spades", spades.amount or 1)
        elif phase := clause.value("setup cult_bonus final_scoring"):
            self.put(self.document, "phase", phase.replace("_", "-"))
        if rounds := clause.find("round"):
            at = clause.tokens.index(rounds[0])
            beside = found_in(clause.tokens[max(at - 1, 0) : at + 2], "number last")[:1]
            # In "I built it last round", that is the one before.
            for token in beside if not (found_in(beside, "last", None) and clause.marked("past")) else ():
                self.put(self.document, "round", int(token.value or self.game.parts.number("last_round")))
            clause.remove(rounds[0], *beside)

    def _priests_placed(self, clause: Clause) -> None:
        """As in "a priest on the 3 spot in Fire"."""
        priests, spots, cults = map(clause.find, ("resource=priests", "steps space", "cult"))
        if len(spots) > 1:  # "the 3-step space"
            clause.remove(*(each for each in spots if each.amount is None))
            spots = clause.find("steps space")
        for number in clause.find("number=2 number=3", "at") if priests and cults and not spots else ():
            spots = [number._replace(kind="space", amount=int(number.value))]  # "na trojce leží šaman"
            clause.tokens[clause.tokens.index(number)] = spots[0]
        if priests and cults and not spots and priests[0].amount is None and clause.marked("past"):
            clause.need(None, "which space", "které místo")  # its number is no place on the track
        if len(priests) == len(spots) == len(cults) == 1 and spots[0].role == "at":
            worth = clause.need(spots[0].amount or clause.number("for"), "which space", "které místo")
            clause.remove(*priests, *spots, *cults)
            placed = self.board.setdefault("priests-placed", {}).setdefault(cults[0].value, [])
            placed += [worth] * (priests[0].amount or 1)

    def _power(self, clause: Clause) -> None:
        for token in clause.take_all("numbers"):
            numbers = list(map(int, token.value.split("/")))
            clause.take_all("resource=power bowl" if len(numbers) == 3 else "cults")
            self.put(self.board, "power" if len(numbers) == 3 else "cults", numbers)
            self._bowls_said = True
        if clause.find("offer") and (offer := clause.take("resource=power")):
            clause.take_all("offer verb=take")
            for party in clause.take_all("party"):
                self.document["players"].setdefault(party.value, {})
                self.owner = party.value if party.role == "to" else self.owner  # ", who have 5/7/0"
            parties = [each.value for each in found_in(clause.whole, "player party")]
            self._offers += ((parties, clause.need(offer.amount, "how much power", "kolik energie")),)
        if self._bowls_said and clause.find("not") and clause.left == clause.find("number bowl not"):
            clause.take_all("number bowl not")  # "and the first bowl is not empty"
        bowl = clause.take("bowl")
        listing = self._last and self._last.kind == "bowl" and len(clause.find("number")) == len(clause.left)
        # "4 in the third", where the noun is understood
        counted = any(each.amount is not None for each in clause.find("resource=power"))
        index = clause.find("number=1 number=2 number=3", "at")[:1] if listing or counted else []
        clause.remove(*index)
        bowl = bowl or next(iter(index), None)
        if not (bowl or clause.find("resource=power")):
            return
        which = 3
        if bowl:
            which = int(clause.need(bowl.value or None, "which bowl", "ve které sféře"))
            self._last, self._bowls_said = bowl._replace(kind="bowl"), True
            clause.take_all("tile")  # "tokens"
        power = clause.take("resource=power")
        held = 0 if clause.take("not") else power.amount if power else None
        self.board.setdefault("power", [0, 0, 0])[which - 1] = clause.need(
            clause.number() if held is None else held, "how much power", "kolik energie"
        )

    def _numbers(self, clause: Clause) -> None:
        """Each stock, track and cult takes the number beside it."""
        negations = clause.take_all("not") if clause.find("resource track cult") else []
        clause.values("level cults steps")
        things = clause.find("resource track cult")
        if not things and self._cult and clause.find("number top", "at") and not clause.find("hex"):
            things = [self._cult]  # "and the witches on 3"
            clause.tokens += things
        self._cult = next(iter(found_in(things, "cult")), self._cult)
        leading = bool(things and clause.find("number top")) and clause.tokens.index(
            clause.find("number top")[0]
        ) < clause.tokens.index(things[0])
        for token in things:
            at = clause.tokens.index(token)
            # In "24 points and no coins", only the coins are none.
            nothing = negations and not (token.amount and "a" not in token.marks and things[1:])
            beside = found_in(clause.tokens[:at][::-1] if leading else clause.tokens[at:], "number top")[:1]
            beside = [] if token.amount is not None or nothing else beside
            count = 0 if nothing else token.amount
            for number in beside:
                count = int(number.value or self._highest(token))
            clause.remove(token, *beside)
            if count == self._highest(token):  # "maxed out at 2"
                clause.take_all(f"top number={count}" if found_in(beside, "top") else "top")
            if count is None and token.kind == "resource":
                if unaccented(token.word) not in (
                    "samana",
                    "kneze",
                    "delnika",
                    "minci",
                    "priest",
                    "worker",
                    "coin",
                ):
                    continue  # "enough workers"
                count = 1
            count = clause.need(count, "how much", "kolik")
            self.put(
                self.board.setdefault("cults", {}) if token.kind == "cult" else self.board, token.value, count
            )

    def _highest(self, thing: Token) -> int:
        parts = self.game.parts
        if thing.kind != "track":
            return parts.number("cult_top")
        table, column = ("shipping_track", 2) if thing.value == "shipping" else ("spade_price", 1)
        return max((row[column] for row in parts.table(table) if row[0] == self.player), default=0)

    def _map(self, clause: Clause) -> None:
        if clause.take_all("river") and not clause.find("building bridge have"):
            clause.take_all("hex")  # "G3 is across the river" is on the map
        if clause.find("bridge") and len(clause.find("hex")) >= 2:
            clause.take("bridge")
            ends = clause.find("hex")[-2:]
            clause.remove(*ends)
            self._add(self.board, "bridges", ":".join(sorted(each.value for each in ends)))
        elif clause.find("bridge") and len(far := clause.find("hex")) == 1 and not clause.find("building"):
            own = (place for key in BUILDING_KEYS.values() for place in self.board.get(key, ()))
            near = [place for place in own if (place, far[0].value) in self.game.parts.table("bridge_site")]
            start = clause.need(
                near[0] if len(near) == 1 else None, "both ends of the bridge", "odkud kam most vede"
            )
            clause.remove(*clause.find("bridge")[:1], *far)
            self._add(self.board, "bridges", ":".join(sorted((start, far[0].value))))
        if found_in(clause.whole, "setup") and not clause.find("hex"):
            clause.take_all("building=dwelling")  # "we are placing the first dwellings"
        if clause.find("building bridge") and not clause.find("hex") and clause.take("not"):
            clause.take_all("building bridge verb=build")
        things = (
            clause.take_all("hex building terrain colour")
            if clause.find("hex")
            else clause.take_all("building")
        )
        buildings = [each for each in found_in(things, "building") if each.value]
        grounds = found_in(things, "terrain colour")
        if grounds and not buildings:
            for token in found_in(things, "hex"):
                if grounds[-1].value != self.game.parts.printed[token.value]:
                    self.put(self.document.setdefault("terrain", {}), token.value, grounds[-1].value)
            return
        if (
            buildings
            and not found_in(things, "hex")
            and len(named := found_in(self._mentions, "hex")) == 1
            and (buildings[0].amount or 1) == 1
        ):
            things += [
                each for each in named if each.part < buildings[0].part
            ]  # "E9 is forest, and I have a house there"
        postposed = things and things[0].kind == "hex" and things[-1].kind == "building"
        another = things and not buildings and clause.take("number=1")  # "the nomads have one on F3"
        if (
            found_in(clause.whole, "player me have")
            and not found_in(clause.whole, "bowl")
            and not buildings
            and not another
        ):
            self._last = None
        for token in things[::-1] if postposed else things:
            if token in buildings:
                self._last = token
                self._promised += max(self._promised, 0) - self._promised + (token.amount or 1)
            elif token.kind == "hex":
                kind = self._last.value if self._last and self._last.kind == "building" else "dwelling"
                self._add(self.board, BUILDING_KEYS[kind], token.value)
                self._promised -= 1

    def aside(self, move: list[Token]) -> Iterator[list[Token]]:
        verb = next((at for at, token in enumerate(move) if token.kind == "verb"), 0)
        spends = found_in(
            move, "verb=dig verb=change verb=convert verb=buy verb=send verb=take verb=use action spades leap"
        )
        upgrades = found_in(move, "verb=upgrade") or len(found_in(move, "building")) > 1
        stocked = False
        for token in list(move):
            if token not in move:
                continue
            at = move.index(token)
            after = [each for each in move[at + 1 : at + 3] if not each.joint]
            with_it = token.role == "with" or (
                stocked and token.joint in ("and", "comma") and (at < verb or not found_in(after, "verb"))
            )
            place = found_in(after[:1], "hex")
            told: list[Token] = []
            if token.kind == "building" and place and (with_it or token.role == "near"):
                owner = found_in(move[max(at - 1, 0) : at], "player", "near")
                told = [*owner, token, *place]
            elif token.kind == "track" and with_it:
                told = [token, *found_in(after[:1], "level")] if token.amount is not None else []
            elif (
                with_it
                and (token.value == "power" or token.kind == "bowl")
                and found_in(after[:1], "numbers")
            ):
                told = [token, after[0]]
            elif with_it and (
                token.kind == "numbers"
                or token.amount == 0
                or (token.kind == "resource" and token.amount is not None and (at < verb or not spends))
            ):
                told = [token, *found_in(after[:1], "resource=power") * (token.kind == "numbers")]
            elif (
                token.role == "from" and token.kind in ("terrain", "colour") and found_in(move, "verb=shift")
            ) or (token.kind == "setup" and found_in(move, "verb=build")):
                told = [token]
            elif token.kind == "track" and token.role == "from" and token.amount is not None:
                move[at] = token._replace(role=None, amount=None)  # "from shipping 1 to 2"
                yield [token]
            elif (
                token.kind == "building"
                and place
                and at > verb
                and found_in(move[at - 1 : at], "player", None)
            ):
                yield [move.pop(at - 1), token, *place]  # "upgrade the giants' house on D4"
            elif token.kind == "round" and (numbers := found_in(move[max(at - 1, 0) : at + 2], "number")):
                told = [token, numbers[0]] if numbers[0].part == token.part else []
            elif token.value == "stronghold" and place and found_in(move[:at], "verb=use"):
                if found_in(move[at + 2 :], "hex"):  # "use the stronghold on G2 for F4"
                    move.remove(place[0])
                    yield [token, *place]
            elif token.kind == "building":
                # It stays in the move, as what is upgraded or where the way starts.
                old = (
                    found_in(move[at + 1 :], "building") or "own" in token.marks or token.value == "dwelling"
                )
                place = place or found_in(move[at - 1 : at], "hex")
                if place and (token.role == "from" or (upgrades and token.role is None and old)):
                    yield [token, *place]
            stocked = bool(told)
            if told:
                move[:] = [each for each in move if each not in told]
                yield told

    def finish(self, mover: str, move: list[Token]) -> None:
        self.owner = mover
        self._enter_offers(mover, move)
        if self._promised > 0:
            raise InputError(
                "Say on which hex each building stands.", "Uveďte, na kterém poli každá budova stojí."
            )
        placed = any("priests-placed" in each for each in self.document["players"].values())
        if placed and not found_in(move, "resource hex action code"):  # "can I put mine there?"
            rest = [each for each in move if each.kind not in ("player", "verb", "me", "can")]
            if {each.value for each in found_in(move, "verb")} <= {"build", "send"}:
                part = move[0].part
                move[:] = [
                    Token("verb", "send", "", part=part),
                    Token("resource", "priests", "", part=part),
                    *rest,
                ]
        cults = {each.value: each for each in found_in(self._mentions, "cult")}
        if (
            not found_in(move, "cult colour")
            and len(cults) == 1
            and (
                (found_in(move, "steps") and not found_in(move, "hex track"))
                or (found_in(move, "verb=go") and found_in(move, "number") and found_in(move, "action"))
                or (
                    found_in(move, "resource=priests verb=send") and not found_in(move, "verb=convert action")
                )
            )
        ):
            move += [each._replace(joint=None, role="to", part=move[-1].part) for each in cults.values()]
        built = {
            place
            for board in self.document["players"].values()
            for key in BUILDING_KEYS.values()
            for place in board.get(key, ())
        }
        own = [place for key in BUILDING_KEYS.values() for place in self.board.get(key, ())]
        spoken = [each for each in found_in(self._mentions, "hex") if each.value not in built]
        if not spoken:  # "there" is an opponent's hex
            spoken = [each for each in found_in(self._mentions, "hex") if each.value not in own]
        if (
            found_in(move, "verb=build verb=dig leap")
            and not found_in(
                move,
                "hex bridge building=trading_house building=temple building=stronghold building=sanctuary",
            )
            and len(spoken) == 1
        ):
            verb = found_in(move, "verb=build verb=dig leap")[0]
            move.insert(move.index(verb) + 1, spoken[0]._replace(joint=None, role="at", part=verb.part))
        self._name_the_new_building(move)
        ends = found_in(move, "hex")
        about = [each for each in Clause(move).left if each.kind not in ("player", "verb")][:1]
        wanted = [
            each
            for each in found_in(about, "building", None, "to", "at", "from")
            if BUILDING_KEYS.get(each.value, "dwellings") not in ("dwellings", *self.board)
        ]
        if wanted and len(own) == 1 and not found_in(move, "hex verb=pass verb=use"):  # "A temple there?"
            at, place = move.index(wanted[0]), Token("hex", own[0], own[0], role="at", part=wanted[0].part)
            # In "jde z ní chrám?", the preposition is the pronoun's.
            move[at : at + 1] = [wanted[0]._replace(role="to") if wanted[0].role else wanted[0], place]
        if found_in(move, "bridge") and len(ends) + len(own) == 2:  # "a bridge to H1", "between them"
            move += [Token("hex", each, each, part=move[-1].part) for each in own]
        upgradable = [("hex", each) for each in own] or [
            ("track", each) for each in self.game.parts.tracks.all if each in self.board
        ]
        if (
            found_in(move, "verb=upgrade" if own else "verb=upgrade verb=go")
            and len(upgradable) == 1
            and not found_in(move, "hex building track spades verb=dig cult")
        ):
            move.append(Token(*upgradable[0], upgradable[0][1], part=move[-1].part))
        self._what_it_stands_for(move, mover)
        if len(got := found_in(move, "resource")) == 1 and not found_in(move, "hex action code"):
            stocks = [
                key for key in self.board if key in self.game.parts.resources.all and key != got[0].value
            ]
            paid = [Token("resource", each, each, part=got[0].part) for each in stocks if not stocks[1:]]
            at = move.index(got[0])
            if paid and found_in(move, "verb=buy") and stocks != ["power"]:  # "and buy a worker with them"
                move[at : at + 1] = [*paid, got[0]._replace(role="to")]
                move[:] = [each._replace(value="convert") if each.value == "buy" else each for each in move]
            elif paid and wishes(move) and Clause(move).left == got and stocks != ["power"]:
                verb = Token("verb", "convert", "", part=got[0].part)  # "and want 3 points for them"
                move[at : at + 1] = [
                    verb,
                    paid[0]._replace(amount=self.board[stocks[0]]),
                    got[0]._replace(role="to"),
                ]
            elif found_in(move, "verb=convert verb=change") and got[0].role:
                move[at:at] = paid
        if (
            {each.value for each in found_in(move, "hex")} - built
            and not self.board.keys() & set(BUILDING_KEYS.values())
            and self.document.get("phase") != "setup"
        ):
            raise InputError("Say where the player's buildings stand.", "Uveďte, kde stojí hráčovy budovy.")
        if found_in(move, "verb=burn verb=leech") and "power" in self.board and not self._bowls_said:
            raise InputError("Give the three bowls, such as 5/7/0.", "Uveďte tři sféry, například 5/7/0.")
        about_power = {each.value for each in Clause(move).left if each.kind != "player"} <= {"take", "power"}
        answers = found_in(move, "verb=leech verb=decline") or about_power
        if answers and "pending" not in self.document:
            raise InputError(
                "Say how much power is offered, and by whom.", "Uveďte, kolik energie kdo nabízí."
            )
        for board in self.document["players"].values():
            for key in ("stronghold", "sanctuary"):
                if len(board.get(key, ())) == 1:
                    board[key] = board[key][0]

    def _name_the_new_building(self, move: list[Token]) -> None:
        """As in "temple upgrade?", and in "I have a stronghold, can I make another?"."""
        for token, verb in pairwise(list(move)):
            compound = verb.value == "upgrade" and token.kind == "building" and not (token.role or verb.joint)
            if compound and BUILDING_KEYS.get(token.value) not in self.board:
                move[move.index(token)] = token._replace(role="to")
        last, named = move[-1], [each for each in found_in(self._mentions, "building") if each not in move]
        again = "more" in last.marks and found_in([last], "number=1 verb=make")
        if again and found_in(move, "verb=upgrade verb=make") and len({each.value for each in named}) == 1:
            another = Token("building", named[0].value, last.word, role="to", part=last.part)
            move[-1:] = [another] if last.kind == "number" else [last, another]

    def _enter_offers(self, mover: str, move: list[Token]) -> None:
        """The one who asks has the offer, from the other faction that is named."""
        for parties, count in self._offers:
            others = [each for each in parties if each != mover]
            others = others or [each for each in self.document["players"] if each != mover]
            if len(others) != 1 or not (self.me == mover or mover in parties):
                raise InputError("Say who offers the power to whom.", "Uveďte, kdo komu energii nabízí.")
            self.document.setdefault("pending", []).append(
                {"player": mover, "offer": count, "from": others[0]}
            )
        left = [each for each in Clause(move).left if each.kind != "player"]
        if self._offers and left and left == found_in(left, "verb=take number") and left[0].kind == "verb":
            move[move.index(left[0])] = left[0]._replace(value="leech")  # "can I take only one?"

    def _usable(self, mover: str) -> list[str]:
        """The special actions of what the player is said to have."""
        parts = self.game.parts
        own = [code for faction, code in parts.table("stronghold_action") if faction == mover]
        held = [self.board.get("bonus"), *self.board.get("favors", ()), *own * ("stronghold" in self.board)]
        return [code for code in held if code in parts.special_actions.all]

    def _what_it_stands_for(self, move: list[Token], mover: str) -> None:
        """What the move leaves unsaid because the table has just named it."""
        left = [each for each in Clause(move).left if each.kind != "player"]
        stocks = [key for key in self.board if key in self.game.parts.resources.all]

        def add(kind: str, value: str, role: str | None = None) -> None:
            move.append(Token(kind, value, value, role=role, part=move[-1].part))

        used = [*self.document.get("actions-taken", ()), *self.board.get("used", ())]
        again = found_in(left, "verb=take verb=use action same")
        refers = found_in(again, "verb=use") and not found_in(left, _NAMED_MEANS)  # "use it to build"
        if len(used) == 1 and again and (refers or len(again) + len(found_in(left, "hex")) == len(left)):
            move.insert(move.index(again[0]) + 1, Token("code", used[0], used[0], part=again[0].part))
            move[:] = [each for each in move if each.kind != "same"]
        spades = found_in(left, "spades")
        if spades and stocks == ["power"] and not found_in(left, "resource action code tile bonus_card"):
            move.insert(move.index(spades[0]) + 1, Token("action", "power", "power", part=spades[0].part))
        if found_in(left, "same") and found_in(left, "verb=pass"):  # what is kept is held
            for card in found_in(left, "code"):
                self.put(self.board, "bonus", card.value)
        cards = [board["bonus"] for board in self.document["players"].values() if "bonus" in board]
        if [each.value for each in left] == ["pass", "take"] and len(cards) == 1:  # "pass and take it"
            add("code", cards[0])
        favors = [tile for board in self.document["players"].values() for tile in board.get("favors", ())]
        for verb in found_in(left, "verb=take")[:1] if len(favors) == 1 else ():
            if not found_in(left, "cult code number resource spades action"):  # "can I take that one too?"
                move[:] = [each for each in move if each.kind not in ("same", "tile", "favor_tile")]
                move.insert(move.index(verb) + 1, Token("code", favors[0], favors[0], part=verb.part))
        tracks = [key for key in self.game.parts.tracks.all if key in self.board]
        if (
            len(tracks) == 1
            and left == found_in(left, "number level steps verb=go")
            and found_in(left, "number level steps")
        ):
            move[:] = [each for each in move if each.word.lower() != "time"]  # "a second time"
            move[:0] = [Token("verb", "upgrade", "", part=move[0].part), Token("track", tracks[0], tracks[0])]
        if (
            "priests" in stocks
            and [each.value or each.kind for each in left[:1]] == ["build"]
            and found_in(left, "cult")
        ):
            move[move.index(left[0])] = left[0]._replace(value="send")  # "šoupnout ho do ohně"
        for number, them in pairwise(list(move)) if len(stocks) == 1 else ():
            if (number.kind, number.role, them.kind) == ("number", "for", "them"):  # "for 4 of them"
                move[move.index(number)] = number._replace(
                    kind="resource", value=stocks[0], amount=int(number.value)
                )
                return
        if len(stocks) == 1 and found_in(left, "verb=pay") and not found_in(left, "resource"):
            for token in found_in(left, "number", None)[:1]:  # "pay two for a bridge"
                move[move.index(token)] = token._replace(
                    kind="resource", value=stocks[0], amount=int(token.value)
                )
        if "priests" in stocks and [each.kind for each in left[:3]] == ["number", "verb", "cult"]:
            move[move.index(left[0])] = left[0]._replace(  # "jednoho dát do vzduchu"
                kind="resource", value="priests", amount=int(left[0].value)
            )
        usable = self._usable(mover)
        uses = found_in(move, "verb=use action it")
        gives = {what for code, what, _ in self.game.parts.table("action_reward") if [code] == usable}
        sources = "verb=buy verb=pay resource action code tile bonus_card building=stronghold ability"
        if "spades" in gives and spades and not found_in(left, sources):  # "can that spade get me a house?"
            move.insert(move.index(spades[0]) + 1, Token("code", usable[0], usable[0], part=spades[0].part))
        unnamed = not found_in(Clause(move).left, _NAMED_MEANS) and (not used or found_in(move, "it"))
        if uses and len(usable) == 1 and unnamed:  # "can I use it?"
            move.insert(move.index(uses[0]) + 1, Token("code", usable[0], usable[0], part=uses[0].part))
        if (
            found_in(left, "bridge")
            and mover == "engineers"
            and stocks == ["workers"]
            and not found_in(move, "resource action=power code")
        ):
            add("resource", "workers", "with")
        stocks = [key for key in stocks if self.board[key]]
        if found_in(left, "verb=convert verb=change") and len(stocks) == len(found_in(left, "resource")) == 1:
            for token in found_in(left, "number", None)[:1]:  # "sell 3 of them"
                move[move.index(token)] = token._replace(
                    kind="resource", value=stocks[0], amount=int(token.value)
                )
        if len(places := found_in(left, "hex")) == 1 and left == found_in(left, "hex verb=go river"):
            # "Can I get to G3?" asks about a dwelling there, with whatever digging it takes.
            ground = self.document.get("terrain", {}).get(
                places[0].value, self.game.parts.printed[places[0].value]
            )
            move[:] = [each for each in move if each.kind != "verb"]
            add("verb", "build")
            if ground != self.game.parts.home[mover]:
                add("terrain", ground, "at")


def _with_terrains_held(mentions: list[Token]) -> list[Token]:
    """In "I have unlocked forest" and "the Yetis start on swamp, can they ...", no move is meant."""
    found = []
    for at, token in enumerate(mentions):
        told = "past" in token.marks or unaccented(token.word).startswith(("unlocked", "odemcen", "odemkl"))
        if token.kind == "verb" and token.value == "unlock" and told:
            token = token._replace(kind="unlocked", value="")
        elif token.kind == "verb" and token.value == "start" and found_in(mentions[at + 1 :], "verb can"):
            token = token._replace(kind="starting_terrain", value="")
        found.append(token)
    return found


def _with_verb_supplied(mentions: list[Token]) -> list[Token]:
    """As in "house on F6 to temple" and "two spades on G5"."""
    found: list[Token] = []
    for _, group in groupby(mentions, lambda token: token.part):
        part = list(group)
        buildings = found_in(part, "building")
        upgrades = buildings[1:] and buildings[1].role == "to"
        digs = [each.kind for each in Clause(part).left[:2]] == ["spades", "hex"]
        if (upgrades or digs) and not found_in(part, "verb have leap") and not found_in(found, "verb"):
            verb = Token("verb", "upgrade" if upgrades else "dig", "", joint=part[0].joint, part=part[0].part)
            part = [verb, part[0]._replace(joint=None), *part[1:]] if part[0].kind != "player" else part
        found += part
    return found


def _without_emphasis(mentions: list[Token]) -> list[Token]:
    """In "their last 2 workers" and "all eight dwellings", the number says it."""
    found = list(mentions)
    for at in reversed(range(len(found) - 1)):
        word, noun = found[at : at + 2]
        if (
            word.kind in ("last", "all")
            and noun.amount
            and not noun.joint
            and noun.kind in ("resource", "building")
        ):
            found[at : at + 2] = [noun._replace(joint=word.joint, role=noun.role or word.role)]
    return found


def _takes_tile(clause: Clause) -> bool:
    tiles = [each for each in clause.find("code") if not each.value.startswith("ACT")]
    return bool(tiles and not clause.find("action verb=use"))


def _with_card_kept(mentions: list[Token]) -> list[Token]:
    """In "pass and keep the card they have", the move ends before "have"."""
    for at, token in enumerate(mentions):
        earlier = [each for each in mentions[:at] if each.part == token.part]
        if token.kind == "have" and found_in(earlier, "same") and found_in(earlier, "code"):
            later = [each._replace(part=each.part + 1) for each in mentions[at:]]
            return [*mentions[:at], later[0]._replace(joint="comma"), *later[1:]]
    return mentions


def _with_offer_apart(mentions: list[Token]) -> list[Token]:
    """A clause that tells of an offer may name two factions, and its verbs are no move."""
    offers = {each.part for each in found_in(mentions, "offer")}
    offers |= {  # "the witches built, and offer ..."
        verb.part
        for verb, following in pairwise(mentions)
        if "past" in verb.marks and verb.value in ("build", "upgrade") and following.kind == "offer"
    }
    offers -= {each.part for each in found_in(mentions, "can hex verb=leech verb=decline")}
    found: list[Token] = []
    for token in mentions:
        if (
            token.part in offers
            and token.kind == "verb"
            and token.value in ("build", "go", "upgrade", "take")
        ):
            if not any(each.part == token.part for each in found_in(mentions, "offer")):
                continue
            token = token._replace(kind="have", value="")
        elif token.part in offers and token.kind == "player":
            second = any(each.part == token.part for each in found_in(found, "player"))
            token = token._replace(kind="party") if second or token.role in ("from", "with") else token
        found.append(token)
    return found


def _with_bowls_numbered(mentions: list[Token]) -> list[Token]:
    """Each bowl takes the number that says which it is: "the third bowl", "bowl 3"."""
    found = list(mentions)
    for at in reversed(range(len(found))):
        if not found_in(found[at : at + 1], "bowl") or (bowl := found[at]).value:
            continue
        before = found_in(found[max(at - 1, 0) : at], _BOWLS, "at", "from") if not bowl.joint else []
        after = [each for each in found_in(found[at + 1 : at + 2], _BOWLS) if not each.joint]
        if before:
            found[at - 1 : at + 1] = [bowl._replace(value=before[0].value, joint=before[0].joint)]
        elif after:
            found[at : at + 2] = [bowl._replace(value=after[0].value)]
    return found


DESCRIPTION = TerraMysticaDescription
