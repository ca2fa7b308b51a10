"""`load`: a situation file, or a position in a game log."""

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ruleslawyer import house
from ruleslawyer.api.checking import parse_row
from ruleslawyer.base import limits
from ruleslawyer.base.arguments import listed
from ruleslawyer.base.errors import InputError, InputWarning
from ruleslawyer.base.language import LANGUAGES
from ruleslawyer.reading import yaml_tree
from ruleslawyer.reading.fields import Notes
from ruleslawyer.reading.text import read_file, untidied
from ruleslawyer.reading.yaml_tree import Node
from ruleslawyer.referee import registry
from ruleslawyer.referee.explaining import reasons
from ruleslawyer.referee.game import Game, Log
from ruleslawyer.referee.game_names import names_a_game
from ruleslawyer.referee.playing import Row, play
from ruleslawyer.referee.situation import (
    COMMON_KEYS,
    Situation,
    common_field,
    game_of,
    read,
    validated,
    written_rows,
)
from ruleslawyer.rulebook.rulebook import StrPath


def load(
    source: StrPath | Mapping[str, Any],
    line: int | None = None,
    *,
    readings: Iterable[str] = (),
    with_rules: Iterable[StrPath] = (),
) -> Situation:
    """Reads a file (`-` is stdin) or a document in the file's shape. `line` stops a log after that line."""
    with_rules = listed(with_rules)
    if isinstance(source, Mapping):
        return validated(read_unvalidated(Node.of(source), None, None, with_rules)).with_readings(readings)
    file, text = read_file(source)
    return load_text(text, file, line, with_rules=with_rules).with_readings(readings)


def load_text(
    text: str,
    file: str,
    line: int | None = None,
    *,
    with_rules: Iterable[StrPath] = (),
    allow_with: bool = True,
) -> Situation:
    """As `load`, from tidied text. Without `allow_with`, the text cannot make us read a file."""
    length = len(text.removesuffix("\n").split("\n"))
    if found := read_log(text, file, line, with_rules):
        game, log = found
        _require_line(line, log.header_end, length, file)
        position = _position(log_start(game, log, file), log.rows, file, line)
        for doubt in log.doubts(line):
            warnings.warn(InputWarning(InputError(doubt.en, doubt.cs, file)), stacklevel=1)
        return with_rivals(position, log, line)
    if line is not None and (recorded := situation_log(text, file, with_rules, allow_with)):
        start, rows = recorded
        _require_line(line, (rows[0].line or 1) - 1 if rows else 1, length, file)
        return _position(start, rows, file, line)
    situation = validated(read_unvalidated(_only_document(text, file), file, None, with_rules, allow_with))
    if line is not None:
        raise InputError(
            "--line is for game logs, and this is a situation.",
            "--line patří k záznamu hry, ne k situaci.",
            file,
        )
    return situation


def with_rivals(position: Situation, log: Log, line: int | None) -> Situation:
    """The position after a line of the log, such that no verdict in it rests on a guess."""
    return replace(position, rivals=partial(log.rivals, line)) if log.rivals else position


def situation_log(
    text: str, file: str, with_rules: Iterable[StrPath] = (), allow_with: bool = True
) -> tuple[Situation, list[Row]] | None:
    """A situation's table and rows, if that is how its game is recorded. It may be as long as a log."""
    if not names_a_game(text, in_list=False):
        return None
    tree = _only_document(text, file)
    if not game_of(tree, file).logs_are_situations:
        return None
    move = common_field(tree, "move", file)
    table = tuple(pair for pair in tree.pairs or () if COMMON_KEYS.find(pair[0].text or "") != "move")
    start = validated(read_unvalidated(tree._replace(pairs=table), file, None, with_rules, allow_with))
    blocks = written_rows(move if move and not move.node.empty else None, limits.LOG_LINES)
    # The rows of a `|` block start on the line after its key.
    rows = [
        parse_row(start, row.strip(), file, line and line + place + ("\n" in block))
        for block, line in blocks
        for place, row in enumerate(block.split("\n"))
        if row.strip()
    ]
    if start.notes.unknowns or any(start.game.possibilities(start.state, rows)):
        raise InputError(
            "A game cannot be replayed from a table with `?`. Give the values, or use `check`.",
            "Hru nelze přehrát ze situace s `?`. Doplňte hodnoty, nebo použijte `check`.",
            file,
        )
    return start, rows


