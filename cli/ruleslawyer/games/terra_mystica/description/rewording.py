"""Puts the mentions of a dispute into the forms that the table and the move are read from."""

import re
from itertools import pairwise

from ruleslawyer.games.terra_mystica import tile_words
from ruleslawyer.games.terra_mystica.components import Components
from ruleslawyer.games.terra_mystica.description.tiles import with_tiles_named
from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.sentences.clauses import Clause, found_in, part_with, parts_of, with_comma_before
from ruleslawyer.words.sentences.tokens import Token

SINGULARS = ("samana", "kneze", "delnika", "minci", "priest", "worker", "coin")
_DATIVE = re.compile(r"(um|[ln]am|cim)\b")
_BOWLS = "number=1 number=2 number=3"


def reworded(mentions: list[Token], parts: Components) -> list[Token]:
    found = with_tiles_named(tile_words.with_favors_named(mentions, parts), parts)
    found = _without_faction_s_colour(_with_pass_first(found), parts)
    for step in (
        _with_digging_as_track,
        _without_skipped_building,
        _without_unasked_means,
        _with_pass_supplied,
        _with_old_building_placed,
        _without_idle_denials,
        _with_holding_apart,
        _without_emphasis,
        _with_card_kept,
        _with_verb_supplied,
        _with_only_verb_supplied,
        _with_terrains_held,
        _with_bowls_listed,
        _with_bowls_numbered,
        _with_offer_apart,
    ):
        found = step(found)
    return found


def _without_faction_s_colour(mentions: list[Token], parts: Components) -> list[Token]:
    """As in "I'm green, the witches"."""
    found = list(mentions)
    for one, other in pairwise(mentions):
        for colour, faction in ((one, other), (other, one)):
            its = faction.kind == "player" and parts.home[faction.value] == colour.value
            if its and found_in([colour], "colour", None) and one in found and other in found:
                at = found.index(one)
                found[at : at + 2] = [faction._replace(joint=one.joint, part=one.part)]
    return found


def _with_digging_as_track(mentions: list[Token]) -> list[Token]:
    """In "digging 1" and "spade upgraded once", no move is meant."""
    found = list(mentions)
    for at, token in enumerate(mentions):
        part = part_with(token, mentions)
        level = found_in(mentions[at + 1 : at + 3], "number level top verb=upgrade")
        upgraded = any("past" in each.marks for each in found_in(part, "verb=upgrade")) and not found_in(
            part, "hex"
        )
        if (level and unaccented(token.word) in ("digging", "kopani")) or (
            upgraded and token.kind == "spades"
        ):
            found[at] = token._replace(kind="track", value="digging")
    return found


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
    for part in parts_of(mentions):
        buildings = found_in(part, "building")
        upgrades = buildings[1:] and buildings[1].role == "to"
        digs = [each.kind for each in Clause(part).left[:2]] == ["spades", "hex"]
        if (upgrades or digs) and not found_in(part, "verb have leap") and not found_in(found, "verb"):
            verb = Token("verb", "upgrade" if upgrades else "dig", "", joint=part[0].joint, part=part[0].part)
            part = [verb, part[0]._replace(joint=None), *part[1:]] if part[0].kind != "player" else part
        found += part
    return found


def _with_only_verb_supplied(mentions: list[Token]) -> list[Token]:
    """As in "is D7 fine for a house?" and "8 coins -> stronghold?"."""
    parts = parts_of(mentions)
    for part in parts if not found_in(mentions, "verb leap can") else ():
        said = Clause(part).left
        if (
            len(said) == 2
            and found_in(said[:1], "hex", None)
            and found_in(said[1:], "building=dwelling", "for")
        ):
            part[:1] = [part[0]._replace(kind="verb", value="build", word=""), part[0]._replace(joint=None)]
        elif (
            said[1:]
            and said[-2].amount
            and found_in(said[-1:], "building track", "to", "at", "for") == mentions[-1:]
        ):
            verb = Token("verb", "upgrade", "", joint="stop", part=part[0].part + 1)
            part[-1:] = [verb, part[-1]._replace(part=verb.part)]
    return [token for part in parts for token in part]


def _without_emphasis(mentions: list[Token]) -> list[Token]:
    """In "their last 2 workers" and "all eight dwellings", the number says it."""
    found = list(mentions)
    for at in reversed(range(len(found) - 1)):
        word, noun = found[at : at + 2]
        if (
            word.kind in ("last", "all")
            and (noun.amount or (word.kind, noun.kind) == ("last", "resource"))
            and not noun.joint
            and noun.kind in ("resource", "building")
        ):
            found[at : at + 2] = [
                noun._replace(joint=word.joint, role=noun.role or word.role, amount=noun.amount or _one(noun))
            ]
        elif word.kind == "last" and noun.joint == "comma" and found_in(found[at + 2 : at + 3], "round"):
            found[at : at + 2] = [noun._replace(joint=word.joint)]  # "the last, sixth round"
    return found


