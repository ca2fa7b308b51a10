"""Runs the command line, and sees to it that no failure ends with a verdict's exit code."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress

OUR_FAULT = 70  # EX_SOFTWARE
CLOSED_PIPE = 141
_INTERRUPTED = 130


def run() -> None:
    # Loading a rulebook makes many objects and no garbage.
    gc.set_threshold(200_000)
    status = [OUR_FAULT]
    # Registered first, so it runs last: freeing every object on the way out would only take time.
    atexit.register(lambda: os._exit(status[0]))
    try:
        status[0] = _run_command()
    except KeyboardInterrupt:
        status[0] = _INTERRUPTED
    except Exception as error:
        with suppress(Exception):
            from ruleslawyer.base.failures import failure
            from ruleslawyer.base.language import locale_language, printable

            print(printable(failure(error).located(locale_language())), file=sys.stderr, flush=True)
    sys.exit(status[0])


def _run_command() -> int:
    if sys.stderr is None:  # or `print` would send errors to stdout
        sys.stderr = io.StringIO()
    if sys.stdout is None:
        raise OSError("standard output is closed")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8 whatever the locale; a terminal keeps its own encoding.
            stream.reconfigure(
                encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace"
            )
    from ruleslawyer.commands.app import run_app

    try:
        try:
            run_app()
        finally:
            sys.stdout.flush()
            sys.stderr.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE
    except SystemExit as ending:
        cause = ending.__context__
        # Typer ends with 1 on these.
        if isinstance(cause, BrokenPipeError):
            return CLOSED_PIPE
        if type(cause).__name__ == "Abort":
            return _INTERRUPTED if isinstance(cause and cause.__context__, KeyboardInterrupt) else OUR_FAULT
        return ending.code if isinstance(ending.code, int) else OUR_FAULT if ending.code else 0
    return 0
