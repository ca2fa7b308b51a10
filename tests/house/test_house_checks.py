"""House rules do what they say, or their author is told."""

import json
import os
import signal
from pathlib import Path

import pytest

import ruleslawyer
from ruleslawyer import InputError
from ruleslawyer.base.errors import ChildError, InputWarning
from ruleslawyer.house import engine
from ruleslawyer.house.amending import amended_program
from ruleslawyer.house.declarations import Declarations
from ruleslawyer.house.idleness import idle_rules
from ruleslawyer.house.rulebook import meant_for
from ruleslawyer.referee import registry
from ruleslawyer.rulebook.rulebook import Source

pytestmark = pytest.mark.thorough  # each test starts a process for its house rules

FILES = Path(__file__).with_name("files")
TABLE = {"game": "tm", "players": {"witches": {"dwellings": ["F4"]}}}
DECLARED = 'house_rule("house/x", "Ours: a rule of the house.").\n'
FORBIDS = 'forbids("house/x") :- '


def declared(rules, game="tm"):
    return Declarations(registry.get(game).rulebook, [Source("house.lp", DECLARED + rules)])


def table(files, **board):
    return ruleslawyer.load(
        {"game": "tm", "players": {"witches": {"dwellings": ["F4"], **board}}}, with_rules=files
    )


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("misspelt-command", "Did you mean 'build'"),
        ("misspelt-faction", "Did you mean 'darklings'"),
        ("past-32-bits", "too large"),
    ],
)
def test_a_file_with_a_slip_is_refused(name, message):
    with pytest.raises(InputError, match=rf"{name}\.lp:2: .*{message}"):
        table(FILES / f"{name}.lp")


@pytest.mark.parametrize(
    ("game", "rules", "message"),
    [
        ("tm", FORBIDS + 'does(favor("FAV13")).', "The game has no"),
        ("tm", FORBIDS + 'does(build("Z9")).', "The game has no"),
        ("tm", FORBIDS + 'does(upgrade(_, "TP")).', "'trading_house'"),
        ("tm", FORBIDS + "does(upgrade(stronghold)).", "takes 2"),
        ("tm", FORBIDS + "does(build).", "takes 1"),
        ("tm", FORBIDS + "mover(Faction), Faction != darkling.", "'darklings'"),
        ("tm", FORBIDS + "does(build(_)), not phase(actoins).", "'actions'"),
        ("tm", "banned(darkling). " + FORBIDS + "mover(Faction), banned(Faction).", "'darklings'"),
        ("tm", FORBIDS + "1 < #count { Hex : building(_, Hex, tempel) }.", "'temple'"),
        ("tm", 'change("house/x", home(witches, forest), home(witches, forrest)).', "'forest'"),
        ("tm", FORBIDS + "round(-4294967295).", "too large"),
        ("tm", FORBIDS + "round(0x100000001).", "too large"),
        ("civ", FORBIDS + "terrain(_, hils).", "'hills'"),
        ("civ", FORBIDS + "does(play(sciense, _)).", "play|science"),
    ],
)
def test_a_name_that_the_game_does_not_have_is_refused(game, rules, message):
    with pytest.raises(InputError, match=message) as caught:
        declared(rules, game)
    assert caught.value.line == 2


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("tm", "stage(late) :- round(6). " + FORBIDS + "stage(late), does(build(_))."),
        ("tm", 'kind("E7", holy). ' + FORBIDS + "does(build(Hex)), kind(Hex, Kind), Kind = holy."),
        ("tm", FORBIDS + "round(Round), Round > 5, mover((witches; nomads))."),
        ("tm", FORBIDS + "does(build(Hex)), printed(Hex, swamp), not round(1), not round(2)."),
        ("civ", FORBIDS + 'mover(petr), piece(honza, "AB12", city).'),
    ],
)
def test_a_file_may_have_names_of_its_own(game, rules):
    found = declared(rules, game)
    assert list(idle_rules(found, amended_program(found))) == []


