"""Has clingo find the cards and tiles that a log does not name. hidden.lp poses the question."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ruleslawyer.asp.optimising import Optima
from ruleslawyer.asp.program import Level, Program, names_in
from ruleslawyer.asp.statements import atom
from ruleslawyer.asp.terms import Term, order, spell, split
from ruleslawyer.games.terra_mystica.bga.entries import CARD, FAVOR, OWN, ROUND, Entry

Picks = dict[Term, list[str]]  # by what hidden.lp picks; all but `in_play` have one value in an answer

_QUESTION = Path(__file__).with_name("hidden.lp")
# The rulebook's files in which a card, a favor tile or a scoring tile decides a number that the log states.
_TOPICS = ("income", "pass", "phases", "scoring_tiles", "cult_bonus", "actions", "favors")
_READ = {"gains", "reward", "broken", "unavailable", "adds", "drops", "sets", "next_round_order"}
_PAYING = ("income", "cleanup", "pass", "card")  # the entries whose own gains turn on them


class Hidden(NamedTuple):
    """The best explanations of a log."""

    optima: Optima

    def options(self) -> Picks:
        """Each value that some explanation has."""
        return _picks(self.optima.possible)

    def unexplained(self) -> int | None:
        lines = (split(each)[1][0] for each in self.optima.one if split(each)[0] == "unexplained")
        return min(lines, default=None)

    def varying(self, keys: Iterable[Term], most: int) -> list[Picks]:
        """One explanation for each way to pick these."""
        options = self.options()
        atoms = [("pick", key, value) for key in keys for value in options[key]]
        return [_picks(each) for each in (self.optima.each_way(atoms, most) if atoms else [self.optima.one])]

    def nearest(self, held: Mapping[Term, bool], liked: Iterable[Term]) -> Picks | None:
        """An explanation in which these `pick` atoms are as given. It keeps each of `liked` that it can."""
        held = dict(held)
        if (found := self.optima.one_with(held)) is None:
            return None
        for each in liked:
            keeping = found if each in found else self.optima.one_with({each: True} | held)
            if keeping and each not in held:
                found, held[each] = keeping, True
        return _picks(found)


def find(program: Program, entries: Sequence[Entry], seats: Sequence[str], options: Sequence[str]) -> Hidden:
    moments = dict(enumerate((entry for entry in entries if entry.facts), 1))
    facts = [
        *(("seated", faction, place) for place, faction in enumerate(seats, 1)),
        *(("in_force", option) for option in options),
        *_facts(moments),
    ]
    text = _rules(program) + "".join(f"{spell(each)}." for each in facts)
    return Hidden(Optima(text))


def _picks(atoms: Iterable[Term]) -> Picks:
    found: Picks = {}
    for name, arguments in map(split, sorted(atoms, key=order)):
        if name == "pick":
            found.setdefault(arguments[0], []).append(arguments[1])
    return found


def _facts(moments: dict[int, Entry]) -> Iterator[Term]:
    lines: set[int] = set()
    for moment, entry in moments.items():
        yield from (("moment", moment), ("at_line", moment, entry.line))
        for name, arguments in map(split, entry.facts):
            yield name, moment, *arguments
            lines.update(arguments[:1] if name in ("moves", "plays_before") else ())
        for line, player, key, stated, source, _ in entry.claims:
            if key.endswith(".gained") and (
                source in (ROUND, FAVOR, CARD) or (source == OWN and entry.kind in _PAYING)
            ):
                yield "states", moment, line, player, source, key.removesuffix(".gained"), stated
                lines.add(line)
        if entry.complete:
            yield "states_no_more", moment, entry.last_line + 1
        lines |= {entry.line, entry.last_line + 1}
    chain = [
        moment
        for moment, entry in moments.items()
        if {split(each)[0] for each in entry.facts} & {"does", "picks_card"}
    ]
    yield from (("next", *pair) for pair in pairwise(dict.fromkeys([1, *chain])))
    yield from (("next_line", *pair) for pair in pairwise(sorted(lines)))


@cache
def _rules(program: Program) -> str:
    """The topics' rules as they are written, but for the moment in each atom that can vary."""
    topics = [
        each
        for each in program.statements
        if each.normal and PurePosixPath(each.file).stem in _TOPICS and each.file.count("/") == 2
    ]
    excerpt = Program(topics, topics)
    rules = [rule for name in sorted(excerpt.upstream(_READ)) for rule in excerpt.rules_for.get(name, ())]
    texts = [_QUESTION.read_text(encoding="utf-8")]
    for rule in rules:
        if program.level(rule.head.name) is not Level.FIXED:
            text = rule.filled(
                each.text
                if program.level(each.name) is Level.FIXED
                else atom(each.name, [("_Moment", *terms) for terms in each.alternatives])
                for each in rule.literals
            )
            texts.append(f"{text}{'; ' if ':-' in text else ' :- '}moment(_Moment).")
    named = names_in(re.sub("%.*", "", "\n".join(texts)))
    fixed = program.upstream(name for name in named if program.level(name) is Level.FIXED)
    return "\n".join([*texts, program.definitions(sorted(fixed))])
