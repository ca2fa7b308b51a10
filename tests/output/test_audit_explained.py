"""The points by source, the report and the other things that explain an audit."""

import json
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from tables import OPENING, ROOT

import ruleslawyer
from ruleslawyer.output import terminal
from ruleslawyer.output.audit_page import audit_html
from ruleslawyer.output.audit_report import audit_text

# Round 1 gives 3 points for a trading house.
LINES = [
    line.replace("SCORE2,SCORE1,SCORE3,SCORE4,SCORE5,SCORE6", "SCORE6,SCORE1,SCORE3,SCORE4,SCORE5,SCORE2")
    for line in OPENING.read_text().splitlines()
]
# The Nomads upgrade next to the Witches' trading house, whose 2 power cost a point.
UPGRADES = [*LINES[:19], "nomads: upgrade F3 to TP", "witches: leech 2 from nomads"]


@pytest.fixture
def log(tmp_path):
    def write(lines, name="game.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("\n".join(lines) + "\n")
        return tmp_path / name

    return write


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.text += f"{data}|"


def test_each_point_has_its_rule(log):
    assert ruleslawyer.audit(log(UPGRADES)).to_json()["breakdown"] == {
        "witches": {"start": 20, "tm/round.score": 3, "tm/leech.cost": -1},
        "nomads": {"start": 20, "tm/round.score": 3},
    }


def test_an_illegal_row_scores_nothing(log):
    result = ruleslawyer.audit(log([*LINES[:19], "nomads: upgrade F3 to TP. upgrade G4 to TP"]))
    assert (result.line, result.breakdown["nomads"]) == (20, {"start": 20})


@pytest.mark.thorough
def test_a_whole_game_leaves_no_point_unexplained_and_its_report_has_every_round():
    result = ruleslawyer.audit(ROOT / "examples" / "game.txt")
    rules = {"start", *result.after.game.rulebook.catalogue.rules}
    for player, sources in result.breakdown.items():
        assert set(sources) <= rules
        assert sum(sources.values()) == result.scores[player]
    text = Page(audit_html(result, "cs")).text
    assert all(f"|{heading}|" in text for heading in ("1. kolo", "6. kolo", "Závěrečné bodování"))


def test_the_text_has_a_table_with_the_leader_first(log):
    table = audit_text(ruleslawyer.audit(log(UPGRADES)), "en", terminal.plain).split("\n\n")[1]
    assert table.split("\n") == [
        "                            Nomads  Witches",
        "  Starting points               20       20",
        "  The round's scoring tile       3        3",
        "  The price of power                     -1",
        "  Total                         23       22",
    ]


def test_notices_of_one_ruling_fold(log):
    result = ruleslawyer.audit(log(LINES))
    (first,) = result.faq_differs
    thrice = replace(result, faq_differs=(first, replace(first, line=44), replace(first, line=57)))
    text = " ".join(audit_text(thrice, "en", terminal.plain).split())
    assert "lines 20 (nomads: dig 1. convert 1W to 1C. build F5), 44, 57:" in text
    assert text.count("tm/turn.convert") == 1


def test_the_report_keeps_names_as_text_and_loads_nothing(log):
    name = "<script>alert(1)</script> & <img src=x>"
    result = replace(ruleslawyer.audit(log(LINES)), names={"witches": name}, file="<b>.txt")
    page = Page(audit_html(result, "en"))
    assert name in page.text and "<b>.txt" in page.text
    assert not {"script", "img", "link"} & set(page.tags)
    assert not {"src", "href"} & page.attributes


def test_the_report_shows_each_disputed_row_with_its_position_and_citation(log):
    page = Page(audit_html(ruleslawyer.audit(log([*LINES[:21], "witches: build A3"])), "en"))
    for part in (
        "Line 22: |witches: build A3",
        "FAQ 1.1a",
        "Target: A3",
        "Line 20: ",
        "tm/turn.convert",
        "Target: F5",
    ):
        assert part in page.text


def test_the_report_replaces_nothing_unasked(log, run_command, tmp_path):
    log(LINES)
    (tmp_path / "out.html").write_text("mine")
    assert run_command("audit", "game.txt", "--report", "out.html").returncode == 2
    assert (tmp_path / "out.html").read_text() == "mine"
    assert (
        "would replace the log" in run_command("audit", "game.txt", "--report", "game.txt", "--force").stderr
    )
    assert run_command("audit", "game.txt", "--report", "out.html", "--force").returncode == 0
    assert (tmp_path / "out.html").read_text().startswith("<!doctype html>")


def test_a_folder_stands_for_its_logs(log, run_command, tmp_path):
    log(LINES, "league/a.txt")
    log([*LINES[:17], "witches: build A3"], "league/b.LOG")
    log(["{}"], "league/results.json")
    done = run_command("audit", "league", "--json")
    assert [(each["file"], each["line"]) for each in map(json.loads, done.stdout.splitlines())] == [
        ("league/a.txt", None),
        ("league/b.LOG", 18),
    ]
    assert done.returncode == 1
    (tmp_path / "empty").mkdir()
    assert "holds no log" in run_command("audit", "empty").stderr


def test_show_on_a_log_says_whose_turn_it_is_and_what_each_holds(log, run_command):
    lines = [line.split() for line in run_command("show", log(UPGRADES)).stdout.splitlines()]
    assert ["Round:", "1.", "Phase:", "actions.", "Turn:", "Witches."] in lines
    assert ["Witches", "Nomads"] in lines
    assert ["VP", "22", "23"] in lines
    assert ["Air", "2", "0"] in lines