@pytest.mark.parametrize(
    "rules",
    [
        "",
        FORBIDS + "round(7).",
        FORBIDS + "round(Round), Round > 6.",
        FORBIDS + "round(1), round(2).",
        FORBIDS + "mover(witches), mover(nomads).",
        FORBIDS + "mover(forest).",
        FORBIDS + "does(build(_)), does(upgrade(_, _)).",
        FORBIDS + 'does(favor("BON1")).',
        FORBIDS + "mover(Faction), passed(Faction), not passed(Faction).",
        FORBIDS + 'does(build("E7")), printed("E7", swamp).',
        FORBIDS + "does(build(_)), 1 > 2.",
        FORBIDS + "round(1). unused :- round(2).",
    ],
)
def test_a_rule_that_can_never_fire_is_found(rules):
    found = declared(rules)
    assert [each.line for each in idle_rules(found, amended_program(found))] == [2 if rules else 1]


def test_the_warning_is_told_once_and_the_verdict_given(tmp_path, run_command):
    (tmp_path / "house.lp").write_text(DECLARED + FORBIDS + "round(7).")
    done = run_command(
        "check", "-", "advance ship", "--with", "house.lp", "--lang", "cs", stdin=json.dumps(TABLE)
    )
    assert (done.returncode, done.stderr.count("Varování: house.lp:2: "), done.stderr.count("\n")) == (
        0,
        1,
        1,
    )
    with pytest.warns(InputWarning, match="never fire"):
        table(tmp_path / "house.lp")


def test_the_examples_get_no_warning():
    for name in ("starting-vp-2017.lp", "teaching-game.lp"):
        text = (FILES.parents[2] / "examples" / "house-rules" / name).read_text(encoding="utf-8")
        found = Declarations(registry.get("tm").rulebook, [Source(name, text)])
        assert list(idle_rules(found, amended_program(found))) == []


@pytest.mark.parametrize(
    ("board", "move", "verdict"),
    [
        ({}, "advance ship", "depends"),
        ({"coins": "?"}, "advance ship", "depends"),
        ({"coins": 30, "vp": 30}, "advance ship", "legal"),
        ({"coins": 30}, "advance ship", "depends"),
        ({"coins": 31}, "advance ship", "illegal"),
        ({"vp": 31}, "advance ship", "illegal"),
        ({"coins": 4, "vp": "?"}, "advance ship", "depends"),
        ({}, "advance dig", "legal"),
    ],
)
def test_a_house_rule_sees_no_stand_in(board, move, verdict):
    assert ruleslawyer.check(table(FILES / "reads-a-stock.lp", **board), move, fixes=False).verdict == verdict


@pytest.mark.parametrize(
    "rules",
    [
        "rich(Faction) :- stock(Faction, coins, Coins), Coins > 30. "
        + FORBIDS
        + "does(advance(shipping)), mover(Faction), rich(Faction).",
        "poor(Faction) :- stock(Faction, coins, 0..30). "
        + FORBIDS
        + "does(advance(shipping)), mover(Faction), not poor(Faction).",
        FORBIDS
        + "does(advance(shipping)), mover(Faction), #sum { Coins : stock(Faction, coins, Coins) } > 30.",
        FORBIDS + "does(advance(shipping)), mover(Faction), not stock(Faction, coins, 4).",
    ],
)
def test_nor_does_it_by_a_detour(tmp_path, rules):
    (tmp_path / "house.lp").write_text(DECLARED + rules)

    def verdict(move, **board):
        players = {"witches": board, "nomads": {}}
        situation = ruleslawyer.load({"game": "tm", "players": players}, with_rules=tmp_path / "house.lp")
        return ruleslawyer.check(situation, f"witches: {move}", fixes=False).verdict

    assert [verdict("advance ship", **board) for board in ({}, {"coins": 4}, {"coins": 31})] == [
        "depends",
        "legal",
        "illegal",
    ]
    assert verdict("advance dig") == "legal"


