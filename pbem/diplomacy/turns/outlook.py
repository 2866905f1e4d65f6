"""The phases that one deadline decides, and what may come of them. All of it is public."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from pbem.diplomacy.model.board import Place, Unit
from pbem.diplomacy.model.orders import Build
from pbem.diplomacy.model.phase import Phase, PhaseKind, Season
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.rules.in_force import fault, rulebook
from pbem.diplomacy.turns.amendments import has_choice, units_to_order
from pbem.diplomacy.turns.facts import Event, Fact, Kind
from pbem.diplomacy.turns.table import Table


def phases_of_turn(position: Position, seasons: str, last_year: int) -> tuple[Phase, ...]:
    """All that it may play. One in which nobody has anything to order is skipped."""
    phases = [position.phase]
    while seasons != "separate":
        last, next = phases[-1], phases[-1].next(position.board.season_years)
        if seasons == "uk":
            stops = next.kind is PhaseKind.MOVEMENT
        else:
            first_winter = last.season is Season.WINTER and last.year == position.board.first_fall
            stops = last.kind is PhaseKind.MOVEMENT or first_winter
        if stops or (next.season is Season.WINTER and next.year == last_year):
            break
        phases.append(next)
    return tuple(phases)


@dataclass(frozen=True)
class Outlook:
    position: Position
    phases: tuple[Phase, ...]
    events: tuple[Event, ...] = ()  # since the last moves were made, they included
    table: Table = field(default_factory=Table)

    def phase(self, kind: PhaseKind) -> Phase | None:
        return next((phase for phase in self.phases if phase.kind == kind), None)

    @property
    def chief(self) -> Phase:
        """The phase that gives the turn its name."""
        return self.phase(PhaseKind.MOVEMENT) or self.phases[-1]

    @property
    def moves_first(self) -> bool:
        return self.position.phase.kind is PhaseKind.MOVEMENT

    @property
    def can_separate(self) -> bool:
        return not self.moves_first and self.chief.season is Season.SPRING and len(self.phases) > 1

    def owes(self, power: str) -> bool:
        """Whether the power has a choice to make, whatever the others do."""
        if power in self.table.unplayed:
            return False
        if has_choice(self.position, power):
            return True
        standing = (unit.power for unit in self.position.units.values())
        moves = self.chief.kind is PhaseKind.MOVEMENT and power in standing
        if self.phase(PhaseKind.ADJUSTMENT) is None:
            return moves
        return has_choice(self.winter, power) or bool(moves and self.winter.centres_of(power))

    def may_file(self, power: str) -> bool:
        if power in self.table.unplayed:
            return False
        aboard = any(army.power == power for army in self.position.passengers)
        if aboard and self.chief.kind is PhaseKind.MOVEMENT:
            return True
        return self.owes(power) or self.position.orders_due(power) > 0 or self.may_remove(power)

    def may_remove(self, power: str) -> bool:
        position = self.position
        if self.phase(PhaseKind.ADJUSTMENT) is None:
            return False
        units = len(position.units_of(power)) + len(position.dislodged_of(power))
        units += sum(fleet.aboard == power for fleet in position.dislodged)
        threatened = {
            to.province
            for unit, retreats in position.dislodged.items()
            for to in retreats
            if unit.power != power
        }
        return units > (
            0 if self.moves_first else len({*self.winter.centres_of(power)} - threatened)
        )

    @cached_property
    def winter(self) -> Position:
        """Were no unit to move or retreat. After the moves, no retreat can give more builds."""
        position = self.position
        if position.phase.season is Season.WINTER:
            return position
        phase = Phase(Season.WINTER, position.phase.year, PhaseKind.ADJUSTMENT)
        centres = position.centres_after_fall(position.units)
        return Position(position.board, phase, position.units, {}, centres)

    # Positions in which every order that may become legal is so.

    def for_builds(self, power: str) -> Position:
        if not self.moves_first:
            return self.winter
        everything = dict.fromkeys(self.position.board.centres, power)
        return replace(self.winter, units={}, centres=everything)

    def for_removals(self, power: str) -> Position:
        if self.position is self.winter or not self.may_remove(power):
            return self.winter
        retreated = {unit.province: unit for unit in self._retreated() if unit.power == power}
        return replace(self.winter, units=retreated | dict(self.position.units), centres={})

    def for_retreats(self, power: str) -> Position:
        position, board = self.position, self.position.board
        if not self.moves_first:
            return position
        dislodged = {
            unit: tuple(
                Place(to.province) if unit.aboard else to  # its army would name no coast
                for to in board.neighbours(unit.type, unit.place)
            )
            for unit in units_to_order(position, power)
        }
        return Position(board, position.phase.next(), {}, dislodged, position.centres)

    @cached_property
    def arrivals(self) -> dict[str, list[Unit]]:
        """The units that may retreat to or be built in each province before the moves."""
        arrivals: dict[str, list[Unit]] = {}
        for unit in dict.fromkeys((*self._retreated(), *self._built())):
            arrivals.setdefault(unit.province, []).append(unit)
        return arrivals

    def _retreated(self) -> Iterator[Unit]:
        board = self.position.board
        for unit, retreats in self.position.dislodged.items():
            yield from (rulebook(board).retreated(board, unit, to) for to in retreats)

    def _built(self) -> Iterator[Unit]:
        if self.moves_first or self.phase(PhaseKind.ADJUSTMENT) is None:
            return
        winter = self.winter
        for power in winter.board.powers:
            yield from (unit for unit in winter.buildable(power) if not fault(winter, Build(unit)))

    def could(self, fact: Fact, before: Phase) -> list[Unit] | None:
        """The units of which a fact could be true before a phase; None if any might do."""
        position, winter_ahead = self.position, self.phase(PhaseKind.ADJUSTMENT)
        anywhere = replace(fact, to=None)
        if self.moves_first and before != position.phase:
            return list(filter(anywhere.fits, position.units.values()))
        if fact.kind is Kind.RETREATS and position.dislodged:
            retreats = position.dislodged.items()
            return [unit for unit, open in retreats if any(fact.fits(unit, to) for to in open)]
        if fact.kind is Kind.BUILDS and winter_ahead and not self.moves_first:
            return list(filter(fact.fits, self._built()))
        if fact.kind is Kind.DISBANDS and not self.moves_first:
            removable = position.units.values() if winter_ahead else ()
            return list(filter(fact.fits, (*position.dislodged, *removable))) or self._lost(fact)
        if fact.kind in (Kind.RETREATS, Kind.DISBANDS):
            return self._lost(anywhere)
        return None if self.events else []

    def _lost(self, fact: Fact) -> list[Unit]:
        gone = (each.unit for each in self.events if each.kind in (Kind.DISLODGED, Kind.DISBANDS))
        return list(filter(fact.fits, dict.fromkeys(gone)))
