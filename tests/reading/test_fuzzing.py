"""Seeded damage to moves, logs and situations gives a verdict or an InputError, and nothing else."""

import os
import random
import re
from contextlib import suppress

import pytest
from tables import LEDGER, OPENING, shipped_disputes

from ruleslawyer import InputError
from ruleslawyer.api.auditing import recorded_game
from ruleslawyer.api.checking import parse_move
from ruleslawyer.api.loading import load_text
from ruleslawyer.reading.text import tidy
from ruleslawyer.referee import registry
from ruleslawyer.search.judging import judge

JUNK = [
    *(
        "?",
        ":",
        ".",
        ",",
        "-",
        "+",
        "[",
        "]",
        "{",
        "}",
        '"',
        "'",
        "#",
        "\n",
        "\t",
        " ",
        "\\",
        "%",
        "*a",
        "&a ",
        "!!set ",
        "|",
    ),
    *(
        "0",
        "-1",
        "7",
        "99",
        "2147483648",
        "1e9",
        "٣",
        "²",
        "null",
        "no",
        "not",
        "č",
        "\x1b[2J",
        "\ud800",
        "A1",
        "r0",
        "Z9",
    ),
    *(
        '"). broken("x", y). %',
        "#script (python)",
        "#include",
        "to",
        "from",
        "end",
        "nobody",
        "any",
        "<<",
        "{0}",
    ),
]


@pytest.fixture
def rounds(thorough):
    return int(os.environ.get("FUZZ_ROUNDS", "400" if thorough else "60"))


def damaged(text, chance):
    tokens = re.findall(r"\w+|\s+|.", text, re.DOTALL)
    for _ in range(chance.randint(1, 3)):
        place = chance.randrange(len(tokens))
        new = chance.choice(
            [[], [chance.choice(JUNK)], [chance.choice(tokens)], [tokens[place], chance.choice(JUNK)]]
        )
        tokens[place : place + 1] = new or [""]
    return "".join(tokens)


def survives(play):
    """A verdict may still end in an InputError, as when no value of `?` is possible."""
    with suppress(InputError):
        verdict = yield from play
        assert verdict.to_json()["verdict"] in ("legal", "illegal", "depends")
        assert all(reason.rule.startswith(("tm/", "civ/")) for reason in verdict.reasons)


@pytest.mark.parametrize("game", registry.NAMES.all)
@pytest.mark.thorough
def test_moves(game, rounds):
    chance, disputes, plays = random.Random(1), list(shipped_disputes(game, max(5, 2000 // rounds))), []
    for _ in range(4 * rounds):
        situation, rows = chance.choice(disputes)
        with suppress(InputError):
            move = [damaged(row.text, chance) if chance.random() < 0.7 else row.text for row in rows]
            plays.append(survives(judge(situation, parse_move(situation, move), fixes=chance.random() < 0.3)))
    assert len(registry.get(game).rulebook.engine.run_all(plays)) > rounds / 4


@pytest.mark.parametrize("game", registry.NAMES.all)
@pytest.mark.thorough
def test_situations(game, rounds):
    chance, disputes, plays = random.Random(2), list(shipped_disputes(game, max(5, 2000 // rounds))), []
    for _ in range(3 * rounds):
        situation, rows = chance.choice(disputes)
        with suppress(InputError):
            table = load_text(tidy(damaged(situation.to_yaml(), chance)), "fuzzed.yaml")
            plays.append(survives(judge(table, parse_move(table, [row.text for row in rows]), fixes=False)))
    assert len(registry.get(game).rulebook.engine.run_all(plays)) > rounds / 20


@pytest.mark.parametrize("log", [OPENING, LEDGER], ids=["log", "ledger"])
def test_logs(log, rounds):
    chance, plays = random.Random(3), []
    for _ in range(rounds):
        with suppress(InputError):
            start, rows = recorded_game(tidy(damaged(log.read_text(), chance)), "fuzzed.txt")
            plays.append(survives(judge(start, rows, fixes=False, other_readings=False)))
    assert len(registry.get("terra-mystica").rulebook.engine.run_all(plays)) > rounds / 20
