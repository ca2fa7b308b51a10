"""Finds the readings under which a move would come out differently."""

from collections.abc import Sequence

from ruleslawyer.asp.inquiries import Inquiry, together
from ruleslawyer.asp.state import State
from ruleslawyer.base.language import Language, Text
from ruleslawyer.referee.explaining import reasons
from ruleslawyer.referee.playing import EXPLAINED, Row, Trace, play
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.verdict import OtherReading

_OPENINGS = {
    "legal": Text("Under {reading} the move is legal.", "Podle výkladu {reading} je tah povolený."),
    "illegal": Text("Under {reading} the move is illegal.", "Podle výkladu {reading} je tah nepovolený."),
    "depends": Text(
        "Under {reading} the move is not settled.", "Podle výkladu {reading} o tahu není rozhodnuto."
    ),
}
_OTHER_OUTCOME = Text("Under {reading} the outcome differs.", "Podle výkladu {reading} dopadne tah jinak.")


def compare_readings(
    situation: Situation, rows: Sequence[Row], trace: Trace, lang: Language
) -> Inquiry[tuple[OtherReading, ...]]:
    """Plays the move again with each reading flipped that the rules say it turns on."""
    game, rulebook = situation.game, situation.game.rulebook
    names = sorted({name for (name,) in trace.atoms("turns_on")})
    flips = [f"no-{name}" if (name,) in situation.state["reading"] else name for name in names]
    traces = yield from together(
        play(rulebook.with_readings(situation.state, [flip]), rows, EXPLAINED) for flip in flips
    )
    found = []
    for name, flip, other in zip(names, flips, traces, strict=True):
        if result(other) == result(trace):
            continue
        opening = _OTHER_OUTCOME if other.status == trace.status else _OPENINGS[other.status]
        ours = {reason.text for reason in reasons(game, trace, lang)}
        new = [reason.text for reason in reasons(game, other, lang) if reason.text not in ours]
        if flip == name and (other.status != "illegal" and trace.status == "illegal"):
            new = [rulebook.catalogue.readings[name].text.say(lang)]
        text = " ".join([opening.say(lang, reading=flip), *list(dict.fromkeys(new))[:3]])
        found.append(OtherReading(flip, other.status, text))
    return tuple(found)


def result(trace: Trace) -> object:
    """What two traces of one move must share to count as the same ruling."""
    if trace.status == "illegal":
        return trace.status, len(trace.rows)
    table = State({name: rows for name, rows in trace.state.relations.items() if name != "reading"})
    return trace.status, table, trace.atoms("reports")
