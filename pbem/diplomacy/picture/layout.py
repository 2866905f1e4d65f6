"""Lays a graph out in the plane, the same way every time."""

import cmath
from collections.abc import Sequence
from itertools import combinations
from typing import TypeAlias

from pbem.diplomacy.picture.geometry import Point, heading

Graph: TypeAlias = Sequence[frozenset[int]]  # each node's neighbours

_SWEEPS = 50
_STEPS = tuple(
    cmath.rect(reach, cmath.tau * (turn + reach) / 10)
    for reach in (0.3, 0.7, 1.2, 1.9)
    for turn in range(10)
)


def lay_out(graph: Graph, radii: Sequence[float]) -> list[Point]:
    """A point for each node: neighbours near each other, few borders crossed, no discs touching."""
    drafts = [_by_distance(graph)]
    if rim := _rim(graph):
        drafts.append(_stretched(graph, rim))
    draft = min(drafts, key=lambda points: _crossings(points, graph))
    points = [point * 2.5 * min(radii) for point in draft]
    while _part(points, radii):
        points = [point * 1.002 for point in points]  # so that a jam must come to an end
    for _ in range(4):
        for node in range(len(graph)):
            points[node] = _untangled(node, points, graph, radii)
    return points


def _ways_from(start: int, graph: Graph) -> dict[int, tuple[int, ...]]:
    """The shortest way to each node that can be reached."""
    ways: dict[int, tuple[int, ...]] = {start: (start,)}
    reached = [start]
    for node in reached:  # grows as it is walked
        for beside in sorted(graph[node] - ways.keys()):
            ways[beside] = (*ways[node], beside)
            reached.append(beside)
    return ways


def _rim(graph: Graph) -> tuple[int, ...]:
    """The provinces round the edge of the map: a ring of borders with a neighbour on one side."""
    outer = [frozenset(b for b in beside if len(beside & graph[b]) < 2) for beside in graph]
    rings = [
        _ways_from(a, [*outer[:a], beside - {b}, *outer[a + 1 :]]).get(b, ())
        for a, beside in enumerate(outer)
        for b in sorted(beside)
    ]
    return max(rings, key=len, default=()) if len(_ways_from(0, graph)) == len(graph) else ()


def _stretched(graph: Graph, rim: Sequence[int]) -> list[Point]:
    """Tutte's way: pin the rim and let the rest hang between, so that a flat map stays flat."""
    points = [cmath.rect(0.01, node) for node in range(len(graph))]
    for turn, node in enumerate(rim):
        points[node] = cmath.rect(0.66 * len(graph) ** 0.5, cmath.tau * turn / len(rim))
    for _ in range(6 * _SWEEPS):
        for node in sorted(set(range(len(graph))) - set(rim)):
            # Long borders pull harder, which evens them out.
            pulls = [(abs(points[n] - points[node]) ** 2 + 0.01, points[n]) for n in graph[node]]
            to = sum(pull * at for pull, at in pulls) / sum(pull for pull, _ in pulls)
            points[node] += (to - points[node]) * 0.5
    return [point + cmath.rect(0.01, node) for node, point in enumerate(points)]


def _by_distance(graph: Graph) -> list[Point]:
    far = 1 + len(graph) ** 0.5 / 2  # what cannot be reached would else drift away for ever
    distances = [
        [len(ways[node]) - 1 if node in ways else far for node in range(len(graph))]
        for ways in (_ways_from(start, graph) for start in range(len(graph)))
    ]
    points = _first_guess(distances)
    for _ in range(_SWEEPS):
        _relax(points, distances)
    return _levelled(points)


def _first_guess(apart: Sequence[Sequence[float]]) -> list[Point]:
    """Each node by its distance from four far corners, which keeps the layout from folding."""
    nodes = range(len(apart))
    west = max(nodes, key=lambda node: sum(apart[node]))
    east = max(nodes, key=lambda node: apart[west][node])
    north = max(nodes, key=lambda node: min(apart[west][node], apart[east][node]))
    south = max(nodes, key=lambda n: apart[north][n] + min(apart[west][n], apart[east][n]))
    return [
        complex(row[west] - row[east], row[north] - row[south]) / 2 + cmath.rect(0.1, node)
        for node, row in enumerate(apart)
    ]


def _relax(points: list[Point], distances: Sequence[Sequence[float]]) -> None:
    """One sweep of stress majorisation: each node moves to where the others would have it."""
    for node, row in enumerate(distances):
        here, pull, weight = points[node], 0j, 0.0
        for other, apart in zip(points, row, strict=True):
            if apart:
                pull += (other + heading(other, here) * apart) / apart**2
                weight += 1 / apart**2
        points[node] = pull / weight if weight else here


def _levelled(points: Sequence[Point]) -> list[Point]:
    """Turned so that the long axis runs across."""
    middle = sum(points) / len(points)
    tilt = cmath.phase(sum((point - middle) ** 2 for point in points)) / 2
    return [(point - middle) * cmath.rect(1, -tilt) for point in points]


def _part(points: list[Point], radii: Sequence[float]) -> bool:
    """Push apart the discs that touch, and say whether any did."""
    crowded = False
    for one, other in combinations(range(len(points)), 2):
        if (short := radii[one] + radii[other] - abs(points[one] - points[other])) > 0:
            push = heading(points[other], points[one]) * (short / 2 + 1)
            points[one] += push
            points[other] -= push
            crowded = True
    return crowded


def _untangled(node: int, points: Sequence[Point], graph: Graph, radii: Sequence[float]) -> Point:
    """The free place near a node at which fewest borders cross each other or run under a disc."""
    here, gap = points[node], 2 * min(radii)
    near = [n for n, at in enumerate(points) if n != node and abs(at - here) < 5 * gap]
    edges = [(points[a], points[b]) for a in near for b in graph[a] if a < b != node]
    ends = [points[beside] for beside in sorted(graph[node])]

    def tangles(at: Point) -> float:
        crossed = sum(_cross(at, end, *edge) for end in ends for edge in edges)
        under = sum(_grazes(at, end, points[other], gap * 0.45) for end in ends for other in near)
        return crossed + 2 * (under + sum(_grazes(*edge, at, gap * 0.45) for edge in edges))

    if not tangles(here):
        return here
    free = [
        at
        for at in (here + step * gap for step in _STEPS)
        if all(abs(at - points[other]) >= radii[node] + radii[other] for other in near)
    ]
    return min([here, *free], key=lambda at: tangles(at) + sum(abs(at - e) for e in ends) / gap / 4)


def _crossings(points: Sequence[Point], graph: Graph) -> int:
    edges = [(points[a], points[b]) for a, beside in enumerate(graph) for b in beside if a < b]
    return sum(_cross(*one, *other) for one, other in combinations(edges, 2))


def _cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    ab, cd = (b - a).conjugate(), (d - c).conjugate()
    return ((c - a) * ab).imag * ((d - a) * ab).imag < -1e-6 and ((a - c) * cd).imag * (
        (b - c) * cd
    ).imag < -1e-6


def _grazes(start: Point, end: Point, middle: Point, radius: float) -> bool:
    seen = (middle - start) / (end - start)
    return 0.01 < seen.real < 0.99 and abs(seen.imag * (end - start)) < radius
