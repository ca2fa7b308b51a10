"""Reads a log of Board Game Arena: its lines, then what it leaves out, then its rows."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from ruleslawyer.asp.inquiries import Inquiry, together
from ruleslawyer.asp.state import State
from ruleslawyer.asp.terms import Term, split
from ruleslawyer.base import limits
from ruleslawyer.base.errors import InputError
from ruleslawyer.games.terra_mystica import starting
from ruleslawyer.games.terra_mystica.bga import alternatives, findings, hidden, lines, settling
from ruleslawyer.games.terra_mystica.bga.books import SiteBooks
from ruleslawyer.games.terra_mystica.bga.entries import Claim, Entry
from ruleslawyer.games.terra_mystica.bga.header import KINDS, Header, not_english
from ruleslawyer.games.terra_mystica.bga.hidden import Picks
from ruleslawyer.games.terra_mystica.bga.telling import Telling
from ruleslawyer.reading.fields import Notes
from ruleslawyer.reading.yaml_tree import Node
from ruleslawyer.referee import situation
from ruleslawyer.referee.game import Log, Rival
from ruleslawyer.referee.playing import play

if TYPE_CHECKING:
    from ruleslawyer.games.terra_mystica.game import TerraMystica

_LINE_CHARACTERS = 400
_MOST_VERSIONS = 48


class _Reading(NamedTuple):
    """A log, with what it takes to play it in another way."""

    log: Log
    header: Header
    seats: Sequence[str]
    entries: Sequence[Entry]
    found: hidden.Hidden
    picks: Picks
    options: Picks


def read_log(game: "TerraMystica", text: str, file: str, until: int | None) -> Log:
    """Later lines tell which card an earlier one took, so those after `until` are read if they can be."""
    try:
        try:
            return _read(game, text).log
        except InputError as error:
            if until is None or (error.line or 0) <= until:
                raise
            try:
                return _read(game, "\n".join(text.split("\n")[: (error.line or 0) - 1])).log
            except InputError:
                raise error from None
    except InputError as error:
        raise error.at(file) from None


@lru_cache(maxsize=4)  # the page sends the log with every request
def _read(game: "TerraMystica", text: str) -> _Reading:
    every = text.removesuffix("\n").split("\n")
    if len(every) > limits.LOG_LINES:
        raise InputError(
            f"The log has more than {limits.LOG_LINES} lines.",
            f"Záznam má více než {limits.LOG_LINES} řádků.",
        )
    texts = {number: " ".join(line.split()) for number, line in enumerate(every, 1) if line.strip()}
    header, telling = _told(game, texts)
    entries, seats = telling.entries, header.order(telling.first_picks)
    found = hidden.find(game.rulebook.program, entries, seats, header.options)
    books = SiteBooks(game.parts, entries, telling.strays, texts)

    rivers: Picks = {("river", each.line): each.rivers[:1] for each in entries if each.rivers}
    options, unexplained = found.options(), found.unexplained()
    doubtful = [key for key in _deciding(entries, unexplained) if len(options.get(key, ())) > 1]
    ways = found.varying(doubtful, _MOST_VERSIONS)
    # The scoring tiles decide no move, and versions that share them share their steps.
    scoring = {key: value for key, value in ways[0].items() if split(key)[0] == "scoring"}
    versions = []
    for picks in (each | scoring | rivers for each in ways):
        versions.append(settling.Version(picks, _first_state(game, header, seats, picks)))
    left = game.rulebook.engine.run(settling.furthest(versions, entries, books))
    tried = doubtful if len(ways) < _MOST_VERSIONS else []  # a value that was not replayed is not ruled out
    options |= {key: list(dict.fromkeys(each.picks[key][0] for each in left)) for key in (*tried, *rivers)}

    picks, usual = left[0].picks, game.parts.start
    log = Log(
        _start(header, seats, picks),
        [settling.row(own, picks) for own in settling.by_line(entries)],
        header.end,
        books=lambda _game: books,
        names={faction: name for name, faction in header.factions.items()},
        starting_points={each: vp for each, (_, vp) in header.points.items() if vp != usual[each, "vp"]},
        inferred=tuple(findings.inferences(game, entries, picks, options, unexplained)) if entries else (),
        rivals=partial(_rivals, game, text) if entries else None,
        written=texts,
        answers={each.job: each for each in left[0].outcomes},
    )
    return _Reading(log, header, seats, entries, found, picks, options)


def _rivals(game: "TerraMystica", text: str, line: int | None) -> Inquiry[list[Rival]]:
    log, header, seats, entries, found, picks, options = _read(game, text)
    last = line or max(log.written)
    inferred = dict(zip(picks, log.inferred, strict=False))  # an unexplained line may follow them
    versions = alternatives.at_line(found, picks, options, inferred, last)
    played = [own for own in settling.by_line(entries) if own[0].line <= last]
    traces = yield from together(
        play(_first_state(game, header, seats, each), [settling.row(own, each) for own in played])
        for each in versions
    )
    bearing = {key: each for key, each in inferred.items() if each.bears_by(last)}
    return [
        Rival(trace.state, tuple(each for key, each in bearing.items() if version[key] != picks[key]))
        for version, trace in zip(versions, traces, strict=True)
        if trace.status == "legal"
    ]


def _first_state(game: "TerraMystica", header: Header, seats: Sequence[str], picks: Picks) -> State:
    return situation.read(game, Node.of(_start(header, seats, picks), header.end), Notes(None)).state


def _told(game: "TerraMystica", texts: dict[int, str]) -> tuple[Header, Telling]:
    names = lines.names_in([text[:_LINE_CHARACTERS] for text in texts.values()])
    offered = lines.factions_in([text[:_LINE_CHARACTERS] for text in texts.values()])
    header, telling = Header(game.parts), None
    for number, text in texts.items():
        try:
            if len(text) > _LINE_CHARACTERS:
                raise InputError(
                    f"The line is longer than {_LINE_CHARACTERS} characters.",
                    f"Řádek je delší než {_LINE_CHARACTERS} znaků.",
                )
            try:
                line = lines.parse(text, number, names)
            except InputError:
                if not names and not any(map(lines.is_english, texts.values())):
                    raise not_english("\n".join(texts.values())) from None
                if not header.end and not lines.is_english(text):
                    continue  # a title above the log
                raise
            if line.kind in KINDS and telling is None:
                header.read(line, offered)
            elif line.kind in KINDS:
                raise InputError(
                    "The game has begun, so this line is out of place. A file holds one game.",
                    "Hra už začala, takže sem tento řádek nepatří. Soubor obsahuje jedinou hru.",
                )
            elif line.kind != "noise":
                telling = telling or Telling(header.finished())
                telling.read(line)
        except InputError as error:
            raise error.at(None, number) from None
    telling = telling or Telling(header.finished())
    telling.close()
    if telling.entries:
        telling.entries[0].claims += _bids(header)
    return header, telling


def _bids(header: Header) -> Iterator[Claim]:
    for faction, bid in header.winning_bids().items():
        if faction in header.points:
            line, points = header.points[faction]
            yield Claim(line, faction, "bid", points, computed=bid)


def _deciding(entries: Sequence[Entry], unexplained: int | None) -> Iterator[Term]:
    """The picks on which the legality of a later line may turn."""
    entries = [each for each in entries if each.line < (unexplained or limits.LOG_LINES + 1)]
    last_income = max((each.line for each in entries if each.kind == "income"), default=0)
    for entry in entries:
        if entry.kind == "favor":
            yield "favor", entry.line
        elif entry.kind in ("card", "pass") and entry.line < last_income:
            yield "card", entry.line
        elif entry.kind == "cleanup" and entry.line > last_income:
            yield "order"


def _start(header: Header, seats: Sequence[str], picks: Picks) -> dict[str, Any]:
    points = {faction: header.points.get(faction, (0, None))[1] for faction in seats}
    return starting.table(header.parts, points) | {
        "options": header.options + ["variable-turn-order"] * (picks["order"] == ["variable"]),
        "scoring": {split(key)[1][0]: tiles[0] for key, tiles in picks.items() if split(key)[0] == "scoring"},
        "bonus-cards": picks["in_play"],
        "readings": ["bga"],
    }
