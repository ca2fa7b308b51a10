"""Enters what each clause says of a table of Terra Mystica."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.games.terra_mystica import tile_words
from ruleslawyer.games.terra_mystica.components import BUILDING_KEYS
from ruleslawyer.games.terra_mystica.description.asides import told_in
from ruleslawyer.games.terra_mystica.description.rewording import SINGULARS, reworded
from ruleslawyer.games.terra_mystica.game import TerraMystica
from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.sentences.clauses import Clause, found_in, part_with, unclear
from ruleslawyer.words.sentences.disputes import TWO_VALUES, Description
from ruleslawyer.words.sentences.mentions import TIMES
from ruleslawyer.words.sentences.persons import (
    is_about,
    is_first_person,
    is_first_person_s,
    is_speaker_s_verb,
)
from ruleslawyer.words.sentences.tokens import Token

GIVE_THE_BOWLS = Text("Give the three bowls, such as 5/7/0.", "Uveďte tři sféry, například 5/7/0.")
WHO_OFFERS = Text("Say who offers the power to whom.", "Uveďte, kdo komu energii nabízí.")
_CAME_BY = ("got", "dosta", "receiv", "gain", "zisk", "collect")  # a stock, and no action that was taken
_RAN_OUT = ("dosl", "ran out", "run out", "all gone", "nezby")
_TILE_KEYS = {"favor_tile": "favors", "town_tile": "towns"}


class TableNotes(Description):
    game: TerraMystica
    deeds = "verb leap code=ACTW code=ACTN"
    _last: Token | None = None  # the building, or the bowl, that a list goes on with
    _cult: Token | None = None  # the last one spoken of
    _promised = 0  # buildings that were counted, less those whose hex has been named
    _bowls_said = False
    _on_offer: tuple[str, ...] = ()  # the tiles that are said to be there for the taking
    _offers: tuple[tuple[list[str], int], ...] = ()  # the factions named with each, and its power

    def prepared(self, mentions: list[Token]) -> list[Token]:
        found = reworded(mentions, self.game.parts)
        cults = len(found_in(found, "cult"))
        beyond_tiles = any(int(each.value) > 3 for each in found_in(found, "number", None))
        self._cults_listed = cults > 2 or (cults > 1 and bool(beyond_tiles or found_in(found, "cults")))
        self._mentions = found
        return found

    def aside(self, move: list[Token]) -> Iterator[list[Token]]:
        yield from told_in(move)
        homeless = not self.document["players"].get(self.owner, {}).keys() & BUILDING_KEYS.values()
        for start in found_in(move, "hex", "from")[:1] if homeless and not found_in(move, "bridge") else ():
            if self.game.parts.printed[start.value] == self.game.parts.home.get(self.owner or ""):
                yield [start._replace(role="at")]  # "the giants from D4 build on E6"
        for player, place in pairwise(move[:2] if len(found_in(move, "hex")) > 1 else ()):
            home = self.game.parts.home.get(player.value)
            built = self.document["players"].get(player.value, {}).keys() & BUILDING_KEYS.values()
            stands = found_in([place], "hex", "at") and self.game.parts.printed[place.value] == home
            if stands and not built and place.part == player.part:  # "the giants on D7 buy a spade ..."
                move.remove(place)
                yield [player, place]

    def note(self, clause: Clause) -> None:
        _refuse_other_times(clause, any("now" in each.marks for each in self._mentions))
        _refuse_supplies(clause)
        clause.take_all("map supply" if clause.find("resource") else "map")
        if clause.take_all("expansion"):
            clause.verbs("use")
            for _, option in self.game.parts.table("expansion_tile"):
                if option.startswith("mini"):
                    self.add(self.document, "options", option)
        self._named_terrains(clause)
        self._history(clause)
        self._tiles(clause)
        self._phase(clause)
        self._priests_placed(clause)
        self._power(clause)
        self._numbers(clause)
        self._map(clause)
        clause.verbs("take")
        if self._bowls_said and clause.marked("more") and clause.left == clause.find("not"):
            clause.take_all("not")  # "and none in the others"

    def usual_speaker(self, mentions: Sequence[Token]) -> str | None:
        """The only faction named, unless "I have" is set against what it has."""
        if offered := found_in(mentions, "party", None, "to", "for"):
            return offered[0].value
        for token in found_in(mentions, "player", "with"):  # "I passed with the Mermaids"
            part = part_with(token, mentions)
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
            and (clause.find("action code verb=take") or clause.find("resource=power", "for"))
        ):
            return self.me
        grounds = [parts.printed[each.value] for each in clause.find("hex")] if clause and self.me else []
        homes = [parts.home[each] for each in players]
        natives = [each for each, home in parts.home.items() if home in grounds[:1] and home not in homes]
        others = [each for each in players if each != self.me and parts.home[each] in grounds[:1]]
        return next(iter(others + natives), None) or super().stranger()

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
                self.add(self.board, "unlocked", each.value)
        else:
            for each in grounds:
                self.put(self.board, "home", each.value)

    def _chooses_terrain(self, faction: str | None) -> bool:
        return self.game.parts.home.get(faction or "", "") not in ("", *self.game.parts.cycle.all)

    def _history(self, clause: Clause) -> None:
        parts = self.game.parts
        if clause.marked("past") and clause.find("verb code leap") and not clause.find("track cult tile"):
            clause.remove(
                *(each for each in clause.find("number=1") if each.word.lower() in ("once", "jednou"))
            )
        rode = clause.find("code=ACTW code=ACTN") or (self.owner == "witches" and clause.find("leap=carpet"))
        if rode and clause.marked("past") and not clause.find("hex not"):
            self.add(self.board, "used", "ACTN" if clause.find("code=ACTN") else "ACTW")
            clause.take_all("code=ACTW code=ACTN leap=carpet verb=use action round")
        if clause.find("not") and clause.left == clause.find("not verb=use round") and clause.verbs("use"):
            clause.take_all("not")  # "I have not used it"
        gift = [] if clause.find("action code resource=power") else clause.find("spades resource")
        took = [each for each in clause.find("verb=take") if not unaccented(each.word).startswith(_CAME_BY)]
        if (
            took
            and len(gift) == 1
            and not clause.find("cult_bonus cult cults free tile bonus_card favor_tile town_tile town offer")
        ):
            # "Somebody took the spades"
            clause.tokens.append(gift[0]._replace(kind="action", value="power", amount=None))
        cards = [each for each in clause.find("code") if each.value[:3] in ("BON", "FAV")]
        if cards and clause.verbs("use"):  # who has used a card's action holds the card
            clause.take_all("action round")
            if not clause.take("not"):
                self.add(self.board, "used", cards[0].value)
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
            clause.take_all("action ability neighbour")
            clause.take_all("round" if not clause.find("number") else "")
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
                codes = (self._usable(self.player) if not found_in(clause.whole, "building") else []) or codes
            code = clause.need(codes[0] if len(codes) == 1 else None, "which action", "kterou akci")
            if not clause.take("not"):
                self.add(
                    *(
                        (self.document, "actions-taken")
                        if code in parts.power_actions.all
                        else (self.board, "used")
                    ),
                    code,
                )
        if clause.find("hex") or clause.find("me", "near"):
            clause.take_all("all")
            if clause.verbs("dig change") and not clause.find("building"):
                clause.need(clause.find("terrain colour"), "into which terrain", "na jaký terén")
            clause.verbs("build upgrade make")
        elif clause.find("track") and clause.verbs("upgrade go") and clause.take("not"):
            clause.take_all("track")  # it is where it started
        elif clause.left == clause.find("verb=use round") and clause.verbs("use"):  # "I have used it"
            usable = self._usable(self.player)
            self.add(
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
            for card in clause.find(kind, "from", "at") if clause.find("number resource") else ():
                raise unclear(card)  # "plus 1 from the bonus card"
            if clause.take_all(kind) or clause.find(codes) or carded or (kind == "favor_tile" and bare):
                clause.take_all("tile verb=take income free")
                about = Clause(
                    [each for each in clause.tokens if each.kind != "hex"]
                    if not clause.find("hex")
                    else clause.find(codes) or clause.find("cult number")
                )
                described = list(about.tokens)
                tiles = tile_words.described(about, kind, parts, parts.cards_in_box(()))
                clause.remove(*(each for each in described if each not in about.tokens))
                if clause.take("not"):
                    continue
                if clause.marked("available"):
                    self._on_offer += tuple(tiles)
                    continue
                if kind == "town_tile" and about.tokens == described:  # "a town tile"
                    self.put(self.board, "towns", 1)
                    continue
                tile = clause.need(tiles[0] if len(tiles) == 1 else None, "which tile", "kterou destičku")
                if kind == "bonus_card":
                    self.put(self.board, "bonus", tile)
                elif isinstance(self.board.get(_TILE_KEYS[kind]), int):  # towns are counted or named
                    raise InputError(*TWO_VALUES)
                else:
                    self.add(self.board, _TILE_KEYS[kind], tile)
                for option in (option for code, option in parts.table("expansion_tile") if code == tile):
                    self.add(self.document, "options", option)
        if (town := clause.take("town key")) and not clause.take_all("not"):
            clause.verbs("found make")
            clause.take("town key")
            self.put(self.board, "towns", town.amount or 1)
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
        lying = priests and priests[0].role != "with" and cults and not spots
        for number in clause.find("number=2 number=3", "at") if lying else ():
            spots = [number._replace(kind="space", amount=int(number.value))]  # "na trojce leží šaman"
            clause.tokens[clause.tokens.index(number)] = spots[0]
        if priests and cults and not spots and priests[0].amount is None and clause.marked("past"):
            clause.need(None, "which space", "které místo")  # its number is no place on the track
        if len(priests) == len(spots) == len(cults) == 1 and (spots[0].role == "at" or clause.verbs("take")):
            worth = clause.need(spots[0].amount or clause.number("for"), "which space", "které místo")
            clause.remove(*priests, *spots, *cults)
            placed = self.board.setdefault("priests-placed", {}).setdefault(cults[0].value, [])
            placed += [worth] * (priests[0].amount or 1)

    def _power(self, clause: Clause) -> None:
        for token in clause.take_all("numbers"):
            numbers = list(map(int, token.value.split("/")))
            clause.take_all("resource=power bowl" if len(numbers) == 3 else "cults")
            stated = self.board.get("power", ())  # "6 in bowl III, 0/6/6"
            if len(stated) == len(numbers) and all(
                one in (0, other) for one, other in zip(stated, numbers, strict=True)
            ):
                del self.board["power"]
            self.put(self.board, "power" if len(numbers) == 3 else "cults", numbers)
            self._bowls_said = True
        for verb in clause.find("offer"):
            if is_speaker_s_verb(verb) and not unaccented(verb.word).startswith("nabidk"):
                raise InputError(*WHO_OFFERS)
        if clause.find("offer") and (offer := clause.take("resource=power")):
            clause.take_all("offer verb=take")
            for party in clause.take_all("party"):
                self.document["players"].setdefault(party.value, {})
                self.owner = party.value if party.role == "to" else self.owner  # ", who have 5/7/0"
            parties = [each.value for each in found_in(clause.whole, "player party")]
            self._offers += ((parties, clause.need(offer.amount, "how much power", "kolik energie")),)
        if self._bowls_said and clause.find("not") and clause.left == clause.find("number bowl not"):
            clause.take_all("number bowl not")  # "and the first bowl is not empty"
        if (
            clause.marked("empty")
            and not clause.find("hex not")
            and (clause.find("bowl") or self._bowls_said)
        ):
            clause.take_all("bowl number=1 number=2 number=3" if not clause.find("resource") else "")
            if "power" in self.board:
                return  # a bowl that is not named is empty anyway
            raise InputError(*GIVE_THE_BOWLS)
        bowl = clause.take("bowl")
        listing = self._last and self._last.kind == "bowl" and len(clause.find("number")) == len(clause.left)
        # "4 in the third", where the noun is understood
        counted = any(each.amount is not None for each in clause.find("resource=power"))
        index = (
            clause.find("number=1 number=2 number=3", "at")[:1]
            if listing or counted or (self._bowls_said and len(clause.left) == 2 and clause.find("not"))
            else []
        )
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
        count = clause.need(clause.number() if held is None else held, "how much power", "kolik energie")
        bowls = self.board.setdefault("power", [0, 0, 0])
        if bowls[which - 1] not in (0, count):  # "12 power, 4 of them in bowl III"
            raise InputError(*GIVE_THE_BOWLS)
        bowls[which - 1] = count

    def _numbers(self, clause: Clause) -> None:
        """Each stock, track and cult takes the number beside it."""
        negations = clause.take_all("not") if clause.find("resource track cult") else []
        clause.values("level cults steps")
        things = clause.find("resource track cult")
        level = clause.find("number top", "at") or (
            found_in(clause.whole, "player") and clause.left == clause.find("number")
        )
        if not things and self._cult and level and clause.left and not clause.find("hex"):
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
                if unaccented(token.word) not in SINGULARS:
                    continue  # "enough workers"
                count = 1
            count = clause.need(count, "how much", "kolik")
            times = found_in(clause.whole, "verb=upgrade verb=go") or any(
                TIMES.search(each.word) for each in beside
            )
            if (
                token.value == "shipping"
                and times
                and not any(each.role for each in beside)
                and not found_in(clause.whole, "level top")
            ):
                count += self._first_shipping()  # "upgraded once"
            self.put(
                self.board.setdefault("cults", {}) if token.kind == "cult" else self.board, token.value, count
            )

    def _first_shipping(self) -> int:
        return min(
            (row[1] for row in self.game.parts.table("shipping_track") if row[0] == self.player), default=0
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
            self.add(self.board, "bridges", ":".join(sorted(each.value for each in ends)))
        elif clause.find("bridge") and len(far := clause.find("hex")) == 1 and not clause.find("building"):
            own = self._built(self.player)
            near = [place for place in own if (place, far[0].value) in self.game.parts.table("bridge_site")]
            start = clause.need(
                near[0] if len(near) == 1 else None, "both ends of the bridge", "odkud kam most vede"
            )
            clause.remove(*clause.find("bridge")[:1], *far)
            self.add(self.board, "bridges", ":".join(sorted((start, far[0].value))))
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
            # As in "E9 is forest, and I have a house there"
            things += [each for each in named if each.part < buildings[0].part]
        postposed = things and things[0].kind == "hex" and things[-1].kind == "building"
        another = things and not buildings and clause.take("number=1")  # "the nomads have one on F3"
        if another:
            self._last = self._building_meant_by(another)
        elif (
            found_in(clause.whole, "player me have") and not found_in(clause.whole, "bowl") and not buildings
        ):
            self._last = None
        for token in things[::-1] if postposed else things:
            if token in buildings:
                self._last = token
                self._promised = max(self._promised, 0) + (token.amount or 1)
            elif token.kind == "hex":
                kind = self._last.value if self._last and self._last.kind == "building" else "dwelling"
                self.add(self.board, BUILDING_KEYS[kind], token.value)
                self._promised -= 1

    def _building_meant_by(self, one: Token) -> Token | None:
        """The one named last. After an upgrade it may be either, unless one is "already" there."""
        earlier = [
            each for each in found_in(self._mentions, "building") if each.part < one.part and each.value
        ]
        kinds = {each.value for each in earlier if each.part == earlier[-1].part}
        if len(kinds) > 1 and not is_about("past", part_with(one, self._mentions)):
            raise unclear(one)
        return earlier[-1] if earlier else self._last

    def _built(self, *players: str) -> list[str]:
        """The hexes with these players' buildings, or with anyone's."""
        boards = [self.document["players"][each] for each in players or self.document["players"]]
        return [place for board in boards for key in BUILDING_KEYS.values() for place in board.get(key, ())]

    def _usable(self, mover: str) -> list[str]:
        """The special actions of what the player is said to have."""
        parts = self.game.parts
        own = [code for faction, code in parts.table("stronghold_action") if faction == mover]
        held = [self.board.get("bonus"), *self.board.get("favors", ()), *own * ("stronghold" in self.board)]
        return [code for code in held if code in parts.special_actions.all]


def _refuse_other_times(clause: Clause, this_turn: bool) -> None:
    """What held last round need not hold now, and what was done this turn is more than a table shows."""
    past = clause.marked("past") or any(
        each.word.lower().endswith(("had", "got")) for each in clause.find("have")
    )
    last = [one for one, other in pairwise(clause.whole) if (one.kind, other.kind) == ("last", "round")]
    if past and last and clause.find("hex building") and not clause.find("resource code"):
        clause.remove(*last, *clause.find("round"))  # a building stays
    elif past and (last or (this_turn and clause.find("hex") and clause.find("verb"))):
        raise InputError("Say how the table stands now.", "Uveďte, jak stůl vypadá teď.")


def _refuse_supplies(clause: Clause) -> None:
    """What is left in a supply follows from where the pieces are, so the text must say that."""
    ran_out = clause.marked("left") or any(
        unaccented(each.word).startswith(_RAN_OUT) for each in clause.find("have")
    )
    pieces = clause.find("building bridge tile favor_tile town_tile bonus_card cult")
    gone = (
        clause.find("favor_tile town_tile bonus_card tile cult")
        and not clause.find("resource=priests")
        and clause.find("verb=take")
        and not found_in(clause.whole, "player me them")
        and not any(unaccented(each.word).startswith(_CAME_BY) for each in clause.find("verb=take"))
    )
    gone = gone or (clause.find("resource=coins", None) and clause.find("tile bonus_card", "at"))
    placed = clause.find("resource=priests") and clause.find("cults", "at") and not clause.find("cult")
    if (pieces and clause.find("not") and ran_out and not clause.find("resource")) or gone or placed:
        raise InputError(
            "Say who has those pieces, or where they are.", "Uveďte, kdo ty prvky má nebo kde jsou."
        )


def _takes_tile(clause: Clause) -> bool:
    tiles = [each for each in clause.find("code") if not each.value.startswith("ACT")]
    return bool(tiles and not clause.find("action verb=use"))
