"""Gathers the readers, and makes a row of what they found."""

from itertools import pairwise

from ruleslawyer.asp.terms import Term
from ruleslawyer.base.errors import InputError
from ruleslawyer.games.civilization.sentences.combat import CombatReaders
from ruleslawyer.games.civilization.sentences.events import EventReaders
from ruleslawyer.games.civilization.sentences.pieces import PieceReaders
from ruleslawyer.referee.playing import Row
from ruleslawyer.words.sentences.covering import Grammar, Meaning, Reader

_COMBAT = ("attack", "roll", "spend", "tap", "defend", "fight")  # in the order of play
_TABLE = ("reveal", "march", "scatter", "spawn", "trade_event", "turn_dial")
_WEAK = "level verb=move verb=make verb=use verb=take have steps"


class CivilizationPhrasebook(PieceReaders, CombatReaders, EventReaders):
    notation_words = (
        "culture science economy industry military place lift spend upgrade caravan gain take city wonder "
        "reinforce attack roll defender liberate conquer use shift swap victory move then spawn trade dial"
    )

    def grammar(self) -> Grammar:
        riders: list[Reader] = [self._roll, self._spend]
        deeds: list[Reader] = [
            self._place,
            self._city,
            self._wonder,
            self._caravan,
            self._attack,
            self._reinforce,
        ]
        others = [self._play, self._upgrade, self._fight, self._gain, self._take, self._use, self._house]
        readers = [*deeds, *others, self._without, self._barbarians, self._event, self._reveal, *riders]
        return Grammar(readers, riders, ("number", "trade"), _WEAK)

    def completed(self, meaning: Meaning) -> list[Row]:
        if self._attack_is_open() and meaning[0][0] == "roll":  # the dice of an earlier row's attack
            ordered = _in_order([("attack",), *meaning])[1:]
        else:
            ordered = _in_order(meaning)
        commands: list[Term] = [each if each[1:] else each[0] for each in ordered]
        if (
            {each[0] for each in meaning} == {"spend"}
            and not self.state["this_turn"]
            and not self.mentioned("wonder")
        ):
            raise InputError("Say which card is played.", "Uveďte, která karta se hraje.")
        of_table = {each[0] in _TABLE for each in meaning if each[0] not in ("gain", "discard", "reveal")}
        of_table = of_table or {meaning[0][0] == "reveal"}
        if len(of_table) > 1:
            raise InputError(
                "Give the table's step and the player's move apart.", "Krok stolu a tah hráče uveďte zvlášť."
            )
        claimed = commands != ["victory"] or self.mentioned("me")
        text = self.game.row(self.mover if claimed and True not in of_table else None, commands).text
        try:
            return [self.game.parse_row(text, self.state)]
        except InputError:
            raise InputError(
                "Say which card is used, and on what.", "Uveďte, která karta se používá a na co."
            ) from None


def _in_order(meaning: Meaning) -> Meaning:
    """The card comes before its deed, and each attack's parts stand in the order of play."""
    commands = list(meaning)
    names = [each[0] for each in commands]
    plays = [each for each in commands if each[0] == "play"]
    again = any(each[0] == "use" or each[:2] == ("wonder", "Venetian Arsenal") for each in commands)
    if plays and all(each == plays[0] for each in plays) and not (again and (plays[1:] or "use" in names)):
        opening = next((at for at, each in enumerate(commands) if each[0] not in ("gain", "discard")), 0)
        commands = [each for each in commands if each[0] != "play"]
        commands.insert(opening, plays[0])
    twice = names.count("spend") > max(names.count("attack"), len(plays), 1)
    if twice or any(one[0] == other[0] == "spend" for one, other in pairwise(commands)):
        raise InputError("Say once how many trade tokens are spent.", "Uveďte jednou, kolik zboží se utrácí.")
    attacks = [at for at, each in enumerate(commands) if each[0] == "attack"]
    if not attacks:
        if any(each[0] == "roll" for each in commands):
            raise InputError("Say what is attacked.", "Uveďte, na co se útočí.")
        return commands
    starts = [min(at for at, each in enumerate(commands) if each[0] in _COMBAT), *attacks[1:], len(commands)]
    ordered = commands[: starts[0]]
    for start, end in pairwise(starts):
        combat = commands[start:end]
        rolls = [each for each in combat if each[0] == "roll"]
        dice = [[each[side] for each in rolls if each[side] != "none"] for side in (1, 2)]
        if rolls and (len(dice[0]) != 1 or dice[1][1:]):
            raise InputError("Say what each side rolled, once.", "Uveďte jednou, co která strana hodila.")
        combat = [each for each in combat if each not in rolls] + [
            ("roll", *dice[0], *(dice[1] or ["none"]))
        ] * bool(rolls)
        ordered += sorted(
            combat, key=lambda each: _COMBAT.index(each[0]) if each[0] in _COMBAT else len(_COMBAT)
        )
    return ordered
