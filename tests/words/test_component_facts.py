import pytest

from ruleslawyer.api.asking import ask
from ruleslawyer.api.checking import check
from ruleslawyer.api.loading import load_text
from ruleslawyer.output.report import telling_reasons
from ruleslawyer.referee import registry
from ruleslawyer.words.asking.lookup import list_rules


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("what does a stronghold cost?", "most factions: 4 workers, 6 coins"),
        ("kolik stoji pevnost fakiru", "fakíři: 4 dělníci, 10 mincí"),
        ("what does Earth 1 do?", "2 VP for each new dwelling"),
        ("co je TW2", "7 bodů, 2 dělníci"),
        ("how many bridges are there?", "3 bridges"),
        ("what is the engineers' income from dwellings?", "no. 2, no. 4, no. 5, no. 7"),
        ("kolik stojí pevnost yettiů?", "yettiové: 4 dělníci, 6 mincí"),
        ("what does the acolytes' sanctuary cost?", "Acolytes: 4 workers, 8 coins"),
        ("how many workers do the acolytes get?", "1 worker (no. 1, no. 2, no. 3, no. 5, no. 6, no. 7)"),
        ("how many workers do the engineers get?", "no. 2, no. 4, no. 5, no. 7"),
        ("how many workers do the acolytes start with?", "15 coins, 3 workers"),
        ("how many points do the fakirs start with on the 2017 map?", "Fakirs: 33 VP"),
        ("kolik bodů mají yettiové na začátku na mapě 2017?", "yettiové: 22 bodů"),
        ("what does Petra do?", "cost 7"),
        ("what does the Pentagon cost?", "unconfirmed"),
        ("what do I need for Explorer?", "15 spaces"),
    ],
)
def test_a_question_about_a_component_gets_its_values(question, value):
    assert value in " ".join(each.value for each in ask(question)[0].facts)


def test_a_question_that_asks_for_no_value_gets_none():
    answer = ask("can I take the same favor tile twice?")[0]
    assert (answer.rule, answer.facts) == ("tm/favor.take", ())


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("how much does it cost the riverwalkers to unlock a terrain?", "for 1 coin"),
        ("how much does it cost to unlock a terrain?", "for 1 coin"),
        ("kolik stojí odemknutí terénu?", "za 1 minci"),
        ("kolik stojí poutníky odemknutí terénu?", "za 1 minci"),
        ("do riverwalkers get the shipping bonus card's extra range?", "card makes their range 2"),
    ],
)
def test_a_value_that_is_part_of_a_rule_is_in_its_wording(question, text):
    assert text in ask(question)[0].text


def test_a_short_verdict_names_the_stronghold_that_lets_the_yetis_repeat_an_action():
    table = load_text(
        "game: terra-mystica\nactions-taken: [ACT4]\nplayers: {yetis: {home: swamp, stronghold: E6}}",
        "table.yaml",
    )
    told = telling_reasons(table.game, check(table, "yetis: action ACT4").reasons)
    assert [each.rule for each in told] == ["tm/stronghold.yetis", "tm/faction.yetis"]


def test_what_an_ability_gives_is_not_answered_with_income():
    facts = ask("how much power do the cultists get if everyone declines?")[0].facts
    assert not any(each.subject.startswith("Income") for each in facts)


def test_house_rules_change_the_values(tmp_path):
    house = tmp_path / "house.lp"
    house.write_text(
        "%! rule house/bridges effect\n%! en Bridges: each player has four.\n"
        'change("house/bridges", pieces(bridge, 3), pieces(bridge, 4)).\n'
    )
    answers = ask("how many bridges are there in the box?", with_rules=[house])
    assert any("4 bridges" in fact.value for each in answers for fact in each.facts)


@pytest.mark.parametrize("lang", ["en", "cs"])
def test_every_value_has_words(lang):
    facts = [fact for each in list_rules(map(registry.get, registry.NAMES.all), lang) for fact in each.facts]
    assert len(facts) > 100
    assert [each for each in facts if not each.value or "_" in each.subject + each.value] == []
