"""What stands above the first move: the settings, the auction and the seats. Refuses what is not covered."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.games.terra_mystica.bga.lines import Line
from ruleslawyer.games.terra_mystica.components import Components, from_expansion
from ruleslawyer.reading.names import fold, shortened

KINDS = ("setting", "offer", "bid", "auction_over", "seated")
_FAN_FACTIONS = re.compile(
    "archivists|architects|atlanteans|chashdallah|childrenofthewyrm|conspirators|djinni|dyniongeifr"
    "|(?:the)?enlightened|firewalkers|geologists|goblins|kingdomofember|changelings|prospectors|golddiggers"
    "|selkies|snowshamans|timetravell?ers|treasurers|wisps"
)
# Each with words that a log in that language is likely to hold.
_LANGUAGES = {
    Text("Czech", "češtině"): "získává hráč fáze staví dělníci",
    Text("German", "němčině"): "erhält und für eine baut",
    Text("French", "francouzštině"): "une pour reçoit construit gagne",
    Text("Spanish", "španělštině"): "obtiene construye trabajadores monedas recibe",
    Text("Italian", "italštině"): "ottiene costruisce lavoratori monete riceve",
    Text("Polish", "polštině"): "otrzymuje buduje faza robotników monet",
}
_ANOTHER_LANGUAGE = Text("another language", "jiném jazyce")


def not_english(text: str) -> InputError:
    words = set(re.findall(r"\w+", text.lower()))
    hits = {name: len(words.intersection(usual.split())) for name, usual in _LANGUAGES.items()}
    name = max(hits, key=hits.__getitem__) if max(hits.values()) > 1 else _ANOTHER_LANGUAGE
    return InputError(
        f"This looks like a Board Game Arena log in {name.en}. Only English is covered: "
        "switch the site's language, and copy the log again.",
        f"Toto vypadá jako záznam z Board Game Arena v {name.cs}. Pokryta je jen angličtina: "
        "přepněte jazyk serveru a záznam zkopírujte znovu.",
    )


def landscapes() -> InputError:
    return from_expansion("The setting 'Landscapes'", "Nastavení „Landscapes“ (zvláštní krajiny)")


@dataclass
class Header:
    parts: Components
    factions: dict[str, str] = field(default_factory=dict)  # by person
    points: dict[str, tuple[int, int]] = field(default_factory=dict)  # the line that states them, and they
    bids: dict[str, list[tuple[str, int]]] = field(default_factory=dict)  # by person
    auction_over: bool = False
    seats: dict[str, int] = field(default_factory=dict)  # by home terrain: either side of a board may play
    mini_expansions: bool = True
    end: int = 0

    def read(self, line: Line, all_factions: Sequence[str]) -> None:
        self.end = line.number
        if line.kind == "setting":
            return self._setting(line.parts["name"], line.parts["value"], all_factions)
        if line.kind == "auction_over":
            self.auction_over = True
            return None
        faction, name = self._faction(line.parts["faction"]), line.name or ""
        if line.kind == "offer":
            self.seats[self.parts.home[faction]] = line.count("seat")
        elif line.kind == "bid":
            self.bids.setdefault(name, []).append((faction, line.count("vp")))
        elif name in self.factions or faction in self.factions.values():
            twice = shortened(name) if name in self.factions else faction
            raise InputError(f"'{twice}' is seated twice.", f"„{twice}“ je ve hře dvakrát.")
        else:
            self.factions[name] = faction
            if "vp" in line.parts:
                self.points[faction] = line.number, line.count("vp")

    def finished(self) -> "Header":
        """Once the first move comes."""
        most = self.parts.number("most_players")
        if not 0 < len(self.factions) <= most:
            raise InputError(
                f"Before the first move, the log must seat 1 to {most} players (`NAME is playing the ... "
                "Faction`). Copy it from its very beginning, with the oldest line first.",
                f"Před prvním tahem musí záznam uvést 1 až {most} hráčů (`JMÉNO is playing the ... "
                "Faction`). Zkopírujte jej od úplného začátku, od nejstaršího řádku.",
            )
        return self

    @property
    def options(self) -> list[str]:
        return sorted({option for _, option in self.parts.table("expansion_tile") if self.mini_expansions})

    def winning_bids(self) -> dict[str, int]:
        """Of an open auction. One with sealed bids has no end marker, and its bids are only limits."""
        last = {name: bids[-1] for name, bids in self.bids.items() if self.auction_over}
        sealed = all(
            [each for each, _ in bids] == sorted(self.factions.values()) for bids in self.bids.values()
        )
        return {
            faction: points
            for name, (faction, points) in last.items()
            if self.factions.get(name) == faction and not sealed
        }

    def order(self, first_picks: Sequence[str]) -> list[str]:
        """The seats on offer, or else the first picks of bonus cards in reverse."""
        factions = list(self.factions.values())
        if all(self.parts.home[each] in self.seats for each in factions):
            return sorted(factions, key=lambda each: self.seats[self.parts.home[each]])
        return list(reversed(first_picks)) if sorted(first_picks) == sorted(factions) else factions

    def _faction(self, text: str) -> str:
        if _FAN_FACTIONS.fullmatch(fold(text)):
            raise from_expansion(f"The fan faction '{text}'", f"Fanouškovská rasa „{text}“")
        return self.parts.factions.resolve(text)

    def _setting(self, name: str, value: str, all_factions: Sequence[str]) -> None:
        key, on = fold(name), fold(value) not in ("off", "no", "none", "disabled")
        shown = shortened(f"{name}: {value}")
        if key == "gameboard":
            if fold(value) not in ("basegame", "base", "original"):
                raise from_expansion(f"The board '{shortened(value)}'", f"Herní plán „{shortened(value)}“")
        elif key.startswith("mini"):
            self.mini_expansions = on
        elif on:
            strangers = [shortened(each) for each in all_factions if not self.parts.factions.find(each)]
            named = f" ({', '.join(strangers[:5])})" if strangers and key.endswith("factions") else ""
            raise from_expansion(f"The setting '{shown}'{named}", f"Nastavení „{shown}“{named}")
