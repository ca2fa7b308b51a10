"""Finds house rules that can never take effect. It errs towards silence."""

from collections.abc import Iterator, Sequence

from ruleslawyer.asp.parsing import bound, conditions
from ruleslawyer.asp.plain import only_answer
from ruleslawyer.asp.program import Level, Program
from ruleslawyer.asp.statements import NEEDED, Statement
from ruleslawyer.asp.terms import spell
from ruleslawyer.base.errors import InputError
from ruleslawyer.house.arguments import doubtful_arguments
from ruleslawyer.house.declarations import Declarations, error_at
from ruleslawyer.referee.playing import EXPLAINED


def idle_rules(declared: Declarations, program: Program) -> Iterator[InputError]:
    """`program` is the amended one."""
    rules = [each for each in declared.rules if each.normal and not each.file.startswith("rules/")]
    read = {literal.name for each in (*declared.rules, *declared.declaring) for literal in each.body}
    for name, rule in {each.head.name: each for each in reversed(rules)}.items():
        if name not in {*read, *EXPLAINED, "switch_off", "impossible", *declared.shipped.program.rules_for}:
            yield error_at(
                rule,
                f"Nothing reads {name}, so it has no effect.",
                f"{name} se nikde nepoužívá, takže nemá žádný účinek.",
            )
    for rule in _never_firing(declared, program, rules):
        yield error_at(
            rule,
            "This rule can never fire: its conditions cannot all hold in one step.",
            "Toto pravidlo se nikdy neuplatní: jeho podmínky nemohou v jednom kroku platit všechny.",
        )
    yield from doubtful_arguments(declared.shipped.program, rules)
    acting = " ".join(
        [*(each.text for each in declared.rules), *(spell(each.rule) for each in declared.changes)]
    )
    for rule_id in declared.catalogue.rules.keys() - declared.shipped.catalogue.rules.keys():
        if spell(rule_id) not in acting and all(each.head.patterns[0][:1] != [None] for each in rules):
            yield error_at(
                declared.catalogue.rules[rule_id],
                f"{rule_id} can never fire: nothing forbids, changes or switches off in its name.",
                f"{rule_id} se nikdy neuplatní: jeho jménem se nic nezakazuje, nemění ani nevypíná.",
            )


def _never_firing(
    declared: Declarations, program: Program, rules: Sequence[Statement]
) -> Iterator[Statement]:
    """Grounds what is left of each rule without the table."""
    if program.undecided:
        return
    single = {terms[0] for each in program.rules_for.get("one_of", ()) for terms in each.head.alternatives}
    probes, fixed = [], {"one_of"}
    for number, rule in enumerate(rules):
        kept = [] if _consistent(declared.shipped.program, rule) else ["#false"]
        parts = conditions(rule)
        for part in parts:
            if part.plain and program.level(part.literals[0].name) is Level.FIXED:
                fixed.add(part.literals[0].name)
            elif part.plain and part.literals[0].role == NEEDED:
                kept += _single_values(part.text, single)
        usable = [
            each for each in parts if not each.literals or (each.plain and each.literals[0].name in fixed)
        ]
        probes.append(f"_may({number}) :- {'; '.join(['#true', *bound(kept, usable)])}.")
    possible = only_answer(
        f"#show _may/1. {program.definitions(program.upstream(fixed))}{' '.join(probes)}", ["--warn=none"]
    )
    yield from (rule for number, rule in enumerate(rules) if f"_may({number})" not in possible)


def _single_values(text: str, single: set[str]) -> list[str]:
    """A step has one round, one phase and one mover, and each is one of the game's."""
    command = text.startswith("does(")
    name, _, value = (text[5:-1] if command else text).partition("(")
    if not value or name not in single or ";" in value or "," in value or value == "_)":
        return []
    return [f"one_of({name},{value[:-1]})", f"one_of({name},_One{name})", f"_One{name} = {value[:-1]}"]


def _consistent(shipped: Program, rule: Statement) -> bool:
    needed = [each for each in rule.body if each.role == NEEDED and ";" not in each.text]
    denied = {
        part.literals[0].text
        for part in conditions(rule)
        if part.plain and part.text == f"not {part.literals[0].text}"
    }
    if any(each.text in denied for each in needed):
        return False
    movers = {each.patterns[0][0] for each in needed if each.name == "mover"} - {None}
    commands = _commands(rule)
    return len(movers) < 2 and (
        len(commands) < 2 or any(commands <= _commands(each) for each in shipped.rules)
    )


def _commands(rule: Statement) -> set[str | None]:
    """Those that the rule needs. Two share a step only if a shipped rule expects it."""
    return {
        each.patterns[0][0]
        for each in rule.body
        if each.name == "does" and each.role == NEEDED and len(each.patterns) == 1
    } - {None}
