"""The deeds that may come next in a row, for putting it together one tap at a time."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ruleslawyer.asp.inquiries import Inquiry, together
from ruleslawyer.asp.state import State
from ruleslawyer.asp.terms import Term
from ruleslawyer.search.attempts import TRIED, Attempt, Commands, Seat, commands_of

WANTED = TRIED | {"implied"}
_DEEPEST_STEM = 3
_NEXT = ("list_moves", "list_next")
_GOING_ON = (*_NEXT, "continuing", "list_choices")

Deed = tuple[str, Commands]  # a kind of move, and its commands


class Offer(NamedTuple):
    kind: str
    attempt: Attempt  # the whole row
    added: Commands
    finished: bool  # the row may end here

    @property
    def commands(self) -> Commands:
        return spelt_out(self.attempt)


def spelt_out(attempt: Attempt) -> Commands:
    """The row with its conversions, and with what the rules did unasked."""
    commands = list(attempt.prelude + attempt.commands)
    for outcome in attempt.trace.outcomes:
        own = [place for place, each in enumerate(commands) if each in outcome.job.step.commands]
        if own:
            commands[own[0] : own[0]] = [command for (command,) in outcome.sorted("implied")]
    return tuple(commands)


def hexes_in(term: Term, known: Collection[str]) -> Iterator[str]:
    if isinstance(term, tuple):
        for each in term:
            yield from hexes_in(each, known)
    elif isinstance(term, str) and term in known:
        yield term


@dataclass(frozen=True)
class Offering:
    player: Seat
    hexes: Collection[str]
    hints: list[Term] = field(default_factory=list)

    def at_start(self) -> Inquiry[list[Offer]]:
        """Where deeds on the map would take a search, they are left to `at`."""
        deeds, stems = yield from self._proposed(self.player.state, _NEXT)
        if any(stem not in deeds for stem in stems):
            deeds = [each for each in deeds if not any(hexes_in(each[1], self.hexes))]
        return (yield from self._tried((), deeds))

    def at(self, place: str) -> Inquiry[list[Offer]]:
        """The rows whose first deed on the map is there."""
        return (yield from self._tried((), (yield from self._deeds(((), ()), (), "any", place, 0))))

    def after(self, opening: Commands) -> Inquiry[list[Offer]]:
        yield from self._proposed(self.player.state, _NEXT)  # for the hints
        return (yield from self._tried(opening, (yield from self._deeds(((), opening), (), "any", None, 0))))

    def obvious(self, place: str) -> Inquiry[list[Attempt]]:
        """What a player would try there. The first is what a tap most likely means."""
        query = (("list_attempts", place),)
        outcome = yield from self.player.query(self.player.state, query, "attempt", "obvious")
        terms = sorted(outcome.sorted("attempt"), key=lambda each: each not in outcome["obvious"])
        attempts = yield from together(
            self.player.attempt(commands_of(each), closed=True) for (each,) in terms
        )
        return sorted(attempts, key=lambda each: each.trace.status == "illegal")

    def _proposed(self, state: State, query: Commands) -> Inquiry[tuple[list[Deed], list[Deed]]]:
        outcome = yield from self.player.query(state, (*query, *self.hints), "sequel", "stem", "hint")
        if query == _NEXT:
            self.hints[:] = [("hint", hint) for (hint,) in outcome.sorted("hint")]
        deeds = [(kind, commands_of(more)) for kind, more in outcome.sorted("sequel")]
        kinds: dict[Commands, str] = {commands: kind for kind, commands in deeds}
        stems: list[Deed] = [(kind, commands_of(more)) for kind, more in outcome.sorted("stem")]
        return deeds, [(kinds.get(commands, kind), commands) for kind, commands in stems]

    def _deeds(
        self, row: tuple[Commands, Commands], stem: Commands, kind: str, place: str | None, depth: int
    ) -> Inquiry[list[Deed]]:
        """`row` is a prelude and an opening. A stem that is no deed of its own is seen through."""
        (prelude, opening), state = row, self.player.state
        if opening or stem:
            prelude, _, trace = yield from self.player.attempt(opening + stem, closed=False, prelude=prelude)
            if trace.status == "illegal":
                return []
            state = trace.state
        deeds, stems = yield from self._proposed(state, _GOING_ON if opening or stem else _NEXT)
        branches = yield from together(
            self._deeds((prelude, opening), stem + more, kind if kind != "any" else own, place, depth + 1)
            for own, more in stems
            if depth < _DEEPEST_STEM and (place or (own, more) not in deeds)
        )
        found = [
            (own if kind in ("any", "card") else kind, stem + more)
            for own, more in deeds
            if (
                (place in hexes_in(more, self.hexes))
                if place
                else not stem or any(hexes_in(more, self.hexes))
            )
        ]
        return found + [deed for branch in branches for deed in branch]

    def _tried(self, opening: Commands, deeds: list[Deed]) -> Inquiry[list[Offer]]:
        kinds = {commands: kind for kind, commands in reversed(deeds)}
        row = self.player.game.row
        if opening:  # such as spending no tokens
            begun = row(self.player.mover, opening).text
            kinds = {
                more: kind
                for more, kind in kinds.items()
                if row(self.player.mover, opening + more).text != begun
            }
        offers = yield from together(self._offer(kinds[more], opening, more) for more in reversed(kinds))
        return [each for each in offers if each]

    def _offer(self, kind: str, opening: Commands, more: Commands) -> Inquiry[Offer | None]:
        for closed in (True, False):
            attempt = yield from self.player.attempt(opening + more, closed)
            if attempt.trace.status != "illegal":
                return Offer(kind, attempt, more, closed)
        return None
