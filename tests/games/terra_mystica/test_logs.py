"""Logs and ledgers. The numbers of tests/data/opening.txt are worked out from the faction boards."""

import json

import pytest
from tables import LEDGER, OPENING, ROOT, broken

import ruleslawyer
from ruleslawyer import InputError
from ruleslawyer.api.auditing import recorded_game
from ruleslawyer.api.loading import load_text
from ruleslawyer.referee.playing import play

LINES = OPENING.read_text().splitlines()


@pytest.fixture
def log(tmp_path):
    def write(lines, name="game.txt", encoding="utf-8"):
        (tmp_path / name).write_text("\n".join(lines) + "\n", encoding=encoding)
        return tmp_path / name

    return write


def stocks(situation, faction):
    return [situation["players"][faction][key] for key in ("coins", "workers", "power")]


def test_audit_follows_the_stocks():
    result = ruleslawyer.audit(OPENING)
    assert (result.verdict, result.finished) == ("legal", False)
    # 15 + 2 income - 3 for the trading house + 1 on BON2; 3 + 3 income - 2.
    assert stocks(result.after, "witches") == [15, 4, [5, 7, 0]]
    # 15 + 6 income + 1 converted - 2; 2 + 4 income - 3 for the spade - 1 converted - 1.
    assert stocks(result.after, "nomads") == [20, 1, [4, 8, 0]]


def test_audit_points_out_what_only_the_site_allows():
    assert [(each.line, each.reading) for each in ruleslawyer.audit(OPENING).faq_differs] == [
        (20, "site-convert-any-time")
    ]
    strict = ruleslawyer.audit(OPENING, readings=["faq"])
    assert (strict.verdict, strict.line) == ("illegal", 20)


def test_audit_stops_at_the_first_illegal_line(log):
    result = ruleslawyer.audit(log([*LINES[:17], "witches: build A3", "nomads: build A3"]))
    assert (result.verdict, result.line) == ("illegal", 18)
    assert "tm/1.1a" in broken(result)


@pytest.mark.parametrize("spacing", ["\t", " ", "   "])
def test_a_ledger_is_its_move_log(log, spacing):
    result = ruleslawyer.audit(log(LEDGER.read_text().replace("\t", spacing).splitlines()))
    assert result.after == ruleslawyer.audit(OPENING).after
    assert [each.line for each in result.faq_differs] == [31]


def test_a_title_blank_lines_and_case_change_only_line_numbers(log):
    messy = [
        "Friday: Witches v. Nomads",
        "",
        *(f" {line.upper()} \r" for line in LINES),
        "",
        "# to be continued",
    ]
    result = ruleslawyer.audit(log(messy, encoding="utf-16"))
    assert result.after == ruleslawyer.audit(OPENING).after
    assert [each.line for each in result.faq_differs] == [22]


@pytest.mark.parametrize(
    ("line", "text", "cause"),
    [
        (7, "faction-variant playtest_v1_ice", "expansion"),
        (7, "map c07f36f9e050992d2daf6d44af2bc51dca719c46", "Unknown variant"),
        (7, "option fire-and-ice-factions/variable_v9", "Unknown option"),
        (7, "option shiping-bonus", "Did you mean 'shipping-bonus'"),
        (7, "delet BON9", "Did you mean 'delete'"),
        (18, "witches upgrade F4 to TP", "faction: commands"),
        (18, "giants: pass BON2", "not among the players"),
    ],
)
def test_a_bad_line_is_named(log, line, text, cause):
    with pytest.raises(InputError, match=cause) as raised:
        ruleslawyer.audit(log([*LINES[: line - 1], text, *LINES[line:]]))
    assert raised.value.line == line


def test_a_position_is_the_table_after_its_line(log):
    path = log([*LINES[:19], "nonsense"])
    assert ruleslawyer.check(ruleslawyer.load(path, line=18), "nomads: leech 1 from witches").legal
    assert ruleslawyer.check(ruleslawyer.load(path, line=19), "nomads: leech 1 from witches").legal is False
    with pytest.raises(InputError, match="out of range"):
        ruleslawyer.load(OPENING, line=23)


def test_saving_and_loading_at_any_row_changes_nothing(thorough):
    situation, rows = recorded_game((ROOT / "examples" / "game.txt").read_text(), "game.txt")
    for place, row in enumerate(rows):
        situation = situation.advanced(situation.game.rulebook.engine.run(play(situation.state, [row])).state)
        if thorough or place % 8 == 0:
            assert load_text(situation.to_yaml(), "saved.yaml").state == situation.state, row
    assert situation["phase"] == "finished"


@pytest.mark.parametrize("jobs", [1, 2])
def test_one_bad_log_does_not_stop_a_batch(log, run_command, jobs):
    illegal, unreadable = log([*LINES, "witches: pass BON1"], "illegal.txt"), log(["hello"], "unreadable.txt")
    result = run_command("audit", unreadable, "missing.txt", illegal, OPENING, "--json", "--jobs", jobs)
    reports = [json.loads(line) for line in result.stdout.splitlines()]
    assert [report.get("verdict", "error") for report in reports] == ["error", "error", "illegal", "legal"]
    assert (reports[2]["line"], result.returncode) == (23, 2)
