"""Which rules the passing cases show on both sides: held and broken, or fired and not."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ruleslawyer import house
from ruleslawyer.base import paths
from ruleslawyer.cases.running import Result
from ruleslawyer.referee import registry


class RuleCoverage(NamedTuple):
    rule: str
    game: str
    kind: str
    positive: int  # cases in which it held or fired
    negative: int  # cases in which it was broken or did not fire

    @property
    def covered(self) -> bool:
        return bool(self.positive and self.negative)


def coverage(results: Sequence[Result]) -> list[RuleCoverage]:
    """The house rules that the cases load and the rules that they cite. Shipped ones cover a game."""
    shipped = {each.game for each in results if Path(each.file).resolve().is_relative_to(paths.CASES)}
    cited = {(each.game, rule) for each in results for rule in each.cited}
    counts = Counter((result.game, *side) for result in results for side in result.sides)
    rulebooks = sorted({(result.game, result.house_files) for result in results if result.game})
    found = {}
    for name, house_files in rulebooks:
        rulebook = house.amended(
            registry.get(name) if house_files else registry.whole(name), house_files
        ).rulebook
        for rule in rulebook.catalogue.rules.values():
            wanted = name in shipped or rule.id in rulebook.house_rules or (name, rule.id) in cited
            if wanted and rule.id not in rulebook.switched_off:
                sides = counts[name, rule.id, True], counts[name, rule.id, False]
                found[name, rule.id] = RuleCoverage(rule.id, name, rule.kind, *sides)
    return [found[key] for key in sorted(found)]


def percent(rules: Sequence[RuleCoverage]) -> float:
    return 100 * sum(rule.covered for rule in rules) / len(rules) if rules else 0.0
