"""A plan for one map, read from its TOML file, and the projection that it describes."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict

Array = NDArray[np.float64]
LonLat = tuple[float, float]

_EARTH = 6371  # km


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Lens(_Part):
    """Enlarges a crowded region at the cost of what lies round it."""

    at: LonLat
    reach: float  # km
    gain: tuple[float, float]  # across and down


class Stroke(_Part):
    along: list[LonLat]
    width: float  # px


class Plan(_Part):
    caption: str
    width: int
    title: tuple[int, int]  # px
    projection: Literal["azimuthal", "cylindrical"]  # a cylindrical map wraps
    middle: LonLat
    frame: tuple[float, float, float, float]  # km: west, south, east, north
    leave_out: list[str] = []  # countries
    least_island: float  # square px; smaller ones are dropped unless they hold a point
    lenses: list[Lens] = []
    magnify: dict[str, float] = {}  # islands too small to see, and by what factor
    swell: dict[str, float] = {}  # countries too slim for a unit, and the px that their coasts gain
    fills: list[Stroke] = []  # land added
    cuts: list[Stroke] = []  # water added
    canals: list[list[LonLat]] = []
    crossings: list[list[LonLat]] = []
    points: dict[str, list[LonLat]]  # by province; also "impassable", and "<province>-waters"
    spots: dict[str, LonLat] = {}  # where a unit should stand, if not in the middle

    @classmethod
    def read(cls, file: Path) -> "Plan":
        return cls.model_validate(tomllib.loads(file.read_text("utf-8")))

    @property
    def wraps(self) -> bool:
        return self.projection == "cylindrical"

    @property
    def height(self) -> int:
        west, south, east, north = self.frame
        return round(self.width * (north - south) / (east - west))

    def pixels(self, points: Array | Sequence[LonLat]) -> Array:
        km = self._km(np.array(points, dtype=float))
        west, _, east, north = self.frame
        middles = self._km(np.array([lens.at for lens in self.lenses]).reshape(-1, 2))
        for index, lens in enumerate(self.lenses):
            middle = middles[index].copy()
            km, middles = (self._through(lens, middle, each) for each in (km, middles))
        return (km - (west, north)) * (1, -1) * self.width / (east - west)

    def _through(self, lens: Lens, middle: Array, km: Array) -> Array:
        apart = km - middle
        if self.wraps:
            lap = self.frame[2] - self.frame[0]
            apart[:, 0] = (apart[:, 0] + lap / 2) % lap - lap / 2
        fade = np.exp(-(apart**2).sum(axis=1, keepdims=True) / (2 * lens.reach**2))
        return np.asarray(km + apart * fade * lens.gain)

    def _km(self, points: Array) -> Array:
        lon, lat = np.radians(points - (self.middle[0], 0)).T
        if self.wraps:  # Miller's, with the equator as long as the frame is wide
            radius = (self.frame[2] - self.frame[0]) / (2 * np.pi)
            return np.column_stack([lon * radius, 1.25 * _EARTH * np.arcsinh(np.tan(0.8 * lat))])
        tilt = np.radians(self.middle[1])  # Lambert's equal-area
        facing = np.sin(tilt) * np.sin(lat) + np.cos(tilt) * np.cos(lat) * np.cos(lon)
        north = np.cos(tilt) * np.sin(lat) - np.sin(tilt) * np.cos(lat) * np.cos(lon)
        scale = _EARTH * np.sqrt(2 / (1 + facing))
        return np.column_stack([scale * np.cos(lat) * np.sin(lon), scale * north])
