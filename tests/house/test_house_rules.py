"""House rules: what they can do, and how a bad file is refused."""

import json
import shutil

import pytest

import ruleslawyer
from ruleslawyer import InputError
from ruleslawyer.api.loading import load_text
from ruleslawyer.base import paths
from ruleslawyer.house import engine

EXAMPLES = paths.DATA / "examples" / "house-rules"
TABLE = {"game": "tm", "players": {"witches": {"dwellings": ["F4"]}}}
BUILD = "witches: dig 1. build E7"
DECLARED = 'house_rule("house/x", "Ours: a rule of the house.").\n'


@pytest.fixture
def judge(tmp_path):
    def judged(rules, move=BUILD, table=TABLE, lang="en"):
        (tmp_path / "house.lp").write_text(DECLARED + rules, encoding="utf-8")
        situation = ruleslawyer.load(table, with_rules=[tmp_path / "house.lp"])
        return ruleslawyer.check(situation, move, fixes=False, lang=lang)

    return judged


def cited(verdict):
    return {reason.rule: reason.holds for reason in verdict.reasons}


def test_a_new_restriction_is_cited_as_a_house_rule(judge):
    verdict = judge('forbids("house/x") :- does(build("E7")).', lang="cs")
    reason = verdict.reasons[0]
    assert (verdict.legal, reason.rule, reason.holds) == (False, "house/x", False)
    assert (reason.text, reason.source) == ("Ours: a rule of the house.", "Domácí pravidlo, house.lp")
    assert ruleslawyer.check(ruleslawyer.load(TABLE), BUILD).legal


def test_a_new_effect_can_word_its_values(judge):
    verdict = judge(
        'gains("house/x", F, vp, 2) :- does(build(_)), mover(F).\n'
        'applies("house/x", bonus_for(Hex)) :- does(build(Hex)).\n'
        "%! say bonus_for(Hex)\n%! en Two points for {Hex}.\n"
    )
    assert verdict.changes["witches"]["vp"] == 2
    assert verdict.reasons[0].text == "Two points for E7."


def test_a_changed_value_is_cited_only_where_it_matters(judge):
    dearer = 'change("house/x", building_cost(F, dwelling, W, C), building_cost(F, dwelling, W, C + 1)) :-\n'
    dearer += "    building_cost(F, dwelling, W, C)."
    verdict = judge(dearer)
    assert (verdict.changes["witches"]["coins"], cited(verdict)["house/x"]) == (-3, True)
    assert "house/x" not in cited(judge(dearer, "witches: advance ship"))
    poor = {"game": "tm", "players": {"witches": {"dwellings": ["F4"], "coins": 2}}}
    assert cited(judge(dearer, table=poor))["house/x"] is False


def test_a_switch_lifts_a_fault_under_all_of_its_ids_and_may_have_conditions(judge):
    switch = 'switch_off("house/x", "tm/1.1a") :- round(1).'
    verdict = judge(switch, "witches: build E7")
    assert verdict.legal
    assert "house/x" in cited(verdict)
    assert "tm/1.1a" not in cited(verdict)
    assert judge(switch, "witches: build E7", {**TABLE, "round": 2}).legal is False


def test_a_switched_off_effect_gives_nothing(judge):
    table = {**TABLE, "scoring": {1: "SCORE3"}}  # 2 points for a dwelling
    assert judge("", table=table).changes["witches"]["vp"] == 2
    assert judge('switch_off("house/x", "tm/round.score").', table=table).changes["witches"]["vp"] == 0


def test_what_would_only_seem_to_take_effect_is_refused(judge):
    setup = {"game": "tm", "phase": "setup", "players": {"chaosmagicians": {}}}
    with pytest.raises(InputError, match="cannot be switched off"):
        judge('switch_off("house/x", "tm/faction.chaosmagicians").', "build D4", setup)
    civilization = {"game": "civ", "map": ["hills"], "players": {"red": {"capital": "A1"}}}
    with pytest.raises(InputError, match="does not act on gains"):
        judge('gains("house/x", P, tech, 1) :- mover(P).', None, civilization)


