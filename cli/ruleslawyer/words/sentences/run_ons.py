"""Finds where a clause ends in a text that was typed without punctuation."""

from collections.abc import Sequence
from itertools import pairwise

from ruleslawyer.words.sentences.clauses import found_in, part_with, said_in, with_comma_before
from ruleslawyer.words.sentences.persons import is_speaker_s_verb
from ruleslawyer.words.sentences.tokens import Token


def with_run_ons_parted(mentions: Sequence[Token]) -> list[Token]:
    found = list(mentions)
    for at in range(len(found)):
        if _opens_question(at, found) or _ends_list(at, found):
            found = with_comma_before(found, at)
    return found


def _opens_question(at: int, mentions: Sequence[Token]) -> bool:
    """In "i already passed can i build", what was done is no part of the move."""
    token = mentions[at]
    if token.kind != "can" or token.joint:
        return False
    inverted = token.word.lower() in ("can", "could", "may") and found_in(
        mentions[at + 1 : at + 2], "me them"
    )
    told = said_in(part_with(token, mentions[:at]))
    verbs = found_in(told, "verb")
    return bool((inverted or is_speaker_s_verb(token)) and verbs and "past" in verbs[0].marks)


def _ends_list(at: int, mentions: Sequence[Token]) -> bool:
    """As the verb does in "giants house on D4 3 workers dig D5"."""
    opening = mentions[:at]
    if mentions[at].kind != "verb" or mentions[at].part or mentions[at].role or "past" in mentions[at].marks:
        return False
    if not found_in(opening[:1], "player") or found_in(opening, "verb can have leap"):
        return False
    stands = any(
        found_in([one], "building piece") and other.kind == "hex" for one, other in pairwise(opening)
    )
    listed = all(each.role in (None, "at") for each in opening) and not found_in(opening[1:], "player")
    return listed and bool(stands or found_in(opening, "numbers slot") or found_in(opening, "resource")[1:])
