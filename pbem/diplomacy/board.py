"""The board: provinces, borders and powers, loaded from a file in `boards/`."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pbem.errors import Mistake

_BOARDS = Path(__file__).parent / "boards"


class Terrain(StrEnum):
    LAND = "land"
    COAST = "coast"
    SEA = "sea"


class UnitType(StrEnum):
    ARMY = "A"
    FLEET = "F"


class Place(NamedTuple):
    """A province, with the coast if it has several and a fleet is meant."""

    province: str
    coast: str | None = None

    @classmethod
    def parse(cls, text: str) -> "Place":
        province, _, coast = text.upper().partition("/")
        return cls(province, coast or None)

    def __str__(self) -> str:
        return f"{self.province}/{self.coast}" if self.coast else self.province


class Unit(NamedTuple):
    power: str
    type: UnitType
    place: Place

    @property
    def province(self) -> str:
        return self.place.province

    def __str__(self) -> str:
        return f"{self.type} {self.place}"


@dataclass(frozen=True)
class Province:
    id: str
    name: str
    short: str
    aliases: tuple[str, ...]
    terrain: Terrain
    centre: bool
    home: str | None
    coasts: tuple[str, ...]


@dataclass(frozen=True)
class Power:
    id: str
    name: str
    adjective: str
    aliases: tuple[str, ...]
    units: tuple[str, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Board:
    name: str
    first_year: int
    victory: int
    powers: Mapping[str, Power]
    provinces: Mapping[str, Province]
    borders: Mapping[UnitType, Mapping[Place, tuple[Place, ...]]]

    def can_stand(self, type: UnitType, place: Place) -> bool:
        return place in self.borders[type]

    def neighbours(self, type: UnitType, place: Place) -> tuple[Place, ...]:
        """Where such a unit could go in one step of its own."""
        return self.borders[type].get(place, ())

    def landings(self, unit: Unit, province: str) -> list[Place]:
        """The places of a province that a unit borders: none, one, or two coasts."""
        return [to for to in self.neighbours(unit.type, unit.place) if to.province == province]

    def places(self, province: str) -> list[Place]:
        """Each coast of a province, or the province itself."""
        coasts = self.provinces[province].coasts
        return [Place(province, coast) for coast in coasts] or [Place(province)]

    def beside(self, province: str) -> frozenset[str]:
        """The provinces that border one, by land or by sea."""
        return self._beside[province]

    def seas_beside(self, province: str) -> frozenset[str]:
        return self._seas_beside[province]

    def home_centres(self, power: str) -> list[str]:
        return list(self._homes.get(power, ()))

    @cached_property
    def seas(self) -> frozenset[str]:
        return frozenset(at.id for at in self.provinces.values() if at.terrain is Terrain.SEA)

    @cached_property
    def centres(self) -> frozenset[str]:
        return frozenset(at.id for at in self.provinces.values() if at.centre)

    @cached_property
    def _beside(self) -> dict[str, frozenset[str]]:
        beside = dict.fromkeys(self.provinces, frozenset[str]())
        for borders in self.borders.values():
            for place, neighbours in borders.items():
                beside[place.province] |= {to.province for to in neighbours}
        return beside

    @cached_property
    def _seas_beside(self) -> dict[str, frozenset[str]]:
        return {province: beside & self.seas for province, beside in self._beside.items()}

    @cached_property
    def _homes(self) -> dict[str, list[str]]:
        provinces = self.provinces.values()
        return {power: [at.id for at in provinces if at.home == power] for power in self.powers}

    def power_named(self, word: str) -> str | None:
        """The one power with this name, adjective or alias, or whose name starts so."""
        word = word.strip().casefold()
        found = [
            power.id
            for power in self.powers.values()
            if (word and power.name.casefold().startswith(word))
            or word in (name.casefold() for name in (power.id, power.adjective, *power.aliases))
        ]
        return found[0] if len(found) == 1 else None


@cache
def load_board(name: str) -> Board:
    files = {path.stem: path for path in _BOARDS.glob("*.toml")}
    if name not in files:
        raise Mistake(f'There is no map "{name}". The maps are: {", ".join(sorted(files))}.')
    data = tomllib.loads(files[name].read_text("utf-8"))
    return Board(
        name=data["name"],
        first_year=data["first_year"],
        victory=data["victory"],
        powers={id: _power(id, entry) for id, entry in data["powers"].items()},
        provinces={id: _province(id, entry) for id, entry in data["provinces"].items()},
        borders=_borders(data["provinces"]),
    )


def _power(id: str, entry: dict[str, Any]) -> Power:
    aliases = tuple(entry.get("aliases", ()))
    return Power(id, entry["name"], entry["adjective"], aliases, tuple(entry["units"]))


def _province(id: str, entry: dict[str, Any]) -> Province:
    return Province(
        id=id,
        name=entry["name"],
        short=entry.get("short", id.title()),
        aliases=tuple(entry.get("aliases", ())),
        terrain=Terrain(entry["terrain"]),
        centre=entry.get("centre", False),
        home=entry.get("home"),
        coasts=tuple(entry.get("coasts", ())),
    )


def _borders(provinces: dict[str, Any]) -> dict[UnitType, dict[Place, tuple[Place, ...]]]:
    borders: dict[UnitType, dict[Place, tuple[Place, ...]]] = {type: {} for type in UnitType}
    for id, entry in provinces.items():
        for type, key in ((UnitType.ARMY, "army"), (UnitType.FLEET, "fleet")):
            if key in entry:
                borders[type][Place(id)] = tuple(map(Place.parse, entry[key]))
        for coast, beside in entry.get("coasts", {}).items():
            borders[UnitType.FLEET][Place(id, coast)] = tuple(map(Place.parse, beside))
    return borders
