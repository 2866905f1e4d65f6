"""Divides land and sea among the provinces, each place going to the nearest of the plan's points.

The result is one mesh: neighbours share their corners exactly, so that no gap opens between them
and their borders can be checked without a geometry library.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

import numpy as np
import shapely
from shapely import Geometry, LineString, Polygon

from artwork.plan import Array, Plan

IMPASSABLE = "impassable"
_LAKE = "lake"
_GRID = 0.1  # px


def divide(plan: Plan, land: Geometry, seas: Collection[str]) -> dict[str, Geometry]:
    frame = shapely.box(0, 0, plan.width, plan.height)
    points = {name: _with_doubles(plan, plan.pixels(each)) for name, each in plan.points.items()}
    wet = {name: at for name, at in points.items() if name in seas or name.endswith("-waters")}
    dry = {name: at for name, at in points.items() if name not in wet}
    pieces = [
        *_share(land & frame, dry, frame, IMPASSABLE, wobble=1),
        *_share(frame - land, wet, frame, _LAKE, wobble=0),
    ]
    # Borders that end on the coast must be corners of the other side too.
    edges = shapely.union_all([piece.boundary for _, piece in pieces], grid_size=_GRID)
    tree = shapely.STRtree([piece for _, piece in pieces])
    faces = defaultdict(list)
    for face in shapely.get_parts(shapely.polygonize(shapely.get_parts(edges))):
        faces[pieces[tree.nearest(face.representative_point())][0]].append(face)
    faces.pop(_LAKE, None)
    return {name: shapely.coverage_union_all(each) for name, each in sorted(faces.items())}


def _with_doubles(plan: Plan, points: Array) -> Array:
    laps = (0, -plan.width, plan.width) if plan.wraps else (0,)
    return np.concatenate([np.add(points, (lap, 0)) for lap in laps])


def _share(
    ground: Geometry, points: Mapping[str, Array], frame: Polygon, unclaimed: str, wobble: float
) -> list[tuple[str, Geometry]]:
    """Land or sea, cut up. A piece that holds none of its province's points goes to a neighbour."""
    claimed: list[tuple[str, Geometry]] = []
    strays = []
    for name, cell in _cells(points, frame.buffer(40, join_style="mitre"), wobble):
        for piece in shapely.get_parts(cell & ground):
            # A point just off a smoothed coast still counts.
            if piece.area > 30 and piece.dwithin(shapely.multipoints(points[name]), 2):
                claimed.append((name, piece))
            elif piece.area:
                strays.append(piece)
    while adopted := [(by, stray) for stray in strays if (by := _adopter(stray, claimed))]:
        claimed += adopted
        strays = [stray for stray in strays if all(stray is not each for _, each in adopted)]
    return claimed + [(unclaimed, stray) for stray in strays]


def _adopter(stray: Geometry, claimed: Iterable[tuple[str, Geometry]]) -> str | None:
    rim = stray.buffer(0.05)
    shared = [((rim & piece).area, name) for name, piece in claimed if rim.intersects(piece)]
    return max(shared)[1] if shared else None


def _cells(
    points: Mapping[str, Array], window: Polygon, wobble: float
) -> list[tuple[str, Geometry]]:
    names = [name for name, each in points.items() for _ in each]
    seeds = shapely.multipoints(np.concatenate(list(points.values())))
    cells = shapely.get_parts(shapely.voronoi_polygons(seeds, extend_to=window, ordered=True))
    merged = [shapely.union_all(cells[np.equal(names, name)]) for name in points]
    borders = shapely.line_merge(shapely.union_all([each.boundary & window for each in merged]))
    # Each border is smoothed once for both its sides.
    smooth = [_smoothed(border, wobble) for border in shapely.get_parts(borders)]
    mesh = shapely.union_all([*smooth, window.buffer(-15).boundary])
    return [
        (list(points)[np.argmax(shapely.area(shapely.intersection(face, merged)))], face)
        for face in shapely.get_parts(shapely.polygonize(shapely.get_parts(mesh)))
    ]


def _smoothed(border: LineString, wobble: float) -> Geometry:
    line = shapely.get_coordinates(border.segmentize(4))
    for _ in range(8 if wobble else 40):
        line[1:-1] = (line[:-2] + 2 * line[1:-1] + line[2:]) / 4
    x, y = line.T
    across = np.sin(y / 6.1 + x / 17) + 0.6 * np.sin(y / 2.9 - x / 7)
    down = np.sin(x / 6.7 - y / 15) + 0.6 * np.sin(x / 3.1 + y / 8)
    return LineString(line + wobble * np.column_stack([across, down])).simplify(0.25)
