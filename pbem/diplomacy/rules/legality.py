"""Whether one order is possible on the board, whatever anyone else orders."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from typing import Any

from pbem.diplomacy.model.board import Place, Terrain, Unit, UnitType
from pbem.diplomacy.model.orders import (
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
from pbem.diplomacy.model.phase import PhaseKind
from pbem.diplomacy.model.position import Position, copy_of
from pbem.diplomacy.model.routes import fleets_at_sea, has_route, is_link


class Fault(Enum):
    """Why an order is impossible."""

    WRONG_PHASE = auto()
    NO_SUCH_UNIT = auto()
    NOT_DISLODGED = auto()
    OWN_PROVINCE = auto()  # a move to where it stands, or a support for itself
    ARMY_AT_SEA = auto()
    FLEET_INLAND = auto()
    COAST_NEEDED = auto()
    WRONG_COAST = auto()
    NOT_ADJACENT = auto()
    NO_CONVOY_ROUTE = auto()
    NO_UNIT_TO_HELP = auto()
    SUPPORT_OUT_OF_REACH = auto()
    SUPPORTED_MOVE_IMPOSSIBLE = auto()
    CONVOY_NOT_AT_SEA = auto()
    CONVOY_OF_FLEET = auto()
    NOT_ON_ROUTE = auto()
    RETREAT_BARRED = auto()
    NO_BUILDS = auto()
    NO_REMOVALS = auto()
    NOT_HOME_CENTRE = auto()
    CENTRE_NOT_OWNED = auto()
    CENTRE_OCCUPIED = auto()

    # Where fleets carry armies
    NO_FLEET_TO_BOARD = auto()
    NO_ARMY_TO_BOARD = auto()
    BOARDING_NOT_AT_SEA = auto()
    ARMY_OUT_OF_REACH = auto()
    FLEET_LADEN = auto()  # it can neither take another army nor convoy
    LADEN_TO_COAST = auto()  # a move there, or a support
    PASSENGER_HELPS = auto()
    NOTHING_TO_SUPPORT = auto()  # an army that boards, or stays aboard, fights nobody


_Check = Callable[[Position, Any], Fault | None]  # of one type of order


def standard_fault(position: Position, order: Order) -> Fault | None:
    check = _CHECKS[position.phase.kind].get(type(order))
    return check(position, order) if check else Fault.WRONG_PHASE


def plainly_legal(
    position: Position, orders: Iterable[Order]
) -> tuple[dict[str, Order], Iterable[Order]]:
    """The holds, steps and supports for those, by province, and the orders left to be checked.

    It refuses nothing, and only spares nine orders in ten the calls below.
    """
    if position.phase.kind is not PhaseKind.MOVEMENT:
        return {}, orders
    units, steps, reach = copy_of(position.units), position.board.steps, position.board.reach
    plain: dict[str, Order] = {}
    others = []
    for order in orders:
        if type(order) is Move:
            unit = order.unit
            fits = order.to in steps[unit] and not order.via_convoy
        elif type(order) is Support:
            unit, helped, to = order.unit, order.supported, order.to
            origin = helped.place.province
            if to is None:
                fits = origin in reach[unit]
            else:
                aim = to.province
                fits = aim in reach[unit] and aim in reach[helped] and to.coast is None
                fits = fits and origin != unit.place.province
            fits = fits and origin in units and units[origin] == helped
        elif type(order) is Hold:
            unit, fits = order.unit, True
        else:
            others.append(order)
            continue
        at = unit.place.province
        if fits and at not in plain and at in units and units[at] == unit:
            plain[at] = order
        else:
            others.append(order)
    return plain, others


def _hold_fault(position: Position, hold: Hold) -> Fault | None:
    return None if position.has(hold.unit) else Fault.NO_SUCH_UNIT


def _move_fault(position: Position, move: Move) -> Fault | None:
    board, unit, to = position.board, move.unit, move.to
    if not position.has(unit):
        return Fault.NO_SUCH_UNIT
    if to in board.steps[unit] and not move.via_convoy:
        return None
    found = _step_fault(position, unit, to)
    if unit.type is UnitType.FLEET:
        return Fault.CONVOY_OF_FLEET if move.via_convoy else found
    if found not in (None, Fault.NOT_ADJACENT):
        return found
    if has_route(board, unit.province, to.province, fleets_at_sea(position)):
        return None
    by_sea = board.seas_beside(unit.province) and board.seas_into(to.province)
    return Fault.NO_CONVOY_ROUTE if by_sea or move.via_convoy else Fault.NOT_ADJACENT


def _step_fault(position: Position, unit: Unit, to: Place) -> Fault | None:
    """Why a unit cannot get somewhere by itself."""
    board = position.board
    if to in board.neighbours(unit.type, unit.place):
        return None
    if to.province == unit.province:
        return Fault.OWN_PROVINCE
    if found := _terrain_fault(position, unit.type, to.province):
        return found
    if board.landings(unit, to.province) or (unit.type is UnitType.ARMY and to.coast):
        return Fault.WRONG_COAST if to.coast else Fault.COAST_NEEDED
    return Fault.NOT_ADJACENT


def _terrain_fault(position: Position, type: UnitType, province: str) -> Fault | None:
    terrain = position.board.provinces[province].terrain
    if type is UnitType.ARMY:
        return Fault.ARMY_AT_SEA if terrain is Terrain.SEA else None
    return Fault.FLEET_INLAND if terrain is Terrain.LAND else None


def _support_fault(position: Position, support: Support) -> Fault | None:
    board, unit, supported, to = position.board, support.unit, support.supported, support.to
    at, origin = unit.place.province, supported.place.province
    target = to.province if to else origin
    if not position.has(unit):
        return Fault.NO_SUCH_UNIT
    if not position.has(supported):
        return Fault.NO_UNIT_TO_HELP
    if at in (origin, target):
        return Fault.OWN_PROVINCE
    if target not in board.reach[unit]:
        return Fault.SUPPORT_OUT_OF_REACH
    if to is None:
        return None
    if target in board.reach[supported] and (
        to.coast is None or to in board.landings(supported, target)
    ):
        return None
    if supported.type is UnitType.ARMY and to.coast is None:
        # A fleet cannot both carry an army and support it.
        others = fleets_at_sea(position) - {unit.province}
        if has_route(board, supported.province, target, others):
            return None
    return Fault.SUPPORTED_MOVE_IMPOSSIBLE


def _convoy_fault(position: Position, convoy: Convoy) -> Fault | None:
    board, sea, army = position.board, convoy.unit.province, convoy.army
    if not position.has(convoy.unit):
        return Fault.NO_SUCH_UNIT
    if sea not in board.convoying or convoy.unit.type is UnitType.ARMY:
        return Fault.CONVOY_NOT_AT_SEA
    if not position.has(army):
        return Fault.NO_UNIT_TO_HELP
    if army.type is UnitType.FLEET:
        return Fault.CONVOY_OF_FLEET
    origin, to, seas = army.province, convoy.to.province, fleets_at_sea(position)
    if has_route(board, origin, to, seas) and is_link(board, sea, origin, to, seas):
        return None
    return Fault.NOT_ON_ROUTE


def _retreat_fault(position: Position, order: Retreat | Disband) -> Fault | None:
    if order.unit not in position.dislodged:
        return Fault.NOT_DISLODGED if position.has(order.unit) else Fault.NO_SUCH_UNIT
    if isinstance(order, Disband) or order.to in position.dislodged[order.unit]:
        return None
    return _step_fault(position, order.unit, order.to) or Fault.RETREAT_BARRED


def _waive_fault(position: Position, waive: Waive) -> Fault | None:
    return None if position.adjustment(waive.power) > 0 else Fault.NO_BUILDS


def _removal_fault(position: Position, removal: Disband) -> Fault | None:
    if not position.has(removal.unit):
        return Fault.NO_SUCH_UNIT
    return None if position.adjustment(removal.power) < 0 else Fault.NO_REMOVALS


def _build_fault(position: Position, build: Build) -> Fault | None:
    unit = build.unit
    if unit.province not in position.board.powers[unit.power].bases:
        if unit.province not in position.board.building_centres(unit.power):
            return Fault.NOT_HOME_CENTRE
        if position.centres.get(unit.province) != unit.power:
            return Fault.CENTRE_NOT_OWNED
    if unit.province in position.units:
        return Fault.CENTRE_OCCUPIED
    if position.adjustment(unit.power) <= 0:
        return Fault.NO_BUILDS
    if position.board.can_stand(unit.type, unit.place):
        return None
    found = _terrain_fault(position, unit.type, unit.province)
    return found or (Fault.WRONG_COAST if unit.place.coast else Fault.COAST_NEEDED)


_CHECKS: Mapping[PhaseKind, Mapping[type, _Check]] = {
    PhaseKind.MOVEMENT: {
        Hold: _hold_fault,
        Move: _move_fault,
        Support: _support_fault,
        Convoy: _convoy_fault,
    },
    PhaseKind.RETREAT: {Retreat: _retreat_fault, Disband: _retreat_fault},
    PhaseKind.ADJUSTMENT: {Build: _build_fault, Waive: _waive_fault, Disband: _removal_fault},
}
