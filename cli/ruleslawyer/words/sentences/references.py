"""Spells out what a dispute says only by pointing: "there", "holds it", "me too", a person's name."""

from collections.abc import Sequence
from itertools import pairwise

from ruleslawyer.words.sentences.clauses import Clause, found_in
from ruleslawyer.words.sentences.persons import first_persons, speaker
from ruleslawyer.words.sentences.tokens import UNKNOWN, Token

WHO = "player me as them neighbour"


def with_names_as_persons(mentions: Sequence[Token]) -> list[Token]:
    """In "Petr plays the giants" and "Jana has ...", the unknown word is somebody."""
    found = list(mentions)
    for at in reversed(range(len(found) - 1)):
        name, following = found[at : at + 2]
        named = (
            name.kind == UNKNOWN
            and name.word.istitle()
            and (name.joint or not at or following.role == "with")
        )
        if named and following.kind in ("as", "have", "player") and following.joint in (None, "comma"):
            marks = following.marks | {"person"}
            found[at : at + 2] = [following._replace(joint=name.joint, marks=marks)]
    return found


def with_owner_first(mentions: list[Token]) -> list[Token]:
    """A piece whose owner is told afterwards, as in "the token on A2, which is blue's"."""
    mover = speaker(mentions) or next((each.value for each in found_in(mentions, "player")), None)
    for at, (piece, place) in enumerate(pairwise(mentions)):
        if piece.kind not in ("piece", "building") or place.kind != "hex" or piece.marks:
            continue
        part = [each for each in mentions[at + 2 :] if each.part == place.part + 1]
        owners = [each for each in found_in(part, "player", None) if each.value != mover]
        says_so = found_in(part, "belongs") or piece.kind == "piece"
        if len(owners) == 1 and says_so and found_in(part, f"player belongs piece={piece.value}") == part:
            owner = owners[0]._replace(role=piece.role, joint=piece.joint, part=piece.part)
            rest = [each for each in mentions[at + 1 :] if each not in part]
            return [*mentions[:at], owner, piece._replace(joint=None), *rest]
    return mentions


def without_tag(mentions: Sequence[Token]) -> list[Token]:
    """An ending such as "That's not a thing, right?" or ", ne?" only asks."""
    start = max((at for at, each in enumerate(mentions) if each.joint in ("stop", "comma")), default=0)
    last = mentions[start:]
    asks = (
        start and not found_in(last, f"{WHO} turn {UNKNOWN}") and Clause(last).left == found_in(last, "not")
    )
    return list(mentions[:start] if asks else mentions)


def spelled_out(
    clause: list[Token], before: Sequence[Token], mentions: Sequence[Token], move: Sequence[Token]
) -> list[Token]:
    """A clause about the table. `before` is the one before it."""
    said = {each.kind for each in Clause(clause).left}
    marks = {mark for each in clause for mark in each.marks}
    if "too" in marks and found_in(clause, "me player") and said <= {"player", "have"}:
        repeated = [*clause, *(each for each in before if each.kind not in WHO.split())]
        return [each._replace(marks=each.marks - {"person", "rival"}) for each in repeated]
    if "there" in marks and "hex" not in said and said & {"piece", "building", "caravan", "terrain"}:
        earlier = [each for each in found_in(mentions, "hex") if each.part < clause[0].part]
        return [*clause, *(each._replace(role="at", marks=frozenset()) for each in earlier[-1:])]
    names_the_speaker = said == {"have", "player"} and first_persons(clause)  # "I have the witches"
    if "have" in said and said <= {"have", "player", "not"} and not names_the_speaker:  # "but they hold it"
        things = found_in(move, "code") or found_in(move, "resource") * ("not" in said)
        if len(things) == 1:
            return [*clause, things[0]._replace(role=None, amount=None, marks=frozenset())]
    return clause
