"""What a move does to the players' numbers, as data and in words."""

from collections.abc import Iterator, Mapping
from typing import Any

from ruleslawyer.asp.terms import Term, split
from ruleslawyer.base.language import Language
from ruleslawyer.reading.fields import UNKNOWN
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.playing import Trace


def changes(game: Game, trace: Trace) -> dict[str, dict[str, Any]]:
    before, after = game.tally(trace.start), game.tally(trace.state)
    found = {player: _difference(before[player], after[player]) for player in after}
    # A step adds a stock's `unstated` atom where its change turns on an amount that is not given.
    for name, arguments in (split(atom) for outcome in trace.outcomes for (atom,) in outcome["adds"]):
        if name == "unstated" and arguments[1] in found.get(arguments[0], ()):
            found[arguments[0]][arguments[1]] = UNKNOWN
    return found


def signed(game: Game, amount: int, resource: Term, lang: Language) -> str:
    """Such as "+2 workers"."""
    return f"{amount:+} {game.rulebook.vocabulary.word(resource, lang, count=amount)}"


def change_lines(game: Game, changes: Mapping[str, Mapping[str, Any]], lang: Language) -> Iterator[str]:
    for player, change in changes.items():
        if text := change_text(game, change, lang):
            yield f"{game.rulebook.vocabulary.word(player, lang)} {text}"


def change_text(game: Game, change: Mapping[str, Any], lang: Language) -> str:
    """One player's net change, such as "-1 worker, -2 coins, +2 VP"."""
    word = game.rulebook.vocabulary.word
    parts = []
    for key, value in change.items():
        if value == UNKNOWN:
            parts.append(f"{word(key, lang, count=2)} {UNKNOWN}")
        elif isinstance(value, Mapping):
            signs = {
                name: amount if amount == UNKNOWN else f"{amount:+}"
                for name, amount in value.items()
                if amount
            }
            parts += [f"{word(name, lang)} {amount}" for name, amount in signs.items()]
        elif isinstance(value, list):
            if any(value):
                parts.append(f"{word(key, lang)} {'/'.join(f'{each:+}' if each else '0' for each in value)}")
        elif value:
            parts.append(signed(game, value, key, lang))
    return ", ".join(parts)


def _difference(before: Any, after: Any) -> Any:
    if isinstance(after, dict):
        return {key: _difference(before.get(key, 0), value) for key, value in after.items()}
    if isinstance(after, list):
        return [new - old for old, new in zip(before, after, strict=True)]
    return after - before
