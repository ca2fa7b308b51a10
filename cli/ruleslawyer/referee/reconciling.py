"""Finds the first line whose numbers differ from the rules', and words the difference."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from ruleslawyer.asp.inquiries import Inquiry, ask, together
from ruleslawyer.asp.state import Outcome
from ruleslawyer.asp.terms import Term, split
from ruleslawyer.base.language import Language, Text
from ruleslawyer.referee.books import Figure, Number
from ruleslawyer.referee.explaining import reasons
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.playing import EXPLAINED, Trace
from ruleslawyer.referee.verdict import Reason

_DIFFERS = Text(
    "{player}, {what}: the record says {stated}, the rules give {computed}.",
    "{player}, {what}: záznam uvádí {stated}, podle pravidel {computed}.",
)
_MISSING = Text(
    "{player}, {what}: the rules give {computed} before this line, and the record has no row for it.",
    "{player}, {what}: podle pravidel {computed} před tímto řádkem, ale v záznamu takový řádek chybí.",
)
_MEASURES = {
    "change": Text("{} (change)", "{} (změna)"),
    "paid": Text("{} paid", "{} (platba)"),
    "gained": Text("{} gained", "{} (zisk)"),
    "offered": Text("{} offered", "{} (nabídka)"),
}
_CULTS = Text("cults", "kulty")
_NONE = Text("none", "nic")


@dataclass(frozen=True)
class Mismatch:
    """A number of the record that the rules do not give."""

    line: int
    player: str
    key: str
    stated: Number | None  # None if the record lacks a row before this line
    computed: Number
    text: str


class Compared(NamedTuple):
    """How much of the record was held against the rules. Both are 0 if it states no numbers."""

    rows: int = 0
    numbers: int = 0


@dataclass
class Count:
    """What has been compared so far."""

    lines: set[int] = field(default_factory=set)
    numbers: int = 0

    def so_far(self) -> Compared:
        return Compared(len(self.lines), self.numbers)

    def first_wrong(self, figures: Iterable[Figure]) -> list[Figure]:
        """The figures that differ, on the first line that has any."""
        for line, stated in groupby(figures, lambda figure: figure.line):
            on_line = list(stated)
            self.lines.add(line)
            self.numbers += len(on_line)
            if wrong := [figure for figure in on_line if figure.stated != figure.computed]:
                return wrong
        return []


def worded(
    game: Game, wrong: Sequence[Figure], lang: Language
) -> Inquiry[tuple[tuple[Mismatch, ...], tuple[Reason, ...]]]:
    """The mismatches, and their reasons: each as a broken rule, then what the rules do to those numbers."""
    mismatches: list[Mismatch] = []
    broken: list[Reason] = []
    behind: list[Reason] = []
    for each in wrong:
        text = _sentence(game, each, lang)
        mismatches.append(Mismatch(each.line, each.player, each.key, each.stated, each.computed, text))
        steps = yield from together(ask(step.job._replace(wanted=EXPLAINED)) for step in each.steps)
        grounds = _grounds(game, each, steps, lang)
        behind += grounds
        rules = [
            *(reason.rule for reason in grounds),
            *filter(None, [each.rule]),
            *(
                atom[0]
                for name in ("pays", "gains", "applies")
                for step in steps
                for atom in step.sorted(name)
            ),
        ]
        for rule in [each.rule] if each.rule and each.rule in rules else rules[:1]:
            broken.append(Reason(rule, False, text, game.source(rule, lang), game.citation(rule) or rule))
    return tuple(mismatches), (*broken, *dict.fromkeys(behind))


def _parts(key: str) -> tuple[str, str]:
    """What a key counts, such as `vp`, `fire` or `cults`, and its measure, which a total lacks."""
    *path, last = key.split(".")
    return (path[-1], last) if last in _MEASURES else (last, "")


def _sentence(game: Game, figure: Figure, lang: Language) -> str:
    word, (resource, measure) = game.rulebook.vocabulary.word, _parts(figure.key)

    def shown(number: Number | None) -> str:
        if isinstance(number, tuple):
            return (", " if measure == "offered" else "/").join(map(str, number)) or _NONE.say(lang)
        if isinstance(number, str):
            return ", ".join(word(each, lang) for each in number.split(", "))
        return f"{number:+}" if number and measure == "change" else str(number)

    what = _CULTS.say(lang) if resource == "cults" else word(resource, lang, count=2)
    what = figure.what.say(lang) if figure.what else what
    text = (
        (figure.sentence or (_MISSING if figure.stated is None else _DIFFERS))
        .say(
            lang,
            player=word(figure.player, lang),
            what=_MEASURES[measure].say(lang).format(what) if measure else what,
            stated=shown(figure.stated),
            computed=shown(figure.computed),
        )
        .removeprefix(", ")
    )  # a number of the table's has no player
    return text[:1].upper() + text[1:]


def _grounds(game: Game, figure: Figure, steps: Sequence[Outcome], lang: Language) -> tuple[Reason, ...]:
    """What the steps say about this number of this player."""
    if not steps:
        return ()
    resource, measure = _parts(figure.key)
    start = steps[0].job.state
    tally = game.tally(start)
    keys = _flat(tally[figure.player])
    own = {key.rpartition(".")[2] for key in keys if resource in key.split(".")} | {resource, figure.about}
    other_numbers = {key.rpartition(".")[2] for key in keys} - own
    other_players = set() if measure == "offered" else tally.keys() - {figure.player}

    def concerns(detail: Term) -> bool:
        named = set(split(detail)[1])
        return all(
            named & ours or not named & others
            for ours, others in ((own, other_numbers), ({figure.player}, other_players))
        )

    kept = []
    for step in steps:
        items = {
            name: {item for item in step[name] if item[1:3] == (figure.player, resource)}
            for name in ("pays", "gains")
        }
        rules = {item[0] for each in items.values() for item in each}
        if figure.rule and (figure.rule in rules or measure == "offered"):
            rules = {figure.rule}
        before, after = (_flat(game.tally(state)[figure.player]) for state in (step.job.state, step.after))
        moved = not rules and any(before[key] != after[key] for key in keys if resource in key.split("."))
        part = Outcome(step.job)
        part.atoms = {name: {item for item in each if item[0] in rules} for name, each in items.items()}
        part.atoms["applies"] = {
            (rule, detail)
            for rule, detail in step["applies"]
            if concerns(detail) and (rule in rules or (moved and _names(detail, own, figure.player)))
        }
        kept.append(part)
    return reasons(game, Trace(start, start, kept), lang)


def _names(detail: Term, numbers: set[str | None], player: str) -> bool:
    """For a number that changes without a price or a gain: a cult's space, or bowls that burn."""
    named = split(detail)[1]
    return bool(numbers.intersection(named)) or ("power" in numbers and player in named)


def _flat(numbers: dict[str, Any]) -> dict[str, Any]:
    return {
        f"{key}.{name}" if name else key: each
        for key, value in numbers.items()
        for name, each in (value.items() if isinstance(value, dict) else [("", value)])
    }
