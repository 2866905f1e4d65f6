"""A chart: the shape of each province of a board, and where its unit, name and centre go."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from pbem.diplomacy.model.board import Board, Place, Province, Terrain
from pbem.diplomacy.picture.geometry import Box, Line, Point
from pbem.diplomacy.picture.svg import text_width

_SHAPES = Path(__file__).parent / "shapes"

UNIT_SIZE = (40, 36)

CENTRE_SIZE = (19, 19)
TITLE_SIZE = (330, 136)
LEAST_WIDTH = 1440  # the legend needs it
NAME_TYPE = 21
COAST_TYPE = 18


@dataclass(frozen=True)
class Shore:
    """A named coast."""

    unit: Point
    name: Point


@dataclass(frozen=True)
class Site:
    rings: tuple[Line, ...]
    unit: Point
    names: tuple[Point, ...]  # two for a sea that shows at both ends of the world
    centre: Point | None = None  # all land has a place for one, since variants move them
    coasts: Mapping[str, Shore] = field(default_factory=dict)
    waters: tuple[Line, ...] = ()  # straits that belong to the land, as Denmark's do


@dataclass(frozen=True, eq=False)
class Chart:
    caption: str
    width: int
    height: int
    title: Point
    sites: Mapping[str, Site]
    wraps: bool = False  # from east to west
    impassable: tuple[Line, ...] = ()
    sea_borders: tuple[Line, ...] = ()
    canals: tuple[Line, ...] = ()
    crossings: tuple[Line, ...] = ()
    roads: tuple[Line, ...] = ()  # a diagram's borders for armies
    lanes: tuple[Line, ...] = ()  # and for fleets
    undrawn: tuple[tuple[str, str], ...] = ()  # neighbours that it could not make touch

    def spot(self, place: Place) -> Point:
        """Where a unit stands."""
        site = self.sites[place.province]
        return site.coasts[place.coast].unit if place.coast else site.unit

    def nearest(self, point: Point, to: Point) -> Point:
        """The point itself or, if that is shorter, its double beyond the edge of the world."""
        laps = round((to - point).real / self.width) if self.wraps else 0
        return point + laps * self.width

    def lettering(self, board: Board) -> Iterator[Box]:
        """The room that names and centres take."""
        for id, site in self.sites.items():
            yield from (name_box(at, label(board.provinces[id])) for at in site.names)
            for coast, shore in site.coasts.items():
                yield name_box(shore.name, coast.lower(), COAST_TYPE)
            if site.centre is not None and id in board.centres:
                yield Box(site.centre, *CENTRE_SIZE)


def label(province: Province) -> str:
    return province.short.upper() if province.terrain is Terrain.SEA else province.short


def name_box(at: Point, name: str, size: float = NAME_TYPE) -> Box:
    return Box(at, text_width(name, size), size * 0.85)


def artwork_for(board: Board) -> Chart | None:
    """The artwork that a board names, provided that it shows the same provinces."""
    if (chart := _named_by(board)) is None:
        return None
    drawn = {id: (site.centre is None, set(site.coasts)) for id, site in chart.sites.items()}
    wanted = {id: (id in board.seas, set(at.coasts)) for id, at in board.provinces.items()}
    return chart if drawn == wanted else None


def points_for(board: Board) -> dict[str, Point]:
    """To make a map from: its own, or else those of artwork that shows much the same provinces.

    Empty unless over half of its provinces have one.
    """
    points = {id: it.at for id, it in board.provinces.items() if it.at is not None}
    if not points and (chart := _named_by(board)):
        points = {id: site.unit for id, site in chart.sites.items() if id in board.provinces}
        points = points if 2 * len(points) > len(chart.sites) else {}
    return points if 2 * len(points) > len(board.provinces) else {}


def _named_by(board: Board) -> Chart | None:
    return _chart(board.shapes) if board.shapes else _artwork(board.artwork or board.name)


@cache
def _artwork(name: str) -> Chart | None:
    files = {path.stem: path for path in _SHAPES.glob("*.json")}
    return _chart(files[name].read_text("utf-8")) if name in files else None


def _chart(text: str) -> Chart:
    data = json.loads(text)
    return Chart(
        caption=data["caption"],
        width=data["width"],
        height=data["height"],
        title=complex(*data["title"]),
        sites={id: _site(entry) for id, entry in data["sites"].items()},
        wraps=data["wraps"],
        impassable=_lines(data["impassable"]),
        sea_borders=_lines(data["sea_borders"]),
        canals=_lines(data["canals"]),
        crossings=_lines(data["crossings"]),
    )


def _site(entry: dict[str, Any]) -> Site:
    return Site(
        rings=_lines(entry["rings"]),
        unit=complex(*entry["unit"]),
        names=tuple(complex(*at) for at in entry["names"]),
        centre=complex(*entry["centre"]) if "centre" in entry else None,
        coasts={
            coast: Shore(complex(*shore["unit"]), complex(*shore["name"]))
            for coast, shore in entry.get("coasts", {}).items()
        },
        waters=_lines(entry.get("waters", [])),
    )


def _lines(lines: list[list[float]]) -> tuple[Line, ...]:
    return tuple(tuple(map(complex, line[::2], line[1::2])) for line in lines)
