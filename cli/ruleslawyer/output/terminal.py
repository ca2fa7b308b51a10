"""Colour, on a terminal only."""

import os
import sys
from collections.abc import Callable

Style = Callable[[str, str], str]  # (text, colour)


def plain(text: str, _colour: str) -> str:
    return text


def stdout_style() -> Style:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not sys.stdout.isatty():
        return plain
    import typer

    return lambda text, colour: typer.style(text, fg=colour, bold=colour != "cyan")
