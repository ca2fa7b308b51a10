import runpy
from pathlib import Path

from ruleslawyer.referee import registry

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "rulings_page.py"))


def test_the_page_has_not_drifted_from_the_rules():
    current = SCRIPT["PAGE"].read_text(encoding="utf-8") == SCRIPT["page"]()
    assert current, "run: python scripts/rulings_page.py"


def test_the_page_has_every_rule_and_reading():
    page = SCRIPT["page"]()
    for game in map(registry.get, registry.NAMES.all):
        catalogue = game.rulebook.catalogue
        names = (*catalogue.rules, *catalogue.readings, *catalogue.groups)
        assert [name for name in names if f"\n| `{name}`" not in page] == []
