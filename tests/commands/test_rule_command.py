import json

import pytest

import ruleslawyer
from ruleslawyer import InputError
from ruleslawyer.api.loading import load_text
from ruleslawyer.referee import registry
from ruleslawyer.words.asking.lookup import find_rules, list_rules

GAMES = [registry.get(name) for name in registry.NAMES.all]


@pytest.mark.parametrize(
    ("name", "ids"),
    [
        ("tm/2.1a", ["tm/2.1a"]),
        ("2.1A", ["tm/2.1a"]),
        ("FAQ 1.10b", ["tm/1.10b"]),
        ("1.1", [f"tm/1.1{letter}" for letter in "abcdef"]),
        ("1.10", ["tm/1.10a", "tm/1.10b", "tm/1.10c"]),
        ("kultura", [f"civ/KULTURA.{number}" for number in range(1, 10)]),
        ("Věda 5", ["civ/VEDA.5"]),
        ("vojenstvi.1", ["civ/VOJENSTVI.1"]),
        ("upgrade.cost", ["tm/upgrade.cost"]),
        ("giants", ["tm/faction.giants", "tm/stronghold.giants"]),
    ],
)
def test_an_id_or_a_part_of_one_finds_its_rules(name, ids):
    assert [each.rule for each in find_rules(name, GAMES)] == ids


@pytest.mark.parametrize(
    ("name", "nearest"), [("2.1z", "2.1"), ("kultra", "KULTURA"), ("upgrade.cots", "upgrade.cost")]
)
def test_an_unknown_id_gets_the_nearest(name, nearest):
    with pytest.raises(InputError, match="Unknown rule") as error:
        find_rules(name, GAMES)
    assert error.value.nearest == nearest


def test_the_list_has_the_faq_first_and_in_its_order():
    ids = [each.rule for each in list_rules([registry.get("terra-mystica")])]
    assert (ids[0], ids[39]) == ("tm/1.1a", "tm/2.8a")
    assert ids.index("tm/1.9b") + 1 == ids.index("tm/1.10a")


def test_every_rule_shows_asp_that_names_it():
    assert [
        each.rule for each in list_rules(GAMES) if not any(each.rule in clause.text for clause in each.asp)
    ] == []


@pytest.mark.parametrize(
    "ruling", [each for each in list_rules(GAMES) if each.citation != each.rule], ids=lambda each: each.rule
)
@pytest.mark.thorough
def test_a_rulings_first_case_runs_as_printed(ruling):
    case = next(each for each in ruling.cases if each.playable)
    verdict = ruleslawyer.check(load_text(case.situation, "case.yaml"), fixes=False)
    assert verdict.verdict == case.verdict
    assert ruling.rule in [reason.rule for reason in verdict.reasons]


def test_the_command_shows_wording_source_asp_and_cases(run_command):
    text = run_command("rule", "2.1f", "--lang", "cs", "--all").stdout
    assert "broken(" not in run_command("rule", "2.1f").stdout
    for part in ("Terra Mystica FAQ 2.1", "Mosty a dosah", 'broken("tm/2.1f"', "NEPOVOLENO"):
        assert part in text
    document = json.loads(run_command("rule", "2.1f", "--json").stdout)
    assert (document["rule"], document["source"]) == ("tm/2.1f", "Terra Mystica FAQ 2.1")
    assert document["asp"] and document["cases"]


@pytest.mark.parametrize("arguments", [["9.9"], [""], ["2.1", "--case", "1"], ["2.1a", "--case", "0"]])
def test_bad_input_exits_2(run_command, arguments):
    result = run_command("rule", *arguments, "--json")
    assert result.returncode == 2
    assert json.loads(result.stdout)["error"]
