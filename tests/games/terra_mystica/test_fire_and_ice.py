"""Fire & Ice and the other maps, beyond the rule cases: loading, logs, listing, words and house rules."""

import json

import pytest
from tables import terra

import ruleslawyer
from ruleslawyer.api.loading import load_text
from ruleslawyer.asp import parsing, statements
from ruleslawyer.drawing import board_of
from ruleslawyer.referee import registry
from ruleslawyer.web import api

GAME = "terra-mystica"
HEADER = """\
option fire-and-ice-factions/variable_v4
option fire-and-ice-factions/variable
score SCORE2,SCORE4,SCORE8,SCORE6,SCORE3,SCORE5
map 91645cdb135773c2a7a50e5ca9cb18af54c664c4
player one
player two
player three
final-scoring building-on-edge
setup acolytes
setup yetis
yetis: pick-color green
"""
POND = {"A": "forest x forest", "B": "x x", "C": "desert swamp lakes"}


def audited(tmp_path, rows):
    log = tmp_path / "log.txt"
    log.write_text(HEADER + rows, encoding="utf-8")
    return ruleslawyer.audit(log)


def called(name, **body):
    return json.loads(api.answer(name, body).body)


def listed(table, **narrowed):
    return {move.move.partition(": ")[2]: move for move in ruleslawyer.moves(table, **narrowed)}


def test_a_base_game_loads_nothing_of_the_expansion():
    rulebook = terra({"readings": ["fire-and-ice-2014"]}, witches={}).game.rulebook
    assert not [file for file, text in rulebook.sources if "fire-and-ice" in file or "yetis" in text.lower()]


def test_a_log_sets_factions_up_between_the_first_choices(tmp_path):
    result = audited(tmp_path, "setup fakirs\nacolytes: pick-color red\n")
    assert result.legal
    assert result.scores == {"acolytes": 23, "yetis": 22, "fakirs": 33}
    assert result.after["final-scoring"] == "building-on-edge"
    assert "fire-and-ice-2014" in result.after["readings"]


@pytest.mark.parametrize("row", ["setup witches", "acolytes: pick-color red"])
def test_a_faction_or_a_terrain_chosen_too_late_or_too_soon_stops_the_audit(tmp_path, row):
    result = audited(tmp_path, f"{row}\n")
    assert (result.verdict, result.line) == ("illegal", 12)


@pytest.mark.thorough
def test_a_position_is_the_same_after_saving():
    table = terra(
        {"map": POND, "final-scoring": "osady", "turn": "acolytes"},
        acolytes={"dwellings": ["C1"], "coins": 5, "workers": 2},
        riverwalkers={"home": "lakes", "unlocked": ["desert"], "dwellings": ["A1"]},
        yetis={"home": "swamp"},
    )
    after = ruleslawyer.check(table, "dig 1. build C2").after
    assert load_text(after.to_yaml(), "saved").state == after.state
    assert after["map"] == POND


@pytest.mark.parametrize(
    ("drawing", "cause"),
    [
        ({"A": "forest lava"}, "Unknown terrain"),
        ({"A": "x x"}, "no land"),
        ({"A": "red", "C": "red"}, "no row B"),
    ],
)
def test_a_faulty_drawing_is_refused(drawing, cause):
    with pytest.raises(ruleslawyer.InputError, match=cause):
        terra({"map": drawing}, witches={})


def test_a_drawn_fact_is_what_the_parser_gives():
    (parsed,) = parsing.parse('space("A1",0,2,forest).', "map")
    made = statements.fact(("space", "A1", 0, 2, "forest"), "map")
    assert (made.text, [*map(list, made.head.patterns)]) == (parsed.text, [*map(list, parsed.head.patterns)])


def test_the_acolytes_volcanoes_are_listed_with_the_cults_that_can_pay():
    table = terra(acolytes={"dwellings": ["A1"], "cults": [3, 4, 0, 0]}, nomads={})
    moves = listed(table, kind="build")  # A1 borders on A2, mountains, and B1, the Nomads' desert
    options = {text.split(". ")[1]: move.choices[0].options for text, move in moves.items()}
    assert options == {"build A2": ("-3FIRE", "-3WATER"), "build B1": ("-4WATER",)}


def test_the_riverwalkers_dwellings_are_listed_along_the_river():
    table = terra(riverwalkers={"home": "mountains", "unlocked": ["swamp"], "dwellings": ["E6"]})
    assert set(listed(table, kind="build")) == {"build C2", "build E5"}


def test_an_unknown_starting_terrain_is_named_with_the_values_that_allow_the_move():
    verdict = ruleslawyer.check(terra(yetis={"dwellings": ["E6"]}), "dig 3. build E7")
    (condition,) = verdict.depends_on
    assert "plains" in condition.text and "swamp" in condition.text and "lakes" not in condition.text


