"""Spells out what a dispute says only by pointing: "there", "holds it", "me too", a person's name."""

from collections.abc import Sequence
from itertools import pairwise

from ruleslawyer.words.sentences.clauses import Clause, found_in, parts_of
from ruleslawyer.words.sentences.persons import first_persons, speaker
from ruleslawyer.words.sentences.tokens import UNKNOWN, Token

_POINTING = {"have", "player", "not", "same", "tile", "bonus_card", "favor_tile"}
WHO = "player me as them neighbour"


def with_names_as_persons(mentions: Sequence[Token]) -> list[Token]:
    """In "Petr plays the giants" and "Jana has ...", the unknown word is somebody."""
    found = _with_seat_told(mentions)
    for at in reversed(range(len(found) - 1)):
        name, following = found[at : at + 2]
        named = (
            name.kind == UNKNOWN
            and name.word.istitle()
            and (name.joint or not at or following.role in ("with", "for"))
        )
        he = any("person" in each.marks for each in found_in(found[at:], "them as"))
        he = he or (following.value == "take" and "past" in following.marks)
        acts = he and following.kind in ("verb", "can") and not following.joint
        if (
            named
            and (acts or following.kind in ("as", "have", "player"))
            and following.joint in (None, "comma")
        ):
            marks = following.marks | {"person"}
            found[at : at + 2] = [following._replace(joint=name.joint, marks=marks)]
    return found


def _with_seat_told(mentions: Sequence[Token]) -> list[Token]:
    """A text may open with who plays what: "Jana has the giants", "my friend has blue"."""
    found = list(mentions)
    at = int(bool(found_in(found[:1], UNKNOWN)))
    if [each.kind for each in found[at : at + 2]] == ["have", "player"] and not first_persons(
        found[: at + 1]
    ):
        having, seat, *rest = found[at:]
        ends = not (seat.joint or seat.role) and rest and (rest[0].joint or rest[0].role == "with")
        if ends and (at or "person" in having.marks) and having.word.lower() in ("has", "má", "ma"):
            found[: at + 1] = [having._replace(kind="as", word="plays", marks=frozenset({"person"}))]
    return found


def with_owner_first(mentions: list[Token]) -> list[Token]:
    """A piece whose owner is told afterwards, as in "the token on A2, which is blue's"."""
    mover = speaker(mentions) or next((each.value for each in found_in(mentions, "player")), None)
    for at, (piece, place) in enumerate(pairwise(mentions)):
        if piece.kind not in ("piece", "building") or place.kind != "hex" or piece.marks:
            continue
        part = [each for each in mentions[at + 2 :] if each.part == place.part + 1]
        owners = [each for each in found_in(part, "player", None) if each.value != mover]
        says_so = found_in(part, "belongs") or piece.kind == "piece"
        if len(owners) == 1 and says_so and found_in(part, f"player belongs piece={piece.value}") == part:
            owner = owners[0]._replace(role=piece.role, joint=piece.joint, part=piece.part)
            rest = [each for each in mentions[at + 1 :] if each not in part]
            return [*mentions[:at], owner, piece._replace(joint=None), *rest]
    return mentions


def with_appositions_joined(mentions: list[Token]) -> list[Token]:
    """As in "Fakirs on E6, just a dwelling" and "a barbarian next door, A2"."""
    parts = parts_of(mentions)
    for before, part in pairwise(parts):
        alone, said = Clause(part).left, Clause(before).left
        if part != alone or alone[1:] or part[0].joint != "comma" or part[0].role:
            continue
        if found_in(before, "verb can") or (part[0].amount or 1) > 1:
            continue
        things, places = found_in(said, "building piece"), found_in(said, "hex")
        placed = (
            part[0].kind == "building"
            and not things
            and found_in(said, "player")
            and found_in(said[-1:], "hex player")
            and len(places) == 1
        )
        counts = (
            part[0].kind == "number"
            and found_in(said[-1:], "resource round track")
            and said[-1].amount is None
        )
        if placed or counts or (part[0].kind == "hex" and len(things) == 1 and not places):
            part[0] = part[0]._replace(joint=None, part=before[0].part)
    return [token for part in parts for token in part]


def with_the_forgotten_wished(mentions: list[Token]) -> list[Token]:
    """In "I forgot to upgrade, can I still do it?", the upgrade is the move."""
    found = list(mentions)
    for at, (word, verb) in enumerate(pairwise(mentions)):
        later = [each for each in mentions if each.part > verb.part]
        forgot = word.word.lower().startswith(("forgot", "zapom")) and not verb.joint
        if forgot and found_in(later, "can") and not found_in(later, "verb"):
            found[at] = word._replace(kind="can", value="")
    return found


