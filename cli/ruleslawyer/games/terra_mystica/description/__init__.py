"""Reads a table of Terra Mystica from plain words."""

from ruleslawyer.games.terra_mystica.description.unsaid import TerraMysticaDescription

DESCRIPTION = TerraMysticaDescription
