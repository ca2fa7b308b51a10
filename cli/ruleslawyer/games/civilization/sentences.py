"""Civilization's moves in plain words."""

import re
from collections.abc import Callable, Sequence

from ruleslawyer.base.errors import InputError
from ruleslawyer.games.civilization import drawn_map, writer
from ruleslawyer.games.civilization.game import Civilization
from ruleslawyer.words.sentences.clauses import SUBJECT, Clause
from ruleslawyer.words.sentences.phrasebook import Meanings, Phrasebook
from ruleslawyer.words.sentences.tokens import Names

_COLOURS = ("red", "blue", "green", "yellow", "purple", "orange")
_CASES = ("ého", "ému", "ém", "ým", "é", "ou")  # the endings of a Czech adjective
_THERE = (None, "at", "to", "against")
_NAMED = ("type", "card", "resource", "natural", "wonder", "city_state", "rival_card", "leader", "direction")


class CivilizationPhrasebook(Phrasebook):
    game: Civilization
    notation_words = (
        "culture science economy industry military place lift spend upgrade caravan gain take city wonder "
        "reinforce attack roll defender liberate conquer use shift swap victory move then spawn trade dial"
    )

    def names(self) -> Names:
        parts = self.game.parts
        players = parts.players(writer.seated(self.state))
        called = {name: [name] for name in players.all}
        for colour in _COLOURS:
            if name := players.find(colour):
                czech = parts.spellings(colour)
                called[name] += [
                    colour,
                    *czech,
                    *(each[:-1] + end for each in czech if each[-1] == "ý" for end in _CASES),
                ]
        hexes = (place for place, _ in self.state["terrain"] if re.fullmatch(drawn_map.HEX, str(place)))
        return {
            "player": called,
            "hex": dict.fromkeys(hexes, ()),
            **{kind: {name: parts.spellings(name) for name in parts.names(kind).all} for kind in _NAMED},
        }

    def read(self, mover: str | None, clauses: Sequence[Clause]) -> list[Meanings]:
        seated = writer.seated(self.state)
        self._mover = mover or (seated[0] if len(seated) == 1 else self.state.value("turn"))
        self._parts: list[Meanings] = []
        first = clauses[0]
        if mover is None and first.verb.value in ("move", "spawn") and first.take("piece", value="barbarian"):
            return [self._barbarians(first)] + [self._refuse(clause) for clause in clauses[1:]]
        spent: list[
            Meanings
        ] = []  # "with 2 trade tokens" names no moment, and in a combat it follows the roll
        for clause in clauses:
            if clause.verb.value != "roll":
                self._parts, spent = self._parts + spent, []
            read: Callable[[Clause], Meanings] = getattr(self, f"_{clause.verb.value}", self._refuse)
            meanings = read(clause)
            self._parts.append(meanings)
            if any(token.kind == "trade" and token.role in ("with", "for", None) for token in clause.tokens):
                spent.append(self._spend(clause))
        return self._parts + spent

    def _refuse(self, clause: Clause) -> Meanings:
        raise InputError(
            f"It is not clear what '{clause.verb.word}' means here.",
            f"Není jasné, co zde znamená „{clause.verb.word}“.",
        )

    def _barbarians(self, clause: Clause) -> Meanings:
        if clause.verb.value == "spawn":
            return ["barbarians: spawn"]
        return [f"barbarians: move {clause.need(clause.take('direction'), 'which way', 'kterým směrem')}"]

    # ---- Words that several verbs share ----

    def _card(self, clause: Clause) -> None:
        """Plays the card in "with culture" or "kulturou"."""
        if card := clause.take("type", "with", None) or clause.take("card", "with"):
            self._parts.append([card])

    def _places(self, clause: Clause, roles: Sequence[str | None], sought: bool = True) -> list[str]:
        """The hex after one of the prepositions, checked against a piece named with it, or else all such."""
        piece, owner = clause.take("piece", *roles), clause.take("player", *roles)
        name = clause.take("city_state", *roles)
        place = clause.take("hex", *roles)
        if name:
            found = [where for (where,) in self.state.select("city_state", name)]
        elif piece or owner:
            found = self._standing(piece, owner or (self._mover if "from" in roles else None))
        else:
            return (
                clause.need([place] if place else None, "on which hex", "na kterém poli")
                if sought or place
                else []
            )
        if not found or (place and place not in found):
            en, cs = (f"on {place}", f"Na poli {place}") if place else ("on the map", "Na mapě")
            raise InputError(
                f"'{clause.verb.word}': what the move names is not {en}.",
                f"„{clause.verb.word}“: {cs} není to, co tah uvádí.",
            )
        return [place] if place else found

    def _standing(self, piece: str | None, owner: str | None) -> list[str]:
        if piece in ("barbarian", "city_state"):
            return sorted({place for _, place in self.state[piece]})
        kinds = {"token": ("token", "reinforced"), "city": ("city", "capital"), "capital": ("capital",)}
        return sorted(
            place
            for place, player, kind in self.state["piece"]
            if (piece is None or kind in kinds[piece]) and owner in (None, player)
        )

    def _rivals_first(self, places: list[str]) -> list[str]:
        """With no owner named, "the city" is another player's."""
        return [place for place in places if place not in self._standing(None, self._mover)] or places

    def _tokens(self, clause: Clause) -> str:
        count, _ = clause.take_counted("piece", "token")
        places = clause.take_all("hex", *_THERE)
        clause.need(
            places if places and count in (None, len(places)) else None,
            "each token's hex",
            "kde je každý žeton",
        )
        return ", ".join(places)

    def _counted(self, clause: Clause, *kinds: str) -> list[str]:
        found = []
        for kind in kinds:
            while (each := clause.take_counted(kind))[1]:
                found.append(each[1] if each[0] in (None, 1) else f"{each[0]} {each[1]}")
        return found

    # ---- One reader to a verb ----

    def _use(self, clause: Clause) -> Meanings:
        if clause.has("trade"):
            return self._spend(clause)
        if card := clause.take("type", None) or clause.take("card", None):
            if not clause.has("hex"):
                return [card]
            clause.tokens.insert(0, clause.verb._replace(kind="wonder", value=card))
        name = clause.take("wonder") or clause.take("leader") or clause.take("city_state")
        name = clause.need(name, "which card", "kterou kartu")
        things = clause.take_all("hex", "from") + clause.take_all("hex")
        return [f"use {name} {', '.join(things)}".strip()]

    def _after_use(self, verb: str, things: str) -> Meanings:
        """In "use the Oracle to swap...", the second verb tells what the card is used on."""
        opening = self._parts[-1][0] if self._parts else ""
        if opening.startswith("use ") and self.game.parts.names("any_card").find(opening[4:]):
            return [f"{self._parts.pop()[0]} {things}"]
        return [f"{verb} {things}"]

    def _place(self, clause: Clause) -> Meanings:
        if clause.has("piece", "city") or clause.has("wonder"):
            return self._build(clause)
        if clause.has("trade"):
            return self._take(clause)
        self._card(clause)
        return self._after_use("place", self._tokens(clause))

    def _build(self, clause: Clause) -> Meanings:
        self._card(clause)
        if wonder := clause.take("wonder"):
            clause.take("a_wonder")
            paid = self._counted(clause, "resource", "natural")
            paying = f" paying {', '.join(paid)}" if paid else ""
            if clause.has("piece"):
                clause.tokens.append(clause.verb._replace(kind="player", value=self._mover or "", role=None))
            sites = self._places(clause, _THERE, sought=False)
            return [f"wonder {wonder} at {site}{paying}" for site in sites] or [f"wonder {wonder}{paying}"]
        city = clause.take("piece", None, value="city") or clause.verb.word.lower().startswith("settle")
        clause.need(city or None, "what: a city, or which wonder", "zda město, nebo který div")
        site = clause.need(clause.take("hex", *_THERE), "on which hex", "na kterém poli")
        starts = self._places(clause, ("from",), sought=False)
        return [f"city {site} from {start}" for start in starts] or [f"city {site}"]

    def _move(self, clause: Clause) -> Meanings:
        if clause.take("dial"):
            return ["" if self._parts else "science"]
        self._card(clause)
        count, caravan = clause.take_counted("caravan")
        clause.need(
            caravan if count in (None, 1) else None, "what moves, one at a time", "co se pohybuje, po jednom"
        )
        starts = self._places(clause, ("from",), sought=False)
        if not starts and sum(token.kind in ("hex", "city_state") for token in clause.tokens) > 1:
            starts = [place] if (place := clause.take("hex", None, "at")) else []
        ends = self._rivals_first(self._places(clause, _THERE))
        return [f"caravan {start} to {end}".replace("  ", " ") for start in starts or [""] for end in ends]

    def _attack(self, clause: Clause) -> Meanings:
        self._card(clause)
        starts = self._places(clause, ("from",), sought=False)
        words = {"barbarian": "barbarian ", "city_state": "city-state ", "token": "token ", "city": "city "}
        kind = next((words.get(token.value, "city ") for token in clause.tokens if token.kind == "piece"), "")
        kind = "city-state " if not kind and clause.has("city_state") else kind
        targets = self._rivals_first(self._places(clause, _THERE))
        return [
            f"attack {kind}{target}" + (f" from {start}" if start else "")
            for target in targets
            for start in starts or [""]
        ]

    def _reinforce(self, clause: Clause) -> Meanings:
        self._card(clause)
        return [f"reinforce {self._tokens(clause)}"]

    def _defends(self, clause: Clause) -> bool:
        player = clause.take("player", SUBJECT)
        return bool(clause.take("defender") or player not in (None, self._mover))

    def _roll(self, clause: Clause) -> Meanings:
        clause.take("article")
        theirs = self._defends(clause) or clause.take("piece", None)
        first = clause.need(clause.take("number"), "what was rolled", "kolik padlo")
        if theirs:
            ours = self._parts[-1][0] if self._parts else ""
            clause.need(
                (ours[5:].isdigit() and ours.startswith("roll ")) or None,
                "the attacker's roll first",
                "co hodil útočník",
            )
            return [f"{self._parts.pop()[0]} vs {first}"]
        second = clause.take("number", "against", "to")
        return [f"roll {first} vs {second}" if second else f"roll {first}"]

    def _spend(self, clause: Clause) -> Meanings:
        if clause.verb.value in ("spend", "use") and (paid := self._counted(clause, "resource", "natural")):
            wonders = self._parts[-1] if self._parts and self._parts[-1][0].startswith("wonder ") else None
            clause.need(wonders, "the wonder first", "nejdřív div")
            return [
                f"{each}{',' if ' paying ' in each else ' paying'} {', '.join(paid)}"
                for each in self._parts.pop()
            ]
        defends = clause.verb.value == "spend" and self._defends(clause)
        count, counted = (
            clause.take_counted("trade") if clause.has("trade") else clause.take_counted("piece", "token")
        )
        amount = clause.need(
            count if counted else clause.take("number"), "how many trade tokens", "kolik žetonů zboží"
        )
        return [f"defender spends {amount}" if defends else f"spend {amount}"]

    def _upgrade(self, clause: Clause) -> Meanings:
        new = clause.take("card", "to", "at", "with", "for") or clause.take("card", None)
        old = clause.take("card", None, "from") or clause.take("type", None)
        new = clause.need(new, "to which card", "na kterou kartu")
        return [f"upgrade {old} to {new}" if old else f"upgrade to {new}"]

    def _take(self, clause: Clause) -> Meanings:
        if card := clause.take("rival_card") or clause.take("city_state"):
            giver = clause.take("player", None, "from")
            return [f"take {card} from {giver}" if giver else f"take {card}"]
        if clause.has("card"):
            return self._upgrade(clause)
        count, _ = clause.take_counted("trade")
        gained = self._counted(clause, "type", "resource")
        if count and len(gained) == 1 and gained[0].isalpha():
            gained *= min(count, 9)
        fits = gained and count in (None, len(gained))
        clause.need(
            fits or None, "what is taken and where each token goes", "co se bere a kam jde každý žeton"
        )
        return [f"gain {', '.join(gained)}"]

    def _liberate(self, clause: Clause) -> Meanings:
        clause.take("piece", value="city_state")
        return ["liberate"]

    def _conquer(self, clause: Clause) -> Meanings:
        clause.need(self._parts or None, "the attack first", "nejdřív útok")
        clause.take("piece", value="city_state")
        return ["conquer"]

    def _swap(self, clause: Clause) -> Meanings:
        cards = clause.take_all("type") + clause.take_all("card")
        clause.need(len(cards) == 2 or None, "which two cards", "které dvě karty")
        return self._after_use("swap", ", ".join(cards))


PHRASEBOOK = CivilizationPhrasebook
