"""Compares what a case expects with a part of the verdict. A mapping matches as a subset."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ruleslawyer.base.errors import InputError
from ruleslawyer.reading.fields import UNKNOWN, UNKNOWN_KEY, Key
from ruleslawyer.reading.names import fold
from ruleslawyer.reading.yaml_tree import Node
from ruleslawyer.referee.situation import Situation


class Mismatch(NamedTuple):
    key: str
    line: int | None
    expected: str
    actual: str


def mismatch(key: Key, expected: Node, actual: object) -> Mismatch:
    return Mismatch(".".join(key), expected.line, shown(expected), shown(Node.of(actual)))


def shown(node: Node) -> str:
    """A value on one line, as a case would write it."""
    if node.pairs is not None:
        return "{" + ", ".join(f"{shown(key)}: {shown(value)}" for key, value in node.pairs) + "}"
    if node.items is not None:
        return f"[{', '.join(map(shown, node.items))}]"
    return "null" if node.text is None else node.text or json.dumps("")


def plain_mismatches(key: Key, expected: Node, actual: Any) -> Iterator[Mismatch]:
    """For the verdict's own JSON: lists are in order, and `null` stands for a key that is absent."""
    if expected.pairs and isinstance(actual, Mapping):
        values = {fold(str(name)): value for name, value in actual.items()}
        for name, value in expected.pairs:
            yield from plain_mismatches((*key, name.text or ""), value, values.get(fold(name.text or "")))
    elif not same(expected, actual):
        yield mismatch(key, expected, actual)


def same(expected: Node, actual: Any) -> bool:
    if expected.pairs and isinstance(actual, Mapping):
        return not any(plain_mismatches((), expected, actual))
    if expected.items and isinstance(actual, Sequence) and not isinstance(actual, str):
        return len(expected.items) == len(actual) and all(map(same, expected.items, actual))
    if expected.text is None:
        return not (expected.pairs or expected.items) and actual in (None, [], (), {})
    if isinstance(actual, int | float) and not isinstance(actual, bool):
        try:
            return math.isclose(float(expected.text), actual)
        except ValueError:
            return False
    return isinstance(actual, str | bool) and fold(expected.text) == fold(str(actual))


def amount_mismatches(key: Key, expected: Node, actual: Any, table: Situation) -> Iterator[Mismatch]:
    """For `changes` and `needs`, in which an amount that is absent is 0, and `{}` means none at all."""
    if expected.pairs and (actual is None or isinstance(actual, Mapping)):
        for written, value in expected.pairs:
            name = _amount_name(key, written, actual or {}, table)
            yield from amount_mismatches((*key, name), value, (actual or {}).get(name), table)
    elif not (same(expected, actual) or (_is_zero(expected) and _is_zero(Node.of(actual)))):
        yield mismatch(key, expected, 0 if actual is None else actual)


def _amount_name(key: Key, written: Node, actual: Mapping[str, Any], table: Situation) -> str:
    vocabulary, text = table.game.rulebook.vocabulary, written.text or ""
    if text in actual:
        return text
    names = vocabulary.names(UNKNOWN_KEY, actual)
    if found := names.find(text):
        return found
    if key[0] == "needs":
        stocks = table.game.open_stocks(table.state)
        known = [name for player, stock in stocks for name in (stock, f"{player}.{stock}")]
        if found := vocabulary.names(UNKNOWN_KEY, known).find(text):
            return found
        return table.key_spelled(("players", next(iter(table["players"]))), written)
    if len(key) > 1:
        return table.key_spelled(("players", *key[1:]), written)
    try:
        return names.resolve(text)
    except InputError as error:
        raise error.at(None, written.line) from None


def _is_zero(node: Node) -> bool:
    parts = [*(node.items or ()), *(value for _, value in node.pairs or ())]
    return node.text in (None, "0", "+0") and all(map(_is_zero, parts))


def table_mismatches(expected: Node, after: Situation) -> Iterator[Mismatch]:
    """For `after`. A value matches if the game's reader takes it for the one that is there."""
    return _table_mismatches((), expected, dict(after), after)


def _table_mismatches(key: Key, expected: Node, actual: Any, after: Situation) -> Iterator[Mismatch]:
    if expected.pairs and (actual is None or isinstance(actual, Mapping)):
        values = {str(name): value for name, value in (actual or {}).items()}
        for written, value in expected.pairs:
            name = written.text if written.text in values else after.key_spelled(key, written)
            yield from _table_mismatches((*key, name or ""), value, values.get(name or ""), after)
    elif not (
        same(expected, actual) or _same_entries(expected, actual) or _reads_the_same(key, expected, after)
    ):
        yield mismatch(("after", *key), expected, actual)


def _same_entries(expected: Node, actual: Any) -> bool:
    """A list of mappings, such as `pending`, in any order."""
    entries = expected.items or ()
    if not isinstance(actual, list) or len(entries) != len(actual) or not all(each.pairs for each in entries):
        return False
    left = list(actual)
    for entry in sorted(entries, key=lambda each: -len(each.pairs or ())):
        found = next((each for each in left if same(entry, each)), None)
        if found is None:
            return False
        left.remove(found)
    return bool(entries)


def _reads_the_same(key: Key, expected: Node, after: Situation) -> bool:
    # The reader would take `?` for its stand-in, and `with` and `readings` are not the game's to read.
    if UNKNOWN in shown(expected) or key[:1] in ((), ("game",), ("with",), ("readings",), ("move",)):
        return False
    try:
        return after.with_values({key: expected}).state == after.with_values({}).state
    except InputError:
        return False
