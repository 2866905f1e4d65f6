"""The land of a map, from Natural Earth's countries in TopoJSON."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import shapely
from shapely import Geometry, LineString, Polygon, affinity

from artwork.plan import Plan, Stroke

_SKERRY = 25  # square px: too small to be swollen with its country
_BEYOND = 80  # px of land kept outside the frame, so that smoothing leaves the edge straight


def land(plan: Plan, natural_earth: Path) -> Geometry:
    window = shapely.box(-_BEYOND, -_BEYOND, plan.width + _BEYOND, plan.height + _BEYOND)
    parts = [_drawn(plan, country, part) for country, part in _countries(plan, natural_earth)]
    whole = shapely.union_all(parts) & window
    for stroke in plan.fills:
        whole |= _line(plan, stroke).buffer(stroke.width / 2)
    whole = whole.buffer(1.3).buffer(-1.3)
    for stroke in plan.cuts:
        whole -= _line(plan, stroke).buffer(stroke.width / 2)
    whole = whole.buffer(-1.1).buffer(1.1).simplify(0.45)
    points = shapely.multipoints(plan.pixels([at for each in plan.points.values() for at in each]))
    return shapely.union_all(
        [
            Polygon(part.exterior, [lake for lake in part.interiors if Polygon(lake).area > 400])
            for part in shapely.get_parts(whole)
            if part.area > plan.least_island or part.intersects(points)
        ]
    )


def _drawn(plan: Plan, country: str, part: Geometry) -> Geometry:
    factor = plan.magnify.get(country, 1)
    drawn = affinity.scale(shapely.make_valid(shapely.transform(part, plan.pixels)), factor, factor)
    return drawn.buffer(plan.swell.get(country, 0.2) if drawn.area > _SKERRY else 0.2)


def _line(plan: Plan, stroke: Stroke) -> LineString:
    return LineString(plan.pixels(stroke.along))


def _countries(plan: Plan, file: Path) -> Iterator[tuple[str, Geometry]]:
    topology = json.loads(file.read_text("utf-8"))
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]
    lon = plan.middle[0]
    reach = (lon - 200, -70, lon + 200, 88) if plan.wraps else (lon - 70, 10, lon + 80, 88)
    for country in topology["objects"]["countries"]["geometries"]:
        if (name := country["properties"]["name"]) in plan.leave_out:
            continue
        for outer, *_ in (
            country["arcs"] if country["type"] == "MultiPolygon" else [country["arcs"]]
        ):
            ring = np.concatenate([arcs[arc] if arc >= 0 else arcs[~arc][::-1] for arc in outer])
            ring[:, 0] = np.unwrap(ring[:, 0], period=360)  # Russia crosses the date line
            for lap in (-360, 0, 360):
                part = Polygon(np.add(ring, (lap, 0))).buffer(0) & shapely.box(*reach)
                if not part.is_empty:
                    yield name, part.segmentize(0.5)
