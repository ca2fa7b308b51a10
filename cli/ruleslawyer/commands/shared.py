"""The options and the error handling that the commands share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated

import typer

from ruleslawyer.base.errors import InputError, RulesError
from ruleslawyer.base.language import Language, Text, locale_language, printable

BAD_INPUT = 2
OUR_FAULT = 70  # EX_SOFTWARE

_OUR_FAULT = Text(
    "The rules failed, so there is no verdict. Please report this: {error}",
    "Pravidla selhala, takže verdikt není. Prosíme, nahlaste to: {error}",
)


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
Force = Annotated[bool, typer.Option("--force", help="Replace an existing output file.")]


def language(name: LanguageName | None) -> Language:
    return locale_language() if name is None else "cs" if name is LanguageName.cs else "en"


def print_json(document: object) -> None:
    import json

    # Unprintable characters of the user's are escaped, as in text.
    text = json.dumps(document, ensure_ascii=False)
    print(text if text.isprintable() else json.dumps(document), flush=True)


def print_error(error: InputError, lang: Language, as_json: bool) -> None:
    if as_json:
        print_json(error.to_json(lang))
    print(printable(error.located(lang)), file=sys.stderr)


@contextmanager
def reporting_errors(lang: Language, as_json: bool = False) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        print_error(error, lang, as_json)
        raise typer.Exit(BAD_INPUT) from None
    except RulesError as error:
        en, cs = (text.format(error=error) for text in _OUR_FAULT)
        print_error(InputError(en, cs), lang, as_json)
        raise typer.Exit(OUR_FAULT) from None
