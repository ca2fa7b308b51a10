"""`test --compare`, with and without `--find`."""

import json

import pytest

from ruleslawyer.cases.case import cases_in
from ruleslawyer.cases.comparison_report import witness_case
from ruleslawyer.cases.finding import Search
from ruleslawyer.cases.running import run_cases
from ruleslawyer.cases.settings import Settings
from ruleslawyer.referee import registry

CASES = """\
- {name: points, game: tm, players: {witches: {}}, move: "convert 3C to 1VP", expect: illegal}
- {name: ship, game: tm, players: {witches: {}}, move: "advance ship", expect: legal}
- {name: crowded, game: tm, players: {witches: {dwellings: A1, temples: A1}}, expect: invalid}
"""
LOG = """\
score SCORE1,SCORE2,SCORE3,SCORE4,SCORE5,SCORE6
setup witches
setup chaosmagicians
witches: build F4
witches: build E9
chaosmagicians: build D4
chaosmagicians: pass BON3
witches: pass BON8
witches: convert 3C to 1VP. advance ship
"""
CHEAP_SHIPS = (
    'house_rule("house/ships", "Cheap ships: 3 coins.").\n'
    'change("house/ships", shipping_cost(coins, 4), shipping_cost(coins, 3)).'
)
READINGS = [
    pytest.param(game, reading, marks=[pytest.mark.thorough] if place % 6 else [])
    for game in registry.NAMES.all
    for place, reading in enumerate(registry.whole(game).rulebook.catalogue.readings)
]


@pytest.fixture
def compare(tmp_path, run_command):
    for name, text in (("cases.yaml", CASES), ("game.txt", LOG), ("ships.lp", CHEAP_SHIPS)):
        (tmp_path / name).write_text(text)
    return lambda *arguments: run_command("test", "--compare", *arguments)


def test_readings_differ_in_a_case_and_in_a_line_of_a_log(compare):
    done = compare("faq", "site", ".", "--json")
    found = json.loads(done.stdout)["differences"]
    assert done.returncode == 1
    assert [(each["file"], each["line"], each["a"]["verdict"], each["b"]["verdict"]) for each in found] == [
        ("cases.yaml", 1, "illegal", "legal"),
        ("game.txt", 9, "illegal", "legal"),
    ]


def test_house_rules_differ_in_the_outcome(compare):
    done = compare("default", "ships.lp", "cases.yaml", "game.txt", "--json")
    case, row = json.loads(done.stdout)["differences"]
    assert (case["name"], row["line"]) == ("ship", 9)
    assert [case[side]["outcome"] for side in "ab"] == [{"changes.witches.coins": cost} for cost in (-4, -3)]
    assert case["b"]["reasons"][0]["rule"] == "house/ships"


def test_no_difference_and_bad_sides(compare):
    assert compare("default", "site-step-back", "cases.yaml").returncode == 0
    assert "Did you mean 'site'" in compare("default", "sitte", "cases.yaml").stderr
    assert compare("default", "missing.lp", "cases.yaml").returncode == 2


@pytest.mark.parametrize(("game", "reading"), READINGS)
@pytest.mark.thorough
def test_every_reading_has_a_witness(game, reading):
    played = (
        registry.whole(game) if registry.is_idle_reading(registry.get(game), reading) else registry.get(game)
    )
    witness = Search(played, [Settings(), Settings(readings=(reading,))], "en").run(limit=1_000)
    case = cases_in(witness_case(witness, ("default", reading), "en"), "found.yaml")
    statuses = [next(run_cases(case, Settings(readings=each))).status for each in ((), (reading,))]
    assert statuses == ["passed", "failed"]


@pytest.mark.thorough
def test_a_witness_for_a_house_rule_is_a_ready_case(compare, tmp_path, run_command):
    (tmp_path / "found.yaml").write_text(compare("ships.lp", "default", "--find").stdout, encoding="utf-8")
    assert "advance ship" in (tmp_path / "found.yaml").read_text(encoding="utf-8")
    assert run_command("test", "found.yaml").returncode == 0


@pytest.mark.thorough
def test_without_a_witness_the_bounds_are_stated(compare):
    answer = json.loads(compare("default", "faq", "--find", "--limit", "40", "--json").stdout)
    assert answer["found"] is False
    assert sum(each["situations"] for each in answer["bounds"]) == 40
