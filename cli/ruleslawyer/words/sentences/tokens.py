"""Gives each word of a move its kind and value. No word is skipped for being unknown."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ruleslawyer.base.language import LANGUAGES, Language
from ruleslawyer.rulebook.rulebook import rules_data
from ruleslawyer.words.asking.lexicon import stem, unaccented

UNKNOWN = "unknown"
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?|\S")
_PUNCTUATION = {**dict.fromkeys(",.;&", "and"), **dict.fromkeys(":?!\"'", "filler")}
# Each kind's values, with the spellings of each.
Names = Mapping[str, Mapping[str, Iterable[str]]]


class Token(NamedTuple):
    kind: str
    value: str
    word: str  # as it was typed
    inflected: bool = False  # known only by its stem or its beginning
    role: str | None = None  # the preposition that governs it


class Glossary:
    def __init__(self, folder: str, names: Names, lang: Language) -> None:
        self.lang = lang
        self._phrases: dict[tuple[str, ...], tuple[str, str]] = {}
        self._stems: dict[tuple[str, ...], tuple[str, str]] = {}
        for kind, values in names.items():
            for value, spellings in values.items():
                for spelling in (value.replace("_", " "), *spellings):
                    words = tuple(re.findall(r"[^\W_]+", unaccented(spelling)))
                    self._phrases.setdefault(words, (kind, value))
                    if min(map(len, words), default=0) > 2 and "".join(words).isalpha():
                        self._stems.setdefault(self._stemmed(words), (kind, value))
        # Players of either language borrow the other's words, but `a`, `to` and `most` are in both.
        for side in sorted(range(2), key=lambda side: LANGUAGES[side] == lang):
            for each in ("common", folder):
                for key, text in rules_data(each, "move-words.yaml").items():
                    kind, _, value = key.partition("=")
                    for entry in filter(str.strip, unaccented(text.split("|")[side]).split(",")):
                        if LANGUAGES[side] == lang or len(entry.strip()) > 4:
                            self._phrases[tuple(entry.split())] = kind, value
        self._beginnings = [words for words in self._phrases if "*" in "".join(words)]

    @property
    def words(self) -> list[str]:
        return [words[0] for words in self._phrases if len(words) == 1 and words[0][-1] != "*"]

    def tokens(self, text: str) -> list[Token]:
        typed = _WORD.findall(re.sub(r"(?<=\w)-(?=[^\W\d])|'s\b", " ", text))
        words = list(map(unaccented, typed))
        found, start = [], 0
        while start < len(words):
            size, (kind, value) = self._longest(words[start : start + 4])
            listed = tuple(words[start : start + size]) in self._phrases or kind in (
                "number",
                "and",
                "filler",
            )
            found.append(Token(kind, value, " ".join(typed[start : start + size]), not listed))
            start += size
        return found

    def _longest(self, words: list[str]) -> tuple[int, tuple[str, str]]:
        for size in range(len(words), 0, -1):
            phrase = tuple(words[:size])
            begun = [each for each in self._beginnings if len(each) == size and all(map(_fits, each, phrase))]
            key = phrase if phrase in self._phrases else max(begun, key=lambda each: len(each[0]), default=())
            meaning = self._phrases.get(key) if key else self._stems.get(self._stemmed(phrase))
            if meaning:
                return size, meaning
        word = words[0]
        if re.fullmatch(r"[0-9]{1,4}x?", word):
            return 1, ("number", word.rstrip("x"))
        negated = word.endswith("n't") or (
            word.startswith("ne") and len(word) > 4 and self._longest([word[2:]])[1][0] == "verb"
        )
        return 1, ("not" if negated else _PUNCTUATION.get(word, UNKNOWN), "")

    def _stemmed(self, words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(stem(word, self.lang) for word in words)


def _fits(part: str, word: str) -> bool:
    return word.startswith(part[:-1]) if part[-1] == "*" else word == part


def tokens_of(text: str, glossaries: Iterable[Glossary]) -> tuple[list[Token], Glossary]:
    """The text as read in the language that leaves fewest words unknown."""
    readings = [(glossary.tokens(text), glossary) for glossary in glossaries]
    czech = not text.isascii()
    return min(
        readings,
        key=lambda each: (sum(token.kind == UNKNOWN for token in each[0]), (each[1].lang == "cs") != czech),
    )
