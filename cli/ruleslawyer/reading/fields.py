"""Typed access to a document. A field knows its key and line, and notes each `?` and each default."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from ruleslawyer.base import limits
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.reading.names import Names, shortened
from ruleslawyer.reading.yaml_tree import Node

T = TypeVar("T")
Key = tuple[str, ...]  # ("players", "witches", "shipping")
Separators = str | re.Pattern[str]  # characters, or a pattern

UNKNOWN = "?"
UNKNOWN_KEY = Text("Unknown key", "Neznámý klíč")
_FLAGS = Names(
    Text("Expected true or false, not", "Očekávám ano nebo ne, nikoli"),
    {"true": ["yes", "y", "on", "ano", "pravda", "1"], "false": ["no", "n", "off", "ne", "nepravda", "0"]},
)


class Unknown(NamedTuple):
    """A `?` and the values that it may stand for. With no values, they are too many to try."""

    key: Key
    values: tuple[object, ...]
    member: bool = False  # it says whether a list holds the last part of its key


@dataclass
class Notes:
    """What one reading of a document is told, and what it finds out."""

    file: str | None
    overrides: Mapping[Key, object] = field(default_factory=dict)
    unknowns: dict[Key, Unknown] = field(default_factory=dict)
    defaults: dict[Key, object] = field(default_factory=dict)
    lines: dict[Key, int | None] = field(default_factory=dict)
    stand_in: int = 0  # the place of the value that a `?` is read as


class Field:
    def __init__(self, node: Node, notes: Notes, key: Key = (), left_out: bool = False) -> None:
        self.node = Node.of(notes.overrides[key], node.line) if key in notes.overrides else node
        self.notes = notes
        self.key = key
        self.left_out = left_out and key not in notes.overrides
        notes.lines[key] = node.line

    @property
    def unknown(self) -> bool:
        return self.node.text == UNKNOWN

    def error(self, en: str, cs: str, nearest: str | None = None) -> InputError:
        return self._placed(InputError(en, cs, nearest=nearest))

    def child(self, name: str, node: Node, left_out: bool = False) -> "Field":
        return Field(node, self.notes, (*self.key, name), left_out or self.left_out)

    def guess(self, values: Iterable[T]) -> T:
        """Notes that this `?` is one of `values`. One stands in for it until the others are tried."""
        options = tuple(values)
        self.notes.unknowns[self.key] = Unknown(self.key, options)
        return options[self.notes.stand_in]

    def text(self) -> str:
        if self.node.text is None:
            raise self.error("Expected a single value.", "Očekávám jednu hodnotu.")
        return self.node.text

    def parse(self, convert: Callable[[str], T]) -> T:
        """Converts the text, and puts this field's place on any error."""
        text = self.text()
        try:
            return convert(text)
        except InputError as error:
            raise self._placed(error) from None

    def number(self, low: int = 0, high: int = limits.NUMBER) -> int:
        if self.unknown:
            return self.guess(range(low, high + 1))
        return self.parse(lambda text: whole_number(text, low, high))

    def flag(self) -> bool:
        return self.guess((False, True)) if self.unknown else self.parse(_FLAGS.resolve) == "true"

    def name(self, names: Names) -> str:
        return self.guess(names.all) if self.unknown else self.parse(names.resolve)

    def optional_name(self, names: Names) -> str | None:
        if self.unknown:
            return self.guess((None, *names.all))
        nothing = self.node.empty or self.node.items == () or (self.node.text or "").lower() in ("none", "-")
        return None if nothing else self.name(names)

    def items(self, separators: Separators = ",;") -> list["Field"]:
        """A list, or one text such as `E7, F6`. A list that is `?` is empty, and noted as beyond trying."""
        node = self.node
        if self.unknown:
            self.notes.unknowns[self.key] = Unknown(self.key, ())
            return []
        if node.pairs:
            raise self.error("Expected a list.", "Očekávám seznam.")
        nodes = []
        for each in node.items if node.items is not None else (node,):
            if each.text is not None and separators:
                border = f"[{separators}]" if isinstance(separators, str) else separators
                parts = (part.strip() for part in re.split(border, each.text))
                nodes += [Node(each.line, part) for part in parts if part]
            elif not each.empty and each.pairs != ():
                nodes.append(each)
        return [self.child(str(place), each) for place, each in enumerate(nodes, 1)]

    def subset(self, names: Names, separators: Separators = ",;") -> list[str]:
        """Distinct names. If the whole list is `?`, each name is an unknown of its own."""
        if self.unknown:
            members = {name: self.child(name, self.node) for name in names.all}
            held = [name for name, member in members.items() if member.flag()]
            for member in members.values():
                if member.unknown:
                    self.notes.unknowns[member.key] = self.notes.unknowns[member.key]._replace(member=True)
            return held
        found: list[str] = []
        for item in self.items(separators):
            name = item.name(names)
            if name in found and not item.unknown:
                raise item.error(f"{name} is listed twice.", f"{name} je v seznamu dvakrát.")
            found.append(name)
        return found

    def entries(self, names: Names | Callable[[str], str]) -> "Entries":
        """A mapping, under its keys' own spellings. A mapping that is `?` has `?` for every key."""
        resolve = names.resolve if isinstance(names, Names) else names
        if self.unknown and isinstance(names, Names):
            return Entries(self, {name: self.child(name, self.node) for name in names.all})
        if self.node.text is not None or self.node.items:
            raise self.error("Expected `key: value` entries.", "Očekávám položky `klíč: hodnota`.")
        found: dict[str, Field] = {}
        for key, value in self.node.pairs or ():
            written = Field(key, Notes(self.notes.file), self.key)
            name = written.parse(resolve)
            if name in found:
                first = found[name].node.line
                raise written.error(
                    f"The key '{name}' is given twice (also on line {first}).",
                    f"Klíč „{name}“ je uveden dvakrát (také na řádku {first}).",
                )
            found[name] = self.child(name, value._replace(line=key.line))
        depth = len(self.key)
        for path in self.notes.overrides:
            if len(path) > depth and path[:depth] == self.key and path[depth] not in found:
                found[path[depth]] = self.child(path[depth], Node(self.node.line, pairs=()))
        return Entries(self, found)

    def _placed(self, error: InputError) -> InputError:
        if label := ".".join(part for part in self.key if not part.isdigit()):
            error.cause = Text(*(f"{label}: {cause}" for cause in error.cause))
        return error.at(self.notes.file, self.node.line)


