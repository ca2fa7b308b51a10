"""A situation's document as atoms. rules/terra_mystica/state.lp lists them."""

import re
from collections import Counter
from collections.abc import Iterator

from ruleslawyer.asp.terms import Term
from ruleslawyer.base import limits
from ruleslawyer.base.errors import InputError
from ruleslawyer.games.terra_mystica import homes, pending
from ruleslawyer.games.terra_mystica.components import BUILDING_KEYS, OPTIONS, STOCKS, Components
from ruleslawyer.reading.fields import Entries, Field, keys, whole_number

KEYS = {
    "map": "mapa, plán",
    "expansion": "rozšíření",
    "round": "kolo",
    "phase": "fáze",
    "turn": "na tahu, na řadě, hraje",
    "last-turn": "poslední tah",
    "options": "volby, možnosti, nastavení",
    "scoring": "bodování, bodovací destičky",
    "final-scoring": "závěrečné bodování",
    "terrain": "terén",
    "actions-taken": "použité akce, zabrané akce, obsazené akce",
    "order": "pořadí",
    "pass-order": "pořadí pasování",
    "bonus-cards": "svitky, bonusové svitky",
    "pending": "nevyřízené, čeká",
    "players": "hráči",
}
PLAYER_KEYS = {
    "home": "domácí terén, startovní terén, starting-terrain",
    "unlocked": "odemčené, odemčeno, odemčené terény",
    "shifts": "proměny",
    "dwellings": "usedlosti, usedlost, dwelling",
    "trading-houses": "obchodní stanice, stanice, trading-house",
    "temples": "svatyně, temple",
    "stronghold": "pevnost",
    "sanctuary": "chrám",
    "bridges": "mosty, most",
    "coins": "peníze, mince",
    "workers": "dělníci",
    "priests": "šamani, kněží",
    "power": "energie, mana",
    "vp": "body, vítězné body, VB",
    "shipping": "plavba",
    "digging": "kopání",
    "cults": "kulty",
    "priests-placed": "vyslaní šamani, umístění šamani, šamani v kultech",
    "bonus": "svitek, bonusový svitek",
    "favors": "prémiové destičky, prémie, favours",
    "towns": "města",
    "keys": "klíče",
    "river-towns": "říční města",
    "spades": "lopaty",
    "passed": "pasoval, pasovali, pas",
    "used": "použité, použito",
    "dropped": "odešel, odešli",
}
_PLAYER_KEYS = keys(PLAYER_KEYS)
# A stock that is left out stands in the state as more than any move can take, with room for any gain.
AMPLE = 1_000_000
_SPACED = r",;\s"  # hexes hold no spaces, so `E7 F6` is a list too
# A space parts codes, as in `FAV5 FAV11`, but not the words of a printed name.
_TILES = re.compile(r"(?i)[,;]|\s(?=\?|(?:FAV|BON|TW|SCORE)[-_]?\d|ACT[-_]?\w\b)")
_MOST_SPADES = 9
_MOST_TOKENS = 60  # in one bowl of a faction that gains new ones
# How far `vp: "?"` is tried. Only a sale of points or a house rule looks past the price of power.
_MOST_PAID_FOR_POWER = 20
_MOST_POINTS = 250


def read(entries: Entries, parts: Components) -> list[Term]:
    players = entries.required("players").entries(parts.factions.resolve)
    if not players:
        raise entries["players"].error("List at least one faction.", "Uveďte alespoň jednu rasu.")
    boards = {faction: field.entries(_PLAYER_KEYS) for faction, field in players.items()}
    atoms = [atom for faction, board in boards.items() for atom in _player(faction, board, parts)]
    options = entries.default("options", []).subset(OPTIONS)
    this_round = entries.default("round", 1).number(1, parts.number("last_round"))
    atoms += [("round", this_round), *(("option", option) for option in options)]
    atoms += _phase(entries, atoms, parts)
    stage: homes.Stage = "placing" if _of("building", atoms) else "naming"
    for faction, board in boards.items():
        atoms += homes.read(faction, board, stage if ("phase", "setup") in atoms else "playing", parts)
    atoms += _final_tile(entries, parts)
    if parts.amended and ("phase", "setup") not in atoms:
        atoms += [("assumed", faction, "vp") for faction, board in boards.items() if not board.stated("vp")]
    atoms += _turn_order(entries, boards, parts)
    atoms += _scoring(entries.default("scoring", []), this_round, parts)
    atoms += _terrain(entries.default("terrain", {}), atoms, parts)
    atoms += _cards_on_offer(entries, atoms, options, parts)
    atoms += [
        ("taken", code) for code in entries.default("actions-taken", []).subset(parts.power_actions, _TILES)
    ]
    under_way = pending.read(entries.default("pending", []), list(boards), parts)
    atoms += under_way.atoms
    if last := entries.stated("last-turn"):
        atoms.append(("last_turn", _seated(last, list(boards), parts)))
    elif under_way.builder and _of("turn", atoms) not in ([], [(under_way.builder,)]):
        atoms.append(("last_turn", under_way.builder))
    return atoms


