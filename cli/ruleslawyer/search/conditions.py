"""Words the values of `?` for which a move is legal, as in "Legal if shipping is 2 or more"."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from ruleslawyer.asp.terms import Term
from ruleslawyer.base.language import Language, Text
from ruleslawyer.reading.fields import Key, Unknown
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.key_names import key_name, value_name
from ruleslawyer.referee.verdict import Dependency
from ruleslawyer.search.unknowns import Completion, Survey

_MOST_ALTERNATIVES = 4
_LEGAL_IF = Text("Legal if {conditions}.", "Povoleno, pokud {conditions}.")
_FOR_EXAMPLE = Text("Legal, for example, if {conditions}.", "Povoleno například, pokud {conditions}.")
_NEVER_SURE = Text(
    "Illegal for some values of {key}, and not settled for the others.",
    "Záleží na tom, co není známo: {key}. Pro některé hodnoty je tah nepovolený, pro ostatní nerozhodnutý.",
)
_UNTRIED = Text(
    "{key} is unknown, and has too many possible values to try.",
    "V zadání chybí {key} a možných hodnot je příliš mnoho.",
)
_IS = Text("{name} is {values}", "{name} je {values}")
_IS_NONE = Text("{name} is none", "{name} chybí")
_IS_NOT = Text("{name} is not {values}", "{name} není {values}")
_SET_TO = Text("{name} {value}", "{name} {value}")
_NONE_OF = Text("no {name}", "{name} – nic")
_AT_START = Text("{name} as at the start of a game", "{name} jako na začátku hry")
_UNPROVED = Text(
    "The `?` values allow too many tables to settle this for them all. State some of them, such as {key}.",
    "Hodnoty `?` dávají příliš mnoho možností, než aby to šlo rozhodnout pro všechny. Chybí například {key}.",
)
_HOLDS = Text("{name} includes {item}", "{name} je {item}")
_HOLDS_ONLY = Text("{name} includes {item} alone", "{name} je jen {item}")
_EMPTY = Text("{name} is empty", "{name} nic není")
_LACKS = Text("{name} does not include {item}", "{name} není {item}")
_OR_MORE = Text("{} or more", "{} nebo více")
_OR_LESS = Text("{} or less", "{} nebo méně")
_FROM_TO = Text("{} to {}", "{} až {}")
_OR = Text(" or ", " nebo ")
_AND = Text(" and ", " a ")
_OR_IF = Text("; or if ", "; nebo pokud ")

Box = dict[int, set[int]]  # for each unknown that matters, the places of the values that will do


def dependencies(game: Game, survey: Survey, mover: Term | None, lang: Language) -> list[Dependency]:
    """What the verdict turns on. Empty if every value of `?` gives the same one."""
    words = Words(game, game.player_name(mover), lang)
    found = [
        Dependency("unknown", ".".join(each.key), _UNTRIED.say(lang, key=key_name(game, each.key, lang)))
        for each in survey.untried
    ]

    def named(path: str) -> str:
        return key_name(game, tuple(path.split(".")), lang)

    if survey.agreed and not survey.proved:
        keys = list(
            dict.fromkeys(".".join(each.key[:-1] if each.member else each.key) for each in survey.unknowns)
        )
        return found + [Dependency("unknown", key, _UNPROVED.say(lang, key=named(keys[0]))) for key in keys]
    legal = [each for each in survey.completions if each.trace.status == "legal"]
    deciding = survey.deciding()
    keys = [".".join(survey.unknowns[place].key) for place in deciding]
    keys += dict.fromkeys(".".join(words.stock_key(stock)) for each in legal for stock, _ in each.needs)
    if not legal:
        return found + [Dependency("unknown", key, _NEVER_SURE.say(lang, key=named(key))) for key in keys]
    if not survey.exhaustive:  # no range of values is known to do, only single tables
        seed = min(legal, key=lambda each: (each.needs, sum(each.picks)))
        stocks = (words.at_least(words.stock_key(stock), amount) for stock, amount in seed.needs)
        text = _FOR_EXAMPLE.say(
            lang, conditions=_AND.say(lang).join([*words.table(survey.unknowns, seed.picks), *stocks])
        )
        return found + [Dependency("unknown", key, text) for key in keys]
    alternatives = [
        _AND.say(lang).join(
            [words.condition(survey.unknowns[place], picks) for place, picks in box.items()]
            + [words.at_least(words.stock_key(stock), amount) for stock, amount in seed.needs]
        )
        for seed, box in _boxes(survey, deciding, legal)
    ]
    whole = len(alternatives) <= _MOST_ALTERNATIVES
    text = (_LEGAL_IF if whole else _FOR_EXAMPLE).say(
        lang, conditions=_OR_IF.say(lang).join(alternatives[:_MOST_ALTERNATIVES])
    )
    return found + [Dependency("unknown", key, text) for key in keys]


def _boxes(survey: Survey, deciding: list[int], legal: list[Completion]) -> Iterator[tuple[Completion, Box]]:
    """Covers the legal completions with ranges, each grown as far as the answer stays as good."""
    known = {each.at(deciding): each for each in survey.completions}
    uncovered = {each.at(deciding): each for each in sorted(legal, key=lambda each: each.needs)}
    for _ in range(_MOST_ALTERNATIVES + 1):
        if not uncovered:
            return
        corner, seed = next(iter(uncovered.items()))
        ranges = [{pick} for pick in corner]
        for place, unknown in enumerate(deciding):
            for pick in range(len(survey.unknowns[unknown].values)):
                added = [
                    known.get(picks) for picks in product(*ranges[:place], (pick,), *ranges[place + 1 :])
                ]
                # A number that no table has may still lie within a range.
                possible = any(added) or type(survey.unknowns[unknown].values[pick]) is int
                if possible and all(_as_good(each, seed) for each in added if each):
                    ranges[place].add(pick)
        for picks in product(*ranges):
            uncovered.pop(picks, None)
        sizes = [len(survey.unknowns[unknown].values) for unknown in deciding]
        yield (
            seed,
            {
                unknown: picks
                for unknown, picks, size in zip(deciding, ranges, sizes, strict=True)
                if len(picks) < size
            },
        )


def _as_good(completion: Completion, seed: Completion) -> bool:
    most = dict(seed.needs)
    return completion.trace.status == "legal" and all(
        amount <= most.get(stock, 0) for stock, amount in completion.needs
    )


class Words:
    def __init__(self, game: Game, mover: str, lang: Language) -> None:
        self._game = game
        self._mover = mover
        self._lang = lang

    def stock_key(self, stock: tuple[str, str]) -> Key:
        return self._game.stock_key(*stock)

    def at_least(self, key: Key, amount: int) -> str:
        return _IS.say(self._lang, name=self._name(key), values=_OR_MORE.say(self._lang).format(amount))

    def default(self, key: Key, value: object) -> str:
        """A left-out value, such as "shipping 0"."""
        text = _NONE_OF if value in (None, [], {}) else _AT_START if isinstance(value, dict) else _SET_TO
        name = re.sub("^the (list of |number of )?", "", self._name(key))  # "no favor tiles"
        return text.say(self._lang, name=name, value=self._value(value))

    def table(self, unknowns: Sequence[Unknown], picks: Sequence[int]) -> Iterator[str]:
        """One value for each `?`."""
        lists: dict[Key, list[str]] = {}
        for unknown, pick in zip(unknowns, picks, strict=True):
            if unknown.member:
                lists.setdefault(unknown.key[:-1], []).extend(
                    unknown.key[-1:] if unknown.values[pick] else ()
                )
            else:
                value = unknown.values[pick]
                sentence = _IS_NONE if value is None else _IS
                yield sentence.say(self._lang, name=self._name(unknown.key), values=self._value(value))
        for key, items in lists.items():
            yield (_HOLDS_ONLY if items else _EMPTY).say(
                self._lang, name=self._name(key, among=True), item=", ".join(map(self._value, items))
            )

    def condition(self, unknown: Unknown, picks: set[int]) -> str:
        lang, key = self._lang, unknown.key
        values = [unknown.values[pick] for pick in sorted(picks)]
        if unknown.member:
            return (_HOLDS if values[0] else _LACKS).say(
                lang, name=self._name(key[:-1], among=True), item=self._value(key[-1])
            )
        low, high = min(picks), max(picks)
        if len(picks) > 1 and type(values[0]) is int and high - low + 1 == len(picks):
            span = _OR_MORE if high == len(unknown.values) - 1 else _OR_LESS if low == 0 else _FROM_TO
            ends = values[-1:] if span is _OR_LESS else (values[0], values[-1])
            return _IS.say(lang, name=self._name(key), values=span.say(lang).format(*ends))
        if type(values[0]) is int and picks == {len(unknown.values) - 1} and len(unknown.values) > 2:
            return self.at_least(key, values[0])
        others = [value for pick, value in enumerate(unknown.values) if pick not in picks]
        sentence, listed = (_IS, values) if len(values) <= len(others) else (_IS_NOT, others)
        return sentence.say(lang, name=self._name(key), values=_OR.say(lang).join(map(self._value, listed)))

    def _name(self, key: Key, among: bool = False) -> str:
        return key_name(self._game, key, self._lang, self._mover, among)

    def _value(self, value: object) -> str:
        return value_name(self._game, value, self._lang)
