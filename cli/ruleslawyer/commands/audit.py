import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Language
from ruleslawyer.commands import shared
from ruleslawyer.commands.main import OUR_FAULT

if TYPE_CHECKING:
    from ruleslawyer.api.auditing import Audit
    from ruleslawyer.referee.playing import Status

T = TypeVar("T")

# The worst result of a batch is its exit code.
_SEVERITY = (0, 3, 1, shared.BAD_INPUT)
# More would be quicker, but clingo keeps some megabytes of symbols for each game until its process ends.
_LOGS_SIDE_BY_SIDE = 40
_LOG_SUFFIXES = (".txt", ".log", ".yaml", ".yml")


def audit(
    logs: Annotated[
        list[str],
        typer.Argument(metavar="LOG...", help="Recorded games, or folders of them; - is standard input."),
    ],
    jobs: Annotated[int, typer.Option("--jobs", "-j", min=1, max=64, help="Processes to use.")] = 1,
    report: Annotated[
        Path | None, typer.Option("--report", metavar="OUT.html", help="Write a page to send to the players.")
    ] = None,
    force: shared.Force = False,
    reading: shared.Readings = None,
    with_rules: shared.With = None,
    as_json: shared.Json = False,
    lang: shared.Lang = None,
) -> None:
    """Replay whole games, stopping at each one's first illegal line."""
    from ruleslawyer.api.auditing import audit_all
    from ruleslawyer.base.failures import FailureError
    from ruleslawyer.output import audit_report, terminal
    from ruleslawyer.referee.verdict import EXIT_CODES

    language = shared.language(lang)
    work = partial(
        audit_all, readings=reading or [], with_rules=with_rules or [], lang=language, keep_going=True
    )
    failed = False
    verdicts: Counter[Status | None] = Counter()
    with shared.reporting_errors(language, as_json):
        logs = [file for each in logs for file in _logs_in(each)]
        if report:
            _check_report(report, logs)
        with _progress_bar(len(logs)) as advance:
            for result in _results(work, logs, jobs, lambda share: advance(verdicts.total() + share)):
                if isinstance(result, InputError):
                    shared.print_error(result, language, as_json)
                    failed |= isinstance(result, FailureError)
                else:
                    if report:
                        _write_report(report, result, language, force)
                    if as_json:
                        shared.print_json(result.to_json())
                    else:
                        text = audit_report.audit_text(result, language, terminal.stdout_style())
                        print(text + "\n" * (len(logs) > 1), flush=True)
                verdicts[None if isinstance(result, InputError) else result.verdict] += 1
                advance(verdicts.total())
        if len(logs) > 1 and not as_json:
            print(audit_report.summary(verdicts, language))
    codes = (EXIT_CODES[verdict] if verdict else shared.BAD_INPUT for verdict in verdicts)
    raise typer.Exit(OUR_FAULT if failed else max(codes, key=_SEVERITY.index))


def _logs_in(path: str) -> list[str]:
    if not os.path.isdir(path):
        return [path]
    from ruleslawyer.cases.discovery import files_in

    if found := [str(each) for each in files_in(path, _LOG_SUFFIXES) if each.suffix.lower() in _LOG_SUFFIXES]:
        return found
    suffixes = ", ".join(_LOG_SUFFIXES)
    raise InputError(
        f"The folder holds no log ({suffixes}).", f"Ve složce není žádný záznam ({suffixes}).", path
    )


def _check_report(report: Path, logs: list[str]) -> None:
    from ruleslawyer.base import saving

    if len(logs) > 1:
        raise InputError("--report takes one game at a time.", "--report píše zprávu vždy o jedné hře.")
    if saving.same_file(report, Path(logs[0])):
        raise InputError("The report would replace the log.", "Zpráva by přepsala záznam hry.", str(report))


def _write_report(report: Path, result: "Audit", lang: Language, force: bool) -> None:
    from ruleslawyer.base import saving
    from ruleslawyer.output.audit_page import audit_html

    saving.write_file(report, audit_html(result, lang), force)


def _results(
    work: Callable[..., list[T]], logs: list[str], jobs: int, advance: Callable[[float], None]
) -> Iterator[T]:
    """In the logs' order. `advance` takes the number of logs' worth of rows played."""
    from ruleslawyer.base.children import batches, map_in_children

    def show(size: int, played: int, total: int) -> None:
        advance(size * played / total)

    parts = batches(logs, jobs, _LOGS_SIDE_BY_SIDE)
    # Only this process can read its own standard input or a pipe of the shell's.
    if len(parts) == 1 or any(log == "-" or log.startswith(("/dev/", "/proc/")) for log in logs):
        for part in parts:
            yield from work(part, progress=partial(show, len(part)))
    else:
        for results in map_in_children(work, parts, jobs, calls_each=1):
            yield from results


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
