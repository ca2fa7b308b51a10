"""Moves in plain Czech or English."""

from ruleslawyer.game import Row
from ruleslawyer.situation import Situation


def understand(situation: Situation, text: str) -> Row | None:
    """The row that the words mean, or None if they are not plain words. Ambiguity raises InputError."""
    return None
