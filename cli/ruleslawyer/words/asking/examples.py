"""The shipped rule cases as worked examples."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ruleslawyer.base import paths
from ruleslawyer.base.frozen import Result
from ruleslawyer.reading import yaml_tree
from ruleslawyer.reading.yaml_tree import Node

_CITING = ("cites", "holds", "withheld", "only-cites", "only-holds", "only-withheld")
_DOCUMENT_START = re.compile(r"^(?=---(?:\s|$))", re.MULTILINE)


@dataclass(frozen=True)
class Example(Result):
    rule: str
    number: int  # among the rule's cases, from 1
    name: str
    verdict: str
    central: bool  # the rule is the first that the case expects, under the default readings
    document: dict[str, Any] = field(repr=False)  # the situation and its move

    @property
    def move(self) -> str:
        """Its rows, one to a line."""
        move = self.document.get("move") or ""
        return "\n".join(map(str, move)) if isinstance(move, list) else str(move)

    @property
    def playable(self) -> bool:
        return bool(self.move) and self.verdict != "invalid"

    @property
    def size(self) -> int:
        return len(str(self.document))

    @property
    def situation(self) -> str:
        return yaml_tree.dump(self.document)

    @property
    def command(self) -> str:
        return f"ruleslawyer rule {self.rule} --case {self.number} | ruleslawyer check -"

    def to_json(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in ("name", "move", "verdict", "situation", "command")}


def cases_citing(rule: str, game: str) -> list[Example]:
    found: list[Example] = []
    for case in _cases_mentioning(rule, game):
        expect, name = case.pop("expect", {}), case.pop("name", "")
        cited = [each for key in _CITING if key in expect for each in _listed(expect[key])]
        # A case with house rules needs their file, so it cannot be piped.
        if "with" not in case and rule in cited:
            central = cited[0] == rule and "readings" not in case
            found.append(Example(rule, len(found) + 1, str(name), expect.get("verdict", ""), central, case))
    return found


def _cases_mentioning(rule: str, game: str) -> Iterator[dict[str, Any]]:
    """Parses only the documents that hold the id, as parsing them all would take longer than `ask` may."""
    mention = re.compile(rf"{re.escape(rule)}(?![\w-])")
    for path in sorted((paths.CASES / game).rglob("*.yaml")):
        text = path.read_text(encoding="utf-8")
        for part in filter(mention.search, _DOCUMENT_START.split(text) if rule in text else ()):
            for document in yaml_tree.documents(part, str(path)):
                yield from map(Node.data, document.items or (document,))


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
