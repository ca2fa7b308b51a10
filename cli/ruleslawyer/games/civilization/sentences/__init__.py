"""Civilization's moves in plain words: one reader for each kind of move."""

from ruleslawyer.games.civilization.sentences.phrasebook import CivilizationPhrasebook

PHRASEBOOK = CivilizationPhrasebook
