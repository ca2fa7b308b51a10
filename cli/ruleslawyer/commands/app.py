"""The commands."""

import sys
from importlib import import_module
from typing import Annotated

import typer

# Each is a module of `commands` with a function of its name.
COMMANDS = ("check", "moves", "audit", "test", "ask", "rule", "show", "new", "facts", "serve")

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

    Exit codes: 0 legal or passed, 1 illegal or failed, 2 bad input, 3 depends, 70 no answer.
    """


def run_app() -> None:
    # Typer reads the signature of every command that it is given, so it gets only the one that is called.
    for name in [name for name in COMMANDS if [name] == sys.argv[1:2]] or COMMANDS:
        app.command(name)(getattr(import_module(f"ruleslawyer.commands.{name}"), name))
    app(prog_name="ruleslawyer")
