"""The wording that stands beside the rules, in `%!` comments. docs/architecture.md gives the format."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ruleslawyer.base.errors import SourceError
from ruleslawyer.base.language import Language, Text

_ENTRY = r"^%! (rule|say|reading|group) (.*(?:\n%!   .*)*)\n?((?:%!(?: en| cs|  ) .*\n?)*)|^%!.*"
_RANKS = {"specific": -1, "general": 1}


class Rule(NamedTuple):
    id: str
    kind: str  # restriction or effect
    rank: int  # reasons are sorted by it, the most specific first
    text: Text  # "Title: what the rule says."
    file: str
    line: int

    def title(self, lang: Language) -> str:
        return self.text.say(lang).partition(": ")[0]


class Message(NamedTuple):
    """The sentence for a detail term, such as `not_home(Hex, Terrain)`."""

    parameters: tuple[str, ...]
    text: Text


class Reading(NamedTuple):
    name: str
    aliases: tuple[str, ...]
    text: Text


class Group(NamedTuple):
    """A name that switches several readings on or off."""

    name: str
    on: tuple[str, ...]
    off: tuple[str, ...]
    text: Text


Entry = tuple[str, list[str], str, str, str, int]  # kind, header, English, Czech, file, line


class Catalogue:
    def __init__(self, worded: Iterable[Entry]) -> None:
        self.entries = list(worded)
        self.rules: dict[str, Rule] = {}
        self.messages: dict[tuple[str, int], Message] = {}
        self.readings: dict[str, Reading] = {}
        self.groups: dict[str, Group] = {}
        seen = set()
        for kind, (name, *rest), en, cs, file, line in self.entries:
            if (key := (kind, name, kind == "say" and len(rest))) in seen:
                raise _bad_entry(f"{name} is worded twice", file, line)
            seen.add(key)
            if kind == "say":
                self.messages[name, len(rest)] = Message(tuple(rest), Text(en, cs))
            elif kind == "rule":
                self.rules[name] = Rule(
                    name, rest[0], sum(map(_RANKS.__getitem__, rest[1:])), Text(en, cs), file, line
                )
            elif kind == "reading":
                self.readings[name] = Reading(name, tuple(rest), Text(en, cs))
            else:
                on, off = (tuple(each[1:] for each in rest if each[0] == sign) for sign in "+-")
                self.groups[name] = Group(name, on, off, Text(en, cs))


def entries(source: str, file: str, czech_optional: bool = False) -> Iterator[Entry]:
    for match in re.finditer(_ENTRY, source, re.MULTILINE):
        line = source.count("\n", 0, match.start()) + 1
        texts = {
            each[3:5]: each[6:].strip() for each in re.sub(r"\n%!   +", " ", match[3] or "").splitlines()
        }
        if czech_optional and "en" in texts:
            texts.setdefault("cs", texts["en"])
        if set(texts) != {"en", "cs"}:
            raise _bad_entry("expected an entry with one `%! en` and one `%! cs` line", file, line)
        header = re.findall(r"[^\s(),]+", match[2].replace("\n%!", "")) or [""]
        if match[1] == "rule" and (
            header[1:2] not in (["restriction"], ["effect"]) or set(header[2:]) - set(_RANKS)
        ):
            raise _bad_entry("expected `%! rule ID restriction|effect [specific|general]`", file, line)
        yield match[1], header, texts["en"], texts["cs"], file, line


def _bad_entry(cause: str, file: str, line: int) -> SourceError:
    return SourceError(f"Bad `%!` entry: {cause}.", f"Chybný záznam `%!`: {cause}.", file, line)
