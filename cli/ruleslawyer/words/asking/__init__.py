"""Finds rules by a question in free words, or by their id. docs/asking.md describes both."""

from ruleslawyer.words.asking.answering import Answer, Answers, ask
from ruleslawyer.words.asking.lookup import find_rules, list_rules
from ruleslawyer.words.asking.ruling import Ruling

__all__ = ["Answer", "Answers", "Ruling", "ask", "find_rules", "list_rules"]
