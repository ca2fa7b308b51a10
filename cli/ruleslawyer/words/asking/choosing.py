"""Picks the rules that answer a question, from one game or several, or the cause for declining it."""

from collections.abc import Sequence
from typing import NamedTuple

from ruleslawyer.base.language import Language
from ruleslawyer.referee.game import Game
from ruleslawyer.words.asking.index import Match, index
from ruleslawyer.words.asking.lexicon import UNANSWERED, words_of
from ruleslawyer.words.asking.terms import Terms

NO_MATCH = "no_match"
_MOST_ANSWERS = 3
_FARTHEST = 6.0  # behind the best score

# Fitted on example questions that were left out of the index.
_FAMILIARITY, _TELLING_WORD, _AUTHORITY = 0.3, 1.0, 0.3


class Candidate(NamedTuple):
    score: float
    game: Game
    match: Match
    terms: Terms


def candidates(question: str, games: Sequence[Game], lang: Language) -> list[Candidate]:
    """Best first. A cause for declining competes with the rules."""
    found = []
    for game in games:
        known = index(game)
        terms = known.terms(question, lang)
        lead = _FAMILIARITY * known.familiarity(terms)
        lead += _TELLING_WORD * known.lexicon.telling_words(words_of(question), lang)
        for match in known.rank(terms):
            cited = game.citation(match.topic) is not None
            found.append(Candidate(match.score + lead + _AUTHORITY * cited, game, match, terms))
    return sorted(found, key=lambda each: -each.score)


def choose(question: str, games: Sequence[Game], lang: Language) -> list[Candidate] | str:
    ranked = candidates(question, games, lang)
    rules = [each for each in ranked if each.match.topic not in (*UNANSWERED, NO_MATCH)]
    if not rules:
        return NO_MATCH
    if ranked[0] is not rules[0]:
        return ranked[0].match.topic
    return [each for each in rules[:_MOST_ANSWERS] if each.score > rules[0].score - _FARTHEST]
