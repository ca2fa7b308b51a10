"""Builds the page as static files. docs/site.md describes the result."""
