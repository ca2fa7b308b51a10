"""`show`: the board model, and its two renderers."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import ruleslawyer
from ruleslawyer.drawing import board_of
from ruleslawyer.drawing.board import Marks, tags
from ruleslawyer.drawing.layout import Layout
from ruleslawyer.drawing.svg import board_svg
from ruleslawyer.drawing.text import board_text

SVG = "{http://www.w3.org/2000/svg}"
TERRA = {
    "game": "terra-mystica",
    "terrain": {"A1": "lakes"},
    "players": {
        "dwarves": {"dwellings": ["E8"], "stronghold": "H6"},
        "witches": {"temples": ["F4"], "dwellings": ["F1"], "bridges": ["F4:G3", "F1:H1"]},
    },
}
TUNNEL = "game: terra-mystica\nplayers: {dwarves: {dwellings: [E8]}}\n"
SCRIPT = "<script>alert(1)</script>"


def civilization(*rows, **more):
    red = {"capital": "A1", "focus-row": {"economy": 1}}
    return ruleslawyer.load({"game": "civilization", "map": list(rows), "players": {"red": red}, **more})


def marked(situation, move):
    return board_of(situation, "en", ruleslawyer.check(situation, move, fixes=False))


def inside(text, name):
    """The lines of a hex in the terminal's picture."""
    lines = text.split("\n")
    top, found = next(
        (y, each) for y, line in enumerate(lines) if (each := re.search(rf"[|#][ \[(]*{name}\b", line))
    )
    cells = []
    while lines[top][found.start()] in "|#":
        cells.append(lines[top][found.start() + 1 : found.start() + 6].strip())
        top += 1
    return [cell for cell in cells if cell]


@pytest.mark.parametrize(
    "situation", [ruleslawyer.load(TERRA), civilization("hills water -", "? forest", "desert hills hills")]
)
def test_hexes_touch_in_the_picture_as_they_do_in_the_rules(situation):
    cells = situation.state["spot"] or situation.game.rulebook.engine.table("cell")
    layout, board = Layout(2, 0, 1), board_of(situation)
    centres = {space.name: layout.centre(space) for space in board.spaces}
    shifts = {(centres[name].x - x, centres[name].y - y) for name, x, y in cells if name in centres}
    assert len(shifts) == 1


def test_terra_mystica_in_the_terminal():
    text = board_text(board_of(ruleslawyer.load(TERRA)), "en")
    assert inside(text, "A1") == ["A1", "lak"]
    assert inside(text, "E8") == ["E8", "mou", "D  dw"]  # printed as desert
    assert inside(text, "F4") == ["F4", "for", "TE wi"]
    assert inside(text, "r0") == ["r0", "~~~"]
    assert "dw=Dwarves: D=dwelling E8; SH=stronghold H6" in text
    assert max(map(len, text.split("\n"))) < 80


def test_a_bridge_lies_on_the_edge_between_its_ends():
    lines = board_text(board_of(ruleslawyer.load(TERRA)), "en").split("\n")
    row = next(y for y, line in enumerate(lines) if " G3 " in line)
    assert "r25 # r26" in lines[row]
    # F4 to G3 runs along the upper right edge of r29.
    assert lines[row - 1].index("##") == lines[row].index("r29") + 2


def test_civilization_in_the_terminal():
    situation = civilization(
        "grassland hills water",
        "forest ? -",
        barbarians=["B1"],
        resources={"A2": "oil"},
        players={"červený": {"capital": "A1", "caravans": ["A2"], "wonders": {"Oracle": "A1"}}},
    )
    assert board_text(board_of(situation, "cs"), "cs").split("\n")[:14] == [
        "Civilizace: Nový úsvit",
        "",
        ".--'--.--'--.--'--.",
        "|  A1 |  A2 |  A3 |",
        "| lou | kop | vod |",
        "|CA če|CV če|     |",
        "| Orac| ropa|     |",
        "'--.--'--.--'--.--'--.",
        "   |  B1 |  B2 |  B3 |",
        "   | les |  ?  |  -  |",
        "   | BARB|     |     |",
        "   |     |     |     |",
        "   '--.--'--.--'--.--'",
        "",
    ]


