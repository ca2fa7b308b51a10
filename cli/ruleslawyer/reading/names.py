"""Closed sets of names, matched in either language, in any case, with or without diacritics."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text


@lru_cache(maxsize=4_096)
def fold(text: str) -> str:
    """`Mořské panny`, `morske-panny` and `MORSKE_PANNY` all fold to `morskepanny`."""
    return re.sub(r"[\s_\-\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text).casefold())


def shortened(text: str) -> str:
    """A user's text at a length that fits in a message."""
    return text if len(text) <= 60 else f"{text[:57]}..."


class Names:
    def __init__(
        self,
        unknown: Text,
        names: Mapping[str, Iterable[str]] | Iterable[str],
        described: Callable[[str], str | None] = lambda _: None,
    ) -> None:
        """`unknown` opens the error, as in "Unknown hex". `names` maps each name to its other spellings.

        `described` is the last resort of `resolve`: it finds a name from free words.
        """
        self._described = described
        self._unknown = unknown
        spellings = names if isinstance(names, Mapping) else dict.fromkeys(names, ())
        self.all = tuple(spellings)
        self._found = {fold(other): (name, other) for name, others in spellings.items() for other in others}
        self._found.update({fold(name): (name, name) for name in spellings})

    def find(self, text: str) -> str | None:
        found = self._found.get(fold(text))
        return found[0] if found else None

    def resolve(self, text: str) -> str:
        name = self.find(text) or self._described(text)
        if name is None:
            shown = shortened(text)
            options = f" ({', '.join(self.all)})" if 0 < len(self.all) <= 8 else ""
            raise InputError(
                f"{self._unknown.en} '{shown}'{options}.",
                f"{self._unknown.cs} „{shown}“{options}.",
                nearest=self.nearest(text),
            )
        return name

    def nearest(self, text: str) -> str | None:
        from difflib import get_close_matches

        folded = fold(shortened(text))
        code = re.fullmatch(r"([a-z]+)(\d+)", folded)
        if code:  # E12 is nearest to E11, not to A12
            numbers = [int(key[len(code[1]) :]) for key in self._found if re.fullmatch(rf"{code[1]}\d+", key)]
            if numbers:
                return self._found[f"{code[1]}{min(numbers, key=lambda each: abs(each - int(code[2])))}"][1]
        return next((self._found[key][1] for key in get_close_matches(folded, self._found, 1, 0.5)), None)
