"""The cards that a `?` in a focus row may be, as far as a move touches them."""

from collections.abc import Iterator, Sequence
from itertools import product

from ruleslawyer.asp.state import State
from ruleslawyer.asp.terms import split
from ruleslawyer.games.civilization.components import Components
from ruleslawyer.referee.game import Possibility
from ruleslawyer.referee.playing import Row


def possibilities(state: State, rows: Sequence[Row], parts: Components) -> Iterator[Possibility]:
    named = {
        (str(step.mover), parts.first_card[parts.type_of[word]])
        for row in rows
        for step in row.steps
        for verb, words in map(split, step.commands)
        for word in words
        if word in parts.type_of and (verb == "play" or word not in parts.first_card)
    }
    named |= {
        (player, split(fact)[1][0])
        for player, _, fact in state["open_attack"]
        if rows and split(fact)[0] == "by"
    }
    unsure = sorted(each for each in state["unsure"] if each in named)
    by_level = sorted(parts.table("focus_card"), key=lambda row: row[2])
    options = [[card for card, kind, _ in by_level if kind == parts.type_of[first]] for _, first in unsure]
    for cards in product(*options) if unsure else ():
        keys = [("players", player, "focus-cards", parts.type_of[first]) for player, first in unsure]
        rows_of = tuple(dict.fromkeys(("players", player, "focus-row") for player, _ in unsure))
        yield Possibility(" + ".join(cards), dict(zip(keys, cards, strict=True)), rows_of)
