"""A case's `expect`: how it is read, and where a verdict falls short of it."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import LANGUAGES, Language, Text
from ruleslawyer.cases import matching
from ruleslawyer.cases.case import Case
from ruleslawyer.cases.matching import Mismatch, mismatch
from ruleslawyer.reading import fields
from ruleslawyer.reading.fields import Field
from ruleslawyer.reading.names import Names
from ruleslawyer.reading.yaml_tree import Node
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.situation import ImpossibleError, Situation, common_field
from ruleslawyer.referee.verdict import Reason, Verdict

_VERDICTS = Names(
    Text("Unknown verdict", "Neznámý verdikt"),
    {
        "legal": ["povoleno", "povolený", "legální"],
        "illegal": ["nepovoleno", "nepovolený", "nelegální"],
        "depends": ["záleží"],
        "valid": ["platná"],
        "invalid": ["neplatná"],
    },
)
# The keys that list rule ids, and the reasons that each is about.
_RULE_KEYS: Mapping[str, Callable[[Reason, Verdict], bool]] = {
    "cites": lambda reason, verdict: verdict.verdict != "illegal" or not reason.holds,
    "holds": lambda reason, _: reason.holds and reason.fired,
    "withheld": lambda reason, _: not reason.fired,
}
# The verdict's lists of notes: the attribute that names a note, and the one that a mapping compares.
_NOTE_KEYS = {
    "open": ("choice", "text"),
    "assumes": ("key", "value"),
    "depends-on": ("key", "kind"),
    "unconfirmed": ("key", "text"),
    "other-readings": ("reading", "verdict"),
    "fixes": ("move", "set"),
}
_LIST_KEYS = {
    "cites": "cituje",
    "holds": "platí",
    "withheld": "nenastalo",
    "says": "říká",
    "open": "zbývá",
    "assumes": "předpokládá",
    "depends-on": "záleží na",
    "unconfirmed": "nepotvrzeno",
    "other-readings": "jiné výklady",
    "fixes": "opravy",
}
_KEYS = fields.keys(
    {
        "verdict": "verdikt",
        **_LIST_KEYS,
        **{f"not-{key}": f"ne{czech}" for key, czech in _LIST_KEYS.items()},
        **{f"only-{key}": f"{czech} jen" for key, czech in _LIST_KEYS.items() if key != "says"},
        "changes": "změny",
        "after": "potom, poté, po tahu",
        "needs": "vyžaduje",
        "move": "tah",
        "items": "položky",
        "route": "cesta, trasa",
        "combat": "boj",
    }
)


def can_expect(key: str) -> bool:
    return _KEYS.find(key) is not None


class Expectation:
    def __init__(self, case: Case) -> None:
        expect = common_field(case.tree, "expect", case.file)
        if expect is None:
            written = Names(fields.UNKNOWN_KEY, [key.text or "" for key, _ in case.tree.pairs or ()])
            hint = f" ('{near}'?)" if (near := written.nearest("expect")) else ""
            raise InputError(f"The case has no `expect`{hint}.", f"Případ nemá `expect`{hint}.")
        self._expect = expect
        if expect.node.text is not None:
            self._fields = {"verdict": expect}
        else:
            # A key that is not ours may be one of the game's own, which only its verdict can tell.
            self._fields = dict(expect.entries(lambda text: _KEYS.find(text) or text))
        if all(self._says_nothing(key) for key in self._fields):
            raise expect.error(
                "It is empty, so the case could not fail.", "Je prázdné, takže by případ nemohl selhat."
            )
        self.verdict = self._fields["verdict"].parse(_VERDICTS.resolve) if "verdict" in self._fields else None
        move = common_field(case.tree, "move", case.file)
        if self.verdict not in ("valid", "invalid") and (move is None or not _filled(move.node)):
            raise InputError(
                "The case has no `move`. To test the table alone, expect `verdict: valid` or `invalid`.",
                "Případ nemá `move`. Pro samotnou situaci očekávejte `verdict: valid` nebo `invalid`.",
            )

    @property
    def wants_fixes(self) -> bool:
        return "fixes" in map(_subject, self._fields)

    @property
    def wants_words(self) -> bool:
        return "says" in map(_subject, self._fields)

    def rules(self, key: str, game: Game) -> list[str]:
        """The rule ids under a key. An unknown one is an error."""
        known = game.rulebook.catalogue.rules
        return [
            item.text() if item.text() in known else item.parse(game.rulebook.rule_names.resolve)
            for item in (self._fields[key].items(r",;\s") if key in self._fields else ())
        ]

    def all_rules(self, game: Game) -> list[str]:
        return [rule for key in self._fields if _subject(key) in _RULE_KEYS for rule in self.rules(key, game)]

    def refusal_mismatches(self, game: Game, error: InputError) -> list[Mismatch]:
        """The case's input was refused. That is an error, unless the case is there to show it."""
        if self.verdict != "invalid" or not (isinstance(error, ImpossibleError) or "says" in self._fields):
            raise error
        for key in sorted(self._fields.keys() - {"verdict", "says", "not-says"}):
            raise self._fields[key].error(
                "An invalid situation has no verdict to compare this with.",
                "Neplatná situace nemá verdikt, se kterým by to šlo porovnat.",
            )
        return [
            found
            for key in self._fields.keys() - {"verdict"}
            for found in self._wording(key, game, lambda lang: [error.message(lang)])
        ]

    def mismatches(self, table: Situation, verdict_in: Callable[[Language], Verdict]) -> list[Mismatch]:
        return [
            found for key, field in self._fields.items() for found in self._of(key, field, table, verdict_in)
        ]

    def _of(
        self, key: str, field: Field, table: Situation, verdict_in: Callable[[Language], Verdict]
    ) -> Iterator[Mismatch]:
        verdict, node, subject = verdict_in("en"), field.node, _subject(key)
        if key == "verdict":
            actual = "valid" if self.verdict == "valid" or verdict.move is None else verdict.verdict
            if actual != self.verdict:
                yield mismatch((key,), node, actual)
        elif subject in _RULE_KEYS:
            cited = [reason.rule for reason in verdict.reasons if _RULE_KEYS[subject](reason, verdict)]
            yield from _listed(key, node, self.rules(key, table.game), cited)
        elif subject == "says":
            yield from self._wording(key, table.game, lambda lang: _texts(table.game, verdict_in(lang), lang))
        elif subject in _NOTE_KEYS:
            yield from _notes(key, field, getattr(verdict, subject.replace("-", "_")))
        elif key in ("changes", "after") and verdict.after is None:
            yield Mismatch(key, node.line, matching.shown(node), f"null ({verdict.verdict})")
        elif key == "after" and verdict.after is not None:
            yield from matching.table_mismatches(node, verdict.after)
        elif key in ("changes", "needs"):
            yield from matching.amount_mismatches((key,), node, getattr(verdict, key), table)
        elif key == "move":
            yield from matching.plain_mismatches((key,), node, verdict.move)
        elif key == "items":
            items = [vars(item) for item in verdict.items]
            wanted = [each.node for each in field.items("")]
            found = all(any(matching.same(each, item) for item in items) for each in wanted)
            if not found or (items and not wanted):
                yield mismatch((key,), node, items)
        else:
            name = key if key in verdict.extras else key.replace("-", "_")
            if name not in verdict.extras:
                self._expect.child(key, Node(node.line, key)).parse(_KEYS.resolve)
            yield from matching.plain_mismatches((key,), node, verdict.extras.get(name))

    def _wording(self, key: str, game: Game, texts_in: Callable[[Language], list[str]]) -> Iterator[Mismatch]:
        """A text may be in either language, so that a case passes whatever `--lang` is."""
        for item in self._fields[key].items(""):
            said = any(
                _plain(words) in _plain(text)
                for lang in LANGUAGES
                for words in (item.text(), _with_tiles_named(item.text(), game, lang))
                for text in texts_in(lang)
            )
            if said != (key == "says"):
                yield mismatch((key,), item.node, " ".join(dict.fromkeys(texts_in("en"))))

    def _says_nothing(self, key: str) -> bool:
        node = self._fields[key].node
        needs_a_value = key.startswith("not-") or key in ("says", "after", "verdict", *_RULE_KEYS)
        return node.empty or (needs_a_value and not _filled(node))


