"""Puts the mentions of a dispute into the forms that the table and the move are read from."""

from itertools import pairwise

from ruleslawyer.games.civilization import drawn_map
from ruleslawyer.words.sentences.clauses import found_in, part_with, parts_of
from ruleslawyer.words.sentences.tokens import Token


def with_verbs_mended(mentions: list[Token]) -> list[Token]:
    """ "Jde na C3 stavět?" is no attack, "right?" no direction, and "caravan from A1 to A3" is a move."""
    found: list[Token] = []
    for at, token in enumerate(mentions):
        part, following = part_with(token, mentions), mentions[at + 1 : at + 3]
        if token.word.lower() == "jde na" and found_in(part, "verb")[1:]:
            token = token._replace(kind="can", value="")
        held = found_in(following[:1], "resource trade piece card") and not found_in(part, "can verb=roll")
        if token.word.lower() == "got" and held and found_in(part, "verb") == [token]:
            token = token._replace(kind="have", value="", marks=frozenset())
        if (token.kind, token.value) == ("all", "2") and [each.kind for each in following] == ["hex", "hex"]:
            continue  # "on both A2 and B3"
        if token.kind == "dial" and found_in(found[-1:], "dial") and not token.joint:
            continue  # "číselník technologií"
        if (
            token.joint == "comma"
            and sorted(each.kind for each in part) == ["number", "slot"]
            and found_in(found[-1:], "type card")
        ):
            token = token._replace(joint=None)
        if (
            sorted(each.kind for each in part) == ["number", "slot"]
            and not (token is part[0] and token.joint)
            and found
            and found[-1].part < token.part
        ):
            token = token._replace(part=found[-1].part)  # "military (slot 3)"
        if token.kind == "space" and found_in(found[-1:], "terrain") and found_in(following[:1], "hex"):
            continue  # "the water hex C3"
        if token.kind == "steps" and found_in(found[-1:], "caravan") and token.amount is None:
            token = token._replace(kind="verb", value="move")  # "can the caravan step from B2?"
        if token.kind == "hex" and "reinforced" in token.marks and found_in(found[-1:], "piece=token"):
            found[-1] = found[-1]._replace(marks=found[-1].marks | {"reinforced"})  # "on C2 is reinforced"
        if (
            token.kind == "number"
            and not token.role
            and found_in(following[:1], "verb=pay")
            and not following[0].joint
            and found_in(mentions, "wonder")
        ):
            token = token._replace(kind="all")  # "can those two pay?"
        if token.kind != "direction" or token.role == "from" or found_in(mentions, "piece=barbarian"):
            found.append(token)
        travels = found_in(part, "hex", "from") and found_in(part, "hex city_state terrain", "to", "for")
        if token.kind == "caravan" and travels and not found_in(part, "verb"):
            found.append(Token("verb", "move", "", part=token.part))
    return found


def with_ground_by_hex(mentions: list[Token]) -> list[Token]:
    """Spells out "row A is grassland, hills", "A1 to A3 are forest" and "A1 and A2 are forest"."""
    mentions = _with_ground_plainly(mentions)
    found: list[Token] = []
    row, column, times = "", 0, 1
    for at, token in enumerate(mentions):
        if token.kind == "row":
            rows = {each.value[0] for each in found_in(mentions, "hex")}  # "the row" is the one that is named
            row, column = token.value or (rows.pop() if len(rows) == 1 else ""), 0
            found += [] if row else [token]
        elif token.kind == "number" and row and found_in(mentions[at + 1 : at + 2], "terrain"):
            times = min(int(token.value), drawn_map.LONGEST_SIDE)  # "four grasslands"
        elif token.kind == "terrain" and row:
            for _ in range(times):
                column += 1
                place = token._replace(kind="hex", value=f"{row}{column}", joint=token.joint or "comma")
                found += [place, token._replace(joint=None)]
            times = 1
        else:
            if row and not column and token.kind in ("have", "verb"):  # "row A goes ..."
                continue
            row = ""
            ranged = [each.kind for each in found[-3:]] == ["hex", "hex", "all"] and found[-2].role == "to"
            if token.kind == "terrain" and ranged and not found_in(found[-4:-3], "verb caravan"):
                found.pop()  # "A1 to A5, all grassland"
                token = token._replace(part=found[-1].part)
            if token.kind == "terrain" and not (token.joint or token.role):
                found = _with_hexes_gathered(found)
            found.append(token)
    return found


def _with_ground_plainly(mentions: list[Token]) -> list[Token]:
    """A clause that only gives ground, such as "five grassland hexes A1-A5", becomes "A1 to A5 grassland"."""
    found: list[Token] = []
    for part in parts_of(mentions):
        grounds, places = found_in(part, "terrain"), found_in(part, "hex")
        if len(grounds) == 1 and part == found_in(part, "hex terrain all same space number them"):
            ranged = len(places) == 2 and places[1].role in ("to", "across")
            numbers = [int(each.value) for each in found_in(part, "number")]
            span = abs(int(places[-1].value[1:]) - int(places[0].value[1:])) + 1 if ranged else len(places)
            # As in "both on hills"
            if (
                not places
                and found_in(part, "all=2")
                and not found_in([each for each in found if each.part >= part[0].part - 2], "verb")
            ):
                places = found_in(found, "hex")[-2:]
            if not places and numbers and part[0].kind == "all":  # "all three are hills"
                part = [each for each in part if each.kind != "number"]
            if places and numbers in ([], [span]) and (ranged or found_in(part, "all same")):
                plain = [
                    each._replace(role=None, joint=None, part=part[0].part) for each in (*places, *grounds)
                ]
                plain[0] = plain[0]._replace(joint=part[0].joint)
                plain[1] = plain[1]._replace(role="to" if ranged else None)
                part = plain
        found += part
    return found


def _with_hexes_gathered(mentions: list[Token]) -> list[Token]:
    """The hexes that end the mentions and open a clause, as one clause with its ranges filled in."""
    mentions = mentions[:-1] if found_in(mentions[-1:], "all") and not mentions[-1].joint else mentions
    start = len(mentions)
    while start and mentions[start - 1].kind == "hex" and mentions[start - 1].role in (None, "to", "with"):
        start -= 1
        if mentions[start].joint in ("stop", "earlier") or mentions[start].role == "with":
            break
    if (
        start
        and found_in(mentions[start - 1 : start], "piece caravan")
        and mentions[start:]
        and not mentions[start].joint
    ):
        start += 1  # "capital A1, A2 and A3 are forest"
    run = mentions[start:]
    if len(run) < 2 or (start and not run[0].joint):
        return mentions
    places = [run[0].value]
    for last, token in pairwise(run):
        ranged = token.role == "to" and last.value[0] == token.value[0]
        between = range(int(last.value[1:]) + 1, int(token.value[1:])) if ranged else ()
        places += [*(f"{token.value[0]}{column}" for column in between), token.value]
    same = run[-1]._replace(role=None, joint=None)
    hexes = [same._replace(value=place) for place in places]
    return [*mentions[:start], hexes[0]._replace(joint=run[0].joint), *hexes[1:]]
