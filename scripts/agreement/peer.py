"""The peer engine, behind a driver that answers one line of JSON with another."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any


class Peer:
    def __init__(self, driver: Path) -> None:
        self._process = subprocess.Popen(
            ["perl", str(driver), "--pipe"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def __enter__(self) -> "Peer":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate()

    def verdicts(self, lines: Sequence[str], moves: Sequence[str]) -> list[dict[str, Any]]:
        """Each move's verdict in the position after these lines of a log."""
        error = self._ask({"lines": lines, "hold": 1}).get("error")
        if error:
            return [{"verdict": "illegal", "error": error} for _ in moves]
        found = [self._ask({"move": move}) for move in moves]
        self._ask({"release": 1})
        return found

    def replay(self, lines: Sequence[str]) -> dict[str, Any]:
        """The state after a log, with the `ledger` so far and the `error` that stopped it."""
        return self._ask({"lines": lines, "ledger": 1})

    def _ask(self, request: dict[str, Any]) -> dict[str, Any]:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(request), file=self._process.stdin, flush=True)
        answer: dict[str, Any] = json.loads(self._process.stdout.readline())
        return answer
