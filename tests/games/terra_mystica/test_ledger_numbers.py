"""A ledger's own numbers. tests/data/game-ledger.txt is examples/game.txt, with the peer engine's numbers."""

import random
import re
from itertools import islice

import pytest
from tables import LEDGER, OPENING, ROOT

import ruleslawyer
from ruleslawyer import InputError
from ruleslawyer.api.auditing import audit_all
from ruleslawyer.output import terminal
from ruleslawyer.output.audit_page import audit_html
from ruleslawyer.output.audit_report import audit_text

LINES = LEDGER.read_text().splitlines()
GAME = (ROOT / "tests" / "data" / "game-ledger.txt").read_text().splitlines()


@pytest.fixture
def log(tmp_path):
    def write(lines, name="game.txt"):
        (tmp_path / name).write_text("\n".join(lines) + "\n")
        return tmp_path / name

    return write


def changed(line, old, new, lines=LINES):
    assert old in lines[line - 1]
    return [*lines[: line - 1], lines[line - 1].replace(old, new), *lines[line:]]


def words(result, lang="en"):
    return " ".join(audit_text(result, lang, terminal.plain).split())


@pytest.mark.parametrize(
    ("line", "old", "new", "mismatch", "rule"),
    [
        (29, "20 VP", "40 VP", ("witches", "vp", 40, 20), None),
        (29, "-3\t14 C", "-2\t14 C", ("witches", "coins.change", -2, -3), "tm/upgrade.cost"),
        (29, "\t1\tupgrade", "\t2\tupgrade", ("witches", "power.offered", (2,), (1,)), "tm/leech.offer"),
        (27, "6 W", "7 W", ("nomads", "workers", 7, 6), "tm/income.sources"),
        (30, "4/8/0", "3/9/0", ("nomads", "power", (3, 9, 0), (4, 8, 0)), None),
        (16, "0/0/0/2", "0/0/0/3", ("witches", "cults.air", 3, 2), None),
        (6, "D >> 2", "D >> 3", ("", "scoring", "D >> 3", "D >> 2"), "tm/round.score"),
    ],
)
def test_a_wrong_number_stops_the_audit_at_its_line(log, line, old, new, mismatch, rule):
    result = ruleslawyer.audit(log(changed(line, old, new)))
    assert (result.verdict, result.line) == ("illegal", line)
    assert [(each.player, each.key, each.stated, each.computed) for each in result.mismatches] == [mismatch]
    assert result.reasons and rule in {None, *(each.rule for each in result.reasons)}


def test_the_text_and_the_report_give_both_values_and_the_rules_behind_them(log):
    result = ruleslawyer.audit(log(changed(27, "6 W", "7 W")))
    for text in (words(result), audit_html(result, "en")):
        assert "Nomads, workers: the record says 7, the rules give 6." in text
        assert "tm/income.sources" in text and "All agree" not in text
    assert "záznam uvádí 7, podle pravidel 6" in words(ruleslawyer.audit(result.file, lang="cs"), "cs")


def test_the_audit_says_what_it_compared():
    # 16 rows of 15 numbers, two rows' offers, and six headings.
    assert "(numbers: 248, rows: 22). All agree." in words(ruleslawyer.audit(LEDGER))
    assert "the record states no numbers" in words(ruleslawyer.audit(OPENING))


@pytest.mark.parametrize(
    ("line", "old", "new", "shows"),
    [
        (4, "SCORE2, TOWN >> 5", "SCORE8, TP >> 3", 29),  # at the first trading house
        (23, "BON3", "BON4", 27),  # in the income
        (24, "BON1", "BON9", 34),  # the same income, but points on passing
    ],
)
def test_a_swapped_tile_is_caught_where_it_first_matters(log, line, old, new, shows):
    assert ruleslawyer.audit(log(changed(line, old, new))).line == shows


def test_a_scoring_tile_that_is_named_twice_is_refused_at_the_second(log):
    with pytest.raises(InputError) as raised:
        ruleslawyer.audit(log(changed(4, "SCORE2, TOWN >> 5", "SCORE4, SA/SH >> 5")))
    assert raised.value.line == 7


def test_a_ledger_without_its_number_columns_is_its_move_log(log):
    result = ruleslawyer.audit(log([re.sub(r"\t.* PW\t.*\t", "\t", line) for line in LINES]))
    assert (result.legal, result.compared.numbers) == (True, 0)
    assert result.after == ruleslawyer.audit(OPENING).after


def test_an_old_log_asks_for_its_income(log):
    lines = OPENING.read_text().splitlines()
    result = ruleslawyer.audit(log([*lines[:17], "Witches: income", "nomads: income", *lines[17:]]))
    assert result.after == ruleslawyer.audit(OPENING).after


def test_a_record_may_state_starting_points_and_the_audit_says_so(log):
    in_ledger = [line.replace("witches\t\t20 VP", "witches\t\t27 VP") for line in LINES]
    in_log = OPENING.read_text().replace("setup witches", "setup witches 27 VP").splitlines()
    for lines in (in_ledger, in_log):
        result = ruleslawyer.audit(log(lines))
        assert (result.legal, result.breakdown["witches"]) == (True, {"start": 27})
        assert "sets its own starting points: Witches 27" in words(result)


@pytest.mark.thorough
def test_a_whole_ledger_agrees_and_points_added_to_its_last_row_do_not(log):
    cheat = changed(len(GAME), "\t\t48 VP", "\t+20\t68 VP", GAME)
    honest, cheated = audit_all([log(GAME), log(cheat, "cheat.txt")])
    assert (honest.legal, honest.finished) == (True, True)
    assert (cheated.line, cheated.mismatches[0].computed) == (len(GAME), 48)


def test_seeded_corruptions_are_caught_where_they_show(log, thorough, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    from agreement.corrupting import of_ledger

    lines = GAME if thorough else GAME[: GAME.index("Round 3 income")]
    # Some tiles never show: one taken last, or a scoring tile that nobody earns.
    made = (each for each in of_ledger(lines, random.Random(1)) if each.last)
    corruptions = list(islice(made, 200 if thorough else 30))
    results = audit_all([log(each.lines, f"{place}.txt") for place, each in enumerate(corruptions)])
    assert {each.kind for each in corruptions} >= {"number", "row", "tile"}
    for each, result in zip(corruptions, results, strict=True):
        assert each.first <= (result.line or 0) <= each.last, each.note


def test_a_heading_with_the_wrong_round_is_found_at_its_line(log):
    result = ruleslawyer.audit(log(changed(33, "Round 1", "Round 4")))
    assert [(each.line, each.stated, each.computed) for each in result.mismatches] == [(33, 4, 1)]


def test_one_row_without_numbers_is_covered_by_the_next_totals(log):
    bare = "witches: " + LINES[28].split("\t")[-1]
    assert ruleslawyer.audit(log([*LINES[:28], bare, *LINES[29:]])).legal