def test_a_runaway_move_and_a_crash_are_not_the_end(monkeypatch):
    situation = table(FILES / "runs-away.lp")
    monkeypatch.setattr(engine, "SECONDS", 2)
    with pytest.raises(InputError, match="stopped at the limit"):
        ruleslawyer.check(situation, "advance dig")
    monkeypatch.undo()
    assert ruleslawyer.check(situation, "advance ship").legal
    child = situation.game.rulebook.engine._child
    with pytest.raises(ChildError, match="status -9"):
        child.call(os.kill, child.call(os.getpid), signal.SIGKILL, seconds=engine.SECONDS)
    assert ruleslawyer.check(situation, "advance ship").legal


@pytest.mark.thorough
def test_find_starts_from_what_a_house_rule_mentions(run_command):
    done = run_command(
        "test", "--compare", "default", FILES / "no-earth-1-in-round-1.lp", "--find", "--json", "--limit", 50
    )
    found = json.loads(done.stdout)
    assert (found["found"], found["a"]["verdict"], found["b"]["verdict"]) == (True, "legal", "illegal")
    assert "+FAV11" in found["case"]


def test_a_club_s_rulings_can_be_looked_up(run_command):
    club = FILES / "no-earth-1-in-round-1.lp"
    assert ruleslawyer.ask("may I take Earth 1 in round 1?", with_rules=club)[0].rule == "house/earth1"
    assert 'does(favor("FAV11"))' in run_command("rule", "house/earth1", "--with", club, "--all").stdout
    towns = json.loads(run_command("rule", "tm/1.6a", "--json").stdout)
    assert (towns["switch"], "town_value(7)" in towns["values"]) == (None, True)
    keys = json.loads(run_command("rule", "tm/1.5a", "--json").stdout)
    assert keys["switch"] == 'switch_off("house/NAME", "tm/1.5a").'


def under(rules, tmp_path, move, **board):
    (tmp_path / "club.lp").write_text(DECLARED + rules)
    return ruleslawyer.check(table(tmp_path / "club.lp", **board), move, fixes=False)


def test_points_that_are_left_out_are_no_fact_to_a_house_rule(tmp_path):
    rule = FORBIDS + "does(advance(shipping)), mover(F), stock(F, vp, N), N < 25."
    assert under(rule, tmp_path, "advance ship").verdict == "depends"
    assert under(rule, tmp_path, "advance ship", vp=24).verdict == "illegal"
    assert under(rule, tmp_path, "advance dig").verdict == "legal"


@pytest.mark.parametrize(
    ("condition", "key"),
    [("round(1)", "round"), ("mover(F), cult(F, fire, N), N < 2", "players.witches.cults.fire")],
)
def test_a_default_that_makes_a_house_rule_forbid_is_named(tmp_path, condition, key):
    verdict = under(f"{FORBIDS}does(advance(shipping)), {condition}.", tmp_path, "advance ship")
    assert [each.key for each in verdict.assumes if each.decisive] == [key]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ('gains("house/x", F, spades, 1) :- mover(F), does(action("ACT5")).', "change a value"),
        ('gains("house/x", F, points, 1) :- mover(F), does(action("ACT5")).', "'vp'"),
        ('change("house/x", power_action("ACT4", 4), power_action("ACT44", 5)).', "does not have"),
        (FORBIDS + 'does(build("e7")).', '"E7"'),
    ],
)
def test_what_would_do_nothing_is_refused(rules, message):
    with pytest.raises(InputError, match=message):
        declared(rules)


@pytest.mark.parametrize("condition", ['does(pass("BON3")), round(2)', "does(burn(_))"])
def test_a_file_is_taken_for_the_game_whose_commands_it_names(tmp_path, condition):
    (tmp_path / "club.lp").write_text(f"{DECLARED}{FORBIDS}{condition}.")
    games = [registry.get(name) for name in registry.NAMES.all]
    assert [game.name for game in meant_for(tmp_path / "club.lp", games)] == ["terra-mystica"]


def test_points_below_zero_survive_saving(tmp_path):
    after = under(
        'gains("house/x", F, vp, -5) :- mover(F), does(pass(_)).', tmp_path, "pass BON3", vp=2
    ).after
    assert ruleslawyer.load(dict(after))["players"]["witches"]["vp"] == -3
