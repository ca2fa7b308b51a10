"""YAML as a tree of texts with line numbers.

No scalar is typed here, so `no`, `1.10` and `D6:C5` stay what the user wrote until a reader asks for them.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import yaml

from ruleslawyer.base import limits
from ruleslawyer.base.errors import InputError
from ruleslawyer.reading.text import tidy

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_QUOTED = r"""(?<!\\)"(?:[^"\\]|\\.)*+"|'[^']*+'|(?<!\S)\#.*"""
_BARE_UNKNOWN = re.compile(rf"{_QUOTED}|(?:(?<=[\[,:])|(?<=- ))(\s*+)\?(?=\s*+(?:[,\]}}#]|$))")
_FREE_TEXT = re.compile(
    r"(\s*+(?:- )?(?:move|tah|name|n[aá]zev|note|pozn[aá]mka|by|date|datum)\s*+:\s++)([^\s\"'\[{|>&*#].*)",
    re.IGNORECASE,
)
_TIGHT_KEY = re.compile(r"(\s*+[^\W\d][^\W\d]++(?:[- ][^\W\d]++)*+:)(?=[^\s:])")


class Node(NamedTuple):
    """A scalar (`text`), a list (`items`), a mapping (`pairs`), or nothing at all."""

    line: int | None
    text: str | None = None
    items: tuple["Node", ...] | None = None
    pairs: tuple[tuple["Node", "Node"], ...] | None = None

    @classmethod
    def of(cls, value: object, line: int | None = None) -> "Node":
        """The tree of plain Python data."""
        if isinstance(value, Node):
            return value
        if value is None:
            return cls(line)
        if isinstance(value, Mapping):
            return cls(
                line, pairs=tuple((cls.of(key, line), cls.of(each, line)) for key, each in value.items())
            )
        if isinstance(value, Sequence) and not isinstance(value, str):
            return cls(line, items=tuple(cls.of(each, line) for each in value))
        return cls(line, text=str(value).lower() if isinstance(value, bool) else tidy(str(value)))

    def data(self) -> Any:
        """The inverse of `of`, for writing: `4` and `true` lose their quotes."""
        if self.pairs is not None:
            return {key.text: value.data() for key, value in self.pairs}
        if self.items is not None:
            return [item.data() for item in self.items]
        if self.text is not None and re.fullmatch(r"0|-?[1-9][0-9]{0,8}", self.text):
            return int(self.text)
        return {"true": True, "false": False}.get(self.text or "", self.text)

    @property
    def empty(self) -> bool:
        return self.text is None and self.items is None and self.pairs is None


def documents(text: str, file: str) -> list[Node]:
    """The documents of a YAML file, empty ones left out."""
    source = "\n".join(map(_mended, text.split("\n")))
    try:
        events = yaml.parse(source, LOADER)
        builder = _Builder(events)
        found = [builder.document() for event in events if isinstance(event, yaml.DocumentStartEvent)]
    except InputError as error:
        raise error.at(file) from None
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except (yaml.YAMLError, UnicodeError):
        line = next(
            (number for number, each in enumerate(source.split("\n"), 1) if not each.isprintable()), None
        )
        raise InputError(
            "The file holds a control character.", "Soubor obsahuje řídicí znak.", file, line
        ) from None
    return [each for each in found if not each.empty]


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> InputError:
    unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "key"))
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    line = min(mark.line + 1, text.rstrip().count("\n") + 1) if mark else None
    cause = ", ".join(filter(None, (error.context, error.problem)))
    en, cs = f"Broken YAML: {cause}.", f"Chybný zápis YAML: {cause}."
    tabbed, spaced = (
        re.search(rf"^{indent}[^\s#]", text, re.MULTILINE) for indent in (r" *+\t[ \t]*+", " ++")
    )
    if tabbed and spaced and not unclosed:
        place = text.count("\n", 0, tabbed.start()) + 1
        en += f" Line {place} is indented with a tab and others with spaces. Use one or the other."
        cs += f" Řádek {place} je odsazen tabulátorem a jiné mezerami. Použijte jen jedno z toho."
    return InputError(en, cs, file, line)


