"""The calls that answer as `check`, `moves`, `ask` and `rule` do. `page` adds the wording for display."""

import os
from typing import Any

from ruleslawyer.api import asking, checking, listing
from ruleslawyer.base.language import Text
from ruleslawyer.cases.writing import case_text, expectation_of
from ruleslawyer.drawing import board_of
from ruleslawyer.reading.names import Names
from ruleslawyer.web import documents, positions, verdicts
from ruleslawyer.web.request import Request
from ruleslawyer.words.asking import lookup

_FILE_KINDS = Names(Text("Unknown kind of file", "Neznámý druh souboru"), ["situation", "case"])


def check(request: Request) -> dict[str, Any]:
    situation, lang = positions.situation_of(request), request.lang
    why = bool(request.get("why", bool))
    verdict = checking.check(situation, request.texts("move") or None, lang=lang, why=why)
    return verdicts.to_json(situation, verdict, lang)


def moves(request: Request) -> dict[str, Any]:
    situation, lang = positions.situation_of(request), request.lang
    player, kind, at = (request.get(key, str) for key in ("player", "kind", "at"))
    found = listing.moves(situation, player, kind, at, lang=lang)
    board = board_of(situation, lang)
    space = None if at is None else board.named.get(situation.game.hex_named(at, situation.state))
    return {**found.to_json(), "page": {"heading": space.description if space else board.title}}


def export(request: Request) -> dict[str, Any]:
    situation, move = positions.situation_of(request), request.texts("move") or None
    kind = _FILE_KINDS.resolve(request.get("as", str) or "situation")
    file = f"{situation.game.name}-{kind}.yaml"
    # House rules are named as if the file stood beside them, which tells nothing of the server's folders.
    folder = os.path.dirname(next(iter(situation.game.rulebook.house_files), "")) or "."
    if kind == "case":
        verdict = checking.check(situation, move, fixes=False)
        rows, expect = [row.text for row in checking.parse_move(situation, move)], expectation_of(verdict)
        name = f"{'; '.join(rows) or situation.game.name} ({expect['verdict']})"
        return {"file": file, "text": case_text(name, situation, rows, expect, folder)}
    own = [row for row, _ in situation.rows]
    rows = [row.strip() for text in move or own for row in text.splitlines() if row.strip()]
    house = situation.house_key(folder)
    if situation.tree is not None and rows == own and not house and not request.texts("readings"):
        return {"file": file, "text": positions.text_of(request)}  # with its comments
    played = {"move": rows[0] if len(rows) == 1 else rows} if rows else {}
    return {"file": file, "text": documents.to_yaml({**documents.stated(situation), **house, **played})}


def ask(request: Request) -> dict[str, Any]:
    return asking.ask(
        request.required("question", str),
        request.get("game", str),
        request.lang,
        with_rules=request.house_files,
    ).to_json()


def rule(request: Request) -> dict[str, Any]:
    name, games = request.get("id", str), asking.games_named(request.get("game", str))
    if name is None:
        return {"rulings": [each.summary() for each in lookup.list_rules(games, request.lang)]}
    return {"rulings": [each.to_json() for each in lookup.find_rules(name, games, request.lang)]}
