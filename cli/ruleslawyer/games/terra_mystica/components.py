"""The names and starting values that the readers need, all taken from `facts/`."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from ruleslawyer.asp.terms import Arguments
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.reading.names import Names, fold
from ruleslawyer.rulebook.rulebook import Rulebook

BUILDING_KEYS = {
    "dwelling": "dwellings",
    "trading_house": "trading-houses",
    "temple": "temples",
    "stronghold": "stronghold",
    "sanctuary": "sanctuary",
}
STOCKS = ("coins", "workers", "priests")
PHASES = ("setup", "income", "actions", "cult_bonus", "final_scoring", "finished")
OPTIONS = Names(
    Text("Unknown option", "Neznámá volba"),
    [
        *("mini-expansion-1", "shipping-bonus", "temple-scoring-tile", "variable-turn-order"),
        *("errata-cultist-power", "strict-leech", "strict-darkling-sh", "strict-chaosmagician-sh"),
        *("maintain-player-order", "email-notify"),
    ],
)
_EXPANSION_FACTIONS = ("icemaidens", "yetis", "acolytes", "dragonlords", "shapeshifters", "riverwalkers")


def from_expansion(en: str, cs: str) -> InputError:
    return InputError(
        f"{en} is from an expansion, which is not covered here.",
        f"{cs} je z rozšíření, které zde pokryto není.",
    )


class _Factions(Names):
    def resolve(self, text: str) -> str:
        name = fold(text)
        if name.startswith(_EXPANSION_FACTIONS) and self.find(text) is None:
            raise from_expansion(f"The faction '{name[:20]}'", f"Rasa „{name[:20]}“")
        return super().resolve(text)


class Components:
    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook

    @property
    def amended(self) -> bool:
        return bool(self._rulebook.house_files)

    @property
    def expanded(self) -> bool:
        """Whether the rules of Fire & Ice are loaded."""
        return self.variants["expansion"] != "base"

    def expansion_table(self, name: str) -> list[Arguments]:
        return self.table(name) if self.expanded else []

    @property
    def variants(self) -> dict[str, str]:
        return dict(self._rulebook.variants)

    @cached_property
    def maps(self) -> Names:
        return self._rulebook.variant_names("map")

    def table(self, name: str) -> list[Arguments]:
        return self._rulebook.engine.table(name)

    def number(self, name: str) -> int:
        return int(self.table(name)[0][0])

    def spellings(self, name: str) -> list[str]:
        return self._rulebook.vocabulary.spellings(name)

    def _words(self, en: str, cs: str, names: Iterable[str]) -> Names:
        return self._rulebook.vocabulary.names(Text(en, cs), names)

    def _tiles(self, en: str, cs: str, kind: str) -> Names:
        return self._printed(en, cs, [code for code, each, _ in self.table("tile") if each == kind], kind)

    def _printed(self, en: str, cs: str, codes: Iterable[str], kind: str = "") -> Names:
        """Each by its code, or by what is printed on it."""

        def described(text: str) -> str | None:
            from ruleslawyer.games.terra_mystica.tile_words import tile_called

            return tile_called(text, kind, self, self._rulebook.folder)

        spellings = {code: [each.strip("„“”") for each in self.spellings(code)] for code in codes}
        return Names(Text(en, cs), spellings, described)

    @cached_property
    def printed(self) -> dict[str, str]:
        """Each space's printed terrain."""
        return {name: terrain for name, _, _, terrain in self.table("space")}

    @cached_property
    def home(self) -> dict[str, str]:
        return dict(self.table("home"))

    @cached_property
    def start(self) -> dict[tuple[str, str], Any]:
        return {(faction, key): value for faction, key, value in self.table("start")}

    @cached_property
    def hexes(self) -> Names:
        return Names(Text("Unknown hex", "Neznámé pole"), list(self.printed))

    @cached_property
    def land(self) -> Names:
        return Names(
            Text("Unknown hex", "Neznámé pole"),
            [name for name in self.printed if name not in self.rivers.all],
        )

    @cached_property
    def bridge_sites(self) -> Names:
        sites = [f"{one}:{other}" for one, other in self.table("bridge_site") if one < other]
        return Names(Text("Unknown bridge site", "Neznámé místo pro most"), sites)

    @cached_property
    def rivers(self) -> Names:
        rivers = [name for name, terrain in self.printed.items() if terrain == "river"]
        return Names(Text("Unknown river space", "Neznámé pole řeky"), rivers)

    @cached_property
    def factions(self) -> Names:
        spellings = {name: self.spellings(name) for name in self.home}
        return _Factions(Text("Unknown faction", "Neznámá rasa"), spellings)

    @cached_property
    def terrains(self) -> Names:
        names = (name for name, *_ in (*self.table("cycle"), *self.expansion_table("new_terrain")))
        return self._words("Unknown terrain", "Neznámý terén", names)

    @cached_property
    def cycle(self) -> Names:
        """The seven terrains that maps are printed with."""
        return self._words("Unknown terrain", "Neznámý terén", (name for name, _ in self.table("cycle")))

    @cached_property
    def final_tiles(self) -> Names:
        names = (name for name, _ in self.expansion_table("final_tile_rule"))
        return self._words("Unknown final scoring tile", "Neznámá destička závěrečného bodování", names)

    @cached_property
    def buildings(self) -> Names:
        return self._words("Unknown building", "Neznámá budova", BUILDING_KEYS)

    @cached_property
    def resources(self) -> Names:
        return self._words("Unknown resource", "Neznámá surovina", (*STOCKS, "power", "vp"))

    @cached_property
    def cults(self) -> Names:
        return self._words("Unknown cult", "Neznámý kult", ("fire", "water", "earth", "air"))

    @cached_property
    def tracks(self) -> Names:
        return self._words("Unknown track", "Neznámá stupnice", ("shipping", "digging"))

    @cached_property
    def phases(self) -> Names:
        return self._words("Unknown phase", "Neznámá fáze", PHASES)

    @cached_property
    def bonus_cards(self) -> Names:
        return self._tiles("Unknown bonus card", "Neznámý svitek", "bonus_card")

    @cached_property
    def favor_tiles(self) -> Names:
        return self._tiles("Unknown favor tile", "Neznámá prémiová destička", "favor_tile")

    @cached_property
    def town_tiles(self) -> Names:
        return self._tiles("Unknown town tile", "Neznámá destička města", "town_tile")

    @cached_property
    def scoring_tiles(self) -> Names:
        return self._tiles("Unknown scoring tile", "Neznámá bodovací destička", "scoring_tile")

    @cached_property
    def power_actions(self) -> Names:
        codes = [code for code, _ in self.table("power_action")]
        return self._printed("Unknown power action", "Neznámá akce za energii", codes)

    @cached_property
    def special_actions(self) -> Names:
        codes = {code: () for code, _, _ in self.table("action_reward") if code not in self.power_actions.all}
        return self._printed("Unknown special action", "Neznámá speciální akce", codes)

    @cached_property
    def actions(self) -> Names:
        """What may follow `action`. A tile with no action on it is for the rules to refuse."""
        groups = (self.power_actions, self.special_actions, self.bonus_cards, self.favor_tiles)
        return Names(Text("Unknown action", "Neznámá akce"), [code for names in groups for code in names.all])

    def keys_of(self, tiles: Mapping[str, int]) -> int:
        """The keys on so many town tiles of each kind."""
        return sum(keys * tiles.get(tile, 0) for tile, keys in self.table("town_keys"))

    def cards_in_box(self, options: Iterable[str]) -> list[str]:
        """The bonus cards that a game with these options can have."""
        absent = {tile for tile, option in self.table("expansion_tile") if option not in options}
        return [card for card in self.bonus_cards.all if card not in absent]
