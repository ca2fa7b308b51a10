from typing import Annotated

import typer

from ruleslawyer.commands import shared


def new(
    game: Annotated[str, typer.Argument(metavar="GAME", help="terra-mystica or civilization.")],
    lang: shared.Lang = None,
) -> None:
    """Print a commented situation to start from."""
    from ruleslawyer.referee import registry

    language = shared.language(lang)
    with shared.reporting_errors(language):
        print(registry.get(game).template(language), end="")