def has_key(text: str, spellings: str, value: str = "", in_list: bool = True) -> bool:
    """At a glance, without parsing. `spellings` and the start of the `value` are regular expressions."""
    indent = r"[ \t-]*+" if in_list else r"[ \t]*+"
    pattern = rf"""(?:^|[{{,]){indent}["']?(?:{spellings})["']?[ \t]*+:{value}"""
    return re.search(pattern, text, re.IGNORECASE | re.MULTILINE) is not None


def dump(document: Mapping[str, Any]) -> str:
    """A document as YAML, with short lists and mappings on one line."""
    return yaml.dump(
        dict(document),
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=110,
    )


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, style if tidy(value) == value else '"')

    def write_double_quoted(self, text: str, split: bool = True) -> None:
        """With escapes for what reading would tidy away, such as a dash in a file's name."""
        self.allow_unicode = tidy(text) == text
        super().write_double_quoted(text, split)
        self.allow_unicode = True


def _mended(line: str) -> str:
    """Rewrites what people type and YAML refuses: tabs, a bare `?`, `key:value`, `move: red: culture`."""
    if "\t" in line:
        line = line.expandtabs(4)
    if match := _TIGHT_KEY.match(line):
        line = f"{match[1]} {line[match.end() :]}"
    if (match := _FREE_TEXT.match(line)) and ":" in match[2]:
        value = match[2].split(" #")[0].rstrip().replace("'", "''")
        return f"{match[1]}'{value}'"
    if "?" in line:
        return _BARE_UNKNOWN.sub(
            lambda found: found[0] if found[1] is None else f"{found[1] or ' '}'?'", line
        )
    return line


class _Builder:
    """Builds from events rather than with PyYAML's composer, which recurses without a limit."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._size = 0

    def document(self) -> Node:
        self._anchors = {}
        return self._node(next(self._events), 1)

    def _node(self, event: Any, depth: int) -> Node:
        line, before = event.start_mark.line + 1, self._size
        if depth > limits.YAML_DEPTH:
            limit = limits.YAML_DEPTH
            raise InputError(
                f"Nested deeper than {limit} levels.", f"Vnořeno hlouběji než {limit} úrovní.", line=line
            )
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise InputError(
                    f"Unknown alias *{event.anchor}.", f"Neznámý odkaz *{event.anchor}.", line=line
                )
            node, size = self._anchors[event.anchor or ""]
            self._grow(size, line)
            return node
        self._grow(1, line)
        if isinstance(event, yaml.ScalarEvent):
            blank = not event.style and event.value.lower() in ("", "~", "null")
            node = Node(line, None if blank else event.value.strip())
        else:
            children = []
            while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
                children.append(self._node(child, depth + 1))
            if isinstance(event, yaml.SequenceStartEvent):
                node = Node(line, items=tuple(children))
            else:
                node = Node(line, pairs=_merged(list(zip(children[::2], children[1::2], strict=True))))
        if event.anchor:
            self._anchors[event.anchor] = node, self._size - before
        return node

    def _grow(self, size: int, line: int) -> None:
        self._size += size
        if self._size > limits.YAML_NODES:
            raise InputError(
                f"More than {limits.YAML_NODES} values, with aliases expanded.",
                f"Více než {limits.YAML_NODES} hodnot po rozvinutí odkazů.",
                line=line,
            )


def _merged(pairs: list[tuple[Node, Node]]) -> tuple[tuple[Node, Node], ...]:
    """Applies YAML's merge key, `<<: *base`."""
    own = [pair for pair in pairs if pair[0].text != "<<" or pair[1].text is not None]
    taken = {key.text for key, _ in own}
    for key, value in pairs:
        for base in (value.items or (value,)) if key.text == "<<" else ():
            own += [pair for pair in base.pairs or () if pair[0].text not in taken]
            taken.update(each.text for each, _ in base.pairs or ())
    return tuple(own)
