from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.commands import shared

if TYPE_CHECKING:
    from ruleslawyer.cases.running import Result
    from ruleslawyer.cases.settings import Settings

_COMPARE_USAGE = Text(
    "--find needs --compare A B, and --compare goes with neither --coverage nor --junit.",
    "--find vyžaduje --compare A B a --compare nelze spojit s --coverage ani s --junit.",
)
_UNDER = Text(
    "Coverage is {actual}%, under the {wanted:g}% asked for.",
    "Pokrytí je {actual} %, tedy pod požadovanými {wanted:g} %.",
)


def test(
    paths: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PATH]...", help="Case files or folders. By default, the shipped cases."),
    ] = None,
    words: Annotated[
        str, typer.Option("-k", metavar="TEXT", help="Only cases with this in their name, file or rule ids.")
    ] = "",
    junit: Annotated[
        Path | None, typer.Option("--junit", metavar="FILE", help="Also write the results as JUnit XML.")
    ] = None,
    coverage: Annotated[
        bool, typer.Option("--coverage", help="Show whether each rule is exercised on both sides.")
    ] = False,
    fail_under: Annotated[
        float | None,
        typer.Option("--fail-under", metavar="PERCENT", min=0, max=100, help="Fail if coverage is lower."),
    ] = None,
    compare: Annotated[
        tuple[str, str] | None,
        typer.Option(
            "--compare",
            metavar="A B",
            help="List the cases and log lines that differ. A side: a reading, RULES.lp or `default`.",
        ),
    ] = None,
    find: Annotated[
        bool, typer.Option("--find", help="With --compare: search small situations for a difference.")
    ] = False,
    limit: Annotated[
        int,
        typer.Option("--limit", metavar="N", min=1, max=1_000_000, help="How many situations --find judges."),
    ] = 3_000,
    jobs: Annotated[int, typer.Option("--jobs", "-j", min=1, max=64, help="Processes to run cases in.")] = 1,
    force: shared.Force = False,
    reading: shared.Readings = None,
    with_rules: shared.With = None,
    as_json: shared.Json = False,
    lang: shared.Lang = None,
) -> None:
    """Run rule cases: situations with the verdict that they should get."""
    from ruleslawyer.base import paths as shipped
    from ruleslawyer.cases import coverage as covering
    from ruleslawyer.cases import reporting
    from ruleslawyer.cases.settings import Settings
    from ruleslawyer.output import terminal

    language = shared.language(lang)
    settings = Settings(language, tuple(reading or ()), tuple(with_rules or ()))
    with shared.reporting_errors(language, as_json):
        if compare or find:
            from ruleslawyer.commands import compare as comparison

            if not compare or junit or coverage or fail_under is not None:
                raise InputError(*_COMPARE_USAGE)
            if find:
                raise typer.Exit(comparison.find(compare, paths or [], settings, limit, as_json))
            raise typer.Exit(
                comparison.compare(compare, paths or [str(shipped.CASES)], words, settings, as_json)
            )
        results = _results(paths or [str(shipped.CASES)], words, settings, jobs)
        rules = covering.coverage(results) if coverage or fail_under is not None else None
        if junit:
            _write_junit(junit, reporting.junit_xml(results, language), force)
    share = covering.percent(rules or ())
    uncovered = fail_under is not None and not share >= fail_under
    if as_json:
        shared.print_json(reporting.results_json(results, rules, language))
    else:
        style = terminal.stdout_style()
        blocks = [reporting.result_text(each, language, style) for each in results if each.status != "passed"]
        if rules:
            blocks.append("\n".join(reporting.coverage_lines(rules, language, style)))
        if uncovered:
            blocks.append(_UNDER.say(language, actual=reporting.rounded(share), wanted=fail_under))
        print("\n\n".join([*blocks, reporting.summary_text(results, language)]))
    statuses = {result.status for result in results}
    raise typer.Exit(shared.BAD_INPUT if "error" in statuses else int("failed" in statuses or uncovered))


def _results(paths: list[str], words: str, settings: "Settings", jobs: int) -> "list[Result]":
    from ruleslawyer.cases import case, discovery, running

    files = discovery.case_files(paths)
    unreadable = []

    def cases_of(file: str) -> list[case.Case]:
        try:
            return [each for each in case.read_cases(file) if not words or each.mentions(words)]
        except InputError as error:
            if len(files) == 1:
                raise
            unreadable.append(running.Result("", file, error.line, error=error))
            return []

    results = list(running.run_cases((each for file in files for each in cases_of(file)), settings, jobs))
    if not results and not unreadable:
        where = ", ".join(paths) + (f" (-k {words})" if words else "")
        raise InputError(f"No case found in {where}.", f"Nenalezen žádný případ: {where}.")
    return [*unreadable, *results]


def _write_junit(path: Path, report: bytes, force: bool) -> None:
    """An earlier report is replaced; any other file only with --force."""
    from contextlib import suppress

    from ruleslawyer.base.saving import write_file

    if path.is_file():
        with suppress(OSError), path.open("rb") as file:
            opening = file.read(300)
            force = force or not opening or b"<testsuite" in opening
    write_file(path, report, force)
