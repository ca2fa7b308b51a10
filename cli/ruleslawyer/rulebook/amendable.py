"""What a house rule can do about a shipped rule."""

from ruleslawyer.asp.program import Program
from ruleslawyer.asp.statements import Statement
from ruleslawyer.asp.terms import spell

_ONLY_WORDS = ("applies", "withheld", "differs", "because")
_EFFECTIVE = frozenset({"understood", "broken", "depends", "halt", "adds", "drops", "sets", "then"})


def is_inert(statement: Statement) -> bool:
    """A value or a proposal of the search may name a rule, but never acts in its name."""
    file = statement.file
    return file.startswith("facts/") or (file.startswith("rules/") and "/search/" in file)


def is_value(program: Program, name: str) -> bool:
    rules = program.rules_for.get(name, ())
    return bool(rules) and all(rule.file.startswith("facts/") for rule in rules)


def bears_on_rulings(program: Program, name: str) -> bool:
    return not _EFFECTIVE.isdisjoint(program.downstream({name}))


def acts_as(program: Program, statement: Statement, rule: str) -> bool:
    """Whether the statement does more in the rule's name than word it, so that a switch would take effect."""
    if not statement.normal or is_inert(statement):
        return False
    if any(spell(rule) in each.head.text for each in program.rules_for.get("indispensable", ())):
        return False  # the game says that it cannot do without the rule
    if any(each.name == "switched_off" and spell(rule) in each.text for each in statement.body):
        return True
    name = statement.head.name
    return name not in _ONLY_WORDS and spell(rule) in statement.head.text and bears_on_rulings(program, name)
