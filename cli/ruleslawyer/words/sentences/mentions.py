"""What a text mentions: its nouns and verbs, each with its preposition, number and adjectives."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ruleslawyer.base.language import Language
from ruleslawyer.words.asking.lexicon import FILLER, unaccented
from ruleslawyer.words.sentences.tokens import UNKNOWN, Token

# These may be left over when a move has been read, since they cannot change it.
IDLE = frozenset({"me", "them", "can", "as", "it", "turn", "first", "space", UNKNOWN})
_COUNTED = (
    "resource",
    "spades",
    "steps",
    "building",
    "piece",
    "trade",
    "caravan",
    "bridge",
    "key",
    "space",
    "town",
    "track",
)
# A preposition reaches past these to the noun, as in "from blue's city".
_MODIFIERS = ("player", "colour", "number", "space", "them", "all", "free", UNKNOWN)
_OF_ONE_CLAUSE = {"person", "rival", "lacking", "too", "there", "again"}
_INSTEAD = ("instead", "místo", "misto", "namísto")
_AFFORDED = ("building", "wonder", "a_wonder", "bridge", "track")
_NTH = re.compile(r"third|fourth|fifth|ninth|treti|ctvrt(y|ou)|pat(y|ou)")
_WOULD = ("by", "bych", "bychom", "aby", "abych")
TIMES = re.compile("(?i)(ice|kr[aá]t)$")
_PAST = {
    "en": re.compile(r".*ed|built|took|taken|dug|sent|burnt|got|chose|spent|paid|went|flew"),
    "cs": re.compile(
        r"(?!s?pali$|posil[ai]$|vysila$|[ud]*dela$).*[aeiuy]l[aiyo]?"
        r"|.{4,}([ae]n([yoa]|ej)|(en|ovan|opan|elan)e)"
    ),
}


def mentions_of(tokens: Sequence[Token], lang: Language) -> list[Token]:
    found: list[Token] = []
    role: str | None = None
    joint: str | None = None
    marks: set[str] = set()
    for place, token in enumerate(tokens):
        if token.word.lower() == "turn" and all(
            each.kind == "joint" for each in tokens[place + 1 : place + 2]
        ):
            token = token._replace(kind="turn")  # "red's turn"
        if token.word.lower() in _INSTEAD and "building" in (
            each.kind for each in tokens[place + 1 : place + 4]
        ):
            token = token._replace(kind="role", value="instead")
        if token.kind == "doubt" and token.word.lower() in _INSTEAD and role in ("at", "to"):
            token = token._replace(kind="space")  # "na místo za tři"
        ends = all(each.kind == "joint" for each in tokens[place + 1 : place + 2])
        if (role, token.word.lower()) == ("to", "spend") and ends and found and found[-1].kind != "can":
            role = None
            continue  # "3 workers to spend"
        if unaccented(token.word) in ("jde", "pujde") and _has_verb_ahead(tokens, place):
            token = token._replace(kind="can", value="")  # "jde tam postavit?"
        if token.word.lower() == "one" and _is_pronoun(tokens, place):
            marks.discard("more")
            continue
        if token.kind == "have" and role and unaccented(token.word) == "vlastni":  # "na vlastní žeton"
            marks |= {"own", "reflexive"}
            continue
        if _NTH.fullmatch(unaccented(token.word)) and [
            each.kind for each in tokens[place + 1 : place + 2]
        ] == ["building"]:
            continue  # "a fourth temple" is one temple
        if _NTH.fullmatch(token.word) and [each.word for each in tokens[place + 1 : place + 2]] == ["one"]:
            token = token._replace(kind="mark", value="more")  # "a fifth one"
        if _is_ordinal(tokens, place):
            token = token._replace(kind="number", value="1" if token.kind == "first" else "2")
        if token.kind == "joint":
            if token.word in "-:/" and _between_twins(tokens, place):  # F4-G3, 4:2
                role = (
                    "to"
                    if token.word == "-" and found[-1:] and found[-1].kind == "hex" and not role
                    else role
                )
                continue
            if (
                token.word.lower() == "ale"
                and found
                and ((found[-1].kind == "have" and not joint) or "past" in marks)
            ):
                continue  # "průmysl má ale na trojce"
            between = [each.kind for each in found[-2:] if each.role == "between"]
            if token.value == "and" and between == ["hex"] and found[-1].role == "between":
                role = "between"
                continue
            if marks == {"own"} and found and not joint and found[-1].kind == "hex":  # "a na F4 můj"
                found.append(Token("me", "", tokens[place - 1].word, part=found[-1].part))
            _mark_last(found, marks, joint)
            if token.word == "?" and joint != "stop":
                opened = last_sentence_start(found)
                found[opened:] = [each._replace(asked=True) for each in found[opened:]]
            joint = joint if joint and token.value in ("and", "comma") and joint != "comma" else token.value
            role, marks = None, set()
        elif token.kind == "role":
            # In "from the city on A1", "on" belongs to the city.
            goes_on = (role, token.value) in (
                ("near", "to"),
                ("near", "from"),
                ("at", "near"),
                ("to", "near"),
            )
            role = role if goes_on else token.value  # "on the neighbouring G5"
            if role == "at" and found and not joint and found[-1].kind in ("piece", "building"):
                follows = tokens[place + 1 : place + 3]
                if found[-1].role in ("from", "near", "across") and any(
                    each.kind == "hex" for each in follows
                ):
                    role = found[-1].role
        elif token.kind == "mark":
            marks.add(token.value)
        elif token.kind != FILLER:
            last = found[-1] if found and not joint else None
            part = (found[-1].part if found else 0) + bool(joint and found)
            if token.kind == "verb":
                marks = marks - {"past"} | (
                    {"past"} if _is_past(tokens, place, lang, "past" in marks) else set()
                )
            if token.kind == "not" and lang == "cs" and any(_denies_too(each, token, part) for each in found):
                continue
            if token.kind == "hex" and last and last.kind in ("piece", "building") and role is None:
                role = last.role if last.role in ("from", "near", "across") else None
            if token.kind == "player" and last and (last.kind, last.role, role) == ("building", "near", None):
                role = "near"  # "vedle domku nomádů"
            track = -2 if last and last.kind == "level" and found[1:] else -1
            # "Shipping level 1", but not "advance shipping twice"
            repeats = TIMES.search(token.word) and any(each.kind == "verb" for each in found)
            if last and token.kind == "number" and not (role or repeats) and found[track].kind == "track":
                found[track] = found[track]._replace(amount=int(token.value))
                continue
            if (
                token.kind == "player"
                and last
                and last.value == "use"
                and last.word.lower().startswith(("play", "hra"))
            ):
                found[-1] = last._replace(kind="as", value="")  # "I play the witches"
            affords = last and last.kind == "have" and last.word.lower().startswith(("m", "nem"))
            if last and affords and (lang, role) == ("cs", "at") and token.kind in _AFFORDED:
                found[-1], role = last._replace(kind="verb", value="make"), None  # "mám na chrám?"
            token = token._replace(role=role, marks=frozenset(marks), joint=joint, part=part, place=place)
            found += _with_zero_denied(_counted(token, found, last))
            joint = None
            if (token.kind, role) == ("player", "for"):
                role = None  # "za obry" governs nothing more
            elif token.kind not in _MODIFIERS or (
                token.kind == "number" and _ends_phrase(tokens, place, lang)
            ):
                role, marks = None, set()
    _mark_last(found, marks, joint)
    return found


def last_sentence_start(mentions: Sequence[Token]) -> int:
    return max((at for at, each in enumerate(mentions) if each.joint == "stop"), default=0)


def _counted(token: Token, found: list[Token], last: Token | None) -> Token:
    """Takes the number before a noun out of `found`, and makes it the noun's amount."""
    if token.kind not in _COUNTED or token.value in ("barbarian", "city_state"):
        return token
    back = 2 if last and last.kind in ("free", "bonus_card", "cults", UNKNOWN) and found[1:] else 1
    number = found[-back] if last else None
    if number and number.kind == "number" and (number.role, number.part) == (token.role, token.part):
        before = found[-back - 1] if len(found) > back and not number.joint else None
        # In "Fire 2 town", the number is the cult's.
        if not (
            before
            and before.kind == "cult"
            and not number.role
            and token.kind in ("building", "town", "track")
        ):
            del found[-back]
            return token._replace(amount=int(number.value), joint=number.joint, marks=token.marks - {"a"})
    return token._replace(amount=1) if "a" in token.marks and token.kind != "space" else token


