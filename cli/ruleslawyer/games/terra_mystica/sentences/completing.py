"""Fills in what plain words leave unsaid. The rules are asked for the spades and the cost."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import product

from ruleslawyer.asp.state import State
from ruleslawyer.asp.terms import Arguments, split
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import LANGUAGES
from ruleslawyer.games.terra_mystica.game import TerraMystica
from ruleslawyer.referee.playing import RULING, Row, Trace, play
from ruleslawyer.words.sentences.covering import Meaning

THERE = "there"  # the hex that the sentence names elsewhere
# What a meaning may hold besides commands:
#   ("enough",)                buy the spades that are lacking
#   ("digs", Count)            dig so many times, be the spades bought or an action's
#   ("by_action",)             the digging is told as an action's doing, so nothing is added to its spades
#   ("price", Resource, Count) what the player says it costs
#   ("without", Name)          the row has no such command
#   ("founds",)                the row founds a town
_NOTES = ("enough", "by_action", "price", "without", "founds")
_ONCE = (
    "transform",
    "build",
    "upgrade",
    "action",
    "decline",
    "leech",
    "pass",
)  # said twice, they are done once
_PLACE = {"build": 1, "transform": 1, "upgrade": 1, "leap": 2}  # where a command has its hex


class Completion:
    def __init__(self, game: TerraMystica, state: State, mover: str, guessed_ground: bool) -> None:
        self._game, self._state, self._mover = game, state, mover
        self._guessed_ground = guessed_ground  # then the rules cannot count the spades
        self._rewards = {code: (gives, count) for code, gives, count in game.parts.table("action_reward")}

    def rows(self, meaning: Meaning) -> list[Row]:
        notes = [each for each in meaning if each[0] in _NOTES]
        commands = [each for each in meaning if each[0] not in _NOTES]
        names = {"dig" if each[0] in ("transform", "digs") else each[0] for each in commands}
        if not commands or any(("without", name) in notes for name in names):
            raise InputError(
                "With 'not' or 'without', say also what is done.", "Uveďte i to, co se dělá, nejen co ne."
            )
        if self._falls_apart(commands):
            raise InputError(
                "Say one move, and each part of it once.", "Uveďte jeden tah a každou jeho část jednou."
            )
        whole = (
            self._with_payment(self._with_spades(self._with_volcano(_in_order(each)), notes))
            for placed in _placed(commands)
            for each in self._with_steps(placed)
        )
        return [self._priced(self._with_town(each, notes), notes) for each in whole]

    def _with_town(self, commands: Meaning, notes: Sequence[Arguments]) -> Meaning:
        """A town comes by itself. Where it does not, the row claims a tile, so that the rules say why."""
        if ("founds",) not in notes or {"town", "connect"} & {each[0] for each in commands}:
            return commands
        trace = self._played(commands)
        if trace.status == "illegal" or trace.state.value("owed", self._mover, "town_tile"):
            return commands
        return [*commands, ("town", self._game.parts.town_tiles.all[0])]

    def _falls_apart(self, commands: Meaning) -> bool:
        """Whether the parts make a row that nobody would ask about, so a word must have been mistaken."""
        names = Counter(each[0] for each in commands)
        twice = Counter(each for each in commands if each[0] == "favor")
        upgraded = {each[1] for each in commands if each[0] == "upgrade"}
        dug = {each[1] for each in commands if each[0] in ("transform", "build")} - {THERE}
        return bool(
            len({each for each in commands if each[0] == "pass"}) > 1
            or (max(twice.values(), default=0) > 1 and self._mover != "chaosmagicians")
            or (names["send"] and names["step"] and not self._has_steps(commands))
            or (len(names) > 1 and names["decline"] + names["leech"] and not self._state["offer"])
            or (names["dig"] + names["digs"] > max(len(dug), 1) and not names["action"])
            or (names["dig"] + names["digs"] and names["advance"] and not dug)
            or (commands[-1][0] == "build" and upgraded and commands[-1][1] in (THERE, *upgraded))
        )

    def _has_steps(self, commands: Meaning) -> bool:
        owed = self._state.value("owed", self._mover, "cult_step")
        return bool(owed or self._given(commands, "cult_step", "auren_step", "spades"))

    def _row(self, commands: Meaning) -> Row:
        if not commands:  # it only named the spades that are in hand
            raise InputError("Say on which hex.", "Uveďte, na kterém poli.")
        if commands[0][0] == "phase":
            return self._game.row(None, [commands[0][1]])
        text = self._game.row(self._mover, [each if each[1:] else each[0] for each in commands]).text
        return self._game.parse_row(text, self._state)

    def _played(self, commands: Meaning, cleared: Collection[str] = ()) -> Trace:
        """With no building on the `cleared` hexes."""
        state = self._state.changed(
            drops=[("building", *each) for each in self._state["building"] if each[1] in cleared]
        )
        return self._game.rulebook.engine.run(play(state, [self._row(commands)], RULING | {"pays"}))

    def _given(self, commands: Meaning, *rewards: str) -> int:
        given = (self._rewards.get(each[1], ("", 0)) for each in commands if each[0] == "action")
        return sum(count for what, count in given if what in rewards)

    def _with_steps(self, commands: Meaning) -> list[Meaning]:
        """A step in a cult is as long as its action says, and comes from an action that the player has."""
        steps = [each for each in commands if each[0] == "step"]
        whole = self._given(commands, "auren_step") if len(steps) == 1 else 0
        commands = [(*each[:2], each[2] or whole or 1) if each in steps else each for each in commands]
        if not steps or self._state.select("owed", self._mover) or commands[0][0] != "step":
            return [commands]
        held = [code for name in ("bonus", "favor") for (code,) in self._state.select(name, self._mover)]
        actions = [code for code in held if self._rewards.get(code, ("",))[0] == "cult_step"]
        return [[("action", code), *commands] for code in actions] or [commands]

    def _with_volcano(self, commands: Meaning) -> Meaning:
        """A volcano faction's digging begins with `dig 1`, which players do not say."""
        names = [each[0] for each in commands]
        if self._game.parts.home[self._mover] != "volcano" or {"dig", "digs"} & {*names}:
            return commands
        ready = {place for place, terrain in self._state["changed"] if terrain == "volcano"}
        for at, each in enumerate(commands if self._state.value("phase") == "actions" else ()):
            if each[0] == "transform" or (each[0] == "build" and each[1] not in ready):
                return (
                    commands
                    if ("digging",) in self._state["this_action"]
                    else [*commands[:at], ("dig", 1), *commands[at:]]
                )
        return commands

    def _with_payment(self, commands: Meaning) -> Meaning:
        """Steps down a cult are as many as the rules say are owed."""
        for at, each in enumerate(commands):
            if each[0] == "step_back" and not each[2]:
                state = self._played(commands[:at]).state if at else self._state
                steps = state.value("owed", self._mover, "cult_payment", default=1)
                commands = [*commands[:at], (*each[:2], steps), *commands[at + 1 :]]
        return commands

    def _with_spades(self, commands: Meaning, notes: Sequence[Arguments]) -> Meaning:
        held = self._state.value("spades", self._mover, default=0)
        free = self._given(commands, "spades", "sandstorm") + held
        commands = [
            ("dig", each[1]) if each[0] == "digs" else each
            for each in commands
            if not (each[0] == "digs" and (each[1] == free or (each[1] < free and held)))
        ]
        names = [each[0] for each in commands]
        by_action = ("by_action",) in notes or self._given(commands, "spades")
        rides = self._given(commands, "ride")
        wanted = (("enough",) in notes and not rides) or ("transform" in names and not by_action)
        if (
            not wanted
            or ("without", "dig") in notes
            or "dig" in names
            or self._state.value("phase") != "actions"
        ):
            return commands
        if self._guessed_ground:
            raise InputError(
                "Say how many spades, or give the terrain that is not known: the hex's, or the starting one.",
                "Uveďte počet lopat, nebo terén, který není znám: terén pole či startovní.",
            )
        # A dwelling needs home terrain, so the rules are asked what it takes to get all the way there.
        home = self._state.value("changed_home", self._mover, default=self._game.parts.home[self._mover])
        probe = [each for each in commands if each[0] != "step_back"]
        for built in (each for each in commands if each[0] == "build"):
            probe = [each for each in probe if each[:3] != ("transform", built[1], "homeward")]
            if not any(each[:2] == ("transform", built[1]) for each in probe):
                probe.insert(probe.index(built), ("transform", built[1], home, "any"))
        dug = {each[1] for each in probe if each[0] == "transform"}
        for name, values in (split(detail) for _, detail in self._played(probe, dug).atoms("broken")):
            if name == "lacks_spades":
                place, *_, needed, held = values
                at = next(at for at, each in enumerate(commands) if each[1:2] == (place,))
                return [*commands[:at], ("dig", needed - held), *commands[at:]]
        return commands

    def _priced(self, commands: Meaning, notes: Sequence[Arguments]) -> Row:
        """A legal move at another price than the one named is not the move that was asked about."""
        prices = [note[1:] for note in notes if note[0] == "price"]
        if prices and (trace := self._played(commands)).status != "illegal":
            items = [(what, count) for _, payer, what, count in trace.atoms("pays") if payer == self._mover]
            paid: Counter[str] = Counter()
            for what, count in items:
                paid[what] += count
            for what, count in prices:
                if (what, count) not in items and not (paid[what] and count in (None, paid[what])):
                    raise self._other_price(commands, paid)
        return self._row(commands)

    def _other_price(self, commands: Meaning, paid: Counter[str]) -> InputError:
        counted, row = self._game.rulebook.vocabulary.counted, self._row(commands).text
        en, cs = (
            ", ".join(counted(n, what, lang) for what, n in paid.items() if n) or "0" for lang in LANGUAGES
        )
        return InputError(
            f'The price is not as you say. "{row}" costs {en}.',
            f"Cena je jiná, než uvádíte. Za „{row}“ se platí: {cs}.",
        )


