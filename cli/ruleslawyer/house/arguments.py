"""Finds arguments that are not what was meant, by the company that each keeps in the shipped rules.

ASP has no types, so `building(Hex, Faction, _)` is no error. It just never holds.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence

from ruleslawyer.asp.program import Program, variables_in
from ruleslawyer.asp.statements import Statement
from ruleslawyer.asp.terms import STRING, is_constant
from ruleslawyer.base.errors import InputError
from ruleslawyer.house.declarations import error_at
from ruleslawyer.house.spelling import HEX

Place = tuple[str, int, int]  # a predicate or a command, its number of arguments, and one of them
Company = dict[Place, set[Place | str]]  # the places that share a variable with it, and the names in it
_VARIABLE, _NAME = re.compile(r"[A-Z][\w']*"), re.compile(rf"{STRING}|[a-z][\w']*")
_WELL_KNOWN = 5  # of a derived predicate with less company, a right use often looks strange too
_ANY_HEX = ("touches", 2, 0)  # no shipped rule names a hex
_MOVER = ("mover", 1, 0)
_ANY_PLAYER = ("player", "faction", "mover", "who", "anyone", "hrac", "rasa")
_COMMAND = re.compile(r"(\w+)\(([^()]*)\)")


def doubtful_arguments(shipped: Program, rules: Sequence[Statement]) -> Iterator[InputError]:
    usual = _company(shipped.rules)
    for rule in rules:
        if found := next(_strays(rule, usual, shipped.inputs), None):
            name, written, meant = found
            yield error_at(
                rule,
                f"Argument {written} of {name} looks like its argument {meant}. Check their order.",
                f"{written}. argument u {name} vypadá jako {meant}. argument. Zkontrolujte jejich pořadí.",
            )
        for term, name in _misspelled_names(rule, usual):
            yield error_at(
                rule,
                f"{term} is not the name {name}, which has small letters and no quotation marks.",
                f"{term} není jméno {name}, které se píše malými písmeny a bez uvozovek.",
            )


def _misspelled_names(rule: Statement, usual: Company) -> Iterator[tuple[str, str]]:
    """`mover(Nomads)` holds of every player, and `mover("red")` of none."""
    variables = variables_in(rule.text)
    for place, term in _arguments(rule):
        name = term.strip('"').lower()
        if place == _MOVER and term == f'"{name}"' and is_constant(name):
            yield term, name
        elif variables.count(term) == 1:
            somebody = place == _MOVER and name[2:] and name not in _ANY_PLAYER
            if somebody or name in _known(place, usual):
                yield term, name


def _known(place: Place, usual: Company) -> set[Place | str]:
    near = usual.get(place, set())
    names = {name for each in near if isinstance(each, tuple) for name in usual[each]}
    return near | {name for name in names if isinstance(name, str)}


def _strays(rule: Statement, usual: Company, inputs: Container[str]) -> Iterator[tuple[str, int, int]]:
    for place, company in _company([rule]).items():
        name, size, at = place
        own = _known(place, usual)
        enough = 1 if name in inputs else _WELL_KNOWN
        if len(usual.get(place, ())) >= enough and own.isdisjoint(company):
            for other in range(size):
                theirs = _known((name, size, other), usual)
                # Two hexes, or two players, can stand either way round.
                if theirs & company and theirs.isdisjoint(own):
                    yield name, at + 1, other + 1


def _company(rules: Iterable[Statement]) -> Company:
    found: Company = defaultdict(set)
    for rule in rules:
        shared: dict[str, set[Place]] = defaultdict(set)
        for place, term in _arguments(rule):
            if _VARIABLE.fullmatch(term):
                shared[term].add(place)
            elif HEX.fullmatch(term):
                found[place].add(_ANY_HEX)
            elif _NAME.fullmatch(term):
                found[place].add(term)
        for places in shared.values():
            for place in places:
                found[place] |= places - {place}
    return found


def _arguments(rule: Statement) -> Iterator[tuple[Place, str]]:
    for literal in rule.literals:
        for terms in literal.alternatives:
            name = literal.name
            if name == "does" and (command := _COMMAND.fullmatch(terms[0])):
                name, terms = f"does({command[1]})", command[2].split(",")
            yield from (((name, len(terms), at), term) for at, term in enumerate(terms))
