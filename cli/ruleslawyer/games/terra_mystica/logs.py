"""Reads a move log or a ledger copied from terra.snellman.net."""

import re
from dataclasses import dataclass, field
from typing import Any

from ruleslawyer.base import limits
from ruleslawyer.base.errors import InputError
from ruleslawyer.games.terra_mystica.components import OPTIONS, STOCKS, Components, from_expansion
from ruleslawyer.games.terra_mystica.notation import UNKNOWN_COMMAND, Notation, in_order, steps
from ruleslawyer.reading.names import Names, shortened
from ruleslawyer.referee.game import Log
from ruleslawyer.referee.playing import Row

_FLAGS = re.IGNORECASE | re.MULTILINE
_LOG_MARK = re.compile(
    r"^[ \t]*+(?:setup +[^\s:]+(?: [^\s:]+)*+\s*?$|option +[\w-]++|score +score\d"
    r"|.{0,200}PW.{0,60}\ssetup\s*?$)",
    _FLAGS,
)
# The faction, the site's running totals, the power offered to neighbours, and the commands.
_LEDGER_ROW = re.compile(
    r"([^\d+\-]+?) (?:[+-]\d+ )?-?\d+ VP .*? PW (?:[+-]\d+ )?\d+/\d+/\d+/\d+(?: \d+(?![^ ]))*+ ?(.*)", _FLAGS
)
_SITE_COMMAND = re.compile(r"\[.*\]|(?:\w+_)?income_for_faction|score_resources|\+\d+ ?vp for .*", _FLAGS)
_HEADING = re.compile(
    r"default game options|randomize setup|round \d+(?: income|, turn \d+)|scoring .*|converting resources.*"
    r"|player .*|player-count \d+|admin email .*|map original|start|finish|income",
    _FLAGS,
)
_REWORDED = (
    (re.compile(r"removing tile (\S+)", _FLAGS), r"delete \1"),
    (re.compile(r"(.+) dropped from the game", _FLAGS), r"drop-faction \1"),
    (re.compile(r"added final scoring tile:? (.*)", _FLAGS), r"final-scoring \1"),
)
_ROUND_TILE = re.compile(r"round (\d) scoring: (\w+).*", _FLAGS)
_SETTINGS = Names(
    UNKNOWN_COMMAND,
    ["option", "score", "delete", "setup", "map", "final-scoring", "faction-variant", "randomize"],
)


def read_log(text: str, file: str, until: int | None, parts: Components, notation: Notation) -> Log | None:
    if not _LOG_MARK.search(text):
        return None
    lines = text.split("\n")
    if len(lines) - text.endswith("\n") > limits.LOG_LINES:
        raise InputError(
            f"The log has more than {limits.LOG_LINES} lines.",
            f"Záznam má více než {limits.LOG_LINES} řádků.",
            file,
        )
    reader = _LogReader(parts, notation)
    for number, line in enumerate(lines, 1):
        if until is not None and number > until and reader.rows:
            break
        try:
            reader.read(line, number)
        except InputError as error:
            raise error.at(file, number) from None
    if not reader.factions:
        raise InputError(
            "The log has no `setup FACTION` line.", "Záznam nemá žádný řádek `setup RASA`.", file
        )
    if len(reader.scoring) != parts.number("last_round"):
        raise InputError(
            "The log does not name the six scoring tiles (`score SCORE1,SCORE2,...`).",
            "Záznam neuvádí šest bodovacích destiček (`score SCORE1,SCORE2,...`).",
            file,
            reader.header_end,
        )
    return Log(reader.start(), reader.rows, reader.header_end)


