"""Hiding values of a real position gives its true verdict or `depends`, never the opposite."""

import random

import pytest
from tables import ROOT, terra

import ruleslawyer
from ruleslawyer.api.auditing import recorded_game
from ruleslawyer.api.checking import parse_move
from ruleslawyer.referee.playing import play
from ruleslawyer.search import proving, unknowns
from ruleslawyer.search.judging import judge

OWN_KEYS = (
    "coins",
    "workers",
    "priests",
    "power",
    "vp",
    "shipping",
    "digging",
    "cults",
    "bonus",
    "favors",
    "passed",
    "stronghold",
    "used",
)


def real_disputes(count, chance):
    """Positions of a game, each with the row played there or with the same player's from another moment."""
    start, rows = recorded_game((ROOT / "examples" / "game.txt").read_text(encoding="utf-8"), "game.txt")
    state, played = start.state, []
    for row in rows:
        if row.steps[0].mover and ("actions",) in state["phase"]:
            played.append((start.advanced(state), row))
        state = start.game.rulebook.engine.run(play(state, [row])).state
    for place, (table, row) in enumerate(chance.sample(played, count)):
        own = [other for _, other in played if other.steps[0].mover == row.steps[0].mover]
        yield table, chance.choice(own) if place % 2 else row


@pytest.mark.parametrize(("seed", "count"), [(1, 6), pytest.param(2, 40, marks=pytest.mark.thorough)])
def test_hidden_values_never_turn_a_verdict(seed, count):
    chance, settled = random.Random(seed), 0
    for table, row in real_disputes(count, chance):
        truth = ruleslawyer.check(table, row.text, fixes=False).verdict
        document = dict(table)
        for key in chance.sample(OWN_KEYS, chance.randint(1, 3)):
            player = (
                row.steps[0].mover if chance.random() < 0.75 else chance.choice(list(document["players"]))
            )
            document["players"][player][key] = "?"
        hidden = ruleslawyer.load(document)
        judging = judge(hidden, parse_move(hidden, row.text), fixes=False, other_readings=False)
        verdict = hidden.game.rulebook.engine.run(judging).verdict
        assert verdict in (truth, "depends"), (row.text, document)
        settled += verdict == truth
    assert settled >= count // 3


def test_a_legal_table_that_no_sample_hits_is_found():
    table = terra({"terrain": {"E7": "?"}}, witches={"stronghold": "?"})
    verdict = ruleslawyer.check(table, "action ACTW. build E7")
    assert verdict.legal is None
    assert "terrain of E7 is forest" in verdict.depends_on[0].text


@pytest.mark.parametrize(
    ("board", "move"),
    [
        ({"shipping": "?", "bonus": "?"}, "build C4"),
        ({"shipping": "?", "bonus": "?"}, "build A3"),
        ({"shipping": "?", "digging": "?"}, "dig 1. build F6"),
        ({"digging": "?", "shipping": "?", "workers": 2}, "dig 1. build F6"),
        ({"passed": "?", "shipping": "?"}, "advance ship"),
    ],
)
def test_from_one_table_the_proof_reaches_what_trying_all_does(board, move, monkeypatch):
    table = terra(witches={"dwellings": ["E9"], **board})
    expected = ruleslawyer.check(table, move, fixes=False)
    monkeypatch.setattr(unknowns, "MOST_COMPLETIONS", 1)
    verdict = ruleslawyer.check(table, move, fixes=False)
    assert verdict.verdict == expected.verdict
    assert "too many" not in str(verdict.depends_on)


def test_what_cannot_be_proved_depends(monkeypatch):
    monkeypatch.setattr(proving, "_MOST_OPTIONS", 1)
    verdict = ruleslawyer.check(terra(witches={"favors": "?"}), "advance ship")
    assert (verdict.legal, [each.key for each in verdict.depends_on]) == (None, ["players.witches.favors"])


@pytest.mark.parametrize(
    ("board", "move", "decisive"),
    [
        ({}, "build C4", ["shipping 0"]),
        ({"shipping": 0}, "build C4", []),
        ({"coins": 0}, "build C4", []),
        ({}, "action BON1", ["no bonus card"]),
    ],
)
def test_an_illegal_that_rests_on_a_default_says_so(board, move, decisive):
    verdict = ruleslawyer.check(terra(witches={"dwellings": ["E9"], **board}), move)
    assert (verdict.legal, [each.decisive for each in verdict.assumes if each.decisive]) == (False, decisive)


def test_it_says_so_in_its_first_line(run_command):
    done = run_command("check", "-", "build C4", stdin="{game: tm, players: {witches: {dwellings: [E9]}}}")
    first = done.stdout.splitlines()[0]
    assert (first.startswith("ILLEGAL"), "assuming shipping 0" in first, "players." in first) == (
        True,
        True,
        False,
    )
