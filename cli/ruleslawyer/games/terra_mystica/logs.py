"""Reads a move log or a ledger copied from terra.snellman.net."""

import re
from dataclasses import dataclass, field
from typing import Any

from ruleslawyer.asp.terms import split
from ruleslawyer.base import limits
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.games.terra_mystica import ledger_rows, starting
from ruleslawyer.games.terra_mystica.components import OPTIONS, Components, from_expansion
from ruleslawyer.games.terra_mystica.ledger_rows import SITE_WARNING, Entry
from ruleslawyer.games.terra_mystica.notation import UNKNOWN_COMMAND, Notation, in_order, steps
from ruleslawyer.games.terra_mystica.reader import player
from ruleslawyer.reading.fields import whole_number
from ruleslawyer.reading.names import Names, shortened
from ruleslawyer.reading.yaml_tree import Node
from ruleslawyer.referee.books import Books, Figure
from ruleslawyer.referee.game import Game, Log
from ruleslawyer.referee.playing import Row

_FLAGS = re.IGNORECASE | re.MULTILINE
_LOG_MARK = re.compile(
    r"^[ \t]*+(?:setup +[^\s:]+(?: [^\s:]+)*+\s*?$|option +[\w-]++|score +score\d"
    r"|(?:.{0,200}PW.{0,60}\s|[a-z]++(?: [a-z]++)?[ \t]++)setup\s*?$)",
    _FLAGS,
)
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
_BOWLS_CELL = re.compile(r"/\d+\s+PW\s", _FLAGS)
_PLAYER = re.compile(r"player \d+: (.+)", _FLAGS)
_SETUP = re.compile(r"(.+?)(?: for (.+?))??(?: email \S*)?(?:,? (?:with )?(\d+) ?vp)?(?: for (\S+))?", _FLAGS)
_ROUND_TILE = re.compile(r"round (\d) scoring: (\w+),? ?(.*)", _FLAGS)
_ROUND_HEADING = re.compile(r"round (\d{1,6})(?: income|, turn (\d+))", _FLAGS)
_ROUND = Text("the round", "kolo")
_AFTER_FAVOR = re.compile(r"\+fav\d+\. ((pick-color|build) \w+)", _FLAGS)
_BEFORE_DWELLINGS = ("pick_terrain", "favor", "sit_down", "wait", "end")
_UNKNOWN_OPTION = Text("Unknown option", "Neznámá volba")
_EXPANSION_OPTIONS = Names(_UNKNOWN_OPTION, ["fire-and-ice-factions", "fire-and-ice-final-scoring"])
_PAIRS = Names(
    _UNKNOWN_OPTION, ["ice", "volcano", "variable", *(f"variable_v{each}" for each in range(2, 6))]
)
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
    reader = _LogReader(parts, notation, numbered=bool(_BOWLS_CELL.search(text)))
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
    return reader.log()


