"""The options and the error handling that the commands share."""

import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, TextIO

import typer

from ruleslawyer.base.errors import InputError, InputWarning
from ruleslawyer.base.language import Language, locale_language, printable
from ruleslawyer.commands.main import OUR_FAULT

BAD_INPUT = 2
BARE = "no command was named"


class LanguageName(StrEnum):
    cs = "cs"
    en = "en"


File = Annotated[str, typer.Argument(metavar="FILE", help="A situation or a game log; - is standard input.")]
Move = Annotated[
    list[str] | None,
    typer.Argument(metavar="[MOVE]...", help="Rows in order. By default, the file's own `move`."),
]
Line = Annotated[int | None, typer.Option("--line", metavar="N", help="In a log: after its first N lines.")]
Json = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]
Lang = Annotated[
    LanguageName | None,
    typer.Option("--lang", case_sensitive=False, help="By default, the locale's language."),
]
Readings = Annotated[
    list[str] | None, typer.Option("--reading", metavar="NAME", help="Switch a reading or a group of them.")
]
With = Annotated[
    list[str] | None, typer.Option("--with", metavar="RULES.lp", help="Add a file of house rules.")
]
Save = Annotated[
    Path | None,
    typer.Option(
        "--save", metavar="OUT", help="Write the situation after a legal move; - is standard output."
    ),
]
Record = Annotated[
    Path | None, typer.Option("--record", metavar="CASES.yaml", help="Append the dispute as a rule case.")
]
CaseName = Annotated[str | None, typer.Option("--name", metavar="TEXT", help="The recorded case's name.")]
Why = Annotated[bool, typer.Option("--why", help="Unfold each reason down to the facts on the table.")]
All = Annotated[bool, typer.Option("--all", help="Leave nothing out: every check, fix and way round.")]
Sources = Annotated[
    list[str] | None,
    typer.Option(
        "--source",
        metavar="FILE",
        help="Quote from your copy of the FAQ or the summary. By default, RULESLAWYER_SOURCES.",
    ),
]
Force = Annotated[bool, typer.Option("--force", help="Replace an existing output file.")]


def language(name: LanguageName | None) -> Language:
    return locale_language() if name is None else "cs" if name is LanguageName.cs else "en"


def sources(given: list[str] | None) -> list[str]:
    listed = os.environ.get("RULESLAWYER_SOURCES", "").split(os.pathsep)
    return given or [os.path.expanduser(each) for each in listed if each]


def print_json(document: object, file: TextIO | None = None) -> None:
    import json

    # Unprintable characters of the user's are escaped, as in text.
    text = json.dumps(document, ensure_ascii=False)
    print(text if text.isprintable() else json.dumps(document), file=file, flush=True)


def print_error(error: InputError, lang: Language, as_json: bool) -> None:
    print(printable(error.located(lang)), file=sys.stderr)
    if as_json:
        print_json(error.to_json(lang))


@contextmanager
def reporting_errors(lang: Language, as_json: bool = False) -> Iterator[None]:
    told: set[str] = set()

    def show_warning(message: Warning | str, *_place: object) -> None:
        if isinstance(message, InputWarning) and (text := message.located(lang)) not in told:
            told.add(text)
            print(printable(text), file=sys.stderr)

    warnings.showwarning = show_warning  # type: ignore[assignment]
    try:
        yield
    except InputError as error:
        print_error(error, lang, as_json)
        raise typer.Exit(BAD_INPUT) from None
    except (typer.Exit, BrokenPipeError):
        raise
    except Exception as error:
        from ruleslawyer.base.failures import failure

        no_stdout = isinstance(error, OSError) and not error.filename
        print_error(failure(error), lang, as_json and not no_stdout)
        raise typer.Exit(OUR_FAULT) from None
