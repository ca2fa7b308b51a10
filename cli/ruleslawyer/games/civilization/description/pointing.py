"""The deed, card or payment that a move only points to, because the table has just named it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from ruleslawyer.base.errors import InputError
from ruleslawyer.games.civilization.description.table import TableNotes
from ruleslawyer.words.sentences.clauses import (
    Clause,
    found_in,
    part_with,
    put_after,
    recast,
    said_in,
    unclear,
)
from ruleslawyer.words.sentences.persons import first_persons, is_speaker_s_verb, wishes
from ruleslawyer.words.sentences.tokens import Token

_CARD_OF = {
    "verb=attack verb=reinforce": "military",
    "caravan": "economy",
    "wonder piece=city verb=settle": "industry",
    "piece=token verb=place": "culture",
}
_WISHED = {"piece": "build", "card": "take", "wonder": "build"}


class Pointing(TableNotes):
    def _name_the_combat(self, move: list[Token]) -> None:
        """Dice mean a combat, and "can I take it?" adds nothing to them."""
        numbers = found_in(move, "number")
        dice = found_in(move, "verb=roll") and (numbers or not found_in(move, "piece=token"))
        if dice and not found_in(move, "verb=attack verb=conquer direction"):
            asked = found_in(move[move.index(numbers[-1]) if numbers else 0 :], "verb=take")
            move[:] = [
                Token("verb", "attack", "attack", part=-1),
                *(each for each in move if each not in asked),
            ]
            move[1] = move[1]._replace(joint="comma")

    def _name_the_defender(self, move: list[Token]) -> None:
        """In another player's attack, "I" defend."""
        if (
            self.me in (None, self.player)
            or not found_in(move, "verb=attack")
            or not first_persons(self._mentions)
        ):
            return
        for token in list(move):
            if token.kind == "me" or (token.kind, token.value) == ("player", self.me):
                recast(move, token, kind="defender", value="")
            elif token.kind == "them":
                recast(move, token, kind="me")
            elif is_speaker_s_verb(token) and token.value in ("roll", "pay"):
                recast(move, token, joint=None)
                at = move.index(token._replace(joint=None))
                move.insert(at, Token("defender", "", token.word, joint=token.joint, part=token.part))

    def _name_the_deed(self, move: list[Token]) -> None:
        """As in "wants a token", "claims Steam Power" and "hodit tam žeton"."""
        said = said_in(move)
        for wish, piece in pairwise(list(move)):
            if wishes([wish]) and found_in([piece], "piece=token piece=city", None) and piece != said[0]:
                move.insert(move.index(piece), Token("verb", "build", "build", part=piece.part))
        verb = _WISHED.get(said[0].kind) if said and wishes(move) and said[0].role is None else None
        if verb and not found_in(move, "verb=build verb=place verb=settle verb=take verb=upgrade"):
            move.insert(move.index(said[0]), Token("verb", verb, verb, part=said[0].part))
            if verb == "take" and "tech" in self.board:
                move[:0] = [Token("verb", "use", "", part=-1), Token("type", "science", "", part=-1)]
        for aim in found_in(said[1:][-1:], "verb=take verb=place"):
            attacks = found_in(said, "verb=attack")
            if (aim.role == "to" and (attacks or found_in(said, "piece=token"))) or (
                aim.joint == "and" and attacks
            ):
                move.remove(said.pop())  # "attack A2 and take it" says only what it is for
        for word, noun in pairwise(said):
            if word.value in ("place", "move") and noun.kind == "card":
                recast(move, word, value="take")
            elif (word.value, noun.value) == ("roll", "token") and not found_in(said, "number"):
                recast(move, word, value="place")

    def _name_the_trade(self, move: list[Token]) -> None:
        """As in "if I spend it" and "can I spend both?"."""
        said = said_in(move)
        single = [*self.board.get("trade", {}).values(), *self._loose.values()] == [1]
        for paying in found_in(said, "verb=pay") if single else ():
            part = part_with(paying, said)
            if part == [paying] or found_in(part[part.index(paying) + 1 :][:1], "verb", "to"):
                move.insert(move.index(paying) + 1, Token("trade", "", "trade", amount=1, part=paying.part))
        for every in found_in(move, "all"):
            part = Clause(part_with(every, move)).left
            is_object = every == part[-1] or (every == part[0] and not part[2:])
            spent = is_object and found_in(found_in(part, "verb")[-1:], "verb=pay")
            if spent and not (self.board.get("resources") and found_in(move, "wonder")):
                move.insert(move.index(every) + 1, Token("trade", "", "trade", part=every.part))

    @property
    def _cards_named(self) -> list[str]:
        return list(self.board.get("focus-row") or self.board.get("trade", ()))

    def _name_the_wonder(self, move: list[Token]) -> None:
        """As in "use it to swap ..." and "can I place a token with it?"."""
        wonders = [each for board in self.document["players"].values() for each in board.get("wonders", ())]
        if len(wonders) != 1 or found_in(move, "wonder card"):
            return
        uses = found_in(move, "verb=use") if not found_in(move, "trade number") else []
        means = found_in(move, "verb it", "with") + found_in(move, "it")
        if (said := said_in(move)) == found_in(said[:1], "verb=build") != []:  # "can I build it too?"
            put_after(move, said[0], "wonder", wonders[0])
        elif uses and (found_in(move, "verb=swap") or not self._cards_named):
            put_after(move, uses[0], "wonder", wonders[0])
        elif means and not found_in(move, "type"):
            wonder = Token("wonder", wonders[0], wonders[0], role="with", part=means[0].part)
            move.insert(move.index(means[0]), wonder)

    def _name_the_card(self, move: list[Token]) -> None:
        """As in "can I play it?"."""
        cards = self._cards_named
        only_pays = {each.value for each in found_in(move, "verb")} == {"pay"}
        if len(cards) == 1 and only_pays and not found_in(move, "type card wonder"):
            move.insert(0, Token("verb", "use", "", part=-1))
        unnamed = len(cards) == 1 and not found_in(move, "type wonder leader")
        for plays in found_in(move, "verb=use")[:1] if unnamed else ():
            following = move[move.index(plays) + 1 :][:1]
            if not found_in(following, "card trade number all") or following[0].joint:
                put_after(move, plays, "type", self.game.parts.type_of[cards[0]])
        said = said_in(move)
        if [each.kind for each in said] == ["card"] and "tech" in self.board:  # "does that earn Flight?"
            move.insert(move.index(said[0]), Token("verb", "take", "take", part=said[0].part))
        researches = "tech" in self.board and found_in(said, "type=science")
        if said == found_in(said, "type verb steps dial") and not (
            researches or found_in(self._mentions, "hex")
        ):
            raise InputError("Say what is done with the card.", "Uveďte, co se s kartou dělá.")
        if cards == ["culture"] and said == found_in(said, "verb=take hex") and found_in(said[:1], "verb"):
            recast(move, said[0], value="place")  # "can I take it?"

    def _place_loose_trade(self, move: list[Token]) -> None:
        """Trade tokens on no named card lie on the one that is played."""
        players = self.document["players"]
        played = [each.value for each in found_in(move, "type")]
        played += ["science"] if found_in(move, "card") and found_in(move, "verb=take verb=upgrade") else []
        played += [card for kinds, card in _CARD_OF.items() if found_in(move, kinds)]
        played += [self.game.parts.type_of[each] for each in self._cards_named]
        card = played[0] if played else "science"
        for player, count in self._loose.items():
            players[player].setdefault("trade", {}).setdefault(card, count)
        caps: dict[str, int] = dict(self.game.parts.table("trade_cap"))
        self._trade = min(self.board.get("trade", {}).get(card, 0), caps[card])

    def _pay_with_what_is_held(self, board: dict[str, Any], move: list[Token]) -> None:
        """In "I have two marble, can I build Stonehenge?", the marble is the payment."""
        wonders = found_in(move, "wonder")
        for one, other in pairwise(list(move)):
            if (one.kind, other.kind) == ("not", "trade") and wonders:  # "with no trade tokens"
                move[move.index(one) : move.index(other) + 1] = []
                self._trade = 0
        for token in found_in(move, "resource"):
            earlier = move[: move.index(token)]
            first = next((at for at, each in enumerate(earlier) if each.value == token.value), len(earlier))
            if any(each.joint == "stop" for each in [*earlier, token][first + 1 :]):
                raise unclear(token)  # named again, it is hardly paid again
        if wonders and "resources" not in board and not found_in(move, "not"):
            for token in found_in(move, "resource"):  # what is paid is held
                held = board.setdefault("resources", {})
                held[token.value] = held.get(token.value, 0) + (token.amount or 1)
        for token in found_in(move, "resource") if wonders else ():
            several = self.lang == "en" or token.word.endswith(("y", "ma", "mi"))
            if token.amount is None and several:  # "with the oil"
                recast(move, token, amount=board.get("resources", {}).get(token.value))
        if len(wonders) == 1 and not found_in(move, "resource natural not"):
            offered = found_in(move, "all it")  # "with them" pays even what the wonder does not accept
            spent = [every for every, noun in pairwise(move) if noun.kind == "trade"]
            move[:] = [each for each in move if each.kind != "all" or each in spent]
            at, accepted = move.index(wonders[0]) + 1, self.game.parts.table("accepts")
            move[at:at] = [
                Token("resource", thing, thing, role="with", amount=count, part=wonders[0].part)
                for thing, count in board.get("resources", {}).items()
                if count and (offered or (wonders[0].value, thing) in accepted)
            ]

    def helps(self, move: list[Token]) -> Iterator[list[Token]]:
        if not found_in(move, "trade verb=pay verb=attack not"):
            for count in range(1, self._trade + 1):
                spent = [Token("verb", "pay", "pay"), Token("trade", "", "trade", amount=count)]
                yield [*spent, move[0]._replace(joint="then"), *move[1:]]
