"""What a game's reader gives the rest of the program. It reads and writes; the rules decide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from ruleslawyer.asp.inquiries import Inquiry
from ruleslawyer.asp.state import Job, Outcome, State, Step
from ruleslawyer.asp.terms import Term
from ruleslawyer.base import paths
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language, Text
from ruleslawyer.reading.fields import Entries, Field, Key
from ruleslawyer.reading.names import Names
from ruleslawyer.referee.books import Books
from ruleslawyer.referee.playing import Row, Trace
from ruleslawyer.rulebook.rulebook import Rulebook

Stage = int | str | None  # a round's number, or a word for another part of the game


class Inference(NamedTuple):
    """Something that a record does not name, and that was found from the rest of it."""

    line: int  # from which it bears on the game
    until: int | None  # the line from which it no longer does
    key: str  # of a situation; or `unexplained`, at the first line that nothing explains
    value: tuple[str, ...]
    open: tuple[str, ...]  # all that would do as well, if the record does not settle it
    note: Text | None  # says so
    subject: Text | None = None  # the same, without the value that was taken

    def bears_by(self, line: int) -> bool:
        return self.line <= line

    def to_json(self) -> dict[str, Any]:
        return {"line": self.line, "key": self.key, "value": list(self.value), "open": list(self.open)}


class Rival(NamedTuple):
    """Another position that a record may mean just as well."""

    state: State
    differs_in: tuple[Inference, ...]


@dataclass(frozen=True)
class Log:
    """A recorded game: the table before the first move, and the rows after it."""

    start: Mapping[str, Any]
    rows: Sequence[Row]
    header_end: int  # the last line that `start` is read from
    books: Callable[["Game"], Books] = lambda _game: Books()  # makes new ones for each replay
    names: Mapping[str, str] = field(default_factory=dict)  # who played each side, where the record says
    # Where the record gives a player other starting points than the rules, and is taken at its word.
    starting_points: Mapping[str, int] = field(default_factory=dict)
    inferred: Sequence[Inference] = ()
    # Gives those of the position after a line, if the record leaves anything open.
    rivals: Callable[[int | None], Inquiry[list[Rival]]] | None = None
    written: Mapping[int, str] = field(default_factory=dict)  # the lines, if the rows are a translation
    answers: dict[Job, Outcome] = field(default_factory=dict)  # of the steps that were played to read it

    def quote(self, row: Row) -> str:
        return self.written.get(row.line or 0, row.text)

    def doubts(self, line: int | None) -> list[Text]:
        """What is only a guess in the position after a line. None is the record's end."""
        last = max([self.header_end, *(row.line or 0 for row in self.rows)]) if line is None else line
        return [
            each.note
            for each in self.inferred
            if each.note and each.bears_by(last) and (each.until is None or last < each.until)
        ]


class Possibility(NamedTuple):
    """One thing that a `?` may be, and the values of the situation's keys that say so."""

    name: str
    values: Mapping[Key, object]
    keys: tuple[Key, ...]  # where the `?` stands


class Standing(NamedTuple):
    """How far a game has got."""

    finished: bool
    scores: dict[str, int]
    winners: tuple[str, ...] = ()  # where the scores do not tell


