"""A greedy player that heads for the agendas. It knows no rule: it only ranks the rows that `moves` lists."""

import random
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ruleslawyer import Move, Situation
from ruleslawyer.api.checking import parse_row
from ruleslawyer.asp.inquiries import Inquiry
from ruleslawyer.games.civilization.components import FOCUS_TYPES
from ruleslawyer.search.listing import Moves, list_moves

# How much a card is wanted, before its slot counts.
EAGERNESS = {"culture": 2.0, "industry": 2.0, "science": 1.2, "economy": 0.3, "military": 0.7}
BUILDERS_EAGERNESS = {"culture": 1.0, "industry": 3.0, "science": 6.0, "economy": 2.0, "military": 0.3}
BUILDERS_CARD = "Nationalism"  # the best for wonders
BUILDERS_CITIES = 4
# What one more of each is worth.
WORTH = {
    "tokens": 2,
    "reinforced-tokens": 2.5,
    "cities": 8,
    "wonders": 30,
    "natural-wonders": 30,
    "diplomacy": 2,
}
LUCK = 0.85  # how often a roll is picked for its result and not at random
MOST_DEEDS = 25
DICE = re.compile(r"roll (\d) vs (\d)")
HEX = re.compile(r"\b[A-Z]\d+\b")


@dataclass
class Bot:
    table: Situation
    chance: random.Random
    deck: str | None = None  # a type of wonders: the agendas wait until that deck is built to its last era

    def row(self) -> Inquiry[str]:
        """The next row: what is open, then what the table has to do, then a turn."""
        document = self._document
        for player, board in document["players"].items():
            for kind, keys in (
                ("gain", ("trade", "resource", "new-resource", "discard", *FOCUS_TYPES)),
                ("lift", ("lift",)),
            ):
                if board["pending"].keys() & keys and (listed := (yield from self._moves(player, kind))):
                    return self.chance.choice(listed).move
            for kind, key in (("site", "wonder-sites"), ("roll", "attacks")):
                if key in board["pending"]:
                    return self.chance.choice((yield from self._moves(player, kind))).move
        wanted = {"barbarians": ("barbarians",), "dial": ("event",), "event": ("event", "barbarians")}
        kinds = ["reveal"] * ("?" in document["wonders-on-offer"])
        kinds += next((each for due, each in wanted.items() if due in document["due"]), ())
        ahead = any(
            len(board["agendas"]) >= len(document["agendas"]) for board in document["players"].values()
        )
        kinds += ["victory"] * ("victory" in document["due"] and (ahead or self.chance.random() < 0.1))
        for kind in kinds:
            if listed := (yield from self._moves(None, kind)):
                return self._by_luck(list(listed)).move
        return (yield from self._turn())

    def _turn(self) -> Inquiry[str]:
        player, board = self._document["turn"], self._board
        opening = f"{player}:"
        if board["wonders"] or board["diplomacy"]:
            abilities = yield from self._moves(player, "ability")
            if abilities and self.chance.random() < 0.35:
                return self.chance.choice(abilities).move
        type_of = {card: kind for card, kind, _ in self.table.game.rulebook.engine.table("focus_card")}
        weights = [
            self._eagerness(type_of.get(card, card), slot) for slot, card in enumerate(board["focus-row"], 1)
        ]
        slots = {slot: card for card, slot in self.table.state.select("slot", player)}
        (slot,) = self.chance.choices(sorted(slots), weights)
        row, worth = f"{opening} {slots[slot]}", 0.0
        for _ in range(MOST_DEEDS):
            listed = yield from list_moves(self.table, after=parse_row(self.table, row, None, None))
            rolls = [each for each in listed if each.kind == "roll"]
            ranked = [(self._gain(each, row, worth), each) for each in listed if each.kind != "roll"]
            gain, best = max(ranked, key=lambda pair: pair[0], default=(0, None))
            if rolls and self.chance.random() < 0.05:
                break  # the dice follow in a row of their own
            if rolls:
                best = self._by_luck(rolls)
            elif best is None or gain <= 0:
                break
            row, worth = best.move, self._worth(best, player)
        return row

    @cached_property
    def _wanted(self) -> list[str]:
        """The wonder on top of the deck that is being built."""
        wonders = self.table.game.rulebook.engine.table("world_wonder")
        return [
            name
            for name, deck, _ in wonders
            if deck == self.deck and name in self._document["wonders-on-offer"]
        ]

    def _builders_gain(self, move: Move, deed: str, gain: float) -> float | None:
        """Resources and trade tokens are saved for that wonder."""
        if move.kind == "wonder":
            return 100 + gain if self._wanted[0] in deed else -1
        if move.kind == "upgrade":
            return 100 if deed.endswith(BUILDERS_CARD) else -1 if "Urbanization" in deed else 20 + gain
        if move.kind == "city" and len(self._cities) >= BUILDERS_CITIES:
            return -1
        if move.kind == "gain":
            return 50 + gain + 10 * ("industry" in deed)
        return None

    def _eagerness(self, focus: str, slot: int) -> float:
        if self._wanted:
            researched = focus == "science" and BUILDERS_CARD in self._board["focus-row"]
            early = focus == "industry" and slot < len(EAGERNESS)
            return BUILDERS_EAGERNESS[focus] * slot**4 * (0.03 if researched or early else 1)
        wanted = {
            "science": "Technophile",
            "military": "Warmonger",
            "industry": "Civilized",
            "culture": "Explorer",
        }
        weight = EAGERNESS[focus] * (6 if wanted.get(focus) in self._pursued else 1)
        beside = [
            each for each in self._goals if any(self._distance(each, city) == 1 for city in self._cities)
        ]
        if focus == "culture" and "Preservationist" in self._pursued and beside:
            weight *= 100 if slot == len(EAGERNESS) else 0.01  # a natural wonder takes the last slot
        return weight * slot**4

    @cached_property
    def _pursued(self) -> set[str]:
        """The agendas of the victory cards that the player on turn has yet to mark."""
        cards = {name: card for name, card, _, _ in self.table.game.rulebook.engine.table("agenda")}
        left = {cards[each] for each in self._document["agendas"]} - {
            cards[each] for each in self._board["agendas"]
        }
        return {name for name, card in cards.items() if card in left}

    @cached_property
    def _cities(self) -> list[str]:
        return [self._board["capital"], *self._board["cities"]]

    @cached_property
    def _goals(self) -> list[str]:
        """The spaces that the player's cities should close in on."""
        places = []
        if "Preservationist" in self._pursued:
            places = list(self._document["natural-wonders"])
        elif "Warmonger" in self._pursued:
            places = self._markets
        return [
            each
            for each in places
            if each not in self._cities + self._board["tokens"] + self._board["reinforced"]
        ]

    def _moves(self, player: str | None, kind: str) -> Inquiry[Moves]:
        return list_moves(self.table, player, kind)

    def _by_luck(self, moves: list[Move]) -> Move:
        """Often the roll that is best for the player on turn, so that games end."""
        self.chance.shuffle(moves)
        if self.chance.random() > LUCK:
            return moves[0]
        if moves[0].kind == "roll":
            return max(
                moves,
                key=lambda move: sum(
                    sign * int(die) for sign, die in zip((1, -1), DICE.findall(move.move)[-1], strict=True)
                ),
            )
        return max(moves, key=lambda move: sum(self._worth(move, each) for each in move.changes))

    def _worth(self, move: Move, player: str) -> float:
        change = move.changes[player]
        counted = sum(weight * change[key] for key, weight in WORTH.items())
        return float(counted + 3 * sum(change["resources"].values()) + sum(change["trade"].values()))

    def _gain(self, move: Move, row: str, before: float) -> float:
        """How much better the row is for one more deed."""
        deed = move.move.removeprefix(row) if move.move.startswith(row) else move.move.rpartition(". ")[2]
        gain = self._worth(move, self._document["turn"]) - before + self.chance.random()
        place = next(reversed(HEX.findall(deed)), None)
        if self._wanted and (own := self._builders_gain(move, deed, gain)) is not None:
            return own
        if move.kind == "spend":
            useful = not re.search(
                "Pottery|Husbandry|Nationalism|Urbanization|Trade|Currency|Steam|Capital", row
            )
            return (12 - gain if "roll" not in row else self.chance.random() - 0.8) if useful else -1
        if move.kind == "gain":
            wanted = re.search("industry|Pottery|marble|oil|diamond|mercury", deed)
            return 50 + gain + bool(wanted)
        if move.kind in ("upgrade", "site", "card"):
            return 20 + 5 * self.chance.random()
        if move.kind in ("take", "ability"):
            return gain + self.chance.random() - 0.4
        if place and move.kind == "caravan":
            return gain + 4 - min(self._distance(place, each) for each in self._markets) / 4
        if place and move.kind == "city":
            closer = max(
                (
                    12 * (min(self._distance(city, goal) for city in self._cities) - steps) / max(steps, 1)
                    for goal in self._goals
                    for steps in [self._distance(place, goal)]
                ),
                default=0,
            )
            return gain + max(closer, 0) + 2 * self._shore(place) + 12 * ("Civilized" in self._pursued)
        if place and move.kind == "attack" and "liberate" not in deed:
            return self._prize(place) + self.chance.random()
        if place and move.kind in ("culture", "lift"):
            return gain + min(self._shore(place), 1)
        return gain + 8 * ("liberate" in deed) * self.chance.randrange(2)

    def _prize(self, place: str) -> float:
        state = self.table.state
        piece = next((kind for each, _, kind in state["piece"] if each == place), None)
        if any(each == place for _, each in state["natural"]):
            return 30 if "Preservationist" in self._pursued else -1
        if piece == "capital" or any(each == place for _, each in state["city_state"]):
            return 20 if "Warmonger" in self._pursued else 3
        return 4 if piece is None else self.chance.random() - 0.7

    def _shore(self, place: str) -> int:
        """How many of its six neighbours are not land."""
        terrain: dict[str, str] = dict(self.table.state["terrain"])
        return 6 - sum(self._distance(place, each) == 1 and terrain[each] != "water" for each in terrain)

    def _distance(self, one: str, other: str) -> int:
        across, down = (
            abs(ours - theirs) for ours, theirs in zip(self._spots[one], self._spots[other], strict=True)
        )
        return max(down, (across + down) // 2)

    @cached_property
    def _spots(self) -> dict[str, tuple[int, int]]:
        return {place: (column, row) for place, column, row in self.table.state["spot"]}

    @cached_property
    def _markets(self) -> list[str]:
        rivals = (
            board for name, board in self._document["players"].items() if name != self._document["turn"]
        )
        return [*self._document["city-states"], *(board["capital"] for board in rivals)]

    @cached_property
    def _document(self) -> dict[str, Any]:
        return dict(self.table)

    @property
    def _board(self) -> Any:
        return self._document["players"][self._document["turn"]]
