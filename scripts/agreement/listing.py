"""`moves`: all that it lists is legal, and it lists what was really played."""

from collections.abc import Iterator
from itertools import product

from agreement.data import Findings
from ruleslawyer import Move, Situation
from ruleslawyer.api.checking import parse_move
from ruleslawyer.asp.inquiries import Inquiry, together
from ruleslawyer.asp.terms import Term, split
from ruleslawyer.games.terra_mystica.reader import stand_in
from ruleslawyer.referee.playing import Row, play
from ruleslawyer.search.judging import judge
from ruleslawyer.search.listing import list_moves

# Conversions and choices are no part of the main action.
_ASIDE = {"convert", "burn", "favor", "town", "top", "step", "step_back", "waive", "wait", "end", "drop"}
_DIGGING = {"dig", "transform", "build"}


def check_position(name: str, position: Situation, played: Row, findings: Findings) -> Inquiry[None]:
    listed = yield from list_moves(position)
    verdicts = yield from together(
        judge(position, parse_move(position, each.move), fixes=False) for each in listed
    )
    findings.checked["positions listed"] += 1
    for move, verdict in zip(listed, verdicts, strict=True):
        findings.expect(
            "listed moves that pass check",
            f"{name} {move.move}",
            (verdict.verdict, verdict.changes),
            ("legal", move.changes),
        )
    yield from _check_listed("played actions in the list", name, position, played, list(listed), findings)


def check_legal_move(name: str, position: Situation, move: str, findings: Findings) -> Inquiry[None]:
    (row,) = parse_move(position, move)
    if main := _main_commands(row):
        listed: list[Move] = []
        for kind in _kinds(position, main):
            listed += yield from list_moves(position, row.steps[0].mover, kind)
        yield from _check_listed("legal verdicts' actions in the list", name, position, row, listed, findings)


def _kinds(position: Situation, main: list[Term]) -> tuple[str, ...]:
    """Where to look, which saves listing all kinds for each of thousands of moves."""
    name, arguments = split(main[0])
    if position["phase"] != "actions" and name != "leech":
        return "setup", "spades", "leech"
    if name == "action":
        return ("action",) if arguments[0][:3] == "ACT" and arguments[0][3].isdigit() else ("special",)
    return ("build", "transform") if name in _DIGGING else ("leech",) if name == "decline" else (name,)


def _main_commands(row: Row) -> list[Term]:
    """The commands of the row's first action."""
    main: list[Term] = []
    for command in (command for step in row.steps for command in step.commands):
        name = split(command)[0]
        first = split(main[0])[0] if main else None
        if name in _ASIDE:
            continue
        goes_on = (first == "action" and main[0] != ("action", "ACTC")) or (
            first == "dig" and name in _DIGGING - {"dig"}
        )
        if main and not (goes_on and name in {*_DIGGING, "bridge", "upgrade"}):
            break
        main.append(command)
    return main


def _check_listed(
    measure: str, name: str, position: Situation, row: Row, listed: list[Move], findings: Findings
) -> Inquiry[None]:
    main = _main_commands(row)
    if not main:
        return
    wanted = yield from _effect(position, row)
    similar = [
        each for move in listed for each in _instances(position, move) if _opening(each) == _opening(row)
    ]
    effects = yield from together(_effect(position, each) for each in similar if _hexes(each) == _hexes(row))
    findings.expect(measure, f"{name} {row.text}", wanted in effects, True)


def _opening(row: Row) -> tuple[object, ...]:
    main = _main_commands(row)
    name, arguments = split(main[0]) if main else ("", ())
    return row.steps[0].mover, name, arguments if name in ("action", "advance") else ()


def _hexes(row: Row) -> set[str]:
    return {
        split(each)[1][0]
        for each in _main_commands(row)
        if split(each)[0] in ("transform", "build", "upgrade")
    }


def _instances(position: Situation, move: Move) -> Iterator[Row]:
    """The move itself, and the move with each way of using its spare spades and its dwelling."""
    yield parse_move(position, move.move)[0]
    options = {each.choice: ("", *each.options) for each in move.choices}
    if "spare-spades" in options and " upgrade " not in move.move:
        stem = move.move.partition(". -")[0]
        for spare in options["spare-spades"]:
            dwellings = (*options.get("dwelling", ("",)), f"build {spare.split()[1]}" if " " in spare else "")
            for parts in product([stem], [spare], dwellings):
                yield parse_move(position, ". ".join(filter(None, parts)))[0]


def _effect(position: Situation, row: Row) -> Inquiry[object]:
    """What the main action does to the table, with stocks so ample that no conversion matters."""
    game, mover = position.game, row.steps[0].mover
    main = _main_commands(row)
    stocks = game.stocks(position.state, mover)
    ample = position.state.changed(
        sets=[atom for stock in stocks if stock != "vp" for atom in stand_in(str(mover), stock, "omitted")]
    )
    trace = yield from play(ample, [Row("", game.steps(mover, main)[:-1])])
    kept = (
        "building",
        "changed",
        "bridge",
        "river_town",
        "priests_on",
        "cult",
        "level",
        "bonus",
        "taken",
        "used",
        "offer",
    )
    return (
        trace.status,
        [trace.state[name] for name in kept],
        sum(split(each)[1][0] for each in main if split(each)[0] == "dig"),
    )
