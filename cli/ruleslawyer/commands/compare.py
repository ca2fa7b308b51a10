"""The `--compare` and `--find` of the `test` command. Each returns the exit code."""

import os
import sys
from collections.abc import Iterator, Sequence

from ruleslawyer.api.loading import read_log
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text, printable
from ruleslawyer.cases import comparison_report as report
from ruleslawyer.cases import discovery
from ruleslawyer.cases.case import Case, cases_in
from ruleslawyer.cases.comparing import Side, case_differences, side_settings
from ruleslawyer.cases.finding import Search
from ruleslawyer.cases.log_comparing import Recorded, log_differences
from ruleslawyer.cases.settings import Settings, games_in
from ruleslawyer.commands import shared
from ruleslawyer.output import terminal
from ruleslawyer.reading.text import read_file
from ruleslawyer.referee import registry

_LOG_SUFFIXES = (".txt", ".log", ".tsv")
_SUMMARY = Text(
    "Differences: {differences}. Cases compared: {cases}. Logs compared: {logs}.",
    "Rozdílů: {differences}. Porovnaných případů: {cases}. Porovnaných záznamů: {logs}.",
)
_STOPPED = Text(
    "{file}:{line}: neither side allows this line, so the rest of the log is not compared.",
    "{file}:{line}: tento řádek nedovoluje ani jedna strana, takže zbytek záznamu se neporovnává.",
)


def compare(labels: tuple[str, str], paths: Sequence[str], words: str, base: Settings, as_json: bool) -> int:
    lang = base.lang
    cases: list[Case] = []
    logs: list[Recorded] = []
    for path, named in _files(paths):
        file, text = read_file(path)
        if found := read_log(text, file):
            logs.append(Recorded(file, *found))
        elif named or file.lower().endswith(discovery.SUFFIXES):
            cases += [case for case in cases_in(text, file) if not words or case.mentions(words)]
    if not cases and not logs:
        where = ", ".join(paths)
        raise InputError(
            f"No case or game log found in {where}.", f"Nenalezen žádný případ ani záznam: {where}."
        )
    played = list(dict.fromkeys([*games_in(cases), *(game for _, game, _ in logs)]))
    sides = [Side(label, side_settings(label, base).by_game(played)) for label in labels]
    differences = list(case_differences(cases, sides, lang))
    for file, rows, stop in log_differences(logs, sides, lang):
        differences += rows
        if stop:
            print(printable(_STOPPED.say(lang, file=file, line=stop.line)), file=sys.stderr)
    if as_json:
        listed = [report.difference_json(each) for each in differences]
        shared.print_json({"compare": labels, "cases": len(cases), "logs": len(logs), "differences": listed})
    else:
        blocks = [report.difference_text(each, labels, lang, terminal.stdout_style()) for each in differences]
        summary = _SUMMARY.say(lang, differences=len(differences), cases=len(cases), logs=len(logs))
        print("\n\n".join([*blocks, summary]))
    return int(bool(differences))


def _files(paths: Sequence[str]) -> Iterator[tuple[str, bool]]:
    """Each file that may hold cases or a log, and whether the user named it."""
    yield from ((file, file in paths) for file in discovery.case_files(paths))
    for folder in filter(os.path.isdir, paths):
        inside = (each for each in discovery.files_in(folder) if each.suffix.lower() in _LOG_SUFFIXES)
        yield from ((str(each), False) for each in inside if each.is_file())


def find(labels: tuple[str, str], paths: Sequence[str], base: Settings, limit: int, as_json: bool) -> int:
    if paths:
        raise InputError(
            "--find makes its own situations, so it takes no PATH.",
            "--find si situace vytváří sám, takže se mu cesta nezadává.",
        )
    lang, played = base.lang, [registry.get(name) for name in registry.NAMES.all]
    sides = [side_settings(label, base).by_game(played) for label in labels]
    played = [
        registry.whole(game.name)
        if any(registry.is_idle_reading(game, name) for side in sides for name in side[game.name].readings)
        else game
        for game in played
    ]
    differing = [game for game in played if sides[0][game.name] != sides[1][game.name]]
    searches = {}
    for game in differing or played:
        searches[game.name] = search = Search(game, [side[game.name] for side in sides], lang)
        if witness := search.run(limit):
            case = report.witness_case(witness, labels, lang)
            if as_json:
                shared.print_json(
                    {"compare": labels, "found": True, "case": case} | report.rulings_json(witness.rulings)
                )
            else:
                print(case, end="")
            return 0
    if as_json:
        bounds = [
            each
            for name, search in searches.items()
            for each in report.bounds_json(name, search.searched, lang)
        ]
        shared.print_json({"compare": labels, "found": False, "bounds": bounds})
    else:
        for name, search in searches.items():
            print("\n".join(report.bounds_lines(name, search.searched, lang)))
    return 0
