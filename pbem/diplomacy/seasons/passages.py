"""Reads a conditional passage into entries, or refuses all of it."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from pbem.diplomacy.conditions.facts import ALWAYS, Condition, deny, facts_in, join
from pbem.diplomacy.conditions.meaning import Meaning, count_fact, counted, counted_verb
from pbem.diplomacy.conditions.outline import Choice, Node, Passage
from pbem.diplomacy.conditions.parsing import branches, tokens_of
from pbem.diplomacy.conditions.refusal import Refused, Why
from pbem.diplomacy.conditions.sentences import Part, Role
from pbem.diplomacy.orders import Disband
from pbem.diplomacy.phase import PhaseKind
from pbem.diplomacy.reading.tokens import Tag, tags
from pbem.diplomacy.seasons.lists import Found, Lists, parse_retreats
from pbem.diplomacy.seasons.plan import Entry
from pbem.diplomacy.seasons.runs import Lead, Splitter, is_idle, simplified, without

MOST_FACTS = 12  # that one order may depend on
_ALSO = re.compile(r"\b(?:also|too|as well|in addition|plus|add)\b", re.IGNORECASE)
_DOUBTFUL = tags("WORD NOT IF MAYBE ELSEWHEN FRAME CANCEL RETRACT OLD THEY OR QUERY REASON POWER")
_ORDERING = tags("PLACE WAIVE HOLD DISBAND RETREAT BUILD TYPE")


class _Test(NamedTuple):
    part: Part
    met: bool
    has_else: bool


class Passages:
    def __init__(self, lists: Lists, splitter: Splitter, counts: Collection[int]) -> None:
        self.lists, self.splitter, self.counts = lists, splitter, counts
        self.outlook, self.board = lists.outlook, lists.board
        self.early_retreats = False  # it passed over some, which belong to a later turn
        self._counted: list[Entry] = []  # the last orders that "if 2, also" can add to

    def read(self, passage: Passage) -> Found:
        for part in passage.parts:
            if part.flaw:
                raise Refused(part.flaw)
        found = Found(bare=True)
        for node in passage.nodes:
            more = self._node(node, ())
            # In "A Ber-Sil, if ..., A Mun H" the condition may be meant for either.
            plain = {entry.phase for entry in found.entries if entry.when == ALWAYS}
            loose = passage.parts[0].role is Role.TEXT and passage.parts[0].written.endswith(",")
            if loose and any(entry.phase in plain for entry in more.entries):
                raise Refused(Why.UNCLEAR_REACH)
            found.add(more)
        self.splitter.lead = Lead()
        return found

    def _node(self, node: Node, tests: Sequence[_Test]) -> Found:
        if not isinstance(node, Part):
            return self._choice(node, tests)
        tokens = tokens_of(self.board, node.orders)
        greets = tokens and tokens[0].tag is Tag.COURTESY
        doubts = any(token.tag in _DOUBTFUL - {Tag.WORD, Tag.POWER} for token in tokens)
        if not any(token.tag in _ORDERING for token in tokens) and (greets or not doubts):
            return Found()  # a greeting or a name
        return self._guarded(self._orders(node.orders), tests)

    def _choice(self, choice: Choice, outer: Sequence[_Test]) -> Found:
        found, passed = Found(), list(outer)
        has_else = choice[-1].head.role is Role.ELSE
        for head, below in choice:
            tests = [*passed, _Test(head, not head.unless, has_else)] if head.test else passed
            self._lead_from(head)
            early = self.early_retreats
            branch = self._guarded(self._head_orders(head), tests)
            for node in below:
                branch.add(self._node(node, tests))
            if not (branch.entries or len(choice) > 1 or self.early_retreats or early):
                raise Refused(Why.NO_ORDERS)
            found.add(branch)
            passed.append(_Test(head, head.unless, has_else))
        return found

    def _lead_from(self, head: Part) -> None:
        """The condition may say what bare names are: "If 1 build, A Par"."""
        test, lead = head.test, self.splitter.lead
        if test and counted(test) is not None:
            self.splitter.lead = Lead(PhaseKind.ADJUSTMENT, counted_verb(test) or lead.verb)
        elif test and test.tree.data == "statement" and branches(test.tree)[1].data == "dislodged":
            names = [token.name.written for token in test.tokens if token.name]
            self.splitter.lead = Lead(unit=names[0] if names else "")

    def _head_orders(self, head: Part) -> Found:
        is_count = counted(head.test) is not None
        found = self._orders(_ALSO.sub("", head.orders) if is_count else head.orders)
        if head.trailing and len({entry.subject for entry in found.entries}) > 1:
            raise Refused(Why.UNCLEAR_REACH)
        if is_count:
            found.entries[:0] = self._counted if _ALSO.search(head.written) else []
            self._counted = list(found.entries)
        return found

    def _orders(self, text: str) -> Found:
        """Every word has to be understood, as one that is not may be part of the condition."""
        text, found = simplified(text), Found()
        runs = self.splitter.runs(text)
        for run in runs:
            kind = run.lead.kind
            assert kind
            if run.is_heading and kind is PhaseKind.RETREAT:
                continue
            if kind is PhaseKind.RETREAT and self.lists.is_early(run):
                self.early_retreats = True
            elif self.outlook.phase(kind) is None:
                raise Refused(Why.OTHER_TURN, kind)
            elif kind is PhaseKind.RETREAT and (run.is_plain or parse_retreats(run)):
                found.add(self.lists.retreats(run))
                self._remember_unit(found)
            elif run.is_plain and "instead" not in run.written.lower():
                found.add(self.lists.adjustments(run))
            else:
                raise Refused(Why.UNREADABLE_ORDERS, run.written)
        self.lists.expect(entry.wish for entry in found.entries)
        found.add(self._moves(without(text, runs)))
        if found.problems:
            raise Refused(Why.BAD_ORDER, found.problems[0])
        return found

    def _remember_unit(self, found: Found) -> None:
        """For "A Mun retreats to Kie, otherwise Ber"."""
        if found.entries and (unit := found.entries[-1].unit):
            self.splitter.lead = self.splitter.lead._replace(unit=str(unit.place))

    def _moves(self, text: str) -> Found:
        tokens = tokens_of(self.board, text)
        if is_idle([token for token in tokens if token.value != self.lists.power]):
            return Found()
        if any(token.tag in _DOUBTFUL for token in tokens):
            raise Refused(Why.UNREADABLE_ORDERS, text)
        found = self.lists.plain(text)
        ordered = " ".join(str(entry.wish) for entry in found.entries)
        names = [token.name for token in tokens if token.tag is Tag.PLACE and token.name]
        known = {*re.findall(r"\w+", ordered), *self.board.seas}  # a route names its seas
        unused = any(known.isdisjoint((*name.provinces, *name.slips)) for name in names)
        if not found.problems and (unused or not found.entries):
            raise Refused(Why.UNREADABLE_ORDERS, text)
        return found

    def _guarded(self, found: Found, tests: Sequence[_Test]) -> Found:
        for number, entry in enumerate(found.entries):
            when = join("and", (self._condition(test, entry) for test in tests))
            if len(facts_in(when)) > MOST_FACTS:
                raise Refused(Why.TOO_INTRICATE)
            found.entries[number] = entry._replace(when=when)
        return found

    def _condition(self, test: _Test, entry: Entry) -> Condition:
        parsed, power = test.part.test, self.lists.power
        assert parsed
        condition: Condition
        if counted(parsed) is None:
            condition = Meaning(parsed, self.outlook, power, entry.phase).condition()
        elif entry.phase.kind is PhaseKind.ADJUSTMENT:
            # "If 1 ..., otherwise ..." leaves 2 to the other branch.
            counts = {*self.counts, 2} if test.has_else else self.counts
            condition = count_fact(parsed, power, counts, removing=isinstance(entry.wish, Disband))
        else:
            raise Refused(Why.UNREADABLE_CONDITION)
        return condition if test.met else deny(condition)
