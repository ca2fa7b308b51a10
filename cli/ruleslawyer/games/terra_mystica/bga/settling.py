"""Where the numbers leave a card, a favor tile or a river open, the moves may not: each is replayed."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ruleslawyer.asp.inquiries import Inquiry, together
from ruleslawyer.asp.state import Outcome, State, Step
from ruleslawyer.asp.terms import Term, split
from ruleslawyer.games.terra_mystica.bga.entries import HIDDEN, Entry
from ruleslawyer.games.terra_mystica.bga.hidden import Picks
from ruleslawyer.games.terra_mystica.spelling import spell_row
from ruleslawyer.referee.books import Books
from ruleslawyer.referee.playing import AUDITED, Row, play

_PICKED = {"pass": "card", "favor": "favor", "connect": "river"}


class Version(NamedTuple):
    """One way in which the game may have gone, played as far as `state`."""

    picks: Picks
    state: State
    outcomes: tuple[Outcome, ...] = ()


def by_line(entries: Sequence[Entry]) -> list[list[Entry]]:
    """The entries of each row."""
    playing = (each for each in entries if each.commands or each.ends_row)
    return [list(own) for _, own in groupby(playing, lambda entry: (entry.line, entry.kind == "final"))]


def row(entries: Sequence[Entry], picks: Mapping[Term, Sequence[str]]) -> Row:
    """A turn may take several rows, so only its last has the step `end`."""
    texts, steps = [], []
    for entry in entries:
        commands = [_filled(each, entry.line, picks) for each in entry.commands] or ["wait"]
        texts.append(spell_row(entry.mover, commands))
        steps += [Step(entry.mover, (each,)) for each in [*commands, *["end"] * entry.ends_row]]
    return Row("\n".join(texts), tuple(steps), entries[0].line)


def _filled(command: Term, line: int, picks: Mapping[Term, Sequence[str]]) -> Term:
    name, arguments = split(command)
    return (name, picks[_PICKED[name], line][0]) if arguments == (HIDDEN,) else command


def furthest(versions: list[Version], entries: Sequence[Entry], books: Books) -> Inquiry[list[Version]]:
    """The versions that the rules accept for longest."""
    rows, wanted = by_line(entries), AUDITED | books.wanted
    last_fork = max((each.line for each in entries if len(each.rivers) > 1), default=0)
    for own in rows:
        if len(versions) == 1 and own[0].line > last_fork:
            break
        versions = [each for version in versions for each in _forks(version, own[0])]
        played = [row(own, each.picks) for each in versions]
        traces = yield from together(
            play(each.state, [one], wanted) for each, one in zip(versions, played, strict=True)
        )
        legal = [each for each in zip(versions, played, traces, strict=True) if each[2].status == "legal"]
        agreeing = [
            Version(version.picks, trace.state, (*version.outcomes, *trace.outcomes))
            for version, one, trace in legal
            if all(figure.stated == figure.computed for figure in books.after(one, trace))
        ]
        if not agreeing:
            versions = [version for version, _, _ in legal] or versions
            break
        versions = agreeing
    return versions


def _forks(version: Version, entry: Entry) -> Iterator[Version]:
    if len(entry.rivers) < 2:
        yield version
    else:
        for river in entry.rivers:
            yield version._replace(picks={**version.picks, ("river", entry.line): [river]})
