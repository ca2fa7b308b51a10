"""Reads a user's file as text, however it was saved."""

import os
import re
import sys
import unicodedata
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from ruleslawyer.base import limits
from ruleslawyer.base.errors import InputError

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

STDIN = "<stdin>"

# What docs/limits.md promises.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1250"]
_TYPOGRAPHY = {
    **dict.fromkeys(range(0xD800, 0xE000), "\ufffd"),  # what is left of bytes that the shell could not decode
    **dict.fromkeys(map(ord, "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\u2028\u2029\u0085"), " "),
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad\x1a")),
    **dict.fromkeys(map(ord, "“”„‟"), '"'),
    **dict.fromkeys(map(ord, "‘’‚‛"), "'"),
    **dict.fromkeys(map(ord, "‐‑–—−"), "-"),
}
_STRING = re.compile(r'"[^"\n]*+"')
_QUOTATION = re.compile(r"[“„]([^“”„]*+)[”“]")  # inside a string, straight double quotes would end it


def read_file(path: str | PathLike[str]) -> tuple[str, str]:
    """The file's name and its tidied text. `-` is standard input."""
    name = STDIN if str(path) == "-" else str(path)
    if name == STDIN and sys.stdin is None:
        raise OSError("standard input is closed")
    try:
        if name == STDIN:
            data = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        else:
            with open(path, "rb") as file:
                data = file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise InputError(
            "No such file.", "Soubor neexistuje.", name, nearest=_nearest_file(Path(path))
        ) from None
    except IsADirectoryError:
        raise InputError("This is a folder, not a file.", "Toto je složka, ne soubor.", name) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot read the file: {cause}.", f"Soubor nelze číst: {cause}.", name) from None
    return name, tidy(decode(data, name))


def decode(data: bytes, name: str) -> str:
    return str(recognised(data, name))


def recognised(data: bytes, name: str) -> "CharsetMatch":
    """The text, with its encoding."""
    from charset_normalizer import from_bytes

    if len(data) > limits.FILE_BYTES:
        size = limits.FILE_BYTES // 1_000_000
        raise InputError(f"The file is larger than {size} MB.", f"Soubor je větší než {size} MB.", name)
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.5, preemptive_behaviour=False).best()
    if found is None or "\0" in str(found):
        raise InputError(
            "This is not a text file. Save it as plain text in UTF-8.",
            "Toto není textový soubor. Uložte jej jako prostý text v UTF-8.",
            name,
        )
    return found


def tidy(text: str) -> str:
    """Undoes what editors and phones do to text. Lines keep their numbers."""
    if not text.isascii() or "\x1a" in text:
        text = _STRING.sub(lambda string: _QUOTATION.sub(r"'\1'", string[0]), text)
        text = unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY)
    if "\r" in text:
        text = re.sub(r"\r{1,2}\n|\r", "\n", text)
    # A file pasted from a chat or a forum comes in a code fence.
    return re.sub(r"(?m)^```\w*[ \t]*$", "", text) if "```" in text else text


def _nearest_file(path: Path) -> str | None:
    from difflib import get_close_matches

    try:
        names = [each.name for each in path.parent.iterdir()]
    except OSError:
        return None
    return next((str(path.with_name(name)) for name in get_close_matches(path.name, names, 1, 0.75)), None)


def untidied(path: str) -> str:
    """The file that a tidied text means: its own name may have a dash, or accents that stand apart."""
    folder, name = os.path.split(path)
    if os.path.lexists(path) or not name:
        return path
    folder = untidied(folder)
    names = (
        os.listdir(folder or ".")
        if os.path.isdir(folder or ".") and os.access(folder or ".", os.R_OK)
        else []
    )
    fitting = [each for each in names if tidy(each) == tidy(name)]
    return os.path.join(folder, fitting[0] if len(fitting) == 1 else name)
