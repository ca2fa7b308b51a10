"""Where the players' points came from."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ruleslawyer.referee.game import Game, Stage
from ruleslawyer.referee.playing import Trace

START = "start"
OTHER = "other"  # a change of the score that cites no rule, as a house rule can make


class Award(NamedTuple):
    player: str
    source: str  # a rule's id, START or OTHER
    stage: Stage
    points: int  # negative if they were paid


def opening(scores: Mapping[str, int]) -> list[Award]:
    return [Award(player, START, START, points) for player, points in scores.items()]


def awards(game: Game, trace: Trace) -> Iterator[Award]:
    for outcome in trace.outcomes:
        for player, rule, points in game.points(outcome):
            yield Award(player, rule, game.stage(outcome.job.state), points)


def breakdown(awarded: Iterable[Award], scores: Mapping[str, int]) -> dict[str, dict[str, int]]:
    """Each player's points by source, in the order in which the sources first scored."""
    sums: dict[str, Counter[str]] = {player: Counter() for player in scores}
    for award in awarded:
        sums[award.player][award.source] += award.points
    for player, own in sums.items():
        own[OTHER] = scores[player] - own.total()
    return {
        player: {source: points for source, points in own.items() if points or source == START}
        for player, own in sums.items()
    }
