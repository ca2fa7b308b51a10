"""A line for each player, as SVG."""

import math
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import tostring

from ruleslawyer.base.language import printable
from ruleslawyer.drawing.board import Owner
from ruleslawyer.drawing.elements import INK, PAPER, add, canvas, ink_on, points, write
from ruleslawyer.drawing.layout import Point

_WIDTH, _HEIGHT = 360, 220
_RADIUS = 10  # of the tag at a line's end


def chart_svg(title: str, stops: Sequence[str], lines: Mapping[Owner, Sequence[int]]) -> str:
    """Each line has a value for each of the stops, of which there are two or more."""
    values = [0, *(value for line in lines.values() for value in line)]
    step = max(1, math.ceil((max(values) - min(values)) / 50)) * 10 if max(values) > 10 else 1
    lowest, highest = min(values) // step * step, (max(values) // step + 1) * step

    def at(stop: float, value: float) -> Point:
        return Point(_WIDTH * stop / (len(stops) - 1), _HEIGHT * (highest - value) / (highest - lowest))

    picture = canvas(-40, -16, _WIDTH + 84, _HEIGHT + 48)
    add(picture, "title").text = printable(title)
    add(picture, "rect", x=-40, y=-16, width="100%", height="100%", fill=PAPER)
    for value in range(lowest, highest + 1, step):
        add(picture, "polyline", points=points((at(0, value), at(len(stops) - 1, value))), stroke="#ddd8cc")
        write(picture, str(value), Point(-8, at(0, value).y + 4), 13, text_anchor="end")
    for stop, label in enumerate(stops):
        write(picture, label, Point(at(stop, 0).x, _HEIGHT + 22), 13, text_anchor="middle")
    above = -math.inf
    for owner, line in sorted(lines.items(), key=lambda pair: -pair[1][-1]):
        corners = [at(stop, value) for stop, value in enumerate(line)]
        add(picture, "polyline", points=points(corners), stroke=owner.colour, stroke_width=3)
        above = max(corners[-1].y, above + 2 * _RADIUS + 1)  # close scores must not hide each other's tags
        add(picture, "circle", cx=_WIDTH + 20, cy=above, r=_RADIUS, fill=owner.colour, stroke=INK)
        write(
            picture,
            owner.tag,
            Point(_WIDTH + 20, above + 4),
            11,
            fill=ink_on(owner.colour),
            text_anchor="middle",
        )
    return tostring(picture, "unicode")
