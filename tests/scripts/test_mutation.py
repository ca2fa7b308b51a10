"""scripts/mutate.py, on one rule file and cases of its own."""

import subprocess
import sys

import pytest

from ruleslawyer.asp import parsing
from ruleslawyer.base import paths

SCRIPTS = paths.DATA / "scripts"
# An upgrade that has no path, and the same table without the building.
NO_PATH = '{game: tm, players: {witches: {dwellings: [F4]}}, move: "upgrade F4 to TE", expect: illegal}'
NO_BUILDING = '{game: tm, players: {witches: {}}, move: "upgrade F4 to TP", expect: illegal}'


@pytest.fixture
def mutants_of(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    from mutation import mutants

    return lambda text: mutants.mutants_of(parsing.parse(f"{text}.", "rules/x.lp")[0])


def test_the_three_kinds_of_mutant(mutants_of):
    mutants = mutants_of("p(X) :- q(X), #count { Y : r(Y), not s(Y) } >= 2")
    assert {mutant.mutated.text() for mutant in mutants if mutant.safe} == {
        "p(X) :- 0 = 1; q(X); 2 <= #count { Y: r(Y), not s(Y) }",
        "p(X) :- q(X)",
        "p(X) :- q(X); 2 <= #count { Y: r(Y) }",
        "p(X) :- q(X); (2+1) <= #count { Y: r(Y), not s(Y) }",
        "p(X) :- q(X); (2-1) <= #count { Y: r(Y), not s(Y) }",
    }
    assert sum(not mutant.safe for mutant in mutants) == 2


def test_a_survivor_is_caught_by_the_case_that_it_lacked(tmp_path):
    def dropped_rules_that_survive(case, *more):
        (tmp_path / "cases.yaml").write_text(case)
        options = [
            "--game",
            "tm",
            "--file",
            "/upgrade.lp",
            "--cases",
            "cases.yaml",
            "--memory",
            "kept",
            *more,
        ]
        done = subprocess.run(
            [sys.executable, SCRIPTS / "mutate.py", *options], cwd=tmp_path, capture_output=True, text=True
        )
        assert done.returncode == 1, done.stderr
        blocks = done.stdout.split("rules/terra_mystica/upgrade.lp:")
        return "".join(block for block in blocks if "survives: drop the rule" in block)

    first = dropped_rules_that_survive(NO_PATH)
    assert ("no_path(" in first, "nothing_to_upgrade(" in first) == (False, True)
    second = dropped_rules_that_survive(NO_BUILDING, "--survivors")
    assert ("no_path(" in second, "nothing_to_upgrade(" in second) == (False, False)
