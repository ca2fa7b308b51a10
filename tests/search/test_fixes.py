import pytest
from tables import shipped_disputes, terra

import ruleslawyer
from ruleslawyer.api.checking import parse_move
from ruleslawyer.referee import registry
from ruleslawyer.search import fixing
from ruleslawyer.search.judging import judge

SHIPPING, WORKERS = "players.witches.shipping", "players.witches.workers"


@pytest.mark.parametrize(
    ("board", "move", "fix", "settings"),
    [
        ({}, "build E10", "dig 2. build E10", {}),  # swamp, lakes, forest
        ({}, "dig 3. build F6", "dig 1. build F6", {}),
        ({"power": [0, 8, 2]}, "action ACT4", "burn 2. action ACT4", {}),
        ({"shipping": 1}, "build C4", "build C4", {SHIPPING: 2}),
        (
            {"workers": 3, "priests": 0, "power": [12, 0, 0]},
            "dig 1. build F6",
            "dig 1. build F6",
            {WORKERS: 4},
        ),
        ({}, "advance ship. advance dig", "advance ship", {}),
        ({}, "dig 1. convert 1PW to 1C. build F6", "convert 1PW to 1C. dig 1. build F6", {}),
        (
            {},
            "action ACT6. build F6. transform F5 to black",
            "action ACT6. transform F5 to black. build F6",
            {},
        ),
    ],
)
def test_the_smallest_repair_comes_first(board, move, fix, settings):
    verdict = ruleslawyer.check(terra(witches={"dwellings": ["E9"], **board}), move)
    assert verdict.fix_search == "found"
    assert (verdict.fixes[0].move, verdict.fixes[0].set) == (f"witches: {fix}", settings)
    assert len(verdict.fixes) <= 3


def test_a_fix_keeps_the_rows_before_the_illegal_one():
    table = terra(witches={"dwellings": ["F4"]}, nomads={"stronghold": "F3"})
    verdict = ruleslawyer.check(table, ["witches: upgrade F4 to TP", "nomads: leech 1 from witches"])
    assert verdict.fixes[0].move == "witches: upgrade F4 to TP\nnomads: leech 3 from witches"
    assert ruleslawyer.check(table, verdict.fixes[0].move).legal


def test_it_says_when_there_is_no_fix():
    verdict = ruleslawyer.check(terra(witches={}, nomads={}), "witches: leech 2 from nomads")
    assert (verdict.fixes, verdict.fix_search) == ((), "none")


def test_it_says_when_it_gives_up(monkeypatch):
    monkeypatch.setattr(fixing, "MOST_EDITS", 0)
    verdict = ruleslawyer.check(terra(witches={"dwellings": ["E9"]}), "build E10")
    assert (verdict.fixes, verdict.fix_search) == ((), "gave-up")


def test_a_fix_states_the_unknown_values_that_it_needs():
    verdict = ruleslawyer.check(terra(witches={"dwellings": ["E9"], "workers": "?"}), "build F6")
    assert (verdict.fixes[0].move, verdict.fixes[0].set) == ("witches: dig 1. build F6", {WORKERS: 4})


@pytest.mark.parametrize("game", registry.NAMES.all)
@pytest.mark.thorough
def test_every_fix_of_the_shipped_cases_holds(game, thorough):
    engine = registry.get(game).rulebook.engine
    disputes = list(shipped_disputes(game, 3 if thorough else 19))
    verdicts = engine.run_all(judge(situation, rows, "cs") for situation, rows in disputes)
    repaired = [
        (situation.with_values({tuple(key.split(".")): value for key, value in fix.set.items()}), fix)
        for (situation, _), verdict in zip(disputes, verdicts, strict=True)
        for fix in verdict.fixes
    ]
    results = engine.run_all(
        judge(table, parse_move(table, fix.move), fixes=False) for table, fix in repaired
    )
    assert len(repaired) > (30 if thorough else 5)
    assert [fix for (_, fix), result in zip(repaired, results, strict=True) if not result.legal] == []
