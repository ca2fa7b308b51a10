"""Typed access to a request's JSON object."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from ruleslawyer.base import limits
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import LANGUAGES, Language, Text
from ruleslawyer.reading.fields import UNKNOWN_KEY
from ruleslawyer.reading.names import Names

T = TypeVar("T")

_LANGUAGE_NAMES = Names(Text("Unknown language", "Neznámý jazyk"), LANGUAGES)
_KINDS: dict[type, Text] = {
    str: Text("a text", "text"),
    int: Text("a whole number", "celé číslo"),
    bool: Text("true or false", "true nebo false"),
    dict: Text("an object", "objekt"),
    list: Text("a list of texts", "seznam textů"),
}


class Request:
    def __init__(self, body: Mapping[str, Any], keys: Iterable[str], house_files: Sequence[str]) -> None:
        """`house_files` come from whoever started the server, never from the body."""
        self.house_files = house_files
        names = Names(UNKNOWN_KEY, ["lang", *keys])
        self.body = {names.resolve(key): value for key, value in body.items()}
        _check_depth(body, 0)
        self.lang: Language = "cs" if _LANGUAGE_NAMES.resolve(self.get("lang", str) or "en") == "cs" else "en"

    def get(self, key: str, kind: type[T]) -> T | None:
        value = self.body.get(key)
        if value is not None and type(value) is not kind:
            raise _expected(key, kind)
        return value

    def required(self, key: str, kind: type[T]) -> T:
        value = self.get(key, kind)
        if value is None:
            raise InputError(f"The key '{key}' is missing.", f"Chybí klíč „{key}“.")
        return value

    def texts(self, key: str) -> list[str]:
        """One text, or a list of them."""
        value = self.body.get(key)
        texts = [value] if isinstance(value, str) else self.get(key, list) or []
        if not all(isinstance(each, str) for each in texts):
            raise _expected(key, list)
        return texts


def _expected(key: str, kind: type) -> InputError:
    return InputError(f"{key}: expected {_KINDS[kind].en}.", f"{key}: očekávám {_KINDS[kind].cs}.")


def _check_depth(value: object, depth: int) -> None:
    limit = limits.YAML_DEPTH
    if depth > limit:
        raise InputError(f"Nested deeper than {limit} levels.", f"Vnořeno hlouběji než {limit} úrovní.")
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _check_depth(each, depth + 1)
