"""Listed moves and fixes, judged again from their text."""

import re
from copy import deepcopy

import pytest
from civ_tables import CARDS, random_moves, random_table, terrain_of

import ruleslawyer


def legal(situation, move):
    return ruleslawyer.check(situation, move, fixes=False).legal


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.thorough
def test_every_listed_move_passes_check(seed):
    situation = ruleslawyer.load(random_table(seed, rows=3))
    moves = ruleslawyer.moves(situation, player="red")
    assert len(moves) >= len(CARDS)
    for move in moves:
        verdict = ruleslawyer.check(situation, move.move, fixes=False)
        assert (verdict.legal, verdict.changes) == (True, move.changes), move.move


@pytest.mark.parametrize("seed", range(20, 23))
@pytest.mark.thorough
def test_on_a_small_board_the_list_equals_brute_force(seed):
    table = random_table(seed, rows=3, columns=4)
    situation, hexes = ruleslawyer.load(table), list(terrain_of(table))
    red = table["players"]["red"]
    listed = ruleslawyer.moves(situation, player="red")
    texts = [move.move for move in listed]
    options = {
        option
        for move in listed
        if move.kind in ("culture", "reinforce")
        for choice in move.choices
        for option in choice.options
    }

    for card, deed in (("culture", "place"), ("military", "reinforce")):
        allowed = {f"{deed} {place}" for place in hexes if legal(situation, f"red: {card}. {deed} {place}")}
        assert {each for each in options if each.startswith(deed)} == allowed
    for card, deed in (("industry", "city"), ("military", "attack")):
        allowed = {place for place in hexes if legal(situation, f"red: {card}. {deed} {place}")}
        assert set(re.findall(rf"\. {deed} (\w+)", "\n".join(texts))) == allowed

    cheapest = {}
    for start in [red["capital"], *red["cities"], *red["caravans"]]:
        for goal in hexes:
            spending = range(red["trade"]["economy"] + 1)
            rows = {count: f"red: economy. spend {count}. caravan {start} to {goal}" for count in spending}
            if (count := next((each for each in rows if legal(situation, rows[each])), None)) is not None:
                cheapest[start, goal] = count
    trips = re.findall(r"(?:spend (\d)\. )?caravan (\w+) to (\w+)", "\n".join(texts))
    assert {(start, goal): int(count or 0) for count, start, goal in trips} == cheapest


def test_the_listed_wonders_are_those_that_some_payment_buys():
    offer = {
        "Petra": "oil",
        "Stonehenge": "marble",
        "Oracle": "marble",
        "Colossus": "oil",
    }
    player = {"capital": "A1", "focus-row": {"industry": 3}, "trade": {"industry": 1}}
    player |= {"resources": {"oil": 1, "marble": 1}, "natural-wonders": ["Pantanal"]}
    table = {
        "game": "civilization",
        "map": ["hills"],
        "wonders-on-offer": list(offer),
        "players": {"red": player},
    }
    # Slot 3, 1 for the token, 2 each for the oil, the marble and Pantanal, which is marble and is kept.
    assert [move.move for move in ruleslawyer.moves(ruleslawyer.load(table), kind="wonder")] == [
        "red: industry. wonder Stonehenge at A1 paying marble, Pantanal",
        "red: industry. spend 1. wonder Oracle at A1 paying marble, Pantanal",
    ]


def test_moves_at_a_hex_say_why_the_others_are_illegal():
    player = {"capital": "A1", "focus-row": {"culture": 2, "economy": 1, "industry": 5}}
    table = {"game": "civilization", "map": ["hills hills"], "map-complete": True, "players": {"red": player}}
    moves = ruleslawyer.moves(ruleslawyer.load(table), at="a2")
    assert [move.move for move in moves] == ["red: culture. place A2"]
    assert {each.move: [reason.rule for reason in each.reasons] for each in moves.refused} == {
        "red: economy. caravan to A2": ["civ/EKONOMIKA.3"],
        "red: industry. city A2": ["civ/PRUMYSL.3"],
    }


@pytest.mark.thorough
def test_every_fix_holds():
    illegal = fixed = 0
    for seed in range(40, 45):
        table = random_table(seed)
        situation = ruleslawyer.load(table)
        for move in random_moves(table, seed, 8):
            verdict = ruleslawyer.check(situation, move)
            illegal += verdict.legal is False
            fixed += bool(verdict.fixes)
            for fix in verdict.fixes:
                changed = deepcopy(table)
                for key, value in fix.set.items():
                    *path, last = key.split(".")
                    holder = changed
                    for name in path:
                        holder = holder[name]
                    holder[last] = value
                assert legal(ruleslawyer.load(changed), fix.move), (seed, move, fix)
    assert fixed > 0.7 * illegal > 10


@pytest.mark.parametrize("hexes", ["A1, A1", "A1, A3", "A3, A1"])
def test_a_refused_token_among_several_is_left_out(hexes):
    table = {
        "game": "civilization",
        "map": ["grassland grassland water"],
        "players": {"red": {"capital": "A2"}},
    }
    verdict = ruleslawyer.check(ruleslawyer.load(table), f"red: culture. place {hexes}")
    assert ("red: culture. place A1", {}) in [(fix.move, fix.set) for fix in verdict.fixes]


def test_why_unfolds_a_defence_value():
    table = {
        "game": "civilization",
        "map": ["grassland forest hills"],
        "players": {"red": {"capital": "A1"}, "blue": {"cities": ["A2"], "reinforced": ["A3"]}},
    }
    verdict = ruleslawyer.check(ruleslawyer.load(table), "red: military. attack A2", why=True)
    (reason,) = [each for each in verdict.reasons if each.rule == "civ/VOJENSTVI.9"]
    assert [ground.text for ground in reason.why] == ["Twice the terrain: 6.", "Reinforced token: 1."]
