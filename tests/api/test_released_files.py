"""tests/released/ holds files as the first release wrote them. They are never rewritten."""

import pytest
import yaml
from tables import ROOT

import ruleslawyer
from ruleslawyer.referee import registry
from ruleslawyer.rulebook.rulebook import rules_data

RELEASED = ROOT / "tests" / "released"


def holds(document, part):
    if isinstance(part, dict):
        return all(key in document and holds(document[key], value) for key, value in part.items())
    return document == part


@pytest.mark.parametrize("name", sorted({each.name for each in RELEASED.glob("*.yaml")} - {"cases.yaml"}))
def test_a_saved_situation_opens_whole(name):
    stored = yaml.safe_load((RELEASED / name).read_text(encoding="utf-8"))
    assert holds(yaml.safe_load(ruleslawyer.load(RELEASED / name).to_yaml(RELEASED)), stored)


@pytest.mark.parametrize(
    ("name", "move"),
    [("offer-open.yaml", "nomads: leech 1 from witches"), ("spades-in-hand.yaml", "witches: build E7")],
)
def test_what_was_under_way_can_be_finished(name, move):
    assert ruleslawyer.check(ruleslawyer.load(RELEASED / name), move).legal


@pytest.mark.parametrize("game", registry.NAMES.all)
def test_every_released_predicate_can_still_be_used(game):
    rulebook = registry.get(game).rulebook
    table = rules_data(rulebook.folder, "former-names.yaml")
    released = [each.split("/") for each in table["released"].split()]
    renamed, derived = table["renamed"], table.get("derived") or {}
    assert len(released) > 300
    assert [
        name
        for name, arity in released
        if name not in derived and int(arity) not in rulebook.program.arities(renamed.get(name, name))
    ] == []
    assert [name for name in (*renamed, *derived) if rulebook.program.arities(name)] == []
