"""Weighs the statements for one phase against the board and each other.

It settles repeats, corrections, orders to all units, and one build too many. An unsure order
never displaces a sure one.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pbem.diplomacy.model.board import Unit
from pbem.diplomacy.model.orders import Order, Waive
from pbem.diplomacy.model.phase import PhaseKind
from pbem.diplomacy.reading.meaning.settling import Settled, Settler, Unsettled
from pbem.diplomacy.reading.meaning.statements import Statement
from pbem.diplomacy.reading.problems import Cause, Liberty, Note, Problem, clip
from pbem.diplomacy.reading.syntax.drafts import Crowd, Draft, Verb, Who
from pbem.diplomacy.reading.words.normalising import fold
from pbem.diplomacy.reading.words.tokens import Name
from pbem.diplomacy.rules.in_force import fault
from pbem.diplomacy.rules.legality import Fault

# These refusals still count as an order given to the unit.
_GIVEN = (Cause.IMPOSSIBLE, Cause.SEVERAL_READINGS, Cause.UNKNOWN_PLACE, Cause.BAD_ROUTE)
_TAKEN_BACK = (Cause.NEGATION, Cause.WITHDRAWN)
_MOST_CROWDS = 8


@dataclass(slots=True, eq=False)
class Result:
    """What became of a statement. With neither order nor refusal, it was replaced or repeated."""

    statement: Statement
    order: Order | None = None
    refusal: Unsettled | None = None
    notes: tuple[Note, ...] = ()
    unit: Unit | None = None
    sure: bool = True

    @property
    def rank(self) -> tuple[bool, bool]:
        """Of two orders for a unit, one of lower rank cannot put the other off the file."""
        statement = self.statement
        talk = self.order is None and not (statement.notation or statement.corrects)
        return statement.accounted and not talk, statement.accounted or statement.notation

    def refuse(self, cause: Cause, detail: str = "") -> None:
        if order := self.order:
            self.order, self.refusal = None, Unsettled(cause, self.unit, (order,), detail)

    def replace(self, old: "Result") -> None:
        if old.order != self.order and (old.order or old.refusal):
            self.notes = (*self.notes[-3:], Note(Liberty.REPLACES, clip(old.statement.text)))
        old.order = old.refusal = None

    def problem(self, settler: Settler) -> Problem | None:
        if self.refusal is None:
            return None
        cause, unit, readings, detail = self.refusal
        text = clip(self.statement.text)
        return Problem(cause, text, settler.position, settler.power, unit, readings, clip(detail))


def reconcile(
    statements: Sequence[Statement], settler: Settler, *, ranked: bool = False
) -> list[Result]:
    """A result for each statement that was of use. If `ranked`, they are choices, best first."""
    return _Reconciler(settler, ranked).results(statements)


class _Reconciler:
    def __init__(self, settler: Settler, ranked: bool) -> None:
        self.settler, self.position, self.ranked = settler, settler.position, ranked
        adjusting = settler.kind is PhaseKind.ADJUSTMENT
        self.adjustment = self.position.adjustment(settler.power) if adjusting else 0
        self.done: list[Result] = []
        self.by_berth: dict[str, list[Result]] = defaultdict(list)
        self.spoken_for: set[str] = set()  # provinces that "everyone else" leaves out

    def results(self, statements: Sequence[Statement]) -> list[Result]:
        crowds = []
        for statement, draft in self._with_verbs(statements):
            sweeps = draft.unit.crowd or (draft.verb is Verb.WAIVE and draft.number is None)
            if sweeps and not statement.doubt:
                crowds.append(statement)
            else:
                # To take "Gascony, please" for an order is a guess.
                guessed = statement.draft.verb is Verb.MENTION and not statement.draft.unit.type
                self._take(statement, draft, sure=not guessed)
        self._doubt_joint_plans()
        for results in self.by_berth.values():
            if len(results) > 1:
                self._weigh(results)
        for crowd in crowds[-_MOST_CROWDS:]:
            self._take_crowd(crowd)
        self.done.sort(key=lambda result: result.statement.number)
        if self.adjustment and not self.ranked:
            self._limit_adjustments()
        self._drop_needless_refusals()
        return self.done

    def _doubt_joint_plans(self) -> None:
        """A sentence in prose that also orders another's unit may be a plan for two."""
        joint = {
            each.statement.sentence
            for each in self.done
            if each.refusal
            and each.refusal.cause is Cause.NOT_YOURS
            and not each.statement.notation
        }
        for each in self.done if joint else ():
            each.sure = each.sure and each.statement.sentence not in joint

    def _with_verbs(self, statements: Sequence[Statement]) -> list[tuple[Statement, Draft]]:
        """Where there is only one thing to do with a unit or a place, to name it is to order."""
        drafts = [(each, self._with_verb(each, len(statements))) for each in statements]
        removals = [each for each, d in drafts if d.verb is Verb.DISBAND and not each.doubt]
        guessed = {each.number for each in removals if each.draft.verb is Verb.MENTION}
        # More units than removals, or units beside a spelt-out removal, only list what he has.
        if len(guessed) != len(removals) or (len(guessed) > -self.adjustment and not self.ranked):
            return [
                (each, each.draft if each.number in guessed else draft) for each, draft in drafts
            ]
        return drafts

    def _with_verb(self, statement: Statement, count: int) -> Draft:
        draft, name = statement.draft, statement.draft.unit.name
        if draft.verb is Verb.LOSE:  # it may be only a lament
            dies = self.adjustment < 0 or (self.settler.kind is PhaseKind.RETREAT and draft.dies)
            return draft._replace(verb=Verb.DISBAND if dies else Verb.MENTION)
        if draft.verb is not Verb.MENTION or not (name and statement.clear):
            return draft
        chosen = name.is_solid and count == 1 and statement.accounted  # "Gascony, please"
        if self.adjustment > 0 and draft.unit.type:
            return draft._replace(verb=Verb.BUILD)
        if self.adjustment < 0 and (draft.unit.type or chosen):
            return draft._replace(verb=Verb.DISBAND)
        dislodged = self.position.dislodged_of(self.settler.power)
        ways_out = {to.province for unit in dislodged for to in self.position.dislodged[unit]}
        if chosen and not draft.unit.type and not ways_out.isdisjoint(name.provinces):
            return Draft(Verb.RETREAT, to=name)
        return draft

    def _take(self, statement: Statement, draft: Draft, sure: bool = True) -> None:
        result = Result(statement, sure=statement.sure and sure)
        if draft.verb is Verb.EXCEPT:
            self.spoken_for.update(draft.unit.name.provinces if draft.unit.name else ())
        elif draft.verb is Verb.WAIVE:
            self._take_waives(result, draft.number or 1)
            return
        elif draft.verb is Verb.HOLD and self.adjustment < 0:
            pass  # "keep A Par"
        elif not self._settle(result, draft):
            return
        self.done.append(result)

    def _settle(self, result: Result, draft: Draft) -> bool:
        """False if it is no order, and did not look enough like one to say so."""
        statement, settler = result.statement, self.settler
        outcome = settler.settle(draft)
        unit = result.unit = settler.unit_named(draft.unit)
        if draft.unit.power not in (None, settler.power) and not (unit or statement.notation):
            return False  # "The German army in Munich moves to Burgundy" is news
        doubt = statement.doubt or self._lack(statement, draft)
        if isinstance(outcome, Settled) and not doubt:
            assert not isinstance(outcome.order, Waive)
            result.order, result.notes = outcome.order, outcome.notes
            result.unit = outcome.order.unit
            if statement.replaces:
                result.notes += (Note(Liberty.REPLACES, clip(statement.replaces)),)
        elif isinstance(outcome, Unsettled) and not doubt:
            result.refusal = self._look_alike(draft) or outcome
            result.unit = result.refusal.unit
            if not (statement.clear or result.refusal is not outcome or (unit and draft.unit.type)):
                return False
        elif doubt and self._is_worth_reporting(statement, draft, outcome, unit):
            legal = isinstance(outcome, Settled) and draft.stands_alone
            readings = (outcome.order,) if legal and isinstance(outcome, Settled) else ()
            result.refusal = Unsettled(doubt, unit, readings, statement.detail)
        else:
            return False
        if result.unit and not statement.doubt and (result.order or self._was_given(result)):
            self.by_berth[result.unit.berth].append(result)
        if result.unit and doubt in (None, Cause.GARBLED, Cause.ALTERNATIVES, Cause.CONDITION):
            self.spoken_for.update([result.unit.province] if result.refusal else [])
        return True

    def _lack(self, statement: Statement, draft: Draft) -> Cause | None:
        """An order that names no unit will do only where there is little else it could be."""
        if draft.otherwise:
            return Cause.ALTERNATIVES
        if draft.stands_alone:
            return None
        if self.settler.kind is PhaseKind.RETREAT:
            meant = draft.verb in (Verb.RETREAT, Verb.DISBAND, Verb.MOVE)
        else:
            alone = len(self.settler.active) == 1 and statement.accounted
            meant = alone and self.settler.kind is PhaseKind.MOVEMENT
        if meant and draft.verb is not Verb.MENTION:
            return None
        return Cause.UNCLEAR_REFERENCE if draft.unit.is_blank else Cause.INCOMPLETE

    def _is_worth_reporting(
        self, statement: Statement, draft: Draft, outcome: Settled | Unsettled, unit: Unit | None
    ) -> bool:
        if draft.verb is Verb.MENTION:
            due = self.adjustment and self.position.orders_due(self.settler.power)
            if draft.unit.name is None:  # "A fleet, please"
                return bool(due and draft.unit.type and statement.accounted)
            told = statement.doubt in (Cause.GARBLED, Cause.NEGATION) and unit is not None
            return (
                statement.notation
                or told
                or bool(draft.unit.type and statement.accounted and (unit or due))
            )
        if not draft.stands_alone:
            retreats = self.settler.kind is PhaseKind.RETREAT and isinstance(outcome, Settled)
            return retreats or (
                statement.accounted and not statement.doubt and draft.to is not None
            )
        named = draft.unit.name is not None or statement.clear
        return statement.clear or (named and (isinstance(outcome, Settled) or unit is not None))

    def _look_alike(self, draft: Draft) -> Unsettled | None:
        """A phone turns "Paris" into "Parish". That is reported, and never filed."""
        name, settler = draft.unit.name, self.settler
        if name is None or name.provinces:
            return None
        for at, unit in settler.active.items():
            if fold(settler.board.provinces[at].name)[:2] == fold(name.written)[:2]:
                outcome = settler.settle(draft._replace(unit=Who(Name(at, (at,), at))))
                if isinstance(outcome, Settled):
                    return Unsettled(Cause.UNKNOWN_PLACE, unit, (outcome.order,), name.written)
        return None

    def _was_given(self, result: Result) -> bool:
        """Whether an order that was refused still shows that another for its unit is in doubt."""
        refusal, statement = result.refusal, result.statement
        if not (refusal and statement.accounted) or self.adjustment:
            return False
        faults = [fault(self.position, order) for order in refusal.readings]
        return refusal.cause in _GIVEN and Fault.WRONG_PHASE not in faults

    def _take_waives(self, result: Result, count: int) -> None:
        statement, waive = result.statement, Waive(self.settler.power)
        last = self.done[-1].statement if self.done else None
        if last and last.sentence == statement.sentence and statement.text == "Waive one build":
            return  # a receipt prints each order twice on its line
        impossible = fault(self.position, waive)
        if not (statement.doubt or impossible):
            self.done += [Result(statement, waive, sure=result.sure) for _ in range(count)]
        elif bool(statement.doubt) != bool(impossible) and (statement.clear or not impossible):
            result.refusal = Unsettled(statement.doubt or Cause.IMPOSSIBLE, None, (waive,))
            self.done.append(result)

    def _weigh(self, results: list[Result]) -> None:
        """Of several orders for one unit, leave one at most."""
        standing: list[Result] = []
        for new in results:
            corrected = [
                old for old in standing[-8:] if old.statement.number in new.statement.corrects
            ]
            for old in corrected:
                if new.sure or not old.sure:
                    new.replace(old)
                    standing.remove(old)
            standing.append(new)
        if self.ranked:
            return
        top = max((each.sure, each.rank) for each in standing)
        best = [each for each in standing if (each.sure, each.rank) == top]
        orders = {each.order for each in best if each.order}
        refusals = [each.refusal for each in best if each.refusal]
        agreed = len(orders) == 1 and all(orders <= set(each.readings) for each in refusals)
        kept = next((each for each in best if each.order), None) if agreed else None
        for each in standing:
            if each is kept or not each.unit:
                continue
            if kept and each.order == kept.order:
                each.order = None
            elif kept:
                kept.sure = kept.sure and kept.statement.number not in each.statement.corrects
                each.refuse(Cause.OUTRANKED, kept.statement.text)
            else:
                each.refuse(
                    Cause.ORDERED_TWICE, self.position.board.provinces[each.unit.province].name
                )

    def _take_crowd(self, crowd: Statement) -> None:
        draft, power = crowd.draft, self.settler.power
        # A piece that was refused or is unsure may have been meant for one of the others.
        sure = all(each.sure if each.order else _is_understood(each) for each in self.done)
        if draft.verb is Verb.WAIVE:
            self._waive_the_rest(crowd, sure)
            return
        if draft.verb is Verb.HOLD and self.settler.kind is PhaseKind.ADJUSTMENT:
            return
        who, units = draft.unit, self.settler.active
        members = [at for at, unit in units.items() if who.type in (None, unit.type)]
        members = self.position.build_sites(power) if draft.verb is Verb.BUILD else members
        free = [at for at in members if self._is_free(at, crowd)]
        miscounted = who.number and who.number != len(free if who.crowd is Crowd.REST else members)
        too_many = self.adjustment and len(free) > self.position.orders_due(power)
        unlikely = draft.verb in (Verb.MOVE, Verb.MENTION) and not who.number and len(free) > 1
        if miscounted or too_many or unlikely or who.power not in (None, power):
            if crowd.clear:
                self.done.append(Result(crowd, refusal=Unsettled(Cause.UNCLEAR_REFERENCE)))
            return
        self.done += [Result(crowd)] if crowd.accounted else []
        for at in free:
            self._take(crowd, draft._replace(unit=Who(Name(at, (at,), at), who.type)), sure)
            if len(self.by_berth[at]) > 1:
                self._weigh([each for each in self.by_berth[at] if each.order])

    def _is_free(self, province: str, crowd: Statement) -> bool:
        """Whether an order to all reaches this unit. One to the unit itself comes first."""
        who = crowd.draft.unit
        if province in self.spoken_for or any(province in name.provinces for name in who.but):
            return False
        corrects = crowd.corrects if who.crowd is Crowd.ALL and crowd.sure else ()
        given = (each for each in self.by_berth[province] if each.order or each.refusal)
        return all(each.statement.number in corrects for each in given)

    def _waive_the_rest(self, crowd: Statement, sure: bool) -> None:
        if fault(self.position, Waive(self.settler.power)):
            return
        result = Result(crowd, sure=crowd.sure and sure)
        if crowd.sure and not crowd.draft.unit.crowd:
            for old in (old for old in self.done if old.statement.number in crowd.corrects):
                result.replace(old)
        # A build that was refused is not one that the writer chose to waive.
        used = sum(bool(e.order or (e.refusal and not e.statement.doubt)) for e in self.done)
        self._take_waives(result, self.adjustment - used)

    def _limit_adjustments(self) -> None:
        """The first legal ones count, except that a correction goes ahead of what it corrects."""
        counted: list[Result] = []
        allowed = abs(self.adjustment)
        for result in sorted(self.done, key=lambda each: (each.sure, each.rank), reverse=True):
            if result.order is None or fault(self.position, result.order):
                continue
            corrected = [
                old for old in counted if old.statement.number in result.statement.corrects
            ]
            if len(counted) == allowed and corrected and (result.sure or not corrected[-1].sure):
                result.replace(corrected[-1])
                counted.remove(corrected[-1])
            if len(counted) < allowed:
                counted.append(result)
            else:
                result.refuse(Cause.SURPLUS)

    def _drop_needless_refusals(self) -> None:
        """Say nothing of talk about an order that is on file, or one that it has replaced."""
        filed = {each.unit.berth: each for each in self.done if each.order and each.unit}
        given = [e for e in self.done if e.order and not (e.unit and e.unit.afloat)]
        complete = len(given) >= self.position.orders_due(self.settler.power)
        replaced = {each.statement.replaces for each in given}
        for result in self.done:
            refusal, statement = result.refusal, result.statement
            if refusal is None:
                continue
            standing = filed.get(result.unit.berth) if result.unit else None
            if refusal.cause in _TAKEN_BACK:
                adjusted = complete and self.settler.kind is not PhaseKind.MOVEMENT
                needless = bool(standing or adjusted or statement.text in replaced)
            elif statement.draft.verb is Verb.MENTION and refusal.cause is Cause.INCOMPLETE:
                needless = bool(standing or (complete and not statement.notation))
            else:
                needless = standing is not None and refusal.readings == (standing.order,)
            result.refusal = None if needless else refusal


def _is_understood(result: Result) -> bool:
    refusal = result.refusal
    return refusal is None or (
        refusal.cause in (Cause.IMPOSSIBLE, *_TAKEN_BACK) and bool(result.unit)
    )
