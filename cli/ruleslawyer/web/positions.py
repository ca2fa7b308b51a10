"""The situation that a request carries, as a document or as a log. It can never name a file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ruleslawyer.api import auditing
from ruleslawyer.api.auditing import Audit
from ruleslawyer.api.loading import load_text, log_start, read_log, with_rivals
from ruleslawyer.asp.state import State
from ruleslawyer.base import limits
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language
from ruleslawyer.reading import yaml_tree
from ruleslawyer.reading.text import tidy
from ruleslawyer.referee.game import Game, Log, Stage
from ruleslawyer.referee.playing import Row, play
from ruleslawyer.referee.situation import Situation, game_of
from ruleslawyer.referee.telling import said
from ruleslawyer.web import house
from ruleslawyer.web.documents import to_yaml
from ruleslawyer.web.request import Request

SOURCE = "situation"  # stands for the file in errors
_CODE = re.compile(r"\b[A-Z]{2,}\d+\b")
# So that auditing a log and stepping through it play each row once.
_played: dict[tuple[Game, State, Row], State | None] = {}


@dataclass(frozen=True)
class Replay:
    """A log, played as far as a line or as far as its rows are legal."""

    situation: Situation
    log: Log
    played: int  # rows
    stopped: bool  # the next row was asked for, and is not legal
    stages: Mapping[Stage, int]  # how many rows were played before each began

    @property
    def lines(self) -> list[int]:
        return [self.log.header_end, *(row.line or 0 for row in self.log.rows)]

    def line_before(self, line: int) -> int:
        """That of the table on which a line is played."""
        return max((each for each in self.lines if each < line), default=self.log.header_end)

    def to_json(self, lang: Language) -> dict[str, Any]:
        last, upcoming = self.log.rows[: self.played][-1:], self.log.rows[self.played :][:1]
        return {
            "lines": self.lines,
            "rows": [row.text for row in self.log.rows],
            "played": self.played,
            "stopped": self.stopped,
            "last": said(self.situation.game, last, lang),
            "upcoming": said(self.situation.game, upcoming, lang),
            "doubts": [
                without_codes(self.situation.game, each.say(lang), lang)
                for each in self.log.doubts(self.lines[self.played])
            ],
        }


def without_codes(game: Game, text: str, lang: Language) -> str:
    """Remarks on a log call a tile by its code, and the page by what is printed on it."""
    return _CODE.sub(lambda code: game.rulebook.vocabulary.word(code[0], lang), text)


def text_of(request: Request) -> str:
    document = request.body.get(SOURCE)
    return tidy(to_yaml(document) if isinstance(document, dict) else request.required(SOURCE, str))


def situation_of(request: Request) -> Situation:
    """What `load` would make of the same text."""
    text, line = text_of(request), request.get("line", int)
    found = replay(text, line, request.house_files, until=line)
    # `read` has the last word on a line that is illegal, in doubt or out of range.
    usable = found and not found.stopped and (line is None or found.log.header_end <= line <= _length(text))
    situation = (
        with_rivals(found.situation, found.log, line)
        if found and usable
        else read(text, line, request.house_files)
    )
    return situation.with_readings(request.texts("readings"))


def read(text: str, line: int | None, house_files: Sequence[str]) -> Situation:
    game = _game_in(text, line) if house_files else None
    files = house.files_for(game, house_files) if game else []
    return load_text(text, SOURCE, line, with_rules=files, allow_with=False)


def replay(
    text: str, line: int | None, house_files: Sequence[str], until: int | None = None
) -> Replay | None:
    """None if the text is not a log. Its lines after `until` are not read."""
    found = read_log(text, SOURCE, until, house_files)
    if found is None:
        return None
    game, log = found
    start = log_start(game, log, SOURCE)
    rows = [row for row in log.rows if line is None or (row.line or 0) <= line]
    state, stages = start.state, dict[Stage, int]()
    for played, row in enumerate(rows):
        stages.setdefault(game.stage(state), played)
        after = _after(game, state, row)
        if after is None:
            return Replay(start.advanced(state), log, played, True, stages)
        state = after
    return Replay(start.advanced(state), log, len(rows), False, stages)


@lru_cache(maxsize=4)
def audited(text: str, house_files: tuple[str, ...], lang: Language) -> Audit:
    found = read_log(text, SOURCE, with_rules=house_files)
    if found is None:
        raise InputError("This is not a game's log.", "Toto není záznam hry.", SOURCE)
    log = found[1]
    start = log_start(found[0], log, SOURCE)

    def keep(before: State, row: Row, after: State) -> None:
        _keep(start.game, before, row, after)

    return start.game.rulebook.engine.run(
        auditing.replay(SOURCE, start, log.rows, lang, log=log, on_table=keep)
    )


def _after(game: Game, state: State, row: Row) -> State | None:
    if (game, state, row) not in _played:
        trace = game.rulebook.engine.run(play(state, [row]))
        _keep(game, state, row, trace.state if trace.status == "legal" else None)
    return _played[game, state, row]


def _keep(game: Game, before: State, row: Row, after: State | None) -> None:
    if len(_played) >= limits.LOG_LINES:
        del _played[next(iter(_played))]
    _played[game, before, row] = after


def _game_in(text: str, line: int | None) -> Game | None:
    if found := read_log(text, SOURCE, line):
        return found[0]
    return next((game_of(tree, SOURCE) for tree in yaml_tree.documents(text, SOURCE)), None)


def _length(text: str) -> int:
    return text.removesuffix("\n").count("\n") + 1
