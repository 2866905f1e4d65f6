"""Reads one power's orders for any phase of a turn, against what may come.

Every order still goes through `read_orders`, in a position made up so that it can be legal.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from pbem.diplomacy.board import Unit
from pbem.diplomacy.conditions.parsing import IF_DISLODGED, Parsed, Tree, branches, parse, tokens_of
from pbem.diplomacy.conditions.refusal import Refused, Why
from pbem.diplomacy.orders import Build, Convoy, Disband, Order, Retreat, Support, Waive
from pbem.diplomacy.phase import Phase, PhaseKind
from pbem.diplomacy.position import Position
from pbem.diplomacy.reading import Problem, ProblemKind, Reading, read_orders
from pbem.diplomacy.reading.normalising import normalise
from pbem.diplomacy.reading.tokens import Tag, Token
from pbem.diplomacy.seasons.outlook import Outlook
from pbem.diplomacy.seasons.plan import Aim, Entry, FirstCall, Goal, Wish
from pbem.diplomacy.seasons.runs import Run, is_idle, written
from pbem.diplomacy.speech import templates

_WINTER_VERBS = (Tag.BUILD, Tag.DISBAND, Tag.WAIVE, Tag.RETREAT)


@dataclass
class Found:
    entries: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: dict[Order, str] = field(default_factory=dict)
    bare: bool = False

    @classmethod
    def of(cls, phase: Phase, read: Reading) -> "Found":
        entries = [Entry(phase, order) for order in read.orders]
        return cls(entries, list(read.problems), dict(read.notes), read.bare)

    def add(self, other: "Found") -> None:
        self.entries += other.entries
        self.problems += other.problems
        self.notes |= other.notes
        self.bare |= other.bare


class Lists:
    def __init__(self, outlook: Outlook, power: str, *, strict: bool) -> None:
        self.outlook, self.power, self.strict = outlook, power, strict
        self.position, self.board = outlook.position, outlook.position.board
        self.coming: set[Unit] = set()  # by the power's own retreats and builds

    def expect(self, wishes: Iterable[Wish]) -> None:
        for wish in wishes:
            if isinstance(wish, Retreat):
                self.coming.add(self.board.rulebook.retreated(self.board, wish.unit, wish.to))
            elif isinstance(wish, Build):
                self.coming.add(wish.unit)

    # Moves

    @property
    def plain_phase(self) -> Phase:
        """That of orders with nothing to mark them: the moves, or else the turn's first."""
        return self.outlook.phase(PhaseKind.MOVEMENT) or self.position.phase

    def plain(self, text: str) -> Found:
        phase = self.plain_phase
        worlds = [self.position] if phase == self.position.phase else self._worlds(phase, text)
        first, *others = (read_orders(at, self.power, text, strict=self.strict) for at in worlds)
        found = Found.of(phase, first)
        for read in others:
            given = {_parties(entry.wish) for entry in found.entries}
            found.entries += [Entry(phase, o) for o in read.orders if _parties(o) not in given]
            refused = {problem.text for problem in read.problems}
            found.problems = [problem for problem in found.problems if problem.text in refused]
            found.notes = {**read.notes, **found.notes}
        return found

    def _worlds(self, phase: Phase, text: str) -> list[Position]:
        """Between them they hold each unit that may come and that the text may mean."""
        lines = [tokens_of(self.board, line) for line in normalise(text)]
        choices = [self._meant(units, lines) for units in self.outlook.arrivals.values()]
        choices = [units for units in choices if units]
        worlds = []
        for number in range(max(map(len, choices), default=1)):
            come = (units[number % len(units)] for units in choices)
            units = {**self.position.units, **{unit.province: unit for unit in come}}
            worlds.append(Position(self.board, phase, units, {}, self.position.centres))
        return worlds

    def _meant(self, units: list[Unit], lines: Sequence[Sequence[Token]]) -> list[Unit]:
        mentions = [
            line[max(at - 3, 0) : at + 1]
            for line in lines
            for at, token in enumerate(line)
            if token.name and units[0].province in token.name.provinces
        ]
        typed = [words for words in mentions if any(t.tag is Tag.TYPE for t in _labels(words))]
        fitting = [unit for unit in units if any(_describes(words, unit) for words in typed)]
        units = fitting or units
        if own := [unit for unit in units if unit in self.coming]:
            return own
        units = sorted(units, key=lambda unit: unit.power != self.power)
        return units if mentions else [unit for unit in units if unit.power != self.power][:1]

    # Builds and removals

    def adjustments(self, run: Run) -> Found:
        outlook, found = self.outlook, Found()
        verb = run.lead.verb or ("remove" if outlook.winter.adjustment(self.power) < 0 else "build")
        at = (outlook.for_builds if verb == "build" else outlook.for_removals)(self.power)
        # One by one, as a list may be longer than the allowance or name a centre twice.
        for item in run.items if run.is_plain else [run.tokens]:
            if is_idle([token for token in item if token.tag not in (Tag.BUILD, Tag.DISBAND)]):
                continue
            text = written(run.line, item).lstrip(": ")
            has_verb = any(token.tag in _WINTER_VERBS for token in item)
            read = read_orders(at, self.power, text if has_verb else f"{verb} {text}")
            if run.is_plain and not (read.orders or read.problems):
                raise Refused(Why.UNREADABLE_ORDERS, text)
            found.add(Found.of(at.phase, read))
        return found

    # Retreats

    def is_early(self, run: Run) -> bool:
        """Whether it is a remark on retreats from moves whose retreats are not in this turn."""
        if self.outlook.phases[-1].kind is not PhaseKind.MOVEMENT:
            return False
        parsed = parse_retreats(run)
        who = next(parsed.tree.find_data("who"), None) if parsed else None
        dislodged = {unit.province for unit in self.position.dislodged_of(self.power)}
        words = tokens_of(
            self.board, _as_written(run, parsed, who) if parsed and who else run.lead.unit
        )
        if any(word.name and dislodged & {*word.name.provinces} for word in words):
            return False
        said = {run.lead.heading, *(token.word for token in run.tokens)}
        foreseen = IF_DISLODGED in said
        is_remark = run.attached and parsed is not None and who is None
        return is_remark or (foreseen and (who is not None or parsed is None or not dislodged))

    def retreats(self, run: Run) -> Found:
        at = self.outlook.for_retreats(self.power)
        parsed = parse_retreats(run)
        if parsed is None:
            found = Found.of(at.phase, read_orders(at, self.power, run.written))
            listed = any(token.tag is Tag.PLACE for token in run.tokens) or run.attached
            if listed and not (found.entries or found.problems):
                raise Refused(Why.UNREADABLE_ORDERS, run.written)
            return found
        choices = branches(parsed.tree)
        named = choices.pop(0) if choices[0].data == "who" else None
        who = _as_written(run, parsed, named) if named else run.lead.unit
        if not named and not run.attached and choices[0].data not in ("place", "off"):
            who = ""
        if parsed.tree.data == "first_call":
            return self._first_call(at, who, [_as_written(run, parsed, c) for c in choices])
        found = Found(bare=True)
        for choice in choices:
            if choice.data == "place":
                text = f"{who} retreats to {_as_written(run, parsed, choice)}"
                read = Found.of(at.phase, read_orders(at, self.power, text.strip()))
                found.add(replace(read, problems=_quoting(run, read.problems)))
            else:
                found.add(self._aim(at, run, who, Goal(str(choice.data))))
        return self._without_skipped(found)

    def _aim(self, at: Position, run: Run, who: str, goal: Goal) -> Found:
        if not who:
            return Found([Entry(at.phase, Aim(None, goal))])
        found = Found.of(at.phase, read_orders(at, self.power, f"disband {who}"))
        if goal is not Goal.OFF:
            found.entries = [each._replace(wish=Aim(each.unit, goal)) for each in found.entries]
        return replace(found, problems=_quoting(run, found.problems))

    def _first_call(self, at: Position, who: str, places: list[str]) -> Found:
        text = f"{who} retreats to {places[0]}" if places else f"disband {who}"
        found = Found.of(at.phase, read_orders(at, self.power, text))
        for number, entry in enumerate(found.entries):
            assert isinstance(entry.wish, Retreat | Disband)
            province = entry.wish.to.province if isinstance(entry.wish, Retreat) else None
            found.entries[number] = entry._replace(wish=FirstCall(entry.wish.unit, province))
        return found

    def _without_skipped(self, found: Found) -> Found:
        """A list passes over a place that is closed, but not over one that is in doubt."""
        if any(problem.kind is not ProblemKind.ILLEGAL for problem in found.problems):
            found.entries = []
        elif found.entries and not self.outlook.moves_first:
            skipped = [order for problem in found.problems for order in problem.readings]
            if skipped and isinstance(first := found.entries[0].wish, Retreat | Disband):
                found.notes[first] = templates(self.board).say("turn.txt", "skipped", skipped)
            found.problems = []
        found.problems = found.problems if found.entries else found.problems[:1]
        return found


