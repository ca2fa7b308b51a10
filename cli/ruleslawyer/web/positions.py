"""The situation that a request carries, as a document or as a log. It can never name a file."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ruleslawyer.api.loading import load_text, log_start, read_log
from ruleslawyer.asp.state import State
from ruleslawyer.base import limits
from ruleslawyer.reading import yaml_tree
from ruleslawyer.reading.text import tidy
from ruleslawyer.referee.game import Game, Log
from ruleslawyer.referee.playing import Row, play
from ruleslawyer.referee.situation import Situation, game_of
from ruleslawyer.web import house
from ruleslawyer.web.documents import to_yaml
from ruleslawyer.web.request import Request

SOURCE = "situation"  # stands for the file in errors


@dataclass(frozen=True)
class Replay:
    """A log, played as far as a line or as far as its rows are legal."""

    situation: Situation
    log: Log
    played: int  # rows
    stopped: bool  # the next row was asked for, and is not legal

    def to_json(self) -> dict[str, Any]:
        lines = [self.log.header_end, *(row.line for row in self.log.rows)]
        return {
            "lines": lines,
            "rows": [row.text for row in self.log.rows],
            "played": self.played,
            "stopped": self.stopped,
            "doubts": [{"en": each.en, "cs": each.cs} for each in self.log.doubts(lines[self.played])],
        }


def text_of(request: Request) -> str:
    document = request.body.get(SOURCE)
    return tidy(to_yaml(document) if isinstance(document, dict) else request.required(SOURCE, str))


def situation_of(request: Request) -> Situation:
    """What `load` would make of the same text."""
    text, line = text_of(request), request.get("line", int)
    found = replay(text, line, request.house_files, until=line)
    # `read` has the last word on a line that is illegal, in doubt or out of range.
    usable = found and not found.stopped and (line is None or found.log.header_end <= line <= _length(text))
    situation = found.situation if found and usable else read(text, line, request.house_files)
    return situation.with_readings(request.texts("readings"))


def read(text: str, line: int | None, house_files: Sequence[str]) -> Situation:
    game = _game_in(text, line) if house_files else None
    files = house.files_for(game, house_files) if game else []
    return load_text(text, SOURCE, line, with_rules=files, allow_with=False)


def replay(
    text: str, line: int | None, house_files: Sequence[str], until: int | None = None
) -> Replay | None:
    """None if the text is not a log. Its lines after `until` are not read."""
    found = read_log(text, SOURCE, until)
    if found is None:
        return None
    game, log = house.amended(found[0], house_files), found[1]
    start = log_start(game, log, SOURCE)
    rows = [row for row in log.rows if line is None or (row.line or 0) <= line]
    state = start.state
    for played, row in enumerate(rows):
        after = _after(game, state, row)
        if after is None:
            return Replay(start.advanced(state), log, played, stopped=True)
        state = after
    return Replay(start.advanced(state), log, len(rows), stopped=False)


@lru_cache(maxsize=limits.LOG_LINES)
def _after(game: Game, state: State, row: Row) -> State | None:
    """Kept, so that stepping through a log plays each row once."""
    trace = game.rulebook.engine.run(play(state, [row]))
    return trace.state if trace.status == "legal" else None


def _game_in(text: str, line: int | None) -> Game | None:
    if found := read_log(text, SOURCE, line):
        return found[0]
    return next((game_of(tree, SOURCE) for tree in yaml_tree.documents(text, SOURCE)), None)


def _length(text: str) -> int:
    return text.removesuffix("\n").count("\n") + 1
