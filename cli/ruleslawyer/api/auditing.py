"""`audit`: replays a recorded game, and stops at its first illegal line."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from ruleslawyer.api.loading import log_start, read_log, situation_log
from ruleslawyer.asp.engine import Engine
from ruleslawyer.asp.inquiries import Inquiry, knowing
from ruleslawyer.asp.state import State
from ruleslawyer.base.arguments import listed
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.failures import failure_on
from ruleslawyer.base.language import Language
from ruleslawyer.reading.text import read_file
from ruleslawyer.referee import points
from ruleslawyer.referee.books import Books
from ruleslawyer.referee.explaining import cite, explain
from ruleslawyer.referee.game import Inference, Log
from ruleslawyer.referee.playing import AUDITED, EXPLAINED, Row, Status, Trace, play
from ruleslawyer.referee.reconciling import Compared, Count, Mismatch, worded
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.verdict import Dependency, Reason
from ruleslawyer.rulebook.rulebook import StrPath

_AUTHORITY = "faq"  # the group of readings that a log is compared with

Progress = Callable[[int, int], None]  # (rows played, rows in all)


@dataclass(frozen=True)
class Difference:
    """A row that the FAQ would rule differently."""

    line: int | None
    move: str
    rule: str
    reading: str
    text: str


@dataclass(frozen=True)
class Audit:
    file: str
    verdict: Status
    line: int | None  # the first row that is not legal
    move: str | None
    reasons: tuple[Reason, ...]
    depends_on: tuple[Dependency, ...]
    faq_differs: tuple[Difference, ...]
    after: Situation  # the table after the last legal row
    mismatches: tuple[Mismatch, ...] = ()  # the numbers on `line` that the rules do not give
    compared: Compared = field(default_factory=Compared)
    names: Mapping[str, str] = field(default_factory=dict)  # the person behind each player
    starting_points: Mapping[str, int] = field(default_factory=dict)  # those taken on the record's word
    inferred: tuple[Inference, ...] = ()  # what the record does not name
    awards: tuple[points.Award, ...] = ()
    disputed: tuple[tuple[Row, State], ...] = ()  # each row that is named above, with the table before it

    @property
    def legal(self) -> bool | None:
        return None if self.verdict == "depends" else self.verdict == "legal"

    @property
    def finished(self) -> bool:
        return self.after.game.standing(self.after.state).finished

    @property
    def scores(self) -> dict[str, int]:
        return self.after.game.standing(self.after.state).scores

    @property
    def winners(self) -> tuple[str, ...]:
        """Who has won, in a game where the scores do not tell."""
        return self.after.game.standing(self.after.state).winners

    @property
    def breakdown(self) -> dict[str, dict[str, int]]:
        """Each player's points by source: `start`, or the id of the rule that gave or took them."""
        return points.breakdown(self.awards, self.scores)

    def to_json(self) -> dict[str, Any]:
        lists = {
            name: [asdict(each) for each in getattr(self, name)]
            for name in ("reasons", "depends_on", "faq_differs", "mismatches")
        }
        return {
            **{"file": self.file, "verdict": self.verdict, "line": self.line, "move": self.move, **lists},
            "compared": self.compared._asdict(),
            **{key: dict(each) for key in ("names", "starting_points") if (each := getattr(self, key))},
            **({"inferred": [each.to_json() for each in self.inferred]} if self.inferred else {}),
            **{"finished": self.finished, "scores": self.scores, "after": dict(self.after)},
            **({"winners": list(self.winners)} if self.winners else {}),
            "breakdown": self.breakdown,
            **({"house_rules": list(ids)} if (ids := self.after.game.rulebook.house_rules) else {}),
        }


def audit(
    path: StrPath,
    *,
    lang: Language = "en",
    readings: Iterable[str] = (),
    with_rules: Iterable[StrPath] = (),
    progress: Progress | None = None,
) -> Audit:
    """Audits a move log, a ledger, or a situation with its rows (`-` is stdin)."""
    (result,) = audit_all([path], lang=lang, readings=readings, with_rules=with_rules, progress=progress)
    if isinstance(result, InputError):
        raise result
    return result