def _with_zero_denied(token: Token) -> list[Token]:
    """Of things that no track or stock counts, "0 towns" is "no towns"."""
    if token.amount != 0 or token.kind in ("resource", "track"):
        return [token]
    return [token._replace(kind="not", value="", amount=None), token._replace(amount=None, joint=None)]


def _is_past(tokens: Sequence[Token], place: int, lang: Language, already: bool) -> bool:
    """Czech shows the tense in the verb, but "by" and "aby" borrow that form for a wish."""
    word = tokens[place].word
    if already and (lang == "en" or tokens[place - 1].word == word):
        return True
    clause = list(takewhile(lambda each: each.kind != "joint", tokens[:place][::-1]))
    near = (*tokens[max(place - len(clause) - 1, 0) : place], *tokens[place + 1 : place + 2])
    wished = any(unaccented(each.word) in _WOULD for each in near)
    return bool(_PAST[lang].fullmatch(unaccented(word).split()[0])) and not wished


def _denies_too(earlier: Token, no: Token, part: int) -> bool:
    """In "žádnou kartu si nebere", two words make one denial."""
    words = [unaccented(each.word) for each in (earlier, no)]
    agreeing = [word.startswith(("nic", "zadn", "ani")) and word != "aniz" for word in words]
    return (
        (earlier.kind, earlier.part) == ("not", part)
        and agreeing[0] != agreeing[1]
        and (agreeing[0] or earlier.word.lower() != "ne")
    )


