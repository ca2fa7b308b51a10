"""`moves`: from a situation to its legal moves."""

from ruleslawyer.api.checking import parse_move
from ruleslawyer.asp.inquiries import within
from ruleslawyer.base import limits
from ruleslawyer.base.language import Language, Text
from ruleslawyer.reading.names import Names
from ruleslawyer.referee.situation import Situation
from ruleslawyer.search.listing import Moves, kind_rules, list_moves


def moves(
    situation: Situation,
    player: str | None = None,
    kind: str | None = None,
    at: str | None = None,
    *,
    lang: Language = "en",
) -> Moves:
    """The legal moves of the player to act, and of anyone who owes an answer."""
    game = situation.game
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
    )
    return game.rulebook.engine.run(within(limits.SOLVING_SECONDS, listing))
