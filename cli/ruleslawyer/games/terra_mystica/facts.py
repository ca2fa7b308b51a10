"""The component values that go with a rule, in words, for `ask` and `rule`."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from ruleslawyer.base.language import Language, Text
from ruleslawyer.games.terra_mystica.tile_facts import tile_facts
from ruleslawyer.referee.game import Game
from ruleslawyer.words.asking.facts import Fact, Sheet

_MOST = Text("most factions", "většina ras")
_ALL = Text("all factions", "všechny rasy")
_COST = Text("Price, {}", "Cena, {}")
_INCOME = Text("Income, {}", "Příjem, {}")
_ALONE = Text(" with no opponent adjacent", " bez sousedícího soupeře")
_START = Text("{} at the start", "{} na začátku")
_POINTS_2017 = Text("Starting points in the variant of 2017", "Počáteční body ve variantě z roku 2017")
_BOWLS = Text("bowls", "sféry")
_PIECES = Text("Each player has", "Každý hráč má")
_VALUES = Text("Power values", "Hodnoty budov")
_CYCLE = Text("The terrain cycle", "Kruh terénů")
_SHIPPING = Text("Points for levels of shipping", "Body za úrovně plavby")
_SPADE = Text("A spade, by level of digging", "Lopata podle úrovně kopání")
_PLAYERS = Text("Players at most", "Nejvýše hráčů")
_BUILDINGS = ("dwelling", "trading_house", "temple", "stronghold", "sanctuary")
_RESOURCES = {"worker": "workers", "coin": "coins", "priest": "priests", "power": "power"}  # by concept
_OCCASIONS = frozenset({"pay", "if", "when", "for", "kdyz", "pokud", "za"})  # a gain on one is no income


def facts(game: Game, rule: str, asked: Collection[str], lang: Language) -> Iterator[Fact]:
    """`asked` holds the question's concepts and words, which narrow the answer to what it names."""
    boards, name = _Boards(Sheet(game, lang), asked), rule.partition("/")[2]
    topic, _, faction = name.partition(".")
    yield from tile_facts(boards.sheet, name, asked)
    if topic in ("faction", "stronghold"):
        boards.factions = [faction]
    buildings = [each for each in _BUILDINGS if each in asked]
    if "2017" in asked and (topic in ("faction", "stronghold", "setup") or name == "income.sources"):
        yield boards.points_of_2017()
    if topic in ("faction", "stronghold"):
        yield from boards.own(buildings, of_stronghold=topic == "stronghold")
    elif name == "upgrade.cost":
        yield from map(boards.price, [each for each in buildings if each != "dwelling"] or _BUILDINGS[1:])
    elif name == "build.dwelling":
        yield boards.price("dwelling")
    elif name == "upgrade.stronghold":
        yield boards.price("stronghold")
    elif name == "income.sources" and (buildings or boards.named or not {"favor", "bonus_card"} & {*asked}):
        yield from map(boards.income, buildings or _BUILDINGS)
    elif name == "setup.order" and boards.named:
        yield from map(boards.start, boards.factions)
    elif name == "setup.order":
        yield Fact(_PLAYERS.say(lang), str(boards.sheet.rows("most_players")[0][0]))
    else:
        yield from boards.tracks(name)


