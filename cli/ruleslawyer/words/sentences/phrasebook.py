"""From plain words to a game's notation: what all games do alike."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import islice, product
from typing import ClassVar

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import LANGUAGES, Language
from ruleslawyer.reading.names import shortened
from ruleslawyer.referee.playing import Row
from ruleslawyer.referee.situation import Situation
from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.sentences.clauses import Clause, clauses_of
from ruleslawyer.words.sentences.tokens import UNKNOWN, Glossary, Names, Token, tokens_of

_MOST_CANDIDATES = 8
# What a clause can mean, each in the game's notation. More than one makes the move ambiguous.
Meanings = list[str]


class AmbiguousMoveError(InputError):
    def __init__(self, candidates: list[str], count: int) -> None:
        listed = "; ".join(f'"{row}"' for row in candidates) + ("; ..." if count > len(candidates) else ".")
        super().__init__(
            f"That can mean more than one move. Choose: {listed}",
            f"To může znamenat více tahů. Vyberte si: {listed}",
        )
        self.candidates = candidates
        self.args = (candidates, count)  # so that it can be pickled

    def to_json(self, lang: Language = "en") -> dict[str, object]:
        return {**super().to_json(lang), "candidates": self.candidates}


class Phrasebook(ABC):
    notation_words: ClassVar[str]  # the words that a part of the notation starts with

    def __init__(self, situation: Situation) -> None:
        self.game = situation.game
        self.state = situation.state
        self.lang: Language = "en"

    @abstractmethod
    def names(self) -> Names:
        """The game's nouns. The kinds `player` and `hex` are needed; earlier kinds win a shared spelling."""

    @abstractmethod
    def read(self, mover: str | None, clauses: Sequence[Clause]) -> list[Meanings]:
        """The parts of the row in order. It takes from the clauses each word that it accounts for."""

    def completed(self, notation: str) -> str:
        """The row with what plain words leave unsaid."""
        return notation

    def understand(self, text: str) -> Row | None:
        names = self.names()
        glossaries = [Glossary(self.game.rulebook.folder, names, lang) for lang in LANGUAGES]
        tokens, glossary = tokens_of(text, glossaries)
        self.lang = glossary.lang
        sentence = tokens[1:] and tokens[0].kind == "player" and tokens[1].word != ":"
        if not sentence and not any(token.kind in ("verb", "not") for token in tokens):
            return None
        notation_like = self._looks_like_notation(text, tokens)
        if notation_like and any(token.inflected for token in tokens):  # `witchs: build F4` is a typo
            return None
        try:
            for token in tokens:
                if token.kind == UNKNOWN and re.fullmatch(r"[A-Za-z][0-9]+", token.word):
                    self.game.hex_named(token.word, self.state)  # raises, with the nearest hex
            _refuse_doubtful_words(tokens, glossary)
            mover = _take_subject(tokens, self.lang)
            clauses = clauses_of(tokens)
            if not clauses:
                raise InputError("Say what the player does.", "Uveďte, co hráč dělá.")
            parts = self.read(mover, clauses)
            for clause in clauses:
                clause.close()
        except InputError:
            if notation_like:
                return None
            raise
        opening = f"{mover}: " if mover else ""
        rows = [opening + ". ".join(filter(None, each)) for each in islice(product(*parts), _MOST_CANDIDATES)]
        if rows[1:]:
            raise AmbiguousMoveError(list(map(self.completed, rows)), math.prod(map(len, parts)))
        return self.game.parse_row(self.completed(rows[0]), self.state)

    def _looks_like_notation(self, text: str, tokens: Sequence[Token]) -> bool:
        """Whether the notation's own error will say more than ours."""
        body = re.sub(r"\A[^\d:.]+:", "", text)
        openings = [part.split()[0].lower() for part in re.split(r"[.;]", body) if part.strip()]
        plain = any(token.kind in ("article", "not") or token.word in ("the", "and") for token in tokens)
        known = (
            word[0] in "+-" or get_close_matches(word, self.notation_words.split(), 1, 0.7)
            for word in openings
        )
        return not plain and all(known) and body.isascii()


def _take_subject(tokens: list[Token], lang: Language) -> str | None:
    """The player named before the first verb, or right after it as in "na E6 postaví trpaslíci"."""
    verb = next((place for place, token in enumerate(tokens) if token.kind == "verb"), 0)
    inverted = lang == "cs" and any(token.kind == "hex" for token in tokens[:verb])
    for place, token in enumerate(tokens[: verb + 2 * inverted]):
        if token.kind == "player" and not (place and tokens[place - 1].kind == "role"):
            return tokens.pop(place).value
    return None


def _refuse_doubtful_words(tokens: Sequence[Token], glossary: Glossary) -> None:
    for token in sorted(tokens, key=lambda token: token.kind != "not"):
        word = shortened(token.word)
        if token.kind == "not":
            raise InputError(
                f"'{word}' leaves the move in doubt. Say only what is done, in the order of play.",
                f"Kvůli slovu „{word}“ není tah jednoznačný. Uveďte jen to, co se dělá, v pořadí hry.",
            )
        if token.kind == UNKNOWN:
            nearest = get_close_matches(unaccented(word), glossary.words, 1, 0.76)
            raise InputError(
                f"Unknown word '{word}' in the move.",
                f"Neznámé slovo „{word}“ v tahu.",
                nearest=nearest[0].upper() if nearest and word.isupper() else next(iter(nearest), None),
            )
