"""A dispute in one line: the table and the move, both read from the text."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from ruleslawyer.api.loading import read_unvalidated
from ruleslawyer.asp.terms import split
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language
from ruleslawyer.reading.text import tidy
from ruleslawyer.reading.yaml_tree import Node
from ruleslawyer.referee import registry
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.playing import play
from ruleslawyer.referee.situation import Situation, validated
from ruleslawyer.words.sentences.clauses import found_in
from ruleslawyer.words.sentences.disputes import Description
from ruleslawyer.words.sentences.mentions import mentions_of
from ruleslawyer.words.sentences.parting import LAST_SENTENCE
from ruleslawyer.words.sentences.persons import wishes
from ruleslawyer.words.sentences.phrasebook import AmbiguousMoveError
from ruleslawyer.words.sentences.remarks import without_remark
from ruleslawyer.words.sentences.tokens import Token


class Dispute(NamedTuple):
    table: Mapping[str, Any]  # what the text says, in the file's shape
    situation: Situation
    move: str  # in notation
    counted: bool = False  # the text gives the table a number, or tells what somebody wants


def read_dispute(text: str, games: Iterable[Game]) -> Dispute | None:
    """None for a general question. One that names hexes or its speaker and cannot be read is InputError."""
    able = [game for game in games if registry.part(game, "sentences") and registry.part(game, "description")]
    try:
        return _in_any_game(text, able)
    except AmbiguousMoveError:
        raise
    except InputError:
        for game in able:
            for shorter in without_remark(text, partial(_mentions, game)):
                with suppress(InputError):
                    if dispute := _in_any_game(shorter, [game]):
                        return dispute
        raise


def _mentions(game: Game, text: str) -> tuple[list[Token], Language]:
    sentences: Any = registry.part(game, "sentences")
    tokens, lang = sentences.PHRASEBOOK.tokens(game, tidy(text))
    return mentions_of(tokens, lang), lang


def _in_any_game(text: str, games: Iterable[Game]) -> Dispute | None:
    errors = []
    for game in games:
        mentions, lang = _mentions(game, text)
        particular = bool(
            found_in(mentions, "hex")
            or found_in(mentions, "player", "for")
            or (
                found_in(mentions, "player")
                and (found_in(mentions, "as") or wishes(mentions) or re.search(r"\b\d", text))
            )
        )
        # A text may end in its move with no verb to show it: "3 workers, 5 coins, temple?"
        for tail in (0, LAST_SENTENCE, 1, 2):
            try:
                if dispute := _read(game, mentions, lang, tail, particular):
                    return dispute
            except InputError as error:
                errors += [error] if particular else []
                if isinstance(error, AmbiguousMoveError):  # another cut would only drop a part of the move
                    break
    if errors:
        raise errors[0]
    return None


def _read(game: Game, mentions: list[Token], lang: Language, tail: int, particular: bool) -> Dispute | None:
    sentences: Any = registry.part(game, "sentences")
    described: Any = registry.part(game, "description")
    description: Description = described.DESCRIPTION(game, lang)
    found, table = description.read(mentions, tail), description.document
    if not found:
        return None
    mover, move = found
    description.finish(mover, move)
    if not (particular or table.keys() - {"game", "players"} or any(table["players"].values())):
        return None
    table.update(game.write_variants())
    situation = validated(read_unvalidated(Node.of(table), None, game))
    book, subject = sentences.PHRASEBOOK(situation), (Token("as", "", ""), Token("player", mover, mover))
    rows = [book.read([*subject, *move], lang)]
    if description.is_far_fetched([split(each) for step in rows[0].steps for each in step.commands]):
        raise InputError(
            "The move does not fit the table as it was read. Say first what stands where, and then the move.",
            "Tah neodpovídá stolu, jak byl přečten. Uveďte nejdřív, co kde stojí, a potom tah.",
        )
    with suppress(InputError):
        rows += [book.read([*subject, *each], lang) for each in description.helps(move)]
    played = (
        row for row in rows if game.rulebook.engine.run(play(situation.state, [row])).status != "illegal"
    )
    numbers = found_in(mentions, "number numbers") or [
        each for each in mentions if each.amount and "a" not in each.marks
    ]
    told = (
        wishes(mentions) or "turn" in table or any(0 in each.values() for each in table["players"].values())
    )
    told = told or (any(table["players"].values()) and any(each.joint == "stop" for each in mentions))
    counted = bool(told or (numbers and re.search(r"\b\d", str(table))))
    return Dispute(table, situation, (next(played, rows[0]) if rows[1:] else rows[0]).text, counted)
