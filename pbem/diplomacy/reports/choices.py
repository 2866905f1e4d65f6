"""What units can do, for OPTIONS and for questions such as "Can Paris reach Munich?"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pbem.diplomacy.model.board import Place, Unit
from pbem.diplomacy.model.orders import Convoy, Move, Order, Support, Waive
from pbem.diplomacy.model.phase import PhaseKind
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.reading.problems import explain
from pbem.diplomacy.reports.mentions import Mentions
from pbem.diplomacy.rules.possible import legal_orders
from pbem.diplomacy.turns.outlook import Outlook
from pbem.diplomacy.wording import templates
from pbem.text import marks


class _Choices(NamedTuple):
    """Those of one unit in a movement phase."""

    unit: Unit
    steps: list[Move]
    voyages: list[Move]  # that need a convoy
    supports: list[Support]  # for its own side
    convoys: list[Convoy]
    others: list[Order]


def options(outlook: Outlook, power: str | None, named: Mentions) -> str:
    """Retreats and builds as they are due, and moves as if they were made from here."""
    now, say = outlook.position, templates(outlook.position.board).say
    moving = now.phase.kind is PhaseKind.MOVEMENT
    phase = now.phase._replace(kind=PhaseKind.MOVEMENT)
    position = now if moving else replace(now, phase=phase, dislodged={})
    power = named.powers[0] if named.powers and not named.provinces else power
    parts = []
    if power and not moving:
        parts.append(say("choices.txt", "minor", now, power, legal_orders(now, power)))
    if named.provinces:
        parts.append(_about_places(position, power, named))
    elif power and (moving or outlook.chief.kind is PhaseKind.MOVEMENT):
        units = list(filter(named.may_be, position.units_of(power))) or position.units_of(power)
        parts.append(say("choices.txt", "every", _choices(position, power, units), power))
    return marks.joined(parts) or say("choices.txt", "name_one")


def about(position: Position, province: str) -> str:
    board = position.board
    beside = [Place(each) for each in sorted(board.beside(province))]
    near = [unit for unit in position.units.values() if province in board.reach[unit]]
    return templates(board).say("choices.txt", "about", position, Place(province), beside, near)


def _about_places(position: Position, power: str | None, named: Mentions) -> str:
    say, board = templates(position.board).say, position.board
    unit = _mover(position, power, named)
    others = [at for at in named.provinces if not (unit and at == unit.province)]
    parts = []
    if named.support and power:
        parts.append(say("choices.txt", "supports", _supports(position, power, named)))
    elif unit and len(others) == 1:
        for to in board.landings(unit, others[0]) or [Place(others[0])]:
            move = Move(unit, to)
            why = explain(position, move)
            parts.append(say("choices.txt", "can_it", move, why, _is_step(position, move)))
    elif not unit and len(others) > 1:
        parts.append(say("choices.txt", "empty", Place(others[0])))
    if not unit or (unit.power != power and not others):
        at = named.provinces[0]
        own = legal_orders(position, power) if power else ()
        ways = [each for each in own if isinstance(each, Move) and each.to.province == at]
        steps = [each for each in ways if _is_step(position, each)]
        voyages = [each for each in ways if each not in steps]
        parts += [about(position, at), say("choices.txt", "ways", power, steps, voyages)]
    if unit:
        parts.append(say("choices.txt", "one", *_choices(position, unit.power, [unit]), power))
    return marks.joined(parts)


def _supports(position: Position, power: str, named: Mentions) -> list[Support]:
    """Those that it can give, in which every province named has a part."""
    supports = (each for each in legal_orders(position, power) if isinstance(each, Support))
    return [
        each
        for each in supports
        if {it.province for it in (each.unit, each.supported, each.to) if it} >= {*named.provinces}
    ]


def _mover(position: Position, power: str | None, named: Mentions) -> Unit | None:
    """His own unit in a province named, or else the one in the first, or his only one of a kind."""
    there = [position.units[at] for at in named.provinces if at in position.units]
    if there and there[0].power in named.powers:  # "the German army in Munich"
        return there[0]
    own = [each for each in there if each.power == power and named.may_be(each)]
    of_kind = list(filter(named.may_be, position.units_of(power))) if power and named.types else []
    if not own and len(of_kind) == len(named.provinces) == 1 and not named.powers:
        return of_kind[0]
    return own[0] if own else position.units.get(named.provinces[0])


def _choices(position: Position, power: str, units: Sequence[Unit]) -> list[_Choices]:
    found = {unit: _Choices(unit, [], [], [], [], []) for unit in units}
    for order in legal_orders(position, power):
        if isinstance(order, Waive) or (its := found.get(order.unit)) is None:
            continue
        if isinstance(order, Move):
            (its.steps if _is_step(position, order) else its.voyages).append(order)
        elif isinstance(order, Support):
            its.supports.extend([order] if order.supported.power == power else [])
        elif isinstance(order, Convoy):
            its.convoys.extend([order] if order.army.power == power else [])
        else:
            its.others.append(order)
    return list(found.values())


def _is_step(position: Position, move: Move) -> bool:
    return not move.via_convoy and move.to.province in position.board.beside(move.unit.province)
