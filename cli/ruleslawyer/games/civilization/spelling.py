"""Writes commands in the notation that `notation` reads."""

from collections.abc import Sequence

from ruleslawyer.asp.terms import Term, split
from ruleslawyer.games.civilization.sequence import written

_EVENTS = {"trade_event": "trade", "turn_dial": "dial"}
_BETWEEN = {"Drama and Poetry": " to ", "Seoul": " to ", "Steam Power": " for ", "Geneva": " for "}
_BETWEEN |= {"Teddy Roosevelt": " on "}


def spell_row(mover: Term | None, commands: Sequence[Term]) -> str:
    text = spell_commands(mover, commands)
    if mover is not None:
        return f"{mover}: {text}"
    if commands[0] == "victory":
        return text
    return f"{'barbarians' if split(commands[0])[0] in ('march', 'scatter', 'spawn') else 'event'}: {text}"


def spell_commands(mover: Term | None, commands: Sequence[Term]) -> str:
    """Commands of one kind in a run share their word: `place A2, B2`."""
    text, previous = "", ""
    for command in written(commands):
        word, rest = _spell(command, mover)
        if word == previous and word in ("place", "reinforce", "gain", "paying"):
            text += f", {rest}"
        else:
            text += f"{' ' if word == 'paying' else '. '}{word} {rest}".rstrip()
        previous = word
    return text.lstrip(". ")


def _spell(command: Term, mover: Term | None) -> tuple[str, str]:
    match split(command):
        case "play", (focus, card):
            return focus if card == "any" else card, ""
        case "tap", (name,):
            return "spend", name
        case "upgrade", (card, old):
            return "upgrade", f"{_named('', old)} to {card}".lstrip()
        case "caravan", (start, end):
            return "caravan", f"{_named('', start)} to {end}".lstrip()
        case "gain", (who, what):
            return "gain" if who == mover else f"{who} gains", what
        case "discard", (who, pile):
            return f"{who} discards", pile
        case ("take" | "city") as word, (what, source):
            return word, what + _named(" from ", source)
        case "wonder", (name, site):
            return "wonder", name + _named(" at ", site)
        case "pay", (thing, count):
            return "paying", ", ".join([thing] * count)
        case "house", (name, site):
            return "wonder", f"{_named('', name)} to {site}".lstrip()
        case "attack", (place, start, kind):
            return "attack", f"{_named('', kind.replace('_', '-'))} {place}{_named(' from ', start)}".lstrip()
        case "roll", (ours, theirs):
            return "roll", f"{ours}{_named(' vs ', theirs)}"
        case "defend", (count,):
            return "defender", f"spends {count}"
        case "fight", (choice,):
            return choice, ""
        case "use", (card, first, second):
            if isinstance(first, tuple):
                first = f"{_named('', first[2])}/{first[1]}".lstrip("/")
            return "use", card + _named(" ", first) + _named(_BETWEEN.get(card, ", "), second)
        case "march", (direction,):
            return "move", direction
        case "scatter", (place, direction):
            return "then", f"{place} moves {direction}"
        case name, arguments:
            return _EVENTS.get(name, name), " ".join(map(str, arguments))
    raise AssertionError(command)


def _named(word: str, value: Term) -> str:
    return "" if value in ("any", "none") else f"{word}{value}"
