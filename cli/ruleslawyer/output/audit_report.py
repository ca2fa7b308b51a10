"""An audit as text for people."""

from collections import Counter
from collections.abc import Iterator

from ruleslawyer.api.auditing import Audit, Difference
from ruleslawyer.base.language import Language, Text, printable
from ruleslawyer.output import comparison, score_tables
from ruleslawyer.output.report import COLOURS, HEADINGS, labelled, reason_lines
from ruleslawyer.output.terminal import Style
from ruleslawyer.referee.playing import Status

_LINE = Text("line {line} ({move})", "řádek {line} ({move})")
_LINES = Text("lines {line} ({move}), {others}", "řádky {line} ({move}), {others}")
_FINAL = Text("Final scores", "Konečné skóre")
_SO_FAR = Text("Scores so far", "Průběžné skóre")
_WINNER = Text("Winner", "Vítěz")
_DIFFERS = Text("FAQ differs", "FAQ se liší")
_SUMMARY = Text(
    "{legal} legal, {illegal} illegal, {depends} undecided, {unread} not read",
    "povoleno: {legal}, nepovoleno: {illegal}, nerozhodnuto: {depends}, nepřečteno: {unread}",
)


def audit_text(audit: Audit, lang: Language, style: Style) -> str:
    word = audit.after.game.rulebook.vocabulary.word
    heading = f"{style(HEADINGS[audit.verdict].say(lang), COLOURS[audit.verdict])}  {printable(audit.file)}"
    lines = [heading if audit.move is None else f"{heading}:{audit.line}  {printable(audit.move)}"]
    lines += reason_lines((each for each in audit.reasons if audit.mismatches or not each.holds), style)
    lines += labelled(Text("Depends on", "Záleží na").say(lang), (each.text for each in audit.depends_on))
    lines += labelled(_DIFFERS.say(lang), _notices(audit, lang))
    scores = (f"{word(player, lang)} {audit.scores[player]}" for player in score_tables.ranking(audit))
    lines += labelled(score_label(audit, lang), [", ".join(scores)])
    for label, texts in remarks(audit, lang):
        lines += labelled(label, texts)
    if audit.after.game.rulebook.house_files:
        from ruleslawyer.house.rulebook import in_force

        lines.append(printable(in_force(audit.after.game.rulebook, lang)))
    if len(score_tables.stage_sums(audit.awards)) > 1:
        lines += ["", *score_tables.table_text(score_tables.by_source(audit, lang))]
    return "\n".join(lines)


def score_label(audit: Audit, lang: Language) -> str:
    return (_FINAL if audit.finished else _SO_FAR).say(lang)


def remarks(audit: Audit, lang: Language) -> Iterator[tuple[str, list[str]]]:
    """What the text and the page both say of the whole record, each with its label."""
    if audit.winners:
        yield _WINNER.say(lang), [", ".join(audit.winners)]
    yield from comparison.remarks(audit, lang)


def summary(verdicts: Counter[Status | None], lang: Language) -> str:
    """Of several logs. None counts those that could not be read."""
    counts = {str(verdict): verdicts[verdict] for verdict in ("legal", "illegal", "depends")}
    return _SUMMARY.say(lang, unread=verdicts[None], **counts)


def _notices(audit: Audit, lang: Language) -> Iterator[str]:
    """One for each ruling: its first row in full, and the other rows' lines."""
    by_rule: dict[str, list[Difference]] = {}
    for each in audit.faq_differs:
        by_rule.setdefault(each.rule, []).append(each)
    for rule, (first, *rest) in by_rule.items():
        others = ", ".join(dict.fromkeys(str(each.line) for each in rest if each.line != first.line))
        where = (_LINES if others else _LINE).say(lang, line=first.line, move=first.move, others=others)
        yield f"{where}: {first.text} [{audit.after.game.citation(rule) or rule}]"
