"""Errors, language, limits, paths, files and child processes."""
