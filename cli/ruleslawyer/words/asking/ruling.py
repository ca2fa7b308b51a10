"""One rule as people look it up: its wording, its source, its ASP and its cases."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from ruleslawyer.asp.statements import Literal, overlap
from ruleslawyer.asp.terms import Arguments, shape, spell
from ruleslawyer.base.frozen import frozen
from ruleslawyer.base.language import Language, Text
from ruleslawyer.referee.game import Game
from ruleslawyer.rulebook.amendable import acts_as, is_inert, is_value
from ruleslawyer.rulebook.catalogue import Rule
from ruleslawyer.rulebook.places import Place, place_of
from ruleslawyer.words.asking.examples import Example, cases_citing
from ruleslawyer.words.asking.facts import Fact, facts_of
from ruleslawyer.words.asking.quoting import Copy, Quote, quote

_MOST_VALUES = 4  # of one predicate; of more, the first stands for all


class Clause(NamedTuple):
    file: str
    line: int
    text: str


class Variant(NamedTuple):
    """One way to read a rule."""

    reading: str  # as `--reading` takes it
    text: str
    default: bool


@dataclass(frozen=True, repr=False)
class Ruling:
    rule: str  # the id
    played: Game  # under any house rules
    lang: Language
    copies: Sequence[Copy] = field(default=(), kw_only=True, compare=False)  # to quote from

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.rule}: {self.title}>"

    @property
    def game(self) -> str:
        return self.played.name

    @property
    def _entry(self) -> Rule:
        return self.played.rulebook.catalogue.rules[self.rule]

    @property
    def kind(self) -> str:
        return self._entry.kind

    @property
    def title(self) -> str:
        return self._entry.title(self.lang)

    @property
    def text(self) -> str:
        return self._entry.text.say(self.lang)

    @property
    def citation(self) -> str:
        return self.played.citation(self.rule) or self.rule

    @property
    def source(self) -> str:
        return self.played.source(self.rule, self.lang)

    @property
    def _place(self) -> Place:
        return place_of(self.played.rulebook.folder, self.rule)

    def _said(self, text: Text | None) -> str | None:
        return text.say(self.lang) if text else None

    @property
    def place(self) -> str | None:
        """The section's title and the question or paragraph, in the FAQ or the summary."""
        return self._place.position(self.lang)

    @property
    def question(self) -> str | None:
        """The FAQ's question, in our words."""
        return self._said(self._place.asks)

    @property
    def answer(self) -> str | None:
        """The yes or no to that question."""
        return self._said(self._place.answer)

    @property
    def added(self) -> str | None:
        """What the wording takes from the official rules, because the document does not say it."""
        return self._said(self._place.adds)

    @property
    def readings(self) -> Sequence[Variant]:
        """A reading is off by default, and a group that switches it off words the default."""
        catalogue = self.played.rulebook.catalogue
        return tuple(
            Variant(name, worded.text.say(self.lang), name in catalogue.groups)
            for name in self._place.readings
            for worded in [catalogue.groups.get(name) or catalogue.readings[name]]
        )

    @cached_property
    def quote(self) -> Quote | None:
        return quote(self.played, self.rule, self.copies)

    @property
    def facts(self) -> Sequence[Fact]:
        return tuple(facts_of(self.played, self.rule, (), self.lang))

    @cached_property
    def cases(self) -> Sequence[Example]:
        cases: Sequence[Example] = frozen(cases_citing(self.rule, self.game))
        return cases

    @property
    def asp(self) -> list[Clause]:
        """The statements that name the rule, and those that define their conditions in the same file."""
        rulebook, clauses = self.played.rulebook, []
        for file, text in rulebook.house_sources:
            numbered = (
                enumerate(text.split("\n"), 1)
                if f'"{self.rule}"' in text and self.rule in rulebook.house_rules
                else ()
            )
            clauses += [Clause(file, number, line) for number, line in numbered if line.strip()]
        for file, text in rulebook.sources:
            if f'"{self.rule}"' in text:
                rules, lines = (
                    [each for each in rulebook.program.statements if each.file == file and each.normal],
                    text.split("\n"),
                )
                naming = [each for each in rules if f'"{self.rule}"' in each.text]
                conditions = {literal.name for each in naming for literal in each.body}
                tables = {each.head.name for each in naming if not each.body}
                clauses += [
                    Clause(file, each.line, "\n".join(lines[each.line - 1 : each.last_line]))
                    for each in rules
                    if each in naming
                    or each.head.name in conditions
                    or any(one.name in tables for one in each.body)
                ]
        return list(dict.fromkeys(clauses))

    @property
    def switched_off(self) -> bool:
        """By the house rules in force."""
        return self.rule in self.played.rulebook.switched_off

    @property
    def switch(self) -> str | None:
        """The line of a house-rule file that switches it off, if one can."""
        program = self.played.rulebook.program
        can = any(acts_as(program, each, self.rule) for each in program.rules)
        return f'switch_off("house/NAME", "{self.rule}").' if can else None

    @property
    def values(self) -> list[str]:
        """The facts that the statements under its wording read, which a house rule can `change`."""
        rulebook, entry = self.played.rulebook, self._entry
        program, below = (
            rulebook.program,
            (each for each in rulebook.catalogue.rules.values() if each.file == entry.file),
        )
        lines = sorted({entry.line, *(each.line for each in below if each.line > entry.line)})
        # Wordings that stand together share the statements under the last of them.
        own = [
            each
            for each in program.statements
            if each.normal and each.file == entry.file and each.line > entry.line
        ]
        end = next((line for line in lines if own and line > own[0].line), None)
        own = [each for each in own if end is None or each.line < end]
        own += [each for each in program.rules if f'"{self.rule}"' in each.text and not is_inert(each)]
        found: dict[str, None] = {}
        for literal in (each for statement in own for each in statement.body if is_value(program, each.name)):
            facts = [
                (literal.name, *row) for row in rulebook.engine.table(literal.name) if _fits(row, literal)
            ]
            found.update(dict.fromkeys(spell(each) for each in facts[: 1 if facts[_MOST_VALUES:] else None]))
        return list(found)

    def summary(self) -> dict[str, Any]:
        keys = ("rule", "game", "kind", "title", "text", "citation", "source", "switched_off")
        return {key: getattr(self, key) for key in (*keys, "place", "question", "answer", "added")}

    def details(self) -> dict[str, Any]:
        return {
            **self.summary(),
            "readings": [each._asdict() for each in self.readings],
            "facts": [{"subject": each.subject, "value": each.value} for each in self.facts],
            "quote": self.quote and self.quote._asdict(),
        }

    def to_json(self) -> dict[str, Any]:
        return {
            **self.details(),
            "switch": self.switch,
            "values": self.values,
            "asp": [clause._asdict() for clause in self.asp],
            "cases": [case.to_json() for case in self.cases],
        }


def _fits(row: Arguments, literal: Literal) -> bool:
    return any(overlap(shape(row), each) for each in literal.patterns)
