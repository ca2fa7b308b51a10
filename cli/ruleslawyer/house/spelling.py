"""Refuses a name that the game does not have. A condition with one would never hold, and say nothing."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from ruleslawyer.asp.parsing import conditions
from ruleslawyer.asp.program import Program, names_in, variables_in
from ruleslawyer.asp.statements import Statement
from ruleslawyer.asp.terms import spell
from ruleslawyer.base.errors import InputError
from ruleslawyer.reading.names import fold
from ruleslawyer.rulebook.rulebook import Rulebook

Place = tuple[str, int]  # a predicate and one of its arguments
HEX = re.compile(r'"[A-Z]+\d+"')


def check_spelling(shipped: Rulebook, rules: Sequence[Statement], declaring: Sequence[Statement]) -> None:
    program = shipped.program
    known = {name for each in program.statements for name in names_in(each.text)}
    known |= {*map(spell, shipped.vocabulary.words), *(spell(each) for each in shipped.catalogue.readings)}
    # Where a situation names its own players and draws its own map, only a likely slip can be told.
    free = _linked(program.rules, {("mover", 0)}) if "situation_gives_names" in program.rules_for else set()
    normal = [each for each in rules if each.normal]
    changes = [each for each in declaring if each.head.name == "change"]
    own = {each.head.name for each in normal} - program.rules_for.keys()
    compared = _linked(
        normal,
        {
            place
            for each in normal
            for place in _places(each)
            if place[0] not in own and place[0] in {*program.rules_for, *program.inputs}
        },
    )
    coined = {name for each in rules if not each.normal for name in names_in(each.text)} | own
    for rule in (*normal, *changes):
        for terms in rule.head.alternatives:
            fresh = (
                term
                for at, term in enumerate(terms)
                if rule.head.name not in own or (rule.head.name, at) not in compared
            )
            coined.update(name for term in fresh for name in names_in(term))
    coined |= {terms[0] for each in declaring for terms in each.head.alternatives if terms}

    def refuse(rule: Statement, name: str, sure: bool) -> None:
        nearest = _nearest(shipped, name, known, 0.6 if sure else 0.8)
        if sure or nearest:
            raise InputError(f"The game has no {name}.", f"Hra nezná {name}.", rule.file, rule.line, nearest)

    for rule in (*rules, *declaring):
        _check_commands(program, rule)
        for place, name in _uses(rule, own):
            if (
                name not in known
                and name not in coined
                and place not in free
                and not (free and HEX.fullmatch(name))
            ):
                refuse(rule, name, sure=not free or (place is not None and place[0] not in own))
    for rule in changes:  # a new value may bring a new name, but seldom one that is nearly an old one
        for name in (
            {name for terms in rule.head.alternatives for name in names_in(terms[-1])} - known - {"nothing"}
        ):
            if name[0] != '"':
                refuse(rule, name, sure=False)


def _uses(rule: Statement, own: set[str]) -> Iterator[tuple[Place | None, str]]:
    """The names that the rule tests, each with its place if it is a whole argument."""
    for literal in (*rule.body, *([rule.head] if rule.normal and rule.head.name in own else [])):
        for terms in literal.alternatives:
            for at, term in enumerate(terms):
                nested = bool(re.match(r"\w+\(", term))
                yield from ((None if nested else (literal.name, at), name) for name in names_in(term))
    for condition in conditions(rule):
        if not condition.literals:
            # `X = f(Y)` may build a term of the file's own.
            yield from ((None, name) for name in names_in(condition.text) if f"{name}(" not in condition.text)


def _check_commands(program: Program, rule: Statement) -> None:
    given = [each for statement in program.rules for each in statement.body if each.name == "does"]
    for literal in (each for each in rule.body if each.name == "does"):
        for name, *_ in filter(None, literal.patterns):
            forms = [each for each in given if [name] in map(list, each.patterns)]
            if name and not forms:
                commands = {str(pattern[0]) for each in given for pattern in each.patterns if pattern[0]}
                nearest = next(iter(get_close_matches(name, commands, 1, 0.5)), None)
                raise InputError(
                    f"The game has no command {name}.",
                    f"Hra nezná příkaz {name}.",
                    rule.file,
                    rule.line,
                    nearest,
                )
            sizes = {len(each.inner[0]) if each.inner else 0 for each in forms if len(each.patterns) == 1}
            if (
                name
                and sizes
                and len(literal.patterns) == 1
                and len(literal.inner[0] if literal.inner else ()) not in sizes
            ):
                count = "/".join(map(str, sorted(sizes)))
                raise InputError(
                    f"The command {name} takes {count} argument(s).",
                    f"Počet argumentů příkazu {name}: {count}.",
                    rule.file,
                    rule.line,
                )


def _nearest(shipped: Rulebook, name: str, known: set[str], cutoff: float) -> str | None:
    word, vocabulary = name.strip('"'), shipped.vocabulary
    meant = (
        each for each in vocabulary.words if fold(word) in map(fold, (each, *vocabulary.spellings(each)))
    )
    candidates = sorted(
        each
        for each in known
        if each.strip('"') not in shipped.program.rules_for or each in map(spell, vocabulary.words)
    )
    if name.upper() in known:
        return name.upper()
    return next(map(spell, meant), None) or next(iter(get_close_matches(name, candidates, 1, cutoff)), None)


def _places(rule: Statement) -> dict[Place, set[str]]:
    """The variables that stand alone in each place."""
    found: dict[Place, set[str]] = {}
    for literal in rule.literals:
        for terms in literal.alternatives:
            for at, term in enumerate(terms):
                if term != "_" and variables_in(term) == [term]:
                    found.setdefault((literal.name, at), set()).add(term)
    return found


def _linked(rules: Sequence[Statement], start: set[Place]) -> set[Place]:
    """The places that hold the same kind of thing, as shared variables tell."""
    found, size, placed = set(start), 0, list(map(_places, rules))
    while len(found) > size:
        size = len(found)
        for places in placed:
            shared = {name for place in found & places.keys() for name in places[place]}
            found |= {place for place, names in places.items() if names & shared}
    return found
