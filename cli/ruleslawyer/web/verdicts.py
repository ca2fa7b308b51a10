"""A verdict in the page's words, which hold no notation and no code."""

from typing import Any

from ruleslawyer.base.language import Language, Text
from ruleslawyer.drawing import board_of
from ruleslawyer.drawing.svg import map_svg
from ruleslawyer.output import report
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.verdict import Fix, OtherReading, Verdict
from ruleslawyer.web import documents
from ruleslawyer.web.editing import editor_of

_NAMED_READING = Text("Under {name}", "Podle výkladu {name}")
_UNDER = Text("{reading} Under that reading", "{reading} Podle tohoto výkladu")
_WITHOUT = Text("{reading} Without that reading", "{reading} Bez tohoto výkladu")


def to_json(situation: Situation, verdict: Verdict, lang: Language) -> dict[str, Any]:
    game, board, answer = situation.game, board_of(situation, lang, verdict), verdict.to_json()
    if verdict.after is not None:
        answer["after"] = documents.whole(verdict.after)
    editor = editor_of(game, lang)
    own = {
        "changes": list(
            dict.fromkeys([*verdict.extras.get("happened", ()), *editor.change_lines(verdict.changes or {})])
        ),
        "fixes": [_fix(each) for each in verdict.fixes],
        "other_readings": [_other_reading(game, each, lang) for each in verdict.other_readings],
    }
    telling = {each.text for each in report.telling_reasons(game, verdict.reasons)}
    foremost = {
        each.text
        for each in verdict.reasons
        if verdict.verdict != "illegal" and each.fired and each.rule in editor.foremost_rules
    }
    answer["page"] = {
        "heading": report.verdict_text(game, verdict, lang)
        if verdict.move is None
        else report.HEADINGS[verdict.verdict].say(lang),
        "proviso": report.proviso(verdict, lang).strip(),
        "telling": [each.text in telling | foremost for each in verdict.reasons],
        "foremost": [each.text in foremost for each in verdict.reasons],
        "lines": game.describe_extras(verdict.extras, lang),
        "notes": [
            {"key": key, "label": label, "lines": own.get(key) or lines}
            for key, label, lines in report.notes(game, verdict, lang)
        ],
        "marks": [f"{label.say(lang)}: {hexes}" for label, hexes in board.marks.listed()],
        "svg": map_svg(board, lang),
        "playable": playable(verdict, lang),
    }
    return answer


def playable(verdict: Verdict, lang: Language) -> bool:
    after = verdict.after
    return bool(verdict.move) and after is not None and editor_of(after.game, lang).playable(after)


def _fix(fix: Fix) -> str:
    text = report.fix_text(fix)
    return text if text == fix.text else text.rpartition("  [")[0]


def _other_reading(game: Game, other: OtherReading, lang: Language) -> str:
    catalogue = game.rulebook.catalogue
    worded = catalogue.groups.get(other.reading) or catalogue.readings[other.reading.removeprefix("no-")]
    opening = (_WITHOUT if other.reading.startswith("no-") else _UNDER).say(
        lang, reading=worded.text.say(lang)
    )
    return other.text.replace(_NAMED_READING.say(lang, name=other.reading), opening)
