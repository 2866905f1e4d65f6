"""What a player is told of his orders for a whole turn. Nothing here sees another power's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, groupby
from typing import Any, NamedTuple

from pbem.diplomacy.model.board import Unit
from pbem.diplomacy.model.orders import Build, Disband, Order, Retreat
from pbem.diplomacy.model.phase import Phase, PhaseKind
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.reports.receipt import Receipt
from pbem.diplomacy.reports.slips import find_slips
from pbem.diplomacy.rules.in_force import fault
from pbem.diplomacy.turns.amendments import Amendment, amend, units_to_order
from pbem.diplomacy.turns.facts import ALWAYS, Condition, cover_all_cases
from pbem.diplomacy.turns.intake import Intake, RefusedPassage
from pbem.diplomacy.turns.outlook import Outlook
from pbem.diplomacy.turns.plan import Aim, FirstCall, Plan, PlanEntry, Wish, superseded
from pbem.diplomacy.turns.play import Step, play
from pbem.diplomacy.turns.unsure import unanswered, waiting
from pbem.diplomacy.wording import templates
from pbem.text import marks

MOST_ENTRIES = 200  # on file for one power


class _Group(NamedTuple):
    when: Condition
    wishes: list[Wish]


class _Gaps(NamedTuple):
    """What a later phase still lacks."""

    due: int = 0
    given: int = 0
    unordered: Sequence[Unit] = ()
    uncovered: Sequence[Unit] = ()  # ordered only under conditions, of which none may be met
    removals: Sequence[Unit] = ()  # that the rules would make
    lacking: Sequence[str] = ()  # "builds" and "removals", if they may fall due and none is listed


@dataclass(frozen=True)
class TurnReceipt:
    outlook: Outlook
    power: str
    old: Plan
    intake: Intake

    @cached_property
    def change(self) -> Amendment:
        return amend(self.outlook.position, self.power, self.old.orders, self.intake.sure.orders)

    @cached_property
    def taken(self) -> list[PlanEntry]:
        """Of the entries for later phases: all, or none if the file would overflow."""
        fits = len(superseded(self.old.later, self.intake.sure.later)) <= MOST_ENTRIES
        return list(self.intake.sure.later) if fits else []

    @cached_property
    def plan(self) -> Plan:
        asked = self.old.separate if self.intake.separate is None else self.intake.separate
        later, intake = tuple(superseded(self.old.later, self.taken)), self.intake
        plan = Plan(self.change.orders, later, asked, self.old.unsure)
        unsure = waiting(self.outlook.position, self.power, plan, intake.sure, intake.unsure)
        return replace(plan, unsure=unsure and replace(unsure, later=unsure.later[:MOST_ENTRIES]))

    @property
    def count_taken(self) -> int:
        asked = self.intake.separate is not None
        return (
            _count(Plan(self.change.taken, tuple(self.taken))) + _count(self.intake.unsure) + asked
        )

    @property
    def count_unsure(self) -> int:
        return _count(self.plan.unsure or Plan())

    @property
    def count_refused(self) -> int:
        count = len(self._now.problems) + len(self.intake.sure.orders) - len(self.change.taken)
        return count or int(self.intake.early_retreats and not self.count_taken)

    @property
    def still_due(self) -> int:
        return self._now.still_due + sum(gaps.due - gaps.given for gaps in self._gaps.values())

    @property
    def count_due(self) -> int:
        later = sum(gaps.due for gaps in self._gaps.values())
        return self.outlook.position.orders_due(self.power) + later

    def summary(self) -> str:
        return self._say("receipt.txt", "summary", self.count_due - self.still_due, self.count_due)

    def listing(self) -> str:
        return marks.joined([self._sure_listing(), self._unsure_listing()])

    def _unsure_listing(self) -> str:
        position, plan = self.outlook.position, self.plan
        if plan.unsure is None:
            return ""
        played = unanswered(position, self.power, plan)
        now = [PlanEntry(position.phase, order) for order in plan.unsure.orders]
        lines = [
            (entry, entry.wish in played.orders if entry in now else entry in played.later)
            for entry in (*now, *plan.unsure.later)
        ]
        return self._say("turn.txt", "unsure", lines, self.power, self.intake.notes, self.outlook)

    def _sure_listing(self) -> str:
        if len(self.outlook.phases) == 1 or not self.outlook.may_file(self.power):
            return self._now.listing(self.outlook.chief)
        now = (
            self._now.listing()
            if self.outlook.position.orders_due(self.power) or self.plan.orders
            else ""
        )
        return self._sections(now, self.plan.later, self._gaps, self.plan.separate or None)

    def orders_on_file(self) -> str:
        sure = self._now.lines(self.change.orders)
        if len(self.outlook.phases) > 1:
            sure = self._sections(sure, self.plan.later, {}, self.plan.separate or None)
        return marks.joined([sure, self._unsure_listing()])

    def echo(self) -> str:
        unsure = self.intake.unsure
        now = self._now.lines((*self.change.taken, *unsure.orders))
        if len(self.outlook.phases) == 1:
            return now
        return self._sections(now, [*self.taken, *unsure.later], {}, self.intake.separate)

    def cautions(self) -> str:
        return self._now.cautions()

    def remarks(self) -> str:
        replaced = [entry for entry in self.old.later if entry not in self.plan.later]
        slips = find_slips(*self.foreseen_moves) if self.foreseen_moves else []
        return self._say(
            "turn.txt",
            "remarks",
            self._now.remarks(),
            self.power,
            self.intake,
            replaced,
            slips,
            self._not_coming(),
            self._clashes(),
        )

    @cached_property
    def foreseen_moves(self) -> tuple[Position, list[Order]] | None:
        """Moves that follow retreats or builds, with the power's own units as it plans them."""
        step = self._foreseen.get(self.outlook.chief)
        if step is None or self.outlook.chief.kind is not PhaseKind.MOVEMENT:
            return None
        foreign = {at: u for at, u in self.outlook.position.units.items() if u.power != self.power}
        own = {at: u for at, u in step.played.before.units.items() if u.power == self.power}
        position = replace(step.played.before, units=foreign | own)
        return position, [order for order in step.orders if not fault(position, order)]

    @cached_property
    def _now(self) -> Receipt:
        problems = list(self.intake.problems)
        if self.intake.sure.later and not self.taken:
            problems.append(RefusedPassage(self._say("turn.txt", "overflow", MOST_ENTRIES)))
        position, notes = self.outlook.position, self.intake.notes
        spare = unanswered(position, self.power, self.plan).orders[len(self.plan.orders) :]
        return Receipt(position, self.power, self.change, problems, notes, spare)

    @cached_property
    def _foreseen(self) -> dict[Phase, Step]:
        """The later phases, were this power alone to order. Nobody can foresee past the moves."""
        if self.outlook.moves_first or len(self.outlook.phases) == 1:
            return {}
        steps = play(self.outlook, {self.power: self.plan}, fair=True)
        return {step.played.before.phase: step for step in steps[1:]}

    @cached_property
    def _gaps(self) -> dict[Phase, _Gaps]:
        if not self.outlook.may_file(self.power):
            return {}
        return {phase: self._gaps_in(phase) for phase in self.outlook.phases[1:]}

    def _gaps_in(self, phase: Phase) -> _Gaps:
        entries = [entry for entry in self.plan.later if entry.phase == phase]
        step = self._foreseen.get(phase)
        if phase.kind is PhaseKind.ADJUSTMENT:
            return self._gaps_in_winter(entries, step)
        units = units_to_order(step.played.before if step else self.outlook.position, self.power)
        unordered, uncovered = [], []
        for unit in units if step or phase.kind is PhaseKind.RETREAT else ():
            whens = [
                entry.when
                for entry in entries
                if (entry.unit or unit).berth == unit.berth
                and not isinstance(entry.wish, FirstCall)
            ]
            if not whens:
                unordered.append(unit)
            elif not cover_all_cases(whens):
                uncovered.append(unit)
        due = len(units) if step else 0
        return _Gaps(due, due and due - len(unordered), unordered, uncovered)

    def _gaps_in_winter(self, entries: Sequence[PlanEntry], step: Step | None) -> _Gaps:
        due = step.played.before.orders_due(self.power) if step else 0
        rulings = step.played.rulings if step else ()
        supplied = [r.order for r in rulings if r.by_default and r.order.power == self.power]
        removals = [order.unit for order in supplied if isinstance(order, Disband)]
        listed = {isinstance(entry.wish, Disband) for entry in entries}
        lacking = ["builds"] if self.outlook.moves_first and False not in listed else []
        if self.outlook.may_remove(self.power) and True not in listed and not removals:
            lacking.append("removals")
        return _Gaps(due, due - len(supplied), removals=removals, lacking=lacking)

    def _not_coming(self) -> list[Unit]:
        """Units that have moves, but that none of the power's retreats or builds would bring."""
        wishes = self.plan.wishes
        if any(isinstance(wish, Aim) for wish in wishes):
            return []
        coming = {wish.unit for wish in wishes if isinstance(wish, Build)}
        coming |= {w.unit._replace(place=w.to) for w in wishes if isinstance(w, Retreat)}
        there = {*self.outlook.position.units, *(unit.province for unit in coming)}
        movers = (e.unit for e in self.plan.later if e.phase.kind is PhaseKind.MOVEMENT)
        return [unit for unit in dict.fromkeys(movers) if unit and unit.province not in there]

    def _clashes(self) -> list[tuple[Retreat, Retreat]]:
        """Two lists that start with the same place."""
        wishes = [entry.wish for entry in self.plan.later]
        callers = {wish.unit for wish in wishes if isinstance(wish, FirstCall)}
        firsts = {w.unit: w for w in reversed(wishes) if isinstance(w, Retreat)}
        pairs = combinations((firsts[unit] for unit in sorted(firsts.keys() - callers, key=str)), 2)
        return [(one, other) for one, other in pairs if one.to.province == other.to.province]

    def _sections(
        self,
        now: str,
        entries: Sequence[PlanEntry],
        gaps: dict[Phase, _Gaps],
        separate: bool | None,
    ) -> str:
        later = [
            (
                phase,
                _groups([each for each in entries if each.phase == phase]),
                gaps.get(phase, _Gaps()),
            )
            for phase in self.outlook.phases[1:]
        ]
        shown = (self.outlook, self.power, now, later, self.intake.notes, separate)
        return self._say("turn.txt", "sections", *shown)

    def _say(self, template: str, macro: str, *values: Any) -> str:
        return templates(self.outlook.position.board).say(template, macro, *values)


def _count(plan: Plan) -> int:
    return len(plan.orders) + len({entry.subject for entry in plan.later})


def _groups(entries: Sequence[PlanEntry]) -> list[_Group]:
    """Builds are ranked as they stand. Of other orders, those that depend on nothing come first."""
    conditional = {entry.subject for entry in entries if entry.when != ALWAYS}

    def rank(entry: PlanEntry) -> int:
        if entry.phase.kind is PhaseKind.ADJUSTMENT or entry.when != ALWAYS:
            return 1
        return 2 if entry.subject in conditional else 0

    grouped = groupby(sorted(entries, key=rank), key=lambda entry: entry.when)
    return [_Group(when, [entry.wish for entry in alike]) for when, alike in grouped]
