"""A verdict as text for people."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from textwrap import wrap

from ruleslawyer.base.language import Language, Text, printable
from ruleslawyer.output.terminal import Style, plain
from ruleslawyer.referee.changes import change_lines
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.telling import gist
from ruleslawyer.referee.verdict import Fix, Ground, Reason, Verdict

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
_TABLE = Text("Understood", "Zadání")
_TEXT_WIDTH = 74
_MOST_CAUSES = 2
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


def verdict_text(
    game: Game,
    verdict: Verdict,
    lang: Language,
    style: Style = plain,
    everything: bool = True,
    table: Sequence[str] = (),
) -> str:
    """`table` is what was understood of a table that was given in words."""
    if verdict.move is None:
        return _VALID.say(lang)
    heading = HEADINGS[verdict.verdict].say(lang)
    told, *rest = headline(verdict.said, verdict.move, len(heading) + 2)
    reasons = verdict.reasons if everything else telling_reasons(game, verdict.reasons)
    verdict = verdict if everything else replace(verdict, fixes=_unlike(game, verdict.fixes))
    blocks = [
        [f"{style(heading, COLOURS[verdict.verdict])}  {told}{printable(proviso(verdict, lang))}", *rest],
        list(labelled(_TABLE.say(lang), table)),
        list(reason_lines(reasons, style)),
        [printable(line) for line in game.describe_extras(verdict.extras, lang)],
        [line for _, label, texts in notes(game, verdict, lang) for line in labelled(label, texts)],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def headline(said: str | None, move: str, indent: int) -> list[str]:
    """Each row in words, with its notation under it."""
    pairs = zip((said or move).split("\n"), move.split("\n"), strict=True)
    first, *rest = (printable(line) for pair in pairs for line in dict.fromkeys(pair))
    return [first, *(" " * indent + line for line in rest)]


def telling_reasons(game: Game, reasons: Sequence[Reason]) -> list[Reason]:
    """The broken rules that come first, or else what happens and the special cases that allow it."""
    if broken := [each for each in reasons if not each.holds]:
        causes = list(dict.fromkeys(each.text for each in broken))[:_MOST_CAUSES]
        return [each for each in broken if each.text in causes]
    rules = game.rulebook.catalogue.rules
    kept = [each for each in reasons if rules[each.rule].kind != "restriction" or each is reasons[0]]
    return kept


def _unlike(game: Game, fixes: Sequence[Fix]) -> tuple[Fix, ...]:
    """The first of the fixes that differ only in how they pay, or in which value they give to a key."""
    first: dict[object, Fix] = {}
    for fix in fixes:
        first.setdefault((gist(game, fix.move), *fix.set), fix)
    return tuple(first.values())


def fix_text(fix: Fix) -> str:
    """Its `text`, with the words in place of the notation, which follows."""
    row = fix.move.split("\n")[-1]
    notation, told = row.partition(": ")[2] or row, fix.said.split("\n")[-1].removesuffix(".")
    if told == row or not fix.text.startswith(notation):
        return fix.text
    return f"{told}{fix.text.removeprefix(notation)}  [{notation}]"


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
    lines["fixes"] = list(map(fix_text, verdict.fixes))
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