def test_rules_that_are_not_stratified_may_still_have_one_answer(judge):
    assert judge('{ x }. :- not x. forbids("house/x") :- x, does(build(_)).').legal is False


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ('forbids("house/x") :- does(build(_)) round(1).', "Syntax error"),
        ('forbids("house/x") :- round(1)', "Syntax error"),
        ("příliš :- round(1).", "unexpected ř"),
        ('forbids("house/x") :- not round(Round).', "Unsafe variable Round"),
        ('forbids("house/y") :- round(1).', "Unknown rule id 'house/y'"),
        ('forbid("house/x") :- round(1).', "Did you mean 'forbids'"),
        ('forbids("house/x") :- rund(1).', "Did you mean 'round/1'"),
        ('forbids("house/x") :- building(_, _).', "Did you mean 'building/3'"),
        ('switch_off("house/x", "tm/1.1z").', "Unknown rule id 'tm/1.1z'"),
        ('switch_off("tm/1.1a").', "takes 2"),
        ('switch_off("house/x", "tm/1.4c").', "cannot be switched off"),
        ('house_rule("tm/1.1a", "Mine").', "looks like"),
        ('change("house/x", town_value(8), town_value(6)).', "Did you mean 'town_value(7)'"),
        ('change("house/x", town_value(7), town_value(6; 5)).', "changed twice"),
        ('change("house/x", town_value(7), town_value(6)) :- round(1).', "cannot depend on the table"),
        ('change("house/x", town_value(7), town_value(six)).', "in the same places"),
        ('change("house/x", last_round(6), nothing).', "cannot do without"),
        ('forbids("house/x") :- does(build(E7)).', 'Write "E7"'),
        ('forbids("house/x") :- mover("witches").', "Write witches"),
        ("town_value(6).", "Write change("),
        ("round(2).", "part of the table"),
        ('hex_in_question("A1").', "extends(hex_in_question)"),
        ('focus("A1").', "extends(focus)"),
        ("%! say broken entry", "Bad `%!` entry"),
        ("#const last = 3.", "rules and facts only"),
        ('forbids("house/x") :- round(@rows(0, round)).', "rules and facts only"),
    ],
)
def test_a_fault_names_file_and_line(judge, tmp_path, rules, message):
    with pytest.raises(InputError) as caught:
        judge(rules)
    assert message in caught.value.message()
    assert (caught.value.file, caught.value.line) == (str(tmp_path / "house.lp"), 2)


@pytest.mark.parametrize(
    "rules",
    [
        '#include "FOLDER/other.lp".',
        '%* a %* nested *% comment *% #include "FOLDER/other.lp".',
        '#script (python)\nopen("FOLDER/ran", "w")\n#end.',
    ],
)
def test_no_script_runs_and_no_file_is_included(judge, tmp_path, rules):
    (tmp_path / "other.lp").write_text("fine.")
    with pytest.raises(InputError, match=r"rules and facts only|Syntax error") as caught:
        judge(rules.replace("FOLDER", str(tmp_path)))
    assert caught.value.line == 2
    assert not (tmp_path / "ran").exists()


def test_a_directive_in_a_text_is_only_text(judge):
    rules = (
        'house_rule("house/y", "No #include, žádný `x`."). % #script\nforbids("house/y") :- does(build(_)).'
    )
    assert judge(rules).reasons[0].text == "No #include, žádný `x`."


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (":- does(build(_)).", "no answer"),
        ("a :- not b. b :- not a.", "several answers"),
        ('gains("house/x", giants, vp, 1) :- mover(_).', "cannot be worded"),
        ('gains("house/x", F, gold, 1) :- mover(F).', "Only these can be paid or gained"),
        ('broken("house/x", unworded(Hex)) :- does(build(Hex)).', "cannot be worded"),
    ],
)
def test_no_single_answer_is_never_a_verdict(judge, rules, message):
    with pytest.raises(InputError, match=message):
        judge(rules)


