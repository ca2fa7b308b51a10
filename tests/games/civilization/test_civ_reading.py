"""Situations and moves as people write them."""

import runpy
from pathlib import Path

import pytest
import yaml

import ruleslawyer
from ruleslawyer.api.loading import load_text
from ruleslawyer.base.errors import InputError
from ruleslawyer.referee import registry

TABLE = """game: civilization
map:
  - grassland hills     forest water
  - desert    mountains hills  grassland
city-states: {B4: Geneva}
players:
  red: {capital: A1}
  blue: {}
"""


def loaded(text):
    return load_text(text, "table.yaml")


def steps(move, text=TABLE):
    situation = loaded(text)
    return situation.game.parse_row(move, situation.state).steps


def test_the_two_templates_are_one_situation():
    english, czech = (loaded(registry.get("civ").template(lang)) for lang in ("en", "cs"))
    assert czech.to_yaml().replace("červený", "red") == english.to_yaml()
    assert ruleslawyer.check(english).legal and ruleslawyer.check(czech).legal


@pytest.mark.parametrize(
    "row",
    [
        "- hills",
        "- - hills",
        "? hills",
        "? ? hills",
        "- ? hills",
        "? - hills",
        "hills - ?",
        "hills ? -",
        "?",
        "-",
    ],
)
def test_a_row_may_start_with_a_dash_or_a_question_mark(row):
    situation = loaded(f"game: civ\nmap:\n  - forest\n  - {row}\n  - desert\n")
    assert situation["map"] == ["forest", row, "desert"]
    assert loaded(situation.to_yaml()).state == situation.state


@pytest.mark.parametrize(
    "move",
    [
        "red: culture. spend 1. place A2, B2. use Drama and Poetry A2 to A3",
        "red: science. spend 1. upgrade to Currency. upgrade Pottery to Flight",
        "red: economy. caravan A1 to B4. gain science, military. take Joint War from blue. caravan to A2",
        "red: industry. city B3 from A1",
        "red: industry. spend Geneva. wonder Stonehenge at A1 paying marble, marble, Pantanal",
        "red: military. reinforce B1, B2",
        "red: military. attack A3 from A1. roll 4 vs 2. spend 1. defender spends 2. liberate. wonder to A1",
        "red: Flight. attack city-state B4. roll 4. blue discards science. lift A2",
        "red: use Oracle culture, Drama and Poetry. use Geneva blue/Embassy for Joint War",
        "barbarians: move east. then A3 moves northwest",
        "barbarians: spawn",
        "event: trade. red gains science",
        "victory",
    ],
)
def test_a_row_is_written_as_it_is_read(move):
    read = steps(move)
    commands = [command for step in read[:-1] for command in step.commands]
    assert registry.get("civ").row(read[0].mover, commands).text == move


@pytest.mark.parametrize(
    ("czech", "english"),
    [
        ("červený: KULTURA. umísti a2 a b2", "red: culture. place A2, B2"),
        ("cerveny: veda. utrat 1. vylepsi na Měna", "red: science. spend 1. upgrade to Currency"),
        ("red: karavana z A1 do Ženeva. vezmi Ženeva", "red: economy. caravan A1 to B4. take Geneva"),
        (
            "red: průmysl. div Pyramidy pod A1 za 2 ropa",
            "red: industry. wonder Pyramids at A1 paying oil, oil",
        ),
        ("red: vojenství. útok na A3 z A1. hod 4 proti 2", "red: military. attack A3 from A1. roll 4 vs 2"),
        ("barbaři: pohyb na východ. pak A3 na severozápad", "barbarians: move east. then A3 moves northwest"),
    ],
)
def test_czech_moves_read_as_english_ones(czech, english):
    assert steps(czech) == steps(english)


