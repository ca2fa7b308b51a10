"""Writes docs/rulings.md from the wording that stands beside the rules.

python scripts/rulings_page.py [--check]
"""

import argparse
import sys
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from ruleslawyer.referee import registry
from ruleslawyer.referee.game import Game
from ruleslawyer.words.asking.lookup import list_rules
from ruleslawyer.words.asking.ruling import Ruling

PAGE = Path(__file__).resolve().parents[1] / "docs" / "rulings.md"
INTRODUCTION = """\
# Rulings and readings

Every rule that a verdict can cite, and every disputed reading. `python scripts/rulings_page.py` writes this
page from the wording in `rules/`, so edit it there. `ruleslawyer rule ID --all` adds the ASP and cases.

A *restriction* holds or is broken; an *effect* happens or does not. A reading is off by default:
`--reading NAME` switches it on and `--reading no-NAME` off. A group switches several at once."""


def page() -> str:
    blocks = [INTRODUCTION]
    for name in registry.NAMES.all:
        blocks += game_blocks(registry.whole(name))
    return "\n\n".join(blocks) + "\n"


def game_blocks(game: Game) -> Iterator[str]:
    title = game.name.replace("-", " ").title()
    for cited, rulings in groupby(list_rules([game]), lambda each: bool(game.citation(each.rule))):
        yield f"## {title}: {'rulings' if cited else 'the rules that they presume'}"
        yield table(["Id", "Kind", "English", "Česky"], map(rule_row, rulings))
    catalogue = game.rulebook.catalogue
    yield f"## {title}: readings"
    yield table(
        ["Reading", "English", "Česky"],
        ([code(each.name, *each.aliases), *each.text] for each in catalogue.readings.values()),
    )
    yield table(
        ["Group", "English", "Česky", "Switches"],
        (
            [code(each.name), *each.text, code(*each.on, *(f"no-{name}" for name in each.off))]
            for each in catalogue.groups.values()
        ),
    )


def rule_row(ruling: Ruling) -> list[str]:
    texts = (ruling.text, Ruling(ruling.rule, ruling.played, "cs").text)
    return [code(ruling.rule), ruling.kind, *("**{}**{}{}".format(*text.partition(": ")) for text in texts)]


def code(*names: str) -> str:
    return ", ".join(f"`{name}`" for name in names)


def table(heading: list[str], rows: Iterable[list[str]]) -> str:
    lines = (heading, ["---"] * len(heading), *rows)
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--check", action="store_true", help="only tell whether the page is up to date")
    if not parser.parse_args().check:
        PAGE.write_text(page(), encoding="utf-8", newline="\n")
    elif PAGE.read_text(encoding="utf-8") != page():
        print("docs/rulings.md is out of date. Run: python scripts/rulings_page.py", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
