#!/usr/bin/env python3
"""Do the rule cases notice a fault in the rules? Mutates rules/ in memory and reports what survives.

A mutant drops one rule, drops one condition, or shifts one bound by one. Those that clingo rejects as unsafe
are not counted. One that grounds without end counts as caught. A rate under --fail-under exits with 1.
"""

import argparse
import json
import multiprocessing
import random
import resource
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path

from mutation.mutants import Mutant, mutants_of
from mutation.trial import Baseline, Fate, try_fixed, try_together

from ruleslawyer.base import paths
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.saving import write_file
from ruleslawyer.cases.case import read_cases
from ruleslawyer.cases.discovery import case_files
from ruleslawyer.cases.running import Prepared, prepare
from ruleslawyer.referee import registry
from ruleslawyer.referee.game import Game

MUTANTS_TOGETHER = 400
QUICK_CASES = 32
MEMORY_BYTES = 3_000_000_000


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--game", action="append", default=[], help="only this game")
    add("--file", action="append", default=[], metavar="TEXT", help="only rule files with this in their path")
    add("--search", action="store_true", help="also rules/*/search/, which decides no verdict")
    add("--sample", type=int, metavar="N", help="a random N of each game's mutants")
    add("--seed", type=int, default=1)
    add("--survivors", action="store_true", help="skip the mutants that an earlier run has caught")
    add("--quick", action="store_true", help=f"try {QUICK_CASES} cases a mutant at most: a lower bound")
    add("--cases", action="append", metavar="PATH", help="instead of the shipped cases")
    add("--jobs", "-j", type=int, default=1)
    add("--fail-under", type=float, default=95, metavar="PERCENT")
    add("--memory", type=Path, default=paths.DATA / ".mutation_cache", help="where results are kept")
    return parser.parse_args()


def chosen_mutants(game: Game, options: argparse.Namespace) -> list[Mutant]:
    every = [
        mutant
        for rule in game.rulebook.program.statements
        if rule.normal and rule.file.startswith("rules/") and (options.search or "/search/" not in rule.file)
        if not options.file or any(text in rule.file for text in options.file)
        for mutant in mutants_of(rule)
    ]
    valid = [mutant for mutant in every if mutant.safe]
    print(f"{game.name}: {len(valid)} mutants, besides {len(every) - len(valid)} unsafe", file=sys.stderr)
    if options.sample is None or options.sample >= len(valid):
        return valid
    sample = set(random.Random(options.seed).sample(valid, options.sample))
    return [mutant for mutant in valid if mutant in sample]


