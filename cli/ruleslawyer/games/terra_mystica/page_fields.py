"""The page's fields for a table of Terra Mystica."""

from collections.abc import Iterator, Sequence

from ruleslawyer.base.language import Text
from ruleslawyer.games.terra_mystica import homes
from ruleslawyer.games.terra_mystica.components import PHASES, STOCKS, Components
from ruleslawyer.games.terra_mystica.game import TerraMystica
from ruleslawyer.reading.names import Names
from ruleslawyer.referee import registry
from ruleslawyer.referee.situation import Situation
from ruleslawyer.web.documents import Document
from ruleslawyer.web.editing import Control, Editor, Option

_MANY = 2  # asks the vocabulary for a plural
_OFFER = "offer-from"  # a player's control for an entry of `pending`
_OPTIONS = {
    "mini-expansion-1": Text("the extra town tiles", "další destičky měst"),
    "shipping-bonus": Text("the bonus card that scores shipping", "svitek s body za plavbu"),
    "temple-scoring-tile": Text("the scoring tile for temples", "bodovací destička za svatyně"),
    "variable-turn-order": Text("turns in the order of passing", "pořadí tahů podle pasování"),
    "errata-cultist-power": Text("online: the Cultists' erratum", "online: oprava pro okultisty"),
    "strict-leech": Text("online: offers of power in order", "online: nabídky energie popořadě"),
    "strict-darkling-sh": Text("online: the Darklings exchange at once", "online: temnojedi směňují hned"),
    "strict-chaosmagician-sh": Text("online: a pass ends a double turn", "online: pas ukončí dvojitý tah"),
    "maintain-player-order": Text("online: seats as listed", "online: pořadí podle seznamu"),
    "email-notify": Text("online: notices by mail", "online: upozornění poštou"),
}


