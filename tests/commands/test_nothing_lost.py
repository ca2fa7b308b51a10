"""Nothing is lost or skipped, and no crash reads as a verdict."""

import json
import os
import shlex
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from tables import ROOT

import ruleslawyer
from ruleslawyer import InputError
from ruleslawyer.base import language
from ruleslawyer.cases.discovery import case_files

TUNNEL = ROOT / "examples" / "tunnel.yaml"
LEGAL = "build E7"
CASE = "{name: x, game: tm, players: {witches: {}}, move: advance ship, expect: illegal}"
NO_FCNTL = "import sys; sys.modules['fcntl'] = None; from ruleslawyer.commands.main import run; run()"


def shell(tmp_path, arguments, program="-m ruleslawyer"):
    command = (
        f"{shlex.quote(sys.executable)} {program} {arguments.replace('TUNNEL', shlex.quote(str(TUNNEL)))}"
    )
    return subprocess.run(["bash", "-c", command], cwd=tmp_path, capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize(
    "arguments",
    [
        "check TUNNEL >/dev/full",
        "check TUNNEL --json >/dev/full",
        "--help >/dev/full",
        "new tm >/dev/full",
        "check TUNNEL >&-",
        "check - <&-",
        "check TUNNEL 'build E7' --save /dev/full",
        "check TUNNEL 'build E7' --save loop",
        "check TUNNEL 'build E7' --record loop",
    ],
)
def test_a_failure_of_the_machine_exits_with_70(tmp_path, arguments):
    (tmp_path / "loop").symlink_to("loop")
    done = shell(tmp_path, arguments)
    assert (done.returncode, "Traceback" in done.stderr, done.stderr.count("\n")) == (70, False, 1), (
        done.stderr
    )


@pytest.mark.parametrize("error", ["MemoryError", "KeyError", "RecursionError", "EOFError"])
def test_so_does_a_fault_of_ours_even_under_house_rules(tmp_path, error):
    program = f"""-c '
from ruleslawyer.api import checking
def fail(*_, **__): raise {error}
checking.check = fail
from ruleslawyer.commands.main import run; run()'"""
    done = shell(
        tmp_path,
        f"check TUNNEL --with {shlex.quote(str(ROOT))}/examples/house-rules/teaching-game.lp",
        program,
    )
    assert (done.returncode, done.stdout, "teaching" in done.stderr) == (70, "", False)


def test_an_error_that_cannot_be_told_is_no_verdict(tmp_path):
    assert shell(tmp_path, "check missing.yaml 2>/dev/full").returncode == 70
    done = shell(tmp_path, "check missing.yaml 2>&-")
    assert (done.returncode, done.stdout) == (2, "")


def test_linked_folders_are_followed_once(tmp_path):
    for name in ("club", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "elsewhere" / "case.yaml").write_text(CASE)
    (tmp_path / "club" / "linked").symlink_to("../elsewhere")
    (tmp_path / "elsewhere" / "back").symlink_to("../club")
    assert case_files([str(tmp_path / "club")]) == [str(tmp_path / "club" / "linked" / "case.yaml")]
    (tmp_path / "club" / "gone").symlink_to("../moved")
    with pytest.raises(InputError, match="gone"):
        case_files([str(tmp_path / "club")])


def test_an_unreadable_folder_is_an_error(tmp_path, monkeypatch):
    (tmp_path / "private").mkdir()
    scan = os.scandir

    def refusing(path):
        if path.endswith("private"):
            raise PermissionError(13, "Permission denied", path)
        return scan(path)

    monkeypatch.setattr(os, "scandir", refusing)  # root may read any folder
    with pytest.raises(InputError, match="private: Cannot read the folder"):
        case_files([str(tmp_path)])


@pytest.mark.thorough
def test_racing_writers_take_turns_even_without_fcntl(tmp_path):
    def write(number):
        option = "--save new.yaml" if number % 2 else f"--record cases.yaml --name n{number}"
        return shell(
            tmp_path,
            f"check TUNNEL 'build E7' {option}",
            f'-c "{NO_FCNTL}"',
        )

    with ThreadPoolExecutor(8) as pool:
        codes = [done.returncode for done in pool.map(write, range(8))]
    assert (codes[::2], sorted(codes[1::2])) == ([0] * 4, [0, 2, 2, 2])
    assert (tmp_path / "cases.yaml").read_text().count("name: n") == 4
    assert sorted(each.name for each in tmp_path.iterdir()) == ["cases.yaml", "new.yaml"]


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        (0o644, ["--save", "x.yaml", "--force", "--record", "./x.yaml"]),
        (0o444, ["--save", "x.yaml", "--force"]),
        (0o444, ["--record", "x.yaml"]),
    ],
)
def test_a_file_that_would_be_lost_is_left(tmp_path, run_command, mode, options):
    (tmp_path / "x.yaml").write_text(CASE)
    (tmp_path / "x.yaml").chmod(mode)
    assert run_command("check", TUNNEL, LEGAL, *options).returncode == 2
    assert (tmp_path / "x.yaml").read_text() == CASE


