"""A browser has no `clingo` module, no child process, no lasting disk and no compiled YAML parser.

Each module here takes the place of the one at the same path in the package.
"""

import pkgutil
import sys
from collections.abc import Iterator
from importlib import import_module
from typing import Any

import yaml

from ruleslawyer.browser.store import stored


def names() -> Iterator[str]:
    """Such as `asp.session`."""
    found = pkgutil.walk_packages(__path__, f"{__name__}.")
    return (each.name.removeprefix(f"{__name__}.") for each in found if not each.ispkg)


def install(*only: str) -> None:
    """Before anything imports the modules that are replaced."""
    for name in only or names():
        layer, _, module = f"ruleslawyer.{name}".rpartition(".")
        sys.modules[f"{layer}.{module}"] = stand_in = import_module(f"{__name__}.{name}")
        setattr(import_module(layer), module, stand_in)
    load = yaml.load

    def load_stored(text: str, loader: Any) -> Any:
        return stored(f"yaml {text}", lambda: load(text, loader))

    yaml.load = load_stored  # type: ignore[assignment]
