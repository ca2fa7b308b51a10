from typing import Annotated

import typer

from ruleslawyer.commands import shared

GameName = Annotated[
    str | None, typer.Option("--game", metavar="GAME", help="Look in this game's rules only.")
]


def ask(
    question: Annotated[list[str], typer.Argument(metavar="QUESTION", help="In Czech or English.")],
    game: GameName = None,
    with_rules: shared.With = None,
    as_json: shared.Json = False,
    lang: Annotated[
        shared.LanguageName | None,
        typer.Option("--lang", case_sensitive=False, help="By default, the question's language."),
    ] = None,
) -> None:
    """Which rulings answer this question? With the citation and a worked example."""
    from ruleslawyer.api import asking
    from ruleslawyer.output import ruling_report as report
    from ruleslawyer.output import terminal

    with shared.reporting_errors(shared.language(lang), as_json):
        answers = asking.ask(
            " ".join(question), game, shared.language(lang) if lang else None, with_rules=with_rules or ()
        )
        if as_json:
            shared.print_json(answers.to_json())
        else:
            print(report.answers_text(answers, terminal.stdout_style()))
