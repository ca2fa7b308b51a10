"""Rule cases: situations with an expected verdict. docs/cases.md describes them."""
