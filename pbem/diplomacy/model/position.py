"""A position: the phase to be played, the units, and who owns each centre."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from operator import countOf
from types import MappingProxyType
from typing import Any, TypeVar

from pbem.diplomacy.model.board import Board, BuildIn, Place, Unit, UnitType, load_board
from pbem.diplomacy.model.phase import Phase, PhaseKind, Season
from pbem.errors import Mistake

K = TypeVar("K")
V = TypeVar("V")


@dataclass(frozen=True, init=False)
class Position:
    board: Board
    phase: Phase
    units: Mapping[str, Unit]  # by province; a dislodged unit is not among them
    dislodged: Mapping[Unit, tuple[Place, ...]]  # each with its legal retreats
    centres: Mapping[str, str]  # the owner of each owned centre
    renounced: frozenset[str] = frozenset()  # to have no owner after this Fall, if left empty

    def __init__(
        self,
        board: Board,
        phase: Phase,
        units: Mapping[str, Unit],
        dislodged: Mapping[Unit, tuple[Place, ...]],
        centres: Mapping[str, str],
        renounced: frozenset[str] = frozenset(),
    ) -> None:
        vars(self).update(
            board=board,
            phase=phase,
            units=MappingProxyType(copy_of(units)),
            dislodged=MappingProxyType(copy_of(dislodged)),
            centres=MappingProxyType(copy_of(centres)),
            renounced=renounced,
        )

    def __reduce__(self) -> tuple[object, ...]:
        """So that a position on a shipped board can go to another process."""
        return Position.from_dict, (self.to_dict(),)

    def __deepcopy__(self, memo: object) -> "Position":
        return self

    @classmethod
    def opening(cls, map: str = "standard") -> "Position":
        return cls.opening_on(load_board(map))

    @classmethod
    def opening_on(cls, board: Board) -> "Position":
        phase = Phase(Season.SPRING, board.first_year, PhaseKind.MOVEMENT)
        if board.opens_with_builds:
            year = board.first_year - (board.season_years or 1)
            phase = Phase(Season.WINTER, year, PhaseKind.ADJUSTMENT)
        units = {power.id: power.units for power in board.powers.values()}
        return cls.from_dict({"phase": str(phase), "units": units}, board)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], board: Board | None = None) -> "Position":
        """Take back what `to_dict` gives, onto the board given or else the shipped one it names.

        Raises ValueError if no such position can be.
        """
        for key in ("phase", "units"):
            if key not in data:
                raise Mistake(f'The position has no "{key}".')
        board = board or load_board(data.get("map", "standard"))
        phase = Phase.parse(data["phase"])
        cargo = _cargo(board, data.get("aboard") or {})
        units = _units(board, data["units"], cargo)
        dislodged = _dislodged(board, data.get("dislodged") or {}, cargo)
        for fleet, owner in cargo.items():
            if fleet._replace(aboard=owner) not in (units.get(fleet.province), *dislodged):
                raise Mistake(f"An army is aboard {fleet}, but there is no such fleet.")
        if dislodged and phase.kind is not PhaseKind.RETREAT:
            raise Mistake(f"Units can be dislodged only in a retreat phase, not in {phase}.")
        centres = _centres(board, data.get("centers"))
        return cls(board, phase, units, dislodged, centres, frozenset(data.get("renounced", ())))

    def to_dict(self) -> dict[str, Any]:
        dislodged: dict[str, dict[str, list[str]]] = {}
        for unit in sorted(self.dislodged, key=lambda unit: (unit.power, str(unit))):
            retreats = sorted(map(str, self.dislodged[unit]))
            dislodged.setdefault(unit.power, {})[_name(unit)] = retreats
        data: dict[str, Any] = {
            "map": self.board.name,
            "phase": str(self.phase),
            "units": _by_power((unit.power, _name(unit)) for unit in self.units.values()),
            "dislodged": dislodged,
            "centers": _by_power((power, centre) for centre, power in self.centres.items()),
        }
        for unit in sorted(unit for unit in (*self.units.values(), *self.dislodged) if unit.aboard):
            data.setdefault("aboard", {}).setdefault(unit.power, {})[_name(unit)] = unit.aboard
        if self.renounced:
            data["renounced"] = sorted(self.renounced)
        return data

    def has(self, unit: Unit) -> bool:
        """Whether just such a unit stands on the board, or is aboard a fleet that does."""
        there = self.units.get(unit.place.province)
        return there == unit or (there is not None and there.passenger == unit)

    @cached_property
    def passengers(self) -> tuple[Unit, ...]:
        """The armies aboard fleets that are not dislodged."""
        laden = [unit for unit in self.units.values() if unit.aboard]
        return tuple(army for fleet in laden if (army := fleet.passenger))

    def units_of(self, power: str) -> list[Unit]:
        """With its armies aboard anybody's fleets."""
        return [unit for unit in (*self.units.values(), *self.passengers) if unit.power == power]

    def dislodged_of(self, power: str) -> list[Unit]:
        return [unit for unit in self.dislodged if unit.power == power]

    def centres_of(self, power: str) -> list[str]:
        return [centre for centre, owner in self.centres.items() if owner == power]

    def centres_after_fall(self, units: Mapping[str, Unit]) -> dict[str, str]:
        """Who owns each centre, if the Fall ends with the units standing so."""
        owners = copy_of(self.centres)
        for at in self.renounced:
            owners.pop(at, None)
        centres = self.board.centres
        for at, unit in units.items():
            if at in centres:
                owners[at] = unit.power
        return owners

    def build_sites(self, power: str) -> list[str]:
        """The empty provinces where a power may build: as a rule, home centres that it owns."""
        owned = [at for at in self.board.building_centres(power) if self.centres.get(at) == power]
        if self.board.build_in is BuildIn.ANY_WHILE_HOME and not self.homes_owned(power):
            owned = []
        return [at for at in (*owned, *self.board.powers[power].bases) if at not in self.units]

    def buildable(self, power: str) -> Iterator[Unit]:
        """An army and a fleet for each of its `build_sites`, even where no fleet can stand."""
        for site in self.build_sites(power):
            yield Unit(power, UnitType.ARMY, Place(site))
            yield from (Unit(power, UnitType.FLEET, place) for place in self.board.places(site))

    def homes_owned(self, power: str) -> list[str]:
        return [at for at in self.board.home_centres(power) if self.centres.get(at) == power]

    def adjustment(self, power: str) -> int:
        """The builds that a power has room for or, below zero, the removals that it owes."""
        if power in self.board.neutrals:
            return len(self.build_sites(power)) if self.board.powers[power].rebuilds else 0
        surplus = countOf(self.centres.values(), power) - len(self.units_of(power))
        return min(surplus, len(self.build_sites(power))) if surplus > 0 else surplus

    def orders_due(self, power: str) -> int:
        """How many orders a power has to give in this phase. An army needs none to stay aboard."""
        if self.phase.kind is PhaseKind.MOVEMENT:
            return sum(unit.power == power for unit in self.units.values())
        if self.phase.kind is PhaseKind.RETREAT:
            return len(self.dislodged_of(power))
        return abs(self.adjustment(power))

    @property
    def winner(self) -> str | None:
        """The power that owns enough centres to have won, and more than any other."""
        counts = Counter(it for it in self.centres.values() if it not in self.board.neutrals)
        most = max(counts.values(), default=0)
        leaders = [power for power, count in counts.items() if count == most]
        return leaders[0] if most >= self.board.victory > 0 and len(leaders) == 1 else None


