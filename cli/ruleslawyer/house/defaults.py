"""Makes a verdict name the left-out values that a house rule has read."""

from collections.abc import Iterator, Sequence

from ruleslawyer.asp.parsing import conditions, parse
from ruleslawyer.asp.program import Program, variables_in
from ruleslawyer.asp.statements import NEEDED, Statement, atom

_OF_THE_STEP = ("does", "mover")


def resting_on(shipped: Program, rules: Sequence[Statement]) -> list[Statement]:
    # How many of a predicate's arguments tell which key gives it.
    sizes = {
        name: len(arguments.split(",")) if arguments else 0
        for each in shipped.rules_for.get("default_key", ())
        for term, _ in each.head.alternatives
        for name, _, arguments in [term.partition("(")]
    }
    texts = dict.fromkeys(text for each in rules if each.normal for text in _rests_on(each, sizes))
    return list(parse("".join(texts), "rules/common/house.lp"))


def _rests_on(rule: Statement, sizes: dict[str, int]) -> Iterator[str]:
    step = [
        each.text
        for each in conditions(rule)
        if each.plain and each.literals[0].role == NEEDED and each.literals[0].name in _OF_THE_STEP
    ]
    known = set(variables_in(" ".join(step)))
    for literal in (each for each in rule.body if each.name in sizes):
        for terms in literal.alternatives:
            given = [each if {*variables_in(each)} <= known else "_" for each in terms[: sizes[literal.name]]]
            key = f"default_key({atom(literal.name, [given])},_Key)"
            yield f"rests_on(_Key) :- {'; '.join([*step, key])}."