def audit_all(
    paths: Sequence[StrPath],
    *,
    lang: Language = "en",
    readings: Iterable[str] = (),
    with_rules: Iterable[StrPath] = (),
    progress: Progress | None = None,
    keep_going: bool = False,
) -> list[Audit | InputError]:
    """Replays the logs side by side, which is several times quicker. A bad log gives its error.
    With `keep_going`, so does one on which the program fails: a `FailureError`."""
    caught: tuple[type[Exception], ...] = (Exception,) if keep_going else ()
    readings, with_rules = listed(readings), listed(with_rules)
    results: dict[int, Audit | InputError] = {}
    replays: dict[Engine, dict[int, Inquiry[Audit]]] = {}
    played = total = 0

    def count_row() -> None:
        nonlocal played
        played += 1
        if progress:
            progress(played, total)

    for place, path in enumerate(paths):
        try:
            file, text = read_file(path)
            start, rows, log = _record(text, file, with_rules)
            start = start.with_readings(readings)
        except InputError as error:
            results[place] = error.at(str(path))
            continue
        except caught as error:
            results[place] = failure_on(str(path), error)
            continue
        total += len(rows)
        replaying = replay(file, start, rows, lang, count_row, log)
        replays.setdefault(start.game.rulebook.engine, {})[place] = replaying
    for engine, own in replays.items():
        for place, found in zip(own, engine.run_long(own.values(), caught), strict=True):
            results[place] = failure_on(str(paths[place]), found) if isinstance(found, Exception) else found
    return [results[place] for place in range(len(paths))]


def recorded_game(
    text: str, file: str, with_rules: Iterable[StrPath] = ()
) -> tuple[Situation, Sequence[Row]]:
    """The table before the first move of a log, and its rows."""
    return _record(text, file, with_rules)[:2]


def _record(
    text: str, file: str, with_rules: Iterable[StrPath]
) -> tuple[Situation, Sequence[Row], Log | None]:
    if recorded := situation_log(text, file, with_rules):
        return *recorded, None
    found = read_log(text, file, with_rules=with_rules)
    if found is None:
        raise InputError(
            "This is not a move log or a ledger from terra.snellman.net: it has no `setup` line. "
            "Nor is it a log from Board Game Arena.",
            "Toto není záznam hry z terra.snellman.net: nemá žádný řádek `setup`. "
            "Není to ani záznam z Board Game Arena.",
            file,
        )
    game, log = found
    return log_start(game, log, file), log.rows, log


def replay(
    file: str,
    start: Situation,
    rows: Sequence[Row],
    lang: Language = "en",
    on_row: Callable[[], None] = lambda: None,
    log: Log | None = None,
    on_table: Callable[[State, Row, State], None] = lambda _before, _row, _after: None,
) -> Inquiry[Audit]:
    state, books, count = start.state, log.books(start.game) if log else Books(), Count()
    differences: list[Difference] = []
    awards = points.opening(start.game.standing(state).scores)
    disputed: list[tuple[Row, State]] = []

    def quote(row: Row) -> str:
        return log.quote(row) if log else row.text

    def result(verdict: Status, line: int | None = None, move: str | None = None) -> Audit:
        found = Audit(file, verdict, line, move, (), (), tuple(differences), start.advanced(state))
        if log:
            inferred = tuple(each for each in log.inferred if line is None or each.bears_by(line))
            found = replace(found, names=log.names, starting_points=log.starting_points, inferred=inferred)
        return replace(found, compared=count.so_far(), awards=tuple(awards), disputed=tuple(disputed))

    for row in rows:
        if wrong := count.first_wrong(books.before(row, state)):
            break
        trace = yield from knowing(log.answers if log else {}, play(state, [row], AUDITED | books.wanted))
        if trace.status != "legal":
            verdict = explain(start, (yield from play(state, [row], EXPLAINED)), lang)
            disputed.append((row, state))
            stopped = result(trace.status, row.line, quote(row))
            return replace(stopped, reasons=verdict.reasons, depends_on=verdict.depends_on)
        if wrong := count.first_wrong(books.after(row, trace)):
            break
        if differing := _differences(start, row, trace, lang):
            differences += [replace(each, move=quote(row)) for each in differing]
            disputed.append((row, state))
        awards += points.awards(start.game, trace)
        on_table(state, row, trace.state)
        state = trace.state
        on_row()
    else:
        wrong = count.first_wrong(books.before(None, state))
    if not wrong:
        return result("legal")
    mismatches, reasons = yield from worded(start.game, wrong, lang)
    return replace(result("illegal", wrong[0].line, wrong[0].text), reasons=reasons, mismatches=mismatches)


def _differences(start: Situation, row: Row, trace: Trace, lang: Language) -> list[Difference]:
    """One for each reading that the row leaned on, under the most specific rule."""
    game = start.game
    found: dict[str, Difference] = {}
    for reading, rule, detail in trace.atoms("differs"):
        if reading in game.rulebook.catalogue.groups[_AUTHORITY].off and reading not in found:
            found[reading] = Difference(
                row.line, row.text, rule, reading, cite(game, [(rule, detail)], lang)[0].text
            )
    return list(found.values())
