"""Child processes that call functions for their parent.

clingo cannot be interrupted and never frees a symbol, so whatever may run away or run long goes here.
A child is a new interpreter: unlike `multiprocessing`, it needs nothing of the caller's `__main__`.
"""

import faulthandler
import gc
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
import traceback
import warnings
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from typing import Any, TypeVar

from ruleslawyer.base.errors import ChildError, InputWarning, LimitError

T = TypeVar("T")
R = TypeVar("R")
_OUT_OF_MEMORY = 3  # as an exit status
# Without these, 40% of a batch's time is spent in glibc's allocator. They are read only as a process starts.
_TUNABLES = ("tcache_count=65535", "mxfast=0", "hugetlb=1", "top_pad=16777216")
_ALLOCATOR = {"GLIBC_TUNABLES": ":".join(f"glibc.malloc.{each}" for each in _TUNABLES)}


class Child:
    """Its process starts with the first call, and anew after it has ended for whatever cause."""

    def __init__(
        self, calls: int | None = None, memory: int = 0, warm_up: Callable[[], object] | None = None
    ) -> None:
        """The process is replaced after so many `calls`, and may take so many bytes of `memory`."""
        self._calls, self._memory, self._warm_up = calls, memory, warm_up
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._turn = threading.RLock()

    def call(self, function: Callable[..., R], *arguments: object, seconds: float | None = None) -> R:
        """Gives or raises what the function does, or else raises LimitError or ChildError."""
        with self._turn:
            self.start()
            self._answered += 1
            result: R = self._exchange(function, arguments, seconds)
            return result

    def start(self) -> None:
        with self._turn:
            if self._process and self._owner == os.getpid():  # a forked copy needs a process of its own
                if self._process.poll() is None and self._answered != self._calls:
                    return
                self._end()
            self._owner: int = os.getpid()
            self._answered: int = 0
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(self._memory)],  # -P: not from the current folder
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**_ALLOCATOR, **os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                start_new_session=True,  # Ctrl-C reaches the parent alone
            )
            self._end: Callable[[], object] = weakref.finalize(self, _end, self._process, self._owner)
            if self._closed:
                self._process.kill()
            if self._warm_up:
                self._exchange(self._warm_up, (), None)

    def close(self) -> None:
        """Ends a call that is under way too."""
        self._closed = True
        if self._process:
            self._process.kill()
            with self._turn:
                self._end()

    def _exchange(
        self, function: Callable[..., Any], arguments: Sequence[object], seconds: float | None
    ) -> Any:
        process, begun = self._process, time.monotonic()
        assert process and process.stdin and process.stdout
        request = pickle.dumps((function, arguments, seconds))
        try:
            process.stdin.write(request)
            process.stdin.flush()
            result, error = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self._end()
            if process.returncode == _OUT_OF_MEMORY and self._memory:
                raise LimitError("memory") from None
            if seconds and time.monotonic() - begun >= seconds:
                raise LimitError("time") from None
            raise ChildError(f"a worker process ended with status {process.returncode}") from None
        except BaseException:  # after Ctrl-C the pipe is out of step
            self._end()
            raise
        if error:
            raise error
        return result


def _end(process: "subprocess.Popen[bytes]", owner: int) -> None:
    if owner == os.getpid():
        process.kill()
        with suppress(OSError), process:  # closes the pipes and waits
            pass


def map_in_children(work: Callable[[T], R], items: Iterable[T], jobs: int, calls_each: int) -> Iterator[R]:
    """The results in the items' order. A new process after so many calls keeps the memory flat."""
    from concurrent.futures import ThreadPoolExecutor

    idle: queue.LifoQueue[Child] = queue.LifoQueue()

    def call(item: T) -> R:
        child = idle.get()
        try:
            return child.call(work, item)
        finally:
            idle.put(child)

    with ThreadPoolExecutor(jobs) as threads, ExitStack() as children:
        for _ in range(jobs):
            idle.put(children.enter_context(closing(Child(calls_each))))
        children.callback(threads.shutdown, wait=False, cancel_futures=True)
        yield from threads.map(call, items)


def batches(items: Sequence[T], jobs: int, largest: int) -> list[list[T]]:
    """Runs of nearly equal length, as many for each job, and none longer than `largest`."""
    count = min(len(items), jobs * -(-len(items) // (jobs * largest)))
    return [
        list(items[len(items) * place // count : len(items) * (place + 1) // count]) for place in range(count)
    ]


def _serve(memory: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(1_000_000)  # states live long, and hold no cycles
    warnings.simplefilter("ignore", InputWarning)  # the parent reads the same input
    replies, sys.stdout, nowhere = sys.stdout.buffer, sys.stderr, os.open(os.devnull, os.O_WRONLY)
    if memory and sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # where memory cannot be limited, time still is
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        try:
            function, arguments, seconds = pickle.load(sys.stdin.buffer)
            if seconds:  # ends the process even in the middle of grounding, and even if the parent has gone
                faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
            reply = pickle.dumps((function(*arguments), None))
        except MemoryError:
            os._exit(_OUT_OF_MEMORY)
        except Exception as error:
            error.add_note(traceback.format_exc())
            reply = pickle.dumps((None, error))
        faulthandler.cancel_dump_traceback_later()
        replies.write(reply)
        replies.flush()


if __name__ == "__main__":
    with suppress(BrokenPipeError):  # the parent has gone
        _serve(int(sys.argv[1]))
    os._exit(0)
