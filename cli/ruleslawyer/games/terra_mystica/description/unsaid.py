"""Completes a dispute's move with what its table has just named."""

from itertools import pairwise

from ruleslawyer.base.errors import InputError
from ruleslawyer.games.terra_mystica.components import BUILDING_KEYS
from ruleslawyer.games.terra_mystica.description.table import TableNotes
from ruleslawyer.words.sentences.clauses import Clause, found_in
from ruleslawyer.words.sentences.persons import is_about, wishes
from ruleslawyer.words.sentences.tokens import Token

_OTHER_SOURCES = "resource=power tile bonus_card favor_tile building=stronghold"
_NAMED_MEANS = (
    "code tile bonus_card favor_tile resource track spades bridge leap action=power building=stronghold"
)


class TerraMysticaDescription(TableNotes):
    def finish(self, mover: str, move: list[Token]) -> None:
        self.owner = mover
        self._enter_offers(mover, move)
        if self._promised > 0:
            raise InputError(
                "Say on which hex each building stands.", "Uveďte, na kterém poli každá budova stojí."
            )
        placed = any("priests-placed" in each for each in self.document["players"].values())
        if placed and not found_in(move, "resource hex action code"):  # "can I put mine there?"
            rest = [each for each in move if each.kind not in ("player", "verb", "me", "can")]
            rest = [each for each in rest if not found_in([each], "number=1", None)]
            if {each.value for each in found_in(move, "verb")} <= {"build", "send"}:
                part = move[0].part
                move[:] = [
                    Token("verb", "send", "", part=part),
                    Token("resource", "priests", "", part=part),
                    *rest,
                ]
        cults = {each.value: each for each in found_in(self._mentions, "cult")}
        if (
            not found_in(move, "cult colour")
            and len(cults) == 1
            and (
                (found_in(move, "steps") and not found_in(move, "hex track"))
                or (found_in(move, "verb=go") and found_in(move, "number") and found_in(move, "action"))
                or (
                    found_in(move, "resource=priests verb=send") and not found_in(move, "verb=convert action")
                )
            )
        ):
            move += [each._replace(joint=None, role="to", part=move[-1].part) for each in cults.values()]
        built = {
            place
            for board in self.document["players"].values()
            for key in BUILDING_KEYS.values()
            for place in board.get(key, ())
        }
        own = [place for key in BUILDING_KEYS.values() for place in self.board.get(key, ())]
        spoken = [each for each in found_in(self._mentions, "hex") if each.value not in built]
        if not spoken:  # "there" is an opponent's hex
            spoken = [each for each in found_in(self._mentions, "hex") if each.value not in own]
        if (
            found_in(move, "verb=build verb=dig leap")
            and not found_in(
                move,
                "hex bridge building=trading_house building=temple building=stronghold building=sanctuary",
                *(None, "at", "to", "with", "for", "between", "across"),
            )
            and len(spoken) == 1
        ):
            verb = found_in(move, "verb=build verb=dig leap")[0]
            move.insert(move.index(verb) + 1, spoken[0]._replace(joint=None, role="at", part=verb.part))
        self._name_the_new_building(move)
        ends = found_in(move, "hex")
        about = [each for each in Clause(move).left if each.kind not in ("player", "verb")][:1]
        wanted = [
            each
            for each in found_in(about, "building", None, "to", "at", "from")
            if BUILDING_KEYS.get(each.value, "dwellings") not in ("dwellings", *self.board)
        ]
        if (
            wanted and len(own) == 1 and not found_in(move, "hex verb=pass verb=use action ability")
        ):  # "A temple there?"
            at, place = move.index(wanted[0]), Token("hex", own[0], own[0], role="at", part=wanted[0].part)
            # In "jde z ní chrám?", the preposition is the pronoun's.
            move[at : at + 1] = [wanted[0]._replace(role="to") if wanted[0].role else wanted[0], place]
        if found_in(move, "bridge") and len(ends) + len(own) == 2:  # "a bridge to H1", "between them"
            move += [Token("hex", each, each, part=move[-1].part) for each in own]
        upgradable = [("hex", each) for each in own] or [
            ("track", each) for each in self.game.parts.tracks.all if each in self.board
        ]
        if (
            found_in(move, "verb=upgrade" if own else "verb=upgrade verb=go")
            and len(upgradable) == 1
            and not found_in(move, "hex building track spades verb=dig cult")
        ):
            move.append(Token(*upgradable[0], upgradable[0][1], part=move[-1].part))
        elif found_in(move, "verb=upgrade") and not (own or found_in(move, "hex track")) and len(built) == 1:
            move += [Token("hex", each, each, part=move[-1].part) for each in built]  # another player's
        self._what_it_stands_for(move, mover)
        if len(got := found_in(move, "resource")) == 1 and not found_in(move, "hex action code"):
            stocks = [
                key for key in self.board if key in self.game.parts.resources.all and key != got[0].value
            ]
            paid = [Token("resource", each, each, part=got[0].part) for each in stocks if not stocks[1:]]
            at = move.index(got[0])
            if paid and found_in(move, "verb=buy") and stocks != ["power"]:  # "and buy a worker with them"
                move[at : at + 1] = [*paid, got[0]._replace(role="to")]
                move[:] = [each._replace(value="convert") if each.value == "buy" else each for each in move]
            elif paid and wishes(move) and Clause(move).left == got and stocks != ["power"]:
                verb = Token("verb", "convert", "", part=got[0].part)  # "and want 3 points for them"
                move[at : at + 1] = [
                    verb,
                    paid[0]._replace(amount=self.board[stocks[0]]),
                    got[0]._replace(role="to"),
                ]
            elif found_in(move, "verb=convert verb=change") and got[0].role:
                move[at:at] = paid
        if (
            "used" in self.board
            and found_in(move, "hex")
            and not found_in(move, f"{_NAMED_MEANS} ability building")
        ):
            raise InputError("Say whether the action is used again.", "Uveďte, zda se akce používá znovu.")
        if (
            {each.value for each in found_in(move, "hex")} - built
            and not self.board.keys() & set(BUILDING_KEYS.values())
            and self.document.get("phase") != "setup"
        ):
            raise InputError("Say where the player's buildings stand.", "Uveďte, kde stojí hráčovy budovy.")
        others = [board for name, board in self.document["players"].items() if name != mover]
        earns = found_in(move, "building=temple building=sanctuary") and any(
            "favors" in each for each in others
        )
        if earns and not found_in(move, "code cult favor_tile tile"):
            raise InputError("Say which favor tile is taken.", "Uveďte, která prémiová destička se bere.")
        if found_in(move, "verb=burn verb=leech") and "power" in self.board and not self._bowls_said:
            raise InputError("Give the three bowls, such as 5/7/0.", "Uveďte tři sféry, například 5/7/0.")
        about_power = {each.value for each in Clause(move).left if each.kind != "player"} <= {"take", "power"}
        answers = found_in(move, "verb=leech verb=decline") or about_power
        if answers and "pending" not in self.document:
            raise InputError(
                "Say how much power is offered, and by whom.", "Uveďte, kolik energie kdo nabízí."
            )
        for board in self.document["players"].values():
            for key in ("stronghold", "sanctuary"):
                if len(board.get(key, ())) == 1:
                    board[key] = board[key][0]

    def _name_the_new_building(self, move: list[Token]) -> None:
        """As in "temple upgrade?", and in "I have a stronghold, can I make another?"."""
        for token, verb in pairwise(list(move)):
            compound = verb.value == "upgrade" and token.kind == "building" and not (token.role or verb.joint)
            if compound and BUILDING_KEYS.get(token.value) not in self.board:
                move[move.index(token)] = token._replace(role="to")
        last, named = move[-1], [each for each in found_in(self._mentions, "building") if each not in move]
        again = "more" in last.marks and found_in([last], "number=1 verb=make")
        again = again or (
            last.kind == "number" and named and named[0].amount == int(last.value) - 1
        )  # "a fourth"
        if again and found_in(move, "verb=upgrade verb=make") and len({each.value for each in named}) == 1:
            another = Token("building", named[0].value, last.word, role="to", part=last.part)
            move[-1:] = [another] if last.kind == "number" else [last, another]

    def _enter_offers(self, mover: str, move: list[Token]) -> None:
        """The one who asks has the offer, from the other faction that is named."""
        for parties, count in self._offers:
            others = [each for each in parties if each != mover]
            others = others or [each for each in self.document["players"] if each != mover]
            if len(others) != 1 or not (self.me == mover or mover in parties):
                raise InputError("Say who offers the power to whom.", "Uveďte, kdo komu energii nabízí.")
            self.document.setdefault("pending", []).append(
                {"player": mover, "offer": count, "from": others[0]}
            )
        left = [each for each in Clause(move).left if each.kind != "player"]
        if self._offers and left and left == found_in(left, "verb=take number") and left[0].kind == "verb":
            move[move.index(left[0])] = left[0]._replace(value="leech")  # "can I take only one?"

    def _what_it_stands_for(self, move: list[Token], mover: str) -> None:
        """What the move leaves unsaid because the table has just named it."""
        left = [each for each in Clause(move).left if each.kind != "player"]
        stocks = [key for key in self.board if key in self.game.parts.resources.all]

        def add(kind: str, value: str, role: str | None = None) -> None:
            move.append(Token(kind, value, value, role=role, part=move[-1].part))

        used = [*self.document.get("actions-taken", ()), *self.board.get("used", ())]
        again = found_in(left, "verb=take verb=use action same")
        refers = found_in(again, "verb=use") and not found_in(left, _NAMED_MEANS)  # "use it to build"
        if len(used) == 1 and again and (refers or len(again) + len(found_in(left, "hex")) == len(left)):
            move.insert(move.index(again[0]) + 1, Token("code", used[0], used[0], part=again[0].part))
            move[:] = [each for each in move if each.kind != "same"]
        elif (
            len(used) == 1
            and not found_in(left, _NAMED_MEANS)
            and (
                is_about("too", move)
                or is_about("again", move)
                or (found_in(move, "it") and "used" in self.board)
            )
        ):
            if used == ["ACTN"] and not found_in(
                left, "building"
            ):  # "dát ji na E7" is the storm, and no house
                move[:] = [
                    each._replace(value="dig") if each.word.lower() in ("dát", "dat") else each
                    for each in move
                ]
            move[:0] = [
                Token("verb", "use", "", part=-1),
                Token("code", used[0], used[0], part=-1),
            ]  # "I want it too"
        spades = found_in(left, "spades")
        if spades and stocks == ["power"] and not found_in(left, "resource action code tile bonus_card"):
            move.insert(move.index(spades[0]) + 1, Token("action", "power", "power", part=spades[0].part))
        if found_in(left, "same") and found_in(left, "verb=pass"):  # what is kept is held
            for card in found_in(left, "code"):
                self.put(self.board, "bonus", card.value)
        cards = [board["bonus"] for board in self.document["players"].values() if "bonus" in board]
        pointing = left[1:] and left[1:] == found_in(left, "verb=take same tile bonus_card")
        if (
            found_in(left[:1], "verb=pass")
            and pointing
            and len(cards) == 1
            and (found_in(left, "same") or not left[2:] and left[1].kind == "verb")
        ):  # "pass and take it"
            move[:] = [each for each in move if each.kind != "same"]
            add("code", cards[0])
        favors = [tile for board in self.document["players"].values() for tile in board.get("favors", ())]
        for verb in found_in(left, "verb=take")[:1] if len(favors) == 1 else ():
            if not found_in(left, "cult code number resource spades action"):  # "can I take that one too?"
                move[:] = [each for each in move if each.kind not in ("same", "tile", "favor_tile")]
                move.insert(move.index(verb) + 1, Token("code", favors[0], favors[0], part=verb.part))
        tracks = [key for key in self.game.parts.tracks.all if key in self.board]
        if (
            len(tracks) == 1
            and left == found_in(left, "number level steps verb=go verb=take verb=buy")
            and (found_in(left, "number level steps") or (left and left[-1].marks & {"more", "again"}))
        ):
            move[:] = [
                each for each in move if each.word.lower() != "time" and each.value not in ("take", "buy")
            ]
            move[:0] = [Token("verb", "upgrade", "", part=move[0].part), Token("track", tracks[0], tracks[0])]
        if (
            "priests" in stocks
            and [each.value or each.kind for each in left[:1]] == ["build"]
            and found_in(left, "cult")
        ):
            move[move.index(left[0])] = left[0]._replace(value="send")  # "šoupnout ho do ohně"
        for number, them in pairwise(list(move)) if len(stocks) == 1 else ():
            if (number.kind, number.role, them.kind) == ("number", "for", "them"):  # "for 4 of them"
                move[move.index(number)] = number._replace(
                    kind="resource", value=stocks[0], amount=int(number.value)
                )
                return
        if (
            len(stocks) == 1
            and [each.kind for each in left] == ["number", "verb", "resource"]
            and left[2].role
        ):
            move[move.index(left[0])] = left[0]._replace(
                kind="resource", value=stocks[0], amount=int(left[0].value)
            )
            return  # "can I turn 5 into a priest?"
        if (
            [each.kind for each in left] == ["number", "hex"]
            and left[0].value == "1"
            and "more" in left[1].marks
        ):
            move[move.index(left[0])] = left[0]._replace(
                kind="building", value="dwelling"
            )  # "one more on I4?"
        if len(stocks) == 1 and found_in(left, "verb=pay") and not found_in(left, "resource"):
            for token in found_in(left, "number", None)[:1]:  # "pay two for a bridge"
                move[move.index(token)] = token._replace(
                    kind="resource", value=stocks[0], amount=int(token.value)
                )
        for number in (
            found_in(left, "number", "for")[:1] if len(stocks) == 1 and found_in(left, "bridge") else ()
        ):
            move[move.index(number)] = number._replace(
                kind="resource", value=stocks[0], amount=int(number.value)
            )
        sent = [each.kind for each in left[:2]] == ["number", "verb"] and found_in(left, "cult")
        if "priests" in stocks and sent and not found_in(left, "resource action code"):
            move[move.index(left[0])] = left[0]._replace(  # "jednoho dát do vzduchu"
                kind="resource", value="priests", amount=int(left[0].value)
            )
        usable = self._usable(mover)
        uses = found_in(move, "verb=use action it")
        gives = {what for code, what, _ in self.game.parts.table("action_reward") if [code] == usable}
        sources = "verb=buy verb=pay resource action code tile bonus_card building=stronghold ability"
        if "spades" in gives and spades and not found_in(left, sources):  # "can that spade get me a house?"
            move.insert(move.index(spades[0]) + 1, Token("code", usable[0], usable[0], part=spades[0].part))
        for action in found_in(left, "action") if len(usable) == 1 and not found_in(left, "code") else ():
            its = action.marks & {"own", "person"} and not action.value and not found_in(left, _OTHER_SOURCES)
            if its and not found_in(move, "code"):  # "use its action"
                move.insert(move.index(action) + 1, Token("code", usable[0], usable[0], part=action.part))
        unnamed = not found_in(Clause(move).left, _NAMED_MEANS) and (not used or found_in(move, "it"))
        if uses and len(usable) == 1 and unnamed:  # "can I use it?"
            move.insert(move.index(uses[0]) + 1, Token("code", usable[0], usable[0], part=uses[0].part))
        if (
            found_in(left, "bridge")
            and mover == "engineers"
            and stocks == ["workers"]
            and not found_in(move, "resource action=power code")
        ):
            add("resource", "workers", "with")
        stocks = [key for key in stocks if self.board[key]]
        if found_in(left, "verb=convert verb=change") and len(stocks) == len(found_in(left, "resource")) == 1:
            for token in found_in(left, "number", None)[:1]:  # "sell 3 of them"
                move[move.index(token)] = token._replace(
                    kind="resource", value=stocks[0], amount=int(token.value)
                )
        if len(places := found_in(left, "hex")) == 1 and left == found_in(left, "hex verb=go river"):
            # "Can I get to G3?" asks about a dwelling there, with whatever digging it takes.
            ground = self.document.get("terrain", {}).get(
                places[0].value, self.game.parts.printed[places[0].value]
            )
            move[:] = [each for each in move if each.kind != "verb"]
            add("verb", "build")
            if ground != self.game.parts.home[mover]:
                add("terrain", ground, "at")
