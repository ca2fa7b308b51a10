"""Ties Terra Mystica's readers and writers together."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from ruleslawyer.asp.state import State
from ruleslawyer.asp.terms import Term
from ruleslawyer.game import Game, Log, Row
from ruleslawyer.games.terra_mystica import reader, writer
from ruleslawyer.games.terra_mystica.components import Components
from ruleslawyer.games.terra_mystica.notation import Notation, steps
from ruleslawyer.games.terra_mystica.spelling import spell_row
from ruleslawyer.language import Language, Text
from ruleslawyer.reading.fields import Entries

_BASE_RULES = Text("Terra Mystica, base rules", "Terra Mystica, základní pravidla")


class TerraMystica(Game):
    name = "terra-mystica"
    keys = reader.KEYS

    @cached_property
    def parts(self) -> Components:
        return Components(self.rulebook)

    @cached_property
    def notation(self) -> Notation:
        return Notation(self.parts)

    def read(self, entries: Entries) -> State:
        return State.of(reader.read(entries, self.parts))

    def write(self, state: State) -> dict[str, Any]:
        return writer.write(state, self.parts)

    def parse_row(self, text: str, state: State) -> Row:
        seated = writer.seated(state)
        mover, commands = self.notation.row(
            text, seated, seated[0] if len(seated) == 1 else state.value("turn")
        )
        return Row(text if ":" in text or mover is None else f"{mover}: {text}", steps(mover, commands))

    def row(self, mover: Term | None, commands: Sequence[Term]) -> Row:
        return Row(spell_row(mover, commands), steps(mover, commands))

    def tally(self, state: State) -> dict[str, dict[str, Any]]:
        return {faction: writer.numbers(state, faction, self.parts) for faction in writer.seated(state)}

    def open_stocks(self, state: State) -> dict[tuple[str, str], int]:
        return {
            (faction, stock): state.value("bowls", faction)[-1]
            if stock == "power"
            else state.value("stock", faction, stock)
            for faction, stock, _ in state.select("unstated")
            if faction != "table"
        }

    def source(self, rule: str, lang: Language) -> str:
        return f"Terra Mystica FAQ {rule[3:-1]}" if self.citation(rule) else _BASE_RULES.say(lang)

    def citation(self, rule: str) -> str | None:
        return f"FAQ {rule[3:]}" if rule.startswith("tm/") and rule[3].isdigit() else None

    def template(self, lang: Language) -> str:
        return Path(__file__).with_name(f"template.{lang}.yaml").read_text(encoding="utf-8")

    def read_log(self, text: str, file: str, until: int | None = None) -> Log | None:
        from ruleslawyer.games.terra_mystica.logs import read_log

        return read_log(text, file, until, self.parts, self.notation)