def _of(name: str, atoms: list[Term]) -> list[tuple[Term, ...]]:
    return [atom[1:] for atom in atoms if isinstance(atom, tuple) and atom[0] == name]


def _phase(entries: Entries, atoms: list[Term], parts: Components) -> list[Term]:
    if stated := entries.stated("phase"):
        return [("phase", stated.name(parts.phases))]
    if _of("spades", atoms):
        return [("phase", "cult_bonus")]
    return [("phase", "actions"), ("unstated", "table", "phase", "omitted")]


def _seated(field: Field, factions: list[str], parts: Components) -> str:
    return field.guess(factions) if field.unknown else field.parse(lambda text: player(text, factions, parts))


def _turn_order(entries: Entries, boards: dict[str, Entries], parts: Components) -> Iterator[Term]:
    def listed(key: str) -> list[str]:
        field = entries.default(key, [])
        names = [_seated(item, list(boards), parts) for item in field.items()]
        if len(set(names)) < len(names):
            raise field.error("A faction is listed twice.", "Některá rasa je uvedena dvakrát.")
        return names

    order, pass_order = listed("order"), listed("pass-order")
    if not order:
        yield "unstated", "table", "order", "omitted"
    elif missing := ", ".join(faction for faction in boards if faction not in order):
        raise entries["order"].error(f"The order leaves out {missing}.", f"V pořadí chybí {missing}.")
    yield from (("seat", faction, place) for place, faction in enumerate(order or boards, 1))

    passed = [
        faction for faction, board in boards.items() if board.default("passed", faction in pass_order).flag()
    ]
    if playing := ", ".join(faction for faction in pass_order if faction not in passed):
        raise entries["pass-order"].error(
            f"Listed, but with `passed: false`: {playing}.", f"Uvedeno, ale s `passed: false`: {playing}."
        )
    yield from (("passed", faction) for faction in passed)
    ranked = pass_order or (passed if len(passed) == 1 else [])
    yield from (("pass_rank", faction, place) for place, faction in enumerate(ranked, 1))
    if turn := entries.stated("turn"):
        yield "turn", _seated(turn, list(boards), parts)


def player(text: str, seated: list[str], parts: Components) -> str:
    """A faction that is in this game."""
    faction = parts.factions.resolve(text)
    if faction not in seated:
        names = ", ".join(seated)
        raise InputError(
            f"'{faction}' is not among the players ({names}).", f"„{faction}“ není mezi hráči ({names})."
        )
    return faction


def _scoring(field: Field, this_round: int, parts: Components) -> list[Term]:
    last = parts.number("last_round")
    if field.unknown:
        tiles = {this_round: field.child(str(this_round), field.node)}
    elif field.node.pairs:
        tiles = {
            int(key): tile
            for key, tile in field.entries(lambda text: str(whole_number(text, 1, last))).items()
        }
    else:
        tiles = dict(enumerate(field.items(_TILES), 1))
        if len(tiles) > last or 0 < len(tiles) < this_round:
            raise field.error(
                f"List the tiles of rounds 1 to {last} in order, or name one: {{{this_round}: SCORE1}}.",
                f"Uveďte destičky 1. až {last}. kola popořadě, nebo kolo jmenujte: {{{this_round}: SCORE1}}.",
            )
    return [("scoring", number, tile.name(parts.scoring_tiles)) for number, tile in tiles.items()]


def _final_tile(entries: Entries, parts: Components) -> list[Term]:
    if not parts.expanded:
        if field := entries.stated("final-scoring"):
            raise field.error("The base game has no such tile.", "Základní hra takovou destičku nemá.")
        return []
    tile = entries.default("final-scoring").optional_name(parts.final_tiles)
    return [("final_tile", tile)] if tile else []


