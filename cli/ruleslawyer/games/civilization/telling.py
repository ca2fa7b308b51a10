"""Tells a row in words that `sentences` reads back."""

from itertools import groupby

from ruleslawyer.asp.terms import Arguments, Term, split
from ruleslawyer.base.language import Language, Text
from ruleslawyer.games.civilization.game import Civilization
from ruleslawyer.games.civilization.sequence import written
from ruleslawyer.referee.playing import Row

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange")
_TARGETS = {
    "any": Text("", "na "),
    "barbarian": Text("the barbarian on ", "na barbara na "),
    "city_state": Text("the city-state on ", "na městský stát na "),
    "city": Text("the city on ", "na město na "),
    "token": Text("the token on ", "na žeton na "),
}
_PLAIN = {
    "spawn": Text("the barbarians return", "barbaři se vracejí"),
    "trade_event": Text("the trade event is resolved", "vyhodnotí se událost obchod"),
    "turn_dial": Text("the event dial moves", "kotouč událostí se posune"),
    "victory": Text("claims victory", "hlásí vítězství"),
}
_BETWEEN = {
    "Drama and Poetry": Text("from {} to {}", "z {} na {}"),
    "Seoul": Text("from {} to {}", "z {} na {}"),
}
_BETWEEN |= dict.fromkeys(("Steam Power", "Geneva"), Text("to exchange {} for {}", "a vymění {} za {}"))
_BETWEEN |= dict.fromkeys(("Oracle", "Montezuma"), Text("to swap {} and {}", "a prohodí {} a {}"))


def tell(game: Civilization, row: Row, lang: Language) -> str:
    mover = row.steps[0].mover
    commands = written([command for step in row.steps for command in step.commands if command != "end"])
    if mover is None and commands == ["victory"]:
        return Text("Victory is checked.", "Vyhodnotí se vítězství.").say(lang)
    teller, parts = _Teller(game, mover, lang), list[str]()
    for name, run in groupby(map(split, commands), lambda command: command[0]):
        told = teller.told(name, [arguments for _, arguments in run])
        parts += [f"{parts.pop()} {told[0]}"] if name == "pay" else told
    text = f"{teller.player(mover) if mover else ''} {teller.join(parts)}.".lstrip()
    return text[0].upper() + text[1:]


