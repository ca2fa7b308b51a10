from typing import Annotated

import typer

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import LANGUAGES, Text, printable
from ruleslawyer.commands import shared

_NO_MOVE = Text(
    "--save and --record need a table and a move, so nothing was written.",
    "--save a --record potřebují stůl a tah, takže se nic nezapsalo.",
)

GameName = Annotated[
    str | None, typer.Option("--game", metavar="GAME", help="Look in this game's rules only.")
]


def ask(
    context: typer.Context,
    question: Annotated[list[str], typer.Argument(metavar="QUESTION", help="In Czech or English.")],
    game: GameName = None,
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
    lang: Annotated[
        shared.LanguageName | None,
        typer.Option("--lang", case_sensitive=False, help="By default, the question's language."),
    ] = None,
) -> None:
    """Which rulings answer this question? If it tells a table and a move, the verdict.

    The word `ask` may be left out, and then the exit code is the verdict's.
    """
    from ruleslawyer.api import asking
    from ruleslawyer.output import terminal

    spoken = (
        shared.language(lang)
        if lang or " ".join(question).isascii()
        else asking.language_of(" ".join(question))
    )
    with shared.reporting_errors(spoken, as_json):
        answers = asking.ask(
            " ".join(question),
            game,
            shared.language(lang) if lang else None,
            with_rules=with_rules or (),
            sources=shared.sources(source),
            readings=reading or (),
            why=why,
        )
        if answers.dispute and answers.verdict:
            from ruleslawyer.commands.judging import Delivery
            from ruleslawyer.output.table_report import table_lines
            from ruleslawyer.referee.verdict import EXIT_CODES

            table, situation, move, _ = answers.dispute
            cited = answers[0].copies if answers else ()
            Delivery(save, record, name, force, everything or why, answers.lang, cited).deliver(
                situation,
                [move],
                answers.verdict,
                answers.to_json() if as_json else None,
                list(table_lines(situation.game, table, answers.lang)),
            )
            raise typer.Exit(EXIT_CODES[answers.verdict.verdict] if context.obj == shared.BARE else 0)
        if save or record:
            raise InputError(*(f"{_NO_MOVE.say(each)} {answers.unread or ''}".strip() for each in LANGUAGES))  # type: ignore[arg-type]
        if as_json:
            shared.print_json(answers.to_json())
        else:
            from ruleslawyer.output import ruling_report as report

            if answers.unread:
                print(printable(answers.unread), end="\n\n")
            print(report.answers_text(answers, terminal.stdout_style(), everything))
