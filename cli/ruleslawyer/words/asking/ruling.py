"""One rule as people look it up: its wording, its source, its ASP and its cases."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from ruleslawyer.base.language import Language
from ruleslawyer.referee import registry
from ruleslawyer.rulebook.catalogue import Rule
from ruleslawyer.words.asking.examples import Example, cases_citing


class Clause(NamedTuple):
    file: str
    line: int
    text: str


@dataclass(frozen=True, repr=False)
class Ruling:
    rule: str  # the id
    game: str
    lang: Language

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.rule}: {self.title}>"

    @property
    def _entry(self) -> Rule:
        return registry.get(self.game).rulebook.catalogue.rules[self.rule]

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
        return registry.get(self.game).citation(self.rule) or self.rule

    @property
    def source(self) -> str:
        return registry.get(self.game).source(self.rule, self.lang)

    @cached_property
    def cases(self) -> list[Example]:
        return cases_citing(self.rule, self.game)

    @cached_property
    def asp(self) -> list[Clause]:
        """The statements that name the rule, and those that define their conditions in the same file."""
        rulebook, clauses = registry.get(self.game).rulebook, []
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

    def summary(self) -> dict[str, Any]:
        keys = ("rule", "game", "kind", "title", "text", "citation", "source")
        return {key: getattr(self, key) for key in keys}

    def to_json(self) -> dict[str, Any]:
        return {
            **self.summary(),
            "asp": [clause._asdict() for clause in self.asp],
            "cases": [case.to_json() for case in self.cases],
        }
