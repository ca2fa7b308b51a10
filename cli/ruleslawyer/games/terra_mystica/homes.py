"""A player's `home`, `unlocked` and `shifts`, read and written."""

from collections.abc import Iterator
from typing import Any, Literal

from ruleslawyer.asp.state import State
from ruleslawyer.asp.terms import Term
from ruleslawyer.games.terra_mystica.components import Components
from ruleslawyer.reading.fields import UNKNOWN, Entries

# What `facts/` gives as the home of the factions whose boards show no terrain.
CHOSEN, UNLOCKED = "chosen_terrain", "unlocked_terrain"
_OWN_KEYS = {"unlocked": UNLOCKED, "shifts": CHOSEN}
_MOST_SHIFTS = 9

Stage = Literal["naming", "placing", "playing"]  # in setup, before the first dwelling and after it; or later


def read(faction: str, board: Entries, stage: Stage, parts: Components) -> Iterator[Term]:
    printed = parts.home[faction]
    for key, owner in _OWN_KEYS.items():
        if printed != owner and (field := board.stated(key)) and field.node.items != ():
            raise field.error("This faction has no such thing.", "Tato rasa nic takového nemá.")
    if printed in parts.cycle.all:
        if (home := board.default("home", printed).name(parts.terrains)) != printed:
            yield "changed_home", faction, home
        return
    unlocked = board.default("unlocked", []).subset(parts.cycle) if printed == UNLOCKED else []
    start = _named_terrain(board, printed, unlocked, stage, parts)
    if start:
        yield "changed_home" if printed == CHOSEN else "starting_terrain", faction, start
    yield from (("unlocked", faction, terrain) for terrain in unlocked if terrain != start)
    if printed == CHOSEN and (shifts := board.default("shifts", 0).number(0, _MOST_SHIFTS)):
        yield "shifts", faction, shifts


def _named_terrain(
    board: Entries, printed: str, unlocked: list[str], stage: Stage, parts: Components
) -> str | None:
    field = board.stated("home")
    if field and parts.terrains.find(field.text()) != printed:  # `home: ice` tells nothing new
        return field.name(parts.cycle)
    if unlocked:  # after setup, the starting terrain is like any other of them
        return unlocked[0]
    # One that is left out has yet to be named, or no longer matters, or else is unknown.
    if stage == "naming" or (stage == "playing" and printed == "volcano"):
        return None
    board.pop("home", None)
    return board.default("home", UNKNOWN).name(parts.cycle)


def write(state: State, faction: str, parts: Components) -> dict[str, Any]:
    home = state.value("changed_home", faction) or state.value("starting_terrain", faction)
    board: dict[str, Any] = {"home": home} if home else {}
    if parts.home[faction] == UNLOCKED:
        board["unlocked"] = [terrain for (terrain,) in state.select("unlocked", faction)]
    if shifts := state.value("shifts", faction):
        board["shifts"] = shifts
    return board


def grounds(state: State, parts: Components) -> dict[str, str]:
    """The terrain of each changed hex, and under each building but the Riverwalkers'."""
    homes = parts.home | dict(state["changed_home"])
    built_on = {place: homes[faction] for faction, place, _ in state["building"]}
    return dict(state["changed"]) | {
        place: home for place, home in built_on.items() if home in parts.terrains.all
    }
