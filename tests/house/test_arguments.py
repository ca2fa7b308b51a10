"""Arguments that are not what was meant get a warning, and the right ones do not."""

import pytest

from ruleslawyer.house.amending import amended_program
from ruleslawyer.house.declarations import Declarations
from ruleslawyer.house.idleness import idle_rules
from ruleslawyer.referee import registry
from ruleslawyer.rulebook.rulebook import Source


def warnings_for(game, body):
    text = f'house_rule("house/x", "Ours: a rule of the house.").\nforbids("house/x") :- {body}.'
    found = Declarations(registry.get(game).rulebook, [Source("house.lp", text)])
    return [str(each) for each in idle_rules(found, amended_program(found))]


@pytest.mark.parametrize(
    ("game", "body", "right", "wrong"),
    [
        ("tm", "mover(F), building({})", "F, _, temple", "F, temple, _"),
        ("tm", "mover(F), does(upgrade(Hex, _)), building({})", "F, Hex, _", "Hex, F, _"),
        ("tm", "building({})", '_, "E7", _', '"E7", _, _'),
        ("tm", "does(upgrade({}))", "_, stronghold", "stronghold, _"),
        ("tm", "does(build(Hex)), terrain({})", "Hex, swamp", "swamp, Hex"),
        ("tm", "mover(F), 3 < #count {{ Hex : building({}) }}", "F, Hex, dwelling", "Hex, F, dwelling"),
        ("civ", "mover(P), piece({})", "_, P, city", "P, _, city"),
        ("civ", "mover(P), tech({}), Points > 5", "P, Points", "Points, P"),
    ],
)
def test_only_the_wrong_order_is_warned_of(game, body, right, wrong):
    assert warnings_for(game, body.format(right)) == []
    (warning,) = warnings_for(game, body.format(wrong))
    assert "house.lp:2" in warning
    assert "Check their order" in warning


@pytest.mark.parametrize("ends", ["Hex, _", "_, Hex"])
def test_two_hexes_may_stand_either_way_round(ends):
    assert warnings_for("tm", f"does(build(Hex)), bridge(_, {ends})") == []


@pytest.mark.parametrize(
    ("game", "body", "right", "wrong"),
    [
        ("tm", "mover({}), does(burn(_))", "nomads", "Nomads"),
        ("tm", "does(upgrade(_, {}))", "temple", "Temple"),
        ("civ", "mover({}), tech(_, 5)", "blue", "Blue"),
        ("civ", "mover({}), tech(_, 5)", "red", '"red"'),
    ],
)
def test_a_name_that_is_written_as_something_else_is_warned_of(game, body, right, wrong):
    assert warnings_for(game, body.format(right)) == []
    (warning,) = warnings_for(game, body.format(wrong))
    assert f"{wrong} is not the name {right}" in warning


@pytest.mark.parametrize("player", ["Player", "P", '"Red"'])
def test_any_player_and_a_name_with_a_capital_get_no_warning(player):
    assert warnings_for("civ", f"mover({player}), tech(_, 5)") == []
