"""Program text in, answer sets out, through clingo's command line in WebAssembly."""

from collections.abc import Iterator, Sequence

from ruleslawyer.base.errors import RulesError
from ruleslawyer.browser import host

_FINISHED = (10, 20, 30)  # exit statuses: some answer sets, none, all
_OUT_OF_MEMORY = 33


def answer_sets(text: str, options: Sequence[str]) -> Iterator[list[str]]:
    """The shown terms of each. Any notice from clingo is an error."""
    # A term to a line. clingo's JSON would do, but it is malformed where a string holds a control character.
    status, output, notices = host.run_clingo(text, " ".join([r"--out-ifs=\n", *options]))
    if status == _OUT_OF_MEMORY:
        raise MemoryError
    if notices or status not in _FINISHED:
        raise RulesError(notices or f"clingo ended with status {status}")
    return map(_terms, output.split("\nAnswer: ")[1:])


def _terms(answer: str) -> list[str]:
    """Each of clingo's own lines starts with a capital, as no term does."""
    lines = answer.split("\n")[1:]
    end = next(place for place, line in enumerate(lines) if line[:1].isupper())
    return [line for line in lines[:end] if line]
