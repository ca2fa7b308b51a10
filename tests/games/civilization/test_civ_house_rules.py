"""A switch or a changed value does what a group would expect, or is refused."""

import pytest

import ruleslawyer
from ruleslawyer import InputError

pytestmark = pytest.mark.thorough  # each test starts a process for its house rules

ROW = ["science", "economy", "culture", "industry", "military"]
TIES = 'switch_off("house/x", "civ/VOJENSTVI.11").'
SHORT = 'change("house/x", victory_cards_drawn(3), victory_cards_drawn(2)).'


def off(rule):
    return f'switch_off("house/x", "civ/{rule}").'


def table(red=(), blue=(), **keys):
    players = {
        "red": {"capital": "A1", "focus-row": ROW, "trade": {}, **dict(red)},
        "blue": {"capital": "A7", "trade": {}, **dict(blue)},
    }
    keys = {key.replace("_", "-"): value for key, value in keys.items()}
    return {"game": "civ", "map": ["grassland " * 7], "map-complete": True, "players": players, **keys}


@pytest.fixture
def load(tmp_path):
    def loaded(rules, document):
        (tmp_path / "house.lp").write_text(f'house_rule("house/x", "Ours: so.").\n{rules}', encoding="utf-8")
        return ruleslawyer.load(document, with_rules=[tmp_path / "house.lp"])

    return loaded


def check(situation, move):
    return ruleslawyer.check(situation, move, fixes=False)


def test_two_agendas_win_when_two_are_asked_for(load):
    cards = ["Warmonger", "Explorer", "Populous"]
    for listed, done, legal in ((3, 2, True), (2, 2, True), (3, 1, False)):
        situation = load(SHORT, table({"agendas": cards[:done]}, agendas=cards[:listed]))
        assert check(situation, "red: victory").legal is legal
    assert not check(ruleslawyer.load(table({"agendas": cards[:2]}, agendas=cards)), "red: victory").legal


def test_the_epic_game_takes_all_four():
    cards = ["Warmonger", "Explorer", "Populous", "Civilized"]
    for done in (3, 4):
        situation = ruleslawyer.load(table({"agendas": cards[:done]}, agendas=cards))
        assert check(situation, "red: victory").legal is (done == 4)


def test_the_attacker_wins_ties(load):
    situation = load(TIES, table(blue={"tokens": ["A2"]}))
    tie = check(situation, "red: military. attack A2. roll 1 vs 5")  # 1 + slot 5 against 5 + grassland
    assert tie.after["players"]["red"]["tokens"] == ["A2"]
    assert "house/x" in [reason.rule for reason in tie.reasons]
    assert check(situation, "red: military. attack A2. roll 1 vs 6").extras["combat"]["winner"] == "defender"
    assert check(situation, "red: military. attack A2").extras["combat"]["chances"][0]["wins"] == 35


@pytest.mark.parametrize(
    ("rule", "key", "value"),
    [
        ("BARBARI.6", "cities", ["A3"]),
        ("BARBARI.4", "tokens", ["A3"]),
        ("BARBARI.5", "reinforced", ["A3"]),
        ("BARBARI.3", "caravans", ["A3"]),
    ],
)
@pytest.mark.thorough
def test_barbarians_spare_what_is_switched_off(load, rule, key, value):
    after = check(load(off(rule), table({key: value}, barbarians=["A2"])), "barbarians: move east").after
    assert after["players"]["red"][key] == value
    assert len(after["barbarians"]) == 1
    assert dict(ruleslawyer.load(dict(after))) == dict(after)


@pytest.mark.parametrize(
    ("rule", "document", "move", "changes"),
    [
        ("BARBARI.7", table({"trade": {"science": 2}}, barbarians=["A2"]), "barbarians: move west", {}),
        ("EKONOMIKA.7", table(blue={"cities": ["A3"]}), "red: economy. caravan to A3", {}),
        ("EKONOMIKA.8", table(city_states={"A3": "Geneva"}), "red: economy. caravan to A3", {}),
        ("event.trade", table({"tokens": ["A2"]}), "event: trade", {}),
        ("PRUMYSL.6", table(), "red: industry. wonder Petra at A1 paying oil", {"wonders": 1}),
        ("trade.spend", table(), "red: science. spend 1", {"tech": 2}),
        ("PRUMYSL.5", table(), "red: industry. city A5", {"cities": 1}),
        (
            "VOJENSTVI.17",
            table(blue={"capital": "A3", "trade": {"science": 2}}),
            "red: military. attack A3. roll 6 vs 1",
            {},
        ),
    ],
)
@pytest.mark.thorough
def test_a_rule_that_is_off_costs_and_gives_nothing(load, rule, document, move, changes):
    def nonzero(numbers):
        return {
            key: value
            for key, value in numbers.items()
            if (nonzero(value) if isinstance(value, dict) else value)
        }

    assert nonzero(check(load(off(rule), document), move).changes["red"]) == changes


@pytest.mark.parametrize(
    ("rule", "move", "verdict"),
    [
        ("EKONOMIKA.2", "red: economy. caravan A2 to A4", "legal"),
        ("EKONOMIKA.2", "red: economy. caravan A2 to A6", "illegal"),
        ("VEDA.4", "red: science. upgrade to Steam Power", "illegal"),
        ("KULTURA.7", "red: culture. place A2", "depends"),
        ("VOJENSTVI.1", "red: military. reinforce A3", "depends"),
        ("KULTURA.1", "red: science. place A2", "depends"),
    ],
)
def test_the_other_rules_still_hold(load, rule, move, verdict):
    assert check(load(off(rule), table({"tech": 9}, {"tokens": ["A2"]})), move).verdict == verdict


@pytest.mark.parametrize(
    "rules",
    [
        off("VOJENSTVI.14"),
        off("KULTURA.9"),
        off("victory.win"),
        off("card.nuclear-power"),
        'change("house/x", printed("Pottery", range, 2), nothing).',
        'change("house/x", nothing, printed("Pottery", range, 3)).',
        'change("house/x", nothing, printed("Trajan", discount, 1)).',
        'change("house/x", nothing, row_slot(6)).',
        'change("house/x", event_section(2, blank), nothing).',
    ],
)
def test_what_cannot_work_is_refused_at_load(load, rules):
    with pytest.raises(InputError, match=r"(?i)house rules|cannot be switched off"):
        load(rules, table())


def test_a_changed_value_is_the_only_one_that_counts(load):
    rules = 'change("house/x", nothing, die_face(7)).\n'
    rules += 'change("house/x", trade_amount(barbarian, 1), trade_amount(barbarian, 2)).\n'
    rules += 'change("house/x", pieces(caravan, 3), pieces(caravan, 1)).'
    row = ["Currency", "science", "culture", "industry", "military"]
    situation = load(rules, table({"focus-row": row}, barbarians=["A3"]))
    assert check(situation, "red: military. attack A3").extras["combat"]["chances"][0]["of"] == 49
    won = check(situation, "red: military. attack A3. roll 7 vs 1")
    assert any("gains 2 trade tokens" in reason.text for reason in won.reasons)
    assert check(situation, "red: economy. caravan A1 to A2. caravan A1 to A2").legal is False