def _only_document(text: str, file: str) -> Node:
    documents = yaml_tree.documents(text, file)
    if not documents:
        raise InputError("The file is empty.", "Soubor je prázdný.", file)
    if len(documents) > 1:
        raise InputError(
            "A second situation starts here. A file of several cases is for `ruleslawyer test`.",
            "Zde začíná druhá situace. Soubor s více případy patří příkazu `ruleslawyer test`.",
            file,
            documents[1].line,
        )
    return documents[0]


def read_log(
    text: str, file: str, until: int | None = None, with_rules: Iterable[StrPath] = ()
) -> tuple[Game, Log] | None:
    # Every situation names its game, and no log does so in this form.
    if names_a_game(text, in_list=False):
        return None
    for name in registry.NAMES.all:
        game = registry.get(name, registry.get(name).log_variants(text).items())
        if log := game.read_log(text, file, until):
            amended = house.amended(game, list(with_rules))
            # House rules may change what the players start with.
            return amended, log if amended is game else amended.read_log(text, file, until) or log
    return None


def log_start(game: Game, log: Log, file: str) -> Situation:
    return validated(read_unvalidated(Node.of(log.start, log.header_end), file, game))


def _require_line(line: int | None, first: int, last: int, file: str) -> None:
    if line is not None and not first <= line <= last:
        raise InputError(
            f"--line {line} is out of range: the game runs from line {first} to line {last}.",
            f"--line {line} je mimo rozsah: hra běží od řádku {first} do řádku {last}.",
            file,
        )


def _position(start: Situation, rows: Sequence[Row], file: str, line: int | None) -> Situation:
    game, played = start.game, [row for row in rows if line is None or (row.line or 0) <= line]
    trace = game.rulebook.engine.run(play(start.state, played))
    if trace.status == "depends" and game.logs_are_situations:
        raise InputError(
            "A row up to this line is not settled, so there is no position after it. `audit` says which.",
            "O některém z dosavadních řádků není rozhodnuto, a tak pozice chybí. O kterém, řekne `audit`.",
            file,
            line,
        )
    if trace.status == "illegal":
        en, cs = (reasons(game, trace, lang)[0].text for lang in LANGUAGES)
        raise InputError(
            f"This line is illegal, so the log has no position after it. {en}",
            f"Tento řádek je proti pravidlům, takže za ním už žádná pozice není. {cs}",
            file,
            trace.rows[-1].line,
        )
    return start.advanced(trace.state)


def read_unvalidated(
    tree: Node,
    file: str | None,
    game: Game | None = None,
    with_rules: Iterable[StrPath] = (),
    allow_with: bool = True,
) -> Situation:
    """`game` replaces the shipped rules of the game that the document names."""
    game = game or game_of(tree, file)
    return read(house.amended(game, [*_house_files(tree, file, allow_with), *with_rules]), tree, Notes(file))


def _house_files(tree: Node, file: str | None, allowed: bool) -> list[str]:
    """The files under `with`, which are named relative to the document's own."""
    named = common_field(tree, "with", file)
    paths = []
    for item in named.items("") if named else ():
        if not allowed:
            raise item.error("House rules cannot be loaded here.", "Domácí pravidla zde načíst nelze.")
        folder = os.path.dirname(file or "")
        path = os.path.join(folder, item.text())
        if not os.path.isfile(path):
            path = untidied(os.path.join(folder, item.text().replace("\\", "/")))
        if not os.path.isfile(path):
            raise item.error(f"No such file: {path}.", f"Soubor neexistuje: {path}.")
        paths.append(path)
    return paths