@dataclass
class _LogReader:
    parts: Components
    notation: Notation
    numbered: bool  # whether it is a ledger with its number columns
    options: list[str] = field(default_factory=list)
    scoring: dict[int, str] = field(default_factory=dict)
    scoring_lines: dict[int, int] = field(default_factory=dict)
    headings: list[Figure] = field(default_factory=list)
    deleted: list[str] = field(default_factory=list)
    factions: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    header_end: int = 0
    entries: list[Entry] = field(default_factory=list)  # of a ledger
    people: list[str] = field(default_factory=list)  # in seat order
    names: dict[str, str] = field(default_factory=dict)
    points_of_map: str | None = None
    stated_points: dict[str, int] = field(default_factory=dict)
    unchosen: list[str] = field(default_factory=list)  # the factions that are set up after the first row
    final_tile: str | None = None
    versions: list[str] = field(default_factory=list)  # the site's names for those of the variable factions
    seats: int = 0  # the number of `player` lines
    round: int = 0  # by the headings

    def read(self, line: str, number: int) -> None:
        if len(line) > limits.MOVE_CHARACTERS:
            raise InputError(
                f"The line is longer than {limits.MOVE_CHARACTERS} characters.",
                f"Řádek je delší než {limits.MOVE_CHARACTERS} znaků.",
            )
        whole = " ".join(line.partition("#")[0].split())
        heading = re.sub(r" ?show history$", "", whole, flags=re.IGNORECASE)
        text = _as_move_log(heading)
        if match := _PLAYER.fullmatch(text):
            self.people.append(match[1])
        self.seats += text.lower().startswith("player ") and not self.factions
        if match := _ROUND_HEADING.fullmatch(text):
            self._round_heading(text, number, int(match[1]), opens=match[2] in (None, "1"))
        if not text or _HEADING.fullmatch(text) or SITE_WARNING.fullmatch(text):
            return
        if entry := self._ledger_row(text, number):
            self._enter(entry)
            return
        word, _, rest = text.partition(" ")
        if match := _ROUND_TILE.fullmatch(text):
            tile = self.scoring[int(match[1])] = self.parts.scoring_tiles.resolve(match[2])
            self.scoring_lines[int(match[1])] = number
            self.headings += ledger_rows.round_reward(number, text, tile, match[3], self.parts)
        elif _SETTINGS.find(word) and not self.rows:
            self._setting(_SETTINGS.resolve(word), rest)
        elif word.lower() == "setup" and self._choosing_factions:
            self._setting("setup", rest)
            self._sit_down(text, number)
            return
        elif self._is_remark(text, heading != whole, line.startswith(" ")):
            return
        elif self.factions and (":" in text or word.lower() == "drop-faction"):
            self._move(text, number)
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

    def _round_heading(self, text: str, number: int, stated: int, opens: bool) -> None:
        """A round begins with its income, or in a copy without those headings with its first turn."""
        self.round += not self.round or (opens and stated == self.round + 1)
        if stated != self.round:
            self.headings.append(
                Figure(number, text, "", "round", stated, self.round, rule="tm/round.phases", what=_ROUND)
            )

    def _ledger_row(self, text: str, number: int) -> Entry | None:
        if entry := ledger_rows.with_numbers(text, number, self.parts.factions):
            return entry
        if self.numbered or not (self.entries or (not self.factions and text.lower().endswith(" setup"))):
            return None
        return ledger_rows.without_numbers(text, number, self.parts.factions)

    def _enter(self, entry: Entry) -> None:
        if entry.written.lower() == "setup" and (not self.rows or self._choosing_factions):
            self._seat(entry.player, next(iter(self.people[len(self.factions) :]), None))
            if self.rows:
                self._sit_down(entry.text, entry.line)
            else:
                self.header_end = entry.line
        elif merged := self._after_first_favor(entry):
            self._row(f"{entry.player}: {entry.own.partition('.')[0]}", entry.line)
            self._row(merged, entry.line)
        elif entry.own:
            self._row(f"{entry.player}: {entry.own}", entry.line, as_played=True)
        else:
            player(entry.player, self.factions, self.parts)
        self.entries.append(entry)

    def _move(self, text: str, number: int) -> None:
        """Within a ledger it is a row without numbers, which the player's next totals then cover."""
        known = len(self.rows)
        self._row(text, number)
        if self.entries and self.rows[known:] and ":" in text:
            mover, commands = str(self.rows[-1].steps[0].mover), text.partition(":")[2].strip()
            self.entries.append(Entry(number, mover, commands, commands, (), {}, None))

    def _after_first_favor(self, entry: Entry) -> str | None:
        """A ledger runs the next command into the row of the Ice Maidens' first tile, whoever gave it."""
        match = _AFTER_FAVOR.fullmatch(entry.own)
        if not match or not self._choosing_factions:
            return None
        if match[2].lower() == "build":
            movers = [each for each in self.factions if self.parts.start[each, "dwellings"] > 1]
        else:
            played = [step for row in self.rows for step in row.steps]
            named = {step.mover for step in played if split(step.commands[0])[0] == "pick_terrain"}
            others = [each for each in self.factions if self.parts.home[each] == "volcano"]
            movers = others if entry.player in named else []
        return f"{movers[0]}: {match[1]}" if movers else None

    @property
    def _choosing_factions(self) -> bool:
        """A faction of Fire & Ice makes its first choices before the next one is set up."""
        commands = (split(step.commands[0])[0] for row in self.rows for step in row.steps)
        return self.parts.expanded and all(name in _BEFORE_DWELLINGS for name in commands)

    def _sit_down(self, text: str, number: int) -> None:
        self.unchosen.append(self.factions[-1])
        self.rows.append(Row(text, steps(self.factions[-1], ["sit_down"]), number))

    def _is_remark(self, text: str, linked: bool, indented: bool) -> bool:
        """A ledger shows a player's comment as a heading: after a space, and with a link."""
        word = re.split(r"[ :]", text)[0]
        if word.lower() == "drop-faction":
            return False
        return linked or (indented and self.numbered and not self.parts.factions.find(word))

    def _seat(self, faction: str, person: str | None) -> None:
        if faction in self.factions:
            raise InputError(f"'{faction}' is set up twice.", f"„{faction}“ je ve hře dvakrát.")
        self.factions.append(faction)
        if person and "@" not in person:
            self.names[faction] = person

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
            match = _SETUP.fullmatch(value)
            faction = self.parts.factions.resolve(match[1] if match else value)
            assert match is not None  # only an empty name escapes the pattern, and it is no faction
            self._seat(faction, match[2] or match[4])
            if match[3]:
                self.stated_points[faction] = whole_number(match[3])
        elif name == "randomize":
            raise InputError(
                "This log leaves its tiles to the site's random draw. Copy the game's ledger instead.",
                "Tento záznam nechává destičky na losování serveru. Zkopírujte raději průběh hry (ledger).",
            )
        elif name == "map":
            if self.parts.maps.resolve(value) != self.parts.variants["map"]:
                raise InputError("The log names two maps.", "Záznam uvádí dvě různé mapy.")
            ids: dict[str, str] = dict(self.parts.table("base_map_id"))
            self.points_of_map = ids.get(value.lower())
        elif name == "final-scoring":
            tile = self.parts.final_tiles.resolve(value)
            if self.final_tile not in (None, tile):
                raise InputError(
                    "A game has one final scoring tile at most.",
                    "Hra má nejvýše jednu destičku závěrečného bodování.",
                )
            self.final_tile = tile
        elif value.lower().startswith("final_"):
            self.versions.append(_PAIRS.resolve(value[len("final_") :]))
        else:
            raise from_expansion(f"The setting '{name} {shown}'", f"Nastavení „{name} {shown}“")

    def _option(self, name: str) -> None:
        shown = shortened(name)
        option, slash, pair = name.partition("/")
        if option.startswith("fire-and-ice"):
            # These only offer factions and a tile. Later lines show which were taken.
            _EXPANSION_OPTIONS.resolve(option)
            self.versions += [_PAIRS.resolve(pair)] if slash else []
            return
        if name.startswith(("loose-", "manual-", "merge-")):
            raise InputError(
                f"The option '{shown}' selects retired rules of the site, which are not covered.",
                f"Volba „{shown}“ zapíná vyřazená pravidla serveru, která pokryta nejsou.",
            )
        self.options.append(OPTIONS.resolve(name))

    def _row(self, text: str, number: int, as_played: bool = False) -> None:
        """A move log has a row as it was typed, and a ledger in the order in which the site played it."""
        name, colon, body = text.partition(":")
        if colon and body.strip(". ") and not (body := ledger_rows.players_part(body)).strip(". "):
            player(name.strip(), self.factions, self.parts)
            return
        mover, commands = self.notation.row(name + colon + body, self.factions, None)
        first = [] if as_played else [name for _, name in self.parts.table("taken_first")]
        self.rows.append(Row(text, steps(mover, in_order(commands, first)), number))

    def log(self) -> Log:
        by_map = {
            faction: points
            for name, faction, points in self.parts.table("starting_points")
            if name == self.points_of_map and faction in self.factions
        }
        by_rules = {faction: self.parts.start[faction, "vp"] for faction in self.factions} | by_map
        stated = self.stated_points | ledger_rows.starting_points(self.entries, by_rules)
        stated = {faction: points for faction, points in stated.items() if points != by_rules[faction]}
        entries = self.entries if any(entry.stated or entry.offered for entry in self.entries) else []

        def books(_game: Game) -> Books:
            from ruleslawyer.games.terra_mystica.ledger_books import LedgerBooks

            return LedgerBooks(entries, self.headings) if entries else Books()

        return Log(self._start(by_map | stated), self.rows, self.header_end, books, self.names, stated)

    def _still_to_choose(self) -> list[dict[str, Any]]:
        empty = self.seats - len(self.factions) if self.parts.expanded else 0
        return [*({"not-chosen": each} for each in self.unchosen), *[{"empty-seats": empty}] * (empty > 0)]

    def _start(self, points: dict[str, int]) -> dict[str, Any]:
        return starting.table(self.parts, {faction: points.get(faction) for faction in self.factions}) | {
            "final-scoring": self.final_tile,
            "pending": self._still_to_choose(),
            "options": list(dict.fromkeys(self.options)),
            "scoring": {
                Node.of(each, self.scoring_lines.get(each, self.header_end)): tile
                for each, tile in self.scoring.items()
            },
            "bonus-cards": [
                card for card in self.parts.cards_in_box(self.options) if card not in self.deleted
            ],
            "readings": [
                "site",
                *(
                    name
                    for option, name in self.parts.expansion_table("site_version")
                    if option in self.versions
                ),
            ],
        }


def _as_move_log(text: str) -> str:
    """A ledger's heading as a move log would have it."""
    for pattern, replacement in _REWORDED:
        if match := pattern.fullmatch(text):
            return match.expand(replacement)
    return text
