"""What was understood of a table, in the player's language."""

from collections.abc import Iterator, Mapping
from typing import Any

from ruleslawyer.base.language import Language, Text
from ruleslawyer.referee.game import Game

_FLAGS = {True: Text("yes", "ano"), False: Text("no", "ne")}


def table_lines(game: Game, table: Mapping[str, Any], lang: Language) -> Iterator[str]:
    """A line for each player, and one for the rest."""

    def shown(value: object) -> str:
        if isinstance(value, Mapping):
            return ", ".join(
                f"{game.key_word(key, lang).replace('-', ' ')} {shown(each)}" for key, each in value.items()
            )
        if isinstance(value, list):
            return ("/" if value and isinstance(value[0], int) else " + ").join(map(shown, value))
        if isinstance(value, bool):
            return _FLAGS[value].say(lang)
        word = game.rulebook.vocabulary.word
        if str(value) in game.rulebook.vocabulary.words:
            return word(str(value), lang)
        return " ".join(word(each.replace("-", "_"), lang).replace("_", "-") for each in str(value).split())

    for player, board in table["players"].items():
        yield f"{game.key_word(player, lang)}: {shown(board)}".removesuffix(": ")
    rest = {key: value for key, value in table.items() if key not in ("game", "players")}
    drawn = isinstance(rest.get("map"), list)
    if drawn and (ground := sorted(set(" ".join(rest.pop("map")).split()) - {"?"})):  # "all grassland"
        rest["map"] = ground
    if rest:
        yield shown(rest)
