"""Whose turn it is and what each player holds, as text for people."""

from collections.abc import Iterator, Mapping
from typing import Any

from ruleslawyer.base.language import Language, Text, printable
from ruleslawyer.output.score_tables import Table, table_text
from ruleslawyer.referee.situation import Situation

_LABELS = {"round": Text("Round", "Kolo"), "phase": Text("Phase", "Fáze"), "turn": Text("Turn", "Na tahu")}
_PASSED = Text("passed", "pasuje")
_YES = Text("yes", "ano")


def standing_text(situation: Situation, lang: Language) -> str:
    return "\n".join([printable(moment(situation, lang)), "", *table_text(holdings(situation, lang))])


def moment(situation: Situation, lang: Language) -> str:
    word = situation.game.rulebook.vocabulary.word
    values = {key: situation[key] for key in _LABELS if key in situation}
    if "phase" in values:
        values["phase"] = values["phase"].replace("-", "_")
    return " ".join(f"{_LABELS[key].say(lang)}: {word(value, lang)}." for key, value in values.items())


def holdings(situation: Situation, lang: Language) -> Table:
    """A column for each player. A stock that the situation does not state is blank."""
    game, boards = situation.game, situation["players"]
    word = game.rulebook.vocabulary.word
    columns = {
        player: dict(_cells({key: boards[player].get(key) for key in numbers}))
        for player, numbers in game.tally(situation.state).items()
    }
    keys = dict.fromkeys(key for column in columns.values() for key in column)
    table = [
        ["", *(word(player, lang) for player in columns)],
        *([word(key, lang, count=2), *(column.get(key, "") for column in columns.values())] for key in keys),
    ]
    if any(passed := [boards[player].get("passed", False) for player in columns]):
        table.append([_PASSED.say(lang), *(_YES.say(lang) * each for each in passed)])
    return table


def _cells(numbers: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for key, value in numbers.items():
        if isinstance(value, Mapping):
            yield from _cells(value)
        elif value is not None:
            yield key, "/".join(map(str, value)) if isinstance(value, list) else str(value)
