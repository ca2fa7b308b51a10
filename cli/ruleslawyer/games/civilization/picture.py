"""A situation of Civilization: A New Dawn as a board."""

from collections import defaultdict
from collections.abc import Iterator

from ruleslawyer.base.language import Language, Text
from ruleslawyer.drawing.board import Board, Owner, Piece, Space, Terrain, tags
from ruleslawyer.games.civilization.components import Components
from ruleslawyer.games.civilization.drawn_map import OFF_MAP, hex_name
from ruleslawyer.games.civilization.game import Civilization
from ruleslawyer.games.civilization.writer import seated
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.situation import Situation

TITLE = Text("Civilization: A New Dawn", "Civilizace: Nový úsvit")
COLOURS = {
    "red": "#cc2a1f",
    "blue": "#1b5fc9",
    "green": "#1f7d33",
    "yellow": "#f2c200",
    "purple": "#8a3fb8",
    "orange": "#f08a24",
}
_OFF_MAP = Text("off the map", "mimo mapu")
_TERRAINS = {
    "grassland": ("#c5e0a0", "grass"),
    "hills": ("#d9b27c", "hills"),
    "forest": ("#6fb071", "trees"),
    "desert": ("#f7e7a1", "dunes"),
    "mountains": ("#b7b9c0", "peaks"),
    "water": ("#8fc3ee", "waves"),
}
# The glyph, the code, and whether it gives way to another piece on its hex. A named piece's code is its name.
_PIECES = {
    "capital": ("crown", "CA", False),
    "city": ("towers", "CI", False),
    "token": ("disc", "T", False),
    "reinforced": ("shield", "RT", False),
    "caravan": ("wagon", "CV", True),
    "barbarian": ("helmet", "BARB", False),
    "city_state": ("hall", "CS", False),
    "natural_wonder": ("star", "NW", True),
    "wonders": ("pyramid", "W", True),
    "marble": ("block", "", True),
    "mercury": ("flask", "", True),
    "oil": ("drop", "", True),
    "diamond": ("gem", "", True),
}
_SPAWN_POINT = Text("spawn point", "tábor barbarů")


def board(situation: Situation, lang: Language) -> Board:
    game, state = situation.game, situation.state
    players = {owner.name: owner for owner in owners(game, seated(state))}
    pieces = defaultdict(list)
    for place, each in _pieces(situation, players, lang):
        pieces[place].append(each)
    ground: dict[str, str] = dict(state["terrain"])
    looks = terrains(game, lang)
    spaces = []
    # The rim of unknown ground around the drawing is in the state too, and is not drawn.
    for row, length in state.select("drawn_row"):
        for column in range(length):
            name = hex_name(row, column + 1)
            terrain = looks[ground.get(name) or OFF_MAP]
            spaces.append(Space(name, 2 * column + (row - 1) % 2, row - 1, terrain, tuple(pieces[name])))
    return Board(TITLE.say(lang), tuple(spaces), tuple(players.values()))


def parts_of(game: Game) -> Components:
    assert isinstance(game, Civilization)
    return game.parts


def owners(game: Game, names: list[str]) -> list[Owner]:
    """A player named after a colour gets it, and the others get what is left."""
    spelled = parts_of(game).players(names)
    own = {spelled.find(name): colour for name, colour in COLOURS.items()}
    spare = [colour for name, colour in COLOURS.items() if spelled.find(name) is None]
    return [
        Owner(name, name, own.get(name) or spare.pop(0), tag)
        for name, tag in zip(names, tags(names), strict=True)
    ]


def terrains(game: Game, lang: Language) -> dict[str, Terrain]:
    word = game.rulebook.vocabulary.word
    return {
        **{name: Terrain(word(name, lang), *looks) for name, looks in _TERRAINS.items()},
        "unknown": Terrain(word("unknown", lang), "#eeeae0", "question", "?", ground=False),
        OFF_MAP: Terrain(_OFF_MAP.say(lang), "#fbf8f1", None, OFF_MAP, faint=True, ground=False),
    }


def piece(game: Game, kind: str, lang: Language, owner: Owner | None = None, name: str = "") -> Piece:
    glyph, code, minor = _PIECES[kind]
    word = game.rulebook.vocabulary.word(kind, lang)
    code = max(name.split(), key=len)[:4] if name else code or word[:4]
    return Piece(f"{word} {name}".strip(), glyph, code, owner, minor, named=bool(name))


def spawn_point(lang: Language) -> Piece:
    return Piece(_SPAWN_POINT.say(lang), "camp", "SP", minor=True)


def _pieces(situation: Situation, players: dict[str, Owner], lang: Language) -> Iterator[tuple[str, Piece]]:
    game, state = situation.game, situation.state
    for place, name, kind in state.select("piece"):
        yield place, piece(game, kind, lang, players[name])
    for _, place in state.select("barbarian"):
        yield place, piece(game, "barbarian", lang)
    for predicate, kind in (
        ("city_state", "city_state"),
        ("natural", "natural_wonder"),
        ("wonder", "wonders"),
    ):
        for *_, name, place in state.select(predicate):
            yield place, piece(game, kind, lang, name=name)
    for name, place, count in state.select("caravans"):
        yield from [(place, piece(game, "caravan", lang, players[name]))] * count
    for place, kind in state.select("resource"):
        yield place, piece(game, kind, lang)
    for _, place in state.select("spawn_point"):
        yield place, spawn_point(lang)
