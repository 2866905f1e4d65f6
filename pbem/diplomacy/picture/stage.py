"""Finds room on a chart for the units and arrows of a scene."""

import cmath
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from pbem.diplomacy.model.board import Place, Unit
from pbem.diplomacy.model.orders import Move, Retreat, Support
from pbem.diplomacy.picture import geometry
from pbem.diplomacy.picture.chart import UNIT_SIZE, Chart
from pbem.diplomacy.picture.geometry import Box, Line, Point
from pbem.diplomacy.picture.scene import Act, Fate, Scene

FALLEN_SIZE = (36, 36)
_CLEARANCE = 21  # from a unit's middle to an arrow's end
_BENDS = (0.05, -0.05, 0.13, -0.13, 0.22, -0.22, 0.32, -0.32)
_KEEP_RIGHT = (0.16, 0.26)  # so that two arrows between the same units both show
_SOUNDINGS = 10
_BESIDE = tuple(
    cmath.rect(reach, cmath.tau * step / 24) for reach in (38, 44, 52, 62, 74) for step in range(24)
)


class Arrow(NamedTuple):
    act: Act
    unit: Unit
    line: Line


class Stage:
    def __init__(self, chart: Chart, scene: Scene) -> None:
        self._chart = chart
        self._scene = scene
        self._lettering = list(chart.lettering(scene.position.board))
        self._pieces = [Box(self._spot(unit), *UNIT_SIZE) for unit in scene.units]
        self.fallen: dict[Unit, Point] = {}
        self.moves = list(self._moves())
        for unit, fate in scene.fallen:
            self.fallen[unit] = self._refuge(unit, fate)
            self._pieces.append(Box(self.fallen[unit], *FALLEN_SIZE))
        self.retreats = list(self._retreats())
        self.supports = list(self._supports())

    def standing(self, unit: Unit) -> Point:
        """Where a unit that did not move is seen. A fleet may have gained or lost an army."""
        empty = unit._replace(aboard=None)
        seen = [*self.fallen.items(), *((it, self._spot(it)) for it in self._scene.units)]
        return next(
            (at for it, at in seen[::-1] if it._replace(aboard=None) == empty), self._spot(unit)
        )

    def _spot(self, unit: Unit) -> Point:
        return self._chart.spot(unit.place)

    def is_crossed(self, box: Box) -> bool:
        arrows = chain(self.moves, self.retreats, self.supports)
        return any(box.holds(point, 2) for arrow in arrows for point in arrow.line)

    def _moves(self) -> Iterator[Arrow]:
        moves = [(act, act.order) for act in self._scene.acts if isinstance(act.order, Move)]
        ways = {(move.unit.province, move.to.province) for _, move in moves}
        for act, move in moves:
            start = self._spot(move.unit)
            if act.through:
                stops = [start]
                for place in (*map(Place, act.through), move.to):
                    stops.append(self._chart.nearest(self._chart.spot(place), stops[-1]))
                line = geometry.spline(stops)
            else:
                head_on = (move.to.province, move.unit.province) in ways
                bends = _KEEP_RIGHT if head_on else _BENDS
                line = self._curve(start, self._chart.spot(move.to), bends)
                line = self._kept_at_sea(move, line)
            yield Arrow(act, move.unit, self._shortened(line, act.failed))

    def _kept_at_sea(self, move: Move, line: Line) -> Line:
        """From one sea to another, an arrow bends as far as it must to stay off the land."""
        chart, seas = self._chart, {move.unit.province, move.to.province}
        if chart.lanes or chart.wraps or not seas <= self._scene.position.board.seas:
            return line

        def strays(way: Line) -> int:
            points = (geometry.along(way, step / _SOUNDINGS) for step in range(1, _SOUNDINGS))
            return sum(
                not any(geometry.encloses(chart.sites[s].rings, at) for s in seas) for at in points
            )

        if not strays(line):
            return line
        return min((line, *(geometry.arc(line[0], line[-1], bend) for bend in _BENDS)), key=strays)

    def _retreats(self) -> Iterator[Arrow]:
        for act in self._scene.acts:
            if isinstance(order := act.order, Retreat):
                start = self.fallen.get(order.unit, self._spot(order.unit))
                line = self._curve(start, self._chart.spot(order.to))
                yield Arrow(act, order.unit, self._shortened(line, act.failed))

    def _supports(self) -> Iterator[Arrow]:
        supports = [(act, act.order) for act in self._scene.acts if isinstance(act.order, Support)]
        pairs = {(order.unit, order.supported) for _, order in supports if order.to is None}
        for act, order in supports:
            start = self.standing(order.unit)
            if (joint := self._joint(order)) is not None:
                line = geometry.trim(self._curve(start, joint), _CLEARANCE - 3, 0)
            else:
                end = self._chart.spot(order.to) if order.to else self.standing(order.supported)
                bends = _KEEP_RIGHT if (order.supported, order.unit) in pairs else _BENDS
                line = geometry.trim(self._curve(start, end, bends), _CLEARANCE - 3, _CLEARANCE + 4)
            yield Arrow(act, order.unit, line)

    def _joint(self, support: Support) -> Point | None:
        """Where a support meets the move that it backs: just behind the arrow's head."""
        for act, unit, line in self.moves:
            if (
                isinstance(act.order, Move)
                and support.to is not None
                and unit.berth == support.supported.berth
                and act.order.to.province == support.to.province
            ):
                return geometry.along(line, max(0.3, 1 - 36 / geometry.length(line)))
        return None

    def _curve(self, start: Point, end: Point, bends: Sequence[float] = _BENDS) -> Line:
        end = self._chart.nearest(end, start)
        obstacles = [(box, 3.0) for box in self._pieces if box.middle not in (start, end)]
        obstacles += [(box, 0.7) for box in self._lettering]
        return geometry.clearest((geometry.arc(start, end, bend) for bend in bends), obstacles)

    def _shortened(self, line: Line, failed: bool) -> Line:
        """Clear of the unit at either end, and of a rival for an empty province."""
        occupied = any(box.holds(line[0]) for box in self._pieces)
        return geometry.trim(line, _CLEARANCE - 5 if occupied else 0, _CLEARANCE + 2 * failed)

    def _refuge(self, unit: Unit, fate: Fate) -> Point:
        """Room for a unit that has lost its province: close by, and under nothing else."""
        home = self._spot(unit)
        rings = self._chart.sites[unit.province].rings
        boxes = [box for box in self._pieces + self._lettering if abs(box.middle - home) < 160]
        arrows = [point for arrow in self.moves for point in arrow.line if abs(point - home) < 100]
        width, height = self._chart.width, self._chart.height
        frame = Box(complex(width, height) / 2, width, height)

        def cost(at: Point) -> float:
            box = Box(at, *FALLEN_SIZE)
            covered = sum(box.overlap(other) for other in boxes) + 999 * (not frame.holds(at, -20))
            return 9 * covered + 6 * sum(box.holds(point) for point in arrows) + abs(at - home)

        # Its own spot would do only for a removal: an attacker has been there since.
        choices = [home] * (fate is Fate.REMOVED) + [home + step for step in _BESIDE]
        best = sorted(choices, key=cost)[:20]
        return min(best, key=lambda at: cost(at) + 60 * (not geometry.encloses(rings, at)))
