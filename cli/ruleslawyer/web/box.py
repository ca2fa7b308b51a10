"""The page's one box: a move at the open table, a whole dispute, a question or a rule's number."""

import re
from contextlib import suppress
from typing import Any

from ruleslawyer.api import asking
from ruleslawyer.api.checking import parse_move
from ruleslawyer.base.errors import InputError
from ruleslawyer.drawing import board_of
from ruleslawyer.referee.situation import Situation
from ruleslawyer.web import documents, positions
from ruleslawyer.web.request import Request
from ruleslawyer.words.asking import lookup

_LIKE_A_HEX = re.compile(r"\b(?!(?:d6|k6|[Pp]3)\b)[A-Za-z]\d{1,2}\b")  # but not a die, or a bowl of power
_ANY_HEX = "A1"
_MOST_HEXES = 8


def interpret(request: Request) -> dict[str, Any]:
    text, lang = request.required("text", str).strip(), request.lang
    situation = positions.situation_of(request) if request.body.get(positions.SOURCE) else None
    game = situation.game.name if situation else request.get("game", str)
    if any(map(str.isdigit, text)) and len(text.split()) <= 2:
        with suppress(InputError):
            rulings = lookup.find_rules(text, asking.games_named(None, request.house_files), lang)
            return {"answers": [each.to_json() for each in rulings]}
    problem = None
    if situation is not None:
        try:
            return {"move": _move(situation, text, request.get("player", str))}
        except InputError as error:
            problem = error.to_json(lang)
    answers = asking.ask(text, game, lang, with_rules=request.house_files)
    if game and not (answers or answers.dispute or (problem and "candidates" in problem)):
        answers = asking.ask(text, None, lang, with_rules=request.house_files)
    if (dispute := answers.dispute) and (situation is None or _tells_a_table(dispute.table, situation)):
        return {"situation": documents.to_yaml(documents.stated(dispute.situation)), "move": dispute.move}
    if place := _missing_hex(text, situation, answers, request):
        missing = InputError(f"There is no hex {place} on the map.", f"Pole {place} na mapě není.")
        return {"problem": missing.to_json(lang)}
    if problem and situation and ("candidates" in problem or dispute or _names_a_hex(text, situation)):
        return {"problem": problem}
    return answers.to_json()


def _move(situation: Situation, text: str, player: str | None) -> str:
    """Words that name nobody are about the selected player, whoever is on turn."""
    if player is not None:
        situation = situation.advanced(
            situation.state.changed(sets=[("turn", situation.game.player_named(player, situation.state))])
        )
    return "\n".join(row.text for row in parse_move(situation, text))


def _tells_a_table(told: Any, situation: Situation) -> bool:
    """A bare move that cannot be read at the open table must not replace that table."""
    return told["game"] != situation.game.name or any(told["players"].values()) or "pending" in told


def _missing_hex(
    text: str, situation: Situation | None, answers: asking.Answers, request: Request
) -> str | None:
    """With no table open, the map is that of the dispute that the text would be with another hex."""
    for word in _LIKE_A_HEX.findall(text)[:_MOST_HEXES]:
        with suppress(InputError):
            lookup.find_rules(word, asking.games_named(None, request.house_files), request.lang)
            continue
        table = situation
        if table is None:
            mended = re.sub(rf"\b{word}\b", _ANY_HEX, text)
            told = asking.ask(mended, request.get("game", str), with_rules=request.house_files)
            if told.unread and not (answers or answers.unread):  # only a real hex made it a dispute
                return str(word.upper())
            table = told.dispute.situation if told.dispute else None
        if table is not None and word.upper() not in _hexes(table):
            return str(word.upper())
    return None


def _hexes(situation: Situation) -> set[str]:
    return {name.upper() for name in board_of(situation).named}


def _names_a_hex(text: str, situation: Situation) -> bool:
    names = _hexes(situation)
    return any(word.strip(".,?!").upper() in names for word in text.split())
