"""Reads a mail's text for a whole turn.

Conditional passages, and lists for other phases, are cut out and read by themselves. What is left
goes to the reader in one piece, so that its headings and corrections still count.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from pbem.diplomacy.board import Unit
from pbem.diplomacy.conditions.facts import ALWAYS, Condition, holds
from pbem.diplomacy.conditions.meaning import counted
from pbem.diplomacy.conditions.outline import Passage, outline
from pbem.diplomacy.conditions.parsing import branches, tokens_of
from pbem.diplomacy.conditions.refusal import Refused, Why
from pbem.diplomacy.conditions.sentences import MARKED, Role
from pbem.diplomacy.headings import names_phase
from pbem.diplomacy.legality import fault
from pbem.diplomacy.orders import Order
from pbem.diplomacy.phase import PhaseKind
from pbem.diplomacy.reading import MOST_PROBLEMS, Problem, read_orders
from pbem.diplomacy.reading.doubt import CORRECTING
from pbem.diplomacy.reading.problems import Cause, ProblemKind, clip
from pbem.diplomacy.reading.tokens import Tag, tags
from pbem.diplomacy.seasons.choosing import choose
from pbem.diplomacy.seasons.earnest import in_earnest
from pbem.diplomacy.seasons.lists import Found, Lists, parse_retreats
from pbem.diplomacy.seasons.outlook import Outlook
from pbem.diplomacy.seasons.passages import Passages
from pbem.diplomacy.seasons.plan import Aim, Entry, Plan, ranked, superseded
from pbem.diplomacy.seasons.runs import RETREATS, Lead, Run, Splitter, simplified, without
from pbem.diplomacy.speech import templates

MOST_PIECES = 80  # passages and lists in one mail
_CONTEXT = 30  # lines above a piece that may head it
_LONGEST_REQUEST = 100
_SEPARATION = re.compile(
    r"[\s*-]*(?:(?P<no>no|cancel|withdraw|i withdraw|do not|don'?t|set no) ?)?"
    r"(?:(?:set|i|we|please|hereby|would|like|i'd|want|request(?:ing)?|ask|vote|for|to|an?|my|the"
    r"|season) )*separat(?:e|ion)(?: (?:of|the|seasons?|winter|spring|and|from|\d+|requested"
    r"|request|please))*[\s.!,]*(?:please\W*)?",
    re.IGNORECASE,
)
_WORTH_CUTTING = re.compile(r"\b(?:ret\w*|r|rtr|separat\w*|order|best|priority)\b", re.IGNORECASE)
_CONDITIONAL_HEADING = re.compile(r"\W*(?:my )?conditionals?(?: \w+)?\W*", re.IGNORECASE)
_MOVING = tags("DASH TO MOVE TAKE HOLD SUPPORT CONVOY")
_ADJUSTING = tags("RETREAT DISBAND BUILD")


class Refusal(NamedTuple):
    said: str
    unit: Unit | None = None

    def __str__(self) -> str:
        return self.said


@dataclass
class Intake:
    """What one text gives."""

    orders: list[Order] = field(default_factory=list)  # for the phase at hand
    later: list[Entry] = field(default_factory=list)
    separate: bool | None = None
    problems: list[Problem | Refusal] = field(default_factory=list)
    notes: dict[Order, str] = field(default_factory=dict)
    settled: list[Condition] = field(default_factory=list)  # those that were found true at once
    early_retreats: bool = False
    bare: bool = False

    @property
    def botched(self) -> int:
        refused = (each for each in self.problems if isinstance(each, Problem) and each.unit)
        return sum(
            each.kind is not ProblemKind.NOT_AN_ORDER or each.cause is Cause.LETTER
            for each in refused
        )

    def unfiled(self) -> "Intake":
        """For a seat that has nothing to order."""
        return Intake(problems=self.problems, bare=self.bare)


class _Piece(NamedTuple):
    source: Passage | Run
    line: int  # of the plain text
    around: tuple[str, str]  # what stands before and after it on that line
    corrects: bool = False


def take_in(outlook: Outlook, power: str, on_file: Plan, text: str, *, strict: bool) -> Intake:
    position = outlook.position
    plain = len(outlook.phases) == 1 and position.phase.kind is not PhaseKind.RETREAT
    if not text or (plain and not MARKED.search(text) and not _WORTH_CUTTING.search(text)):
        read = read_orders(position, power, text, strict=strict)
        problems: list[Problem | Refusal] = [_for_turn(outlook, each) for each in read.problems]
        return Intake([*read.orders], [], None, problems, dict(read.notes), bare=read.bare)
    lists = Lists(outlook, power, strict=strict)
    lists.expect((*on_file.orders, *(entry.wish for entry in on_file.later)))
    return _Taker(lists, text).finish()


def _for_turn(outlook: Outlook, problem: Problem) -> Problem:
    """In a Winter that is played without Spring, what is wrong with a move is that it is one."""
    if outlook.chief.kind is not PhaseKind.ADJUSTMENT:
        return problem
    position = problem.position
    as_retreat = position.phase.kind is PhaseKind.RETREAT and problem.unit not in position.dislodged
    if problem.cause is Cause.NOT_YOURS or (problem.cause is Cause.IMPOSSIBLE and as_retreat):
        seen = {token.tag for token in tokens_of(position.board, problem.text)}
        if seen & _MOVING and not seen & _ADJUSTING:
            return replace(problem, cause=Cause.NO_MOVES)
    return problem


class _Taker:
    def __init__(self, lists: Lists, text: str) -> None:
        self.lists, self.outlook, self.board = lists, lists.outlook, lists.board
        self.intake, self.found = Intake(), Found()
        self.splitter = Splitter(self.outlook, lists.power)
        self.lines: list[str] = []  # what is left for the reader
        self.uncut: list[str] = []  # pieces that were read apart, and also left to it
        self.read: list[tuple[_Piece, Found | Refused]] = []
        items = outline(self.board, "\n".join(filter(self._is_not_request, text.splitlines())))
        passages = [item for item in items if isinstance(item, Passage)]
        counts = {counted(part.test) for passage in passages for part in passage.parts}
        self.passages = Passages(lists, self.splitter, {count for count in counts if count})
        self.has_passages = bool(passages)
        last = -1
        for number, on_line in groupby(items, key=lambda item: item.line):
            if number > last + 1:
                self.lines.append("")
                self.splitter.blank_line()
            for item in on_line:
                last = item.parts[-1].line if isinstance(item, Passage) else number
                if isinstance(item, Passage):
                    self._read(_Piece(item, len(self.lines), ("", "")))
                else:
                    self._take_line(item.written)

    def _is_not_request(self, line: str) -> bool:
        """Takes in a request to separate the seasons, or its withdrawal."""
        asked = len(line) < _LONGEST_REQUEST and _SEPARATION.fullmatch(line.replace("’", "'"))
        if asked and self.outlook.can_separate:
            self.intake.separate, self.intake.bare = not asked["no"], True
        elif asked:
            self._refuse(line, Refused(Why.NO_SEPARATION))
        return not asked

    def _take_line(self, line: str) -> None:
        if self.has_passages and _CONDITIONAL_HEADING.fullmatch(line):
            return
        line = simplified(self._under_heading(line))
        runs = [run for run in self.splitter.runs(line) if self._is_read_apart(run)]
        cut = [run for run in runs if run.is_plain or run.attached or parse_retreats(run)]
        corrects = any(token.tag in CORRECTING for token in tokens_of(self.board, line))
        for run in runs[:MOST_PIECES]:
            start, end = run.span
            before = without(line[:start], [each for each in cut if each.span[1] <= start])
            around = ("", "") if run.attached else (before, "?" if "?" in line[end:][:2] else "")
            self._read(_Piece(run, len(self.lines), around, corrects))
            self.uncut += [] if run in cut else [clip(run.written)]
        rest = without(line, cut[:MOST_PIECES])
        if re.search(r"\w", rest) or not cut:
            self.lines.append(rest)

    def _under_heading(self, line: str) -> str:
        """A heading may name any phase of the turn, but the reader knows only one."""
        head, _, rest = line.partition(":")
        if len(self.outlook.phases) == 1 or any(t.name for t in tokens_of(self.board, head)):
            return line
        outlook = self.outlook
        for phase in (outlook.chief, *outlook.phases):
            if names_phase(self.board, phase, head):
                moving = phase.kind is PhaseKind.MOVEMENT
                self.splitter.lead = (
                    Lead()
                    if moving
                    else Lead(
                        phase.kind, heading=RETREATS if phase.kind is PhaseKind.RETREAT else ""
                    )
                )
                self.lines.append(self.lists.plain_phase.title.removesuffix(" retreats"))
                return rest.strip()
        return line

    def _is_read_apart(self, run: Run) -> bool:
        kind, phases = run.lead.kind, self.outlook.phases
        assert kind
        if kind is PhaseKind.RETREAT and self.lists.is_early(run):
            return True
        if self.outlook.phase(kind) is None:
            # Left to the reader, a move under "Retreats:" would be filed as a move.
            return run.lead.heading == RETREATS and not any(
                t.tag is Tag.RETREAT for t in run.tokens
            )
        if kind is PhaseKind.ADJUSTMENT:
            return len(phases) > 1 or self.has_passages
        if self.lists.plain_phase.kind is not PhaseKind.RETREAT:
            return True
        parsed = parse_retreats(run)
        choices = [str(each.data) for each in branches(parsed.tree)] if parsed else ["place"]
        is_list = [name for name in choices if name != "who"] not in (["place"], ["off"])
        return is_list or (parsed is not None and parsed.tree.data == "first_call")

    def _read(self, piece: _Piece) -> None:
        source = piece.source
        try:
            if len(self.read) >= MOST_PIECES:
                raise Refused(Why.TOO_INTRICATE)
            if isinstance(source, Passage):
                found = self.passages.read(source)
            elif source.lead.kind is PhaseKind.ADJUSTMENT:
                found = self.lists.adjustments(source)
            elif source.is_heading:
                found = Found()
            elif self.lists.is_early(source) or not self.outlook.phase(PhaseKind.RETREAT):
                found, self.intake.early_retreats = Found(), True
            else:
                found = self.lists.retreats(source)
        except Refused as refused:
            self.read.append((piece, refused))
            self.splitter.lead = Lead()
        else:
            self.read.append((piece, found))
            self.lists.expect(entry.wish for entry in found.entries)

    def finish(self) -> Intake:
        intake, found = self.intake, self.found
        for piece, outcome in self.read[: MOST_PIECES + 1]:
            if isinstance(outcome, Found):
                self._accept(piece, outcome)
            elif outcome.why is Why.TOO_INTRICATE or self._holds_orders(piece.source):
                self._refuse(piece.source.written, outcome)
        plain = self.lists.plain("\n".join(self.lines))
        plain.problems = [
            _for_turn(self.outlook, problem)
            for problem in plain.problems
            if not any(problem.text in text or text in problem.text for text in self.uncut)
        ]
        found.add(plain)
        now = self.outlook.position.phase
        entries = ranked(found.entries)
        intake.orders = list(self._orders_now(entries, plain))
        intake.later = [entry for entry in entries if entry.phase != now]
        intake.problems = [*intake.problems, *found.problems][: MOST_PROBLEMS + 1]
        intake.notes, intake.bare = found.notes, intake.bare or found.bare
        intake.early_retreats |= self.passages.early_retreats
        return intake

    def _accept(self, piece: _Piece, found: Found) -> None:
        position, power, at = self.outlook.position, self.lists.power, piece.line
        above, below = self.lines[max(at - _CONTEXT, 0) : at], self.lines[at : at + 1]
        before = "\n".join([*above, piece.around[0]])
        after = piece.around[1] + "".join(f"\n{line}" for line in below if not piece.around[0])
        if found.entries and not in_earnest(position, self.lists.plain_phase, power, before, after):
            self._refuse(piece.source.written, Refused(Why.NOT_MEANT))
            return
        now = [entry for entry in found.entries if entry.phase == position.phase]
        true = [each.when for each in now if holds(each.when, position, self.outlook.events)]
        self.intake.settled += [when for when in dict.fromkeys(true) if when != ALWAYS]
        if now and not true:
            self._refuse(piece.source.written, Refused(Why.NOT_MET, now[0].when))
        elif now and not self._choose(now) and not found.problems and _are_aims(now):
            self._refuse(piece.source.written, Refused(Why.NOWHERE_OPEN))
        if isinstance(piece.source, Run) and not piece.corrects and self._contradicts(now):
            self._refuse(piece.source.written, Refused(Why.ORDERED_TWICE))
            return
        if piece.corrects:
            self.found.entries, found.entries = superseded(self.found.entries, found.entries), []
        self.found.add(found)

    def _contradicts(self, entries: list[Entry]) -> bool:
        """Two retreats for a unit that is already dislodged are no list, and neither counts."""
        units = {
            e.unit
            for e in entries
            if e.phase.kind is PhaseKind.RETREAT and isinstance(e.wish, Order)
        }
        earlier = [
            entry
            for entry in self.found.entries
            if entry.unit in units and entry.when == ALWAYS and isinstance(entry.wish, Order)
        ]
        if not earlier or earlier[0] == entries[0]:
            return False
        self.found.entries = [entry for entry in self.found.entries if entry not in earlier]
        return True

    def _orders_now(self, entries: list[Entry], plain: Found) -> Iterator[Order]:
        position = self.outlook.position
        orders = self._choose(entries)
        yield from orders
        for entry in plain.entries:  # a strict reading files what is impossible
            order = entry.wish
            if entry.phase == position.phase and isinstance(order, Order) and order not in orders:
                yield from [order] if fault(position, order) else []

    def _choose(self, entries: list[Entry]) -> list[Order]:
        outlook = self.outlook
        return choose(entries, self.lists.power, outlook.position, outlook.events, fair=True)

    def _holds_orders(self, source: Passage | Run) -> bool:
        """Not so "If Germany stabs me, so be it", which needs no answer."""
        if isinstance(source, Run):
            return True
        for part in source.parts:
            understood = part.test or part.role is Role.ELSE
            if understood and any(token.name for token in tokens_of(self.board, part.orders)):
                return True
        seen = {token.tag for token in tokens_of(self.board, source.written)}
        if Tag.WAIVE in seen or (Tag.PLACE in seen and seen & tags("TYPE DASH BUILD DISBAND")):
            return True
        return any(self.lists.plain(text).entries for text in re.split("[,:]", source.written)[:20])

    def _refuse(self, text: str, refused: Refused) -> None:
        say = templates(self.board).say
        said = say("conditions.txt", "refusal", clip(text), refused, self.lists.power)
        self.intake.problems.append(Refusal(" ".join(said.split())))


def _are_aims(entries: Iterable[Entry]) -> bool:
    return all(isinstance(entry.wish, Aim) for entry in entries)
