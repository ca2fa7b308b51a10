"""Where a game's FAQ or summary has each ruling, from `places.yaml`. docs/asking.md gives the format."""

from functools import cache
from typing import Any, NamedTuple

from ruleslawyer.base import paths
from ruleslawyer.base.language import Language, Text
from ruleslawyer.rulebook.cache import cached, stamps
from ruleslawyer.rulebook.rulebook import rules_data

_FILE = "places.yaml"
_POSITIONS = {
    "question": Text("{section}, question {number}", "{section}, {number}. otázka"),
    "paragraph": Text("{section}, paragraph {number}", "{section}, {number}. odstavec"),
}


class Place(NamedTuple):
    section: str = ""  # its title as printed
    question: int = 0
    paragraph: int = 0
    mark: str = ""  # finds the passage in a copy of the document
    asks: Text | None = None  # the question, in our words
    answer: Text | None = None  # its yes or no
    adds: Text | None = None  # what our wording takes from the official rules
    overruled: bool = False  # our wording follows the official rules against the document
    readings: tuple[str, ...] = ()

    def position(self, lang: Language) -> str | None:
        for kind, text in _POSITIONS.items():
            if number := getattr(self, kind):
                return text.say(lang, section=f"„{self.section}“", number=number)
        return None


@cache
def places(folder: str) -> dict[str, Place]:
    path = paths.RULES / folder / _FILE
    if not path.is_file():
        return {}
    sections = cached(f"{folder}-places", stamps([str(path)]), lambda: rules_data(folder, _FILE))
    return {rule: _place(title, entry) for title, rules in sections.items() for rule, entry in rules.items()}


def place_of(folder: str, rule: str) -> Place:
    return places(folder).get(rule, Place())


def _place(section: str, entry: dict[str, Any]) -> Place:
    worded: dict[str, Text] = {
        key: Text(*entry[key].split(" | ")) for key in ("asks", "answer", "adds") if key in entry
    }
    fields: dict[str, Any] = {**entry, **worded, "readings": tuple(entry.get("readings", ()))}
    return Place(section, **fields)