class _Boards:
    def __init__(self, sheet: Sheet, asked: Collection[str]) -> None:
        self.sheet, self.lang = sheet, sheet.lang
        self._asked = asked
        self.factions: list[str] = []

    @property
    def named(self) -> list[str]:
        every = (faction for faction, _ in self.sheet.rows("home"))
        self.factions = self.factions or [each for each in every if each.removeprefix("chaos") in self._asked]
        return self.factions

    def own(self, buildings: list[str], of_stronghold: bool) -> list[Fact]:
        """The part of one faction's board that the question is about, whichever of its rules answers."""
        asked, (faction,) = self._asked, self.factions
        if "start" in asked and not buildings and "income" not in asked:
            return [self.start(faction)]
        wanted = {resource for concept, resource in _RESOURCES.items() if concept in asked}
        regular = "round" in asked or _OCCASIONS.isdisjoint(asked)
        if "income" in asked or ("gain" in asked and wanted and regular):
            rows = self.sheet.rows("income", faction)
            sources = {building for building, _, resource, _ in rows if resource in wanted or not wanted}
            if earning := [each for each in buildings or _BUILDINGS if each in sources]:
                return list(map(self.income, earning))
        if buildings or of_stronghold:
            return list(map(self.price, buildings or ["stronghold"]))
        return [self.start(faction)]

    def points_of_2017(self) -> Fact:
        points = dict(self.sheet.rows("starting_points", "of_2017"))
        label = _POINTS_2017.say(self.lang)
        fact = self._compared(label, lambda faction: self.sheet.amounts([("vp", points.get(faction))]))
        return fact._replace(named=True)

    def price(self, building: str) -> Fact:
        def value(faction: str) -> str:
            ((workers, coins),) = self.sheet.rows("building_cost", faction, building)
            return self.sheet.amounts([("workers", workers), ("coins", coins)])

        alone = _ALONE.say(self.lang) if building == "trading_house" else ""
        return self._compared(_COST.say(self.lang).format(self.sheet.word(building)) + alone, value)

    def income(self, building: str) -> Fact:
        def value(faction: str) -> str:
            rows = self.sheet.rows("income", faction, building)
            runs: dict[str, list[int]] = defaultdict(list)
            for nth in sorted({row[0] for row in rows}):
                runs[self.sheet.amounts(row[1:] for row in rows if row[0] == nth)].append(nth)
            return " / ".join(f"{text} ({self._ordinals(nths)})" for text, nths in runs.items())

        return self._compared(_INCOME.say(self.lang).format(self.sheet.word(building)), value)

    def _ordinals(self, nths: list[int]) -> str:
        always = [Text("always", "vždy").say(self.lang)] * (0 in nths)
        numbers = ", ".join(Text("no. {}", "{}.").say(self.lang).format(each) for each in nths if each)
        if len(nths) > 3 and nths[-1] - nths[0] < len(nths):
            numbers = Text("each up to no. {}", "každá až do {}.").say(self.lang).format(nths[-1])
        return ", ".join(filter(None, [*always, numbers]))

    def start(self, faction: str) -> Fact:
        sheet, start = self.sheet, dict(self.sheet.rows("start", faction))
        parts = [
            sheet.word(sheet.rows("home", faction)[0][0]),
            sheet.amounts((each, start[each]) for each in ("coins", "workers", "priests", "vp")),
            f"{_BOWLS.say(self.lang)} {sheet.word(start['bowls'])}",
            *(f"{sheet.word(cult)} {start[cult]}" for (cult,) in sheet.rows("cult_track") if cult in start),
            *(f"{sheet.word('shipping')} {low}" for low, _ in sheet.rows("shipping_track", faction) if low),
        ]
        return Fact(_START.say(self.lang).format(sheet.word(faction)), ", ".join(parts))

    def tracks(self, name: str) -> Iterator[Fact]:
        sheet, lang = self.sheet, self.lang
        if name == "pieces.limit":
            yield Fact(_PIECES.say(lang), sheet.amounts(sheet.rows("pieces")))
        if name in ("leech.offer", "town.found", "1.6a") and (not self._asked or "value" in self._asked):
            values = sorted(sheet.rows("power_value"), key=lambda row: row[1])
            yield Fact(_VALUES.say(lang), ", ".join(f"{sheet.word(each)} {value}" for each, value in values))
        if name == "transform.cost":
            cycle = [terrain for terrain, _ in sorted(sheet.rows("cycle"), key=lambda row: row[1])]
            yield Fact(_CYCLE.say(lang), " - ".join(map(sheet.word, [*cycle, cycle[0]])))
        if name in ("transform.cost", "digging.advance"):
            yield self._track(_SPADE.say(lang), "spade_price", lambda row: sheet.amounts([row[1:]]))
        if name == "digging.advance":
            label = _COST.say(lang).format(sheet.word("digging"))
            yield self._compared(label, lambda faction: sheet.amounts(sheet.rows("digging_cost", faction)))
        if name == "shipping.advance":
            yield self._track(_SHIPPING.say(lang), "shipping_vp", lambda row: f"{row[0]}: {row[1]}")

    def _track(self, label: str, table: str, level: Callable[[Any], str]) -> Fact:
        return self._compared(label, lambda faction: " / ".join(map(level, self.sheet.rows(table, faction))))

    def _compared(self, label: str, value: Callable[[str], str]) -> Fact:
        """For the factions named, or else the usual value and then the exceptions."""
        having: dict[str, list[str]] = defaultdict(list)
        for faction in self.named or [each for each, _ in self.sheet.rows("home")]:
            having[value(faction) or "-"].append(faction)
        groups = sorted(having.items(), key=lambda group: -len(group[1]))
        names: list[str] = [self._names(factions) for _, factions in groups]
        if not self.named and len(groups[0][1]) > 6:
            names[0] = (_MOST if groups[1:] else _ALL).say(self.lang)
        return Fact(label, "; ".join(f"{who}: {text}" for who, (text, _) in zip(names, groups, strict=True)))

    def _names(self, factions: Iterable[str]) -> str:
        return ", ".join(map(self.sheet.word, factions))