@pytest.mark.parametrize(
    ("old", "new", "line", "nearest"),
    [
        ("mountains", "montains", 4, "mountains"),
        ("Geneva", "Genva", 5, "Geneva"),
        ("capital: A1", "capital: A9", 7, "A4"),
        ("capital: A1", "capitol: A1", 7, "capital"),
        ("capital: A1", "capital: A4", 7, None),
        ("capital: A1", "trade: {science: 4}", 7, None),
        ("capital: A1", "focus-row: [science, culture]", 7, None),
        ("capital: A1", "focus-row: [science, Mathematics, ?, ?, ?]", 7, None),
        ("capital: A1", "overrides: {Masonry: {rang: 3}}", 7, "range"),
        ("blue:", "barbarians:", 8, None),
        ("desert ", "desert " * 80, 2, None),
    ],
)
def test_a_bad_situation_names_its_line(old, new, line, nearest):
    with pytest.raises(InputError) as caught:
        loaded(TABLE.replace(old, new))
    assert (caught.value.line, caught.value.nearest) == (line, nearest)


@pytest.mark.parametrize(
    ("move", "nearest"),
    [
        ("red: cultre. place A2", "culture"),
        ("rad: culture", "red"),
        ("red: science. upgrade to Curency", "Currency"),
        ("red: military. attack A3. roll 7 vs 1", None),
        ("red: culture. place", None),
        ("culture", None),
    ],
)
def test_a_bad_move_is_refused(move, nearest):
    with pytest.raises(InputError) as caught:
        steps(move)
    assert caught.value.nearest == nearest


def test_a_players_name_stays_text():
    name = 'Dr. "X"). broken(a,b'
    table = {"game": "civ", "map": ["hills grassland"], "players": {name: {"capital": "A1"}}}
    verdict = ruleslawyer.check(ruleslawyer.load(table), f"{name}: culture. place A2")
    assert verdict.after["players"][name]["tokens"] == ["A2"]


def test_the_benchmarks_moves_have_the_verdicts_that_it_says():
    maps = runpy.run_path(str(Path(__file__).parents[3] / "bench" / "civilization_maps.py"))
    for size in (maps["FULL_MAP"], maps["TEN_TIMES"]):
        situation = ruleslawyer.load(maps["situation"](size))
        verdicts = {move: ruleslawyer.check(situation, move, fixes=False).verdict for move in maps["MOVES"]}
        assert verdicts == maps["MOVES"]


def with_red(board):
    return load_text(TABLE.replace("red: {capital: A1}", f"red: {{capital: A1, {board}}}"), "table.yaml")


@pytest.mark.parametrize(
    "board",
    [
        "pending: {attacks: [{target: B4, card: Masonry, slot: 2, number: 2, dice: [3], won-before: true, "
        "captured: [A1]}]}",
        "pending: {discard: 1, spilled: {science: 2}, unknown-cards: [science]}",
        "wonders: [Petra], pending: {wonder-sites: {Petra: [A1]}, own-site: [Petra]}",
        "cities: [B4], city-state-tokens: {Geneva: Astrology}",
    ],
)
def test_what_is_kept_between_rows_is_saved(board):
    saved = yaml.safe_load(with_red(board).to_yaml())["players"]["red"]
    key, value = yaml.safe_load(f"{{{board}}}").popitem()
    assert saved[key] == value


def test_an_open_attack_does_not_save_an_unknown_card_as_level_one():
    situation = with_red(
        "focus-row: [military, '?', '?', '?', '?'], focus-cards: {military: '?'}, tokens: [B3]"
    )
    (attack,) = ruleslawyer.check(situation, "red: military. attack B4").after["players"]["red"]["pending"][
        "attacks"
    ]
    assert attack == {"target": "B4", "slot": 1, "number": 1}


@pytest.mark.parametrize("trade", ["{Masonry: 1, Flight: 2}", "{military: 3, Masonry: 1, Flight: 2}"])
def test_two_cards_of_a_type_are_saved_without_their_sum(trade):
    row = "[culture, science, economy, Masonry, Flight]"
    saved = with_red(f"wonders: [Oxford University], focus-row: {row}, trade: {trade}")["players"]["red"][
        "trade"
    ]
    assert {pile: count for pile, count in saved.items() if count} == {"Masonry": 1, "Flight": 2}


def test_an_empty_trade_is_no_assumption():
    verdict = ruleslawyer.check(with_red("trade: {}"), "red: science. spend 1", fixes=False)
    assert verdict.legal is False
    assert not [each for each in verdict.assumes if "trade" in each.key]


def test_the_dial_has_a_second_czech_name():
    assert steps("událost: ciferník") == steps("event: dial")
