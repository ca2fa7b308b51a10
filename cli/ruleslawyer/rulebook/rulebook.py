"""One game's rules, facts and wording, loaded from `rules/` and `facts/`."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from os import PathLike
from typing import NamedTuple

import yaml

from ruleslawyer.asp import parse_cache, syntax
from ruleslawyer.asp.engine import Engine
from ruleslawyer.asp.program import Program
from ruleslawyer.asp.state import State
from ruleslawyer.asp.triggers import Triggers
from ruleslawyer.base import paths
from ruleslawyer.base.language import Language, Text
from ruleslawyer.reading.names import Names
from ruleslawyer.reading.yaml_tree import LOADER
from ruleslawyer.rulebook.catalogue import Catalogue
from ruleslawyer.rulebook.wording import Vocabulary, Wording

StrPath = str | PathLike[str]
# The folder of the choice rules behind `test --find`, which are no part of the rulebook.
SCENES = "scenes"
# A change to any of these outdates the stored `_Parsed`.
_PARSING_CODE = (
    *("asp/syntax.py", "asp/program.py", "asp/triggers.py"),
    *("rulebook/catalogue.py", "base/language.py", "rulebook/rulebook.py", "rulebook/wording.py"),
)


class Source(NamedTuple):
    file: str
    text: str


class _Parsed(NamedTuple):
    triggers: Triggers
    catalogue: Catalogue
    vocabulary: Vocabulary


def shipped_sources(folder: str) -> list[Source]:
    folders = (paths.RULES / "common", paths.RULES / folder, paths.FACTS / folder)
    return [
        Source(path.relative_to(paths.DATA).as_posix(), path.read_text(encoding="utf-8"))
        for each in folders
        for path in sorted(each.rglob("*.lp"))
        if path.parent.name != SCENES
    ]


class Rulebook:
    # Set if house rules amend it: their files' real paths and texts, their ids, and the ids switched off.
    house_files: tuple[str, ...] = ()
    house_sources: tuple[Source, ...] = ()
    house_rules: tuple[str, ...] = ()
    switched_off: frozenset[str] = frozenset()

    def __init__(self, folder: str, sources: Sequence[Source] | None = None) -> None:
        self.folder = folder
        self.sources = shipped_sources(folder) if sources is None else sources
        self._shipped = sources is None

    @cached_property
    def program(self) -> Program:
        return self._stored.triggers.program if self._stored else self._read_program()

    @cached_property
    def engine(self) -> Engine:
        # A test proves that the shipped rules are stratified.
        return Engine(self.program, triggers=self._stored.triggers if self._stored else None)

    @cached_property
    def catalogue(self) -> Catalogue:
        return self._stored.catalogue if self._stored else self._read_catalogue()

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return self._stored.vocabulary if self._stored else self._read_vocabulary()

    @cached_property
    def _stored(self) -> _Parsed | None:
        if not self._shipped:
            return None
        code = [(paths.PACKAGE / name).read_text(encoding="utf-8") for name in _PARSING_CODE]
        texts = [*code, self._words, *(text for source in self.sources for text in source)]
        return parse_cache.cached(self.folder, texts, self._read_all)

    def _read_all(self) -> _Parsed:
        triggers = Triggers(self._read_program())
        triggers.work_out_all()
        return _Parsed(triggers, self._read_catalogue(), self._read_vocabulary())

    def _read_program(self) -> Program:
        return Program(
            each for source in self.sources for each in syntax.statements(source.text, source.file)
        )

    def _read_catalogue(self) -> Catalogue:
        catalogue = Catalogue()
        for source in self.sources:
            catalogue.read(source.text, source.file)
        return catalogue

    def _read_vocabulary(self) -> Vocabulary:
        return Vocabulary(yaml.load(self._words, LOADER))

    @property
    def _words(self) -> str:
        return (paths.RULES / self.folder / "words.yaml").read_text(encoding="utf-8")

    def wording(self, lang: Language) -> Wording:
        return Wording(self.catalogue, self.vocabulary, lang)

    @cached_property
    def rule_names(self) -> Names:
        return Names(Text("Unknown rule id", "Neznámé pravidlo"), list(self.catalogue.rules))

    @cached_property
    def reading_names(self) -> Names:
        """Each reading, `no-` before it to switch it off, and the groups."""
        names: dict[str, Sequence[str]] = dict.fromkeys(self.catalogue.groups, ())
        for name, reading in self.catalogue.readings.items():
            names[name] = reading.aliases
            names[f"no-{name}"] = [f"no-{alias}" for alias in reading.aliases]
        return Names(Text("Unknown reading", "Neznámý výklad"), names)

    def with_readings(self, state: State, names: Iterable[str]) -> State:
        """The state with the named readings switched, in order."""
        for name in map(self.reading_names.resolve, names):
            if group := self.catalogue.groups.get(name):
                on, off = group.on, group.off
            else:
                on, off = (
                    ((name,), ()) if name in self.catalogue.readings else ((), (name.removeprefix("no-"),))
                )
            state = state.changed(
                adds=[("reading", each) for each in on], drops=[("reading", each) for each in off]
            )
        return state
