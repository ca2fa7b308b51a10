"""Moves in plain Czech or English. Each game has a module here with its `Phrasebook`."""

from importlib import import_module
from importlib.util import find_spec

from ruleslawyer.game import Row
from ruleslawyer.plain_words.phrasebook import Phrasebook
from ruleslawyer.situation import Situation


def understand(situation: Situation, text: str) -> Row | None:
    """The row that the words mean, or None if they are not plain words. Ambiguity raises InputError."""
    module = f"{__name__}.{situation.game.rulebook.folder}"
    if find_spec(module) is None:
        return None
    phrasebook: Phrasebook = import_module(module).PHRASEBOOK(situation)
    return phrasebook.understand(text)
