"""Gives the tiles that a dispute describes their codes, so that the table and the move can point to them."""

from collections.abc import Sequence
from itertools import pairwise, product, takewhile

from ruleslawyer.games.terra_mystica import tile_words
from ruleslawyer.games.terra_mystica.components import Components
from ruleslawyer.words.sentences.clauses import Clause, found_in, part_with, parts_of
from ruleslawyer.words.sentences.mentions import TIMES
from ruleslawyer.words.sentences.tokens import Token

_PRINTED = "resource spades cult cults steps building track key number free income"
_NOUNS = f"tile {' '.join(tile_words.KINDS)}"
_LONGEST = 6  # mentions on one side of the word for the tile


def with_tiles_named(mentions: list[Token], parts: Components) -> list[Token]:
    found = _with_nouns_repeated(_with_towns_counted(mentions))
    for noun in found_in(found, _NOUNS):
        if noun in found:
            _name(found, found.index(noun), parts)
    return found


def _with_towns_counted(mentions: Sequence[Token]) -> list[Token]:
    """Three town tiles that are held are three towns, unless the text says what is printed on them."""
    found = list(mentions)
    for at, (number, noun) in reversed(list(enumerate(pairwise(mentions)))):
        part = part_with(noun, mentions)
        described = noun != part[-1] and found_in(mentions[at + 2 : at + 3], f"{_PRINTED} code verb")
        held = all("past" in each.marks for each in found_in(part, "verb"))
        if held and not described and tile_words.counts_towns(number, noun):
            found[at : at + 2] = [
                number._replace(kind="town", value="", word=noun.word, amount=int(number.value))
            ]
    return found


def _with_nouns_repeated(mentions: Sequence[Token]) -> list[Token]:
    """As in "the one with the ship", "the 2 air one" and "two favors, 3 fire and 3 earth"."""
    found: list[Token] = []
    listing = False
    for part in parts_of(mentions):
        nouns = found_in(found, _NOUNS) if not found_in(part, _NOUNS) else []
        kinds = [each.kind for each in part]
        listing = listing and sorted(kinds) == ["cult", "number"]
        noun = nouns[-1]._replace(role=None, joint=None, part=part[0].part) if nouns else None
        if listing:
            part.append(part[-1]._replace(kind="favor_tile", value="", role=None, joint=None))
        elif noun and part[1:] and part[-1].word.lower() == "one" and _is_printed(part[-2]):
            part[-1] = noun
        elif (
            noun
            and part[1:]
            and part[-1].role == "with"
            and found_in(part[-2:-1], "have verb=take")
            and _is_printed(part[-1])
        ):
            part.insert(-1, noun)
        elif (
            kinds[-2:] == ["number", "favor_tile"]
            and part[-2].value == "2"
            and kinds[:-2]
            and "cult" not in kinds
        ):
            following = sorted(each.kind for each in mentions if each.part == part[0].part + 1)
            listing = following == ["cult", "number"]
            part = part[:-2] if listing else part
        found += part
    return found


def _name(mentions: list[Token], at: int, parts: Components) -> None:
    """The longest run of words around the noun that fits one tile is its name."""
    noun = mentions[at]
    if (
        found_in(mentions[max(at - 1, 0) : at + 2], "code")
        or (at and tile_words.counts_towns(mentions[at - 1], noun))
        or noun.role == "from"
        or (noun.role == "at" and found_in(part_with(noun, mentions), "resource=coins", None))
    ):
        return
    part = part_with(noun, mentions)
    if found_in(part[:2], "resource=coins", None) and found_in(part[: part.index(noun)], _PRINTED, "at"):
        mentions[at] = noun._replace(role="at")  # "2 coins on the spade card" are not printed on it
        return
    before = list(takewhile(lambda each: each.part == noun.part and _is_printed(each), mentions[:at][::-1]))
    after = list(takewhile(lambda each: _goes_on(each, noun), mentions[at + 1 :]))
    fits: dict[int, set[tuple[int, int, str]]] = {}
    for left, right in product(range(len(before[:_LONGEST]) + 1), range(len(after[:_LONGEST]) + 1)):
        words = [*mentions[at - left : at], *mentions[at + 1 : at + 1 + right]]
        following = mentions[at + 1 + right : at + 2 + right]
        stands = found_in(words[-1:], "building") and found_in(following, "hex") and right
        if words and not stands and (code := _only_tile(words, _kind(noun, words, mentions), parts)):
            fits.setdefault(left + right, set()).add((left, right, code))
    if fits and len(best := fits[max(fits)]) == 1:
        left, right, code = best.pop()
        first = mentions[at - left]
        marks = frozenset().union(*(each.marks for each in mentions[at - left : at + 1 + right]))
        kind = noun._replace(joint=first.joint, role=first.role, marks=marks - {"more"} | noun.marks)
        mentions[at - left : at + 1 + right] = [kind, kind._replace(kind="code", value=code, joint=None)]


def _is_printed(token: Token) -> bool:
    return bool(found_in([token], _PRINTED)) and not TIMES.search(token.word)


def _goes_on(token: Token, noun: Token) -> bool:
    """After "a bonus card with a spade and", the 2 coins may be the player's."""
    joined = (
        token.part == noun.part + 1
        and token.joint in ("and", None)
        and noun.kind in ("town_tile", "favor_tile")
    )
    gives = (token.kind, token.value) == ("verb", "make") and not token.role and token.part == noun.part
    return gives or (
        _is_printed(token)
        and (token.part == noun.part or (joined and token.kind != "cult" and token.kind != "number"))
    )


def _kind(noun: Token, words: Sequence[Token], mentions: Sequence[Token]) -> str | None:
    if noun.kind == "tile" and found_in(words, "cult"):
        return "favor_tile"
    # Beside a temple or a town, any tile may be called a bonus.
    earned = found_in(mentions, "building=temple building=sanctuary town bowl") and not found_in(
        mentions, "verb=pass"
    )
    if noun.kind in ("tile", "bonus_card"):
        return None if earned else "bonus_card"
    return noun.kind


def _only_tile(words: Sequence[Token], kind: str | None, parts: Components) -> str | None:
    if (
        kind is None
        or words[-1].kind == "verb"
        or any(each.kind == "number" and each.role in ("to", "from") for each in words)
    ):
        return None
    if kind == "bonus_card" and found_in(words, "cult"):
        return None
    clause = Clause([each for each in words if each.kind not in ("verb", "free", "income")])
    tiles = tile_words.described(clause, kind, parts, parts.cards_in_box(()))
    return tiles[0] if len(tiles) == 1 and not clause.left else None
