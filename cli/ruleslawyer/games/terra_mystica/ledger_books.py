"""Holds a ledger's rows against a replay.

The rules pay all incomes in one step and score the game in another, where the site writes a row for each
player and award, and some of them before the move that causes them. So each step is posted to the players'
accounts, and each row then takes its postings from there.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ruleslawyer.asp.state import Outcome, State
from ruleslawyer.games.terra_mystica.ledger_rows import (
    ACCEPTED,
    COLUMNS,
    CULT_BONUS,
    CULTS,
    DECLINED,
    INCOME,
    RESOURCES,
    Entry,
)
from ruleslawyer.games.terra_mystica.writer import seated
from ruleslawyer.referee.books import Books, Figure, Number
from ruleslawyer.referee.playing import Row, Trace

Numbers = tuple[int, ...]  # points, coins, workers, priests, the three bowls, the four cults, cult steps owed
_NOTHING: Numbers = (0,) * 12
_MOVE = "move"
_CONTESTS = {key.partition(".")[2]: "tm/final.cults" for key in CULTS} | {"area": "tm/final.area"}
_CONTESTS |= {
    "building-on-edge": "tm/final.outposts",
    "connected-clusters": "tm/final.settlements",
    "connected-distance": "tm/final.distance",
    "connected-sa-sh-distance": "tm/final.stronghold-sanctuary",
}
_RULES = _CONTESTS | {
    CULT_BONUS: "tm/cleanup.cult",
    INCOME: "tm/income.sources",
    RESOURCES: "tm/final.resources",
}


class _Posting(NamedTuple):
    """What one event does to one player's numbers."""

    event: str
    change: Numbers
    steps: Sequence[Outcome]
    line: int | None = None  # of a move


class LedgerBooks(Books):
    wanted = frozenset({"pays", "gains", "wins", "power_beside"})

    def __init__(self, entries: Iterable[Entry], headings: Sequence[Figure]) -> None:
        self._headings = deque(headings)
        self._entries = deque(entries)
        self._moves = {entry.line for entry in self._entries if entry.own}
        self._pays_at_once = any({CULT_BONUS, INCOME} <= {*entry.events} for entry in self._entries)
        self._held: dict[str, Numbers] = {}  # by the rules, as of each player's last row
        self._postings: dict[str, list[_Posting]] = {}
        self._played = 0  # the line of the last move

    def before(self, row: Row | None, state: State) -> Iterator[Figure]:
        if not self._held:
            self._held = {player: _numbers(state, player) for player in seated(state)}
            self._postings = {player: [] for player in self._held}
        yield from self._due(state, row and row.line)
        yield from self._headings_above(row and row.line)

    def after(self, row: Row, trace: Trace) -> Iterator[Figure]:
        self._played = row.line or 0
        mover = str(row.steps[0].mover)
        own = [step for step in trace.outcomes if step.job.step.mover == mover]
        if own and own[0].job.step.commands != ("drop",):
            self._postings[mover].append(_Posting(_MOVE, _change(own, mover), own, row.line))
        for step in trace.outcomes:
            for player, postings in self._postings.items():
                if player != step.job.step.mover:
                    postings += _set_off(step, player)
        yield from self._due(trace.state, self._played + 1)

    def _due(self, state: State, until: int | None) -> Iterator[Figure]:
        while self._entries and (until is None or self._entries[0].line < until) and not self._early(state):
            yield from self._headings_above(self._entries[0].line)
            yield from self._figures(self._entries.popleft(), state)

    def _headings_above(self, line: int | None) -> Iterator[Figure]:
        while self._headings and (line is None or self._headings[0].line < line):
            yield self._headings.popleft()

    def _early(self, state: State) -> bool:
        """Whether the next row tells of something that the replay has yet to reach."""
        first = self._entries[0]
        if self._pays_at_once and state.value("phase") == "cult_bonus" and not first.own:
            return True
        cause = next((each for each in self._entries if each.events not in ((ACCEPTED,), (DECLINED,))), None)
        if cause is None or cause is first or not cause.own or cause.line <= self._played:
            return cause is None
        offered = any(builder == first.player for _, _, builder, _ in state["offer"])
        return first.events == (DECLINED,) or (offered and "leech" in cause.own.lower())

    def _figures(self, entry: Entry, state: State) -> Iterator[Figure]:
        player = entry.player
        taken, missed = self._take(entry)
        if entry.has_totals:
            missed += self._skipped_at_end(entry, state)
            for whose, posting in missed:
                for key, change in _changes(posting.change).items():
                    if change:
                        rule = _rule(posting.event, whose)
                        yield Figure(entry.line, entry.text, whose, key, None, change, posting.steps, rule)
        change = _sum(posting.change for posting in taken)
        self._held[player] = _sum([self._held[player], change, *(each.change for _, each in missed)])
        steps = list(dict.fromkeys(step for posting in taken for step in posting.steps))
        if any(map(_pays_for_spades_later, steps)):
            return
        events = entry.events or [posting.event for posting in taken]
        rule = _rule(events[0], player) if len(events) == 1 and not entry.own else None
        if not any(step["pays"] or step["gains"] for step in steps):
            rule = rule or ("tm/setup.order" if state.value("phase") == "setup" else "tm/turn.actions")
        computed = _totals(self._held[player]) | _changes(change)
        computed["vp.gained"] = sum(each.change[0] for each in taken if each.event in _CONTESTS)
        for key, stated in entry.stated.items():
            about = next((each for each in events if each in _CONTESTS), None)
            yield Figure(entry.line, entry.text, player, key, stated, computed[key], steps, rule, about)
        offered = _offered(steps)
        if entry.offered is not None and (entry.offered or offered):
            yield Figure(
                entry.line,
                entry.text,
                player,
                "power.offered",
                entry.offered,
                offered,
                steps,
                "tm/leech.offer",
            )

    def _take(self, entry: Entry) -> tuple[list[_Posting], list[tuple[str, _Posting]]]:
        """A row's postings, and the earlier ones for which the ledger has no row."""
        postings = self._postings[entry.player]
        events = [_MOVE] * bool(entry.own) + list(entry.events if entry.written else self._unnamed(entry))
        places: list[int] = []
        for event in events:
            fitting = (
                place
                for place, each in enumerate(postings)
                if each.event == event and place not in places and each.line in (None, entry.line)
            )
            places += islice(fitting, 1)
        ahead = self._ahead(entry.player)
        missed = [
            place
            for place, each in enumerate(postings[: max(places, default=0)])
            if place not in places and each.line not in self._moves and each.event not in ahead
        ]
        self._postings[entry.player] = [
            each for place, each in enumerate(postings) if place not in (*places, *missed)
        ]
        return [postings[place] for place in places], [(entry.player, postings[place]) for place in missed]

    def _ahead(self, player: str) -> set[str]:
        """The events of the player's rows up to their next move."""
        events: set[str] = set()
        for entry in self._entries:
            if entry.player == player:
                if entry.own:
                    break
                events.update(entry.events)
        return events

    def _unnamed(self, entry: Entry) -> list[str]:
        """A dropped faction's rows name no event. One that shows a change is for the next that makes one."""
        same = _totals(self._held[entry.player]) | _changes(_NOTHING)
        if all(same.get(key) == stated for key, stated in entry.stated.items()):
            return []
        due = [each.event for each in self._postings[entry.player] if any(each.change)]
        return due[:2] if self._pays_at_once and due[:2] == [CULT_BONUS, INCOME] else due[:1]

    def _skipped_at_end(self, entry: Entry, state: State) -> list[tuple[str, _Posting]]:
        """Leftovers are a player's last row, so only the next player's row shows that it is missing."""
        if RESOURCES not in entry.events:
            return []
        order = "pass_rank" if ("variable-turn-order",) in state["option"] else "seat"
        ranks: dict[str, int] = dict(state[order])
        return [
            (player, posting)
            for player, rank in ranks.items()
            if rank < ranks.get(entry.player, 0) and all(each.player != player for each in self._entries)
            for posting in self._postings[player]
        ]


