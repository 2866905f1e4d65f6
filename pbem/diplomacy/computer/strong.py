"""The strong level: a search for moves, and its aims alone for retreats and adjustments."""

from random import Random

from pbem.diplomacy.computer.aims import Aims
from pbem.diplomacy.computer.search import Search
from pbem.diplomacy.model.board import Unit
from pbem.diplomacy.model.orders import Build, Disband, Order, Retreat
from pbem.diplomacy.model.phase import PhaseKind, Season
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.rules.in_force import rulebook
from pbem.diplomacy.rules.possible import legal_orders


def strong_orders(position: Position, power: str, chance: Random) -> list[Order]:
    if not position.orders_due(power):
        return []
    if position.phase.kind is PhaseKind.MOVEMENT:
        return Search(position, power, chance).orders()
    if position.phase.kind is PhaseKind.RETREAT:
        return _retreats(position, power, chance)
    return _adjustments(position, power, chance)


def _retreats(position: Position, power: str, chance: Random) -> list[Order]:
    board, aims = position.board, Aims(position, power)
    fall = position.phase.season is Season.FALL

    def prize(at: str) -> float:
        if at not in board.centres:
            return 0
        owner = position.centres.get(at)
        return 0.4 * bool(aims.foes[at]) if owner == power else 1 - aims.stakes[owner]

    def worth(retreat: Retreat) -> float:
        spot = aims.chart.spot(rulebook(board).retreated(board, retreat.unit, retreat.to))
        beside = sum(map(prize, aims.chart.reach[spot]))
        inside = prize(retreat.to.province) * (1 if fall else 0.7)
        return inside + 0.15 * beside + aims.pull(spot) + 0.05 * chance.random()

    retreats = [it for it in legal_orders(position, power) if isinstance(it, Retreat)]
    chosen: list[Retreat] = []
    for retreat in sorted(retreats, key=worth, reverse=True):
        if all(it.unit != retreat.unit and it.to.province != retreat.to.province for it in chosen):
            chosen.append(retreat)
    lost = set(position.dislodged_of(power)) - {it.unit for it in chosen}
    return [*chosen, *map(Disband, sorted(lost, key=str))]


def _adjustments(position: Position, power: str, chance: Random) -> list[Order]:
    """One at a time, whichever leaves its units best spread."""
    aims, units = Aims(position, power), sorted(position.units_of(power), key=lambda it: it.berth)
    options = [it for it in legal_orders(position, power) if isinstance(it, Build | Disband)]
    orders: list[Order] = []

    def after(order: Build | Disband) -> list[Unit]:
        others = [it for it in units if it != order.unit]
        return [*others, order.unit] if isinstance(order, Build) else others

    def worth(order: Build | Disband) -> float:
        if isinstance(order, Build):
            return aims.coverage(after(order)) + 0.05 * chance.random()
        at = order.unit.province
        on_guard = at in position.board.centres and aims.foes[at] > 0
        return aims.coverage(after(order)) - on_guard

    for _ in range(position.orders_due(power)):
        # A fleet goes only after its own army, or one order would remove two units.
        best = max((it for it in options if it.unit.passenger not in units), key=worth)
        orders.append(best)
        options = [it for it in options if it.unit.berth != best.unit.berth]
        units = after(best)
    return orders
