"""Component values as answers. A game's optional `facts` module says which go with a rule."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from ruleslawyer.base.language import Language
from ruleslawyer.referee import registry
from ruleslawyer.referee.game import Game


class Fact(NamedTuple):
    subject: str
    value: str
    named: bool = False  # by the question


class Sheet(NamedTuple):
    """A game's component values, under any house rules, and the words for them."""

    game: Game
    lang: Language

    def rows(self, table: str, *start: object) -> list[Any]:
        """The rest of each row that starts so."""
        rows = self.game.rulebook.engine.table(table)
        return [row[len(start) :] for row in rows if row[: len(start)] == start]

    def word(self, term: Any, form: str = "nom") -> str:
        return self.game.rulebook.vocabulary.word(term, self.lang, form)

    def amounts(self, counts: Iterable[Any], form: str = "nom") -> str:
        counted = self.game.rulebook.vocabulary.counted
        return ", ".join(counted(count, what, self.lang, form) for what, count in counts if count)


def facts_of(game: Game, rule: str, asked: Collection[str], lang: Language) -> list[Fact]:
    module: Any = registry.part(game, "facts")
    if module is None or rule in game.rulebook.house_rules:
        return []
    return [
        each._replace(subject=each.subject[:1].upper() + each.subject[1:])
        for each in module.facts(game, rule, asked, lang)
    ]
