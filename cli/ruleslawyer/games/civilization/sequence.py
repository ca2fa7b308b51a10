"""A row's commands as steps, with those that the notation leaves unwritten."""

from collections.abc import Iterator, Sequence

from ruleslawyer.asp.state import Step
from ruleslawyer.asp.terms import Term, split

# `finish` closes a card, `research` moves the dial, and a `fight` with no choice closes an attack.
_UNWRITTEN: tuple[Term, ...] = ("finish", "research", ("fight", "none"))
_IN_COMBAT = ("roll", "spend", "tap", "defend", "fight")
_AFTER_RESET = ("Montezuma", "Capitalism", "Venetian Arsenal", "Estadio do Maracana")


def steps(mover: Term | None, commands: Sequence[Term]) -> tuple[Step, ...]:
    """A payment is judged in one step with its wonder."""
    groups: list[tuple[Term, ...]] = []
    for command in (*_completed(written(commands)), "end"):
        if split(command)[0] == "pay" and groups:
            groups[-1] += (command,)
        else:
            groups.append((command,))
    return tuple(Step(mover, group) for group in groups)


def written(commands: Sequence[Term]) -> list[Term]:
    """The commands as a row is best written. Outside a combat, `spend` moves in front of what it pays for."""
    ordered: list[Term] = []
    start = None
    for command in commands:
        name, arguments = split(command)
        if command in _UNWRITTEN or (name in ("spend", "pay") and arguments[-1] == 0):
            continue
        if name in ("spend", "tap") and start is not None:
            ordered.insert(start, command)
            start += 1
        elif name == "house" and (unsited := _unsited_wonder(ordered)) is not None:
            ordered[unsited] = ("wonder", split(ordered[unsited])[1][0], arguments[1])
        else:
            ordered.append(command)
        if name in ("play", "gain", "use"):
            start = len(ordered) if name == "play" and arguments[0] != "military" else None
    return ordered


def _unsited_wonder(commands: Sequence[Term]) -> int | None:
    parts = map(split, commands)
    return next((at for at, (name, rest) in enumerate(parts) if name == "wonder" and rest[1] == "any"), None)


def _completed(commands: Sequence[Term]) -> Iterator[Term]:
    card_open = dial_due = fight_due = False
    for command in commands:
        name, arguments = split(command)
        closes = name == "play" or (name == "use" and arguments[0] in _AFTER_RESET)
        if fight_due and name not in _IN_COMBAT:
            yield "fight", "none"
        if dial_due and (closes or name == "upgrade"):
            dial_due = False
            yield "research"
        if card_open and closes:
            card_open = False
            yield "finish"
        yield command
        fight_due = name == "attack" or (fight_due and name in _IN_COMBAT and name != "fight")
        if name == "play":
            card_open, dial_due = True, arguments[0] == "science"
    if fight_due:
        yield "fight", "none"
    if dial_due:
        yield "research"
