from pathlib import Path
from typing import Annotated

import typer

from ruleslawyer.commands import shared


def show(
    file: shared.File,
    move: shared.Move = None,
    line: shared.Line = None,
    svg: Annotated[
        Path | None,
        typer.Option("--svg", metavar="OUT", help="Write a picture instead; - is standard output."),
    ] = None,
    force: shared.Force = False,
    reading: shared.Readings = None,
    with_rules: shared.With = None,
    lang: shared.Lang = None,
) -> None:
    """Draw the board. With a move, mark its target, its route and what blocks it."""
    from ruleslawyer import drawing
    from ruleslawyer.api import checking, loading
    from ruleslawyer.base import saving
    from ruleslawyer.output import report, terminal

    language = shared.language(lang)
    with shared.reporting_errors(language):
        situation = loading.load(file, line, readings=reading or (), with_rules=with_rules or ())
        judged = move or situation.rows
        answer = checking.check(situation, move or None, lang=language, fixes=False) if judged else None
        board = drawing.board_of(situation, language, answer)
        if svg is None:
            from ruleslawyer.drawing.text import board_text

            style = terminal.stdout_style()
            print(board_text(board, language, coloured=style is not terminal.plain))
            if situation.tree is None:  # a position in a log: its numbers are written nowhere
                from ruleslawyer.output.standing_report import standing_text

                print(f"\n{standing_text(situation, language)}")
            if answer:
                print(f"\n{report.verdict_text(situation.game, answer, language, style)}")
            return
        from ruleslawyer.drawing.svg import board_svg

        caption = f"{report.HEADINGS[answer.verdict].say(language)} – {answer.move}" if answer else ""
        picture = board_svg(board, language, caption)
        if str(svg) == "-":
            print(picture, end="")
        else:
            saving.write_file(svg, picture, force)
