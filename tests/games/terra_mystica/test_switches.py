"""With a rule switched off, a move has its natural cost and effect, or the switch is refused."""

import pytest
import yaml

import ruleslawyer

pytestmark = pytest.mark.thorough

WITCHES = "witches: {dwellings: [F4]}"
OFFER = "pending: [{player: nomads, offer: 3, from: witches}]\n"
LEECHING = OFFER + "players: {witches: {}, nomads: {power: [5, 7, 0], vp: %d}}"
DWARVES = "players: {dwarves: {dwellings: [%s]}}"
BONUS_SPADE = "players: {witches: {dwellings: [F4], spades: 1, bonus: BON4}}"
NOT_COVERED, ILLEGAL = "depends", "illegal"

# The rule, the table, the move, and either the verdict or what the move changes for the last row's player.
SWITCHES = [
    ("1.4b", LEECHING % 20, "nomads: leech 2", {"vp": -1, "power": [-2, 2, 0]}),
    ("1.4b", LEECHING % 20, "nomads: leech 1", {"vp": 0, "power": [-1, 1, 0]}),
    ("1.4b", LEECHING % 0, "nomads: leech 2", {"vp": 0, "power": [-1, 1, 0]}),
    ("1.4b", LEECHING % 20, "nomads: leech", {"vp": -2, "power": [-3, 3, 0]}),
    ("1.4b", LEECHING % 20, "nomads: leech 4", ILLEGAL),
    ("1.4b", LEECHING % 20, "nomads: decline 1", NOT_COVERED),
    ("leech.cost", LEECHING % 20, "nomads: leech 3", {"vp": 0, "power": [-3, 3, 0]}),
    ("leech.cost", LEECHING % 0, "nomads: leech 3", {"vp": 0, "power": [-3, 3, 0]}),
    (
        "1.5a",
        "players: {witches: {cults: {fire: 8}, power: [5, 7, 0]}}",
        "send p to FIRE",
        {"cults": {"fire": 2}, "power": [-3, 3, 0]},
    ),
    (
        "1.5a",
        "players: {witches: {cults: {fire: 8}}, giants: {cults: {fire: 10}}}",
        "witches: send p to FIRE",
        {"cults": {"fire": 1}},
    ),
    (
        "cult.top",
        "players: {witches: {cults: {fire: 8}}, giants: {cults: {fire: 10}}}",
        "witches: send p to FIRE",
        {"cults": {"fire": 2}},
    ),
    ("2.1a", DWARVES % "E9", "tunnel F6. build F6", {"vp": 4, "workers": -3}),
    ("2.1a", DWARVES % "E9, F7, G7", "tunnel F6. build F6", {"vp": 4, "workers": -3}),
    ("2.1a", DWARVES % "E9", "build F6", {"vp": 0, "workers": -1}),
    ("2.1a", DWARVES % "E9", "tunnel A2. build A2", ILLEGAL),
    ("2.1b", DWARVES % "E9, G7", "tunnel F6 from G7. build F6", {"vp": 4, "workers": -3}),
    ("2.1b", DWARVES % "E9", "tunnel F6. build F6", ILLEGAL),
    ("2.1c", DWARVES % "F6", "action ACT6. transform D7. transform H6 to forest", {"vp": 8, "workers": -4}),
    ("2.1d", DWARVES % "F6", "tunnel H6", {"vp": 4, "workers": -2}),
    ("1.1e", DWARVES % "E10", "action ACT6. build E9. transform F5 to desert", {"vp": 0, "workers": -1}),
    ("adjacent.reach", f"players: {{{WITCHES}}}", "build A3", {"workers": -1, "coins": -2}),
    ("adjacent.reach", DWARVES % "F6", "build H6", {"vp": 0, "workers": -1}),
    ("1.1a", f"players: {{{WITCHES}}}", "dig 2. transform E7. transform G2 to mountains", {"workers": -6}),
    (
        "1.1d",
        "players: {witches: {dwellings: [A3]}}",
        "action ACT6. build A2. build A4",
        {"workers": -2, "coins": -4},
    ),
    ("1.1d", "players: {witches: {dwellings: [A3]}}", "action ACT6. build A2. build I4", ILLEGAL),
    ("1.1b", "players: {witches: {dwellings: [F4]}}", "dig 1. transform E7 to lakes", ILLEGAL),
    ("1.1b", "players: {witches: {dwellings: [F4]}}", "dig 2. transform E7 to lakes", {"workers": -6}),
    ("1.1b", "players: {witches: {dwellings: [F4]}}", "dig 3. transform E7 using 3", NOT_COVERED),
    ("1.2b", BONUS_SPADE, "transform A2", {"workers": 0}),
    ("1.7b", BONUS_SPADE, "transform I6", ILLEGAL),
    ("1.7b", BONUS_SPADE, "transform E8", {"workers": 0}),
    ("1.7a", "round: 6\nbonus-cards: {BON1: 2}\nplayers: {witches: {}}", "pass BON1", {"coins": 2}),
    ("1.8a", "turn: nomads\nplayers: {witches: {}, nomads: {}}", "witches: convert 1PW to 1C", {"coins": 1}),
    ("1.8a", "turn: nomads\nplayers: {witches: {}, nomads: {}}", "witches: convert 1W to 1C", ILLEGAL),
    (
        "turn.convert",
        "turn: nomads\nplayers: {witches: {}, nomads: {}}",
        "witches: convert 1PW to 1C",
        {"coins": 1},
    ),
    ("transform.cost", f"players: {{{WITCHES}}}", "dig 3. build E6", {"workers": -1}),
    ("build.dwelling", f"players: {{{WITCHES}}}", "build F4", NOT_COVERED),
    ("upgrade.path", f"players: {{{WITCHES}}}", "upgrade F4 to SH", {"workers": -4, "coins": -6}),
    ("upgrade.path", f"players: {{{WITCHES}}}", "upgrade E7 to TP", NOT_COVERED),
    (
        "upgrade.favor",
        "players: {chaosmagicians: {trading-houses: [D4]}}",
        "upgrade D4 to TE. +FAV1",
        ILLEGAL,
    ),
    (
        "action.special",
        "players: {witches: {bonus: BON2, used: [BON2]}}",
        "action BON2. +AIR",
        {"cults": {"air": 1}},
    ),
    (
        "action.special",
        "players: {auren: {stronghold: F4, used: [ACTA]}}",
        "action ACTA. +2AIR",
        {"cults": {"air": 2}},
    ),
    (
        "turn.actions",
        "players: {witches: {dwellings: [E10]}, giants: {}}",
        "witches: build E9. dig 1. build F6",
        {"workers": -5},
    ),
    ("pieces.limit", "players: {witches: {priests: 7}}", "action ACT2", {"priests": 1}),
    ("stronghold.witches", "players: {witches: {stronghold: F4}}", "action ACTW", ILLEGAL),
    (
        "stronghold.darklings",
        "players: {darklings: {trading-houses: [E5]}}",
        "upgrade E5 to SH. convert 1W to 1P",
        ILLEGAL,
    ),
    (
        "2.5b",
        "players: {auren: {stronghold: F4}}",
        "action ACTA. +AIR. +FIRE",
        {"cults": {"air": 1, "fire": 1}},
    ),
    ("2.5b", "players: {auren: {stronghold: F4}}", "action ACTA. +3AIR", ILLEGAL),
    (
        "2.8a",
        f"players: {{cultists: {{dwellings: [E6]}}, {WITCHES}}}",
        "cultists: upgrade E6 to TP\nwitches: leech\ncultists: +AIR",
        ILLEGAL,
    ),
    (
        "leech.offer",
        f"players: {{cultists: {{dwellings: [E6]}}, {WITCHES}}}",
        "cultists: upgrade E6 to TP\nwitches: leech",
        NOT_COVERED,
    ),
]


