"""What no row may do to a table, worked out from the row's text and not from the rules."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

Table = Mapping[str, Any]
TYPES = ("culture", "science", "economy", "industry", "military")
RESOURCES = ("marble", "mercury", "oil", "diamond")
PIECES = ("cities", "tokens", "reinforced")


def faults(before: Table, row: str, after: Table) -> Iterator[str]:
    for name, count in (("barbarians", _barbarians), ("fixtures", _fixtures), ("cards", _cards)):
        if count(before) != count(after):
            yield f"{name}: {count(before)} became {count(after)}"
    built = Counter(re.findall(r"wonder ((?:(?! to | at | paying )[^.])+)(?= at | paying |\.|$)", row))
    built = Counter({name: count for name, count in built.items() if not name.startswith("to ")})
    if _wonders(before) + built != _wonders(after):
        yield f"wonders: {_wonders(before)} became {_wonders(after)}"
    if (expected := _resources_after(before, row)) != _resources(after):
        yield f"resources: {_resources(after)}, not {expected}"
    yield from _trade_faults(before, row, after)
    spaces = [place for board in after["players"].values() for key in PIECES for place in board[key]]
    gained = len(spaces) - sum(len(board[key]) for board in before["players"].values() for key in PIECES)
    placed = sum(
        len(deed.split(",")) for deed in re.findall(r"(?:place|city|Gardens|Stonehenge) ([A-Z]\d[^.]*)", row)
    )
    if len(set(spaces)) < len(spaces) or gained > placed + row.count("roll"):
        yield f"pieces: {gained} more on the map"
    if gained < placed and not re.search("move|lift|city|liberate|Forbidden|Nuclear|wonder Stonehenge", row):
        yield f"pieces: {gained} more on the map, and {placed} placed"


def _barbarians(table: Table) -> list[str]:
    return sorted([*table.get("barbarian-letters", ()), *table["defeated-barbarians"]])


def _fixtures(table: Table) -> object:
    capitals = [board["capital"] for board in table["players"].values()]
    return capitals, *(
        table[key] for key in ("map", "natural-wonders", "city-states", "spawn-points", "agendas")
    )


def _cards(table: Table) -> list[int]:
    return [len(set(board["focus-row"]) - {"?"}) for board in table["players"].values()]


def _wonders(table: Table) -> Counter[str]:
    held = (name for board in table["players"].values() for name in board["wonders"])
    return Counter([*table["unowned-wonders"], *held])


def _resources(table: Table) -> Counter[str]:
    held = (Counter(board["resources"]) for board in table["players"].values())
    return sum(held, Counter(table["resources"].values()))


def _resources_after(before: Table, row: str) -> Counter[str]:
    def named(pattern: str) -> Counter[str]:
        return Counter(
            word for text in re.findall(pattern, row) for word in text.split(", ") if word in RESOURCES
        )

    gained = named(r"gains? ([^.]*)") + named(r"Steam Power \w+ for (\w+)")
    return _resources(before) + gained - named(r"paying ([^.]*)") - named(r"Steam Power (\w+) for")


def _trade(table: Table) -> int:
    """On the cards, on a wonder, and still to be placed or given up."""
    boards = table["players"].values()
    held = sum(count for board in boards for count in board["trade"].values())
    owed = sum(board["pending"].get(key, 0) for board in boards for key in ("trade", *TYPES))
    return int(held + owed - sum(board["pending"].get("discard", 0) for board in boards))


def _trade_faults(before: Table, row: str, after: Table) -> Iterator[str]:
    """Each source gives at most what it says, and only spending, a full card or a raid takes any away."""
    cities = sum(1 + len(board["cities"]) for board in before["players"].values())
    most = (
        3 * row.count("caravan")
        + row.count("roll")
        + len(re.findall(r"Mathematics|\. science", row))  # the Venetian Arsenal plays it again, by its type
        + cities * ("event: trade" in row)
    )
    spent = sum(map(int, re.findall(r"spends? (\d+)", row)))
    placed = sum(len(text.split(",")) for text in re.findall(r"(?:gains?|use Great Zimbabwe) ([^.]*)", row))
    lost = _trade(before) if re.search("move|roll", row) else 0
    if not -spent - placed - lost <= _trade(after) - _trade(before) <= most:
        yield f"trade tokens: {_trade(before)} became {_trade(after)}"
