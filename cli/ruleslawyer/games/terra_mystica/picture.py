"""A Terra Mystica situation as a board."""

from collections import defaultdict

from ruleslawyer.base.language import Language, Text
from ruleslawyer.drawing.board import Board, Bridge, Owner, Piece, Space, Terrain, tags
from ruleslawyer.games.terra_mystica import homes
from ruleslawyer.games.terra_mystica.components import Components
from ruleslawyer.referee.game import Game
from ruleslawyer.referee.situation import Situation

_TITLE = Text("Terra Mystica, round {round}", "Terra Mystica, {round}. kolo")
_RIVER = Text("river", "řeka")
_RIVER_TOWN = Text("river town", "říční město")
# The hex's colour, its glyph, and the colour of the factions that live on it.
_TERRAINS = {
    "desert": ("#f5e08c", "dunes", "#f2c200"),
    "plains": ("#cfa67c", "furrows", "#8a5424"),
    "swamp": ("#62606b", "reeds", "#1b1b1f"),
    "lakes": ("#74aae8", "waves", "#1b5fc9"),
    "forest": ("#8cc47e", "trees", "#1f7d33"),
    "mountains": ("#c6c8cc", "peaks", "#5d636e"),
    "wasteland": ("#eb8f7e", "cracks", "#cc2a1f"),
    "ice": ("#f2fbff", "flake", "#3fc3dc"),
    "volcano": ("#f7a64a", "crater", "#e06a00"),
}
_VARIABLE_FACTION = "#9b3fc4"  # its board shows no terrain
# The glyph, and the code that the notation uses.
BUILDINGS = {
    "dwelling": ("house", "D"),
    "trading_house": ("shop", "TP"),
    "temple": ("rotunda", "TE"),
    "stronghold": ("castle", "SH"),
    "sanctuary": ("dome", "SA"),
}


def board(situation: Situation, lang: Language) -> Board:
    game, state = situation.game, situation.state
    seated = {owner.name: owner for owner in owners(game, list(situation["players"]), lang)}
    ground = homes.grounds(state, Components(game.rulebook))
    pieces = defaultdict(list)
    for faction, place, kind in state.select("building"):
        pieces[place].append(building(game, kind, lang, seated[faction]))
    for faction, place in state.select("river_town"):
        pieces[place].append(river_town(lang, seated[faction]))
    looks = terrains(game, lang) | {
        "river": Terrain(_RIVER.say(lang), "#d9eef7", "ripple", "~~~", faint=True)
    }
    spaces = sorted(game.rulebook.engine.table("space"), key=lambda space: (space[2], space[1]))
    return Board(
        _TITLE.say(lang, round=situation["round"]),
        tuple(
            Space(name, column, row, looks[ground.get(name) or printed], tuple(pieces[name]))
            for name, column, row, printed in spaces
        ),
        tuple(seated.values()),
        tuple(Bridge(tuple(ends), seated[faction]) for faction, *ends in state.select("bridge")),
    )


def owners(game: Game, factions: list[str], lang: Language) -> list[Owner]:
    home = Components(game.rulebook).home
    colours = {terrain: colour for terrain, (_, _, colour) in _TERRAINS.items()}
    labels = [game.rulebook.vocabulary.word(faction, lang) for faction in factions]
    return [
        Owner(faction, label, colours.get(home[faction], _VARIABLE_FACTION), tag)
        for faction, label, tag in zip(factions, labels, tags(labels), strict=True)
    ]


def terrains(game: Game, lang: Language) -> dict[str, Terrain]:
    word = game.rulebook.vocabulary.word
    known = Components(game.rulebook).terrains.all
    return {
        name: Terrain(word(name, lang), colour, glyph)
        for name, (colour, glyph, _) in _TERRAINS.items()
        if name in known
    }


def building(game: Game, kind: str, lang: Language, owner: Owner | None = None) -> Piece:
    return Piece(game.rulebook.vocabulary.word(kind, lang), *BUILDINGS[kind], owner)


def river_town(lang: Language, owner: Owner | None = None) -> Piece:
    return Piece(_RIVER_TOWN.say(lang), "flag", "TW", owner)
