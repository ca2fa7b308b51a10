"""Left-out or `?` trade tokens never show as a number, and `?` gives no verdict that a value flips."""

from itertools import product

import pytest

import ruleslawyer


def table(red, blue="?"):
    row = ["science", "economy", "culture", "industry", "military"]
    players = {
        "red": {"capital": "A2", "focus-row": row, "wonders": ["Great Zimbabwe"], "pending": {"trade": 1}},
        "blue": {"capital": "A4", "trade": blue},
    }
    if red is not None:
        players["red"]["trade"] = red
    document = {"game": "civ", "map": ["grassland " * 4], "map-complete": True, "barbarians": ["A1"]}
    return ruleslawyer.load({**document, "players": players})


def check(situation, move):
    return ruleslawyer.check(situation, move, fixes=False)


@pytest.mark.parametrize(
    ("move", "verdict"),
    [
        ("red: gain culture. science. spend 1", "depends"),
        ("red: gain science. science. spend 1", "legal"),
        ("red: gain science. science. spend 2", "depends"),
        ("red: use Great Zimbabwe science", "depends"),
        (["red: gain science. science. spend 3", "red: science. spend 1"], "illegal"),
        (["red: gain science", "barbarians: move east", "red: science. spend 1"], "depends"),
        (["red: gain culture", "barbarians: move east. red discards science, science"], "depends"),
        ("barbarians: move east", "legal"),
    ],
)
@pytest.mark.thorough
def test_a_verdict_with_unknown_tokens_holds_for_every_value(move, verdict):
    assert check(table("?"), move).verdict == verdict
    piles = ("science", "culture", "Great Zimbabwe")
    real = {
        check(table(dict(zip(piles, each, strict=True))), move).legal for each in product((0, 3), repeat=3)
    }
    assert real == {"legal": {True}, "illegal": {False}, "depends": {True, False}}[verdict]


def test_a_raid_on_unknown_tokens_states_no_amount():
    verdict = check(table("?"), "barbarians: move east")
    assert verdict.changes["red"]["trade"] == {"unassigned": 0}
    assert verdict.after["players"]["red"]["trade"] == "?"
    assert any("or all if they have fewer" in reason.text for reason in verdict.reasons)


def test_plunder_of_unknown_tokens_is_not_counted():
    assert check(table({}), "red: military. attack A4. roll 6 vs 1").verdict == "depends"


def test_left_out_tokens_are_needed_card_by_card():
    assert check(table(None, {}), "red: gain culture. science. spend 2").needs == {"trade": 2}


@pytest.mark.parametrize("trade", [None, "?"])
def test_a_chance_with_tokens_that_may_not_be_there_says_so(trade):
    chances = check(table(trade, {}), "red: gain military. military. attack A1").extras["combat"]["chances"]
    assert [each.get("if_held", False) for each in chances] == [False, False, True, True]
