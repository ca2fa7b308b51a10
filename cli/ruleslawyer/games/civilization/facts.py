"""The component values that go with a rule, in words, for `ask` and `rule`."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from ruleslawyer.base.language import Language, Text
from ruleslawyer.referee.game import Game
from ruleslawyer.words.asking.facts import Fact, Sheet

_WORDS = {
    "cost": Text("cost {}", "cena {}"),
    "accepts": Text("paid also with {}", "platí se i: {}"),
    "level": Text("level {}", "úroveň {}"),
    "tokens": Text("control tokens {}", "žetony kontroly {}"),
    "caravans": Text("caravans {}", "karavany {}"),
    "attacks": Text("attacks {}", "útoky {}"),
    "attack": Text("+{} in attack", "+{} k útoku"),
    "range": Text("range {}", "dosah {}"),
    "water": Text("crosses water", "i přes vodu"),
    "single": Text("unconfirmed: known from one source", "nepotvrzeno: známo z jediného zdroje"),
    "disputed": Text("unconfirmed: the sources differ", "nepotvrzeno: zdroje se liší"),
    "row": Text("starting row, from slot 1: {}", "počáteční řada od pozice 1: {}"),
    "difficulty": Text("Difficulty", "Náročnost"),
    "milestones": Text("Milestones (space: level)", "Milníky (pole: úroveň)"),
    "pieces": Text("Each player has", "Každý hráč má"),
    "players": Text("Players at most", "Nejvýše hráčů"),
    "dial": Text("The event dial", "Kotouč událostí"),
    "drawn": Text("Victory cards in play", "Karet vítězství ve hře"),
    "victory": Text("Victory card {}", "Karta vítězství {}"),
    "wonders": Text("{} wonders of type {}", "{} divy se zaměřením {}"),
    "city_states": Text("{} conquered city-states", "{} dobyté městské státy"),
    "tech": Text("space {} of the tech dial", "pole {} na ukazateli pokroku"),
    "coast": Text("{} spaces by water or the map's edge", "{} polí u vody nebo okraje mapy"),
    "cities": Text("{} cities", "{} měst"),
    "mature_cities": Text("{} mature cities", "{} vyspělých měst"),
    "natural_wonders": Text("{} natural wonders", "{} přírodní divy"),
}
_ERAS = (Text("ancient", "starověk"), Text("medieval", "středověk"), Text("modern", "novověk"))
_CARDS = {
    "KULTURA.1": "culture",
    "EKONOMIKA.1": "economy",
    "caravan.move": "economy",
    "PRUMYSL.1": "industry",
    "PRUMYSL.5": "industry",
    "VOJENSTVI.2": "military",
    "VOJENSTVI.4": "military",
}


def facts(game: Game, rule: str, asked: Collection[str], lang: Language) -> Iterator[Fact]:
    """`asked` holds the question's concepts and words, which narrow the answer to what it names."""
    sheet, name = Sheet(game, lang), rule.partition("/")[2]
    tables: dict[str, Callable[..., Iterator[str]]] = {
        "world_wonder": _wonder,
        "focus_card": _focus_card,
        "starting_row": _leader,
        "city_state_type": _state,
    }
    cards = {row[0]: (told, row[1:]) for table, told in tables.items() for row in sheet.rows(table)}
    named = [card for card in cards if _key(card) in asked]
    own = [card for card in cards if _key(card) == _key(name.partition(".")[2])]
    if name == "wonder.combat":
        own = ["Terracotta Army", "Alhambra", "Ruhr Valley"]
    elif name in _CARDS:
        own = [card for card, _, _ in sorted(sheet.rows("focus_card"), key=lambda row: row[2])]
        own = [card for card in own if cards[card][1][0] == _CARDS[name]]
    for card in [each for each in named if each in own or name == "PRUMYSL.6"] or own:
        told, row = cards[card]
        parts = [
            *told(sheet, card, *row),
            *(_say(sheet, "single") for _ in sheet.rows("single_source", card)),
        ]
        yield Fact(card, "; ".join(parts), named=card in named)
    yield from _table(sheet, name, asked)


def _key(card: str) -> str:
    return card.lower().replace(" ", "_").replace("-", "_")


def _say(sheet: Sheet, name: str, *values: object) -> str:
    return _WORDS[name].say(sheet.lang).format(*values)


def _wonder(sheet: Sheet, card: str, kind: str, era: int) -> Iterator[str]:
    yield _say(sheet, "cost", *sheet.rows("printed", card, "cost")[0])
    yield _say(sheet, "accepts", ", ".join(sheet.word(each) for (each,) in sheet.rows("accepts", card)))
    yield f"{sheet.word(kind)}, {_ERAS[era - 1].say(sheet.lang)}"


def _focus_card(sheet: Sheet, card: str, kind: str, level: int) -> Iterator[str]:
    yield f"{sheet.word(kind)}, {_say(sheet, 'level', level)}"
    shown = ("tokens",) if kind == "culture" else ("caravans", "attacks", "attack", "range", "water")
    printed = dict(sheet.rows("printed", card))
    yield from (_say(sheet, each, printed[each]) for each in shown if printed.get(each))


def _leader(sheet: Sheet, card: str, *row: str) -> Iterator[str]:
    yield _say(sheet, "row", ", ".join(map(sheet.word, row)))
    yield from (_say(sheet, "disputed") for _ in sheet.rows("disputed_row", card))


def _state(sheet: Sheet, _card: str, kind: str) -> Iterator[str]:
    yield sheet.word(kind)


def _table(sheet: Sheet, name: str, asked: Collection[str]) -> Iterator[Fact]:
    def fact(label: str, *parts: object) -> Fact:
        return Fact(_say(sheet, label), ", ".join(map(str, parts)))

    if name in (
        "KULTURA.3",
        "KULTURA.4",
        "PRUMYSL.2",
        "EKONOMIKA.3",
        "VOJENSTVI.7",
        "VOJENSTVI.8",
        "VOJENSTVI.9",
    ):
        levels = sorted(sheet.rows("terrain_difficulty"), key=lambda row: row[1])
        yield fact(
            "difficulty", *(f"{sheet.word(each)} {level}" for each, level in levels if each != "water")
        )
    elif name == "VEDA.3":
        yield fact("milestones", *(f"{space}: {level}" for space, level in sheet.rows("milestone")))
    elif name == "pieces.limit":
        yield fact("pieces", sheet.amounts(sheet.rows("pieces")))
    elif name == "turn.card" and "player" in asked:
        yield fact("players", *sheet.rows("most_players")[0])
    elif name == "event.dial":
        events = ", ".join(sheet.word(each, "event") for _, each in sheet.rows("event_section"))
        yield fact("dial", f"{events}; {_say(sheet, 'single')}")
    elif name == "resource.natural-wonder":
        yield from (Fact(each, sheet.word(resource)) for each, resource in sheet.rows("natural_resource"))
    elif name == "victory.win":
        yield fact("drawn", *sheet.rows("victory_cards_drawn")[0])
    elif name == "victory.agenda":
        agendas = sheet.rows("agenda")
        named = {card for title, card, _, _ in agendas if title.lower().split()[-1] in asked}
        for card in sorted(named or {row[1] for row in agendas}):
            both = (f"{row[0]}: {_goal(sheet, *row[2:])}" for row in agendas if row[1] == card)
            yield Fact(_say(sheet, "victory", card), " / ".join(both), named=bool(named))


def _goal(sheet: Sheet, measure: Any, goal: int) -> str:
    if isinstance(measure, tuple):
        return _say(sheet, "wonders", goal, sheet.word(measure[1]))
    return _say(sheet, measure, goal)
