"""Which unknown words may matter. One is passed over only beside mentions that are whole without it."""

from collections.abc import Sequence

from ruleslawyer.base.language import Language, Text
from ruleslawyer.reading.names import shortened
from ruleslawyer.words.asking.lexicon import lexicon, unaccented
from ruleslawyer.words.sentences.clauses import Clause, found_in, parts_of
from ruleslawyer.words.sentences.tokens import UNKNOWN, Token

_MOST_UNKNOWN = 3
_VAGUE_VERBS = "have verb=take verb=use verb=pay verb=buy verb=make verb=pass verb=go"


def doubt(mentions: Sequence[Token], folder: str, lang: Language, strictly: bool = False) -> Text | None:
    """`strictly` is for what is said of a table, where one word can turn a fact round: "I owe 2 coins"."""
    unknown = found_in(mentions, UNKNOWN)
    parts = parts_of(mentions)
    doubtful = [
        token
        for part in parts
        for token in found_in(part, UNKNOWN)
        if (strictly and (Clause(part).left or found_in(part, "me as")))
        or _matters(token, part, folder, lang)
    ]
    for token in (*doubtful, *unknown[_MOST_UNKNOWN:]):
        word = shortened(token.word)
        return Text(f"Unknown word '{word}'.", f"Neznámé slovo „{word}“.")
    return None


def _matters(token: Token, part: Sequence[Token], folder: str, lang: Language) -> bool:
    word, words = unaccented(token.word), lexicon(folder)
    vague = found_in(part, _VAGUE_VERBS)
    if len(Clause(part).left) == len(vague):  # nothing else says what the clause is about
        if vague or part[0].joint not in ("comma", "stop", None):
            return True
    elif token.role or {each.kind for each in Clause(part).left} == {"hex"}:  # a means, a target or the verb
        return True
    # As "dread" does in "I dread digging", it may govern the verb.
    for verb in found_in(part[part.index(token) + 1 :][:1], "verb"):
        if verb.role == "to" or verb.word.lower().endswith("ing" if lang == "en" else "t"):
            return True
    negation_or_means = word.startswith("ne") or (word.endswith(("em", "mi")) and found_in(part, "verb"))
    return bool(
        (lang == "cs" and negation_or_means)
        or not word.isalpha()
        or (token.word.istitle() and token is not part[0])
        or words.own_concepts.intersection(words.find(word, lang) or ())
    )
