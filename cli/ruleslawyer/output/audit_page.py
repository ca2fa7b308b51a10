"""An audit as one page to send to the players. It has no script, and loads nothing."""

import html
import os
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path

from ruleslawyer import drawing
from ruleslawyer.api.auditing import Audit
from ruleslawyer.base.language import Language, Text, printable
from ruleslawyer.drawing.board import Owner
from ruleslawyer.drawing.chart import chart_svg
from ruleslawyer.drawing.svg import board_svg, icon_svg
from ruleslawyer.house.rulebook import in_force
from ruleslawyer.output import audit_report, score_tables, standing_report
from ruleslawyer.output.report import HEADINGS
from ruleslawyer.referee.explaining import explain
from ruleslawyer.referee.playing import EXPLAINED, play

_BY_SOURCE = Text("Points by source", "Body podle zdroje")
_BY_ROUND = Text("Points by round", "Body po kolech")
_FINAL_BOARD = Text("The final board", "Plán na konci hry")
_LAST_BOARD = Text("The board after the last accepted row", "Plán po posledním uznaném řádku")
_DISPUTED = Text("Disputed rows", "Sporné řádky")
_LINE = Text("Line {line}", "Řádek {line}")
_POSITION = Text("The position before it", "Pozice před ním")
_ALLOWED = Text("The site allowed this, and the FAQ does not.", "Server to dovolil, FAQ nikoli.")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_MOST_POSITIONS = 40  # each is some 80 kB


class _Markup(str):
    """HTML. Any other string is text, and is escaped on its way in."""


def audit_html(audit: Audit, lang: Language) -> str:
    board, rulebook = drawing.board_of(audit.after, lang), audit.after.game.rulebook
    owners = {owner.name: owner for owner in board.owners}
    heading, name = HEADINGS[audit.verdict].say(lang), os.path.basename(audit.file)
    head = _element(
        "head",
        _Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'),
        _Markup(f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'),
        _element("title", f"{heading} – {name}"),
        _element("style", _Markup(Path(__file__).with_suffix(".css").read_text(encoding="utf-8"))),
    )
    body = _element(
        "body",
        _element("h1", heading, kind=audit.verdict),
        _element("p", name, kind="file"),
        *_stop(audit, lang),
        _element("h2", audit_report.score_label(audit, lang)),
        _element("ol", *_ranking(audit, owners), kind="ranking"),
        *(
            _element("p", _element("b", f"{label}: "), text)
            for label, texts in audit_report.remarks(audit, lang)
            for text in texts
        ),
        *([_element("p", in_force(rulebook, lang))] if rulebook.house_files else []),
        *_points(audit, owners, lang),
        *_differences(audit, lang),
        _element("h2", (_FINAL_BOARD if audit.finished else _LAST_BOARD).say(lang)),
        _Markup(board_svg(board, lang)),
        _table(standing_report.holdings(audit.after, lang)),
        _element("footer", "ruleslawyer"),
    )
    return f'<!doctype html>\n<html lang="{lang}">{head}\n{body}</html>\n'


def _stop(audit: Audit, lang: Language) -> Iterator[_Markup]:
    if audit.line is not None:
        findings = [
            (each.text, each.citation) for each in audit.reasons if audit.mismatches or not each.holds
        ]
        findings += [(each.text, "") for each in audit.depends_on]
        yield _row(audit, audit.line, audit.move or "", findings, lang, with_position=True)


def _differences(audit: Audit, lang: Language) -> Iterator[_Markup]:
    game = audit.after.game
    rows: dict[tuple[int | None, str], list[tuple[str, str]]] = {}
    for each in audit.faq_differs:
        rows.setdefault((each.line, each.move), []).append((each.text, game.citation(each.rule) or each.rule))
    if rows:
        yield _element("h2", _DISPUTED.say(lang))
        yield _element("p", _ALLOWED.say(lang))
    for count, ((line, move), findings) in enumerate(rows.items()):
        yield _row(audit, line, move, findings, lang, with_position=count < _MOST_POSITIONS)


def _row(
    audit: Audit,
    line: int | None,
    move: str,
    findings: Iterable[tuple[str, str]],
    lang: Language,
    with_position: bool,
) -> _Markup:
    cited: dict[str, str] = {}
    for text, citation in findings:
        cited.setdefault(text, citation)
    return _element(
        "article",
        _element("h3", f"{_LINE.say(lang, line=line)}: ", _element("code", move)),
        *(_element("p", f"{text} ", _element("cite", citation)) for text, citation in cited.items()),
        *([_position(audit, line, lang)] if with_position else []),
    )


def _position(audit: Audit, line: int | None, lang: Language) -> _Markup:
    before, verdict = audit.after, None
    if found := next(((row, state) for row, state in audit.disputed if row.line == line), None):
        row, state = found
        before = before.advanced(state)
        verdict = explain(before, before.game.rulebook.engine.run(play(state, [row], EXPLAINED)), lang)
    return _element(
        "details",
        _element("summary", _POSITION.say(lang)),
        _element("p", standing_report.moment(before, lang)),
        _Markup(board_svg(drawing.board_of(before, lang, verdict), lang)),
        _table(standing_report.holdings(before, lang)),
    )


def _ranking(audit: Audit, owners: dict[str, Owner]) -> Iterator[_Markup]:
    for player in score_tables.ranking(audit):
        person = f" ({audit.names[player]})" if player in audit.names else ""
        name = _element("span", owners[player].label, _element("bdi", person))
        yield _element(
            "li", _Markup(icon_svg(owners[player])), name, _element("b", str(audit.scores[player]))
        )


def _points(audit: Audit, owners: dict[str, Owner], lang: Language) -> Iterator[_Markup]:
    game, sums = audit.after.game, score_tables.stage_sums(audit.awards)
    if len(sums) < 2:
        return
    yield _element("h2", _BY_SOURCE.say(lang))
    yield _table(score_tables.by_source(audit, lang), "summed")
    if None in sums:  # the game does not count its rounds
        return
    stops = [score_tables.stage_name(game, stage, lang, short=True) for stage in sums]
    lines = {owner: list(accumulate(row[name] for row in sums.values())) for name, owner in owners.items()}
    chart = _element("div", _Markup(chart_svg(_BY_ROUND.say(lang), stops, lines)), kind="chart")
    yield _element("h2", _BY_ROUND.say(lang))
    yield _element("div", chart, _table(score_tables.by_stage(audit, lang), "summed"), kind="pair")
    for player in score_tables.ranking(audit):
        own = _table(score_tables.by_source_and_stage(audit, player, lang))
        yield _element("details", _element("summary", owners[player].label), own)


def _table(table: score_tables.Table, kind: str = "") -> _Markup:
    headings, *rows = table
    body = (
        _element("tr", _element("th", row[0]), *(_element("td", cell) for cell in row[1:])) for row in rows
    )
    top = _element("tr", *(_element("th", _element("span", each)) for each in headings))
    return _element("div", _element("table", top, *body, kind=kind), kind="scroll")


def _element(tag: str, *content: str, kind: str = "") -> _Markup:
    inside = "".join(each if isinstance(each, _Markup) else html.escape(printable(each)) for each in content)
    return _Markup(f'<{tag} class="{kind}">{inside}</{tag}>' if kind else f"<{tag}>{inside}</{tag}>")
