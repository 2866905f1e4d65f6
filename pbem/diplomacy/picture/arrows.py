"""The look of each kind of arrow. Kinds differ in line and in ending, not only in colour."""

from pbem.diplomacy.picture import svg, tokens
from pbem.diplomacy.picture.colours import ALARM, INK
from pbem.diplomacy.picture.geometry import Line, along, heading, length, trim

_HEAD = 17


def move(line: Line, colour: str, failed: bool = False) -> str:
    """Broad with a solid head or, if it failed, slim with a hollow one and a cross."""
    shaft, head = _parts(line)
    width = 2.4 if failed else 5
    return (
        svg.stroke(shaft, INK, width + 2.2)
        + svg.path(head, "#fff" if failed else colour, stroke=INK, stroke_width=1.4)
        + svg.stroke(shaft, colour, width)
        + (_failure(line) if failed else "")
    )


def presumed(line: Line) -> str:
    shaft, head = _parts(line)
    return svg.stroke(shaft, INK, 1.5) + svg.path(head, "#fff", stroke=INK, stroke_width=1.4)


def retreat(line: Line, failed: bool = False) -> str:
    shaft, head = _parts(line)
    return (
        svg.stroke(shaft, "#fff", 7.5)
        + svg.stroke(shaft, ALARM, 5, "0.1 7.5")
        + svg.path(head, "#fff" if failed else ALARM, stroke=ALARM, stroke_width=1.4)
        + (_failure(line) if failed else "")
    )


def support(line: Line, colour: str, failed: bool = False) -> str:
    data = svg.trace([line])
    return (
        svg.path(data, stroke="#fff", stroke_width=5.5, stroke_opacity=0.7)
        + svg.stroke(data, INK, 2.5, "6 6")
        + svg.circle(line[-1], 5, "#fff" if failed else colour, stroke=INK, stroke_width=1.8)
        + (tokens.cross(along(line, 0.4), 0.85) if failed else "")
    )


def _parts(line: Line) -> tuple[str, str]:
    """Path data for the shaft and for the head."""
    size = min(_HEAD, max(11, length(line) * 0.6))
    shaft = trim(line, 0, size - 3)
    tip, back = line[-1], -heading(shaft[-1], line[-1]) * size
    head = (tip, tip + back * (1 + 0.52j), tip + back * 0.85, tip + back * (1 - 0.52j), tip)
    return svg.trace([shaft]), svg.trace([head])


def _failure(line: Line) -> str:
    whole = length(line)
    return tokens.cross(along(line, max(0.2, 1 - (_HEAD + 7) / whole)))
