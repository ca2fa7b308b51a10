"""Plays seeded games of Civilization: A New Dawn, from the deal to a victory, through `moves` and `check`.

After every row the table must be valid, save and load unchanged, and conserve its pieces, cards and tokens.
The games run side by side in one process, which is several times cheaper than one after another.
"""

import argparse
import random
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from civilization_play.bot import Bot
from civilization_play.invariants import faults

import ruleslawyer
from ruleslawyer import Situation
from ruleslawyer.api.checking import parse_row
from ruleslawyer.api.loading import read_unvalidated
from ruleslawyer.asp.inquiries import Inquiry
from ruleslawyer.reading import yaml_tree
from ruleslawyer.referee import registry
from ruleslawyer.referee.situation import validating
from ruleslawyer.search.judging import judge

GAME = "civilization"
MOST_ROWS = 700
FIRST_BUILDER = (
    21  # from this seed on, two players build one deck of wonders before they head for the agendas
)
DECKS = ("culture", "economy", "military", "science")
BUILDERS_ROWS = 300


class Played(NamedTuple):
    seed: int
    start: Mapping[str, Any]
    rows: list[str]
    winners: list[str]
    used: set[str]  # the focus cards played, the wonders built, and the leaders
    cited: set[str]  # the rules that took effect
    fault: str | None

    def log(self) -> str:
        return yaml_tree.dump(self.start) + "move:\n" + "".join(f'- "{row}"\n' for row in self.rows)


def deck_of(seed: int) -> str | None:
    return DECKS[seed % len(DECKS)] if seed >= FIRST_BUILDER else None


def dealt(seed: int) -> dict[str, Any]:
    """Seed n has 2 + n % 3 players, and every other seed the official readings."""
    table = registry.get(GAME).deal(2 if deck_of(seed) else 2 + seed % 3, seed, "en")
    return {"game": GAME, "readings": ["official"] * (seed % 2), **table}


def play_game(seed: int, start: Mapping[str, Any], table: Situation) -> Inquiry[Played]:
    chance, rows = random.Random(seed), list[str]()
    before = dict(table)
    used, cited = {board["leader"] for board in before["players"].values()}, set[str]()
    cards = [card for card, _, _ in table.game.rulebook.engine.table("focus_card")]
    fault = None
    while "winners" not in before and not fault:
        rows.append(
            (yield from Bot(table, chance, deck_of(seed) if len(rows) < BUILDERS_ROWS else None).row())
        )
        verdict = yield from judge(
            table, [parse_row(table, rows[-1], None, None)], fixes=False, other_readings=False
        )
        if verdict.after is None:
            fault = f"{verdict.verdict}: {[each.text for each in verdict.depends_on or verdict.reasons][:1]}"
            break
        after = dict(verdict.after)
        (saved,) = yaml_tree.documents(verdict.after.to_yaml(), f"seed {seed}")
        table = yield from validating(read_unvalidated(saved, f"seed {seed}, after '{rows[-1]}'"))
        fault = next(faults(before, rows[-1], after), None)
        if dict(table) != after or table.state != verdict.after.state.changed(drops=_laps(verdict.after)):
            fault = f"it loads otherwise: {set(table.state) ^ set(verdict.after.state)}"
        if len(rows) >= MOST_ROWS:
            fault = "no end"
        cited |= {reason.rule for reason in verdict.reasons if reason.fired}
        used |= {
            card for card in cards for each in verdict.reasons if each.text.startswith(f"{card} is played")
        }
        used |= {wonder for board in after["players"].values() for wonder in board["wonders"]}
        before = after
    return Played(seed, start, rows, before.get("winners", []), used, cited, fault)


def _laps(table: Situation) -> list[Any]:
    """These only count the steps of one verdict, and are not saved."""
    return [("laps", *each) for each in table.state["laps"]]


def reported(game: Inquiry[Played], folder: Path | None) -> Inquiry[Played]:
    played = yield from game
    ending = f"FAIL at '{played.rows[-1]}': {played.fault}" if played.fault else f"{played.winners[0]} wins"
    print(
        f"seed {played.seed}: {len(played.start['players'])} players, {len(played.rows)} rows, {ending}",
        flush=True,
    )
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"seed-{played.seed}.yaml").write_text(played.log(), encoding="utf-8")
    return played


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=28)
    parser.add_argument("--seed", type=int, default=0, help="the first game's; the others count on from it")
    parser.add_argument("--keep", type=Path, help="a folder for the games, which `audit` replays")
    arguments = parser.parse_args()
    engine = registry.get(GAME).rulebook.engine
    starts = {seed: dealt(seed) for seed in range(arguments.seed, arguments.seed + arguments.games)}
    games = [play_game(seed, start, ruleslawyer.load(start)) for seed, start in starts.items()]
    results = engine.try_all(reported(game, arguments.keep) for game in games)
    played = [each for each in results if isinstance(each, Played)]
    for error in (each for each in results if not isinstance(each, Played)):
        print(f"FAIL {error}")
    used, cited = (set[str]().union(*(getattr(each, key) for each in played)) for key in ("used", "cited"))
    everything = {
        row[0] for name in ("focus_card", "world_wonder", "starting_row") for row in engine.table(name)
    }
    won = sum(not each.fault for each in played)
    print(f"{won} of {len(results)} games won in {sum(len(each.rows) for each in played)} rows")
    print(f"Never used: {', '.join(sorted(everything - used)) or 'nothing'}")
    idle = sorted(card for card, rule in engine.table("card_rule") if rule not in cited)
    print(f"Never took effect: {', '.join(idle) or 'nothing'}")
    return 0 if won == len(results) else 1


if __name__ == "__main__":
    sys.exit(main())
