"""A verdict as text for people."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from ruleslawyer.base.language import Language, Text, printable
from ruleslawyer.output.terminal import Style, plain
from ruleslawyer.referee.changes import change_lines
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.verdict import Ground, Reason, Verdict

HEADINGS = {
    "legal": Text("LEGAL", "POVOLENO"),
    "illegal": Text("ILLEGAL", "NEPOVOLENO"),
    "depends": Text("DEPENDS", "ZÁLEŽÍ"),
}
COLOURS = {"legal": "green", "illegal": "red", "depends": "yellow"}
_VALID = Text("The situation is valid.", "Situace je platná.")
_PROVISO = Text(
    "only by assuming {decisive}, which was not given", "jen za předpokladu, který v zadání není: {decisive}"
)
_TEXT_WIDTH = 74
_LABELS = {
    "depends_on": Text("Depends on", "Záleží na"),
    "changes": Text("Result", "Výsledek"),
    "needs": Text("Needs", "Vyžaduje"),
    "open": Text("Still open", "Zbývá"),
    "fixes": Text("Legal instead", "Místo toho lze"),
    "other_readings": Text("Other reading", "Jiný výklad"),
    "unconfirmed": Text("Unconfirmed", "Nepotvrzeno"),
    "assumes": Text("Assumes", "Předpoklad"),
}
_NO_FIX = {
    "none": Text(
        "No small change makes this move legal.", "Žádná drobná změna z tohoto tahu povolený neudělá."
    ),
    "gave-up": Text(
        "No fix was found before the search reached its limit.",
        "Než hledání dosáhlo svého limitu, žádná oprava se nenašla.",
    ),
}


def verdict_text(game: Game, verdict: Verdict, lang: Language, style: Style = plain) -> str:
    if verdict.move is None:
        return _VALID.say(lang)
    heading = HEADINGS[verdict.verdict].say(lang)
    move = printable(verdict.move).replace("\n", "\n" + " " * (len(heading) + 2))
    blocks = [
        [f"{style(heading, COLOURS[verdict.verdict])}  {move}{printable(proviso(verdict, lang))}"],
        list(reason_lines(verdict.reasons, style)),
        [printable(line) for line in game.describe_extras(verdict.extras, lang)],
        [line for _, label, texts in notes(game, verdict, lang) for line in labelled(label, texts)],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def proviso(verdict: Verdict, lang: Language) -> str:
    """What follows the heading of a move that is illegal only by what was left out."""
    decisive = ", ".join(each.decisive for each in verdict.assumes if each.decisive)
    return f"  ({_PROVISO.say(lang, decisive=decisive)})" if decisive else ""


def notes(game: Game, verdict: Verdict, lang: Language) -> list[tuple[str, str, list[str]]]:
    """What follows the reasons: each block's key in the JSON, its label and its lines."""
    needs = ", ".join(_need(game, key, amount, lang) for key, amount in verdict.needs.items())
    lines = {
        key: [each.text for each in getattr(verdict, key)]
        for key in _LABELS
        if key not in ("changes", "needs")
    }
    lines["changes"] = [*verdict.extras.get("happened", ()), *change_lines(game, verdict.changes or {}, lang)]
    lines["needs"] = [needs] if needs else []
    if verdict.fix_search in _NO_FIX:
        lines["fixes"] = [_NO_FIX[verdict.fix_search].say(lang)]
    return [
        (key, label.say(lang), list(dict.fromkeys(lines[key])))
        for key, label in _LABELS.items()
        if lines[key]
    ]


def reason_lines(reasons: Iterable[Reason], style: Style = plain) -> Iterator[str]:
    """Each sentence once, beside the most specific rule that gives it."""
    first: dict[str, Reason] = {}
    grounds: dict[str, dict[Ground, None]] = {}
    for reason in reasons:
        first.setdefault(reason.text, reason)
        grounds.setdefault(reason.text, {}).update(dict.fromkeys(reason.why))
    for text, reason in first.items():
        mark = style("x", "red") if not reason.holds else style("+", "green") if reason.fired else "-"
        opening, *rest = wrap(printable(text), _TEXT_WIDTH)
        yield f"  {mark} {opening:<{_TEXT_WIDTH}}  {style(printable(reason.citation), 'cyan')}"
        yield from (f"    {line}" for line in rest)
        yield from _ground_lines(grounds[text], 6)


def _ground_lines(grounds: Iterable[Ground], indent: int) -> Iterator[str]:
    for ground in grounds:
        margin = " " * indent
        yield from wrap(
            printable(ground.text), 100, initial_indent=f"{margin}> ", subsequent_indent=f"{margin}  "
        )
        yield from _ground_lines(ground.why, indent + 4)


def labelled(label: str, texts: Iterable[str]) -> Iterator[str]:
    indent = f"{label}:".ljust(16)
    for text in texts:
        yield from wrap(printable(text), 100, initial_indent=indent, subsequent_indent=" " * 16)
        indent = " " * 16


def _need(game: Game, key: str, amount: int, lang: Language) -> str:
    player, _, stock = key.rpartition(".")
    vocabulary = game.rulebook.vocabulary
    return vocabulary.counted(amount, stock, lang) + (f" ({vocabulary.word(player, lang)})" if player else "")
