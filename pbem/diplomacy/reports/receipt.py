"""What a player is told of his orders. Nothing here sees another power's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from pbem.diplomacy.model.board import Unit
from pbem.diplomacy.model.orders import Disband, Order
from pbem.diplomacy.model.phase import Phase, PhaseKind
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.reading.problems import Cause, Problem, explain
from pbem.diplomacy.reports.slips import Slip, find_slips
from pbem.diplomacy.rules.adjudication.adjustments import removal_sequence
from pbem.diplomacy.rules.in_force import rulebook
from pbem.diplomacy.turns.amendments import Amendment, berth_of, passengers_of, still_due, unordered
from pbem.diplomacy.turns.intake import RefusedPassage
from pbem.diplomacy.wording import templates


class _Listed(NamedTuple):
    order: Order
    note: str  # how it was read, if loosely
    impossible: str  # why; only a strict reading files such an order


@dataclass(frozen=True)
class Receipt:
    position: Position
    power: str
    change: Amendment
    problems: Sequence[Problem | RefusedPassage]
    notes: Mapping[Order, str]
    unsure: Sequence[Order] = ()  # those that fill its gaps if their writer does not answer

    @property
    def still_due(self) -> int:
        return still_due(self.position, self.power, self.change.orders)

    def listing(self, turn: Phase | None = None) -> str:
        orders = (*self.change.orders, *self.unsure)
        ordered = {berth_of(order) for order in orders}
        passengers = passengers_of(self.position, self.power)
        return self._say(
            "listing",
            self.position,
            self._entries(self.change.orders),
            unordered(self.position, self.power, orders),
            still_due(self.position, self.power, orders),
            self._forced_removals(orders),
            None if self.unsure else turn or self.position.phase,
            [army for army in passengers if army.berth not in ordered],
        )

    def lines(self, orders: Sequence[Order]) -> str:
        return self._say("lines", self._entries(orders))

    def remarks(self) -> str:
        change = self.change
        refused = {problem.unit.berth for problem in self.problems if problem.unit}
        problems = (each for each in self.problems if isinstance(each, Problem))
        unwanted = (each.readings for each in problems if each.cause is Cause.NEGATION)
        refused |= {berth_of(order) or "" for orders in unwanted for order in orders}
        standing = [
            order
            for order in change.orders
            if berth_of(order) in refused and order not in change.taken
        ]
        due = self.position.orders_due(self.power)
        return self._say("remarks", self.problems, change, due, standing, self._slips)

    def cautions(self) -> str:
        """The part of the remarks that other orders could make untrue."""
        return self._say("cautions", self._slips) if self._slips else ""

    @cached_property
    def _slips(self) -> list[Slip]:
        return find_slips(self.position, (*self.change.orders, *self.unsure))

    def _entries(self, orders: Sequence[Order]) -> list[_Listed]:
        return [_Listed(it, self.notes.get(it, ""), explain(self.position, it)) for it in orders]

    def _forced_removals(self, orders: Sequence[Order]) -> list[Unit]:
        position = self.position
        if position.phase.kind is not PhaseKind.ADJUSTMENT or position.adjustment(self.power) >= 0:
            return []
        sequence = removal_sequence(position, self.power)
        ordered = (order.unit for order in orders if isinstance(order, Disband))
        gone = [unit for each in ordered for unit in rulebook(position.board).removed_with(each)]
        kept = [unit for unit in sequence if unit not in gone]
        return kept[: still_due(position, self.power, orders)]

    def _say(self, macro: str, *values: Any) -> str:
        return templates(self.position.board).say("receipt.txt", macro, *values)
