"""Legal orders that look like mistakes, judged by the board and the writer's own orders alone."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pbem.diplomacy.adjudication.battle import goes_by_sea, support_matches
from pbem.diplomacy.board import Unit
from pbem.diplomacy.legality import fault
from pbem.diplomacy.orders import Convoy, Move, Order, Retreat, Support, Waive
from pbem.diplomacy.position import Position
from pbem.diplomacy.routes import fleets_at_sea, has_route


class Doubt(Enum):
    UNMATCHED = auto()  # a support or convoy for something that its unit is not ordered to do
    NOT_CONVOYED = auto()
    SAME_PROVINCE = auto()
    OWN_UNIT_STAYS = auto()
    SWAP = auto()
    AGAINST_OWN_UNIT = auto()  # a support for a foreign attack on it


class Slip(NamedTuple):
    doubt: Doubt
    order: Order
    unit: Unit | None = None  # the other unit concerned
    other: Order | None = None  # that unit's order, if it has one


def find_slips(position: Position, orders: Sequence[Order]) -> list[Slip]:
    """`orders` are all of one power's."""
    legal: dict[Unit, Order] = {
        order.unit: order
        for order in orders
        if not isinstance(order, Waive) and not fault(position, order)
    }
    slips: list[Slip] = []
    for order in legal.values():
        if isinstance(order, Support | Convoy):
            slips += _in_help(position, order, legal)
        if isinstance(order, Move):
            slips += _in_move(position, order, legal)
    return slips + list(_collisions(legal))


def _in_help(
    position: Position, order: Support | Convoy, own: Mapping[Unit, Order]
) -> Iterator[Slip]:
    helped = order.supported if isinstance(order, Support) else order.army
    if helped.power == order.power:
        actual = own.get(helped)
        move = actual if isinstance(actual, Move) else None
        if isinstance(order, Support):
            matches = support_matches(order, move)
        else:
            matches = move is not None and move.to.province == order.to.province
        if not matches:
            yield Slip(Doubt.UNMATCHED, order, helped, actual)
    elif isinstance(order, Support) and order.to:
        target = position.units.get(order.to.province)
        if target and target.power == order.power and not isinstance(own.get(target), Move):
            yield Slip(Doubt.AGAINST_OWN_UNIT, order, target)


def _in_move(position: Position, move: Move, own: Mapping[Unit, Order]) -> Iterator[Slip]:
    board, fleets = position.board, _convoying(move, own)
    by_sea = goes_by_sea(board, move, fleets)
    if by_sea:
        foreign = {at for at in fleets_at_sea(position) if position.units[at].power != move.power}
        seas = foreign | {fleet.province for fleet in fleets}
        if not has_route(board, move.unit.province, move.to.province, seas):
            yield Slip(Doubt.NOT_CONVOYED, move)
    occupant = position.units.get(move.to.province)
    if occupant is None or occupant.power != move.power:
        return
    other = own.get(occupant)
    if not isinstance(other, Move):
        yield Slip(Doubt.OWN_UNIT_STAYS, move, occupant, other)
    elif other.to.province == move.unit.province and move.unit.province < occupant.province:
        other_by_sea = goes_by_sea(board, other, _convoying(other, own))
        if not (by_sea or other_by_sea):
            yield Slip(Doubt.SWAP, move, occupant, other)


def _convoying(move: Move, own: Mapping[Unit, Order]) -> list[Unit]:
    return [fleet for fleet, order in own.items() if order == Convoy(fleet, move.unit, move.to)]


def _collisions(own: Mapping[Unit, Order]) -> Iterator[Slip]:
    first_to: dict[str, Order] = {}
    for order in own.values():
        if isinstance(order, Move | Retreat):
            first = first_to.setdefault(order.to.province, order)
            if first is not order:
                yield Slip(Doubt.SAME_PROVINCE, first, order.unit, order)
