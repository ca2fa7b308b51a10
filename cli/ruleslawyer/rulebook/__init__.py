"""A game's rules, their ids and their wording."""
