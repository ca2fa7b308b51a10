"""A game under house rules, which its verdicts cite as such."""

import os
import re
import warnings
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from ruleslawyer.asp.terms import STRING
from ruleslawyer.base.errors import InputError, InputWarning
from ruleslawyer.base.language import Language, Text
from ruleslawyer.house.engine import GuardedEngine
from ruleslawyer.reading.text import read_file
from ruleslawyer.referee import registry
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.playing import Trace
from ruleslawyer.rulebook.rulebook import Rulebook, Source, StrPath

MOST_CHARACTERS = 100_000
MOST_FILES = 20

_TOKENS = f"{STRING}|[a-z]\\w*"
_SOURCE = Text("House rule, {file}", "Domácí pravidlo, {file}")
_IN_FORCE = Text("House rules:    {rules}", "Domácí pravidla: {rules}")


class HouseRulebook(Rulebook):
    """Its `program` is the shipped one: the amended one exists only in the engine's child process."""

    def __init__(self, shipped: Rulebook, sources: Mapping[str, Source]) -> None:
        super().__init__(shipped.folder, shipped.variants)
        self.program = shipped.program
        self.house_files = tuple(sources)
        self.house_sources = tuple(sources.values())
        self.engine = engine = GuardedEngine(shipped, self.house_sources)
        self.catalogue, self.switched_off = engine.summary.catalogue, engine.summary.switched_off
        self.vocabulary = shipped.vocabulary
        for each in engine.summary.warnings:
            warnings.warn(InputWarning(each), stacklevel=1)
        self.house_rules = tuple(rule for rule in self.catalogue.rules if rule not in shipped.catalogue.rules)


def with_house_rules(game: Game, paths: Sequence[StrPath]) -> Game:
    sources = dict(zip(game.rulebook.house_files, game.rulebook.house_sources, strict=True))
    for path in paths:
        sources.setdefault(os.path.realpath(path), _source(path))
        if len(sources) > MOST_FILES:
            raise InputError(
                f"More than {MOST_FILES} house-rule files.",
                f"Více než {MOST_FILES} souborů domácích pravidel.",
            )
    shipped = registry.get(game.name, game.rulebook.variants)
    expanded = registry.get(game.name, [*game.rulebook.variants, *game.expansions.items()])
    if expanded is not shipped and any(
        _names_expansion(each, shipped, expanded) for each in sources.values()
    ):
        shipped = expanded
    return _amended(shipped, tuple(sources.items()))


def _names_expansion(source: Source, base: Game, expanded: Game) -> bool:
    """Whether the file names a faction, a piece or a rule that only the expansion has."""
    old, new = (
        {*each.rulebook.vocabulary.words, *each.rulebook.catalogue.rules} for each in (base, expanded)
    )
    return any(word.strip('"') in new - old for word in _words(source))


def _words(source: Source) -> set[str]:
    return set(re.findall(_TOKENS, re.sub(f"({STRING})|%.*", r"\1", source.text)))


def meant_for(path: StrPath, candidates: Sequence[Game]) -> list[Game]:
    """Of several games, those whose predicates, commands, names and rule ids the file uses most."""
    words = _words(_source(path))

    def score(game: Game) -> int:
        program = game.rulebook.program
        own = set(re.findall(_TOKENS, " ".join(each.text for each in program.statements)))
        return len(words & own) + len(words & {*program.rules_for, *program.inputs})

    best = max(map(score, candidates), default=0)
    return [game for game in candidates if score(game) == best]


def _source(path: StrPath) -> Source:
    source = Source(*read_file(os.path.join(".", "-") if path == "-" else path))
    if len(source.text) > MOST_CHARACTERS:
        raise InputError(
            f"A house-rule file may have {MOST_CHARACTERS} characters at most.",
            f"Soubor domácích pravidel smí mít nejvýše {MOST_CHARACTERS} znaků.",
            source.file,
        )
    if not source.text.strip():
        empty = InputError("The file is empty.", "Soubor je prázdný.", source.file)
        warnings.warn(InputWarning(empty), stacklevel=1)
    return source


@lru_cache(maxsize=8)
def _amended(shipped: Game, sources: tuple[tuple[str, Source], ...]) -> Game:
    return _citing_house_rules(type(shipped))(HouseRulebook(shipped.rulebook, dict(sources)))


@cache
def _citing_house_rules(game: Any) -> type[Game]:
    class HouseRuled(game):  # type: ignore[misc]
        def __reduce__(self) -> tuple[Any, ...]:
            rulebook = self.rulebook
            sources = tuple(zip(rulebook.house_files, rulebook.house_sources, strict=True))
            return _amended, (registry.get(self.name, rulebook.variants), sources)

        def source(self, rule: str, lang: Language) -> str:
            if rule not in self.rulebook.house_rules:
                return str(super().source(rule, lang))
            return _SOURCE.say(lang, file=os.path.basename(self.rulebook.catalogue.rules[rule].file))

        def citation(self, rule: str) -> str | None:
            return rule if rule in self.rulebook.house_rules else super().citation(rule)

        def extras(self, trace: Trace, lang: Language) -> dict[str, Any]:
            return {**super().extras(trace, lang), "house_rules": list(self.rulebook.house_rules)}

        def describe_extras(self, extras: Mapping[str, Any], lang: Language) -> list[str]:
            return [*super().describe_extras(extras, lang), in_force(self.rulebook, lang)]

    return HouseRuled


def in_force(rulebook: Rulebook, lang: Language) -> str:
    names = rulebook.house_rules or [source.file for source in rulebook.house_sources]
    return _IN_FORCE.say(lang, rules=", ".join(names))