def _rule(event: str, player: str) -> str | None:
    return f"tm/faction.{player}" if event in (ACCEPTED, DECLINED) else _RULES.get(event)


def _set_off(step: Outcome, player: str) -> list[_Posting]:
    """What a step of the table, or of a neighbour, does to a player."""
    command, change = step.job.step.commands[0], _change([step], player)
    if command == "score":
        won = {contest: points for contest, _, winner, points in step["wins"] if winner == player}
        awards = [_Posting(each, (won[each], *_NOTHING[1:]), [step]) for each in _CONTESTS if each in won]
        rest = (change[0] - sum(award.change[0] for award in awards), *change[1:])
        return [*awards, _Posting(RESOURCES, rest, [step])]
    if command in (CULT_BONUS, INCOME):
        return [_Posting(str(command), change, [step])]
    return (
        [_Posting(DECLINED if command == "settle_offers" else ACCEPTED, change, [step])]
        if any(change)
        else []
    )


def _pays_for_spades_later(step: Outcome) -> bool:
    """By the FAQ a cult-bonus spade earns its reward when used. The numbers meet the site's at the income."""
    state = step.job.state
    return state.value("phase") == "cult_bonus" and ("site-spades-on-receipt",) not in state["reading"]


def _offered(steps: Iterable[Outcome]) -> tuple[int, ...]:
    """The site adds up a row's offers to each neighbour, and shows those to a dropped faction too."""
    offers: dict[str, int] = {}
    for neighbour, power in (offer for step in steps for offer in step["power_beside"]):
        offers[neighbour] = offers.get(neighbour, 0) + power
    return tuple(sorted(offers.values()))


def _numbers(state: State, player: str) -> Numbers:
    stocks = {key: amount for whose, key, amount in state["stock"] if whose == player}
    cults = {f"cults.{cult}": space for whose, cult, space in state["cult"] if whose == player}
    return (
        *map(stocks.__getitem__, COLUMNS[:4]),
        *state.value("bowls", player)[1:],
        *map(cults.__getitem__, CULTS),
        state.value("owed", player, "cult_step", default=0),
    )


def _change(steps: Iterable[Outcome], player: str) -> Numbers:
    return _sum(
        tuple(
            new - old
            for old, new in zip(_numbers(step.job.state, player), _numbers(step.after, player), strict=True)
        )
        for step in steps
        if any(step.job.state[name] is not step.after[name] for name in ("stock", "bowls", "cult", "owed"))
    )


def _sum(changes: Iterable[Numbers]) -> Numbers:
    return tuple(map(sum, zip(_NOTHING, *changes, strict=True)))


def _totals(numbers: Numbers) -> dict[str, Number]:
    values: list[Number] = [*numbers[:4], numbers[4:7], *numbers[7:-1]]
    return dict(zip((*COLUMNS[:5], *CULTS), values, strict=True))


def _changes(change: Numbers) -> dict[str, Number]:
    """As the site counts: a token is one power in bowl II and two in III; a cult step counts once earned."""
    values = (*change[:4], change[5] + 2 * change[6], sum(change[7:]))
    return {f"{key}.change": value for key, value in zip(COLUMNS, values, strict=True)}
