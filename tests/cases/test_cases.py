"""`ruleslawyer test`: expectations, errors, coverage and reports."""

import json
from xml.etree import ElementTree

import pytest

from ruleslawyer.cases.case import cases_in
from ruleslawyer.cases.coverage import coverage
from ruleslawyer.cases.running import run_cases
from ruleslawyer.cases.settings import Settings

pytest_plugins = ["pytester"]

TABLE = "game: terra-mystica\nplayers: {witches: {dwellings: [F4], coins: 10}, nomads: {dwellings: [F3]}}\n"
# E7 is mountains, one spade from forest: 3 workers, and 1 worker and 2 coins for the dwelling.
LEGAL, ILLEGAL = "witches: dig 1. build E7", "witches: build E7"


def case(expect, move=LEGAL, name="a case", table=TABLE):
    return f"name: {name}\n{table}" + (f'move: "{move}"\n' if move else "") + f"expect: {expect}\n"


def results(*cases, **settings):
    return list(run_cases(cases_in("---\n".join(cases), "cases.yaml"), Settings(**settings)))


@pytest.mark.parametrize(
    ("move", "right", "wrong"),
    [
        (LEGAL, "legal", "illegal"),
        (LEGAL, "{verdikt: Povoleno}", "{verdict: depends}"),
        (LEGAL, "{cites: [tm/build.dwelling]}", "{cites: [tm/build.dwelling, tm/2.1a]}"),
        (LEGAL, "{not-cites: [tm/2.1a]}", "{not-cites: [tm/build.dwelling]}"),
        (ILLEGAL, "{cites: tm/1.1a}", "{cites: tm/cost.pay}"),
        (LEGAL, "{holds: tm/build.dwelling}", "{withheld: tm/build.dwelling}"),
        (ILLEGAL, "{not-holds: tm/build.dwelling}", "{holds: tm/build.dwelling}"),
        (ILLEGAL, "{only-cites: [tm/1.1a, tm/build.dwelling]}", "{only-cites: [tm/1.1a]}"),
        (ILLEGAL, "{says: mountains}", "{says: desert}"),
        (ILLEGAL, "{not-says: desert}", "{not-says: hory}"),
        (ILLEGAL, "{verdict: illegal}", "{changes: {}}"),
        (LEGAL, "{changes: {witches: {coins: -2, workers: -4}}}", "{changes: {witches: {coins: 2}}}"),
        (LEGAL, "{changes: {nomads: {}}}", "{changes: {witches: {}}}"),
        (LEGAL, "{změny: {čarodějnice: {peníze: -2}}}", "{changes: {witches: {power: [0, 1, 0]}}}"),
        (LEGAL, "{needs: {workers: 4, coins: 0}}", "{needs: {}}"),
        (
            LEGAL,
            "{after: {players: {witches: {dwellings: [F4, e7]}}}}",
            "{after: {players: {witches: {dwellings: [E7]}}}}",
        ),
        (LEGAL, "{after: {hráči: {witches: {mince: 8}}}}", "{after: {players: {witches: {coins: '?'}}}}"),
        (
            LEGAL,
            "{after: {players: {witches: {workers: null}}}}",
            "{after: {players: {witches: {workers: 0}}}}",
        ),
        (LEGAL, "{after: {terrain: {E7: green, A1: plains}}}", "{after: {terrain: {A1: forest}}}"),
        (LEGAL, "{after: {order: []}}", "{after: {players: {giants: {vp: 20}}}}"),
        (LEGAL, "{assumes: {players.witches.digging: 0}}", "{assumes: []}"),
        (LEGAL, "{open: []}", "{open: [town-tile]}"),
        (LEGAL, "{items: [{resource: workers, amount: -3}]}", "{items: [{resource: workers, amount: 3}]}"),
        ("witches: convert 3C to 1VP", "{other-readings: {site-coins-to-vp: legal}}", "{other-readings: []}"),
    ],
)
def test_each_expectation_can_pass_and_fail(move, right, wrong):
    assert [each.status for each in results(case(right, move), case(wrong, move))] == ["passed", "failed"]


@pytest.mark.parametrize(
    ("expect", "message"),
    [
        ("{}", "empty"),
        ("", "empty"),
        ("{cites: [], not-cites: []}", "empty"),
        ("{verdict: legl}", "Did you mean 'legal'"),
        ("{verdict: legal, cite: [tm/1.1a]}", "Did you mean 'cites'"),
        ("{verdict: legal, cite: }", "Did you mean 'cites'"),
        ("{not-cites: [tm/build.dweling]}", "Did you mean 'tm/build.dwelling'"),
        ("{changes: {witches: {wokers: 0}}}", "Did you mean 'workers'"),
        ("{changes: {wiches: {coins: 0}}}", "Did you mean 'witches'"),
        ("{needs: {wokers: 0}}", "Did you mean 'workers'"),
        ("{after: {players: {witches: {tempels: []}}}}", "Did you mean 'temples'"),
        ("{after: {pendng: []}}", "Did you mean 'pending'"),
    ],
)
def test_a_slip_in_expect_is_an_error_at_its_line(expect, message):
    (result,) = results(case(expect))
    assert result.status == "error"
    assert message in result.error.message()
    assert (result.error.file, result.error.line) == ("cases.yaml", 5)


