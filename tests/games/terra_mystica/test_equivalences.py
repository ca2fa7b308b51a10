"""Seeded properties: two ways of saying the same thing get the same ruling."""

import random

import pytest
from tables import shipped_disputes

from ruleslawyer import load
from ruleslawyer.api.checking import parse_move
from ruleslawyer.asp.inquiries import together
from ruleslawyer.games.terra_mystica import reader
from ruleslawyer.referee import registry
from ruleslawyer.referee.playing import play
from ruleslawyer.search.judging import judge

GAME = "terra-mystica"
HEXES = ["D4", "D5", "E4", "E5", "E6", "E7", "E8", "F3", "F4", "G2", "G3", "C3"]
CULTS = ["FIRE", "WATER", "EARTH", "AIR"]
STOCKS = {"coins": 40, "workers": 30, "priests": 3, "power": [2, 4, 6]}
HOMES = {
    **{"chaosmagicians": "wasteland", "dwarves": "mountains", "fakirs": "desert"},
    **{"witches": "forest", "halflings": "plains", "darklings": "swamp"},
}


def run_all(inquiries):
    return registry.get(GAME).rulebook.engine.run_all(inquiries)


def played(table, *rows):
    return play(table.state, parse_move(table, rows))


def outcome(table, trace):
    return trace.status, trace.status == "legal" and table.advanced(trace.state)["players"]


def some_action(chance, place, own):
    return chance.choice(
        [
            *[f"build {place}"] * 6,
            f"dig 1. build {place}",
            f"dig 1. transform {place}",
            f"action ACT5. build {place}",
            f"upgrade {chance.choice(own)} to TP",
            f"send p to {chance.choice(CULTS)}",
        ]
    )


def two_actions(chance):
    """Both in one row; in two rows; and the second on a table typed afresh, with no trace of the first."""
    faction = chance.choice(list(HOMES))
    start, one, other = chance.sample(HEXES[:9], 3)
    document = {
        "game": GAME,
        "readings": ["site-chained-turns"],
        "terrain": {place: HOMES[faction] for place in (one, other) if chance.random() < 0.8},
        "players": {faction: {"stronghold": start, **STOCKS}},
    }
    first, second = some_action(chance, one, [start]), some_action(chance, other, [start, one])
    opening = ""
    if faction == "chaosmagicians":
        document["readings"], opening = [], "action ACTC. "
    table = load(document)
    joined, split, half = yield from together(
        played(table, *rows)
        for rows in ([f"{opening}{first}. {second}"], [opening + first, second], [opening + first])
    )
    if half.status != "legal":
        return None
    afresh = load({**table.advanced(half.state), "pending": []})
    alone = yield from played(afresh, second)
    assert outcome(table, joined) == outcome(table, split) == outcome(table, alone), (document, first, second)
    return joined.status


def test_a_row_of_two_actions_equals_two_rows():
    statuses = run_all(two_actions(random.Random(seed)) for seed in range(200))
    assert min(statuses.count("legal"), statuses.count("illegal")) >= 20


def as_typed(after, chance):
    """The table as a person would put it: offers without their numbers, and towns counted or left out."""
    document = {key: value for key, value in after.items() if key != "last-turn"}
    document["pending"] = [
        {key: value for key, value in entry.items() if key != "build"}
        for entry in document["pending"]
        if "offer" in entry or "owed" in entry
    ]
    for board in document["players"].values():
        count = len(board.pop("towns"))
        board |= chance.choice([{}, {"towns": count}, {"keys": count}])
    return load(document)


def played_and_typed(chance):
    builder, near, far = chance.sample(["cultists", "witches", "nomads"], 3)
    table = load(
        {
            "game": GAME,
            "players": {
                builder: {
                    "dwellings": ["E6", "E7"],
                    "trading-houses": ["F4"],
                    "temples": ["F3"],
                    "cults": {"fire": 8},
                    **STOCKS,
                },
                near: {"dwellings": ["E5", "E8"], "trading-houses": ["G2"], **STOCKS},
                far: {"dwellings": ["D4"], **STOCKS},
            },
        }
    )
    rows = [
        f"{builder}: upgrade {chance.choice(['E6 to TP. +TW1', 'E7 to TP. +TW2', 'E6 to TP', 'F4 to TE'])}"
    ]
    rows += [f"{near}: upgrade E5 to TP", f"{far}: upgrade D4 to TP"][
        : chance.randrange(3) if "+" in rows[0] else 0
    ]
    before = yield from played(table, *rows)
    assert before.status == "legal"
    after = table.advanced(before.state)
    typed = as_typed(after, chance)
    offers = [entry for entry in after["pending"] if "offer" in entry]
    answers = [
        f"{each['player']}: {chance.choice(['leech', 'decline'])} {each['offer']} from {each['from']}"
        for each in chance.sample(offers, chance.randint(0, len(offers)))
    ]
    last = chance.choice(
        ["send p to FIRE", "send p to FIRE", "convert 1W to 1C", "+FIRE", "+FAV1", "+TW3", "done"]
    )
    rows = [*answers, f"{chance.choice([builder, builder, near, far])}: {last}"]
    ours, theirs = yield from together(played(each, *rows) for each in (after, typed))
    results = [
        (
            trace.status,
            len(trace.rows),
            table.game.tally(trace.state),
            trace.state["turn"],
            len(trace.state["offer"]),
        )
        for trace in (ours, theirs)
    ]
    assert results[0] == results[1], (dict(after), rows)
    return ours.status


def test_a_played_table_equals_the_same_table_typed(thorough):
    statuses = run_all(played_and_typed(random.Random(seed)) for seed in range(150 if thorough else 40))
    assert min(statuses.count("legal"), statuses.count("illegal")) >= len(statuses) / 8


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.thorough
def test_no_verdict_shows_the_amount_that_stands_in_for_a_stock(monkeypatch, hidden, thorough):
    def rulings():
        disputes = []
        for table, rows in shipped_disputes(GAME, every=29 if thorough else 131):
            left_out = {("players", *row[:2]): "?" for row in table.state["unstated"] if row[0] != "table"}
            disputes.append((table.with_values(left_out) if hidden else table, rows))
        verdicts = run_all(judge(table, rows, fixes=False, why=True) for table, rows in disputes)
        return [{**each.to_json(), "after": each.after and dict(each.after)} for each in verdicts]

    usual = rulings()
    monkeypatch.setattr(reader, "AMPLE", 77_777)
    assert len(usual) > (40 if thorough else 8)
    assert rulings() == usual
