"""Splits a row of a terra.snellman.net ledger into the player's commands, the site's, and the numbers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.games.terra_mystica.components import Components
from ruleslawyer.reading.names import Names
from ruleslawyer.referee.books import Figure, Number

# What a row can record besides a player's move. A final award is named by its cult, or `area`.
CULT_BONUS, INCOME, RESOURCES = "cult_bonus", "income", "resources"
ACCEPTED, DECLINED = "accepted", "declined"  # the neighbours' answers to the Cultists

CULTS = ("cults.fire", "cults.water", "cults.earth", "cults.air")
COLUMNS = ("vp", "coins", "workers", "priests", "power", "cults")
_NUMBER = r"-?\d{1,6}"
_CHANGE = r"(?:([+-]?\d{1,6}) )?"
_CELLS = re.compile(
    "".join(f"{_CHANGE}({_NUMBER}) {unit} " for unit in ("VP", "C", "W", "P"))
    + rf"{_CHANGE}({_NUMBER}(?:/{_NUMBER}){{2}}) PW {_CHANGE}({_NUMBER}(?:/{_NUMBER}){{3}})(?: |$)",
    re.IGNORECASE,
)
_HAS_CELLS = re.compile(r"([^\d+\-:]+?) ([+\-\d].*? (?:VP [+\-\d].*|PW [+\-\d]+[ /].*))", re.IGNORECASE)
# A copy without the number columns may keep a stray change. The power offered has no sign.
_OFFERS = re.compile(r"(?:[+-]\d+ )*+((?:\d{1,6}(?: |$))*+)")
_AWARD = re.compile(r"(?:\+(\d{1,6}) ?)?vp for (.+)", re.IGNORECASE)
_SITE_COMMANDS = {
    "cult_income_for_faction": (CULT_BONUS,),
    "other_income_for_faction": (INCOME,),
    "income_for_faction": (CULT_BONUS, INCOME),  # older games pay both before any spade is used
    "all_income_for_faction": (CULT_BONUS, INCOME),
    "score_resources": (RESOURCES,),
    "[opponent accepted power]": (ACCEPTED,),
    "[all opponents declined power]": (DECLINED,),
    "income": (),  # players once asked for it; now it comes by itself
    "setup": (),
}
_EVENTS = {
    **{"dwelling": "D", "trading_house": "TP", "temple": "TE", "stronghold": "SA/SH", "sanctuary": "SA/SH"},
    **{"spade": "SPADE", "town": "TOWN"},
}
_REWARD = re.compile(rf"(?:{'|'.join(_EVENTS.values())}) >> \d{{1,6}}")
_WHAT_SCORES = Text("what this scoring tile rewards", "co tato bodovací destička odměňuje")
SITE_WARNING = re.compile(
    r"unused .* for \w+|(?:favor|town tile) not taken by \w+|bridge paid for but not placed"
    r"|dodgy resource manipulation .*|'leech .*' should happen before '.*'"
    r"|invalid leech \d+ \(accepting anyway\)|can't take a bonus tile when passing on last round",
    re.IGNORECASE,
)


class Entry(NamedTuple):
    """One faction's row."""

    line: int
    player: str
    written: str  # all of its commands
    own: str  # those that the player gave
    events: tuple[str, ...]  # what the site's stand for
    stated: dict[str, Number]  # under the keys of `Figure`
    offered: tuple[int, ...] | None  # in rising order, as the site's order means nothing

    @property
    def text(self) -> str:
        return f"{self.player}: {self.written}".strip()

    @property
    def has_totals(self) -> bool:
        return "vp" in self.stated


def with_numbers(text: str, line: int, factions: Names) -> Entry | None:
    if not (match := _HAS_CELLS.fullmatch(text)):
        return None
    if not (cells := _CELLS.match(match[2])):
        raise InputError(
            "Cannot read this row's numbers. A ledger has them like: "
            "+2 22 VP -2 13 C -1 2 W 0 P 5/7/0 PW 0/0/0/2",
            "Nerozumím číslům v tomto řádku. V průběhu hry vypadají takto: "
            "+2 22 VP -2 13 C -1 2 W 0 P 5/7/0 PW 0/0/0/2",
        )
    changes, totals = cells.groups()[::2], cells.groups()[1::2]
    stated: dict[str, Number] = {key: int(total) for key, total in zip(COLUMNS, totals[:4], strict=False)}
    stated["power"] = tuple(map(int, totals[4].split("/")))
    stated.update(zip(CULTS, map(int, totals[5].split("/")), strict=True))
    stated.update((f"{key}.change", int(change or 0)) for key, change in zip(COLUMNS, changes, strict=True))
    return _entry(line, factions.resolve(match[1]), match[2][cells.end() :], stated)


def without_numbers(text: str, line: int, factions: Names) -> Entry | None:
    words = text.split(" ")
    for size in (2, 1):  # "chaos magicians" is two words
        name, rest = " ".join(words[:size]), " ".join(words[size:])
        if re.fullmatch(r"[^\d:]+", name) and not rest.startswith(":") and (player := factions.find(name)):
            return _entry(line, player, rest, {})
    return None


def round_reward(line: int, text: str, tile: str, said: str, parts: Components) -> Iterator[Figure]:
    """A round's heading repeats what is printed on its tile, as in `TP >> 3`."""
    if _REWARD.fullmatch(said.upper()):
        rewards = (
            f"{_EVENTS.get(on, on)} >> {vp}" for code, on, vp in parts.table("event_vp") if code == tile
        )
        printed = ", ".join(dict.fromkeys(rewards))
        yield Figure(
            line, text, "", "scoring", said.upper(), printed, rule="tm/round.score", what=_WHAT_SCORES
        )


def starting_points(entries: Sequence[Entry], by_rules: Mapping[str, int]) -> dict[str, int]:
    """The points on each `setup` row, unless the player's next row goes on from those of the rules."""
    found = {}
    for player, usual in by_rules.items():
        first = [entry.stated["vp"] for entry in entries if entry.player == player and entry.has_totals][:2]
        if first and usual not in first and isinstance(first[0], int) and first[0] >= 0:
            found[player] = first[0]
    return found


def players_part(commands: str) -> str:
    """The commands of a move log's row, less those that the site now gives by itself."""
    parts = commands.split(".")
    return ".".join(
        part for part in parts if not part.strip().lower().endswith(("income", "income_for_faction"))
    )


def _entry(line: int, player: str, rest: str, stated: dict[str, Number]) -> Entry:
    offers = _OFFERS.match(rest)
    assert offers is not None  # every part of the pattern may be empty
    written = rest[offers.end() :]
    own: list[str] = []
    events: list[str] = []
    for command in filter(None, map(str.strip, written.split("."))):
        if award := _AWARD.fullmatch(command):
            events.append(contest(award[2]))
            if award[1]:
                stated["vp.gained"] = int(award[1])
        elif command.lower() in _SITE_COMMANDS:
            events += _SITE_COMMANDS[command.lower()]
        else:
            own.append(command)
    offered = tuple(sorted(map(int, offers[1].split()))) if offers[1] or "vp" in stated else None
    return Entry(line, player, written, ". ".join(own), tuple(events), stated, offered)


def contest(name: str) -> str:
    return "area" if name.lower() == "network" else name.lower()
