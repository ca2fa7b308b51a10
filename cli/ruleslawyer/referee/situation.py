"""A table at one moment, as read from a document or reached by play."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any

from ruleslawyer.asp.inquiries import Inquiry
from ruleslawyer.asp.state import Job, State, Step
from ruleslawyer.asp.terms import Term, split
from ruleslawyer.base import limits
from ruleslawyer.base.arguments import listed
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import LANGUAGES
from ruleslawyer.reading import fields, yaml_tree
from ruleslawyer.reading.fields import UNKNOWN, Field, Key, Notes
from ruleslawyer.reading.names import Names
from ruleslawyer.reading.yaml_tree import Node
from ruleslawyer.referee import registry
from ruleslawyer.referee.game import Game, Rival
from ruleslawyer.rulebook.rulebook import StrPath

# `name` and the keys after it belong to rule cases, which are situations too.
_COMMON_KEYS = {
    "game": "hra",
    "move": "tah, tahy",
    "readings": "výklady",
    "with": "domácí pravidla",
    "name": "název",
    "date": "datum",
    "by": "autor, rozhodl",
    "note": "poznámka",
    "expect": "očekávám, očekávání",
}
COMMON_KEYS = fields.keys(_COMMON_KEYS)
_VALIDATE = Step(None, ("validate",))


@dataclass(frozen=True, eq=False)
class Situation(Mapping[str, Any]):
    """Immutable. As a mapping it is the situation in the file's own shape."""

    game: Game
    state: State
    rows: tuple[tuple[str, int | None], ...] = ()  # the file's own `move`, with lines
    notes: Notes = field(default_factory=lambda: Notes(None))
    tree: Node | None = None  # the document that gives this state
    rivals: Callable[[], Inquiry[list[Rival]]] | None = None  # of a position in a log that leaves things open

    @cached_property
    def _document(self) -> dict[str, Any]:
        written = self.game.write(self.state)
        players = written.pop("players")
        readings = [name for (name,) in self.state.select("reading")]
        document = {
            "game": self.game.name,
            **self.game.write_variants(),
            **self.house_key(),
            **written,
            "readings": readings,
            "players": players,
        }
        for key in self.notes.unknowns:
            _mark_unknown(document, key)
        return document

    def __getitem__(self, key: str) -> Any:
        return deepcopy(self._document[key])

    def __iter__(self) -> Iterator[str]:
        return iter(self._document)

    def __len__(self) -> int:
        return len(self._document)

    def __hash__(self) -> int:
        return hash(self.state)

    def __repr__(self) -> str:
        return f"<Situation {self.game.name}: {', '.join(self._document['players'])}>"

    def to_yaml(self, folder: StrPath = ".") -> str:
        """The text of a file that is to stand in `folder`."""
        return yaml_tree.dump({**self._document, **self.house_key(folder)})

    def house_key(self, folder: StrPath = ".") -> dict[str, list[str]]:
        """The `with` entry that loads this situation's house rules from `folder`, if it has any."""
        names = [_named_from(folder, path) for path in self.game.rulebook.house_files]
        return {"with": names} if names else {}

    def advanced(self, state: State) -> "Situation":
        """The situation that play has led to."""
        return Situation(self.game, state, notes=Notes(self.notes.file))

    def with_readings(self, names: Iterable[str]) -> "Situation":
        every: list[str] = listed(names)
        own = [name for name in every if not registry.is_idle_reading(self.game, name)]
        return replace(self, state=self.game.rulebook.with_readings(self.state, own))

    def with_values(self, values: Mapping[Key, object]) -> "Situation":
        """The situation with some keys set. Not validated: see `validation`."""
        readings = [name for (name,) in self.state.select("reading")]
        notes = Notes(self.notes.file, {**self.notes.overrides, **values, ("readings",): readings})
        return read(self.game, self.tree or Node.of(self._document), notes)

    def key_spelled(self, parent: Key, key: Node) -> str:
        """The reader's own name for a key that a user wrote under `parent`, or an InputError."""
        alone = Node(None, pairs=((key._replace(line=-1), Node(None, pairs=())),))
        notes = Notes(None, {parent: alone})
        try:
            read(self.game, Node.of(self._document), notes)
            error = InputError(f"Unknown key '{key.text}'.", f"Neznámý klíč „{key.text}“.")
        except InputError as raised:
            error = raised
        # The reader notes the line of each key that it takes, even if it then refuses the value.
        for found, line in notes.lines.items():
            if line == -1 and found[:-1] == parent:
                return found[-1]
        error.line = key.line
        raise error

    @property
    def validation(self) -> Job:
        """The job whose `impossible` atoms are this table's defects."""
        return Job(self.state, _VALIDATE, frozenset({"impossible"}))


