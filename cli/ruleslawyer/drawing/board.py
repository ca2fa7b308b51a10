"""What a picture shows, in terms that no game owns. The renderers see nothing else."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from ruleslawyer.base.language import Text

TARGET = Text("Target", "Cíl")
ROUTE = Text("Route", "Cesta")
BLOCKED = Text("In the way", "Překáží")
BRIDGE = Text("bridge", "most")


@dataclass(frozen=True)
class Terrain:
    label: str
    colour: str
    glyph: str | None = None
    code: str = ""  # in the terminal, where the label's first letters will not do
    faint: bool = False  # its hexes' names are seldom needed
    ground: bool = True  # False for a hex that is unknown or off the map


@dataclass(frozen=True)
class Owner:
    name: str
    label: str
    colour: str
    tag: str  # two characters that tell the players apart without colour


@dataclass(frozen=True)
class Piece:
    label: str
    glyph: str
    code: str  # in the terminal
    owner: Owner | None = None
    minor: bool = False  # drawn small, at the side, when it shares its hex
    named: bool = False  # one of a kind, told from its like by its code

    @property
    def description(self) -> str:
        return f"{self.label} ({self.owner.label})" if self.owner else self.label


@dataclass(frozen=True)
class Space:
    name: str
    column: int  # in half hexes, as in rules/common/hexes.lp
    row: int
    terrain: Terrain
    pieces: tuple[Piece, ...] = ()

    @property
    def description(self) -> str:
        return ", ".join((self.name, self.terrain.label, *(piece.description for piece in self.pieces)))


@dataclass(frozen=True)
class Bridge:
    ends: tuple[str, ...]
    owner: Owner


@dataclass(frozen=True)
class Marks:
    targets: tuple[str, ...] = ()
    routes: tuple[tuple[str, ...], ...] = ()
    blockers: tuple[str, ...] = ()

    def on_route(self, name: str) -> bool:
        return any(name in route for route in self.routes)

    def listed(self) -> list[tuple[Text, str]]:
        """Each kind of mark that is in use, with its hexes."""
        hexes = {
            TARGET: ", ".join(self.targets),
            ROUTE: "; ".join(" > ".join(route) for route in self.routes),
            BLOCKED: ", ".join(self.blockers),
        }
        return [(label, text) for label, text in hexes.items() if text]


@dataclass(frozen=True)
class Board:
    title: str
    spaces: tuple[Space, ...]
    owners: tuple[Owner, ...]
    bridges: tuple[Bridge, ...] = ()
    marks: Marks = field(default_factory=Marks)

    @cached_property
    def named(self) -> dict[str, Space]:
        return {space.name: space for space in self.spaces}

    @property
    def terrains(self) -> list[Terrain]:
        return list(dict.fromkeys(space.terrain for space in self.spaces))

    def placed(self, owner: Owner | None) -> dict[Piece, list[str]]:
        """Where each kind of piece of this owner stands."""
        found: dict[Piece, list[str]] = {}
        for space in self.spaces:
            for piece in space.pieces:
                if piece.owner == owner:
                    found.setdefault(piece, []).append(space.name)
        return found


def tags(labels: Iterable[str]) -> list[str]:
    """The first two letters of each name, or a number where they are taken or may not be two columns wide."""
    found: list[str] = []
    for number, label in enumerate(labels, 1):
        tag = label[:2].lower()
        latin = all(char.isalpha() and char < "\u0250" for char in tag)
        found.append(tag if tag and latin and len(tag) <= 2 and tag not in found else f"p{number}")
    return found


def channels(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour.removeprefix("#")))


def is_dark(colour: str) -> bool:
    red, green, blue = channels(colour)
    return 0.299 * red + 0.587 * green + 0.114 * blue < 135
