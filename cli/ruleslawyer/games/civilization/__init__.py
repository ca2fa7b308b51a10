"""Civilization: A New Dawn."""

from ruleslawyer.games.civilization.game import Civilization

GAME = Civilization
