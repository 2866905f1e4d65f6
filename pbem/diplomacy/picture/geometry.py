"""Points, boxes and curves, in pixels. A point is a complex number, with y running down."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

Point: TypeAlias = complex
Line: TypeAlias = tuple[Point, ...]

_STEP = 6  # between the points of a curve


class Box(NamedTuple):
    middle: Point
    width: float
    height: float

    def overlap(self, other: "Box") -> float:
        """The area that both cover."""
        apart = self.middle - other.middle
        across = min((self.width + other.width) / 2 - abs(apart.real), self.width, other.width)
        down = min((self.height + other.height) / 2 - abs(apart.imag), self.height, other.height)
        return max(across, 0) * max(down, 0)

    def holds(self, point: Point, margin: float = 0) -> bool:
        apart = point - self.middle
        return (
            abs(apart.real) < self.width / 2 + margin and abs(apart.imag) < self.height / 2 + margin
        )


def heading(start: Point, end: Point) -> Point:
    """One pixel's step from one point towards another."""
    return (end - start) / abs(end - start) if end != start else 1


def arc(start: Point, end: Point, bend: float = 0) -> Line:
    """A curve that bows to its right by that share of its length."""
    pull = (start + end) / 2 + (end - start) * 2j * bend
    return tuple(
        (1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end for t in _shares(start, end)
    )


def spline(stops: Sequence[Point]) -> Line:
    """A smooth curve through each point in turn (Catmull-Rom)."""
    padded = [stops[0], *stops, stops[-1]]
    line = [stops[0]]
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        terms = (2 * b, c - a, 2 * a - 5 * b + 4 * c - d, 3 * b - a - 3 * c + d)
        line += [sum(k * t**n for n, k in enumerate(terms)) / 2 for t in _shares(b, c)[1:]]
    return tuple(line)


def _shares(start: Point, end: Point) -> list[float]:
    steps = max(8, round(abs(end - start) / _STEP))
    return [step / steps for step in range(steps + 1)]


def length(line: Line) -> float:
    return sum(abs(end - start) for start, end in pairwise(line))


def trim(line: Line, first: float, last: float) -> Line:
    """A line with so much cut from either end, or with less if that would leave nothing."""
    share = min(1, 0.9 * length(line) / (first + last or 1))
    return _cut(_cut(line, first * share)[::-1], last * share)[::-1]


def _cut(line: Line, distance: float) -> Line:
    for index, (start, end) in enumerate(pairwise(line), 1):
        if distance < abs(end - start):
            return (start + heading(start, end) * distance, *line[index:])
        distance -= abs(end - start)
    return line


def along(line: Line, share: float) -> Point:
    return _cut(line, length(line) * share)[0]


def encloses(rings: Iterable[Line], point: Point) -> bool:
    crossings = sum(
        point.real < a.real + (point.imag - a.imag) * (b - a).real / (b - a).imag
        for ring in rings
        for a, b in pairwise(ring)
        if (a.imag > point.imag) != (b.imag > point.imag)
    )
    return crossings % 2 == 1


def clearest(lines: Iterable[Line], obstacles: Sequence[tuple[Box, float]]) -> Line:
    """The line that runs over least, by the obstacles' weights. Earlier lines are preferred."""

    def cost(rank: int, line: Line) -> float:
        reach = abs(line[-1] - line[0]) + 60
        near = [(box, weight) for box, weight in obstacles if abs(box.middle - line[0]) < reach]
        detour = rank * max(1, reach / 150)
        return detour + sum(weight for box, weight in near for point in line if box.holds(point, 3))

    return min(enumerate(lines), key=lambda ranked: cost(*ranked))[1]
