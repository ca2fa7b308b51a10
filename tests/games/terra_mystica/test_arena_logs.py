"""Logs of Board Game Arena. tests/data/arena.txt is made up; its numbers come from the boards and tiles."""

import json
import warnings

import pytest
from tables import OPENING, ROOT

import ruleslawyer
from ruleslawyer import InputError
from ruleslawyer.api.auditing import audit_all
from ruleslawyer.base.errors import InputWarning
from ruleslawyer.base.failures import FailureError
from ruleslawyer.games.terra_mystica.bga import gaps
from ruleslawyer.games.terra_mystica.bga.books import SiteBooks
from ruleslawyer.games.terra_mystica.bga.entries import Entry
from ruleslawyer.output import terminal
from ruleslawyer.output.audit_page import audit_html
from ruleslawyer.output.audit_report import audit_text
from ruleslawyer.output.score_tables import source_name

pytestmark = pytest.mark.thorough

ARENA = ROOT / "tests" / "data" / "arena.txt"
TEXT = ARENA.read_text(encoding="utf-8")


@pytest.fixture
def log(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "game.txt").write_text(text, encoding=encoding)
        return tmp_path / "game.txt"

    return write


def changed(line, old, new):
    lines = TEXT.split("\n")
    assert old in lines[line - 1]
    return "\n".join([*lines[: line - 1], lines[line - 1].replace(old, new), *lines[line:]])


def head(count, *more):
    return "\n".join([*TEXT.split("\n")[:count], *more]) + "\n"


def without(line):
    return "\n".join(each for number, each in enumerate(TEXT.split("\n"), 1) if number != line)


def test_the_audit_follows_the_stocks_from_the_stated_starting_points():
    result = ruleslawyer.audit(ARENA)
    assert (result.legal, result.names) == (True, {"witches": "player1", "nomads": "player2"})
    assert result.breakdown == {
        "witches": {"start": 24, "tm/round.score": 3},
        "nomads": {"start": 20},
    }
    assert {
        faction: [board[key] for key in ("coins", "workers", "priests", "power", "favors")]
        for faction, board in result.after["players"].items()
    } == {"witches": [18, 3, 1, [0, 12, 0], ["FAV8"]], "nomads": [22, 7, 0, [3, 9, 0], []]}


def test_cards_and_tiles_are_inferred_and_those_left_open_are_named():
    found = {(each["line"], each["key"]): each for each in ruleslawyer.audit(ARENA).to_json()["inferred"]}
    # 6 coins; 4 coins; and 3 points for a trading house with a spade for 4 in Air.
    for place, value in {
        (15, "players.nomads.bonus"): "BON3",
        (16, "players.witches.bonus"): "BON2",
        (18, "scoring.1"): "SCORE8",
    }.items():
        assert (found[place]["value"], found[place]["open"]) == ([value], [])
    assert found[33, "players.nomads.bonus"]["open"] == ["BON1", "BON9"]  # each pays 2 coins


def test_a_later_line_settles_an_earlier_card(log):
    dig = "player2 transforms a Terrain space swamp → plains for 1 spade(s) (Bonus card action) [G5]\n"
    result = ruleslawyer.audit(log(TEXT + dig))
    assert result.legal
    assert [(each.value, each.open) for each in result.inferred if each.line == 33] == [(("BON1",), ())]


def test_the_sites_departure_from_the_faq_is_pointed_out():
    assert [(each.line, each.rule) for each in ruleslawyer.audit(ARENA).faq_differs] == [
        (30, "tm/turn.convert")
    ]
    assert ruleslawyer.audit(ARENA, readings=["faq"]).line == 30


