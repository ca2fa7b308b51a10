"""The recorded games and verdicts, and the tally of what agrees with them."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ruleslawyer.referee.situation import Situation


class Record(NamedTuple):
    """A game's log, and the peer engine's verdicts on moves tried in it."""

    log: Path
    verdicts: list[dict[str, Any]]

    @property
    def text(self) -> str:
        return self.log.read_text(encoding="utf-8")

    @property
    def expected(self) -> Any:
        return json.loads(self.log.with_suffix(".expected.json").read_text(encoding="utf-8"))


def records(folder: Path) -> list[Record]:
    verdicts = defaultdict(list)
    for line in (folder / "verdicts.jsonl").read_text(encoding="utf-8").splitlines():
        verdict = json.loads(line)
        verdicts[verdict["game"]].append(verdict)
    logs = [path for kind in ("games", "selfplay") for path in sorted((folder / kind).glob("*.txt"))]
    return [Record(path, verdicts[path.stem]) for path in logs]


@dataclass
class Findings:
    checked: Counter[str] = field(default_factory=Counter)
    failures: list[tuple[str, str]] = field(default_factory=list)

    def expect(self, measure: str, place: str, actual: object, expected: object) -> bool:
        self.checked[measure] += 1
        if actual != expected:
            self.failures.append((measure, f"{place}: expected {expected}, got {actual}"))
        return actual == expected


def brief(situation: Situation, faction: str) -> str:
    """A player's numbers as the data writes them."""
    numbers = situation.game.tally(situation.state)[faction]
    bowls, cults = ("/".join(map(str, values)) for values in (numbers["power"], numbers["cults"].values()))
    return f"{numbers['vp']} {numbers['coins']} {numbers['workers']} {numbers['priests']} {bowls} {cults}"
