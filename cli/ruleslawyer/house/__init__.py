"""House rules: files that amend a rulebook. docs/house-rules.md describes them."""
