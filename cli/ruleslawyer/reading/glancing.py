"""Tells what kind of file a text is from its keys, without parsing it."""

import re


def has_key(text: str, spellings: str, value: str = "", in_list: bool = True) -> bool:
    """`spellings` and the start of the `value` are regular expressions. `in_list` allows a dash in front."""
    indent = r"[ \t-]*+" if in_list else r"[ \t]*+"
    pattern = rf"""(?:^|[{{,]){indent}["']?(?:{spellings})["']?[ \t]*+:{value}"""
    return re.search(pattern, text, re.IGNORECASE | re.MULTILINE) is not None
