"""The parts of scripts/selfplay_civilization.py."""
