"""Board Game Arena's text logs. `log.read_log` reads one."""

import re

_FLAGS = re.IGNORECASE | re.MULTILINE
_SEATED = re.compile(r"^[^#\n]{1,80} is playing the .{1,40} faction", _FLAGS)
# What the site writes in any language: a phase between tildes, or a sentence that ends with its hex.
_SHAPED = re.compile(r"^[ \t]*+(?:~ [^\n]{1,200} ~|[^:#\n]{8,200} \[[A-I]\d\d?\])[ \t]*+$", _FLAGS)
_SETTING = re.compile(r"^[ \t]*+(?:game board|landscapes expansion|fan factions) ?:", _FLAGS)
_LEAST_SHAPED_LINES = 4


def is_log(text: str) -> bool:
    return bool(_SEATED.search(text) or _SETTING.search(text)) or (
        len(_SHAPED.findall(text)) >= _LEAST_SHAPED_LINES
    )