@dataclass
class _LogReader:
    parts: Components
    notation: Notation
    options: list[str] = field(default_factory=list)
    scoring: dict[int, str] = field(default_factory=dict)
    deleted: list[str] = field(default_factory=list)
    factions: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    header_end: int = 0

    def read(self, line: str, number: int) -> None:
        if len(line) > limits.MOVE_CHARACTERS:
            raise InputError(
                f"The line is longer than {limits.MOVE_CHARACTERS} characters.",
                f"Řádek je delší než {limits.MOVE_CHARACTERS} znaků.",
            )
        text = _as_move_log(" ".join(line.partition("#")[0].split()))
        if not text or _HEADING.fullmatch(text):
            return
        word, _, rest = text.partition(" ")
        if match := _ROUND_TILE.fullmatch(text):
            self.scoring[int(match[1])] = self.parts.scoring_tiles.resolve(match[2])
        elif _SETTINGS.find(word) and not self.rows:
            self._setting(_SETTINGS.resolve(word), rest)
        elif self.factions and (":" in text or word.lower() == "drop-faction"):
            self._row(text, number)
            return
        elif self.header_end:
            shown = shortened(text)
            raise InputError(
                f"Cannot read '{shown}': expected a header line or `faction: commands`.",
                f"Nerozumím „{shown}“: očekávám řádek záhlaví nebo `rasa: příkazy`.",
                nearest=None if self.rows else _SETTINGS.nearest(word),
            )
        elif re.fullmatch(r"\S+ \S+", text) and (nearest := _SETTINGS.nearest(word)) and OPTIONS.find(rest):
            raise InputError(
                f"{UNKNOWN_COMMAND.en} '{word}'.", f"{UNKNOWN_COMMAND.cs} „{word}“.", nearest=nearest
            )
        else:
            return  # a title above the log
        self.header_end = number

    def _setting(self, name: str, value: str) -> None:
        shown = shortened(value)
        if name == "option":
            self._option(value.lower())
        elif name == "score":
            tiles = map(self.parts.scoring_tiles.resolve, re.split(r"[, ]+", value))
            self.scoring = dict(enumerate(tiles, 1))
        elif name == "delete":
            self.deleted.append(self.parts.bonus_cards.resolve(value))
        elif name == "setup":
            faction = self.parts.factions.resolve(re.split(r" (?:for|email) ", value, flags=re.IGNORECASE)[0])
            if faction in self.factions:
                raise InputError(f"'{faction}' is set up twice.", f"„{faction}“ je ve hře dvakrát.")
            self.factions.append(faction)
        elif name == "randomize":
            raise InputError(
                "This log leaves its tiles to the site's random draw. Copy the game's ledger instead.",
                "Tento záznam nechává destičky na losování serveru. Zkopírujte raději průběh hry (ledger).",
            )
        elif name == "map":
            raise from_expansion(f"The map '{shown}'", f"Mapa „{shown}“")
        else:
            raise from_expansion(f"The setting '{name} {shown}'", f"Nastavení „{name} {shown}“")

    def _option(self, name: str) -> None:
        shown = shortened(name)
        if name.startswith("fire-and-ice-factions"):
            return  # it only offers more factions; a `setup` line shows whether one was picked
        if name.startswith("fire-and-ice"):
            raise from_expansion(f"The option '{shown}'", f"Volba „{shown}“")
        if name.startswith(("loose-", "manual-", "merge-")):
            raise InputError(
                f"The option '{shown}' selects retired rules of the site, which are not covered.",
                f"Volba „{shown}“ zapíná vyřazená pravidla serveru, která pokryta nejsou.",
            )
        self.options.append(OPTIONS.resolve(name))

    def _row(self, text: str, number: int) -> None:
        mover, commands = self.notation.row(text, self.factions, None)
        first = [name for _, name in self.parts.table("taken_first")]  # as the site played the row
        self.rows.append(Row(text, steps(mover, in_order(commands, first)), number))

    def start(self) -> dict[str, Any]:
        start = self.parts.start
        return {
            "game": "terra-mystica",
            "phase": "setup",
            "options": list(dict.fromkeys(self.options)),
            "scoring": self.scoring,
            "order": self.factions,
            "bonus-cards": [
                card for card in self.parts.cards_in_box(self.options) if card not in self.deleted
            ],
            "readings": ["site"],
            "players": {
                faction: {
                    **{stock: start[faction, stock] for stock in STOCKS},
                    "power": start[faction, "bowls"][1:],
                }
                for faction in self.factions
            },
        }


def _as_move_log(text: str) -> str:
    """A ledger's line as a move log would have it. The site's own commands leave nothing."""
    text = re.sub(r" ?show history$", "", text, flags=re.IGNORECASE)
    if "/" in text and (match := _LEDGER_ROW.fullmatch(text)):
        commands = [part.strip() for part in match[2].split(".")]
        if [command.lower() for command in commands] == ["setup"]:
            return f"setup {match[1]}"
        own = [command for command in commands if command and not _SITE_COMMAND.fullmatch(command)]
        return f"{match[1]}: {'. '.join(own)}" if own else ""
    for pattern, replacement in _REWORDED:
        if match := pattern.fullmatch(text):
            return match.expand(replacement)
    return text