class Game(ABC):
    name: ClassVar[str]  # as users write it
    # The top-level keys of a situation with their other spellings, besides those that every game has.
    keys: ClassVar[Mapping[str, str]]
    # Those of the keys that choose a variant of the rulebook, such as a map, each with its default or None.
    variants: ClassVar[Mapping[str, str | None]] = {}
    # The variants that add rules of their own, by slot. `registry.whole` chooses them all.
    expansions: ClassVar[Mapping[str, str]] = {}
    # Whether a recorded game is a situation with its rows under `move`.
    logs_are_situations: ClassVar[bool] = False
    # Whether the rules propose what may come next in a row that has begun.
    lists_sequels: ClassVar[bool] = False

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook

    @abstractmethod
    def read(self, entries: Entries) -> State:
        """The atoms of a situation. The rules' `impossible/2` finds boards that cannot be."""

    @abstractmethod
    def write(self, state: State) -> dict[str, Any]:
        """The inverse of `read`, with empty lists written out."""

    @abstractmethod
    def parse_row(self, text: str, state: State) -> Row:
        """Reads one row of the game's notation, or raises InputError."""

    @abstractmethod
    def row(self, mover: Term | None, commands: Sequence[Term]) -> Row:
        """The row that plays these commands, in notation that `parse_row` reads back to the same steps."""

    @abstractmethod
    def tally(self, state: State) -> dict[str, dict[str, Any]]:
        """For each player, the numbers (or lists and mappings of them) whose net change a verdict shows."""

    @abstractmethod
    def source(self, rule: str, lang: Language) -> str:
        """Where a rule is written, such as "Terra Mystica FAQ 1.1"."""

    @abstractmethod
    def citation(self, rule: str) -> str | None:
        """A short label, such as "FAQ 1.1a", if the rule is from the game's authority; otherwise None."""

    def template(self, lang: Language) -> str:
        """A commented starting situation."""
        return (paths.GAMES / self.rulebook.folder / f"template.{lang}.yaml").read_text(encoding="utf-8")

    def read_variants(self, stated: Callable[[str], Field | None]) -> dict[str, str]:
        """The variants that a situation chooses. `stated` gives one of its top-level keys."""
        chosen = {slot: field for slot in self.variants if (field := stated(slot))}
        return {
            slot: field.parse(self.rulebook.variant_names(slot).resolve) for slot, field in chosen.items()
        }

    def write_variants(self) -> dict[str, Any]:
        """The inverse of `read_variants`, without the defaults."""
        return {slot: name for slot, name in self.rulebook.variants if name != self.variants[slot]}

    def log_variants(self, text: str) -> dict[str, str]:
        """The variants that a text needs if it is a log of this game. `read_log` then reports any fault."""
        return {}

    def told_variants(self, text: str) -> dict[str, str]:
        """The variants, such as a map, that a question in plain words names."""
        return {}

    def deal(self, players: int, seed: int, lang: Language) -> dict[str, Any]:
        """A new table, as a situation's document without its `game`."""
        raise InputError(f"A table of {self.name} cannot be dealt.", f"Hru {self.name} rozdat nelze.")

    def possibilities(self, state: State, rows: Sequence[Row]) -> Iterable[Possibility]:
        """For a `?` that is tried only where the rows touch it. The state holds the first of them."""
        return ()

    def standing(self, state: State) -> Standing:
        scores = {player: numbers["vp"] for player, numbers in self.tally(state).items()}
        return Standing(("finished",) in state["phase"], scores)

    def open_stocks(self, state: State) -> dict[tuple[str, str], int]:
        """The stand-in amount of each (player, stock) that the situation left out. Its fall is `needs`."""
        return {}

    def steps(self, mover: Term | None, commands: Sequence[Term]) -> tuple[Step, ...]:
        """The steps of `row`, for a search that needs no text."""
        return self.row(mover, commands).steps

    def points(self, outcome: Outcome) -> Iterable[tuple[str, str, int]]:
        """Who scored in a step, by which rule, and how much."""
        for name, sign in (("gains", 1), ("pays", -1)):
            for rule, player, resource, amount in outcome.sorted(name):
                if resource == "vp" and amount:
                    yield self.player_name(player), rule, sign * amount

    def stage(self, state: State) -> Stage:
        """The part of the game to which points scored now belong, if the game tells its parts apart."""
        return None

    def spell_choice(self, commands: Sequence[Term]) -> str:
        """One option of a choice, as it is written within a row."""
        return self.row(None, commands).text

    def stocks(self, state: State, player: Term | None) -> dict[str, int]:
        """What the player holds of each stock that conversions can fill."""
        return {}

    def player_name(self, player: Term | None) -> str:
        """A mover's key under `players`."""
        return str(player)

    def player_named(self, text: str, state: State) -> Term:
        """The mover that a user means, or an InputError."""
        return Names(Text("Unknown player", "Neznámý hráč"), list(self.tally(state))).resolve(text)

    def hex_named(self, text: str, state: State) -> str:
        """The hex that a user means, or an InputError."""
        return text.upper()

    def stock_key(self, player: str, stock: str) -> Key:
        """Where a situation states one of `open_stocks`."""
        return "players", self.player_name(player), *stock.split(".")

    def key_word(self, part: str, lang: Language) -> str:
        """One part of a situation's key, for use in a sentence."""
        return part if lang == "en" else self.rulebook.vocabulary.word(part, lang)

    def extras(self, trace: Trace, lang: Language) -> dict[str, Any]:
        """The game's own keys of a verdict, such as `route`, made from the rules' `reports/2` atoms."""
        return {}

    def describe_extras(self, extras: Mapping[str, Any], lang: Language) -> list[str]:
        """Those keys as lines of the text verdict."""
        return []

    def read_log(self, text: str, file: str, until: int | None = None) -> Log | None:
        """The recorded game, read as far as line `until`, or None if the text is not a log of this game."""
        return None
