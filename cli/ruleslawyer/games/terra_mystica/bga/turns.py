"""Groups a log's entries into turns, whose ends the site does not mark."""

from dataclasses import dataclass, field

from ruleslawyer.asp.terms import Term
from ruleslawyer.base.errors import InputError
from ruleslawyer.games.terra_mystica.bga.entries import (
    Claim,
    Entry,
)
from ruleslawyer.games.terra_mystica.bga.header import Header
from ruleslawyer.games.terra_mystica.bga.lines import Line
from ruleslawyer.games.terra_mystica.bga.table import Table


class AstrayError(InputError):
    """A line that reads well, and follows from nothing."""


def astray() -> InputError:
    return AstrayError(
        "This line belongs to an event that the log does not have above it.",
        "Tento řádek patří k události, která nad ním v záznamu není.",
    )


@dataclass
class Turn:
    player: str
    entries: list[Entry] = field(default_factory=list)
    actions_left: int = 1
    spades: int = 0  # free ones, in hand
    dug: list[str] = field(default_factory=list)  # the hexes on which this action may still build
    untouched: bool = False  # the action has done nothing with its spades


@dataclass
class Offers:
    """What the newest building has set off."""

    builder: str
    place: str
    answers: dict[str, Entry] = field(default_factory=dict)
    caps: dict[str, list[Claim]] = field(default_factory=dict)  # that stand above their answer
    step_due: bool = False


class Turns:
    """What has been read so far."""

    def __init__(self, header: Header) -> None:
        self.entries: list[Entry] = []
        self.first_picks: list[str] = []
        self.strays: list[Claim] = []  # of the lines that belong to no entry
        self._header, self._parts = header, header.parts
        self._table = Table(self._parts, list(header.factions.values()))
        self._turn: Turn | None = None
        self._offers: Offers | None = None
        self._phase: Entry | None = None  # of the table's step that began the phase
        self._cleaning: Entry | None = None  # the last clean-up
        self._bonus_spades: dict[str, tuple[int, int]] = {}  # the line that gave them, and how many are left
        self._card_coins: list[Claim] = []  # stated above the income that they come with
        self._final: Entry | None = None
        self._ended: int | None = None  # the line that says that the game is over
        self._settled = 0  # how many entries are complete

    def close(self) -> None:
        """The log may stop anywhere, so the last turn ends only if nothing is left of it to play."""
        turn = self._turn
        towns = [each for each in turn.entries if each.kind == "town"] if turn else []
        for town in towns:  # what it gives turns on the tile, which the log has yet to tell
            town.claims = []
        if turn and not (turn.dug or turn.spades or towns):
            turn.entries[-1].ends_row = True
        if self._final and (self._final.claims or self._final.complete):
            # The players' last conversions come before the one step that scores.
            self._final.line = max([self._final.last_line, *(each.line for each in self.entries)])
            self.entries.append(self._final)
        self.entries.sort(key=lambda entry: entry.line)

    def _add(self, line: Line, player: str | None, *commands: Term, kind: str | None = None) -> Entry:
        entry = Entry(line.number, kind or line.kind, player, list(commands))
        if player:
            price = line.amounts("price", "more")
            price.pop("spades", None)
            entry.state(line.number, player, price, "paid")
            entry.state(line.number, player, line.amounts("gains"))
        self.entries.append(entry)
        return entry

    def _play(self, line: Line, player: str, *commands: Term, begins: bool, kind: str | None = None) -> Entry:
        """A part of the player's turn. `begins` is whether it is an action of its own."""
        turn = self._turn
        if turn is None or turn.player != player or (begins and not turn.actions_left):
            self._end_turn()
            turn = self._turn = Turn(player)
        if begins:
            self._drop_spades(turn)
            turn.actions_left, turn.dug = turn.actions_left - 1, []
            if self._cleaning:
                self._cleaning.facts += self._table.takes_turn(player, line.number)
        turn.entries.append(self._add(line, player, *commands, kind=kind))
        turn.entries[0].opens = True
        return turn.entries[-1]

    def _drop_spades(self, turn: Turn) -> None:
        if turn.untouched and turn.spades:
            turn.entries[-1].commands.append(("waive", "spades", turn.spades))
        turn.spades, turn.untouched = 0, False

    def _end_turn(self) -> None:
        self._settle_offers()
        if turn := self._turn:
            self._drop_spades(turn)
            turn.entries[-1].ends_row = True
            for entry in turn.entries:
                if entry.kind == "town":  # no tile has followed
                    entry.commands, entry.claims = entry.commands or ["wait"], []
        for entry in self.entries[self._settled :]:
            entry.complete = True
        self._turn, self._settled = None, len(self.entries)

    def _running(self, player: str) -> Turn | None:
        return self._turn if self._turn and self._turn.player == player else None

    def _latest(self, player: str, *kinds: str) -> Entry:
        """The player's last entry in this turn, of those kinds or else of any that may bring a gain."""
        turn = self._running(player)
        for entry in reversed(turn.entries if turn else []):
            if entry.kind in kinds if kinds else entry.kind not in ("burn", "conversions"):
                return entry
        raise astray()

    def _settle_offers(self) -> None:
        offers, self._offers = self._offers, None
        if offers is None:
            return
        for player, claims in offers.caps.items():
            self.entries.append(
                Entry(claims[0].line, "capped", player, [("decline", "any", offers.builder)], claims)
            )
        if offers.step_due and self._turn:  # a step that moves no marker has no line
            last = list(offers.answers.values())[-1]
            if not any(self._table.near_top(offers.builder, cult, 0) for cult in self._parts.cults.all):
                last.step_for = offers.builder
            self.entries.append(Entry(last.line, "waive", offers.builder, [("waive", "cult_step", 1)]))
