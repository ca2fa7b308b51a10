import json

import pytest

from ruleslawyer.base import paths
from ruleslawyer.rulebook import cache
from ruleslawyer.rulebook.rulebook import Rulebook


@pytest.fixture
def place(tmp_path, monkeypatch):
    monkeypatch.setenv("RULESLAWYER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_value_is_kept_only_while_its_text_is_the_same(place):
    assert cache.cached("game", ["a", "b"], lambda: 1) == 1
    assert cache.cached("game", ["a", "b"], lambda: 2) == 1
    assert cache.cached("game", ["a"], lambda: 3) == 3
    assert cache.cached("game", ["a", "c"], lambda: 4) == 4
    assert len(list(place.iterdir())) == 1


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-3], lambda data: b"", lambda data: data[:-1] + b"\xff"]
)
def test_a_damaged_file_is_made_anew(place, damage):
    cache.cached("game", ["a"], lambda: "first")
    (file,) = place.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cache.cached("game", ["a"], lambda: "second") == "second"


def test_a_flipped_bit_is_no_other_value(place):
    cache.cached("game", ["a"], lambda: "price(3)")
    (file,) = place.iterdir()
    file.write_bytes(file.read_bytes().replace(b"price(3)", b"price(2)"))
    assert cache.cached("game", ["a"], lambda: "price(3)") == "price(3)"


@pytest.mark.parametrize("folder", ["", "a-file/cache"])
def test_a_command_works_where_nothing_can_be_stored(folder, tmp_path, monkeypatch, run_command):
    (tmp_path / "a-file").write_text("mine")
    monkeypatch.setenv("RULESLAWYER_CACHE", folder)
    done = run_command("check", paths.DATA / "examples" / "tunnel.yaml")
    assert (done.returncode, done.stdout.split()[0], done.stderr) == (1, "ILLEGAL", "")
    assert [each.name for each in tmp_path.iterdir()] == ["a-file"]


def test_the_stored_rulebook_is_the_one_that_is_parsed(place):
    def content(rulebook):
        rules = [(each.text, each.file, each.line, each.literals) for each in rulebook.program.rules]
        return (
            json.dumps([rules, vars(rulebook.vocabulary)]),
            rulebook.catalogue.rules,
            rulebook.catalogue.messages,
        )

    parsed = content(Rulebook("civilization"))
    (file,) = place.iterdir()
    written = file.stat().st_mtime_ns
    assert content(Rulebook("civilization")) == parsed
    assert file.stat().st_mtime_ns == written