class ImpossibleError(InputError):
    """The document reads well, but no table can look like that."""


def validated(situation: Situation) -> Situation:
    return situation.game.rulebook.engine.run(validating(situation))


def validating(situation: Situation) -> Inquiry[Situation]:
    defects = (yield situation.validation).sorted("impossible")
    # A stand-in for `?` may be impossible without the user being wrong.
    guessed = situation.notes.unknowns
    for key, detail in ((key_of(key), detail) for key, detail in defects):
        if not any(key[: len(other)] == other or other[: len(key)] == key for other in guessed):
            lines = situation.notes.lines
            line = next(lines[key[:size]] for size in range(len(key), -1, -1) if key[:size] in lines)
            en, cs = (situation.game.rulebook.wording(lang).sentence(detail) for lang in LANGUAGES)
            raise ImpossibleError(en, cs, situation.notes.file, line)
    return situation


def common_field(tree: Node, name: str, file: str | None, keys: Names = COMMON_KEYS) -> Field | None:
    """One of the keys that every game has, before the game is known."""
    for key, value in tree.pairs or ():
        if keys.find(key.text or "") == name:
            return Field(value._replace(line=key.line), Notes(file), (name,))
    return None


def game_of(tree: Node, file: str | None) -> Game:
    if tree.pairs is None:
        raise InputError(
            "This is neither a situation (`key: value` lines, with `game:`) nor a game log.",
            "Toto není situace (řádky `klíč: hodnota`, mezi nimi `hra:`) ani záznam hry.",
            file,
            tree.line,
        )
    if named := common_field(tree, "game", file):
        game = named.parse(registry.get)
        chosen = game.read_variants(lambda key: common_field(tree, key, file, _top_keys(type(game))))
        return registry.get(game.name, chosen.items())
    options = ", ".join(registry.NAMES.all)
    raise InputError(
        f"The key 'game' is missing ({options}).", f"Chybí klíč „game“ ({options}).", file, tree.line
    )


def key_of(term: Term) -> Key:
    """The rules write the key `players.witches.shipping` as `key(players, witches, shipping)`."""
    return tuple(map(str, split(term)[1]))


def read(game: Game, tree: Node, notes: Notes) -> Situation:
    entries = Field(tree, notes).entries(_top_keys(type(game)))
    try:
        state = game.read(entries)
    except InputError as error:
        if not notes.unknowns or notes.stand_in:
            raise
        with suppress(InputError):  # the fault may be that of a stand-in for `?`
            return read(game, tree, Notes(notes.file, notes.overrides, stand_in=-1))
        raise error from None
    for item in entries["readings"].items() if "readings" in entries else ():
        if not registry.is_idle_reading(game, item.text()):
            state = game.rulebook.with_readings(state, [item.parse(game.rulebook.reading_names.resolve)])
    return Situation(game, state, written_rows(entries.stated("move")), notes, tree)


@cache
def _top_keys(game: type[Game]) -> Names:
    return fields.keys({**_COMMON_KEYS, **game.keys})


def written_rows(move: Field | None, most: int = limits.MOVE_ROWS) -> tuple[tuple[str, int | None], ...]:
    if move is None:
        return ()
    nodes = move.node.items if move.node.items is not None else (move.node,)
    if len(nodes) > most:
        raise move.error(f"More than {most} rows.", f"Více než {most} řádků.")
    rows: list[tuple[str, int | None]] = []
    for node in nodes:
        # YAML takes an unquoted `- red: culture` for a mapping.
        for pair in node.pairs or ((node,),):
            text = ": ".join(move.child(str(len(rows) + 1), part).text() for part in pair)
            rows.append((text, pair[0].line))
    return tuple(rows)


def _mark_unknown(document: Any, key: Key) -> None:
    """Writes `?` at the key, or over the list that it leads into."""
    name, *rest = key
    if rest and isinstance(document.get(name, {}), dict):
        _mark_unknown(document.setdefault(name, {}), tuple(rest))
    else:
        document[name] = UNKNOWN


def _named_from(folder: StrPath, path: str) -> str:
    with suppress(ValueError):  # on Windows, no relative path leads to another drive
        path = os.path.relpath(path, os.path.realpath(folder))
    return path.replace(os.sep, "/")
