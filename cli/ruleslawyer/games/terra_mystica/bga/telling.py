"""Follows the log's events, and turns them into entries. It only adds up what the lines say: whether
they can be true is for the rules."""

import re

from ruleslawyer.asp.terms import Term
from ruleslawyer.base.errors import InputError
from ruleslawyer.games.terra_mystica.bga import conversions
from ruleslawyer.games.terra_mystica.bga.entries import (
    ABILITY,
    AREA,
    CARD,
    CULT,
    FAVOR,
    HIDDEN,
    LEFTOVERS,
    OWN,
    ROUND,
    SHIPPING,
    Claim,
    Entry,
)
from ruleslawyer.games.terra_mystica.bga.header import landscapes
from ruleslawyer.games.terra_mystica.bga.lines import Line
from ruleslawyer.games.terra_mystica.bga.turns import AstrayError, Offers, Turns, astray
from ruleslawyer.games.terra_mystica.reader import bridge_ends
from ruleslawyer.reading.names import shortened

# The words in a gain's tag, and the source that they name.
_SOURCES = {
    "scoring tile": ROUND,
    "favou?r tile": FAVOR,
    "bonus card": CARD,
    "ability|stronghold|tunnel|carpet|flight": ABILITY,
}


def _source(tag: str) -> str | None:
    return next((source for words, source in _SOURCES.items() if re.search(words, tag)), None)


