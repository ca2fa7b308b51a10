"""Settles board-game rules disputes. docs/python.md describes this interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from ruleslawyer.base.errors import InputError, RulesError

if TYPE_CHECKING:
    from ruleslawyer.api.asking import ask
    from ruleslawyer.api.auditing import Audit, audit
    from ruleslawyer.api.checking import check
    from ruleslawyer.api.listing import moves
    from ruleslawyer.api.loading import load
    from ruleslawyer.referee.situation import Situation
    from ruleslawyer.referee.verdict import Reason, Verdict
    from ruleslawyer.search.listing import Move, Moves

__all__ = [
    "Audit",
    "InputError",
    "Move",
    "Moves",
    "Reason",
    "RulesError",
    "Situation",
    "Verdict",
    "ask",
    "audit",
    "check",
    "load",
    "moves",
]

# Each name is imported on first use, so that a command pays only for what it needs.
_EXPORTS = {
    "api.asking": ("ask",),
    "api.auditing": ("Audit", "audit"),
    "api.checking": ("check",),
    "api.listing": ("moves",),
    "api.loading": ("load",),
    "referee.situation": ("Situation",),
    "referee.verdict": ("Reason", "Verdict"),
    "search.listing": ("Move", "Moves"),
}


def __getattr__(name: str) -> object:
    for module, names in _EXPORTS.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
