"""What holds on any map: valid results, conserved pieces, symmetry, and shortest routes."""

import re
from collections import Counter
from itertools import pairwise

import pytest
from civ_tables import (
    DIFFICULTY,
    DIRECTIONS,
    axial,
    named,
    neighbours,
    random_moves,
    random_table,
    shortest,
    spaces,
    terrain_of,
)

import ruleslawyer

HEX = re.compile(r"\b[A-Z]\d+\b")


def judged(table, moves):
    situation = ruleslawyer.load(table)
    return [(move, ruleslawyer.check(situation, move, fixes=False)) for move in moves]


@pytest.fixture(scope="module")
def legal_plays(thorough):
    plays = [
        (dict(ruleslawyer.load(table)), move, verdict.after)
        for seed in range(15 if thorough else 4)
        for table in [random_table(seed)]
        for move, verdict in judged(table, random_moves(table, seed, 12))
        if verdict.legal
    ]
    assert len(plays) > (60 if thorough else 15)
    return plays


def test_a_legal_move_leads_to_a_valid_situation_that_saves_and_loads(legal_plays):
    for _, move, after in legal_plays:
        assert dict(ruleslawyer.load(dict(after))) == dict(after), move


def test_pieces_are_conserved(legal_plays):
    def census(table):
        players = table["players"].values()
        held = sum((Counter(each["resources"]) for each in players), Counter())
        return {
            "barbarians": len(table["barbarians"]) + len(table["defeated-barbarians"]),
            "capitals": [each["capital"] for each in players],
            "types": [len(each["focus-row"]) for each in players],
            "wonders": Counter(
                [*table["unowned-wonders"], *(name for each in players for name in each["wonders"])]
            ),
            "resources": held + Counter(table["resources"].values()),
            "natural wonders": table["natural-wonders"],
        }

    for before, move, after in legal_plays:
        expected = census(before)
        if "wonder" in move:
            expected["wonders"] += Counter(["Terracotta Army"])
            expected["resources"] -= Counter(["oil", "marble"])
        assert census(after) == expected, move
        taken = [place for player in after["players"].values() for place in spaces(player)]
        assert len(taken) == len(set(taken)), move
        if move.startswith("red"):
            old = [place for player in before["players"].values() for place in spaces(player)]
            assert set(old) <= set(taken) and len(taken) - len(old) <= 1, move


