"""A situation as plain data that can be edited and read again."""

from collections.abc import Sequence
from typing import Any

import yaml

from ruleslawyer.base import limits
from ruleslawyer.base.errors import InputError
from ruleslawyer.reading import yaml_tree
from ruleslawyer.reading.names import shortened
from ruleslawyer.referee.situation import Situation

Document = dict[str, Any]


def whole(situation: Situation) -> Document:
    """Without `with`: the server adds its own house rules, and its paths stay its own."""
    return {key: value for key, value in situation.items() if key != "with"}


def stated(situation: Situation) -> Document:
    """In canonical spelling. What was left out stays out, so that verdicts name what they assume."""
    document = whole(situation)
    for *path, last in situation.notes.defaults:
        if isinstance(holder := value_at(document, path), dict):
            holder.pop(last, None)
    if not document["readings"]:
        del document["readings"]
    return document


def to_yaml(document: Document) -> str:
    """With the players and the move last, and each row of a map on a line of its own."""
    blocks = []
    for key, value in sorted(document.items(), key=lambda entry: (entry[0] == "move", entry[0] == "players")):
        nested = isinstance(value, list) and all(isinstance(each, str) and " " in each for each in value)
        blocks.append(
            yaml_tree.dump({key: value})
            if isinstance(value, dict | list) and not nested
            else yaml.safe_dump({key: value}, allow_unicode=True, width=limits.MOVE_CHARACTERS)
        )
    return "".join(blocks)


def value_at(document: Any, path: Sequence[str]) -> Any:
    for name in path:
        document = document.get(name) if isinstance(document, dict) else None
    return document


def path_of(document: Any, key: str) -> list[str]:
    """The parts of a dotted key. A player's name may hold a dot itself."""
    path: list[str] = []
    while key:
        names = document if isinstance(document, dict) else {}
        known = [name for name in map(str, names) if f"{key}.".startswith(f"{name}.")]
        path.append(max(known, key=len, default=key.partition(".")[0]))
        document, key = names.get(path[-1]), key[len(path[-1]) + 1 :]
        if len(path) > limits.YAML_DEPTH:
            break
    if not 0 < len(path) <= limits.YAML_DEPTH:
        shown = shortened(".".join(path))
        raise InputError(f"Unknown key '{shown}'.", f"Neznámý klíč „{shown}“.")
    return path


def put(document: Document, path: Sequence[str], value: object) -> None:
    """None leaves the key out."""
    *parents, last = path
    if value is None:
        if isinstance(holder := value_at(document, parents), dict):
            holder.pop(last, None)
        return
    for name in parents:
        if not isinstance(document.get(name), dict):
            document[name] = {}
        document = document[name]
    document[last] = value


def holds(holder: Document, key: str, item: str) -> bool:
    """Whether the key's list, or its single value, has the item."""
    value = holder.get(key)
    return item in value if isinstance(value, list) else value == item


def add(holder: Document, key: str, item: str) -> None:
    listed = holder.get(key)
    holder[key] = [*listed, item] if isinstance(listed, list) else [item]


def toggle(holder: Document, key: str, item: str) -> None:
    if not remove(holder, key, item):
        add(holder, key, item)


def remove(holder: Document, key: str, item: str) -> bool:
    """Takes the item from the key's list, single value or mapping, and says whether it was there."""
    value = holder.get(key)
    kept: object
    if isinstance(value, dict):
        kept = {name: each for name, each in value.items() if item not in (name, each)}
    elif isinstance(value, list):
        kept = [each for each in value if each != item]
    else:
        kept = None if value == item else value
    if kept == value:
        return False
    put(holder, [key], kept or None)
    return True