def copy_of(mapping: Mapping[K, V]) -> dict[K, V]:
    """`dict()` is slow to copy a read-only view."""
    return mapping.copy() if type(mapping) is MappingProxyType else dict(mapping)


def _by_power(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    grouped: dict[str, list[str]] = {}
    for power, item in sorted(pairs):
        grouped.setdefault(power, []).append(item)
    return grouped


def known_power(board: Board, name: str) -> str:
    if (power := name if name in board.powers else board.power_named(name)) is None:
        raise Mistake(f'"{name}" is not a power. The powers are {", ".join(board.powers)}.')
    return board.powers[power].id


def _name(unit: Unit) -> str:
    """An army aboard is listed apart, so that a reader of units need know nothing of it."""
    return f"{unit.type} {unit.place}"


def _cargo(board: Board, by_power: Mapping[str, Mapping[str, str]]) -> dict[Unit, str]:
    """Whose army each laden fleet carries, from `{"JAPAN": {"F NPO": "USA"}}`."""
    return {
        _unit(board, power, text, {}): known_power(board, owner)
        for power, fleets in by_power.items()
        for text, owner in fleets.items()
    }


def _unit(board: Board, power: str, text: str, cargo: Mapping[Unit, str]) -> Unit:
    """A fleet with its own army aboard may also be written "A/F SAO"."""
    kind, _, where = text.upper().partition(" ")
    letter = "F" if kind == "A/F" else kind
    if letter not in tuple(UnitType):
        raise Mistake(f'"{text}" is not a unit. Write one such as "A PAR" or "F SPA/SC".')
    unit = Unit(known_power(board, power), UnitType(letter), Place.parse(where))
    if not board.can_stand(unit.type, unit.place):
        raise Mistake(f'"{text}" cannot be: the map has no such place for that kind of unit.')
    if not (aboard := cargo.get(unit, unit.power if kind == "A/F" else None)):
        return unit
    if "armies-aboard" not in board.rules or unit.province not in board.seas:
        raise Mistake(f"{unit} cannot have an army aboard.")
    return unit._replace(aboard=aboard)


def _units(
    board: Board, by_power: Mapping[str, Iterable[str]], cargo: Mapping[Unit, str]
) -> dict[str, Unit]:
    units: dict[str, Unit] = {}
    for power, texts in by_power.items():
        for text in texts:
            unit = _unit(board, power, text, cargo)
            if unit.province in units:
                raise Mistake(f"Two units stand in {board.provinces[unit.province].name}.")
            units[unit.province] = unit
    return units


def _dislodged(
    board: Board, by_power: Mapping[str, Mapping[str, Iterable[str]]], cargo: Mapping[Unit, str]
) -> dict[Unit, tuple[Place, ...]]:
    dislodged = {}
    for power, choices in by_power.items():
        for text, retreats in choices.items():
            unit = _unit(board, power, text, cargo)
            dislodged[unit] = tuple(sorted(map(Place.parse, retreats), key=str))
            for place in dislodged[unit]:
                ashore = unit.aboard and not place.coast and board.landings(unit, place.province)
                if not ashore and place not in board.neighbours(unit.type, unit.place):
                    raise Mistake(f"{unit} cannot retreat to {place}: they do not border.")
    return dislodged


def _centres(board: Board, by_power: Mapping[str, Iterable[str]] | None) -> dict[str, str]:
    if by_power is None:
        return {at: power for power in board.powers for at in board.opening_centres(power)}
    centres: dict[str, str] = {}
    for power, names in by_power.items():
        for name in map(str.upper, names):
            if name not in board.provinces or not board.provinces[name].centre:
                raise Mistake(f'"{name}" is not a supply centre.')
            if name in centres:
                raise Mistake(f"{board.provinces[name].name} is listed twice among the centres.")
            centres[name] = known_power(board, power)
    return centres
