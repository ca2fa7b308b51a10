"""Finds where a clause ends in a text that was typed without punctuation."""

from collections.abc import Sequence

from ruleslawyer.words.sentences.clauses import found_in, part_with, said_in
from ruleslawyer.words.sentences.persons import is_speaker_s_verb
from ruleslawyer.words.sentences.tokens import Token


def with_question_apart(mentions: Sequence[Token]) -> list[Token]:
    """In "i already passed can i build", what was done is no part of the move."""
    found = list(mentions)
    for at in range(len(found)):
        if _opens_question(at, found):
            later = [each._replace(part=each.part + 1) for each in found[at:]]
            found[at:] = [later[0]._replace(joint="comma"), *later[1:]]
    return found


def _opens_question(at: int, mentions: Sequence[Token]) -> bool:
    token = mentions[at]
    if token.kind != "can" or token.joint:
        return False
    inverted = token.word.lower() in ("can", "could", "may") and found_in(
        mentions[at + 1 : at + 2], "me them"
    )
    told = said_in(part_with(token, mentions[:at]))
    verbs = found_in(told, "verb")
    return bool((inverted or is_speaker_s_verb(token)) and verbs and "past" in verbs[0].marks)
