"""Finds the defaults without which an illegal move could be legal."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from ruleslawyer.asp.inquiries import Inquiry, together
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language
from ruleslawyer.reading.fields import UNKNOWN
from ruleslawyer.referee.playing import Row
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.verdict import Assumption
from ruleslawyer.search import unknowns
from ruleslawyer.search.conditions import Words

_MOST_POSSIBILITIES = 16


def with_decisive(
    table: Situation, rows: Sequence[Row], assumes: Sequence[Assumption], lang: Language
) -> Inquiry[tuple[Assumption, ...]]:
    """Each default is tried alone, and if none decides alone, all of them together."""
    keys = {".".join(key): key for key in table.notes.defaults}

    def allows(some: Sequence[Assumption]) -> Inquiry[bool]:
        try:
            opened = table.with_values({keys[each.key]: UNKNOWN for each in some})
        except InputError:
            return False
        possible = islice(table.game.possibilities(opened.state, rows), _MOST_POSSIBILITIES)
        tables = [opened.with_values(each.values) for each in possible] or [opened]
        return any((yield from together(unknowns.may_be_legal(each, rows) for each in tables)))

    decides = yield from together(allows([each]) for each in assumes)
    if len(assumes) > 1 and not any(decides):
        decides = [(yield from allows(assumes))] * len(assumes)
    words = Words(table.game, table.game.player_name(rows[-1].steps[0].mover), lang)
    return tuple(
        replace(each, decisive=words.default(keys[each.key], each.value)) if decisive else each
        for each, decisive in zip(assumes, decides, strict=True)
    )
