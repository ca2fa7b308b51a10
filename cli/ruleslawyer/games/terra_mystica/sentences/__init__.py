"""Terra Mystica's moves in plain words: one reader for each kind of move."""

from ruleslawyer.games.terra_mystica.sentences.phrasebook import TerraMysticaPhrasebook

PHRASEBOOK = TerraMysticaPhrasebook
