"""Reads a player's text as orders."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from pbem.diplomacy.board import Place, Unit, UnitType
from pbem.diplomacy.legality import fault
from pbem.diplomacy.orders import (
    Build,
    Convoy,
    Disband,
    Hold,
    Move,
    Order,
    Retreat,
    Support,
    Waive,
)
from pbem.diplomacy.phase import PhaseKind
from pbem.diplomacy.position import Position
from pbem.diplomacy.reading.problems import Cause, Problem, ProblemKind, clip, explain
from pbem.errors import Mistake

__all__ = ["Problem", "ProblemKind", "Reading", "explain", "read_orders"]

_UNIT = r"([AF]) (\w{3})(?:/(\w\w))?"
_ORDER = re.compile(rf"{_UNIT} ?([-HSCRDB]) ?(?:{_UNIT} ?-? ?)?(\w{{3}}(?:/\w\w)?)?( VIA)?")


@dataclass(frozen=True)
class Reading:
    orders: tuple[Order, ...]  # in the sequence written
    problems: tuple[Problem, ...]  # one for each piece refused
    notes: Mapping[Order, str]  # for each order that was read loosely, how
    bare: bool  # some line is orders and no other words


def read_orders(position: Position, power: str, text: str, *, strict: bool = False) -> Reading:
    """Read standard notation."""
    power = power.upper()
    if power not in position.board.powers:
        raise Mistake(f'"{power}" is not a power.')
    orders: list[Order] = []
    problems = []
    for piece in filter(None, map(str.strip, re.split(r"[\n,;]", text))):
        order = _order(position, power, piece.upper())
        if order is None:
            problems.append(Problem(Cause.GARBLED, clip(piece), position, power))
        elif fault(position, order) and not strict:
            problems.append(Problem(Cause.IMPOSSIBLE, piece, position, power, None, (order,)))
        elif order not in orders or isinstance(order, Waive):
            orders.append(order)
    return Reading(tuple(orders), tuple(problems), {}, bool(orders))


def _order(position: Position, power: str, text: str) -> Order | None:
    if text == "WAIVE":
        return Waive(power)
    if not (found := _ORDER.fullmatch(text)):
        return None
    type, at, coast, verb, _, helped_at, _, target, via = found.groups()
    to = Place.parse(target) if target else None
    if any(name and name not in position.board.provinces for name in (at, to and to.province)):
        return None
    if verb == "B":
        return Build(Unit(power, UnitType(type), Place(at, coast)))
    retreating = position.phase.kind is PhaseKind.RETREAT
    own = position.dislodged_of(power) if retreating else position.units_of(power)
    unit = next((unit for unit in own if unit.province == at), None)
    if unit is None:
        return None
    helped = position.units.get(helped_at)
    if verb in "HD":
        return Hold(unit) if verb == "H" else Disband(unit)
    if verb == "S":
        return Support(unit, helped, to) if helped else None
    if to is None:
        return None
    if verb == "C":
        return Convoy(unit, helped, to) if helped else None
    landings = position.board.landings(unit, to.province)
    if len(landings) == 1 and (not to.coast or unit.type is UnitType.ARMY):
        to = landings[0]
    return Retreat(unit, to) if retreating else Move(unit, to, bool(via and landings))
