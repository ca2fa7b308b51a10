"""Warm worker processes. clingo cannot be interrupted while it grounds, so a slow worker is killed."""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Mapping, Sequence
from contextlib import suppress
from http import HTTPStatus

from ruleslawyer.base.language import Language, Text
from ruleslawyer.web import limits
from ruleslawyer.web.replies import Reply

# -P keeps the current folder off the import path.
WORKER = (sys.executable, "-P", "-m", "ruleslawyer.web.worker")

_STARTING_SECONDS = 60
_REPLY_BYTES = 50_000_000
_TOO_SLOW = Text(
    "No answer within {seconds:g} s. Try a smaller question, or the command line, which has no time limit.",
    "Odpověď nepřišla do {seconds:g} s. Zkuste menší dotaz, nebo příkazovou řádku, která čas neomezuje.",
)
_BUSY = Text("The server is busy. Try again in a moment.", "Server je vytížený. Zkuste to za chvíli.")
_STOPPED = Text(
    "The solver stopped before it answered. Try again.", "Výpočet skončil bez odpovědi. Zkuste to znovu."
)


class _Worker:
    """Speaks in lines: first an empty one when it is warm, then `STATUS JSON` for each request."""

    def __init__(self, process: Process) -> None:
        assert process.stdin and process.stdout
        self.process, self._requests, self._replies = process, process.stdin, process.stdout
        self.warm = False
        self.answered = 0

    async def call(self, request: bytes, seconds: float) -> Reply:
        if not self.warm:
            async with asyncio.timeout(_STARTING_SECONDS):
                await self._replies.readuntil()
            self.warm = True
        async with asyncio.timeout(seconds):
            self._requests.write(request + b"\n")
            await self._requests.drain()
            status, _, body = (await self._replies.readuntil()).partition(b" ")
        self.answered += 1
        return Reply(int(status), body.rstrip())

    async def stop(self) -> None:
        with suppress(ProcessLookupError):
            if self.process.returncode is None:
                self.process.kill()
        await self.process.communicate()


class Pool:
    def __init__(
        self,
        seconds: float = limits.SOLVING_SECONDS,
        size: int = limits.WORKERS,
        command: Sequence[str] = WORKER,
    ) -> None:
        self._seconds, self._size, self._command = seconds, size, command
        self._workers: set[_Worker] = set()
        # The last is taken first: the worker that has just answered has that table or log at hand.
        self._idle: list[_Worker] = []
        self._free = asyncio.Semaphore(size)
        self._requests = 0
        self._closed = False

    async def __aenter__(self) -> "Pool":
        self._idle = [await self._start() for _ in range(self._size)]
        return self

    async def __aexit__(self, *_error: object) -> None:
        self.close()
        for worker in self._idle:
            await worker.stop()

    def close(self) -> None:
        """Ends the requests that are being solved, and starts no more."""
        self._closed = True
        for worker in self._workers - set(self._idle):
            with suppress(ProcessLookupError):
                worker.process.kill()

    async def call(self, name: str, body: Mapping[str, object], lang: Language) -> Reply:
        busy = Reply.error(HTTPStatus.SERVICE_UNAVAILABLE, _BUSY, lang)
        if self._requests >= self._size + limits.WAITING_REQUESTS:
            return busy
        self._requests += 1
        try:
            async with self._free:
                return busy if self._closed else await self._solve(json.dumps([name, body]).encode(), lang)
        finally:
            self._requests -= 1

    async def _solve(self, request: bytes, lang: Language) -> Reply:
        worker, healthy = self._idle.pop() if self._idle else await self._start(), False
        try:
            reply = await worker.call(request, self._seconds)
            healthy = worker.answered < limits.REQUESTS_PER_WORKER
            return reply
        except TimeoutError:
            return Reply.error(HTTPStatus.GATEWAY_TIMEOUT, _TOO_SLOW, lang, seconds=self._seconds)
        except (asyncio.IncompleteReadError, asyncio.LimitOverrunError, ConnectionError):
            return Reply.error(HTTPStatus.INTERNAL_SERVER_ERROR, _STOPPED, lang)
        finally:
            if healthy:
                self._idle.append(worker)
            else:
                await self._replace(worker)

    async def _replace(self, worker: _Worker) -> None:
        self._workers.discard(worker)
        await worker.stop()
        if not self._closed:
            self._idle.insert(0, await self._start())

    async def _start(self) -> _Worker:
        # In a session of its own, so that Ctrl-C reaches the server alone.
        process = await asyncio.create_subprocess_exec(
            *self._command, stdin=PIPE, stdout=PIPE, limit=_REPLY_BYTES, start_new_session=True
        )
        worker = _Worker(process)
        self._workers.add(worker)
        return worker
