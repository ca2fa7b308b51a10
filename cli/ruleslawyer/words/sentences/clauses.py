"""A run of mentions that one part of a move may account for."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, TypeVar

from ruleslawyer.base.errors import InputError
from ruleslawyer.reading.names import shortened
from ruleslawyer.words.sentences.mentions import IDLE
from ruleslawyer.words.sentences.tokens import Token

T = TypeVar("T")
GUESS = 0.1  # the strain of a reading that no word calls for


class UnfitError(Exception):
    """The clause is not about this kind of move at all."""


class Clause:
    """A reader takes mentions out. Whatever it leaves, it has not accounted for.

    `kinds` holds one kind or several with spaces between them; `kind=value` narrows one.
    """

    def __init__(self, tokens: Sequence[Token], before: Sequence[Token] = ()) -> None:
        self.whole = tokens
        self.before = before  # the sentence so far
        self.tokens = list(tokens)
        self.strain = 0.0  # how far-fetched the reading is

    def find(self, kinds: str, *roles: str | None) -> list[Token]:
        return found_in(self.tokens, kinds, *roles)

    def remove(self, *tokens: Token) -> None:
        for token in tokens:
            self.tokens.remove(token)

    def take(self, kinds: str, *roles: str | None) -> Token | None:
        """The first such mention, with its amount, which the caller must then account for."""
        found = self.find(kinds, *roles)[:1]
        self.remove(*found)
        return found[0] if found else None

    def take_all(self, kinds: str, *roles: str | None) -> list[Token]:
        found = self.find(kinds, *roles)
        self.remove(*found)
        return found

    def value(self, kinds: str, *roles: str | None) -> str | None:
        """The value of the first such mention that is of one thing."""
        for token in self.find(kinds, *roles):
            if token.amount in (None, 1):
                self.remove(token)
                return token.value or token.kind
        return None

    def values(self, kinds: str, *roles: str | None) -> list[str]:
        return list(iter(lambda: self.value(kinds, *roles), None))

    def number(self, *roles: str | None) -> int | None:
        token = self.take("number", *roles)
        return int(token.value) if token else None

    def verbs(self, names: str) -> set[str]:
        """Takes these verbs out, and says which were there."""
        found = [token for token in self.tokens if token.kind == "verb" and token.value in names.split()]
        self.remove(*found)
        return {token.value for token in found}

    def lone(self, kinds: str) -> bool:
        """Whether such a mention stands between joints by itself, as "build" in "dig, build, upgrade"."""
        parts = [token.part for token in Clause(self.whole).left]
        return any(parts.count(token.part) == 1 < len(parts) for token in found_in(self.whole, kinds))

    def marked(self, mark: str) -> bool:
        return any(mark in token.marks for token in self.whole)

    def only_if(self, condition: object) -> None:
        if not condition:
            raise UnfitError

    def need(self, value: T | None, en: str, cs: str) -> T:
        if value is None or value == []:
            said = said_in(self.whole)[-1:] if self.whole[0].kind in IDLE else []  # and not "I'm"
            word = shortened([*found_in(self.whole, "verb"), *said, self.whole[0]][0].word)
            raise InputError(f"'{word}': say {en}.", f"„{word}“: uveďte, {cs}.")
        return value

    @property
    def left(self) -> list[Token]:
        return [token for token in self.tokens if token.kind not in IDLE or (token.amount or 1) > 1]


def found_in(tokens: Sequence[Token], kinds: str, *roles: str | None) -> list[Token]:
    wanted = kinds.split()
    return [
        token
        for token in tokens
        if (token.kind in wanted or f"{token.kind}={token.value}" in wanted)
        and (not roles or token.role in roles)
    ]


def unclear(token: Token) -> InputError:
    word = shortened(token.word if (token.amount or 1) == 1 else f"{token.amount} {token.word}")
    if token.kind in ("not", "doubt"):
        return InputError(
            f"'{word}' leaves the move in doubt. Say only what is done, in the order of play.",
            f"Kvůli slovu „{word}“ není tah jednoznačný. Uveďte jen to, co se dělá, v pořadí hry.",
        )
    return InputError(f"It is not clear what '{word}' means here.", f"Není jasné, co zde znamená „{word}“.")


def parts_of(tokens: Sequence[Token]) -> list[list[Token]]:
    """The runs of mentions between joints."""
    return [list(part) for _, part in groupby(tokens, lambda token: token.part)]


def part_with(token: Token, tokens: Sequence[Token]) -> list[Token]:
    return [each for each in tokens if each.part == token.part]


def with_comma_before(tokens: Sequence[Token], at: int) -> list[Token]:
    later = [each._replace(part=each.part + 1) for each in tokens[at:]]
    return [*tokens[:at], later[0]._replace(joint="comma"), *later[1:]]


def said_in(move: Sequence[Token]) -> list[Token]:
    """What a move says besides whose it is."""
    return [each for each in Clause(move).left if each.kind != "player"]


def says_again(tokens: Sequence[Token]) -> bool:
    """As "too", "one more" and "again" do."""
    return any(each.marks & {"too", "more", "again"} for each in tokens)


def put_after(move: list[Token], anchor: Token, kind: str, value: str, role: str | None = None) -> None:
    """Adds a mention that the text leaves unsaid."""
    move.insert(move.index(anchor) + 1, Token(kind, value, value, role=role, part=anchor.part))


def recast(move: list[Token], token: Token, **changes: Any) -> None:
    move[move.index(token)] = token._replace(**changes)
