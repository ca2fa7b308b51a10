"""A dispute in one line: the table and the move, both read from the text."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ruleslawyer.api.loading import read_unvalidated
from ruleslawyer.base.errors import InputError
from ruleslawyer.reading.text import tidy
from ruleslawyer.reading.yaml_tree import Node
from ruleslawyer.referee import registry
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.situation import Situation, validated
from ruleslawyer.words.sentences.clauses import found_in
from ruleslawyer.words.sentences.disputes import Description
from ruleslawyer.words.sentences.mentions import mentions_of
from ruleslawyer.words.sentences.tokens import Token


class Dispute(NamedTuple):
    table: Mapping[str, Any]  # what the text says, in the file's shape
    situation: Situation
    move: str  # in notation


def read_dispute(text: str, games: Iterable[Game]) -> Dispute | None:
    """None if the text asks in general. If it names hexes or its speaker but cannot be read, InputError says why."""
    errors = []
    for game in games:
        sentences, described = registry.part(game, "sentences"), registry.part(game, "description")
        if sentences is None or described is None:
            continue
        tokens, lang = sentences.PHRASEBOOK.tokens(game, tidy(text))
        mentions = mentions_of(tokens, lang)
        particular = found_in(mentions, "hex") or (found_in(mentions, "as") and found_in(mentions, "player"))
        try:
            description: Description = described.DESCRIPTION(game, lang)
            found, table = description.read(mentions), description.document
            if found and (particular or table.keys() - {"game", "players"} or any(table["players"].values())):
                description.finish(*found)
                situation = validated(read_unvalidated(Node.of(table), None, game))
                mover, move = found
                row = sentences.PHRASEBOOK(situation).read([Token("player", mover, mover), *move], lang)
                return Dispute(table, situation, row.text)
        except InputError as error:
            errors += [error] if particular else []
    if errors:
        raise errors[0]
    return None
