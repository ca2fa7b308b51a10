"""A dispute in one line: the table and the move, both read from the text."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ruleslawyer.api.loading import load
from ruleslawyer.base.language import Language
from ruleslawyer.referee import registry
from ruleslawyer.referee.situation import Situation
from ruleslawyer.words.sentences.clauses import found_in
from ruleslawyer.words.sentences.disputes import Description
from ruleslawyer.words.sentences.mentions import mentions_of
from ruleslawyer.words.sentences.tokens import Token


class Dispute(NamedTuple):
    table: Mapping[str, Any]  # what the text says, in the file's shape
    situation: Situation
    move: str  # in notation
    lang: Language


def read_dispute(text: str, name: str, readings: Iterable[str] = ()) -> Dispute | None:
    """None if the text asks in general. If it is about one table but cannot be read, InputError says why."""
    game = registry.get(name)
    sentences, described = registry.part(game, "sentences"), registry.part(game, "description")
    if sentences is None or described is None:
        return None
    tokens, lang = sentences.PHRASEBOOK.tokens(game, text)
    mentions = mentions_of(tokens, lang)
    if not found_in(mentions, "hex player leader type dial"):
        return None
    description: Description = described.DESCRIPTION(game, lang)
    found = description.read(mentions)
    table = description.document
    if found is None or not (found_in(mentions, "hex as") or table.keys() - {"game", "players"} or any(table["players"].values())):
        return None
    mover, move = found
    description.finish(mover, move)
    situation = load(table, readings=readings)
    row = sentences.PHRASEBOOK(situation).read([Token("player", mover, mover), *move], lang)
    return Dispute(table, situation, row.text, lang)
