"""Terra Mystica."""

from ruleslawyer.games.terra_mystica.game import TerraMystica

GAME = TerraMystica
