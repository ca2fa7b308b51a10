"""Holds each number of the log beside what the rules derive in the same row."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ruleslawyer.asp.state import Outcome, State
from ruleslawyer.base.language import Text
from ruleslawyer.games.terra_mystica.bga import gaps
from ruleslawyer.games.terra_mystica.bga.entries import (
    ABILITY,
    AREA,
    CARD,
    CULT,
    FAVOR,
    LEFTOVERS,
    OWN,
    ROUND,
    SHIPPING,
    Claim,
    Entry,
)
from ruleslawyer.games.terra_mystica.bga.settling import by_line
from ruleslawyer.games.terra_mystica.components import Components
from ruleslawyer.referee.books import Books, Figure
from ruleslawyer.referee.playing import Row, Trace

_SOURCE_OF = {
    **{"tm/round.score": ROUND, "tm/favor.score": FAVOR, "tm/shipping.advance": SHIPPING},
    **{"tm/final.area": AREA, "tm/final.resources": LEFTOVERS},
}
_RULE_OF = {source: rule for rule, source in _SOURCE_OF.items()}
# The log has a line for each tile or cult, where these rules give one sum.
_ITEMISED = ("tm/pass.score", "tm/cult.power", "tm/final.cults")
# What is no key of a player's tally: its name, and the rule behind it.
_OTHERS = {
    "terrain": (Text("the hex's terrain", "terén pole"), "tm/transform.cost"),
    "building": (Text("the building upgraded", "vylepšovaná budova"), "tm/upgrade.path"),
    "hex": (Text("the hex that offers power", "pole, které energii nabízí"), "tm/leech.offer"),
    "power.capped": (Text("power that can be taken", "energie, kterou lze přijmout"), "tm/1.4a"),
    "power.sacrificed": (Text("power sacrificed", "obětovaná energie"), "tm/power.sacrifice"),
    "pass-order": (Text("place in passing", "pořadí pasování"), "tm/pass.first"),
    "card-coins": (Text("coins on each spare card", "mince na každý volný svitek"), "tm/cleanup.reset"),
    "tile-steps": (Text("the town tile's cult steps", "kroky v kultech za město"), "tm/town.reward"),
    "tile-shipping": (Text("the town tile's range", "dosah za město"), "tm/town.reward"),
    "area": (Text("buildings in the largest area", "budovy v největší oblasti"), "tm/final.area"),
    "coins-at-end": (Text("coins left at the end", "zbylé peníze na konci"), "tm/final.resources"),
    "winner": (Text("the winner", "vítěz"), "tm/round.phases"),
    "bid": (Text("starting points, by their last bid", "počáteční body podle dražby"), "tm/setup.order"),
}
_AGAIN = Text(
    "{player}, {what}: the record states this a second time, and the rules give it once.",
    "{player}, {what}: záznam to uvádí podruhé, podle pravidel jen jednou.",
)
_UNEARNED = Text(
    "{player}, {what}: the record says {stated}, and nothing above this line gives that.",
    "{player}, {what}: záznam uvádí {stated}, ale nic nad tímto řádkem k tomu nevede.",
)
_STRAYS = {
    "event": Text(
        "This line belongs to an event that the record does not have above it.",
        "Tento řádek patří k události, která nad ním v záznamu není.",
    ),
    "end": Text(
        "The record ends the game here, and then play goes on.",
        "Záznam zde hru ukončuje, a přesto se hraje dál.",
    ),
}

Key = tuple[str, str, str]  # a claim's player, key and source


class SiteBooks(Books):
    wanted = Books.wanted | {
        *("reward", "pass_points", "power_in_cult", "to_transform", "upgrades", "open_offer", "real_gain"),
        *("wins", "final_standing", "coins_at_end"),
    }

    def __init__(
        self, parts: Components, entries: Sequence[Entry], strays: Sequence[Claim], texts: Mapping[int, str]
    ) -> None:
        self._parts, self._strays, self._texts = parts, strays, texts
        # In a log that stops early, the scoring may share its line with a conversion.
        self._entries = {(own[0].line, own[0].kind == "final"): own[0] for own in by_line(entries)}

    def _entry(self, row: Row) -> Entry:
        return self._entries[row.line or 0, row.steps[0].commands == ("score",)]

    def before(self, row: Row | None, state: State) -> Iterator[Figure]:
        yield from self._stray(max(self._texts) if row is None else row.line or 0)
        # The site waits for every neighbour before the next turn, and logs a refusal too.
        if row and row.line and self._entry(row).opens:
            for _, player, _, power in state.select("offer"):
                yield self._gap(row.line, player, "power.offered", power, "tm/leech.offer", gaps.UNANSWERED)

    def _gap(self, line: int, player: str, key: str, due: int, rule: str, sentence: Text) -> Figure:
        return Figure(line, self._texts[line], player, key, None, due, rule=rule, sentence=sentence)

    def _stray(self, until: int) -> Iterator[Figure]:
        for line, player, key, stated, source, _ in self._strays:
            if line <= until:
                rule = "tm/round.phases" if key == "end" else _RULE_OF.get(source, "tm/turn.actions")
                sentence = _STRAYS.get(key, _UNEARNED)
                yield Figure(line, self._texts[line], player, key, stated, 0, rule=rule, sentence=sentence)

    def after(self, row: Row, trace: Trace) -> Iterable[Figure]:
        entry, steps = self._entry(row), trace.outcomes
        due, rules = self._due(entry, trace)
        known = {**due, **dict(self._known(entry, trace))}
        stated: dict[Key, Claim] = {}
        figures = []

        def figure(line: int, key: Key, said: int | str | None, computed: int | str) -> Figure:
            player, name, source = key
            what, rule = _OTHERS.get(name, (None, rules.get(key) or self._rule(entry, name, source)))
            about = source.removeprefix(CULT) if source.startswith(CULT) else None
            return Figure(
                line,
                self._texts[line],
                player,
                name,
                said,
                computed,
                () if what else steps,
                rule,
                about,
                what,
            )

        for claim in entry.claims:
            key = claim.player, claim.key, claim.source
            # A second line of the same gain has nothing left to explain it.
            again = key in stated and claim.key.endswith((".gained", ".change"))
            computed = claim.computed if claim.computed is not None else 0 if again else known.get(key, 0)
            stated[key] = claim
            found = figure(claim.line, key, claim.stated, computed)
            figures.append(found._replace(sentence=_AGAIN) if again and known.get(key) else found)
        last = entry.last_line
        following = next((line for line in self._texts if line > last), last)
        for key, amount in due.items():
            if amount and key not in stated:
                if key[1].endswith(".paid"):
                    figures.append(figure(entry.line, key, 0, amount))
                elif entry.kind == "final" and (line := gaps.past_award(entry, key[2], amount)):
                    figures.append(figure(line, key, None, amount))
                elif entry.complete:
                    figures.append(figure(following, key, None, amount))
        for player, name, rule, sentence in gaps.lacking(entry):
            figures.append(self._gap(following, player, name, 1, rule, sentence))
        figures += self._stray(max((each.line for each in figures), default=0))
        return sorted(figures, key=lambda each: each.line)

    def _rule(self, entry: Entry, name: str, source: str) -> str | None:
        """Behind a number that the rules do not give at all."""
        if name == "power.offered":
            return "tm/leech.offer"
        if entry.kind == "pass" and source in (CARD, FAVOR):
            return "tm/pass.score"
        if source.startswith(CULT):
            return "tm/final.cults" if entry.kind == "final" else "tm/cult.power"
        by_kind = {"income": "tm/income.sources", "cleanup": "tm/cleanup.cult", "pass": "tm/pass.card"}
        return _RULE_OF.get(source) or by_kind.get(entry.kind)

    def _due(self, entry: Entry, trace: Trace) -> tuple[Counter[Key], dict[Key, str]]:
        """What the site writes a line for unless it is 0, and the rules that give it."""
        due: Counter[Key] = Counter()
        rules = {}
        for step in trace.outcomes:
            for _, player, resource, amount in step["pays"]:
                due[player, f"{resource}.paid", OWN] += amount
            for rule, player, resource, amount, source in self._gains(entry, step):
                due[player, f"{resource}.gained", source] += amount
                rules[player, f"{resource}.gained", source] = rule
        for player, cult, space in trace.state["cult"] - trace.start["cult"]:
            due[player, f"cults.{cult}.change", OWN] = space - trace.start.value("cult", player, cult)
        return due, rules

    def _gains(self, entry: Entry, step: Outcome) -> Iterator[tuple[str, str, str, int, str]]:
        mover = str(step.job.step.mover)
        spades = [
            each
            for each in step["reward"]
            if each[2] == "spades" and entry.kind not in ("transform", "build")
        ]
        for rule, player, resource, amount in [*step.sorted("gains"), *spades]:
            if rule not in _ITEMISED:
                ability = rule.startswith(("tm/faction.", "tm/stronghold.")) and entry.kind != "conversions"
                yield rule, player, resource, amount, ABILITY if ability else _SOURCE_OF.get(rule, OWN)
        for tile, _, points in step["pass_points"]:
            yield "tm/pass.score", mover, "vp", points, CARD if tile in self._parts.bonus_cards.all else FAVOR
        for cult, _, power in step["power_in_cult"]:
            yield "tm/cult.power", mover, "power", power, CULT + cult
        for contest, prizes, player, points in step.sorted("wins"):
            if prizes == "cult":
                yield "tm/final.cults", player, "vp", points, CULT + contest

    def _known(self, entry: Entry, trace: Trace) -> Iterator[tuple[Key, int | str]]:
        """What a line may state besides."""
        mover, before, after = entry.mover or "", trace.start, trace.state
        for step in trace.outcomes:
            yield from (((mover, "terrain", OWN), old) for _, old, _, _ in step["to_transform"])
            yield from (((mover, "building", OWN), old) for _, old, _ in step["upgrades"])
            yield from (((mover, "power.offered", OWN), power) for _, power in step.sorted("open_offer")[:1])
            yield from (((mover, "power.capped", OWN), power) for _, power in step.sorted("real_gain")[:1])
            yield from (((player, "coins-at-end", OWN), coins) for player, coins in step["coins_at_end"])
            for contest, _, player, size in step["final_standing"]:
                if contest == "area":
                    yield (player, "area", OWN), size
        for player, resource, amount in after["stock"] if entry.claims else ():
            if resource == "priests":
                yield (player, "priests.change", OWN), amount - before.value("stock", player, resource)
        if entry.kind == "burn":
            yield (
                (mover, "power.sacrificed", OWN),
                sum(before.value("bowls", mover)[1:]) - sum(after.value("bowls", mover)[1:]),
            )
        elif entry.kind == "pass":
            yield (mover, "pass-order", OWN), after.value("pass_rank", mover)
        elif entry.kind == "final":
            points = {player: amount for player, resource, amount in after["stock"] if resource == "vp"}
            yield (
                ("", "winner", OWN),
                ", ".join(sorted(each for each in points if points[each] == max(points.values()))),
            )
