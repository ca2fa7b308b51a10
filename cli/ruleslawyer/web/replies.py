"""An answer of the API, as it travels from a worker to the client."""

import json
from http import HTTPStatus
from typing import NamedTuple

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language, Text


class Reply(NamedTuple):
    status: int
    body: bytes  # JSON, on one line

    @classmethod
    def of(cls, document: object, status: int = HTTPStatus.OK) -> "Reply":
        return cls(int(status), json.dumps(document, separators=(",", ":")).encode())

    @classmethod
    def error(cls, status: int, text: Text, lang: Language, **values: object) -> "Reply":
        message = text.say(lang, **values)
        return cls.of(InputError(message, message).to_json(), status)
