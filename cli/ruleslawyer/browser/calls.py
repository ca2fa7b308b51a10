"""Answers the page's calls as `serve` does. The stand-ins must be installed before this is imported."""

from collections.abc import Sequence
from http import HTTPStatus

from ruleslawyer.base import paths
from ruleslawyer.base.language import Language
from ruleslawyer.browser import host
from ruleslawyer.web import api, bodies
from ruleslawyer.web.replies import Reply

# Those of `scripts/site --with`, in their order, relative to the worker's current folder.
_HOUSE_FILES = (paths.PACKAGE / "_house.txt").read_text(encoding="utf-8").splitlines()


def answer(name: str, request: str, lang: Language, overdue: Sequence[str]) -> tuple[int, str]:
    """The HTTP status that `serve` would give, and the JSON."""
    host.overdue = list(overdue)
    body = bodies.json_object(request.encode())
    if isinstance(body, HTTPStatus):
        reply = Reply.error(body, bodies.REFUSALS[body], lang)
    else:
        reply = api.answer(name, {"lang": lang, **body}, _HOUSE_FILES)
    return reply.status, reply.body.decode()
