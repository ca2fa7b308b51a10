"""Who speaks in a text, and who is spoken of."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.sentences.clauses import found_in, part_with, parts_of
from ruleslawyer.words.sentences.tokens import Token

_FIRST_PERSON = ("mam", "mame", "stojim", "sedim", "drzim", "vlastnim", "nemam", "ive")
_THIRD_PERSON = ("muzou", "mohou", "smeji", "smejou", "chteji", "chtej", "nemuzou", "nemohou", "nesmeji")
_I_MAY = ("muzu", "mohu", "smim", "chci", "nemuzu", "nemohu", "nesmim")
_AS_ANYONE = ("as", "playing as", "plays", "jako", "hraje", "hraje za")
_MY_VERB = re.compile(r"\w{2,}([íá]m|uji|[^o]u)|chci|nabizim|stavim|utratim")
_WANTS = ("want", "wanna", "chci", "chce", "chte", "would like")
_THIRD_SINGULAR = ("muze", "smi", "chce", "nemuze", "nesmi")


def first_persons(tokens: Sequence[Token], kinds: str = "me as") -> list[Token]:
    return [each for each in tokens if each.kind in kinds.split() or unaccented(each.word) in _FIRST_PERSON]


def is_first_person(verb: Token, mentions: Sequence[Token]) -> bool:
    return unaccented(verb.word) in _FIRST_PERSON or any(
        each.part == verb.part for each in found_in(mentions, "me")
    )


def is_speaker_s_verb(token: Token) -> bool:
    """Czech shows "I" in the verb alone: "stavím", "beru", "můžu"."""
    return token.kind in ("verb", "can", "offer") and _MY_VERB.fullmatch(token.word.lower()) is not None


def is_player_speaking(mentions: Sequence[Token]) -> bool:
    """As in "I have" and "playing as", and not in "he plays"."""
    return any(
        is_first_person(each, mentions)
        or (each.kind == "as" and "person" not in each.marks and each.word.lower() not in ("plays", "hraje"))
        for each in found_in(mentions, "have as")
    )


def wishes(tokens: Sequence[Token]) -> list[Token]:
    return [each for each in found_in(tokens, "can") if unaccented(each.word).startswith(_WANTS)]


def is_about(mark: str, tokens: Sequence[Token]) -> bool:
    """Whether a `person` or a `rival` is spoken of. In "my friend says I have ...", the friend only talks."""
    marked = [each for each in tokens if mark in each.marks]
    return bool(marked) and not first_persons(marked, "me")


def before_verb(move: Sequence[Token]) -> Sequence[Token]:
    return move[: next((at for at, token in enumerate(move) if token.kind == "verb"), len(move))]


def subject(move: Sequence[Token]) -> str | None:
    return next((each.value for each in found_in(before_verb(move), "player", None, "for")), None)


def is_third_person(move: Sequence[Token], singular: bool) -> bool:
    """`singular` counts "může" too, unless a thing of the speaker's is meant, as in "může můj šaman"."""
    opening = before_verb(move)
    asks = any((one.kind, other.kind) == ("can", "me") and not other.role for one, other in pairwise(opening))
    if asks or any(unaccented(each.word) in _I_MAY for each in opening):
        return False
    own = any("own" in each.marks or each.kind == "me" for each in opening)
    endings = _THIRD_PERSON + _THIRD_SINGULAR * (singular and not own)
    return (
        bool(found_in(opening, "them", None, "for"))
        or any(unaccented(each.word) in endings for each in move)
        or is_someone_else_s(move)
    )


def is_someone_else_s(move: Sequence[Token]) -> bool:
    """As in "can my friend build?", and not in "my friend wonders if I can build"."""
    opening = move[: len(before_verb(move)) + 1]
    if move[-1].kind == "them" and "person" in move[-1].marks and move[-2:-1] == found_in(move[-2:], "can"):
        opening = move[-2:]  # "..., can he?"
    return is_about("person", opening) and not is_first_person_s(opening)


def is_first_person_s(opening: Sequence[Token]) -> bool:
    return bool(first_persons(opening)) or any(unaccented(each.word) in _I_MAY for each in opening)


def _is_apposed(me: Token, player: Token, mentions: Sequence[Token]) -> bool:
    """As in "can I, the halflings, ..."."""
    alone = part_with(player, mentions) == [player]
    return alone and me.kind == "me" and not (me.role or player.role) and player.joint == "comma"


def is_one_person(mentions: Sequence[Token]) -> bool:
    """Whether "he" or "Anna" comes first, and can only be the one player that is named."""
    players = found_in(mentions, "player")
    if len({each.value for each in players}) != 1 or found_in(mentions, "me neighbour"):
        return False
    speaks = any(each.word.lower() not in _AS_ANYONE for each in first_persons(mentions))
    opening = mentions[: mentions.index(players[0]) + 1]
    return not speaks and is_about("person", opening) and not any("own" in each.marks for each in opening)


def speaker(mentions: Sequence[Token]) -> str | None:
    """The player in "I am the witches", or else the one that opens a text in the first person."""
    for first, second in pairwise(mentions):
        if first.role == "near":  # "next to me, the nomads"
            continue
        opening = part_with(first, mentions[: mentions.index(first) + 1])
        if found_in(opening, "neighbour them") or is_about("person", opening):
            continue  # "my opponent plays as the giants"
        if first.kind == "have" and is_first_person(first, mentions):  # "I have the dwarves"
            first = first._replace(kind="as")
        if (
            first.kind in ("as", "me")
            and second.kind == "player"
            and second.role not in ("at", "near")
            and not (second.joint and not _is_apposed(first, second, mentions))
        ):
            return second.value
    for part in parts_of(mentions):  # "I have 3 coins, giants, a house on D4"
        opened = [each for each in mentions if each.part == part[0].part - 1]
        lone = (
            len(part) == 1
            and found_in(part, "player", None)
            and part[0].joint == "comma"
            and not part[0].marks
        )
        mine = first_persons(mentions[: mentions.index(part[0])]) or is_about("own", opened)
        if (
            lone
            and mine
            and not found_in(mentions[: mentions.index(part[0])], "player neighbour them")
            and not is_about("person", opened)
        ):
            return part[0].value
    if played_for := found_in(mentions, "player", "for"):  # "za obry"
        return played_for[0].value
    for token in found_in(mentions, "player party"):  # "my halflings"
        if token.marks & {"own", "reflexive", "person", "rival"} == {"own"}:
            return token.value
    alone = mentions[1:] and mentions[0].kind == "player" and mentions[1].joint
    return mentions[0].value if alone else None
