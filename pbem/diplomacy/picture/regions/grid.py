"""Shares out a grid among provinces, so that two touch only if they are neighbours.

First each border gets a path of cells between its two points, of which each province takes an end.
Then the provinces grow. A cell at which two would meet that are not neighbours goes to nobody.
"""

from collections.abc import Collection, Sequence
from heapq import heapify, heappop, heappush
from itertools import product
from typing import TypeAlias

import numpy as np

from pbem.diplomacy.picture.geometry import Point

Pair: TypeAlias = tuple[int, int]

FREE, NOBODY = -1, -2

_TRIES = 6
_HOPELESS = 60  # borders without a way, which more tries would not mend
_TRESPASS = 16  # what it costs to pass a cell from a third point; less, if further
# How much later a path grows, by its distance from the point. At 1 it would stay a cell wide.
_LAG, _SEA_LAG = 0.75, 0.55


def share_out(
    size: Pair,
    points: Sequence[Point],
    borders: Sequence[Pair],
    seas: Collection[int],
    reach: float,
) -> tuple[list[int], list[Pair]]:
    """The owner of each cell, row by row, and the borders for which there was no way.

    Points are in cells, apart from each other and from the edge. No province grows by more than
    `reach`.
    """
    spots = [complex(x, y) for y, x in product(range(size[1]), range(size[0]))]
    nearest = _nearest(spots, points)
    failures = dict.fromkeys(borders, 0)
    tries: list[tuple[_Grid, list[Pair]]] = []
    for _ in range(_TRIES):
        grid = _Grid(size[0], spots, points, nearest, seas)
        # Short borders go first, as they are surest, unless one of them has barred another's way.
        turns = sorted(borders, key=lambda it: (-failures[it], abs(points[it[0]] - points[it[1]])))
        missed = [border for border in turns if not grid.join(*border)]
        tries.append((grid, missed))
        if not 0 < len(missed) < _HOPELESS:
            break
        for border in missed:
            failures[border] += 1
    grid, missed = min(tries, key=lambda each: len(each[1]))
    grid.grow(borders, reach)
    return grid.owners, [border for border in missed if not grid.touch(*border)]


def _nearest(spots: Sequence[Point], points: Sequence[Point]) -> list[int]:
    cells = np.array(spots)
    least, nearest = np.full(len(cells), np.inf), np.zeros(len(cells), int)
    for province, point in enumerate(points):
        apart = abs(cells - point)
        nearest[apart < least], least = province, np.minimum(apart, least)
    return list(map(int, nearest))


class _Grid:
    def __init__(
        self,
        width: int,
        spots: Sequence[Point],
        points: Sequence[Point],
        nearest: Sequence[int],
        seas: Collection[int],
    ) -> None:
        self._spots, self._points, self._nearest, self._seas = spots, points, nearest, seas
        self._steps = (1, -1, width, -width)
        self._around = [x + y * width for x, y in product((-1, 0, 1), repeat=2)]
        self._homes = [round(at.real) + round(at.imag) * width for at in points]
        self._near = [0] * len(spots)  # a bit for each province that has the cell or one round it
        self.owners = [FREE] * len(spots)
        sides = slice(0, None, width), slice(width - 1, None, width)
        for edge in (slice(width), slice(-width, None), *sides):
            self.owners[edge] = [NOBODY] * len(self.owners[edge])
        for province, home in enumerate(self._homes):
            for step in (0, *self._steps):  # the cells round a point are its own from the start
                self._give(home + step, province)

    def _give(self, cell: int, province: int) -> None:
        self.owners[cell] = province
        for step in self._around:
            self._near[cell + step] |= 1 << province

    def join(self, one: int, other: int) -> bool:
        """Make two provinces touch, if there is a way between that touches no third."""
        if one not in self._seas:
            one, other = other, one
        if (path := self._path(one, other)) is None:
            return False
        spots, ends = self._spots, (self._points[one], self._points[other])
        if one in self._seas and other not in self._seas:  # a sea comes to the coast
            share = sum(self._nearest[cell] == other for cell in path)
        else:
            share = sum(abs(spots[cell] - ends[1]) < abs(spots[cell] - ends[0]) for cell in path)
        for index, cell in enumerate(path):
            self._give(cell, other if index < share else one)
        return True

    def _path(self, one: int, other: int) -> list[int] | None:
        """The free cells on the way from the second province to the first, by A*."""
        spots, owners, near, nearest = self._spots, self.owners, self._near, self._nearest
        start, goal = self._homes[one], self._homes[other]
        here, there, strangers = spots[start], spots[goal], ~(1 << one | 1 << other)
        longest = 1.7 * abs(there - here) + 12
        came, heap = dict[int, int](), [(0.0, 0.0, start, start)]
        while heap and goal not in came:
            _, cost, cell, before = heappop(heap)
            if cell in came:
                continue
            came[cell] = before
            for to in (cell + step for step in self._steps):
                if to in came or owners[to] == NOBODY or near[to] & strangers:
                    continue
                left = there - spots[to]
                if (way := abs(spots[to] - here) + abs(left)) < longest:
                    so_far = cost + 1 + (way - abs(there - here)) / 4
                    if owners[to] == FREE and nearest[to] not in (one, other):
                        so_far += _TRESPASS / abs(spots[to] - self._points[nearest[to]])
                    heappush(heap, (so_far + abs(left.real) + abs(left.imag), so_far, to, cell))
        if goal not in came:
            return None
        path, cell = list[int](), goal
        while owners[cell] != one:
            path = [] if owners[cell] == other else [*path, cell]
            cell = came[cell]
        return path

    def grow(self, borders: Sequence[Pair], reach: float) -> None:
        spots, owners, near = self._spots, self.owners, self._near
        strangers = [~(1 << province) for province in range(len(self._points))]
        for one, other in borders:
            strangers[one] &= ~(1 << other)
            strangers[other] &= ~(1 << one)
        lag = {
            cell: (_SEA_LAG if owner in self._seas else _LAG)
            * abs(spots[cell] - self._points[owner])
            for cell, owner in enumerate(owners)
            if owner >= 0
        }
        heap = [(lag[cell] + 1, cell + step, cell) for cell in lag for step in self._steps]
        heapify(heap)
        while heap:
            _, cell, source = heappop(heap)
            if owners[cell] != FREE:
                continue
            if near[cell] & strangers[owners[source]]:
                owners[cell] = NOBODY
                continue
            self._give(cell, owners[source])
            for to in (cell + step for step in self._steps):
                if owners[to] == FREE and (gone := abs(spots[to] - spots[source])) < reach:
                    heappush(heap, (lag[source] + gone, to, source))

    def touch(self, one: int, other: int) -> bool:
        cells = (cell for cell, owner in enumerate(self.owners) if owner == one)
        return any(self.owners[cell + step] == other for cell in cells for step in self._steps)
