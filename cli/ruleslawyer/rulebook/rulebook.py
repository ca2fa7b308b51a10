"""One game's rules, facts and wording, loaded from `rules/` and `facts/`."""

import os
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ruleslawyer.asp import statements, terms
from ruleslawyer.asp.engine import Engine
from ruleslawyer.asp.program import Outline, Program
from ruleslawyer.asp.state import State
from ruleslawyer.asp.statements import Statement
from ruleslawyer.base import paths
from ruleslawyer.base.errors import InputError, RulesError, SourceError
from ruleslawyer.base.language import LANGUAGES, Language, Text
from ruleslawyer.reading.names import Names
from ruleslawyer.reading.yaml_tree import LOADER
from ruleslawyer.rulebook.cache import cached, stamps
from ruleslawyer.rulebook.catalogue import Catalogue, entries
from ruleslawyer.rulebook.wording import Vocabulary, Wording

StrPath = str | PathLike[str]
Variants = tuple[tuple[str, str], ...]  # such as (("map", "base"),)
# The folder of the choice rules behind `test --find`, which are no part of the rulebook.
SCENES = "scenes"
# `variants/SLOT/NAME`, a file or a folder, is loaded only where a situation chooses it.
_VARIANTS = "variants"
_WORDS = "words.yaml"


class Source(NamedTuple):
    file: str
    text: str


@cache
def rules_data(folder: str, name: str) -> dict[str, Any]:
    """A YAML file beside a game's rules, which the game may do without."""
    path = paths.RULES / folder / name
    return dict(yaml.load(path.read_text(encoding="utf-8"), LOADER)) if path.is_file() else {}


def _variant_of(file: str) -> tuple[str, ...]:
    return tuple(file.removesuffix(".lp").partition(f"/{_VARIANTS}/")[2].split("/")[:2])


def is_drawn(variant: str) -> bool:
    """Whether a situation gives this variant itself. Its facts then stand in place of a name."""
    return variant.endswith(".\n")


class Rulebook:
    # Set if house rules amend it: their files' real paths and texts, their ids, and the ids switched off.
    house_files: tuple[str, ...] = ()
    house_sources: tuple[Source, ...] = ()
    house_rules: tuple[str, ...] = ()
    switched_off: frozenset[str] = frozenset()

    def __init__(self, folder: str, variants: Variants = ()) -> None:
        self.folder, self.variants = folder, variants

    def variant_names(self, slot: str) -> Names:
        found = {variant[1] for variant in map(_variant_of, self._files) if variant[0] == slot}
        return self.vocabulary.names(Text("Unknown variant", "Neznámá varianta"), sorted(found))

    @cached_property
    def sources(self) -> list[Source]:
        drawn = (
            Source(f"facts/{self.folder}/{_VARIANTS}/{slot}", facts)
            for slot, facts in self.variants
            if is_drawn(facts)
        )
        return [*(Source(file, _read(paths.DATA / file)) for file in self._chosen_files), *drawn]

    def data(self, name: str) -> dict[str, Any]:
        """The entries of the YAML files of that name, beside the game's rules and those of its variants."""
        return rules_data(self.folder, name) | self.added_data(name)

    def added_data(self, name: str) -> dict[str, Any]:
        """Those of the variants alone."""
        files = self._beside(name)[1:]
        return {key: value for file in files for key, value in rules_data(self.folder, file).items()}

    def _beside(self, name: str) -> list[str]:
        own = (f"{_VARIANTS}/{slot}/{each}/{name}" for slot, each in self.variants if not is_drawn(each))
        return [name, *(file for file in own if (paths.RULES / self.folder / file).is_file())]

    @cached_property
    def program(self) -> Program:
        written, rules = statements.from_data(self._parsed["statements"])
        return Program(written, rules, Outline(*self._parsed["outline"]))

    @cached_property
    def engine(self) -> Engine:
        return Engine(self.program, prepared=self._parsed["engine"])

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self._parsed["wording"])

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self._parsed["words"])

    @cached_property
    def _files(self) -> list[str]:
        folders = ("rules/common", f"rules/{self.folder}", f"facts/{self.folder}")
        files = (file for folder in folders for file in _files_in(paths.DATA, folder, ".lp"))
        return [file for file in files if f"/{SCENES}/" not in file]

    @property
    def _chosen_files(self) -> list[str]:
        return [
            file for file in self._files if f"/{_VARIANTS}/" not in file or _variant_of(file) in self.variants
        ]

    @cached_property
    def _parsed(self) -> Any:
        """All that is read from the files, as plain data."""
        words = (f"rules/{self.folder}/{file}" for file in self._beside(_WORDS))
        files = [f"{paths.DATA}/{file}" for file in (*self._chosen_files, *words)]
        # A change to the code that parses outdates the stored rules too.
        files += [
            f"{paths.PACKAGE}/{file}"
            for each in ("asp", "rulebook")
            for file in _files_in(paths.PACKAGE, each, ".py")
        ]
        # All drawn variants share one stored file, so that they do not pile up.
        names = ["drawn" if is_drawn(name) else name for _, name in self.variants]
        made_from = [*stamps(files), *(name for _, name in self.variants)]
        return cached("+".join([self.folder, *names]), made_from, self._parse)

    def _parse(self) -> dict[str, Any]:
        from ruleslawyer.asp.parsing import parse
        from ruleslawyer.rulebook.vetting import vet

        def parsed(file: str, text: str) -> Iterable[Statement]:
            if file.endswith(".lp"):
                return parse(text, file)
            # A drawn variant needs no parser, which a browser lacks.
            return (statements.fact(terms.parse(line[:-1]), file) for line in text.splitlines())

        try:
            program = Program(each for source in self.sources for each in parsed(*source))
            wording = [each for file, text in self.sources for each in entries(text, file)]
            common = (text for file, text in self.sources if file.startswith("rules/common/"))
            vet(program, Catalogue(wording), common)
        except SourceError as error:
            raise RulesError(error.located()) from None
        return {
            "statements": statements.to_data(program.statements, program.rules),
            "outline": program.outline,
            "engine": Engine(program).prepared(),
            "wording": wording,
            "words": self.data(_WORDS),
        }

    def wording(self, lang: Language) -> Wording:
        if lang not in LANGUAGES:
            raise InputError(f"Unknown language '{lang}' (en, cs).", f"Neznámý jazyk „{lang}“ (en, cs).")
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


def _files_in(root: Path, folder: str, suffix: str) -> list[str]:
    """At any depth, named from the root."""
    walked = (
        (parent[len(str(root)) + 1 :].replace(os.sep, "/"), names)
        for parent, _, names in os.walk(root / folder)
    )
    return sorted(f"{parent}/{name}" for parent, names in walked for name in names if name.endswith(suffix))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
