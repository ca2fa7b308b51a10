"""The shipped program, rewritten as the declarations ask."""

from collections.abc import Iterator

from ruleslawyer.asp.parsing import parse
from ruleslawyer.asp.program import Program
from ruleslawyer.asp.statements import NEGATED, Literal, Statement
from ruleslawyer.asp.terms import spell
from ruleslawyer.house.declarations import NOTHING, Declarations
from ruleslawyer.rulebook.amendable import is_inert
from ruleslawyer.rulebook.vetting import CITING

_FILE = "rules/common/house.lp"
# One fault is often cited under two ids, such as a ruling and its base rule. Switching off either lifts it.
_LIFTED = "_lifted(Detail) :- _all_broken(Rule, Detail), switched_off(Rule), Detail != as_written"


def amended_program(declared: Declarations, without: str | None = None) -> Program:
    """With `without`, the values and the switches of that house rule are left out."""
    shipped = declared.shipped.program.statements
    statements = [each for each in shipped if not (each.normal and each.head.name in declared.facts)]
    statements += declared.guarded_rules
    added = ["amended", *_values(declared, without)]
    added += sorted({f"house_reads({each.name})" for rule in declared.rules for each in rule.body})
    if declared.switches:
        ids = {spell(rule) for _, rule in declared.switches}
        filtered = {each.head.name for each in statements if each.normal} & CITING.keys()
        statements = [_switchable(each, ids) if each.normal else each for each in statements]
        added += [
            f"switched_off(Rule) :- switch_off(House, Rule), House != {spell(without or NOTHING)}",
            _LIFTED,
        ]
        for name in sorted(filtered):
            atom = f"{name}(Rule{''.join(f', X{place}' for place in range(1, CITING[name]))})"
            added.append(
                f"{atom} :- _all_{atom}, not switched_off(Rule)" + ", not _lifted(X1)" * (name == "broken")
            )
    return Program([*statements, *parse("".join(f"{text}." for text in added), _FILE)])


def _values(declared: Declarations, without: str | None) -> Iterator[str]:
    changes = [change for change in declared.changes if change.rule != without]
    facts = {fact for each in declared.facts.values() for fact in each}
    facts = (facts - {change.old for change in changes}) | {change.new for change in changes}
    yield from sorted(map(spell, facts - {NOTHING}))
    # A predicate stays defined when its last fact is gone.
    yield from (f"{min(map(spell, each))} :- 0 = 1" for each in declared.facts.values())


def _switchable(rule: Statement, ids: set[str]) -> Statement:
    """Sends a citing rule through the filter, and guards any other that works in a switched rule's name."""
    head = rule.head
    if head.name in CITING:
        return rule.changed([head._replace(name=f"_all_{head.name}"), *rule.body])
    arguments, *pooled = head.alternatives
    named = ids & set(arguments)
    if not named or pooled or head.name == "switch_off" or is_inert(rule):
        return rule
    guard = Literal("switched_off", NEGATED, [[min(named)]], [[min(named)]])
    rest = rule.pieces[1].replace(" :- ", "; ", 1)
    return rule.changed([head, guard, *rule.body], ["", " :- not ", rest, *rule.pieces[2:]])
