"""Finds whose move a sentence is, and gathers the readers."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ruleslawyer.base.errors import InputError
from ruleslawyer.games.terra_mystica import tile_words
from ruleslawyer.games.terra_mystica.game import TerraMystica
from ruleslawyer.games.terra_mystica.sentences.buildings import BuildingReaders
from ruleslawyer.games.terra_mystica.sentences.completing import Completion
from ruleslawyer.games.terra_mystica.sentences.digging import DiggingReaders, with_spades_shared_out
from ruleslawyer.games.terra_mystica.sentences.expansion import ExpansionReaders
from ruleslawyer.games.terra_mystica.sentences.resources import ResourceReaders
from ruleslawyer.games.terra_mystica.sentences.tiles import TileReaders
from ruleslawyer.games.terra_mystica.sentences.tracks import TrackReaders
from ruleslawyer.referee.playing import Row
from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.sentences.clauses import Clause, found_in
from ruleslawyer.words.sentences.covering import Grammar, Meaning, Reader
from ruleslawyer.words.sentences.mentions import IDLE
from ruleslawyer.words.sentences.movers import ONE_MOVER
from ruleslawyer.words.sentences.tokens import Names, Token

# What is given up, by its mention.
_WAIVED = {
    **{"spades": "spades", "bridge": "bridge", "code=ACTN": "sandstorm", "steps": "cult_step"},
    **{"building=dwelling": "ride", "code=ACTS": "free_upgrade", "resource=priests": "exchange"},
}
_PUTS = re.compile(r"put|plac|da[mj]?i?$|dava")
_WEAK = "verb=go verb=make verb=use verb=pay have steps level river offer"


class TerraMysticaPhrasebook(
    DiggingReaders, BuildingReaders, TrackReaders, ResourceReaders, TileReaders, ExpansionReaders
):
    notation_words = (
        "build dig transform upgrade action send advance bridge connect convert burn leech decline pass "
        "tunnel carpet top wait done resign income cult-bonus score pick-color unlock-terrain"
    )

    @classmethod
    def names(cls, game: TerraMystica) -> Names:
        return tile_words.nouns(game.parts)

    def subject(self, mentions: list[Token]) -> list[str]:
        mentions[:] = tile_words.with_favors_named(self._with_colours_seated(mentions), self.game.parts)
        if found_in(mentions, "spades") and not found_in(
            mentions, "building=dwelling"
        ):  # "and put them on D8"
            mentions[:] = [
                each._replace(value="dig")
                if each.value == "build" and _PUTS.match(unaccented(each.word))
                else each
                for each in mentions
            ]
        mentions[:] = with_spades_shared_out(mentions)
        verbs = found_in(mentions, "verb")
        history = {each.part for each in verbs if "past" in each.marks and "past" not in verbs[-1].marks}
        speaker = found_in(Clause(mentions).left[:1], "player", "for")  # "za alchymisty: ..."
        for token in speaker or found_in(mentions, "player", None):
            if token.part not in history and not _only_spoken_of(token, mentions):
                mover = str(self.game.player_named(token.value, self.state))
                # "The nomads build, and I build": the speaker is someone else.
                if self.state.value("turn", default=mover) != mover and not found_in(mentions, "as"):
                    for me, verb in pairwise(mentions):
                        if (me.kind, verb.kind) == ("me", "verb") and me.part > token.part and not me.role:
                            raise InputError(*ONE_MOVER)
                return [mover]
        about = {
            each.value or each.kind for each in Clause(mentions).left if each.kind not in ("number", "player")
        }
        answers = about & {"leech", "decline"} or about <= {"take", "pay", "power", "vp", "not", "offer"}
        offered = sorted({faction for _, faction, _, _ in self.state["offer"]}) if answers else []
        holders = [faction for faction, _ in self.state.select("spades")]
        return offered or ([] if self.state.value("turn") else holders) or self.to_act()

    def _with_colours_seated(self, mentions: Sequence[Token]) -> list[Token]:
        """A colour is a player where it opens the sentence or follows "from" or "as"."""
        homes = {self.game.parts.home[faction]: faction for faction in self.seated}
        found = list(mentions)
        for place, token in enumerate(found):
            opens = token.role is None and all(each.kind in IDLE for each in found[:place])
            opens = opens or (token.role == "for" and all(each.kind in IDLE for each in found[:place]))
            noun = found_in(found[place + 1 : place + 2], "space hex cults tile favor_tile", None)
            source = token.role in ("from", "near") and not found_in(found, "terrain verb=dig verb=change")
            if (
                token.kind == "colour"
                and token.value in homes
                and (opens or source)
                and not (noun and not noun[0].joint)
            ):
                found[place] = token._replace(kind="player", value=homes[token.value])
        return found

    def grammar(self) -> Grammar:
        riders: list[Reader] = [self._tile, self._top, self._action]
        building: list[Reader] = [
            self._build,
            self._dig,
            self._spades,
            self._upgrade,
            self._bridge,
            self._town,
        ]
        others = [self._advance, self._send, self._step, self._convert, self._burn, self._leech, self._pass]
        readers = [*building, *others, self._neighbour, self._without, self._waive, self._formality, *riders]
        readers += self.expansion_readers()
        return Grammar(readers, riders, ("cult", "code", "number", "top", "tile", *tile_words.KINDS), _WEAK)

    def completed(self, meaning: Meaning) -> list[Row]:
        guessed = any(key[0] == "terrain" or key[1:] == (self.mover, "home") for key in self.unknowns)
        return Completion(self.game, self.state, self.mover, guessed).rows(meaning)

    def _without(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.whole[0].kind != "player" and clause.take_all("not"))
        clause.only_if(len({each.part for each in found_in(clause.whole, "not verb")[:2]}) == 1)
        verbs = clause.verbs("build dig burn") | {"build" for _ in clause.values("building=dwelling")}
        verbs |= {"dig" for _ in clause.values("spades")}
        placed = any(each not in clause.whole for each in self.mentioned("hex"))
        clause.only_if(verbs and (placed or verbs == {"burn"}))
        return [[("without", verb) for verb in sorted(verbs)]]

    def _waive(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.verbs("waive"))
        clause.take_all("free cults")
        for kind, what in _WAIVED.items():
            if token := clause.take(kind):
                clause.take_all("resource=workers" if what == "exchange" else "free")
                return [[("waive", what, token.amount or clause.number(None) or 1)]]
        return clause.need([], "what is given up", "čeho se hráč vzdává")

    def _formality(self, clause: Clause) -> list[Meaning]:
        if phase := clause.value("income cult_bonus final_scoring"):
            clause.verbs("take pay use")
            clause.only_if(len(clause.whole) == len(self.sentence))
            return [[("phase", "score" if phase == "final_scoring" else phase)]]
        verbs = clause.verbs("wait resign")
        clause.only_if(verbs)
        if verbs == {"wait"} and not clause.before and Clause(self.sentence).left[1:]:
            return [[]]  # "Wait, can I ...?"
        return [[("drop" if verb == "resign" else verb,) for verb in sorted(verbs)]]


def _only_spoken_of(player: Token, mentions: Sequence[Token]) -> bool:
    """As in "because the nomads are next to me" and "I upgrade the nomads' house"."""
    at = mentions.index(player)
    clause = [each for each in mentions if each.part == player.part]
    if found_in(mentions[at - 1 : at], "as") or not Clause(mentions[:at]).left:
        return False
    earlier = clause[: clause.index(player)]
    beside = any(each.role == "near" for each in clause) and not found_in(clause, "verb")
    return bool(
        beside
        or (clause[0].joint == "earlier" and found_in(mentions[:at], "verb"))
        or (found_in(earlier, "me", None) and found_in(earlier, "verb"))
    )
