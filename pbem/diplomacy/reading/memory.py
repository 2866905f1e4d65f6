"""What a text has asked for so far, which its later clauses lean on."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto

from pbem.diplomacy.phase import PhaseKind
from pbem.diplomacy.position import Position
from pbem.diplomacy.reading.clauses import Clause
from pbem.diplomacy.reading.drafts import Draft, Who
from pbem.diplomacy.reading.problems import Cause
from pbem.diplomacy.reading.tokens import Name, Tag


class Retraction(Enum):
    """How much of what came before is taken back, unless a new order for the unit explains it."""

    LIKE = auto()  # "no wait", "instead": the last order, if the new one does the same job
    SWAP = auto()  # "make that": the last order, if a new one follows
    LAST = auto()  # "scratch that"
    FIRST = auto()  # "ignore the first one"
    ALL = auto()  # "ignore the above"


@dataclass(slots=True)
class Request:
    """One thing that the writer asks for, or seems to."""

    clause: Clause
    draft: Draft | None = None
    doubt: Cause | None = None
    detail: str = ""
    corrects: int = 0  # it may replace the orders of this many requests from the start
    retraction: Retraction | None = None
    excepts: bool = False  # "...except Paris"
    guessed_verb: bool = False


class Memory:
    def __init__(self, position: Position, power: str) -> None:
        self.position, self.power = position, power
        self.requests: list[Request] = []
        self.first: Draft | None = None  # the earliest order that was meant
        self.last: Draft | None = None  # and the latest
        self.last_line = -1
        self.musing = False  # an order that was not meant has come since
        self.topic: Who | None = None  # a unit that has just been named, with nothing to do yet
        self.aim: Name | None = None  # what "there" stands for
        self._moves: dict[str, list[Draft]] = defaultdict(list)  # by the provinces at either end
        own = (*position.units_of(power), *position.dislodged_of(power))
        self._own = {unit.province: unit for unit in own}
        adjusting = position.phase.kind is PhaseKind.ADJUSTMENT
        self.adjustment = position.adjustment(power) if adjusting else 0

    def add_move(self, move: Draft) -> None:
        for name in filter(None, (move.unit.name, move.to)):
            for province in name.provinces:
                self._moves[province] = [*self._moves[province][-2:], move]

    def move_to(self, name: Name) -> Draft | None:
        """The writer's move to a province, if there is just one."""
        return _only({move for move in self._moves_at(name) if meet(move.to, name)})

    def move_from(self, name: Name) -> Draft | None:
        return _only({move for move in self._moves_at(name) if meet(move.unit.name, name)})

    def _moves_at(self, name: Name) -> list[Draft]:
        return [move for id in name.provinces for move in self._moves.get(id, ())]

    def is_own(self, name: Name | None) -> bool:
        return name is not None and not self._own.keys().isdisjoint(name.provinces)

    def reaches(self, start: Name | None, end: Name) -> bool:
        """Whether the writer has a unit in one province that is next to the other."""
        units = [self._own[id] for id in (start.provinces if start else ()) if id in self._own]
        return any(self.position.board.landings(u, id) for u in units for id in end.provinces)


def places(clause: Clause) -> list[Name]:
    return [token.name for token in clause.tokens if token.tag is Tag.PLACE and token.name]


def meet(one: Name | None, other: Name) -> bool:
    return one is not None and not set(one.provinces).isdisjoint(other.provinces)


def _only(moves: set[Draft]) -> Draft | None:
    return moves.pop() if len(moves) == 1 else None
