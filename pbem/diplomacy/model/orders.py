"""Orders, as settled against a board. `str()` gives the standard notation."""

from dataclasses import dataclass
from typing import TypeAlias

from pbem.diplomacy.model.board import Place, Unit


@dataclass(frozen=True, slots=True)
class UnitOrder:
    unit: Unit

    @property
    def power(self) -> str:
        return self.unit.power


@dataclass(frozen=True, slots=True)
class Hold(UnitOrder):
    def __str__(self) -> str:
        return f"{self.unit} H"


@dataclass(frozen=True, slots=True)
class Move(UnitOrder):
    to: Place
    via_convoy: bool = False  # set only where the army could also have walked

    def __str__(self) -> str:
        return f"{self.unit} - {self.to}{' VIA' if self.via_convoy else ''}"


@dataclass(frozen=True, slots=True)
class Support(UnitOrder):
    supported: Unit
    to: Place | None = None  # None supports it in place; a coast, if named, has to match

    def __str__(self) -> str:
        return f"{self.unit} S {self.supported}{f' - {self.to}' if self.to else ''}"


@dataclass(frozen=True, slots=True)
class Convoy(UnitOrder):
    army: Unit
    to: Place

    def __str__(self) -> str:
        return f"{self.unit} C {self.army} - {self.to}"


@dataclass(frozen=True, slots=True)
class TakeAboard(UnitOrder):
    """A fleet's half of a boarding. The army's half is a move to the fleet's sea."""

    army: Unit

    def __str__(self) -> str:
        return f"{self.unit} (B) {self.army}"


@dataclass(frozen=True, slots=True)
class Retreat(UnitOrder):
    to: Place

    def __str__(self) -> str:
        return f"{self.unit} R {self.to}"


@dataclass(frozen=True, slots=True)
class Disband(UnitOrder):
    """Instead of a retreat, or as a removal in Winter."""

    def __str__(self) -> str:
        return f"{self.unit} D"


@dataclass(frozen=True, slots=True)
class Build(UnitOrder):
    def __str__(self) -> str:
        return f"{self.unit} B"


@dataclass(frozen=True, slots=True)
class Waive:
    power: str

    def __str__(self) -> str:
        return "WAIVE"


Order: TypeAlias = Hold | Move | Support | Convoy | TakeAboard | Retreat | Disband | Build | Waive


def places_in(order: Order) -> list[Place]:
    """Those that it names. The last is where it takes effect."""
    parts = (getattr(order, part, None) for part in ("unit", "supported", "army", "to"))
    return [part.place if isinstance(part, Unit) else part for part in parts if part]
