"""The calls that set a table up and show it."""

from base64 import b64decode
from typing import Any

from ruleslawyer.api import checking
from ruleslawyer.api.loading import read_log
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.drawing import board_of
from ruleslawyer.reading import yaml_tree
from ruleslawyer.reading.names import Names
from ruleslawyer.reading.text import decode
from ruleslawyer.referee import registry
from ruleslawyer.referee.situation import Situation
from ruleslawyer.web import documents, positions, verdicts, views
from ruleslawyer.web.documents import Document
from ruleslawyer.web.editing import ERASER, Editor, Open, Placement, editor_of, editors
from ruleslawyer.web.request import Request


def list_games(request: Request) -> dict[str, Any]:
    return {
        "games": [
            {
                "name": editor.game.name,
                "title": editor.title.say(request.lang),
                "seats": [views.player(owner) for owner in editor.seats()],
                "sizes": list(editor.table_sizes()),
                "tools": [views.tool(tool) for tool in editor.tools()],
            }
            for editor in editors(request.lang)
        ]
    }


def new(request: Request) -> dict[str, Any]:
    editor = editor_of(registry.get(request.required("game", str)), request.lang)
    if players := request.texts("players"):
        sizes = editor.table_sizes()
        if sizes and (len(players) not in sizes or len(set(players)) < len(players)):
            raise InputError(
                f"The game is for {sizes[0]} to {sizes[-1]} different players.",
                f"Hra je pro {sizes[0]} až {sizes[-1]} různých hráčů.",
            )
        return _written(editor.fresh(players, request.get("seed", int)), request)
    document = editor.blank()
    editor.seat(document, request.required("player", str))
    return _written(document, request)


def file_text(request: Request) -> dict[str, Any]:
    try:
        data = b64decode(request.required("bytes", str), validate=True)
    except ValueError:
        raise InputError("bytes: expected Base64.", "bytes: očekávám Base64.") from None
    return {"text": decode(data, positions.SOURCE)}


def table(request: Request) -> dict[str, Any]:
    text, line = positions.text_of(request), request.get("line", int)
    audit = None
    if line is None and read_log(text, positions.SOURCE):
        audit = positions.audited(text, tuple(request.house_files), request.lang)
    replay = positions.replay(text, line, request.house_files)
    if replay and audit and audit.mismatches:
        replay = positions.replay(text, replay.line_before(audit.mismatches[0].line), request.house_files)
    if replay is None:
        return views.view(positions.read(text, line, request.house_files), text, request.lang)
    view = views.view(replay.situation, text, request.lang)
    upcoming = [step.mover for row in replay.log.rows[replay.played :][:1] for step in row.steps[:1]]
    mover = next((replay.situation.game.player_name(each) for each in upcoming if each), view["turn"])
    return view | {"log": replay.to_json(request.lang), "turn": mover}


def play(request: Request) -> dict[str, Any]:
    """The move is judged again, on the table as it is now."""
    situation, lang = positions.situation_of(request), request.lang
    verdict = checking.check(situation, request.texts("move") or None, lang=lang)
    answer = {"verdict": verdicts.to_json(situation, verdict, lang), "table": None}
    if verdict.after is not None and verdicts.playable(verdict, lang):
        answer["table"] = _written(documents.whole(verdict.after), request)
    return answer


def edit(request: Request) -> dict[str, Any]:
    situation = positions.situation_of(request)
    if fix := request.get("fix", dict):
        whole = dict(situation)
        situation = situation.with_values({tuple(documents.path_of(whole, key)): fix[key] for key in fix})
    editor = editor_of(situation.game, request.lang)
    document = editor.document(situation)
    players = Names(Text("Not among the players:", "Není mezi hráči:"), list(document["players"]))
    if request.get("tool", str) is not None:
        editor.place(document, _placement(request, editor, situation, players))
    if (leaving := request.get("unseat", str)) is not None:
        editor.unseat(document, players.resolve(leaving))
    if (joining := request.get("seat", str)) is not None:
        editor.seat(document, joining)
    if (cleared := request.get("clear", dict)) is not None:
        _clear(document, editor.open_items(situation), cleared)
    growth = editor.growths(situation).get(request.get("grow", str) or "", {})
    for key, value in {**growth, **(request.get("set", dict) or {})}.items():
        editor.put(
            document,
            documents.path_of(document, key),
            yaml_tree.Node(None, value).data() if isinstance(value, str) else value,
        )
    return _written(document, request) | {"seated": joining}


def _clear(document: Document, items: list[Open], wanted: dict[str, Any]) -> None:
    """One that is no longer open needs no clearing."""
    for item in [each for each in items if {"text": each.text, "player": each.player} == wanted][:1]:
        for path, value in item.without.items():
            documents.put(document, path, value)


def _placement(request: Request, editor: Editor, situation: Situation, players: Names) -> Placement:
    tools = {tool.name: tool for tool in editor.tools()}
    name = Names(Text("Unknown tool", "Neznámý nástroj"), [*tools, ERASER]).resolve(
        request.required("tool", str)
    )
    tool, hexes = tools.get(name), request.texts("hexes")
    if len(hexes) != (count := tool.hexes if tool else 1):
        raise InputError(f"hexes: expected a list of {count}.", f"hexes: očekávám seznam délky {count}.")
    drawn = Names(Text("Unknown hex", "Neznámé pole"), list(board_of(situation).named))
    options = Names(
        Text("Unknown option", "Neznámá volba"), [each.value for each in tool.options] if tool else ()
    )
    return Placement(
        name,
        [drawn.resolve(each) for each in hexes],
        players.resolve(request.required("player", str)) if tool and tool.owned else None,
        options.resolve(request.required("option", str)) if options.all else None,
    )


def _written(document: Document, request: Request) -> dict[str, Any]:
    """The edited table is read like any file, and refused if it cannot be."""
    text = documents.to_yaml(document)
    situation = positions.read(text, None, request.house_files)
    return views.view(situation, text, request.lang)
