"""An engine that has a child process do the work, within limits of time and memory."""

import os
import pickle
import subprocess
import sys
import threading
import weakref
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from typing import Any

from ruleslawyer.asp.engine import Engine
from ruleslawyer.asp.state import Job, Outcome
from ruleslawyer.asp.terms import Arguments
from ruleslawyer.base.errors import InputError
from ruleslawyer.rulebook.rulebook import Source

SECONDS = 10
MEMORY_BYTES = 1_000_000_000


class GuardedEngine(Engine):
    def __init__(self, folder: str, sources: Sequence[Source]) -> None:
        self._load = "load", (folder, sources)
        self._files = ", ".join(source.file for source in sources)
        self._tables: dict[str, list[Arguments]] = {}
        self._turn = threading.Lock()
        self._stopped: InputError | None = None
        self.catalogue, self.switched_off = self._start()

    def table(self, name: str) -> list[Arguments]:
        if name not in self._tables:
            self._tables[name] = self._call("table", name)
        return self._tables[name]

    def answer_all(self, jobs: Sequence[Job]) -> list[Outcome]:
        outcomes = {job: Outcome(job) for job in jobs}
        for outcome, atoms in zip(outcomes.values(), self._call("answer_all", list(outcomes)), strict=True):
            outcome.atoms = atoms
        return [outcomes[job] for job in jobs]

    def price(self, job: Job) -> int:
        return 1  # the slices are the child's, and asking it would cost more than the order saves

    def _start(self) -> Any:
        self._owner: int | None = os.getpid()
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "ruleslawyer.house.solver", str(SECONDS)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        self._end = weakref.finalize(self, _end, self._child, os.getpid())
        return self._exchange(self._load)

    def _call(self, method: str, *arguments: object) -> Any:
        with self._turn:
            if self._stopped:  # a hundred cases are not to wait for the limit a hundred times
                raise copy(self._stopped)
            if self._owner != os.getpid():  # a forked worker needs a child of its own
                self._start()
            return self._exchange((method, arguments))

    def _exchange(self, request: object) -> Any:
        assert self._child.stdin and self._child.stdout
        try:
            pickle.dump(request, self._child.stdin)
            self._child.stdin.flush()
            result = pickle.load(self._child.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self._end()
            megabytes = MEMORY_BYTES // 1_000_000
            self._stopped = InputError(
                f"The house rules were stopped at the limit of {SECONDS} s and {megabytes} MB. "
                "Look for a rule that grounds without end.",
                f"Domácí pravidla byla zastavena na limitu {SECONDS} s a {megabytes} MB. "
                "Hledejte pravidlo, které se vyhodnocuje bez konce.",
                self._files,
            )
            raise copy(self._stopped) from None
        except BaseException:  # after Ctrl-C the pipe is out of step
            self._end()
            self._owner = None
            raise
        if isinstance(result, InputError):
            raise result.at(self._files)
        return result


def _end(child: "subprocess.Popen[bytes]", owner: int) -> None:
    if owner == os.getpid():
        child.kill()
        with suppress(OSError), child:  # closes the pipes and waits
            pass
