"""Scores one game's rules for a question: naive Bayes over its terms, and the nearest text's likeness."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import cache
from itertools import chain, combinations
from typing import NamedTuple

from ruleslawyer.base.language import Language
from ruleslawyer.referee.game import Game
from ruleslawyer.words.asking.corpus import Corpus, chance, corpus_of, weight
from ruleslawyer.words.asking.lexicon import UNANSWERED, Lexicon, lexicon, stem, words_of
from ruleslawyer.words.asking.terms import STEM, Terms, terms_of, written

# Fitted on example questions that were left out of the index.
_CONCEPTS, _TOGETHER, _PAIRS, _STEMS = 0.55, 0.08, 0.19, 0.23
_UNSAID = 0.54  # concepts that a rule's texts mostly have, and the question has not
_LIKENESS = 2.6
_UNMET_NEED = 2.2


class Match(NamedTuple):
    topic: str
    score: float  # a difference of 1 makes one topic e times as likely as another
    likeness: float  # the cosine to the topic's nearest text


class Index:
    def __init__(self, corpus: Corpus, known: Lexicon) -> None:
        self._corpus = corpus
        self.lexicon = known
        self._sizes = Counter(corpus.topics)

    def terms(self, text: str, lang: Language) -> Terms:
        return terms_of([self._corrected(word, lang) for word in words_of(text)], lang, self.lexicon)

    def familiarity(self, terms: Terms) -> float:
        """The log-probability of the words in this game's texts, by which games are told apart."""
        counts = (len(self._corpus.holding.get(each, ())) for each in terms.stems)
        return math.fsum(math.log((count + 0.2) / len(self._corpus.topics)) for count in counts)

    def unknown_share(self, terms: Terms) -> float:
        return sum(each not in self._corpus.holding for each in terms.concepts) / len(terms.concepts)

    def rank(self, terms: Terms) -> list[Match]:
        """The topics that have any of the question's concepts, best first."""
        corpus, likeness = self._corpus, self._likeness(terms)
        topics = {corpus.topics[text] for each in terms.concepts for text in corpus.holding.get(each, ())}
        scores = {topic: _UNSAID * corpus.silence[topic] + _LIKENESS * likeness[topic] for topic in topics}
        # Terms of one question repeat each other's evidence, the more so the longer it is.
        damping = math.sqrt(len(terms.concepts) or 1)
        for share, unsaid, texts in self._evidence(terms):
            counts, usual = Counter(map(corpus.topics.__getitem__, texts)), len(texts) / len(corpus.topics)
            for topic in scores if texts else ():
                likely = chance(counts.get(topic, 0), self._sizes[topic], usual)
                scores[topic] += share / damping * math.log(likely / usual)
                scores[topic] -= unsaid * math.log1p(-likely)  # takes the term out of the silence
        for topic in scores:
            groups = corpus.needs.get(topic, ())
            scores[topic] -= _UNMET_NEED * sum(terms.concepts.isdisjoint(each.split()) for each in groups)
        matches = (Match(topic, score, likeness[topic]) for topic, score in scores.items())
        return sorted(matches, key=lambda match: (-match.score, match.topic))

    def _evidence(self, terms: Terms) -> Iterator[tuple[float, float, Collection[int]]]:
        """For each term and each two concepts, their two weights and the texts that have them."""
        holding = self._corpus.holding
        for share, unsaid, kind in zip((_CONCEPTS, _PAIRS, _STEMS), (_UNSAID, 0, 0), terms, strict=True):
            yield from ((share, unsaid, holding.get(term, ())) for term in sorted(kind))
        questions = [
            set(holding.get(each, ())).difference(self._corpus.wordings) for each in sorted(terms.concepts)
        ]
        yield from ((_TOGETHER, 0, one & other) for one, other in combinations(questions, 2))

    def _likeness(self, terms: Terms) -> dict[str, float]:
        corpus = self._corpus
        weights = {term: weight(term, corpus) for term in sorted(terms.all)}
        length = math.hypot(*weights.values())
        products: dict[int, float] = defaultdict(float)
        for term, each in weights.items():
            for text in corpus.holding.get(term, ()):
                products[text] += each * each
        best: dict[str, float] = defaultdict(float)
        for text, product in products.items():
            topic = corpus.topics[text]
            best[topic] = max(best[topic], product / (length * corpus.lengths[text]))
        return best

    def _corrected(self, word: str, lang: Language) -> str:
        """The nearest known spelling, for a word that means nothing as it stands."""
        plain = written(word) if lang == "cs" else word
        if (
            len(word) < 4
            or self.lexicon.find(plain, lang)
            or STEM + stem(plain, lang) in self._corpus.holding
        ):
            return word
        from rapidfuzz.distance import OSA

        # Typos seldom touch the first letter, while many real words differ in it alone.
        listed = (each.rstrip("*") for each in self.lexicon.dictionaries[lang].words if len(each) > 5)
        near = {
            each
            for each in chain(listed, self._corpus.spellings[lang])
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


@cache
def index(game: Game) -> Index:
    return Index(corpus_of(game), lexicon(game.rulebook.folder))
