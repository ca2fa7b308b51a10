"""Tells what kind of file a text is from its keys, without parsing it."""

import re


def has_key(text: str, spellings: str, value: str = "") -> bool:
    """Both `spellings` and the start of the `value` are regular expressions."""
    pattern = rf"""(?:^|[{{,])[ \t-]*+["']?(?:{spellings})["']?[ \t]*+:{value}"""
    return re.search(pattern, text, re.IGNORECASE | re.MULTILINE) is not None


def names_a_game(text: str) -> bool:
    """Every situation names its game, and no log does so in this form."""
    return has_key(text, "game|hra", r"""[ \t]*+["']?(?:terra|tm\b|civ)""")
