from itertools import product

import pytest
from tables import OPENING, broken, terra

import ruleslawyer
from ruleslawyer.api.checking import parse_move
from ruleslawyer.asp.inquiries import together
from ruleslawyer.referee.playing import play

BROKE = {"coins": 0, "workers": 0, "priests": 0, "power": [12, 0, 0]}
TERRAINS = ("desert", "plains", "swamp", "lakes", "forest", "mountains", "wasteland")


def listed(situation, **filters):
    return [move.move.partition(": ")[2] for move in ruleslawyer.moves(situation, **filters)]


def test_a_player_with_nothing_can_only_pass():
    table = terra({"bonus-cards": ["BON3", "BON5"]}, witches={"dwellings": ["A3"], **BROKE})
    assert listed(table) == ["pass BON3", "pass BON5"]


def test_three_workers_make_four_transformations_in_a_corner():
    # A3 borders on A2 (mountains) and A4 (lakes) alone, and one spade goes either way round the cycle.
    table = terra(witches={"dwellings": ["A3"], **BROKE, "workers": 3})
    assert set(listed(table, kind="transform")) == {
        *("dig 1. transform A2 to green", "dig 1. transform A2 to red"),
        *("dig 1. transform A4 to green", "dig 1. transform A4 to black"),
    }


@pytest.mark.parametrize(
    ("stocks", "prelude"),
    [
        ({"coins": 6, "workers": 2}, ""),
        ({"coins": 4, "workers": 4, "power": [10, 0, 2]}, "convert 2PW to 2C. "),
        ({"coins": 5, "workers": 4, "power": [10, 2, 0]}, "burn 1. convert 1PW to 1C. "),
        ({"coins": 5, "workers": 3, "priests": 1}, "convert 1W to 1C. "),
        ({"coins": 6, "workers": 1, "priests": 1}, "convert 1P to 1W. "),
    ],
)
def test_a_move_is_listed_once_with_the_cheapest_conversion(stocks, prelude):
    table = terra(witches={"dwellings": ["A3"], **BROKE, **stocks})
    assert listed(table, kind="upgrade") == [f"{prelude}upgrade A3 to TP"]


@pytest.mark.parametrize(
    ("stocks", "prelude"),
    [
        ({"coins": 2, "workers": 2, "priests": 2}, "convert 2P to 2W. "),
        ({"coins": 0, "workers": 3, "power": [7, 0, 5]}, "convert 3PW to 1W. convert 2PW to 2C. "),
        ({"coins": 1, "workers": 2, "priests": 3}, "convert 2P to 2W. convert 1P to 1C. "),
        ({"coins": 2, "workers": 2, "priests": 1}, None),
    ],
)
def test_one_conversion_pays_for_the_spade_and_the_dwelling(stocks, prelude):
    # The spade takes three workers, and the dwelling a worker and two coins.
    table = terra(witches={"dwellings": ["A3"], **BROKE, **stocks})
    expected = [f"{prelude}dig 1. build {place}" for place in ("A2", "A4") if prelude]
    assert listed(table, kind="build") == expected


def test_tiles_are_choices_and_not_a_product():
    table = terra(chaosmagicians={"trading-houses": ["A6"], "favors": ["FAV1"]}, witches={"favors": ["FAV2"]})
    (temple,) = (move for move in ruleslawyer.moves(table, kind="upgrade") if " TE" in move.move)
    (choice,) = temple.choices
    assert (choice.choice, choice.count) == ("favor-tile", 2)
    assert choice.options == tuple(f"+FAV{number}" for number in range(3, 13))
    assert ruleslawyer.check(table, temple.move).open == ()


def test_at_says_why_the_obvious_move_is_illegal():
    found = ruleslawyer.moves(terra(witches={"dwellings": ["A3"]}), at="a10")
    assert list(found) == []
    assert [(each.move, "tm/1.1a" in broken(each)) for each in found.refused] == [
        ("witches: build A10", True)
    ]


