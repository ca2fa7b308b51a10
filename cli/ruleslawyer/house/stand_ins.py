"""Keeps the stand-in for a stock that is not given from house rules.

A rule sees the stocks that are stated. Where it might turn on one that is not, the verdict is `depends`.
"""

from collections.abc import Iterator, Mapping, Sequence

from ruleslawyer.asp.parsing import bound, conditions, parse
from ruleslawyer.asp.program import Program, variables_in
from ruleslawyer.asp.statements import NEEDED, Condition, Literal, Statement, atom, variables

_ANY_STOCK = "named"  # the atom's second argument names it


def guarded(shipped: Program, rules: Sequence[Statement]) -> list[Statement]:
    stocks = {
        name: stock
        for each in shipped.rules_for.get("holds_stock", ())
        for name, stock in each.head.alternatives
    }
    amounts = _amounts(shipped, {(name, arity - 1) for name in stocks for arity in shipped.arities(name)})
    guard = _Guard(shipped, stocks, amounts)
    normal = [each for each in rules if each.normal]
    size = -1
    while size < (size := len(guard.unsure)):
        guard.unsure |= {
            each.head.name for each in normal if each.head.name not in shipped.rules_for and guard.reads(each)
        }
    guard.unsure &= {literal.name for each in rules for literal in each.body}
    found: list[Statement] = []
    for number, rule in enumerate(rules):
        if rule.normal and guard.reads(rule):
            found += (_moved(each, rule) for each in parse("".join(guard.rewritten(rule, number)), rule.file))
        else:
            found.append(rule)
    if len(found) > len(rules):
        found += parse("".join(guard.definitions()), "rules/common/house.lp")
    return found


class _Guard:
    """`_unsure(Rule, Player, Stock)`: that stock is not given, and the rest of the rule's conditions hold."""

    def __init__(self, shipped: Program, stocks: Mapping[str, str], amounts: set[tuple[str, int]]) -> None:
        self._shipped, self._stocks, self._amounts = shipped, stocks, amounts
        self.unsure: set[str] = set()  # the file's own predicates that follow from a stock

    def reads(self, rule: Statement) -> bool:
        return any(map(self._reads, rule.body))

    def rewritten(self, rule: Statement, number: int) -> Iterator[str]:
        parts = conditions(rule)
        rest = bound([], [each for each in parts if not any(map(self._reads, each.literals))])
        known = {name for text in rest for name in variables_in(text) if _binds(text)} - {"_"}
        blind = f"_blind({number},({''.join(f'{name},' for name in sorted(known))}))"
        texts = []
        for part in parts:
            for literal in filter(self._reads, part.literals):
                for terms in literal.alternatives:
                    source, places = self._source(literal.name, len(terms))
                    fixed, named = [], set(known)
                    for place, term in zip(places, terms, strict=False):
                        if {*variables_in(term)} <= known:
                            fixed.append(f"{place} = ({term};_free)")
                        elif term != "_" and variables_in(term) == [term]:
                            fixed.append(f"{term} = {place}")
                            named.add(term)
                    body = "; ".join([*rest, *source, *fixed])
                    for head in rule.head.alternatives:
                        row = "".join(
                            f"{term if {*variables_in(term)} <= named else '_free'}," for term in head
                        )
                        yield f"_unsure({rule.head.name},({row}),_Player,_Stock) :- {body}."
                    if not self._sure_when_true(part):
                        yield f"{blind} :- {body}."
            stated = self._sure_when_true(part) and part.literals[0].name in self._stocks
            texts.append(f"_stated_{part.text}" if stated else part.text)
        yield f"{rule.head.text} :- {'; '.join([*texts, f'not {blind}'])}."
        if rule.head.name not in self.unsure:
            unsure = f"_unsure({rule.head.name},_,Player,Stock)"
            yield f"depends(unknown,key(players,Player,Stock),house_rule_needs(Player,Stock)) :- {unsure}."
            yield f"halt :- {unsure}."

    def definitions(self) -> Iterator[str]:
        yield "_blind(0,0) :- #false."
        yield "_missing(Player,Stock) :- unstated(Player,Stock,_)."
        yield "_missing(Player,Stock) :- assumed(Player,Stock)."
        for name, stock in self._stocks.items():
            for terms in map(variables, self._shipped.arities(name)):
                whose = f"{terms[0]},{terms[1] if stock == _ANY_STOCK else stock}"
                missing = f"_missing({whose})"
                yield f"_stated_{atom(name, [terms])} :- {atom(name, [terms])}, not {missing}."
                yield f"_stand_in({name},{whose}) :- {atom(name, [terms])}, {missing}."

    def _reads(self, literal: Literal) -> bool:
        return literal.name in self.unsure or any(
            (literal.name, at) in self._amounts and term != "_"
            for terms in literal.alternatives
            for at, term in enumerate(terms)
        )

    def _sure_when_true(self, part: Condition) -> bool:
        """What follows from stated stocks alone holds, whatever the others are."""
        return (
            part.plain
            and part.literals[0].role == NEEDED
            and part.literals[0].name in {*self._stocks, *self.unsure}
        )

    def _source(self, name: str, arity: int) -> tuple[list[str], list[str]]:
        """What binds `_Player` and `_Stock` to a stock behind such an atom, and its first arguments."""
        if name in self.unsure:
            places = [f"_At{at}" for at in range(arity)]
            return [f"_unsure({name},({''.join(f'{each},' for each in places)}),_Player,_Stock)"], places
        if name not in self._stocks:  # the shipped rules work from the mover's stocks
            return ["_stand_in(_,_Player,_Stock)", "unstated(_Player,_Stock,_)", "mover(_Player)"], []
        return [f"_stand_in({name},_Player,_Stock)"], ["_Player", "_Stock"][
            : 1 + (self._stocks[name] == _ANY_STOCK)
        ]


def _binds(text: str) -> bool:
    return "{" not in text and ": " not in text


def _moved(rule: Statement, where: Statement) -> Statement:
    return where.changed(rule.literals, rule.pieces)


def _amounts(shipped: Program, start: set[tuple[str, int]]) -> set[tuple[str, int]]:
    """The arguments of the shipped predicates into which a stock's amount flows."""
    found, waiting = set(start), {name for name, _ in start}
    while waiting:
        for reader in shipped.readers.get(waiting.pop(), ()):
            for rule in shipped.rules_for[reader]:
                terms = (
                    (each.name, at, term)
                    for each in rule.body
                    for one in each.alternatives
                    for at, term in enumerate(one)
                )
                carried = {
                    name for own, at, term in terms if (own, at) in found for name in variables_in(term)
                } - {"_"}
                # An amount may pass through an equation or a sum.
                if carried & {*variables_in(" ".join(rule.pieces))}:
                    carried |= {
                        name for piece in rule.pieces for name in variables_in(piece) if f"{name} = " in piece
                    }
                new = {
                    (reader, at)
                    for one in rule.head.alternatives
                    for at, term in enumerate(one)
                    if carried & {*variables_in(term)}
                }
                if not new <= found:
                    found |= new
                    waiting.add(reader)
    return found
