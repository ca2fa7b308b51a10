"""What house-rule files declare, checked against the rulebook. rules/common/house.lp lists the predicates."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cached_property
from typing import NamedTuple

from ruleslawyer.asp import parsing
from ruleslawyer.asp.plain import only_answer
from ruleslawyer.asp.program import Level, Program
from ruleslawyer.asp.solver import table_shows
from ruleslawyer.asp.statements import HEAD, IMPLIED, Literal, Statement
from ruleslawyer.asp.terms import STRING, Arguments, Term, parse, spell, split
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.house import defaults, former_names, stand_ins
from ruleslawyer.house.spelling import check_spelling
from ruleslawyer.reading.names import Names
from ruleslawyer.referee.playing import EXPLAINED
from ruleslawyer.rulebook.amendable import acts_as, bears_on_rulings, is_value
from ruleslawyer.rulebook.catalogue import Catalogue, Rule, entries
from ruleslawyer.rulebook.rulebook import Rulebook, Source
from ruleslawyer.rulebook.vetting import CITING

PREFIX = "house/"
NOTHING = "nothing"
_DECLARING = {"house_rule": (2, 3), "change": (3,), "extends": (1,)}
_ARITIES = {**_DECLARING, "switch_off": (2,), "forbids": (1,), "allows": (1,)}
_ARITIES |= {name: (arity,) for name, arity in CITING.items()}
_CODE = re.compile(r"(?:[A-O]|ACT|BON|FAV|TW|SCORE)\d+", re.IGNORECASE)  # a hex or a tile
_SHORTHANDS = {"forbids": "broken", "allows": "applies"}


class Change(NamedTuple):
    rule: str
    old: Term
    new: Term


def error_at(where: Statement | Rule, en: str, cs: str, nearest: str | None = None) -> InputError:
    return InputError(en, cs, where.file, where.line, nearest)


def cannot_switch_off(rule: str) -> Text:
    return Text(
        f"{rule} cannot be switched off by its id: other rules do what it describes. Change a value instead.",
        f"{rule} nelze vypnout podle označení: co popisuje, provádějí jiná pravidla. Změňte raději hodnotu.",
    )


class Declarations:
    def __init__(self, shipped: Rulebook, sources: Sequence[Source]) -> None:
        self.shipped = shipped
        self.changes: list[Change] = []
        self.switches: list[tuple[str, str]] = []  # (house rule, the rule that it switches off)
        self.facts: dict[str, set[Term]] = {}  # the shipped atoms of each changed predicate
        written = [each for file, text in sources for each in parsing.parse(text, file, declarations=False)]
        statements = former_names.updated(shipped, written)
        worded = [each for file, text in sources for each in entries(text, file, czech_optional=True)]
        self.catalogue = Catalogue([*shipped.catalogue.entries, *worded])
        for rule in self.catalogue.rules.keys() - shipped.catalogue.rules.keys():
            _require_prefix(self.catalogue.rules[rule], rule)
        for statement in statements:
            self._check_arity(statement)
            self._check_quoting(statement)
        declaring = [each for each in statements if each.normal and each.head.name in _DECLARING]
        self.declaring = declaring
        self.rules = [_in_full(each) for each in statements if each not in declaring]
        self._declare(declaring)
        for statement in self.rules:
            if statement.normal:
                self._check_ids(statement)
        check_spelling(shipped, self.rules, declaring)

    @cached_property
    def guarded_rules(self) -> list[Statement]:
        program = self.shipped.program
        return [*stand_ins.guarded(program, self.rules), *defaults.resting_on(program, self.rules)]

    def _check_arity(self, statement: Statement) -> None:
        name = statement.head.name if statement.normal else ""
        if name in _ARITIES and any(
            len(terms) not in _ARITIES[name] for terms in statement.head.alternatives
        ):
            count = "/".join(map(str, _ARITIES[name]))
            raise error_at(
                statement, f"{name} takes {count} argument(s).", f"Počet argumentů {name}: {count}."
            )

    def _check_quoting(self, statement: Statement) -> None:
        """`E7` is a variable, and `e7` and `"witches"` are names of nothing. Each would go unnoticed."""
        if statement.normal and statement.head.name == "house_rule":
            return
        tokens = re.findall(rf"{STRING}|(?<=[(,;])\w+(?=[),;])", statement.text)
        for token in tokens:
            word, vocabulary = token.strip('"'), self.shipped.vocabulary
            if word != token and spell(word) == word and vocabulary.spellings(word):
                meant = word
            elif _CODE.fullmatch(token) and len(re.findall(rf"\b{token}\b", statement.text)) == 1:
                meant = f'"{token.upper()}"'
            else:
                continue
            raise error_at(statement, f"Write {meant}, not {token}.", f"Pište {meant}, nikoli {token}.")

    def _declare(self, declaring: list[Statement]) -> None:
        """Grounds the declarations, with no table, and takes those that come out."""
        tagged = [
            each.changed([Literal("_declared", HEAD, [[str(place), each.head.text]], []), *each.body])
            for place, each in enumerate(declaring)
        ]
        program = Program([*self.shipped.program.statements, *self.rules, *tagged])
        self._require_defined(program)
        for statement in declaring:
            if any(program.level(literal.name) is not Level.FIXED for literal in statement.body):
                name = statement.head.name
                raise error_at(
                    statement, f"{name} cannot depend on the table.", f"{name} nemůže záviset na situaci."
                )
        found = sorted(_table(program, "_declared"), key=spell)
        declared = [(declaring[place], *split(term)) for place, term in (split(each)[1] for each in found)]
        self._check_heads({arguments[0] for _, name, arguments in declared if name == "extends"})
        for statement, name, arguments in declared:
            if name == "house_rule":
                self._add_rule(statement, arguments)
        for statement, name, arguments in declared:
            if name == "change":
                self._add_change(statement, Change(*arguments))

    def _require_defined(self, program: Program) -> None:
        # The head of a choice or a disjunction defines its atoms too.
        chosen = {
            one.name for each in self.rules if not each.normal for one in each.literals if one.role == IMPLIED
        }
        for statement, wanted in program.undefined():
            if wanted.partition("/")[0] not in chosen:
                known = (
                    f"{name}/{size}"
                    for name in (*program.rules_for, *program.inputs)
                    for size in program.arities(name)
                )
                nearest = get_close_matches(wanted, set(known) - {wanted}, 1)
                raise error_at(statement, f"Nothing defines {wanted}.", f"Nic nedefinuje {wanted}.", *nearest)

    def _check_heads(self, extended: set[str]) -> None:
        """A name that is taken by accident would quietly change the shipped rules."""
        program = self.shipped.program
        read = {literal.name for each in self.rules for literal in each.body}
        for statement in (each for each in self.rules if each.normal):
            name = statement.head.name
            if name in ("pays", "gains") and not bears_on_rulings(program, name):
                raise error_at(
                    statement,
                    f"This game does not act on {name}. Use change, or extend one of its own predicates.",
                    f"Tato hra se podle {name} neřídí. Použijte change, nebo rozšiřte některý její predikát.",
                )
            if name in ("pays", "gains"):
                self._check_resource(statement)
            if name in EXPLAINED or name in ("switch_off", "impossible") or name in extended - program.inputs:
                continue
            if name in program.inputs:
                en = f"{name} is part of the table. Change it with adds, drops or sets."
                cs = f"{name} je součást situace. Měňte ji pomocí adds, drops nebo sets."
            elif is_value(program, name):
                en = f"{name} is a value of the game. Write change(Id, Old, New)."
                cs = f"{name} je hodnota hry. Napište change(Id, Stará, Nová)."
            elif name in program.rules_for:
                en, cs = former_names.name_taken(name)
            elif name not in read and (near := get_close_matches(name, _ARITIES, 1, 0.75)):
                raise error_at(statement, f"Nothing reads {name}.", f"{name} se nikde nepoužívá.", near[0])
            else:
                continue
            raise error_at(statement, en, cs)

    def _check_resource(self, statement: Statement) -> None:
        """Spades and tiles are no stocks, so the shipped rules would pass them over."""
        stocks = [str(split(each)[1][0]) for each in _table(self.shipped.program, "resource")]
        for _, _, name, _ in statement.head.alternatives:
            if re.fullmatch(r"[a-z]\w*", name) and name not in stocks:
                names, listed = self.shipped.vocabulary.names(Text("", ""), stocks), ", ".join(stocks)
                raise error_at(
                    statement,
                    f"Only these can be paid or gained: {listed}. For {name}, change a value instead.",
                    f"Platit a získávat lze jen {listed}. Pro {name} změňte raději hodnotu.",
                    names.find(name) or next(iter(get_close_matches(name, stocks, 1)), None),
                )

    def _add_rule(self, statement: Statement, arguments: Arguments) -> None:
        rule, *texts = map(str, arguments)
        _require_prefix(statement, rule)
        if rule in self.catalogue.rules:
            raise error_at(statement, f"{rule} is declared twice.", f"{rule} je uvedeno dvakrát.")
        forbids = any(
            each.normal and each.head.name == "broken" and rule in _first_ids(each) for each in self.rules
        )
        kind, text = "restriction" if forbids else "effect", Text(texts[0], texts[-1])
        self.catalogue.rules[rule] = Rule(rule, kind, -2, text, statement.file, statement.line)

    def _add_change(self, statement: Statement, change: Change) -> None:
        self._require_known(statement, change.rule, own=True)
        program = self.shipped.program
        signatures = {(name, len(terms)) for name, terms in map(split, change[1:]) if name != NOTHING}
        name, arity = min(signatures, default=("", 0))
        if len(signatures) != 1 or not is_value(program, name):
            raise error_at(
                statement,
                "Old and New must be facts of one kind from facts/, such as town_value(7) and town_value(6).",
                "Obě hodnoty musí být fakta téhož druhu z facts/, třeba town_value(7) a town_value(6).",
                *get_close_matches(
                    name, [each for each in program.rules_for if each != name and is_value(program, each)], 1
                ),
            )
        if name not in self.facts:
            self.facts[name] = set(_table(self.shipped.program, name))
        facts, old = self.facts[name], spell(change.new if change.old == NOTHING else change.old)
        if change.old not in (NOTHING, *facts) or arity not in {len(split(fact)[1]) for fact in facts}:
            nearest = get_close_matches(old, sorted(map(spell, facts)), 1, 0)
            raise error_at(statement, f"The game has no value {old}.", f"Hra nemá hodnotu {old}.", *nearest)
        if change.old != NOTHING and any(each.old == change.old for each in self.changes):
            raise error_at(statement, f"{old} is changed twice.", f"{old} se mění dvakrát.")
        if NOTHING not in change and self._has_unknown_code(change.new):
            new = spell(change.new)
            raise error_at(
                statement,
                f"{new} names a tile or an action that the game does not have.",
                f"{new} uvádí destičku či akci, kterou hra nemá.",
            )
        if change.new == NOTHING and len(facts) == 1:
            raise error_at(statement, f"The game cannot do without {old}.", f"Hra se bez {old} neobejde.")
        if change.new != NOTHING and _kinds(change.new) not in set(map(_kinds, facts)):
            new, like = spell(change.new), min(map(spell, facts))
            raise error_at(
                statement,
                f"{new} must have numbers and names in the same places as {like}.",
                f"{new} musí mít čísla a jména na stejných místech jako {like}.",
            )
        self.changes.append(change)

    def _has_unknown_code(self, fact: Term) -> bool:
        """A new code is a slip, unless the file gives more facts about it."""
        codes = [each for each in split(fact)[1] if _CODE.fullmatch(str(each))]
        shipped = " ".join(
            each.text for each in self.shipped.program.statements if each.file.startswith("facts/")
        )
        own = " ".join(each.text for each in self.declaring)
        return any(spell(each) not in shipped and own.count(spell(each)) == 1 for each in codes)

    def _check_ids(self, statement: Statement) -> None:
        if statement.head.name in CITING:
            for rule in _first_ids(statement):
                self._require_known(statement, rule)
        if statement.head.name != "switch_off":
            return
        for pattern in statement.head.patterns:
            own, rule = (str(parse(each)) if each else "..." for each in pattern)
            self._require_known(statement, own, own=True)
            self._require_known(statement, rule)
            if not any(
                acts_as(self.shipped.program, each, rule)
                for each in (*self.shipped.program.rules, *self.rules)
            ):
                raise error_at(statement, *cannot_switch_off(rule))
            self.switches.append((own, rule))

    def _require_known(self, statement: Statement, rule: Term, own: bool = False) -> None:
        known = [each for each in self.catalogue.rules if not own or each.startswith(PREFIX)]
        if rule not in known:
            hint = Text(" Declare it with house_rule.", " Uveďte je pomocí house_rule.")
            hint = hint if own or str(rule).startswith(PREFIX) else Text("", "")
            en, cs = f"Unknown rule id '{rule}'.{hint.en}", f"Neznámé pravidlo „{rule}“.{hint.cs}"
            raise error_at(statement, en, cs, Names(hint, known).nearest(str(rule)))


def _table(program: Program, name: str) -> list[Term]:
    rules = program.definitions(program.upstream({name}))
    return [*map(parse, only_answer(f"#show. {rules}{table_shows(program, name)}"))]


def _kinds(term: Term) -> object:
    return tuple(map(_kinds, term)) if isinstance(term, tuple) else type(term)


def _require_prefix(where: Statement | Rule, rule: str) -> None:
    if not re.fullmatch(rf"{PREFIX}[\w.-]+", rule):
        raise error_at(
            where,
            f'A house rule\'s id looks like "{PREFIX}small-towns", not "{rule}".',
            f'Označení domácího pravidla má tvar "{PREFIX}mala-mesta", nikoli "{rule}".',
        )


def _in_full(statement: Statement) -> Statement:
    """`forbids(Id)` is `broken(Id, as_written)`, and `allows(Id)` is `applies(Id, as_written)`."""
    if not statement.normal or statement.head.name not in _SHORTHANDS:
        return statement
    head = statement.head
    pooled, patterns = (
        [[*each, "as_written"] for each in lists] for lists in (head.alternatives, head.patterns)
    )
    return statement.changed([Literal(_SHORTHANDS[head.name], HEAD, pooled, patterns), *statement.body])  # type: ignore[arg-type]


def _first_ids(statement: Statement) -> Iterator[str]:
    """The ids that a head names outright."""
    for first, *_ in statement.head.alternatives:
        yield from (str(parse(text)) for text in re.findall(STRING, first))
