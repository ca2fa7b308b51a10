"""Walks the tree of moves that the rules propose, and keeps those that they allow."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from ruleslawyer.asp.inquiries import Inquiry, together
from ruleslawyer.asp.terms import Term, order
from ruleslawyer.referee.playing import Trace
from ruleslawyer.search.attempts import Attempt, Commands, Seat, commands_of, mentions

_DEEPEST_STEM = 6
_MOST_CHOICES = 40
_MOST_FOLLOWED = 12  # with more moves that may go on, their sequels are named and not listed
_INHERITED = "any"  # the kind of a stem that takes its continuation's
_NEXT = ("list_moves", "continuing", "list_choices", "list_next")


@dataclass
class Choice:
    name: str
    options: list[Commands]
    count: int = 1  # how many times it is made


class Proposal(NamedTuple):
    kind: str
    main: Commands  # without conversions and choices
    attempt: Attempt  # one whole, legal row
    choices: list[Choice]
    follows: tuple[str, ...] = ()  # the kinds of deed that may still follow in the row


@dataclass(frozen=True)
class Walk:
    player: Seat
    kind: str | None = None
    at: str | None = None
    hints: list[Term] = field(default_factory=list)

    def proposals(self) -> Inquiry[list[Proposal]]:
        state = self.player.state
        found = yield from self._after(Attempt((), (), Trace(state, state)), _INHERITED, 0)
        unfinished = [each for each in found if each.follows]
        if len(unfinished) <= _MOST_FOLLOWED:
            yield from together(map(self._add_sequels, unfinished))
        return found

    def sequels(self, opening: Commands, kinds: Collection[str] | None = None) -> Inquiry[list[Proposal]]:
        """The rows that are one deed longer than `opening`."""
        begun = yield from self.player.attempt(opening, closed=False)
        if begun.trace.status == "illegal":
            return []
        outcome = yield from self.player.query(begun.trace.state, _NEXT, "sequel")
        branches = yield from together(
            self._sequel(kind, opening + commands_of(more))
            for kind, more in outcome.sorted("sequel")
            if (kind in kinds if kinds else self.kind in (None, kind))
            and (kinds or self.at is None or self._is_here(commands_of(more)))
        )
        return [proposal for branch in branches for proposal in branch]

    def _sequel(self, kind: str, commands: Commands) -> Inquiry[list[Proposal]]:
        """A deed that cannot end the row is completed by the choices that follow it."""
        attempt = yield from self.player.attempt(commands, closed=True)
        if attempt.trace.status != "illegal":
            return [Proposal(kind, commands, attempt, [])]
        return (yield from self._candidate(kind, commands, ()))

    def _add_sequels(self, proposal: Proposal) -> Inquiry[None]:
        opening = proposal.attempt.commands
        found = yield from self.sequels(opening, proposal.follows)
        for kind in proposal.follows:
            legal = (each for each in found if each.kind == kind and each.attempt.trace.status == "legal")
            if options := [each.main[len(opening) :] for each in legal]:
                proposal.choices.append(Choice(kind, options))

    def _after(self, begun: Attempt, kind: str, depth: int) -> Inquiry[list[Proposal]]:
        """The moves that go on from an opening."""
        prelude, opening, trace = begun
        query = ("list_moves", "continuing", *self.hints) if opening else ("list_moves",)
        outcome = yield from self.player.query(trace.state, query, "candidate", "stem", "hint")
        if not opening:
            self.hints.extend(("hint", hint) for (hint,) in outcome.sorted("hint"))

        def joined(name: str) -> list[tuple[str, Commands]]:
            found = [
                (own if kind == _INHERITED else kind, opening + commands_of(more))
                for own, more in outcome.sorted(name)
            ]
            return [each for each in found if self.kind is None or each[0] in (self.kind, _INHERITED)]

        branches = [self._candidate(*each, prelude) for each in joined("candidate")]
        branches += [
            self._stem(*each, prelude, depth + 1) for each in joined("stem") if depth < _DEEPEST_STEM
        ]
        return [proposal for branch in (yield from together(branches)) for proposal in branch]

    def _stem(self, kind: str, opening: Commands, prelude: Commands, depth: int) -> Inquiry[list[Proposal]]:
        attempt = yield from self.player.attempt(opening, closed=False, prelude=prelude)
        if attempt.trace.status == "illegal":
            return []
        return (yield from self._after(attempt, kind, depth))

    def _candidate(self, kind: str, main: Commands, prelude: Commands) -> Inquiry[list[Proposal]]:
        attempt = yield from self.player.attempt(main, closed=False, prelude=prelude)
        choices: dict[str, Choice] = {}
        declined: set[str] = set()
        for _ in range(_MOST_CHOICES):
            if attempt.trace.status == "illegal":
                return []
            outcome = yield from self.player.query(
                attempt.trace.state, ("list_choices", *self.hints), "choice", "usual", "alike", "follows"
            )
            offered = [each for each in outcome.sorted("choice") if each[1] not in declined]
            if not offered:
                break
            name = offered[0][1]
            usual = {commands_of(option) for each, option in outcome["usual"] if each == name}
            options = sorted(
                {commands_of(option) for _, each, option in offered if each == name} | usual,
                key=lambda option: (not self._is_here(option), option not in usual, order(("", *option))),
            )
            if (name,) in outcome["alike"]:
                choices[name] = Choice(name, [option for option in options if option])
                declined.add(name)
                continue
            chosen = yield from self._choose(attempt, name, options, choices)
            if chosen is None or chosen.commands == attempt.commands:
                declined.add(name)
            attempt = chosen or attempt
        if self.at is not None and not self._is_here(attempt.commands):
            return []
        follows = tuple(kind for (kind,) in outcome.sorted("follows"))
        attempt = yield from self.player.attempt(attempt.commands, closed=True, prelude=attempt.prelude)
        return (
            []
            if attempt.trace.status == "illegal"
            else [Proposal(kind, main, attempt, list(choices.values()), follows)]
        )

    def _choose(
        self, before: Attempt, name: str, options: list[Commands], choices: dict[str, Choice]
    ) -> Inquiry[Attempt | None]:
        """Makes the choice with its first legal option. All options are tried only when it first comes up."""
        if name in choices:
            for some in (options[:1], options[1:]):  # one call for the rest costs less than one for each
                attempts = yield from together(self._continued(before, option) for option in some)
                for option, attempt in zip(some, attempts, strict=True):
                    if attempt.trace.status != "illegal":
                        choices[name].count += bool(option)
                        return attempt
            return None
        tried = yield from together(self._continued(before, option) for option in options)
        legal = [
            (option, each)
            for option, each in zip(options, tried, strict=True)
            if each.trace.status != "illegal"
        ]
        if shown := [option for option, _ in legal if option]:
            choices[name] = Choice(name, shown)
        return legal[0][1] if legal else None

    def _continued(self, before: Attempt, more: Commands) -> Inquiry[Attempt]:
        return self.player.attempt(before.commands + more, closed=False, prelude=before.prelude)

    def _is_here(self, commands: Commands) -> bool:
        return self.at is not None and mentions(commands, self.at)
