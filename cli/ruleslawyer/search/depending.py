"""One verdict for a table with `?` on it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ruleslawyer.asp.inquiries import Inquiry, together
from ruleslawyer.base.language import Language, Text
from ruleslawyer.reading.fields import UNKNOWN, Key, Notes, Unknown
from ruleslawyer.referee import explaining
from ruleslawyer.referee.changes import changes
from ruleslawyer.referee.playing import Row, Trace, play
from ruleslawyer.referee.situation import Situation
from ruleslawyer.referee.telling import said
from ruleslawyer.referee.verdict import Reason, Verdict
from ruleslawyer.search import conditions, unknowns
from ruleslawyer.search.unknowns import Completion

_MOST_EXPLAINED = 12
_LONGEST_GUESS = 100
_IF_GUESS = Text("For example, if {guess}: {text}", "Například pokud {guess}: {text}")
_ON_ONE_TABLE = Text("On one of the possible tables: {text}", "V jedné z možných situací: {text}")


def judge_unknowns(
    situation: Situation, rows: Sequence[Row], lang: Language, wanted: frozenset[str]
) -> Inquiry[tuple[Verdict, Situation, Trace]]:
    """The verdict, with the completion that comes nearest to being legal and its trace."""
    survey = yield from unknowns.survey(situation, rows)
    last_first = survey.completions[::-1]
    ranked = sorted(last_first, key=_distance_from_legal)
    shown = list({_signature(each): each for each in reversed(ranked)}.values())
    shown = sorted([*shown[-_MOST_EXPLAINED:], ranked[-1]], key=_distance_from_legal)
    traces = yield from together(play(each.table.state, rows, wanted) for each in shown)
    verdicts = [
        explaining.explain(each.table, trace, lang) for each, trace in zip(shown, traces, strict=True)
    ]
    verdict = verdicts[0]
    turns_on = conditions.dependencies(situation.game, survey, rows[0].steps[0].mover, lang)
    if turns_on or verdict.verdict == "depends":
        unsettled = (each for other in verdicts for each in other.depends_on)
        verdict = replace(
            verdict,
            verdict="depends",
            move="\n".join(row.text for row in rows),
            said=said(situation.game, rows, lang),
            reasons=_common_reasons(verdicts, by_text=True),
            depends_on=tuple(dict.fromkeys((*turns_on, *unsettled))),
            **{"changes": None, "after": None, "items": (), "open": ()},  # type: ignore[arg-type]
        )
    elif verdict.legal:
        verdict = replace(verdict, reasons=_common_reasons(verdicts))
        verdict = _with_common_effect(situation, verdict, verdicts, survey.completions)
    else:
        words = conditions.Words(situation.game, situation.game.player_name(rows[0].steps[0].mover), lang)
        guess = ", ".join(words.table(survey.unknowns, shown[0].picks))
        verdict = replace(verdict, reasons=_with_guess_named(verdicts, guess, lang))
    return verdict, shown[0].table, traces[0]


def _distance_from_legal(completion: Completion) -> tuple[int, int, int]:
    trace = completion.trace
    broken = len(trace.outcomes[-1]["broken"])
    return ("legal", "depends", "illegal").index(trace.status), -len(trace.outcomes) if broken else 0, broken


def _signature(completion: Completion) -> object:
    """Completions with equal signatures are explained alike."""
    trace = completion.trace
    effects = (
        frozenset(each[name]) for each in trace.outcomes for name in ("broken", "depends", "adds", "sets")
    )
    return trace.status, tuple(effects)


def _common_reasons(verdicts: list[Verdict], by_text: bool = False) -> tuple[Reason, ...]:
    """The reasons that do not rest on one guess."""

    def mark(reason: Reason) -> object:
        return reason.rule, reason.holds, reason.text if by_text else None

    marks = [{mark(reason) for reason in each.reasons} for each in verdicts]
    return tuple(reason for reason in verdicts[0].reasons if all(mark(reason) in each for each in marks))


def _with_guess_named(verdicts: list[Verdict], guess: str, lang: Language) -> tuple[Reason, ...]:
    """A fault that is not the same on every table says which table it is from."""
    common = _common_reasons(verdicts, by_text=True)
    opening = _IF_GUESS if len(guess) <= _LONGEST_GUESS else _ON_ONE_TABLE
    return tuple(
        each if each in common else replace(each, text=opening.say(lang, guess=guess, text=each.text))
        for each in verdicts[0].reasons
        if each in common or not each.holds
    )


def _with_common_effect(
    situation: Situation, verdict: Verdict, verdicts: list[Verdict], completions: list[Completion]
) -> Verdict:
    """What differs between the completions is `?` in the changes, and in the situation after."""
    game = situation.game
    changed = _agreed([changes(game, each.trace) for each in completions], (), [])
    differing: list[Key] = []
    _agreed([game.write(state) for state in {each.trace.state for each in completions}], (), differing)
    notes = Notes(situation.notes.file, unknowns={key: Unknown(key, ()) for key in differing})
    after = Situation(game, completions[0].trace.state, notes=notes).with_values({})
    items = tuple(item for item in verdict.items if all(item in each.items for each in verdicts))
    needs = {
        stock: max(each.needs.get(stock, 0) for each in verdicts)
        for other in verdicts
        for stock in other.needs
    }
    return replace(verdict, changes=changed, after=after, items=items, needs=needs)


def _agreed(values: list[Any], key: Key, differing: list[Key]) -> Any:
    if all(value == values[0] for value in values):
        return values[0]
    if all(isinstance(value, Mapping) for value in values) and key != ("bonus-cards",):
        names = dict.fromkeys(name for value in values for name in value)
        return {
            name: _agreed([value.get(name) for value in values], (*key, str(name)), differing)
            for name in names
        }
    differing.append(key)
    return UNKNOWN
