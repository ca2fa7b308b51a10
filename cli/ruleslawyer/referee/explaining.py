"""Words a trace: reasons, costs, assumptions and what is still open."""

from collections.abc import Iterable
from typing import Any

from ruleslawyer.asp.state import Outcome
from ruleslawyer.asp.terms import Arguments, Term, order
from ruleslawyer.base.errors import RulesError
from ruleslawyer.base.language import Language, Text
from ruleslawyer.referee.changes import changes, signed
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.key_names import key_name, value_name
from ruleslawyer.referee.playing import Trace
from ruleslawyer.referee.situation import Situation, key_of
from ruleslawyer.referee.stocks import falls
from ruleslawyer.referee.telling import said
from ruleslawyer.referee.verdict import (
    Assumption,
    Dependency,
    Ground,
    Item,
    OpenChoice,
    Reason,
    Unconfirmed,
    Verdict,
)
from ruleslawyer.rulebook.wording import Wording

_AS_WRITTEN = "as_written"  # the detail of a rule that needs no more words than its own
_DEEPEST_WHY = 6
_ASSUMED = Text("Not given: {key}. Taken as {value}.", "V zadání chybí {key}; bere se {value}.")
_ASSUMED_EMPTY = Text(
    "Not given: {key}. Taken as none.", "V zadání chybí {key}; s ničím takovým se nepočítá."
)
_ASSUMED_START = Text(
    "Not given: {key}. Taken as at the start of a game.",
    "V zadání chybí {key}; bere se stav ze začátku hry.",
)
_NOT_UNDERSTOOD = Text("No rule covers a move of this kind.", "Takový tah žádné pravidlo neřeší.")


def explain(situation: Situation, trace: Trace, lang: Language) -> Verdict:
    game, legal, illegal = situation.game, trace.status == "legal", trace.status == "illegal"
    wording = game.rulebook.wording(lang)

    def worded(atoms: Iterable[Arguments]) -> list[tuple[Any, str]]:
        return [
            (key, text) for key, details in _grouped(atoms).items() for text in wording.sentences(details)
        ]

    depends_on = [
        Dependency(kind.replace("_", "-"), ".".join(key_of(key)), text)
        for (kind, key), text in worded(((kind, key), detail) for kind, key, detail in trace.atoms("depends"))
    ]
    if trace.outcomes and not trace.outcomes[-1]["understood"]:
        depends_on.append(Dependency("not-covered", "move", _NOT_UNDERSTOOD.say(lang)))
    still_open = trace.outcomes[-1].sorted("open") if legal and trace.outcomes else []
    return Verdict(
        verdict=trace.status,
        move=trace.rows[-1].text if illegal else "\n".join(row.text for row in trace.rows) or None,
        reasons=reasons(game, trace, lang),
        changes=changes(game, trace) if legal else None,
        items=tuple(item for outcome in trace.outcomes for item in _items(outcome)) if legal else (),
        needs={} if illegal else needs(game, trace),
        assumes=_assumptions(situation, trace, lang),
        open=tuple(OpenChoice(choice, text) for choice, text in worded(still_open)),
        depends_on=() if illegal else tuple(depends_on),
        unconfirmed=tuple(Unconfirmed(str(key), text) for key, text in worded(trace.atoms("unconfirmed"))),
        extras=game.extras(trace, lang),
        after=situation.advanced(trace.state) if legal else None,
        said=said(game, trace.rows[-1:] if illegal else trace.rows, lang) or None,
    )


def reasons(game: Game, trace: Trace, lang: Language) -> tuple[Reason, ...]:
    """Broken rules first, then the most specific. Beside its faults, an illegal move gets only the
    restrictions of the game's authority that it keeps: it has no effects."""
    if trace.status == "illegal":
        last = trace.outcomes[-1]
        broken = {rule for rule, _ in last["broken"]}
        held = [
            (rule, detail)
            for rule, detail in last.sorted("applies")
            if rule not in broken
            and game.citation(rule)
            and game.rulebook.catalogue.rules[rule].kind == "restriction"
        ]
        found = cite(game, last.sorted("broken"), lang, holds=False, because=last["because"])
        found += cite(game, held, lang, because=last["because"])
    else:
        found = []
        for outcome in trace.outcomes:
            found += cite(game, outcome.sorted("applies"), lang, because=outcome["because"])
            found += cite(game, outcome.sorted("withheld"), lang, fired=False, because=outcome["because"])
            found += _itemised(game, outcome, lang)

    def rank(reason: Reason) -> tuple[bool, bool, int]:
        rule = game.rulebook.catalogue.rules[reason.rule]
        return reason.holds, game.citation(reason.rule) is None, rule.rank

    return tuple(sorted(dict.fromkeys(found), key=rank))


