"""What stands by the page's board in Terra Mystica: the round, the stocks, and what is open."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ruleslawyer.games.terra_mystica.components import STOCKS
from ruleslawyer.reading.fields import UNKNOWN
from ruleslawyer.referee.situation import Situation
from ruleslawyer.web.documents import Document
from ruleslawyer.web.editing import Editor, Holding, Open, Result

_MANY = 2  # asks the vocabulary for a plural
_NOT_GIVEN = "–"

Entry = Mapping[str, Any]


class Standing(Editor):
    def moment(self, situation: Situation) -> list[str]:
        state, number = situation.state, situation["round"]
        phase, tile = state.value("phase"), state.value("scoring", number)
        found = [self.say(f"Round {number}", f"{number}. kolo"), self.word(phase)]
        if tile in self.game.rulebook.vocabulary.words and phase not in ("final_scoring", "finished"):
            found.append(self.say("scoring tile ", "bodovací destička ") + self.word(tile))
        return found

    def result(self, situation: Situation) -> Result | None:
        finished, scores, _ = self.game.standing(situation.state)
        if not finished or any(board["vp"] == UNKNOWN for board in situation["players"].values()):
            return None
        best = [player for player in scores if scores[player] == max(scores.values())]
        return Result(best, self.word("vp", _MANY), scores)

    def holdings(self, situation: Situation, player: str) -> list[Holding]:
        board = situation["players"][player]
        power = board.get("power", _NOT_GIVEN)
        found = [
            *(Holding(self.word(key, _MANY), str(board.get(key, _NOT_GIVEN)), key) for key in STOCKS),
            Holding(
                self.word("power"), power if isinstance(power, str) else "/".join(map(str, power)), "power"
            ),
            Holding(self.word("vp", _MANY), str(board["vp"]), "vp"),
            Holding(self.say("cults", "kulty"), "/".join(map(str, board["cults"].values())), "cults"),
            Holding(self.word("shipping"), str(board["shipping"]), "shipping"),
        ]
        if terrains := [board["home"], *board.get("unlocked", ())] if "home" in board else []:
            found.append(Holding(self.say("terrain", "terén"), ", ".join(map(self.word, terrains)), "home"))
        if board["bonus"]:
            found.append(Holding(self.word("bonus_card"), self.word(board["bonus"]), "bonus"))
        if board["favors"]:
            tiles = ", ".join(map(self.word, board["favors"]))
            found.append(Holding(self.word("favor_tile", _MANY), tiles, "favors"))
        if board["passed"]:
            found.append(Holding(self.say("has passed", "má odpasováno"), "✓", "passed"))
        return found

    def open_items(self, situation: Situation) -> list[Open]:
        return list(self._open(situation))

    def _open(self, situation: Situation) -> Iterator[Open]:
        words, entries = self.game.rulebook.vocabulary, [dict(each) for each in situation["pending"]]
        owed = {name: what for what, name in self.game.rulebook.engine.table("choice_name")}
        for entry in entries:
            rest: dict[tuple[str, ...], object] = {
                ("pending",): _without_orphans([each for each in entries if each is not entry])
            }
            if "offer" in entry:
                builder, power = words.word(entry["from"], self.lang, "gen"), entry["offer"]
                text = self.say(
                    f"{power} power offered by the {builder}", f"nabídka energie ({power}) od {builder}"
                )
                yield Open(text, entry["player"], rest)
            elif "owed" in entry:
                yield Open(self._to_take(entry["count"], owed[entry["owed"]]), entry["player"], rest)
        for player, count in situation.state.select("spades"):
            yield Open(self._to_take(count, "spades"), player, {("players", player, "spades"): None})
        turn = situation.get("turn")
        if turn and any(each.get("this-turn") == "acted" for each in entries):
            text = self.say("the turn is under way", "rozehraný tah")
            yield Open(text, turn, {("pending",): without_the_turn(entries)})

    def _to_take(self, count: int, what: str) -> str:
        counted = self.game.rulebook.vocabulary.counted(count, what, self.lang, "acc")
        return self.say(f"{counted} to take", f"zbývá vzít {counted}")


def without_the_turn(entries: Sequence[Entry]) -> list[Entry]:
    """Offers and rewards outlive the turn that gave them."""
    return [each for each in entries if "build" in each or "player" in each]


def without_player(document: Document, player: str) -> list[Entry] | None:
    entries = document.get("pending", [])
    return _without_orphans([each for each in entries if player not in each.values()]) or None


def _without_orphans(entries: Sequence[Entry]) -> list[Entry]:
    """What is noted about an offer goes with it."""
    offers = [each for each in entries if "offer" in each]

    def has_offer(entry: Entry) -> bool:
        return any(
            all(offer.get(key) == entry[key] for key in ("build", "player") if key in entry)
            for offer in offers
        )

    return [each for each in entries if "build" not in each or has_offer(each)]
