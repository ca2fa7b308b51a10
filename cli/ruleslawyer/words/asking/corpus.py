"""One game's wordings and example questions, as terms. That takes a second, so it is cached."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from ruleslawyer.base import paths
from ruleslawyer.base.language import LANGUAGES, Language
from ruleslawyer.referee.game import Game
from ruleslawyer.rulebook.cache import cached, stamps
from ruleslawyer.rulebook.rulebook import rules_data
from ruleslawyer.words.asking.lexicon import lexicon, words_of
from ruleslawyer.words.asking.terms import PAIR, STEM, Terms, terms_of

_LENGTHS = {PAIR: 0.4, STEM: 0.6}  # against a concept's
_SMOOTHING = 2  # each rule has so many more texts, which are like the game's average


class Corpus(NamedTuple):
    """A topic is a rule, or a cause for declining. Texts go by their numbers."""

    topics: list[str]  # of each text
    wordings: list[int]  # the texts that are no questions
    holding: dict[str, list[int]]  # the texts with each term
    lengths: list[float]  # of each text as a vector
    silence: dict[str, float]  # the log-probability that a text on the topic has no concept at all
    needs: dict[str, list[str]]
    spellings: dict[str, list[str]]  # by language


def corpus_of(game: Game) -> Corpus:
    folder, rules = game.rulebook.folder, game.rulebook.catalogue.rules
    data = (
        paths.RULES / each / f"{name}.yaml"
        for each in (folder, "common")
        for name in ("lexicon", "questions")
    )
    added = sorted((paths.RULES / folder).glob("variants/*/*/questions.yaml"))
    files = filter(Path.is_file, (*data, *added, *sorted(Path(__file__).parent.glob("*.py"))))
    made_from = [*stamps(map(str, files)), *(f"{rule.id} {rule.text}" for rule in rules.values())]
    expansions = "".join(
        f"+{name}" for slot, name in game.rulebook.variants if game.expansions.get(slot) == name
    )
    name = f"{folder}{expansions}-questions{'-house' if game.rulebook.house_rules else ''}"
    return Corpus(*cached(name, made_from, lambda: gathered(game, example_questions(game))))


def example_questions(game: Game) -> dict[str, Any]:
    return {**rules_data("common", "questions.yaml"), **game.rulebook.data("questions.yaml")}


def gathered(game: Game, questions: Mapping[str, Any]) -> Corpus:
    known, found = lexicon(game.rulebook.folder), Corpus([], [], defaultdict(list), [], {}, {}, {})
    spellings: dict[str, set[str]] = {lang: set() for lang in LANGUAGES}
    texts: list[Terms] = []
    for number, (topic, lang, text, worded) in enumerate(_texts(game, questions)):
        words = words_of(text)
        spellings[lang].update(words)
        texts.append(terms_of(words, lang, known))
        found.topics.append(topic)
        found.wordings.extend([number] * worded)
        for term in texts[-1].all:
            found.holding[term].append(number)
    weights = {term: weight(term, found) for term in found.holding}
    found.lengths.extend(math.hypot(*map(weights.__getitem__, each.all)) for each in texts)
    sizes = Counter(found.topics)
    found.silence.update(dict.fromkeys(sizes, 0.0))
    for concept in sorted(set(chain(*(each.concepts for each in texts)))):
        holding = found.holding[concept]
        counts = Counter(found.topics[number] for number in holding)
        for topic, size in sizes.items():
            found.silence[topic] += math.log1p(-chance(counts.get(topic, 0), size, len(holding) / len(texts)))
    found.needs.update({topic: entry["needs"] for topic, entry in questions.items() if "needs" in entry})
    found.spellings.update({lang: sorted(words) for lang, words in spellings.items()})
    return found


def weight(term: str, corpus: Corpus) -> float:
    """The rarer, the more. A term that no text holds weighs most."""
    return _LENGTHS.get(term[0], 1) * math.log(len(corpus.topics) / (len(corpus.holding.get(term, ())) + 1))


def chance(count: int, size: int, usual: float) -> float:
    """That a topic's text has a term, if `count` of its `size` texts do, and the share `usual` of all."""
    return (count + _SMOOTHING * usual) / (size + _SMOOTHING)


def _texts(game: Game, questions: Mapping[str, Any]) -> Iterator[tuple[str, Language, str, bool]]:
    for lang in LANGUAGES:
        for rule in game.rulebook.catalogue.rules.values():
            yield from ((rule.id, lang, text, True) for text in (rule.title(lang), rule.text.say(lang)))
        for topic, entry in questions.items():
            yield from ((topic, lang, text, False) for text in entry.get(lang, ()))
