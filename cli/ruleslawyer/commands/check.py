from pathlib import Path
from typing import Annotated

import typer

from ruleslawyer.commands import shared


def check(
    file: shared.File,
    move: Annotated[
        list[str] | None,
        typer.Argument(metavar="[MOVE]...", help="Rows to play in order. By default, the file's own `move`."),
    ] = None,
    line: shared.Line = None,
    save: Annotated[
        Path | None, typer.Option("--save", metavar="OUT", help="Write the situation after a legal move.")
    ] = None,
    why: Annotated[
        bool, typer.Option("--why", help="Unfold each reason down to the facts on the table.")
    ] = False,
    force: shared.Force = False,
    reading: shared.Readings = None,
    as_json: shared.Json = False,
    lang: shared.Lang = None,
) -> None:
    """Is this move legal? The verdict, the reasons, and what the move costs and gains."""
    from ruleslawyer import checking, loading, report, saving, terminal, verdict

    language = shared.language(lang)
    with shared.reporting_errors(language, as_json):
        situation = loading.load(file, line, readings=reading or ())
        answer = checking.check(situation, move or None, lang=language, why=why)
        if save and answer.after is not None:
            saving.write_file(save, answer.after.to_yaml(), force)
        if as_json:
            shared.print_json(answer.to_json())
        else:
            print(report.verdict_text(situation.game, answer, language, terminal.stdout_style()))
    raise typer.Exit(verdict.EXIT_CODES[answer.verdict])
