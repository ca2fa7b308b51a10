from typing import Annotated

import typer

from ruleslawyer.commands import shared


def facts(
    file: shared.File,
    move: shared.Move = None,
    step: Annotated[int, typer.Option("--step", metavar="N", min=1, help="Which step of the move.")] = 1,
    rules: Annotated[
        bool, typer.Option("--rules", help="Add the rules: a whole program for clingo.")
    ] = False,
    line: shared.Line = None,
    reading: shared.Readings = None,
    with_rules: shared.With = None,
    lang: shared.Lang = None,
) -> None:
    """Print the situation and one step of the move as ASP facts."""
    from ruleslawyer.api import checking, loading
    from ruleslawyer.output.facts import facts_text

    language = shared.language(lang)
    with shared.reporting_errors(language):
        situation = loading.load(file, line, readings=reading or (), with_rules=with_rules or ())
        print(
            facts_text(situation, checking.parse_move(situation, move or None), step, rules, language), end=""
        )
