"""Where Terra Mystica's rules stand, and what its rulebook takes as state."""

import re

import pytest

import ruleslawyer
from ruleslawyer.base import paths
from ruleslawyer.referee import registry

GAME = "terra-mystica"
# The site's option lines are names that logs use, whichever faction they are about.
OPTION = re.compile(r'"(?:errata|strict)-[a-z-]+"')


@pytest.fixture(scope="module")
def game():
    return registry.get(GAME)


@pytest.fixture(scope="module")
def rules(game):
    return [rule for rule in game.rulebook.program.statements if rule.file.startswith("rules/")]


def files_with(rules, text):
    return {
        rule.file.removeprefix("rules/terra_mystica/") for rule in rules if text in OPTION.sub("", rule.text)
    }


def table(house_rules=(), **players):
    return ruleslawyer.load({"game": GAME, "players": players}, with_rules=house_rules)


def test_a_faction_is_named_in_its_own_files_alone(game, rules):
    assert len(game.parts.home) >= 14
    for faction in game.parts.home:
        assert files_with(rules, faction) - {f"search/factions/{faction}.lp"} == {f"factions/{faction}.lp"}


def test_the_giants_price_is_read_once(rules):
    assert sum("ability(giants" in rule.text for rule in rules) == 1


def test_the_ruling_on_adjacency_stands_in_one_file(rules):
    assert files_with(rules, '"tm/1.3a"') == {"adjacency.lp"}


def test_only_a_map_names_a_space(game):
    named = re.compile(r'"[A-J]\d+"|\br\d+\b')
    files = {rule.file for rule in game.rulebook.program.statements if named.search(rule.text)}
    assert files == {"facts/terra_mystica/variants/map/base.lp"}


def test_python_names_no_reading_of_a_ruling(game):
    code = (paths.PACKAGE / "games" / "terra_mystica" / "game.py").read_text(encoding="utf-8")
    assert [name for name in game.rulebook.catalogue.readings if name in code] == []


def test_the_printed_home_may_be_stated_and_is_not_written():
    verdict = ruleslawyer.check(table(witches={"home": "forest", "dwellings": ["E10"]}), "witches: build E9")
    assert verdict.verdict == "legal"
    assert "home" not in verdict.after["players"]["witches"]


def test_a_base_faction_has_no_other_home():
    with pytest.raises(ruleslawyer.InputError, match="home terrain of the Witches is forest, not desert"):
        table(witches={"home": "desert"})


def test_a_house_rule_that_changes_a_home_is_followed_and_cited(tmp_path):
    house = tmp_path / "sand.lp"
    house.write_text(
        'house_rule("house/sand", "Sand: the Witches live in the desert.").\n'
        'change("house/sand", home(witches, forest), home(witches, desert)).\n',
        encoding="utf-8",
    )
    verdict = ruleslawyer.check(table([house], witches={"dwellings": ["F4"]}), "witches: build F3")
    assert verdict.verdict == "legal"
    assert "house/sand" in {reason.rule for reason in verdict.reasons}
