"""A table as the page shows it: its picture, players, tools and fields."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from ruleslawyer.base.language import Language, Text
from ruleslawyer.drawing import board_of
from ruleslawyer.drawing.board import Owner
from ruleslawyer.drawing.svg import icon_svg, map_svg
from ruleslawyer.reading import yaml_tree
from ruleslawyer.referee.situation import Situation
from ruleslawyer.search.listing import movers
from ruleslawyer.web import documents
from ruleslawyer.web.documents import Document
from ruleslawyer.web.editing import Control, Option, Result, Tool, editor_of

_READINGS = Text("readings", "výklady")
_WINNER, _WINNERS = Text("Winner", "Vítěz"), Text("Winners", "Vítězové")


def view(situation: Situation, text: str, lang: Language) -> dict[str, Any]:
    game, editor, board = situation.game, editor_of(situation.game, lang), board_of(situation, lang)
    stated, whole = editor.document(situation), dict(situation)
    readings = [Option(name, each.text.say(lang)) for name, each in game.rulebook.catalogue.readings.items()]
    acting = [game.player_name(each) for each in game.rulebook.engine.run(movers(situation, None)) if each]
    open_items = editor.open_items(situation)

    def controls(listed: list[Control], *prefix: str) -> list[dict[str, Any]]:
        return [_control(control, (*prefix, *control.path), stated, whole) for control in listed]

    return {
        "game": game.name,
        "situation": text,
        "move": "\n".join(row for row, _ in situation.rows),
        "title": board.title,
        "svg": map_svg(board, lang),
        "turn": whole.get("turn"),
        "acting": acting,
        "moment": editor.moment(situation),
        "result": _result(editor.result(situation), board.owners, lang),
        "open": [{"text": each.text, "player": each.player} for each in open_items],
        "players": [
            player(owner)
            | {
                "controls": controls(editor.player_controls(situation, owner.name), "players", owner.name),
                "home": editor.home(situation, owner.name),
                "holdings": [each._asdict() for each in editor.holdings(situation, owner.name)],
            }
            for owner in board.owners
        ],
        "controls": controls(
            [*editor.table_controls(situation), Control(("readings",), _READINGS.say(lang), "many", readings)]
        ),
        "seats": [player(seat) for seat in editor.free_seats(board.owners)],
        "tools": [tool(each) for each in editor.tools()],
        "tools_of_keys": dict(editor.tools_of_keys),
        "placed": editor.placed_options(situation),
        "growths": [{"label": label, "set": keys} for label, keys in editor.growths(situation).items()],
        "log": None,
    }


def _result(result: Result | None, owners: Sequence[Owner], lang: Language) -> dict[str, Any] | None:
    if result is None:
        return None
    ranked = sorted(owners, key=lambda each: (each.name not in result.winners, -result.scores[each.name]))
    winners = [each.label for each in ranked if each.name in result.winners]
    return {
        "heading": f"{(_WINNERS if winners[1:] else _WINNER).say(lang)}: {', '.join(winners)}",
        "unit": result.unit,
        "scores": [{"player": each.name, "score": result.scores[each.name]} for each in ranked],
    }


def _control(control: Control, path: tuple[str, ...], stated: Document, whole: Document) -> dict[str, Any]:
    def shown(value: object) -> object:
        if isinstance(value, list | tuple | Mapping):
            return list(map(str, value)) or None
        return None if value is None else yaml_tree.Node.of(value).text

    return {
        "key": ".".join(path),
        "label": control.label,
        "kind": control.kind,
        "options": [asdict(option) for option in control.options],
        "example": "",
        "value": shown(documents.value_at(stated, path) if control.value is None else control.value),
        "default": shown(control.default or documents.value_at(whole, path)),
    }


def player(owner: Owner) -> dict[str, Any]:
    return {"name": owner.name, "label": owner.label, "colour": owner.colour, "icon": icon_svg(owner)}


def tool(used: Tool) -> dict[str, Any]:
    return {
        "name": used.name,
        "label": used.looks.label,
        "icon": icon_svg(used.looks),
        "owned": used.owned,
        "hexes": used.hexes,
        "options": [asdict(option) for option in used.options],
        "sites": used.sites,
        "hint": used.hint,
    }
