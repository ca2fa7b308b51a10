"""What a text is compared by: its concepts, its neighbouring concepts in pairs, and its words' stems."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from ruleslawyer.base.language import Language
from ruleslawyer.words.asking.lexicon import Lexicon, stem

PAIR, STEM = "+", "~"  # what such terms begin with
# Spoken Czech: "novej", "novýho", "novejch", "dělníkama".
_SPOKEN = {"ej": "y", "ejch": "ych", "ejm": "ym", "ejma": "ymi", "yho": "eho", "ymu": "emu", "ama": "ami"}
_SPOKEN_ENDING = re.compile(f"(?<=...)(?:{'|'.join(_SPOKEN)})$")


class Terms(NamedTuple):
    concepts: frozenset[str]
    pairs: frozenset[str]
    stems: frozenset[str]

    @property
    def all(self) -> frozenset[str]:
        return self.concepts | self.pairs | self.stems


def terms_of(words: Sequence[str], lang: Language, lexicon: Lexicon) -> Terms:
    if lang == "cs":
        words = [written(word) for word in words]
    meanings = lexicon.meanings(words, lang)
    # A phrase's words count on their own too: "4 power" need not be the power action.
    alone = (each for word in words if lexicon.find(word, lang) for each in lexicon.meanings([word], lang))
    concepts = {*chain(*meanings), *chain(*alone)}
    # Czech word order is free, so a pair has none.
    pairs = (PAIR + PAIR.join(sorted(pair)) for pair in pairwise(each[0] for each in meanings))
    stems = (STEM + stem(word, lang) for word in words)
    return Terms(frozenset(concepts), frozenset(pairs), frozenset(stems))


def written(word: str) -> str:
    return _SPOKEN_ENDING.sub(lambda ending: _SPOKEN[ending[0]], word)
