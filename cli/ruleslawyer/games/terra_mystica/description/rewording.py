"""Puts the mentions of a dispute into the forms that the table and the move are read from."""

from itertools import groupby, pairwise

from ruleslawyer.games.terra_mystica import tile_words
from ruleslawyer.games.terra_mystica.components import Components
from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.sentences.clauses import Clause, found_in
from ruleslawyer.words.sentences.tokens import Token

_BOWLS = "number=1 number=2 number=3"


def reworded(mentions: list[Token], parts: Components) -> list[Token]:
    """In "digging 1" and "shipping upgraded once", no move is meant."""
    found = tile_words.with_favors_named(mentions, parts)
    for one, other in pairwise(list(found)):  # "I'm green, the witches"
        for colour, faction in ((one, other), (other, one)):
            if (
                (colour.kind, faction.kind) == ("colour", "player")
                and colour.role is None
                and colour in found
                and parts.home[faction.value] == colour.value
            ):
                found[found.index(one) : found.index(other) + 1] = [
                    faction._replace(joint=one.joint, part=one.part)
                ]
    for at, token in enumerate(found):
        if unaccented(token.word) in ("digging", "kopani") and found_in(
            found[at + 1 : at + 3], "number level top"
        ):
            found[at] = token._replace(kind="track", value="digging")
    found = _with_verb_supplied(_with_card_kept(_without_emphasis(found)))
    return _with_offer_apart(_with_bowls_numbered(_with_terrains_held(found)))


def _with_terrains_held(mentions: list[Token]) -> list[Token]:
    """In "I have unlocked forest" and "the Yetis start on swamp, can they ...", no move is meant."""
    found = []
    for at, token in enumerate(mentions):
        told = "past" in token.marks or unaccented(token.word).startswith(("unlocked", "odemcen", "odemkl"))
        if token.kind == "verb" and token.value == "unlock" and told:
            token = token._replace(kind="unlocked", value="")
        elif token.kind == "verb" and token.value == "start" and found_in(mentions[at + 1 :], "verb can"):
            token = token._replace(kind="starting_terrain", value="")
        found.append(token)
    return found


def _with_verb_supplied(mentions: list[Token]) -> list[Token]:
    """As in "house on F6 to temple" and "two spades on G5"."""
    found: list[Token] = []
    for _, group in groupby(mentions, lambda token: token.part):
        part = list(group)
        buildings = found_in(part, "building")
        upgrades = buildings[1:] and buildings[1].role == "to"
        digs = [each.kind for each in Clause(part).left[:2]] == ["spades", "hex"]
        if (upgrades or digs) and not found_in(part, "verb have leap") and not found_in(found, "verb"):
            verb = Token("verb", "upgrade" if upgrades else "dig", "", joint=part[0].joint, part=part[0].part)
            part = [verb, part[0]._replace(joint=None), *part[1:]] if part[0].kind != "player" else part
        found += part
    return found


def _without_emphasis(mentions: list[Token]) -> list[Token]:
    """In "their last 2 workers" and "all eight dwellings", the number says it."""
    found = list(mentions)
    for at in reversed(range(len(found) - 1)):
        word, noun = found[at : at + 2]
        if (
            word.kind in ("last", "all")
            and noun.amount
            and not noun.joint
            and noun.kind in ("resource", "building")
        ):
            found[at : at + 2] = [noun._replace(joint=word.joint, role=noun.role or word.role)]
    return found


def _with_card_kept(mentions: list[Token]) -> list[Token]:
    """In "pass and keep the card they have", the move ends before "have"."""
    for at, token in enumerate(mentions):
        earlier = [each for each in mentions[:at] if each.part == token.part]
        if token.kind == "have" and found_in(earlier, "same") and found_in(earlier, "code"):
            later = [each._replace(part=each.part + 1) for each in mentions[at:]]
            return [*mentions[:at], later[0]._replace(joint="comma"), *later[1:]]
    return mentions


def _with_offer_apart(mentions: list[Token]) -> list[Token]:
    """A clause that tells of an offer may name two factions, and its verbs are no move."""
    offers = {each.part for each in found_in(mentions, "offer")}
    offers |= {  # "the witches built, and offer ..."
        verb.part
        for verb, following in pairwise(mentions)
        if "past" in verb.marks and verb.value in ("build", "upgrade") and following.kind == "offer"
    }
    offers -= {each.part for each in found_in(mentions, "can hex verb=leech verb=decline")}
    found: list[Token] = []
    for token in mentions:
        if (
            token.part in offers
            and token.kind == "verb"
            and token.value in ("build", "go", "upgrade", "take")
        ):
            if not any(each.part == token.part for each in found_in(mentions, "offer")):
                continue
            token = token._replace(kind="have", value="")
        elif token.part in offers and token.kind == "player":
            second = any(each.part == token.part for each in found_in(found, "player"))
            token = token._replace(kind="party") if second or token.role in ("from", "with") else token
        found.append(token)
    return found


def _with_bowls_numbered(mentions: list[Token]) -> list[Token]:
    """Each bowl takes the number that says which it is: "the third bowl", "bowl 3"."""
    found = list(mentions)
    for at in reversed(range(len(found))):
        if not found_in(found[at : at + 1], "bowl") or (bowl := found[at]).value:
            continue
        before = found_in(found[max(at - 1, 0) : at], _BOWLS, "at", "from") if not bowl.joint else []
        after = [each for each in found_in(found[at + 1 : at + 2], _BOWLS) if not each.joint]
        if before:
            found[at - 1 : at + 1] = [bowl._replace(value=before[0].value, joint=before[0].joint)]
        elif after:
            found[at : at + 2] = [bowl._replace(value=after[0].value)]
    return found