def _with_pass_supplied(mentions: list[Token]) -> list[Token]:
    """Who hands a bonus card back passes."""
    for verb, card in pairwise(mentions):
        handed = verb.value == "return" and (card.kind == "bonus_card" or card.value.startswith("BON"))
        if handed and not found_in(mentions, "verb=pass"):
            at = mentions.index(verb)
            return [
                *mentions[:at],
                verb._replace(value="pass"),
                verb._replace(joint=None),
                *mentions[at + 1 :],
            ]
    return mentions


def _with_pass_first(mentions: list[Token]) -> list[Token]:
    """As in "can I take it when I pass?"."""
    passes = found_in(mentions, "verb=pass")
    for verb, passing in pairwise(mentions):
        if passes == [passing] and "when" in passing.marks and found_in([verb], "verb=take"):
            at = mentions.index(verb)
            first = passing._replace(marks=frozenset(), joint=verb.joint)
            return [*mentions[:at], first, verb._replace(joint=None), *mentions[at + 2 :]]
    return mentions


def _without_unasked_means(mentions: list[Token]) -> list[Token]:
    """Nothing is burnt, converted or topped up unless the text says so, so "without burning" adds nothing."""
    found = list(mentions)
    for no, verb in pairwise(mentions):
        if unaccented(no.word) not in ("without", "bez") or verb.joint:
            continue
        at = found.index(no)
        following = [each for each in found[at + 2 : at + 3] if not each.joint]
        topped = verb.value == "buy" and found_in(following, "spades") and "more" in following[0].marks
        bare = verb.value == "buy" and "more" in verb.marks and not following  # "bez dokupování"
        if (
            topped
            or bare
            or (verb.value in ("burn", "convert") and not found_in(following, "resource number", None))
        ):
            rest = found[at + 2 + bool(topped) :]
            found[at:] = [*(each._replace(joint=each.joint or no.joint) for each in rest[:1]), *rest[1:]]
    for sand, storm in pairwise(mentions):
        if unaccented(sand.word) == "pousti" and storm.value == "ACTN":  # "lets loose", not "desert"
            found[found.index(sand)] = sand._replace(kind="verb", value="use")
    return found


def _without_skipped_building(mentions: list[Token]) -> list[Token]:
    """In "skip the trading house and make my dwelling a temple", the rest says it all."""
    for at, (skip, building) in enumerate(pairwise(mentions)):
        rest = mentions[at + 2 :]
        skips = (
            unaccented(skip.word).startswith(("skip", "preskoc", "vynech")) and building.kind == "building"
        )
        if skips and rest and rest[0].joint == "and" and len(found_in(rest, "building")) == 2:
            return [
                *mentions[:at],
                *(
                    each._replace(part=each.part - 1, joint=None if each is rest[0] else each.joint)
                    for each in rest
                ),
            ]
    return mentions


def _one(noun: Token) -> int | None:
    return 1 if unaccented(noun.word).lower() in SINGULARS else None


def _with_holding_apart(mentions: list[Token]) -> list[Token]:
    """In "pay one of my 2 priests", one is paid and two are held."""
    for at, (number, them, stock) in enumerate(zip(mentions, mentions[1:], mentions[2:], strict=False)):
        if (number.kind, them.kind, stock.kind) == ("number", "them", "resource") and not (
            them.joint or stock.role
        ):
            mentions = [*mentions[: at + 1], stock._replace(marks=stock.marks | {"own"}), *mentions[at + 3 :]]
            break
    for at, (number, stock) in enumerate(pairwise(mentions)):
        owned = (
            (number.kind, stock.kind) == ("number", "resource") and "own" in stock.marks and not stock.joint
        )
        if owned and stock.amount and int(number.value) <= stock.amount:
            end, paid = mentions[-1].part + 1, stock._replace(amount=int(number.value), role=number.role)
            held = [Token("have", "", "", joint="stop", part=end), stock._replace(role=None, part=end)]
            return [*mentions[:at], paid._replace(joint=number.joint), *mentions[at + 2 :], *held]
    return mentions