class Fields(Editor):
    @property
    def parts(self) -> Components:
        assert isinstance(self.game, TerraMystica)
        return self.game.parts

    @property
    def all_parts(self) -> Components:
        """With those of the expansion, which a table without it can take up."""
        whole = registry.whole(self.game.name)
        assert isinstance(whole, TerraMystica)
        return whole.parts

    def table_controls(self, situation: Situation) -> list[Control]:
        parts, say, seated = self.parts, self.say, self.options(list(situation["players"]))
        phases = [Option(phase.replace("_", "-"), self.word(phase)) for phase in PHASES]
        cards = list(situation["bonus-cards"])
        stated = ("bonus-cards",) not in situation.notes.defaults
        return [
            *self._map(),
            Control(("round",), say("round", "kolo")),
            Control(("phase",), say("phase", "fáze"), "choice", phases),
            Control(("turn",), say("whose turn", "na tahu"), "choice", seated),
            Control(("last-turn",), say("who has just played", "kdo právě táhl"), "choice", seated),
            *(
                Control(
                    ("scoring", str(number)),
                    say(f"scoring tile of round {number}", f"bodovací destička {number}. kola"),
                    "choice",
                    self._tiles(parts.scoring_tiles),
                )
                for number in range(1, parts.number("last_round") + 1)
            ),
            Control(
                ("final-scoring",),
                say("final scoring tile", "destička závěrečného bodování"),
                "choice",
                self._final_tiles(),
            ),
            Control(
                ("bonus-cards",),
                say("bonus cards on offer", "svitky v nabídce"),
                "many",
                self._tiles(parts.bonus_cards),
                default=cards,
                value=cards if stated else None,
            ),
            *(
                Control(("bonus-cards", card), f"{say('coins on', 'mince na svitku')} {self.word(card)}")
                for card in cards * stated
            ),
            Control(
                ("actions-taken",),
                say("power actions taken", "použité akce za energii"),
                "many",
                self._tiles(parts.power_actions),
            ),
            Control(
                ("options",),
                say("additions and variants", "doplňky a varianty"),
                "many",
                [Option(name, text.say(self.lang)) for name, text in _OPTIONS.items()],
            ),
        ]

    def player_controls(self, situation: Situation, player: str) -> list[Control]:
        parts, say = self.parts, self.say
        bowls = [Option(name, name) for name in ("I", "II", "III")]
        copies = {code: count for code, _, count in parts.table("tile")}
        towns = [Option(code, self.word(code), most=copies[code]) for code in parts.town_tiles.all]
        return [
            *self._named_terrains(player),
            *(Control((stock,), self.word(stock, _MANY)) for stock in STOCKS),
            Control(("vp",), self.word("vp", _MANY)),
            Control(("power",), self.word("power"), "numbers", bowls),
            Control(("shipping",), self.word("shipping")),
            Control(("digging",), say("digging upgrades", "vylepšení kopání")),
            *(Control(("cults", cult), self.word(cult)) for cult in parts.cults.all),
            Control(("bonus",), self.word("bonus_card"), "choice", self._tiles(parts.bonus_cards)),
            Control(("passed",), say("has passed", "má odpasováno"), "choice", self.yes_or_no()),
            Control(("spades",), say("spades from the cult bonus", "lopaty z bonusu za kult")),
            *self._offers(situation, player),
            Control(("favors",), self.word("favor_tile", _MANY), "many", self._tiles(parts.favor_tiles)),
            Control(("towns",), self.word("town_tile", _MANY), "tally", towns),
            Control(
                ("used",),
                say("special actions used", "použité speciální akce"),
                "many",
                self._tiles(parts.special_actions),
            ),
            *map(self._priests, parts.cults.all),
        ]

    def put(self, document: Document, path: Sequence[str], value: object) -> None:
        match path, value:
            case ["bonus-cards"], list(cards) if isinstance(coins := document.get("bonus-cards"), dict):
                value = {card: coins.get(card, 0) for card in cards}
            case ["players", player, key, builder], _ if key == _OFFER:
                offer = {"player": player, "from": builder}
                kept = [each for each in document.get("pending", []) if not offer.items() <= each.items()]
                path, value = ["pending"], kept + [offer | {"offer": value}] * (value not in (None, 0))
            case ["players", _, "bonus"], str(card) if isinstance(document.get("bonus-cards"), dict):
                document["bonus-cards"].pop(card, None)
        super().put(document, path, value)

    def _map(self) -> Iterator[Control]:
        if self.parts.variants["map"] in self.parts.maps.all:  # a drawn one is changed in the text
            yield Control(
                ("map",), self.say("map", "mapa"), "choice", self.options(self.parts.maps.all), "base"
            )

    def _final_tiles(self) -> list[Option]:
        words = registry.whole(self.game.name).rulebook.vocabulary
        return [Option(name, words.word(name, self.lang)) for name in self.all_parts.final_tiles.all]

    def _named_terrains(self, player: str) -> Iterator[Control]:
        printed, terrains = self.parts.home[player], self.options(self.parts.cycle.all)
        if printed == homes.CHOSEN:
            yield Control(("home",), self.say("home terrain", "domácí terén"), "choice", terrains)
        elif printed not in self.parts.cycle.all:
            yield Control(("home",), self.word("starting_terrain"), "choice", terrains)
        if printed == homes.UNLOCKED:
            yield Control(("unlocked",), self.say("unlocked terrains", "odemčené terény"), "many", terrains)

    def _offers(self, situation: Situation, player: str) -> Iterator[Control]:
        offered = {
            builder: power for _, to, builder, power in situation.state.select("offer") if to == player
        }
        for other in situation["players"]:
            if other != player:
                name = self.game.rulebook.vocabulary.word(other, self.lang, "gen")
                label = self.say(f"power offered by the {name}", f"nabídka energie od {name}")
                yield Control((_OFFER, other), label, value=offered.get(other))

    def _priests(self, cult: str) -> Control:
        words = self.game.rulebook.vocabulary
        spaces = [
            Option(
                str(steps),
                self.say("space for ", "pole za ") + words.counted(steps, "step", self.lang, "acc"),
                most=count,
            )
            for steps, count in self.parts.table("priest_spaces")
        ]
        name = words.word(cult, self.lang, "gen")
        return Control(
            ("priests-placed", cult),
            self.say(f"priests on {name}", f"šamani v kultu {name}"),
            "tally",
            spaces,
        )

    def _tiles(self, codes: Names) -> list[Option]:
        return self.options(codes.all)
