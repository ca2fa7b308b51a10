"""Questions and moves in a player's own words."""
