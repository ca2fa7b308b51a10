"""The smallest repairs of an illegal move: a bounded search, cheapest first, over the rules' edits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from ruleslawyer.asp.inquiries import Inquiry, ask, together
from ruleslawyer.asp.state import State
from ruleslawyer.asp.terms import Term
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language, Text
from ruleslawyer.reading.fields import Key
from ruleslawyer.referee.changes import change_text, changes
from ruleslawyer.referee.key_names import key_name, value_name
from ruleslawyer.referee.playing import Row, Trace, play
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.stocks import has_unknowns
from ruleslawyer.referee.telling import said
from ruleslawyer.referee.verdict import Fix, FixSearch
from ruleslawyer.search import unknowns
from ruleslawyer.search.attempts import END, TRIED, Seat
from ruleslawyer.search.edits import Draft

MOST_FIXES = 3
MOST_EDITS = 5  # in one fix
DRAFTS_A_ROUND = 12

_SAME_MOVE = Text("the same move", "tentýž tah")


class _Tried(NamedTuple):
    draft: Draft
    trace: Trace | None  # of the repaired row, if it is legal
    further: list[Draft]


@dataclass(frozen=True)
class Repairs:
    situation: Situation
    table: Situation  # the same, with values for its `?` that come nearest to allowing the move
    refused: Trace  # of the move at that table
    lang: Language

    def search(self) -> Inquiry[tuple[tuple[Fix, ...], FixSearch]]:
        frontier, seen = [self._written], {self._written.identity}
        found: list[_Tried] = []
        gave_up = False
        for _ in range(MOST_EDITS + 1):
            gave_up |= len(frontier) > DRAFTS_A_ROUND
            results = yield from together(map(self._try, frontier[:DRAFTS_A_ROUND]))
            found += (each for each in results if each.trace is not None)
            drafts = sorted(
                (draft for each in results for draft in each.further), key=lambda draft: draft.cost
            )
            # More edits are worth trying only while they could undercut a fix in hand.
            ceiling = min((each.draft.cost for each in found), default=None)
            frontier = []
            for draft in drafts:
                if draft.identity not in seen and (ceiling is None or draft.cost <= ceiling):
                    seen.add(draft.identity)
                    frontier.append(draft)
            if not frontier:
                break
        found.sort(key=lambda each: each.draft.cost)
        cheapest = list({each.draft.identity: each for each in found}.values())[:MOST_FIXES]
        worded = yield from together(self._fix(each.draft, each.trace) for each in cheapest if each.trace)
        fixes = tuple(fix for fix in worded if fix)
        return fixes, "found" if fixes else "gave-up" if gave_up or frontier or found else "none"

    @property
    def rows(self) -> Sequence[Row]:
        return self.refused.rows

    @property
    def _mover(self) -> Term | None:
        return self.rows[-1].steps[0].mover

    @cached_property
    def _written(self) -> Draft:
        return Draft(
            tuple(command for step in self.rows[-1].steps for command in step.commands if command != END)
        )

    @cached_property
    def _document(self) -> dict[str, Any]:
        return dict(self.table)

    def _try(self, draft: Draft) -> Inquiry[_Tried]:
        game = self.situation.game
        if draft is self._written:
            return _Tried(draft, None, (yield from self._further(draft, self.refused)))
        table = yield from self._table(draft)
        state = None if table is None else (yield from self._before_row(table))
        if table is None or state is None or not draft.commands:
            return _Tried(draft, None, [])
        player = Seat(game, state, self._mover)
        if draft.convert:
            prelude, _, paid = yield from player.attempt(draft.commands, closed=False)
            if not prelude or paid.status == "illegal":
                return _Tried(draft, None, [])
            draft = replace(draft, commands=prelude + draft.commands, convert=False)
        trace = yield from player.trace(draft.commands, closed=True)
        if trace.status == "illegal":
            return _Tried(draft, None, (yield from self._further(draft, trace)))
        return _Tried(draft, trace if trace.status == "legal" else None, [])

    def _table(self, draft: Draft) -> Inquiry[Situation | None]:
        """The situation with the draft's settings, unless it cannot be."""
        if not draft.settings:
            return self.table
        try:
            table = self.table.with_values(draft.values())
        except InputError:
            return None
        return None if (yield from ask(table.validation))["impossible"] else table

    def _before_row(self, table: Situation) -> Inquiry[State | None]:
        trace = yield from play(table.state, self.rows[:-1], TRIED)
        return trace.state if trace.status == "legal" else None

    def _further(self, draft: Draft, trace: Trace) -> Inquiry[list[Draft]]:
        last = trace.outcomes[-1]
        steps = self.situation.game.steps(self._mover, draft.commands)
        failed = min(sum(len(step.commands) for step in steps[: trace.steps_begun - 1]), len(draft.commands))
        failure: list[Term] = [
            *(("failed", command) for command in last.job.step.commands),
            *(("breach", rule) for rule, _ in last["broken"]),
            *(("fault", detail) for _, detail in last["broken"]),
            *(("written", place - failed, command) for place, command in enumerate(draft.commands)),
        ]
        player = Seat(self.situation.game, last.job.state.changed(adds=failure), self._mover)
        outcome = yield from player.query(player.state, ("repair",), "repair")
        return [
            replace(draft.edited(edit, failed, self._document), cost=draft.cost + cost)
            for cost, edit in outcome.sorted("repair")
        ]

    def _holds_with_any_card(self, settings: Mapping[Key, Any], rows: Sequence[Row]) -> Inquiry[bool]:
        """A row that a fix rewrites has `?` for the cards that were left out."""
        table = self.situation.with_values(settings)
        for possible in table.game.possibilities(table.state, rows):
            if (yield from play(table.with_values(possible.values).state, rows, TRIED)).status != "legal":
                return False
        return True

    def _fix(self, draft: Draft, trace: Trace) -> Inquiry[Fix | None]:
        game, lang = self.situation.game, self.lang
        same = draft.commands == self._written.commands
        rows = [*self.rows[:-1], self.rows[-1] if same else game.row(self._mover, draft.commands)]
        wording = game.rulebook.wording(lang)
        text = _SAME_MOVE.say(lang) if same else rows[-1].text.partition(": ")[2] or rows[-1].text
        if draft.details:
            text += ", " + wording.join([wording.phrase(detail) for detail in draft.details])
        settings = draft.values()
        if has_unknowns(self.situation):
            pinned = yield from unknowns.values_that_allow(self.situation.with_values(settings), rows)
            if pinned is None:
                return None
            settings |= pinned
            stated = (
                f"{key_name(game, key, lang, game.player_name(self._mover))}: {value_name(game, value, lang)}"
                for key, value in pinned.items()
            )
            text += f" [{', '.join(stated)}]" if pinned else ""
        if draft.settings and not (yield from self._holds_with_any_card(settings, rows)):
            return None
        own = changes(game, trace).get(game.player_name(self._mover), {})
        if price := change_text(game, own, lang):
            text += f"  ({price})"
        return Fix(
            "\n".join(row.text for row in rows),
            {".".join(key): value for key, value in settings.items()},
            text,
            said(game, rows, lang),
        )
