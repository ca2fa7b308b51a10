"""Picks the rules that answer a question, from one game or several, or the cause for declining it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ruleslawyer.base.language import Language
from ruleslawyer.referee import registry
from ruleslawyer.referee.game import Game
from ruleslawyer.words.asking.index import Match, index
from ruleslawyer.words.asking.lexicon import UNANSWERED, lexicon, words_of
from ruleslawyer.words.asking.terms import Terms

NO_MATCH = "no_match"
_MOST_ANSWERS = 3
_FARTHEST = 12.0  # behind the best score

# Fitted on example questions that were left out of the index.
_FAMILIARITY, _TELLING_WORD = 0.83, 2.6
_DOUBT, _REFUSED_WORD, _UNKNOWN_SHARE, _LENGTH, _RIVALRY = 2.1, 3.6, 6.2, -0.5, 0.79
_LEAST_RIVALRY = -10.0


class Candidate(NamedTuple):
    score: float
    game: Game
    match: Match
    terms: Terms


def choose(question: str, games: Sequence[Game], lang: Language) -> list[Candidate] | str:
    ranked = sorted(
        (each for game in games for each in _candidates(question, game, lang)), key=lambda each: -each.score
    )
    causes = [each for each in ranked if each.match.topic in (*UNANSWERED, NO_MATCH)]
    rules = [each for each in ranked if each.match.topic not in (*UNANSWERED, NO_MATCH)]
    if not rules or _doubt(rules[0], causes) > 0 or _of_another_game(question, games, lang):
        refused = (each for each in UNANSWERED if ranked and each in ranked[0].terms.concepts)
        return next(refused, ranked[0].match.topic if causes and causes[0] is ranked[0] else NO_MATCH)
    return [each for each in rules[:_MOST_ANSWERS] if each.score > rules[0].score - _FARTHEST]


def _candidates(question: str, game: Game, lang: Language) -> list[Candidate]:
    """The game's rules and the causes for declining, with scores that compare across games."""
    known = index(game)
    terms = known.terms(question, lang)
    lead = _FAMILIARITY * known.familiarity(terms)
    lead += _TELLING_WORD * known.lexicon.telling_words(words_of(question), lang)
    return [Candidate(match.score + lead, game, match, terms) for match in known.rank(terms)]


def _of_another_game(question: str, games: Sequence[Game], lang: Language) -> bool:
    """It has no word that tells one of these games, and one that only another game knows."""
    words, own = words_of(question), [index(game).lexicon for game in games]
    if any(each.telling_words(words, lang) for each in own):
        return False
    strange = [word for word in words if not any(each.find(word, lang) for each in own)]
    others = set(registry.NAMES.all).difference(game.name for game in games)
    return any(lexicon(name.replace("-", "_")).telling_words(strange, lang) for name in others)


def _doubt(best: Candidate, causes: Sequence[Candidate]) -> float:
    """The log-odds that no rule answers the question."""
    concepts = best.terms.concepts
    return (
        _DOUBT
        + _REFUSED_WORD * len(concepts.intersection(UNANSWERED))
        + _UNKNOWN_SHARE * index(best.game).unknown_share(best.terms)
        + _LENGTH * math.sqrt(len(concepts))
        + _RIVALRY * max([_LEAST_RIVALRY, *(each.score - best.score for each in causes)])
    )
