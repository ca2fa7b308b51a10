"""Whose move it is, where the move names nobody."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.words.sentences.clauses import found_in, parts_of
from ruleslawyer.words.sentences.mentions import last_sentence_start
from ruleslawyer.words.sentences.persons import first_persons, is_first_person_s, is_speaker_s_verb, wishes
from ruleslawyer.words.sentences.tokens import Token

ONE_MOVER = Text("Give one player's move.", "Uveďte tah jednoho hráče.")
WHOSE_MOVE = Text("Say whose move it is.", "Uveďte, čí je to tah.")


def hexes_in(entries: object) -> set[str]:
    """The hexes named anywhere in a part of a table."""
    return set(re.findall(r"\b[A-Z]{1,2}\d+\b", str(entries)))


def wisher(move: Sequence[Token], mentions: Sequence[Token]) -> str | None:
    """The one player that the sentence names before "wants", as in "my brother (giants, ...) wants"."""
    earlier = _earlier_in_sentence(move, mentions)
    named = {each.value for each in found_in(earlier, "player", None, "for")}
    speaks = first_persons(earlier) or is_first_person_s(move[:2])
    return named.pop() if wishes(move[:1]) and len(named) == 1 and not speaks else None


def last_subject(move: Sequence[Token], mentions: Sequence[Token]) -> str | None:
    """As in "I have ..., and the nomads have a house on F3 and dig E6"."""
    earlier = _earlier_in_sentence(move, mentions)
    having = {each.part for each in found_in(earlier, "have")}
    named = [each for each in found_in(earlier, "player", None) if each.part in having]
    if not named or move[0].joint != "and" or move[0].kind != "verb" or is_speaker_s_verb(move[0]):
        return None
    since = [each for each in earlier if each.part >= named[-1].part]
    return None if first_persons(since) or found_in(since, "player")[1:] else named[-1].value


def refuse_second_mover(move: Sequence[Token]) -> None:
    """In another's move, the speaker only rolls and spends: "if they pass, can I dig?" is two moves."""
    for part in parts_of(move):
        deeds = [each for each in found_in(part, "verb") if each.value not in ("roll", "pay")]
        opening = part[: part.index(deeds[0]) + 1] if deeds else []
        if found_in(opening, "me", None) or any(map(is_speaker_s_verb, opening)):
            raise InputError(*ONE_MOVER)


def topic(move: Sequence[Token], mentions: Sequence[Token], players: Mapping[str, Any]) -> str | None:
    """The player who opens the text, if the others are only said to stand somewhere."""
    opening = found_in(mentions[:1], "player")
    if not (opening and players.keys() - {opening[0].value}):
        return None
    others = [each for name, board in players.items() if name != opening[0].value for each in board.values()]
    upgraded = found_in(move, "hex") if found_in(move, "verb=upgrade verb=make building") else []
    if not all(map(hexes_in, others)) or hexes_in(others) & {each.value for each in upgraded}:
        return None
    holds_more = not all(map(hexes_in, players[opening[0].value].values()))
    return opening[0].value if holds_more or move[0].part == opening[0].part else None


def other_than(
    me: str | None, move: Sequence[Token], mentions: Sequence[Token], table: Mapping[str, Any]
) -> str:
    players: Mapping[str, Any] = table["players"]
    others = [each for each in players if each != me and each not in [token.value for token in move]]
    earlier = [each for each in _earlier_in_sentence(move, mentions) if each.part < move[0].part]
    last = [each.value for each in found_in(earlier, "player", None)][-1:]
    if last and others[1:] and (move[0].joint == "and" or wishes(move[:1])):
        return last[0]  # "red has a city and attacks"
    if last and "turn" in table and last == [each for each in others if players[each]]:
        return last[0]  # "it is blue's turn, but red (...) places a token"
    upgraded = found_in(move, "hex") if found_in(move, "verb=upgrade building") else []
    owners = [each for each in others for place in upgraded if place.value in hexes_in(players[each])]
    if len(upgraded) == len(owners) == 1:
        return owners[0]
    if len(others or players) != 1:
        raise InputError(*WHOSE_MOVE)
    return next(iter(others or players))


def _earlier_in_sentence(move: Sequence[Token], mentions: Sequence[Token]) -> list[Token]:
    earlier = [each for each in mentions if each.part <= move[0].part]
    return [each for each in earlier[last_sentence_start(earlier) :] if each not in move]
