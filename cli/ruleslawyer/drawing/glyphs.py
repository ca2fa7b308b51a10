"""The shapes of terrains and pieces, as SVG paths around the origin, about 24 units across."""

from typing import NamedTuple


class Glyph(NamedTuple):
    outline: str
    detail: str = ""  # lines drawn over the shape
    fill: str = "#ffffff"  # unless a player owns the piece


_DISC = "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0Z"

# Drawn as lines.
TERRAINS = {
    "dunes": "M-12 7q6-9 13-2M-2 8q7-8 14-2M2-5a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "furrows": "M-11-4h9M2-4h9M-7 1h14M-11 6h9M2 6h9",
    "reeds": "M-11 8h22M-6 8V-2M0 8V-7M6 8V-3M-6 4l-4-4M6 4l4-4M0-2l3-3",
    "waves": "M-12-2q3-4 6 0t6 0t6 0t6 0M-12 5q3-4 6 0t6 0t6 0t6 0",
    "ripple": "M-9 2q2.2-3 4.5 0t4.5 0t4.5 0t4.5 0",
    "trees": "M-5-8l-7 12h14ZM-5 4v5M7-3l-5 9h10ZM7 6v3",
    "peaks": "M-13 8l9-16l9 16ZM2 2l4-6l7 12H5M-7-3l3 3l3-3",
    "cracks": "M-12 5l6-4l4 4l5-8l4 5l5-2M3-3l-2-5M-2 5l1 4",
    "flake": "M0-9V9M-8-4.5L8 4.5M-8 4.5L8-4.5M-3-8l3 3l3-3M-3 8l3-3l3 3",
    "crater": "M-12 8l8-11h8l8 11ZM0-6v-4M-4-6l-3-3M4-6l3-3",
    "grass": "M-6 7v-8M-6 7l-4-6M-6 7l4-6M7 5v-8M7 5l-4-6M7 5l4-6",
    "hills": "M-13 7q8-19 16 0M0 1q6-10 13 6",
    "question": "M-4-3a4.5 4.5 0 1 1 6.5 4q-2 1-2 3.5M.5 8.5v.1",
}

PIECES = {
    "house": Glyph("M-8 10V-1l8-8l8 8v11Z"),
    "shop": Glyph("M-12 10V-4l6-7l6 7v3h12v11Z"),
    "rotunda": Glyph(_DISC, "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0"),
    "castle": Glyph("M-12 10v-21h5v4h4.5v-4h5v4H7v-4h5v21Z", "M-3 10V4a3 3 0 0 1 6 0v6"),
    "dome": Glyph("M-13 10V1h3q0-9 10-13q10 4 10 13h3v9Z", "M-10 1h20M-5 1v9M5 1v9"),
    "flag": Glyph("M-7 11v-22h3l14 6l-14 6v10Z"),
    "span": Glyph("M-13 7V-5h26V7H7a7 7 0 0 0-14 0Z"),
    "crown": Glyph("M-11 10l-2-18l7 7l6-11l6 11l7-7l-2 18Z", "M-11 5h22"),
    "towers": Glyph("M-12 10V-3h7v-8h9v11h8v10Z", "M-5-3v13M4 0v10"),
    "disc": Glyph("M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0Z"),
    "shield": Glyph("M0-11l10 3v8q0 8-10 12q-10-4-10-12v-8Z", "M0-5v11M-5 0h10"),
    "wagon": Glyph("M-12 4v-6q0-7 6-7H6q6 0 6 7v6h-2a4 4 0 1 1-7 0h-6a4 4 0 1 1-7 0Z", "M-4-9V4M4-9V4"),
    "helmet": Glyph("M-8 10V0q-6-3-4-11q1 6 7 6q5-4 10 0q6 0 7-6q2 8-4 11v10H3V4h-6v6Z", fill="#7a2a1d"),
    "camp": Glyph("M-11 9L0-9L11 9Z", "M0 0l-4 9M0 0l4 9", "#e8cdb5"),
    "hall": Glyph("M-12 10V-3L0-11l12 8v13Z", "M-12-3h24M-6-3v13M0-3v13M6-3v13"),
    "pyramid": Glyph("M-13 10V4h4v-6h4v-7H5v7h4v6h4v6Z", "M-9 4H9M-5-2H5", "#ffd95e"),
    "star": Glyph("M0-12l3.5 8l8.5.7l-6.5 5.8l2 8.5L0 6.5L-7.5 11l2-8.5L-12-3.3l8.5-.7Z", fill="#7ee0cf"),
    "block": Glyph("M0-10l10 5V6L0 11L-10 6V-5Z", "M-10-5L0 0l10-5M0 0v11"),
    "flask": Glyph("M-4-11h8v7l7 14h-22l7-14Z", "M-7 3H7", "#d3c7e8"),
    "drop": Glyph("M0-12q9 11 9 15a9 8 0 0 1-18 0q0-4 9-15Z", fill="#33363d"),
    "gem": Glyph("M-6-8H6l6 7L0 11L-12-1Z", "M-12-1h24M-4-1l4 12L4-1", "#b5ecff"),
}
