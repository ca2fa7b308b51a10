import os

import typer

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.commands import shared

_NO_FILE_NEEDED = Text(
    " With no file, say the table and the move in one line: "
    'ruleslawyer "I\'m the witches with a dwelling on F4 and shipping 1. Can I build on G3?"',
    " Bez souboru popište stůl i tah jednou větou: "
    'ruleslawyer "Hraju za čarodějnice, mám usedlost na F4 a plavbu 1. Můžu postavit na G3?"',
)


def check(
    file: shared.File,
    move: shared.Move = None,
    line: shared.Line = None,
    save: shared.Save = None,
    record: shared.Record = None,
    name: shared.CaseName = None,
    why: shared.Why = False,
    everything: shared.All = False,
    force: shared.Force = False,
    reading: shared.Readings = None,
    with_rules: shared.With = None,
    source: shared.Sources = None,
    as_json: shared.Json = False,
    lang: shared.Lang = None,
) -> None:
    """Is this move legal? The verdict, the reasons, and what the move costs and gains."""
    from ruleslawyer.api import checking, loading
    from ruleslawyer.commands.judging import Delivery, read_sources
    from ruleslawyer.referee.verdict import EXIT_CODES

    language = shared.language(lang)
    if lang is None and " " in file and not os.path.exists(file):  # a sentence where the file should be
        from ruleslawyer.api.asking import language_of

        language = language_of(file)
    with shared.reporting_errors(language, as_json):
        try:
            situation = loading.load(file, line, readings=reading or (), with_rules=with_rules or ())
        except InputError as error:
            if (
                file == "-"
                or os.path.exists(file)
                or (os.path.splitext(file)[1][1:].isalpha() and " " not in file)
            ):
                raise
            en, cs = (error.message(each) + _NO_FILE_NEEDED.say(each) for each in ("en", "cs"))
            raise InputError(en, cs, error.file) from None
        if lang is None:
            language = checking.language_of(situation, move or None) or language
    with shared.reporting_errors(language, as_json):
        copies = read_sources(source)
        answer = checking.check(situation, move or None, lang=language, why=why)
        delivery = Delivery(save, record, name, force, everything or why, language, copies)
        delivery.deliver(situation, move or None, answer, answer.to_json() if as_json else None)
    raise typer.Exit(EXIT_CODES[answer.verdict])
