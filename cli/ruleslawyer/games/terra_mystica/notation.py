"""Reads moves in the notation of terra.snellman.net, with our additions."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ruleslawyer.asp.state import Step
from ruleslawyer.asp.terms import Term, split
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.games.terra_mystica.components import Components
from ruleslawyer.games.terra_mystica.reader import bridge_ends, player
from ruleslawyer.reading.fields import whole_number
from ruleslawyer.reading.names import Names, fold, shortened

UNKNOWN_COMMAND = Text("Unknown command", "Neznámý příkaz")
TABLE_STEPS = Names(
    UNKNOWN_COMMAND,
    {"income": ["příjem"], "cult_bonus": ["bonusy z kultů"], "score": ["bodování", "final scoring"]},
)
# What `-CODE` gives up, under the site's names.
WAIVED = {
    "SPADE": "spades",
    "FREE_D": "ride",
    "FREE_TP": "free_upgrade",
    "FREE_TF": "sandstorm",
    "BRIDGE": "bridge",
    "CULT": "cult_step",
    "CONVERT_W_TO_P": "exchange",
    "GAIN_P3_FOR_VP": "token_purchase",
}
_OTHER_VERBS = {"pick-color": ("pick-colour",), "unlock-terrain": ("unlock",)}
_MOST_AT_ONCE = 20  # tiles, steps or spades in one command


class _Form(NamedTuple):
    usage: str
    pattern: str  # what follows the command's word
    read: Callable[..., list[Term]]


def steps(mover: Term | None, commands: Sequence[Term]) -> tuple[Step, ...]:
    """A player's row closes with `end`, where the rules pass the turn on."""
    return tuple(Step(mover, (command,)) for command in (*commands, *(() if mover is None else ("end",))))


def in_order(commands: Sequence[Term], first: Sequence[Term]) -> list[Term]:
    """The commands with these names go first. The rules list them, in `taken_first`."""
    return sorted(commands, key=lambda command: split(command)[0] not in first)


