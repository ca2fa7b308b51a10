"""Finds the questions in a dispute that only comment on it: "Is there such an exchange?"."""

import re
from collections.abc import Callable, Iterator, Sequence

from ruleslawyer.words.sentences.clauses import Clause, found_in
from ruleslawyer.words.sentences.tokens import Token

_SENTENCE = re.compile(r"(?<=[.?!])\s+")
_MOST_SENTENCES = 8
_VAGUE = "have verb=take verb=make verb=use tile all"


def without_remark(text: str, read: Callable[[str], tuple[Sequence[Token], object]]) -> Iterator[str]:
    """The text without its first or its last sentence, if that asks and names nothing new."""
    sentences = _SENTENCE.split(text.strip())
    for at in (len(sentences) - 1, 0) if 1 < len(sentences) <= _MOST_SENTENCES else ():
        rest = " ".join(sentences[:at] + sentences[at + 1 :])
        if "?" not in sentences[at]:
            continue
        remark, others = read(sentences[at])[0], read(rest)[0]
        known = {(each.kind, each.value) for each in others}
        told = [each for each in Clause(remark).left if not found_in([each], _VAGUE)]
        deeds = [each for each in found_in(others, "verb") if "past" not in each.marks]
        particular = found_in(remark, "hex number code not doubt player neighbour") or any(
            each.marks & {"more", "too", "there", "person"} or (each.amount and "a" not in each.marks)
            for each in remark
        )
        if deeds and not particular and all((each.kind, each.value) in known for each in told):
            yield rest
