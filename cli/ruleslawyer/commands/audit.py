import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated, TypeVar

import typer

from ruleslawyer.base.errors import InputError
from ruleslawyer.commands import shared

T = TypeVar("T")

# The worst result of a batch is its exit code.
_SEVERITY = (0, 3, 1, shared.BAD_INPUT)
# More would be quicker, but clingo keeps about 8 MB of symbols for each game until its process ends.
_LOGS_SIDE_BY_SIDE = 13


def audit(
    logs: Annotated[
        list[str],
        typer.Argument(metavar="LOG...", help="Logs, ledgers or Civilization games; - is standard input."),
    ],
    jobs: Annotated[int, typer.Option("--jobs", "-j", min=1, max=64, help="Processes to use.")] = 1,
    reading: shared.Readings = None,
    with_rules: shared.With = None,
    as_json: shared.Json = False,
    lang: shared.Lang = None,
) -> None:
    """Replay whole games, stopping at each one's first illegal line."""
    from ruleslawyer.api.auditing import audit_all
    from ruleslawyer.output import audit_report, terminal
    from ruleslawyer.referee.verdict import EXIT_CODES

    language = shared.language(lang)
    work = partial(audit_all, readings=reading or [], with_rules=with_rules or [], lang=language)
    codes: list[int] = []
    with shared.reporting_errors(language, as_json), _progress_bar(len(logs)) as advance:
        for result in _results(work, logs, jobs, lambda share: advance(len(codes) + share)):
            if isinstance(result, InputError):
                shared.print_error(result, language, as_json)
            elif as_json:
                shared.print_json(result.to_json())
            else:
                print(audit_report.audit_text(result, language, terminal.stdout_style()), flush=True)
            codes.append(shared.BAD_INPUT if isinstance(result, InputError) else EXIT_CODES[result.verdict])
            advance(len(codes))
    raise typer.Exit(max(codes, key=_SEVERITY.index))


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
