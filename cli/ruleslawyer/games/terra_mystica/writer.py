"""A state as a situation's document: the inverse of `reader`."""

from typing import Any

from ruleslawyer.asp.state import State
from ruleslawyer.asp.terms import Arguments, order
from ruleslawyer.games.terra_mystica import homes, pending
from ruleslawyer.games.terra_mystica.components import BUILDING_KEYS, STOCKS, Components
from ruleslawyer.reading.fields import UNKNOWN


def seated(state: State) -> list[str]:
    return _by_place(state, "seat")


def write(state: State, parts: Components) -> dict[str, Any]:
    document: dict[str, Any] = {"round": state.value("round")}
    if not state.value("unstated", "table", "phase"):
        document["phase"] = state.value("phase").replace("_", "-")
    if turn := state.value("turn"):
        document["turn"] = turn
    if last := state.value("last_turn"):
        document["last-turn"] = last
    terrain = homes.grounds(state, parts)
    scoring: dict[int, str] = dict(state.select("scoring"))
    return document | {
        "options": _listed(state, "option"),
        "scoring": list(scoring.values()) if len(scoring) in (0, parts.number("last_round")) else scoring,
        **({"final-scoring": state.value("final_tile")} if parts.expanded else {}),
        "terrain": {
            place: terrain[place]
            for place in sorted(terrain, key=order)
            if terrain[place] != parts.printed[place]
        },
        "actions-taken": _listed(state, "taken"),
        "order": [] if state.value("unstated", "table", "order") else seated(state),
        "pass-order": _by_place(state, "pass_rank"),
        "bonus-cards": dict(state.select("on_offer")),
        "pending": pending.write(state, parts),
        "players": {
            faction: _player(state, faction, stocks, parts)
            for faction, stocks in numbers(state, parts).items()
        },
    }


def numbers(state: State, parts: Components) -> dict[str, dict[str, Any]]:
    """Each player's stocks and tracks, stand-in amounts included."""
    values = {
        (faction, key): value for name in ("stock", "level", "cult") for faction, key, value in state[name]
    }
    bowls: dict[str, Arguments] = dict(state["bowls"])
    return {
        faction: {
            **{stock: values[faction, stock] for stock in STOCKS},
            "power": list(bowls[faction][1:]),
            **{key: values[faction, key] for key in ("vp", *parts.tracks.all)},
            "cults": {cult: values[faction, cult] for cult in parts.cults.all},
        }
        for faction in seated(state)
    }


def _player(state: State, faction: str, stocks: dict[str, Any], parts: Components) -> dict[str, Any]:
    board = homes.write(state, faction, parts)
    buildings = state.select("building", faction)
    for building, key in BUILDING_KEYS.items():
        places = [place for place, each in buildings if each == building]
        board[key] = places if key.endswith("s") else next(iter(places), None)
    board["bridges"] = [":".join(ends) for ends in state.select("bridge", faction)]
    board |= stocks
    for stock, how in state.select("unstated", faction):
        if how == "unknown":
            board[stock] = UNKNOWN
        else:
            del board[stock]
    placed = {
        cult: [
            steps
            for steps, count in reversed(state.select("priests_on", faction, cult))
            for _ in range(count)
        ]
        for cult in parts.cults.all
    }
    board |= {
        "priests-placed": {cult: spaces for cult, spaces in placed.items() if spaces},
        "bonus": state.value("bonus", faction),
        "favors": _listed(state, "favor", faction),
        "towns": [tile for tile, count in state.select("town_tiles", faction) for _ in range(count)],
        "river-towns": _listed(state, "river_town", faction),
        "spades": state.value("spades", faction, default=0),
        "passed": (faction,) in state["passed"],
        "used": _listed(state, "used", faction),
    }
    if (unnamed := state.value("unnamed_keys", faction)) is not None:
        board["keys"] = unnamed + parts.keys_of(dict(state.select("town_tiles", faction)))
    if (faction,) in state["dropped"]:
        board["dropped"] = True
    return board


def _listed(state: State, name: str, *prefix: str) -> list[str]:
    return [value for (value,) in state.select(name, *prefix)]


def _by_place(state: State, name: str) -> list[str]:
    return [faction for faction, _ in sorted(state[name], key=lambda row: row[1])]
