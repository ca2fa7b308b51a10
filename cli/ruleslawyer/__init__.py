"""Settles board-game rules disputes. docs/python.md describes this interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from ruleslawyer.errors import InputError, RulesError

if TYPE_CHECKING:
    from ruleslawyer.asking import ask
    from ruleslawyer.auditing import Audit, audit
    from ruleslawyer.checking import check
    from ruleslawyer.loading import load
    from ruleslawyer.search.listing import Move, Moves, moves
    from ruleslawyer.situation import Situation
    from ruleslawyer.verdict import Reason, Verdict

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
_MODULES = {
    "Audit": "auditing",
    "Move": "search.listing",
    "Moves": "search.listing",
    "Reason": "verdict",
    "Situation": "situation",
    "Verdict": "verdict",
    "ask": "asking",
    "audit": "auditing",
    "check": "checking",
    "load": "loading",
    "moves": "search.listing",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
