"""What is printed on the tiles, cards and power actions, in words."""

from collections.abc import Collection, Iterator

from ruleslawyer.base.language import Text
from ruleslawyer.words.asking.facts import Fact, Sheet

# The rules that speak of a kind of tile, by the start of its codes.
_KINDS = {
    "favor.take": "FAV",
    "pass.card": "BON",
    "pass.score": "BON",
    "town.reward": "TW",
    "action.power": "ACT",
    "round.score": "SCORE",
    "cleanup.cult": "SCORE",
}
_OWN = {"favor.score": ("FAV10", "FAV11"), "1.7b": ("BON4",)}
# What a question may say of a bonus card or a town tile that it has no code for.
_PICTURED = {
    "BON": {
        "spade": (1,),
        "cult": (2,),
        "shipping": (4, 10),
        "stronghold": (6,),
        "sanctuary": (6,),
        "trading_house": (7,),
        "priest": (8,),
        "dwelling": (9,),
    },
    "TW": {"coin": (1,), "worker": (2,), "priest": (3,), "power": (4,), "cult": (5, 6), "shipping": (7,)},
    "ACT": {"bridge": (1,), "priest": (2,), "worker": (3,), "coin": (4,), "spade": (5, 6)},
}
_PARTS = {
    "price": Text("for {}", "za {}"),
    "steps": Text("{} in {}", "{} v kultu {}"),
    "everywhere": Text("{} in each cult", "{} v každém kultu"),
    "income": Text("income {}", "příjem {}"),
    "special": Text("once a round {}", "jednou za kolo {}"),
    "shipping": Text("shipping +{}", "plavba +{}"),
    "pass": Text("on passing {} for each: {}", "při pasování {} za kus či úroveň: {}"),
    "pass_count": Text(
        "on passing {} VP for {} trading houses", "při pasování {} body za {} obchodní stanice"
    ),
    "town": Text("a town needs a value of only {}", "městu stačí hodnota {}"),
    "event": Text("{} for each new {}", "{} pokaždé, když přibude {}"),
    "bonus": Text("at the round's end {} for every {} in {}", "na konci kola {} za {} v kultu {}"),
    "priests": Text("at the round's end {} for each priest in a cult", "na konci kola {} za šamana v kultu"),
    "copies": Text("{} in the box", "ve hře {}×"),
    "mini": Text("from a mini expansion", "z minirozšíření"),
}


def tile_facts(sheet: Sheet, rule: str, asked: Collection[str]) -> Iterator[Fact]:
    """Of the tiles that the question names, or else of those that the rule is about."""
    every = [row[0] for table in ("tile", "power_action") for row in sheet.rows(table)]
    every.sort(key=lambda code: (len(code), code))
    named = [code for code in every if code.lower() in asked]
    kind = (
        "BON" if rule in ("income.sources", "action.special") and "bonus_card" in asked else _KINDS.get(rule)
    )
    pictured = {
        f"{kind}{n}" for word, each in _PICTURED.get(kind or "", {}).items() if word in asked for n in each
    }
    usual = [code for code in every if kind and code.startswith(kind) and (code in pictured or not pictured)]
    for code in named or _OWN.get(rule) or usual:
        yield Fact(f"{sheet.word(code)} ({code})", "; ".join(_printed(sheet, code)), named=bool(named))


def _printed(sheet: Sheet, code: str) -> Iterator[str]:
    def part(name: str, *values: object) -> str:
        return _PARTS[name].say(sheet.lang).format(*values)

    def counted(what: str, count: int, form: str = "nom") -> str:
        return sheet.amounts([(what, count)], form)

    rewards, price = sheet.amounts(sheet.rows("action_reward", code)), sheet.rows("power_action", code)
    if price:
        yield f"{rewards} {part('price', counted('power', price[0][0], 'acc'))}"
    if town := sheet.rows("town_reward", code):
        yield sheet.amounts(
            [*(row for row in town if row[0] != "shipping"), ("key", *sheet.rows("town_keys", code)[0])]
        )
        yield from (part("shipping", count) for what, count in town if what == "shipping")
    if steps := sheet.rows("tile_steps", code):
        cult, count = steps[0]
        yield part("everywhere" if steps[1:] else "steps", counted("step", count), sheet.word(cult, "gen"))
    if income := sheet.rows("tile_income", code):
        yield part("income", sheet.amounts(income))
    if rewards and not price:
        yield part("special", rewards)
    yield from (part("shipping", *row) for row in sheet.rows("extra_shipping", code))
    yield from (part("pass", counted("vp", vp), sheet.word(each)) for each, vp in sheet.rows("pass_vp", code))
    if counts := sheet.rows("pass_vp_by_count", code):
        yield part("pass_count", *("/".join(str(row[column]) for row in counts) for column in (2, 1)))
    yield from (part("town", *row) for row in sheet.rows("lower_town_value", code))
    for event, vp in sheet.rows("event_vp", code):
        what = (
            Text("town", "město").say(sheet.lang)
            if event == "town"
            else sheet.word(event.replace("spade", "spades"))
        )
        yield part("event", counted("vp", vp), what)
    for cult, per, reward, count in sheet.rows("cult_bonus", code):
        name = "priests" if cult == "priests_placed" else "bonus"
        yield part(name, counted(reward, count), counted("step", per, "acc"), sheet.word(cult, "gen"))
    yield from (
        part("copies", count) for _, count in sheet.rows("tile", code) if code.startswith(("FAV", "TW"))
    )
    yield from (part("mini") for _ in sheet.rows("expansion_tile", code))