@pytest.mark.parametrize(
    ("line", "old", "new", "key", "stated"),
    [
        (22, "3 coins", "2 coins", "coins.paid", 2),
        (23, "3 VP", "7 VP", "vp.gained", 7),
        (25, "plains", "wasteland", "terrain", "wasteland"),
        (29, "gets", "pays 1 VP and gets", "vp.paid", 1),
        (32, "earns 1", "earns 2", "power.gained", 2),
        (41, "5 workers", "9 workers", "workers.gained", 9),
    ],
)
def test_a_wrong_number_stops_the_audit_at_its_line(log, line, old, new, key, stated):
    result = ruleslawyer.audit(log(changed(line, old, new)))
    assert (result.verdict, result.line) == ("illegal", line)
    assert (key, stated) in [(each.key, each.stated) for each in result.mismatches]
    assert result.reasons


def test_the_first_line_that_no_card_explains_is_named(log):
    result = ruleslawyer.audit(log(changed(19, "4 coins", "5 coins")))
    assert [each.line for each in result.inferred if each.key == "unexplained"] == [result.line] == [19]


@pytest.mark.parametrize(
    ("line", "old", "new", "cause"),
    [
        (1, "Base Game", "Fjords", "Fjords"),
        (3, "Off", "On", "Landscapes"),
        (6, "Off", "On", "Fan Factions"),
        (8, "Nomads", "Wisps", "fan faction 'Wisps'"),
        (22, " [F4]", "", "names no hex"),
        (22, "upgrades", "demolishes", "Cannot read"),
    ],
)
def test_what_is_not_covered_is_refused_by_name(log, line, old, new, cause):
    with pytest.raises(InputError, match=cause) as raised:
        ruleslawyer.audit(log(changed(line, old, new)))
    assert raised.value.line == line


def test_another_language_is_refused_by_name(log):
    german = (
        "~ Einkommen ~\nA erhält 3 Arbeiter\n~ Aktionen ~\n" + "A baut ein Wohnhaus für 2 Münzen [F4]\n" * 2
    )
    with pytest.raises(InputError, match="in German"):
        ruleslawyer.audit(log(german))


def test_a_title_an_encoding_and_an_early_end_change_only_line_numbers(log):
    messy = "Friday\n\n" + TEXT.replace("\n", " \r\n") + "End of game"
    result = ruleslawyer.audit(log(messy, "utf-16"))
    assert (result.after, result.faq_differs[0].line) == (ruleslawyer.audit(ARENA).after, 32)


def test_names_stay_text(log):
    name = '<img src=x onerror="a()"> & (p.'
    result = ruleslawyer.audit(log(changed(22, "3 coins", "2 coins").replace("player1", name)))
    assert (result.line, result.names["witches"]) == (22, name)
    assert "<img" not in (page := audit_html(result, "en")) and page.count("&lt;img") == 2


def test_a_position_has_the_files_own_line_and_warns_of_a_guess():
    with warnings.catch_warnings(record=True) as early:
        warnings.simplefilter("always")
        position = ruleslawyer.load(ARENA, line=23)
    assert not any("card on line" in each.message.located() for each in early)
    assert ruleslawyer.check(position, "nomads: leech 1 from witches").legal
    with pytest.warns(InputWarning) as late:
        ruleslawyer.load(ARENA, line=43)
    assert any("line 33 (Nomads): “spade”, “points for dwellings”" in each.message.located() for each in late)


def test_moves_and_show_read_it(run_command):
    listed = json.loads(run_command("moves", ARENA, "--line", 21, "--json").stdout)["moves"]
    assert any(each["move"].endswith("upgrade F4 to TP") for each in listed)
    assert "Round: 1. Phase: actions. Turn: Witches." in run_command("show", ARENA, "--line", 21).stdout


def test_a_failure_on_one_log_names_it_and_spares_the_others(monkeypatch):
    monkeypatch.setattr(SiteBooks, "after", lambda *_: {}["gone"])
    failed, other = audit_all([ARENA, OPENING], keep_going=True)
    assert isinstance(failed, FailureError) and failed.file == str(ARENA)
    assert other.legal


