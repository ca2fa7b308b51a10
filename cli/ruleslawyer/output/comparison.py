"""What an audit compared, what it took on the record's word, and what it had to infer."""

from collections.abc import Iterator

from ruleslawyer.api.auditing import Audit
from ruleslawyer.base.language import Language, Text

_COMPARED = Text("Compared", "Porovnáno")
_NO_NUMBERS = Text("Only the moves: the record states no numbers.", "Jen tahy: záznam žádná čísla neuvádí.")
_NONE_YET = Text("No numbers up to this line.", "Po tento řádek žádná čísla.")
_COUNT = Text(
    "The record's numbers with the rules' (numbers: {numbers}, rows: {rows}).",
    "Čísla v záznamu s čísly podle pravidel (čísel: {numbers}, řádků: {rows}).",
)
_AGREE = Text("All agree.", "Všechna souhlasí.")
_NOT_CHECKED = Text("Not checked", "Neověřeno")
_OWN_START = Text(
    "The record sets its own starting points: {points}.", "Záznam určuje vlastní počáteční body: {points}."
)
_INFERRED = Text("Inferred", "Odvozeno")
_UNNAMED = Text(
    "The record names no bonus card or tile. The scoring tiles that fit: {tiles}.",
    "Záznam svitky ani destičky nejmenuje. Odpovídají mu bodovací destičky: {tiles}.",
)
_OPEN = Text("Left open", "Nejisté")
_UNEXPLAINED = Text("Unexplained", "Nevysvětleno")


def remarks(audit: Audit, lang: Language) -> Iterator[tuple[str, list[str]]]:
    """Each label with its texts, which may be none."""
    yield _COMPARED.say(lang), [_compared(audit, lang)]
    word = audit.after.game.rulebook.vocabulary.word
    points = ", ".join(f"{word(player, lang)} {each}" for player, each in audit.starting_points.items())
    yield _NOT_CHECKED.say(lang), [_OWN_START.say(lang, points=points)] * bool(points)
    tiles = ", ".join(
        "?" if each.open else word(each.value[0], lang)
        for each in audit.inferred
        if each.key.startswith("scoring.")
    )
    yield _INFERRED.say(lang), [_UNNAMED.say(lang, tiles=tiles)] * bool(tiles)
    notes = [(each.open, each.note.say(lang)) for each in audit.inferred if each.note]
    yield _OPEN.say(lang), [text for options, text in notes if options]
    yield _UNEXPLAINED.say(lang), [text for options, text in notes if not options]


def _compared(audit: Audit, lang: Language) -> str:
    if not audit.compared.numbers:
        return (_NO_NUMBERS if audit.legal else _NONE_YET).say(lang)
    count = _COUNT.say(lang, **audit.compared._asdict())
    return f"{count} {_AGREE.say(lang)}" if audit.legal else count
