"""What an audit compared, and what it took on the record's word."""

from collections.abc import Iterator

from ruleslawyer.api.auditing import Audit
from ruleslawyer.base.language import Language, Text
from ruleslawyer.output.report import labelled

_COMPARED = Text("Compared", "Porovnáno")
_NO_NUMBERS = Text("Only the moves: the record states no numbers.", "Jen tahy: záznam žádná čísla neuvádí.")
_NONE_YET = Text("No numbers up to this line.", "Po tento řádek žádná čísla.")
_COUNT = Text(
    "The record's numbers with the rules' (numbers: {numbers}, rows: {rows}).",
    "Čísla v záznamu s čísly podle pravidel (čísel: {numbers}, řádků: {rows}).",
)
_AGREE = Text("All agree.", "Všechna souhlasí.")
_STARTED = Text("Not checked", "Neověřeno")
_OWN_START = Text(
    "The record sets its own starting points: {points}.", "Záznam určuje vlastní počáteční body: {points}."
)


def comparison_lines(audit: Audit, lang: Language) -> Iterator[str]:
    yield from labelled(_COMPARED.say(lang), [compared_text(audit, lang)])
    if audit.starting_points:
        word = audit.after.game.rulebook.vocabulary.word
        points = ", ".join(f"{word(player, lang)} {each}" for player, each in audit.starting_points.items())
        yield from labelled(_STARTED.say(lang), [_OWN_START.say(lang, points=points)])


def compared_text(audit: Audit, lang: Language) -> str:
    if not audit.compared.numbers:
        return (_NO_NUMBERS if audit.legal else _NONE_YET).say(lang)
    count = _COUNT.say(lang, **audit.compared._asdict())
    return count if audit.mismatches else f"{count} {_AGREE.say(lang)}"
