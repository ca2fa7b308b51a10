"""An audit as text for people."""

from ruleslawyer.api.auditing import Audit
from ruleslawyer.base.language import Language, Text, printable
from ruleslawyer.output.comparison import comparison_lines
from ruleslawyer.output.report import COLOURS, HEADINGS, labelled, reason_lines
from ruleslawyer.output.terminal import Style

_LINE = Text("line {line}", "řádek {line}")
_FINAL = Text("Final scores", "Konečné skóre")
_SO_FAR = Text("Scores so far", "Průběžné skóre")
_DIFFERS = Text("FAQ differs", "FAQ se liší")


def audit_text(audit: Audit, lang: Language, style: Style) -> str:
    game = audit.after.game
    heading = f"{style(HEADINGS[audit.verdict].say(lang), COLOURS[audit.verdict])}  {printable(audit.file)}"
    lines = [heading if audit.move is None else f"{heading}:{audit.line}  {printable(audit.move)}"]
    lines += reason_lines((each for each in audit.reasons if audit.mismatches or not each.holds), style)
    lines += labelled(Text("Depends on", "Záleží na").say(lang), (each.text for each in audit.depends_on))
    lines += labelled(
        _DIFFERS.say(lang),
        (
            f"{_LINE.say(lang, line=each.line)} ({each.move}): {each.text} "
            f"[{game.citation(each.rule) or each.rule}]"
            for each in audit.faq_differs
        ),
    )
    lines += comparison_lines(audit, lang)
    ranking = sorted(audit.scores.items(), key=lambda pair: -pair[1])
    scores = ", ".join(
        f"{game.rulebook.vocabulary.word(player, lang)} {points}" for player, points in ranking
    )
    lines += labelled((_FINAL if audit.finished else _SO_FAR).say(lang), [scores])
    if game.rulebook.house_files:
        from ruleslawyer.house.rulebook import in_force

        lines.append(printable(in_force(game.rulebook, lang)))
    return "\n".join(lines)
