import pytest
from tables import broken, terra

import ruleslawyer


def check(move, lang="en", table=None, **board):
    return ruleslawyer.check(terra(table, witches={"dwellings": ["E9"], **board}), move, lang=lang)


@pytest.mark.parametrize(
    ("board", "move", "keys", "condition"),
    [
        # C4 is a forest two river spaces from E9.
        ({"shipping": "?"}, "build C4", ["shipping"], "shipping is 2 or more"),
        ({"shipping": "?"}, "advance ship", ["shipping"], "shipping is 2 or less"),
        ({"shipping": 1, "bonus": "?"}, "build C4", ["bonus"], "the bonus card is “shipping”"),
        (
            {"shipping": "?", "coins": "?"},
            "build C4",
            ["shipping", "coins"],
            "shipping is 2 or more and the number of coins is 2 or more",
        ),
        ({"digging": "?", "workers": 3}, "dig 1. build F6", ["digging"], "digging is 1 or more"),
        ({"shipping": "?", "digging": "?"}, "build C4", ["shipping"], "shipping is 2 or more"),
        ({"power": "?"}, "action ACT4", ["power"], "power is 4 or more"),
        ({"passed": "?"}, "advance ship", ["passed"], "passed is false"),
        (
            {"shipping": "?", "bonus": "?"},
            "build C4",
            ["shipping", "bonus"],
            "shipping is 1 or more and the bonus card is “shipping”; or if shipping is 2 or more",
        ),
    ],
)
def test_depends_gives_the_condition(board, move, keys, condition):
    verdict = check(move, **board)
    assert (verdict.legal, verdict.after, verdict.changes) == (None, None, None)
    assert [(each.kind, each.key) for each in verdict.depends_on] == [
        ("unknown", f"players.witches.{key}") for key in keys
    ]
    assert verdict.depends_on[0].text == f"Legal if {condition}."


def test_the_condition_in_czech():
    assert (
        check("build C4", "cs", shipping="?").depends_on[0].text
        == "Povoleno, pokud úroveň plavby je 2 nebo více."
    )


def test_unknown_terrain():
    assert (
        check("build F6", table={"terrain": {"F6": "?"}}).depends_on[0].text
        == "Legal if the terrain of F6 is forest."
    )


def test_a_verdict_that_every_value_shares():
    assert check("dig 1. build F6", shipping="?", priests="?").legal
    assert "tm/1.1a" in broken(check("build A3", shipping="?"))


def test_what_the_unknown_changes_stays_unknown():
    verdict = check("dig 1. build F6", digging="?", workers=4, coins=2)
    assert [verdict.changes["witches"][key] for key in ("workers", "coins")] == ["?", -2]
    board = verdict.after["players"]["witches"]
    assert [board[key] for key in ("workers", "digging", "coins")] == ["?", "?", 0]


def test_impossible_values_are_not_tried():
    # The Nomads hold the only BON4, so the Witches cannot.
    table = terra(witches={"dwellings": ["E9"], "shipping": 1, "bonus": "?"}, nomads={"bonus": "BON4"})
    assert ruleslawyer.check(table, "witches: build C4", fixes=False).legal is False


def test_too_many_tables_to_try_may_still_be_settled():
    verdict = check("advance ship", favors="?")
    assert (verdict.legal, verdict.unconfirmed) == (True, ())
    assert "favor tiles includes Water 2" in check("action FAV6. +FIRE", favors="?").depends_on[0].text


def test_a_fault_of_one_possible_table_is_not_told_as_a_fact():
    verdict = ruleslawyer.check(terra(witches={"dwellings": ["F4", "?"]}), "build A1", fixes=False)
    assert verdict.legal is False
    assert all(
        each.text.startswith("For example, if") for each in verdict.reasons if "stands on" in each.text
    )


def test_a_condition_names_no_value_that_cannot_be():
    verdict = ruleslawyer.check(terra(witches={"dwellings": ["F4", "?"]}), "build A3")
    assert verdict.depends_on[0].text.endswith("is A2 or A4.")
