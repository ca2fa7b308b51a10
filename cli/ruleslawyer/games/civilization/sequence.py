"""A row's commands as steps, with those that the notation leaves unwritten."""

from collections.abc import Iterator, Sequence

from ruleslawyer.asp.state import Step
from ruleslawyer.asp.terms import Term, split

# `finish` closes a card, `research` moves the dial, and a `fight` with no choice closes an attack.
UNWRITTEN: tuple[Term, ...] = ("finish", "research", ("fight", "none"))
_IN_COMBAT = ("roll", "spend", "tap", "defend", "fight")
_AFTER_RESET = ("Montezuma", "Capitalism", "Venetian Arsenal", "Estadio do Maracana")


def steps(mover: Term | None, commands: Sequence[Term]) -> tuple[Step, ...]:
    """A payment is judged in one step with its wonder."""
    groups: list[tuple[Term, ...]] = []
    for command in (*_completed(commands), "end"):
        if split(command)[0] == "pay" and groups:
            groups[-1] += (command,)
        else:
            groups.append((command,))
    return tuple(Step(mover, group) for group in groups)


def _completed(commands: Sequence[Term]) -> Iterator[Term]:
    card_open = dial_due = fight_due = False
    for command in commands:
        if command in UNWRITTEN:
            continue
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
