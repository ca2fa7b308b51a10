"""Splits a move's words into clauses, one to a verb."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from ruleslawyer.base.errors import InputError
from ruleslawyer.words.sentences.tokens import Token

T = TypeVar("T")
SUBJECT = "subject"  # the role of a player who is named before a later verb


class Clause:
    """A verb and its words. A reader takes words out; whatever it leaves was not understood."""

    def __init__(self, verb: Token, tokens: Sequence[Token]) -> None:
        self.verb = verb
        self.tokens = list(tokens)

    def has(self, kind: str, value: str | None = None) -> bool:
        return any(token.kind == kind and value in (None, token.value) for token in self.tokens)

    def take(self, kind: str, *roles: str | None, value: str | None = None) -> str | None:
        """The value of the first word of a kind; with roles, only after one of those prepositions."""
        for place, token in enumerate(self.tokens):
            if token.kind == kind and (not roles or token.role in roles) and value in (None, token.value):
                return self.tokens.pop(place).value or kind
        return None

    def take_all(self, kind: str, *roles: str | None) -> list[str]:
        return list(iter(lambda: self.take(kind, *roles), None))

    def take_counted(self, kind: str, value: str | None = None) -> tuple[int | None, str | None]:
        """The first word of a kind, with the number or the article that stands right before it."""
        for place, token in enumerate(self.tokens):
            if token.kind == kind and value in (None, token.value):
                before = self.tokens[place - 1] if place else token
                counted = before.kind in ("number", "article")
                del self.tokens[place - counted : place + 1]
                return int(before.value or 1) if counted else None, token.value or kind
        return None, None

    def need(self, value: T | None, en: str, cs: str) -> T:
        if value is None:
            raise InputError(f"'{self.verb.word}': say {en}.", f"„{self.verb.word}“: uveďte, {cs}.")
        return value

    def close(self) -> None:
        for token in self.tokens:
            if token.kind != "article":
                raise InputError(
                    f"It is not clear what '{token.word}' means with '{self.verb.word}'.",
                    f"Není jasné, co znamená „{token.word}“ ve spojení s „{self.verb.word}“.",
                )


def clauses_of(tokens: Iterable[Token]) -> list[Clause]:
    """Words go with the verb on their side of an `and` or a comma; with none there, with the one before."""
    clauses: list[Clause] = []
    waiting: list[Token] = []
    role, parted = None, True
    for before, token in pairwise([Token("", "", ""), *tokens]):
        if token.kind == "space" and before.kind != "number":  # "the hex E6", but not "two hexes"
            continue
        if token.kind == "role":
            # In "from the city on A1", "on" belongs to the city.
            role = (
                role
                if role in ("from", "to") and token.value == "at" and before.kind == "piece"
                else token.value
            )
        elif token.kind == "verb":
            opening = [
                each._replace(role=each.role or SUBJECT) if each.kind == "player" else each
                for each in waiting
            ]
            clauses.append(Clause(token, opening))
            waiting, role, parted = [], None, False
        elif token.kind == "and":
            if clauses:
                clauses[-1].tokens += waiting
                waiting = []
            role, parted = None, True
        elif token.kind != "filler":
            (waiting if parted else clauses[-1].tokens).append(token._replace(role=role))
            # A preposition governs as far as a hex: "from blue's city A1".
            role = None if token.kind == "hex" else role
    if clauses:
        clauses[-1].tokens += waiting
    return clauses