def spelled_out(
    clause: list[Token], before: Sequence[Token], mentions: Sequence[Token], move: Sequence[Token]
) -> list[Token]:
    """A clause about the table. `before` is the one before it."""
    said = {each.kind for each in Clause(clause).left}
    too = Clause(clause).marked("too")
    if too and found_in(clause, "me player") and said <= {"player", "have"}:
        repeated = [*clause, *(each for each in before if each.kind not in WHO.split())]
        return [each._replace(marks=each.marks - {"person", "rival"}) for each in repeated]
    if said == {"player", "not"} and (passing := found_in(before, "verb=pass")):  # "and the witches haven't"
        return [*clause, passing[0]._replace(joint=None)]
    if said - {"have", "level"} == {"number"} and (track := _track_meant(clause, before, mentions, move)):
        return [track._replace(role=None, joint=None, amount=None, marks=frozenset()), *clause]
    if said - {"have"} == {"number"}:
        return _with_what_is_counted(clause, before, move)
    if said == {"have", "all"} and found_in(move, "wonder"):
        return []  # "and he has both": what is paid is held
    if "have" in said and said <= _POINTING:
        return _with_what_is_held(clause, move)
    return _with_place(clause, mentions, move)


def _track_meant(
    clause: list[Token], before: Sequence[Token], mentions: Sequence[Token], move: Sequence[Token]
) -> Token | None:
    """As in "can I advance shipping? I am on 3 already"."""
    tracks = found_in(move, "track")
    rivals = found_in(mentions, "cult bowl round") or found_in(before, "resource")
    return tracks[0] if len(tracks) == 1 and found_in(clause, "number level", "at") and not rivals else None


def _with_what_is_counted(clause: list[Token], before: Sequence[Token], move: Sequence[Token]) -> list[Token]:
    cults, cards, numbers = found_in(move, "cult"), found_in(before, "type"), found_in(clause, "number")
    on_it = found_in(clause, "number", "at")
    there = Clause(clause).marked("there")
    if len(cults) == 1 and (there or (on_it and not found_in(before, "cult bowl"))):  # "I am on 4 there"
        return [*clause, cults[0]._replace(role="at", joint=None)]
    if not found_in(clause, "have"):
        if on_it and len(cards) == 1:  # "the card is on 2"
            return [cards[0]._replace(role=None, joint=None), *clause]
        # As in "no priests (zero)"
        return [] if found_in(clause, "number=0") and found_in(before, "not") else clause
    paid = found_in(move, "resource", None, "with")
    if found_in(move, "verb=buy") or not paid:
        paid = found_in(move, "resource", "for", "with") or found_in(move, "trade")
    # "I have 5 of them", and "od každé mám jednu"
    if len(numbers) == 1 and paid and (len(paid) == 1 or found_in(clause, "have number", "from")):
        held = (each._replace(role=None, joint=None, amount=int(numbers[0].value)) for each in paid)
        return [*(each for each in clause if each not in numbers), *held]
    return clause


def _with_what_is_held(clause: list[Token], move: Sequence[Token]) -> list[Token]:
    """As in "but they hold it", and not in "I have the witches"."""
    names_the_speaker = {each.kind for each in Clause(clause).left} == {"have", "player"} and first_persons(
        clause
    )
    owned = found_in(clause, "player them me not same tile") or Clause(clause).marked("past")
    things = found_in(move, "code") or (found_in(move, "resource") if found_in(clause, "not") else [])
    if len(things) != 1 or names_the_speaker or not owned:
        return clause
    told = [each for each in clause if each.kind not in ("same", "tile")]
    return [*told, things[0]._replace(role=None, amount=None, marks=frozenset())]


def _with_place(clause: list[Token], mentions: Sequence[Token], move: Sequence[Token]) -> list[Token]:
    said = {each.kind for each in Clause(clause).left}
    there = Clause(clause).marked("there")
    if there and "hex" not in said and said & {"piece", "building", "caravan", "terrain"}:
        earlier = [each for each in found_in(mentions, "hex") if each.part < clause[0].part]
        return [*clause, *(each._replace(role="at", marks=frozenset()) for each in earlier[-1:])]
    places = found_in(move, "hex", None, "at", "to")
    if (
        said - {"have", "belongs"} == {"piece", "player"}
        and len(places) == 1
        and found_in(clause, "piece=token")
    ):
        return [*clause, places[0]._replace(role="at", joint=None)]  # "but that token is red's"
    follows = clause[0].joint == "comma" and clause[0].part - 1 == move[-1].part
    if follows and said - {"terrain"} == {"have", "hex"}:
        return [*found_in(move[-1:], "city_state"), *clause]  # "Geneva, which lies on A3"
    return clause
