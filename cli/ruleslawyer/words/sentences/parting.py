"""Parts a dispute into the clauses that describe the table, and the move."""

from collections.abc import Iterator, Sequence

from ruleslawyer.words.sentences.clauses import Clause, found_in, part_with, parts_of, said_in, says_again
from ruleslawyer.words.sentences.persons import is_about, wishes
from ruleslawyer.words.sentences.tokens import Token

LAST_SENTENCE = -1
_HELD = "player me resource track numbers"


def parted(mentions: list[Token], verbs: str) -> tuple[list[list[Token]], list[Token]]:
    """The clauses that describe the table, and the mentions of the move. Only a move has `verbs`."""
    table: list[list[Token]] = []
    move: list[Token] = []
    moving = False
    # With no verb at all, the question or else the last sentence is the move: "Temple on E4. Sanctuary?"
    asking, later = _up_to_question(mentions)
    stops = [at for at, token in enumerate(asking) if token.joint == "stop" and Clause(asking[at:]).left]
    stops = stops or ([0] if later else [])
    wanted = any(each.part < asking[stops[-1]].part for each in wishes(mentions)) if stops else False
    if stops and not (wanted or found_in(mentions, verbs) or found_in(asking[stops[-1] :], "have")):
        return _clauses([*asking[: stops[-1]], *later]), asking[stops[-1] :]
    for part in parts_of(mentions):
        past = any("past" in token.marks for token in part) and not found_in(part, "can")
        later = [each for each in mentions if each.part > part[0].part or each in move]
        asked = {each.part for each in found_in(later, f"can {verbs}")}
        opened = [each for each in later if asked and each.part >= min(asked)]
        again = says_again(opened) or wishes(opened)
        history = past and asked and (move or again or Clause(opened).left)
        deeds = [] if history or found_in(part, "expansion") else found_in(part, f"can {verbs}")
        having = found_in(part, "have as")
        if deeds and having and deeds[0].kind not in ("can", "verb"):
            deeds = found_in(deeds, "can verb")
        if deeds:
            opening = part[: part.index(deeds[0])]
            told = having or (
                not moving
                and (
                    (deeds[0].kind == "can" and found_in(opening, _HELD))
                    or found_in(opening, "bowl")
                    or (table and part[0].joint == "and" and part[0].kind == table[-1][-1].kind == "hex")
                    or (table and part[0].joint == "and" and found_in(opening, "resource track building"))
                )
            )
            cut = part.index(deeds[0]) if told else 0
            cut = cut if said_in(part[:cut]) else 0
            moving = True
        else:
            # A description that has broken into the move goes on: "if I have a house and a bridge".
            told_on = table and move and move[-1].part < table[-1][-1].part == part[0].part - 1
            moving = moving and not (having or history or told_on or part[0].joint in ("stop", "earlier"))
            moving = moving and not _is_aside(part, move, later)
            cut = 0 if moving else len(part)
        move += part[cut:]
        table += _by_owner(part[:cut])
    return table, move


def _up_to_question(mentions: Sequence[Token]) -> tuple[list[Token], list[Token]]:
    """The text up to its last question about something, and the facts that follow."""
    asked = [each for each in Clause(mentions).left if each.asked]
    later = [each for each in mentions if asked and each.part > asked[-1].part and not each.asked]
    return [each for each in mentions if each not in later], later


def _clauses(tokens: Sequence[Token]) -> list[list[Token]]:
    return [each for part in parts_of(tokens) for each in _by_owner(part)]


def _is_aside(part: Sequence[Token], move: Sequence[Token], later: Sequence[Token]) -> bool:
    """As in "can my nomads (0/4/8, a house on E5) build", and in "..., šamana i 4 mince mají"."""
    said = {each.kind for each in Clause(part).left}
    if said == {"not", "neighbour"} or (
        said == {"not", "building"} and found_in(part, "building=stronghold")
    ):
        return True
    if part[0].joint and _is_a_standing(Clause(part).left):
        return True
    if (
        said == {"number"}
        and found_in(part, "me them")
        and found_in(part, "number", "at")
        and found_in(move, "cult")
    ):
        return True  # "where I am on 3"
    if "expansion" in said:
        return True
    if said == {"building", "player"} and is_about("there", part):  # "but there's a mermaid house on it"
        return True
    # As in "but that token is red's"
    if said in ({"piece", "player"}, {"city_state", "hex"}) and part[0].joint == "then" and not part[0].role:
        return True
    if not found_in(move, "verb") and found_in(later, "verb"):
        named = part[0].joint == "comma" and found_in(move[-1:], "player") and not part[0].role
        return said in ({"numbers"}, {"building", "hex"}) or bool(named and said - {"player"})
    following = [each for each in later if each.part == part[0].part + 1]
    owns = following and following[0].joint == "and" and following[-1].kind == "have"
    return bool(owns and said == {"resource"} and part[0].joint == "comma")


def _is_a_standing(said: Sequence[Token]) -> bool:
    """As "bowls 1/7/4" and "shipping is 1" are, wherever they come."""
    kinds = [each.kind for each in said]
    if found_in(said, "numbers") and said == found_in(said, "numbers bowl resource=power"):
        return True
    if kinds == ["track"]:
        return said[0].amount is not None and said[0].joint == "comma" and not said[0].role
    if kinds == ["number"]:  # "jsou tam na čtyřce"
        return said[0].role == "at" and "there" in said[0].marks
    return kinds == ["dial", "number"] and said[0].joint == "comma" and said[1].role in (None, "at")


def parted_at(mentions: Sequence[Token], tail: int) -> tuple[list[list[Token]], list[Token]]:
    asking, later = _up_to_question(mentions)
    parts = parts_of(asking)
    cut = [at for at, part in enumerate(parts) if Clause(part).left]
    if tail == LAST_SENTENCE:
        cut = [at for at, part in enumerate(parts[: max(cut, default=0) + 1]) if part[0].joint == "stop"]
    cut = cut[-abs(tail) :][:1] or [0]
    move = [token for part in parts[cut[0] :] for token in part]
    table = [clause for part in parts[: cut[0]] for clause in _by_owner(part)]
    if not table:
        return [], []
    table += _clauses(later)
    crosses = any(each.joint == "stop" and Clause(move[at:]).left for at, each in enumerate(move) if at)
    deeds = [each for clause in table for each in found_in(clause, "verb") if "past" not in each.marks]
    deeds += [each for each in found_in(move, "verb") if "past" in each.marks]  # what was done is no move
    deeds += [
        each
        for each in found_in(move, "verb")
        if each.part > move[0].part and found_in(part_with(each, move), "can")
    ]
    list_goes_on = move[0].joint == "and" and Clause(move).left == found_in(move, "hex")
    wished = deeds or any(found_in(clause, "can") and Clause(clause).left for clause in table)
    return (table, move) if not (crosses or list_goes_on or wished or found_in(move, "have")) else ([], [])


def _by_owner(tokens: list[Token]) -> Iterator[list[Token]]:
    """A clause ends where it turns to a neighbour or to another player."""
    start = 0
    for at, token in enumerate(tokens):
        near = token.role == "near" and at and tokens[at - 1].role != "near" and token.kind != "me"
        near = near and len(found_in(tokens[start:at], "hex")) < at - start  # not "na F4 sousedí domek"
        near = near and {each.kind for each in tokens[start:at]} != {"player", "have"}
        if near or (token.kind == "player" and found_in(tokens[start:at], "player")):
            yield tokens[start:at]
            start = at
    if tokens[start:]:
        yield tokens[start:]
