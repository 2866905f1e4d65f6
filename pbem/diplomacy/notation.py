"""Units and orders as a zine prints them ("F MAO-Spa(sc)") and spelt out in full."""

from pbem.diplomacy.board import Board, Place, Unit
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

COASTS = {"NC": "north coast", "SC": "south coast", "EC": "east coast", "WC": "west coast"}


def short_place(board: Board, place: Place) -> str:
    name = board.provinces[place.province].short
    return f"{name}({place.coast.lower()})" if place.coast else name


def full_place(board: Board, place: Place) -> str:
    name = board.provinces[place.province].name
    return f"{name} ({COASTS[place.coast]})" if place.coast else name


def short_unit(board: Board, unit: Unit) -> str:
    return f"{unit.type} {short_place(board, unit.place)}"


def full_unit(board: Board, unit: Unit) -> str:
    return f"{unit.type.name.title()} {full_place(board, unit.place)}"


def short_order(board: Board, order: Order) -> str:
    if isinstance(order, Waive):
        return "Waive"
    unit = short_unit(board, order.unit)
    match order:
        case Hold():
            return f"{unit} H"
        case Move(to=to, via_convoy=via):
            return f"{unit}-{short_place(board, to)}{' via convoy' if via else ''}"
        case Support(supported=other, to=to) | Convoy(army=other, to=to):
            verb = "S" if isinstance(order, Support) else "C"
            helped = _nationality(board, order.unit, other) + short_unit(board, other)
            return f"{unit} {verb} {helped}{f'-{short_place(board, to)}' if to else ''}"
        case Retreat(to=to):
            return f"{unit} R {short_place(board, to)}"
        case Disband():
            return f"Disband {unit}"
        case Build():
            return f"Build {unit}"


def full_order(board: Board, order: Order) -> str:
    if isinstance(order, Waive):
        return "Waive one build"
    unit = full_unit(board, order.unit)
    match order:
        case Hold():
            return f"{unit} holds"
        case Move(to=to, via_convoy=via):
            return f"{unit} to {full_place(board, to)}{' by convoy' if via else ''}"
        case Support(supported=other, to=to) | Convoy(army=other, to=to):
            verb = "supports" if isinstance(order, Support) else "convoys"
            helped = _nationality(board, order.unit, other) + full_unit(board, other)
            return f"{unit} {verb} {helped}{f' to {full_place(board, to)}' if to else ''}"
        case Retreat(to=to):
            return f"{unit} retreats to {full_place(board, to)}"
        case Disband():
            return f"Disband {unit}"
        case Build():
            return f"Build {unit}"


def _nationality(board: Board, helper: Unit, helped: Unit) -> str:
    return "" if helped.power == helper.power else f"{board.powers[helped.power].adjective} "