def test_ice_and_volcano_are_drawn():
    table = terra({"terrain": {"A2": "volcano"}}, yetis={"home": "plains", "dwellings": ["A1"]})
    assert [space.terrain.label for space in board_of(table).spaces[:2]] == ["ice", "volcano"]


SHIFTER = {"shapeshifters": {"home": "plains", "stronghold": "E6"}}
WALKER = {"riverwalkers": {"home": "plains", "dwellings": ["E6"]}}


@pytest.mark.parametrize(
    ("players", "sentence", "row"),
    [
        ({"yetis": {"home": "red", "dwellings": ["E6"]}}, "freeze F4", "dig 2. transform F4 to ice"),
        ({"acolytes": {"dwellings": ["E6"]}}, "build on E7 and pay with fire", "dig 1. build E7. -3FIRE"),
        ({"acolytes": {}}, "action ACT6. +FIRE. +AIR", "action ACT6. +FIRE. +AIR"),
        ({"dragonlords": {"dwellings": ["E6"]}}, "udělám sopku na E7", "dig 1. transform E7 to volcano"),
        (SHIFTER, "change my home terrain to lakes for 5 tokens", "shift for tokens. pick-color blue"),
        (WALKER, "použiju akci na šamana a odemknu poušť", "action ACT2. unlock-terrain yellow"),
        (WALKER, "action ACT2. unlock-terrain gain-priest", "action ACT2. unlock-terrain gain-priest"),
    ],
)
def test_a_move_is_read_from_words_and_told_back(players, sentence, row):
    table = terra(**players)
    assert ruleslawyer.check(table, sentence).move.partition(": ")[2] == row
    for lang in ("en", "cs"):
        said = ruleslawyer.check(table, row, lang=lang).said
        assert ruleslawyer.check(table, said).move.partition(": ")[2] == row


@pytest.mark.thorough
def test_a_question_brings_in_the_expansion_and_the_map():
    assert ruleslawyer.ask("co stojí akolyty sopka")[0].rule == "tm/faction.acolytes"
    dispute = (
        "On Fjords I'm the yetis, my starting terrain is lakes and I have a house on A2. Can I freeze A1?"
    )
    assert ruleslawyer.ask(dispute).verdict.move == "yetis: dig 1. transform A1 to ice"


def test_a_house_rule_that_names_a_new_faction_fits_any_table(tmp_path):
    house = tmp_path / "thrift.lp"
    house.write_text(
        'house_rule("house/thrift", "Thrift: the Yetis pay 2 less.").\n'
        'change("house/thrift", power_discount(yetis, 1), power_discount(yetis, 2)).\n',
        encoding="utf-8",
    )
    for faction, legal in (("yetis", True), ("witches", False)):
        players = {faction: {"home": "forest", "power": [0, 0, 2]}}
        table = ruleslawyer.load({"game": GAME, "players": players}, with_rules=[house])
        assert ruleslawyer.check(table, "action ACT4", fixes=False).legal is legal


def test_the_page_starts_a_game_with_new_factions_on_another_map():
    view = called("new", game=GAME, players=["yetis", "witches"], seed=1)
    view = called("edit", situation=view["situation"], set={"map": "fjords"})
    table = load_text(view["situation"], "page")
    assert (table["map"], view["acting"]) == ("fjords", ["yetis"])
    assert len(listed(table)) == len(registry.get(GAME).parts.cycle.all) - 1


def test_a_ledger_that_runs_another_faction_into_the_first_favor_is_read(tmp_path):
    def row(faction, power, cults, commands, changes=("", "")):
        stocks = "\t\t20 VP\t\t15 C\t\t3 W\t\t0 P"
        return f"{faction}{stocks}\t{changes[0]}\t{power} PW\t{changes[1]}\t{cults}\t\t{commands}\n"

    ledger = tmp_path / "ledger.txt"
    ledger.write_text(
        "score SCORE2,SCORE4,SCORE8,SCORE6,SCORE3,SCORE5\n"
        + row("acolytes", "6/6/0", "3/3/3/3", "setup")
        + row("icemaidens", "6/6/0", "0/1/0/1", "setup")
        + row("icemaidens", "6/6/0", "0/1/0/1", "pick-color brown")
        + row("icemaidens", "5/7/0", "0/1/0/4", "+FAV4. pick-color red", ("+1", "+3"))
        + row("acolytes", "6/6/0", "3/3/3/3", "build D4"),
        encoding="utf-8",
    )
    result = ruleslawyer.audit(ledger)
    assert (result.verdict, result.after["players"]["acolytes"]["home"]) == ("legal", "wasteland")