def test_invalid_means_an_impossible_table_and_not_a_typing_error():
    crowded = "game: tm\nplayers: {witches: {dwellings: [F4], temples: [F4]}}\n"
    misspelt = "game: tm\nplayers: {witches: {dwelings: [F4]}}\n"
    found = results(
        case("invalid", None, table=crowded),
        case("invalid", None),
        case("invalid", None, table=misspelt),
        case("{verdict: invalid, says: Unknown key}", None, table=misspelt),
        case("legal", table=crowded),
        case("valid", None),
        case("legal", None),
    )
    assert [each.status for each in found] == [
        "passed",
        "failed",
        "error",
        "passed",
        "error",
        "passed",
        "error",
    ]


def test_coverage_needs_both_sides_from_passing_cases():
    def sides(*cases):
        return {rule.rule: (rule.positive, rule.negative) for rule in coverage(results(*cases))}

    scoring = TABLE + "scoring: {1: SCORE3}\n"  # 2 points for a dwelling
    cited = case("{cites: [tm/build.dwelling]}")
    assert sides(cited, case("legal", ILLEGAL))["tm/build.dwelling"] == (1, 0)
    assert sides(cited, case("illegal", ILLEGAL))["tm/build.dwelling"] == (1, 1)
    absent = "{not-cites: [tm/round.score]}"
    assert sides(case("legal", table=scoring), case(absent), case(absent, ILLEGAL))["tm/round.score"] == (
        1,
        1,
    )


def test_a_reading_applies_to_every_case():
    conversion = case("legal", "witches: convert 3C to 1VP")
    assert [results(conversion, readings=each)[0].status for each in ((), ("site",))] == ["failed", "passed"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "club").mkdir()
    failing = case("{verdict: legal}", ILLEGAL, name='"a <b> & \\e[31m"')
    (tmp_path / "club" / "cases.yaml").write_text(case("legal", name="digging first") + "---\n" + failing)
    (tmp_path / "club" / "table.yaml").write_text(TABLE)
    (tmp_path / "club" / "compose.yml").write_text("name: site\nservices: {}\n")
    return tmp_path


def test_a_failure_shows_place_expected_actual_and_reasons(folder, run_command):
    done = run_command("test", "club", "--junit", "report.xml")
    assert done.returncode == 1
    for text in ("club/cases.yaml:7", "expected legal, actual illegal", "FAQ 1.1a", "1 passed, 1 failed"):
        assert text in done.stdout
    assert "\x1b" not in done.stdout
    report = ElementTree.parse(folder / "report.xml").getroot()
    assert (report.get("tests"), report.get("failures")) == ("2", "1")
    assert report.find(".//failure/..").get("name").startswith("a <b> &")


def test_junit_replaces_only_a_report(folder, run_command):
    assert run_command("test", "club", "--junit", "club/table.yaml").returncode == 2
    assert (folder / "club" / "table.yaml").read_text() == TABLE
    (folder / "old.xml").write_text("<testsuites/>")
    assert run_command("test", "club", "-k", "Digging", "--junit", "old.xml").returncode == 0


def test_json_jobs_and_the_coverage_gate(folder, run_command):
    both = json.loads(run_command("test", "club", "--json", "--jobs", "2").stdout)
    assert [(each["line"], each["status"]) for each in both["cases"]] == [(1, "passed"), (7, "failed")]
    gated = run_command("test", "club", "-k", "digging", "--fail-under", "50", "--lang", "cs")
    assert gated.returncode == 1
    assert "pod požadovanými 50 %" in gated.stdout


@pytest.mark.parametrize(
    "arguments", [["club", "-k", "nothing"], ["empty"], ["missing.yaml"], ["club/table.yaml"]]
)
def test_no_case_is_never_a_pass(folder, run_command, arguments):
    (folder / "empty").mkdir()
    assert run_command("test", *arguments).returncode == 2


def test_pytest_collects_a_users_cases_and_no_other_yaml(pytester, monkeypatch):
    pytester.makefile(".yaml", rulings=case("legal") + "---\n" + case("legal", ILLEGAL), table=TABLE)
    pytester.makefile(".yml", other="name: x\nexpect: {status: 200}\n")
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    done = pytester.runpytest_subprocess("-p", "ruleslawyer.cases.pytest_plugin")
    done.assert_outcomes(passed=1, failed=1)
    done.stdout.fnmatch_lines(["*expected legal, actual illegal*"])
