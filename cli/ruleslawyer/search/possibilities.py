"""One verdict for a move that touches a `?` which the game tries only on demand, such as a card."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice

from ruleslawyer.asp.inquiries import Inquiry, together
from ruleslawyer.base.language import Language, Text
from ruleslawyer.referee.game import Possibility
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.verdict import Assumption, Dependency, Verdict

_MOST_TRIED = 256
_MOST_NAMED = 6
_LEGAL_WITH = Text(
    "Legal with {names}. The situation does not say which card the player has.",
    "Povoleno s kartou {names}. Situace neuvádí, kterou kartu hráč má.",
)
_OPEN_WITH = Text(
    "The answer turns on a card that the situation does not give.",
    "Odpověď závisí na kartě, kterou situace neuvádí.",
)
_SAME = Text(
    "The card is not known, and the verdict is the same with each. It is worded for {name}.",
    "Karta není známa a verdikt je s každou stejný. Je vypsán pro kartu {name}.",
)
_OR = Text(" or ", " nebo ")


def over_possibilities(
    situation: Situation,
    verdict: Verdict,
    possible: Iterable[Possibility],
    judge: Callable[[Situation], Inquiry[Verdict]],
    lang: Language,
) -> Inquiry[Verdict]:
    """`verdict` is that of the stand-in. It holds only if every possibility gives the same."""
    tried = list(islice(possible, _MOST_TRIED + 1))
    first, tried = tried[0], tried if len(tried) <= _MOST_TRIED else []
    keys = [".".join(key) for key in first.keys]
    others = yield from together(judge(situation.with_values(each.values)) for each in tried)
    if {each.verdict for each in others} == {verdict.verdict}:
        same = Assumption(keys[0], first.name, _SAME.say(lang, name=first.name))
        return verdict if verdict.legal is None else replace(verdict, assumes=(*verdict.assumes, same))
    legal = [each.name for each, other in zip(tried, others, strict=True) if other.legal]
    names = _OR.say(lang).join(legal[:_MOST_NAMED])
    text = _LEGAL_WITH.say(lang, names=names) if legal else _OPEN_WITH.say(lang)
    unsettled = (each for other in others for each in other.depends_on)
    return Verdict(
        "depends",
        next((each.move for each in others if each.legal is not False), verdict.move),
        reasons=tuple(
            each for each in verdict.reasons if others and all(each in one.reasons for one in others)
        ),
        depends_on=tuple(dict.fromkeys((*(Dependency("unknown", key, text) for key in keys), *unsettled))),
        assumes=verdict.assumes,
    )
