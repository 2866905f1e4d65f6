"""Units and orders as a zine prints them ("F MAO-Spa(sc)") and spelt out in full."""

from pbem.diplomacy.model import orders
from pbem.diplomacy.model.board import Board, Place, Unit, UnitType
from pbem.diplomacy.model.orders import Order

COASTS = {"NC": "north coast", "SC": "south coast", "EC": "east coast", "WC": "west coast"}


def short_place(board: Board, place: Place) -> str:
    name = board.provinces[place.province].short
    return f"{name}({place.coast.lower()})" if place.coast else name


def full_place(board: Board, place: Place) -> str:
    name = board.provinces[place.province].name
    return f"{name} ({COASTS[place.coast]})" if place.coast else name


def short_unit(board: Board, unit: Unit) -> str:
    return f"{'A/F' if unit.aboard else unit.type} {short_place(board, unit.place)}"


def full_unit(board: Board, unit: Unit) -> str:
    kind = "Army/Fleet" if unit.aboard else unit.type.name.title()
    return f"{kind} {full_place(board, unit.place)}"


def short_order(board: Board, order: Order) -> str:
    if isinstance(order, orders.Waive):
        return "Waive"
    unit = short_unit(board, order.unit)
    match order:
        case orders.Hold():
            return f"{unit} H"
        case orders.Move(to=to) if is_boarding(board, order):
            return f"{unit} (b) F {short_place(board, to)}"
        case orders.TakeAboard(army=army):
            return f"{unit} (b) {_nationality(board, order.unit, army)}{short_unit(board, army)}"
        case orders.Move(to=to, via_convoy=via):
            return f"{unit}-{short_place(board, to)}{' via convoy' if via else ''}"
        case orders.Support(supported=other, to=to) | orders.Convoy(army=other, to=to):
            verb = "S" if isinstance(order, orders.Support) else "C"
            helped = _nationality(board, order.unit, other) + short_unit(board, other)
            return f"{unit} {verb} {helped}{f'-{short_place(board, to)}' if to else ''}"
        case orders.Retreat(to=to):
            return f"{unit} R {short_place(board, to)}"
        case orders.Disband():
            return f"Disband {unit}"
        case orders.Build():
            return f"Build {unit}"


def full_order(board: Board, order: Order) -> str:
    if isinstance(order, orders.Waive):
        return "Waive one build"
    unit = full_unit(board, order.unit)
    match order:
        case orders.Hold():
            return f"{unit} {'stays aboard' if order.unit.afloat else 'holds'}"
        case orders.Move(to=to) if is_boarding(board, order):
            return f"{unit} boards Fleet {full_place(board, to)}"
        case orders.TakeAboard(army=army):
            passenger = _nationality(board, order.unit, army) + full_unit(board, army)
            return f"{unit} takes {passenger} aboard"
        case orders.Move(to=to, via_convoy=via):
            return f"{unit} to {full_place(board, to)}{' by convoy' if via else ''}"
        case orders.Support(supported=other, to=to) | orders.Convoy(army=other, to=to):
            verb = "supports" if isinstance(order, orders.Support) else "convoys"
            helped = _nationality(board, order.unit, other) + full_unit(board, other)
            return f"{unit} {verb} {helped}{f' to {full_place(board, to)}' if to else ''}"
        case orders.Retreat(to=to):
            return f"{unit} retreats to {full_place(board, to)}"
        case orders.Disband():
            return f"Disband {unit}"
        case orders.Build():
            return f"Build {unit}"


def is_boarding(board: Board, move: orders.Move) -> bool:
    """Where no fleet carries armies, an army's move to a sea is only a mistake."""
    to_sea = move.unit.type is UnitType.ARMY and move.to.province in board.seas
    return to_sea and "armies-aboard" in board.rules


def _nationality(board: Board, helper: Unit, helped: Unit) -> str:
    return "" if helped.power == helper.power else f"{board.powers[helped.power].adjective} "
