"""The moves of Fire & Ice in plain words. Digging and building are read as in the base game."""

from ruleslawyer.games.terra_mystica.sentences.means import Means
from ruleslawyer.words.asking.lexicon import unaccented
from ruleslawyer.words.sentences.clauses import Clause, found_in
from ruleslawyer.words.sentences.covering import Meaning, Reader
from ruleslawyer.words.sentences.tokens import Token


class ExpansionReaders(Means):
    def expansion_readers(self) -> list[Reader]:
        readers: list[Reader] = [self._terrain, self._shift, self._token, self._unlock, self._priest]
        return [*readers, self._volcano, self._descend] if self.game.parts.expanded else []

    def _named_terrain(self, clause: Clause) -> str:
        clause.take_all("terrain=homeward starting_terrain as")
        clause.take_all("terrain colour", "from")
        return clause.need(clause.value("terrain colour"), "which terrain", "který terén")

    def _terrain(self, clause: Clause) -> list[Meaning]:
        """A starting terrain, or the new home terrain of a shift that has been paid for."""
        clause.only_if(not clause.find("hex") and clause.find("terrain colour"))
        verbs = clause.verbs("take start")
        clause.only_if(verbs or clause.find("starting_terrain"))
        due = self.state.value("phase") == "setup" or self.owed("new_home") or clause.before
        clause.only_if(due or clause.find("starting_terrain terrain=homeward"))
        clause.take_all("setup")
        return [[("pick_terrain", self._named_terrain(clause))]]

    def _shift(self, clause: Clause) -> list[Meaning]:
        clause.only_if(not self.mentioned("hex"))
        changes = (
            self.mover == "shapeshifters" and clause.find("terrain colour") and clause.verbs("change convert")
        )
        clause.only_if(clause.verbs("shift") or changes)
        clause.verbs("use pay waive return burn")
        clause.take_all("building=stronghold action ability")
        tokens = _tokens(clause)
        power = clause.take_all("resource=power")
        means, paid = ("token", tokens) if tokens else ("power", power)
        counts = [each.amount or clause.number() for each in paid]
        prices = [("price", means, count) for count in counts if count]
        named = [("pick_terrain", self._named_terrain(clause))] if clause.find("terrain colour") else []
        return [[("shift", means), *named, *prices]]

    def _token(self, clause: Clause) -> list[Meaning]:
        tokens = _tokens(clause)
        clause.only_if(len(tokens) == 1 and tokens[0].amount in (None, 1) and not self.mentioned("hex"))
        points = clause.take("resource=vp")
        clause.only_if(points or self.owed("token_purchase") or clause.find("verb=buy"))
        if clause.verbs("decline waive") or clause.take("not"):
            clause.verbs("buy take")
            return [[("waive", "token_purchase", 1)]]
        clause.only_if(clause.verbs("buy take pay"))
        if clause.take("bowl"):
            clause.take("number=3")
        return [[("buy_token",), *([("price", "vp", points.amount)] if points and points.amount else [])]]

    def _unlock(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.verbs("unlock"))
        clause.value("resource=priests")
        terrains = clause.need(clause.values("terrain colour"), "which terrain", "který terén")
        return [[*(("unlock", each) for each in terrains), *self.prices(clause)]]

    def _priest(self, clause: Clause) -> list[Meaning]:
        """The Riverwalkers take the priest that they are owed, rather than unlock a terrain."""
        clause.only_if(clause.verbs("take") and clause.value("resource=priests"))
        gained = found_in(clause.before, "resource=priests code=ACT2 code=TW3")
        clause.only_if(clause.take("supply") or self.owed("priest_or_terrain") or gained)
        clause.only_if(self.mover == "riverwalkers")
        return [[("unlock", "priest")]]

    def _volcano(self, clause: Clause) -> list[Meaning]:
        """As in "make a volcano and build on E7"."""
        clause.only_if(not clause.find("hex") and clause.verbs("make") and clause.value("terrain=volcano"))
        return [[("dig", 1)]]

    def _descend(self, clause: Clause) -> list[Meaning]:
        """The Acolytes' payment. A count that is not said is left to the rules."""
        clause.only_if(self.mover == "acolytes" and clause.find("cult") and not clause.find("resource hex"))
        verbs = clause.verbs("descend pay waive")
        clause.only_if(
            verbs or clause.take("down") or (clause.find("cult", "with") and self.mentioned("hex"))
        )
        clause.verbs("go")
        clause.take_all("down back")
        steps = clause.take("steps space")
        count = (steps and steps.amount) or clause.number()
        cult = clause.take("cult")
        assert cult is not None
        clause.values("cults")
        return [[("step_back", cult.value, count or cult.amount)]]


def _tokens(clause: Clause) -> list[Token]:
    """Takes out the mentions of power tokens, which elsewhere stand for a tile or for power."""
    found = [
        each
        for each in clause.find("tile resource=power")
        if any(word in unaccented(each.word) for word in ("token", "zeton"))
    ]
    clause.remove(*found)
    return found
