"""What a move itself says of the table, as in "from my city on A1"."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import Any

from ruleslawyer.words.sentences.clauses import Clause, found_in, part_with, parts_of, recast
from ruleslawyer.words.sentences.movers import hexes_in
from ruleslawyer.words.sentences.tokens import Token

_SEVERAL = ("louky", "lesy", "pouště", "grasslands", "forests", "deserts")


def told_in(move: list[Token], players: dict[str, Any]) -> Iterator[list[Token]]:
    """The piece that is attacked or visited, and the one that the way starts from."""
    for token, verb in pairwise(list(move)):
        if (token.value, verb.value) == ("token", "move") and not found_in(move, "hex", "from"):
            recast(move, verb, value="place")  # "can a token go on A2?"
    listing = found_in(move, "verb=place verb=reinforce piece=token") and not found_in(
        move, "verb=attack caravan"
    )
    for part in parts_of(move):
        grounds = part[0].joint and found_in(part, "terrain") and part == found_in(part, "hex terrain", None)
        if (
            grounds
            and found_in(part[:1], "hex")
            and not listing
            and found_in(move[: move.index(part[0])], "hex")
        ):
            move[:] = [each for each in move if each not in part]  # ", A2 is forest"
            yield part
    yield from _ground_told(move)
    yield from _cards_told(move)
    for token in found_in(move, "piece city_state" + " caravan" * bool(found_in(move, "verb=attack"))):
        if told := _piece_told(token, move, players):
            yield told
    near = {each.part for each in move if each.role == "near"}
    move[:] = [  # the rules find the way, and what is next to what
        each
        for each in move
        if not (each.role == "near" or (each.kind == "all" and each.part in near))
        and not (
            each.role in ("across", "with")
            and each.kind == "hex"
            and (
                len(found_in(move, "hex city_state")) > 2
                or (each.role == "across" and found_in(move, "hex city_state", None, "at", "to"))
            )
        )
    ]


def _piece_told(token: Token, move: list[Token], players: dict[str, Any]) -> list[Token]:
    at = move.index(token)
    owner = found_in(move[max(at - 1, 0) : at], "player them")
    rest = move[at + 1 :]
    if found_in(rest[:1], "player") and not (rest[0].joint or rest[0].role):  # "žeton modrého"
        owner, rest = rest[:1], rest[1:]
    places = list(takewhile(lambda each: each.kind == "hex" and each.role != "for", rest))
    listed = token.value == "token" and found_in(move, "verb=reinforce")
    places = places if listed else places[:1]
    aimed = found_in(move, "verb=attack verb=move verb=conquer verb=reinforce caravan")
    houses = token.value in ("capital", "city") and found_in(move, "wonder")
    part = part_with(token, move)
    if token.joint == "comma" and "own" in token.marks and Clause(part).left == [token, *places]:
        move[:] = [each for each in move if each not in part]  # ", my capital is on A1"
        return part
    stands = token.role == "with" and at < move.index((found_in(move, "verb") or move)[0])
    if (
        places
        and (stands or (token.value == "capital" and not (aimed or houses or token.role)))
        and not owner
    ):
        move[:] = [each for each in move if each not in (token, *places)]  # "red with a capital on C2"
        return [token, *places]
    if not places or not (aimed or houses or token.role in ("from", "near")):
        return []
    if not owner and token.kind == "piece" and _is_aimed_at(token, move):
        if places[0].value in hexes_in(players):
            return []  # the text has said whose it is
        token = token._replace(marks=token.marks | {"rival"})
    if found_in(owner, "player") and found_in(move[: move.index(owner[0])], "verb"):
        move.remove(owner[0])  # the hex says enough
    if token.kind == "caravan":
        move.remove(token)  # it is no kind of target, and the rules will say so
    return [*owner, token, *places]


def _ground_told(move: list[Token]) -> Iterator[list[Token]]:
    """As in "on the forest A2" and "on A2, which is forest". The terrain leaves the move."""
    for ground in found_in(move, "terrain", None, "at", "to", "across", "from", "for"):
        at = move.index(ground)
        following = [each for each in found_in(move[at + 1 : at + 2], "hex") if not each.joint]
        earlier = found_in(move[max(at - 1, 0) : at], "hex")
        alone = Clause(part_with(ground, move)).left == [ground]
        place = earlier if ground.role is None and earlier and (alone or not ground.joint) else following
        place = place or (earlier if ground.role == "at" and not ground.joint else [])  # "na C3 v horách"
        under = not place and found_in(move[at + 1 : at + 2], "piece") and not move[at + 1].joint
        if under and (place := found_in(move[at + 2 : at + 3], "hex")):  # "the forest city on A3"
            move[at + 1] = move[at + 1]._replace(role=ground.role)
        if every := found_in(move[at - 1 : at], "all"):  # "on B1 and C2, all grassland"
            yield [ground, *found_in(move[:at], "hex", None, "at", "to")]
            move[:] = [each for each in move if each not in (ground, *every)]
        elif place:
            listed = takewhile(lambda each: each.kind == "hex" and not each.role, move[at + 2 :])
            several = place is following and ground.word.lower() in _SEVERAL
            yield [ground, *place, *(listed if several else ())]
            if place is following:
                crossed = found_in(move[at - 1 : at], "verb=move") and found_in(
                    move[at + 2 :], "hex terrain city_state verb=move", "to"
                )
                role = "across" if crossed and not ground.role else ground.role or place[0].role
                move[at + 1] = place[0]._replace(role=role, joint=ground.joint)
            move.remove(ground)


def _cards_told(move: list[Token]) -> Iterator[list[Token]]:
    """As in "with culture in slot 4". A clause that says no more leaves the move, and else only the slot."""
    for dial, number in pairwise(list(move)):
        if (dial.kind, dial.role, number.kind, number.role) == ("dial", "with", "number", "at"):
            del move[move.index(dial) : move.index(dial) + 2]  # "with the dial at 2"
            yield [dial, number]
    for card in found_in(move, "type card"):
        at = move.index(card)
        told = move[at : at + 3]
        if sorted(each.kind for each in told[1:]) == ["number", "slot"] and told[-1].part == card.part:
            alone = card.joint and Clause(part_with(card, move)).left == told
            del move[at + (not alone) : at + 3]
            yield told
        elif found_in(told[1:2], "number", "at", "from") and not told[1].joint and not found_in(told, "slot"):
            del move[at + 1]  # "s průmyslem na trojce"
            yield told[:2]
        elif [each.kind for each in move[at + 1 : at + 4]] in (
            ["verb", "slot", "number"],
            ["verb", "number", "slot"],
        ):
            yield [card, *move[at + 2 : at + 4]]  # "vědu hraje z pozice 2"
            del move[at + 2 : at + 4]


def _is_aimed_at(piece: Token, move: list[Token]) -> bool:
    """Nobody attacks or trades with a piece of their own, unless they say so."""
    attacked = found_in(move, "verb=attack verb=conquer") and piece.role in (None, "at", "to", "against")
    visited = found_in(move, "caravan") and piece.role == "to"
    return bool(attacked or visited) and "own" not in piece.marks and piece.value != "barbarian"
