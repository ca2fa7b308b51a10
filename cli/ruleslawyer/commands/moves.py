from typing import Annotated

import typer

from ruleslawyer.commands import shared


def moves(
    file: shared.File,
    player: Annotated[
        str | None, typer.Option("--player", metavar="NAME", help="Instead of the player to act.")
    ] = None,
    kind: Annotated[
        str | None, typer.Option("--kind", metavar="KIND", help="Only moves of this kind.")
    ] = None,
    at: Annotated[
        str | None,
        typer.Option(
            "--at", metavar="HEX", help="Only moves at this hex, and why the obvious others are illegal."
        ),
    ] = None,
    after: Annotated[
        str | None,
        typer.Option("--after", metavar="ROW", help="What may come next in this row of Civilization."),
    ] = None,
    everything: shared.All = False,
    line: shared.Line = None,
    reading: shared.Readings = None,
    with_rules: shared.With = None,
    as_json: shared.Json = False,
    lang: shared.Lang = None,
) -> None:
    """List the legal moves, each with its cost, its gain and the rule that allows it."""
    from ruleslawyer.api import listing, loading
    from ruleslawyer.output import listing_report, terminal

    language = shared.language(lang)
    with shared.reporting_errors(language, as_json):
        situation = loading.load(file, line, readings=reading or (), with_rules=with_rules or ())
        found = listing.moves(situation, player, kind, at, lang=language, after=after)
        if as_json:
            shared.print_json(found.to_json())
        else:
            print(
                listing_report.moves_text(
                    situation.game, found, language, terminal.stdout_style(), everything
                )
            )
