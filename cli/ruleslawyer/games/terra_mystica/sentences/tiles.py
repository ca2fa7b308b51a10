"""Actions, the tiles that are taken, and passing."""

from itertools import pairwise

from ruleslawyer.games.terra_mystica import tile_words
from ruleslawyer.games.terra_mystica.sentences.means import SOURCES, STEPS, Means
from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.sentences.clauses import GUESS, Clause, found_in
from ruleslawyer.words.sentences.covering import Meaning


class TileReaders(Means):
    def _action(self, clause: Clause) -> list[Meaning]:
        first = clause.whole[0]
        if clause.before and not first.joint and first.kind != "verb":  # "burn 3 for a priest"
            clause.only_if(found_in(clause.before[-2:], "verb=burn") or clause.find("action code"))
        self.price_as_power(clause)
        clause.only_if(not any("more" in each.marks for each in clause.find("verb=buy")))  # a spade besides
        verbs = clause.verbs("use take buy pay make")
        if verbs and clause.find("resource") and not clause.find("cult cults"):  # "the 7 coin spot"
            clause.tokens = [
                each._replace(kind="action", value="power") if each.kind in ("steps", "space") else each
                for each in clause.tokens
            ]
        reward = clause.take("spades bridge resource=coins resource=workers resource=priests steps cults")
        named = clause.find(SOURCES)
        burnt = found_in(clause.before, "verb=burn")
        clause.only_if(named or (reward and ("take" in verbs or burnt) and reward.kind == "resource"))
        clause.only_if(
            reward
            or "use" in verbs
            or clause.find("code action")
            or ("pay" in verbs and self.mentioned("hex"))
        )
        # A card is taken when passing, and used as an action.
        card = clause.find("tile bonus_card favor_tile") or [
            each for each in clause.find("code") if each.value[:3] != "ACT"
        ]
        clause.only_if(not card or verbs & {"use"} or clause.find("action") or not (verbs or clause.before))
        clause.values("cults steps")
        clause.only_if(
            not card or "use" in verbs or not found_in(clause.before, "building=temple building=sanctuary")
        )
        rewards: tuple[str, ...] = (
            ("spades",) if clause.find("resource=power") and self.mentioned("hex") else ()
        )
        amount = None
        if reward:
            rewards = STEPS if reward.kind in ("steps", "cults") else (reward.value or reward.kind,)
            amount = self.spade_count(reward) if reward.kind == "spades" else reward.amount
        codes = self.actions(clause, rewards, amount)
        if not named:
            codes = [code for code in self.common_actions() if self.gives(code)[0] in rewards]
        if reward:
            codes = [
                code
                for code in codes
                if self.gives(code)[0] in rewards and amount in (None, self.gives(code)[1])
            ]
            clause.only_if(codes)
        clause.strain = 0 if found_in(clause.whole, "action code") else 2 * GUESS
        return [[("action", code)] for code in clause.need(codes, "which action", "kterou akci")]

    def _tile(self, clause: Clause) -> list[Meaning]:
        clause.only_if(
            not found_in(found_in(clause.whole, "verb")[:1], "verb=pass")
            or clause.find("favor_tile")
            or (clause.marked("when") and clause.before)
        )
        verbs = clause.verbs(
            "take make found upgrade"
            if clause.find("town") and clause.find("favor_tile tile")
            else "take make"
        )
        kinds = {each.kind for each in clause.take_all(" ".join(tile_words.KINDS))}
        if (
            self.mentioned("building=temple building=sanctuary town")
            and not self.mentioned("verb=pass")
            and kinds == {"bonus_card"}
        ):
            kinds, verbs = set(), {"take"}  # any tile may be called a bonus
        codes = {each.value for each in clause.find("code")}
        kinds |= {
            kind
            for code, kind, _ in self.game.parts.table("tile")
            if code in codes and kind in tile_words.KINDS
        }
        clause.only_if(
            kinds or clause.find("tile") or not (clause.find("number", "for") and clause.find("cult", "at"))
        )
        clause.only_if("take" in verbs or not clause.find("action") or clause.before)
        if not kinds:
            builds = self.mover == "auren" and "stronghold" not in self.standing().values()
            holy = "building=temple building=sanctuary" + " building=stronghold" * builds
            due = {
                "favor_tile": (self.mentioned(holy) or self.owed("favor_tile"))
                and (self.mover == "chaosmagicians" or not found_in(clause.before, "cult favor_tile")),
                "town_tile": self.mentioned("town")
                or self.owed("town_tile")
                or (clause.find("tile") and self.mentioned("hex")),
                "bonus_card": self.state.value("phase") == "setup",
            }
            kinds = {kind for kind in due if due[kind]}
            rewarding = clause.before and clause.find("town") and clause.find("resource key cults track")
            clause.only_if(
                kinds and (verbs or rewarding or clause.find("tile cult") or found_in(clause.before, "town"))
            )
            clause.strain = GUESS
        clause.take_all("tile income")
        if clause.find("all") and clause.find("cults"):  # "the one that bumps all four cults"
            clause.verbs("upgrade go")
            clause.take("number=4")
        picks = self.mentioned("verb=pass") or self.state.value("phase") == "setup"
        clause.only_if("bonus_card" not in kinds or verbs or (clause.before and picks))
        copies = _copies(clause) if "favor_tile" in kinds else 1
        tokens = clause.tokens
        for kind in sorted(kinds):
            clause.tokens = list(tokens)
            if tiles := tile_words.described(clause, kind, self.game.parts, self._present(kind)):
                name = {"favor_tile": "favor", "town_tile": "town", "bonus_card": "pass"}[kind]
                return [[(name, tile)] * copies for tile in tiles]
        return clause.need([], "which tile", "kterou destičku")

    def _present(self, kind: str) -> list[str]:
        if kind == "bonus_card":
            return [card for card, _ in self.state["on_offer"]]
        parts = self.game.parts
        absent = {
            tile for tile, option in parts.table("expansion_tile") if (option,) not in self.state["option"]
        }
        return [code for code, _, _ in parts.table("tile") if code not in absent]

    def _pass(self, clause: Clause) -> list[Meaning]:
        passing = clause.take("verb=pass")
        describes = passing and "when" in passing.marks and passing != Clause(self.sentence).left[0]
        clause.only_if(passing and not describes)  # "the tile that scores when passing"
        for verb in clause.find("verb=return")[:1]:  # the card that goes back
            later = [each for each in clause.tokens[clause.tokens.index(verb) :] if each.part == verb.part]
            clause.remove(*later if not found_in(later, "verb=take") else [])
        clause.take_all("round last")
        takes = clause.verbs("take make convert") | set(clause.values("tile bonus_card"))
        clause.take_all("tile bonus_card income")
        if (held := self.state.value("bonus", self.mover)) and clause.take_all("same"):
            clause.verbs("take")
            named = tile_words.described(clause, "bonus_card", self.game.parts, [held])
            clause.only_if(named in ([], [held]))
            return [[("pass", held)]]
        if clause.find("not") and takes and not clause.find("resource code track building spades"):
            clause.take("not")
            return [[("pass", "none")]]
        if not (takes or clause.left):
            return [[("pass", "none")]]
        cards = tile_words.described(clause, "bonus_card", self.game.parts, self._present("bonus_card"))
        return [[("pass", card)] for card in clause.need(cards, "which bonus card", "který svitek")]


def _copies(clause: Clause) -> int:
    """Takes out the count in "Fire 2 twice" and "two Fire 2 tiles"."""
    for number, tiles in pairwise(clause.whole):
        if number in clause.find("number=2", None) and tiles.kind in ("tile", "favor_tile"):
            clause.remove(number)  # "two tiles, Fire 3 and Air 2"
    numbers = clause.find("number=2 number=3", None)
    if len(clause.find("number", None)) + len(clause.find("code")) < 2 or not clause.find("cult code"):
        return 1
    named = clause.tokens.index(clause.find("cult code")[0])
    for token in numbers:
        if clause.tokens.index(token) < named or unaccented(token.word).endswith(("ice", "krat")):
            clause.remove(token)
            return int(token.value)
    return 1
