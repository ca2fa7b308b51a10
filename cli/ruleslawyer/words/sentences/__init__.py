"""Moves in plain Czech or English. A game exports `PHRASEBOOK` from its `sentences` module."""

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language
from ruleslawyer.referee import registry
from ruleslawyer.referee.playing import Row
from ruleslawyer.referee.situation import Situation
from ruleslawyer.words.sentences.clauses import found_in
from ruleslawyer.words.sentences.disputes import without_what_is_so
from ruleslawyer.words.sentences.mentions import mentions_of
from ruleslawyer.words.sentences.phrasebook import AmbiguousMoveError, Phrasebook


def understand(situation: Situation, text: str) -> Row | None:
    """The row that the words mean, or None if they are not plain words. Any doubt raises InputError."""
    module = registry.part(situation.game, "sentences")
    if module is None:
        return None
    book: Phrasebook = module.PHRASEBOOK(situation)
    tokens, lang = book.tokens(situation.game, text, book.seated)
    notation = book.is_notation(text, tokens)
    if notation and ":" in text and any(token.mended or token.kind == "unknown" for token in tokens):
        return None
    mentions = mentions_of(tokens, lang)
    try:
        return book.read(mentions, lang)
    except AmbiguousMoveError:
        raise
    except InputError:
        if notation:
            return None
        if not found_in(mentions, "have") or not (
            move := without_what_is_so(situation, book.seated, mentions, lang)
        ):
            raise
    return book.read(move, lang)


def language_of(situation: Situation, text: str) -> Language | None:
    """The language of a sentence, or None for what looks like notation."""
    module = registry.part(situation.game, "sentences")
    if module is None:
        return None
    book: Phrasebook = module.PHRASEBOOK(situation)
    tokens, lang = book.tokens(situation.game, text, book.seated)
    return None if book.is_notation(text, tokens) else lang
