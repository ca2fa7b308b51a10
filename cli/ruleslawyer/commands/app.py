"""The commands."""

import sys
from importlib import import_module
from typing import Annotated

import typer

from ruleslawyer.commands import shared

# Each is a module of `commands` with a function of its name.
COMMANDS = ("check", "moves", "audit", "test", "ask", "rule", "show", "new", "facts", "serve")
_LONGEST_COMMAND = 4  # words that are no option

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

    In one line: ruleslawyer "I'm the witches with a dwelling on F4 and shipping 1. Can I build on G3?"

    Exit codes: 0 legal or passed, 1 illegal or failed, 2 bad input, 3 depends, 70 no answer.
    """


def run_app() -> None:
    arguments = sys.argv[1:]
    # A text in place of a command is a question. One word alone is more likely a mistyped command.
    words = [each for each in arguments if not each.startswith("-")]
    opens = arguments and (
        " " in arguments[0] or arguments[0].startswith("--") or len(words) > _LONGEST_COMMAND
    )
    bare = (
        opens
        and arguments[0] not in COMMANDS
        and (any(" " in each for each in words) or len(words) > _LONGEST_COMMAND)
    )
    bare = bare and not (arguments[0].startswith("--") and set(words) & set(COMMANDS))
    arguments = ["ask", *arguments] if bare else arguments
    # Typer reads the signature of every command that it is given, so it gets only the one that is called.
    for name in [name for name in COMMANDS if [name] == arguments[:1]] or COMMANDS:
        app.command(name)(getattr(import_module(f"ruleslawyer.commands.{name}"), name))
    app(arguments, prog_name="ruleslawyer", obj=shared.BARE if bare else None)
