"""The calls that set a table up and show it."""

from base64 import b64decode
from dataclasses import asdict
from typing import Any

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language, Text
from ruleslawyer.drawing import board_of
from ruleslawyer.drawing.board import Owner
from ruleslawyer.drawing.svg import icon_svg, map_svg
from ruleslawyer.reading import yaml_tree
from ruleslawyer.reading.names import Names
from ruleslawyer.reading.text import decode
from ruleslawyer.referee import registry
from ruleslawyer.referee.situation import Situation
from ruleslawyer.web import documents, positions
from ruleslawyer.web.documents import Document
from ruleslawyer.web.editing import ERASER, Control, Editor, Option, Placement, Tool, editor_of, editors
from ruleslawyer.web.request import Request

_READINGS = Text("readings", "výklady")


def list_games(request: Request) -> dict[str, Any]:
    return {
        "games": [
            {
                "name": editor.game.name,
                "title": editor.title.say(request.lang),
                "seats": [_player(owner) for owner in editor.seats()],
                "tools": [_tool(tool) for tool in editor.tools()],
            }
            for editor in editors(request.lang)
        ]
    }


def new(request: Request) -> dict[str, Any]:
    editor = editor_of(registry.get(request.required("game", str)), request.lang)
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
    replay = positions.replay(text, line, request.house_files)
    if replay is None:
        return _view(positions.read(text, line, request.house_files), text, request.lang)
    view = _view(replay.situation, text, request.lang)
    upcoming = [step.mover for row in replay.log.rows[replay.played :][:1] for step in row.steps[:1]]
    return view | {"log": replay.to_json(), "turn": next(iter(upcoming), view["turn"])}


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
    for key, value in (request.get("set", dict) or {}).items():
        documents.put(
            document,
            documents.path_of(document, key),
            yaml_tree.Node(None, value).data() if isinstance(value, str) else value,
        )
    return _written(document, request) | {"seated": joining}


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
    return _view(situation, text, request.lang)


def _view(situation: Situation, text: str, lang: Language) -> dict[str, Any]:
    editor, board = editor_of(situation.game, lang), board_of(situation, lang)
    stated, whole = editor.document(situation), dict(situation)
    readings = [
        Option(name, f"{name}: {reading.text.say(lang)}")
        for name, reading in situation.game.rulebook.catalogue.readings.items()
    ]

    def controls(listed: list[Control], *prefix: str) -> list[dict[str, Any]]:
        return [_control(control, (*prefix, *control.path), stated, whole) for control in listed]

    return {
        "game": situation.game.name,
        "situation": text,
        "move": "\n".join(row for row, _ in situation.rows),
        "title": board.title,
        "svg": map_svg(board, lang),
        "turn": whole.get("turn"),
        "players": [
            _player(owner)
            | {"controls": controls(editor.player_controls(situation, owner.name), "players", owner.name)}
            for owner in board.owners
        ],
        "controls": controls(
            [*editor.table_controls(situation), Control(("readings",), _READINGS.say(lang), "many", readings)]
        ),
        "seats": [_player(seat) for seat in editor.free_seats(board.owners)],
        "growths": [{"label": label, "set": keys} for label, keys in editor.growths(situation).items()],
        "log": None,
    }


def _control(control: Control, path: tuple[str, ...], stated: Document, whole: Document) -> dict[str, Any]:
    def shown(value: object) -> object:
        if value in (None, []) or (control.kind in ("many", "row") and isinstance(value, list)):
            return value if value else None
        if isinstance(value, list):
            return control.separator.join(map(str, value))
        return yaml_tree.Node.of(value).text

    return {
        "key": ".".join(path),
        "label": control.label,
        "kind": control.kind,
        "options": [asdict(option) for option in control.options],
        "example": control.example,
        "value": shown(documents.value_at(stated, path)),
        "default": shown(control.default or documents.value_at(whole, path)),
    }


def _player(owner: Owner) -> dict[str, Any]:
    return {"name": owner.name, "label": owner.label, "colour": owner.colour, "icon": icon_svg(owner)}


def _tool(tool: Tool) -> dict[str, Any]:
    return {
        "name": tool.name,
        "label": tool.looks.label,
        "icon": icon_svg(tool.looks),
        "owned": tool.owned,
        "hexes": tool.hexes,
        "options": [asdict(option) for option in tool.options],
    }
