"""Every legal order of a power. This only proposes: `fault` alone says what is legal."""

from collections.abc import Iterator, Mapping

from pbem.diplomacy.model import orders
from pbem.diplomacy.model.board import Place, Unit, UnitType
from pbem.diplomacy.model.orders import Order
from pbem.diplomacy.model.phase import PhaseKind
from pbem.diplomacy.model.position import Position, known_power
from pbem.diplomacy.model.routes import fleets_at_sea
from pbem.diplomacy.rules.in_force import rulebook


def legal_orders(position: Position, power: str) -> tuple[Order, ...]:
    """Each order that the power could give in this phase, unit by unit, in a fixed sequence."""
    power = known_power(position.board, power)
    proposed = {
        PhaseKind.MOVEMENT: _movement,
        PhaseKind.RETREAT: _retreats,
        PhaseKind.ADJUSTMENT: _adjustments,
    }[position.phase.kind](position, power)
    fault = rulebook(position.board).fault
    return tuple(order for order in dict.fromkeys(proposed) if not fault(position, order))


def _movement(position: Position, power: str) -> Iterator[Order]:
    board = position.board
    everyone = sorted([*position.units.values(), *position.passengers], key=lambda it: it.berth)
    by_sea = {army: _by_sea(position, army) for army in everyone if army.type is UnitType.ARMY}
    reach = {unit: _reach(position, unit, by_sea.get(unit, [])) for unit in everyone}
    for unit in everyone:
        if unit.power != power:
            continue
        steps = board.neighbours(unit.type, unit.place)
        yield orders.Hold(unit)
        yield from (orders.Move(unit, to) for to in reach[unit])
        yield from (
            orders.Move(unit, to, via_convoy=True) for to in by_sea.get(unit, ()) if to in steps
        )
        yield from _supports(unit, {to.province for to in steps}, reach)
        if unit.province in board.convoying:
            yield from (orders.Convoy(unit, army, to) for army in by_sea for to in by_sea[army])
            yield from (orders.TakeAboard(unit, army) for army in by_sea)


def _by_sea(position: Position, army: Unit) -> list[Place]:
    """Whatever lies beside a chain of fleets that begins beside an army."""
    board, fleets = position.board, fleets_at_sea(position)
    chain = list(board.seas_beside(army.province) & fleets)
    for sea in chain:  # grows as it is walked
        chain += board.seas_beside(sea) & fleets - {*chain}
    return [Place(to) for to in sorted({to for sea in chain for to in board.beside(sea)})]


def _reach(position: Position, unit: Unit, by_sea: list[Place]) -> list[Place]:
    """With the provinces as such: a support need name no coast, and an army may go aboard."""
    board = position.board
    beside = map(Place, sorted(board.beside(unit.province)))
    return list(dict.fromkeys([*board.neighbours(unit.type, unit.place), *beside, *by_sea]))


def _supports(unit: Unit, near: set[str], reach: Mapping[Unit, list[Place]]) -> Iterator[Order]:
    for other, places in reach.items():
        if other.province in near:
            yield orders.Support(unit, other)
        yield from (orders.Support(unit, other, to) for to in places if to.province in near)


def _retreats(position: Position, power: str) -> Iterator[Order]:
    for unit in sorted(position.dislodged_of(power), key=str):
        yield from (orders.Retreat(unit, to) for to in position.dislodged[unit])
        yield orders.Disband(unit)


def _adjustments(position: Position, power: str) -> Iterator[Order]:
    yield from map(orders.Build, sorted(position.buildable(power), key=lambda unit: unit.province))
    yield orders.Waive(power)
    yield from map(orders.Disband, sorted(position.units_of(power), key=lambda unit: unit.berth))
