"""Each card's ability stands in a file of its own, and the rules, not the reader, say what it changes."""

import re
from pathlib import PurePosixPath

import pytest

import ruleslawyer
from ruleslawyer.referee import registry

ABILITY_FOLDERS = {"leaders", "wonders", "focus_cards", "city_states", "diplomacy"}
TABLE = """\
game: civilization
map: [grassland grassland grassland]
players:
  red:
    capital: A1
    focus-row: [Early Empire, Drama and Poetry, science, economy, industry]
"""


@pytest.fixture
def game():
    return registry.get("civilization")


def test_a_card_is_named_only_in_the_file_of_its_own_rule(game):
    rulebook, table = game.rulebook, game.rulebook.engine.table
    homes = {card: rulebook.catalogue.rules[rule].file for card, rule in table("card_rule")}
    assert {PurePosixPath(file).parent.name for file in homes.values()} == ABILITY_FOLDERS
    cards = homes.keys() | {card for card, _, _ in table("focus_card")}
    strays = [
        (source.file, name)
        for source in rulebook.sources
        if source.file.startswith("rules/") and not source.file.endswith("search/abilities.lp")
        for name in re.findall(r'"([^"]*)"', re.sub(r"%.*", "", source.text))
        if name in cards and homes.get(name) != source.file
    ]
    assert strays == []


def test_two_cards_of_one_type_need_oxford_university(tmp_path):
    file = tmp_path / "table.yaml"
    file.write_text(TABLE, encoding="utf-8")
    with pytest.raises(ruleslawyer.InputError, match="A row has one card of each type") as caught:
        ruleslawyer.load(file)
    assert caught.value.line == 6
    file.write_text(TABLE + "    wonders: [Oxford University]\n", encoding="utf-8")
    assert "Drama and Poetry" in ruleslawyer.load(file)["players"]["red"]["focus-row"]


SCIENCE, MILITARY = ("play", "science", "any"), ("play", "military", "any")
ATTACK, ROLL, FIGHT = ("attack", "A2", "any", "any"), ("roll", 4, 2), ("fight", "none")
UPGRADE, STRIKE = ("upgrade", "Currency", "any"), ("use", "Nuclear Power", "A2", "none")
SWAP = ("use", "Montezuma", "culture", "science")


@pytest.mark.parametrize(
    "steps",
    [
        [SCIENCE, "research"],
        [SCIENCE, ("spend", 1), STRIKE, "research", UPGRADE, UPGRADE],
        [SCIENCE, "research", "finish", MILITARY],
        [MILITARY, ATTACK, ROLL, ("spend", 1), ("defend", 1), FIGHT, ATTACK, FIGHT],
        [MILITARY, ATTACK, ROLL, ("fight", "liberate")],
        [MILITARY, ATTACK, ROLL, FIGHT, "finish", SWAP],
    ],
)
def test_the_unwritten_steps_come_when_the_rules_say(game, steps):
    written = [each for each in steps if each not in ("research", "finish", FIGHT)]
    assert [command for step in game.steps("red", written) for command in step.commands] == [*steps, "end"]
