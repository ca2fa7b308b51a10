"""Leaves out what only comments on a dispute: "right?", "the giants say no", "is there such a thing?"."""

import re
from collections.abc import Callable, Iterator, Sequence

from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.sentences.clauses import Clause, found_in, parts_of, says_again
from ruleslawyer.words.sentences.persons import is_about
from ruleslawyer.words.sentences.references import WHO
from ruleslawyer.words.sentences.tokens import UNKNOWN, Token

_SENTENCE = re.compile(r"(?<=[.?!])\s+")
_MOST_SENTENCES = 8
_SUFFICES = re.compile(r"dojed|dojd|dosah|vyjde|staci|reach|plati$|cheaper|levnej")
_VAGUE = "have verb=take verb=make verb=use tile all a_wonder"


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


def without_comments(mentions: Sequence[Token]) -> list[Token]:
    if mentions[1:] and mentions[0].word.lower() == "wait":  # a dispute that opens so is about something else
        mentions = mentions[1:]
    return _without_tag(
        _without_objections([each for each in mentions if not _only_compares(each, mentions)])
    )


def _only_compares(token: Token, mentions: Sequence[Token]) -> bool:
    """As in "like the alchemists do", and an "instead" that sets the only deed against nothing."""
    at = mentions.index(token)
    ends = all(each.joint for each in mentions[at + 1 : at + 2])
    if token.word.lower() == "instead":
        return ends and len([each for each in found_in(mentions, "verb") if "past" not in each.marks]) == 1
    return (
        token.kind == "player" and "like" in token.marks and ends and bool(found_in(mentions[:at], "player"))
    )


def _without_objections(mentions: Sequence[Token]) -> list[Token]:
    """After the deed, "the giants say it costs 5" is what is in dispute, and no fact."""
    if found_in(mentions, "offer"):
        return list(mentions)  # there, to say no is a move
    found: list[Token] = []
    arguing = False
    for part in parts_of(mentions):
        said = Clause(part).left
        speaks = is_about("said", part) and found_in(found, "verb") and not is_about("own", part[1:])
        arguing = bool(speaks or (arguing and part[0].joint == "comma"))
        arguing = arguing and said == found_in(said, "player neighbour not number verb=pay verb=decline")
        found += [] if arguing else part
    return found


def _without_tag(mentions: list[Token]) -> list[Token]:
    start = max((at for at, each in enumerate(mentions) if each.joint in ("stop", "comma")), default=0)
    before, ending = mentions[:start], mentions[start:]
    tests = (_only_asks, _only_doubts, _only_counts_again)
    return _without_tag(before) if before and any(test(ending, before) for test in tests) else mentions


def _only_asks(ending: Sequence[Token], _: Sequence[Token]) -> bool:
    """As "That's not a thing, right?" and ", ne?" do."""
    said = Clause(ending).left
    if [each.word.lower() for each in said] in (["jde"], ["good"]):
        return True
    return said == found_in(said, "not") and not (
        says_again(ending) or found_in(ending, f"{WHO} turn {UNKNOWN}")
    )


def _only_doubts(ending: Sequence[Token], before: Sequence[Token]) -> bool:
    """After a deed: "does it get there?", "or is that too far?", "we think that's not enough"."""
    deeds = [each for each in found_in(before, "verb caravan leap") if "past" not in each.marks]
    said = Clause(ending).left
    if not (deeds and said) or found_in(ending, f"player turn {UNKNOWN}"):
        return False
    words = [unaccented(each.word) for each in said if each.kind not in ("not", "river")]
    aimed = found_in(before, "hex", "from") or (found_in(before, "hex") and found_in(deeds, "verb leap"))
    if len(said) == len(words) == 1 and (
        _SUFFICES.match(words[0]) or (words == ["get"] and is_about("there", said))
    ):
        return bool(aimed)
    denies = not words and (ending[0].joint == "stop" or found_in(said, "river"))
    return bool(denies or words in (["or"], ["nebo"])) and not found_in(ending, "them")


def _only_counts_again(ending: Sequence[Token], before: Sequence[Token]) -> bool:
    """As in "... and take FAV9 and FAV11. Two tiles, really?"."""
    said = Clause(ending).left
    if not said or said[2:] or said != found_in(said, "number all tile favor_tile piece=token", None):
        return False
    start = max((at for at, each in enumerate(before) if found_in([each], "verb piece=token")), default=0)
    end = next((at for at, each in enumerate(before) if at > start and each.kind == "piece"), len(before))
    listed = (
        found_in(before[start:end], "code")
        or found_in(before[start:end], "tile favor_tile")
        or found_in(before[start:end], "hex")
    )
    count = said[0].value if said[0].kind in ("number", "all") else str(said[0].amount)
    return len(listed) > 1 and count == str(len(listed))
