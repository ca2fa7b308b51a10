"""Warm child processes, so that a slow request holds up no other and can be stopped."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from queue import LifoQueue

from ruleslawyer.base.children import Child
from ruleslawyer.base.errors import ChildError, LimitError
from ruleslawyer.base.language import Language, Text
from ruleslawyer.web import api, limits
from ruleslawyer.web.replies import Reply

_TOO_SLOW = Text(
    "No answer within {seconds:g} s. Try a smaller question, or the command line, which has no time limit.",
    "Odpověď nepřišla do {seconds:g} s. Zkuste menší dotaz, nebo příkazovou řádku, která čas neomezuje.",
)
_BUSY = Text("The server is busy. Try again in a moment.", "Server je vytížený. Zkuste to za chvíli.")
_STOPPED = Text(
    "The solver stopped before it answered. Try again.", "Výpočet skončil bez odpovědi. Zkuste to znovu."
)


class Pool:
    def __init__(
        self,
        answer: Callable[[str, Mapping[str, object]], Reply] = api.answer,
        seconds: float = limits.SOLVING_SECONDS,
        size: int = limits.WORKERS,
        warm_up: Callable[[], None] | None = api.warm_up,
    ) -> None:
        self._answer, self._seconds = answer, seconds
        self._children = [Child(limits.REQUESTS_PER_WORKER, warm_up=warm_up) for _ in range(size)]
        # The last is taken first: the child that has just answered has that table or log at hand.
        self._idle: LifoQueue[Child] = LifoQueue()
        self._threads = ThreadPoolExecutor(size)
        self._requests = 0

    async def __aenter__(self) -> "Pool":
        for child in self._children:
            self._threads.submit(child.start).add_done_callback(lambda _, own=child: self._idle.put(own))  # type: ignore[misc]
        return self

    async def __aexit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the requests that are being solved, and all later ones."""
        for child in self._children:
            child.close()

    async def call(self, name: str, body: Mapping[str, object], lang: Language) -> Reply:
        if self._requests >= len(self._children) + limits.WAITING_REQUESTS:
            return Reply.error(HTTPStatus.SERVICE_UNAVAILABLE, _BUSY, lang)
        self._requests += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(self._solve, name, body, lang))
        finally:
            self._requests -= 1

    def _solve(self, name: str, body: Mapping[str, object], lang: Language) -> Reply:
        child = self._idle.get()
        try:
            return child.call(self._answer, name, body, seconds=self._seconds)
        except LimitError:
            return Reply.error(HTTPStatus.GATEWAY_TIMEOUT, _TOO_SLOW, lang, seconds=self._seconds)
        except ChildError:
            return Reply.error(HTTPStatus.INTERNAL_SERVER_ERROR, _STOPPED, lang)
        finally:
            self._idle.put(child)
