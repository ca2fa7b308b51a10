"""Questions about the best answer sets of a program with choices and `#minimize`."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import clingo

from ruleslawyer.asp.terms import Term, parse, spell
from ruleslawyer.base.errors import RulesError


class Optima:
    """The program is grounded once. It must have an answer set."""

    def __init__(self, text: str) -> None:
        notices: list[str] = []
        self._control = clingo.Control(
            ["--warn=no-atom-undefined", "--opt-strategy=usc", "--models=0"],
            logger=lambda _code, message: notices.append(message),
        )
        try:
            self._control.add(text)
            self._control.ground()
        except RuntimeError as error:
            notices.append(str(error))
        if notices:
            raise RulesError("".join(notices))
        self._cost: list[int] = []
        found = self._solve("auto")
        if not found:
            raise RulesError("the rules have no answer set")
        self.one = found[-1]

    @cached_property
    def possible(self) -> list[Term]:
        """The shown atoms that at least one of them has."""
        return self._solve("brave")[-1]

    def each_way(self, atoms: Sequence[Term], most: int) -> list[list[Term]]:
        """As many of them as differ in these atoms, up to a number."""
        self._control.add("ways", [], "".join(f"#project {spell(each)}." for each in atoms))
        self._control.ground([("ways", [])])
        self._control.configuration.solve.project = "project"  # type: ignore[union-attr]
        return self._solve("auto", most)

    def one_with(self, held: Mapping[Term, bool]) -> list[Term] | None:
        """One of them in which these atoms are true and false as given, if there is any."""
        assumed = [(clingo.parse_term(spell(atom)), truth) for atom, truth in held.items()]
        return next(iter(self._solve("auto", 1, assumed)), None)

    def _solve(
        self, mode: str, most: int = 0, assumed: Sequence[tuple[clingo.Symbol, bool]] = ()
    ) -> list[list[Term]]:
        settings = self._control.configuration.solve
        assert isinstance(settings, clingo.Configuration)
        settings.enum_mode, settings.models = mode, most
        if self._cost:
            settings.opt_mode = ",".join(["enum", *map(str, self._cost)])
        found = []
        with self._control.solve(assumed, yield_=True) as models:
            for model in models:
                found.append([parse(str(each)) for each in model.symbols(shown=True)])
                cost = model.cost
                if mode == "auto" and not (most or cost):  # with nothing to minimise, all would be listed
                    break
        self._cost = self._cost or (cost if found else [])
        return found
