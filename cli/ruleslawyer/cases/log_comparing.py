"""`test --compare` on game logs: both sides judge each row in the position that the game had reached."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from ruleslawyer import house
from ruleslawyer.api.loading import log_start
from ruleslawyer.asp.inquiries import Inquiry
from ruleslawyer.asp.state import State
from ruleslawyer.base.language import Language
from ruleslawyer.cases.comparing import COMPARED, Difference, Ruling, Side, apart, differing
from ruleslawyer.cases.running import run_each
from ruleslawyer.referee.game import Game, Log
from ruleslawyer.referee.other_readings import result
from ruleslawyer.referee.playing import Row, play
from ruleslawyer.referee.situation import Situation
from ruleslawyer.search.judging import judge

T = TypeVar("T")
_LOGS_TOGETHER = 16


class Recorded(NamedTuple):
    file: str
    game: Game
    log: Log


class Compared(NamedTuple):
    file: str
    differences: list[Difference]
    stop: Row | None  # the row past which no side can follow the game


def log_differences(logs: Sequence[Recorded], sides: Sequence[Side], lang: Language) -> Iterator[Compared]:
    for first in range(0, len(logs), _LOGS_TOGETHER):
        batch = logs[first : first + _LOGS_TOGETHER]
        starts = [[_start(each, side) for side in (None, *sides)] for each in batch]
        for each, own, positions in zip(batch, starts, _longest_replays(batch, starts), strict=True):
            rows = each.log.rows
            stop = rows[len(positions) - 1] if len(positions) <= len(rows) else None
            yield Compared(each.file, list(_differences(each, own[1:], positions[: len(rows)], lang)), stop)


def _start(recorded: Recorded, side: Side | None) -> Situation:
    file, game, log = recorded
    if side is None:
        return log_start(game, log, file)
    settings = side.by_game[game.name]
    return log_start(house.amended(game, settings.with_rules), log, file).with_readings(settings.readings)


def _longest_replays(logs: Sequence[Recorded], starts: Sequence[Sequence[Situation]]) -> list[list[State]]:
    """Each game's positions, under its own rules or else the side's by which it can be followed furthest."""
    best: list[list[State]] = [[] for _ in logs]
    for tried in zip(*starts, strict=True):
        waiting = [place for place, each in enumerate(logs) if len(best[place]) <= len(each.log.rows)]
        replays = [
            (tried[place].game, _replay(tried[place].state, logs[place].log.rows)) for place in waiting
        ]
        for place, positions in zip(waiting, run_each(replays), strict=True):
            best[place] = max(best[place], positions, key=len)
    return best


def _replay(state: State, rows: Sequence[Row]) -> Inquiry[list[State]]:
    positions = [state]
    for row in rows:
        trace = yield from play(positions[-1], [row])
        if trace.status != "legal":
            break
        positions.append(trace.state)
    return positions


def _differences(
    recorded: Recorded, starts: Sequence[Situation], positions: Sequence[State], lang: Language
) -> Iterator[Difference]:
    file, _, log = recorded
    ours, theirs = apart(dict(starts[0]), dict(starts[1]))
    if ours:
        yield Difference(file, log.header_end, "setup", (Ruling("valid", ours), Ruling("valid", theirs)))
    turns = [
        (row, [_under(start, state) for start in starts])
        for row, state in zip(log.rows, positions, strict=False)
    ]
    traces = _run_both(turns, lambda table, row: play(table.state, [row], COMPARED))
    turns = [turn for turn, (one, other) in zip(turns, traces, strict=True) if result(one) != result(other)]
    verdicts = _run_both(
        turns, lambda table, row: judge(table, [row], lang, fixes=False, other_readings=False)
    )
    for (row, tables), both in zip(turns, verdicts, strict=True):
        if rulings := differing(*zip(tables, both, strict=True)):
            yield Difference(file, row.line, row.text, rulings)


def _under(start: Situation, state: State) -> Situation:
    """The position with the start's rules and readings."""
    drops, adds = ([("reading", name) for (name,) in each["reading"]] for each in (state, start.state))
    return start.advanced(state.changed(adds, drops))


def _run_both(
    turns: Sequence[tuple[Row, list[Situation]]], make: Callable[[Situation, Row], Inquiry[T]]
) -> list[tuple[T, T]]:
    results = run_each([(table.game, make(table, row)) for row, tables in turns for table in tables])
    return list(zip(results[::2], results[1::2], strict=True))
