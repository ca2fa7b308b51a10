"""`moves`: from a situation to its legal moves."""

from ruleslawyer.api.checking import parse_move, parse_row
from ruleslawyer.asp.inquiries import within
from ruleslawyer.base import limits
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language, Text
from ruleslawyer.reading.names import Names
from ruleslawyer.reading.text import tidy
from ruleslawyer.referee.situation import Situation
from ruleslawyer.search.listing import Moves, kind_rules, list_moves


def moves(
    situation: Situation,
    player: str | None = None,
    kind: str | None = None,
    at: str | None = None,
    *,
    lang: Language = "en",
    after: str | None = None,
) -> Moves:
    """The legal moves of the player to act, and of anyone who owes an answer.

    With `after`, the opening of a row, they are the rows that are one deed longer.
    """
    game = situation.game
    if after is not None and not game.lists_sequels:
        raise InputError(f"--after is not for {game.name}.", f"--after není určeno pro hru {game.name}.")
    kinds = Names(
        Text("Unknown kind", "Neznámý druh tahu"),
        {each: game.rulebook.vocabulary.spellings(f"kind_{each}") for each in kind_rules(situation)},
    )
    # Where the table names no turn, it is the turn of whoever makes the file's own move.
    rows = parse_move(situation, None) if player is None else []
    listing = list_moves(
        situation,
        None if player is None else game.player_named(player, situation.state),
        None if kind is None else kinds.resolve(kind),
        None if at is None else game.hex_named(at, situation.state),
        lang,
        usual=rows[0].steps[0].mover if rows else None,
        after=None if after is None else parse_row(situation, tidy(after).strip(), None, None),
    )
    return game.rulebook.engine.run(within(limits.SOLVING_SECONDS, listing))
