"""A rulebook's statements, and what each of its predicates depends on."""

import re
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cached_property

from ruleslawyer.asp import syntax
from ruleslawyer.asp.syntax import Literal, Role, Statement

_ANONYMOUS = re.compile(rf"{syntax.STRING}|(?<![\w'])(_)(?![\w'])")
_VARIABLE = re.compile(rf"{syntax.STRING}|(?<![\w'])(_*[A-Z][\w']*)")


class Level(IntEnum):
    """What a predicate varies with."""

    FIXED = 0  # nothing: the map, the components
    STATE = 1  # the state and the mover
    STEP = 2  # the commands too


class Program:
    """A predicate that is `#defined` and heads no rule is an input: `does/1`, `mover/1` or the state's."""

    def __init__(self, statements: Iterable[Statement]) -> None:
        self.statements = list(statements)
        self.declared = {found for each in self.statements if not each.normal and (found := each.declared)}
        helpers: dict[str, str] = {}
        self.rules = [
            rule for each in self.statements if each.normal for rule in _without_projections(each, helpers)
        ]
        self.rules_for: dict[str, list[Statement]] = {}
        self.readers: dict[str, set[str]] = {}
        self._sources: dict[str, set[str]] = {}
        for rule in self.rules:
            head = rule.head.name
            self.rules_for.setdefault(head, []).append(rule)
            if rule.body:
                self._sources.setdefault(head, set()).update([literal.name for literal in rule.body])
        for head, sources in self._sources.items():
            for name in sources:
                self.readers.setdefault(name, set()).add(head)
        self.inputs = {name for name, _ in self.declared if name not in self.rules_for}
        self._levels = dict.fromkeys(self.downstream(self.inputs), Level.STATE)
        self._levels.update(dict.fromkeys(self.downstream({"does"}), Level.STEP))

    def level(self, name: str) -> Level:
        return self._levels.get(name, Level.FIXED)

    def downstream(self, names: Iterable[str]) -> set[str]:
        """The predicates named, and all that are derived from them."""
        return _closure(names, self.readers)

    def upstream(self, names: Iterable[str]) -> set[str]:
        """The predicates named, and all that they are derived from."""
        return _closure(names, self._sources)

    @cached_property
    def stratified(self) -> bool:
        """Whether grounding alone yields the one answer set: normal rules, no loop through a negation."""
        if not all(each.normal or each.declared for each in self.statements):
            return False
        for name, rules in self.rules_for.items():
            tested = {
                literal.name for rule in rules for literal in rule.body if literal.role is not Role.NEEDED
            }
            if tested and tested & self.downstream({name}):
                return False
        return True

    def undefined(self) -> list[tuple[Statement, str]]:
        """Each use of a predicate that nothing defines. A misspelling would silently drop its rule."""

        def signatures(literal: Literal) -> set[tuple[str, int]]:
            return {(literal.name, len(arguments)) for arguments in syntax.alternatives(literal.arguments)}

        defined = self.declared.union(*(signatures(rule.head) for rule in self.rules))
        return [
            (rule, f"{name}/{arity}")
            for rule in self.rules
            for literal in rule.body
            for name, arity in signatures(literal) - defined
        ]


def _closure(names: Iterable[str], edges: dict[str, set[str]]) -> set[str]:
    found = set(names)
    frontier = list(found)
    while frontier:
        new = edges.get(frontier.pop(), found) - found
        found |= new
        frontier += new
    return found


def name_anonymous(arguments: str, prefix: str) -> str:
    """Gives each `_` a name of its own."""
    if "_" not in arguments:
        return arguments
    return _ANONYMOUS.sub(lambda match: f"_{prefix}_{match.start()}" if match[1] else match[0], arguments)


def _without_projections(rule: Statement, helpers: dict[str, str]) -> Iterator[Statement]:
    """Turns `not p(X, _)` into `not aux(X)` and a rule for aux, unless `helpers` has one.

    clingo would do the same, but it grounds its own helper rules again in every later call.
    """
    text = rule.text
    for literal in reversed(rule.body) if "not " in text else ():
        if literal.role is not Role.NEGATED or name_anonymous(literal.arguments, "A") == literal.arguments:
            continue
        pooled = syntax.alternatives(literal.arguments)
        if len(pooled) > 1:
            continue
        passed, received, matched = [], [], []
        for place, term in enumerate(pooled[0]):
            variables = [name for name in _VARIABLE.findall(term) if name]
            if name_anonymous(term, "A") == term and (variables or ";" in term or ".." in term):
                passed.append(term)
                received.append(f"_P{place}")
                matched.append(f"_P{place}")
            else:
                passed += variables
                received += variables
                matched.append(term)
        body = f"{literal.name}({','.join(term.strip() for term in matched)})"
        known = body in helpers
        helper = helpers.setdefault(body, f"_some{len(helpers)}")
        head, call = (f"{helper}({','.join(terms)})" if terms else helper for terms in (received, passed))
        if not known:
            yield syntax.statement(f"{head} :- {body}", rule.file, rule.line)
        text = text[: literal.start] + call + text[literal.end :]
    yield rule if text is rule.text else syntax.statement(text, rule.file, rule.line)
