"""The page's fields for a table of Civilization: A New Dawn."""

from collections.abc import Sequence

from ruleslawyer.base.language import Text
from ruleslawyer.games.civilization import picture
from ruleslawyer.games.civilization.components import FOCUS_TYPES, Components
from ruleslawyer.reading.fields import UNKNOWN
from ruleslawyer.referee.situation import Situation
from ruleslawyer.web.editing import Control, Editor, Option

LEVELS = ("I", "II", "III", "IV")
DUE = {
    "dial": Text("the event dial moves", "posun kotouče událostí"),
    "event": Text("the event", "událost"),
    "victory": Text("the check for victory", "kontrola vítězství"),
    "barbarians": Text("parting the barbarians", "rozdělení barbarů"),
}


class Fields(Editor):
    @property
    def parts(self) -> Components:
        return picture.parts_of(self.game)

    def names(self, kind: str) -> tuple[str, ...]:
        return self.parts.names(kind).all

    def event(self, icon: str) -> str:
        return self.game.rulebook.vocabulary.word(icon, self.lang, "event")

    def table_controls(self, situation: Situation) -> list[Control]:
        say, players = self.say, [Option(name, name) for name in situation["players"]]
        sections = [
            Option(str(place), f"{place}: {self.event(icon)}")
            for place, icon in self.parts.table("event_section")
        ]
        cards: dict[int, list[str]] = {}
        for name, card, _, _ in self.parts.table("agenda"):
            cards.setdefault(card, []).append(name)
        agendas = [Option(names[0], " / ".join(map(self.word, names))) for names in cards.values()]
        due = [Option(name, text.say(self.lang)) for name, text in DUE.items()]
        return [
            Control(("turn",), say("whose turn", "na tahu"), "choice", players),
            Control(
                ("map-complete",), say("this is the whole map", "mapa je celá"), "choice", self.yes_or_no()
            ),
            Control(("event-dial",), say("event dial", "kotouč událostí"), "choice", sections),
            self._defeated(situation),
            Control(("due",), say("due before the next turn", "zbývá před dalším tahem"), "many", due),
            Control(
                ("wonders-on-offer",), say("wonders on offer", "divy v nabídce"), "many", self._of("wonder")
            ),
            Control(("agendas",), say("victory cards", "karty vítězství"), "many", agendas),
        ]

    def player_controls(self, situation: Situation, player: str) -> list[Control]:
        parts, say = self.parts, self.say
        by_type = sorted(parts.table("focus_card"), key=lambda card: (FOCUS_TYPES.index(card[1]), card[2]))
        # A file calls a level I card by its type.
        cards = {
            card: Option(
                focus if level == 1 else card,
                f"{self.word(focus)} {LEVELS[level - 1]} ({self.word(card)})",
                focus,
            )
            for card, focus, level in by_type
        }
        slots = {slot: cards[card].value for card, slot in situation.state.select("slot", player)}
        row = [slots.get(slot, UNKNOWN) for slot in range(1, len(FOCUS_TYPES) + 1)]
        twins = [pile for pile, _ in situation.state.select("trade", player) if pile in cards]
        piles = [*(each for each in FOCUS_TYPES if each not in map(parts.type_of.get, twins)), *twins]
        piles += [name for name, _ in situation.state.select("wonder", player) if name in self.names("pile")]
        rivals = [
            Option(f"{rival}/{card}", f"{self.word(card)} ({rival})")
            for rival in situation["players"]
            if rival != player
            for card in self.names("rival_card")
        ]
        return [
            Control(("focus-row",), say("focus row", "řada karet"), "row", list(cards.values()), default=row),
            Control(("leader",), say("leader", "vůdce"), "choice", self._of("leader")),
            Control(("tech",), say("tech dial", "ukazatel pokroku")),
            *(Control(("trade", pile), f"{say('trade', 'zboží')}: {self.word(pile)}") for pile in piles),
            *(Control(("resources", name), self.word(name)) for name in self.names("resource")),
            Control(("overrides", "attack-bonus"), say("other attack bonus", "další bonus k útoku")),
            Control(("overrides", "defence-bonus"), say("other defence bonus", "další bonus k obraně")),
            Control(
                ("diplomacy",),
                say("diplomacy cards", "karty diplomacie"),
                "many",
                [*self._of("city_state"), *rivals],
            ),
            Control(("agendas",), say("agendas completed", "splněné cíle"), "many", self._of("agenda")),
        ]

    def _of(self, kind: str) -> Sequence[Option]:
        return self.options(self.names(kind))

    def _defeated(self, situation: Situation) -> Control:
        key, label = "defeated-barbarians", self.say("defeated barbarians", "poražení barbaři")
        homes = [
            Option(name, f"{name} ({place})" if name != place else name)
            for name, place in situation.state.select("spawn_point")
        ]
        if homes and UNKNOWN not in situation[key]:
            return Control((key,), label, "many", homes)
        return Control((key,), label, value=len(situation[key]) or None)
