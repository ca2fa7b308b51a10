"""`test --compare A B --find`: searches small situations for a move on which two sets of rules disagree.

clingo proposes the situations, family by family, and both sides judge them in batches. Families whose first
situations touch the rules that differ get most of the search.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from ruleslawyer import house
from ruleslawyer.api.checking import check, parse_move
from ruleslawyer.api.loading import read_unvalidated
from ruleslawyer.asp.inquiries import Inquiry
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language, Text
from ruleslawyer.cases.comparing import COMPARED, Ruling, differing
from ruleslawyer.cases.leads import leads
from ruleslawyer.cases.running import run_each
from ruleslawyer.cases.scenes import Family, Scenes
from ruleslawyer.cases.settings import Settings
from ruleslawyer.reading.yaml_tree import Node
from ruleslawyer.referee import registry
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.other_readings import result
from ruleslawyer.referee.playing import Trace, play
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.verdict import Verdict

_FIRST_DRAW = 16  # situations from each family; it doubles with every round
_COLD_SHARE = 4  # a family that has not touched the difference draws this many times fewer
_CLUES = ("turns_on", "applies", "withheld", "broken")
_LEADS = Family(
    "leads",
    Text(
        "The shipped cases nearest to what the house rules mention, and the same with their values",
        "Dodané případy nejbližší tomu, co domácí pravidla zmiňují, a tytéž s jejich hodnotami",
    ),
)

Document = dict[str, Any]


class Witness(NamedTuple):
    situations: tuple[Situation, ...]  # under each side
    verdicts: tuple[Verdict, ...]
    rulings: tuple[Ruling, Ruling]


@dataclass
class Searched:
    family: Family
    documents: Iterator[Document]
    count: int = 0
    exhausted: bool = False
    warm: bool = False


class Search:
    def __init__(self, game: Game, sides: Sequence[Settings], lang: Language) -> None:
        self._sides = [(house.amended(game, side.with_rules), side.readings) for side in sides]
        self._lang = lang
        self._clues: set[str] | None = None
        # A house rule that names something of an expansion brings it in, for both sides.
        if expanded := [own for own, _ in self._sides if own.rulebook.variants != game.rulebook.variants]:
            game = registry.get(game.name, expanded[0].rulebook.variants)
            self._sides = [(house.amended(game, side.with_rules), side.readings) for side in sides]
        scenes = Scenes(game)
        self.searched = [Searched(each, scenes.documents(each.name)) for each in scenes.families]
        one, other = (own.rulebook.house_sources for own, _ in self._sides)
        if differing_files := [each for each in (*one, *other) if (each in one) != (each in other)]:
            self.searched.insert(0, Searched(_LEADS, leads(game, differing_files), warm=True))

    def run(self, limit: int) -> Witness | None:
        """Judges up to `limit` situations."""
        draw = _FIRST_DRAW
        while waiting := [each for each in self.searched if not each.exhausted]:
            first = draw == _FIRST_DRAW
            warm = [each for each in waiting if each.warm]
            cold = [each for each in waiting if not each.warm]
            for families, size in ((warm, draw), (cold, draw if first or not warm else draw // _COLD_SHARE)):
                drawn = []
                for each in families:
                    wanted = min(size, limit)
                    documents = list(islice(each.documents, wanted))
                    each.count += len(documents)
                    each.exhausted = len(documents) < wanted
                    limit -= len(documents)
                    drawn += [(each, document) for document in documents]
                if witness := self._judge(drawn):
                    return witness
                if not limit:
                    return None
            draw = min(2 * draw, 256)
        return None

    def _judge(self, drawn: Sequence[tuple[Searched, Document]]) -> Witness | None:
        wanted = COMPARED if all(family.warm for family, _ in drawn) else COMPARED.union(_CLUES)
        traces = self._traces([document for _, document in drawn], wanted)
        found = []
        for (family, document), (one, other) in zip(drawn, traces, strict=True):
            if one and other:
                family.warm = family.warm or self._touches(one) or self._touches(other)
                if result(one) != result(other):
                    # A legal move on either side tells most, and a short one is easiest to read.
                    found.append(("legal" not in (one.status, other.status), len(str(document)), document))
        for *_, document in sorted(found, key=lambda each: each[:2]):
            if witness := self._witness(document):
                return witness
        return None

    def _situation(self, document: Document, side: int) -> Situation:
        game, readings = self._sides[side]
        return read_unvalidated(Node.of(document), None, game).with_readings(readings)

    def _traces(
        self, documents: Sequence[Document], wanted: frozenset[str]
    ) -> list[tuple[Trace | None, Trace | None]]:
        inquiries = [
            (game, self._played(document, side, wanted))
            for document in documents
            for side, (game, _) in enumerate(self._sides)
        ]
        traces = run_each(inquiries)
        return list(zip(traces[::2], traces[1::2], strict=True))

    def _played(self, document: Document, side: int, wanted: frozenset[str]) -> Inquiry[Trace | None]:
        try:
            situation = self._situation(document, side)
            rows = parse_move(situation, None)
        except InputError:  # a scene may propose what a faction cannot have
            return None
        return (yield from play(situation.state, rows, wanted))

    def _witness(self, document: Document) -> Witness | None:
        """Only `check` itself, on a table that is possible, makes a witness."""
        situations = tuple(self._situation(document, side) for side in (0, 1))
        if any(each.game.rulebook.engine.answer(each.validation)["impossible"] for each in situations):
            return None
        verdicts = tuple(check(each, lang=self._lang, fixes=False) for each in situations)
        rulings = differing(*zip(situations, verdicts, strict=True))
        return Witness(situations, verdicts, rulings) if rulings else None

    def _touches(self, trace: Trace) -> bool:
        if self._clues is None:
            self._clues = self._differing_names(trace)
        return any(
            atom[0] in self._clues for outcome in trace.outcomes for name in _CLUES for atom in outcome[name]
        )

    def _differing_names(self, trace: Trace) -> set[str]:
        """The readings and house rules that one side has, and the rules that speak of those readings."""
        bare = trace.start.changed(drops=[("reading", name) for (name,) in trace.start["reading"]])
        one, other = (
            {name for (name,) in game.rulebook.with_readings(bare, readings)["reading"]}
            | {*game.rulebook.house_rules, *game.rulebook.switched_off}
            for game, readings in self._sides
        )
        names, rulebook = one ^ other, self._sides[0][0].rulebook
        texts = [
            rule.text for rule in rulebook.program.rules if any(f'"{name}"' in rule.text for name in names)
        ]
        return names | {
            rule for rule in rulebook.catalogue.rules if any(f'"{rule}"' in text for text in texts)
        }
