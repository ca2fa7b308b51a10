import json
import os
import signal
import subprocess
import sys

import pytest
import yaml
from tables import ROOT

from ruleslawyer.referee import registry

TUNNEL = ROOT / "examples" / "tunnel.yaml"
COMMAND = [sys.executable, "-m", "ruleslawyer"]


@pytest.mark.parametrize(
    ("change", "move", "code", "verdict"),
    [
        ("", "dig 3. build E6", 0, "legal"),
        ("", "build E6", 1, "illegal"),
        ("\n    workers: ?", "dig 3. build E6", 3, "depends"),
    ],
)
def test_exit_codes_and_json(run_command, change, move, code, verdict):
    table = TUNNEL.read_text().replace("[E8]", f"[E8]{change}")
    result = run_command("check", "-", move, "--json", stdin=table)
    answer = json.loads(result.stdout)
    assert (result.returncode, answer["verdict"], answer["move"]) == (code, verdict, f"dwarves: {move}")
    assert {"reasons", "needs", "assumes", "open", "depends_on", "fixes", "other_readings"} <= set(answer)
    assert ("changes" in answer) == ("after" in answer) == (verdict == "legal")
    assert {"rule": "tm/2.1a", "holds": True, "source": "Terra Mystica FAQ 2.1"}.items() <= next(
        reason for reason in answer["reasons"] if reason["rule"] == "tm/2.1a"
    ).items()


def test_bad_input_in_json(run_command, tmp_path):
    (tmp_path / "table.yaml").write_text(TUNNEL.read_text().replace("[E8]", "[E18]"))
    result = run_command("check", "table.yaml", "--json")
    answer = json.loads(result.stdout)
    assert (result.returncode, answer["file"], answer["line"]) == (2, "table.yaml", 5)
    assert "E11" in answer["error"]


def test_a_users_text_cannot_steer_the_terminal(run_command):
    result = run_command("check", TUNNEL, "dwarves: build \x1b[2J")
    assert (result.returncode, "\x1b" in result.stdout + result.stderr) == (2, False)


def test_save_keeps_an_existing_file_unless_forced(run_command, tmp_path):
    out = tmp_path / "after.yaml"
    out.write_text("mine")
    assert run_command("check", TUNNEL, "dig 3. build E6", "--save", out).returncode == 2
    assert out.read_text() == "mine"
    assert run_command("check", TUNNEL, "dig 3. build E6", "--save", out, "--force").returncode == 0
    assert yaml.safe_load(out.read_text())["players"]["dwarves"]["dwellings"] == ["E6", "E8"]


@pytest.mark.parametrize("game", registry.NAMES.all)
@pytest.mark.parametrize("lang", ["en", "cs"])
def test_a_new_situation_can_be_checked(run_command, game, lang):
    assert run_command("check", "-", stdin=run_command("new", game, "--lang", lang).stdout).returncode == 0


def test_the_locale_picks_the_language():
    result = subprocess.run(
        [*COMMAND, "check", TUNNEL], env={**os.environ, "LC_ALL": "cs_CZ.UTF-8"}, capture_output=True
    )
    assert "trpaslíci stavějí jen v horách" in result.stdout.decode()


def test_version_and_completion(run_command):
    assert run_command("--version").stdout.startswith("ruleslawyer 0.")
    asking = {"_RULESLAWYER_COMPLETE": "complete_bash", "COMP_WORDS": "ruleslawyer ch", "COMP_CWORD": "1"}
    assert subprocess.run(
        COMMAND, env={**os.environ, **asking}, capture_output=True, text=True
    ).stdout.split() == ["check"]


def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*COMMAND, "check", TUNNEL], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_quietly(jobs):
    # The first batch is of missing files, so its errors show that the work has begun.
    logs = ["missing.txt"] * 13 + [ROOT / "examples" / "game.txt"] * 200
    process = subprocess.Popen(
        [*COMMAND, "audit", "--jobs", jobs, *logs],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    process.stderr.readline()
    os.killpg(process.pid, signal.SIGINT)
    assert b"Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130