class Notation:
    def __init__(self, parts: Components) -> None:
        self._parts = parts
        self.command = lru_cache(maxsize=4_096)(self._command)
        leap = r"(?:to )?(\S+)(?: from (\S+))?"
        answer = r"(\d+)? ?(?:(?:pw|power) ?)?(?:from (.+))?"
        self._forms = {
            "build": _Form("build E6", r"(\S+)", lambda place: [("build", self._hex(place))]),
            "dig": _Form("dig 2", r"(\d+)", lambda count: [("dig", whole_number(count, 1, _MOST_AT_ONCE))]),
            "transform": _Form(
                "transform E6 [to forest] [using 4]",
                r"(\S+)(?: to (.+?))?(?: using (\d+)(?: spades?)?)?",
                self._transform,
            ),
            "upgrade": _Form("upgrade E6 to TP|TE|SH|SA", r"(\S+) to (.+)", self._upgrade),
            "action": _Form("action ACT6", r"(.+)", lambda code: [("action", parts.actions.resolve(code))]),
            "send": _Form("send p to FIRE [for 3]", r"(?:(?:p|priest) )?to (\S+)(?: for (\d+))?", self._send),
            "advance": _Form(
                "advance ship|dig", r"(\S+)", lambda track: [("advance", parts.tracks.resolve(track))]
            ),
            "bridge": _Form("bridge F1:H1", r"(.+)", lambda ends: [("bridge", *bridge_ends(ends, parts))]),
            "connect": _Form("connect r20", r"(\w+)(?: ?: ?(\w+)(?: ?: ?(\w+))?)?", self._connect),
            "convert": _Form("convert 3PW to 1W", r"(\d+)? ?(\D+?) to (\d+)? ?(\D+)", self._convert),
            "burn": _Form(
                "burn 2", r"(\d+)(?: ?(?:pw|power))?", lambda count: [("burn", whole_number(count))]
            ),
            "leech": _Form("leech 2 from witches", answer, lambda *named: self._answer("leech", *named)),
            "decline": _Form(
                "decline [2 from witches]", answer, lambda *named: self._answer("decline", *named)
            ),
            "pass": _Form("pass [BON4]", r"(.+)?", self._pass),
            "tunnel": _Form("tunnel E5 [from E7]", leap, lambda *places: self._leap("tunnel", *places)),
            "carpet": _Form("carpet E5 [from E7]", leap, lambda *places: self._leap("carpet", *places)),
            "top": _Form("top FIRE", r"(.+)", self._top),
            "wait": _Form("wait", "", lambda: ["wait"]),
            "done": _Form("done", "", lambda: ["done"]),
            "resign": _Form("resign", "", lambda: ["drop"]),
        }
        if parts.expanded:
            self._forms |= {
                "pick-color": _Form("pick-color red", r"(.+)", self._pick),
                "shift": _Form(
                    "shift to red [for tokens]",
                    r"(?:(?:to )?(?!for )(.+?))?(?: ?\bfor (power|pw|tokens?))?",
                    self._shift,
                ),
                "setup": _Form("setup", "", lambda: ["sit_down"]),
                "gain": _Form("gain P3 for VP", r"1? ?p3 for 1? ?vp", lambda: ["buy_token"]),
                "unlock-terrain": _Form("unlock-terrain red|gain-priest", r"(.+)", self._unlock),
            }
        self._verbs = Names(UNKNOWN_COMMAND, {verb: _OTHER_VERBS.get(verb, ()) for verb in self._forms})

    def row(self, text: str, seated: list[str], to_act: str | None) -> tuple[str | None, list[Term]]:
        """The row's mover and commands. With no `faction:` in front, the mover is `to_act`."""
        text = " ".join(text.split())
        if table_step := TABLE_STEPS.find(text.rstrip(".")):
            return None, [table_step]
        if match := re.fullmatch(r"drop-faction (.+)", text, re.IGNORECASE):
            return player(match[1], seated, self._parts), ["drop"]
        if match := re.fullmatch(r"([^\d:.+]+?) ?: ?(.*)", text):
            mover, body = player(match[1], seated, self._parts), match[2]
            return mover, self.commands(body)
        commands = self.commands(text)
        if to_act is None:
            raise InputError(
                "Say whose move it is.", "Uveďte, čí je to tah.", nearest=f"{seated[0]}: {shortened(text)}"
            )
        return to_act, commands

    def commands(self, body: str) -> list[Term]:
        commands = [
            command
            for part in re.split(r"[.;]", body)
            if part.strip()
            for command in self.command(part.strip())
        ]
        if not commands:
            raise InputError("The move has no command.", "Tah neobsahuje žádný příkaz.")
        return _in_playing_order(commands)

    def _command(self, text: str) -> list[Term]:
        if text[0] in "+-":
            return self._adjustment(text)
        word, _, rest = text.partition(" ")
        if self._verbs.find(word) is None and (table_step := TABLE_STEPS.nearest(text)) and not rest:
            nearest = self._verbs.nearest(word) or table_step.replace("_", "-")
            shown = shortened(word)
            raise InputError(
                f"{UNKNOWN_COMMAND.en} '{shown}'.", f"{UNKNOWN_COMMAND.cs} „{shown}“.", nearest=nearest
            )
        form = self._forms[self._verbs.resolve(word)]
        match = re.fullmatch(form.pattern, rest, re.IGNORECASE)
        if match is None:
            shown = shortened(text)
            raise InputError(
                f"Cannot read '{shown}'. Write it like: {form.usage}",
                f"Nerozumím „{shown}“. Pište například: {form.usage}",
            )
        return form.read(*match.groups())

    def _hex(self, text: str) -> str:
        return self._parts.hexes.resolve(text)

    def _transform(self, place: str, terrain: str | None, using: str | None) -> list[Term]:
        to = self._parts.terrains.resolve(terrain) if terrain else "homeward"
        return [
            ("transform", self._hex(place), to, whole_number(using, 0, _MOST_AT_ONCE) if using else "any")
        ]

    def _upgrade(self, place: str, building: str) -> list[Term]:
        return [("upgrade", self._hex(place), self._parts.buildings.resolve(building))]

    def _send(self, cult: str, worth: str | None) -> list[Term]:
        return [("send", self._parts.cults.resolve(cult), whole_number(worth) if worth else "best")]

    def _connect(self, place: str, *others: str | None) -> list[Term]:
        if not any(others):
            return [("connect", self._parts.rivers.resolve(place))]
        return [("connect", ("between", *(self._hex(each) for each in (place, *others) if each)))]

    def _convert(self, given: str | None, give: str, got: str | None, get: str) -> list[Term]:
        if get.lower() == "bridge":  # the Engineers' action, as old logs write it
            return [("action", "ACTE")]
        resource = self._parts.resources.resolve
        return [
            (
                "convert",
                whole_number(given or "1", 1),
                resource(give),
                whole_number(got or "1", 1),
                resource(get),
            )
        ]

    def _answer(self, verb: str, power: str | None, builder: str | None) -> list[Term]:
        source = self._parts.factions.resolve(builder) if builder else "anyone"
        return [(verb, whole_number(power) if power else "any", source)]

    def _pass(self, card: str | None) -> list[Term]:
        return [("pass", self._parts.bonus_cards.resolve(card) if card else "none")]

    def _leap(self, kind: str, place: str, start: str | None) -> list[Term]:
        return [("leap", kind, self._hex(place), self._hex(start) if start else "anywhere")]

    def _pick(self, terrain: str) -> list[Term]:
        return [("pick_terrain", self._parts.terrains.resolve(terrain))]

    def _shift(self, terrain: str | None, means: str | None) -> list[Term]:
        paid_in = "token" if fold(means or "").startswith("token") else "power"
        return [("shift", paid_in), *self._pick(terrain)] if terrain else [("shift", paid_in)]

    def _unlock(self, name: str) -> list[Term]:
        return [
            (
                "unlock",
                "priest" if fold(name) in ("gainpriest", "priest") else self._parts.terrains.resolve(name),
            )
        ]

    def _top(self, cults: str) -> list[Term]:
        return [
            ("top", self._parts.cults.resolve(cult))
            for cult in re.split(r"[, ]+", cults)
            if cult.lower() not in ("and", "top")
        ]

    def _adjustment(self, text: str) -> list[Term]:
        """`+FAV11`, `+2TW3`, `+TW5 top FIRE`, `+2AIR`, `-SPADE`, `-WATER`."""
        parts = self._parts
        match = re.fullmatch(r"([+-]) ?(\d*) ?(.*?)(?: top (.+))?", text, re.IGNORECASE)
        assert match is not None  # every part of the pattern after the sign may be empty
        count = whole_number(match[2] or "1", 1, _MOST_AT_ONCE)
        tops = self._top(match[4]) if match[4] else []
        if cult := parts.cults.find(match[3]):
            return [("step" if match[1] == "+" else "step_back", cult, count), *tops]
        if match[1] == "-":
            code = Names(Text("Nothing to give up is called", "Nelze se vzdát odměny"), list(WAIVED)).resolve(
                match[3]
            )
            return [("waive", WAIVED[code], count)]
        kinds = {"favor": parts.favor_tiles, "town": parts.town_tiles, "pass": parts.bonus_cards}
        codes = {code: name for name, names in kinds.items() for code in names.all}
        code = Names(
            Text("Unknown tile or cult", "Neznámá destička či kult"), [*codes, *parts.cults.all]
        ).resolve(match[3])
        return [*[(codes[code], code)] * count, *tops]


def _in_playing_order(commands: list[Term]) -> list[Term]:
    """Puts right the few orders of writing that mean nothing else."""
    ordered: list[Term] = []
    for command in commands:
        name, arguments = split(command)
        last = split(ordered[-1]) if ordered else ("", ())
        if name == "action" and last[0] == "dig":  # `dig 1. action ACT5`
            ordered.insert(-1, command)
        elif name == "pass" and last == ("pass", ("none",)) and arguments != ("none",):  # `pass. +BON3`
            ordered[-1] = command
        elif name == "leap" and last[0] in ("build", "transform") and last[1][0] == arguments[1]:
            ordered.insert(-1, command)
        else:
            ordered.append(command)
    return ordered
