"""`check --record`."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

import ruleslawyer
from ruleslawyer.cases.case import read_cases
from ruleslawyer.cases.recording import record

TABLE = {"game": "tm", "players": {"witches": {"dwellings": ["F4"], "shipping": "?"}}}
OLD = "# Klubová rozhodnutí\ngame: tm\nplayers: {witches: {}}  # žádná budova\nexpect: valid"
LOG = """\
score SCORE1,SCORE2,SCORE3,SCORE4,SCORE5,SCORE6
setup witches
setup nomads
witches: build F4
nomads: build F3
"""


def record_move(path, move="witches: dig 1. build E7", name=None):
    situation = ruleslawyer.load(TABLE)
    return record(path, situation, [move], ruleslawyer.check(situation, move, fixes=False), name)


def test_a_case_keeps_the_table_as_written_and_pins_the_ruling(tmp_path):
    record_move(tmp_path / "cases.yaml")
    record_move(tmp_path / "cases.yaml", "witches: build E7", name="no: it's # mountains")
    record_move(tmp_path / "cases.yaml", "witches: build G3")
    legal, illegal, depends = yaml.safe_load_all((tmp_path / "cases.yaml").read_text())
    assert legal["players"] == TABLE["players"]
    assert legal["expect"]["changes"] == {"witches": {"coins": -2, "workers": -4}}
    assert (illegal["name"], illegal["expect"]["verdict"]) == ("no: it's # mountains", "illegal")
    assert "tm/1.1a" in illegal["expect"]["cites"]
    assert depends["expect"]["depends-on"] == ["players.witches.shipping"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
@pytest.mark.parametrize("ending", ["", "\n", "\n---\n", "\r\n"])
def test_every_old_byte_stays(tmp_path, encoding, ending):
    path = tmp_path / "cases.yaml"
    old = (OLD.replace("\n", "\r\n") if "\r" in ending else OLD) + ending
    path.write_bytes(old.encode(encoding))
    record_move(path, name="přes řeku")
    text = path.read_bytes().decode(encoding)
    assert path.read_bytes().startswith(old.encode(encoding))
    assert [case.get("name") for case in yaml.safe_load_all(text)] == [None, "přes řeku"]
    assert text.count("\r") == (text.count("\n") if "\r" in ending else 0)


def test_an_interrupted_write_loses_nothing(tmp_path, monkeypatch):
    def interrupt(_descriptor):
        raise KeyboardInterrupt

    path = tmp_path / "cases.yaml"
    path.write_text(OLD, encoding="utf-8")
    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        record_move(path)
    assert path.read_text(encoding="utf-8") == OLD
    assert os.listdir(tmp_path) == ["cases.yaml"]


@pytest.mark.parametrize("text", ["game: tm\nplayers: {witches: {}}\n", "expect: [unclosed\n", LOG])
def test_another_kind_of_file_is_left_alone(tmp_path, text):
    (tmp_path / "other.yaml").write_text(text)
    with pytest.raises(ruleslawyer.InputError):
        record_move(tmp_path / "other.yaml")
    assert (tmp_path / "other.yaml").read_text() == text


def test_log_positions_recorded_at_once_all_arrive(tmp_path, run_command):
    def record_line(line):
        return run_command("check", "game.txt", "nomads: build D3", "--line", line, "--record", "cases.yaml")

    (tmp_path / "game.txt").write_text(LOG)
    with ThreadPoolExecutor() as pool:
        assert [done.returncode for done in pool.map(record_line, (3, 4, 5))] == [1, 0, 0]
    assert len(read_cases(str(tmp_path / "cases.yaml"))) == 3
    assert "readings: [site]" in (tmp_path / "cases.yaml").read_text()
    assert run_command("test", "cases.yaml").returncode == 0
