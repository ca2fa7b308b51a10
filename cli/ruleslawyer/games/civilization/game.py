"""Ties the readers and writers of Civilization: A New Dawn together."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from ruleslawyer.asp.state import Outcome, State, Step
from ruleslawyer.asp.terms import Term, split
from ruleslawyer.base.language import Language, Text
from ruleslawyer.games.civilization import (
    drawn_map,
    reader,
    reports,
    sequence,
    spelling,
    unknown_cards,
    writer,
)
from ruleslawyer.games.civilization.components import Components
from ruleslawyer.games.civilization.notation import Notation
from ruleslawyer.games.civilization.players import AMPLE, CZECH_KEYS
from ruleslawyer.reading.fields import Entries
from ruleslawyer.referee.game import Game, Possibility, Standing
from ruleslawyer.referee.playing import Row, Trace
from ruleslawyer.rulebook.places import place_of

_SUMMARY = Text("Civilization: A New Dawn, summary, {section}", "Civilizace: Nový úsvit, shrnutí, {section}")
_OFFICIAL = Text("Civilization: A New Dawn, rules and cards", "Civilizace: Nový úsvit, pravidla a karty")
_COMPLETED = Text(", with the official rules", ", a oficiální pravidla")


class Civilization(Game):
    name = "civilization"
    keys = reader.KEYS
    logs_are_situations = True
    lists_sequels = True

    @cached_property
    def parts(self) -> Components:
        return Components(self.rulebook)

    def read(self, entries: Entries) -> State:
        return State.of(reader.read(entries, self.parts))

    def write(self, state: State) -> dict[str, Any]:
        return writer.write(state, self.parts)

    def parse_row(self, text: str, state: State) -> Row:
        mover, commands = Notation(self.parts, state).row(text)
        return Row(text if ":" in text or mover is None else f"{mover}: {text}", self.steps(mover, commands))

    def row(self, mover: Term | None, commands: Sequence[Term]) -> Row:
        return Row(spelling.spell_row(mover, commands), self.steps(mover, commands))

    def steps(self, mover: Term | None, commands: Sequence[Term]) -> tuple[Step, ...]:
        return sequence.steps(mover, commands, self.parts)

    def spell_choice(self, commands: Sequence[Term]) -> str:
        name, arguments = split(commands[0])
        return spelling.spell_commands(arguments[0] if name == "gain" else None, commands)

    def player_named(self, text: str, state: State) -> Term:
        return self.parts.players(writer.seated(state)).resolve(text)

    def hex_named(self, text: str, state: State) -> str:
        return drawn_map.hex_named(text, {place for place, _ in state["terrain"]})

    def tally(self, state: State) -> dict[str, dict[str, Any]]:
        return {name: writer.numbers(state, name, self.parts) for name in writer.seated(state)}

    def key_word(self, part: str, lang: Language) -> str:
        czech = reader.KEYS.get(part) or CZECH_KEYS.get(part)
        known = super().key_word(part, lang)
        return czech.partition(",")[0] if lang == "cs" and czech and known == part else known

    def open_stocks(self, state: State) -> dict[tuple[str, str], int]:
        return {
            (name, stock): AMPLE - state.value("trade_needed", name, default=0)
            for name, stock, _ in state["unstated"]
            if stock == "trade"
        }

    def possibilities(self, state: State, rows: Sequence[Row]) -> Iterable[Possibility]:
        return unknown_cards.possibilities(state, rows, self.parts) if state["unsure"] else ()

    def deal(self, players: int, seed: int, lang: Language) -> dict[str, Any]:
        from ruleslawyer.games.civilization.dealing import deal

        return deal(self.parts, self.rulebook.engine, players, seed, lang)

    def standing(self, state: State) -> Standing:
        cards = {name: card for name, card, _, _ in self.parts.table("agenda")}
        marked = {
            name: len({cards[agenda] for (agenda,) in state.select("completed", name)})
            for name in writer.seated(state)
        }
        return Standing(bool(state["has_won"]), marked, tuple(name for (name,) in state.select("has_won")))

    def points(self, outcome: Outcome) -> Iterable[tuple[str, str, int]]:
        if not any(split(atom)[0] == "completed" for (atom,) in outcome["adds"]):
            return ()
        before, after = (self.standing(state).scores for state in (outcome.job.state, outcome.after))
        return [(name, "civ/victory.agenda", after[name] - before[name]) for name in after]

    def source(self, rule: str, lang: Language) -> str:
        section = (self.citation(rule) or "").partition(".")[0]
        if not section or (place := place_of(self.rulebook.folder, rule)).overruled:
            return _OFFICIAL.say(lang)
        return _SUMMARY.say(lang, section=place.section) + (_COMPLETED.say(lang) if place.adds else "")

    def citation(self, rule: str) -> str | None:
        return rule[4:] if rule.startswith("civ/") and rule[4].isupper() else None

    def extras(self, trace: Trace, lang: Language) -> dict[str, Any]:
        return reports.extras(trace, self.rulebook.wording(lang))

    def describe_extras(self, extras: Mapping[str, Any], lang: Language) -> list[str]:
        return list(reports.describe(extras, self.rulebook.vocabulary, lang))
