from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from ruleslawyer.base.errors import InputError
from ruleslawyer.commands import shared
from ruleslawyer.commands.ask import GameName

if TYPE_CHECKING:
    from ruleslawyer.words.asking.examples import Example
    from ruleslawyer.words.asking.ruling import Ruling


def rule(
    name: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[ID]", help="Such as tm/2.1a, 2.1a, 2.1 or kultura. With none, all are listed."
        ),
    ] = None,
    case: Annotated[
        int | None, typer.Option("--case", metavar="N", help="Print its Nth case as a situation for `check`.")
    ] = None,
    game: GameName = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Also its ASP, its cases and how a house rule changes it.")
    ] = False,
    source: shared.Sources = None,
    with_rules: shared.With = None,
    as_json: shared.Json = False,
    lang: shared.Lang = None,
) -> None:
    """One ruling: its wording, where it is written, and its other readings."""
    from ruleslawyer.api.asking import games_named
    from ruleslawyer.output import ruling_report as report
    from ruleslawyer.output import terminal
    from ruleslawyer.words.asking import lookup, quoting

    language, style = shared.language(lang), terminal.stdout_style()
    with shared.reporting_errors(language, as_json):
        games = games_named(game, with_rules or ())
        found = (
            lookup.find_rules(" ".join(name), games, language) if name else lookup.list_rules(games, language)
        )
        copies = quoting.read_copies(shared.sources(source))
        found = [replace(each, copies=copies) for each in found]
        if case is not None:
            example = _case(found, case)
            if as_json:
                shared.print_json(example.to_json())
            else:
                print(example.situation, end="")
        elif as_json:
            rules = [each.to_json() if name else each.summary() for each in found]
            shared.print_json({"rules": rules} if rules[1:] else rules[0])
        elif not name:
            print(report.list_text(found, style))
        elif found[1:]:
            print(report.section_text(found, style))
        else:
            print(report.ruling_text(found[0], style, everything))


def _case(found: list["Ruling"], number: int) -> "Example":
    if found[1:]:
        raise InputError(
            "--case needs the id of one rule.",
            "--case vyžaduje označení jednoho pravidla.",
            nearest=found[0].rule,
        )
    cases = found[0].cases
    if not 1 <= number <= len(cases):
        raise InputError(
            f"{found[0].rule} has no case {number}. Its number of cases is {len(cases)}.",
            f"Pravidlo {found[0].rule} nemá případ č. {number}. Počet jeho případů: {len(cases)}.",
        )
    return cases[number - 1]
