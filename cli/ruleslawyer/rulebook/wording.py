"""Turns the rules' detail terms into sentences, with Czech cases and plurals.

In a message, `{Hex}` is a value's word, `{Terrain:loc}` one of its forms, `{Count*Resource:acc}` a counted
noun (`{Count*spade}` with a fixed one), and `{Hex+}` the list of all details that differ only there.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from ruleslawyer.asp.terms import Arguments, Term, order, split
from ruleslawyer.base.errors import RulesError
from ruleslawyer.base.language import Language, Text
from ruleslawyer.reading.names import Names
from ruleslawyer.rulebook.catalogue import Catalogue, Message

_PLACEHOLDER = re.compile(r"\{(?:(\w+)\*)?(\w+)(\+)?(?::(\w+))?\}")
_AND = Text(" and ", " a ")


class Vocabulary:
    """A game's words. docs/architecture.md gives the format of `words.yaml`."""

    def __init__(self, entries: Mapping[str, Mapping[str, Any]]) -> None:
        self._entries = entries

    @property
    def words(self) -> Iterable[str]:
        return self._entries.keys()

    def word(self, term: Term, lang: Language, form: str = "nom", count: int | None = None) -> str:
        entry = self._entries.get(term) if isinstance(term, str) else None
        if entry is None:
            return _plain(term)
        forms = entry[lang]
        if isinstance(forms, dict):
            if lang == "cs" and form not in forms:
                raise RulesError(f"the word {term} has no form {form}")
            forms = forms.get(form, forms["nom"])
        if isinstance(forms, str):
            return forms
        size = 1 if count is None else abs(count)
        return str(forms[0 if size == 1 else 1 if lang == "en" or 2 <= size <= 4 else 2])

    def counted(self, count: int, term: Term, lang: Language, form: str = "nom") -> str:
        return f"{count} {self.word(term, lang, form, count)}"

    def spellings(self, name: str) -> list[str]:
        """Every form of a word in both languages, and its `also` spellings."""
        return list(_texts(self._entries.get(name, {})))

    def names(self, unknown: Text, names: Iterable[str]) -> Names:
        return Names(unknown, {name: self.spellings(name) for name in names})


class Wording:
    def __init__(self, catalogue: Catalogue, vocabulary: Vocabulary, lang: Language) -> None:
        self._catalogue = catalogue
        self.vocabulary = vocabulary
        self.lang = lang

    def sentence(self, detail: Term) -> str:
        return self.sentences([detail])[0]

    def sentences(self, details: Iterable[Term]) -> list[str]:
        return [text for text, _ in self.gathered(details)]

    def phrase(self, detail: Term) -> str:
        """The detail's words as part of a longer sentence."""
        name, arguments = split(detail)
        return self._fill(self._message(name, arguments), [arguments])

    def gathered(self, details: Iterable[Term]) -> list[tuple[str, list[Term]]]:
        """One sentence for each detail, or each group that a `{List+}` gathers, with its details."""
        groups: dict[tuple[str, Message, Arguments], list[Arguments]] = {}
        for name, arguments in map(split, sorted(set(details), key=order)):
            message = self._message(name, arguments)
            listed = {
                found[place]
                for found in _PLACEHOLDER.findall(message.text.en)
                if found[2]
                for place in (0, 1)
            }
            shared = tuple(
                value
                for parameter, value in zip(message.parameters, arguments, strict=True)
                if parameter not in listed
            )
            groups.setdefault((name, message, shared), []).append(arguments)
        return [
            (_capitalised(self._fill(message, rows)), [(name, *row) if row else name for row in rows])
            for (name, message, _), rows in groups.items()
        ]

    def _message(self, name: str, arguments: Arguments) -> Message:
        message = self._catalogue.messages.get((name, len(arguments)))
        if message is None:
            raise RulesError(f"no wording for {name}/{len(arguments)}")
        return message

    def join(self, parts: list[str]) -> str:
        return ", ".join(parts[:-1]) + _AND.say(self.lang) + parts[-1] if len(parts) > 1 else "".join(parts)

    def _fill(self, message: Message, rows: list[Arguments]) -> str:
        bindings = [dict(zip(message.parameters, row, strict=True)) for row in rows]

        def phrase(match: re.Match[str]) -> str:
            count, name, listed, form = match.groups()
            parts = []
            for values in bindings if listed else bindings[:1]:
                term = values[name] if name[0].isupper() else name
                if count:
                    parts.append(self.vocabulary.counted(values[count], term, self.lang, form or "nom"))
                else:
                    parts.append(self.vocabulary.word(term, self.lang, form or "nom"))
            return self.join(parts)

        template = message.text.say(self.lang)
        try:
            return _PLACEHOLDER.sub(phrase, template)
        except KeyError as error:
            raise RulesError(f"the message '{template}' has no parameter {error}") from None


def _capitalised(text: str) -> str:
    """A river's name, such as r20, keeps its case."""
    return text if re.match(r"r\d", text) else text[:1].upper() + text[1:]


def _plain(term: Term) -> str:
    """A value with no word of its own: a hex, a tile code, or a tuple such as the bowls `5/7/0`."""
    return "/".join(map(_plain, term[1:])) if isinstance(term, tuple) else str(term)


def _texts(value: object) -> Iterable[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
