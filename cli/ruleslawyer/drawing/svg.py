"""The board as SVG. It has no script and no style sheet, so the page can show it under a strict policy."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from textwrap import shorten, wrap
from xml.etree.ElementTree import Element, tostring

from ruleslawyer.base.language import Language, Text, printable
from ruleslawyer.drawing import glyphs
from ruleslawyer.drawing.board import BLOCKED, ROUTE, TARGET, Board, Owner, Piece, Space, Terrain
from ruleslawyer.drawing.elements import INK, PAPER, add, canvas, ink_on, moved, points, write
from ruleslawyer.drawing.layout import Layout, Point

_LAYOUT = Layout(56, 32, 16)
_MARGIN = 6
_ROUTE_COLOUR, _BLOCKED_COLOUR = "#3b22b8", "#c4161c"
_MINOR_PLACES = (Point(19, 4), Point(-19, 5), Point(19, -10), Point(14, 17), Point(-14, 17))
_LEAST_WIDTH = 440  # leaves room for the title and the legend of a small map
_LINE = 26
_LETTER = 7.4  # the width of a letter of the legend, erring on the wide side


def board_svg(board: Board, lang: Language, caption: str = "") -> str:
    """A picture that stands alone: title, caption, board and legend."""
    size = _LAYOUT.size(board.spaces)
    width = max(size.x, _LEAST_WIDTH)
    content = Element("g")
    write(content, board.title, Point(0, 18), 18, font_weight="bold")
    lines = [part for line in caption.splitlines() for part in wrap(line, int(width / _LETTER))]
    for number, line in enumerate(lines):
        write(content, line, Point(0, 42 + 19 * number), 13)
    top = 34 + 19 * len(lines)
    _draw_board(moved(content, Point((width - size.x) / 2, top)), board, lang)
    height = top + size.y + 22
    height += _draw_legend(moved(content, Point(0, height)), board, lang, width)

    root = canvas(-16, -14, width + 32, height + 18)
    add(root, "title").text = printable(board.title)
    add(root, "rect", x=-16, y=-14, width="100%", height="100%", fill=PAPER)
    root.append(content)
    return tostring(root, "unicode") + "\n"


def map_svg(board: Board, lang: Language) -> str:
    """The board alone."""
    size = _LAYOUT.size(board.spaces)
    root = canvas(-_MARGIN, -_MARGIN, size.x + 2 * _MARGIN, size.y + 2 * _MARGIN)
    _draw_board(root, board, lang)
    return tostring(root, "unicode")


def icon_svg(subject: Terrain | Piece | Owner) -> str:
    root = canvas(-15, -15, 30, 30)
    _draw_icon(root, subject)
    return tostring(root, "unicode")


def _draw_board(parent: Element, board: Board, lang: Language) -> None:
    def layer(spaces: Iterable[Space]) -> Iterator[tuple[Element, Space]]:
        return ((moved(parent, _LAYOUT.centre(space)), space) for space in spaces)

    def drawn(names: Iterable[str]) -> list[Space]:
        return [board.named[name] for name in names if name in board.named]

    for group, space in layer(board.spaces):
        _draw_ground(group, space.terrain, bare=not space.pieces)
    for bridge in board.bridges:
        one, other = map(_LAYOUT.centre, drawn(bridge.ends))
        span = points((one.towards(other, 0.27), one.towards(other, 0.73)))
        group = add(parent, "g", data_piece="bridge")
        for colour, width in (("#ffffff", 13), (INK, 10), (bridge.owner.colour, 7)):
            add(group, "polyline", points=span, stroke=colour, stroke_width=width)
    for group, _ in layer(drawn(board.marks.targets)):
        _draw_mark(group, TARGET)
    for route in board.marks.routes:
        _draw_route(parent, [_LAYOUT.centre(space) for space in drawn(route)])
    for group, space in layer(board.spaces):
        _draw_contents(group, space)
    for group, _ in layer(drawn(board.marks.blockers)):
        _draw_mark(group, BLOCKED)
    # On top, one clear shape to a hex: its tooltip, and what the page makes tappable.
    for group, space in layer(board.spaces):
        place = {"data_hex": space.name, "data_column": str(space.column), "data_row": str(space.row)}
        shape = _hexagon(group, 1, fill="#ffffff", fill_opacity=0, **place)
        marked = {
            TARGET: space.name in board.marks.targets,
            ROUTE: board.marks.on_route(space.name),
            BLOCKED: space.name in board.marks.blockers,
        }
        labels = [label.say(lang).lower() for label, applies in marked.items() if applies]
        add(shape, "title").text = printable(", ".join((space.description, *labels)))


def _draw_ground(group: Element, terrain: Terrain, bare: bool) -> None:
    if terrain.ground:
        _hexagon(group, 1, fill=terrain.colour, stroke=PAPER, stroke_width=1.5)
    else:
        _hexagon(group, 0.93, fill=terrain.colour, stroke="#b9b4a8", stroke_dasharray="3 4")
    if bare:
        _draw_terrain_glyph(moved(group, Point(0, 6)), terrain, 0.33)
    else:
        _draw_terrain_glyph(moved(group, Point(-19, -10), 0.48), terrain, 0.8)


def _draw_terrain_glyph(group: Element, terrain: Terrain, opacity: float) -> None:
    if terrain.glyph:
        shape, ink = glyphs.TERRAINS[terrain.glyph], ink_on(terrain.colour)
        add(group, "path", d=shape, stroke=ink, stroke_width=1.6, opacity=opacity)


def _draw_contents(group: Element, space: Space) -> None:
    ink, ground = ink_on(space.terrain.colour), space.terrain.colour
    # The halo keeps the name readable where a route crosses it.
    halo = {"stroke": ground, "stroke_width": 3, "paint_order": "stroke"}
    name = {"fill": "#66727c"} if space.terrain.faint else {"fill": ink, "font_weight": "bold"}
    write(group, space.name, Point(0, -14), 11, text_anchor="middle", **name, **halo)
    if not space.pieces:
        return
    main, *others = sorted(space.pieces, key=lambda piece: piece.minor)
    _draw_piece(moved(group, Point(0, 3), 1.08), main)
    if tag := main.owner.tag if main.owner else main.code if main.named else None:
        write(group, tag, Point(0, 24.5), 8.5, fill=ink, text_anchor="middle", font_weight="bold", **halo)
    for place, piece in zip(_MINOR_PLACES, others, strict=False):
        _draw_piece(moved(group, place, 0.6), piece)
        if piece.owner and piece.owner != main.owner:
            below = Point(place.x, place.y + 14)
            write(group, piece.owner.tag, below, 7, fill=ink, text_anchor="middle", **halo)


def _draw_piece(group: Element, piece: Piece) -> None:
    glyph = glyphs.PIECES[piece.glyph]
    fill = piece.owner.colour if piece.owner else glyph.fill
    add(group, "path", d=glyph.outline, stroke="#ffffff", stroke_width=4.5)
    add(group, "path", d=glyph.outline, fill=fill, stroke=INK, stroke_width=1.4, data_piece=piece.glyph)
    if glyph.detail:
        add(group, "path", d=glyph.detail, stroke=ink_on(fill), stroke_width=1.2)


def _draw_mark(group: Element, mark: Text) -> None:
    if mark == TARGET:
        _hexagon(group, 0.97, stroke="#ffffff", stroke_width=8)
        _hexagon(group, 0.97, stroke=_ROUTE_COLOUR, stroke_width=4.5, data_mark="target")
    elif mark == BLOCKED:
        _hexagon(
            group, 0.86, stroke=_BLOCKED_COLOUR, stroke_width=3, stroke_dasharray="5 6", data_mark="blocker"
        )
        badge = moved(group, Point(20, -17))
        add(badge, "circle", r=9, fill=_BLOCKED_COLOUR, stroke="#ffffff", stroke_width=2)
        add(badge, "path", d="M-4-4l8 8M4-4l-8 8", stroke="#ffffff", stroke_width=2.5)
    else:
        _draw_route(group, [Point(-44, 0), Point(44, 0)])


def _draw_route(parent: Element, stops: Sequence[Point]) -> None:
    """An arrow from the first hex to the last, stopping short of what stands on them."""
    legs = [(start, end) for start, end in pairwise(stops) if start != end]
    if not legs:
        return
    (first, second), (before, last) = legs[0], legs[-1]
    start = first.towards(second, 14 / math.dist(first, second))
    tip = last.towards(before, 15 / math.dist(last, before))
    line = points((start, *(end for _, end in legs[:-1]), tip))
    angle = math.degrees(math.atan2(last.y - before.y, last.x - before.x))
    arrow = add(parent, "g", data_mark="route")
    for colour, width in (("#ffffff", 7.5), (_ROUTE_COLOUR, 4)):
        add(arrow, "polyline", points=line, stroke=colour, stroke_width=width)
        head = {"d": "M-8-7L0 0l-8 7", "transform": f"rotate({angle:.0f})"}
        add(moved(arrow, tip), "path", stroke=colour, stroke_width=width, **head)


def _draw_icon(group: Element, subject: Terrain | Piece | Owner | Text) -> None:
    if isinstance(subject, Terrain):
        _hexagon(group, 0.45, fill=subject.colour, stroke="#8b877d", stroke_width=0.6)
        _draw_terrain_glyph(moved(group, Point(0, 0), 0.7), subject, 0.8)
    elif isinstance(subject, Piece):
        _draw_piece(group, subject)
    elif isinstance(subject, Owner):
        add(group, "circle", r=13, fill=subject.colour, stroke=INK)
        write(group, subject.tag, Point(0, 4), 12, fill=ink_on(subject.colour), text_anchor="middle")
    else:
        _draw_mark(moved(group, Point(0, 0), 0.45), subject)


def _draw_legend(parent: Element, board: Board, lang: Language, width: float) -> float:
    """Returns its height."""
    kinds = {
        piece.label: Piece(piece.label, piece.glyph, piece.code)
        for space in board.spaces
        for piece in space.pieces
    }
    rows: list[list[tuple[Terrain | Piece | Owner | Text, str]]] = [
        [(label, f"{label.say(lang)}: {hexes}") for label, hexes in board.marks.listed()],
        [(owner, owner.label) for owner in board.owners],
        [(piece, label) for label, piece in kinds.items()],
        [(terrain, terrain.label) for terrain in board.terrains],
    ]
    y = 0.0
    for row in filter(None, rows):
        x = 0.0
        for subject, label in row:
            shown = shorten(label, int((width - 28) / _LETTER), placeholder="…")
            length = 46 + _LETTER * len(shown)
            if x and x + length > width:
                x, y = 0, y + _LINE
            _draw_icon(moved(parent, Point(x + 11, y), 0.75), subject)
            write(parent, shown, Point(x + 27, y + 4.5), 13)
            x += length
        y += _LINE
    return y


def _hexagon(parent: Element, scale: float, **attributes: str | float) -> Element:
    return add(parent, "polygon", points=points(_LAYOUT.corners(scale)), **attributes)
