"""A map with regions and seas, made from a point for each province.

`grid` shares out the ground so that it agrees with the board, and `marks` finds room for signs.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median

import shapely

from pbem.diplomacy.model.board import Board, Place, UnitType
from pbem.diplomacy.picture.chart import LEAST_WIDTH, TITLE_SIZE, Chart
from pbem.diplomacy.picture.geometry import Line, Point, arc, trim
from pbem.diplomacy.picture.layout import parted
from pbem.diplomacy.picture.regions import grid, marks
from pbem.diplomacy.picture.regions.marks import Shape

_CELL = 10  # pixels, as all these are
_USUAL_GAP = 95  # between a point and the nearest other
_LEAST_GAP = 80
_MARGIN = 80
_MOST_ROOM = 24_000  # square pixels to a province
_ROUND_THE_WORLD = 8 * _USUAL_GAP  # a border is taken to wrap only if it is longer than this


def chart_of(board: Board, given: Mapping[str, Point]) -> Chart:
    """The points may be in any unit. A province without one goes among its neighbours."""
    ids, given = sorted(board.provinces), _completed(board, given)
    points, width, height = _fitted([given[id] for id in ids])
    at = dict(zip(ids, points, strict=True))
    pairs = sorted({(min(id, to), max(id, to)) for id in ids for to in board.beside(id)})
    far = max(0.6 * width, _ROUND_THE_WORLD)
    wrapped = [(one, other) for one, other in pairs if abs((at[one] - at[other]).real) > far]
    columns = width // _CELL + 2  # the grid has a rim that is nobody's
    owners, missed = grid.share_out(
        (columns, height // _CELL + 2),
        [point / _CELL + 0.5 + 0.5j for point in points],
        [(ids.index(one), ids.index(other)) for one, other in pairs if (one, other) not in wrapped],
        {ids.index(sea) for sea in board.seas},
        reach=2 * _spacing(points) / _CELL,
    )
    shapes = _smoothed(_outlines(owners, columns), width, height)
    regions = {id: shapes[index] for index, id in enumerate(ids)}
    sites = {}
    for id, region in regions.items():
        middle = shapely.Point(at[id].real, at[id].imag)
        sites[id] = marks.site(region, id in board.seas, _shores(board, id, regions), middle)
    undrawn = sorted([*wrapped, *((ids[one], ids[other]) for one, other in missed)])
    chart = Chart(
        caption="the board",
        width=width,
        height=height,
        title=complex(*TITLE_SIZE) / 2 + 20 + 20j,
        sites=sites,
        wraps=bool(wrapped),
        impassable=marks.lines(shapes[grid.NOBODY].boundary) if grid.NOBODY in shapes else (),
        sea_borders=tuple(it for sea in sorted(board.seas) for it in sites[sea].rings),
        undrawn=tuple(undrawn),
    )
    return replace(chart, crossings=tuple(it for pair in undrawn for it in _dotted(chart, *pair)))


def _completed(board: Board, given: Mapping[str, Point]) -> dict[str, Point]:
    lacking = sorted(board.provinces.keys() - given.keys())
    points = dict.fromkeys(lacking, sum(given.values()) / len(given)) | dict(given)
    for id in lacking * 30:
        if beside := sorted(board.beside(id)):
            points[id] = sum(points[to] for to in beside) / len(beside)
    return points


def _spacing(points: Sequence[Point]) -> float:
    apart = [min((abs(at - to) for to in points if to != at), default=1) for at in points]
    return median(apart)


def _fitted(points: Sequence[Point]) -> tuple[list[Point], int, int]:
    """In pixels, with room for a unit round each. Then the size of the map."""
    _, size = _bounds(points)
    spacing, side = _spacing(points), max(size.real, size.imag) or 1
    room = (size.real + side / 10) * (size.imag + side / 10) / len(points)
    scale = min(_USUAL_GAP / spacing, math.sqrt(_MOST_ROOM / room))
    scale = max(scale, min(1000, 2 * _USUAL_GAP * len(points) ** 0.5) / side)  # fill the page
    points = parted([at * scale for at in points], [_LEAST_GAP / 2] * len(points))
    corner, size = _bounds(points)
    top = TITLE_SIZE[1] + _MARGIN
    width, height = max(LEAST_WIDTH, size.real + 2 * _MARGIN), size.imag + top + _MARGIN
    shift = complex((width - size.real) / 2, top) - corner
    across, down = (math.ceil(side / _CELL) * _CELL for side in (width, height))
    return [at + shift for at in points], across, down


def _bounds(points: Sequence[Point]) -> tuple[Point, Point]:
    xs, ys = [at.real for at in points], [at.imag for at in points]
    return complex(min(xs), min(ys)), complex(max(xs) - min(xs), max(ys) - min(ys))


def _outlines(owners: Sequence[int], columns: int) -> dict[int, Shape]:
    """In cells, less the grid's rim, and with a point at each corner of a cell."""
    runs = defaultdict(list)
    for y, start in enumerate(range(columns, len(owners) - columns, columns)):
        x = 0
        for owner, run in groupby(owners[start + 1 : start + columns - 1]):
            runs[owner if owner >= 0 else grid.NOBODY].append((x, y, x := x + len([*run]), y + 1))
    return {
        owner: shapely.union_all(shapely.box(*zip(*boxes, strict=True))).segmentize(1)
        for owner, boxes in runs.items()
    }


