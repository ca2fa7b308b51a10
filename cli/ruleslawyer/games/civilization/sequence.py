"""A row's commands as steps, with those that the notation leaves unwritten."""

from collections.abc import Iterator, Sequence

from ruleslawyer.asp.state import Step
from ruleslawyer.asp.terms import Term, split
from ruleslawyer.games.civilization.components import Components

# The notation has no words for these.
_UNWRITTEN: tuple[Term, ...] = ("finish", "research", ("fight", "none"))


def steps(mover: Term | None, commands: Sequence[Term], parts: Components) -> tuple[Step, ...]:
    """A payment is judged in one step with its wonder."""
    groups: list[tuple[Term, ...]] = []
    for command in _completed([*written(commands), "end"], parts):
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
        elif name == "house" and arguments[0] == "any" and (unsited := _unsited_wonder(ordered)) is not None:
            ordered[unsited] = ("wonder", split(ordered[unsited])[1][0], arguments[1])
        else:
            ordered.append(command)
        if name in ("play", "gain", "use"):
            start = len(ordered) if name == "play" and arguments[0] != "military" else None
    return ordered


def _unsited_wonder(commands: Sequence[Term]) -> int | None:
    parts = map(split, commands)
    return next((at for at, (name, rest) in enumerate(parts) if name == "wonder" and rest[1] == "any"), None)


def _completed(commands: Sequence[Term], parts: Components) -> Iterator[Term]:
    """Fills in the steps that the rules call for. rules/civilization/timing.lp explains the tables."""
    due: set[Term] = set()
    for command in commands:
        verb, arguments = split(command)
        names = ("anything", verb, (verb, *arguments[:1]))
        due = {step for step in due if split(step)[0] != verb}
        for _, step in sorted(parts.table("unwritten_step")) if due else ():
            before, waits = (parts.paired(table, step) for table in ("comes_before", "waits_for"))
            if step in due and before.intersection(names) and waits.isdisjoint(names):
                due.remove(step)
                yield step
        yield command
        due.update(*(parts.paired("calls_for", name) for name in names))