def _has_verb_ahead(tokens: Sequence[Token], place: int) -> bool:
    clause = takewhile(lambda each: each.kind != "joint", tokens[place + 1 :])
    return any(each.kind == "verb" and each.word.lower().endswith("t") for each in clause)


def _is_ordinal(tokens: Sequence[Token], place: int) -> bool:
    """As in "in the second slot", not the one more of "a second spade" nor the "first" of "first I dig"."""
    following = tokens[place + 1].kind if tokens[place + 1 :] else "joint"
    ranked = following in ("slot", "round", "level", "bowl", "steps")
    bare = following in ("number", "joint") and [
        each.value for each in tokens[:place] if each.kind != FILLER
    ][-1:] == ["at"]
    return (
        (ranked or bare)
        and tokens[place].kind in ("mark", "first")
        and tokens[place].word.lower().startswith(("second", "druh", "first"))
    )


def _is_pronoun(tokens: Sequence[Token], place: int) -> bool:
    """As in "build another one" and "the one that scores": it counts nothing."""
    before, after = (
        "".join(each.word.lower() for each in tokens[at : at + 1]) for at in (place - 1, place + 1)
    )
    built = any(each.value == "build" for each in tokens[max(place - 3, 0) : place])
    described = before == "the" or any(
        each.kind in ("resource", "building") for each in tokens[place - 1 : place]
    )
    return (before in ("another", "new") and built) or (described and after in ("that", "which", "with"))


def _ends_phrase(tokens: Sequence[Token], place: int, lang: Language) -> bool:
    """As "na trojku" does, and a number before a verb."""
    noun = lang == "cs" and re.search("[kc][aeuy]$", tokens[place].word)
    return bool(noun) or any(
        each.kind == "can" or each.value == "attack" for each in tokens[place + 1 : place + 2]
    )


def _mark_last(found: list[Token], marks: set[str], joint: str | None) -> None:
    """An adjective with no noun, as in "one more", goes with the word before."""
    marks = marks - _OF_ONE_CLAUSE if joint else marks
    if found and marks - {"a"}:
        found[-1] = found[-1]._replace(marks=found[-1].marks | marks - {"a", "own", "reflexive"})


def _between_twins(tokens: Sequence[Token], place: int) -> bool:
    kinds = {each.kind for each in (*tokens[place - 1 : place], *tokens[place + 1 : place + 2])}
    return kinds in ({"hex"}, {"number"})