class Telling(Turns):
    """`read` hands each line to the method that is named after its kind."""

    def read(self, line: Line) -> None:
        player = self._person(line.name) if line.name else ""
        if self._ended and line.kind != "end":
            self.strays.append(Claim(self._ended, "", "end", 1))
            self._ended = None
        try:
            getattr(self, f"_on_{line.kind}")(line, player)
        except AstrayError:
            if self._phase is None:  # a copy without the phases' markers is no proof of a fault
                raise
            source = _source(line.tag) or OWN
            gains = [(f"{key}.gained", count) for key, count in line.amounts("gains").items() if count]
            self.strays += [Claim(line.number, player, *each, source) for each in gains or [("event", 1)]]

    def _person(self, name: str) -> str:
        if name not in self._header.factions:
            raise InputError(
                f"No line says which faction '{shortened(name)}' plays.",
                f"Žádný řádek neuvádí, za kterou rasu hraje „{shortened(name)}“.",
            )
        return self._header.factions[name]

    # ---- Special actions ----

    def _action_giving(self, reward: str, tag: str, player: str) -> list[Term]:
        """The special action that a tag names, if it names one."""
        parts = self._parts
        if "bonus card" in tag:
            codes = parts.bonus_cards.all
        elif re.search("favou?r tile action", tag):
            codes = parts.favor_tiles.all
        elif re.search("stronghold|ride|sandstorm", tag):
            owner = next((each for each in parts.home if each in tag.replace(" ", "")), player)
            return [
                ("action", code) for faction, code in parts.table("stronghold_action") if faction == owner
            ]
        else:
            return []
        return [
            ("action", code)
            for code, what, _ in parts.table("action_reward")
            if code in codes and what == reward
        ]

    def _reward(self, action: Term) -> tuple[str, int]:
        return next(
            (what, count)
            for code, what, count in self._parts.table("action_reward")
            if action == ("action", code)
        )

    def _take_action(self, line: Line, player: str, action: Term) -> Entry:
        entry = self._play(line, player, action, begins=True)
        entry.facts += self._table.using(player, action)
        assert self._turn
        what, count = self._reward(action)
        if what == "spades":
            self._turn.spades, self._turn.untouched = count, True
        elif what == "action":
            self._turn.actions_left += count
        return entry

    def _part_of(self, line: Line, player: str, reward: str, begins: bool) -> Entry:
        """The entry of a line that may be tagged as a special action."""
        if action := self._action_giving(reward, line.tag, player):
            return self._take_action(line, player, action[0])
        return self._play(line, player, begins=begins)

    # ---- Setup and the phases ----

    def _on_landscape(self, line: Line, player: str) -> None:
        raise landscapes()

    def _on_place(self, line: Line, player: str) -> None:
        place = self._hex(line)
        self._add(line, player, ("build", place)).ends_row = True
        self._table.buildings[place] = player, "dwelling"

    def _on_card(self, line: Line, player: str) -> None:
        if self._table.round:
            entry = self._latest(player, "pass")
            entry.state(line.number, player, {"coins": 0} | line.amounts("gains"))
        else:
            entry = self._add(line, player, ("pass", HIDDEN))
            entry.ends_row, entry.facts = True, [("mover", player), ("phase", "setup"), "picks_card"]
            self.first_picks.append(player)

    def _on_spare_cards(self, line: Line, _: str) -> None:
        self._end_turn()
        self._end_bonus_spades()
        due = self._parts.number("coins_per_unpicked_card")
        self._card_coins.append(Claim(line.number, "", "card-coins", line.count("coins"), computed=due))

    def _on_income(self, line: Line, _: str) -> None:
        self._end_turn()
        self._end_bonus_spades()
        # No row of its own: the rules clean up by themselves.
        self._cleaning = self._add(line, None, kind="clean_up")
        self._cleaning.facts = self._table.new_round()
        self._phase = self._add(line, None, "income")
        self._phase.facts = self._table.paying("income")
        self._phase.claims, self._card_coins = self._card_coins, []

    def _on_cleanup(self, line: Line, _: str) -> None:
        self._end_turn()
        self._phase = self._add(line, None, "cult_bonus")
        self._phase.opens = True
        self._phase.facts = self._table.paying("cult_bonus")

    def _in_phase(self, kind: str) -> Entry:
        if self._phase is None or self._phase.kind != kind or self._turn:
            raise astray()
        return self._phase

    def _end_bonus_spades(self) -> None:
        """The log is silent about spades that go unused."""
        for player, (number, left) in self._bonus_spades.items():
            own = [each for each in self.entries if each.mover == player and each.line > number]
            if not own:
                own = [Entry(number, "waive", player, [], ends_row=True, complete=True)]
                self.entries += own
            if left > 0:
                own[-1].commands.append(("waive", "spades", left))
        self._bonus_spades = {}

    def _on_pass(self, line: Line, player: str) -> None:
        last_round = self._table.round >= self._parts.number("last_round")
        entry = self._play(line, player, ("pass", "none" if last_round else HIDDEN), begins=True)
        entry.facts = self._table.passing(player) + (
            [("does", ("pass", "none"))] if last_round else ["picks_card"]
        )
        if "first" in line.parts:
            entry.claims.append(Claim(line.number, player, "pass-order", 1))

    # ---- Digging and building ----

    def _hex(self, line: Line) -> str:
        if not line.place:
            raise InputError(
                "The line names no hex, such as [E6]. A log without hexes cannot be followed.",
                "Řádek neuvádí pole, například [E6]. Záznam bez polí nelze sledovat.",
            )
        return self._parts.hexes.resolve(line.place)

    def _on_transform(self, line: Line, player: str) -> None:
        place, free = self._hex(line), line.amounts("price").get("spades", 0)
        old, new = (self._parts.terrains.resolve(line.parts[part]) for part in ("old", "new"))
        total = int(line.parts.get("total", free))
        if self._phase and self._phase.kind == "cleanup" and not self._turn:
            entry = self._add(line, player)
            entry.ends_row = True
            number, left = self._bonus_spades.get(player, (line.number - 1, 0))
            self._bonus_spades[player] = number, left - free
        else:
            turn = self._running(player)
            goes_on = bool(turn and turn.spades and free)
            if goes_on and "bonus card" not in line.tag and self._latest(player).kind != "power_action":
                line = line._replace(tag="")  # a stronghold's spades may be tagged on each hex
            entry = self._part_of(line, player, "spades", begins=not goes_on)
            assert self._turn
            self._turn.spades, self._turn.untouched = max(self._turn.spades - free, 0), False
            self._turn.dug += [place] if new == self._parts.home[player] else []
            entry.facts += self._table.scoring(player, "spade", total)
        entry.commands += [("dig", total - free)] if total > free else []
        entry.commands.append(("transform", place, new, total or "any"))
        entry.claims.append(Claim(line.number, player, "terrain", old))

    def _on_stop(self, line: Line, player: str) -> None:
        if turn := self._running(player):
            turn.dug = []

    def _on_build(self, line: Line, player: str) -> None:
        place, turn = self._hex(line), self._running(player)
        goes_on = bool(turn and (place in turn.dug or turn.untouched))
        if turn and (place in turn.dug):
            line = line._replace(tag="")
        entry = self._part_of(line, player, "spades", begins=not goes_on)
        assert self._turn
        self._turn.dug, self._turn.untouched = [], False
        self._erect(entry, player, ("build", place), place, "dwelling")

    def _on_upgrade(self, line: Line, player: str) -> None:
        old, new = (self._parts.buildings.resolve(line.parts[part]) for part in ("old", "new"))
        place, entry = self._hex(line), self._part_of(line, player, "free_upgrade", begins=True)
        entry.claims.append(Claim(line.number, player, "building", old))
        self._erect(entry, player, ("upgrade", place, new), place, new)

    def _erect(self, entry: Entry, player: str, command: Term, place: str, building: str) -> None:
        entry.commands.append(command)
        entry.facts += self._table.scoring(player, building, 1)
        self._table.buildings[place] = player, building
        self._settle_offers()
        self._offers = Offers(player, place)

    # ---- The neighbours' answers ----

    def _answer(self, line: Line, player: str, verb: str) -> Entry:
        offers = self._offers or Offers("anyone", "")
        entry = offers.answers[player] = self._add(line, player, (verb, "any", offers.builder))
        entry.claims += offers.caps.pop(player, [])
        if line.place and offers.place:
            entry.claims.append(Claim(line.number, player, "hex", self._hex(line), computed=offers.place))
        return entry

    def _on_leech(self, line: Line, player: str) -> None:
        self._answer(line, player, "leech")
        if (offers := self._offers) and len(
            [each for each in offers.answers.values() if each.kind == "leech"]
        ) == 1:
            rewarded = (each[0] for each in self._parts.table("ability") if each[1] == "power_taken")
            offers.step_due = offers.builder in rewarded

    def _on_decline(self, line: Line, player: str) -> None:
        earlier = self._offers.answers.get(player) if self._offers else None
        if earlier is None or earlier.kind == "leech":  # the site may log one twice
            self._answer(line, player, "decline")

    def _on_capped(self, line: Line, player: str) -> None:
        if (offers := self._offers) is None:
            raise astray()
        claims = [
            Claim(line.number, player, "power.offered", line.count("offered")),
            Claim(line.number, player, "power.capped", line.count("gain")),
        ]
        if player in offers.answers:
            offers.answers[player].claims += claims
        else:
            offers.caps[player] = claims
            if not line.count("gain"):  # nobody is asked about no power
                self._answer(line, player, "decline")

    # ---- Other actions ----

    def _on_power_action(self, line: Line, player: str) -> None:
        price, gains = line.amounts("price").get("power"), line.amounts("gains")
        prices: dict[str, int] = dict(self._parts.table("power_action"))
        _, code = max(
            ((what in gains, gains.get(what) == count, prices[code] == price), code)
            for code, what, count in self._parts.table("action_reward")
            if code in prices
        )
        self._take_action(line, player, ("action", code))

    def _on_bridge(self, line: Line, player: str) -> None:
        by_power = "power" in line.amounts("price")
        code = next(
            code
            for code, what, _ in self._parts.table("action_reward")
            if what == "bridge" and (code in self._parts.power_actions.all) == by_power
        )
        self._hex(line._replace(place=line.place.partition("-")[0]))
        ends = bridge_ends(line.place.replace("-", ":"), self._parts)
        self._take_action(line, player, ("action", code)).commands.append(("bridge", *ends))

    def _on_double_turn(self, line: Line, player: str) -> None:
        code = next(code for code, what, _ in self._parts.table("action_reward") if what == "action")
        self._take_action(line, player, ("action", code))

    def _on_advance(self, line: Line, player: str) -> None:
        track = "shipping" if line.parts["track"].lower() == "shipping" else "digging"
        if line.parts["price"].lower() == "free" and line.tag:
            entry = self._open_town(player) if "town" in line.tag else self._latest(player, "upgrade")
        else:
            bare = line._replace(parts={"price": line.parts["price"]})
            entry = self._play(bare, player, ("advance", track), begins=True)
        entry.state(
            line.number, player, line.amounts("gains"), source=SHIPPING if track == "shipping" else OWN
        )
        self._table.shipping[player] += track == "shipping"

    def _on_burn(self, line: Line, player: str) -> None:
        entry = self._beside_action(line, player, ("burn", line.count("moved")))
        entry.claims.append(Claim(line.number, player, "power.sacrificed", line.count("lost")))

    def _on_conversions(self, line: Line, player: str) -> None:
        found = conversions.itemise(line.amounts("price"), line.amounts("gains"), self._parts.table("rate"))
        self._beside_action(line, player, *(found or ["wait"]))

    def _on_convert(self, line: Line, player: str) -> None:
        ((give, given),), ((get, got),) = line.amounts("price").items(), line.amounts("gains").items()
        command = ("convert", given, give, got, get) if given and got else "wait"
        self._beside_action(line._replace(kind="conversions"), player, command)

    def _beside_action(self, line: Line, player: str, *commands: Term) -> Entry:
        if self._final is None:
            return self._play(line, player, *commands, begins=False)
        entry = self._add(line, player, *commands)
        entry.complete = True
        return entry

    # ---- Cults, favor tiles and towns ----

    def _on_priest(self, line: Line, player: str) -> None:
        cult, back = self._parts.cults.resolve(line.parts["cult"]), "back" in line.parts
        worth = self._parts.number("returned_priest_steps") if back else "best"
        entry = self._play(line, player, ("send", cult, worth), begins=True)
        entry.state(line.number, player, {"priests": 1}, "paid")
        self._table.priests_placed[player] += not back

    def _on_favor(self, line: Line, player: str) -> None:
        entry = self._play(line, player, ("favor", HIDDEN), begins=False, kind="favor")
        entry.facts = self._table.taking_favor(player)

    def _on_steps(self, line: Line, player: str) -> None:
        cult, steps = self._parts.cults.resolve(line.parts["cult"]), line.count("steps")
        bare, turn = line._replace(parts={}), self._running(player)
        last = turn.entries[-1] if turn else None
        if "cultists" in line.tag:
            entry = self._add(bare, player, ("step", cult, 1))
            if self._offers:
                self._offers.step_due = False
        elif re.search("favou?r tile(?! action)", line.tag):
            if last is None or last.kind != "favor" or last.claims:
                self._on_favor(bare, player)
            entry = self._latest(player, "favor")
            entry.facts.append(("moves", line.number, cult, steps))
        elif action := self._action_giving("cult_step", line.tag, player):
            entry = self._take_action(bare, player, action[0])
            entry.commands.append(("step", cult, self._reward(action[0])[1]))
        elif line.tag and "town" not in line.tag:
            raise self._unknown_tag(line)
        elif last and last.kind == "priest":
            entry = last
            spaces = [worth for worth, _ in self._parts.table("priest_spaces")]
            if (
                entry.commands == [("send", cult, "best")]
                and steps in spaces
                and not self._table.near_top(player, cult, steps)
            ):
                entry.commands = [("send", cult, steps)]
        else:
            entry = self._open_town(player)
        entry.claims.append(Claim(line.number, player, f"cults.{cult}.change", steps))
        entry.state(line.number, player, {"power": 0} | line.amounts("gains"), source=CULT + cult)
        self._table.cults[player, cult] += steps

    def _on_town(self, line: Line, player: str) -> None:
        entry = self._play(line, player, begins=False)
        entry.facts = self._table.scoring(player, "town", 1)
        if "river" in line.parts:
            entry.commands.append(("connect", HIDDEN))
            entry.rivers = self._table.rivers_named(line.place)

    def _open_town(self, player: str) -> Entry:
        """The first town of this turn that has no tile yet."""
        turn = self._running(player)
        for entry in turn.entries if turn else []:
            if entry.kind == "town":
                return entry
        raise astray()

    def _on_town_steps(self, line: Line, player: str) -> None:
        self._town_tile(line, player, {"steps": line.count("steps")})

    def _on_town_flight(self, line: Line, player: str) -> None:
        self._town_tile(line, player, {"shipping": line.count("steps")})

    def _town_tile(self, line: Line, player: str, besides: dict[str, int]) -> None:
        entry, gains = self._open_town(player), line.amounts("gains")
        steps = sum(claim.source == SHIPPING for claim in entry.claims)
        moved = {
            each.key.split(".")[1]: each.stated for each in entry.claims if each.key.startswith("cults.")
        }
        tile = self._table.town_tile_like(gains | besides | ({"shipping": steps} if steps else {}), moved)
        entry.kind = "town_tile"
        entry.commands += [
            ("town", tile),
            *(("top", cult) for cult in self._table.tops_chosen(player, tile, moved)),
        ]
        entry.state(line.number, player, gains)
        entry.claims += [
            Claim(
                line.number, player, f"tile-{key}", count, computed=self._table.town_tiles[tile].get(key, 0)
            )
            for key, count in besides.items()
        ]

    # ---- Gains ----

    def _unknown_tag(self, line: Line) -> InputError:
        shown = shortened(line.tag)
        return InputError(
            f"Cannot tell what gives this: '({shown})' is no source that is known.",
            f"Nelze určit, odkud zisk pochází: zdroj „({shown})“ neznám.",
        )

    def _on_gains(self, line: Line, player: str) -> None:
        gains, tag = line.amounts("gains"), line.tag
        source = _source(tag)
        if "landscape" in tag:
            raise landscapes()
        if "town" in tag and not source:
            self._town_tile(line, player, {})
        elif "income" in tag:
            self._in_phase("income").state(line.number, player, gains)
        elif "cult bonus" in tag:
            self._in_phase("cleanup").state(line.number, player, gains)
            if gains.get("spades"):
                self._bonus_spades[player] = line.number, gains["spades"]
        elif cult := re.fullmatch(r"cult of (\w+)", tag):
            self._scoring().state(
                line.number, player, gains, source=CULT + self._parts.cults.resolve(cult[1])
            )
        elif source is None:
            raise self._unknown_tag(line)
        else:
            self._cause(player, source, gains).state(line.number, player, gains, source=source)
            if (turn := self._running(player)) and gains.get("spades"):
                turn.spades, turn.untouched = gains["spades"], True

    def _cause(self, player: str, source: str, gains: dict[str, int]) -> Entry:
        """The entry that a gain on a line of its own comes from."""
        offers = self._offers
        if offers and offers.builder == player == "cultists" and "power" in gains and offers.answers:
            asked = [each for each in offers.answers.values() if each.kind != "capped"]
            return (asked or list(offers.answers.values()))[-1]
        if self._turn is None and player in self._bonus_spades and self.entries[-1].mover == player:
            return self.entries[-1]
        turn = self._running(player)
        # A stronghold's own reward may be logged after the town that it founds.
        built = [each for each in (turn.entries if turn else []) if each.kind == "upgrade"]
        latest = self._latest(player)
        if (
            source == ABILITY
            and built
            and latest.kind == "town_tile"
            and not self._table.rewards_towns(player)
        ):
            return built[-1]
        tiles = [each for each in (turn.entries if turn else []) if each.kind == "town_tile"]
        return tiles[-1] if tiles and latest.kind == "town" and source != FAVOR else latest

    def _on_few_priests(self, line: Line, _: str) -> None:
        player = self._person(line.parts["name"])
        entry = self._latest(player) if self._turn else self._phase
        if entry is None:
            raise astray()
        entry.claims.append(Claim(line.number, player, "priests.change", line.count("priests")))

    # ---- Final scoring ----

    def _on_final(self, line: Line, _: str) -> None:
        self._end_turn()
        self._final = Entry(line.number, "final", None, ["score"])

    def _scoring(self) -> Entry:
        if self._final is None:
            raise astray()
        return self._final

    def _on_area(self, line: Line, player: str) -> None:
        self._scoring().state(line.number, player, line.amounts("gains"), source=AREA)
        self._scoring().claims.append(Claim(line.number, player, "area", line.count("size")))

    def _on_leftovers(self, line: Line, player: str) -> None:
        self._scoring().state(line.number, player, line.amounts("gains"), source=LEFTOVERS)
        self._scoring().claims.append(Claim(line.number, player, "coins-at-end", line.count("coins")))

    def _on_end(self, line: Line, _: str) -> None:
        self._ended = self._ended or line.number
        if self._final is None:  # the players gave the game up
            return
        final = self._final
        final.complete = True
        if names := line.parts.get("names"):
            winners = []
            for name in sorted(self._header.factions, key=len, reverse=True):
                names, found = re.subn(rf"(?<!\S){re.escape(name)}(?![^\s,])", "", names, count=1)
                winners += [self._header.factions[name]] * found
            if rest := re.sub(r"\band\b|[,\s]", "", names):
                self._person(rest)
            final.claims.append(Claim(line.number, "", "winner", ", ".join(sorted(winners))))
