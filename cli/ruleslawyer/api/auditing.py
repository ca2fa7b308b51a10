"""`audit`: replays a recorded game, and stops at its first illegal line."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from ruleslawyer import house
from ruleslawyer.api.loading import log_start, read_log, situation_log
from ruleslawyer.asp.engine import Engine
from ruleslawyer.asp.inquiries import Inquiry
from ruleslawyer.base.arguments import listed
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language
from ruleslawyer.reading.text import read_file
from ruleslawyer.referee.explaining import cite, explain
from ruleslawyer.referee.playing import EXPLAINED, RULING, Row, Status, Trace, play
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.verdict import Dependency, Reason
from ruleslawyer.rulebook.rulebook import StrPath

_AUDITED = RULING | {"differs"}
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

    def to_json(self) -> dict[str, Any]:
        lists = {
            name: [asdict(each) for each in getattr(self, name)]
            for name in ("reasons", "depends_on", "faq_differs")
        }
        return {
            **{"file": self.file, "verdict": self.verdict, "line": self.line, "move": self.move, **lists},
            **{"finished": self.finished, "scores": self.scores, "after": dict(self.after)},
            **({"winners": list(self.winners)} if self.winners else {}),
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
) -> list[Audit | InputError]:
    """Replays the logs side by side, which is several times quicker. A bad log gives its error."""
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
            start, rows = recorded_game(text, file, with_rules)
            start = start.with_readings(readings)
        except InputError as error:
            results[place] = error.at(str(path))
            continue
        total += len(rows)
        replays.setdefault(start.game.rulebook.engine, {})[place] = replay(file, start, rows, lang, count_row)
    for engine, own in replays.items():
        results.update(zip(own, engine.run_all(own.values()), strict=True))
    return [results[place] for place in range(len(paths))]


def recorded_game(
    text: str, file: str, with_rules: Iterable[StrPath] = ()
) -> tuple[Situation, Sequence[Row]]:
    """The table before the first move of a log, and its rows."""
    if recorded := situation_log(text, file, with_rules):
        return recorded
    found = read_log(text, file)
    if found is None:
        raise InputError(
            "This is not a move log or a ledger from terra.snellman.net: it has no `setup` line.",
            "Toto není záznam hry z terra.snellman.net: nemá žádný řádek `setup`.",
            file,
        )
    game, log = found
    return log_start(house.amended(game, list(with_rules)), log, file), log.rows


def replay(
    file: str,
    start: Situation,
    rows: Sequence[Row],
    lang: Language = "en",
    on_row: Callable[[], None] = lambda: None,
) -> Inquiry[Audit]:
    state = start.state
    differences: list[Difference] = []
    for row in rows:
        trace = yield from play(state, [row], _AUDITED)
        if trace.status != "legal":
            verdict = explain(start, (yield from play(state, [row], EXPLAINED)), lang)
            stop = (row.line, row.text, verdict.reasons, verdict.depends_on)
            return Audit(file, trace.status, *stop, tuple(differences), start.advanced(state))
        differences += _differences(start, row, trace, lang)
        state = trace.state
        on_row()
    return Audit(file, "legal", None, None, (), (), tuple(differences), start.advanced(state))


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
