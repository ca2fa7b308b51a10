"""The board in the terminal. Colour adds nothing that the characters do not say."""

from collections.abc import Iterator
from textwrap import wrap

from ruleslawyer.base.language import Language, printable
from ruleslawyer.drawing.board import (
    BLOCKED,
    BRIDGE,
    ROUTE,
    TARGET,
    Board,
    Piece,
    Space,
    Terrain,
    channels,
    is_dark,
)
from ruleslawyer.drawing.layout import Layout

_INSIDE = 5  # thirteen hexes of this width, with their sides, fit in 80 columns
_HALF = (_INSIDE + 1) // 2
_LEAST_LINES = 3
_SIGNS = {TARGET: "[ ]", ROUTE: "( )", BLOCKED: "XXX"}
_BRIDGE = "#"

Line = tuple[str, str]  # (text, background)


def board_text(board: Board, lang: Language, coloured: bool = False) -> str:
    blocks = ([board.title], _grid(board, coloured), list(_legend(board, lang)))
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _grid(board: Board, coloured: bool) -> list[str]:
    insides = {space: _inside(board, space) for space in board.spaces}
    height = max(_LEAST_LINES, *map(len, insides.values())) if insides else 0
    layout = Layout(_INSIDE + 1, height, 1)
    size = layout.size(board.spaces)
    canvas = [[" "] * (int(size.x) + 1) for _ in range(int(size.y))]

    for space, lines in insides.items():
        centre = layout.centre(space)
        left, top = int(centre.x) - _HALF, int(centre.y - height / 2)
        canvas[top - 1][left : left + _INSIDE + 2] = ".--'--."
        canvas[top + height][left : left + _INSIDE + 2] = "'--.--'"
        blank = ("", space.terrain.colour)
        for y, (text, background) in enumerate(lines + [blank] * (height - len(lines)), top):
            cells = [_painted(char, background) if coloured else char for char in text.center(_INSIDE)]
            canvas[y][left : left + _INSIDE + 2] = ["|", *cells, "|"]

    # A bridge lies along the edge that is halfway between its ends.
    for bridge in board.bridges:
        one, other = (layout.centre(board.named[end]) for end in bridge.ends)
        middle = one.towards(other, 0.5)
        if one.x == other.x:
            edge = [(int(middle.x), int(middle.y - height / 2) + step) for step in range(height)]
        else:
            edge = [(int(middle.x) + step, int(middle.y)) for step in (0, 1)]
        for column, line in edge:
            canvas[line][column] = _painted(_BRIDGE, bridge.owner.colour) if coloured else _BRIDGE
    return ["".join(line).rstrip() for line in canvas]


def _inside(board: Board, space: Space) -> list[Line]:
    marks, name, ground = board.marks, space.name, space.terrain.colour
    shown = f"[{name}]" if name in marks.targets else f"({name})" if marks.on_route(name) else name
    lines = [(shown, ground if shown == name else "#ffffff"), (_terrain_code(space.terrain), ground)]
    lines += [(_piece_code(piece), piece.owner.colour if piece.owner else ground) for piece in space.pieces]
    if name in marks.blockers:
        lines.append((_SIGNS[BLOCKED], "#d70000"))
    return [(text[:_INSIDE], background) for text, background in lines]


def _terrain_code(terrain: Terrain) -> str:
    return terrain.code or terrain.label[:3]


def _piece_code(piece: Piece) -> str:
    return f"{piece.code:<2} {piece.owner.tag}" if piece.owner else piece.code


def _legend(board: Board, lang: Language) -> Iterator[str]:
    entries = [", ".join(f"{_terrain_code(terrain)}={terrain.label}" for terrain in board.terrains)]
    for owner in (*board.owners, None):
        parts = [f"{piece.code}={piece.label} {' '.join(at)}" for piece, at in board.placed(owner).items()]
        if spans := [":".join(bridge.ends) for bridge in board.bridges if bridge.owner == owner]:
            parts.append(f"{_BRIDGE}={BRIDGE.say(lang)} {' '.join(spans)}")
        names = [f"{owner.tag}={owner.label}"] if owner else []
        entries.append(": ".join(filter(None, (*names, "; ".join(parts)))))
    entries += [f"{_SIGNS[label]} {label.say(lang)}: {hexes}" for label, hexes in board.marks.listed()]
    for entry in entries:
        yield from wrap(printable(entry), 79, subsequent_indent="    ")


def _painted(char: str, background: str) -> str:
    """In the 256 colours that every colour terminal has."""
    red, green, blue = (max(0, round((channel - 55) / 40)) for channel in channels(background))
    ink = 231 if is_dark(background) else 16
    return f"\x1b[38;5;{ink};48;5;{16 + 36 * red + 6 * green + blue}m{char}\x1b[0m"