def test_a_move_s_target_and_route_are_marked():
    board = marked(civilization("grassland grassland grassland"), "red: economy. caravan A1 to A3")
    assert board.marks == Marks(targets=("A3",), routes=(("A1", "A2", "A3"),))
    text = board_text(board, "en")
    assert [inside(text, name)[0] for name in ("A1", "A2", "A3")] == ["(A1)", "(A2)", "[A3]"]
    marks = ElementTree.fromstring(board_svg(board, "en")).findall(".//*[@data-mark]")
    assert {each.get("data-mark") for each in marks} == {"target", "route"}


def test_what_blocks_a_move_is_marked():
    situation = civilization("grassland water grassland", **{"map-complete": True})
    board = marked(situation, "red: economy. caravan A1 to A3")
    assert inside(board_text(board, "en"), "A2") == ["A2", "wat", "XXX"]
    picture = ElementTree.fromstring(board_svg(board, "en"))
    assert picture.find(f".//*[@data-hex='A2']/{SVG}title").text == "A2, water, in the way"
    assert picture.find(".//*[@data-mark='blocker']") is not None


def test_a_route_over_undrawn_ground_is_still_listed():
    board = replace(board_of(civilization("hills hills")), marks=Marks(routes=(("A1", "B1", "A2"),)))
    assert "A1 > B1 > A2" in board_text(board, "en")
    assert "A1 &gt; B1 &gt; A2" in board_svg(board, "en")


def test_a_table_with_no_map_shows_its_players():
    board = board_of(ruleslawyer.load({"game": "civilization", "players": {"red": {}}}))
    assert board_text(board, "en").endswith("re=red")
    assert "red" in list(ElementTree.fromstring(board_svg(board, "en")).itertext())


def test_the_svg_has_every_hex_piece_and_bridge():
    picture = ElementTree.fromstring(board_svg(board_of(ruleslawyer.load(TERRA), "cs"), "cs"))
    titles = {
        each.get("data-hex"): each.findtext(f"{SVG}title") for each in picture.findall(".//*[@data-hex]")
    }
    assert len(titles) == 5 * 13 + 4 * 12
    assert titles["H6"] == "H6, hory, pevnost (trpaslíci)"
    assert len(picture.findall(".//*[@data-piece='bridge']")) == 2


def test_colour_adds_nothing_but_colour():
    board = board_of(ruleslawyer.load(TERRA))
    coloured = board_text(board, "en", coloured=True)
    assert "\x1b[" in coloured
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == board_text(board, "en")


def test_a_name_stays_text():
    board = board_of(civilization("hills", players={SCRIPT: {"capital": "A1"}}))
    picture = ElementTree.fromstring(board_svg(board, "en", caption=f"{SCRIPT} \x1b"))
    assert picture.find(f".//{SVG}script") is None
    assert {SCRIPT, f"{SCRIPT} \\x1b"} <= set(picture.itertext())


def test_players_get_distinct_tags_of_two_columns():
    assert tags(["Anna", "Andrea", "龍王", "Čeněk"]) == ["an", "p2", "p3", "če"]


def test_show_prints_the_board_and_the_verdict(run_command):
    result = run_command("show", "-", "dwarves: build E6", stdin=TUNNEL)
    assert result.returncode == 0
    assert inside(result.stdout, "E6")[0] == "[E6]"
    assert "ILLEGAL  Dwarves build a dwelling on E6." in result.stdout
    assert "\x1b" not in result.stdout


def test_show_replaces_a_file_only_with_force(run_command, tmp_path):
    picture = tmp_path / "board.svg"
    picture.write_text("mine")
    assert run_command("show", "-", "--svg", picture, stdin=TUNNEL).returncode == 2
    assert picture.read_text() == "mine"
    assert run_command("show", "-", "--svg", picture, "--force", stdin=TUNNEL).returncode == 0
    assert ElementTree.parse(picture).getroot().tag == f"{SVG}svg"
