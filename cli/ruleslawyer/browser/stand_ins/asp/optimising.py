"""Questions about a program's best answer sets, each a run of its own."""

from collections.abc import Sequence
from functools import cached_property

from ruleslawyer.asp.terms import Term, parse, spell
from ruleslawyer.base.errors import RulesError
from ruleslawyer.browser.stand_ins.asp.answers import answer_sets

_ONLY_THE_BEST = ("--warn=no-atom-undefined", "--opt-strategy=usc", "--opt-mode=optN", "--quiet=1")


class Optima:
    def __init__(self, text: str) -> None:
        self._text = text
        found = self._solve("", "--models=1")
        if not found:
            raise RulesError("the rules have no answer set")
        self.one = found[-1]

    @cached_property
    def possible(self) -> list[Term]:
        return self._solve("", "--models=0", "--enum-mode=brave")[-1]

    def each_way(self, atoms: Sequence[Term], most: int) -> list[list[Term]]:
        projection = "".join(f"#project {spell(each)}." for each in atoms)
        return self._solve(projection, f"--models={most}", "--project=project")

    def _solve(self, more: str, *options: str) -> list[list[Term]]:
        found = answer_sets(f"{self._text}\n{more}", [*_ONLY_THE_BEST, *options])
        return [[*map(parse, each)] for each in found]
