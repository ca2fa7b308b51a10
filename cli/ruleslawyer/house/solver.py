"""Parses and runs house rules. It is called in a child process, since clingo cannot be interrupted."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ruleslawyer.asp.engine import Engine
from ruleslawyer.asp.plain import AnswerCountError, solve
from ruleslawyer.asp.state import Job, Outcome, Step
from ruleslawyer.asp.terms import Arguments, Term, spell, split
from ruleslawyer.base.errors import InputError, RulesError
from ruleslawyer.base.language import LANGUAGES
from ruleslawyer.house.amending import amended_program
from ruleslawyer.house.declarations import PREFIX, Declarations, cannot_switch_off, error_at
from ruleslawyer.house.idleness import idle_rules
from ruleslawyer.referee import registry
from ruleslawyer.referee.playing import RULING
from ruleslawyer.rulebook.catalogue import Catalogue
from ruleslawyer.rulebook.rulebook import Source, Variants
from ruleslawyer.rulebook.vetting import CITING
from ruleslawyer.rulebook.wording import Wording

_AS_WRITTEN = "as_written"


class Summary(NamedTuple):
    catalogue: Catalogue
    switched_off: frozenset[str]  # always
    stratified: bool
    warnings: tuple[InputError, ...]


def call(rules: tuple[str, Variants, tuple[Source, ...]], method: str, arguments: Sequence[object]) -> Any:
    try:
        return getattr(_solver(*rules), method)(*arguments)
    except InputError:
        raise
    except (RuntimeError, ValueError) as error:  # clingo's, or a nesting too deep for Python
        raise _blamed(error) from None


@lru_cache(maxsize=1)
def _solver(folder: str, variants: Variants, sources: tuple[Source, ...]) -> "_Solver":
    return _Solver(Declarations(registry.get(folder, variants).rulebook, sources))


class _Solver:
    def __init__(self, declared: Declarations) -> None:
        self._declared = declared
        self._engine = cache(lambda without: Engine(amended_program(declared, without)))

    def summary(self) -> Summary:
        declared = self._declared
        always = [
            list(each)
            for rule in declared.rules
            if rule.normal and not rule.body
            for each in rule.head.patterns
        ]
        off = (rule for house, rule in declared.switches if [spell(house), spell(rule)] in always)
        program = self._engine(None).program
        return Summary(
            declared.catalogue, frozenset(off), not program.undecided, tuple(idle_rules(declared, program))
        )

    def table(self, name: str) -> list[Arguments]:
        return self._engine(None).table(name)

    def program_text(self, wanted: frozenset[str]) -> str:
        return self._engine(None).program_text(wanted)

    def step_rules(self, step: Step, wanted: frozenset[str], prefix: str) -> list[str]:
        return self._engine(None).step_rules(step, wanted, prefix)

    def answer_all(self, jobs: Sequence[Job]) -> list[dict[str, set[Arguments]]]:
        outcomes = self._outcomes(jobs)
        explained = [outcome for outcome in outcomes if "applies" in outcome.job.wanted]
        declared = self._declared
        quiet = {change.rule for change in declared.changes} | {house for house, _ in declared.switches}
        citations = [found for rule in sorted(quiet) for found in self._citations(rule, explained)]
        for outcome, name, rule in citations:
            outcome.add((name, rule, _AS_WRITTEN))
        for outcome in outcomes:
            self._check(outcome)
            self._check_state(outcome)
        return [outcome.atoms for outcome in outcomes]

    def _outcomes(self, jobs: Sequence[Job], without: str | None = None) -> list[Outcome]:
        engine = self._engine(without)
        return (
            [solve(engine.program, job) for job in jobs]
            if engine.program.undecided
            else engine.answer_all(jobs)
        )

    def _citations(self, rule: str, outcomes: Sequence[Outcome]) -> Iterator[tuple[Outcome, str, str]]:
        """A changed value or a switch is cited wherever the step would come out otherwise without it."""
        others = self._outcomes([outcome.job for outcome in outcomes], without=rule)
        for ours, other in zip(outcomes, others, strict=True):
            if ours["broken"]:
                if not other["broken"]:
                    yield ours, "broken", rule
            elif any(ours[name] != other[name] for name in (*RULING, "reports")):
                yield ours, "applies", rule
            else:
                self._require_no_hidden_effect(rule, ours, other)

    def _require_no_hidden_effect(self, house_rule: str, ours: Outcome, other: Outcome) -> None:
        """A switch that takes away an effect's citation and leaves the effect would mislead."""
        rules = self._declared.catalogue.rules
        silenced = {rule for rule, _ in other["applies"]} - {rule for rule, _ in ours["applies"]}
        for rule in sorted(silenced):
            if (house_rule, rule) in self._declared.switches and rules[rule].kind == "effect":
                raise error_at(rules[house_rule], *cannot_switch_off(rule))

    def _check(self, outcome: Outcome) -> None:
        """What a house rule computes must be fit to be worded."""
        catalogue, vocabulary = self._declared.catalogue, self._declared.shipped.vocabulary
        for name in CITING:
            for rule, *values in outcome[name]:
                if rule not in catalogue.rules:
                    raise InputError(f"Unknown rule id '{rule}'.", f"Neznámé pravidlo „{rule}“.")
                if not rule.startswith(PREFIX) or values == [_AS_WRITTEN]:
                    continue
                try:
                    if len(values) == 1:
                        for lang in LANGUAGES:
                            Wording(catalogue, vocabulary, lang).sentence(values[0])
                    elif not self._is_amount(outcome, *values):
                        raise RulesError(spell((name, rule, *values)))
                except (RulesError, TypeError) as error:
                    en, cs = f"{rule} cannot be worded: {error}.", f"{rule} nelze vyjádřit slovy: {error}."
                    raise error_at(catalogue.rules[rule], en, cs) from None

    def _check_state(self, outcome: Outcome) -> None:
        """What house rules put on the table must be of a kind that the table has."""
        declared = self._declared.shipped.program.declared
        for (atom,) in (*outcome["adds"], *outcome["sets"]):
            name, row = split(atom)
            numbers = [
                each[-1]
                for each in outcome.job.state[name]
                if each[:-1] == row[:-1] and each and isinstance(each[-1], int)
            ]
            if (name, len(row)) not in declared or (numbers and not isinstance(row[-1], int)):
                raise InputError(
                    f"The table cannot hold {spell(atom)}.", f"Situace nemůže obsahovat {spell(atom)}."
                )

    def _is_amount(self, outcome: Outcome, player: Term, resource: str, amount: Term) -> bool:
        seated = any(player in row for rows in outcome.job.state.relations.values() for row in rows)
        return (
            seated and isinstance(amount, int) and bool(self._declared.shipped.vocabulary.spellings(resource))
        )


def _blamed(error: Exception) -> InputError:
    if not isinstance(error, AnswerCountError):
        cause = " ".join(re.sub(r"<\w+>:\S+ \w+:|_Step,|_State,", "", str(error)).split())[:300]
        return InputError(f"The house rules fail: {cause}", f"Domácí pravidla selhala: {cause}")
    if error.args[0]:
        return InputError(
            "The house rules leave several answers, so there is no verdict. "
            "Look for a choice, or for rules that negate each other.",
            "Domácí pravidla připouštějí více odpovědí, takže verdikt není. "
            "Hledejte volbu nebo pravidla, která se navzájem popírají.",
        )
    return InputError(
        "The house rules leave no answer, so there is no verdict. "
        "Forbid a move with forbids(Id), not with a constraint.",
        "Domácí pravidla nepřipouštějí žádnou odpověď, takže verdikt není. "
        "Tah zakazujte pomocí forbids(Id), nikoli omezením.",
    )