@pytest.fixture(scope="module")
def without(tmp_path_factory):
    folder = tmp_path_factory.mktemp("house")

    def load(rule, table, condition=""):
        file = folder / f"{rule}{len(condition)}.lp"
        switch = f'switch_off("house/x", "tm/{rule}"){condition}.'
        file.write_text(f'house_rule("house/x", "Ours: one rule is off."). {switch}', encoding="utf-8")
        return ruleslawyer.load({"game": "terra-mystica", **yaml.safe_load(table)}, with_rules=[file])

    return load


def part_of(actual, expected):
    return (
        {key: part_of(actual[key], expected[key]) for key in expected}
        if isinstance(expected, dict)
        else actual
    )


@pytest.mark.parametrize(("rule", "table", "move", "expected"), SWITCHES, ids=[each[0] for each in SWITCHES])
def test_a_move_has_its_natural_effect(without, rule, table, move, expected):
    verdict = ruleslawyer.check(without(rule, table), move, fixes=False)
    if isinstance(expected, str):
        assert verdict.verdict == expected
    else:
        assert verdict.verdict == "legal"
        assert part_of(verdict.changes[verdict.move.partition(":")[0]], expected) == expected


@pytest.mark.parametrize("rule", ["cost.pay", "1.3a", "faction.dwarves"])
def test_a_rule_that_the_game_needs_is_refused(without, rule):
    with pytest.raises(ruleslawyer.InputError, match=f"tm/{rule} cannot be switched off"):
        without(rule, f"players: {{{WITCHES}}}")


def test_so_is_such_a_switch_under_a_condition(without):
    with pytest.raises(ruleslawyer.InputError, match="cannot be switched off"):
        without("cost.pay", f"players: {{{WITCHES}}}", " :- does(send(_, _))")
