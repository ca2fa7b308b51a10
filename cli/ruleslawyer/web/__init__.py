"""`serve`: the page for the table, and the JSON API behind it. docs/api.md describes the API."""
