"""A request's bytes as a JSON object, whether they came over HTTP or from the page to its own worker."""

import json
from http import HTTPStatus
from typing import Any

from ruleslawyer.base.language import Text
from ruleslawyer.web import limits

REFUSALS: dict[int, Text] = {
    HTTPStatus.BAD_REQUEST: Text("The request is not a JSON object.", "Požadavek není objekt JSON."),
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: Text(
        f"The request is larger than {limits.REQUEST_BYTES // 1000} kB.",
        f"Požadavek je větší než {limits.REQUEST_BYTES // 1000} kB.",
    ),
}


def json_object(data: bytes) -> dict[str, Any] | HTTPStatus:
    """Or else the key of its refusal."""
    if len(data) > limits.REQUEST_BYTES:
        return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    try:
        document = json.loads(data or "{}")
        # Fails on half of a surrogate pair, which is no text and which clingo cannot take.
        json.dumps(document, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return HTTPStatus.BAD_REQUEST
    return document if isinstance(document, dict) else HTTPStatus.BAD_REQUEST