def cite(
    game: Game,
    atoms: Iterable[Arguments],
    lang: Language,
    holds: bool = True,
    fired: bool = True,
    because: Iterable[Arguments] = (),
) -> list[Reason]:
    """The reasons for `(rule, detail)` pairs, unfolded by the `because` pairs."""
    wording, behind = game.rulebook.wording(lang), _grouped(because)
    found = []
    for rule, details in _grouped(atoms).items():
        if rule not in game.rulebook.catalogue.rules:
            raise RulesError(f"the rule {rule} has no wording")
        sentences = wording.gathered(detail for detail in details if detail != _AS_WRITTEN)
        for place, (text, worded) in enumerate(
            sentences or [(game.rulebook.catalogue.rules[rule].text.say(lang), [])]
        ):
            why = _grounds(wording, behind, worded if place else [*worded, rule])
            found.append(_reason(game, rule, text, lang, holds, fired, why))
    return found


def _grounds(
    wording: Wording, behind: dict[Term, list[Term]], parents: list[Term], depth: int = 0
) -> tuple[Ground, ...]:
    details = (
        [detail for parent in parents for detail in behind.get(parent, ())] if depth < _DEEPEST_WHY else []
    )
    return tuple(
        Ground(text, _grounds(wording, behind, worded, depth + 1))
        for text, worded in wording.gathered(details)
    )


def needs(game: Game, trace: Trace) -> dict[str, int]:
    """How much of each left-out stock the move takes. Another player's stock is keyed `player.stock`."""
    mover = next((outcome.job.step.mover for outcome in trace.outcomes if outcome.job.step.mover), None)
    return {
        stock if player == mover else f"{game.player_name(player)}.{stock}": fall
        for (player, stock), fall in falls(game, trace).items()
    }


def _reason(
    game: Game,
    rule: str,
    text: str,
    lang: Language,
    holds: bool = True,
    fired: bool = True,
    why: tuple[Ground, ...] = (),
) -> Reason:
    return Reason(rule, holds, text, game.source(rule, lang), game.citation(rule) or rule, fired, why)


def _items(outcome: Outcome) -> list[Item]:
    return [
        Item(rule, player, resource, sign * amount)
        for name, sign in (("pays", -1), ("gains", 1))
        for rule, player, resource, amount in outcome.sorted(name)
        if amount
    ]


def _itemised(game: Game, outcome: Outcome, lang: Language) -> list[Reason]:
    """A reason for each rule that costs or gives something and has not said so in its own words."""
    worded = {rule for rule, _ in outcome["applies"]}
    terms = _grouped(((item.rule, item.player), item) for item in _items(outcome) if item.rule not in worded)
    found = []
    for (rule, player), items in terms.items():
        amounts = ", ".join(signed(game, item.amount, item.resource, lang) for item in items)
        title, name = (
            game.rulebook.catalogue.rules[rule].title(lang),
            game.rulebook.vocabulary.word(player, lang),
        )
        why = _grounds(game.rulebook.wording(lang), _grouped(outcome["because"]), [rule])
        found.append(
            _reason(
                game,
                rule,
                f"{title}: {amounts}."
                if name.casefold() == title.casefold()
                else f"{title}: {name} {amounts}.",
                lang,
                why=why,
            )
        )
    return found


def _assumptions(situation: Situation, trace: Trace, lang: Language) -> tuple[Assumption, ...]:
    found = []
    for key in sorted({key_of(key) for (key,) in trace.atoms("rests_on")}, key=order):
        if key in situation.notes.defaults:
            name, value = ".".join(key), situation.notes.defaults[key]
            shown = value_name(situation.game, value, lang)
            text = (
                _ASSUMED_EMPTY if value in (None, [], {}) else _ASSUMED if len(shown) < 40 else _ASSUMED_START
            )
            found.append(
                Assumption(name, value, text.say(lang, key=key_name(situation.game, key, lang), value=shown))
            )
    return tuple(found)


def _grouped(pairs: Iterable[Arguments]) -> dict[Any, list[Any]]:
    groups: dict[Any, list[Any]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups
