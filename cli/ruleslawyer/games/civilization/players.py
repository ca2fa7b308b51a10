"""One player's part of a situation as atoms."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ruleslawyer.asp.terms import Term
from ruleslawyer.base.errors import InputError
from ruleslawyer.base.language import Text
from ruleslawyer.games.civilization import pending
from ruleslawyer.games.civilization.components import FOCUS_TYPES, Components
from ruleslawyer.games.civilization.hexes import Hexes
from ruleslawyer.reading.fields import UNKNOWN, Entries, Field, keys
from ruleslawyer.reading.names import Names

PIECE_KEYS = {"capital": "capital", "city": "cities", "token": "tokens", "reinforced": "reinforced"}
CZECH_KEYS = {
    "capital": "hlavní město",
    "cities": "města, město, city",
    "tokens": "žetony, žetony kontroly, tokeny, neposílené",
    "reinforced": "posílené, posílené žetony",
    "caravans": "karavany, karavana",
    "focus-row": "řada karet, řada, akční karty, karty, řada akčních karet",
    "focus-cards": "karty zaměření",
    "trade": "zboží, žetony zboží, obchod",
    "resources": "suroviny",
    "natural-wonders": "přírodní divy",
    "city-state-tokens": "žetony městských států",
    "wonders": "divy, divy světa",
    "diplomacy": "diplomacie, karty diplomacie",
    "tech": "pokrok, ukazatel pokroku, technologie",
    "leader": "vůdce",
    "agendas": "cíle, splněné cíle, agendy",
    "used": "použité, použito",
    "pending": "nevyřízené, čeká",
    "optional": "volitelné",
    "overrides": "úpravy, výjimky",
}
PLAYER_KEYS = keys(CZECH_KEYS)
BONUS_KEYS = {"attack-bonus": "attack", "defence-bonus": "defence"}
_BONUSES = keys(
    {
        "attack-bonus": "útočný bonus, bonus k útoku, bonus útoku",
        "defence-bonus": "defense-bonus, obranný bonus, bonus k obraně, bonus obrany",
    }
)
_NUMBERS = keys(
    {
        "tokens": "žetony",
        "steps": "kroky",
        "caravans": "karavany",
        "range": "dosah",
        "water": "voda",
        "production": "výroba",
        "attacks": "útoky",
        "attack": "útok",
        "defence": "defense, obrana",
        "cost": "cena",
        "discount": "sleva",
        "difficulty": "náročnost",
        "slot": "pozice",
        "cards": "karty",
        "extra": "navíc",
    }
)
LARGEST_OVERRIDE = 30
_LARGEST_GUESS = 12  # a `?` among the overrides stands for 0 to this
AMPLE = 1_000  # stands in for left-out trade tokens that may come off any card


@dataclass(frozen=True)
class Board:
    name: str
    entries: Entries
    parts: Components
    hexes: Hexes
    seated: Names

    def atoms(self, naturals: Mapping[Term, Term]) -> Iterator[Term]:
        """`naturals` has the natural wonder on each hex; whoever holds the hex holds it."""
        name, entries, names = self.name, self.entries, self.parts.names
        for piece, key in PIECE_KEYS.items():
            for place in self.hexes.listed(entries.default(key, [])):
                yield "piece", place, name, piece
                if place in naturals:
                    yield "natural_held", name, naturals[place]
        caravans = Counter(self.hexes.listed(entries.default("caravans", []), repeats=True))
        yield from (("caravans", name, place, count) for place, count in caravans.items())
        leader = entries.default("leader").optional_name(names("leader"))
        if leader:
            yield "leader", name, leader
        row = list(self._row(leader))
        cards = [str(atom[2]) for atom in row if atom[0] == "card"]
        yield from row
        yield from self._trade(cards)
        yield from self._resources()
        yield from self._wonders()
        yield from self._diplomacy()
        yield from self._overrides()
        yield "tech", name, entries.default("tech", 0).number(0, self.parts.number("dial_end"))
        yield from (
            ("completed", name, each) for each in entries.default("agendas", []).subset(names("agenda"))
        )
        yield from (("used", name, each.name(names("once"))) for each in entries.default("used", []).items())
        for state, card in entries.default("city-state-tokens", {}).entries(names("city_state")).items():
            yield "state_token_on", name, state, card.name(names("card"))
        yield from pending.read(entries.default("pending", {}), name, cards, self.parts, self.hexes)
        yield from pending.read_optional(entries.default("optional", {}), name, self.parts, self.hexes)

    def _row(self, leader: str | None) -> Iterator[tuple[Term, ...]]:
        """Five cards, each with its slot if known. A card of level I stands in for each type not named: as
        an assumption if the type is left out, and as unsure if it may be one of the `?`."""
        size, first, focus = len(FOCUS_TYPES), self.parts.first_card, self.parts.names("focus")
        start = next((list(row) for each, *row in self.parts.table("starting_row") if each == leader), None)
        field = self.entries.default("focus-row", start) if start else self.entries.stated("focus-row")
        slots: list[tuple[str, int | None]] = []
        if field and field.node.pairs:
            for card, slot in field.entries(focus.resolve).items():
                slots.append((card, None if slot.unknown else slot.number(1, size)))
        elif field and not field.unknown and (items := field.items()):
            if len(items) != size:
                raise field.error(
                    "List all five slots, with ? for those not known, or write {culture: 3}.",
                    "Uveďte všech pět pozic, neznámé jako ?, nebo napište {kultura: 3}.",
                )
            slots = [(item.name(focus), slot) for slot, item in enumerate(items, 1) if not item.unknown]
        cards = {first.get(card, card): slot for card, slot in slots}
        types = [self.parts.type_of[card] for card in cards]
        if field:
            known = [slot for _, slot in slots if slot]
            if len(cards) < len(slots) or len(set(known)) < len(known) or len(cards) > size:
                raise field.error(
                    "A row has one card of each type, and one card in each slot.",
                    "V řadě je jedna karta od každého zaměření a na každé pozici jedna karta.",
                )
            if field.left_out:
                yield "unstated", self.name, "row", "omitted"
        missing = [first[each] for each in FOCUS_TYPES if each not in types][: size - len(cards)]
        key, defaults = self.entries.parent.key, self.entries.parent.notes.defaults
        stated = self.entries.default("focus-cards", {}).entries(self.parts.names("type"))
        if field is None:
            defaults[(*key, "focus-row")] = missing
        elif field.node.pairs:
            assumed = {self.parts.type_of[card]: card for card in missing}
            defaults |= {
                (*key, "focus-cards", each): assumed[each] for each in assumed.keys() - stated.keys()
            }
        unsure = set(missing) if field and not field.node.pairs else set()
        cards |= dict.fromkeys(missing)
        for each, value in stated.items():
            if value.unknown:
                unsure.add(first[each])
            elif (card := self._card_of(each, value)) not in cards:
                if first[each] not in cards:
                    raise value.error("The row names another card.", "Řada uvádí jinou kartu.")
                cards[card] = cards.pop(first[each])
            else:
                unsure.discard(card)
        yield from (("card", self.name, card) for card in cards)
        yield from (("unsure", self.name, card) for card in unsure if card in cards)
        yield from (("slot", self.name, card, slot) for card, slot in cards.items() if slot)

    def _card_of(self, focus: str, field: Field) -> str:
        of_type = (card for card, each, _ in self.parts.table("focus_card") if each == focus)
        return field.name(self.parts.named(Text("Unknown focus card", "Neznámá akční karta"), of_type))

    def _trade(self, cards: list[str]) -> Iterator[Term]:
        """Two cards of one type have a pile each, under their names, as in rules/civilization/piles.lp."""
        field, caps = self.entries.stated("trade"), {row[0]: row[1] for row in self.parts.table("trade_cap")}
        type_of = self.parts.type_of
        of_type = Counter(type_of[card] for card in cards)
        twins = [card for card in cards if of_type[type_of[card]] > 1]
        if field is None or field.unknown:
            yield "unstated", self.name, "trade", "omitted" if field is None else "unknown"
            stand_ins = {**caps, **dict.fromkeys(twins, 0), "any": AMPLE}
            yield from (("trade", self.name, pile, count) for pile, count in stand_ins.items())
            return
        piles, focus = self.parts.names("pile"), self.parts.names("focus")

        def pile_named(text: str) -> str:
            card = focus.find(text)
            return card if card in twins else type_of[card] if card else piles.resolve(text)

        none = field.child("", field.node._replace(text=None)) if field.node.text == "0" else field
        counts = none.entries(pile_named)
        for pile, cap in caps.items():
            own = [card for card in twins if type_of[card] == pile]
            named = {card: counts[card].number(0, cap) for card in own if card in counts}
            # `trade: {}` says that there are none, so nothing is assumed.
            held = counts.default(pile, 0).number(0, cap * max(1, len(named))) if counts else 0
            if not own or (held and not named):  # one count, perhaps for both cards
                yield "trade", self.name, pile, held
                continue
            # Beside all of its cards, a type's count is their sum. Beside all but one, it is that one's.
            if held and len(own) - len(named) != 1 and held != sum(named.values()):
                raise counts[pile].error("Name the card that holds these.", "Uveďte kartu, na které leží.")
            yield "trade", self.name, pile, 0
            rest = min(held, cap) if len(own) - len(named) == 1 else 0
            yield from (("trade", self.name, card, named.get(card, rest)) for card in own)

    def _resources(self) -> Iterator[Term]:
        field, names = self.entries.default("resources", {}), self.parts.names("resource")
        if field.node.pairs is None and not field.unknown:
            held = Counter(item.name(names) for item in field.items())
            yield from (("stock", self.name, each, held[each]) for each in names.all)
        else:
            counts, most = field.entries(names), self.parts.number("resource_copies")
            yield from (
                ("stock", self.name, each, counts.default(each, 0).number(0, most)) for each in names.all
            )
        field, names = self.entries.default("natural-wonders", []), self.parts.names("natural")
        if not field.node.pairs:
            yield from (("natural_held", self.name, each) for each in field.subset(names))
            return
        for each, card in field.entries(names).items():
            yield "natural_held", self.name, each
            if focus := card.optional_name(self.parts.names("type")):
                yield "natural_on", self.name, each, focus

    def _wonders(self) -> Iterator[tuple[Term, ...]]:
        field, names = self.entries.default("wonders", {}), self.parts.names("wonder")
        if not field.node.pairs:
            yield from (("wonder", self.name, each, "nowhere") for each in field.subset(names))
            return
        for each, place in field.entries(names).items():
            yield "wonder", self.name, each, "nowhere" if place.node.empty else self.hexes.one(place)

    def _diplomacy(self) -> Iterator[Term]:
        field = self.entries.default("diplomacy", [])
        for item in field.items():
            if item.node.pairs:  # `[blue: Joint War]` is a mapping to YAML
                item.node = item.node._replace(text="/".join(each.text or "" for each in item.node.pairs[0]))
            card, giver = item.parse(lambda text: diplomacy_card(text, self.parts, self.seated))
            rivals = [each for each in self.seated.all if each != self.name]
            if giver is None and len(rivals) != 1:
                raise item.error(f"Name the giver: blue/{card}.", f"Uveďte dárce: modrý/{card}.")
            yield "diplomacy", self.name, card, giver or rivals[0]

    def _overrides(self) -> Iterator[Term]:
        cards = self.parts.names("any_card")

        def key(text: str) -> str:
            name = _NUMBERS.find(text) or cards.find(text) or _BONUSES.resolve(text)
            return "defence-bonus" if name == "defence" else name  # a defender plays no card

        def value(field: Field, number: str) -> int:
            if number == "water":
                return int(field.flag())
            if field.unknown:
                return field.number(0, _LARGEST_GUESS)
            return field.number(-LARGEST_OVERRIDE if number in BONUS_KEYS.values() else 0, LARGEST_OVERRIDE)

        def number_named(text: str) -> str:
            bonus = _BONUSES.find(text)
            return BONUS_KEYS[bonus] if bonus else _NUMBERS.resolve(text)

        for name, field in self.entries.default("overrides", {}).entries(key).items():
            if name in BONUS_KEYS:
                yield "stated_bonus", self.name, BONUS_KEYS[name], value(field, BONUS_KEYS[name])
            elif name in _NUMBERS.all:
                yield "override", self.name, "any", name, value(field, name)
            else:
                for number, each in field.entries(number_named).items():
                    yield "override", self.name, name, number, value(each, number)


def diplomacy_card(text: str, parts: Components, seated: Names) -> tuple[str, str | None]:
    """`Geneva`, `blue/Joint War` or `Joint War`, as the card and its giver. A giver need not be listed."""
    giver, _, name = (part.strip() for part in text.rpartition("/"))
    card = parts.names("rival_card" if giver else "diplomacy").resolve(name)
    if card in parts.names("city_state").all:
        return card, card
    if giver == UNKNOWN or not giver.isprintable():
        raise InputError(f"Name the giver of {card}.", f"Uveďte dárce karty {card}.")
    return card, (seated.find(giver) or giver) if giver else None
