"""A ledger as the peer engine writes it, and the first line of a given one that the peer contradicts."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from agreement.corrupting import player_of
from agreement.peer import Peer

_COLUMNS = {"VP": " VP", "C": " C", "W": " W", "P": " P", "PW": " PW", "CULT": ""}
_NUMBERS = slice(1, 13)  # of a row's cells
_BY_THE_SITE = re.compile(r"\w*income_for_faction|score_resources|\[.*\]|\+\d+vp for \w+")


def ledger_lines(peer: Peer, log: Sequence[str]) -> list[str]:
    return [_spelled(row) for row in peer.replay(log)["ledger"]]


def _spelled(row: dict[str, Any]) -> str:
    if "faction" not in row:
        return str(row["comment"])
    cells = [row["faction"]]
    for key, unit in _COLUMNS.items():
        cells += [f"{row[key]['delta']:+}" if row[key]["delta"] else "", f"{row[key]['value']}{unit}"]
    offers = " ".join(str(each) for _, each in sorted((row.get("leech") or {}).items()))
    return "\t".join([*cells, offers, row["commands"]])


def first_contradicted(peer: Peer, ledger: Sequence[str]) -> int | None:
    """The first row that the peer refuses, or after which it has other numbers for that row's player."""
    log = list(_move_log(ledger))
    result = peer.replay([text for _, text in log])
    refused: int | None = log[result["error_row"] - 1][0] if result["error"] else None
    if refused:  # the ledger of a replay that fails lacks its last rows
        result = peer.replay([text for line, text in log if line < refused])
    theirs: dict[str | None, list[list[str]]] = {}
    for line in map(_spelled, result["ledger"]):
        theirs.setdefault(player_of(line), []).append(line.split("\t")[_NUMBERS])
    for number, line in enumerate(ledger[: refused and refused - 1], 1):
        own = theirs.get(player := player_of(line))
        if player and (not own or own.pop(0) != line.split("\t")[_NUMBERS]):
            return number
    return refused


def _move_log(ledger: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Each row with the ledger's line."""
    tiles = []
    for number, line in enumerate(ledger, 1):
        text, player = line.strip().removesuffix("\tshow history"), player_of(line)
        if text.startswith("option "):
            yield number, text
        elif match := re.match(r"Round \d scoring: (\w+)", text):
            tiles.append(match[1])
            if text.startswith("Round 6"):
                yield number, f"score {','.join(tiles)}"
        elif match := re.match(r"Removing tile (\w+)", text):
            yield number, f"delete {match[1]}"
        elif match := re.match(r"(\w+) dropped from the game", text):
            yield number, f"drop-faction {match[1]}"
        elif player and text.endswith("\tsetup"):
            yield number, f"setup {player}"
        elif player:
            commands = line.split("\t")[-1].split(". ")
            own = ". ".join(each for each in commands if not _BY_THE_SITE.fullmatch(each))
            # The peer would move an answer to the front of its row.
            for part in filter(None, re.split(r"(?i)\. (?=leech|decline)", own)):
                yield number, f"{player}: {part}"
