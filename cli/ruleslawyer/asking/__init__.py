"""Finds rules by a question in free words, or by their id. docs/asking.md describes both."""

from ruleslawyer.asking.answering import Answer, Answers, ask
from ruleslawyer.asking.lookup import find_rules, list_rules
from ruleslawyer.asking.ruling import Ruling

__all__ = ["Answer", "Answers", "Ruling", "ask", "find_rules", "list_rules"]
