"""Turns words of either language into concepts, so that "rýčem" and "shovels" both become `spade`."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

import snowballstemmer  # type: ignore[import-untyped]

from ruleslawyer.base.language import LANGUAGES, Language
from ruleslawyer.rulebook.rulebook import rules_data

FILLER, STOP, GAME = "filler", "stop", "game"
EXPANSION = "expansion"  # the concept of the words that only an expansion gives a meaning
UNANSWERED = ("off_topic", "advice")
Concepts = tuple[str, ...]

_LONGEST_PHRASE = 6  # words
_ACCENTS = re.compile("[\u0300-\u036f]")
_CONTRACTED_NOT = re.compile(r"\b\w+n['’]t\b")
_WORD = re.compile(r"[^\W_]+")
_CZECH_LETTER = re.compile("[áčďěíňřšťúůýž]", re.IGNORECASE)
_CZECH_PREFIX = re.compile("(ne)?(do|na|od|po|pre|pri|pro|roz|u|vy|za|z)?(.{4,})")


def unaccented(text: str) -> str:
    return (
        text.lower() if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    )


def words_of(text: str) -> list[str]:
    return _WORD.findall(_CONTRACTED_NOT.sub("not", unaccented(text)))


@lru_cache(maxsize=16_384)
def stem(word: str, lang: Language) -> str:
    # A stemmer holds state, so threads must not share one. Without its accent, -ům is no ending to Snowball.
    stemmer = snowballstemmer.stemmer("czech" if lang == "cs" else "english")
    return str(stemmer.stemWord(re.sub("(?<=...)um$", "u", word) if lang == "cs" else word))


class Dictionary:
    """One language's words, word beginnings and phrases."""

    def __init__(self, lang: Language, entries: Sequence[tuple[str, str]]) -> None:
        self.lang = lang
        self.words: dict[str, Concepts] = {}  # a beginning keeps its `*`
        self._stems: dict[str, Concepts] = {}
        self._phrases: dict[str, dict[tuple[str, ...], Concepts]] = {}
        self.opened_by = lru_cache(maxsize=16_384)(self._phrases_opened_by)
        listed = [
            (concept, tuple(entry.split()))
            for concept, text in entries
            for entry in unaccented(text).split(",")
            if entry.strip()
        ]
        self.fillers = {parts[0] for concept, parts in listed if concept == FILLER and len(parts) == 1}
        for concept, parts in listed:
            if len(parts) > 1:
                _add(self._phrases.setdefault(parts[0][:2], {}), parts, concept)
                continue
            _add(self.words, parts[0], concept)
            if concept not in (FILLER, STOP, GAME, *UNANSWERED) and parts[0][-1] != "*" and len(parts[0]) > 2:
                _add(self._stems, stem(parts[0], lang), concept)

    def find(self, word: str) -> Concepts | None:
        """By the word itself, else by its longest listed beginning, else by its stem."""
        return self.listed(word) or (self._stems.get(stem(word, self.lang)) if len(word) > 3 else None)

    def listed(self, word: str) -> Concepts | None:
        if word in self.words:
            return self.words[word] + self.words.get(f"{word}*", ())
        for size in range(len(word), 1, -1):
            if found := self.words.get(f"{word[:size]}*"):
                return found
        return None

    def phrase(self, words: Sequence[str], start: int) -> tuple[int, Concepts]:
        """The length and the concepts of the longest phrase that starts there."""
        rest = words[start + 1 : start + _LONGEST_PHRASE]
        for parts, concepts in self.opened_by(words[start]) if rest else ():
            if (
                rest[0][0] == parts[1][0]
                and len(parts) <= len(rest) + 1
                and all(map(self._fits, parts[1:], rest))
            ):
                return len(parts), concepts
        return 1, ()

    def _phrases_opened_by(self, word: str) -> list[tuple[tuple[str, ...], Concepts]]:
        found = [each for each in self._phrases.get(word[:2], {}).items() if self._fits(each[0][0], word)]
        return sorted(found, key=lambda each: -len(each[0]))

    def _fits(self, part: str, word: str) -> bool:
        if part[-1] == "*":
            return word.startswith(part[:-1])
        return word == part or (self.lang == "en" and word == f"{part}s")


