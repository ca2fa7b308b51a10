import pytest

from ruleslawyer.api.asking import ask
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
