"""The answer to "is this move legal?". One frozen type feeds the text, the JSON and the tests."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from ruleslawyer.base.frozen import Result, plain
from ruleslawyer.referee.playing import Status
from ruleslawyer.referee.situation import Situation

FixSearch = Literal["found", "none", "gave-up"]
EXIT_CODES: Mapping[Status, int] = {"legal": 0, "illegal": 1, "depends": 3}


@dataclass(frozen=True)
class Ground:
    """A fact behind a reason, and the facts behind that."""

    text: str
    why: tuple["Ground", ...] = ()


@dataclass(frozen=True)
class Reason:
    rule: str
    holds: bool
    text: str
    source: str
    citation: str  # the short form: "FAQ 1.1a", or the rule's id
    fired: bool = True  # False for an effect that was considered and did not happen
    why: tuple[Ground, ...] = ()  # only if asked for


@dataclass(frozen=True)
class Item:
    """One term of what the move costs (negative) or gains."""

    rule: str
    player: str
    resource: str
    amount: int


@dataclass(frozen=True)
class Assumption(Result):
    key: str
    value: object
    text: str
    decisive: str | None = None  # the default in players' words, if the move is illegal only by it


@dataclass(frozen=True)
class OpenChoice:
    choice: str
    text: str


@dataclass(frozen=True)
class Dependency:
    kind: str  # unknown or not-covered
    key: str
    text: str


@dataclass(frozen=True)
class Unconfirmed:
    key: str
    text: str


@dataclass(frozen=True)
class Fix(Result):
    move: str
    set: Mapping[str, object]
    text: str
    said: str = ""  # `move` in words


@dataclass(frozen=True)
class OtherReading:
    reading: str
    verdict: Status
    text: str


@dataclass(frozen=True)
class Verdict(Result):
    verdict: Status
    move: str | None  # the first illegal row, or all rows, one to a line
    reasons: tuple[Reason, ...] = ()
    changes: Mapping[str, Mapping[str, Any]] | None = None
    items: tuple[Item, ...] = ()
    needs: Mapping[str, int] = field(default_factory=dict)
    assumes: tuple[Assumption, ...] = ()
    open: tuple[OpenChoice, ...] = ()
    depends_on: tuple[Dependency, ...] = ()
    unconfirmed: tuple[Unconfirmed, ...] = ()
    fixes: tuple[Fix, ...] = ()
    fix_search: FixSearch | None = None  # how the search for fixes ended, if there was one
    other_readings: tuple[OtherReading, ...] = ()
    extras: Mapping[str, Any] = field(default_factory=dict)  # the game's own keys
    after: Situation | None = None
    said: str | None = None  # `move` in words

    @property
    def legal(self) -> bool | None:
        """True, False, or None for "depends"."""
        return None if self.verdict == "depends" else self.verdict == "legal"

    def to_json(self) -> dict[str, Any]:
        document: dict[str, Any] = {}
        for name, value in vars(self).items():
            if name == "extras":
                document.update(plain(value))
            elif isinstance(value, tuple):
                document[name] = [plain(each) for each in value]
            elif isinstance(value, Mapping):
                document[name] = plain(value)
            elif value is not None or name == "move":
                document[name] = value
        return document
