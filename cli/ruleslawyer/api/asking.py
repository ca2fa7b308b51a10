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
from ruleslawyer.words.asking.choosing import NO_MATCH, choose
from ruleslawyer.words.asking.examples import Example
from ruleslawyer.words.asking.facts import Fact, facts_of
from ruleslawyer.words.asking.lexicon import lexicon, words_of
from ruleslawyer.words.asking.quoting import read_copies
from ruleslawyer.words.asking.ruling import Ruling

QUESTION_CHARACTERS = 500
_ASKS_FOR_A_VALUE = ("amount", "what_is", "pay", "value", "cycle", "start", "difficulty", "maximum")
_SPEAKERS = frozenset(words_of("I im my me we our já jsem jsme mám máme můžu hraju hraji můj moje mi"))
_CLOSE = 1.0  # in score

_NOT_COVERED = Text("No ruling covers this.", "Na tuto otázku žádné pravidlo neodpovídá.")
_UNREAD = Text("No verdict: {cause}", "Bez verdiktu: {cause}")
_WHY_NOT = {
    "off_topic": Text(
        "Only Terra Mystica with Fire & Ice, and the base game of Civilization: A New Dawn, are covered.",
        "Pokryta jsou jen pravidla hry Terra Mystica s Ohněm a ledem a základní hry Civilizace: Nový úsvit.",
    ),
    "advice": Text(
        "The rules say what is allowed, not what is wise.", "Pravidla říkají, co se smí, ne co se vyplatí."
    ),
    NO_MATCH: Text(
        "Try other words (`ruleslawyer rule` lists every rule).",
        "Zkuste jiná slova (`ruleslawyer rule` vypíše všechna pravidla).",
    ),
}


@dataclass(frozen=True, repr=False)
class Answer(Ruling):
    asked: frozenset[str]  # the question's concepts and words
    close: bool = True  # it fits the question about as well as the best answer

    @property
    def facts(self) -> Sequence[Fact]:
        """Those that the question names, or all of the rule's if it asks for a value."""
        found = facts_of(self.played, self.rule, self.asked, self.lang)
        return tuple(each for each in found if each.named or not self.asked.isdisjoint(_ASKS_FOR_A_VALUE))

    @cached_property
    def example(self) -> Example | None:
        """The rule case whose name is nearest to the question."""
        meanings = lexicon(self.played.rulebook.folder).meanings

        def nearness(case: Example) -> tuple[bool, int, int]:
            shared = self.asked.intersection(chain(*meanings(words_of(case.name), "en")))
            return case.central, len(shared), -case.size

        return max((case for case in self.cases if case.playable), key=nearness, default=None)

    def to_json(self) -> dict[str, Any]:
        return {**self.details(), "example": self.example.to_json() if self.example else None}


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
    sources: Iterable[StrPath] = (),
    readings: Iterable[str] = (),
    why: bool = False,
) -> Answers:
    """The rules that answer a question. By default the question itself tells the game and the language.

    `sources` are copies of the FAQ or the summary, or folders with them, to quote from. `readings` and `why`
    are for a dispute, as in `check`.
    """
    copies = read_copies(listed(sources))
    found = _answers(question, game, lang, with_rules, readings, why)
    return replace(found, answers=tuple(replace(each, copies=copies) for each in found))


def _answers(
    question: str,
    game: str | None,
    lang: Language | None,
    with_rules: Iterable[StrPath],
    readings: Iterable[str],
    why: bool,
) -> Answers:
    if len(question) > QUESTION_CHARACTERS:
        raise InputError(
            f"The question is longer than {QUESTION_CHARACTERS} characters.",
            f"Otázka je delší než {QUESTION_CHARACTERS} znaků.",
        )
    if not question.strip():
        raise InputError("The question is empty.", "Otázka je prázdná.")
    possible = [registry.NAMES.resolve(game)] if game else registry.NAMES.all
    names, detected = _games_and_language(question, possible)
    spoken = detected or lang or locale_language()
    lang = lang or spoken
    games = _amended([_as_asked(name, question, spoken) for name in possible], with_rules)
    try:
        dispute = read_dispute(question, [each for each in games if each.name in names])
    except InputError as error:
        return replace(
            _rulings(question, games, spoken, lang), unread=_UNREAD.say(lang, cause=error.message(lang))
        )
    if dispute is None or (not dispute.counted and _is_general(question, dispute.situation.game, spoken)):
        return _rulings(question, games, spoken, lang)
    dispute = dispute._replace(situation=dispute.situation.with_readings(readings))
    verdict = check(dispute.situation, dispute.move, lang=lang, why=why)
    rules = list(dict.fromkeys(reason.rule for reason in verdict.reasons))[:1]
    answers = tuple(Answer(rule, dispute.situation.game, lang, frozenset()) for rule in rules)
    return Answers(answers, lang, dispute=dispute, verdict=verdict)


def _is_general(question: str, game: Game, lang: Language) -> bool:
    """Names a move, but nobody's table: "Do the Auren need a town to use their stronghold?" """
    if any(map(str.isdigit, question)) or not _SPEAKERS.isdisjoint(words_of(question)):
        return False
    chosen = choose(question, [game], lang)
    return not isinstance(chosen, str) and game.citation(chosen[0].match.topic) is not None


def _rulings(question: str, games: Sequence[Game], spoken: Language, lang: Language) -> Answers:
    chosen = choose(question, games, spoken)
    if isinstance(chosen, str):
        return Answers((), lang, f"{_NOT_COVERED.say(lang)} {_WHY_NOT[chosen].say(lang)}")
    words, near = words_of(question), chosen[0].score - _CLOSE
    answers = (
        Answer(each.match.topic, each.game, lang, each.terms.concepts.union(words), each.score > near)
        for each in chosen
    )
    return Answers(tuple(answers), lang)


def games_named(names: Sequence[str] | str | None, with_rules: Iterable[StrPath] = ()) -> list[Game]:
    """By default all, with every rule that they have. House rules bring in an expansion only by naming it."""
    files: list[StrPath] = listed(with_rules)
    chosen = [names] if isinstance(names, str) and names else names or registry.NAMES.all
    return _amended(list(map(registry.get if files else registry.whole, chosen)), files)


def _amended(games: Sequence[Game], with_rules: Iterable[StrPath]) -> list[Game]:
    """Each under those of the house rules that are its own."""
    files: list[StrPath] = listed(with_rules)
    others = [name for name in registry.NAMES.all if files and all(name != game.name for game in games)]
    return [house.meant(game, files, [*games, *map(registry.get, others)]) for game in games]


def _as_asked(name: str, question: str, lang: Language) -> Game:
    """The game with the map and the expansion that the question speaks of."""
    game = registry.get(name)
    expanded = lexicon(game.rulebook.folder).speaks_of_expansion(words_of(question), lang)
    return registry.get(
        name, [*(game.expansions.items() if expanded else ()), *game.told_variants(question).items()]
    )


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
