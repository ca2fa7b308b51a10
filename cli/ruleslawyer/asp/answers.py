"""Program text in, answer sets out, in a new Control."""

from collections.abc import Iterator, Sequence

import clingo

from ruleslawyer.base.errors import RulesError


def answer_sets(text: str, options: Sequence[str]) -> Iterator[list[str]]:
    """The shown terms of each. Any notice from clingo is an error."""
    notices: list[str] = []
    control = clingo.Control(options, logger=lambda _code, message: notices.append(message))
    try:
        control.add(text)
        control.ground()
    except RuntimeError as error:
        notices.append(str(error))
    if notices:
        raise RulesError("".join(notices))
    with control.solve(yield_=True) as models:
        yield from ([str(each) for each in model.symbols(shown=True)] for model in models)
