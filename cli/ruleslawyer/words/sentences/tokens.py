"""Gives each word of a text its kind and value, from the vocabulary that `ask` and the files use too."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ruleslawyer.base.language import LANGUAGES, Language
from ruleslawyer.rulebook.rulebook import rules_data
from ruleslawyer.words.asking.lexicon import FILLER, Dictionary, listed_words, stem, unaccented

UNKNOWN = "unknown"
MOVE_WORDS = "move-words.yaml"
# Each kind's values, with the spellings of each.
Names = Mapping[str, Mapping[str, Iterable[str]]]

_WORD = re.compile(r"\d+(?:/\d+){2,3}|[-=]+>|\d+(?=[^\W\d_])|[^\W_]+(?:'t\b)?|\S")
_NOISE = re.compile(r"(?<=\w)-(?=[^\W\d])|'(?:s|d|re|ve)\b|(?<=\d)(?:st|nd|rd|th)\b", re.I)
_BOWLS = re.compile(r"\b(\d\d?) ?[-,/] ?(\d\d?) ?[-,/] ?(\d\d?)\b")
_ORDINAL = re.compile(r"(?<=\b\d)\.(?= ?(?:kol|pozic|mis[kc]|sf[eé]|[uú]rov))")  # "ve 3. kole"
_BRACKETED = re.compile(r"\b([A-Za-z]\d+) ?\(([^\W\d]+)\)")  # "A2 (hills)" is one phrase
_APPOSED = re.compile(r"\b(I|me|j[aá]) \(([^\W\d]+(?: [^\W\d]+)?)\)", re.I)  # "I (nomads)"
_LABEL = re.compile(r"(?<=[.;] )move:|(?<=\bhl)\.", re.I)  # these signs end no clause
_SHORT_WITH = re.compile(r"(?<=[^\W\d] )w(?= (?:an?|the|my|no) )")  # after a number, it is a worker
_SMILEY = re.compile(r"(?<= )[:;]-?[DP](?= |$)")
_JOINED = re.compile(r"\b([^\W\d_]{3,})(\d)\b")  # "earth1"
_SIGNS = {
    **dict.fromkeys(",(){}[]–—-:", "joint=comma"),
    **dict.fromkeys(".;?!…", "joint=stop"),
    **dict.fromkeys(("->", "=>", "-->", "→", ">"), "role=to"),
    **{"&": "joint=and", "+": "mark=more", "@": "role=at", "/": "joint=comma"},
}
_CZECH_VERB = re.compile("(?:do|na|od|po|pre|pri|roz|u|vy|za|z|s)(.{4,})")
_SHORT_NAME = 4  # letters
_LONGEST_NUMBER = 4  # digits


class Token(NamedTuple):
    kind: str
    value: str
    word: str  # as it was typed
    mended: bool = False  # taken for a typo
    # The rest is filled in by `mentions_of`.
    role: str | None = None  # the preposition that governs it
    amount: int | None = None
    marks: frozenset[str] = frozenset()  # such as `own` in "my house"
    joint: str | None = None  # what parts it from the word before
    part: int = 0  # counts the joints so far
    asked: bool = False  # its sentence ends in a question mark
    place: int = 0  # in the text, so that a word said twice is two mentions


class Glossary:
    """One game's words in one language. A move's own sense of a word wins, then a name, then the lexicon."""

    def __init__(
        self, folder: str, names: Names, lang: Language, more: Mapping[str, str] | None = None
    ) -> None:
        """`more` is an expansion's entries, which come before the game's own."""
        self.lang = lang
        own, borrowed = [], []
        lexicon = listed_words(folder, lang)
        for listed in (more or {}, *(rules_data(each, MOVE_WORDS) for each in (folder, "common"))):
            for key, text in listed.items():
                meaning, *concepts = key.split()
                own.append((meaning, text.split("|")[LANGUAGES.index(lang)]))
                # The lexicon's phrases for these span several mentions, as "change terrain" does.
                single = meaning.startswith((FILLER, "verb"))
                entries = [entry for concept in concepts for entry in lexicon[concept].split(",")]
                borrowed.append(
                    (meaning, ",".join(each for each in entries if not (single and each.split()[1:])))
                )
        # Dictionary takes a space for a border between concepts.
        named = [
            (f"{kind}={value}".replace(" ", "~"), value, spellings)
            for kind, values in names.items()
            for value, spellings in values.items()
        ]
        spelled = [(key, ",".join(self._forms([value, *others]))) for key, value, others in named]
        borrowed[:0] = [(key, lexicon.get(_concept(value), "")) for key, value, _ in named if value.istitle()]
        self._names = {each: key for key, text in reversed(spelled) for each in text.split(",")}
        self._own, self._borrowed = Dictionary(lang, [*own, *spelled]), Dictionary(lang, borrowed)
        self.find = lru_cache(maxsize=4_096)(self._find)

    def _forms(self, spellings: Iterable[str]) -> Iterator[str]:
        for spelling in spellings:
            words = re.findall(r"[^\W_]+", unaccented(spelling))
            yield " ".join(words)
            if self.lang == "cs" and words[1:]:
                yield " ".join(f"{stem(word, 'cs')}*" if len(word) > 4 else word for word in words)

    def longest(self, typed: Sequence[str], words: Sequence[str], start: int) -> tuple[int, str | None]:
        size, meanings = max(
            self._own.phrase(words, start), self._borrowed.phrase(words, start), key=lambda found: found[0]
        )
        if meanings:
            return size, meanings[0]
        # "TE" is the temple and "NE" a direction, though both are Czech words too.
        shouted = len(typed[start]) == 2 and typed[start].isupper() and not "".join(typed).isupper()
        return 1, (shouted and self._names.get(words[start])) or self.find(words[start])

    def _find(self, word: str) -> str | None:
        own, borrowed = self._own, self._borrowed
        if found := own.listed(word) or borrowed.listed(word) or own.find(word) or borrowed.find(word):
            return found[0]
        rest = _CZECH_VERB.fullmatch(word) if self.lang == "cs" else None
        verb = rest and (own.listed(rest[1]) or borrowed.listed(rest[1]))
        return verb[0] if verb and verb[0].startswith("verb=") else None

    def mended(self, word: str) -> str | None:
        """What the word means if it is one slip of the finger from words that agree on that."""
        if len(word) < 4 or not word.isalpha():
            return None
        from rapidfuzz.distance import OSA

        found = set()
        for known, meanings in (self._borrowed.words | self._own.words).items():
            # Typos seldom touch the first letter, while many real words differ in it alone.
            if known[0] == word[0] and len(known) > 3:
                whole = known.rstrip("*")
                typed = [word] if whole == known else [word[: len(whole) + more] for more in (-1, 0, 1)]
                for each in typed:
                    if (len(whole) > 5 or (len(word) > 4 and whole == known)) or sorted(each) == sorted(
                        whole
                    ):
                        found |= {meanings[0]} if OSA.distance(each, whole) == 1 else set()
        return found.pop() if len(found) == 1 else None


def tokens_of(
    text: str, glossaries: Sequence[Glossary], on_table: Mapping[str, str]
) -> tuple[list[Token], Language]:
    """The text in the language that knows most of its words. `on_table` has this table's own names."""
    text = (
        re.sub(r"(?i)\bw/(o\b)?", lambda m: "without " if m[1] else "with ", text) if " w/" in text else text
    )
    text = _NOISE.sub(
        " ",
        re.sub(
            r"(?i)(?<=\bi)'(m|ve)\b",
            r"\1",
            re.sub("[’`´]", "'", text).replace("'ll", " will").replace("'s got", " has"),
        ),
    )
    text = _SMILEY.sub(" ", _SHORT_WITH.sub("with", _LABEL.sub(" ", text)))
    text = _BRACKETED.sub(r"\1 \2", _APPOSED.sub(r"\1 \2", _ORDINAL.sub("", text)))
    text = _JOINED.sub(lambda m: m[0] if glossaries[0].find(m[0].lower()) else f"{m[1]} {m[2]}", text)
    typed = _WORD.findall(_BOWLS.sub(r"\1/\2/\3", text))
    words = [unaccented(word).replace("'", "") or word for word in typed]
    readings = {each: list(_tokens(typed, words, each, on_table)) for each in glossaries}
    czech = any(
        not char.isascii() and char.isalpha()
        for word in typed
        if unaccented(word) not in on_table
        for char in word
    )

    def strangeness(glossary: Glossary) -> tuple[int, bool]:
        unknown = sum(token.kind == UNKNOWN for token in readings[glossary])
        return unknown - (czech and glossary.lang == "cs"), glossary.lang == "cs"

    best, *others = sorted(glossaries, key=strangeness)
    return [_rescued(token, best, others) for token in readings[best]], best.lang


