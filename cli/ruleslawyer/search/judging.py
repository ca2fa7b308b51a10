"""From a situation and its rows to a verdict, with all that has to be searched for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ruleslawyer.asp.inquiries import Inquiry, remembering
from ruleslawyer.base.language import Language
from ruleslawyer.referee.explaining import explain
from ruleslawyer.referee.other_readings import compare_readings
from ruleslawyer.referee.playing import EXPLAINED, Row, play
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.stocks import has_unknowns
from ruleslawyer.referee.verdict import Verdict


def judge(
    situation: Situation,
    rows: Sequence[Row],
    lang: Language = "en",
    *,
    fixes: bool = True,
    why: bool = False,
    other_readings: bool = True,
) -> Inquiry[Verdict]:
    """`check` for callers that have the engine judge many moves side by side."""
    wanted = EXPLAINED | {"because"} if why else EXPLAINED
    if rows and has_unknowns(situation):
        from ruleslawyer.search.depending import judge_unknowns

        verdict, table, trace = yield from judge_unknowns(situation, rows, lang, wanted)
    else:
        table, trace = situation, (yield from play(situation.state, rows, wanted))
        verdict = explain(situation, trace, lang)
    if other_readings and verdict.verdict == trace.status:
        verdict = replace(verdict, other_readings=(yield from compare_readings(table, rows, trace, lang)))
    if other_readings and verdict.legal is False and verdict.assumes:
        from ruleslawyer.search.assuming import with_decisive

        verdict = replace(
            verdict, assumes=(yield from with_decisive(table, trace.rows, verdict.assumes, lang))
        )
    if any(situation.game.possibilities(situation.state, rows)):
        from ruleslawyer.search.possibilities import over_possibilities

        plainly = partial(judge, rows=rows, lang=lang, fixes=False, other_readings=False)
        possible = situation.game.possibilities(situation.state, rows)
        verdict = yield from over_possibilities(situation, verdict, possible, plainly, lang)
    if rows and situation.rivals:
        from ruleslawyer.search.rivals import over_rivals

        verdict = yield from over_rivals(situation, (yield from situation.rivals()), rows, verdict, lang)
    if fixes and verdict.legal is False:
        from ruleslawyer.search.fixing import Repairs

        found, outcome = yield from remembering(Repairs(situation, table, trace, lang).search())
        verdict = replace(verdict, fixes=found, fix_search=outcome)
    return verdict
