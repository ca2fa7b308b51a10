"""The mentions that several kinds of move share: where, by which action, and at what price."""

from itertools import pairwise

from ruleslawyer.games.terra_mystica.game import TerraMystica
from ruleslawyer.games.terra_mystica.sentences.completing import THERE
from ruleslawyer.games.terra_mystica.tile_words import CULT_COLOURS
from ruleslawyer.words.sentences.clauses import Clause, found_in
from ruleslawyer.words.sentences.covering import Meaning
from ruleslawyer.words.sentences.phrasebook import Phrasebook
from ruleslawyer.words.sentences.tokens import Token

TARGET = (None, "at", "to", "with", "for", "between")
STEPS = ("cult_step", "auren_step")
LARGER = "building=trading_house building=temple building=stronghold building=sanctuary"
SOURCES = "code action bonus_card favor_tile tile ability building=stronghold resource=power"
_DIGGING = ("spades", "sandstorm")
_OTHER_MEANS = "resource=workers resource=priests action code tile bonus_card building=stronghold"
_GAINING = "verb=take verb=convert verb=change verb=send verb=pass have action town tile town_tile favor_tile"


class Means(Phrasebook):
    game: TerraMystica

    def standing(self) -> dict[str, str]:
        return dict(self.state.select("building", self.mover))

    def owed(self, *what: str) -> bool:
        return any(each in what for each, _ in self.state.select("owed", self.mover))

    def holds(self, code: str) -> bool:
        return (self.mover, code) in self.state["bonus"] | self.state["favor"]

    def holds_shipping(self) -> bool:
        return any(self.holds(card) for card, _ in self.game.parts.table("extra_shipping"))

    def terrain_of(self, place: str) -> str:
        return str(self.state.value("changed", place, default=self.game.parts.printed[place]))

    def cult(self, clause: Clause) -> str | None:
        if cult := clause.value("cult"):
            return cult
        colour = next((each for each in clause.find("colour") if each.value in CULT_COLOURS), None)
        return colour and CULT_COLOURS[clause.value(f"colour={colour.value}") or ""]

    def hexes(self, clause: Clause) -> list[str]:
        """The hexes aimed at. What the clause says of their surroundings must be so."""
        places = list(dict.fromkeys(clause.values("hex", *TARGET)))
        if len(self.mentioned("hex")) == 1:  # "a sandstorm over G2"
            places += clause.values("hex", "across")
        if places or not clause.find("terrain colour"):
            self._surroundings(clause)
        return places

    def _surroundings(self, clause: Clause) -> None:
        clause.take_all("river")
        clause.take_all("hex bridge", "across")
        clause.take_all("neighbour" if clause.find("leap") else "")  # "under my neighbour"
        for roles in (("from",), ("near",)):
            place, building = clause.find("hex", *roles), clause.find("building", *roles)
            owner = clause.find("player me", *roles)
            if not place and found_in(building, "building=stronghold") and clause.find("spades action"):
                continue  # "two spades from the stronghold" names its action
            for faction, where, kind in self.state["building"]:
                owned = (
                    faction == self.mover
                    if roles == ("from",)
                    else all(each.value in ("", faction) for each in owner)
                )
                if (
                    owned
                    and all(each.value == where for each in place)
                    and all(each.value in ("", kind) for each in building)
                ):
                    clause.remove(*place, *building, *owner)
                    break

    def beside_own(self, terrain: str) -> list[str]:
        """The empty hexes of a terrain that touch the mover's buildings."""
        built, own = {place for _, place, _ in self.state["building"]}, self.standing()
        near = {other for place, other in self.game.parts.table("touches") if place in own}
        return sorted(place for place in near - built if self.terrain_of(place) == terrain)

    def prices(self, clause: Clause) -> Meaning:
        """What follows "for", "with" or "pay", for the rules to confirm. Czech may use a case alone."""
        resources = clause.find("resource")
        by_case = self.lang == "cs" and any(each.word.endswith(("em", "ma", "ou")) for each in resources)
        # A bare amount is a price, unless the sentence has something else that it could be the gain of.
        bare = all(each.amount for each in resources) and not self.mentioned(_GAINING)
        if not (clause.verbs("pay") or by_case or bare or clause.find("resource", "for", "with", "from")):
            return []
        # Power buys nothing but actions, and points are not a price.
        paid = clause.take_all("resource=coins resource=workers resource=priests")
        return [("price", each.value, each.amount) for each in paid]

    def actions(self, clause: Clause, rewards: tuple[str, ...], amount: int | None = None) -> list[str]:
        """The actions that the clause may name, of those that give one of the rewards. With none, any."""
        parts = self.game.parts
        for verb, building in pairwise(clause.whole):  # a stronghold that is built here is no action
            clause.only_if((verb.value, building.value, building.role) != ("build", "stronghold", None))
        prices: dict[str, int] = dict(parts.table("power_action"))
        power = next(iter(clause.find("resource=power")), None)
        free = clause.find("free") and self._giving(self._own(), rewards, amount)
        if code := clause.value("code"):
            clause.take_all(f"code={code} action ability building=stronghold tile bonus_card favor_tile free")
            if power and code in prices and power.amount in (None, prices[code]):
                clause.remove(power)
            return [code]
        if clause.value("building=stronghold") or clause.find("ability") or (free and not power):
            codes = clause.need(self._own(), "which action", "kterou akci")
        elif card := clause.take("bonus_card favor_tile") or clause.take("tile"):
            codes = [code for code, kind, _ in parts.table("tile") if card.kind in (kind, "tile")]
            codes = self._giving(codes, rewards, amount)
            codes = [code for code in codes if self.holds(code)] or codes
        elif power or clause.find("action=power"):
            clause.remove(*[power] if power else [])
            codes = [code for code in prices if power is None or power.amount in (None, prices[code])]
        elif clause.find("action"):
            cards = [code for code in parts.special_actions.all if self.holds(code) or code in self._own()]
            codes = self._giving(self.common_actions(), rewards, amount) if rewards else []
            codes = codes or self._giving(cards, rewards, amount) or list(parts.special_actions.all)
        else:
            return []
        clause.take_all("action ability free tile")
        return clause.need(self._giving(codes, rewards, amount), "which action", "kterou akci")

    def price_as_power(self, clause: Clause) -> None:
        """In "two spades for six", the bare number is the action's price."""
        things = clause.find("spades bridge resource", None)
        for number, action in pairwise(clause.whole):  # "the three power action"
            if number in clause.find("number") and (action.kind, action.value) == ("action", "power"):
                power = number._replace(kind="resource", value="power", amount=int(number.value))
                clause.tokens[clause.tokens.index(number)] = power
        for token in clause.find("number", "for") if things and not clause.find("resource=power") else ():
            gives = things[0].value or things[0].kind
            if any(
                price == int(token.value) and self.gives(code)[0] == gives
                for code, price in self.game.parts.table("power_action")
            ):
                power = token._replace(kind="resource", value="power", amount=int(token.value))
                clause.tokens[clause.tokens.index(token)] = power

    def common_actions(self) -> list[str]:
        own = [
            code for faction, code, _, _ in self.game.parts.table("faction_action") if faction == self.mover
        ]
        return [*self.game.parts.power_actions.all, *own]

    def _own(self) -> list[str]:
        return [code for faction, code in self.game.parts.table("stronghold_action") if faction == self.mover]

    def _giving(self, codes: list[str], rewards: tuple[str, ...], amount: int | None) -> list[str]:
        return [
            code
            for code, gives, count in self.game.parts.table("action_reward")
            if code in codes
            and (not rewards or gives in rewards)
            and (amount in (None, count) or gives in STEPS)
        ]

    def gives(self, code: str) -> tuple[str, int]:
        rewards = self.game.parts.table("action_reward")
        return next(((what, count) for each, what, count in rewards if each == code), ("", 0))

    def spade_count(self, spades: Token | None) -> int | None:
        """The singular is one spade, once the sentence says where it goes."""
        if spades is None or spades.amount or not self.mentioned("hex"):
            return spades.amount if spades else None
        return None if spades.word.lower().endswith(("s", "y", "mi", "ma", "at", "če")) else 1

    def digging_means(
        self, clause: Clause, place: str = THERE, rewards: tuple[str, ...] = _DIGGING
    ) -> list[Meaning]:
        """What comes before a hex is dug or built on: an action, a tunnel or a flight, and spades."""
        verbs = clause.verbs("use take buy go make")
        self.price_as_power(clause)
        spades, times = clause.take("spades"), clause.take("number", None, "for", "with")
        clause.only_if(
            not times or clause.marked("more") or found_in(clause.whole, "verb=dig verb=change verb=buy")
        )
        for steps in clause.take_all("steps"):
            if steps.amount and not (spades or times):
                spades = steps
        if self.mentioned("spades code action verb=dig"):
            clause.take("all")  # "both into G2"
        count = spades.amount if spades else int(times.value) if times else None
        clause.only_if(not (spades and times))
        if self.state.value("spades", self.mover):
            clause.take_all("cults cult_bonus bonus_card free")
        still = found_in(clause.whole, "hex building can verb=build")  # "ještě stavět" buys nothing
        more = any("more" in each.marks for each in clause.whole if each not in still)
        bought = more or bool("buy" in verbs and not clause.find("resource=power"))
        counted = spades or times
        named = clause.find("code action bonus_card tile ability building=stronghold resource=power")
        # In "take the spade action and a spade", the second is not the action's.
        clause.only_if(
            not (named and counted and (bought or all(each.part < counted.part for each in named)))
        )
        if clause.find("track=shipping") and self.holds_shipping():
            clause.take_all("bonus_card tile")  # "with the boat from my card"
        rewards = tuple(each for each in rewards if not (spades and each == "ride"))
        codes = self.actions(clause, rewards, self.spade_count(spades) or count)
        rest: Meaning = []
        for kind in dict.fromkeys(clause.values("leap")):
            if kind == "carpet" and self._own() == ["ACTW"]:
                codes = ["ACTW"]
            else:
                start = next(
                    (each.value for each in clause.whole if each.kind == "hex" and each.role == "from"), None
                )
                clause.value("hex", "from")
                clause.take_all("space")  # the way there is the rules' to count
                rest.append(("leap", kind, place, start or "anywhere"))
        if codes:
            clause.only_if(count is None or all(self.gives(code)[1] == count for code in codes))
            rest.append(("by_action",))
        elif self.mover == "halflings" and found_in(clause.before, "building=stronghold") and not bought:
            clause.verbs("pay" if spades else "")  # the spades are the new stronghold's
        elif count is not None:
            rest.append(("dig" if bought else "digs", count))
            taken = ("take" in verbs or (spades and self.mentioned("verb=burn"))) and not (
                bought or self.state.value("spades", self.mover) or self.mentioned(_OTHER_MEANS)
            )
            if taken and (board := self._giving(list(self.game.parts.power_actions.all), ("spades",), count)):
                # Spades that are "taken" are the board's after burning, and otherwise may be either.
                by_action: Meaning = [("action", board[0]), *rest[:-1], ("by_action",)]
                return [by_action] if self.mentioned("verb=burn") else [by_action, rest]
        elif bought or (spades and not found_in(clause.before, "action code")):  # else it is the action's
            rest.append(("enough",))
        for verb, track in pairwise(clause.whole):  # "advance shipping and build" is two deeds
            clause.only_if(not (verb.value == "go" and found_in([track], "track", None)))
        level = self.state.value("level", self.mover, "shipping")
        clause.remove(*(each for each in clause.find("track=shipping") if each.amount in (None, level)))
        clause.values("level")
        prices = self.prices(clause)
        if spades and not codes:  # "two spades' worth of workers"
            clause.remove(*(each for each in clause.find("resource=workers") if each.amount is None))
        rest += [*prices, *[("enough",)] * bool(codes and prices and bought)]
        return [[("action", code), *rest] for code in codes] or [rest]
