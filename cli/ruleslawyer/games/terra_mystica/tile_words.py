"""Finds a tile or an action from what a player says is printed on it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, starmap

from ruleslawyer.base.language import LANGUAGES
from ruleslawyer.games.terra_mystica.components import Components
from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.sentences.clauses import Clause
from ruleslawyer.words.sentences.mentions import mentions_of
from ruleslawyer.words.sentences.tokens import Glossary, Names, Token, tokens_of

Feature = tuple[str, int | None]  # a thing on the tile, and the number beside it
CULT_COLOURS = {"wasteland": "fire", "lakes": "water", "plains": "earth", "white": "air", "mountains": "air"}
KINDS = ("bonus_card", "favor_tile", "town_tile")
_DESCRIBING = (
    "resource spades cult colour cults steps building track key town number action all verb=pass verb=dig"
)
_MOST_TOWNS = 3  # a higher number before one town tile is the points on it
_SEVERAL_TILES = re.compile(r"tiles|desticky|desticek|zetony|zetonu")
_LONGEST_NAME = 80  # characters
_SAID_AS = {"cults": "cult_step", "steps": "cult_step", "all": "cult_step", "dig": "spades"}


def nouns(parts: Components) -> Names:
    worded = {
        "player": parts.factions,
        "terrain": parts.terrains,
        "building": parts.buildings,
        "resource": parts.resources,
        "cult": parts.cults,
    }
    codes = (*parts.actions.all, *parts.town_tiles.all, *parts.scoring_tiles.all)
    return {
        **{kind: {name: parts.spellings(name) for name in names.all} for kind, names in worded.items()},
        "hex": dict.fromkeys(parts.hexes.all, ()),
        "code": dict.fromkeys(codes, ()),
    }


def tile_called(text: str, kind: str, parts: Components, folder: str) -> str | None:
    """The one tile that a file describes, as in "the town tile with two workers"."""
    if kind not in KINDS or len(text) > _LONGEST_NAME:
        return None
    tokens, lang = tokens_of(text, [Glossary(folder, nouns(parts), each) for each in LANGUAGES], {})
    clause = Clause(mentions_of(tokens, lang))
    clause.take_all(f"tile {kind}")
    tiles = described(clause, kind, parts, parts.cards_in_box(()))
    whole = not clause.tokens and not any(token.mended or token.kind == "code" for token in tokens)
    return tiles[0] if whole and len(tiles) == 1 else None


def described(clause: Clause, kind: str, parts: Components, present: Iterable[str] = ()) -> list[str]:
    """The tiles of a kind that have all that the clause says of them. It takes those mentions out."""
    tiles = [code for code, each, _ in parts.table("tile") if each == kind]
    if codes := [token for token in clause.find("code") if token.value in tiles][:1]:
        clause.remove(*codes)
        tiles = [codes[0].value]
    if any(starmap(counts_towns, pairwise(clause.whole))):
        return []
    wanted = [_feature(token) for token in clause.take_all(_DESCRIBING)]
    if not (codes or any(thing != "number" or kind == "town_tile" for thing, _ in wanted)):
        return []
    if kind == "town_tile":
        wanted = [("vp" if thing == "number" else thing, count) for thing, count in wanted if thing != "town"]
    printed = {code: list(_features(code, parts)) for code in tiles}
    said = {thing for thing, _ in wanted}

    def oddness(code: str) -> tuple[bool, ...]:
        """Nobody leaves out that a card scores, nor calls a tile by the lesser half of what it gives."""
        unsaid = {thing for thing, _ in printed[code]} - said
        scores = kind != "town_tile" and "vp" in unsaid
        return (
            code not in present,
            scores,
            "pass" in unsaid and kind == "favor_tile",
            bool(unsaid - {"vp", "key"}),
        )

    fitting = [code for code in tiles if all(_has(printed[code], each) for each in wanted)]
    return [code for code in fitting if oddness(code) == min(map(oddness, fitting))]


def counts_towns(number: Token, noun: Token) -> bool:
    """As in "two town tiles", unlike "the 9 town tile"."""
    if (number.kind, noun.kind, noun.joint, noun.role) != ("number", "town_tile", None, number.role):
        return False
    return 0 < int(number.value) <= _MOST_TOWNS or bool(_SEVERAL_TILES.search(unaccented(noun.word)))


def with_favors_named(mentions: Sequence[Token], parts: Components) -> list[Token]:
    """A cult and a number become a favor tile's code, beside a word such as "favor" or "use"."""
    tiles = {(cult, str(steps)): code for code, cult, steps in parts.table("tile_steps") if code[0] == "F"}
    found = list(mentions)
    for place in reversed(range(len(found) - 1)):
        first, second = found[place : place + 2] if found[place + 1 :] else found[-1:] * 2
        code = tiles.get((first.value, second.value))
        before, after = (
            found[place - 1 : place],
            [each for each in found[place + 2 : place + 3] if not each.joint],
        )
        beside = any(each.kind in ("favor_tile", "tile") for each in (*before, *after))
        used = not first.joint and any(each.value == "use" for each in before)
        if code and second.role is None and not second.joint and (beside or used):
            found[place : place + 2] = [
                first._replace(kind="code", value=code, word=f"{first.word} {second.word}")
            ]
    return found


def _feature(token: Token) -> Feature:
    if token.kind == "number":
        return "number", int(token.value)
    if token.kind == "colour":
        return CULT_COLOURS.get(token.value, ""), None
    thing = token.kind if token.kind in ("action", "all") else token.value or token.kind
    # In "2 points for a dwelling", the article counts nothing.
    return _SAID_AS.get(thing, thing), None if "a" in token.marks else token.amount


def _has(printed: Sequence[Feature], wanted: Feature) -> bool:
    thing, count = wanted
    if thing == "number":
        cult = [steps for each, steps in printed if each in CULT_COLOURS.values()]
        return count in cult or (
            count in (amount for _, amount in printed) and not (cult and (count or 0) < 4)
        )
    return any(thing == each and count in (None, amount) for each, amount in printed)


def _features(code: str, parts: Components) -> Iterator[Feature]:
    def rows(*tables: str) -> list[tuple[str, int]]:
        return [(row[1], row[-1]) for table in tables for row in parts.table(table) if row[0] == code]

    yield from rows("tile_income", "town_reward", "action_reward")
    yield from (("action", None) for _ in rows("action_reward"))
    yield from (("shipping", steps) for _, steps in rows("extra_shipping"))
    yield from (("town", value) for _, value in rows("lower_town_value"))
    yield from (("power", value) for _, value in rows("lower_town_value"))
    yield from (("key", count) for _, count in rows("town_keys") if count > 1)
    for cult, steps in rows("tile_steps"):
        yield from ((cult, steps), ("cult_step", steps))
    for counted, points in rows("event_vp", "pass_vp", "pass_vp_by_count"):
        yield from ((counted, 1), ("vp", points))
    yield from (("pass", None) for _ in rows("pass_vp", "pass_vp_by_count"))
