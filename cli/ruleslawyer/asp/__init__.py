"""Runs an answer-set program on steps of a game. Knows nothing of any one game."""