def parse_retreats(run: Run) -> Parsed | None:
    unspoken = (Tag.WILL, Tag.AUX, Tag.HEDGE, Tag.FIX, Tag.AGAIN, Tag.COURTESY)
    if run.tokens[0].tag is Tag.AUX:  # a question
        return None
    tokens = [token for token in run.tokens if token.tag not in unspoken]
    if all(token.tag in (Tag.PLACE, Tag.COMMA, Tag.OR) for token in tokens):
        tokens.insert(0, Token(Tag.RETREAT, "retreat", 0, 0))  # "..., otherwise Ber"
    return parse(tokens, "retreats")


def _as_written(run: Run, parsed: Parsed, tree: Tree) -> str:
    """A unit or a place."""
    words = parsed.word(tree, "TYPE"), parsed.word(tree, "PLACE")
    return written(run.line, [word for word in words if word])


def _quoting(run: Run, problems: Sequence[Problem]) -> list[Problem]:
    return [replace(problem, text=run.written) for problem in problems]


def _parties(wish: Wish) -> object:
    if isinstance(wish, Support | Convoy):
        return wish.unit, (wish.supported if isinstance(wish, Support) else wish.army).power
    return None if isinstance(wish, Waive) else wish.unit


def _labels(words: Sequence[Token]) -> list[Token]:
    """The type and nationality that stand right before a place."""
    labels = []
    for token in reversed(words[:-1]):
        if token.tag not in (Tag.TYPE, Tag.NATION, Tag.FILLER):
            break
        labels += [token] if token.tag is not Tag.FILLER and token.value else []
    return labels


def _describes(words: Sequence[Token], unit: Unit) -> bool:
    coast = words[-1].name and words[-1].name.coast
    fits = all(label.value in (unit.type, unit.power) for label in _labels(words))
    return fits and (not coast or coast == unit.place.coast)
