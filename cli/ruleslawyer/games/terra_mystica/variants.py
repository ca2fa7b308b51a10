"""Which map and which expansion a situation or a log is played with."""

import re
from collections.abc import Callable
from typing import Any

from ruleslawyer.games.terra_mystica.components import Components
from ruleslawyer.reading.fields import Field
from ruleslawyer.rulebook.rulebook import Rulebook, is_drawn

MAP, EXPANSION = "map", "expansion"
FIRE_AND_ICE = "fire-and-ice"

_FLAGS = re.IGNORECASE | re.MULTILINE
_MAP_LINE = re.compile(r"^[ \t]*+map[ \t]++([^#\n]{1,80}?)(?:[ \t]*+show history)?[ \t]*+(?:#|$)", _FLAGS)


def of_situation(stated: Callable[[str], Field | None], rulebook: Rulebook, parts: Components) -> dict[str, str]:
    chosen = {}
    for slot in (MAP, EXPANSION):
        field = stated(slot)
        if field is None or field.node.empty:
            continue
        if slot == MAP and field.node.pairs:
            from ruleslawyer.games.terra_mystica.maps import facts

            chosen[slot] = facts(field, parts)
        else:
            chosen[slot] = field.parse(rulebook.variant_names(slot).resolve)
    return chosen


def of_log(text: str, rulebook: Rulebook) -> dict[str, str]:
    named = (rulebook.variant_names(MAP).find(name) for name in _MAP_LINE.findall(text)[:1])
    return {MAP: name for name in named if name}


def written(chosen: dict[str, Any], parts: Components) -> dict[str, Any]:
    if is_drawn(chosen.get(MAP, "")):
        from ruleslawyer.games.terra_mystica.maps import drawing

        return chosen | {MAP: drawing(parts.table("space"))}
    return chosen
