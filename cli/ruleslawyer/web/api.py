"""The API's calls. Each turns a request into the same calls that the command line makes."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from http import HTTPStatus
from typing import Any, NamedTuple

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language, Text
from ruleslawyer.reading.names import Names
from ruleslawyer.web import audits, box, offers, questions, tables
from ruleslawyer.web.editing import editors
from ruleslawyer.web.replies import Reply
from ruleslawyer.web.request import Request

_OUR_FAULT = Text(
    "The program failed, so there is no answer. Please report what the server has printed.",
    "Program selhal, takže odpověď není. Prosíme, nahlaste, co server vypsal.",
)


class _Call(NamedTuple):
    run: Callable[[Request], Mapping[str, Any]]
    keys: Sequence[str]


_POSITION = ("situation", "line", "readings")
CALLS = {
    "check": _Call(questions.check, (*_POSITION, "move", "why")),
    "moves": _Call(questions.moves, (*_POSITION, "player", "kind", "at")),
    "offers": _Call(offers.offers, (*_POSITION, "player", "at", "after")),
    "interpret": _Call(box.interpret, (*_POSITION, "text", "game", "player")),
    "play": _Call(tables.play, (*_POSITION, "move")),
    "audit": _Call(audits.audit, ("situation",)),
    "export": _Call(questions.export, (*_POSITION, "move", "as")),
    "ask": _Call(questions.ask, ("question", "game")),
    "rule": _Call(questions.rule, ("id", "game")),
    "games": _Call(tables.list_games, ()),
    "new": _Call(tables.new, ("game", "player", "players", "seed")),
    "text": _Call(tables.file_text, ("bytes",)),
    "table": _Call(tables.table, ("situation", "line")),
    "edit": _Call(
        tables.edit,
        (*_POSITION, "set", "fix", "seat", "unseat", "clear", "grow", "tool", "hexes", "player", "option"),
    ),
}
_CALL_NAMES = Names(Text("Unknown call", "Neznámé volání"), CALLS.keys())


def answer(name: str, body: Mapping[str, Any], house_files: Sequence[str] = ()) -> Reply:
    lang: Language = "cs" if body.get("lang") == "cs" else "en"
    status = HTTPStatus.NOT_FOUND
    try:
        call = CALLS[_CALL_NAMES.resolve(name)]
        status = HTTPStatus.BAD_REQUEST
        return Reply.of(call.run(Request(body, call.keys, house_files)))
    except InputError as error:
        return Reply.of(error.to_json(lang), status)
    except Exception:
        traceback.print_exc()
        return Reply.error(HTTPStatus.INTERNAL_SERVER_ERROR, _OUR_FAULT, lang)


def warm_up() -> None:
    """Loads each game's rules, so that the first player to ask does not wait for that."""
    answer("games", {})
    for editor in editors("en"):
        first = editor.seats()[0].name
        table = tables.new(Request({"game": editor.game.name, "player": first}, ("game", "player"), ()))
        answer("offers", {"situation": table["situation"], "player": first, "at": "A1"})
