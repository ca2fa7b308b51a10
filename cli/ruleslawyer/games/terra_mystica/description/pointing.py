"""The action, tile, track or stock that a move only points to, because the table has just named it."""

from itertools import pairwise

from ruleslawyer.games.terra_mystica.description.table import TableNotes
from ruleslawyer.words.sentences.clauses import (
    Clause,
    found_in,
    put_after,
    recast,
    said_in,
)
from ruleslawyer.words.sentences.persons import is_about, wishes
from ruleslawyer.words.sentences.tokens import Token

NAMED_MEANS = (
    "code tile bonus_card favor_tile resource track spades bridge leap action=power building=stronghold"
)
_OTHER_SOURCES = "resource=power tile bonus_card favor_tile building=stronghold"
_ANY_SOURCE = "verb=buy verb=pay resource action code tile bonus_card building=stronghold ability"


class Pointing(TableNotes):
    def spell_out(self, move: list[Token]) -> None:
        said = said_in(move)
        self._used_action(move, said)
        self._held_tile(move, said)
        self._tile_in_use(said)
        self._track(move, said)
        self._priest(move, said)
        self._counted_stock(move, said)
        self._own_action(move, said)
        self._other_side_of_exchange(move)

    @property
    def _stocks(self) -> list[str]:
        return [key for key in self.board if key in self.game.parts.resources.all]

    @property
    def _used(self) -> list[str]:
        return [*self.document.get("actions-taken", ()), *self.board.get("used", ())]

    def _used_action(self, move: list[Token], said: list[Token]) -> None:
        """As in "use it to build" and "I want it too"."""
        if len(self._used) != 1:
            return
        code, unnamed = self._used[0], not found_in(said, NAMED_MEANS)
        again = found_in(said, "verb=take verb=use action same")
        alone = len(again) + len(found_in(said, "hex")) == len(said)
        by_it = found_in(move, "it") and "used" in self.board
        if again and (alone or (unnamed and found_in(again, "verb=use"))):
            put_after(move, again[0], "code", code)
            move[:] = [each for each in move if each.kind != "same"]
        elif unnamed and (is_about("too", move) or is_about("again", move) or by_it):
            for verb in said if code == "ACTN" and not found_in(said, "building") else ():
                if verb.word.lower() in ("dát", "dat"):  # "dát ji na E7" is the storm, and no house
                    recast(move, verb, value="dig")
            move[:0] = [Token("verb", "use", "", part=-1), Token("code", code, code, part=-1)]

    def _held_tile(self, move: list[Token], said: list[Token]) -> None:
        """As in "pass and take it" and "can I take that one too?"."""
        boards = self.document["players"].values()
        if found_in(said, "same") and found_in(said, "verb=pass"):  # what is kept is held
            for card in found_in(said, "code"):
                self.put(self.board, "bonus", card.value)
        cards = [each for each in self._on_offer if each.startswith("BON")]
        cards = cards or [board["bonus"] for board in boards if "bonus" in board]
        rest = said[1:] if found_in(said[:1], "verb=pass") else []
        points = found_in(rest, "same") or [each.kind for each in rest] == ["verb"]
        if len(cards) == 1 and points and rest == found_in(rest, "verb=take same tile bonus_card"):
            move[:] = [each for each in move if each.kind != "same"]
            put_after(move, move[-1], "code", cards[0])
        favors = [each for each in self._on_offer if each.startswith("FAV")]
        favors = favors or [tile for board in boards for tile in board.get("favors", ())]
        takes = found_in(said, "verb=take")
        if takes and len(favors) == 1 and not found_in(said, "cult code number resource spades action"):
            move[:] = [each for each in move if each.kind not in ("same", "tile", "favor_tile")]
            put_after(move, takes[0], "code", favors[0])

    def _tile_in_use(self, said: list[Token]) -> None:
        """Who uses a tile's action holds the tile, unless the text tells who holds what."""
        uses = found_in(said, "verb=use verb=dig spades steps action") or found_in(
            said, "code", "with", "from"
        )
        earns = found_in(said, "verb=pass building=temple building=sanctuary")
        if not uses or earns or found_in(self._mentions, "not setup") or self._on_offer:
            return
        kinds = {code: kind for code, kind, _ in self.game.parts.table("tile")}
        boards = self.document["players"].values()
        for code in (each.value for each in found_in(said, "code")):
            if code not in self.game.parts.special_actions.all:
                continue
            if kinds.get(code) == "favor_tile" and not any("favors" in each for each in boards):
                self.add(self.board, "favors", code)
            elif kinds.get(code) == "bonus_card" and not any("bonus" in each for each in boards):
                self.put(self.board, "bonus", code)

    def _track(self, move: list[Token], said: list[Token]) -> None:
        """As in "can I go to 2?" and "can they do it again?"."""
        tracks = [key for key in self.game.parts.tracks.all if key in self.board]
        further = found_in(said, "number level steps") or (said and said[-1].marks & {"more", "again"})
        if (
            len(tracks) == 1
            and further
            and said == found_in(said, "number level steps verb=go verb=take verb=buy")
        ):
            move[:] = [
                each for each in move if each.word.lower() != "time" and each.value not in ("take", "buy")
            ]
            part = move[0].part if move else 0
            move[:0] = [Token("verb", "upgrade", "", part=part), Token("track", tracks[0], tracks[0])]

    def _priest(self, move: list[Token], said: list[Token]) -> None:
        if "priests" not in self._stocks or not found_in(said, "cult"):
            return
        goes = found_in(said[:1], "verb=go") and not (
            found_in(said, _ANY_SOURCE) or self._usable(self.player)
        )
        put_in = found_in(said[:1], "verb=use") and found_in(move, "them") and not found_in(said, _ANY_SOURCE)
        if goes or put_in or found_in(said[:1], "verb=build"):  # "can he go to Fire?", "šoupnout ho do ohně"
            recast(move, said[0], value="send")
        elif [each.kind for each in said[:2]] == ["number", "verb"] and not found_in(
            said, "resource action code"
        ):
            _count(move, said[0], "priests")  # "jednoho dát do vzduchu"

    def _counted_stock(self, move: list[Token], said: list[Token]) -> None:
        """A bare number counts the only stock that was named."""
        stocks, filled = self._stocks, [key for key in self._stocks if self.board[key]]
        resources, bare = found_in(said, "resource"), found_in(said, "number", None)
        if (
            found_in(said, "spades")
            and stocks == ["power"]
            and not found_in(said, "resource action code tile bonus_card")
        ):
            put_after(move, found_in(said, "spades")[0], "action", "power")
        counting = [
            one for one, other in pairwise(move) if found_in([one], "number", "for") and other.kind == "them"
        ]
        if [each.kind for each in said] == ["number", "verb", "resource"] and said[2].role:
            counting += said[:1]  # "can I turn 5 into a priest?"
        if found_in(said, "verb=pay") and not resources:
            counting += bare  # "pay two for a bridge"
        if found_in(said, "bridge verb=buy"):
            counting += found_in(said, "number", "for")
        if found_in(said, "verb=convert verb=change") and len(resources) == 1 and resources[0].role:
            counting += found_in(said, "all=2", None)  # "turn both into workers"
        counting = [each for each in counting if each in move]
        if counting and len(stocks) == 1:
            _count(move, counting[0], stocks[0])
        elif (
            bare
            and bare[0] in move
            and found_in(said, "verb=convert verb=change")
            and len(filled) == len(resources) == 1
        ):
            _count(move, bare[0], filled[0])  # "sell 3 of them"
        engineers = self.player == "engineers" and stocks == ["workers"]
        if engineers and found_in(said, "bridge") and not found_in(move, "resource action=power code"):
            put_after(move, move[-1], "resource", "workers", "with")

    def _own_action(self, move: list[Token], said: list[Token]) -> None:
        """As in "can that spade get me a house?", "use its action" and "can I use it?"."""
        usable = self._usable(self.player)
        if len(usable) != 1 or found_in(move, "code"):
            return
        gives = {what for code, what, _ in self.game.parts.table("action_reward") if [code] == usable}
        anchors = found_in(said, "spades") if "spades" in gives and not found_in(said, _ANY_SOURCE) else []
        if not found_in(said, _OTHER_SOURCES):
            anchors += [
                each for each in found_in(said, "action") if each.marks & {"own", "person"} and not each.value
            ]
        if not found_in(Clause(move).left, NAMED_MEANS) and (not self._used or found_in(move, "it")):
            anchors += found_in(move, "verb=use action it")
        if anchors and anchors[0] in move:
            put_after(move, anchors[0], "code", usable[0])

    def _other_side_of_exchange(self, move: list[Token]) -> None:
        """As in "and buy a worker with them" and "and want 3 points for them"."""
        got = found_in(move, "resource")
        if len(got) != 1 or found_in(move, "hex action code"):
            return
        stocks = [key for key in self._stocks if key != got[0].value]
        if len(stocks) != 1:
            return
        at, paid = move.index(got[0]), Token("resource", stocks[0], stocks[0], part=got[0].part)
        if found_in(move, "verb=buy") and stocks != ["power"]:
            move[at : at + 1] = [paid, got[0]._replace(role="to")]
            move[:] = [each._replace(value="convert") if each.value == "buy" else each for each in move]
        elif wishes(move) and Clause(move).left == got and stocks != ["power"]:
            verb = Token("verb", "convert", "", part=got[0].part)
            move[at : at + 1] = [
                verb,
                paid._replace(amount=self.board[stocks[0]]),
                got[0]._replace(role="to"),
            ]
        elif found_in(move, "verb=convert verb=change") and got[0].role:
            after = move.index(found_in(move, "verb=convert verb=change")[0]) + 1
            rates = [row[-3:-1] for name in ("rate", "faction_rate") for row in self.game.parts.table(name)]
            whole = found_in(move[after : after + 1], "them") or (stocks[0], got[0].value) not in rates
            held = (
                self.board[stocks[0]] if whole and stocks != ["power"] else None
            )  # "swap them for a priest"
            move.insert(at, paid._replace(amount=held or None))


def _count(move: list[Token], number: Token, stock: str) -> None:
    recast(move, number, kind="resource", value=stock, amount=int(number.value))
