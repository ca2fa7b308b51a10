"""The child process in which house rules are parsed and run, since clingo cannot be interrupted.

Its argument is the time limit. It reads pickled `(method, arguments)` requests on stdin, and writes each
result, or an InputError, to stdout.
"""

import faulthandler
import os
import pickle
import re
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ruleslawyer.asp.engine import Engine
from ruleslawyer.asp.plain import AnswerCountError
from ruleslawyer.asp.state import Job, Outcome
from ruleslawyer.asp.terms import Arguments, Term, spell
from ruleslawyer.base.errors import InputError, RulesError
from ruleslawyer.base.language import LANGUAGES
from ruleslawyer.house.amending import amended_program
from ruleslawyer.house.declarations import CITING, PREFIX, Declarations, cannot_switch_off, error_at
from ruleslawyer.house.process import MEMORY_BYTES
from ruleslawyer.referee.playing import RULING
from ruleslawyer.rulebook.catalogue import Catalogue
from ruleslawyer.rulebook.rulebook import Rulebook, Source
from ruleslawyer.rulebook.wording import Wording

_JOBS_PER_DEADLINE = 50
_AS_WRITTEN = "as_written"


def _renew_deadline() -> None:
    """Ends the process with status 1 when the time is up, even in the middle of grounding."""
    faulthandler.dump_traceback_later(float(sys.argv[1]), exit=True)


class Solver:
    def load(self, folder: str, sources: Sequence[Source]) -> tuple[Catalogue, frozenset[str]]:
        self._declared = declared = Declarations(Rulebook(folder), sources)
        self._engines: dict[str | None, Engine] = {}
        always = [each.head.arguments for each in declared.rules if each.normal and not each.body]
        off = (rule for house, rule in declared.switches if f"({spell(house)},{spell(rule)})" in always)
        return declared.catalogue, frozenset(off)

    def table(self, name: str) -> list[Arguments]:
        return self._engine().table(name)

    def answer_all(self, jobs: Sequence[Job]) -> list[dict[str, set[Arguments]]]:
        outcomes = list(self._outcomes(jobs))
        explained = [outcome for outcome in outcomes if "applies" in outcome.job.wanted]
        declared = self._declared
        quiet = {change.rule for change in declared.changes} | {house for house, _ in declared.switches}
        citations = [found for rule in sorted(quiet) for found in self._citations(rule, explained)]
        for outcome, name, rule in citations:
            outcome.add((name, rule, _AS_WRITTEN))
        for outcome in outcomes:
            self._check(outcome)
        return [outcome.atoms for outcome in outcomes]

    def _engine(self, without: str | None = None) -> Engine:
        if without not in self._engines:
            program = amended_program(self._declared, without)
            self._engines[without] = Engine(program, program.stratified)
        return self._engines[without]

    def _outcomes(self, jobs: Sequence[Job], without: str | None = None) -> Iterator[Outcome]:
        size = _JOBS_PER_DEADLINE if self._engine(without).program.stratified else 1
        for start in range(0, len(jobs), size):
            _renew_deadline()
            yield from self._engine(without).answer_all(jobs[start : start + size])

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

    def _is_amount(self, outcome: Outcome, player: Term, resource: str, amount: Term) -> bool:
        seated = any(player in row for rows in outcome.job.state.relations.values() for row in rows)
        return (
            seated and isinstance(amount, int) and bool(self._declared.shipped.vocabulary.spellings(resource))
        )

    def blame(self, error: RulesError) -> InputError:
        if not isinstance(error, AnswerCountError):
            cause = " ".join(re.sub(r"<\w+>:\S+ \w+:|_Step,|_State,", "", str(error)).split())[:300]
            return InputError(f"The house rules fail: {cause}", f"Domácí pravidla selhala: {cause}")
        if error.count:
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


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends us
    with suppress(ImportError, ValueError, OSError):  # where memory cannot be limited, time still is
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    solver = Solver()
    while True:
        try:
            method, arguments = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        _renew_deadline()
        try:
            result = getattr(solver, method)(*arguments)
        except InputError as error:
            result = error
        except RulesError as error:
            result = solver.blame(error)
        except MemoryError:
            os._exit(1)
        except (RuntimeError, ValueError) as error:  # clingo's, or a nesting too deep for Python
            result = solver.blame(RulesError(error))
        faulthandler.cancel_dump_traceback_later()
        pickle.dump(result, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
