"""Makes up turns of several actions or rows at a game's positions, and compares the two engines on them."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from agreement.data import Findings, Record, brief
from agreement.peer import Peer
from ruleslawyer import Situation
from ruleslawyer.api.auditing import recorded_game
from ruleslawyer.asp.inquiries import Inquiry, remembering, together
from ruleslawyer.asp.state import State
from ruleslawyer.asp.terms import split
from ruleslawyer.referee.playing import Trace, play

KINDS = DOUBLE, CHAINED, SPLIT = "double turns", "chained turns", "split rows"
_POSITIONS_A_GAME = {DOUBLE: 14, CHAINED: 6, SPLIT: 10}
_MOVES_A_POSITION = 12
_CULTS = ("FIRE", "WATER", "EARTH", "AIR")
_CULT_TOP = 10
_GIFT = 20  # workers and coins
_UPGRADES = {"dwelling": ["TP"], "trading_house": ["TE", "SH"], "temple": ["SA"]}
_CODES = {"favor_tile": ("FAV", 12), "town_tile": ("TW", 5)}
_EXTRAS = ("convert 1PW to 1C", "convert 1W to 1C", "burn 1", "done", "wait")


def try_game(
    record: Record, kinds: Sequence[str], peer: Peer, chance: random.Random, findings: Findings
) -> Inquiry[Counter[str]]:
    """How many moves of each kind were tried."""
    if list(kinds) == [DOUBLE] and "actc" not in record.text.lower():
        return Counter()
    positions = yield from _positions(record)
    chosen = []
    for kind in kinds:
        fitting = [(kind, line) for line, table in positions.items() if _fits(kind, table.state)]
        chosen += chance.sample(fitting, min(len(fitting), _POSITIONS_A_GAME[kind]))
    tried = yield from together(
        remembering(_try_position(kind, record, line, positions[line], peer, chance, findings))
        for kind, line in chosen
    )
    return Counter(kind for each in tried for kind in each)


def _try_position(
    kind: str,
    record: Record,
    line: int,
    table: Situation,
    peer: Peer,
    chance: random.Random,
    findings: Findings,
) -> Inquiry[list[str]]:
    lines = record.text.split("\n")[:line]
    if kind == CHAINED:  # the last player has mostly spent everything, and could only be refused
        mover = table.state.value("turn")
        lines = ["option loose-adjust-resource", *lines, f"{mover}: +{_GIFT}W. +{_GIFT}C"]
        held = {each: table.state.value("stock", mover, each) for each in ("workers", "coins")}
        richer = [("stock", mover, each, amount + _GIFT) for each, amount in held.items()]
        table = table.advanced(table.state.changed(sets=richer))
    dealer = _Dealer(table, chance)
    if kind == SPLIT:
        opening, state = yield from dealer.build_and_answers()
        made = [dealer.afterwards(state) for _ in range(_MOVES_A_POSITION if opening else 0)]
    else:
        opening, state = [], table.state
        made = [dealer.several_actions(kind) for _ in range(_MOVES_A_POSITION)]
    moves = list(dict.fromkeys((yield from together(made))))
    traces = yield from together(dealer.played(state, move) for move in moves)
    theirs = peer.verdicts([*lines, *opening], moves) if moves else []
    for move, trace, verdict in zip(moves, traces, theirs, strict=True):
        place = f"{record.log.stem}:{line} {' / '.join([*opening, move])}"
        _compare(kind, place, move, table.advanced(trace.state), trace, verdict, findings)
    return [kind] * len(moves)


def _compare(
    kind: str,
    place: str,
    move: str,
    after: Situation,
    trace: Trace,
    theirs: dict[str, Any],
    findings: Findings,
) -> None:
    """A row that leaves something open is `incomplete` to the peer, and legal so far to the rules."""
    expected = "legal" if theirs["verdict"] == "incomplete" else theirs["verdict"]
    place += f" {trace.outcomes[-1].sorted('broken')} [{theirs.get('error', '')}]"
    if trace.status != expected and (habit := _habit_of_peer(move, trace, theirs)):
        findings.checked[f"explained: {habit}"] += 1
    elif findings.expect(f"{kind}, {expected}", place, trace.status, expected) and expected == "legal":
        findings.expect(
            f"{kind}, numbers after", place, brief(after, move.partition(":")[0]), theirs["after"]
        )


def _habit_of_peer(move: str, trace: Trace, theirs: dict[str, Any]) -> str | None:
    """A difference in which the peer departs from the FAQ, or from the rulebook."""
    mover, last = move.partition(":")[0], trace.outcomes[-1]
    round_over = not _active(trace.state) or trace.state["round"] != trace.start["round"]
    if re.search(r"\bpass\b[^.]*\.", move) and _active(trace.start) == {mover} and round_over:
        return "the peer ends the round in the middle of the last pass's row"
    if re.search(r"\bpass\b[^.]*\. burn", move) and "not active player" in theirs.get("error", ""):
        return "the peer lets a player convert after passing, but not burn"
    waiting = mover != "darklings" and trace.start.value("owed", "darklings", "exchange")
    if waiting and re.search("not active player|multiple actions", theirs.get("error", "")):
        return "the peer waits for the Darklings' optional exchange"
    name, arguments = split(last.job.step.commands[0])
    if name == "step" and last["broken"] and trace.state.value("cult", mover, arguments[0]) == _CULT_TOP:
        return "the peer takes an unearned step from a player on 10"
    return None


def _positions(record: Record) -> Inquiry[dict[int, Situation]]:
    """The table after each line of the log."""
    table, rows = recorded_game(record.text, str(record.log))
    found = {}
    for row in rows:
        table = table.advanced((yield from play(table.state, [row])).state)
        found[row.line or 0] = table
    return found


def _active(state: State) -> set[str]:
    return {row[0] for row in state["seat"]} - {row[0] for row in state["passed"] | state["dropped"]}


def _fits(kind: str, state: State) -> bool:
    mover = state.value("turn")
    if (
        state.value("phase") != "actions"
        or not mover
        or state["this_turn"]
        or state["offer"]
        or state["owed"]
    ):
        return False
    if kind == DOUBLE:
        has_stronghold = any(building == "stronghold" for _, building in state.select("building", mover))
        return mover == "chaosmagicians" and has_stronghold and (mover, "ACTC") not in state["used"]
    return (len(_active(state)) == 1) == (kind == CHAINED)


class _Dealer:
    """Makes up plausible actions. Most are kept only if the rules allow them, and the rest regardless."""

    def __init__(self, table: Situation, chance: random.Random) -> None:
        self._table, self._chance, self._mover = table, chance, table.state.value("turn")
        facts = table.game.rulebook.engine.table
        self._spaces: dict[str, tuple[int, int, str]] = {
            place: (x, y, terrain) for place, x, y, terrain in facts("space") if terrain != "river"
        }
        self._cycle: dict[str, int] = dict(facts("cycle"))
        self._home: str = dict(facts("home"))[self._mover]

    def played(self, state: State, row: str) -> Inquiry[Trace]:
        return play(state, [self._table.game.parse_row(row, state)])

    def several_actions(self, kind: str) -> Inquiry[str]:
        parts = ["action ACTC"] if kind == DOUBLE else []
        for _ in range(self._chance.choice((2, 2, 2, 2, 3))):
            parts, legal = yield from self._extended(self._table.state, parts, self._action)
            if not legal:
                break
            if self._chance.random() < 0.15:
                parts.append(self._chance.choice(_EXTRAS))
        return self._row(parts)

    def build_and_answers(self) -> Inquiry[tuple[list[str], State]]:
        """A row that offers power, with its rewards taken or not, and some of the neighbours' answers."""
        start = self._table.state
        for _ in range(12):
            parts = [self._action(start)]
            if self._chance.random() < 0.3:
                parts += self._rewards((yield from self.played(start, self._row(parts))).state)
            trace = yield from self.played(start, self._row(parts))
            if trace.status == "legal" and trace.state["offer"]:
                rows, state = [self._row(parts)], trace.state
                offers = state.select("offer")
                for _, faction, builder, power in self._chance.sample(
                    offers, self._chance.randint(1, len(offers))
                ):
                    rows.append(
                        f"{faction}: {self._chance.choice(('leech', 'decline'))} {power} from {builder}"
                    )
                    state = (yield from self.played(state, rows[-1])).state
                return rows, state
        return [], start

    def afterwards(self, state: State) -> Inquiry[str]:
        """What the builder, a neighbour or the next player might write after the answers."""
        roll, pick = self._chance.random(), self._chance.choice
        if roll < 0.2 and state["offer"]:
            _, faction, builder, power = pick(state.select("offer"))
            return f"{faction}: leech {power} from {builder}" + pick(("", f". {pick(_EXTRAS)}"))
        if roll < 0.45 and state.value("turn") != self._mover:
            following = _Dealer(self._table.advanced(state), self._chance)
            parts, _ = yield from following._extended(state, [], following._action)
            return following._row(parts)
        parts = self._rewards(state) if roll < 0.9 else []
        if state.value("action_spades", "in_hand"):
            parts.append(self._digging(state, ""))
        if not parts or self._chance.random() < 0.5:
            extra = pick((*_EXTRAS, self._action(state), f"+{pick(_CULTS)}"))
            parts.insert(pick((0, len(parts), len(parts))), extra)
        return self._row(parts)

    def _row(self, parts: Sequence[str]) -> str:
        return f"{self._mover}: {'. '.join(parts)}"

    def _extended(
        self, start: State, parts: list[str], make: Callable[[State], str]
    ) -> Inquiry[tuple[list[str], bool]]:
        state = (yield from self.played(start, self._row(parts))).state if parts else start
        for _ in range(1 if self._chance.random() < 0.2 else 6):
            longer = [*parts, make(state)]
            trace = yield from self.played(start, self._row(longer))
            if trace.status == "legal":
                return [*longer, *self._rewards(trace.state)], True
        return longer, False

    def _rewards(self, state: State) -> list[str]:
        found = []
        for what, count in state.select("owed", self._mover):
            if what in _CODES:
                code, kinds = _CODES[what]
                found += [f"+{code}{number}" for number in self._chance.sample(range(1, kinds + 1), count)]
            elif what == "cult_step":
                found.append(f"+{self._chance.choice(_CULTS)}")
            elif what == "exchange":
                found.append("convert 1W to 1P")
        return found

    def _action(self, state: State) -> str:
        roll, pick = self._chance.random(), self._chance.choice
        if roll < 0.45:
            return self._digging(state, "dig")
        if roll < 0.55:
            return self._digging(state, pick(("ACT5", "ACT6", "BON1")))
        if roll < 0.8:
            upgrades = [
                f"upgrade {place} to {new}"
                for place, old in state.select("building", self._mover)
                for new in _UPGRADES.get(old, ())
            ]
            return pick(upgrades or ["advance ship"])
        card = pick([f" {card}" for card, _ in state.select("on_offer")]) if state.value("round") < 6 else ""
        return pick(
            (f"send p to {pick(_CULTS)}", "advance ship", "action ACT2", "action ACT4", f"pass{card}")
        )

    def _digging(self, state: State, source: str) -> str:
        place, steps = self._chance.choice(list(self._targets(state)))
        last = self._chance.choice(("build", "build", "build", "transform"))
        if not source:
            return f"transform {place}"
        if source == "dig":
            return f"dig {steps}. {last} {place}" if steps else f"build {place}"
        bought = steps - (2 if source == "ACT6" else 1)
        if bought < 0:
            other, _ = self._chance.choice(list(self._targets(state)))
            return f"action {source}. transform {place}. " + (
                f"transform {other}" if source == "ACT6" and other != place else "-SPADE"
            )
        return f"action {source}. " + (f"dig {bought}. " if bought else "") + f"{last} {place}"

    def _targets(self, state: State) -> Iterator[tuple[str, int]]:
        """Empty hexes near the mover's buildings, with the spades that they take. Cheap and close ones
        come up more often, and so do those near what the turn has just built."""
        own = {place for place, _ in state.select("building", self._mover)}
        new = own - {place for place, _ in self._table.state.select("building", self._mover)}
        taken = {place for _, place, _ in state["building"]}
        changed: dict[str, str] = dict(state["changed"])
        for place, (_, _, printed) in self._spaces.items():
            distance = min(self._distance(place, other) for other in own)
            if place not in taken and distance <= 2:
                turn = abs(self._cycle[changed.get(place, printed)] - self._cycle[self._home])
                steps = min(turn, len(self._cycle) - turn)
                weight = (4 - steps) * (4 if distance == 1 else 1)
                weight *= 5 if any(self._distance(place, other) <= 2 for other in new) else 1
                yield from [(place, 2 if steps and self._mover == "giants" else steps)] * weight

    def _distance(self, place: str, other: str) -> int:
        (x, y, _), (other_x, other_y, _) = self._spaces[place], self._spaces[other]
        rows = abs(y - other_y)
        return rows + max(0, abs(x - other_x) - rows) // 2
