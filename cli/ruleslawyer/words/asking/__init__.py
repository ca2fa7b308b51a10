"""Finds rules by a question in free words, or by their id. docs/asking.md describes both."""
