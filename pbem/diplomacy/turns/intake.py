"""Takes in a mail for a whole turn: the reader's statements, each for its phase and condition."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pbem.diplomacy.model.board import Unit
from pbem.diplomacy.model.orders import Order, Waive
from pbem.diplomacy.reading.meaning.pieces import Passage
from pbem.diplomacy.reading.meaning.refusal import Refused, Why
from pbem.diplomacy.reading.meaning.statements import Statement
from pbem.diplomacy.reading.problems import Cause, Problem, ProblemKind, clip
from pbem.diplomacy.reading.prose import MOST_PROBLEMS, few_problems, read_text
from pbem.diplomacy.reading.shortcut import read_notation
from pbem.diplomacy.reading.syntax.drafts import Crowd
from pbem.diplomacy.rules.in_force import fault
from pbem.diplomacy.turns import the_rest
from pbem.diplomacy.turns.choosing import choose
from pbem.diplomacy.turns.facts import ALWAYS, Condition, holds
from pbem.diplomacy.turns.lists import Found, Given, Lists
from pbem.diplomacy.turns.outlook import Outlook
from pbem.diplomacy.turns.passages import Passages
from pbem.diplomacy.turns.plan import Aim, Plan, PlanEntry, Wish, ranked
from pbem.diplomacy.wording import templates

_LONGEST_REQUEST = 100
_SEPARATION = re.compile(
    r"[\s*-]*(?:(?P<no>no|cancel|withdraw|i withdraw|do not|don'?t|set no) ?)?"
    r"(?:(?:set|i|we|please|hereby|would|like|i'd|want|request(?:ing)?|ask|vote|for|to|an?|my|the"
    r"|season) )*separat(?:e|ion)(?: (?:of|the|seasons?|winter|spring|and|from|\d+|requested"
    r"|request|please))*[\s.!,]*(?:please\W*)?",
    re.IGNORECASE,
)


class RefusedPassage(NamedTuple):
    said: str
    unit: Unit | None = None

    def __str__(self) -> str:
        return self.said


@dataclass
class Intake:
    """What one text gives."""

    sure: Plan = field(default_factory=Plan)
    unsure: Plan = field(default_factory=Plan)
    separate: bool | None = None
    problems: list[Problem | RefusedPassage] = field(default_factory=list)
    notes: dict[Order, str] = field(default_factory=dict)
    settled: list[Condition] = field(default_factory=list)  # those that were found true at once
    early_retreats: bool = False
    bare: bool = False
    unused: tuple[str, ...] = ()
    pieces: dict[str, list[Wish]] = field(default_factory=dict)  # what each piece of it gave
    for_many: set[str] = field(default_factory=set)  # the sure pieces that name no one unit
    the_rest: list[Wish] = field(default_factory=list)  # what it gave to "the rest"

    @property
    def botched(self) -> int:
        refused = (each for each in self.problems if isinstance(each, Problem) and each.unit)
        return sum(
            each.kind is not ProblemKind.NOT_AN_ORDER or each.cause is Cause.LETTER
            for each in refused
        )

    def unfiled(self) -> "Intake":
        """For a seat that has nothing to order."""
        return Intake(problems=self.problems, bare=self.bare, unused=self.unused)

    def beside(self, on_file: Plan) -> "Intake":
        if not self.the_rest:
            return self
        sure, unsure = the_rest.sparing(on_file, self.the_rest, self.sure, self.unsure)
        return replace(self, sure=sure, unsure=unsure)

    def all_unsure(self) -> "Intake":
        return replace(self, sure=Plan(), unsure=self.sure.plus(self.unsure), separate=None)


def take_in(
    outlook: Outlook, power: str, on_file: Plan, text: str, *, strict: bool, quick: bool = True
) -> Intake:
    """Only if not `quick` does it say which pieces of the text it took."""
    if not text:
        return Intake()
    if (
        quick
        and len(outlook.phases) == 1
        and (orders := read_notation(outlook.position, power, text))
    ):
        return Intake(Plan(orders), bare=True)
    lists = Lists(outlook, power, strict=strict)
    lists.expect(on_file.wishes)
    return _Taker(lists).take(text)


class _Taker:
    def __init__(self, lists: Lists) -> None:
        self.lists, self.outlook, self.position = lists, lists.outlook, lists.position
        self.intake, self.found = Intake(), Found()

    def take(self, text: str) -> Intake:
        intake, found, lists = self.intake, self.found, self.lists
        rest = "\n".join(filter(self._is_not_request, text.splitlines()))
        read = read_text(self.position, lists.power, rest, self.outlook.phases)
        plain: list[Statement] = []
        conditional: dict[Passage, list[Statement]] = {each: [] for each in read.passages}
        for each in read.statements:
            if lists.is_early(each):
                intake.early_retreats = True
                found.used.add(each.sentence)
            elif each.branch:
                conditional[each.branch.passage].append(each)
            else:
                plain.append(each)
        if conditional:
            lists.read(plain)  # for the units that its retreats and builds will bring
            passages = Passages(lists, read.statements)
            for passage, statements in conditional.items():
                self._take_passage(passages, passage, statements)
        self._accept(lists.read(plain), "")
        found.given.sort(key=lambda each: each.statement.number)
        intake.sure = self._plan([each for each in found.given if each.sure])
        intake.unsure = self._plan([each for each in found.given if not each.sure])
        intake.problems = [*intake.problems, *few_problems(found.problems)][: MOST_PROBLEMS + 1]
        for statement, (_, wish, _), sure in found.given:
            intake.pieces.setdefault(piece := clip(statement.text), []).append(wish)
            if statement.sure and (statement.draft.unit.crowd or isinstance(wish, Aim | Waive)):
                intake.for_many.add(piece)
            if statement.draft.unit.crowd is Crowd.REST:
                intake.the_rest.append(wish)
            if isinstance(wish, Order) and not (sure or statement.accounted):
                words = clip(read.chat.get(statement.sentence, (0, statement.text))[1])
                found.notes[wish] = templates(lists.board).say("turn.txt", "source", words)
        intake.notes, intake.unused = found.notes, read.unused(found.used)
        intake.bare = intake.bare or (read.bare and bool(found.used))
        return intake

    def _is_not_request(self, line: str) -> bool:
        """Takes in a request to separate the seasons, or its withdrawal."""
        asked = len(line) < _LONGEST_REQUEST and _SEPARATION.fullmatch(line.replace("’", "'"))
        if asked and self.outlook.can_separate:
            self.intake.separate, self.intake.bare = not asked["no"], True
        elif asked:
            self._refuse(line, Refused(Why.NO_SEPARATION))
        return not asked

    def _take_passage(self, passages: Passages, passage: Passage, own: list[Statement]) -> None:
        only_early = not (own or passage.flaw)
        if only_early or not passage.has_orders:
            return
        self.found.used.update(passage.sentences)
        try:
            found = passages.read(passage, own)
        except Refused as refused:
            self._refuse(passage.text, refused)
        else:
            self.intake.bare = True
            self._accept(found, passage.text)

    def _accept(self, found: Found, text: str) -> None:
        given = [each for each in found.given if each.entry.phase == self.position.phase]
        now, events = [each.entry for each in given], self.outlook.events
        true = [each.when for each in now if holds(each.when, self.position, events)]
        self.intake.settled += [when for when in dict.fromkeys(true) if when != ALWAYS]
        if now and not true:
            self._refuse(text, Refused(Why.NOT_MET, now[0].when))
        elif now and all(isinstance(each.wish, Aim) for each in now) and not self._choose(now):
            self._refuse(text or given[0].statement.text, Refused(Why.NOWHERE_OPEN))
        self.found.add(found)

    def _plan(self, given: Sequence[Given]) -> Plan:
        entries, now = ranked(each.entry for each in given), self.position.phase
        orders = self._choose(entries)
        for entry in entries:  # a strict reading files what is impossible
            order = entry.wish
            if entry.phase == now and isinstance(order, Order) and order not in orders:
                orders += [order] if entry.when == ALWAYS and fault(self.position, order) else []
        return Plan(tuple(orders), tuple(entry for entry in entries if entry.phase != now))

    def _choose(self, entries: list[PlanEntry]) -> list[Order]:
        return choose(entries, self.lists.power, self.position, self.outlook.events, fair=True)

    def _refuse(self, text: str, refused: Refused) -> None:
        say = templates(self.position.board).say
        said = say("conditions.txt", "refusal", clip(text), refused, self.lists.power)
        self.intake.problems.append(RefusedPassage(" ".join(said.split())))
