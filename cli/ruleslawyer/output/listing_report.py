"""A list of moves as text for people."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from textwrap import wrap

from ruleslawyer.base.language import Language, Text, printable
from ruleslawyer.output.report import HEADINGS, headline, reason_lines, telling_reasons
from ruleslawyer.output.terminal import Style
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.telling import gist
from ruleslawyer.search.listing import Move, Moves

_NONE = Text("No legal move.", "Žádný povolený tah.")
_FOLLOWS = Text("then: {kinds} (see --after)", "poté: {kinds} (viz --after)")
_MOVE_WIDTH = 58


def moves_text(game: Game, moves: Moves, lang: Language, style: Style, everything: bool = True) -> str:
    word = game.rulebook.vocabulary.word
    blocks = []
    for (kind, rule), group in groupby(
        moves if everything else _shortest(game, moves), lambda move: (move.kind, move.rule)
    ):
        listed = list(group)
        title = word(f"kind_{kind}", lang).removeprefix("kind_")
        citation = style(game.citation(rule) or rule, "cyan")
        heading = f"{style(title.capitalize(), 'green')} ({len(listed)})  {citation}"
        blocks.append([heading, *_lines(game, listed, lang)])
    if not moves:
        blocks.append([_NONE.say(lang)])
    if moves.undecided:
        blocks.append([style(HEADINGS["depends"].say(lang), "yellow"), *_lines(game, moves.undecided, lang)])
    for refusal in moves.refused:
        heading = HEADINGS["illegal"].say(lang)
        told, *rest = headline(refusal.said, refusal.move, len(heading) + 2)
        reasons = refusal.reasons if everything else telling_reasons(game, refusal.reasons)
        blocks.append([f"{style(heading, 'red')}  {told}", *rest, *reason_lines(reasons, style)])
    return "\n\n".join("\n".join(block) for block in blocks)


def _shortest(game: Game, moves: Iterable[Move]) -> Iterable[Move]:
    """Of the moves that do the same, the one listed first, which is the shortest way."""
    first: dict[str, Move] = {}
    for move in moves:
        first.setdefault(gist(game, move.move), move)
    return first.values()


def _lines(game: Game, moves: Iterable[Move], lang: Language) -> Iterator[str]:
    for move in moves:
        notation = f"  [{move.move}]" if move.said != move.move else ""
        yield printable(f"  {move.said:<{_MOVE_WIDTH}}  {move.text}".rstrip() + notation)
        for choice in move.choices:
            name = game.rulebook.vocabulary.word(choice.choice.replace("-", "_"), lang).replace("_", " ")
            label = f"{choice.count} x {name}" if choice.count > 1 else name
            text = printable(f"{label}: {' | '.join(choice.said)}")
            yield from wrap(text, 110, initial_indent=" " * 6, subsequent_indent=" " * 8)
        listed = {choice.choice for choice in move.choices}
        if kinds := [
            game.rulebook.vocabulary.word(f"kind_{each}", lang) for each in move.follows if each not in listed
        ]:
            yield " " * 6 + _FOLLOWS.say(lang, kinds=", ".join(kinds))