def transformed(table, turn):
    """The table turned or mirrored, and a function that does the same to any text."""
    terrain = terrain_of(table)
    moved = {name: turn(*axial(name)) for name in terrain}
    top = min(r for _, r in moved.values())
    left = min(q + (r - top) // 2 for q, r in moved.values())
    names = {name: named(q - left, r - top) for name, (q, r) in moved.items()}
    ways = {step: way for way, step in DIRECTIONS.items()}

    def rename(value):
        if isinstance(value, dict):
            return {rename(key): rename(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(rename, value))
        if not isinstance(value, str):
            return value
        value = re.sub(r"(?<=move )\w+", lambda way: ways[turn(*DIRECTIONS[way[0]])], value)
        return HEX.sub(lambda name: names[name[0]], value)

    ground = {names[name]: kind for name, kind in terrain.items()}
    rows = [
        " ".join(ground.get(f"{letter}{column}", "-") for column in range(1, 12))
        for letter in sorted({name[0] for name in ground})
    ]
    return rename(table) | {"map": rows}, rename


@pytest.mark.parametrize(
    "turn", [lambda q, r: (-r, q + r), lambda q, r: (-q - r, r)], ids=["turned", "mirrored"]
)
@pytest.mark.thorough
def test_turning_or_mirroring_the_map_changes_no_verdict(turn, thorough):
    def ruling(verdict):
        broken = {reason.rule for reason in verdict.reasons if not reason.holds}
        return verdict.verdict, broken, verdict.changes, len(verdict.extras.get("route", ()))

    seen = Counter()
    for seed in range(100, 108 if thorough else 102):
        table = random_table(seed)
        other, rename = transformed(table, turn)
        moves = random_moves(table, seed, 10)
        for (move, ours), (_, theirs) in zip(judged(table, moves), judged(other, rename(moves)), strict=True):
            assert ruling(ours) == ruling(theirs), (seed, move)
            seen[ours.verdict] += 1
    assert min(seen["legal"], seen["illegal"]) > (20 if thorough else 4)


@pytest.mark.parametrize(
    "seed", [200, *(pytest.param(n, marks=pytest.mark.thorough) for n in range(201, 206))]
)
def test_routes_agree_with_a_breadth_first_search(seed):
    table = random_table(seed, rows=4, columns=6, plain=True)
    red, theirs = table["players"]["red"], spaces(table["players"]["blue"])
    red["caravans"], red["trade"]["economy"] = [], 1
    terrain, barbarians, ours = terrain_of(table), table["barbarians"], spaces(red)

    def easy(card):
        slot = red["focus-row"].index(card) + 1
        return lambda place: DIFFICULTY.get(terrain[place], 9) <= slot and place not in barbarians

    def open_to_attack(place):
        return terrain[place] != "water" and place not in barbarians + theirs

    cities = [each for player in table["players"].values() for each in (player["capital"], *player["cities"])]
    filled = ours + theirs + barbarians + list(table["resources"])
    trials = [
        (
            f"economy. spend 1. caravan {red['capital']} to {goal}",
            [red["capital"]],
            goal,
            easy("Foreign Trade"),
            4,
        )
        for goal in terrain
        if goal not in (red["capital"], *red["cities"]) and easy("Foreign Trade")(goal)
    ]
    trials += [
        (
            f"industry. city {goal}",
            ours,
            goal,
            lambda place: easy("Pottery")(place) and place not in theirs,
            2,
        )
        for goal in terrain
        if easy("Pottery")(goal) and goal not in filled and not set(neighbours(goal, terrain)) & set(cities)
    ]
    trials += [(f"military. attack {goal}", ours, goal, open_to_attack, 2) for goal in theirs + barbarians]
    verdicts = judged(table, [f"red: {move}" for move, *_ in trials])
    for (_, starts, goal, passable, reach), (move, verdict) in zip(trials, verdicts, strict=True):
        steps = shortest(starts, goal, terrain, passable)
        assert verdict.legal == (steps is not None and steps <= reach), move
        if verdict.legal:
            route = verdict.extras["route"]
            assert (route[0] in starts, route[-1], len(route)) == (True, goal, steps + 1), move
            assert all(there in neighbours(here, terrain) for here, there in pairwise(route)), move
            assert all(map(passable, route[1:-1])), move
        else:
            blockers = verdict.extras["blockers"]
            assert not any(map(passable, blockers)), move
            assert bool(blockers) == (shortest(starts, goal, terrain, lambda _: True) <= reach), move


@pytest.mark.thorough
def test_a_verdict_on_part_of_a_map_holds_on_the_whole(thorough):
    """Hiding empty ground may turn a verdict into "depends", never into its opposite."""
    seen = Counter()
    for seed in range(300, 312 if thorough else 303):
        table = random_table(seed)
        shown = set(HEX.findall(str({key: value for key, value in table.items() if key != "map"})))
        hidden = set([name for name in terrain_of(table) if name not in shown][::2])
        rows = [
            " ".join(
                "?" if f"{chr(65 + row)}{at}" in hidden else kind for at, kind in enumerate(line.split(), 1)
            )
            for row, line in enumerate(table["map"])
        ]
        moves = random_moves(table, seed, 10)
        part = judged(table | {"map": rows, "map-complete": False}, moves)
        for (move, whole), (_, partly) in zip(judged(table, moves), part, strict=True):
            assert partly.verdict in (whole.verdict, "depends"), (seed, move)
            seen[partly.verdict] += 1
    assert min(seen.values()) > (5 if thorough else 0) and len(seen) == 3
