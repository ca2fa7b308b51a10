import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language
from ruleslawyer.commands import shared

if TYPE_CHECKING:
    from ruleslawyer.api.auditing import Progress

# The worst result of a batch is its exit code.
_SEVERITY = (0, 3, 1, shared.BAD_INPUT)
# More would be quicker, but clingo keeps about 8 MB of symbols for each game until its process ends.
_LOGS_SIDE_BY_SIDE = 13


class _Report(NamedTuple):
    exit_code: int
    output: str | dict[str, Any] | InputError


def audit(
    logs: Annotated[
        list[str], typer.Argument(metavar="LOG...", help="Move logs or ledgers; - is standard input.")
    ],
    jobs: Annotated[int, typer.Option("--jobs", "-j", min=1, max=64, help="Processes to use.")] = 1,
    reading: shared.Readings = None,
    with_rules: shared.With = None,
    as_json: shared.Json = False,
    lang: shared.Lang = None,
) -> None:
    """Replay whole games from terra.snellman.net, stopping at each one's first illegal line."""
    language = shared.language(lang)
    work = partial(
        _audit_batch, readings=reading or [], with_rules=with_rules or [], as_json=as_json, lang=language
    )
    codes: list[int] = []
    with shared.reporting_errors(language, as_json), _progress_bar(len(logs)) as advance:
        for report in _reports(work, logs, jobs, lambda share: advance(len(codes) + share)):
            if isinstance(report.output, InputError):
                shared.print_error(report.output, language, as_json)
            elif isinstance(report.output, dict):
                shared.print_json(report.output)
            else:
                print(report.output, flush=True)
            codes.append(report.exit_code)
            advance(len(codes))
    raise typer.Exit(max(codes, key=_SEVERITY.index))


def _reports(
    work: Callable[..., list[_Report]], logs: list[str], jobs: int, advance: Callable[[float], None]
) -> Iterator[_Report]:
    """In the logs' order. `advance` takes the number of logs' worth of rows played."""
    from ruleslawyer.base.workers import batches, map_in_workers

    def show(size: int, played: int, total: int) -> None:
        advance(size * played / total)

    parts = batches(logs, jobs, _LOGS_SIDE_BY_SIDE)
    if len(parts) == 1 or "-" in logs:
        for part in parts:
            yield from work(part, progress=partial(show, len(part)))
    else:
        for reports in map_in_workers(work, parts, jobs, tasks_per_worker=1):
            yield from reports


def _audit_batch(
    logs: list[str],
    readings: list[str],
    with_rules: list[str],
    as_json: bool,
    lang: Language,
    progress: "Progress | None" = None,
) -> list[_Report]:
    from ruleslawyer.api import auditing
    from ruleslawyer.output import audit_report, terminal
    from ruleslawyer.referee import verdict

    reports = []
    for result in auditing.audit_all(
        logs, lang=lang, readings=readings, with_rules=with_rules, progress=progress
    ):
        if isinstance(result, InputError):
            reports.append(_Report(shared.BAD_INPUT, result))
        else:
            output = (
                result.to_json()
                if as_json
                else audit_report.audit_text(result, lang, terminal.stdout_style())
            )
            reports.append(_Report(verdict.EXIT_CODES[result.verdict], output))
    return reports


@contextmanager
def _progress_bar(logs: int) -> Iterator[Callable[[float], None]]:
    """Yields a function that takes the number of logs done. Only a terminal gets a bar."""
    if not sys.stderr.isatty():
        yield lambda _done: None
        return
    from rich.console import Console
    from rich.progress import Progress as Bar

    console = Console(stderr=True, soft_wrap=True)
    with Bar(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task("audit", total=logs)
        yield lambda done: bar.update(task, completed=done)