def fates(
    baseline: Baseline, mutants: Sequence[Mutant], killers: dict[str, str], jobs: int
) -> Iterator[tuple[Mutant, Fate]]:
    """Tries groups of mutants in child processes. A group whose child dies is halved, down to the runaway."""
    program = baseline.game.rulebook.program

    def may_run_away(mutant: Mutant) -> bool:
        derived = program.downstream({mutant.rule.head.name})
        recursive = any(literal.name in derived for literal in mutant.rule.body)
        return recursive and not mutant.dropped and "+" in mutant.rule.text

    alone = [mutant for mutant in mutants if baseline.is_fixed(mutant) or may_run_away(mutant)]
    rest = [mutant for mutant in mutants if mutant not in alone]
    size = min(MUTANTS_TOGETHER, len(rest) // jobs + 1)
    groups = [rest[start : start + size] for start in range(0, len(rest), size)] + [[each] for each in alone]
    context = multiprocessing.get_context("fork")
    running: dict[Connection, tuple[BaseProcess, dict[int, Mutant]]] = {}
    while groups or running:
        while groups and len(running) < jobs:
            group, (receiver, sender) = groups.pop(0), context.Pipe(duplex=False)
            child: BaseProcess = context.Process(
                target=try_group, args=(baseline, group, killers, sender), daemon=True
            )
            child.start()
            sender.close()
            running[receiver] = child, dict(enumerate(group))
        ready = wait(list(running))
        for receiver in [each for each in running if each in ready]:
            child, left = running[receiver]
            try:
                place, fate = receiver.recv()
                yield left.pop(place), fate
            except EOFError:
                child.join()
                del running[receiver]
                if child.exitcode == 1:
                    sys.exit("A trial failed.")
                undecided = list(left.values())
                if len(undecided) == 1:
                    yield undecided[0], Fate(True, "grounds without end")
                elif undecided:
                    groups += [undecided[: len(undecided) // 2], undecided[len(undecided) // 2 :]]


def try_group(baseline: Baseline, group: list[Mutant], killers: dict[str, str], sender: Connection) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    try:
        if baseline.is_fixed(group[0]):
            sender.send((0, try_fixed(baseline, group[0], killers.get(group[0].key))))
        else:
            for found in try_together(baseline, group, killers):
                sender.send(found)
    except MemoryError:
        sys.exit(2)


def run_game(
    game: Game, cases: list[Prepared], options: argparse.Namespace, results: dict[str, tuple[Mutant, Fate]]
) -> None:
    """Adds to `results`. A rule that the games share is caught if the cases of either catch it."""
    memory = options.memory / f"{game.name}.json"
    killers: dict[str, str] = json.loads(memory.read_text(encoding="utf-8")) if memory.exists() else {}
    mutants = []
    for mutant in chosen_mutants(game, options):
        if options.survivors and mutant.key in killers:
            results[mutant.key] = mutant, Fate(True, killers[mutant.key])
        elif mutant.key not in results or not results[mutant.key][1].killed:
            mutants.append(mutant)
    if not mutants:
        return
    baseline = Baseline(game, cases, QUICK_CASES if options.quick else None)
    print(f"{len(baseline.cases)} cases; {baseline.not_passing} more do not pass", file=sys.stderr)
    try:
        for done, (mutant, fate) in enumerate(fates(baseline, mutants, killers, options.jobs), 1):
            if fate.killed or mutant.key not in results:
                results[mutant.key] = mutant, fate
            if fate.killed:
                killers[mutant.key] = fate.note
            else:
                killers.pop(mutant.key, None)
            if done % 200 == 0:
                print(f"{done} of {len(mutants)}", file=sys.stderr, flush=True)
    finally:
        if not options.memory.exists():
            options.memory.mkdir(parents=True)
            write_file(options.memory / ".gitignore", "*\n")
        write_file(memory, json.dumps(killers, indent=0), overwrite=True)


def report(results: list[tuple[Mutant, Fate]]) -> float:
    """Prints the survivors, then the rate of each file and folder. Returns the whole rate."""
    rule = None
    for mutant, fate in sorted(results, key=lambda each: (each[0].rule.file, each[0].rule.line, each[0].key)):
        if not fate.killed:
            if mutant.original != rule:
                rule = mutant.original
                print(f"{mutant.rule.file}:{mutant.rule.line}  {' '.join(mutant.rule.text.split())}.")
            print(f"    survives: {mutant.change}  ({fate.note})")
    tried: Counter[str] = Counter()
    caught: Counter[str] = Counter()
    for mutant, fate in results:
        for name in (mutant.rule.file, "/".join(mutant.rule.file.split("/")[:2]), "all"):
            tried[name] += 1
            caught[name] += fate.killed
    for name in sorted(tried, key=lambda name: (-name.count("/"), name)):
        print(f"{name:<48} {caught[name]:>5} of {tried[name]:>5} caught  {caught[name] / tried[name]:6.1%}")
    return 100 * caught["all"] / tried["all"]


def main() -> int:
    options = arguments()
    cases = [case for file in case_files(options.cases or [str(paths.CASES)]) for case in read_cases(file)]
    prepared = [found for case in cases if isinstance(found := prepare(case, {}), Prepared)]
    results: dict[str, tuple[Mutant, Fate]] = {}
    named = list(map(registry.get, options.game or registry.NAMES.all))
    shipped = (each.situation.game for each in prepared if not each.situation.game.rulebook.house_files)
    # The cases with an expansion or another map come later, and try only what is new or still alive.
    for game in dict.fromkeys([*named, *(each for each in shipped if registry.get(each.name) in named)]):
        run_game(game, [each for each in prepared if each.situation.game is game], options, results)
    if not results:
        sys.exit("No mutant matches.")
    rate = report(list(results.values()))
    if options.survivors:
        print("These rates count the mutants that earlier runs caught.")
    return int(rate < options.fail_under)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except InputError as error:
        sys.exit(str(error))