def _smoothed(outlines: Mapping[int, Shape], width: int, height: int) -> dict[int, Shape]:
    """In pixels. Neighbours share their corners, which move once for both, so no gap opens."""

    def corners(shape: Shape) -> list[Point]:
        return [complex(round(x), round(y)) * _CELL for x, y in shapely.get_coordinates(shape)]

    linked = defaultdict[Point, set[Point]](set)
    for ring in shapely.get_rings(shapely.get_parts([*outlines.values()])):
        for one, other in pairwise(corners(ring)):
            linked[one].add(other)
            linked[other].add(one)
    moved = {at: at for at in linked}
    inner = [at for at in linked if 0 < at.real < width and 0 < at.imag < height]
    for _ in range(4):
        moved |= {
            at: (moved[at] + sum(moved[to] for to in linked[at]) / len(linked[at])) / 2
            for at in inner
        }
    return {
        owner: shapely.set_coordinates(
            shape, [(moved[at].real, moved[at].imag) for at in corners(shape)]
        ).buffer(0)
        for owner, shape in outlines.items()
    }


def _shores(board: Board, id: str, regions: Mapping[str, Shape]) -> dict[str, Shape]:
    """For each named coast, a point where it meets its own waters."""
    facing = {
        coast: {to.province for to in board.neighbours(UnitType.FLEET, Place(id, coast))}
        for coast in board.provinces[id].coasts
    }
    shores = {}
    for coast, beside in facing.items():
        own = beside.difference(*(theirs for other, theirs in facing.items() if other != coast))
        best = own & board.seas or beside & board.seas or beside
        waters = shapely.union_all([regions[at] for at in sorted(best)])
        shore = regions[id].intersection(waters.buffer(1))
        shore = regions[id] if shore.is_empty else shore
        # Where two coasts face one sea, each lies towards the neighbours that it has to itself.
        towards = shapely.union_all([regions[at] for at in sorted(own - board.seas)] or [shore])
        towards = shore if own & board.seas else towards
        shores[coast] = shapely.get_point(shapely.shortest_line(shore, towards.centroid), 0)
    return shores


def _dotted(chart: Chart, one: str, other: str) -> list[Line]:
    """From each end, if the border leaves at one edge of the world and comes in at the other."""
    start, end = chart.sites[one].unit, chart.sites[other].unit
    if chart.nearest(end, start) == end:
        return [trim(arc(start, end, 0.12), 22, 22)]
    return [trim(arc(at, chart.nearest(to, at)), 22, 0) for at, to in ((start, end), (end, start))]