class _Teller:
    def __init__(self, game: Civilization, mover: Term | None, lang: Language) -> None:
        self._game, self._mover, self._lang = game, mover, lang
        self.join = game.rulebook.wording(lang).join

    def player(self, name: Term, czech_ending: str = "ý") -> str:
        """One who is named after a colour is called by it in the sentence's language."""
        colour = next((each for each in COLOURS if self._game.parts.players([str(name)]).find(each)), None)
        if colour is None:
            return str(name)
        return Text(colour, self._game.parts.spellings(colour)[0][:-1] + czech_ending).say(self._lang)

    def _word(self, term: Term) -> str:
        if isinstance(term, tuple):  # a diplomacy card and its giver
            return self._word(term[1]) + self._giver(term[2])
        vocabulary = self._game.rulebook.vocabulary
        inflects = term in self._game.parts.names("gain").all
        return vocabulary.word(term, self._lang, "acc" if inflects else "nom")

    def _giver(self, name: Term) -> str:
        return "" if name == "any" else Text(" from ", " od ").say(self._lang) + self.player(name, "ého")

    def told(self, name: str, run: list[Arguments]) -> list[str]:
        """Commands of one kind in a run may share their verb."""
        places = self.join([str(each[0]) for each in run if each])
        paid = self.join([self._word(each[0]) for each in run if name == "pay" for _ in range(each[1])])
        shared = {
            "place": Text(
                f"places {'tokens' if run[1:] else 'a token'} on {places}",
                f"umístí žeton{'y' * bool(run[1:])} na {places}",
            ),
            "reinforce": Text(f"reinforces {places}", f"posílí {places}"),
            "pay": Text(f"paying {paid}", f"za {paid}"),
        }
        texts = [shared[name]] if name in shared else [self._one((name, *each)) for each in run]
        return [each.say(self._lang) for each in texts]

    def _one(self, command: Arguments) -> Text:
        word, lang = self._word, self._lang

        def named(value: Term, en: str, cs: str) -> str:
            return "" if value in ("any", "none") else Text(en, cs).say(lang) + word(value)

        def trade(count: int) -> str:
            return self._game.rulebook.vocabulary.counted(count, "trade", lang, "acc")

        match command:
            case "play", focus, card:
                played = word(focus if card == "any" else card)
                return Text(f"plays {played}", f"zahraje {'' if card == 'any' else 'kartu '}{played}")
            case "spend", count:
                return Text(f"spends {trade(count)}", f"utratí {trade(count)}")
            case "tap", name:
                return Text(f"spends the token of {word(name)}", f"utratí žeton {word(name)}")
            case "defend", count:
                return Text(f"the defender spends {trade(count)}", f"obránce utratí {trade(count)}")
            case "lift", place:
                return Text(f"lifts the token from {place}", f"zvedne žeton z {place}")
            case "upgrade", card, old:
                was = named(old, " ", " ")
                return Text(f"upgrades{was} to {word(card)}", f"vylepší{was} na kartu {word(card)}")
            case "caravan", start, end:
                way = named(start, " from ", " z ")
                return Text(f"moves a caravan{way} to {end}", f"jede karavanou{way} na {end}")
            case ("gain" | "discard") as verb, who, what:
                other = "" if who == self._mover else f"{self.player(who)} "
                thing = word(what)
                if what not in self._game.parts.names("resource").all:
                    where = Text(" on ", " na ") if verb == "gain" else Text(" from ", " z karty ")
                    pile = thing if verb == "gain" else self._game.rulebook.vocabulary.word(what, lang)
                    thing = trade(1) + where.say(lang) + pile
                return Text(
                    f"{other}{verb}s {thing}", f"{other}{'získá' if verb == 'gain' else 'odevzdá'} {thing}"
                )
            case "take", card, giver:
                taken = word(card) + self._giver(giver)
                return Text(f"takes the diplomacy card {taken}", f"vezme si kartu diplomacie {taken}")
            case "city", site, start:
                way = named(start, " from ", " z ")
                return Text(f"builds a city on {site}{way}", f"založí město na {site}{way}")
            case "wonder", name, site:
                built = word(name) + named(site, " on ", " na ")
                return Text(f"builds {built}", f"postaví div {built}")
            case "house", name, site:
                wonder = named(name, " ", " ")
                return Text(f"moves the wonder{wonder} to {site}", f"přesune div{wonder} na {site}")
            case "reveal", name:
                return Text(f"the wonder {word(name)} is revealed", f"odkryje se div {word(name)}")
            case "attack", place, start, kind:
                target = _TARGETS[kind].say(lang) + place + named(start, " from ", " z ")
                return Text(f"attacks {target}", f"zaútočí {target}")
            case "roll", ours, theirs:
                dice = f"{ours}{named(theirs, ' against ', ' proti ')}"
                return Text(f"rolls {dice}", f"hodí {dice}")
            case "fight", "liberate":
                return Text("liberates the city-state", "osvobodí městský stát")
            case "fight", _:
                return Text("conquers the city-state", "dobude městský stát")
            case "use", card, first, second:
                things = named(first, " on ", " na ") + named(second, " and ", " a ")
                if card in _BETWEEN:
                    things = " " + _BETWEEN[card].say(lang).format(word(first), word(second))
                return Text(f"uses {word(card)}{things}", f"použije kartu {word(card)}{things}")
            case "march", way:
                return Text(f"the barbarians move {word(way)}", f"barbaři jdou na {word(way)}")
            case "scatter", place, way:
                return Text(
                    f"a barbarian moves {word(way)} from {place}", f"barbar jde z {place} na {word(way)}"
                )
        return _PLAIN[command[0]]
