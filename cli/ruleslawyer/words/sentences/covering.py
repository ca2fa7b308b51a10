"""Finds the fewest parts of a move that account for all that a sentence mentions."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from ruleslawyer.asp.terms import Arguments
from ruleslawyer.base.errors import InputError
from ruleslawyer.words.sentences.clauses import Clause, UnfitError, found_in, part_with, unclear
from ruleslawyer.words.sentences.persons import first_persons
from ruleslawyer.words.sentences.tokens import Token

# One way to read a clause: commands, perhaps with blanks that the rest of the sentence fills.
Meaning = list[Arguments]
Reader = Callable[[Clause], list[Meaning]]

MOST_MEANINGS = 40
_LONGEST_CLAUSE = 20  # mentions
# What it costs to start a clause: after a comma or an "and", at a verb, and anywhere else.
_AT_JOINT, _AT_VERB, _ELSEWHERE = 1.0, 1.25, 1.5
_UNREAD, _UNREAD_WORD = 100.0, 50.0
_PASSED_OVER = 5.0  # a weak word, so that any reading that accounts for it wins


class _Part(NamedTuple):
    tokens: Sequence[Token]
    meanings: list[Meaning]
    error: InputError | None = None


class _Cover(NamedTuple):
    cost: float
    ways: list[tuple[_Part, ...]]


class Grammar(NamedTuple):
    readers: Sequence[Reader]  # one for each kind of move
    riders: Sequence[Reader]  # those that may start in mid-phrase, as "Earth 1" in "temple with Earth 1"
    rider_kinds: Sequence[str]  # the kinds of mention that a rider may start with
    weak: str  # mentions that add nothing to a phrase that is whole without them, as "go" in "go kill it"


def meanings_of(mentions: Sequence[Token], grammar: Grammar) -> list[Meaning]:
    """Each cheapest reading of the whole."""
    starts = {0: _AT_JOINT}
    for place, token in enumerate(mentions[1:], 1):
        if token.joint:
            starts[place] = _AT_JOINT
        elif (
            token.kind == "not"
            or "more" in token.marks
            or (token.kind == "verb" and not _leans_on_verb(mentions[place - 1]))
        ):
            starts[place] = _AT_VERB
        elif token.kind in grammar.rider_kinds or token.role in ("with", "for"):
            starts[place] = _ELSEWHERE
    covers = {0: _Cover(0, [()])}
    for end in [*list(starts)[1:], len(mentions)]:
        for start, opening in starts.items():
            if start in covers and 0 < end - start <= _LONGEST_CLAUSE:
                allowed = grammar.riders if opening == _ELSEWHERE else grammar.readers
                cost, part = _read(mentions, start, end, allowed, grammar.weak)
                cost += covers[start].cost + opening
                ways = [(*way, part) for way in covers[start].ways]
                if end not in covers or cost < covers[end].cost:
                    covers[end] = _Cover(cost, ways)
                elif cost == covers[end].cost:
                    covers[end] = _Cover(cost, (covers[end].ways + ways)[:MOST_MEANINGS])
    if len(mentions) not in covers:
        raise unclear(mentions[-1])
    best = covers[len(mentions)].ways
    if errors := [part.error for part in best[0] if part.error]:
        doubts = found_in(mentions, "doubt")
        raise unclear(doubts[0]) if doubts else errors[0]
    return [meaning for way in best for meaning in islice(_joined(way), MOST_MEANINGS)]


def _leans_on_verb(token: Token) -> bool:
    """A negation does, and so does the subject in "and blue takes"."""
    return token.kind == "not" or (token.kind == "player" and bool(token.joint) and not token.role)


def _read(
    mentions: Sequence[Token], start: int, end: int, readers: Sequence[Reader], weak: str
) -> tuple[float, _Part]:
    """The clause as the readers that it strains least take it, or the error of the one that came closest."""
    tokens, before = mentions[start:end], mentions[:start]
    left = Clause(tokens).left
    if not left:
        return 0, _Part(tokens, [[]])
    meanings: list[Meaning] = []
    least = _UNREAD + _UNREAD_WORD * (len(left) + 1)
    error = unclear((found_in(left, "not number player") or left)[0])
    for reader in readers:
        clause, fault = Clause(tokens, before), None
        try:
            found = reader(clause)
        except UnfitError:
            continue
        except InputError as raised:
            found, fault = [], raised
        read = {token.part for token in tokens if token not in clause.tokens}
        for token in found_in(clause.left, weak):
            if token.part in read and token.amount is None and not _only_tells(token, tokens, mentions):
                clause.remove(token)
                clause.strain += _PASSED_OVER
        if clause.left and not fault:
            fault = unclear(min(clause.left, key=lambda token: token.kind not in ("not", "doubt")))
        cost = _UNREAD + _UNREAD_WORD * len(clause.left) if fault else clause.strain
        if cost < least:
            least, meanings, error = cost, [], fault or error
        if cost == least and not fault:
            meanings += [each for each in found if each not in meanings]
    return least, _Part(tokens, meanings, None if least < _UNREAD else error)


def _only_tells(token: Token, clause: Sequence[Token], mentions: Sequence[Token]) -> bool:
    """In "I have a token on B1 and reinforce A2", B1 is no part of the move."""
    part = part_with(token, mentions)
    if token.kind != "have" or not found_in(part, "hex") or found_in(part, "verb caravan"):
        return False
    aimed = any(each not in part and each.role != "from" for each in found_in(mentions, "hex"))
    return aimed or bool(first_persons(part) and not found_in(clause, "verb"))


def _joined(parts: Sequence[_Part]) -> Iterator[Meaning]:
    """In the order of play: what "after", "if" or "first" brings in comes earlier, and "before" later."""
    ranks: list[int] = []
    for part in parts:
        joint = part.tokens[0].joint
        rank = (
            ranks[-1] if ranks and joint in ("and", None) else {"earlier": -1, "later": 1}.get(joint or "", 0)
        )
        ranks.append(-1 if any(token.kind == "first" for token in part.tokens) else rank)
    ordered = [part.meanings for _, part in sorted(zip(ranks, parts, strict=True), key=lambda pair: pair[0])]
    for choice in product(*ordered):
        yield [command for meaning in choice for command in meaning]
