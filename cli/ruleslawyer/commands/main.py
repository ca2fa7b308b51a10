"""The command line."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from importlib import import_module
from typing import Annotated

import typer

# Each is a module of `commands` with a function of its name.
COMMANDS = ("check", "moves", "audit", "test", "ask", "rule", "show", "new", "facts", "serve")
_INTERRUPTED, _CLOSED_PIPE = 130, 141

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"ruleslawyer {version('ruleslawyer')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Settles rules disputes in Terra Mystica and Civilization: A New Dawn.

    Exit codes: 0 legal or passed, 1 illegal or failed, 2 bad input, 3 depends.
    """


def _ending_quietly(command: Callable[..., None]) -> Callable[..., None]:
    """A closed pipe ends the command with the shell's own code for it, which is no verdict's."""

    @wraps(command)
    def wrapper(**options: object) -> None:
        try:
            try:
                command(**options)
            finally:
                sys.stdout.flush()
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit(_CLOSED_PIPE) from None

    return wrapper


def run() -> None:
    # Loading a rulebook makes many objects and no garbage.
    gc.set_threshold(200_000)
    status = [1]
    # Registered first, so it runs last: freeing every object on the way out would only take time.
    atexit.register(lambda: _leave(status[0]))
    try:
        _run_command()
    except SystemExit as ending:
        status[0] = ending.code if isinstance(ending.code, int) else int(ending.code is not None)
        raise
    except KeyboardInterrupt:
        status[0] = _INTERRUPTED
        sys.exit(_INTERRUPTED)


def _leave(status: int) -> None:
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError):
            stream.flush()
    os._exit(status)


def _run_command() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8 whatever the locale; a terminal keeps its own encoding.
            stream.reconfigure(
                encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace"
            )
    # Typer reads the signature of every command that it is given, so it gets only the one that is called.
    for name in [name for name in COMMANDS if [name] == sys.argv[1:2]] or COMMANDS:
        app.command(name)(_ending_quietly(getattr(import_module(f"ruleslawyer.commands.{name}"), name)))
    app(prog_name="ruleslawyer")
