"""Ranks one game's rules for a question, with the BM25 of SQLite's full-text search."""

import math
import sqlite3
import threading
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

from ruleslawyer.base.language import LANGUAGES, Language
from ruleslawyer.referee.game import Game
from ruleslawyer.rulebook.rulebook import rules_data
from ruleslawyer.words.asking.lexicon import UNANSWERED, Concepts, lexicon, stem, words_of

# Set on the tuning questions, and on example questions left out of the index.
_PAIRS = 0.3  # two concepts side by side, against one alone
_CLOSEST_PHRASING = 1.0  # against the rule's phrasings taken together
_AUTHORITY = 1.35  # the FAQ and the summary, against the rules that they presume
_NAMED = 1.15  # another rule with needs of its own, such as a card's name
_COVERAGE = 0.7  # an exponent
_UNMET_NEED = 0.6
_UNKNOWN_WORD = 4.0  # as an inverse document frequency


class Match(NamedTuple):
    rule: str
    score: float
    coverage: float  # how much of the question the rule speaks of, from 0 to 1
    evidence: float  # the weight of that part
    words: int  # in that part
    game_words: int  # those of them that are from the game's own lexicon
    needs_met: bool


class Index:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.lexicon = lexicon(game.rulebook.folder)
        self._questions = rules_data(game.rulebook.folder, "questions.yaml")
        self._spellings: dict[Language, set[str]] = {lang: set() for lang in LANGUAGES}
        phrasings = {rule: list(self._phrasings(rule)) for rule in game.rulebook.catalogue.rules}
        self._terms = {rule: set(chain(*chain(*each))) for rule, each in phrasings.items()}
        self._frequency = Counter(chain(*self._terms.values()))
        rows = {rule: list(map(_columns, each)) for rule, each in phrasings.items()}
        self._lock = threading.Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._fill("rules", [(rule, *map(" ".join, zip(*each, strict=True))) for rule, each in rows.items()])
        self._fill("phrasings", [(rule, *row) for rule, each in rows.items() for row in each])

    def meanings(self, text: str, lang: Language) -> list[Concepts]:
        return self.lexicon.meanings([self._corrected(word, lang) for word in words_of(text)], lang)

    def rank(self, meanings: Sequence[Concepts]) -> list[Match]:
        asked = set(chain(*meanings))
        known = [tuple(term for term in each if term in self._frequency) for each in meanings]
        query = " OR ".join(f'"{term}"' for term in sorted(set(" ".join(_columns(known)).split())))
        if not query:
            return []
        closest = dict(self._scores("phrasings", query))  # the last row of each rule is its best
        whole = sum(max(map(self._weight, each)) for each in dict.fromkeys(known) if each)
        whole += _UNKNOWN_WORD * len({each for each, terms in zip(meanings, known, strict=True) if not terms})
        matches = []
        for rule, score in self._scores("rules", query):
            needs = self._questions.get(rule, {}).get("needs", ())
            unmet = sum(asked.isdisjoint(group.split()) for group in needs)
            score += _CLOSEST_PHRASING * closest.get(rule, 0)
            covered = [
                terms for each in dict.fromkeys(known) if (terms := self._terms[rule].intersection(each))
            ]
            evidence = sum(max(map(self._weight, terms)) for terms in covered)
            score *= _UNMET_NEED**unmet * (evidence / whole) ** _COVERAGE
            score *= _AUTHORITY if self._game.citation(rule) else _NAMED if needs else 1
            own = sum(not self.lexicon.own_concepts.isdisjoint(terms) for terms in covered)
            matches.append(Match(rule, score, evidence / whole, evidence, len(covered), own, not unmet))
        return sorted(matches, key=lambda match: (-match.score, match.rule))

    def _phrasings(self, rule: str) -> Iterable[list[Concepts]]:
        worded = self._game.rulebook.catalogue.rules[rule]
        for lang in LANGUAGES:
            asked = self._questions.get(rule, {}).get(lang, ())
            for words in map(words_of, (worded.title(lang), worded.text.say(lang), *asked)):
                self._spellings[lang].update(words)
                yield self.lexicon.meanings(words, lang)

    def _fill(self, table: str, rows: Sequence[tuple[str, ...]]) -> None:
        columns = "rule UNINDEXED, terms, pairs, tokenize = \"ascii tokenchars '_'\""
        self._database.execute(f"CREATE VIRTUAL TABLE {table} USING fts5({columns})")
        self._database.executemany(f"INSERT INTO {table} VALUES (?, ?, ?)", rows)

    def _scores(self, table: str, query: str) -> list[tuple[str, float]]:
        """Worst first."""
        select = f"SELECT rule, -bm25({table}, 0, 1, ?) AS score FROM {table}(?) ORDER BY score"
        with self._lock:
            return self._database.execute(select, (_PAIRS, query)).fetchall()

    def _weight(self, term: str) -> float:
        return math.log(1 + len(self._terms) / self._frequency[term])

    def _corrected(self, word: str, lang: Language) -> str:
        """The nearest known spelling, for a word that means nothing as it stands."""
        if len(word) < 4 or self.lexicon.find(word, lang) or stem(word, lang) in self._frequency:
            return word
        from rapidfuzz.distance import OSA

        # Typos seldom touch the first letter, while many real words differ in it alone.
        listed = (each.rstrip("*") for each in self.lexicon.dictionaries[lang].words if len(each) > 5)
        near = {
            each
            for each in chain(listed, self._spellings[lang])
            if each[0] == word[0]
            and len(each) > 3
            and (self.lexicon.find(each, lang) or [""])[0] not in UNANSWERED
        }
        distance, _, best = min(
            (
                (OSA.distance(typed, each), typed != word, each)
                for each in near
                for typed in (word, stem(word, lang))
                if len(typed) > 5 or (typed == word and (len(each) > 4 or sorted(word) == sorted(each)))
            ),
            default=(9, False, word),
        )
        return best if distance <= (2 if len(word) > 9 else 1) else word


def _columns(meanings: Sequence[Concepts]) -> tuple[str, str]:
    """A text's terms, and its neighbouring terms in pairs. Czech word order is free, so a pair has none."""
    heads = pairwise(each[0] if each else "" for each in meanings)
    pairs = [f"{one}__{other}" if one < other else f"{other}__{one}" for one, other in heads if one and other]
    return " ".join(chain(*meanings)), " ".join(pairs)


@cache
def index(game: Game) -> Index:
    return Index(game)
