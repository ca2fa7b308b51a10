"""Where a ruling can be looked up, and what the user's own copy says there."""

from collections.abc import Iterator

from ruleslawyer.base.language import Text
from ruleslawyer.output.report import labelled
from ruleslawyer.words.asking.ruling import Ruling

_WHERE = Text("Where", "Kde")
_QUOTE = Text("Your copy", "Vaše kopie")
_NOT_FOUND = Text("None of the copies given has this place.", "V žádné ze zadaných kopií toto místo není.")


def place_lines(ruling: Ruling) -> Iterator[str]:
    if ruling.place:
        yield from labelled(_WHERE.say(ruling.lang), [ruling.place])
    if ruling.place and ruling.copies:
        text = f"„{ruling.quote.text}“" if ruling.quote else _NOT_FOUND.say(ruling.lang)
        yield from labelled(_QUOTE.say(ruling.lang), [text])
