"""Situations, rows and verdicts; the `Game` interface and the registry of games."""
