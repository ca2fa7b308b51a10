"""Reads a row of moves, in English or Czech."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from ruleslawyer.asp.state import State
from ruleslawyer.asp.terms import Term, split
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.games.civilization import drawn_map
from ruleslawyer.games.civilization.components import Components
from ruleslawyer.games.civilization.players import diplomacy_card
from ruleslawyer.games.civilization.writer import seated
from ruleslawyer.reading.fields import whole_number
from ruleslawyer.reading.names import Names, fold, shortened

_UNKNOWN_COMMAND = Text("Unknown command", "Neznámý příkaz")
_VERBS = Names(
    _UNKNOWN_COMMAND,
    {
        "place": ["umísti", "umístit", "polož"],
        "lift": ["zvedni", "seber"],
        "spend": ["utrať", "utratit"],
        "upgrade": ["vylepši", "vylepšit", "nahraď"],
        "caravan": ["karavana"],
        "gain": ["gains", "získej", "získat"],
        "take": ["vezmi", "vzít"],
        "city": ["město"],
        "wonder": ["div"],
        "reinforce": ["posil", "posilni", "posílit"],
        "attack": ["útok", "zaútoč", "útoč"],
        "roll": ["hod"],
        "defender": ["obránce"],
        "liberate": ["osvoboď", "osvobodit"],
        "conquer": ["obsaď", "obsadit"],
        "use": ["použij", "použít"],
        "shift": ["přesuň"],
        "swap": ["prohoď"],
        "victory": ["vítězství"],
        "discard": ["discards", "odevzdej", "odevzdat", "zahoď", "zahodit", "odhoď", "odhodit"],
        "reveal": ["odkryj", "odkrýt"],
    },
)
_TABLE_VERBS = Names(
    _UNKNOWN_COMMAND,
    {
        "move": ["pohyb", "posun", "jdou"],
        "then": ["pak", "potom"],
        "spawn": ["návrat", "spawning"],
        "trade": ["obchod"],
        "dial": ["kotouč", "ciferník"],
        "reveal": ["odkryj", "odkrýt"],
        "victory": ["vítězství"],
    },
)
_TABLE = ("barbarians", "barbari", "event", "udalost")
_TARGETS = {
    "barbarian": "barbar\\w*",
    "city_state": "city-?state|mestsky stat",
    "city": "city|capital|mesto",
    "token": "token|zeton",
}
_TO, _FROM, _AT = "(?:to|na|do)", "(?:from|ze?|od)", "(?:at|on|in|under|to|na|pod|v)"
_AND = r"\s*(?:,|\band\b|\ba\b)\s*"
_SETTLING = r"(?i)(.+?) (?:(gains|ziskava)|discards|loses|pays|odevzdava|zahazuje|odhazuje) (.+)"
_HEX = f"({drawn_map.HEX})"
# The card that a command needs, played for the user if the row names none.
_CARD_OF = {"place": "culture", "upgrade": "science", "caravan": "economy", "city": "industry"}
_CARD_OF |= {"wonder": "industry", "reinforce": "military", "attack": "military"}
_MOST_AT_ONCE = 31
_SWAPS = ("Oracle", "Montezuma")  # `swap` is short for using the mover's leader if listed, or else the first
# What follows `use CARD`, and an example of it.
_ABILITIES = {
    **dict.fromkeys(("Hanging Gardens", "Forbidden City", "Mass Media", "Nuclear Power"), ("hex", "B2")),
    **dict.fromkeys(("Drama and Poetry", "Seoul"), ("hex hex", "B2 to B3")),
    **dict.fromkeys(_SWAPS, ("focus focus", "culture, science")),
    **dict.fromkeys(("Capitalism", "Venetian Arsenal", "Estadio do Maracana"), ("", "")),
    "Eiffel Tower": ("hex hex", "B2, C4"),
    "Steam Power": ("resource resource", "oil for marble"),
    "Geneva": ("held rival_card", "blue/Embassy for Joint War"),
    "Teddy Roosevelt": ("natural type", "Pantanal on science"),
    "Great Zimbabwe": ("piles", "science, culture"),
    "Stonehenge": ("hexes", "B2, B3"),
}
_FILLERS = r"^(?:(?:swap|swaps|place|move|shift|destroy|exchange|convert|on|at|to|from|na|z|prohod)\s+)+"


class _Form(NamedTuple):
    usage: str
    pattern: str  # what follows the command's word
    read: Callable[..., list[Term]]


class Notation:
    """Reads rows for one table, whose hexes and players they name."""

    def __init__(self, parts: Components, state: State) -> None:
        self._parts = parts
        self._state = state
        self._seated = seated(state)
        self._players = parts.players(self._seated)
        self._mover: str | None = None
        self._played: str | None = None  # the type of the last card that the row names

    def row(self, text: str) -> tuple[str | None, list[Term]]:
        """The row's mover, or None for the table, and its commands."""
        named, colon, rest = " ".join(text.split()).partition(":")
        if not colon:
            named, rest = "", named
        written = [part.strip() for part in re.split(r"[.;](?:\s|$)", rest) if part.strip()]
        if not written:
            raise InputError("The move is empty.", "Tah je prázdný.")
        if fold(named) in _TABLE or (not colon and self._is_the_tables(written)):
            return None, [each for part in written for each in self._command(part, _TABLE_VERBS)]
        self._mover = self._players.resolve(named) if colon else self._to_act()
        commands = [each for part in written for each in self._command(part, _VERBS)]
        return self._mover, self._with_card(commands)

    def _is_the_tables(self, written: list[str]) -> bool:
        """Whether a row with no name before it is nobody's turn."""
        settled = [re.fullmatch(_SETTLING, _unaccented(part)) for part in written]
        return _TABLE_VERBS.find(written[0].partition(" ")[0]) in ("victory", "reveal") or all(
            match and self._players.find(match[1]) for match in settled
        )

    def _to_act(self) -> str:
        name = self._seated[0] if len(self._seated) == 1 else self._state.value("turn")
        if name is None:
            raise InputError(
                "Say who moves, as in `red: culture. place A2`.",
                "Uveďte, kdo táhne, například `červený: kultura. umísti A2`.",
            )
        return str(name)

    def _with_card(self, commands: list[Term]) -> list[Term]:
        names = [split(each)[0] for each in commands]
        needed = next((_CARD_OF[name] for name in names if name in _CARD_OF), None)
        used = {arguments[:1] for name, arguments in map(split, commands) if name == "use"}
        # Dice with no attack before them belong to an earlier row, whose card goes on.
        resumed = "roll" in names and "attack" not in names[: names.index("roll")]
        if (
            "play" in names
            or needed is None
            or resumed
            or used.intersection(self._parts.table("places_without_card"))
        ):
            return commands
        start = next(place for place, name in enumerate(names) if name in (*_CARD_OF, "spend", "tap"))
        return [*commands[:start], ("play", needed, "any"), *commands[start:]]

    def _command(self, text: str, verbs: Names) -> list[Term]:
        if self._mover and (
            card := self._parts.names("focus").find(re.sub(r"(?i)^(play|zahraj) ", "", text))
        ):
            focus = self._played = self._parts.type_of[card]
            return [("play", focus, "any" if card == focus else card)]
        plain = _unaccented(text)
        if match := re.fullmatch(_SETTLING, plain):
            who = "defender" if _VERBS.find(match[1]) == "defender" else self._players.resolve(match[1])
            name, kind = ("gain", "gain") if match[2] else ("discard", "focus")
            return [(name, who, each) for each in self._counted(match[3], kind)]
        word, _, rest = plain.partition(" ")
        if verbs.find(word) is None and not rest and self._mover:
            known = {
                **dict.fromkeys(verbs.all, ()),
                **{each: self._parts.spellings(each) for each in set(_CARD_OF.values())},
            }
            Names(_UNKNOWN_COMMAND, known).resolve(text)
        form = self._forms[verbs.resolve(text.partition(" ")[0])]
        match = re.fullmatch(form.pattern, rest, re.IGNORECASE)
        if not match:
            raise _misread(text, form.usage)
        return form.read(*match.groups())

    @cached_property
    def _forms(self) -> dict[str, _Form]:
        place, name = self._hex, self._name
        kinds = "|".join(_TARGETS.values())
        return {
            "place": _Form("place A2, B2", "(.+)", lambda text: self._each("place", text)),
            "lift": _Form("lift A2", "(.+)", lambda text: self._each("lift", text)),
            "reinforce": _Form("reinforce B1, B2", "(.+)", lambda text: self._each("reinforce", text)),
            "spend": _Form("spend 1", r"(.+?)(?: trade)?(?: tokens?)?", self._spend),
            "upgrade": _Form(
                "upgrade [Pottery] to Currency",
                rf"(?:(.+?) )??{_TO} (.+?)(?: (?:replacing|misto) (.+))?",
                self._upgrade,
            ),
            "caravan": _Form(
                "caravan A1 to B4",
                rf"(?:{_FROM} )?(?:(.+?) )??{_TO} (.+)",
                lambda start, end: [("caravan", place(start) if start else "any", place(end))],
            ),
            "gain": _Form(
                "gain science, military",
                "(.+)",
                lambda text: [("gain", self._mover or "", each) for each in self._counted(text, "gain")],
            ),
            "discard": _Form(
                "discard science",
                "(.+)",
                lambda text: [("discard", self._mover or "", each) for each in self._counted(text, "focus")],
            ),
            "reveal": _Form("reveal Pyramids", "(.+)", lambda text: [("reveal", name("wonder", text))]),
            "take": _Form("take Joint War [from blue]", rf"(.+?)(?: {_FROM} (.+))?", self._take),
            "city": _Form(
                "city B3 [from A1]",
                rf"(?:{_AT} )?(\S+)(?: {_FROM} (\S+))?",
                lambda site, start: [("city", place(site), place(start) if start else "any")],
            ),
            "wonder": _Form(
                "wonder Stonehenge at A1 [paying marble, marble]",
                rf"(.*?)(?:(?:^| )({_AT}) {_HEX})?(?: (?:paying|with|za|platim|zaplatim) (.+))?",
                self._wonder,
            ),
            "attack": _Form(
                "attack A3 from A1",
                rf"(?:(?:the|na) )?(?:({kinds}) (?:{_AT} )?)?(.+?)(?: {_FROM} (.+))?",
                self._attack,
            ),
            "roll": _Form(
                "roll 4 vs 2",
                r"(\d+)(?:(?: (?:vs?|versus|against|proti|ku) | ?[:-] ?)(\d+))?",
                lambda ours, theirs: [("roll", self._die(ours), self._die(theirs) if theirs else "none")],
            ),
            "defender": _Form(
                "defender spends 2",
                r"(?:spends?|utraci|utrati) (\d+)",
                lambda count: [("defend", whole_number(count, 0, _MOST_AT_ONCE))],
            ),
            "liberate": _Form("liberate", "", lambda: [("fight", "liberate")]),
            "conquer": _Form("conquer", "", lambda: [("fight", "conquer")]),
            "use": _Form("use Oracle culture, science", "(.+)", self._use),
            "shift": _Form("shift B2 to B3", "(.+)", lambda text: self._use(f"Drama and Poetry {text}")),
            "swap": _Form("swap culture, science", "(.+)", self._swap),
            "victory": _Form("victory", "", lambda: ["victory"]),
            "move": _Form("move east", rf"(?:{_TO} )?(.+)", lambda way: [("march", name("direction", way))]),
            "then": _Form(
                "then A3 moves northwest",
                rf"(\S+) (?:moves? |jdou |jde )?(?:{_TO} )?(.+)",
                lambda start, way: [("scatter", place(start), name("direction", way))],
            ),
            "spawn": _Form("spawn", "", lambda: ["spawn"]),
            "trade": _Form("trade", "", lambda: ["trade_event"]),
            "dial": _Form("dial", "", lambda: ["turn_dial"]),
        }

    @cached_property
    def _hexes(self) -> set[str]:
        return {place for place, _ in self._state["terrain"]}

    def _hex(self, text: str) -> str:
        """A hex, or a city-state by its name."""
        state = self._parts.names("city_state").find(text)
        return str(
            (state and self._state.value("city_state", state)) or drawn_map.hex_named(text, self._hexes)
        )

    def _name(self, kind: str, text: str) -> Term:
        if kind == "hex":
            return self._hex(text)
        if kind == "held":
            card, giver = diplomacy_card(text, self._parts, self._players)
            return "of", self._parts.names("rival_card").resolve(card), giver or "any"
        return self._parts.names(kind).resolve(text)

    def _die(self, text: str) -> int:
        faces = [face for (face,) in self._parts.table("die_face")]
        face = whole_number(text, min(faces), max(faces))
        if face not in faces:
            raise InputError(f"The die has no {face}.", f"Na kostce není {face}.")
        return face

    def _each(self, command: str, text: str) -> list[Term]:
        places = re.split(rf"(?i){_AND}|\s+", re.sub(rf"(?i)^{_AT} ", "", text))
        return [(command, self._hex(each)) for each in places if each] or [(command, self._hex(text))]

    def _counted(self, text: str, kind: str) -> list[Term]:
        """`marble, 2 oil` as one name for each."""
        found: list[Term] = []
        for part in re.split(_AND, text):
            match = re.fullmatch(r"(?:(\d+) ?x? )?(.*)", part)
            count, name = match.groups() if match else (None, part)
            found += [self._name(kind, name)] * (whole_number(count, 1, _MOST_AT_ONCE) if count else 1)
        return found

    def _spend(self, text: str) -> list[Term]:
        return [
            ("spend", whole_number(part, 0, _MOST_AT_ONCE))
            if part.isdigit()
            else ("tap", self._name("reusable", part))
            for part in re.split(_AND, text)
        ]

    def _upgrade(self, old: str | None, new: str, replaced: str | None) -> list[Term]:
        old = old or replaced
        return [
            ("upgrade", self._name("card", each.strip()), self._name("focus", old) if old else "any")
            for each in new.split(",")
        ]

    def _take(self, text: str, giver: str | None) -> list[Term]:
        card, named = diplomacy_card(text, self._parts, self._players)
        source = giver or named
        return [("take", card, "any" if source is None or named == card else self._players.resolve(source))]

    def _wonder(self, name: str, word: str | None, site: str | None, payment: str | None) -> list[Term]:
        if not name and site and not payment:
            return [("house", "any", self._hex(site))]
        if site and not payment and self._is_built(wonder := self._name("wonder", name), word):
            return [("house", wonder, self._hex(site))]
        paid = Counter(self._counted(payment, "payment") if payment else ())
        return [
            ("wonder", self._name("wonder", name), self._hex(site) if site else "any"),
            *(("pay", thing, count) for thing, count in paid.items()),
        ]

    def _is_built(self, wonder: Term, word: str | None) -> bool:
        """Whether `wonder Petra to A3` gives a site to a wonder that is there, rather than builds it."""
        if self._played == "industry":
            return False
        built = any(each == wonder for _, each, _ in self._state["wonder"])
        waiting = (self._mover, wonder, "nowhere") in self._state["wonder"]
        return waiting or (built and (self._played == "military" or (word or "").lower() == "to"))

    def _attack(self, kind: str | None, target: str, start: str | None) -> list[Term]:
        meant = next(
            (name for name, words in _TARGETS.items() if re.fullmatch(words, kind or "", re.I)), None
        )
        meant = meant or ("city_state" if self._parts.names("city_state").find(target) else "any")
        return [("attack", self._hex(target), self._hex(start) if start else "any", meant)]

    def _swap(self, text: str) -> list[Term]:
        leader = self._state.value("leader", self._mover or "")
        return self._use(f"{leader if leader in _SWAPS else _SWAPS[0]} {text}")

    def _use(self, text: str) -> list[Term]:
        words, cards = text.replace(":", " ").split(), self._parts.names("any_card")
        size = next((size for size in range(4, 0, -1) if cards.find(" ".join(words[:size]))), 1)
        card = cards.resolve(" ".join(words[:size]))
        if card not in _ABILITIES:
            raise InputError(
                f"{card} needs no `use`: it works by itself.", f"{card} se nepoužívá příkazem: působí samo."
            )
        rest = re.sub(_FILLERS, "", " ".join(words[size:]), flags=re.IGNORECASE)
        kinds, example = _ABILITIES[card][0].split(), _ABILITIES[card][1]
        if not kinds:
            return [("use", card, "none", "none"), *(self._command(rest, _VERBS) if rest else ())]
        if kinds == ["hexes"]:
            return [("use", card, split(each)[1][0], "none") for each in self._each("place", rest)]
        if kinds == ["piles"]:
            return [("use", card, each, "none") for each in self._counted(rest, "focus")]
        between = r"(?i)\s*,\s*| (?:to|for|with|on|na|za|s|se) | (?:and|a) (?!poe)"
        things = re.split(between + (r"|\s+" if kinds[0] == "hex" else ""), rest)
        things = rest.split() if len(things) < len(kinds) else things
        if len(things) != len(kinds) or not rest:
            raise _misread(f"use {text}", f"use {card} {example}")
        named = [self._name(kind, thing) for kind, thing in zip(kinds, things, strict=True)]
        return [("use", card, *named, *["none"] * (2 - len(named)))]


def _unaccented(text: str) -> str:
    return re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))


def _misread(text: str, usage: str) -> InputError:
    shown = shortened(text)
    return InputError(f"Cannot read '{shown}'. Write: {usage}", f"Nerozumím „{shown}“. Napište: {usage}")