def _without_idle_denials(mentions: list[Token]) -> list[Token]:
    """An action's spades are not topped up unless the text says so, and "neberou" may deny a card."""
    found: list[Token] = []
    for part in parts_of(mentions):
        left = Clause(part).left
        more = len(left) == 2 and found_in(left[1:], "verb=dig verb=buy spades") and "more" in left[1].marks
        if (
            found_in(left, "bonus_card tile")
            and found_in(found, "verb=pass")
            and found_in(left, "verb=decline")
        ):
            no = [] if found_in(left, "not") else [part[0]._replace(kind="not", value="", amount=None)]
            part = [*no, *(each._replace(value="take") if each.value == "decline" else each for each in part)]
            part[1:] = [each._replace(joint=None) for each in part[1:]]
        if (
            [each.kind for each in left[:1]] == ["not"]
            and left[1:] == found_in(left, "verb=decline") != []
            and found_in(found, "verb=pass")
        ):
            continue  # "pasují a nic si neberou"
        if [each.kind for each in part] == ["verb", "not"]:  # "stavět nebudou"
            part = [part[1]._replace(joint=part[0].joint), part[0]._replace(joint=None)]
        if [(each.kind, each.role) for each in left] == [("terrain", None), ("terrain", "near")]:
            continue  # "mountains are next to wasteland" argues from the terrain wheel
        if (
            left == found_in(left, "not action verb=take verb=use neighbour")
            and len(found_in(left, "not")) == 2
        ):
            continue  # "nikdo tu akci nevzal": what the text does not call taken is free
        if not (more and left[0].kind == "not" and found_in(found, "action code")):
            found += part
    return found


def _with_old_building_placed(mentions: list[Token]) -> list[Token]:
    """In "make F6 a temple (it's a trading house)", the second building is what stands there."""
    parts = parts_of(mentions)
    for before, part in pairwise(parts):
        places, alone = found_in(before, "hex"), Clause(part).left
        named = len(places) == len(found_in(before, "building")) == 1
        upgrades = found_in(before, "verb=make verb=upgrade verb=change") and "past" not in before[0].marks
        if (
            named
            and upgrades
            and part[0].joint == "comma"
            and len(alone) == 1
            and found_in(alone, "building", None)
        ):
            told = Token("have", "", "", joint="comma", part=part[0].part)
            part[:] = [told, alone[0]._replace(joint=None), places[0]._replace(role="at", part=told.part)]
    return [token for part in parts for token in part]


def _with_card_kept(mentions: list[Token]) -> list[Token]:
    """In "pass and keep the card they have", the move ends before "have"."""
    for at, token in enumerate(mentions):
        earlier = [each for each in mentions[:at] if each.part == token.part]
        if token.kind == "have" and found_in(earlier, "same") and found_in(earlier, "code"):
            return with_comma_before(mentions, at)
    return mentions


def _with_offer_apart(mentions: list[Token]) -> list[Token]:
    """A clause that tells of an offer may name two factions, and its verbs are no move."""
    offers = {each.part for each in found_in(mentions, "offer")}
    offers |= {  # "the witches built next to me, and offer ..."
        verb.part
        for verb in found_in(mentions, "verb=build verb=upgrade")
        if offers & {verb.part + 1, verb.part + 2}
        and ("past" in verb.marks or found_in(part_with(verb, mentions), "me", "near"))
    }
    offers -= {each.part for each in found_in(mentions, "can hex verb=leech verb=decline")}
    found: list[Token] = []
    for token in mentions:
        if token.part in offers and token.kind == "number" and not token.role:  # "offered me 3"
            token = token._replace(kind="resource", value="power", amount=int(token.value))
        if (
            token.part in offers
            and token.kind == "verb"
            and token.value in ("build", "go", "upgrade", "take")
        ):
            if not any(each.part == token.part for each in found_in(mentions, "offer")):
                continue
            token = token._replace(kind="have", value="")
        elif token.part in offers and token.role == "near" and (token.kind == "me" or "own" in token.marks):
            found += [token._replace(kind="party", role="to")] if token.kind == "player" else []
            continue
        elif token.part in offers and token.kind == "player":
            second = any(each.part == token.part for each in found_in(found, "player"))
            if _DATIVE.search(unaccented(token.word)) and not token.role:  # "mágům nabízejí ..."
                token = token._replace(kind="party", role="to")
            elif second or token.role in ("from", "with") or found_in(found, "party", "to"):
                token = token._replace(kind="party")
        found.append(token)
    return found


def _with_bowls_listed(mentions: list[Token]) -> list[Token]:
    """As in "bowls 2 8 2"."""
    found = list(mentions)
    for at in reversed(range(len(found) - 3)):
        noun, *numbers = found[at : at + 4]
        bare = [each for each in found_in(numbers, "number", None) if not each.joint]
        if found_in([noun], "bowl resource=power") and noun.amount is None and len(bare) == 3:
            value = "/".join(each.value for each in bare)
            found[at + 1 : at + 4] = [bare[0]._replace(kind="numbers", value=value, word=value)]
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
            found[at : at + 2] = [bowl._replace(value=after[0].value, marks=bowl.marks | after[0].marks)]
    return found
