"""Plays seeded random games of Terra Mystica through `moves` and `check` alone.

Each game is written as a move log. With --referee, the engine of terra.snellman.net replays it, and must
accept it and agree on the scores.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import NamedTuple

import ruleslawyer
from ruleslawyer import Move, Situation
from ruleslawyer.api.loading import load_text
from ruleslawyer.base.children import map_in_children
from ruleslawyer.games.terra_mystica.components import OPTIONS, Components
from ruleslawyer.referee import registry

# Building is favoured, so that games reach towns and strongholds.
WEIGHTS = {
    "build": 8,
    "upgrade": 10,
    "special": 6,
    "send": 3,
    "action": 3,
    "advance": 2,
    "connect": 20,
    "transform": 0.5,
    "pass": 0.3,
}
ANSWERS = ("leech", "reward")
VARIED = ("favor-tile", "town-tile", "cult-step", "cult-payment", "new-home", "unlock", "bridge")
SITE_ID = re.compile(r"[0-9a-f]{40}")
MOST_ROWS = 1_000


class Played(NamedTuple):
    seed: int
    log: str
    end: dict[str, int]  # the final scores


def expansion(seed: int) -> tuple[list[str], list[str]]:
    """The header lines and new factions of a game of Fire & Ice. Eight seeds in a row use every map,
    tile, faction and version."""
    parts = Components(registry.whole("terra-mystica").rulebook)
    sides: dict[str, list[str]] = {}
    for faction, pair in parts.table("pair"):
        sides.setdefault(pair, []).append(faction)
    factions = [both[seed >> place & 1] for place, (_, both) in enumerate(sorted(sides.items()))]
    versions = ["variable_v5"] * 3 + [option for option, _ in parts.table("site_version")]
    spellings = parts.spellings(parts.maps.all[seed % len(parts.maps.all)])
    lines = [
        *(
            f"option fire-and-ice-factions/{each}"
            for each in ("ice", "volcano", versions[seed % len(versions)])
        ),
        f"map {next(each for each in spellings if SITE_ID.fullmatch(each))}",
        f"final-scoring {parts.final_tiles.all[seed // 2 % len(parts.final_tiles.all)]}",
    ]
    return lines, factions


def header(seed: int, chance: random.Random, fire_and_ice: bool = False) -> list[str]:
    """Seed n has 2 + n % 4 players and seats the nth faction, so 14 seeds in a row seat them all. A game of
    Fire & Ice has one faction of each new pair, and up to two more."""
    parts = Components(registry.get("terra-mystica").rulebook)
    lines, factions = (
        expansion(seed) if fire_and_ice else ([], [parts.factions.all[seed % len(parts.factions.all)]])
    )
    players = 3 + seed % 3 if fire_and_ice else 2 + seed % 4
    for faction in chance.sample(parts.factions.all, len(parts.factions.all)):
        if len(factions) < players and parts.home[faction] not in map(parts.home.get, factions):
            factions.append(faction)
    chance.shuffle(factions)
    barred = set(parts.table("barred_from_round"))
    tiles = chance.sample(parts.scoring_tiles.all, parts.number("last_round"))
    while any((tile, number) in barred for number, tile in enumerate(tiles, 1)):
        chance.shuffle(tiles)
    unused = len(parts.bonus_cards.all) - len(factions) - parts.number("spare_bonus_cards")
    return [
        *(f"option {option}" for option in OPTIONS.all),
        *lines,
        f"score {','.join(tiles)}",
        *(f"delete {card}" for card in chance.sample(parts.bonus_cards.all, unused)),
        *(f"player player{number}" for number in range(1, len(factions) + 1)),
        *(f"setup {faction}" for faction in factions),
    ]


def pick(situation: Situation, chance: random.Random) -> Move:
    listed = ruleslawyer.moves(situation)
    if answers := [move for move in listed if move.kind in ANSWERS]:
        # The oldest open question of one player comes first, as the site wants it.
        oldest = [
            f"{each['player']}: {verb} {each['offer']} from {each['from']}"
            for each in situation["pending"]
            if "offer" in each
            for verb in ("leech", "decline")
        ]
        return chance.choice([move for move in answers if move.move in oldest[:2]] or answers)
    kinds = sorted({move.kind for move in listed})
    (kind,) = chance.choices(kinds, [WEIGHTS.get(each, 1) for each in kinds])
    return chance.choice([move for move in listed if move.kind == kind])


def varied(move: Move, situation: Situation, chance: random.Random) -> str:
    """The move with another option of its choices, if that is legal too."""
    text = move.move
    for choice in move.choices:
        taken = next((option for option in choice.options if f"{option}." in f"{text}."), None)
        if taken and choice.choice in VARIED:
            other = f"{text}.".replace(f"{taken}.", f"{chance.choice(choice.options)}.", 1)[:-1]
            text = other if ruleslawyer.check(situation, other, fixes=False).legal else text
    return text


def play_game(seed: int, fire_and_ice: bool = False) -> Played:
    chance = random.Random(seed)
    lines = header(seed, chance, fire_and_ice)
    situation = load_text("\n".join(lines), f"seed {seed}")
    while situation["phase"] != "finished":
        row = varied(pick(situation, chance), situation, chance)
        verdict = ruleslawyer.check(situation, row, fixes=False)
        if verdict.after is None or len(lines) > MOST_ROWS:
            raise AssertionError(f"seed {seed}: {verdict.verdict} {row}\n" + "\n".join(lines))
        lines.append(row)
        situation = verdict.after
    return Played(
        seed, "\n".join(lines) + "\n", {name: board["vp"] for name, board in situation["players"].items()}
    )


def peer_result(referee: Path, log: Path) -> object:
    output = subprocess.run(["perl", str(referee), str(log)], capture_output=True, text=True, check=False)
    replay = json.loads(output.stdout)
    if replay["error"] or not replay["finished"]:
        return f"line {replay.get('error_row')}: {replay['error'] or 'unfinished'}"
    return {name: board["VP"] for name, board in replay["factions"].items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=14)
    parser.add_argument("--seed", type=int, default=0, help="the first game's; the others count on from it")
    parser.add_argument("--fire-and-ice", action="store_true", help="with the expansion, on every map")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--referee", type=Path, help="the peer engine's driver; it reads TM_ENGINE")
    parser.add_argument("--keep", type=Path, help="a folder for the logs")
    arguments = parser.parse_args()
    failures = 0
    factions: set[str] = set()
    with tempfile.TemporaryDirectory() as scratch:
        for game in map_in_children(
            partial(play_game, fire_and_ice=arguments.fire_and_ice),
            range(arguments.seed, arguments.seed + arguments.games),
            arguments.jobs,
            1,
        ):
            log = (arguments.keep or Path(scratch)) / f"seed-{game.seed}.txt"
            log.parent.mkdir(parents=True, exist_ok=True)
            log.write_text(game.log, encoding="utf-8")
            peer = peer_result(arguments.referee, log) if arguments.referee else game.end
            failures += peer != game.end
            factions |= set(game.end)
            print(
                f"seed {game.seed}: {game.end}" + ("" if peer == game.end else f" FAIL, the peer has {peer}"),
                flush=True,
            )
    checked = f", {arguments.games - failures} agreed by the peer" if arguments.referee else ""
    print(f"{arguments.games} games finished with {len(factions)} factions{checked}")
    return 1 if failures else 0


if __name__ == "__main__":
    import selfplay  # under its own name, by which child processes find its functions

    sys.exit(selfplay.main())
