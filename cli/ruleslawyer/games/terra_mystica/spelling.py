"""Writes commands in the notation that `notation` reads."""

from collections.abc import Sequence

from ruleslawyer.asp.terms import Term, split
from ruleslawyer.games.terra_mystica.notation import WAIVED

# Terrains are written as the site's colours, so that a move can be pasted there.
_COLOURS = {
    **{"desert": "yellow", "plains": "brown", "swamp": "black", "lakes": "blue"},
    **{"forest": "green", "mountains": "gray", "wasteland": "red", "ice": "ice", "volcano": "volcano"},
}
_CODES = {
    **{"dwelling": "D", "trading_house": "TP", "temple": "TE", "stronghold": "SH", "sanctuary": "SA"},
    **{"coins": "C", "workers": "W", "priests": "P", "power": "PW", "vp": "VP"},
    **{"shipping": "ship", "digging": "dig", "cult_bonus": "cult-bonus", "drop": "resign"},
    **{"buy_token": "gain P3 for VP", "sit_down": "setup"},
    **{what: code for code, what in WAIVED.items()},
}


def spell_row(mover: Term | None, commands: Sequence[Term]) -> str:
    text = ". ".join(map(spell_command, commands)).replace(". top ", " top ")
    return text if mover is None else f"{mover}: {text}"


def spell_command(command: Term) -> str:
    match split(command):
        case "transform", (place, terrain, using):
            return (
                f"transform {place}"
                + _unless("homeward", " to ", _COLOURS.get(terrain, "homeward"))
                + _unless("any", " using ", using)
            )
        case "upgrade", (place, building):
            return f"upgrade {place} to {_CODES[building]}"
        case "send", (cult, worth):
            return f"send p to {cult.upper()}" + _unless("best", " for ", worth)
        case "advance", (track,):
            return f"advance {_CODES[track]}"
        case ("bridge", places) | ("connect", (("between", *places),)):
            return f"{split(command)[0]} {':'.join(places)}"
        case "convert", (given, give, got, get):
            return f"convert {given}{_CODES[give]} to {got}{_CODES[get]}"
        case ("leech" | "decline") as verb, (power, builder):
            return verb + _unless("any", " ", power) + _unless("anyone", " from ", builder)
        case "pass", (card,):
            return "pass" + _unless("none", " ", card)
        case "leap", (kind, place, start):
            return f"{kind} {place}" + _unless("anywhere", " from ", start)
        case "favor" | "town", (tile,):
            return f"+{tile}"
        case "pick_terrain", (terrain,):
            return f"pick-color {_COLOURS[terrain]}"
        case "shift", (means,):
            return "shift" + _unless("power", " for ", "tokens" if means == "token" else means)
        case "unlock", (what,):
            return f"unlock-terrain {_COLOURS.get(what, 'gain-priest')}"
        case "top", (cult,):
            return f"top {cult.upper()}"
        case ("step" | "step_back" | "waive") as name, (what, count):
            code = _CODES[what] if name == "waive" else what.upper()
            return ("+" if name == "step" else "-") + _unless(1, "", count) + code
        case name, arguments:
            return " ".join(map(str, (name if arguments else _CODES.get(name, name), *arguments)))
    raise AssertionError(command)


def _unless(usual: Term, word: str, value: Term) -> str:
    return "" if value == usual else f"{word}{value}"
