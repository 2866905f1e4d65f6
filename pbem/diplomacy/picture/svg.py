"""Writes SVG elements. Whatever comes in as text stays text."""

import re
from collections.abc import Iterable
from html import escape

from pbem.diplomacy.picture.geometry import Line, Point

_FONT = "Alegreya Sans, Gill Sans, Calibri, sans-serif"
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")

Attribute = str | float | None


def element(name: str, *children: str, **attributes: Attribute) -> str:
    """`stroke_width=2` is written `stroke-width="2"`, and `class_` is `class`."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def _value(value: str | float) -> str:
    return _escaped(value) if isinstance(value, str) else f"{round(value, 2):g}"


def _escaped(words: str) -> str:
    return escape(_NOT_XML.sub(" ", words))


def document(width: float, height: float, *children: str) -> str:
    return element(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width:g} {height:g}",
        font_family=_FONT,
        font_weight="bold",
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def group(*children: str, **attributes: Attribute) -> str:
    return element("g", *children, **attributes)


def placed(at: Point, *children: str, scale: float = 1) -> str:
    return group(*children, transform=f"translate({_pair(at)}) scale({scale:g})")


def trace(lines: Iterable[Line]) -> str:
    """Path data for lines and rings."""
    return "".join("M" + " ".join(map(_pair, line)) + "Z" * (line[0] == line[-1]) for line in lines)


def _pair(point: Point) -> str:
    return f"{round(point.real, 1):g},{round(point.imag, 1):g}"


def path(data: str, fill: str = "none", **attributes: Attribute) -> str:
    return element("path", d=data, fill=fill, **attributes)


def stroke(data: str, colour: str, width: float, dashes: str | None = None) -> str:
    return path(data, stroke=colour, stroke_width=width, stroke_dasharray=dashes)


def circle(at: Point, radius: float, fill: str = "none", **attributes: Attribute) -> str:
    return element("circle", cx=at.real, cy=at.imag, r=radius, fill=fill, **attributes)


def rectangle(corner: Point, width: float, height: float, **attributes: Attribute) -> str:
    return element("rect", x=corner.real, y=corner.imag, width=width, height=height, **attributes)


def text(at: Point, words: str, size: float, anchor: str = "middle", **style: Attribute) -> str:
    """Words whose capitals are centred on the point's height."""
    x, y = at.real, at.imag + size * 0.31
    return element("text", _escaped(words), x=x, y=y, font_size=size, text_anchor=anchor, **style)


def text_width(words: str, size: float) -> float:
    """A generous estimate, as this package opens no font."""
    return size * sum(map(_letter_width, words))


def _letter_width(letter: str) -> float:
    if letter in "Iijl.,' ":
        return 0.3
    if letter in "MWmw":
        return 0.9
    return 0.65 if letter.isupper() else 0.4 if letter in "frst" else 0.52


def fitted(words: str, size: float, room: float) -> tuple[str, float]:
    """Words and a size that fit a width: smaller if need be, and then cut short."""
    size = max(size * 0.7, min(size, size * room / (text_width(words, size) or 1)))
    if text_width(words, size) <= room + 0.01:
        return words, size
    words = words[: int(room)]
    while words and text_width(words + "…", size) > room:
        words = words[:-1]
    return words + "…", size