def _terrain(field: Field, atoms: list[Term], parts: Components) -> Iterator[Term]:
    built_on = {place: parts.home[str(faction)] for faction, place, _ in _of("building", atoms)}
    if field.unknown:
        field.items()
        return
    for place, value in field.entries(parts.hexes.resolve).items():
        terrain = value.name(parts.terrains)
        usual = built_on.get(place, parts.printed[place])
        # A faction whose board shows no terrain may stand on any of the cycle, no matter which.
        if terrain not in (parts.cycle.all if usual not in (*parts.terrains.all, "river") else (usual,)):
            yield "changed", place, terrain


def _cards_on_offer(entries: Entries, atoms: list[Term], options: list[str], parts: Components) -> list[Term]:
    held = {card for _, card in _of("bonus", atoms)}
    field = entries.default(
        "bonus-cards", {card: 0 for card in parts.cards_in_box(options) if card not in held}
    )
    if field.node.pairs is None:
        return [("on_offer", card, 0) for card in field.subset(parts.bonus_cards, _TILES)]
    most = parts.number("last_round") * parts.number("coins_per_unpicked_card")
    cards = field.entries(parts.bonus_cards)
    return [
        ("on_offer", card, cards.default(card, 0).number(0, most if cards[card].unknown else 99))
        for card in cards
    ]


def _player(faction: str, board: Entries, parts: Components) -> Iterator[Term]:
    yield from _pieces(faction, board, parts)
    yield from _stocks(faction, board, parts)
    first, last = next(
        ((low, high) for name, low, high in parts.table("shipping_track") if name == faction), (0, 0)
    )
    yield "level", faction, "shipping", board.default("shipping", first).number(first, last)
    last = max((level for name, level, _, _ in parts.table("spade_price") if name == faction), default=0)
    yield "level", faction, "digging", board.default("digging", 0).number(0, last)
    yield from _cults(faction, board, parts)
    if card := board.default("bonus").optional_name(parts.bonus_cards):
        yield "bonus", faction, card
    yield from (
        ("favor", faction, tile) for tile in board.default("favors", []).subset(parts.favor_tiles, _TILES)
    )
    tiles = _towns(board, parts)
    yield from (("town_tiles", faction, tile, count) for tile, count in tiles.items() if count)
    if (unnamed := _unnamed_keys(board, parts.keys_of(tiles), parts)) is not None:
        yield "unnamed_keys", faction, unnamed
    yield from (
        ("used", faction, code) for code in board.default("used", []).subset(parts.special_actions, _TILES)
    )
    if spades := board.default("spades", 0).number(0, _MOST_SPADES):
        yield "spades", faction, spades
    if board.default("dropped", False).flag():
        yield "dropped", faction


def _towns(board: Entries, parts: Components) -> dict[str, int]:
    field = board.default("towns", [])
    if field.unknown:
        copies = {tile: count for tile, kind, count in parts.table("tile") if kind == "town_tile"}
        return {tile: field.child(tile, field.node).number(0, count) for tile, count in copies.items()}
    return {} if _is_count(field) else Counter(item.name(parts.town_tiles) for item in field.items(_TILES))


def _is_count(field: Field) -> bool:
    return (field.node.text or "").lstrip("+-").isdigit()


def _unnamed_keys(board: Entries, named: int, parts: Components) -> int | None:
    """The keys that `towns: 2` or `keys: 2` gives beyond those of the tiles named."""
    towns, keys = board.stated("towns"), board.stated("keys")
    most = parts.keys_of({tile: count for tile, _, count in parts.table("tile")})
    least = towns.number(0, most) if towns and _is_count(towns) else named
    if keys is None:
        return least - named if towns and _is_count(towns) else None
    return keys.number(least, max(least, len(parts.cults.all)) if keys.unknown else most) - named


