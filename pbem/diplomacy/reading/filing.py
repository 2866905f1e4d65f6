"""Weigh the orders of one text against each other: repeats, corrections and one build too many."""

from collections import defaultdict
from dataclasses import dataclass

from pbem.diplomacy.board import Unit
from pbem.diplomacy.legality import Fault, fault
from pbem.diplomacy.orders import Move, Order, Retreat, Waive
from pbem.diplomacy.phase import PhaseKind
from pbem.diplomacy.reading.clauses import HARMLESS
from pbem.diplomacy.reading.drafts import Crowd, Draft, Verb, Who
from pbem.diplomacy.reading.lookalikes import lookalike
from pbem.diplomacy.reading.memory import Request, Retraction
from pbem.diplomacy.reading.problems import Cause, Liberty, Note, clip
from pbem.diplomacy.reading.settling import Refusal, Settled, Settler
from pbem.diplomacy.reading.suspects import is_worth_reporting, suspect
from pbem.diplomacy.reading.tokens import Name, Tag, tags

# These refusals still count as an order given to the unit.
_GIVEN = (Cause.IMPOSSIBLE, Cause.SEVERAL_READINGS, Cause.UNKNOWN_PLACE, Cause.BAD_ROUTE)
_ONLY_NEGATED = HARMLESS | tags("NOT CANCEL OLD ELSEWHEN MOVE")


@dataclass(slots=True, eq=False)
class Entry:
    """What became of a request. With neither order nor refusal, it was replaced or repeated."""

    number: int  # of the request
    request: Request
    order: Order | None = None
    refusal: Refusal | None = None
    notes: tuple[Note, ...] = ()
    unit: Unit | None = None

    def refuse(self, cause: Cause, detail: str = "") -> None:
        if order := self.order:
            self.order, self.refusal = None, Refusal(cause, self.unit, (order,), detail)

    def replace(self, old: "Entry") -> None:
        if old.order != self.order and (old.order or old.refusal):
            self.notes = (*self.notes[-3:], Note(Liberty.REPLACES, clip(old.request.clause.text)))
        old.order = old.refusal = None


def file(requests: list[Request], settler: Settler) -> list[Entry]:
    """An entry for each order filed and each piece refused, as they were written."""
    filing = _Filing(settler)
    for number, request in enumerate(requests):
        filing.take(number, request)
    return filing.finish()


