"""What a picture shows, worked out from orders or from rulings. It knows nothing of pixels."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from pbem.diplomacy.model.board import Board, Place, Unit
from pbem.diplomacy.model.orders import Build, Convoy, Disband, Hold, Move, Order, Retreat, Support
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.model.routes import shortest_chain
from pbem.diplomacy.rules.adjudication import outcomes as o
from pbem.diplomacy.rules.play import Adjudication


class Fate(Enum):
    """Of a unit that no longer holds its province."""

    DISLODGED = auto()
    RETREATED = auto()
    DESTROYED = auto()  # after it was dislodged
    REMOVED = auto()


@dataclass(frozen=True)
class Act:
    """An order to be drawn."""

    order: Order
    failed: bool = False
    through: tuple[str, ...] = ()  # the seas that an army crosses
    presumed: bool = False  # not given, but counted on by a support or a convoy


@dataclass(frozen=True)
class Scene:
    position: Position
    units: tuple[Unit, ...]
    fallen: tuple[tuple[Unit, Fate], ...]
    acts: tuple[Act, ...] = ()
    built: frozenset[Unit] = frozenset()


def of_position(position: Position) -> Scene:
    fallen = tuple((unit, Fate.DISLODGED) for unit in position.dislodged)
    return Scene(position, tuple(position.units.values()), fallen)


def of_orders(position: Position, orders: Sequence[Order]) -> Scene:
    convoys = [order for order in orders if isinstance(order, Convoy)]
    acts = [Act(order, through=_crossing(position.board, order, convoys)) for order in orders]
    acts += [
        Act(move, through=_crossing(position.board, move, convoys), presumed=True)
        for move in _presumed(orders)
    ]
    leaving = [order.unit for order in orders if isinstance(order, Disband)]
    built = [order.unit for order in orders if isinstance(order, Build)]
    units = [
        unit._replace(aboard=None) if unit.passenger in leaving else unit
        for unit in position.units.values()
        if unit not in leaving
    ]
    fallen = [(unit, Fate.REMOVED) for unit in leaving if unit not in position.dislodged]
    fallen += [
        (unit, Fate.DESTROYED if unit in leaving else Fate.DISLODGED) for unit in position.dislodged
    ]
    return Scene(position, (*units, *built), tuple(fallen), tuple(acts), frozenset(built))


def _presumed(orders: Sequence[Order]) -> list[Move]:
    given = {(each.unit, each.to.province) for each in orders if isinstance(each, Move)}
    moves = {}
    for order in orders:
        match order:
            case Support(supported=unit, to=Place() as to) | Convoy(army=unit, to=to):
                moves[unit, to.province] = Move(unit, to)
    return [move for key, move in moves.items() if key not in given]


def of_results(played: Sequence[Adjudication]) -> Scene:
    acts: list[Act] = []
    fates: dict[Unit, Fate] = dict.fromkeys(played[0].before.dislodged, Fate.DISLODGED)
    built: set[Unit] = set()
    for phase in played:
        rulings = [ruling for ruling in phase.rulings if _counted(ruling)]
        acts += _acts(phase.before.board, rulings)
        for unit, fate in phase.dislodged.items():
            fates[unit] = Fate.DISLODGED if fate.retreats else Fate.DESTROYED
        fates |= _fates(phase.before, rulings)
        built = _follow(built - phase.dislodged.keys(), rulings)
    after = played[-1].position
    units = tuple(after.units.values())
    return Scene(after, units, tuple(fates.items()), tuple(acts), frozenset(built))


def _counted(ruling: o.Ruling) -> bool:
    return not isinstance(ruling.outcome, o.Ignored)


def _acts(board: Board, rulings: Sequence[o.Ruling]) -> Iterable[Act]:
    offered = [
        ruling.order
        for ruling in rulings
        if isinstance(ruling.order, Convoy)
        and not isinstance(ruling.outcome, o.Unmatched | o.WentByLand | o.NoConvoy)
    ]
    held = [order for ruling in rulings if ruling.succeeded and (order := ruling.order) in offered]
    for ruling in rulings:
        order, outcome = ruling.order, ruling.outcome
        through = _crossing(board, order, held) or _crossing(board, order, offered)
        if isinstance(order, Move) and isinstance(outcome, o.StoppedAboard):
            yield from _in_two(order, through, outcome.fleet.place)
        elif not isinstance(order, Hold):
            yield Act(order, not ruling.succeeded, through)


def _in_two(move: Move, through: tuple[str, ...], stop: Place) -> Iterable[Act]:
    """A convoy that left its army on a fleet: the part that it made, and the part that failed."""
    index = through.index(stop.province) if stop.province in through else len(through)
    yield Act(Move(move.unit, stop), through=through[:index])
    yield Act(
        Move(move.unit._replace(place=stop, afloat=True), move.to), True, through[index + 1 :]
    )


def _fates(before: Position, rulings: Sequence[o.Ruling]) -> dict[Unit, Fate]:
    fates = {}
    for ruling in rulings:
        match ruling.order:
            case Retreat(unit=unit):
                fates[unit] = Fate.RETREATED if ruling.succeeded else Fate.DESTROYED
            case Disband(unit=unit):
                fates[unit] = Fate.DESTROYED if unit in before.dislodged else Fate.REMOVED
    return fates


def _follow(built: Collection[Unit], rulings: Sequence[o.Ruling]) -> set[Unit]:
    """The new units after a phase: one that has moved since it was built keeps its mark."""
    done = [ruling.order for ruling in rulings if ruling.succeeded]
    went = {order.unit: order.to for order in done if isinstance(order, Move)}
    new = {order.unit for order in done if isinstance(order, Build)}
    return new | {unit._replace(place=went.get(unit, unit.place)) for unit in built}


def _crossing(board: Board, move: Order, convoys: Iterable[Order]) -> tuple[str, ...]:
    """The shortest chain of these convoys that carries a move; empty if there is none."""
    if not isinstance(move, Move):
        return ()
    seas = {
        each.unit.province
        for each in convoys
        if isinstance(each, Convoy)
        and (each.army.province, each.to.province) == (move.unit.province, move.to.province)
    }
    return shortest_chain(board, move.unit.province, move.to.province, seas)
