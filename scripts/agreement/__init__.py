"""The checks behind scripts/conformance.py."""
