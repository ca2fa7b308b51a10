"""What replaces clingo's parser in a browser. tests/web/browser/test_site.py runs the whole site."""

import tomllib

import pytest

from ruleslawyer.asp import parsing, statements
from ruleslawyer.base.errors import InputError
from ruleslawyer.browser import stand_ins
from ruleslawyer.browser.stand_ins.asp import parsing as without_clingo


def test_spelt_facts_are_read_as_clingo_reads_them():
    facts = 'bridge_marks(unseen).\nspace("A1",0,10,forest).\nspace(r0,4,0,river).\nname("Ž, \\"x\\").").\n'
    ours, theirs = (statements.to_data(each.parse(facts, "map")) for each in (without_clingo, parsing))
    assert ours == theirs


@pytest.mark.parametrize(
    "text", ["a :- b.", "p(X).", "p(1..3).", "p(a;b).", "p(a). q(b).", "#show.", "p(a", ")", '"a".']
)
def test_anything_else_is_refused(text):
    with pytest.raises(InputError, match="a browser cannot read new ones"):
        without_clingo.parse(text, "map")


def test_each_module_that_knows_clingo_has_a_stand_in(pytestconfig):
    contracts = tomllib.loads(pytestconfig.inipath.read_text(encoding="utf-8"))["tool"]["importlinter"][
        "contracts"
    ]
    (knowing,) = (
        each["allowed_importers"] for each in contracts if each.get("protected_modules") == ["clingo"]
    )
    replaced = {f"ruleslawyer.{name}" for name in stand_ins.names()}
    assert set(knowing) - replaced == {"ruleslawyer.asp.exchange"}  # which only `session` imports