@pytest.mark.parametrize("start", ["n(0).", "n(0) :- does(build(_))."])
def test_endless_grounding_is_stopped(judge, monkeypatch, start):
    monkeypatch.setattr(engine, "SECONDS", 2)
    with pytest.raises(InputError, match=r"house\.lp: The house rules were stopped at the limit of 2 s"):
        judge(f'{start} n(X + 1) :- n(X). forbids("house/x") :- n(X), X < 0.')


def test_a_table_that_house_rules_spoil_is_their_fault(tmp_path, run_command):
    (tmp_path / "house.lp").write_text("sets(stock(F, vp, many)) :- does(build(_)), mover(F).")
    done = run_command("check", "-", BUILD, "--with", "house.lp", stdin=json.dumps(TABLE))
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("house.lp: ")


def test_with_can_be_refused():
    with pytest.raises(InputError, match="cannot be loaded here"):
        load_text("game: tm\nwith: house.lp\nplayers: {witches: {}}", "page", allow_with=False)


def test_with_is_relative_to_its_file_and_follows_save_and_record(tmp_path, run_command):
    (tmp_path / "club").mkdir()
    shutil.copy(EXAMPLES / "teaching-game.lp", tmp_path / "club")
    table = {"with": "teaching-game.lp", **TABLE}
    (tmp_path / "club" / "table.yaml").write_text(json.dumps(table))
    run_command(
        "check", "club/table.yaml", "upgrade F4 to TP", "--save", "next.yaml", "--record", "cases.yaml"
    )
    for name in ("next.yaml", "cases.yaml"):
        assert "with: [club/teaching-game.lp]" in (tmp_path / name).read_text()
    assert run_command("test", "cases.yaml", "cases.yaml", "-j", "2").returncode == 0


def test_the_2017_variant_starts_a_log_with_its_points(tmp_path):
    (tmp_path / "game.txt").write_text(
        "score SCORE1,SCORE2,SCORE3,SCORE4,SCORE5,SCORE6\nsetup darklings\nsetup fakirs\nsetup dwarves\n"
    )
    audit = ruleslawyer.audit(tmp_path / "game.txt", with_rules=[EXAMPLES / "starting-vp-2017.lp"])
    assert audit.scores == {"darklings": 15, "fakirs": 33, "dwarves": 20}


def test_the_examples_pass_their_cases(run_command):
    done = run_command("test", EXAMPLES)
    assert done.returncode == 0, done.stdout


def test_a_log_starts_with_the_stocks_of_a_house_rule(tmp_path):
    (tmp_path / "game.txt").write_text(
        "score SCORE1,SCORE2,SCORE3,SCORE4,SCORE5,SCORE6\nsetup darklings\nsetup fakirs\n"
    )
    (tmp_path / "rich.lp").write_text(
        'house_rule("house/rich", "Fakirs start rich.", "Fakíři začínají bohatí.").\n'
        'change("house/rich", start(fakirs, coins, 15), start(fakirs, coins, 30)).\n'
    )
    table = ruleslawyer.load(tmp_path / "game.txt", with_rules=[tmp_path / "rich.lp"])
    assert [table["players"][each]["coins"] for each in ("darklings", "fakirs")] == [15, 30]


@pytest.mark.parametrize(("barbarian", "legal"), [("A5", False), ("A7", True)])
def test_a_rule_about_neighbours_sees_the_whole_map(judge, barbarian, legal):
    table = {"game": "civ", "map": ["grassland " * 7], "players": {"red": {"capital": "A1"}}}
    three_steps = "touches(Hex, A), touches(A, B), touches(B, C)"
    rule = f'forbids("house/x") :- does(place(Hex)), {three_steps}, barbarian(_, C).'
    assert judge(rule, "red: culture. place A2", table | {"barbarians": [barbarian]}).legal is legal
