"""Stocks that a situation leaves out or marks `?`. The state holds a stand-in amount for each."""

from ruleslawyer.asp.state import State
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.playing import Trace
from ruleslawyer.referee.situation import Situation


def unknown_stocks(state: State) -> set[tuple[str, str]]:
    return {(player, stock) for player, stock, how in state["unstated"] if how == "unknown"}


def has_unknowns(situation: Situation) -> bool:
    return bool(situation.notes.unknowns or unknown_stocks(situation.state))


def falls(game: Game, trace: Trace) -> dict[tuple[str, str], int]:
    """How far below its start each left-out stock goes."""
    start = game.open_stocks(trace.start)
    if not start:
        return {}
    along = [game.open_stocks(state) for state in (*(each.job.state for each in trace.outcomes), trace.state)]
    lowest = {key: min(stocks.get(key, amount) for stocks in along) for key, amount in start.items()}
    return {key: amount - lowest[key] for key, amount in start.items() if lowest[key] < amount}
