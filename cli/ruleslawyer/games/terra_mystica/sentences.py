"""Terra Mystica's moves in plain words."""

from collections.abc import Callable, Sequence

from ruleslawyer.asp.terms import split
from ruleslawyer.base.errors import InputError
from ruleslawyer.games.terra_mystica import writer
from ruleslawyer.games.terra_mystica.game import TerraMystica
from ruleslawyer.games.terra_mystica.spelling import spell_command
from ruleslawyer.referee.playing import play
from ruleslawyer.words.sentences.clauses import Clause
from ruleslawyer.words.sentences.phrasebook import Meanings, Phrasebook
from ruleslawyer.words.sentences.tokens import Names, Token

_THERE = (None, "at", "to", "between")


class TerraMysticaPhrasebook(Phrasebook):
    game: TerraMystica
    notation_words = (
        "build dig transform upgrade action send advance bridge connect convert burn leech decline pass "
        "tunnel carpet top wait done resign"
    )

    def names(self) -> Names:
        parts = self.game.parts
        worded = {
            "player": parts.factions,
            "terrain": parts.terrains,
            "building": parts.buildings,
            "resource": parts.resources,
            "cult": parts.cults,
            "track": parts.tracks,
        }
        codes = {"hex": parts.hexes.all, "code": (*parts.actions.all, *parts.town_tiles.all)}
        return {
            **{kind: {name: parts.spellings(name) for name in names.all} for kind, names in worded.items()},
            **{kind: dict.fromkeys(names, ()) for kind, names in codes.items()},
        }

    def read(self, mover: str | None, clauses: Sequence[Clause]) -> list[Meanings]:
        seated = writer.seated(self.state)
        self._mover = mover or (seated[0] if len(seated) == 1 else self.state.value("turn"))
        self._clauses = clauses
        self._hexes = [_targets(clause) for clause in clauses]
        self._parts: list[Meanings] = []
        self._spades_unsaid = True
        for self._place, clause in enumerate(clauses):
            following = clauses[self._place + 1 : self._place + 2]
            if self._names_next_verb(clause, following):
                continue
            read: Callable[[Clause], Meanings] = getattr(self, f"_{clause.verb.value}")
            meanings = read(clause)
            self._parts.append(meanings)
        return self._parts

    def completed(self, notation: str) -> str:
        """Buys the spades that the rules ask for, where the words say to dig but not how much."""
        if not self._spades_unsaid or "transform" not in notation or self.state.value("phase") != "actions":
            return notation
        trace = self.game.rulebook.engine.run(play(self.state, [self.game.parse_row(notation, self.state)]))
        for name, values in (split(detail) for _, detail in trace.atoms("broken")):
            if name == "lacks_spades" and f"transform {values[0]}" in notation:
                place, *_, needed, held = values
                return notation.replace(f"transform {place}", f"dig {needed - held}. transform {place}", 1)
        return notation

    # ---- Words that several verbs share ----

    @property
    def _into(self) -> tuple[str, ...]:
        """The prepositions of a result. Czech says "na" for both "on" and "into"."""
        return ("to", "at") if self.lang == "cs" else ("to",)

    def _names_next_verb(self, clause: Clause, following: Sequence[Clause]) -> bool:
        """In "use a tunnel" the first verb adds nothing, and in "upgrade digging" the second is a noun."""
        if not following or any(token.kind != "article" for token in clause.tokens):
            return False
        if clause.verb.value in ("upgrade", "advance") and following[0].verb.value == "dig":
            following[0].tokens.append(following[0].verb._replace(kind="track", value="digging"))
            following[0].verb = clause.verb
            return True
        return clause.verb.value in ("use", "take") or (
            clause.verb.value in ("build", "dig")
            and following[0].verb.value == "tunnel"
            and bool(clause.tokens)
        )

    def _where(self, clause: Clause) -> list[str]:
        """The clause's hex. With none, those of the nearest clause that has any, earlier ones first."""
        if place := clause.take("hex", *_THERE):
            return [place]
        others = [*reversed(self._hexes[: self._place]), *self._hexes[self._place + 1 :]]
        found = next(filter(None, others), [])
        return clause.need(found or None, "on which hex", "na kterém poli")

    def _actions_giving(self, reward: str, amount: int | None = None) -> Meanings:
        parts = self.game.parts
        own = [code for faction, code, _, _ in parts.table("faction_action") if faction == self._mover]
        return [
            f"action {code}"
            for code, gives, count in sorted(parts.table("action_reward"))
            if code in (*parts.power_actions.all, *own) and gives == reward and amount in (None, count)
        ]

    def _means(self, clause: Clause) -> None:
        """Plays what comes after "with": an action, a tunnel or a flight, or spades that are bought."""
        if code := clause.take("code", "with"):
            clause.take("action")
            self._act([f"action {code}"])
        elif clause.take("building", "with", value="stronghold"):
            self._act(self._stronghold_action(clause))
        if kind := clause.take("leap"):
            places = _targets(clause)[:1] or self._where(clause)
            self._parts.append([spell_command(("leap", kind, place, "anywhere")) for place in places])
        count, spades = clause.take_counted("spades")
        if spades:
            self._buy_spades(clause.need(count, "how many spades", "kolik lopat"))

    def _act(self, meanings: Meanings) -> None:
        self._spades_unsaid = False
        if meanings not in self._parts:
            self._parts.append(meanings)

    def _buy_spades(self, count: int) -> None:
        self._spades_unsaid = False
        self._parts.append([f"dig {count}"])

    def _stronghold_action(self, clause: Clause) -> Meanings:
        clause.take("action")
        actions = self.game.parts.table("stronghold_action")
        code = next((code for faction, code in actions if faction == self._mover), None)
        return [f"action {clause.need(code, 'which action, by its code', 'kterou akci, jejím kódem')}"]

    # ---- One reader to a verb ----

    def _build(self, clause: Clause) -> Meanings:
        if clause.has("resource", "priests"):
            return self._send(clause)
        self._means(clause)
        if clause.take("bridge"):
            return self._bridge(clause)
        building = clause.take("building") or "dwelling"
        if building != "dwelling":
            return [spell_command(("upgrade", place, building)) for place in self._where(clause)]
        return [f"build {place}" for place in self._where(clause)]

    def _bridge(self, clause: Clause) -> Meanings:
        ends = [
            clause.need(clause.take("hex"), "both ends of the bridge", "odkud kam most vede") for _ in "ab"
        ]
        acted = any(part[0].startswith("action") for part in self._parts)
        if not acted and not self.state.select("owed", self._mover, "bridge"):
            self._parts.append(self._actions_giving("bridge"))
        return ["bridge {}:{}".format(*ends)]

    def _dig(self, clause: Clause) -> Meanings:
        if clause.has("resource"):
            return self._convert(clause)
        if clause.has("building"):
            return self._upgrade(clause)
        self._means(clause)
        terrain = clause.take("terrain", *self._into) or "homeward"
        if count := clause.take("number", None):
            clause.take("steps")
            self._buy_spades(int(count))
        if not self._spades_unsaid and not clause.has("hex") and terrain == "homeward":
            built = any(self._hexes[self._place + 1 :])
            if built or not any(self._hexes):
                return [""]
        places = self._where(clause)
        further = clause.take_all("hex", *_THERE)
        self._hexes[self._place] = [*places, *further]
        return [
            ". ".join(spell_command(("transform", each, terrain, "any")) for each in (place, *further))
            for place in places
        ]

    def _buy(self, clause: Clause) -> Meanings:
        if not clause.has("spades"):
            return self._convert(clause, prices=("for", "with", "from"))
        self._means(clause)
        return [""]

    def _upgrade(self, clause: Clause) -> Meanings:
        if track := clause.take("track") or (clause.take("spades") and "digging"):
            return [spell_command(("advance", track))]
        self._means(clause)
        target, stated = clause.take("building", *self._into), clause.take("building", None, "from")
        standing = {row[0]: row[1] for row in self.state.select("building", self._mover)}
        if clause.has("hex") or not stated:
            places = self._where(clause)
        else:
            places = [place for place, building in standing.items() if building == stated]
            clause.need(places or None, "on which hex", "na kterém poli")
        if stated and standing.get(places[0], stated) != stated:
            en, cs = (self.game.rulebook.vocabulary.word(standing[places[0]], lang) for lang in ("en", "cs"))
            raise InputError(f"The building on {places[0]} is a {en}.", f"Na poli {places[0]} stojí {cs}.")
        paths = self.game.parts.table("upgrade_path")
        meanings = [
            spell_command(("upgrade", place, building))
            for place in places
            for building in ([target] if target else [to for old, to in paths if old == standing.get(place)])
        ]
        return clause.need(meanings or None, "to which building", "na kterou budovu")

    def _advance(self, clause: Clause) -> Meanings:
        if clause.has("resource", "priests"):
            return self._send(clause)
        if not clause.has("cult"):
            clause.need(clause.has("track") or clause.has("spades") or None, "on what", "v čem")
            return self._upgrade(clause)
        self._means(clause)
        count = clause.take("number", None, "for", "with") or "1"
        clause.take("steps") or clause.take("space")
        return [spell_command(("step", str(clause.take("cult")), int(count)))]

    def _send(self, clause: Clause) -> Meanings:
        count, _ = clause.take_counted("resource", "priests")
        clause.need(count in (None, 1) or None, "one priest at a time", "kam jde každý šaman zvlášť")
        cult = clause.need(clause.take("cult"), "to which cult", "do kterého kultu")
        worth = clause.take("number", "for", "at")
        clause.take("steps")
        return [spell_command(("send", cult, int(worth) if worth else "best"))]

    def _tunnel(self, clause: Clause, kind: str = "tunnel") -> Meanings:
        self._means(clause)
        start = clause.take("hex", "from") or "anywhere"
        return [spell_command(("leap", kind, place, start)) for place in self._where(clause)]

    def _fly(self, clause: Clause) -> Meanings:
        return self._ride(clause) if self._mover == "witches" else self._tunnel(clause, "carpet")

    def _ride(self, clause: Clause) -> Meanings:
        self._act(["action ACTW"])
        later = any(each.verb.value == "build" for each in self._clauses[self._place + 1 :])
        if later:  # "fly to A3 and build"
            clause.take("hex", *_THERE)
            return [""]
        return self._build(clause)

    def _sandstorm(self, clause: Clause) -> Meanings:
        self._act(["action ACTN"])
        return self._dig(clause)

    def _convert(self, clause: Clause, prices: Sequence[str] = ("with", "from")) -> Meanings:
        def side(token: Token) -> int:
            return -1 if token.role in prices else 0 if token.role is None else 1

        sides = {side(token) for token in clause.tokens if token.kind == "resource"}
        clause.need(len(sides) == 2 or None, "what is given and what is got", "co se za co mění")
        clause.tokens.sort(key=side)
        (given, give), (got, get) = clause.take_counted("resource"), clause.take_counted("resource")
        assert give and get
        own = [rate[1:] for rate in self.game.parts.table("faction_rate") if rate[0] == self._mover]
        rate = {(one, other): price for one, other, price in (*self.game.parts.table("rate"), *own)}.get(
            (give, get), 1
        )
        got = max((given or 1) // rate, 1) if got is None else got
        return [spell_command(("convert", got * rate if given is None else given, give, got, get))]

    def _burn(self, clause: Clause) -> Meanings:
        count = clause.take("number")
        clause.take("resource", value="power")
        return [f"burn {clause.need(count, 'how much power', 'kolik energie')}"]

    def _leech(self, clause: Clause, verb: str = "leech") -> Meanings:
        count = clause.take("number", None)
        clause.take("resource", value="power")
        return [
            spell_command((verb, int(count) if count else "any", clause.take("player", "from") or "anyone"))
        ]

    def _decline(self, clause: Clause) -> Meanings:
        return self._leech(clause, "decline")

    def _pass(self, clause: Clause) -> Meanings:
        return [spell_command(("pass", clause.take("code") or "none"))]

    def _connect(self, clause: Clause) -> Meanings:
        if clause.take("bridge"):
            return self._bridge(clause)
        return [f"connect {clause.need(clause.take('hex'), 'which river space', 'které pole řeky')}"]

    def _take(self, clause: Clause) -> Meanings:
        named = [token.value for token in clause.tokens if token.kind in ("resource", "action", "code")]
        if named == ["power"]:
            return self._leech(clause)
        if clause.take("favor") and not clause.has("code"):
            cult, steps = clause.take("cult"), clause.take("number")
            tiles = [
                f"+{tile}"
                for tile, where, count in sorted(self.game.parts.table("tile_steps"))
                if tile in self.game.parts.favor_tiles.all and where == cult and steps in (None, str(count))
            ]
            return clause.need(tiles or None, "which favor tile", "kterou prémiovou destičku")
        codes = [token.value for token in clause.tokens if token.kind == "code"]
        if not codes or clause.has("action") or any(code.startswith("ACT") for code in codes):
            return self._use(clause)
        clause.take_all("code")
        if self._parts[-1:] == [["pass"]] and codes[0].startswith("BON"):
            self._parts[-1] = [f"pass {codes.pop(0)}"]
        return [". ".join(f"+{code}" for code in codes)]

    def _use(self, clause: Clause) -> Meanings:
        if code := clause.take("code"):
            clause.take("action")
            meanings = [f"action {code}"]
        elif clause.take("building", value="stronghold"):
            meanings = self._stronghold_action(clause)
        else:
            clause.need(clause.take("action"), "which action or tile", "kterou akci či destičku")
            count, reward = next(
                (
                    found
                    for kind in ("spades", "bridge", "resource")
                    if (found := clause.take_counted(kind))[1]
                ),
                (None, None),
            )
            meanings = self._actions_giving(reward or "", count)
            clause.need(meanings or None, "which action", "kterou akci")
        self._act(meanings)
        # "Use ACT5 on E6" digs there.
        return self._dig(clause) if clause.has("hex") and self._digs(meanings) else [""]

    def _digs(self, meanings: Meanings) -> bool:
        rewards = self.game.parts.table("action_reward")
        return any(
            f"action {code}" in meanings and gives in ("spades", "sandstorm") for code, gives, _ in rewards
        )


def _targets(clause: Clause) -> list[str]:
    return [token.value for token in clause.tokens if token.kind == "hex" and token.role in _THERE]


PHRASEBOOK = TerraMysticaPhrasebook
