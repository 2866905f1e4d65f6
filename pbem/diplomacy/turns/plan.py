"""All that one power has on file for a turn, and its JSON."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from pydantic import TypeAdapter

from pbem.diplomacy.model.board import Unit
from pbem.diplomacy.model.codec import decode, encode
from pbem.diplomacy.model.orders import Build, Order, Waive
from pbem.diplomacy.model.phase import Phase, PhaseKind
from pbem.diplomacy.turns.facts import ALWAYS, Condition


class Goal(StrEnum):
    """Named as the grammar's aims are."""

    ENEMY_CENTRE = auto()
    NEUTRAL_CENTRE = auto()
    OWN_CENTRE = auto()
    ANY_CENTRE = auto()
    HOMEWARD = auto()
    ANYWHERE = auto()
    OFF = auto()


@dataclass(frozen=True)
class Aim:
    """A retreat by rule, for one unit or for all."""

    unit: Unit | None
    goal: Goal


@dataclass(frozen=True)
class FirstCall:
    """The power's other units leave to this one the place that it retreats to."""

    unit: Unit
    province: str | None


Wish: TypeAlias = Order | Aim | FirstCall


class PlanEntry(NamedTuple):
    phase: Phase
    wish: Wish
    when: Condition = ALWAYS

    @property
    def unit(self) -> Unit | None:
        return None if isinstance(self.wish, Waive) else self.wish.unit

    @property
    def subject(self) -> tuple[Phase, str, str | None]:
        """Entries with the same subject are alternatives, and a later mail replaces them all."""
        sort = type(self.wish).__name__ if isinstance(self.wish, Build | Waive | FirstCall) else ""
        return self.phase, sort, self.unit.berth if self.unit else None


@dataclass(frozen=True)
class Plan:
    orders: tuple[Order, ...] = ()  # for the phase at hand, where nothing is left to depend on
    later: tuple[PlanEntry, ...] = ()  # for the turn's other phases, best first
    separate: bool = False
    unsure: "Plan | None" = None  # orders that wait for a YES or a NO

    def __bool__(self) -> bool:
        return bool(self.orders or self.later or self.separate or self.unsure)

    @property
    def wishes(self) -> tuple[Wish, ...]:
        return (*self.orders, *(entry.wish for entry in self.later))

    def plus(self, other: "Plan") -> "Plan":
        """The orders and entries of both, and nothing else of either."""
        return Plan((*self.orders, *other.orders), (*self.later, *other.later))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Plan":
        later = map(_entry, data.get("later", ()))
        unsure = cls.from_dict(data["unsure"]) if "unsure" in data else None
        orders = tuple(map(decode, data["orders"]))
        return cls(orders, tuple(later), data.get("separate", False), unsure)

    def to_dict(self) -> dict[str, Any]:
        more = {
            "later": [_stored(entry) for entry in self.later],
            "separate": self.separate,
            "unsure": self.unsure and self.unsure.to_dict(),
        }
        orders = [encode(order) for order in self.orders]
        return {"orders": orders} | {key: value for key, value in more.items() if value}


def ranked(entries: Iterable[PlanEntry]) -> list[PlanEntry]:
    """As written, except that a unit's plain order is what it does if no condition is met."""
    done: list[PlanEntry] = []
    for entry in entries:
        plain = [each.subject == entry.subject and each.when == ALWAYS for each in done]
        ahead = entry.when != ALWAYS and entry.unit and True in plain
        if isinstance(entry.wish, Waive) or entry not in done:
            done.insert(plain.index(True) if ahead else len(done), entry)
    return done


def superseded(old: Sequence[PlanEntry], new: Sequence[PlanEntry]) -> list[PlanEntry]:
    """New orders replace old ones unit by unit, and new builds and removals count first."""
    subjects = {entry.subject for entry in new}
    kept = [entry for entry in old if entry.subject not in subjects]
    winter = [entry for entry in new if entry.phase.kind is PhaseKind.ADJUSTMENT]
    if winter:  # an earlier waive is the first to give way
        kept.sort(key=lambda entry: isinstance(entry.wish, Waive) and entry.when == ALWAYS)
    return [*winter, *kept, *(entry for entry in new if entry not in winter)]


@cache
def _json(name: str) -> TypeAdapter[Any]:
    types: dict[str, Any] = {"when": Condition, "Aim": Aim, "FirstCall": FirstCall}
    return TypeAdapter(types[name])


def _stored(entry: PlanEntry) -> dict[str, Any]:
    wish, name = entry.wish, type(entry.wish).__name__
    data = {"phase": str(entry.phase), "when": _json("when").dump_python(entry.when, mode="json")}
    if isinstance(wish, Aim | FirstCall):
        return data | {"rule": name, "terms": _json(name).dump_python(wish, mode="json")}
    return data | {"order": encode(wish)}


def _entry(data: Mapping[str, Any]) -> PlanEntry:
    rule = data.get("rule")
    wish = _json(rule).validate_python(data["terms"]) if rule else decode(data["order"])
    return PlanEntry(Phase.parse(data["phase"]), wish, _json("when").validate_python(data["when"]))