def test_a_log_may_stop_between_a_town_and_its_tile(log):
    town = ["player2 founds a Town [F5]", "player2 gains 1 on the Cult of Fire track"]
    assert ruleslawyer.audit(log(head(27, *town))).legal


@pytest.mark.parametrize(
    ("line", "player", "key"),
    [(24, "nomads", "power.offered"), (27, "witches", "power.offered"), (34, "nomads", "bonus")],
)
def test_a_missing_answer_or_card_shows_at_the_next_line(log, line, player, key):
    result = ruleslawyer.audit(log(without(line)))
    assert (result.verdict, result.line) == ("illegal", line)
    assert (player, key, None) in [(each.player, each.key, each.stated) for each in result.mismatches]


@pytest.mark.parametrize(
    ("extra", "said"),
    [
        ("The end of the game: player1 wins!", "play goes on"),
        ("player2 gets 7 VP (Favor tile)", "says 7, and nothing above"),
        ("player1 gets 3 VP (Scoring tile bonus)", "a second time"),
    ],
)
def test_a_line_that_nothing_leads_to_is_illegal(log, extra, said):
    result = ruleslawyer.audit(log(head(23, extra, *TEXT.split("\n")[23:27])))
    assert (result.verdict, result.line, result.move) == ("illegal", 24, extra)
    assert said in result.reasons[0].text


def test_a_missing_award_shows_at_the_first_line_past_its_place():
    final = Entry(1, "final", None, ["score"])
    final.state(2, "witches", {"vp": 8}, source="cult:air")
    final.state(3, "witches", {"vp": 12}, source="area")
    assert [gaps.past_award(final, *each) for each in [("cult:fire", 4), ("area", 18), ("area", 6)]] == [
        2,
        3,
        None,
    ]


def test_a_missing_step_of_the_cultists_shows_after_the_answer():
    answer = Entry(5, "leech", "nomads", [("leech", "any", "cultists")], step_for="cultists")
    assert [each[:2] for each in gaps.lacking(answer)] == [("cultists", "cults.change")]


@pytest.mark.filterwarnings("ignore::ruleslawyer.base.errors.InputWarning")
@pytest.mark.parametrize(
    ("lines", "line", "move", "verdict", "key"),
    [
        # Any card that nobody has held may lie on offer or in the box, and the Witches hold BON2.
        (32, None, "nomads: pass BON8", "depends", "bonus-cards"),
        (32, None, "nomads: pass BON1", "depends", "bonus-cards"),
        (32, None, "nomads: pass BON2", "illegal", None),
        # An income of 2 coins fits the spade card and the one that scores dwellings.
        (43, 43, "nomads: action BON1. transform G5 to plains", "depends", "players.nomads.bonus"),
        # 3 points for a trading house fit two tiles, and only one gives a spade for 4 in Air.
        (37, None, "witches: transform F6 to forest", "depends", "scoring.1"),
        (43, 38, "witches: pass BON3", "illegal", None),
    ],
)
def test_no_verdict_rests_on_a_guess(log, lines, line, move, verdict, key):
    found = ruleslawyer.check(ruleslawyer.load(log(head(lines)), line), move, fixes=False)
    assert found.verdict == verdict
    assert key is None or key in [each.key for each in found.depends_on]


def test_a_violation_quotes_the_logs_own_line_and_names_tiles_as_printed(log):
    far = "player2 builds a Dwelling for 1 workers 2 coins [A5]"
    result = ruleslawyer.audit(log(head(24, far)))
    text = audit_text(result, "en", terminal.plain)
    assert (result.line, result.move) == (25, far)
    assert "trading house / Air" in " ".join(text.split())
    assert not any(each in text for each in ("All agree", "SCORE", "BON"))
    assert source_name(result.after.game, "tm/faction.dwarves", "en") == "Faction ability: Dwarves"


@pytest.mark.parametrize("lines", [8, 10])
def test_a_log_may_stop_before_anything_is_known_of_its_cards(log, lines):
    assert ruleslawyer.audit(log(head(lines))).legal
