"""The call that audits a log, with the page's wording."""

from typing import Any

from ruleslawyer.api.auditing import Audit
from ruleslawyer.base.language import Language, Text
from ruleslawyer.output import audit_report, score_tables
from ruleslawyer.output.report import HEADINGS
from ruleslawyer.referee.telling import said
from ruleslawyer.web import positions
from ruleslawyer.web.request import Request

_AT_LINE = Text("Line {line}: {text}", "Řádek {line}: {text}")
_DIFFERS = Text("the record differs from the rules.", "záznam nesouhlasí s pravidly.")
_END = Text("End", "Konec")


def audit(request: Request) -> dict[str, Any]:
    text, lang = positions.text_of(request), request.lang
    found = positions.audited(text, tuple(request.house_files), lang)
    game, replay = found.after.game, positions.replay(text, None, request.house_files)
    word, lines = game.rulebook.vocabulary.word, replay.lines if replay else []
    scores = ", ".join(
        f"{word(player, lang)} {found.scores[player]}" for player in score_tables.ranking(found)
    )
    rounds = [
        {"label": score_tables.stage_name(game, stage, lang, short=True), "line": lines[played]}
        for stage, played in (replay.stages.items() if replay else ())
        if isinstance(stage, int)
    ]

    def before(line: int | None, told: str) -> dict[str, Any]:
        """Leads to the table on which that line is played."""
        earlier = replay.line_before(line or 0) if replay else None
        return {"text": _AT_LINE.say(lang, line=line, text=told), "line": earlier}

    return found.to_json() | {
        "page": {
            "heading": HEADINGS[found.verdict].say(lang),
            "summary": f"{audit_report.score_label(found, lang)}: {scores}",
            "fault": None if found.legal else before(found.line, _told(found, replay, lang)),
            "lines": [
                *(each.text for each in found.depends_on),
                *(
                    f"{label}: {positions.without_codes(game, ' '.join(texts), lang)}"
                    for label, texts in audit_report.remarks(found, lang)
                    if texts
                ),
            ],
            "breakdown": score_tables.by_source(found, lang),
            "notices": [before(each.line, each.text) for each in found.faq_differs],
            "rounds": [*rounds, {"label": _END.say(lang), "line": lines[replay.played]}] if replay else [],
        }
    }


def _told(found: Audit, replay: positions.Replay | None, lang: Language) -> str:
    """A wrong number may stand on a line that is no move."""
    rows = replay.log.rows if replay and found.mismatches else [row for row, _ in found.disputed]
    told = said(found.after.game, [row for row in rows if row.line == found.line][-1:], lang)
    return told or _DIFFERS.say(lang)
