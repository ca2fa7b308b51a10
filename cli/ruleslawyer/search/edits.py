"""A move and a situation as repairs have changed them. rules/common/search.lp lists the edits."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ruleslawyer.asp.terms import Term, split
from ruleslawyer.reading.fields import Key
from ruleslawyer.referee.situation import key_of
from ruleslawyer.search.attempts import Commands, commands_of


@dataclass(frozen=True)
class Draft:
    commands: Commands
    settings: tuple[tuple[Key, Any], ...] = ()  # lists are tuples here
    details: tuple[Term, ...] = ()  # the settings in words
    cost: int = 0
    convert: bool = False  # the conversions that pay for it are still to be found

    @property
    def identity(self) -> object:
        return self.commands, frozenset(self.settings), self.convert

    def edited(self, edit: Term, failed: int, document: Mapping[str, Any]) -> "Draft":
        """`failed` is the place of the command that broke a rule, and `document` the situation as given."""
        commands = self.commands
        match split(edit):
            case "all", (edits,):
                draft = self
                for each in commands_of(edits):
                    draft = draft.edited(each, failed, document)
                return draft
            case "convert", ():
                return replace(self, convert=True)
            case "prepend", (new,):
                commands = commands_of(new) + commands
            case "append", (new,):
                commands += commands_of(new)
            case "insert", (new,):
                commands = commands[:failed] + commands_of(new) + commands[failed:]
            case "replace", (place, new):
                commands = commands[: failed + place] + commands_of(new) + commands[failed + place + 1 :]
            case "rewrite", (new,):
                commands = commands_of(new)
            case "truncate", ():
                commands = commands[:failed]
            case name, (key, value, detail):
                return self._with_setting(name, key_of(key), value, detail, document)
            case _:
                raise AssertionError(f"unknown edit {edit}")
        return replace(self, commands=commands)

    def _with_setting(
        self, edit: str, key: Key, value: Term, detail: Term, document: Mapping[str, Any]
    ) -> "Draft":
        settings = dict(self.settings)
        old = settings[key] if key in settings else _looked_up(document, key)
        new = _plain(value)
        if edit == "raise":
            new = tuple(map(sum, zip(old, new, strict=True))) if isinstance(new, tuple) else (old or 0) + new
        elif edit == "include":
            new = (*(old or ()), new)
        elif edit == "exclude":
            new = _without(old, new)
        if new == old:
            return self
        details = self.details if detail == "unsaid" else (*self.details, detail)
        return replace(self, settings=tuple({**settings, key: new}.items()), details=details)

    def values(self) -> dict[Key, Any]:
        """The settings as a document has them."""
        return {key: _thawed(value) for key, value in self.settings}


def _plain(value: Term) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_plain, commands_of(value)))
    return {"true": True, "false": False, "none": None}.get(value, value) if isinstance(value, str) else value


def _without(collection: Any, item: Any) -> Any:
    if isinstance(collection, frozenset):
        return frozenset(pair for pair in collection if pair[0] != item)
    if isinstance(collection, tuple):
        return tuple(each for each in collection if each != item)
    return None if collection == item else collection


def _looked_up(document: Any, key: Key) -> Any:
    for name in key:
        document = document.get(name) if isinstance(document, Mapping) else None
    if isinstance(document, Mapping):
        return frozenset(document.items())
    return tuple(document) if isinstance(document, list) else document


def _thawed(value: Any) -> Any:
    if isinstance(value, frozenset):
        return dict(sorted(value))
    return list(map(_thawed, value)) if isinstance(value, tuple) else value
