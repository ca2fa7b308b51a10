"""The legal moves, as the rules propose and allow them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, overload

from ruleslawyer.asp.inquiries import Inquiry, ask, remembering, together
from ruleslawyer.asp.state import Job, Step
from ruleslawyer.asp.terms import Term
from ruleslawyer.base.frozen import Result, plain
from ruleslawyer.base.language import Language
from ruleslawyer.referee.changes import change_lines, changes
from ruleslawyer.referee.playing import NOBODY, Row, Status
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.stocks import has_unknowns
from ruleslawyer.referee.telling import options_said, said
from ruleslawyer.referee.verdict import Reason, Verdict
from ruleslawyer.search import unknowns
from ruleslawyer.search.attempts import END, Commands, Seat, commands_of
from ruleslawyer.search.judging import judge
from ruleslawyer.search.proposals import Proposal, Walk

# With `?` on the table, moves are proposed for this many of its completions, and each is judged in all.
_COMPLETIONS_LISTED = 8
_Options = tuple[tuple[str, ...], tuple[str, ...]]  # in notation, and in words


@dataclass(frozen=True)
class Choice:
    """A part of the move that can be chosen independently. `move` holds one of the options."""

    choice: str
    count: int
    options: tuple[str, ...]
    said: tuple[str, ...] = ()  # the options in words


@dataclass(frozen=True)
class Move(Result):
    move: str  # one playable instance
    kind: str
    changes: Mapping[str, Mapping[str, Any]]
    rule: str
    text: str  # the cost and gain in words, or what the move depends on
    choices: tuple[Choice, ...] = ()
    follows: tuple[str, ...] = ()  # the kinds of deed that may still follow in its row
    said: str = ""  # `move` in words


@dataclass(frozen=True)
class Refusal:
    move: str
    reasons: tuple[Reason, ...]
    said: str = ""


@dataclass(frozen=True)
class Moves(Sequence[Move]):
    """A sequence of the legal moves."""

    moves: tuple[Move, ...]
    undecided: tuple[Move, ...] = ()  # those that `check` answers with "depends"
    refused: tuple[Refusal, ...] = ()  # the obvious moves at the hex asked about

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        return self.moves[index]

    def __len__(self) -> int:
        return len(self.moves)

    def to_json(self) -> dict[str, Any]:
        return {name: [plain(each) for each in value] for name, value in vars(self).items()}


def list_moves(
    situation: Situation,
    player: Term | None = None,
    kind: str | None = None,
    at: str | None = None,
    lang: Language = "en",
    usual: Term | None = None,
    after: Row | None = None,
) -> Inquiry[Moves]:
    """With no `player`, the rules say who acts. `usual` is the mover of the situation's own move."""
    return remembering(_Listing(situation, player, kind, at, lang, usual, after).run())


def movers(table: Situation, usual: Term | None) -> Inquiry[list[Term | None]]:
    """Who may act, with None for the table itself. Where the table names no turn, `usual` has it."""
    outcome = yield from ask(Job(table.state, Step(usual, ("who_acts",)), frozenset({"to_act"})))
    return [None if each == NOBODY else each for (each,) in outcome.sorted("to_act")]


def kind_rules(situation: Situation) -> dict[str, str]:
    """Each kind of move, in the order of listing, with the rule that allows it."""
    return {kind: rule for _, kind, rule in situation.game.rulebook.engine.table("move_kind")}


