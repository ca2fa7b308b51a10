import copy
import json
import pickle

import pytest
import yaml
from tables import OPENING, ROOT, terra

import ruleslawyer
from ruleslawyer import InputError
from ruleslawyer.base import limits

TUNNEL = ROOT / "examples" / "tunnel.yaml"
HOUSE = ROOT / "examples" / "house-rules" / "teaching-game.lp"


@pytest.mark.thorough
def test_results_can_be_pickled():
    for table in (ruleslawyer.load(TUNNEL), ruleslawyer.load(TUNNEL, with_rules=HOUSE)):
        verdicts = ruleslawyer.check(table), ruleslawyer.check(table, "build E7")
        for result in (table, *verdicts, ruleslawyer.moves(table, at="E7")):
            assert pickle.loads(pickle.dumps(result)) == result
        assert ruleslawyer.check(pickle.loads(pickle.dumps(table))) == verdicts[0]
    for result in (ruleslawyer.audit(OPENING), ruleslawyer.ask("can the dwarves tunnel past a bridge?")):
        assert pickle.loads(pickle.dumps(result)).to_json() == result.to_json()


@pytest.mark.parametrize(
    "change",
    [
        lambda legal, _, __: legal.changes["dwarves"].update(coins=9),
        lambda legal, _, __: legal.changes["dwarves"]["power"].append(1),
        lambda legal, _, __: legal.needs.clear(),
        lambda _, illegal, __: illegal.extras["route"].pop(),
        lambda _, illegal, __: illegal.fixes[-1].set.__setitem__("round", 2),
        lambda _, __, moves: moves[0].changes.pop("dwarves"),
    ],
)
def test_results_cannot_be_changed(change):
    table = ruleslawyer.load(TUNNEL)
    with pytest.raises(TypeError, match="cannot be changed"):
        change(
            ruleslawyer.check(table, "build E7"), ruleslawyer.check(table), ruleslawyer.moves(table, at="E7")
        )


def test_copies_are_ordinary_data():
    verdict = ruleslawyer.check(ruleslawyer.load(TUNNEL), "build E7")
    for changes in (copy.deepcopy(verdict.changes), verdict.to_json()["changes"]):
        changes["dwarves"]["power"].append(1)
    assert verdict.changes["dwarves"]["power"] == [0, 0, 0]
    assert (
        yaml.safe_load(yaml.safe_dump(verdict.changes))
        == json.loads(json.dumps(verdict.changes))
        == verdict.changes
    )


def test_one_reading_needs_no_list():
    table = terra(witches={"coins": 3})
    assert ruleslawyer.check(table, "convert 3C to 1VP", readings="site").legal
    assert (
        ruleslawyer.load(dict(table), readings="site")["readings"]
        == ruleslawyer.load(dict(table), readings=["site"])["readings"]
    )
    assert ruleslawyer.audit(OPENING, readings="site").legal


@pytest.mark.parametrize("ending", ["", "\n"])
def test_a_log_may_be_as_long_as_the_limit(tmp_path, ending):
    lines = OPENING.read_text(encoding="utf-8").splitlines()
    lines += ["# a comment"] * (limits.LOG_LINES - len(lines))
    (tmp_path / "log.txt").write_text("\n".join(lines) + ending, encoding="utf-8")
    assert ruleslawyer.audit(tmp_path / "log.txt").legal
    (tmp_path / "log.txt").write_text("\n".join([*lines, "# one more"]) + ending, encoding="utf-8")
    with pytest.raises(InputError, match="more than 5000 lines"):
        ruleslawyer.audit(tmp_path / "log.txt")


def test_a_long_line_of_escaped_quotes_is_read(tmp_path):
    """Read in quadratic time, this would take hours."""
    (tmp_path / "table.yaml").write_text(TUNNEL.read_text() + "note: ? " + '\\"' * 400_000)
    with pytest.raises(InputError, match="Broken YAML"):
        ruleslawyer.load(tmp_path / "table.yaml")