def _placed(commands: Meaning) -> list[Meaning]:
    """A command with no hex takes that of its nearest neighbours, earlier ones first."""
    places = [each[_PLACE[each[0]]] if each[0] in _PLACE else THERE for each in commands]
    options = []
    for at, command in enumerate(commands):
        if command[0] not in _PLACE or places[at] != THERE:
            options.append([command])
            continue
        earlier = [each for each in places[:at] if each != THERE]
        found = dict.fromkeys(earlier or [each for each in places[at:] if each != THERE][:1])
        if not found:
            raise InputError("Say on which hex.", "Uveďte, na kterém poli.")
        options.append([tuple(place if each == THERE else each for each in command) for place in found])
    return [list(each) for each in product(*options)]


def _in_order(commands: Meaning) -> Meaning:
    """Each part once, and the way to a hex and its digging before the dwelling on it."""
    ordered: Meaning = []
    for command in commands:
        name = command[0]
        repeated = ordered[-1:] == [command] and name in _ONCE and ("action", "ACTC") not in ordered
        if repeated or (name == "leap" and command in ordered):
            continue
        later = {"leap": ("build", "transform"), "transform": ("build",)}.get(name, ())
        at = next(
            (at for at, each in enumerate(ordered) if each[0] in later and each[1] in command), len(ordered)
        )
        if name == "leap" and at < len(ordered) and at and ordered[at - 1][0] in ("dig", "digs"):
            at -= 1
        if name == "digs" and [each[0] for each in ordered] == ["build"]:
            at = 0
        dug = [place for place, each in enumerate(ordered) if each[0] == "transform"]
        if name == "digs" and len(dug) == [each[0] for each in commands].count("transform") == 1:
            at = dug[0]  # "into forest, which takes three spades"
        if command == ("action", "ACTC") and not any(each[0] in ("burn", "convert") for each in ordered):
            at = 0  # "a double turn: first ..."
        if name == "transform" and ordered[-1:] == [(name, command[1], "homeward", "any")]:
            at -= bool(ordered.pop())  # "three spades on B3, and make it mountains"
        ordered.insert(at, command)
    return ordered
