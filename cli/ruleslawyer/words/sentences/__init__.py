"""Moves in plain Czech or English. A game exports `PHRASEBOOK` from its `sentences` module."""

from ruleslawyer.referee import registry
from ruleslawyer.referee.playing import Row
from ruleslawyer.referee.situation import Situation
from ruleslawyer.words.sentences.phrasebook import Phrasebook


def understand(situation: Situation, text: str) -> Row | None:
    """The row that the words mean, or None if they are not plain words. Ambiguity raises InputError."""
    module = registry.part(situation.game, "sentences")
    if module is None:
        return None
    phrasebook: Phrasebook = module.PHRASEBOOK(situation)
    return phrasebook.understand(text)
