from typing import Annotated

import typer

from ruleslawyer.base.language import Text
from ruleslawyer.commands import shared

_DEALT = Text(
    "# Dealt for {players} with --seed {seed}. Write the game's rows under `move`, and `audit` replays them.",
    "# Rozdáno pro {players} hráče s --seed {seed}. Řádky hry pište pod `move`; `audit` je přehraje.",
)
_SEEDS = 1_000_000


def new(
    game: Annotated[str, typer.Argument(metavar="GAME", help="terra-mystica or civilization.")],
    players: Annotated[
        int | None, typer.Option("--players", metavar="N", help="Deal a whole table of Civilization for N.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option("--seed", metavar="S", help="The same seed deals the same table.")
    ] = None,
    lang: shared.Lang = None,
) -> None:
    """Print a commented situation to start from, or deal a new game."""
    import random

    from ruleslawyer.base.errors import InputError
    from ruleslawyer.reading import yaml_tree
    from ruleslawyer.referee import registry

    language = shared.language(lang)
    with shared.reporting_errors(language):
        found = registry.get(game)
        if players is not None:
            seed = random.randrange(_SEEDS) if seed is None else seed
            table = {"game": found.name, **found.deal(players, seed, language)}
            print(_DEALT.say(language, players=players, seed=seed), yaml_tree.dump(table), sep="\n", end="")
        elif seed is not None:
            raise InputError("--seed needs --players.", "--seed vyžaduje --players.")
        else:
            print(found.template(language), end="")
