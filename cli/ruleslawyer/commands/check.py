import sys
from pathlib import Path
from typing import Annotated

import typer

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text, printable
from ruleslawyer.commands import shared

_SAME_FILE = Text(
    "--save and --record name the same file, so nothing was written.",
    "--save a --record jmenují tentýž soubor, takže se nic nezapsalo.",
)
_NOT_SAVED = Text(
    "The move is not legal, so {file} was not written.", "Tah není povolený, a tak se {file} nezapsal."
)


def check(
    file: shared.File,
    move: shared.Move = None,
    line: shared.Line = None,
    save: Annotated[
        Path | None,
        typer.Option(
            "--save", metavar="OUT", help="Write the situation after a legal move; - is standard output."
        ),
    ] = None,
    record: Annotated[
        Path | None, typer.Option("--record", metavar="CASES.yaml", help="Append the dispute as a rule case.")
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="TEXT", help="The recorded case's name.")
    ] = None,
    why: Annotated[
        bool, typer.Option("--why", help="Unfold each reason down to the facts on the table.")
    ] = False,
    force: shared.Force = False,
    reading: shared.Readings = None,
    with_rules: shared.With = None,
    as_json: shared.Json = False,
    lang: shared.Lang = None,
) -> None:
    """Is this move legal? The verdict, the reasons, and what the move costs and gains."""
    from ruleslawyer.api import checking, loading
    from ruleslawyer.base import saving
    from ruleslawyer.output import report, terminal
    from ruleslawyer.referee import verdict

    language = shared.language(lang)
    notes = []
    with shared.reporting_errors(language, as_json):
        if save and record and saving.same_file(save, record):
            raise InputError(*_SAME_FILE, file=str(save))
        situation = loading.load(file, line, readings=reading or (), with_rules=with_rules or ())
        answer = checking.check(situation, move or None, lang=language, why=why)
        piped = str(save) == "-"  # then the verdict makes way for the situation
        if save and answer.after is None:
            notes.append(_NOT_SAVED.say(language, file=save))
        elif answer.after is not None and piped:
            print(answer.after.to_yaml(), end="", flush=True)
        elif answer.after is not None and save:
            saving.write_file(save, answer.after.to_yaml(save.parent), force)
        if record:
            from ruleslawyer.cases import recording

            notes += [
                each.say(language) for each in recording.record(record, situation, move or None, answer, name)
            ]
        out, style = (sys.stderr, terminal.plain) if piped else (sys.stdout, terminal.stdout_style())
        if as_json:
            shared.print_json(answer.to_json(), out)
        else:
            print(report.verdict_text(situation.game, answer, language, style), file=out, flush=True)
    for note in notes:
        print(printable(note), file=sys.stderr)
    raise typer.Exit(verdict.EXIT_CODES[answer.verdict])