def test_save_to_standard_output(tmp_path, run_command):
    done = run_command("check", TUNNEL, LEGAL, "--save", "-")
    assert (done.stderr.split()[0], list(tmp_path.iterdir())) == ("LEGAL", [])
    assert run_command("check", "-", stdin=done.stdout).stdout == "The situation is valid.\n"


def test_recording_a_duplicate_says_so(tmp_path, run_command):
    told = [
        run_command("check", TUNNEL, *more, "--record", "c.yaml").stderr
        for more in ([LEGAL], [LEGAL], ["Build e7", "--name", "again"], [])
    ]
    assert ["duplicate" in each for each in told] == [False, True, True, False]
    assert (tmp_path / "c.yaml").read_text().count("expect:") == 3


@pytest.mark.parametrize(
    "name", ["klub – pravidla.lp", unicodedata.normalize("NFD", "příliš/žluťoučký.lp"), "„a“.lp"]
)
def test_any_name_of_house_rules_survives(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text('house_rule("house/x", "X: no."). forbids("house/x") :- round(2).')
    typed = tmp_path / "typed.yaml"
    typed.write_text(f"with: '{name}'\n{TUNNEL.read_text()}", encoding="utf-8")
    saved = ruleslawyer.load(typed).to_yaml(tmp_path)
    (tmp_path / "klub - pravidla.lp").write_text("a file of nearly the same name")
    (tmp_path / "saved.yaml").write_text(saved, encoding="utf-8")
    assert ruleslawyer.load(tmp_path / "saved.yaml").game.rulebook.house_files == (str(tmp_path / name),)


def test_house_rules_on_another_drive_are_named_in_full(monkeypatch):
    def no_way(*_):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    rules = ROOT / "examples" / "house-rules" / "teaching-game.lp"
    situation = ruleslawyer.load(TUNNEL, with_rules=rules)
    monkeypatch.setattr(os.path, "relpath", no_way)
    assert situation.house_key() == {"with": [str(rules.resolve())]}


def test_windows_has_its_language_followed(monkeypatch):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr("locale.getlocale", lambda: ("Czech_Czechia", "1250"))
    assert language.locale_language() == "cs"


def test_a_club_s_cases_keep_their_remarks_and_have_their_own_coverage(tmp_path, run_command):
    table = (
        "game: tm\nplayers: {witches: {dwellings: [F4]}}\ndate: 2026-03-01\nby: Jana\nnote: agreed: 3 to 1\n"
    )
    cases = [("build E7", "illegal"), ("dig 1. build E7", "legal")]
    text = "---\n".join(
        f"{table}move: {move}\nexpect: {{verdict: {verdict}, cites: [tm/1.1a]}}\n" for move, verdict in cases
    )
    (tmp_path / "club.yaml").write_text(text)
    done = run_command("test", "club.yaml", "--fail-under", 100, "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, [each["rule"] for each in result["coverage"]["rules"]]) == (0, ["tm/1.1a"])
    assert [result["cases"][0][key] for key in ("date", "by", "note")] == [
        "2026-03-01",
        "Jana",
        "agreed: 3 to 1",
    ]
