"""What is said of a piece that was refused, or read loosely. Worded only when asked for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from pbem.diplomacy.model.board import Place, Unit
from pbem.diplomacy.model.names import provinces_named
from pbem.diplomacy.model.orders import Build, Disband, Hold, Move, Order, Retreat, places_in
from pbem.diplomacy.model.phase import PhaseKind
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.rules.in_force import fault

LONGEST_QUOTATION = 100
_BUILDS_SHOWN = 8  # every choice on the standard board


class ProblemKind(StrEnum):
    UNREADABLE = "unreadable"
    AMBIGUOUS = "ambiguous"
    ILLEGAL = "illegal"
    NOT_AN_ORDER = "not taken as an order"


class Cause(Enum):
    """Why a piece was refused. Each has a macro of its name in `problems.txt`."""

    GARBLED = auto()
    UNKNOWN_PLACE = auto()
    INCOMPLETE = auto()
    TOO_MANY_PROBLEMS = auto()

    SEVERAL_READINGS = auto()
    ALTERNATIVES = auto()
    ORDERED_TWICE = auto()
    UNCLEAR_REFERENCE = auto()

    IMPOSSIBLE = auto()
    NOT_YOURS = auto()
    BAD_ROUTE = auto()
    NO_MOVES = auto()
    SURPLUS = auto()

    QUESTION = auto()
    NEGATION = auto()
    CONDITION = auto()
    THOUGHT = auto()
    OTHER_HEADING = auto()
    LETTER = auto()
    WITHDRAWN = auto()
    OUTRANKED = auto()

    @property
    def kind(self) -> ProblemKind:
        match self:
            case Cause.GARBLED | Cause.UNKNOWN_PLACE | Cause.INCOMPLETE | Cause.TOO_MANY_PROBLEMS:
                return ProblemKind.UNREADABLE
            case Cause.SEVERAL_READINGS | Cause.ALTERNATIVES:
                return ProblemKind.AMBIGUOUS
            case Cause.ORDERED_TWICE | Cause.UNCLEAR_REFERENCE:
                return ProblemKind.AMBIGUOUS
            case Cause.IMPOSSIBLE | Cause.NOT_YOURS | Cause.BAD_ROUTE | Cause.SURPLUS:
                return ProblemKind.ILLEGAL
            case Cause.NO_MOVES:
                return ProblemKind.ILLEGAL
        return ProblemKind.NOT_AN_ORDER


@dataclass(frozen=True)
class Problem:
    """A piece of the text that was not filed. `str()` explains it to its writer."""

    cause: Cause
    text: str
    position: Position = field(repr=False, compare=False)
    power: str
    unit: Unit | None = None  # the writer's unit that it was about
    readings: tuple[Order, ...] = ()  # the orders that it might have been
    detail: str = ""  # the word, heading or number that the cause speaks of

    @property
    def kind(self) -> ProblemKind:
        return self.cause.kind

    def __str__(self) -> str:
        return _say(self.position, "problems.txt", "problem", self, _Wording(self.position))


class Liberty(Enum):
    """A way in which an order was read loosely. Each has a macro of its name in `notes.txt`."""

    NAME = auto()
    UNIT_TYPE = auto()
    NATIONALITY = auto()
    COAST = auto()
    UNIT = auto()
    STAYS = auto()
    VERB = auto()
    REPLACES = auto()


@dataclass(frozen=True)
class Note:
    liberty: Liberty
    written: str = ""
    meant: Place | Unit | None = None


def word_notes(position: Position, notes: tuple[Note, ...]) -> str:
    said = (_say(position, "notes.txt", note.liberty.name, note) for note in notes)
    return "; ".join(dict.fromkeys(said))


def explain(position: Position, order: Order) -> str:
    """Why an order is impossible, as a clause: "a fleet cannot go inland". Empty if it is not."""
    found = fault(position, order)
    return _say(position, "faults.txt", found.name, order, position) if found else ""


def clip(text: str) -> str:
    text = _one_line(text)
    return text if len(text) <= LONGEST_QUOTATION else text[: LONGEST_QUOTATION - 3] + "..."


@dataclass(frozen=True)
class _Wording:
    """What the templates may ask about the position."""

    position: Position

    def rivals(self, readings: tuple[Order, ...]) -> list[Place]:
        """The places in which the readings first differ, if they do."""
        for places in zip(*map(places_in, readings), strict=False):
            provinces = dict.fromkeys(Place(place.province) for place in places)
            if len(provinces) > 1:
                return list(provinces)
        return []

    def coasted(self, readings: tuple[Order, ...]) -> Place | None:
        """The province of which the readings name different coasts."""
        for places in zip(*map(places_in, readings), strict=False):
            if len({place for place in places if place.coast}) > 1:
                return Place(places[0].province)
        return None

    def why(self, order: Order) -> str:
        return explain(self.position, order)

    def meant(self, problem: Problem) -> Unit | None:
        """The writer's unit that a piece is about, or else the first of his that it names."""
        position = self.position
        own = position.dislodged_of(problem.power) or position.units_of(problem.power)
        words = re.findall(r"[^\W\d_]{3,}", problem.text)
        named = (provinces_named(position.board, word) for word in words)
        there = (unit for places in named for unit in own if places == [unit.province])
        is_winter = position.phase.kind is PhaseKind.ADJUSTMENT
        return problem.unit or (None if is_winter else next(there, None))

    def examples(self, power: str, unit: Unit | None) -> list[Order]:
        """Legal orders to show: the unit's own choices, or else something for the power."""
        legal = [order for order in self._tries(power, unit) if not fault(self.position, order)]
        if legal and not unit:
            legal = legal[: _BUILDS_SHOWN if isinstance(legal[0], Build) else 2]
        return legal

    def _tries(self, power: str, unit: Unit | None) -> Iterator[Order]:
        position = self.position
        if position.phase.kind is PhaseKind.RETREAT:
            for each in (
                [unit] if unit and unit in position.dislodged else position.dislodged_of(power)
            ):
                yield from (Retreat(each, to) for to in position.dislodged[each])
                yield Disband(each)
            return
        yield from map(Build, position.buildable(power))
        for each in [unit] if unit else position.units_of(power):
            yield from (Move(each, to) for to in position.board.neighbours(each.type, each.place))
            yield from (Hold(each), Disband(each))


def _say(position: Position, template: str, macro: str, *values: object) -> str:
    from pbem.diplomacy.wording import templates  # Jinja is slow to load, and not always needed

    return _one_line(templates(position.board, __package__).say(template, macro, *values))


def _one_line(text: str) -> str:
    return " ".join(text.split())
