"""Who and where: the players and hexes that a sentence means, by name or by what stands there."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from ruleslawyer.asp.terms import order
from ruleslawyer.base.errors import InputError
from ruleslawyer.games.civilization import drawn_map
from ruleslawyer.games.civilization.game import Civilization
from ruleslawyer.games.civilization.telling import COLOURS
from ruleslawyer.words.asking.lexicon import stem, words_of
from ruleslawyer.words.sentences.clauses import Clause, found_in
from ruleslawyer.words.sentences.phrasebook import Phrasebook
from ruleslawyer.words.sentences.tokens import Names, Token

THERE = (None, "at", "to", "against")
_NAMED = ("type", "card", "resource", "natural", "wonder", "city_state", "rival_card", "leader", "terrain")
_ENDINGS = (
    "|y|a|e|i|u|o|em|ou|ej|eho|yho|emu|ymu|ym|ych|ovi|uv|ovo|ova|ovu|s"  # of Czech names and adjectives
)
_PIECES = {"token": ("token", "reinforced"), "city": ("city", "capital"), "capital": ("capital",)}


class Places(Phrasebook):
    game: Civilization

    @classmethod
    def names(cls, game: Civilization) -> Names:
        parts = game.parts
        return {
            kind: {
                name: [each for each in parts.spellings(name) if len(each) > 2]
                for name in parts.names(kind).all
            }
            for kind in _NAMED
        }

    @classmethod
    def names_at(cls, game: Civilization, seated: Sequence[str], text: str) -> Mapping[str, str]:
        found = {word: f"hex={word.upper()}" for word in words_of(text) if re.fullmatch(drawn_map.HEX, word)}
        for row in re.finditer(r"\b(?i:row|[řr]ad[aě]) ([A-Z])\b", text):
            found[" ".join(words_of(row[0]))] = f"row={row[1]}"
        players = game.parts.players(seated)
        for colour in COLOURS:  # one that nobody plays is still a player's name, and no word to pass over
            name, czech = players.find(colour) or colour, words_of(game.parts.spellings(colour)[0])[0]
            found |= {czech[:-1] + end: f"player={name}" for end in _ENDINGS.split("|")[1:]}
            found |= dict.fromkeys((colour, f"{colour}s"), f"player={name}")
        for name in seated:
            spelled = " ".join(words_of(name))
            if len(spelled) > 3:
                found |= {stem(spelled, "cs") + end: f"player={name}" for end in _ENDINGS.split("|")}
        return found | {" ".join(words_of(name)): f"player={name}" for name in seated}

    def subject(self, mentions: list[Token]) -> list[str]:
        if not found_in(mentions, "piece=barbarian") or found_in(mentions, "verb=attack"):
            mentions[:] = [
                each for each in mentions if each.word.lower() not in ("up", "down", "right", "left")
            ]
        mentions[:] = _with_attack_named(_with_extra_token_bought(mentions))
        for token in found_in(mentions, "player"):
            self.game.player_named(token.value, self.state)
        for at, (piece, place) in enumerate(pairwise(list(mentions)), 1):
            # In "z města na C3", the hex is the city's only if a city stands there.
            if (piece.kind, piece.role, place.kind, place.role) == ("piece", "from", "hex", "from") and len(
                found_in(mentions, "hex")
            ) == 1:
                mentions[at] = (
                    place if place.value in self.standing(piece.value, None) else place._replace(role="at")
                )
        verb = next((at for at, token in enumerate(mentions) if token.kind == "verb"), len(mentions))
        inverted = self.lang == "cs" and found_in(mentions[:verb], "hex")  # "na A2 položí červený žeton"
        for at, token in enumerate(mentions[: verb + 2 * bool(inverted)]):
            owns = found_in(mentions[at + 1 : at + 2], "piece") and not mentions[at + 1].joint
            own_verbs = {each.value for each in found_in(mentions, "verb") if each.part == token.part}
            defends = (
                own_verbs
                and own_verbs <= {"roll", "pay"}
                and found_in(mentions, "verb=attack")
                and found_in(mentions, "me")
            )
            if (
                token.kind == "player"
                and token.role is None
                and not (defends or (owns and verb < len(mentions)))
            ):
                return [token.value]
        if (
            found_in(mentions[:1], "piece=barbarian event victory") or found_in(mentions, "verb=reveal")
        ) and not found_in(mentions, "verb=attack"):
            return self.seated[:1]
        return self.to_act()

    def standing(self, piece: str | None, owner: str | None) -> list[str]:
        if piece in ("barbarian", "city_state"):
            return sorted({place for _, place in self.state[piece]}, key=order)
        found = (
            place
            for place, player, kind in self.state["piece"]
            if (piece is None or kind in _PIECES[piece]) and owner in (None, player)
        )
        return sorted(found, key=order)

    def rivals_first(self, places: list[str]) -> list[str]:
        """With no owner named, "the city" is another player's."""
        return [place for place in places if place not in self.standing(None, self.mover)] or places

    def places(self, clause: Clause, roles: Sequence[str | None], usual: str | None = None) -> list[str]:
        """The hex after one of the prepositions, checked against a piece named with it, or else all such."""
        tokens = clause.find("piece", *roles)[:1]
        piece, owner = clause.value("piece", *roles), clause.value("player", *roles, *[None] * bool(tokens))
        name, place = clause.value("city_state", *roles), clause.value("hex", *roles)
        if name:
            found = [where for (where,) in self.state.select("city_state", name)]
        elif piece or owner:
            own = self.mover if any("own" in each.marks for each in tokens) else usual
            if not (owner or usual) and found_in(clause.whole, "verb=attack"):
                own = own and self.state.value("turn", default=own)  # "blue attacks my token"
            found = self.standing(piece, owner or own)
            marks = {"reinforced": "reinforced", "plain": "token"}
            for kind in (marks[mark] for each in tokens for mark in each.marks if mark in marks):
                found = [
                    where for where, _, each in sorted(self.state["piece"]) if where in found and each == kind
                ]
            if piece == "city" and not place:  # a capital is called one
                found = [each for each in found if each not in self.standing("capital", None)] or found
        else:
            return self._on(clause, [place]) if place else []
        if not found or (place and place not in found):
            en, cs = (f"on {place}", f"Na poli {place}") if place else ("on the map", "Na mapě")
            raise InputError(f"What the move names is not {en}.", f"{cs} není to, co tah uvádí.")
        return self._on(clause, [place] if place else found)

    def _on(self, clause: Clause, places: list[str]) -> list[str]:
        """Those with the terrain that the clause names."""
        for token in clause.find("terrain", None, "at", "to"):
            if fitting := [each for each in places if (each, token.value) in self.state["terrain"]]:
                clause.remove(token)
                return fitting
        clause.take_all("terrain", "across")
        return places

    def marked_spaces(self, clause: Clause, named: Sequence[Token]) -> list[str]:
        """Hexes, each by its name or as the only one with a resource, a natural wonder or a terrain."""
        places = [token.value for token in named if token.kind == "hex"]
        for token in named:
            pairs = {(name, place) for name, place in self.state["natural"]}
            pairs |= {(what, place) for place, what in (*self.state["resource"], *self.state["terrain"])}
            found = [place for what, place in pairs if what == token.value]
            if token.kind != "hex" and not set(found) & set(places):
                alone = len(found) == 1 and not found_in(
                    [each for each in named if each.part == token.part], "hex"
                )
                places += clause.need(found if alone else None, "on which hex", "na kterém poli")
        return places


