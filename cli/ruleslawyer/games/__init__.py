"""One package to a game. Only `referee.registry` reaches them."""
