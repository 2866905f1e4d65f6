"""Who plays which powers, where that is not one each."""

from dataclasses import dataclass, replace
from functools import cache

from pbem.diplomacy.model.board import Board
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.rules.play import Adjudication, adjudicate


@dataclass(frozen=True)
class Neutral:
    """In the game for two, a power that is left in peace for a year and then goes to a player."""

    power: str
    land: tuple[str, ...]
    year: int
    goes_to: str  # a seat; secret until that year's centres have been counted


@dataclass(frozen=True)
class Table:
    groups: tuple[tuple[str, ...], ...] = ()  # a seat's powers, if several; the first is its id
    unplayed: tuple[str, ...] = ()
    neutral: Neutral | None = None  # it is among the unplayed

    def __bool__(self) -> bool:
        return bool(self.groups or self.unplayed)

    def group_of(self, power: str) -> tuple[str, ...]:
        """All the powers of whoever plays this one."""
        return next((group for group in self.groups if power in group), (power,))

    def seat_of(self, power: str) -> str:
        return self.group_of(power)[0]

    def winning_group(self, position: Position) -> tuple[str, ...] | None:
        target = joint_victory(position.board)
        for group in self.groups:
            own = sum(owner in group for owner in position.centres.values())
            if own >= target > 0:
                return group
        return None

    def board(self, whole: Board) -> Board:
        return _closed(whole, self.neutral.land) if self.neutral else whole

    def after(self, year: int) -> "Table":
        """As it stands once the centres of this year have been counted."""
        if (neutral := self.neutral) is None or year < neutral.year:
            return self
        groups = (
            (*group, neutral.power) if neutral.goes_to in group else group for group in self.groups
        )
        return Table(tuple(groups), tuple(each for each in self.unplayed if each != neutral.power))

    def without_retreats(self, played: Adjudication) -> Adjudication:
        """A unit of an unplayed power that is dislodged is removed."""
        position = played.position
        gone = [unit for unit in position.dislodged if unit.power in self.unplayed]
        if not gone:
            return played
        left = {unit: to for unit, to in position.dislodged.items() if unit not in gone}
        position = replace(position, dislodged=left)
        fates = {unit: replace(played.dislodged[unit], retreats=()) for unit in gone}
        return replace(
            played,
            position=position if left else adjudicate(position, ()).position,
            dislodged={**played.dislodged, **fates},
        )


def joint_victory(board: Board) -> int:
    """The centres with which one player's powers win together: 24, where one alone needs 18."""
    return -(-board.victory * 4 // 3)


@cache
def _closed(board: Board, land: tuple[str, ...]) -> Board:
    borders = {
        type: {
            place: tuple(to for to in beside if (to.province in land) == (place.province in land))
            for place, beside in by_place.items()
        }
        for type, by_place in board.borders.items()
    }
    return replace(board, borders=borders)
