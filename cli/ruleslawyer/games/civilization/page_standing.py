"""What stands by the page's board in Civilization: the dial, the focus row, and what is open."""

from collections.abc import Iterator, Mapping
from typing import Any

from ruleslawyer.games.civilization.components import FOCUS_TYPES
from ruleslawyer.games.civilization.page_fields import DUE, LEVELS, Fields
from ruleslawyer.referee.situation import Situation
from ruleslawyer.web.editing import Holding, Open, Result


class Standing(Fields):
    def moment(self, situation: Situation) -> list[str]:
        icons: dict[int, str] = dict(self.game.rulebook.engine.table("event_section"))
        dial = situation.state.value("event_dial")
        if situation.get("winners"):
            return [self.say("The game is over", "Konec hry")]
        if dial not in icons:
            return []
        if "event" in situation.get("due", ()):
            return [self.say("Event: ", "Událost: ") + self.event(icons[dial])]
        return [
            self.say("Next on the dial: ", "Příště na kotouči: ") + self.event(icons[dial % len(icons) + 1])
        ]

    def result(self, situation: Situation) -> Result | None:
        finished, scores, winners = self.game.standing(situation.state)
        return Result(winners, self.say("victory cards", "karty vítězství"), scores) if finished else None

    def holdings(self, situation: Situation, player: str) -> list[Holding]:
        board, state = situation["players"][player], situation.state
        cards = {card: (focus, level) for card, focus, level in self.game.rulebook.engine.table("focus_card")}
        trade = board["trade"] if isinstance(board.get("trade"), Mapping) else {}
        found = []
        for card, slot in sorted(state.select("slot", player), key=lambda each: each[1]):
            focus, level = cards[card]
            count = trade.get(card, trade.get(focus, 0))
            tokens = " " + ("●" * count if isinstance(count, int) else "●?")
            # Level I goes unsaid, so that the row fits a phone.
            name = self.word(focus) + f" {LEVELS[level - 1]}" * (level > 1) + tokens.rstrip()
            found.append(Holding(self.say(f"slot {slot}", f"pozice {slot}"), name, "focus-row"))
        if len(found) < len(FOCUS_TYPES):
            found.append(Holding(self.say("focus row", "řada karet"), "?", "focus-row"))
        return [
            *found,
            Holding(self.say("tech", "pokrok"), str(board["tech"]), "tech"),
            *(
                Holding(self.word(name), str(count), f"resources.{name}")
                for name, count in board["resources"].items()
                if count
            ),
        ]

    def home(self, situation: Situation, player: str) -> str | None:
        pieces = situation.state.select("piece")
        return next((place for place, owner, kind in pieces if (owner, kind) == (player, "capital")), None)

    def open_items(self, situation: Situation) -> list[Open]:
        due = list(situation.get("due", ()))
        found = [
            Open(DUE[each].say(self.lang), None, {("due",): [other for other in due if other != each]})
            for each in due
        ]
        for player, board in situation["players"].items():
            for part in ("pending", "optional"):
                held = board.get(part)
                for what, text in self._open(held if isinstance(held, Mapping) else {}):
                    without = {
                        ("players", player, part, what): None,
                        ("players", player, part, "limits", what): None,
                    }
                    found.append(Open(text, player, without))
        return found

    def change_text(self, change: Mapping[str, Any]) -> str:
        """Trade tokens are called so, with their card after them."""
        trade = change.get("trade")
        if not isinstance(trade, Mapping):
            return super().change_text(change)
        parts = [super().change_text({key: value for key, value in change.items() if key != "trade"})]
        for pile, amount in trade.items():
            card = self.say("no card yet", "zatím bez karty") if pile == "unassigned" else self.word(pile)
            parts += [f"{super().change_text({'trade': amount})} ({card})"] if amount else []
        return ", ".join(filter(None, parts))

    def playable(self, after: Situation) -> bool:
        return not after.state["open_attack"]

    def _open(self, held: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
        def counted(count: int, what: str) -> str:
            return self.game.rulebook.vocabulary.counted(count, what.replace("-", "_"), self.lang, "acc")

        say = self.say
        for what, value in held.items():
            if what == "attacks":
                places = ", ".join(each["target"] for each in value)
                yield (
                    what,
                    say(f"the attack on {places} has no winner yet", f"útok na {places} ještě nemá vítěze"),
                )
            elif what == "wonder-sites":
                yield what, say("a site for ", "místo pro div ") + ", ".join(map(self.word, value))
            elif what == "diplomacy":
                yield what, say("a diplomacy card may be taken", "lze vzít kartu diplomacie")
            elif what == "chain":
                yield what, say("the chain of tokens may go on", "řetěz žetonů může pokračovat")
            elif what in ("discard", "lift"):
                thing = counted(value, "trade" if what == "discard" else "control_token")
                yield what, say(f"{thing} to give up", f"zbývá odevzdat {thing}")
            elif what != "limits":
                thing = (
                    f"{counted(value, 'trade')} ({self.word(what)})"
                    if what in FOCUS_TYPES
                    else counted(value, what)
                )
                yield what, say(f"{thing} to take", f"zbývá vzít {thing}")
