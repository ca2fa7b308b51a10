from typing import Annotated

import typer

from ruleslawyer.commands import shared
from ruleslawyer.web.limits import SOLVING_SECONDS


def serve(
    host: Annotated[
        str | None,
        typer.Option(
            "--host", help="The address to listen on; 0.0.0.0 lets phones in. By default, localhost."
        ),
    ] = None,
    port: Annotated[int, typer.Option("--port", min=0, max=65_535, help="0 takes any free port.")] = 8000,
    time_limit: Annotated[
        int,
        typer.Option("--time-limit", metavar="SECONDS", min=1, max=3_600, help="For solving one request."),
    ] = SOLVING_SECONDS,
    with_rules: shared.With = None,
    lang: shared.Lang = None,
) -> None:
    """Serve a page for the table: tap the board, ask, read the verdict."""
    from ruleslawyer.web import server

    language = shared.language(lang)
    with shared.reporting_errors(language):
        server.run(host, port, time_limit, with_rules or (), language)
