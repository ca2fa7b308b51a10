"""What the page offers for setting up a table. A game exports `EDITOR` from its `editor` module.

An editor only writes a document. Whether that table can be is for the game's reader and rules to say.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language, Text
from ruleslawyer.drawing.board import Owner, Piece, Terrain
from ruleslawyer.referee import registry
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


@dataclass(frozen=True)
class Tool:
    name: str
    looks: Terrain | Piece
    owned: bool = False  # it places a piece of the chosen player
    hexes: int = 1  # how many taps it takes
    options: Sequence[Option] = ()


@dataclass(frozen=True)
class Control:
    """One value of the situation as a part of a form."""

    path: tuple[str, ...]
    label: str
    kind: Literal["number", "text", "choice", "many", "row"] = "number"
    options: Sequence[Option] = ()
    example: str = ""  # shown in an empty text box
    separator: str = ", "  # between the items of a list in a text box
    default: object = None  # what holds while it is left out, if the written situation does not say


@dataclass(frozen=True)
class Placement:
    tool: str
    hexes: Sequence[str]
    player: str | None = None
    option: str | None = None


@dataclass
class Editor(ABC):
    title: ClassVar[Text]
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