def _bridges(field: Field, parts: Components) -> list[tuple[str, ...]]:
    if field.unknown:
        return [bridge_ends(site, parts) for site in field.subset(parts.bridge_sites)]
    bridges: list[tuple[str, ...]] = []
    for item in field.items():
        # `[F1: H1]` is a mapping to YAML.
        text = ":".join(end.text or "" for end in item.node.pairs[0]) if item.node.pairs else item.text()
        ends = item.child("0", item.node._replace(text=text)).parse(lambda each: bridge_ends(each, parts))
        if ends in bridges:
            raise item.error(f"{':'.join(ends)} is listed twice.", f"{':'.join(ends)} je v seznamu dvakrát.")
        bridges.append(ends)
    return bridges


def _pieces(faction: str, board: Entries, parts: Components) -> Iterator[Term]:
    for building, key in BUILDING_KEYS.items():
        field = board.default(key, [])
        if (field.node.text or "").lower() not in ("none", "-", "no", "false", "ne"):
            places = field.subset(parts.land if field.unknown else parts.hexes, _SPACED)
            yield from (("building", faction, place, building) for place in places)
    for ends in _bridges(board.default("bridges", []), parts):
        yield "bridge", faction, *ends
    yield from (
        ("river_town", faction, river)
        for river in board.default("river-towns", []).subset(parts.rivers, _SPACED)
    )


def bridge_ends(text: str, parts: Components) -> tuple[str, ...]:
    ends = re.split(r"\s*[:\-]\s*|\s+", text.strip())
    if len(ends) != 2:
        raise InputError(
            "Write a bridge as two hexes, such as F1:H1.", "Most zapište jako dvě pole, například F1:H1."
        )
    return tuple(sorted(map(parts.hexes.resolve, ends)))


def _stocks(faction: str, board: Entries, parts: Components) -> Iterator[Term]:
    for stock in (*STOCKS, "power"):
        field = board.stated(stock)
        if field is None or field.unknown:
            board.default(stock, 0)  # what final scoring takes it for
            yield from stand_in(faction, stock, "omitted" if field is None else "unknown")
        elif stock == "power":
            yield "bowls", faction, ("", *_bowls(faction, field, parts))
        else:
            yield "stock", faction, stock, field.number()
    points = board.default("vp", parts.start[faction, "vp"])
    sells = any(row[:2] == (faction, "vp") for row in parts.table("faction_rate"))
    most = _MOST_POINTS if sells or parts.amended else _MOST_PAID_FOR_POWER
    least = -limits.NUMBER if parts.amended else 0  # a house rule may take points that the player lacks
    yield "stock", faction, "vp", points.guess(range(most + 1)) if points.unknown else points.number(least)


def stand_in(faction: str, stock: str, how: str) -> Iterator[Term]:
    yield "unstated", faction, stock, how
    yield (
        ("bowls", faction, ("", AMPLE, AMPLE, AMPLE))
        if stock == "power"
        else ("stock", faction, stock, AMPLE)
    )


def _bowls(faction: str, field: Field, parts: Components) -> list[int]:
    bowls = field.items(_SPACED + "/")
    if len(bowls) != 3:
        raise field.error(
            "Give the three bowls, such as [5, 7, 0].", "Uveďte tři sféry, například [5, 7, 0]."
        )
    tokens = next(count for piece, count in parts.table("pieces") if piece == "power")
    most = _MOST_TOKENS if (faction,) in parts.expansion_table("gains_tokens") else tokens
    return [bowl.number(0, most) for bowl in bowls]


def _cults(faction: str, board: Entries, parts: Components) -> Iterator[Term]:
    top = parts.number("cult_top")
    field = board.default("cults", {})
    if field.node.pairs is not None or field.unknown:
        spaces = field.entries(parts.cults)
    else:  # as the site writes them: 0/2/4/0
        items = field.items(_SPACED + "/")
        if len(items) not in (0, len(parts.cults.all)):
            raise field.error("Give fire, water, earth and air.", "Uveďte oheň, vodu, zemi a vzduch.")
        spaces = Entries(
            field,
            {cult: field.child(cult, item.node) for cult, item in zip(parts.cults.all, items, strict=False)},
        )
    for cult in parts.cults.all:
        yield "cult", faction, cult, spaces.default(cult, parts.start.get((faction, cult), 0)).number(0, top)
    worths = [steps for steps, _ in parts.table("priest_spaces")]
    for cult, placed in board.default("priests-placed", {}).entries(parts.cults).items():
        counts = Counter(item.number(min(worths), max(worths)) for item in placed.items(_SPACED))
        yield from (("priests_on", faction, cult, steps, count) for steps, count in counts.items())