class Entries(dict[str, Field]):
    """The fields of a mapping."""

    def __init__(self, parent: Field, fields: Mapping[str, Field]) -> None:
        super().__init__(fields)
        self.parent = parent

    def stated(self, name: str) -> Field | None:
        """The field, unless it is left out or blank."""
        found = self.get(name)
        return found if found and not found.node.empty else None

    def default(self, name: str, value: Any = None) -> Field:
        """The field, or else `value`, which is noted so that a verdict can say that it assumed it."""
        found = self.stated(name)
        if found is None:
            found = self.parent.child(name, Node.of(value, self.parent.node.line), left_out=True)
        # `stronghold: null` says that there is none; a blank `shipping:` says nothing.
        if found.left_out and not (name in self and not self[name].left_out and value in (None, [], {})):
            self.parent.notes.defaults[found.key] = value
        return found

    def required(self, name: str) -> Field:
        found = self.stated(name)
        if found is None:
            raise self.parent.error(f"The key '{name}' is missing.", f"Chybí klíč „{name}“.")
        return found


def whole_number(text: str, low: int = 0, high: int = limits.NUMBER) -> int:
    shown = shortened(text)
    if not re.fullmatch(r"[+-]?[0-9]+", text):
        raise InputError(
            f"Expected a whole number, not '{shown}'.", f"Očekávám celé číslo, nikoli „{shown}“."
        )
    if len(text) > 10 or not low <= int(text) <= high:
        raise InputError(
            f"{shown} is out of range ({low} to {high}).", f"{shown} je mimo rozsah ({low} až {high})."
        )
    return int(text)


def keys(spellings: Mapping[str, Sequence[str] | str]) -> Names:
    """The keys of a mapping, each with its other spellings, the Czech ones among them."""
    return Names(
        UNKNOWN_KEY,
        {key: other.split(", ") if isinstance(other, str) else other for key, other in spellings.items()},
    )
