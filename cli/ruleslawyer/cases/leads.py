"""Disputes for `--find` to start from: the shipped cases nearest to what house rules mention, bent to fit."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from ruleslawyer.api.checking import parse_move
from ruleslawyer.api.loading import read_unvalidated
from ruleslawyer.asp import parsing
from ruleslawyer.asp.program import names_in, variables_in
from ruleslawyer.asp.state import State
from ruleslawyer.asp.statements import NEEDED, Statement
from ruleslawyer.asp.terms import Term, parse, spell, split
from ruleslawyer.base import paths
from ruleslawyer.base.errors import InputError
from ruleslawyer.cases.case import Case, read_cases
from ruleslawyer.cases.matching import shown
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.playing import Row
from ruleslawyer.referee.situation import COMMON_KEYS, Situation, common_field
from ruleslawyer.rulebook.rulebook import Source

_PLAIN_TERM = re.compile(r'[a-z]\w*|\d+|"[^"]*"')
Dispute = tuple[Case, Situation, list[Row]]


def leads(game: Game, sources: Sequence[Source]) -> Iterator[dict[str, Any]]:
    parsed = (each for file, text in sources for each in parsing.parse(text, file))
    rules = [each for each in parsed if each.normal and each.head.name not in ("house_rule", "extends")]
    disputes = [(each, _names(*each)) for each in _disputes(game)]
    ranked = []
    for rule in rules:
        mentioned = set(names_in(rule.text))
        weights = {
            name: 1 / count for name in mentioned if (count := sum(name in names for _, names in disputes))
        }
        commands = {each.patterns[0][0] for each in rule.body if each.name == "does" and each.role == NEEDED}

        def nearness(
            entry: tuple[Dispute, set[str]],
            weights: dict[str, float] = weights,
            commands: set[str | None] = commands,
        ) -> tuple[int, float]:
            return len(commands & entry[1]), sum(weights.get(name, 0) for name in entry[1])

        near = sorted((each for each in disputes if nearness(each)[1]), key=nearness, reverse=True)
        ranked += [(place, rule, dispute) for place, (dispute, _) in enumerate(near)]
    for _, rule, (case, table, rows) in sorted(ranked, key=lambda each: each[0]):
        stated = {key: value for key, value in case.tree.data().items() if COMMON_KEYS.find(key) is None}
        yield {"game": game.name, **stated, "move": [row.text for row in rows]}
        with suppress(InputError, LookupError, TypeError, ValueError):  # the rule's values may fit no table
            state, bent = _bent(game, table.state, rows, rule)
            if state != table.state or bent != rows:
                written = stated if state == table.state else game.write(state)
                yield {"game": game.name, **written, "move": [row.text for row in bent]}


def _disputes(game: Game) -> Iterator[Dispute]:
    for path in sorted((paths.CASES / game.name).rglob("*.yaml")):
        for case in read_cases(str(path)):
            if not any(common_field(case.tree, key, case.file) for key in ("with", "readings")):
                with suppress(InputError):
                    table = read_unvalidated(case.tree, case.file)
                    same_rules = table.game.rulebook.variants == game.rulebook.variants
                    if same_rules and (rows := parse_move(table, None)) and not table.notes.unknowns:
                        yield case, table, rows


def _names(case: Case, table: Situation, rows: Sequence[Row]) -> set[str]:
    """Those of the move and the table, and the rule ids that the case expects."""
    atoms = [*table.state, *(each for row in rows for step in row.steps for each in step.facts())]
    return {*names_in(" ".join(map(spell, atoms))), *map(spell, re.findall(r"\w+/[\w.-]+", shown(case.tree)))}


def _bent(game: Game, state: State, rows: Sequence[Row], rule: Statement) -> tuple[State, list[Row]]:
    """With the rule's own values in the commands that it names, and the state that it asks for."""
    *earlier, row = rows
    mover, commands = (
        row.steps[0].mover,
        [each for step in row.steps for each in step.commands if each != "end"],
    )
    needed = [each for each in rule.body if each.role == NEEDED]
    movers = {each.alternatives[0][0] for each in needed if each.name == "mover"}
    for literal in needed:
        if literal.name == "does" and literal.inner:
            values = [None if each is None else parse(each) for each in literal.inner[0]]
            commands = [_with_values(each, str(literal.patterns[0][0]), values) for each in commands]
        elif literal.name in game.rulebook.program.inputs - {"does", "mover"}:
            terms = [
                spell(mover or "") if variables_in(term) and term in movers else term
                for term in literal.alternatives[0]
            ]
            if terms and all(map(_PLAIN_TERM.fullmatch, terms)):
                state = state.changed(sets=[(literal.name, *map(parse, terms))])
    same = commands == [each for step in row.steps for each in step.commands if each != "end"]
    return state, [*earlier, row if same else game.row(mover, commands)]


def _with_values(command: Term, name: str, values: Sequence[Term | None]) -> Term:
    own, arguments = split(command)
    if own != name or len(arguments) != len(values) or not values:
        return command
    return (name, *(old if new is None else new for old, new in zip(arguments, values, strict=True)))
