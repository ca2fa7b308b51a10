"""Solves one job the textbook way: the whole rulebook, as written, in a new Control.

This defines what a rulebook means. The engine must agree with it, and falls back on it for house rules that
are not stratified.
"""

import clingo

from ruleslawyer.asp.program import Program
from ruleslawyer.asp.state import Job, Outcome
from ruleslawyer.asp.terms import Term, parse, spell
from ruleslawyer.base.errors import RulesError


class AnswerCountError(RulesError):
    """The program has no answer set, or more than one."""

    def __init__(self, count: int) -> None:
        super().__init__(count)
        self.count = count

    def __str__(self) -> str:
        return f"the rules have {'several answer sets' if self.count else 'no answer set'}"


def grounded(text: str, options: list[str]) -> clingo.Control:
    """A new Control with the program grounded. Any notice from clingo is an error."""
    notices: list[str] = []
    control = clingo.Control(options, logger=lambda _code, message: notices.append(message))
    try:
        control.add(text)
        control.ground()
    except RuntimeError as error:
        notices.append(str(error))
    if notices:
        raise RulesError("".join(notices))
    return control


def solve(program: Program, job: Job) -> Outcome:
    inputs: list[Term] = [*job.state, *(("does", command) for command in job.step.commands)]
    if job.step.mover is not None:
        inputs.append(("mover", job.step.mover))
    rules = "".join(f"{each.text}.\n" for each in program.statements)
    control = grounded(rules + "".join(f"{spell(atom)}." for atom in inputs), ["--models=2"])
    with control.solve(yield_=True) as models:
        answers = [
            [atom for atom in model.symbols(atoms=True) if atom.name in job.wanted] for model in models
        ]
    if len(answers) != 1:
        raise AnswerCountError(len(answers))
    outcome = Outcome(job)
    for atom in answers[0]:
        outcome.add(parse(str(atom)))
    return outcome
