"""`rule`: finds rules by an id, or by a part of one."""

import re
from collections.abc import Iterable

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language, Text
from ruleslawyer.reading.names import Names, fold, shortened
from ruleslawyer.referee.game import Game
from ruleslawyer.words.asking.ruling import Ruling

_UNKNOWN = Text("Unknown rule", "Neznámé pravidlo")
# What people put before an id, as verdicts cite it.
_LABEL = re.compile(r"\A\s*(?:faq|summary|souhrn|shrnut[ií]|§)\s*", re.IGNORECASE)


def list_rules(games: Iterable[Game], lang: Language = "en") -> list[Ruling]:
    """Game by game: the rulings of the FAQ or the summary, then the rules that those presume."""
    found = []
    for each in games:
        ids = sorted(each.rulebook.catalogue.rules, key=_natural)
        ids.sort(key=lambda rule: each.citation(rule) is None)
        found += [Ruling(rule, each, lang) for rule in ids]
    return found


def find_rules(name: str, games: Iterable[Game], lang: Language = "en") -> list[Ruling]:
    """The rule with this id, or all those of a section (`2.1`, `kultura`) or with a last part (`giants`)."""
    rulings = list_rules(games, lang)
    wanted = _LABEL.sub("", shortened(name)).strip().rstrip(".")
    for spellings in (_own_names, _group_names):
        if found := [each for each in rulings if fold(wanted) in map(fold, spellings(each.rule))]:
            return found
    known = [name for each in rulings for name in (*_own_names(each.rule), *_group_names(each.rule))]
    shown = shortened(name)
    raise InputError(
        f"{_UNKNOWN.en} '{shown}'.", f"{_UNKNOWN.cs} „{shown}“.", nearest=_nearest(wanted, known)
    )


def _own_names(rule: str) -> list[str]:
    short = rule.partition("/")[2]
    return [rule, short, *([short.replace(".", " ")] if short[0].isalpha() else [])]


def _group_names(rule: str) -> list[str]:
    prefix, _, short = rule.partition("/")
    topic, _, last = short.partition(".")
    groups = [topic, re.sub(r"(?<=\d)[a-z]$", "", short), *([] if last[:1].isdigit() else [last])]
    return [*groups, *(f"{prefix}/{group}" for group in groups)]


def _nearest(wanted: str, known: list[str]) -> str | None:
    """For `2.1g` or `KULTURA.12`, the section; otherwise the closest spelling."""
    names = Names(_UNKNOWN, known)
    section = re.fullmatch(r"(.*\d)[a-z]|(.*[a-z])[. ]\d+", wanted, re.IGNORECASE)
    return (section and names.find(section[1] or section[2])) or names.nearest(wanted)


def _natural(rule: str) -> list[str]:
    """Sorts 1.9 before 1.10."""
    return [part.zfill(4) if part.isdigit() else part for part in re.split(r"(\d+)", rule)]
