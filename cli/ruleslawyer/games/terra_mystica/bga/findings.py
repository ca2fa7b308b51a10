"""Words what was inferred, and what stayed open."""

from collections.abc import Iterator, Sequence

from ruleslawyer.asp.terms import split
from ruleslawyer.base.language import LANGUAGES, Language, Text
from ruleslawyer.games.terra_mystica.bga.entries import Entry
from ruleslawyer.games.terra_mystica.bga.hidden import Picks
from ruleslawyer.referee.game import Game, Inference

_SUBJECTS = {
    "scoring": Text("the scoring tile of round {number}", "bodovací destičku {number}. kola"),
    "card": Text("the bonus card on line {number} ({player})", "svitek na řádku {number} ({player})"),
    "favor": Text(
        "the favor tile on line {number} ({player})", "prémiovou destičku na řádku {number} ({player})"
    ),
    "river": Text("the river on line {number} ({player})", "řeku na řádku {number} ({player})"),
    "order": Text("the turn order", "pořadí hráčů"),
    "in_play": Text("the bonus cards that nobody took", "svitky, které si nikdo nevzal"),
}
_KEYS = {"card": "bonus", "favor": "favors", "river": "river-towns"}
_ORDERS = {"fixed": Text("fixed", "pevné"), "variable": Text("variable", "proměnné")}
_OPEN = Text(
    "The log does not settle {subject}: {options}.",
    "Ze záznamu nelze určit {subject}: {options}.",
)
_TAKEN = Text("Taken as {value}.", "Počítá se s možností {value}.")
_UNEXPLAINED = Text(
    "No choice of bonus cards, favor tiles and scoring tiles explains the log up to line {line}.",
    "Žádná volba svitků, prémiových a bodovacích destiček nevysvětluje záznam až po řádek {line}.",
)


def inferences(
    game: Game, entries: Sequence[Entry], picks: Picks, options: Picks, unexplained: int | None
) -> Iterator[Inference]:
    first, last = entries[0].line, entries[-1].last_line
    movers = {entry.line: entry.mover or "" for entry in entries}
    rounds = [entry.line for entry in entries if entry.kind == "income"]
    passes = [entry for entry in entries if entry.kind == "pass"]
    final = next((entry.line for entry in entries if entry.kind == "final"), None)
    for pick, values in picks.items():
        name, arguments = split(pick)
        number, others = (*arguments, 0)[0], options[pick]
        line, until, player, key = first, final, "", "bonus-cards" if name == "in_play" else name
        if name == "scoring":
            key = f"scoring.{number}"
            line = rounds[number - 1] if number <= len(rounds) else last + 1
            until = rounds[number] if number < len(rounds) else final
        elif name in _KEYS:
            line, player = number, movers[number]
            key = f"players.{player}.{_KEYS[name]}"
            if name == "card":
                until = next(
                    (each.line for each in passes if each.mover == player and each.line > line), final
                )
        shown = values
        if name == "in_play":
            taken = {card for each, cards in picks.items() if split(each)[0] == "card" for card in cards}
            shown, others = ([each for each in cards if each not in taken] for cards in (values, others))
            others = others if len(others) > len(shown) else values
        still_open = tuple(others) if others != values else ()
        found = Inference(line, until, key, tuple(values), still_open, None)
        if still_open and line <= last:  # a round yet to come needs no word
            subjects, notes = [], []
            for lang in LANGUAGES:
                subject = _SUBJECTS[name].say(
                    lang, number=number, player=game.rulebook.vocabulary.word(player, lang)
                )
                subjects.append(_OPEN.say(lang, subject=subject, options=_named(game, others, lang)))
                notes.append(f"{subjects[-1]} {_TAKEN.say(lang, value=_named(game, shown, lang))}")
            found = found._replace(note=Text(*notes), subject=Text(*subjects))
        yield found
    if unexplained:
        yield Inference(
            unexplained,
            None,
            "unexplained",
            (),
            (),
            Text(*(_UNEXPLAINED.say(lang, line=unexplained) for lang in LANGUAGES)),
        )


def _named(game: Game, values: Sequence[str], lang: Language) -> str:
    word = game.rulebook.vocabulary.word
    return ", ".join(_ORDERS[each].say(lang) if each in _ORDERS else word(each, lang) for each in values)
