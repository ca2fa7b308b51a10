"""The table's own steps."""

from ruleslawyer.games.civilization.sentences.places import Places
from ruleslawyer.words.sentences.clauses import Clause, found_in
from ruleslawyer.words.sentences.covering import Meaning


class EventReaders(Places):
    def _barbarians(self, clause: Clause) -> list[Meaning]:
        clause.only_if(self.mentioned("piece=barbarian") and not self.mentioned("verb=attack verb=use"))
        clause.take_all("piece=barbarian all event")
        if clause.verbs("spawn"):
            return [[("spawn",)]]
        clause.verbs("move roll")
        clause.values("steps number=1")
        ways = sorted(set(clause.values("direction")), key=lambda way: way not in ("north", "south"))
        clause.only_if(ways)
        way = "".join(ways) if "".join(ways) in self.game.parts.names("direction").all else None
        way = clause.need(way, "which of the six ways", "kterým ze šesti směrů")
        start = clause.value("hex")
        clause.only_if(
            not start
            or found_in(clause.before, "direction")
            or sum(at == start for _, at in self.state["barbarian"]) > 1
        )
        return [[("scatter", start, way) if start else ("march", way)]]

    def _reveal(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.verbs("reveal"))
        clause.take_all("a_wonder")
        return [[("reveal", clause.need(clause.value("wonder"), "which wonder", "který div"))]]

    def _event(self, clause: Clause) -> list[Meaning]:
        clause.only_if(clause.find("event victory"))
        clause.verbs("use move take place reinforce")
        if clause.take("victory"):
            return [[("victory",)]]
        event = clause.take("event")
        clause.only_if(clause.find("trade") or (event and len(event.word.split()) > 1))
        return [[("trade_event",) if clause.value("trade") else ("turn_dial",)]]
