"""Settles a draft against the board. It is an order if it has just one legal reading."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from pbem.diplomacy.model import orders
from pbem.diplomacy.model.board import Place, Terrain, Unit, UnitType
from pbem.diplomacy.model.orders import Order
from pbem.diplomacy.model.phase import PhaseKind
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.reading.problems import Cause, Liberty, Note
from pbem.diplomacy.reading.syntax.drafts import Draft, Verb, Who
from pbem.diplomacy.reading.words.tokens import Name
from pbem.diplomacy.rules.in_force import fault
from pbem.diplomacy.rules.legality import Fault

# A reading that needs less forgiving beats one that needs more.
_WRONG_LABEL = 1
_SLIP = 4

_Notes: TypeAlias = tuple[Note, ...]


class Settled(NamedTuple):
    order: Order
    notes: _Notes = ()
    strain: int = 0


class Unsettled(NamedTuple):
    cause: Cause
    unit: Unit | None = None
    readings: tuple[Order, ...] = ()
    detail: str = ""


class _UnitReading(NamedTuple):
    unit: Unit
    notes: _Notes = ()
    strain: int = 0


class Settler:
    """Settles the drafts of one power in one position."""

    def __init__(self, position: Position, power: str, strict: bool) -> None:
        self.position, self.board, self.power, self.strict = position, position.board, power, strict
        self.kind = position.phase.kind
        # The units that this phase is about
        self.active = {at: unit for at, unit in position.units.items() if unit.power == power}
        aboard = {army.berth: army for army in position.passengers if army.power == power}
        self.own = self.active | aboard  # by berth
        if self.kind is PhaseKind.RETREAT:
            self.active = {unit.province: unit for unit in position.dislodged_of(power)}
            self.own = self.own | self.active

    def settle(self, draft: Draft) -> Settled | Unsettled:
        building = draft.verb is Verb.BUILD
        units = list(self._new_units(draft.unit) if building else self._own_units(draft.unit))
        if refusal := self._unreadable(draft, units):
            return refusal
        readings = [
            Settled(order, who.notes + notes, who.strain + strain)
            for who in units
            for order, notes, strain in self._orders(draft, who.unit)
        ]
        legal = [reading for reading in readings if not fault(self.position, reading.order)]
        if len(legal) == 1:
            return _with_typo(legal[0], draft)
        if not legal:
            return self._impossible(draft, units, readings)
        least = min(reading.strain for reading in legal)
        best = {reading.order: reading for reading in legal if reading.strain == least}
        if draft.unit.type:  # in notation, "Phi" is the Philippines before it is their sea
            best = {order: it for order, it in best.items() if _is_literal(it)} or best
        if len(best) == 1:
            return _with_typo(best.popitem()[1], draft)
        return Unsettled(Cause.SEVERAL_READINGS, self._only(units), tuple(best))

    def unit_named(self, who: Who) -> Unit | None:
        """The writer's unit, if just one fits."""
        return self._only(list(self._own_units(who))) if who.name else None

    def _only(self, units: list[_UnitReading]) -> Unit | None:
        least = min((who.strain for who in units), default=0)
        found = [who.unit.berth for who in units if who.strain == least]
        return self.own.get(found[0]) if len(found) == 1 else None

    def _unreadable(self, draft: Draft, units: list[_UnitReading]) -> Unsettled | None:
        for name in (draft.unit.name, draft.helped.name, draft.to, *draft.route):
            if name and (not name.provinces or (self.strict and name.misspelt)):
                return Unsettled(Cause.UNKNOWN_PLACE, self._only(units), detail=name.written)
        if draft.garbled or (self.strict and draft.typo):
            return Unsettled(Cause.GARBLED, self._only(units))
        if not units:
            return self._not_yours(draft.unit.name)
        if draft.route and not self._is_sea_route(draft.route):
            return Unsettled(Cause.BAD_ROUTE, self._only(units))
        return None

    def _not_yours(self, name: Name | None) -> Unsettled:
        single = name and len(name.provinces) == 1
        where = self.board.provinces[name.provinces[0]].name if name and single else ""
        return Unsettled(Cause.NOT_YOURS, detail=where)

    def _is_sea_route(self, route: tuple[Name, ...]) -> bool:
        provinces = self.board.provinces
        return all(
            any(provinces[id].terrain is Terrain.SEA for id in (*name.provinces, *name.slips))
            for name in route
        )

    def _impossible(
        self, draft: Draft, units: list[_UnitReading], readings: list[Settled]
    ) -> Settled | Unsettled:
        unit = self._only(units)
        if not readings:
            vague = (
                draft.verb is Verb.SAME
                or draft.helped.pronoun
                or draft.of_move
                or (draft.to and draft.helped.is_blank)
            )
            return Unsettled(Cause.UNCLEAR_REFERENCE if vague else Cause.INCOMPLETE, unit)
        reading = min(readings, key=lambda reading: reading.strain)
        out_of_turn = fault(self.position, reading.order) in (
            Fault.WRONG_PHASE,
            Fault.NOT_DISLODGED,
        )
        if self.strict and not out_of_turn and draft.unit.name and self._is_due(draft):
            return reading
        return Unsettled(Cause.IMPOSSIBLE, unit, (reading.order,))

    def _is_due(self, draft: Draft) -> bool:
        if self.kind is not PhaseKind.ADJUSTMENT:
            return True
        due = self.position.adjustment(self.power)
        return due > 0 if draft.verb is Verb.BUILD else due < 0

    def _provinces(self, name: Name) -> Iterator[tuple[str, _Notes, int]]:
        for id in (name.exact,) if self.strict and name.exact else name.provinces:
            loose = name.misspelt or (len(name.provinces) > 1 and id != name.exact)
            yield id, (Note(Liberty.NAME, name.written, Place(id)),) if loose else (), 0
        for id in () if self.strict else name.slips:
            yield id, (Note(Liberty.NAME, name.written, Place(id)),), _SLIP

    def _own_units(self, who: Who) -> Iterator[_UnitReading]:
        if who.name is None:
            moving = self.kind is PhaseKind.MOVEMENT
            for unit in (self.own if who.type and moving else self.active).values():
                if who.type in (None, unit.type) and who.power in (None, self.power):
                    yield _UnitReading(unit, (Note(Liberty.UNIT, meant=unit),))
            return
        found = False
        for id, notes, strain in self._provinces(who.name):
            there = self.own.get(id) or self.position.units.get(id)
            if there is None or (found and strain):
                continue
            for unit, doubt in self._fleet_or_army(there, who):
                if unit.power == self.power:
                    found = found or who.type in (None, unit.type)
                    yield self._as_described(unit, who, notes, strain + doubt)

    def _fleet_or_army(self, unit: Unit, who: Who) -> list[tuple[Unit, int]]:
        """A type says whether a fleet is meant or its army. With none, the fleet is likelier."""
        army = unit.passenger if unit.aboard else None
        if army is None or unit in self.position.dislodged:
            return [(unit, 0)]
        either = [(unit, 0), (army, 0 if self.kind is PhaseKind.ADJUSTMENT else _WRONG_LABEL)]
        return [(each, 0) for each, _ in either if each.type is who.type] or either

    def _as_described(self, unit: Unit, who: Who, notes: _Notes, strain: int) -> _UnitReading:
        """The unit on the board stands for a wrong description of it, except by strict rules."""
        if unit.aboard:  # in a retreat, "A ECS" too names the pair
            who = who._replace(type=None)
        coast = who.name.coast if who.name and unit.place.coast else None
        if self.strict:
            place = Place(unit.province, coast) if coast else unit.place
            return _UnitReading(
                unit._replace(type=who.type or unit.type, place=place), notes, strain
            )
        if who.type and who.type is not unit.type:
            notes, strain = (*notes, Note(Liberty.UNIT_TYPE, meant=unit)), strain + _WRONG_LABEL
        if who.power and who.power != unit.power:
            notes, strain = (*notes, Note(Liberty.NATIONALITY, meant=unit)), strain + _WRONG_LABEL
        if coast and coast != unit.place.coast:
            notes = (*notes, Note(Liberty.UNIT, meant=unit))
        return _UnitReading(unit, notes, strain)

    def _new_units(self, who: Who) -> Iterator[_UnitReading]:
        if who.power not in (None, self.power):
            return
        sites = self.position.build_sites(self.power) or self.board.home_centres(self.power)[:1]
        for id, notes, strain in self._provinces(who.name or Name("", tuple(sites))):
            coast = who.name.coast if who.name else None
            for type in [who.type] if who.type else [UnitType.FLEET] if coast else list(UnitType):
                places = self.board.places(id) if type is UnitType.FLEET else [Place(id)]
                if len(places) > 1 and (coast or self.strict):
                    places = [Place(id, coast)]
                for place in places:
                    unit = Unit(self.power, type, place)
                    vague = not (who.name and who.type)
                    yield _UnitReading(
                        unit, (Note(Liberty.UNIT, meant=unit),) if vague else notes, strain
                    )

    def _helped_units(self, who: Who, moving: bool) -> Iterator[_UnitReading]:
        units = self.position.units
        if who.name is None:
            # With no province named, it takes a type or a power to pick a unit out.
            for unit in units.values() if who.power or (who.type and moving) else ():
                if unit.power == (who.power or self.power) and who.type in (None, unit.type):
                    yield _UnitReading(unit, (Note(Liberty.UNIT, meant=unit),))
            return
        for id, notes, strain in self._provinces(who.name):
            if id in units:
                for unit, doubt in self._fleet_or_army(units[id], who):
                    yield self._as_described(unit, who, notes, strain + doubt)
            elif not strain:
                at_sea = self.board.provinces[id].terrain is Terrain.SEA
                type = who.type or (UnitType.FLEET if at_sea else UnitType.ARMY)
                yield _UnitReading(
                    Unit(who.power or self.power, type, Place(id)), notes, _WRONG_LABEL
                )

    def _orders(self, draft: Draft, unit: Unit) -> Iterator[Settled]:
        match draft.verb:
            case Verb.MOVE | Verb.RETREAT if draft.to:
                yield from self._moves(draft, unit, draft.to)
            case Verb.HOLD if draft.to is None or unit.province in draft.to.provinces:
                yield Settled(orders.Hold(unit))
            case Verb.CONVOY if draft.to and draft.helped.is_blank and unit.type is UnitType.ARMY:
                yield from self._moves(draft._replace(by_sea=True), unit, draft.to)  # A Yor C Nwy
            case Verb.SUPPORT | Verb.CONVOY:
                yield from self._helps(draft, unit)
            case Verb.BOARD:
                yield from self._boardings(draft, unit)
            case Verb.DISBAND:
                yield Settled(orders.Disband(unit))
            case Verb.RETREAT if self.kind is PhaseKind.ADJUSTMENT:
                yield Settled(orders.Disband(unit))  # njudge's "R" for remove
            case Verb.BUILD:
                yield Settled(orders.Build(unit))

    def _moves(self, draft: Draft, unit: Unit, name: Name) -> Iterator[Settled]:
        retreating = self.kind is PhaseKind.RETREAT or draft.verb is Verb.RETREAT
        for to, notes, strain in self._destinations(name, unit):
            if retreating:
                yield Settled(orders.Retreat(unit, to), notes, strain)
            elif to.province == unit.province and not self.strict:
                # "A Den-Den" is a hold, but "F Nth-Nor" is not, nor is a change of coast.
                if self._stays(draft, name, unit):
                    yield Settled(orders.Hold(unit), (Note(Liberty.STAYS),), strain)
                else:
                    yield Settled(orders.Move(unit, to), notes, _SLIP)
            else:
                walks = unit.type is UnitType.FLEET or self.board.landings(unit, to.province)
                yield Settled(orders.Move(unit, to, draft.by_sea and bool(walks)), notes, strain)

    @staticmethod
    def _stays(draft: Draft, name: Name, unit: Unit) -> bool:
        named = name.exact == unit.province or name.provinces == (unit.province,)
        return bool(named and draft.unit.name and name.coast in (None, unit.place.coast))

    def _destinations(self, name: Name, unit: Unit) -> Iterator[tuple[Place, _Notes, int]]:
        for id, notes, strain in self._provinces(name):
            if unit.type is UnitType.ARMY or unit.aboard or not self.board.provinces[id].coasts:
                yield Place(id), notes, strain
            elif name.coast or self.strict or not (coasts := self.board.landings(unit, id)):
                yield Place(id, name.coast), notes, strain
            else:
                for place in coasts:
                    yield place, (*notes, Note(Liberty.COAST, meant=place)), strain

    def _boardings(self, draft: Draft, unit: Unit) -> Iterator[Settled]:
        """An army's half is a move to the sea, and the fleet's an order of its own."""
        if unit.type is UnitType.FLEET:
            army = draft.helped._replace(type=UnitType.ARMY)
            for helped, notes, strain in self._helped_units(army, moving=True):
                yield Settled(orders.TakeAboard(unit, helped), notes, strain)
        elif draft.helped.name:
            for id, notes, strain in self._provinces(draft.helped.name):
                if id in self.board.seas:
                    yield Settled(orders.Move(unit, Place(id)), notes, strain)

    def _helps(self, draft: Draft, unit: Unit) -> Iterator[Settled]:
        for helped, notes, strain in self._helped_units(draft.helped, bool(draft.to)):
            if draft.to is None:
                if draft.verb is Verb.SUPPORT and not draft.of_move:
                    yield Settled(orders.Support(unit, helped), notes, strain)
                continue
            stays = self._stays(draft._replace(unit=draft.helped), draft.to, helped)
            if stays and draft.verb is Verb.SUPPORT and not (self.strict or draft.by_sea):
                yield Settled(orders.Support(unit, helped), notes, strain)  # A Par S F Bre-Bre
                continue
            for id, more_notes, more_strain in self._provinces(draft.to):
                split = helped.type is UnitType.FLEET and self.board.provinces[id].coasts
                to = Place(id, draft.to.coast if split else None)
                order = (
                    orders.Support(unit, helped, to)
                    if draft.verb is Verb.SUPPORT
                    else orders.Convoy(unit, helped, to)
                )
                yield Settled(order, notes + more_notes, strain + more_strain)


def _is_literal(reading: Settled) -> bool:
    return all(note.liberty is not Liberty.NAME for note in reading.notes)


def _with_typo(reading: Settled, draft: Draft) -> Settled:
    if not draft.typo:
        return reading
    return reading._replace(notes=(*reading.notes, Note(Liberty.VERB, draft.typo)))