@dataclass(frozen=True)
class _Listing:
    situation: Situation
    player: Term | None
    kind: str | None
    at: str | None
    lang: Language
    usual: Term | None
    after: Row | None  # the opening of a row, to list what may come next in it
    options: dict[object, _Options] = field(default_factory=dict)

    def run(self) -> Inquiry[Moves]:
        game = self.situation.game
        tables = yield from unknowns.samples(self.situation, _COMPLETIONS_LISTED)
        players = [each for found in (yield from together(map(self._players, tables))) for each in found]
        walks = yield from together(map(self._walk, players))
        proposals: dict[Row, tuple[Term | None, Proposal]] = {}
        for player, walk in zip(players, walks, strict=True):
            for proposal in walk:
                row = game.row(player.mover, proposal.attempt.prelude + proposal.attempt.commands)
                proposals.setdefault(row, (player.mover, proposal))
        proposals = {
            row: each for row, each in proposals.items() if not self.after or row.steps != self.after.steps
        }
        entries = yield from together(self._entry(row, *found) for row, found in proposals.items())
        places = list(kind_rules(self.situation))
        entries.sort(key=lambda entry: places.index(entry[1].kind))
        refused = yield from together(
            self._refusals(player) for player in players if player.state == tables[0].state
        )
        return Moves(
            tuple(move for status, move in entries if status == "legal"),
            tuple(move for status, move in entries if status == "depends"),
            tuple(refusal for found in refused for refusal in found),
        )

    def _walk(self, player: Seat) -> Inquiry[list[Proposal]]:
        walk = Walk(player, self.kind, self.at)
        if self.after is None:
            return walk.proposals()
        return walk.sequels(tuple(each for step in self.after.steps for each in step.commands if each != END))

    def _players(self, table: Situation) -> Inquiry[list[Seat]]:
        if self.after is not None:
            return [Seat(table.game, table.state, self.after.steps[0].mover)]
        if self.player is not None:
            return [Seat(table.game, table.state, self.player)]
        return [Seat(table.game, table.state, each) for each in (yield from movers(table, self.usual))]

    def _entry(self, row: Row, mover: Term | None, proposal: Proposal) -> Inquiry[tuple[Status, Move]]:
        game, trace = self.situation.game, proposal.attempt.trace
        if trace.status == "legal" and not has_unknowns(self.situation):
            verdict = Verdict("legal", row.text, changes=changes(game, trace))
        else:
            verdict = yield from judge(self.situation, [row], self.lang, fixes=False, other_readings=False)
        changed = verdict.changes or {}
        if verdict.depends_on:
            text = " ".join(dict.fromkeys(each.text for each in verdict.depends_on))
        else:
            lines = list(change_lines(game, changed, self.lang))
            own = f"{game.rulebook.vocabulary.word(game.player_name(mover), self.lang)} "
            text = lines[0].removeprefix(own) if len(lines) == 1 else "; ".join(lines)
        choices = tuple(
            Choice(each.name, each.count, *self._worded(mover, tuple(each.options)))
            for each in proposal.choices
        )
        return verdict.verdict, Move(
            row.text,
            proposal.kind,
            changed,
            kind_rules(self.situation)[proposal.kind],
            text,
            choices,
            proposal.follows,
            said(game, [row], self.lang),
        )

    def _worded(self, mover: Term | None, options: tuple[Commands, ...]) -> _Options:
        """Many moves offer the same options."""
        game, key = self.situation.game, (mover, options)
        if key not in self.options:
            told = options_said(game, mover, options, self.lang)
            self.options[key] = tuple(map(game.spell_choice, options)), tuple(told)
        return self.options[key]

    def _refusals(self, player: Seat) -> Inquiry[Iterator[Refusal]]:
        if self.at is None or player.mover is None or self.after:
            return iter(())
        outcome = yield from player.query(player.state, (("list_attempts", self.at),), "attempt")
        obvious = [commands_of(each) for (each,) in outcome.sorted("attempt")]
        # One that a conversion would pay for is among the legal moves.
        attempts = yield from together(player.attempt(commands, closed=True) for commands in obvious)
        rows = [
            player.game.row(player.mover, each.commands)
            for each in attempts
            if each.trace.status == "illegal"
        ]
        verdicts = yield from together(
            judge(self.situation, [row], self.lang, fixes=False, other_readings=False) for row in rows
        )
        return (
            Refusal(
                row.text, tuple(reason for reason in verdict.reasons if not reason.holds), verdict.said or ""
            )
            for row, verdict in zip(rows, verdicts, strict=True)
            if verdict.legal is False
        )
