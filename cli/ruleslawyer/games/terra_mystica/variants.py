"""Which map and which expansion a situation or a log is played with."""

import re
from collections.abc import Callable
from typing import Any

from ruleslawyer.games.terra_mystica.components import Components
from ruleslawyer.reading.fields import UNKNOWN, Field
from ruleslawyer.rulebook.rulebook import Rulebook, is_drawn

MAP, EXPANSION = "map", "expansion"
BASE, FIRE_AND_ICE = "base", "fire-and-ice"

_FLAGS = re.IGNORECASE | re.MULTILINE
_MAP_LINE = re.compile(r"^[ \t]*+map[ \t]++([^#\n]{1,80}?)(?:\s*+show history)?[ \t]*+(?:#|$)", _FLAGS)
_NEW_FACTION = r"(?:ice ?maidens|yetis|acolytes|dragon ?(?:lords|masters)|shape ?shifters|river ?walkers)"
_EXPANSION_LINE = re.compile(
    rf"^[ \t]*+(?:(?:setup[ \t]++)?{_NEW_FACTION}\b"
    r"|final-scoring\b|added final scoring tile)",
    _FLAGS,
)
# Of several that fit, the last holds. move-words.yaml has these words too, as `map`.
_TOLD_MAPS = {
    "fire-and-ice-1": r"(?:fire (?:and|&) ice (?:map|board)|side 1|stran\w+ 1)\b",
    "fire-and-ice-2": r"revised (?:base )?(?:map|board)|side 2\b|stran\w+ 2\b",
    "loon-lakes": r"loon lakes",
    "fjords": r"fjord",
}

Stated = Callable[[str], Field | None]


def of_situation(stated: Stated, rulebook: Rulebook, parts: Components) -> dict[str, str]:
    """`rulebook` and `parts` are the base game's."""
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
    if EXPANSION not in chosen and _goes_beyond(stated, parts):
        chosen[EXPANSION] = FIRE_AND_ICE
    return chosen


def _goes_beyond(stated: Stated, parts: Components) -> bool:
    """Whether a situation has a final scoring tile, or a faction or terrain that the base game lacks."""
    tile, players, terrain = map(stated, ("final-scoring", "players", "terrain"))
    factions = [key.text for key, _ in (players and players.node.pairs) or ()]
    grounds = [value.text for _, value in (terrain and terrain.node.pairs) or ()]
    return (tile is not None and not tile.node.empty) or any(
        text != UNKNOWN and names.find(text) is None
        for names, texts in ((parts.factions, factions), (parts.terrains, grounds))
        for text in texts
        if text
    )


def of_log(text: str, rulebook: Rulebook) -> dict[str, str]:
    line = _MAP_LINE.search(text)
    name = line and rulebook.variant_names(MAP).find(line[1])
    chosen = {MAP: name} if name else {}
    return chosen | {EXPANSION: FIRE_AND_ICE} if _EXPANSION_LINE.search(text) else chosen


def of_question(text: str) -> dict[str, str]:
    named = [name for name, words in _TOLD_MAPS.items() if re.search(words, text, re.IGNORECASE)]
    return {MAP: named[-1]} if named else {}


def written(chosen: dict[str, Any], parts: Components) -> dict[str, Any]:
    if is_drawn(chosen.get(MAP, "")):
        from ruleslawyer.games.terra_mystica.maps import drawing

        return chosen | {MAP: drawing(parts.table("space"))}
    return chosen
