"""The wording that stands beside the rules, in `%!` comments. docs/architecture.md gives the format."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ruleslawyer.base.errors import RulesError
from ruleslawyer.base.language import Language, Text

_ENTRY = re.compile(
    r"^%! (rule|say|reading|group) (.*(?:\n%!   .*)*)\n?((?:%!(?: en| cs|  ) .*\n?)*)|^%!.*", re.MULTILINE
)
_RANKS = {"specific": -1, "general": 1}


class WordingError(RulesError):
    def __init__(self, file: str, line: int, cause: str) -> None:
        super().__init__(f"{file}:{line}: {cause}")
        self.line = line
        self.cause = cause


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


@dataclass
class Catalogue:
    rules: dict[str, Rule] = field(default_factory=dict)
    messages: dict[tuple[str, int], Message] = field(default_factory=dict)
    readings: dict[str, Reading] = field(default_factory=dict)
    groups: dict[str, Group] = field(default_factory=dict)

    def copy(self) -> "Catalogue":
        return Catalogue(dict(self.rules), dict(self.messages), dict(self.readings), dict(self.groups))

    def read(self, source: str, file: str, czech_optional: bool = False) -> None:
        line, counted = 1, 0
        for match in _ENTRY.finditer(source):
            line += source.count("\n", counted, match.start())
            counted = match.start()
            try:
                self._add(match[1], match[2], _texts(match[3] or "", czech_optional), file, line)
            except ValueError as error:
                raise WordingError(file, line, str(error)) from None

    def _add(self, kind: str, header: str, text: Text, file: str, line: int) -> None:
        name, *rest = re.findall(r"[^\s(),]+", header.replace("\n%!", "")) or [""]
        if kind == "say":
            known = (name, len(rest)) in self.messages
            self.messages[name, len(rest)] = Message(tuple(rest), text)
        elif kind == "rule":
            if rest[:1] not in (["restriction"], ["effect"]) or set(rest[1:]) - set(_RANKS):
                raise ValueError("expected `%! rule ID restriction|effect [specific|general]`")
            known = name in self.rules
            self.rules[name] = Rule(name, rest[0], sum(_RANKS[flag] for flag in rest[1:]), text, file, line)
        elif kind == "reading":
            known = name in self.readings
            self.readings[name] = Reading(name, tuple(rest), text)
        else:
            known = name in self.groups
            on, off = (tuple(each[1:] for each in rest if each[0] == sign) for sign in "+-")
            self.groups[name] = Group(name, on, off, text)
        if known:
            raise ValueError(f"{name} is worded twice")


def _texts(lines: str, czech_optional: bool) -> Text:
    texts = {line[3:5]: line[6:].strip() for line in re.sub(r"\n%!   +", " ", lines).splitlines()}
    if czech_optional and "en" in texts:
        texts.setdefault("cs", texts["en"])
    if set(texts) != {"en", "cs"}:
        raise ValueError("expected an entry with one `%! en` and one `%! cs` line")
    return Text(texts["en"], texts["cs"])