class _Filing:
    def __init__(self, settler: Settler) -> None:
        self.settler, self.position = settler, settler.position
        self.entries: list[Entry] = []
        self.given: list[Entry] = []  # the orders that were meant, legal or not
        self.by_berth: dict[str, list[Entry]] = defaultdict(list)
        self.crowds: list[Entry] = []
        self.spoken_for: set[str] = set()  # provinces that "everyone else" leaves out
        self.retraction: Request | None = None

    def take(self, number: int, request: Request) -> None:
        entry, draft = Entry(number, request), request.draft
        if request.retraction and draft:
            self._unsettle(draft, request)
        elif request.retraction:
            self._note_retraction(request)
        elif draft is None:
            self._take_remark(entry)
        elif request.excepts:
            self.spoken_for.update(draft.unit.name.provinces if draft.unit.name else ())
        elif draft.verb is Verb.WAIVE:
            self._take_waive(entry, draft)
        elif request.doubt or not self._is_meant(draft, request):
            self._take_doubtful(entry, draft)
        elif draft.unit.crowd:
            self._retract(entry)
            self.crowds.append(entry)
        else:
            self._take_order(entry, draft)

    def _is_meant(self, draft: Draft, request: Request) -> bool:
        """An order that names no unit will do only where there is little else it could be."""
        kind = self.settler.kind
        if draft.unit.power not in (None, self.settler.power) and not self.settler.unit_named(
            draft.unit
        ):
            return (
                not draft.rides and len(request.clause.drafts) == 1 and request.clause.is_notation
            )
        if draft.stands_alone:
            return True
        if kind is PhaseKind.RETREAT:
            return draft.verb in (Verb.RETREAT, Verb.DISBAND, Verb.MOVE)
        alone = len(self.settler.active) == 1 and not request.clause.around
        return kind is PhaseKind.MOVEMENT and alone and draft.verb is not Verb.MENTION

    def _take_order(self, entry: Entry, draft: Draft) -> None:
        keeps = draft.verb is Verb.HOLD and self.settler.kind is PhaseKind.ADJUSTMENT
        if keeps and self.position.adjustment(self.settler.power) < 0:
            return  # "keep A Par"
        outcome = self.settler.settle(draft)
        if isinstance(outcome, Settled):
            assert not isinstance(outcome.order, Waive)
            entry.order, entry.notes, entry.unit = outcome.order, outcome.notes, outcome.order.unit
        elif outcome.unit is None and self._take_lookalike(entry):
            return
        elif is_worth_reporting(entry.request.clause, draft, outcome, self.settler):
            entry.refusal, entry.unit = outcome, outcome.unit
            self.spoken_for.update(draft.unit.name.provinces if draft.unit.name else ())
        else:
            self._take_remark(entry)
            return
        self.entries.append(entry)
        self._retract(entry)
        self.given.append(entry)
        if entry.unit and (entry.order or self._counts_as_given(entry)):
            self._replace_earlier(entry, entry.unit)
            self.by_berth[entry.unit.berth].append(entry)

    def _counts_as_given(self, entry: Entry) -> bool:
        refusal = entry.refusal
        if not refusal or self.settler.kind is PhaseKind.ADJUSTMENT:
            return False
        faults = [fault(self.position, order) for order in refusal.readings]
        correcting = entry.request.corrects > 0
        return (correcting or refusal.cause in _GIVEN) and Fault.WRONG_PHASE not in faults

    def _replace_earlier(self, entry: Entry, unit: Unit) -> None:
        earlier = self.by_berth[unit.berth]
        while earlier and earlier[0].number < entry.request.corrects:
            entry.replace(earlier.pop(0))

    def _take_waive(self, entry: Entry, draft: Draft) -> None:
        request, waive = entry.request, Waive(self.settler.power)
        # A receipt prints each order twice on its line.
        if request.clause.joint is Tag.GAP and request.clause.text.lower() == "waive one build":
            return
        if request.doubt:
            entry.refusal = Refusal(request.doubt, None, (waive,), request.detail)
            self.entries += [entry] if not fault(self.position, waive) else []
        elif draft.number is None:
            self._retract(entry)
            self.crowds.append(entry)
        elif fault(self.position, waive):
            entry.refusal = Refusal(Cause.IMPOSSIBLE, None, (waive,))
            self.entries += [entry] if "waive" in request.clause.text.lower() else []
        else:
            waives = [Entry(entry.number, request, waive) for _ in range(draft.number)]
            self._retract(waives[0] if waives else entry)
            self.entries += waives
            self.given += waives

    def _take_doubtful(self, entry: Entry, draft: Draft) -> None:
        request, clause = entry.request, entry.request.clause
        outcome = self.settler.settle(draft)
        unit = entry.unit = self.settler.unit_named(draft.unit)
        readings = (outcome.order,) if isinstance(outcome, Settled) and draft.stands_alone else ()
        cause = request.doubt or (
            Cause.UNCLEAR_REFERENCE if draft.unit.is_blank else Cause.INCOMPLETE
        )
        if cause is Cause.NEGATION:
            self._withdraw(entry, draft, readings)
        elif unit and cause not in (Cause.OTHER_HEADING, Cause.LETTER, Cause.QUESTION):
            self._doubt_earlier(entry, unit)
        if draft.unit.power not in (None, self.settler.power) and not unit:
            return  # "The German army in Munich moves to Burgundy" is news, not an order.
        stray = request.doubt and draft.unit.is_blank and self.settler.kind is PhaseKind.MOVEMENT
        if (is_worth_reporting(clause, draft, outcome, self.settler) and not stray) or (
            unit and cause is Cause.NEGATION
        ):
            entry.refusal = Refusal(cause, unit, readings, request.detail)
            self.entries.append(entry)
        elif not unit:
            self._take_remark(entry)

    def _take_remark(self, entry: Entry) -> None:
        request = entry.request
        if self._take_lookalike(entry) or (who := suspect(request.clause, self.settler)) is None:
            return
        entry.unit = self.settler.unit_named(who)
        named = request.doubt in (Cause.NEGATION, Cause.CONDITION, Cause.QUESTION)
        cause = request.doubt if request.doubt and named else Cause.GARBLED
        if entry.unit and cause is Cause.GARBLED:
            self._doubt_earlier(entry, entry.unit)
        entry.refusal = Refusal(cause, entry.unit)
        self.entries.append(entry)

    def _take_lookalike(self, entry: Entry) -> bool:
        found = lookalike(entry.request.clause, self.settler)
        if found:
            entry.unit = found.unit
            entry.refusal = Refusal(Cause.UNKNOWN_PLACE, found.unit, (found.order,), found.written)
            self.entries.append(entry)
            self._doubt_earlier(entry, found.unit)
        return found is not None

    def _doubt_earlier(self, entry: Entry, unit: Unit) -> None:
        """A correction that cannot be read still shows that the first order no longer stands."""
        clause = entry.request.clause
        if (
            clause.around.isdisjoint((Tag.MAYBE, Tag.FRAME, Tag.ELSEWHEN))
            and clause.joint is not Tag.REASON
        ):
            self.spoken_for.add(unit.province)
            for old in self.by_berth[unit.berth][-4:]:
                if (
                    old.number < entry.request.corrects
                    and entry.request.doubt is not Cause.CONDITION
                ):
                    old.refuse(Cause.WITHDRAWN, clip(clause.text))

    def _withdraw(self, entry: Entry, draft: Draft, readings: tuple[Order, ...]) -> None:
        """As in "Cancel A Par-Bur" and "Actually, don't move Paris", after the order itself."""
        clause = entry.request.clause
        if clause.is_struck_out or not (clause.around <= _ONLY_NEGATED and draft.unit.name):
            return
        unit = entry.unit
        for berth in [unit.berth] if unit and unit.afloat else draft.unit.name.provinces:
            for old in self.by_berth[berth][-4:]:
                whole_unit = draft.verb is Verb.MENTION and (
                    Tag.CANCEL in clause.around
                    or (Tag.MOVE in clause.around and isinstance(old.order, Move))
                )
                if old.order and (whole_unit or old.order in readings):
                    old.refuse(Cause.WITHDRAWN, clip(clause.text))

    def _unsettle(self, draft: Draft, request: Request) -> None:
        unit = self.settler.unit_named(draft.unit)
        for old in self.by_berth[unit.berth][-4:] if unit else ():
            old.refuse(Cause.WITHDRAWN, clip(request.clause.text))

    def _note_retraction(self, request: Request) -> None:
        waiting = self.retraction
        assert request.retraction
        if not (
            waiting and waiting.retraction and waiting.retraction.value > request.retraction.value
        ):
            self.retraction = request

    def _retract(self, entry: Entry | None) -> None:
        """Carry out a waiting "scratch that", now that it is known what follows it."""
        request, self.retraction = self.retraction, None
        if request is None or not self.given:
            return
        reach, last = request.retraction, self.given[-1]
        explained = entry and entry.unit and self.by_berth.get(entry.unit.berth)
        if reach is Retraction.ALL:
            taken_back, self.given = self.given, []
            self.crowds.clear()
        elif reach is Retraction.FIRST and not explained:
            rivals = self.by_berth[last.unit.berth] if last.unit else []
            taken_back, entry = (rivals if len(rivals) > 1 else self.given)[:1], None
        elif (
            explained
            or (entry is None and reach is not Retraction.LAST)
            or (reach is Retraction.LIKE and not (entry and self._does_same_job(entry, last)))
        ):
            return
        else:
            clause = last.request.clause
            taken_back = [old for old in self.given[-8:] if old.request.clause is clause]
            if self.settler.kind is PhaseKind.ADJUSTMENT and reach is not Retraction.LAST:
                taken_back = [last]
        for old in taken_back:
            if entry and entry.order:
                entry.replace(old)
            else:
                old.refuse(Cause.WITHDRAWN, clip(request.clause.text))

    def _does_same_job(self, new: Entry, old: Entry) -> bool:
        if self.settler.kind is PhaseKind.ADJUSTMENT:
            return True
        moves = [e.order.to for e in (new, old) if isinstance(e.order, Move | Retreat)]
        return len(moves) == 2 and moves[0] == moves[1]

    def finish(self) -> list[Entry]:
        self._retract(None)
        for entries in self.by_berth.values():
            if len(entries) > 1:
                self._weigh_repeats([e for e in entries if e.order or _was_meant(e)])
        for crowd in self.crowds[-8:]:
            self._order_crowd(crowd)
        if self.crowds:
            self.entries.sort(key=lambda entry: entry.number)
        if self.settler.kind is PhaseKind.ADJUSTMENT:
            self._limit_adjustments()
        if any(entry.refusal for entry in self.entries):
            self._drop_needless_refusals()
        return [entry for entry in self.entries if entry.order or entry.refusal]

    def _weigh_repeats(self, entries: list[Entry]) -> None:
        orders = {entry.order for entry in entries if entry.order}
        refusals = [entry.refusal for entry in entries if entry.refusal]
        if len(orders) == 1 and all(orders <= set(refusal.readings) for refusal in refusals):
            for entry in [entry for entry in entries if entry.order][1:]:
                entry.order = None
            return
        for entry in entries:
            if entry.unit:
                entry.refuse(
                    Cause.ORDERED_TWICE, self.position.board.provinces[entry.unit.province].name
                )

    def _order_crowd(self, crowd: Entry) -> None:
        request, draft = crowd.request, crowd.request.draft
        assert draft
        adjusting = self.settler.kind is PhaseKind.ADJUSTMENT
        if draft.verb is Verb.WAIVE:
            self._waive_the_rest(crowd)
            return
        if draft.verb is Verb.HOLD and adjusting:
            return
        who, members = draft.unit, self._members(draft)
        free = [at for at in members if self._is_free(at, crowd)]
        miscounted = who.number and who.number != len(free if who.crowd is Crowd.REST else members)
        too_many = adjusting and len(free) > self.position.orders_due(self.settler.power)
        unlikely = draft.verb is Verb.MOVE and not who.number and len(free) > 1
        if miscounted or too_many or unlikely or who.power not in (None, self.settler.power):
            crowd.refusal = Refusal(Cause.UNCLEAR_REFERENCE)
            self.entries.append(crowd)
            return
        for at in free:
            unit = Who(Name(at, (at,), at), who.type)
            self._take_order(Entry(crowd.number, request), draft._replace(unit=unit))

    def _members(self, draft: Draft) -> list[str]:
        if draft.verb is Verb.BUILD:
            return self.position.build_sites(self.settler.power)
        units = self.settler.active
        return [at for at, unit in units.items() if draft.unit.type in (None, unit.type)]

    def _is_free(self, province: str, crowd: Entry) -> bool:
        """Whether an order to all reaches this unit. One to the unit itself comes first."""
        assert crowd.request.draft
        who, earlier = crowd.request.draft.unit, self.by_berth[province]
        if province in self.spoken_for or any(province in name.provinces for name in who.but):
            return False
        corrects = crowd.request.corrects if who.crowd is Crowd.ALL else 0
        return not any((e.order or _was_meant(e)) and e.number >= corrects for e in earlier)

    def _waive_the_rest(self, crowd: Entry) -> None:
        waive = Waive(self.settler.power)
        if not fault(self.position, waive):
            if (
                crowd.request.corrects
                and crowd.request.draft
                and Tag.REST not in {t.tag for t in crowd.request.clause.body}
            ):
                for old in self.entries:
                    if old.number < crowd.request.corrects:
                        crowd.replace(old)
            # A build that was refused is not one that the writer chose to waive.
            used = sum(1 for entry in self.given if entry.order or _was_meant(entry))
            left = self.position.adjustment(waive.power) - used
            self.entries += [
                Entry(crowd.number, crowd.request, waive, None, crowd.notes) for _ in range(left)
            ]

    def _limit_adjustments(self) -> None:
        """The first legal ones count, except that a correction goes ahead of what it corrects."""
        allowed = abs(self.position.adjustment(self.settler.power))
        counted: list[Entry] = []
        for entry in self.entries:
            if entry.order is None or fault(self.position, entry.order):
                continue
            corrected = [old for old in counted if old.number < entry.request.corrects]
            if len(counted) == allowed and corrected:
                entry.replace(corrected[-1])
                counted.remove(corrected[-1])
            if len(counted) < allowed:
                counted.append(entry)
            else:
                entry.refuse(Cause.SURPLUS)

    def _drop_needless_refusals(self) -> None:
        """Say nothing of talk about an order that is on file, or one that it has replaced."""
        filed = {entry.unit.berth: entry for entry in self.entries if entry.order and entry.unit}
        given = [e for e in self.entries if e.order and not (e.unit and e.unit.afloat)]
        complete = len(given) >= self.position.orders_due(self.settler.power)
        for entry in self.entries:
            refusal, clause = entry.refusal, entry.request.clause
            if refusal is None:
                continue
            standing = filed.get(entry.unit.berth) if entry.unit else None
            if refusal.cause in (Cause.NEGATION, Cause.WITHDRAWN):
                adjusted = complete and self.settler.kind is not PhaseKind.MOVEMENT
                entry.refusal = None if standing or adjusted else refusal
            elif not (clause.is_whole or clause.is_notation) and (
                entry.request.draft is None or refusal.cause is Cause.INCOMPLETE
            ):
                entry.refusal = None if standing or complete else refusal
            elif standing and refusal.readings == (standing.order,):
                entry.refusal = None


def _was_meant(entry: Entry) -> bool:
    return entry.refusal is not None and entry.refusal.cause is not Cause.WITHDRAWN
