"""Finds the retreats, builds and removals in a line that may also hold moves."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pbem.diplomacy.conditions.parsing import IF_DISLODGED, tokens_of
from pbem.diplomacy.conditions.sentences import ELSES
from pbem.diplomacy.phase import PhaseKind
from pbem.diplomacy.reading.tokens import Name, Tag, Token, tags
from pbem.diplomacy.seasons.outlook import Outlook

RETREATS = "retreats"
_RETREAT, _WINTER = PhaseKind.RETREAT, PhaseKind.ADJUSTMENT
_STOPS = tags("STOP QUERY SEMICOLON CLOSE")
_JOINTS = _STOPS | tags("COMMA AND OR BUT OPEN BREAK")
_IDLE = tags("FILLER WILL AUX COURTESY ORDERS COLON HEDGE FIX AGAIN")
_UNIT = tags("TYPE TYPES KIND PLACE")
_STAYING = tags("HOLD SUPPORT CONVOY")
_AIMS = {"centre", "center", "centres", "centers", "sc", "home", "anywhere"}
_FIRST_CALL = re.compile(r"\b(first (call|choice|pick)|priority|precedence)\b")
_BEST_FIRST = re.compile(
    r"\b(builds?|removals?|remove|retreats?),? *\(?"
    r"(?:in (?:this )?(?:order(?: of \w+)?|priority(?: order)?)|best first)\)?",
    re.IGNORECASE,
)


class Lead(NamedTuple):
    """What the words so far say about a bare name that follows them."""

    kind: PhaseKind | None = None
    verb: str = ""  # "build" or "remove"
    unit: str = ""  # as written: the one that a bare retreat is for
    heading: str = ""  # "retreats" or "if dislodged": "A Mun-Kie" after it is a retreat


@dataclass
class Run:
    """A list of retreats for one unit, or of builds or removals."""

    line: str
    lead: Lead
    attached: bool  # to the order before it: "A Vie H (retreat Boh)"
    items: list[list[Token]] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)

    @property
    def span(self) -> tuple[int, int]:
        start, end = _span(self.line, self.tokens)
        bracketed = self.line[:start].endswith("(") and self.line[end:].startswith(")")
        return (start - 1, end + 1) if bracketed else (start, end)

    @property
    def written(self) -> str:
        return written(self.line, self.tokens)

    @property
    def is_heading(self) -> bool:
        return {token.tag for token in self.tokens} - _IDLE - _JOINTS == {Tag.RETREAT}

    @property
    def is_plain(self) -> bool:
        """It has no word that could make it, or what follows it, a mere thought."""
        verbs = tags("BUILD WAIVE DISBAND RETREAT NUMBER REST ALL SKIP DASH TO GAP")
        return all(token.tag in _IDLE | _UNIT | verbs for item in self.items for token in item)


def written(line: str, tokens: Sequence[Token]) -> str:
    return line[slice(*_span(line, tokens))]


def _span(line: str, tokens: Sequence[Token]) -> tuple[int, int]:
    start, end = min(token.start for token in tokens), max(token.end for token in tokens)
    unclosed = line.count("(", start, end) > line.count(")", start, end)
    return start, end + (unclosed and line[end : end + 1] == ")")


def without(line: str, runs: Sequence[Run]) -> str:
    """What is left closes up, so that "A Hol (retreat Kie)-Bel" is a move."""
    for start, end in sorted((run.span for run in runs), reverse=True):
        before, after = line[:start].rstrip(" ,"), line[end:].lstrip()
        line = f"{before} {after}" if before else after.lstrip(",;. ")
    return line.strip()


def simplified(line: str) -> str:
    """Every list is taken best first, so there is no need to say so."""
    return _BEST_FIRST.sub(r"\1", line)


def is_idle(tokens: Sequence[Token]) -> bool:
    return all(token.tag in _IDLE | _JOINTS for token in tokens)


class Splitter:
    """Reads the lines of a text in turn, as a heading on one holds for the next."""

    def __init__(self, outlook: Outlook, power: str) -> None:
        self.outlook, self.lead = outlook, Lead()
        self._dislodged = {unit.province for unit in outlook.position.dislodged_of(power)}
        self._standing = {unit.province for unit in outlook.position.units_of(power)}
        self._below_heading = False  # something has come since the last one

    def blank_line(self) -> None:
        if self.lead.kind is _RETREAT and self._below_heading:
            self.lead = Lead()

    def runs(self, line: str) -> list[Run]:
        runs: list[Run] = []
        run: Run | None = None
        mover = opener = ""
        chunks = _chunks(tokens_of(self.outlook.position.board, line))
        for number, (joints, chunk) in enumerate(chunks):
            if not number or any(joint.tag in _STOPS for joint in joints):
                run, opener = None, "" if mover else _opener(chunk)
            if run and self._goes_on(run, chunk):
                run.items.append(chunk)
                run.tokens += [*joints, *chunk]
            elif lead := self._lead(chunk, mover, opener or self.lead.heading):
                attached = bool(mover) and lead.kind is _RETREAT
                run = Run(line, lead, attached, [chunk], list(chunk))
                self.lead = lead._replace(heading=self.lead.heading if lead.heading else "")
                runs.append(run)
            elif not is_idle(chunk):
                run, mover = None, _first_unit(line, chunk)
                self.lead = Lead(unit=mover)
            elif any(token.tag is Tag.ORDERS for token in chunk):
                self.lead = Lead()
        self._below_heading = bool(runs) and not runs[-1].is_heading
        if runs and runs[-1].is_heading and not runs[-1].attached:
            self.lead = Lead(_RETREAT, heading=_opener(runs[-1].tokens) or RETREATS)
        return runs

    def _goes_on(self, run: Run, chunk: list[Token]) -> bool:
        seen = {token.tag for token in chunk} - _IDLE
        if run.lead.kind is _WINTER:
            return bool(seen) and seen <= _UNIT | {Tag.GAP}
        if all(token.word == IF_DISLODGED for token in run.tokens):
            return True
        places = sum(token.tag is Tag.PLACE for token in chunk)
        is_aim = not places and any(token.word in _AIMS for token in chunk)
        leaves = not places and Tag.DISBAND in seen
        starts_bare = chunk[0].tag is not Tag.PLACE or seen == {Tag.PLACE}
        return (
            is_aim or leaves or (places == 1 and starts_bare and seen <= tags("PLACE TO RETREAT"))
        )

    def _lead(self, chunk: list[Token], mover: str, heading: str) -> Lead | None:
        seen, lead = {token.tag for token in chunk} - _IDLE, self.lead
        if self._is_retreat(chunk, seen, heading):
            return Lead(_RETREAT, unit=mover or lead.unit, heading=heading)
        if Tag.DISBAND in seen:
            return Lead(_WINTER, "remove")
        if seen & {Tag.BUILD, Tag.WAIVE}:
            return Lead(_WINTER, "build")
        if not seen or not seen <= _UNIT:
            return None
        if lead.kind is _WINTER:
            return lead
        if lead.kind is _RETREAT and seen == {Tag.PLACE} and lead.unit:
            return lead
        in_winter = self.outlook.position.phase.kind is _WINTER
        at = {province for token in chunk if token.name for province in token.name.provinces}
        empty = at and not at & self.outlook.position.units.keys()
        return Lead(_WINTER, "build") if in_winter and empty and Tag.TYPE in seen else None

    def _is_dislodged(self, name: Name) -> bool:
        """Tyr is not a fleet in the Tyrrhenian while an army of ours stands in Tyrolia."""
        if name.exact in self._standing:
            return False
        return not self._dislodged.isdisjoint(name.provinces)

    def _is_retreat(self, chunk: list[Token], seen: set[Tag], heading: str) -> bool:
        words = " ".join(token.word for token in chunk)
        place = next((token.name for token in chunk if token.tag is Tag.PLACE), None)
        outlook = self.outlook
        if Tag.RETREAT in seen:
            # In njudge "R A Par" is a removal.
            return outlook.position.phase.kind is not _WINTER or len(seen - _UNIT) > 1
        if place and (heading == IF_DISLODGED or _FIRST_CALL.search(words)):
            return True
        if place and self._is_dislodged(place) and not seen & _STAYING:
            moves_or_leaves = len(seen - _UNIT) > 0 and not seen & {Tag.BUILD, Tag.WAIVE}
            return moves_or_leaves and chunk[0].tag is not Tag.TAKE
        if Tag.DISBAND in seen:
            off_board = "otb" in words or "board" in words or bool(heading)
            has_winter = outlook.phase(_WINTER) is not None
            return not has_winter or (outlook.moves_first and off_board and "remov" not in words)
        headed = bool(heading) and not seen & (_STAYING | {Tag.BUILD})
        return outlook.moves_first and headed and place is not None


def _opener(chunk: Sequence[Token]) -> str:
    """A sentence that starts as a retreat heads the rest of itself."""
    if chunk[0].word == IF_DISLODGED:
        return IF_DISLODGED
    return RETREATS if chunk[0].tag is Tag.RETREAT else ""


def _first_unit(line: str, chunk: Sequence[Token]) -> str:
    for at, token in enumerate(chunk):
        if token.tag is Tag.PLACE:
            typed = at and chunk[at - 1].tag is Tag.TYPE
            return written(line, chunk[at - 1 : at + 1] if typed else [token])
    return ""


def _chunks(tokens: Sequence[Token]) -> Iterator[tuple[list[Token], list[Token]]]:
    """Each stretch between two joints, with the joints before it."""
    joints: list[Token] = []
    chunk: list[Token] = []
    for at, token in enumerate(tokens):
        is_joint = token.tag in _JOINTS or token.word in ELSES
        after = tokens[at + 1 : at + 3]
        # "A Mun-Kie, if dislodged" is one stretch.
        ends_in_if = after and after[0].word == IF_DISLODGED and is_idle(tokens[at + 2 : at + 6])
        if is_joint and ends_in_if and chunk:
            continue
        if chunk and (is_joint or _starts_afresh(chunk, token, after)):
            yield joints, chunk
            joints, chunk = [], []
        (joints if is_joint else chunk).append(token)
    if chunk:
        yield joints, chunk


def _starts_afresh(chunk: Sequence[Token], token: Token, after: Sequence[Token]) -> bool:
    """As at the "r" of "A Mun-Bur r Kie"."""
    if token.tag not in (Tag.RETREAT, Tag.BUILD) or is_idle(after):
        return False
    seen = [each.tag for each in chunk]
    whole = Tag.PLACE in seen and (Tag.HOLD in seen or seen.count(Tag.PLACE) > 1)
    return whole and Tag.RETREAT not in seen and Tag.BUILD not in seen
