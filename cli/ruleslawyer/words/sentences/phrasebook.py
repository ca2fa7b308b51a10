"""From plain words to a game's notation: what all games do alike."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any, ClassVar

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import LANGUAGES, Language, Text
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.playing import Row, play
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.telling import said
from ruleslawyer.words.sentences.clauses import found_in, unclear
from ruleslawyer.words.sentences.covering import Grammar, Meaning, meanings_of
from ruleslawyer.words.sentences.doubts import doubt
from ruleslawyer.words.sentences.tokens import MOVE_WORDS, UNKNOWN, Glossary, Names, Token, tokens_of

_MOST_CANDIDATES = 8
_MOST_SPELLINGS = 3
_SEVERAL = Text("That can mean more than one move. Choose:", "To může znamenat více tahů. Vyberte si:")
_NO_MOVE = Text("Say what the player does.", "Uveďte, co hráč dělá.")
_glossaries: dict[tuple[type, object], list[Glossary]] = {}


class AmbiguousMoveError(InputError):
    """`candidates` are rows in notation, and `told` the same in words."""

    def __init__(
        self, candidates: list[str], count: int, told: Sequence[Text] = (), cause: Text = _SEVERAL
    ) -> None:
        def listed(lang: Language) -> str:
            words = [f"{each.say(lang)} " for each in told] or [""] * len(candidates)
            lines = [f'{each}"{row}"' for each, row in zip(words, candidates, strict=True)]
            return "\n  ".join([cause.say(lang), *lines, *["..."] * (count > len(candidates))])

        super().__init__(listed("en"), listed("cs"))
        self.candidates = candidates
        self.told = told
        self.args = (candidates, count, told, cause)  # so that it can be pickled

    def to_json(self, lang: Language = "en") -> dict[str, object]:
        told = [each.say(lang) for each in self.told]
        return {**super().to_json(lang), "candidates": self.candidates, "said": told}


class Phrasebook(ABC):
    """Reads sentences at one table."""

    notation_words: ClassVar[str]  # the words that a part of the notation starts with

    def __init__(self, situation: Situation) -> None:
        self.game: Any = situation.game
        self.state = situation.state
        self.unknowns = situation.notes.unknowns.keys()
        self.seated = [name for name, _ in sorted(self.state["seat"], key=lambda seat: seat[1])]
        self.lang: Language = "en"
        self.mover = ""
        self.sentence: Sequence[Token] = ()

    @classmethod
    @abstractmethod
    def names(cls, game: Any) -> Names:
        """The game's nouns. Earlier kinds win a shared spelling."""

    @classmethod
    def names_at(cls, game: Any, seated: Sequence[str], text: str) -> Mapping[str, str]:
        """The words that only this table gives a meaning, as `kind=value`."""
        return {}

    @abstractmethod
    def subject(self, mentions: list[Token]) -> list[str]:
        """Who moves, or all who may be meant. It may rewrite the mentions."""

    @abstractmethod
    def grammar(self) -> Grammar: ...

    @abstractmethod
    def completed(self, meaning: Meaning) -> list[Row]:
        """The rows that it can be, with what plain words leave unsaid."""

    @classmethod
    def tokens(cls, game: Game, text: str, seated: Sequence[str] = ()) -> tuple[list[Token], Language]:
        key = cls, game.rulebook.variants
        if key not in _glossaries:
            names, more = cls.names(game), game.rulebook.added_data(MOVE_WORDS)
            _glossaries[key] = [Glossary(game.rulebook.folder, names, lang, more) for lang in LANGUAGES]
        return tokens_of(text, _glossaries[key], cls.names_at(game, seated, text))

    def is_notation(self, text: str, tokens: Sequence[Token]) -> bool:
        """Whether this is notation with a slip in it, of which the notation's own error will say more."""
        body = re.sub(r"\A[^\d:.]+:", "", text)
        openings = [part.split()[0].lower() for part in re.split(r"[.;]", body) if part.strip()]
        plain = found_in(tokens, "mark=a mark=own not me can") or re.search(r"(?i)\b(the|and|on)\b|\?", body)
        known = self.notation_words.split()
        opened = all(word[0] in "+-" or get_close_matches(word, known, 1, 0.75) for word in openings)
        strange = all(token.kind in (UNKNOWN, "joint", "player", "hex", "number") for token in tokens)
        listing = body == text and "," in text and len(text.split()) > 4
        wordy = body == text and re.search(r"(?i)\b(tokens|tiles?|cards?)\b", text)
        opened = opened and not (body == text and tokens[0].kind in ("colour", "player", "piece", "building"))
        terse = opened or (strange and len(body.split()) < 3)
        return not (plain or listing or wordy) and body.isascii() and terse

    def read(self, mentions: Sequence[Token], lang: Language) -> Row:
        self.lang, sentence = lang, list(mentions)
        for token in found_in(sentence, f"hex {UNKNOWN}"):
            if re.fullmatch(r"[A-Za-z]{1,2}[0-9]+", token.word):
                self.game.hex_named(token.word, self.state)  # raises, with the nearest hex
        if sentence[1:] and sentence[-1].joint and found_in(sentence[-1:], "verb=take verb=use verb=buy"):
            if not found_in(sentence, "action") or found_in(sentence, "hex verb=pass"):
                raise unclear(sentence[-1])  # "and take that one"
            # "Is the action free? I take it."
            sentence = [sentence[-1]._replace(joint=None, part=0), *sentence[:-1]]
        rows: dict[object, Row] = {}
        errors = []
        for mover in self.subject(sentence) or [""]:
            self.mover = mover
            self.sentence = [
                token._replace(kind="me") if (token.kind, token.value) == ("player", self.mover) else token
                for token in sentence
            ]
            try:
                rows |= {row.steps: row for row in self._rows()}
            except InputError as error:
                errors.append(error)
        unknown = doubt(sentence, self.game.rulebook.folder, lang)
        if not rows:
            raise InputError(*unknown) if unknown else errors[0]
        if unknown:
            asked = Text(f"{unknown.en} Is this meant?", f"{unknown.cs} Myslíte tohle?")
            raise self.choice(list(rows.values()), asked)
        if len(rows) > 1 and not self._alike(list(rows.values())):
            raise self.choice(list(rows.values()))
        return next(iter(rows.values()))

    def _alike(self, rows: Sequence[Row]) -> bool:
        """Whether these are spellings of one legal move."""
        if len({row.steps[0].mover for row in rows}) > 1 or len(rows) > _MOST_SPELLINGS:
            return False
        traces = [self.game.rulebook.engine.run(play(self.state, [row])) for row in rows]
        return all(each.status == "legal" and each.state == traces[0].state for each in traces)

    def _rows(self) -> list[Row]:
        meanings = meanings_of(self.sentence, self.grammar()) if self.sentence else []
        unique = [each for place, each in enumerate(meanings) if each and each not in meanings[:place]]
        rows, error = [], InputError(*_NO_MOVE)
        for meaning in unique:
            try:
                rows += self.completed(meaning)
            except InputError as raised:
                error = raised
        if not rows:
            raise error
        return rows

    def choice(self, rows: Sequence[Row], cause: Text = _SEVERAL) -> AmbiguousMoveError:
        shown = rows[:_MOST_CANDIDATES]
        told = [Text(*(said(self.game, [row], lang) for lang in LANGUAGES)) for row in shown]
        return AmbiguousMoveError([row.text for row in shown], len(rows), told, cause)

    def to_act(self) -> list[str]:
        return [turn] if (turn := self.state.value("turn")) else self.seated

    def mentioned(self, kinds: str, *roles: str | None) -> list[Token]:
        return found_in(self.sentence, kinds, *roles)
