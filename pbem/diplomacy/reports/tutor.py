"""Teaching the game from a player's own position, and explaining the last turn's rulings."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from pbem.diplomacy.model.board import Place, Unit, UnitType
from pbem.diplomacy.model.orders import Convoy, Move, Order, Support, Waive, places_in
from pbem.diplomacy.model.phase import PhaseKind
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.reports import choices, record, report
from pbem.diplomacy.reports.example import example_orders, new_unit
from pbem.diplomacy.reports.mentions import Mentions, mentions
from pbem.diplomacy.rules.adjudication.outcomes import Ruling
from pbem.diplomacy.rules.in_force import fault
from pbem.diplomacy.rules.play import Adjudication
from pbem.diplomacy.rules.possible import legal_orders
from pbem.diplomacy.turns.game import Game
from pbem.diplomacy.wording import templates
from pbem.text import marks

_LESSONS = "diplomacy move support convoy retreat build battle centres seasons coasts notation"
_MOST_PLACES = 3


@dataclass
class DiplomacyTutor:
    game: Game
    own_goal: str = ""  # where centres do not win
    lessons: tuple[str, ...] = tuple(_LESSONS.split())

    def goal(self) -> str:
        board, last_year = self.game.position.board, self.game.options.last_year
        return self.own_goal or templates(board).say("lessons.txt", "goal", board, last_year)

    def lesson(self, name: str, seat: str | None) -> str:
        now = self.game.position
        power = seat if seat and now.units_of(seat) else None
        moving = replace(now, phase=now.phase._replace(kind=PhaseKind.MOVEMENT), dislodged={})
        example: Sequence[object] = ()
        if name == "retreat" and seat and now.dislodged_of(seat):
            example = example_orders(now, seat)
        elif power:
            example = _example(name, now, moving, power)
        return templates(now.board).say("lessons.txt", name, example, now, seat, self.goal())

    def mentions(self, text: str) -> Collection[str]:
        named = mentions(self.game.position.board, text)
        return ["place"] * bool(named.provinces) + ["power"] * bool(named.powers)

    def names(self, text: str) -> str:
        board = self.game.position.board
        places = [Place(at) for at in mentions(board, text).provinces]
        return templates(board).say("choices.txt", "names", places)

    def places(self, text: str) -> str:
        now = self.game.position
        named = mentions(now.board, text).provinces[:_MOST_PLACES]
        return marks.joined([choices.about(now, at) for at in named])

    def bearing_on(self, text: str, lines: Sequence[str]) -> list[str]:
        board = self.game.position.board
        named = {*mentions(board, text).provinces}
        return [line for line in lines if named.intersection(mentions(board, line).provinces)]

    def options(self, seat: str | None, text: str) -> str:
        outlook, named = self.game.outlook, mentions(self.game.position.board, text)
        powers = self._powers(seat, named)
        return marks.joined(dict.fromkeys(choices.options(outlook, it, named) for it in powers))

    def _powers(self, seat: str | None, named: Mentions) -> Sequence[str | None]:
        """Of a seat that has several, those that the question is about."""
        group, now = self.game.table.group_of(seat) if seat else (), self.game.position
        units = (*now.units.values(), *now.dislodged)
        asked = {*named.powers, *(unit.power for unit in units if unit.province in named.provinces)}
        own = [power for power in group if power in asked]
        return own or ([seat] if asked or named.provinces or not group else group)

    def ruling(self, seat: str | None, text: str) -> str:
        board = self.game.position.board
        named = mentions(board, text)
        told = []
        for played in record.replay(self.game):
            own = (_asked_about(played, power, named) for power in self._powers(seat, named))
            if asked := list(dict.fromkeys(ruling for each in own for ruling in each)):
                places = {at for each in asked for at in _provinces(each.order)[-1:]}
                others = [each for each in played.rulings if each not in asked]
                beside = [each for each in others if places.intersection(_provinces(each.order))]
                is_broad = not (named.provinces or named.powers or named.types)
                failed = [it for it in others if is_broad and not it.succeeded and it not in beside]
                shown = played, asked, beside, failed, report.reasons(played), seat
                told.append(templates(board).say("why.txt", "rulings", *shown))
        return marks.joined(told)


def _asked_about(played: Adjudication, seat: str | None, named: Mentions) -> list[Ruling]:
    """Each clue narrows the rulings down, unless it would leave none."""
    found = [each for each in played.rulings if _provinces(each.order)]
    if named.provinces:
        found = [each for each in found if {*named.provinces} & {*_provinces(each.order)}]
    elif played.before.phase.kind is not PhaseKind.MOVEMENT:
        found = [each for each in found if each.order.power == seat and not _went_well(each)]
    powers = named.powers if named.powers and not named.provinces else (*named.powers, seat)
    found = [each for each in found if each.order.power in powers] or found
    found = [each for each in found if named.may_be(_unit(each))] or found
    failed = [e for e in found if not e.succeeded or _unit(e) in played.dislodged]
    return failed or [each for each in found if each.by_default] or found


def _unit(ruling: Ruling) -> Unit:
    assert not isinstance(ruling.order, Waive)
    return ruling.order.unit


def _went_well(ruling: Ruling) -> bool:
    return ruling.succeeded and not ruling.by_default


def _provinces(order: Order) -> list[str]:
    return [place.province for place in places_in(order)]


def _example(lesson: str, now: Position, moving: Position, power: str) -> Sequence[object]:
    match lesson:
        case "diplomacy" | "move" | "notation":
            return example_orders(moving, power)
        case "support" | "battle":
            return max(_supported(moving, power), key=lambda pair: _worth(moving, pair), default=())
        case "convoy":
            return max(_convoyed(moving, power), key=lambda pair: _worth(moving, pair), default=())
        case "retreat":
            return next(_steps_back(moving, power), ())
        case "build":
            sites = now.build_sites(power) or now.homes_owned(power)
            return [new_unit(now, power, at) for at in sites[:1]]
    return ()


def _supported(position: Position, power: str) -> Iterator[tuple[Move, Order]]:
    for order in legal_orders(position, power):
        if isinstance(order, Support) and order.to and order.supported.power == power:
            move = Move(order.supported, order.to)
            if move.to in position.board.neighbours(move.unit.type, move.unit.place):
                yield move, order


def _convoyed(position: Position, power: str) -> Iterator[tuple[Move, Order]]:
    """By one fleet. It and the army may each have a step to take first."""
    board, own = position.board, position.units_of(power)
    near = [
        unit._replace(place=to)
        for unit in own
        for to in (unit.place, *board.neighbours(unit.type, unit.place))
    ]
    for fleet in (e for e in near if e.type is UnitType.FLEET and e.province in board.seas):
        shores = sorted(board.beside(fleet.province) - board.seas)
        for army in (e for e in near if e.type is UnitType.ARMY and e.province in shores):
            for to in shores:
                if to != army.province and to not in board.beside(army.province):
                    yield Move(army, Place(to)), Convoy(fleet, army, Place(to))


def _steps_back(position: Position, power: str) -> Iterator[tuple[Unit, Place]]:
    for unit in position.units_of(power):
        for to in position.board.neighbours(unit.type, unit.place):
            if to.province not in position.units and not fault(position, Move(unit, to)):
                yield unit, to


def _worth(position: Position, pair: tuple[Move, Order]) -> tuple[bool, ...]:
    """Best is what can be played now, and takes a centre."""
    move, help = pair
    at, there = move.to.province, position.units.get(move.to.province)
    gains = at in position.board.centres and position.centres.get(at) != move.power
    return not fault(position, help), not (there and there.power == move.power), gains, not there
