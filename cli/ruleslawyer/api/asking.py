"""`ask`: from a question to the rules that answer it, or to none."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Any, overload

from ruleslawyer import house
from ruleslawyer.api.checking import check
from ruleslawyer.api.disputing import Dispute, read_dispute
from ruleslawyer.base.arguments import listed
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language, Text, locale_language
from ruleslawyer.referee import registry
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.verdict import Verdict
from ruleslawyer.rulebook.rulebook import StrPath
from ruleslawyer.words.asking.examples import Example
from ruleslawyer.words.asking.index import Match, index
from ruleslawyer.words.asking.lexicon import UNANSWERED, lexicon, words_of
from ruleslawyer.words.asking.ruling import Ruling

QUESTION_CHARACTERS = 500
_MOST_ANSWERS = 3
_FULL_COVERAGE = 0.8
_LEAST_COVERAGE = 0.33
_LEAST_EVIDENCE = 4.0
_LEAST_SHARE_OF_BEST = 0.3

_NOT_COVERED = Text("No ruling covers this.", "Na tuto otázku žádné pravidlo neodpovídá.")
_UNREAD = Text("No verdict: {cause}", "Bez verdiktu: {cause}")
_WHY_NOT = {
    "off_topic": Text(
        "Only the rules of the base games are covered: Terra Mystica and Civilization: A New Dawn.",
        "Pokryta jsou jen pravidla základních her Terra Mystica a Civilizace: Nový úsvit.",
    ),
    "advice": Text(
        "The rules say what is allowed, not what is wise.", "Pravidla říkají, co se smí, ne co se vyplatí."
    ),
    "no_match": Text(
        "Try other words, or see the list: ruleslawyer rule",
        "Zkuste jiná slova, nebo seznam: ruleslawyer rule",
    ),
}


@dataclass(frozen=True, repr=False)
class Answer(Ruling):
    asked: frozenset[str]  # the question's concepts

    @cached_property
    def example(self) -> Example | None:
        """The rule case whose name is nearest to the question."""
        meanings = lexicon(self.played.rulebook.folder).meanings

        def nearness(case: Example) -> tuple[bool, int, int]:
            shared = self.asked.intersection(chain(*meanings(words_of(case.name), "en")))
            return case.central, len(shared), -case.size

        return max((case for case in self.cases if case.playable), key=nearness, default=None)

    def to_json(self) -> dict[str, Any]:
        return {**self.summary(), "example": self.example.to_json() if self.example else None}


@dataclass(frozen=True)
class Answers(Sequence[Answer]):
    """Best first. When it is empty, `notice` says why."""

    answers: tuple[Answer, ...]
    lang: Language
    notice: str | None = None
    dispute: Dispute | None = None  # the table and the move, if the question tells them
    verdict: Verdict | None = None
    unread: str | None = None  # why there is no verdict, though the question seems to ask for one

    @overload
    def __getitem__(self, place: int) -> Answer: ...
    @overload
    def __getitem__(self, place: slice) -> Sequence[Answer]: ...
    def __getitem__(self, place: int | slice) -> Answer | Sequence[Answer]:
        return self.answers[place]

    def __len__(self) -> int:
        return len(self.answers)

    def to_json(self) -> dict[str, Any]:
        return {
            "answers": [each.to_json() for each in self],
            "lang": self.lang,
            "notice": self.notice,
            "verdict": self.verdict and self.verdict.to_json(),
            "situation": self.dispute and dict(self.dispute.table),
            "unread": self.unread,
        }


def ask(
    question: str,
    game: str | None = None,
    lang: Language | None = None,
    *,
    with_rules: Iterable[StrPath] = (),
) -> Answers:
    """The rules that answer a question. By default the question itself tells the game and the language."""
    if len(question) > QUESTION_CHARACTERS:
        raise InputError(
            f"The question is longer than {QUESTION_CHARACTERS} characters.",
            f"Otázka je delší než {QUESTION_CHARACTERS} znaků.",
        )
    if not question.strip():
        raise InputError("The question is empty.", "Otázka je prázdná.")
    names, detected = _games_and_language(
        question, [registry.NAMES.resolve(game)] if game else registry.NAMES.all
    )
    spoken = detected or lang or locale_language()
    lang = lang or spoken
    games = games_named(names, with_rules)
    try:
        dispute = read_dispute(question, games)
    except InputError as error:
        return replace(
            _rulings(question, games, spoken, lang), unread=_UNREAD.say(lang, cause=error.message(lang))
        )
    if dispute is None:
        return _rulings(question, games, spoken, lang)
    verdict = check(dispute.situation, dispute.move, lang=lang)
    rules = list(dict.fromkeys(reason.rule for reason in verdict.reasons))[:1]
    answers = tuple(Answer(rule, dispute.situation.game, lang, frozenset()) for rule in rules)
    return Answers(answers, lang, dispute=dispute, verdict=verdict)


def _rulings(question: str, games: Sequence[Game], spoken: Language, lang: Language) -> Answers:
    found: list[tuple[Match, Answer]] = []
    refusals: set[str] = set()
    for played in games:
        meanings = index(played).meanings(question, spoken)
        asked = frozenset(chain(*meanings))
        refusals.update(asked.intersection(UNANSWERED))
        matches = index(played).rank(meanings)[:_MOST_ANSWERS]
        if asked.isdisjoint(UNANSWERED) and any(map(_convincing, matches)):
            found += [(match, Answer(match.rule, played, lang, asked)) for match in matches]
    found.sort(key=lambda pair: -pair[0].score)
    # One game's expansion may share a word with the other's rules.
    if not found or (refusals and found[0][0].coverage < _FULL_COVERAGE):
        cause = next((each for each in UNANSWERED if each in refusals), "no_match")
        return Answers((), lang, f"{_NOT_COVERED.say(lang)} {_WHY_NOT[cause].say(lang)}")
    least = _LEAST_SHARE_OF_BEST * found[0][0].score
    return Answers(tuple(answer for match, answer in found[:_MOST_ANSWERS] if match.score >= least), lang)


def games_named(names: Sequence[str] | str | None, with_rules: Iterable[StrPath] = ()) -> list[Game]:
    """By default all, each under those of the house rules that are its own."""
    files: list[StrPath] = listed(with_rules)
    every = [registry.get(name) for name in registry.NAMES.all] if files else []
    chosen = [names] if isinstance(names, str) and names else names or registry.NAMES.all
    return [house.meant(registry.get(name), files, every) for name in chosen]


def _convincing(match: Match) -> bool:
    """A short question must be covered nearly whole. A long one tells a story, and may be covered in part."""
    weighty = match.evidence >= _LEAST_EVIDENCE and (match.game_words > 0 or match.words > 2)
    if match.coverage >= _FULL_COVERAGE:
        return weighty or (match.needs_met and match.game_words > 0)
    return match.needs_met and match.coverage >= _LEAST_COVERAGE and (weighty or match.game_words > 1)


def _games_and_language(question: str, names: Sequence[str]) -> tuple[list[str], Language | None]:
    """The games whose own words the question uses most, and its language."""
    votes, languages = {}, {}
    for name in names:
        known = lexicon(name.replace("-", "_"))
        languages[name] = known.language(question)
        votes[name] = known.telling_words(words_of(question), languages[name] or "en")
    likeliest = [name for name in names if votes[name] == max(votes.values())]
    return likeliest, next(filter(None, map(languages.get, likeliest)), None)


def language_of(question: str) -> Language:
    return _games_and_language(question[:QUESTION_CHARACTERS], registry.NAMES.all)[1] or locale_language()
