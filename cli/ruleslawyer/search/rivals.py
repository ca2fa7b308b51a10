"""One verdict for a position in a log that leaves a card or a tile open."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ruleslawyer.asp.inquiries import Inquiry, together
from ruleslawyer.asp.state import State
from ruleslawyer.base.language import Language, Text
from ruleslawyer.referee.game import Rival
from ruleslawyer.referee.playing import Row, play
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.telling import said
from ruleslawyer.referee.verdict import Dependency, Verdict

_UNSETTLED = Text(
    "The answer turns on something that the log does not settle.",
    "Odpověď závisí na něčem, co ze záznamu nelze určit.",
)


def over_rivals(
    situation: Situation, rivals: Sequence[Rival], rows: Sequence[Row], verdict: Verdict, lang: Language
) -> Inquiry[Verdict]:
    """`verdict` is that of the stand-in. It holds only if every rival gives the same."""
    readings = {"reading": situation.state["reading"]}
    traces = yield from together(play(State({**each.state.relations, **readings}), rows) for each in rivals)
    tried = list(zip(rivals, traces, strict=True))
    against = [rival.differs_in for rival, trace in tried if trace.status != verdict.verdict]
    if not against:
        if verdict.after is None or not rivals:
            return verdict
        later = [rival._replace(state=trace.state) for rival, trace in tried]
        return replace(verdict, after=replace(verdict.after, rivals=partial(_known, later)))
    # One choice may force others along, so the smallest differences tell what decides.
    deciding = (each for own in against if len(own) == min(map(len, against)) for each in own)
    open_ones = [Dependency("unknown", each.key, each.subject.say(lang)) for each in deciding if each.subject]
    open_ones = open_ones or [Dependency("unknown", "log", _UNSETTLED.say(lang))]
    return Verdict(
        "depends",
        "\n".join(row.text for row in rows),
        depends_on=tuple(dict.fromkeys((*open_ones, *verdict.depends_on))),
        said=said(situation.game, rows, lang) or None,
    )


def _known(rivals: list[Rival]) -> Inquiry[list[Rival]]:
    yield from ()
    return rivals
