"""Quotes a ruling from the user's own copy of the FAQ or the summary.

No text of theirs is shipped. A passage is known by a mark: the checksums of its first and last letters, and
its length. Spaces, line breaks, punctuation, case and accents are no part of it.
"""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from ruleslawyer.base.errors import InputError
from ruleslawyer.reading.text import read_file
from ruleslawyer.referee import registry
from ruleslawyer.referee.game import Game
from ruleslawyer.rulebook.places import place_of, places
from ruleslawyer.rulebook.rulebook import StrPath
from ruleslawyer.words.asking.lexicon import unaccented

_ANCHOR = 12  # letters
_SLACK = 0.25  # by how much of its length a passage may differ, as with a page's footer inside it
_LEAST_PASSAGES = 3  # in a file, for it to count as a copy
_WORD = re.compile(r"[^\W_]+")
_CLOSING = re.compile(r"[.?!)\"]*")
_SUFFIXES = (".txt", ".md")


class Quote(NamedTuple):
    file: str
    text: str


def mark_of(passage: str) -> str:
    letters = _letters(passage)
    return f"{_checksum(letters[:_ANCHOR])}-{_checksum(letters[-_ANCHOR:])}-{len(letters)}"


class Copy:
    def __init__(self, file: str, text: str) -> None:
        self.file, self._text = file, text
        words = [(word, letters) for word in _WORD.finditer(text) if (letters := _letters(word[0]))]
        whole, ends = "".join(each for _, each in words), accumulate(len(each) for _, each in words)
        # For each checksum, the places that have it: among the letters, and in the text.
        self._starts: dict[str, list[tuple[int, int]]] = defaultdict(list)
        self._ends: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for (word, letters), end in zip(words, ends, strict=True):
            start = end - len(letters)
            self._starts[_checksum(whole[start : start + _ANCHOR])].append((start, word.start()))
            self._ends[_checksum(whole[max(end - _ANCHOR, 0) : end])].append((end, word.end()))

    def passage(self, mark: str) -> str | None:
        first, last, size = mark.split("-")
        spans = (
            (abs(end - start - int(size)), opening, closing)
            for start, opening in self._starts.get(first, [])[:100]
            for end, closing in self._ends.get(last, [])[:100]
        )
        off, opening, closing = min(spans, default=(int(size), 0, 0))
        if off > _SLACK * int(size):
            return None
        punctuation = _CLOSING.match(self._text, closing)
        return " ".join(self._text[opening : punctuation.end() if punctuation else closing].split())


def read_copies(sources: Iterable[StrPath]) -> list[Copy]:
    """Each source is a copy as text, or a folder with some."""
    found: list[Copy] = []
    for source in sources:
        path = Path(source)
        files = (
            sorted(each for each in path.iterdir() if each.suffix.lower() in _SUFFIXES)
            if path.is_dir()
            else [path]
        )
        copies = [each for each in (Copy(*read_file(file)) for file in files) if _is_known(each)]
        if not copies:
            raise InputError(
                "This is no plain-text copy of Terra Mystica's Czech FAQ or of Civilization's summary.",
                "Toto není kopie českého FAQ hry Terra Mystica ani shrnutí Civilizace v prostém textu.",
                str(source),
            )
        found += copies
    return found


def quote(game: Game, rule: str, copies: Sequence[Copy]) -> Quote | None:
    mark = place_of(game.rulebook.folder, rule).mark
    passages = ((each.file, each.passage(mark)) for each in copies if mark)
    return next((Quote(file, text) for file, text in passages if text), None)


def _is_known(copy: Copy) -> bool:
    marks = (each.mark for name in registry.NAMES.all for each in places(name.replace("-", "_")).values())
    return sum(copy.passage(mark) is not None for mark in marks if mark) >= _LEAST_PASSAGES


def _letters(text: str) -> str:
    return re.sub("[^a-z0-9]", "", unaccented(text))


def _checksum(letters: str) -> str:
    return f"{zlib.crc32(letters.encode()):08x}"
