"""The keys of a variant file, and the shape of their values."""

import re
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from pbem.diplomacy.model.board import BuildIn, Terrain
from pbem.diplomacy.rules.optional import RULES
from pbem.text.wording import series

T = TypeVar("T")


def _keyword(value: object) -> object:
    return re.sub(r"[\s_]+", "-", value.strip().lower()) if isinstance(value, str) else value


def _place(text: str) -> str:
    """As a player writes it or as the program does: Spa(sc), SPA/SC."""
    return re.sub(r"\s*[(/]\s*", "/", " ".join(text.upper().split())).rstrip(") ")


def _unit(text: str) -> str:
    return re.sub(r"^(A)RMY |^(F)LEET ", r"\1\2 ", _place(text))


def _rule(name: str) -> str:
    if name not in RULES:
        raise ValueError(f'"{name}" is not one of {series(sorted(RULES), "or")}')
    return name


def _listed(value: object) -> object:
    """One string with commas does for a list."""
    if isinstance(value, str):
        return [item for item in re.split("[,;]", value) if item.strip()]
    return value


Several = Annotated[list[T], BeforeValidator(_listed)]
Id = Annotated[str, AfterValidator(_place)]
Name = Annotated[str, Field(min_length=1, max_length=80)]
Coordinate = Annotated[float, Field(ge=-1e9, le=1e9)]
Rule = Annotated[str, BeforeValidator(_keyword), AfterValidator(_rule)]


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True)


class Lineage(Keys):
    """The keys that are used up in extending another file."""

    extends: Name | None = None
    without: Several[Id] = []


class VariantFile(Keys):
    name: Name
    title: str = ""
    about: str = ""
    aliases: Several[Name] = []
    artwork: str = ""
    shapes: str | None = None  # the text of the file that the key names
    first_year: int = Field(ge=1, le=9000)
    opens_with_builds: bool = False
    season_years: int = Field(default=0, ge=0, le=50)
    victory: int = Field(ge=1)
    build_in: Annotated[BuildIn, BeforeValidator(_keyword)] = BuildIn.HOME
    rules: Several[Rule] = []
    powers: dict[Id, Any]
    provinces: dict[Id, Any]
    priority: dict[str, Any] | None = None


class PowerEntry(Keys):
    name: Name
    adjective: Name
    aliases: Several[Name] = []
    units: Several[Annotated[str, AfterValidator(_unit)]]
    centres: Several[Id] | None = None
    bases: Several[Id] = []
    neutral: bool = False
    rebuilds: bool = False


class ProvinceEntry(Keys):
    name: Name
    short: Name | None = None
    aliases: Several[Name] = []
    terrain: Annotated[Terrain, BeforeValidator(_keyword)]
    convoys: bool = False
    centre: bool = False
    home: Id | None = None
    army: Several[Id] | None = None
    fleet: Several[Id] | None = None
    coasts: dict[Id, Several[Id]] = {}
    one_way: Several[Id] = []
    at: Annotated[Several[Coordinate], Field(min_length=2, max_length=2)] | None = None


Number = Annotated[float, Field(ge=-10_000, le=20_000)]
Line = Annotated[list[Number], Field(min_length=4)]
Spot = tuple[Number, Number]


class Shore(Keys):
    unit: Spot
    name: Spot


class Site(Keys):
    rings: list[Line]
    waters: list[Line] = []
    unit: Spot
    names: list[Spot]
    centre: Spot | None = None
    coasts: dict[str, Shore] = {}


class Shapes(Keys):
    """A board's own map. All but the caption is numbers."""

    caption: Name
    width: int = Field(ge=100, le=10_000)
    height: int = Field(ge=100, le=10_000)
    title: Spot
    wraps: bool
    sites: dict[str, Site]
    impassable: list[Line]
    sea_borders: list[Line]
    canals: list[Line]
    crossings: list[Line]
