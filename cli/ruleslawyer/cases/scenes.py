"""Has clingo enumerate small situations, each with a move. rules/common/scenes/ describes the atoms."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ruleslawyer.asp.answers import answer_sets
from ruleslawyer.asp.terms import Arguments, Term, order, parse, spell, split
from ruleslawyer.base import paths
from ruleslawyer.base.language import Text
from ruleslawyer.referee.game import Game
from ruleslawyer.rulebook.rulebook import SCENES

# Restarting at random after each model spreads the first few over the whole family. The seed is fixed.
_SCATTERED = ["0", "--enum-mode=record", "--restart-on-model", "--sign-def=rnd", "--rand-freq=1", "--seed=1"]
_JOINERS = {"words": " ", "glued": ""}


class Family(NamedTuple):
    name: str
    text: Text


class Scenes:
    def __init__(self, game: Game) -> None:
        self._game = game
        own = paths.RULES / game.rulebook.folder
        # An expansion's scenes take the place of the base game's.
        added = [own / "variants" / slot / name / SCENES for slot, name in game.rulebook.variants]
        folders = (
            paths.RULES / "common" / SCENES,
            *([each for each in added if each.is_dir()] or [own / SCENES]),
        )
        files = [file for folder in folders for file in sorted(folder.glob("*.lp"))]
        self._program = "\n".join(file.read_text(encoding="utf-8") for file in files)
        for name in set(re.findall(r"#defined (\w+)/", self._program)) - {"scene"}:
            self._program += "".join(f"{spell((name, *row))}." for row in game.rulebook.engine.table(name))
        shown = next(self._models("")) if len(files) > 1 else []
        self.families = [Family(row[0], Text(*row[1:])) for name, row in shown if name == "family"]

    def documents(self, family: str) -> Iterator[dict[str, Any]]:
        """Every situation of the family once, in a scattered order."""
        for atoms in self._models(f"scene({family})."):
            yield {"game": self._game.name, **_table(atoms), "move": _rows(atoms)}

    def _models(self, fact: str) -> Iterator[list[tuple[str, Arguments]]]:
        for shown in answer_sets(self._program + fact, _SCATTERED):
            yield [split(atom) for atom in sorted(map(parse, shown), key=order)]


def _table(atoms: list[tuple[str, Arguments]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for name, arguments in atoms:
        if name in ("given", "listed"):
            *parents, last = split(arguments[0])[1]
            place = table
            for parent in parents:
                place = place.setdefault(parent, {})
            value = _value(arguments[1])
            place[last] = value if name == "given" else [*place.get(last, ()), value]
    return table


def _rows(atoms: list[tuple[str, Arguments]]) -> list[str]:
    players = {arguments[0]: f"{arguments[1]}: " for name, arguments in atoms if name == "by"}
    rows: dict[int, list[str]] = {}
    for row, _, text in (arguments for name, arguments in atoms if name == "part"):
        rows.setdefault(row, []).append(_value(text))
    return [players.get(row, "") + ". ".join(parts) for row, parts in rows.items()]


def _value(term: Term) -> Any:
    if not isinstance(term, tuple):
        return term
    name, parts = split(term)
    values = [_value(part) for part in parts]
    return _JOINERS[name].join(map(str, values)) if name in _JOINERS else values
