"""The HTTP side: routes, limits on requests, and headers. Rules are only ever run in the workers."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from ruleslawyer.base.language import Language, Text
from ruleslawyer.web import bodies, limits
from ruleslawyer.web.pool import Pool
from ruleslawyer.web.replies import Reply

STATIC = Path(__file__).with_name("static")
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
_REFUSALS: dict[int, Text] = {
    **bodies.REFUSALS,
    HTTPStatus.NOT_FOUND: Text("There is nothing at this address.", "Na této adrese nic není."),
    HTTPStatus.METHOD_NOT_ALLOWED: Text(
        "The API takes POST, and the page GET.", "API přijímá POST, stránka GET."
    ),
    HTTPStatus.REQUEST_TIMEOUT: Text("The request did not arrive in time.", "Požadavek nedorazil včas."),
    HTTPStatus.UNSUPPORTED_MEDIA_TYPE: Text(
        "Send the request with `Content-Type: application/json`.",
        "Požadavek pošlete s hlavičkou `Content-Type: application/json`.",
    ),
}


def create_app(pool: Pool, default_lang: Language = "en") -> Starlette:
    """The pool is started and closed with the application."""
    # Read once, so that no part of a request ever becomes a path.
    files = {
        path.name: (path.read_bytes(), _MEDIA_TYPES[path.suffix])
        for path in STATIC.iterdir()
        if path.suffix in _MEDIA_TYPES
    }

    def language(request: Request) -> Language:
        asked = request.headers.get("accept-language", "").lower()
        return "cs" if asked.startswith("cs") else "en" if asked.startswith("en") else default_lang

    async def static(request: Request) -> Response:
        name = request.path_params.get("name", "index.html")
        if name not in files:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        content, media_type = files[name]
        return Response(content, headers=HEADERS, media_type=media_type)

    async def api(request: Request) -> Response:
        body = {"lang": language(request), **await _json_object(request)}
        lang: Language = "cs" if body["lang"] == "cs" else "en"
        return _response(await pool.call(request.path_params["name"], body, lang))

    async def refused(request: Request, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        return _response(Reply.error(error.status_code, _REFUSALS[error.status_code], language(request)))

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        async with pool:
            yield

    return Starlette(
        routes=[Route("/", static), Route("/{name}", static), Route("/api/{name}", api, methods=["POST"])],
        exception_handlers={HTTPException: refused},
        lifespan=lifespan,
    )


async def _json_object(request: Request) -> dict[str, object]:
    # A browser sends this type to another site only with that site's leave, which is never given here.
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
    data = bytearray()
    try:
        async with asyncio.timeout(limits.UPLOAD_SECONDS):
            async for chunk in request.stream():
                data += chunk
                if len(data) > limits.REQUEST_BYTES:
                    break
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(HTTPStatus.REQUEST_TIMEOUT) from None
    document = bodies.json_object(bytes(data))
    if isinstance(document, HTTPStatus):
        raise HTTPException(document)
    return document


def _response(reply: Reply) -> Response:
    return Response(reply.body, reply.status, HEADERS, "application/json")
