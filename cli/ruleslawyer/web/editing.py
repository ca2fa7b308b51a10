"""What the page offers for setting up a table. A game exports `EDITOR` from its `editor` module.

An editor only writes a document. Whether that table can be is for the game's reader and rules to say.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language, Text
from ruleslawyer.drawing.board import Owner, Piece, Terrain
from ruleslawyer.referee import registry
from ruleslawyer.referee.changes import change_text
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.situation import Situation
from ruleslawyer.web import documents
from ruleslawyer.web.documents import Document

ERASER = "eraser"


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    group: str | None = None  # of a row's options, only one of each group fits in it
    most: int = 1  # how many times a tally may hold it


@dataclass(frozen=True)
class Tool:
    name: str
    looks: Terrain | Piece
    owned: bool = False  # it places a piece of the chosen player
    hexes: int = 1  # how many taps it takes
    options: Sequence[Option] = ()
    sites: Sequence[Sequence[str]] = ()  # the only pairs of hexes that it can join
    hint: str = ""  # what to tap, where the page cannot tell


@dataclass(frozen=True)
class Control:
    """One value of the situation as a part of a form."""

    path: tuple[str, ...]
    label: str
    kind: Literal["number", "numbers", "choice", "many", "tally", "row"] = "number"
    options: Sequence[Option] = ()
    default: object = None  # what holds while it is left out, if the written situation does not say
    value: object = None  # for one that the situation holds in another shape; see `Editor.put`


class Holding(NamedTuple):
    """One of a player's values, as it stands by the board."""

    label: str
    value: str
    key: str  # of its control, inside the player's entry


class Open(NamedTuple):
    """Something that earlier rows have left to settle."""

    text: str
    player: str | None
    without: Mapping[tuple[str, ...], object]  # the values that clear it


class Result(NamedTuple):
    """How a game has ended."""

    winners: Sequence[str]
    unit: str  # what the scores count
    scores: Mapping[str, int]


@dataclass(frozen=True)
class Placement:
    tool: str
    hexes: Sequence[str]
    player: str | None = None
    option: str | None = None


@dataclass
class Editor(ABC):
    title: ClassVar[Text]
    # For a key that no control has, the tool that sets it.
    tools_of_keys: ClassVar[Mapping[str, str]] = {}
    # The rules whose reasons tell a move's outcome for the other players.
    foremost_rules: ClassVar[frozenset[str]] = frozenset()
    game: Game
    lang: Language

    @abstractmethod
    def seats(self) -> list[Owner]:
        """The players to choose from."""

    @abstractmethod
    def tools(self) -> list[Tool]:
        """All but the eraser, the most used first."""

    @abstractmethod
    def place(self, document: Document, placement: Placement) -> None:
        """Uses a tool. Placing the same piece again takes it away."""

    @abstractmethod
    def table_controls(self, situation: Situation) -> list[Control]: ...

    @abstractmethod
    def player_controls(self, situation: Situation, player: str) -> list[Control]:
        """With paths inside the player's own entry."""

    def free_seats(self, seated: tuple[Owner, ...]) -> list[Owner]:
        return [seat for seat in self.seats() if all(seat.name != each.name for each in seated)]

    def blank(self) -> Document:
        """A table with nobody at it."""
        return {"game": self.game.name, "players": {}}

    def document(self, situation: Situation) -> Document:
        return documents.stated(situation)

    def seat(self, document: Document, player: str) -> None:
        document["players"].setdefault(player, {})

    def unseat(self, document: Document, player: str) -> None:
        del document["players"][player]
        documents.remove(document, "turn", player)

    def put(self, document: Document, path: Sequence[str], value: object) -> None:
        """Sets a control's value. None leaves it out."""
        documents.put(document, path, value)

    def table_sizes(self) -> range:
        """For how many players `fresh` can set a whole game up."""
        return range(0)

    def fresh(self, players: Sequence[str], seed: int | None) -> Document:
        """A game's start. With a seed, what a group would draw at its table is drawn."""
        raise InputError("The page cannot start this game.", "Tuto hru stránka založit neumí.")

    def moment(self, situation: Situation) -> list[str]:
        """How far the game has got, such as its round and phase."""
        return []

    def result(self, situation: Situation) -> Result | None:
        """None until the game is over."""
        return None

    def holdings(self, situation: Situation, player: str) -> list[Holding]:
        return []

    def home(self, situation: Situation, player: str) -> str | None:
        """The hex to bring into view when the player is selected."""
        return None

    def open_items(self, situation: Situation) -> list[Open]:
        return []

    def playable(self, after: Situation) -> bool:
        """Whether a legal row that leaves this table has an outcome to carry out."""
        return True

    def change_text(self, change: Mapping[str, Any]) -> str:
        """What a move does to one player's numbers."""
        return change_text(self.game, change, self.lang)

    def change_lines(self, changes: Mapping[str, Mapping[str, Any]]) -> list[str]:
        texts = {player: self.change_text(change) for player, change in changes.items()}
        return [f"{self.word(player)}: {text}" for player, text in texts.items() if text]

    def placed_options(self, situation: Situation) -> list[str]:
        """The tools' options that are on the table already."""
        return []

    def growths(self, situation: Situation) -> Mapping[str, Mapping[str, object]]:
        """The ways to draw more of the map: each one's label, and the keys that it sets."""
        return {}

    def say(self, en: str, cs: str) -> str:
        return Text(en, cs).say(self.lang)

    def word(self, name: str, count: int | None = None) -> str:
        return self.game.rulebook.vocabulary.word(name, self.lang, count=count)

    def options(self, names: Sequence[str]) -> list[Option]:
        return [Option(name, self.word(name)) for name in names]

    def yes_or_no(self) -> list[Option]:
        return [Option("true", self.say("yes", "ano")), Option("false", self.say("no", "ne"))]


def editor_of(game: Game, lang: Language) -> Editor:
    module = registry.part(game, "editor")
    if module is None:
        raise InputError("The page has no tools for this game.", "Stránka pro tuto hru nemá nástroje.")
    editor: type[Editor] = module.EDITOR
    return editor(game, lang)


def editors(lang: Language) -> list[Editor]:
    """Of the games that the page can set up."""
    games = map(registry.get, reversed(registry.NAMES.all))
    return [editor_of(game, lang) for game in games if registry.part(game, "editor")]