def _tokens(
    typed: Sequence[str], words: Sequence[str], glossary: Glossary, on_table: Mapping[str, str]
) -> Iterator[Token]:
    start = 0
    while start < len(words):
        word = words[start]
        size, meaning = glossary.longest(typed, words, start)
        for length in range(min(6, len(words) - start), size - 1, -1):
            if name := on_table.get(" ".join(words[start : start + length])):
                size, meaning = length, name
                break
        if size == 1 and word.isascii() and word.isdigit() and len(word) <= _LONGEST_NUMBER:
            meaning = f"number={int(word)}"
        elif re.fullmatch(r"[0-9]{1,2}(/[0-9]{1,2})+", word):
            meaning = f"numbers={word}"
        elif meaning is None and not word[0].isalnum():
            meaning = _SIGNS.get(word, FILLER)
        negated = glossary.lang == "cs" and word.startswith("ne") and glossary.find(word[2:])
        if meaning is None and negated and negated.startswith(("verb=", "have")):
            yield Token("not", "", typed[start])
            meaning = negated
        for each in (
            (meaning or UNKNOWN).split("+") if not (meaning or "").startswith("player") else [meaning]
        ):
            yield _token(each or "", " ".join(typed[start : start + size]))
        start += size


def _rescued(token: Token, glossary: Glossary, others: Sequence[Glossary]) -> Token:
    """Players of either language borrow the other's words, and both make typos."""
    if token.kind != UNKNOWN:
        return token
    word = unaccented(token.word)
    if token.word.istitle() and len(word) <= _SHORT_NAME:
        return token  # "Tom" is no Czech pronoun
    borrowed = next((each.find(word) for each in others), None) if len(word) > 2 else None
    meaning = borrowed or glossary.mended(word)
    if meaning is None or "+" in meaning or (not borrowed and word.startswith("ne")):
        return token
    return _token(meaning, token.word)._replace(mended=not borrowed)


def _token(meaning: str, word: str) -> Token:
    kind, _, value = meaning.partition("=")
    return Token(kind, value.replace("~", " "), word)


def _concept(name: str) -> str:
    return name.lower().replace(" ", "_")
