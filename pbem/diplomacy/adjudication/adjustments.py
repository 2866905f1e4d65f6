"""Plays a Winter: builds and removals, taken in the sequence given."""

from collections.abc import Iterable

from pbem.diplomacy.adjudication.outcomes import Done, Repeated, Ruling, Surplus, Void
from pbem.diplomacy.board import Board, Unit, UnitType
from pbem.diplomacy.legality import fault
from pbem.diplomacy.orders import Build, Disband, Order, Waive
from pbem.diplomacy.position import Position


def play_adjustments(
    position: Position, orders: Iterable[Order]
) -> tuple[list[Ruling], dict[str, Unit]]:
    """The rulings, and the units afterwards."""
    due = {power: position.adjustment(power) for power in position.board.powers}
    units = dict(position.units)
    rulings = []

    def carry_out(order: Order, by_default: bool = False) -> None:
        rulings.append(Ruling(order, Done(), by_default))
        due[order.power] += 1 if isinstance(order, Disband) else -1
        if isinstance(order, Build):
            units[order.unit.province] = order.unit
        elif isinstance(order, Disband):
            del units[order.unit.province]

    for order in orders:
        if found := fault(position, order):
            rulings.append(Ruling(order, Void(found)))
        elif _repeats(order, units):
            rulings.append(Ruling(order, Repeated()))
        elif due[order.power]:
            carry_out(order)
        else:
            rulings.append(Ruling(order, Surplus()))
    for power, left in list(due.items()):
        for _ in range(left):
            carry_out(Waive(power), by_default=True)
        if left < 0:
            kept = [unit for unit in removal_sequence(position, power) if unit.province in units]
            for unit in kept[:-left]:
                carry_out(Disband(unit), by_default=True)
    return rulings, units


def _repeats(order: Order, units: dict[str, Unit]) -> bool:
    if isinstance(order, Build):
        return order.unit.province in units
    return isinstance(order, Disband) and order.unit.province not in units


def removal_sequence(position: Position, power: str) -> list[Unit]:
    """A power's units as civil disorder takes them: farthest out, then fleets, then by name."""
    board = position.board
    distance = _distances(board, position.centres_of(power))
    return sorted(
        position.units_of(power),
        key=lambda unit: (
            -distance.get(unit.province, len(board.provinces)),
            unit.type is not UnitType.FLEET,
            board.provinces[unit.province].name.casefold(),
        ),
    )


def _distances(board: Board, starts: list[str]) -> dict[str, int]:
    distance = dict.fromkeys(starts, 0)
    reached = list(starts)
    for province in reached:  # grows as it is walked
        for beside in board.beside(province):
            if beside not in distance:
                distance[beside] = distance[province] + 1
                reached.append(beside)
    return distance
