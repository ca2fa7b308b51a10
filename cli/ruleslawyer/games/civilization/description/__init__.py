"""Reads a table of Civilization from plain words. Ground that the text does not name stays unknown."""

from ruleslawyer.games.civilization.description.unsaid import CivilizationDescription

DESCRIPTION = CivilizationDescription
