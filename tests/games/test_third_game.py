"""A copy of the project gains a game by gaining the folders of tests/third_game/, and nothing else."""

import json
import os
import shutil
import subprocess
import sys

import httpx
import pytest
from serving import serving
from tables import ROOT

TABLE = "game: hopscotch\nplayers: {ann: {pawn: A1}}\n"
HOPS = "rules/hopscotch/hops.lp"


def copy_with_the_game(folder):
    for name in ("cli", "rules", "facts"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copytree(ROOT / "tests" / "third_game", folder, dirs_exist_ok=True)
    (folder / "table.yaml").write_text(TABLE)
    return folder


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return copy_with_the_game(tmp_path_factory.mktemp("project"))


def run(project, *arguments, module="ruleslawyer", stdin=None):
    return subprocess.run(
        [sys.executable, "-m", module, *arguments],
        cwd=project,
        env={**os.environ, "PYTHONPATH": str(project / "cli"), "LC_ALL": "C.UTF-8"},
        input=stdin,
        capture_output=True,
        encoding="utf-8",
    )


@pytest.mark.parametrize(
    ("arguments", "stdin", "code", "printed"),
    [
        (["new", "skákačka"], None, 0, "game: hopscotch"),
        (["check", "table.yaml", "ann: A4"], None, 1, "a pawn hops two squares at most"),
        (["check", "table.yaml", "ann: A4", "--reading", "long-legs"], None, 0, "LEGAL"),
        (["check", "-", "ann: A4"], TABLE.replace("A1", "?"), 3, "DEPENDS"),
        (["moves", "table.yaml"], None, 0, "Hop (2)"),
        (["audit", "-"], "Hopscotch\nann: A2\nann: A1\nann: A4\n", 1, "<stdin>:4"),
        (["test", "--fail-under", "100"], None, 0, "2 passed"),
        (["test", "--compare", "default", "long-legs"], None, 1, "Differences: 1."),
        (["ask", "may I hop two squares?"], None, 0, "hs/hop"),
        (["rule", "hs/hop", "--all"], None, 0, "three squares"),
        (["show", "table.yaml"], None, 0, "Hopscotch"),
        (["facts", "table.yaml", "ann: A2"], None, 0, 'does(hop("A2")).'),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_every_command_serves_it(project, arguments, stdin, code, printed):
    done = run(project, *arguments, stdin=stdin)
    assert (done.returncode, printed in done.stdout) == (code, True), done.stdout + done.stderr


def test_house_rules_amend_the_variant_that_is_chosen(project):
    (project / "far.lp").write_text(
        'house_rule("house/far", "Far: four."). change("house/far", longest_hop(2), longest_hop(4)).'
    )
    arguments = "check", "-", "ann: A5", "--with", "far.lp"
    assert "Unknown square" in run(project, *arguments, stdin=TABLE).stderr
    assert "Did you mean 'long'" in run(project, *arguments, stdin=TABLE + "track: lonk").stderr
    assert (
        json.loads(run(project, *arguments, "--json", stdin=TABLE + "dráha: long").stdout)["after"]["track"]
        == "long"
    )


def test_pytest_collects_its_cases(project):
    assert "2 passed" in run(project, "tests", module="pytest").stdout


def test_the_page_sets_it_up(project, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(project / "cli"))
    with serving() as (_, address), httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
        table = client.post("api/new", json={"game": "hopscotch", "player": "ann"}).json()["situation"]
        assert (
            client.post("api/check", json={"situation": table, "move": "ann: A4"}).json()["verdict"]
            == "illegal"
        )


def test_it_may_do_without_a_picture(tmp_path):
    (copy_with_the_game(tmp_path) / "cli/ruleslawyer/games/hopscotch/picture.py").unlink()
    assert run(tmp_path, "check", "table.yaml", "ann: A2").returncode == 0
    assert "no picture" in run(tmp_path, "show", "table.yaml").stderr


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (':- does(hop("A2")).', "a constraint"),
        ('{ applies("hs/hop", as_written) } :- does(hop(_)).', "a choice"),
        ("too_far(To) :- does(hop(To)), not too_far(To).", "a loop"),
        ('brokn("hs/hop", as_written) :- does(hop("A2")).', "nothing reads brokn/2"),
        ('broken("hs/hop") :- does(hop("A2")).', "nothing reads broken/1"),
        ('broken("hs/hpo", as_written) :- does(hop("A2")).', "has no `%! rule` entry"),
        ("too_far(To) :- does(hop(To)), pwan(_, To).", "nothing defines pwan/2"),
        ("too_far(To) :- does(hop(_)).", "Unsafe variable To"),
        ('pawn(bob, "A2").', "declared as an input"),
        ("seldom(too_fra).", "no rule derives too_fra"),
        ("#const most = 3.", "rules and facts only"),
        ("too_far(To) :- does(hop(To))", "Syntax error"),
    ],
)
def test_rules_that_the_engine_cannot_honour_give_no_verdict(project, fault, cause):
    shipped = (project / HOPS).read_text(encoding="utf-8")
    (project / HOPS).write_text(shipped + fault, encoding="utf-8")
    done = run(project, "check", "table.yaml", "ann: A2")
    (project / HOPS).write_text(shipped, encoding="utf-8")
    assert (done.returncode, done.stdout) == (70, "")
    assert f"{HOPS}:{len(shipped.splitlines()) + 1}: " in done.stderr
    assert cause in done.stderr
