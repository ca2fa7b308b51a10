"""Turns what people type and save into checked values that know their line."""