def _subject(key: str) -> str:
    return key.removeprefix("not-").removeprefix("only-")


def _plain(text: str) -> str:
    return re.sub("[\"'“”„]", "", text).casefold()


def _with_tiles_named(text: str, game: Game, lang: Language) -> str:
    """A case may call a tile by its code, where an answer has its printed name."""
    return re.sub(
        r"\b[a-zA-Z]+\d+\b", lambda code: game.rulebook.vocabulary.word(code[0].upper(), lang), text
    )


def _filled(node: Node) -> bool:
    return bool(node.text or node.items or node.pairs)


def _listed(key: str, node: Node, wanted: list[str], actual: list[str]) -> Iterator[Mismatch]:
    """All that is wanted must be there: under `only-` nothing else, and under `not-` none of it."""
    more = key.startswith("only-") and set(actual) - set(wanted)
    if more or any((each in actual) == key.startswith("not-") for each in wanted):
        yield mismatch((key,), node, list(dict.fromkeys(actual)))


def _notes(key: str, field: Field, notes: tuple[Any, ...]) -> Iterator[Mismatch]:
    name, detail = _NOTE_KEYS[_subject(key)]
    actual = {getattr(note, name): getattr(note, detail) for note in notes}
    if field.node.pairs and key in _NOTE_KEYS:
        if not all(
            each.text in actual and matching.same(value, actual[each.text])
            for each, value in field.node.pairs
        ):
            yield mismatch((key,), field.node, actual)
    elif wanted := [item.text() for item in field.items("" if "fixes" in key else ",")]:
        yield from _listed(key, field.node, wanted, list(actual))
    elif actual and not key.startswith("not-"):
        yield mismatch((key,), field.node, list(actual))


def _texts(game: Game, verdict: Verdict, lang: Language) -> list[str]:
    notes = (note for key in ("reasons", *_NOTE_KEYS) for note in getattr(verdict, key.replace("-", "_")))
    return [*(note.text for note in notes), *game.describe_extras(verdict.extras, lang)]
