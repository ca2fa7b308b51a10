"""Ties Terra Mystica's readers and writers together."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, ClassVar

from ruleslawyer.asp.state import State, Step
from ruleslawyer.asp.terms import Term
from ruleslawyer.base.language import Language, Text
from ruleslawyer.games.terra_mystica import pending, reader, variants, writer
from ruleslawyer.games.terra_mystica.components import Components
from ruleslawyer.games.terra_mystica.notation import Notation, in_order, steps
from ruleslawyer.games.terra_mystica.spelling import spell_row
from ruleslawyer.games.terra_mystica.variants import BASE, EXPANSION, FIRE_AND_ICE, MAP
from ruleslawyer.reading.fields import Entries, Field
from ruleslawyer.referee.game import Game, Log, Stage
from ruleslawyer.referee.playing import Row, Trace

_BASE_RULES = Text("Terra Mystica, base rules", "Terra Mystica, základní pravidla")
_EXPANSION_RULES = Text("Terra Mystica: Fire & Ice", "Terra Mystica: Oheň a led")


class TerraMystica(Game):
    name = "terra-mystica"
    keys = reader.KEYS
    variants: ClassVar = dict.fromkeys((MAP, EXPANSION), BASE)
    expansions: ClassVar = {EXPANSION: FIRE_AND_ICE}

    @cached_property
    def parts(self) -> Components:
        return Components(self.rulebook)

    @cached_property
    def notation(self) -> Notation:
        return Notation(self.parts)

    def read_variants(self, stated: Callable[[str], Field | None]) -> dict[str, str]:
        return variants.of_situation(stated, self.rulebook, self.parts)

    def write_variants(self) -> dict[str, Any]:
        return variants.written(super().write_variants(), self.parts)

    def log_variants(self, text: str) -> dict[str, str]:
        from ruleslawyer.games.terra_mystica import bga

        return {} if bga.is_log(text) else variants.of_log(text, self.rulebook)

    def told_variants(self, text: str) -> dict[str, str]:
        return variants.of_question(text)

    def read(self, entries: Entries) -> State:
        return State.of(reader.read(entries, self.parts))

    def write(self, state: State) -> dict[str, Any]:
        return writer.write(state, self.parts)

    def parse_row(self, text: str, state: State) -> Row:
        seated = writer.seated(state)
        mover, commands = self.notation.row(
            text, seated, seated[0] if len(seated) == 1 else state.value("turn")
        )
        first = [name for reading, name in self.parts.table("taken_first") if (reading,) in state["reading"]]
        commands = in_order(commands, first)
        return Row(text if ":" in text or mover is None else f"{mover}: {text}", steps(mover, commands))

    def row(self, mover: Term | None, commands: Sequence[Term]) -> Row:
        return Row(spell_row(mover, commands), steps(mover, commands))

    def steps(self, mover: Term | None, commands: Sequence[Term]) -> tuple[Step, ...]:
        return steps(mover, commands)

    def player_named(self, text: str, state: State) -> Term:
        return reader.player(text, writer.seated(state), self.parts)

    def hex_named(self, text: str, state: State) -> str:
        return self.parts.hexes.resolve(text)

    def key_word(self, part: str, lang: Language) -> str:
        czech = {**reader.KEYS, **reader.PLAYER_KEYS, **pending.OFFER_KEYS}
        if lang == "cs" and part in czech:
            return czech[part].partition(",")[0]
        return self.rulebook.vocabulary.word(part, lang) if part not in czech else part

    def stocks(self, state: State, player: Term | None) -> dict[str, int]:
        held = {stock: amount for faction, stock, amount in state["stock"] if faction == player}
        return held | {"power": state.value("bowls", str(player))[-1]} if held else {}

    def extras(self, trace: Trace, lang: Language) -> dict[str, Any]:
        reports = [outcome.sorted("reports") for outcome in trace.outcomes]
        routes = [[leg[-1] for key, leg in each if key == "route"] for each in reports]
        hexes = {
            name: [place for each in reports for key, place in each if key == name]
            for name in ("targets", "blockers")
        }
        found = {**hexes, "route": next(filter(None, reversed(routes)), [])}
        return {name: list(dict.fromkeys(places)) for name, places in found.items() if places}

    def tally(self, state: State) -> dict[str, dict[str, Any]]:
        return writer.numbers(state, self.parts)

    def stage(self, state: State) -> Stage:
        return "final_scoring" if ("final_scoring",) in state["phase"] else int(state.value("round"))

    def open_stocks(self, state: State) -> dict[tuple[str, str], int]:
        return {
            (faction, stock): self.stocks(state, faction)[stock]
            for faction, stock, _ in state.select("unstated")
            if faction != "table"
        }

    def source(self, rule: str, lang: Language) -> str:
        if self.citation(rule):
            return f"Terra Mystica FAQ {rule[3:-1]}"
        expanded = f"/{FIRE_AND_ICE}/" in self.rulebook.catalogue.rules[rule].file
        return (_EXPANSION_RULES if expanded else _BASE_RULES).say(lang)

    def citation(self, rule: str) -> str | None:
        return f"FAQ {rule[3:]}" if rule.startswith("tm/") and rule[3].isdigit() else None

    def read_log(self, text: str, file: str, until: int | None = None) -> Log | None:
        from ruleslawyer.games.terra_mystica import bga

        if bga.is_log(text):
            from ruleslawyer.games.terra_mystica.bga import log

            return log.read_log(self, text, file, until)
        from ruleslawyer.games.terra_mystica.logs import read_log

        return read_log(text, file, until, self.parts, self.notation)
