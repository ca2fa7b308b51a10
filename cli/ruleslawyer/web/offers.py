"""The call that says what can be tapped: on a hex, next in a row, or wherever the game stands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from ruleslawyer.api.checking import parse_row
from ruleslawyer.asp.inquiries import Inquiry, remembering, together, within
from ruleslawyer.asp.state import State
from ruleslawyer.asp.terms import Term
from ruleslawyer.base import limits
from ruleslawyer.base.language import Language
from ruleslawyer.drawing import board_of
from ruleslawyer.drawing.board import Board
from ruleslawyer.referee.changes import changes
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.stocks import has_unknowns
from ruleslawyer.referee.telling import said
from ruleslawyer.search import unknowns
from ruleslawyer.search.attempts import END, Attempt, Commands, Seat
from ruleslawyer.search.listing import kind_rules, movers
from ruleslawyer.search.offering import WANTED, Offer, Offering, hexes_in, spelt_out
from ruleslawyer.web import positions
from ruleslawyer.web.editing import editor_of
from ruleslawyer.web.request import Request

_COMPLETIONS = 2  # with `?` on the table, deeds are offered that some of its completions allow


def offers(request: Request) -> dict[str, Any]:
    situation, lang = positions.situation_of(request), request.lang
    game, board = situation.game, board_of(situation, lang)
    name, at, after = (request.get(key, str) for key in ("player", "at", "after"))
    player = None if name is None else game.player_named(name, situation.state)
    asking = _Asking(situation, board, lang)
    if after is not None:
        steps = parse_row(situation, after.strip(), None, None).steps
        opening = tuple(each for step in steps for each in step.commands if each != END)
        inquiry = asking.after(steps[0].mover, opening)
    elif at is not None:
        inquiry = asking.at(player, game.hex_named(at, situation.state))
    else:
        inquiry = asking.now(player)
    return game.rulebook.engine.run(within(limits.SOLVING_SECONDS, remembering(inquiry)))


@dataclass(frozen=True)
class _Asking:
    situation: Situation
    board: Board
    lang: Language

    def now(self, player: Term | None) -> Inquiry[dict[str, Any]]:
        acting = yield from movers(self.situation, player)
        found = yield from together(self._groups(each, None, None) for each in acting)
        return {"groups": [group for groups in found for group in groups]}

    def after(self, mover: Term | None, opening: Commands) -> Inquiry[dict[str, Any]]:
        return {"groups": [] if mover is None else (yield from self._groups(mover, None, opening))}

    def at(self, player: Term | None, place: str) -> Inquiry[dict[str, Any]]:
        if player is None:
            player = next(filter(None, (yield from movers(self.situation, None))), None)
        space = self.board.named.get(place)
        answer: dict[str, Any] = {"heading": space.description if space else place}
        if player is None:
            return answer | {"groups": [], "obvious": None, "refused": []}
        found: list[Any] = yield from together(
            [self._groups(player, place, None), self._offering(self.situation, player).obvious(place)]
        )
        groups, attempts = found
        rows = [self.situation.game.row(player, spelt_out(each)) for each in attempts]
        refused = [
            {
                "move": row.text,
                "label": said(self.situation.game, [row], self.lang),
                "status": self._status(each),
            }
            for row, each in zip(rows[1:], attempts[1:], strict=True)
            if each.trace.status == "illegal"
        ]
        return answer | {"groups": groups, "obvious": rows[0].text if rows else None, "refused": refused}

    def _offering(self, table: Situation, mover: Term | None) -> Offering:
        return Offering(Seat(table.game, table.state, mover, WANTED), self.board.named)

    def _groups(
        self, mover: Term | None, place: str | None, opening: Commands | None
    ) -> Inquiry[list[dict[str, Any]]]:
        def asked(table: Situation) -> Inquiry[list[Offer]]:
            offering = self._offering(table, mover)
            return (
                offering.after(opening) if opening else offering.at(place) if place else offering.at_start()
            )

        game = self.situation.game
        begun = None
        if opening:
            begun = (yield from Seat(game, self.situation.state, mover).trace(opening, closed=True)).state
        tables = yield from unknowns.samples(self.situation, _COMPLETIONS)
        found = {each.added: each for some in (yield from together(map(asked, tables))) for each in some}
        return [
            {
                "kind": kind,
                "label": game.rulebook.vocabulary.word(f"kind_{kind}", self.lang),
                "player": None if mover is None else game.player_name(mover),
                "moves": self._entries(mover, own, begun),
            }
            for kind in kind_rules(self.situation)
            if (own := [each for each in found.values() if each.kind == kind])
        ]

    def _entries(
        self, mover: Term | None, found: Sequence[Offer], begun: State | None
    ) -> list[dict[str, Any]]:
        game = self.situation.game
        found = sorted(found, key=lambda each: (len(each.attempt.prelude), len(each.added)))
        told = [each.commands[len(each.attempt.prelude) :] if begun is None else each.added for each in found]
        return [
            {
                "move": game.row(mover, each.commands).text,
                "label": label,
                "text": self._price(mover, each.attempt, begun) if each.finished else "",
                "status": self._status(each.attempt),
                "finished": each.finished,
                "hexes": list(dict.fromkeys(hexes_in(each.added, self.board.named))),
            }
            for each, label in zip(found, self._labels(mover, told), strict=True)
        ]

    def _labels(self, mover: Term | None, options: Sequence[Commands]) -> list[str]:
        """Without the subject; and where they differ only in a name or a number at the end, that alone."""
        game = self.situation.game
        subject = 0 if mover is None else len(self._subject(mover).split())
        told = [
            said(game, [game.row(mover, each)], self.lang).removesuffix(".").split()[subject:]
            for each in options
        ]
        alike = takewhile(
            lambda words: len(set(words)) == 1 and words[0].islower() and words[0].isalpha(),
            zip(*told, strict=False),
        )
        shared = len(list(alike))
        short = (
            told[1:]
            and all(len(each) == 1 for each in options)
            and all(each[shared:] and not each[shared][0].islower() for each in told)
        )
        return [" ".join(words[shared if short else 0 :]) for words in told]

    def _subject(self, mover: Term) -> str:
        return self.situation.game.rulebook.vocabulary.word(self.situation.game.player_name(mover), self.lang)

    def _status(self, attempt: Attempt) -> str | None:
        """With `?` on the table, only `check` can tell."""
        return None if has_unknowns(self.situation) else attempt.trace.status

    def _price(self, mover: Term | None, attempt: Attempt, begun: State | None) -> str:
        """Of what the attempt adds to a row that has `begun`."""
        game = self.situation.game
        if self._status(attempt) != "legal" or mover is None:
            return ""
        changed = changes(game, replace(attempt.trace, start=begun or attempt.trace.start))
        lines = editor_of(game, self.lang).change_lines(changed)
        own = f"{self._subject(mover)}: "
        return lines[0].removeprefix(own) if len(lines) == 1 else "; ".join(lines)
