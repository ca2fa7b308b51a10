import re

import pytest
from tables import shipped_disputes, terra

import ruleslawyer
from ruleslawyer.cases.running import run_each
from ruleslawyer.output import report
from ruleslawyer.referee import registry
from ruleslawyer.search.judging import judge


@pytest.mark.parametrize("game", registry.NAMES.all)
def test_both_languages_name_the_same_values(game):
    for name, message in registry.whole(game).rulebook.catalogue.messages.items():
        english, czech = (
            {
                word
                for found in re.findall(r"\{([\w*]+)", text)
                for word in found.split("*")
                if word[0].isupper()
            }
            for text in message.text
        )
        assert english == czech, name
        assert english <= set(message.parameters), name


@pytest.mark.parametrize("folder", [*registry.NAMES.all, "terra-mystica/fire-and-ice"])
@pytest.mark.thorough
def test_every_case_can_be_told_in_czech_with_its_grounds(folder, thorough):
    rules = registry.whole(folder.partition("/")[0])
    disputes = shipped_disputes(folder, 1 if thorough else 13)
    plays = [(table.game, judge(table, rows, "cs", fixes=False, why=True)) for table, rows in disputes]
    for verdict in run_each(plays):
        text = report.verdict_text(rules, verdict, "cs")
        assert not re.search(r"\{[A-Z]\w*[}:*+]|\b[a-z]+_[a-z]+\b", text), text


@pytest.mark.parametrize(
    ("spades", "expected"),
    [(1, "Stojí to 1 dělníka,"), (3, "Stojí to 3 dělníky,"), (5, "Stojí to 5 dělníků,")],
)
def test_czech_nouns_agree_with_their_number(spades, expected):
    verdict = ruleslawyer.check(terra(witches={"workers": 0, "digging": 2}), f"dig {spades}", lang="cs")
    assert verdict.reasons[0].text.startswith(expected)


def test_why_shows_the_river_spaces_in_order():
    # E9 and C4 are joined by r17 and r11.
    verdict = ruleslawyer.check(terra(witches={"dwellings": ["E9"], "shipping": 2}), "build C4", why=True)
    grounds = [ground.text for reason in verdict.reasons if reason.rule == "tm/1.3a" for ground in reason.why]
    assert grounds[:2] == ["River space 1: r17, beside E9.", "River space 2: r11, beside r17."]
    assert verdict.extras["route"] == ["E9", "r17", "r11", "C4"]


def test_why_shows_the_buildings_of_a_town():
    table = terra(witches={"dwellings": ["E9", "E10"], "trading-houses": ["F5", "F6"]})
    verdict = ruleslawyer.check(table, "upgrade E9 to TP", why=True)
    (town,) = (reason for reason in verdict.reasons if reason.rule == "tm/1.6a")
    assert [ground.text for ground in town.why] == [
        "E9: trading house, worth 2.",
        "E10: dwelling, worth 1.",
        "F5: trading house, worth 2.",
        "F6: trading house, worth 2.",
    ]