@pytest.mark.parametrize(
    ("line", "movers", "kinds"),
    [
        (10, {"witches"}, {"setup"}),
        (15, {"nomads"}, {"setup"}),
        (20, {"witches"}, {"leech", "pass", "upgrade"}),
    ],
)
def test_any_line_of_a_log_has_its_moves(line, movers, kinds):
    found = ruleslawyer.moves(ruleslawyer.load(OPENING, line=line))
    assert {move.move.partition(":")[0] for move in found} == movers
    assert kinds <= {move.kind for move in found}


@pytest.mark.parametrize(
    ("phase", "move"), [("income", "income"), ("cult-bonus", "cult-bonus"), ("final-scoring", "score")]
)
def test_the_phases_of_the_table_are_moves_too(phase, move):
    assert [each.move for each in ruleslawyer.moves(terra({"phase": phase}, witches={}))] == [move]


def test_a_move_that_depends_is_not_called_legal():
    found = ruleslawyer.moves(terra(witches={"dwellings": ["E9"], "shipping": "?"}), kind="build", at="C4")
    assert list(found) == []
    assert [(each.move, each.text) for each in found.undecided] == [
        ("witches: build C4", "Legal if shipping is 2 or more.")
    ]


def every_row(hexes):
    """All rows of one action on one of these hexes, and all that need no hex."""
    digging = [f"build {place}" for place in hexes]
    digging += [f"transform {place} to {terrain}" for place, terrain in product(hexes, TERRAINS)]
    sources = ("", "action ACT5. ", "action ACT6. ", "action ACTG. ", "action ACTN. ", "action ACTW. ")
    for source, bought, part in product(sources, ("", "dig 1. ", "dig 2. "), digging):
        yield source + bought + part
    for source, place, building in product(("", "action ACTS. "), hexes, ("TP", "SH")):
        yield f"{source}upgrade {place} to {building}"
    yield from (f"action ACT1. bridge {place}:C1" for place in hexes)
    yield from (
        f"send p to {cult} for {steps}" for cult in ("FIRE", "WATER", "EARTH", "AIR") for steps in (1, 2, 3)
    )
    yield from (
        "advance ship",
        "advance dig",
        "action ACT2",
        "action ACT3",
        "action ACT4",
        "pass",
        "pass BON3",
        "pass BON4",
    )


@pytest.mark.parametrize("faction", ["witches", "giants", "dwarves", "nomads", "darklings"])
def test_the_list_equals_brute_force_on_a_small_board(faction):
    """Every legal row leads to a table that a listed move leads to, and the other way round."""
    board = {
        "dwellings": ["A3"],
        "coins": 30,
        "workers": 7,
        "priests": 2,
        "power": [0, 0, 6],
        "stronghold": "I12",
    }
    table = terra({"bonus-cards": ["BON3"]}, **{faction: board})
    hexes = ["A1", "A2", "A3", "A4", "A5", "B1", "B2", "C1"]

    def boards(texts):
        plays = [play(table.state, parse_move(table, text)) for text in texts]
        traces = table.game.rulebook.engine.run(together(plays))
        return {
            trace.state: text for text, trace in zip(texts, traces, strict=True) if trace.status == "legal"
        }

    found = ruleslawyer.moves(table)
    rows = [move.move for move in found]
    assert len(boards(rows)) == len(rows)
    by_force, by_list = boards(list(every_row(hexes))), boards(rows)
    assert len(by_force) > 20
    assert [text for state, text in by_force.items() if state not in by_list] == []

    def in_scope(move):
        named = {
            word
            for word in move.move.replace(".", " ").replace(":", " ").split()
            if word in table.game.parts.printed
        }
        return named <= set(hexes) and not any(part in move.move for part in ("convert", "-", "+", "dig 3"))

    assert [
        move.move for move in found if in_scope(move) and next(iter(boards([move.move]))) not in by_force
    ] == []