class Lexicon:
    def __init__(self, folder: str) -> None:
        own, common = _entries(folder), _entries("common")
        self.own_concepts = {key.split()[0] for key in own.keys() - common.keys()}
        entries = [*common.items(), *own.items()]
        self.dictionaries = {
            lang: Dictionary(lang, [(concept, text.split("|")[side]) for concept, text in entries])
            for side, lang in enumerate(LANGUAGES)
        }
        self.find = lru_cache(maxsize=16_384)(self._find)

    def language(self, text: str) -> Language | None:
        """The language that knows more of the words, or None for a draw."""
        words = words_of(text)
        lead = 2 * len(_CZECH_LETTER.findall(unicodedata.normalize("NFC", text))[:1])
        for sign, dictionary in zip((-1, 1), self.dictionaries.values(), strict=True):
            lead += sign * sum(dictionary.find(word) is not None for word in words)
        return None if lead == 0 else "cs" if lead > 0 else "en"

    def telling_words(self, words: Sequence[str], lang: Language) -> int:
        """How many of the words and phrases belong to this game alone."""
        return sum(GAME in concepts for concepts in self._concepts(words, lang))

    def speaks_of_expansion(self, words: Sequence[str], lang: Language) -> bool:
        return any(EXPANSION in concepts for concepts in self._concepts(words, lang))

    def meanings(self, words: Sequence[str], lang: Language) -> list[Concepts]:
        """The concepts of each word or phrase that has any. An unlisted word stands for its own stem."""
        return list(filter(None, map(_meant, self._concepts(words, lang))))

    def _concepts(self, words: Sequence[str], lang: Language) -> Iterator[Concepts]:
        dictionary = self.dictionaries[lang]
        words = [word for word in words if word not in dictionary.fillers]
        read = 0
        for start, word in enumerate(words):
            size, concepts = dictionary.phrase(words, start) if dictionary.opened_by(word) else (1, ())
            if start + size > read:  # phrases may overlap, as in "at the end" and "end of the round"
                read = start + size
                yield concepts or self.find(word, lang) or (stem(word, lang),)

    def _find(self, word: str, lang: Language) -> Concepts | None:
        if found := self.dictionaries[lang].find(word):
            return found
        if lang == "en":
            return None
        # Czech verbs take prefixes, and Czech players borrow English words.
        if (parts := _CZECH_PREFIX.fullmatch(word)) and (parts[1] or parts[2]):
            for rest in dict.fromkeys((word.removeprefix("ne"), parts[3])):
                if (found := self.dictionaries["cs"].find(rest)) and not set(found) & {
                    FILLER,
                    STOP,
                    *UNANSWERED,
                }:
                    return ("not", *found) if parts[1] else found
        return self.dictionaries["en"].find(word) if len(word) > 3 else None


@lru_cache(maxsize=4_096)
def _meant(concepts: Concepts) -> Concepts:
    return tuple(each for each in dict.fromkeys(concepts) if each not in (FILLER, STOP, GAME))


def _add(table: dict[Any, Concepts], key: object, concept: str) -> None:
    table[key] = (*table.get(key, ()), *concept.split())


@cache
def _entries(folder: str) -> dict[str, str]:
    return rules_data(folder, "lexicon.yaml")


def listed_words(folder: str, lang: Language) -> dict[str, str]:
    """The entries for each concept that stands first in a key, with commas between them."""
    found: dict[str, str] = {}
    for key, text in (*_entries("common").items(), *_entries(folder).items()):
        concept = key.split()[0]
        found[concept] = f"{found.get(concept, '')},{text.split('|')[LANGUAGES.index(lang)]}"
    return found


@cache
def lexicon(folder: str) -> Lexicon:
    return Lexicon(folder)