def _with_extra_token_bought(mentions: list[Token]) -> list[Token]:
    """In "a third token for a trade token: A3, B1 and C2", only the trade token and the hexes count."""
    places, trade = found_in(mentions, "hex"), found_in(mentions, "trade")
    if len(places) < 2 or len(trade) != 1 or mentions[-len(places) :] != places:
        return mentions
    opening = Clause(mentions[: -len(places)]).left
    counts = found_in(opening, "piece=token number")
    idle = found_in(opening, "verb=pay verb=place verb=take type=culture trade")
    if len(counts) != 1 or len(opening) > len(counts + idle):
        return mentions
    count = counts[0].amount or (int(counts[0].value) if counts[0].kind == "number" else 1)
    if count != len(places) and not (count == 1 and "more" in counts[0].marks):
        return mentions
    verb = trade[0]._replace(kind="verb", role=None, amount=None)
    spending = [verb._replace(value="pay", joint=None), trade[0]._replace(role=None, joint=None)]
    placing = [
        verb._replace(value="place", joint="comma", part=places[0].part),
        places[0]._replace(joint=None),
    ]
    return [*spending, *placing, *places[1:]]


def _with_attack_named(mentions: list[Token]) -> list[Token]:
    """Dice beside a target mean an attack, whatever the verb: "I go for Kabul, 6 to 3"."""
    dice = found_in(mentions, "verb=roll") or found_in(mentions, "number")[1:]
    targets = found_in(mentions, "hex piece city_state")
    others = (
        "verb=attack verb=conquer verb=liberate verb=place verb=build verb=settle verb=reinforce verb=use"
    )
    goes_for = [each for each in found_in(mentions, "verb=take") if each.word.lower().endswith(" for")]
    hostile = goes_for and found_in(targets, "piece city_state") and not found_in(mentions, "resource")
    spending = [verb for verb, noun in pairwise(mentions) if (verb.value, noun.kind) == ("place", "trade")]
    if not (hostile or (dice and targets and found_in(mentions, "number"))) or found_in(
        [each for each in mentions if each not in spending], f"{others} type direction caravan wonder"
    ):
        return mentions
    clause = [each for each in mentions[: mentions.index(targets[0])] if each.part == targets[0].part]
    if found_in(clause, "verb=roll number") or (
        not clause and found_in([each for each in mentions if each.part == targets[0].part], "verb=roll")
    ):
        return mentions  # "the barbarian rolls 5"
    vague = found_in(clause, "verb=take verb=move")
    at = mentions.index(vague[0] if vague else targets[0])
    verb = mentions[at]._replace(kind="verb", value="attack", role=None)
    rest = mentions[at + 1 :] if vague else [targets[0]._replace(joint=None), *mentions[at + 1 :]]
    return [*mentions[:at], verb, *rest]
