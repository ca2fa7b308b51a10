"""Gives a dispute's move the cult, hex or building that it leaves unsaid, and says what the text lacks."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.games.terra_mystica.components import BUILDING_KEYS
from ruleslawyer.games.terra_mystica.description.pointing import NAMED_MEANS, Pointing
from ruleslawyer.games.terra_mystica.description.table import GIVE_THE_BOWLS, WHO_OFFERS
from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.sentences.clauses import found_in, put_after, recast, said_in
from ruleslawyer.words.sentences.movers import hexes_in
from ruleslawyer.words.sentences.tokens import Token

_IS_ACTION_USED = Text("Say whether the action is used.", "Uveďte, zda se akce používá.")
_RAISES = re.compile(r"rais|increas|boost|bump|zvys|zved|navys")
_AIMS = "hex bridge building=trading_house building=temple building=stronghold building=sanctuary"


class TerraMysticaDescription(Pointing):
    def finish(self, mover: str, move: list[Token]) -> None:
        self.owner = mover
        self._enter_offers(mover, move)
        if self._promised > 0:
            raise InputError(
                "Say on which hex each building stands.", "Uveďte, na kterém poli každá budova stojí."
            )
        self._name_the_cult(move)
        self._name_the_site(move)
        self._name_the_new_building(move)
        self._name_what_is_upgraded(move)
        self.spell_out(move)
        self._name_the_dwelling(move)
        self._refuse_gaps(move)
        for board in self.document["players"].values():
            for key in ("stronghold", "sanctuary"):
                if len(board.get(key, ())) == 1:
                    board[key] = board[key][0]

    def is_far_fetched(self, commands: Sequence[tuple[str, Sequence[Any]]]) -> bool:
        kinds = {
            place: kind
            for kind, key in BUILDING_KEYS.items()
            for board in self.document["players"].values()
            for place in hexes_in(board.get(key))
        }
        upgrades = [arguments for name, arguments in commands if name == "upgrade"]
        actions = {arguments[0] for name, arguments in commands if name == "action"}
        sites = {arguments[0] for name, arguments in commands if name == "build"}
        order = list(BUILDING_KEYS)
        backwards = any(
            place not in kinds or new == kinds[place] or order.index(new) < min(order.index(kinds[place]), 2)
            for place, new in upgrades
        )
        unnamed = {each for each in actions if not each.startswith("ACT")} - {
            self.board.get("bonus"),
            *self.board.get("favors", ()),
        }
        unnamed -= {each.value for each in found_in(self._mentions, "code")}
        on_own = sites & hexes_in([self.board.get(key) for key in BUILDING_KEYS.values()])
        return bool(backwards or unnamed or on_own or (upgrades[1:] and "ACTC" not in actions))

    def _enter_offers(self, mover: str, move: list[Token]) -> None:
        """The one who asks has the offer, from the other faction that is named."""
        for parties, count in self._offers:
            others = [each for each in parties if each != mover]
            others = others or [each for each in self.document["players"] if each != mover]
            only_two = len(parties) == 1 and len(self.document["players"]) == 2  # "and the giants offer them"
            if len(others) != 1 or not (self.me == mover or mover in parties or only_two):
                raise InputError(*WHO_OFFERS)
            self.document.setdefault("pending", []).append(
                {"player": mover, "offer": count, "from": others[0]}
            )
        left = said_in(move)
        if self._offers and left and left == found_in(left, "verb=take number") and left[0].kind == "verb":
            recast(move, left[0], value="leech")  # "can I take only one?"

    def _name_the_cult(self, move: list[Token]) -> None:
        placed = any("priests-placed" in each for each in self.document["players"].values())
        puts = found_in(move, "verb") == found_in(move, "verb=build verb=send")
        if placed and puts and not found_in(move, "resource hex action code"):  # "can I put mine there?"
            idle, part = found_in(move, "player verb me can") + found_in(move, "number=1", None), move[0].part
            sent = [Token("verb", "send", "", part=part), Token("resource", "priests", "", part=part)]
            move[:] = [*sent, *(each for each in move if each not in idle)]
        cults = {each.value for each in found_in(self._mentions, "cult")}
        climbs = (
            (found_in(move, "steps") and not found_in(move, "hex track"))
            or (found_in(move, "verb=go") and found_in(move, "number") and found_in(move, "action"))
            or (found_in(move, "resource=priests verb=send") and not found_in(move, "verb=convert action"))
        )
        if climbs and len(cults) == 1 and not found_in(move, "cult colour"):
            put_after(move, move[-1], "cult", cults.pop(), "to")

    def _name_the_site(self, move: list[Token]) -> None:
        """ "There" is the only free hex that the text names, or else an opponent's."""
        places, built, own = found_in(self._mentions, "hex"), self._built(), self._built(self.player)
        spoken = [each for each in places if each.value not in built]
        spoken = spoken or [each for each in places if each.value not in own]
        verbs = found_in(move, "verb=build verb=dig leap")
        aimed = found_in(move, _AIMS, None, "at", "to", "with", "for", "between", "across")
        if verbs and len(spoken) == 1 and not aimed:
            put_after(move, verbs[0], "hex", spoken[0].value, "at")

    def _name_the_new_building(self, move: list[Token]) -> None:
        """As in "temple upgrade?", "I have a stronghold, can I make another?" and "a fourth"."""
        for token, verb in pairwise(list(move)):
            compound = verb.value == "upgrade" and token.kind == "building" and not (token.role or verb.joint)
            if compound and BUILDING_KEYS.get(token.value) not in self.board:
                recast(move, token, role="to")
        last, named = move[-1], [each for each in found_in(self._mentions, "building") if each not in move]
        again = "more" in last.marks and bool(found_in([last], "number=1 verb=make"))
        if last.kind == "number" and last.word.isalpha() and not found_in(move, "cult"):
            held = named and self.board.get(BUILDING_KEYS.get(named[0].value, ""), ())
            again = again or len(held) == int(last.value) - 1 > 1
        if again and found_in(move, "verb=upgrade verb=make") and len({each.value for each in named}) == 1:
            another = Token("building", named[0].value, last.word, role="to", part=last.part)
            move[-1:] = [another] if last.kind == "number" else [last, another]

    def _name_what_is_upgraded(self, move: list[Token]) -> None:
        """As in "a temple there?", "a bridge to H1" and "can I upgrade?"."""
        own, ends = self._built(self.player), found_in(move, "hex")
        whose = [each for each in move if unaccented(each.word) in ("their", "theirs", "jejich", "mine")]
        if (
            whose
            and not ends
            and own != self._built()
            and (self.me == self.player) != (whose[0].kind == "me")
        ):
            raise InputError("Say on which hex.", "Uveďte, na kterém poli.")  # it is not the mover's own
        houses = [each for each in found_in(move, "building=dwelling", None) if "own" not in each.marks]
        about = [each for each in said_in(move) if each.kind != "verb"][:1]
        for wanted in found_in(about, "building", None, "to", "at", "from") if len(own) == 1 else ():
            is_new = BUILDING_KEYS.get(wanted.value, "dwellings") not in ("dwellings", *self.board)
            if is_new and not found_in(move, "hex verb=pass verb=use action ability"):
                put_after(move, wanted, "hex", own[0], "at")
                recast(move, wanted, role=wanted.role and "to")  # in "jde z ní chrám?", "z" is the pronoun's
        for place in own if found_in(move, "bridge") and len(ends) + len(own) == 2 and not houses else ():
            put_after(move, move[-1], "hex", place)
        tracks = [("track", each) for each in self.game.parts.tracks.all if each in self.board]
        final = [*self.board.get("stronghold", ()), *self.board.get("sanctuary", ())] if own[1:] else []
        upgradable = [("hex", each) for each in own if each not in final] or tracks
        upgrades = found_in(move, "verb=upgrade" if own else "verb=upgrade verb=go")
        if own and tracks and upgrades and said_in(move) == upgrades:  # "it" may be either
            if not _RAISES.match(unaccented(upgrades[0].word)):
                raise InputError("Say what is upgraded.", "Uveďte, co se vylepšuje.")
            upgradable = tracks
        if (
            upgrades
            and len(upgradable) == 1
            and not found_in(move, "hex building track spades verb=dig cult")
        ):
            put_after(move, move[-1], *upgradable[0])
        elif (
            found_in(move, "verb=upgrade")
            and not (own or found_in(move, "hex track"))
            and len(self._built()) == 1
        ):
            put_after(move, move[-1], "hex", self._built()[0])  # another player's

    def _name_the_dwelling(self, move: list[Token]) -> None:
        """ "Can I get to G3?" asks about a dwelling there, with whatever digging it takes."""
        said = said_in(move)
        places = found_in(said, "hex")
        if (
            said[1:] == places
            and found_in(said[:1], "number=1")
            and len(places) == 1
            and "more" in places[0].marks
        ):
            recast(move, said[0], kind="building", value="dwelling")  # "one more on I4?"
        elif len(places) == 1 and said == found_in(said, "hex verb=go river") and not any(map(_shifts, said)):
            place = places[0].value
            ground = self.document.get("terrain", {}).get(place, self.game.parts.printed[place])
            move[:] = [each for each in move if each.kind != "verb"]
            put_after(move, move[-1], "verb", "build")
            if ground != self.game.parts.home[self.player]:
                put_after(move, move[-1], "terrain", ground, "at")

    def _refuse_gaps(self, move: list[Token]) -> None:
        places = {each.value for each in found_in(move, "hex")}
        spoken_of = "used" in self.board or found_in(self._mentions, "code=ACTN code=ACTW")
        if spoken_of and places and not found_in(move, f"{NAMED_MEANS} ability building"):
            raise InputError(*_IS_ACTION_USED)
        if (
            places - {*self._built()}
            and not self._built(self.player)
            and self.document.get("phase") != "setup"
        ):
            raise InputError("Say where the player's buildings stand.", "Uveďte, kde stojí hráčovy budovy.")
        digs = found_in(move, "verb=dig verb=change") and not found_in(
            move, f"{NAMED_MEANS} action ability number verb=buy"
        )
        spades = [code for code, gives, _ in self.game.parts.table("action_reward") if gives == "spades"]
        if digs and self.board.get("bonus") in spades and "workers" not in self.board:
            raise InputError(*_IS_ACTION_USED)
        others = [board for name, board in self.document["players"].items() if name != self.player]
        earns = found_in(move, "building=temple building=sanctuary") and any(
            "favors" in each for each in others
        )
        if earns and not found_in(move, "code cult favor_tile tile"):
            raise InputError("Say which favor tile is taken.", "Uveďte, která prémiová destička se bere.")
        if found_in(move, "verb=burn verb=leech") and "power" in self.board and not self._bowls_said:
            raise InputError(*GIVE_THE_BOWLS)
        about_power = {each.value for each in said_in(move)} <= {"take", "power"}
        if (about_power or found_in(move, "verb=leech verb=decline")) and "pending" not in self.document:
            raise InputError(
                "Say how much power is offered, and by whom.", "Uveďte, kolik energie kdo nabízí."
            )


def _shifts(verb: Token) -> bool:
    """To "move" a house is not to get somewhere."""
    return unaccented(verb.word).startswith(("move", "moving", "presun", "posun"))
