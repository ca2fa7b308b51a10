"""The static site's side of the API, run by Pyodide in a worker. docs/site.md describes it."""
