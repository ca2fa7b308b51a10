"""What the SVG pictures are built from."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement

from ruleslawyer.base.language import printable
from ruleslawyer.drawing.board import is_dark
from ruleslawyer.drawing.layout import Point

INK, PAPER = "#22252b", "#fbf8f1"


def canvas(left: float, top: float, width: float, height: float) -> Element:
    box = f"{left:g} {top:g} {width:g} {height:g}"
    looks = {"fill": "none", "stroke_linecap": "round", "stroke_linejoin": "round"}
    looks["font_family"] = "system-ui, Helvetica, Arial, sans-serif"
    return add(
        None, "svg", xmlns="http://www.w3.org/2000/svg", viewBox=box, width=width, height=height, **looks
    )


def add(parent: Element | None, tag: str, **attributes: str | float) -> Element:
    written = {
        name.replace("_", "-"): value if isinstance(value, str) else f"{value:g}"
        for name, value in attributes.items()
    }
    return Element(tag, written) if parent is None else SubElement(parent, tag, written)


def moved(parent: Element, to: Point, scale: float = 1) -> Element:
    scaled = "" if scale == 1 else f" scale({scale:g})"
    return add(parent, "g", transform=f"translate({to.x:g} {to.y:g}){scaled}")


def write(parent: Element, text: str, at: Point, size: float, **attributes: object) -> None:
    looks = {name: str(value) for name, value in {"fill": INK, **attributes}.items()}
    add(parent, "text", x=at.x, y=at.y, font_size=size, **looks).text = printable(text)


def points(corners: Iterable[Point]) -> str:
    return " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in corners)


def ink_on(colour: str) -> str:
    return "#ffffff" if is_dark(colour) else INK
