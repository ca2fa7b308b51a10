"""A verdict as text for people."""

from collections.abc import Iterable, Iterator, Mapping
from textwrap import wrap
from typing import Any

from ruleslawyer.explaining import signed
from ruleslawyer.game import Game
from ruleslawyer.language import Language, Text, printable
from ruleslawyer.terminal import Style, plain
from ruleslawyer.verdict import Reason, Verdict

HEADINGS = {
    "legal": Text("LEGAL", "POVOLENO"),
    "illegal": Text("ILLEGAL", "NEPOVOLENO"),
    "depends": Text("DEPENDS", "ZÁLEŽÍ"),
}
COLOURS = {"legal": "green", "illegal": "red", "depends": "yellow"}
_VALID = Text("The situation is valid.", "Situace je platná.")
_TEXT_WIDTH = 74


def verdict_text(game: Game, verdict: Verdict, lang: Language, style: Style = plain) -> str:
    if verdict.move is None:
        return _VALID.say(lang)
    heading = HEADINGS[verdict.verdict].say(lang)
    move = printable(verdict.move).replace("\n", "\n" + " " * (len(heading) + 2))
    needs = [_need(game, key, amount, lang) for key, amount in verdict.needs.items()]
    notes: list[tuple[Text, Iterable[str]]] = [
        (Text("Depends on", "Záleží na"), (each.text for each in verdict.depends_on)),
        (Text("Result", "Výsledek"), change_lines(game, verdict.changes or {}, lang)),
        (Text("Needs", "Vyžaduje"), [", ".join(needs)] if needs else []),
        (Text("Still open", "Zbývá"), (each.text for each in verdict.open)),
        (Text("Legal instead", "Místo toho lze"), (each.text for each in verdict.fixes)),
        (Text("Other reading", "Jiný výklad"), (each.text for each in verdict.other_readings)),
        (Text("Unconfirmed", "Nepotvrzeno"), (each.text for each in verdict.unconfirmed)),
        (Text("Assumes", "Předpoklad"), (each.text for each in verdict.assumes)),
    ]
    blocks = [
        [f"{style(heading, COLOURS[verdict.verdict])}  {move}"],
        list(reason_lines(verdict.reasons, style)),
        [printable(line) for line in game.describe_extras(verdict.extras, lang)],
        [line for label, texts in notes for line in labelled(label.say(lang), texts)],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def reason_lines(reasons: Iterable[Reason], style: Style = plain) -> Iterator[str]:
    """Each sentence once, beside the most specific rule that gives it."""
    first: dict[str, Reason] = {}
    for reason in reasons:
        first.setdefault(reason.text, reason)
    for text, reason in first.items():
        mark = style("x", "red") if not reason.holds else style("+", "green") if reason.fired else "-"
        opening, *rest = wrap(printable(text), _TEXT_WIDTH)
        yield f"  {mark} {opening:<{_TEXT_WIDTH}}  {style(printable(reason.citation), 'cyan')}"
        yield from (f"    {line}" for line in rest)


def labelled(label: str, texts: Iterable[str]) -> Iterator[str]:
    indent = f"{label}:".ljust(16)
    for text in texts:
        yield from wrap(printable(text), 100, initial_indent=indent, subsequent_indent=" " * 16)
        indent = " " * 16


def change_lines(game: Game, changes: Mapping[str, Mapping[str, Any]], lang: Language) -> Iterator[str]:
    for player, change in changes.items():
        if text := change_text(game, change, lang):
            yield f"{game.rulebook.vocabulary.word(player, lang)} {text}"


def change_text(game: Game, change: Mapping[str, Any], lang: Language) -> str:
    """One player's net change, such as "-1 worker, -2 coins, +2 VP"."""
    word = game.rulebook.vocabulary.word
    parts = []
    for key, value in change.items():
        if isinstance(value, Mapping):
            parts += [f"{word(name, lang)} {amount:+}" for name, amount in value.items() if amount]
        elif isinstance(value, list):
            if any(value):
                parts.append(f"{word(key, lang)} {'/'.join(f'{each:+}' if each else '0' for each in value)}")
        elif value:
            parts.append(signed(game, value, key, lang))
    return ", ".join(parts)


def _need(game: Game, key: str, amount: int, lang: Language) -> str:
    player, _, stock = key.rpartition(".")
    vocabulary = game.rulebook.vocabulary
    return vocabulary.counted(amount, stock, lang) + (f" ({vocabulary.word(player, lang)})" if player else "")
