"""What a move itself says of the table, as in "with a house on F4, can I ..."."""

from collections.abc import Iterator

from ruleslawyer.words.sentences.clauses import found_in
from ruleslawyer.words.sentences.tokens import Token


def told_in(move: list[Token]) -> Iterator[list[Token]]:
    verb = next((at for at, token in enumerate(move) if token.kind == "verb"), 0)
    spends = found_in(
        move, "verb=dig verb=change verb=convert verb=buy verb=send verb=take verb=use action leap"
    )
    spends = spends or (found_in(move, "spades") if not found_in(move, "verb=upgrade") else [])
    upgrades = found_in(move, "verb=upgrade") or len(found_in(move, "building")) > 1
    stocked = False
    for token in list(move):
        if token not in move:
            continue
        at = move.index(token)
        after = [each for each in move[at + 1 : at + 3] if not each.joint]
        with_it = token.role == "with" or (
            stocked and token.joint in ("and", "comma") and (at < verb or not found_in(after, "verb"))
        )
        place = found_in(after[:1], "hex")
        told: list[Token] = []
        if token.kind == "building" and place and (with_it or token.role == "near"):
            owner = found_in(move[max(at - 1, 0) : at], "player", "near")
            told = [*owner, token, *place]
        elif (
            token.kind == "hex"
            and at < verb
            and found_in(after[:1], "building", None)
            and found_in(move[at - 1 : at], "player")
            and found_in(move[verb:], "hex")
        ):
            told = [token, after[0]]  # "the witches on F2 (dwelling) buy ..."
        elif token.kind == "hex" and token.role == "near" and found_in(after[:1], "building"):
            told = [token._replace(role="at"), after[0]]  # "next to their A8 dwelling"
            move.remove(token)
        elif (
            (token.kind == "numbers" or (token.kind == "resource" and token.amount))
            and token.role == "at"
            and at < verb
            and found_in(move[at - 1 : at], "player")
        ):
            told = [token]  # "the alchemists on 25 points trade ..."
        elif token.kind == "track" and with_it and token.amount is not None:
            told = [token, *found_in(after[:1], "level")]
        elif with_it and (token.value == "power" or token.kind == "bowl") and found_in(after[:1], "numbers"):
            told = [token, after[0]]
        elif with_it and (
            token.kind == "numbers"
            or token.amount == 0
            or (token.kind == "resource" and token.amount is not None and (at < verb or not spends))
        ):
            told = [token, *found_in(after[:1], "resource=power") * (token.kind == "numbers")]
        elif (
            token.role == "from" and token.kind in ("terrain", "colour") and found_in(move, "verb=shift")
        ) or (token.kind == "setup" and found_in(move, "verb=build")):
            told = [token]
        elif token.kind == "track" and (start := found_in(after[:1], "number", "from")):
            yield [token._replace(role=None, amount=int(start[0].value))]  # "shipping from 1 to 2"
        elif token.kind == "track" and token.role == "from" and token.amount is not None:
            move[at] = token._replace(role=None, amount=None)  # "from shipping 1 to 2"
            yield [token]
        elif token.kind == "building" and place and at > verb and found_in(move[at - 1 : at], "player", None):
            yield [move.pop(at - 1), token, *place]  # "upgrade the giants' house on D4"
        elif token.kind == "round" and (numbers := found_in(move[max(at - 1, 0) : at + 2], "number")):
            told = [token, numbers[0]] if numbers[0].part == token.part else []
        elif token.value == "stronghold" and place and found_in(move[:at], "verb=use"):
            if found_in(move[at + 2 :], "hex"):  # "use the stronghold on G2 for F4"
                move.remove(place[0])
                yield [token, *place]
        elif (
            token.kind == "building"
            and place
            and not token.role
            and found_in(move[at + 2 : at + 3], "verb=make")
        ):
            yield [token, *place]  # "can the house on F5 become ...?"
        elif (
            token.kind == "building"
            and place
            and found_in(move[at + 2 : at + 3], "building", None)
            and not move[at + 2].joint
        ):
            yield [move[at + 2], *place]  # "a stronghold on the F4 trading house"
        elif token.kind == "building":
            # It stays in the move, as what is upgraded or where the way starts.
            old = found_in(move[at + 1 :], "building") or "own" in token.marks or token.value == "dwelling"
            place = place or found_in(move[at - 1 : at], "hex")
            starts = "own" in token.marks and found_in(move, "bridge verb=connect")
            old = old and not ("a" in token.marks and found_in(move[at - 1 : at], "verb=build"))
            replaced = upgrades and (token.role in ("across", "instead") or (token.role is None and old))
            if place and (starts or replaced or token.role == "from"):
                yield [token, *place]
        stocked = bool(told)
        if told:
            move[:] = [each for each in move if each not in told]
            yield told
