"""Where a hex is. Hexes stand on a corner; columns count half hexes."""

from collections.abc import Sequence
from typing import NamedTuple

from ruleslawyer.drawing.board import Space


class Point(NamedTuple):
    x: float
    y: float

    def towards(self, other: "Point", share: float) -> "Point":
        return Point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)


class Layout(NamedTuple):
    """A hex's size, in pixels or in characters."""

    width: float
    side: float  # the length of an upright side
    cap: float  # how far the top corner rises above the sides

    def centre(self, space: Space) -> Point:
        return Point((space.column + 1) * self.width / 2, space.row * self._pitch + self.cap + self.side / 2)

    def corners(self, scale: float = 1) -> list[Point]:
        """Clockwise from the top, around the origin."""
        x, y, tip = self.width / 2, self.side / 2, self.side / 2 + self.cap
        corners = ((0, -tip), (x, -y), (x, y), (0, tip), (-x, y), (-x, -y))
        return [Point(across * scale, down * scale) for across, down in corners]

    def size(self, spaces: Sequence[Space]) -> Point:
        columns = max((space.column for space in spaces), default=0) + 2
        rows = max((space.row for space in spaces), default=0) + 1
        return Point(columns * self.width / 2, rows * self._pitch + self.cap)

    @property
    def _pitch(self) -> float:
        return self.side + self.cap
