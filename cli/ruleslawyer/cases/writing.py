"""A settled dispute as the text of a case."""

from collections.abc import Mapping, Sequence
from typing import Any

from ruleslawyer.reading import yaml_tree
from ruleslawyer.reading.yaml_tree import Node
from ruleslawyer.referee.situation import COMMON_KEYS, Situation
from ruleslawyer.referee.verdict import Verdict
from ruleslawyer.rulebook.rulebook import StrPath


def case_text(name: str, situation: Situation, rows: Sequence[str], expect: object, folder: StrPath) -> str:
    """The situation as its own file has it, or in full if it comes from a log."""
    table = (situation.tree or Node.of(situation)).data()
    document = {
        **{"name": name, "game": situation.game.name, **situation.house_key(folder)},
        **({"readings": readings} if (readings := _readings(situation)) else {}),
        **{key: value for key, value in table.items() if COMMON_KEYS.find(key) is None},
        **({"move": rows[0] if len(rows) == 1 else list(rows)} if rows else {}),
        "expect": expect,
    }
    return yaml_tree.dump(document)


def expectation_of(verdict: Verdict) -> dict[str, Any]:
    """The ruling and its numbers, but none of its wording."""
    if verdict.move is None:
        return {"verdict": "valid"}
    cited = (reason for reason in verdict.reasons if verdict.verdict != "illegal" or not reason.holds)
    expect = {
        "verdict": verdict.verdict,
        "cites": list(dict.fromkeys(reason.rule for reason in cited)),
        "changes": _without_zeros(verdict.changes or {}),
        "depends-on": list(dict.fromkeys(each.key for each in verdict.depends_on)),
    }
    return {key: value for key, value in expect.items() if value}


def _without_zeros(changes: Mapping[str, Any]) -> dict[str, Any]:
    kept = {key: _without_zeros(each) if isinstance(each, Mapping) else each for key, each in changes.items()}
    return {key: each for key, each in kept.items() if (any(each) if isinstance(each, list) else each)}


def _readings(situation: Situation) -> list[str]:
    """The readings that are on, by the name of their group where one fits."""
    left = {name for (name,) in situation.state["reading"]}
    groups: list[str] = []
    for group in sorted(situation.game.rulebook.catalogue.groups.values(), key=lambda each: -len(each.on)):
        if len(group.on) > 1 and left.issuperset(group.on) and not (groups and group.off):
            groups.append(group.name)
            left -= set(group.on)
    return [*groups, *sorted(left)]
