"""The two languages that the product speaks."""

import locale
import os
import sys
from typing import Literal, NamedTuple

Language = Literal["en", "cs"]
LANGUAGES: tuple[Language, ...] = ("en", "cs")


class Text(NamedTuple):
    """One sentence in both languages."""

    en: str
    cs: str

    def say(self, lang: Language, **values: object) -> str:
        text = self.cs if lang == "cs" else self.en
        return text.format(**values) if values else text


def locale_language() -> Language:
    """Czech if the user's locale asks for it, else English."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"))
    system = locale.getlocale()[0] if sys.platform == "win32" else None  # Windows has no such variables
    return "cs" if next(filter(None, (*settings, system)), "").lower().startswith(("cs", "czech")) else "en"


def printable(text: str) -> str:
    """Escapes control characters, so that a user's text cannot steer a terminal."""
    return "".join(char if char.isprintable() or char == "\n" else ascii(char)[1:-1] for char in text)
