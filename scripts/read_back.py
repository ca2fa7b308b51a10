"""Checks that each listed move's `said` reads back as that move, in both languages.

The positions come from seeded random play, which starts from the rule cases' tables. Where the move
played may go on, the rows that are one deed longer are read too.
"""

import argparse
import random
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import yaml

import ruleslawyer
from ruleslawyer import InputError, Move, Situation
from ruleslawyer.api.checking import parse_move
from ruleslawyer.base.language import LANGUAGES
from ruleslawyer.referee.stocks import has_unknowns
from ruleslawyer.referee.telling import said

CASES = Path(__file__).parents[1] / "tests" / "rulings"
GAMES = ("terra-mystica", "civilization")
_MOVES_FROM_A_TABLE = 2


def positions(game: str, seed: int) -> Iterator[tuple[Situation, list[Move]]]:
    chance = random.Random(seed)
    files = sorted((CASES / game).rglob("*.yaml"))
    while True:
        documents = yaml.load_all(chance.choice(files).read_text(encoding="utf-8"), yaml.CSafeLoader)
        case = chance.choice(
            [case for each in documents for case in (each if isinstance(each, list) else [each])]
        )
        try:
            situation: Situation | None = ruleslawyer.load(case)
        except InputError:  # a case of bad input
            continue
        for _ in range(_MOVES_FROM_A_TABLE):
            if situation is None or has_unknowns(situation) or not (listed := ruleslawyer.moves(situation)):
                break
            played = chance.choice(listed.moves)
            longer = ruleslawyer.moves(situation, after=played.move).moves if played.follows else ()
            yield situation, [*listed.moves, *listed.undecided, *longer]
            situation = ruleslawyer.check(situation, played.move, fixes=False).after


def same_outcome(situation: Situation, *moves: str) -> bool:
    """The notation has two spellings of a few moves, such as `shift` and `action ACTH5`."""
    one, other = (ruleslawyer.check(situation, move, fixes=False).after for move in moves)
    return one is not None and one == other


def failures(situation: Situation, listed: list[Move]) -> Iterator[str]:
    for move in listed:
        (row,) = parse_move(situation, move.move)
        for lang in LANGUAGES:
            words = move.said if lang == "en" else said(situation.game, [row], lang)
            try:
                (read,) = parse_move(situation, words)
                if read.steps != row.steps and not same_outcome(situation, read.text, row.text):
                    yield f"{move.move} | {words} | {read.text}"
            except InputError as error:
                yield f"{move.move} | {words} | {' '.join(error.message().split())}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    failed = 0
    for game in options.games:
        moves = wrong = 0
        for situation, listed in islice(positions(game, options.seed), options.positions):
            moves += len(listed)
            for line in failures(situation, listed):
                wrong += 1
                print(line, flush=True)
        print(f"{game}: {options.positions} positions, {moves} moves in 2 languages, {wrong} not read back")
        failed += wrong
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
