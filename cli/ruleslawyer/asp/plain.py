"""Solves the textbook way: a whole program, as written, in a new Control.

`solve` defines what a rulebook means. Every `Solver` must agree with it, and the engine falls back on it for
house rules that are not stratified.
"""

from collections.abc import Sequence

from ruleslawyer.asp.answers import answer_sets
from ruleslawyer.asp.program import Program
from ruleslawyer.asp.state import Job, Outcome
from ruleslawyer.asp.terms import parse, spell
from ruleslawyer.base.errors import RulesError


class AnswerCountError(RulesError):
    """The program has no answer set, or more than one."""

    def __str__(self) -> str:
        return f"the rules have {'several answer sets' if self.args[0] else 'no answer set'}"


def only_answer(text: str, options: Sequence[str] = ("--warn=no-atom-undefined",)) -> list[str]:
    answers = list(answer_sets(text, ["--models=2", *options]))
    if len(answers) != 1:
        raise AnswerCountError(len(answers))
    return answers[0]


def first_answer(text: str) -> list[str] | None:
    return next(answer_sets(text, ["--warn=no-atom-undefined"]), None)


def solve(program: Program, job: Job) -> Outcome:
    outcome, facts = Outcome(job), "".join(f"{spell(each)}." for each in job.facts())
    for text in only_answer(program.showing(job.wanted) + facts, ()):
        outcome.add(parse(text))
    return outcome
