"""Part of stage 3: spread doubt from one clause to the others that it governs.

"Germany expects A Par-Bur, A Mar-Spa" gives no order, although its second clause is spotless.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from pbem.diplomacy.phase import Phase, PhaseKind
from pbem.diplomacy.reading import headings
from pbem.diplomacy.reading.clauses import HARMLESS, Clause, Line, Sentence
from pbem.diplomacy.reading.drafts import Verb
from pbem.diplomacy.reading.headings import Section, When
from pbem.diplomacy.reading.problems import Cause
from pbem.diplomacy.reading.tokens import ARROWS, TRANSPARENT, VERBS, Tag, tags

_SUBJECT_LINE = re.compile(r"(subject|re|fwd?|aw)\s*:|\[[^\]]{4,}\]", re.IGNORECASE)
_DOUBTING = tags("NOT MAYBE ELSEWHEN FRAME IF CANCEL")
_REMARKING = (
    HARMLESS | _DOUBTING | tags("THEY SUBORDINATE NATION")
)  # a remark with no other subject
_SUPPOSING = {"suppose", "supposing", "imagine", "lets say", "hypothetically", "what if"}
_TIGHT = tags("AND GAP OR")
_PAUSES = tags("COMMA SEMICOLON BREAK")
_CORRECTING = tags("FIX CHANGE AGAIN HEDGE")


@dataclass(slots=True)
class Piece:
    """A clause in its setting."""

    clause: Clause
    line: int
    sentence: int
    doubt: Cause | None = None
    detail: str = ""  # the heading or remark that the doubt comes from

    def spoil(self, cause: Cause, detail: str = "") -> None:
        if self.doubt is None:
            self.doubt, self.detail = cause, detail


def frame(lines: Iterable[Line], phase: Phase, power: str) -> list[Piece]:
    framer = _Framer(phase, power)
    for number, line in enumerate(lines):
        framer.read(line, number)
    return framer.finish()


class _Framer:
    def __init__(self, phase: Phase, power: str) -> None:
        self.phase, self.power = phase, power
        self.pieces: list[Piece] = []
        self.section = Section()
        self.sentences = 0
        self.supposing = -1  # the line on which a supposition is still open
        self.past: list[tuple[Piece, str]] = []  # orders headed by a turn that has been played

    def read(self, line: Line, number: int) -> None:
        section = self.section
        if not line.sentences:
            section.blank_line()
            return
        if line.is_plain and not section.heading and section.turn is not When.PAST:
            for sentence in line.sentences:
                self.sentences += 1
                self.pieces += [Piece(each, number, self.sentences) for each in sentence.clauses]
            section.lines, section.dormant = section.lines + 1, ""
            return
        before, first = replace(section), len(self.pieces)
        section.lines += 1
        for sentence in line.sentences:
            self._read_sentence(sentence, number)
        self._end_line(line, before, self.pieces[first:])

    def _end_line(self, line: Line, before: Section, pieces: list[Piece]) -> None:
        """A heading with something after it on its own line may cover no more than that."""
        section = self.section
        ordered = any(piece.clause.is_whole for piece in pieces)
        if _SUBJECT_LINE.match(line.text) or line.text.startswith(">"):
            self.section = before
        elif ordered:
            section.lines = section.lines or 1
            section.owner = before.owner if section.owner == before.owner else ""
        elif section.heading != before.heading and line.sentences[-1].end is not Tag.COLON:
            if section.heading and section.heading != pieces[-1].clause.text:
                section.frame, section.owner = before.frame, before.owner

    def finish(self) -> list[Piece]:
        """A set headed by a past turn is let through if it is the only one: the heading may be a
        slip, and whether orders are late is for the judge to say."""
        if self.past:
            past = {id(piece) for piece, _ in self.past}
            others = (p for p in self.pieces if id(p) not in past and p.doubt is None)
            if self.section.turn is When.NOW or any(piece.clause.is_whole for piece in others):
                for piece, heading in self.past:
                    piece.spoil(Cause.OTHER_HEADING, heading)
        return self.pieces

    def _read_sentence(self, sentence: Sentence, line: int) -> None:
        self.sentences += 1
        pieces = [Piece(c, line, self.sentences, self._own_doubt(c)) for c in sentence.clauses]
        self._carry_over(pieces[0])
        _spread_forward(pieces, self.phase)
        _spread_back(pieces, self.phase)
        if sentence.end is Tag.QUERY:
            _question(pieces)
        elif sentence.end is Tag.OR:
            pieces[-1].spoil(Cause.ALTERNATIVES)
        looked_back = self._look_back(pieces, sentence.end)
        for piece, next in zip(pieces, [*pieces[1:], None], strict=True):
            if piece.clause.drafts:
                self._place_under_heading(piece)
            elif next and next.clause.joint in (Tag.COLON, Tag.BREAK):
                self._read_heading(piece, next.clause.joint)
            elif not next and not looked_back and not any(p.clause.is_whole for p in pieces):
                self._read_heading(piece, sentence.end)
            elif headings.when(piece.clause.lead, self.phase) and len(piece.clause.lead) < 4:
                self._read_heading(piece, None)
        self.pieces += pieces

    def _carry_over(self, piece: Piece) -> None:
        """Doubt outlives its sentence in "He wants X. And Y." and "Suppose X. Y supports it."."""
        last = self.pieces[-1] if self.pieces else None
        clause = piece.clause
        if (
            self.supposing != piece.line
            or clause.joint in (Tag.BUT, Tag.SO)
            or clause.around & {Tag.WILL, *_CORRECTING}
        ):
            self.supposing = piece.line if clause.opener.word in _SUPPOSING else -1
        if not (
            last and last.line == piece.line and last.doubt in (Cause.THOUGHT, Cause.CONDITION)
        ):
            self.supposing = piece.line if clause.opener.word in _SUPPOSING else -1
            return
        adds = clause.joint is Tag.AND or clause.tokens[0].word in ("also", "another")
        framed = last.clause.drafts and (last.detail or last.clause.around & _DOUBTING)
        if self.supposing == piece.line or (adds and framed and Tag.WILL not in clause.around):
            piece.spoil(last.doubt, last.clause.text)

    def _own_doubt(self, clause: Clause) -> Cause | None:
        if clause.doubt or not clause.drafts:
            return clause.doubt
        loose = clause.lead + clause.tail
        if Tag.POWER in clause.around and headings.names_other_power(loose, self.power):
            return Cause.THOUGHT
        if Tag.PHASE in clause.around and clause.tokens[0].tag is not Tag.PHASE:
            return None if headings.when(clause.tokens, self.phase) is When.NOW else Cause.THOUGHT
        return None

    def _read_heading(self, piece: Piece, end: Tag | None) -> None:
        clause, section = piece.clause, self.section
        if end is Tag.COLON:
            section.read(clause, self.power, self.phase, colon=True)
            if piece.detail and not section.heading:  # "If he attacks, I will play:"
                section.frame, section.lines = piece.detail, 0
        elif end is Tag.QUERY:
            pointing = clause.around & {Tag.THOSE, Tag.FOLLOWING} or clause.lead[-1].word == "this"
            if pointing and (Tag.THEY not in clause.around or Tag.SUBORDINATE in clause.around):
                section.frame, section.lines = clause.text, 0
        elif headings.points_ahead(clause, None if end in (Tag.BREAK, Tag.COMMA) else end):
            hanging = end is None and clause.lead[-1].tag in (Tag.WILL, Tag.TO)
            section.read(clause, self.power, self.phase, colon=hanging)
        elif headings.claims(clause) and not headings.disowns(clause, colon=False):
            section.close()

    def _place_under_heading(self, piece: Piece) -> None:
        clause, section = piece.clause, self.section
        if clause.tokens[0].tag is Tag.PHASE:
            section.turn = headings.when(clause.tokens, self.phase)
            section.turn_heading = clause.text
        elif piece.doubt is None and section.lines and _turns_to_own_orders(clause):
            section.close()
        if section.heading:
            piece.spoil(Cause.OTHER_HEADING, section.heading)
        elif section.turn is When.PAST:
            self.past.append((piece, section.turn_heading))
        section.lines = section.lines or 1

    def _look_back(self, pieces: list[Piece], end: Tag | None) -> bool:
        """Let a sentence such as "Or Picardy." or "Those were last turn's." spoil the one before."""
        clause = pieces[0].clause
        if not self.pieces or not self.pieces[-1].clause.drafts:
            return False
        last = self.pieces[-1]
        if clause.joint is Tag.OR and clause.drafts:
            pieces[0].spoil(Cause.ALTERNATIVES)
            if end is not Tag.QUERY and pieces[0].doubt is Cause.ALTERNATIVES:
                last.spoil(Cause.ALTERNATIVES)
            return True
        if end is Tag.COLON or any(piece.clause.drafts for piece in pieces):
            return False
        near = pieces[0].line - last.line <= 2
        if not (near and (cause := _afterthought(clause, end, pieces[0].line == last.line))):
            return False
        plural = Tag.THOSE in clause.around
        for piece in reversed(self.pieces):
            if not piece.clause.drafts or (piece.sentence != last.sentence and not plural):
                break
            piece.spoil(cause, clause.text)
        return True


def _turns_to_own_orders(clause: Clause) -> bool:
    turning = clause.joint in (Tag.BUT, Tag.SO) and Tag.WILL in clause.around
    return turning or headings.claims(clause)


def _afterthought(clause: Clause, end: Tag | None, same_line: bool) -> Cause | None:
    opener, around = clause.opener, clause.around
    if opener.word in ("only if", "unless", "provided", "as long as", "assuming", "provided that"):
        return Cause.CONDITION if same_line or clause.joint is Tag.BUT else None
    if not around <= _REMARKING:
        return None
    if around & tags("FIX CHANGE AGAIN COURTESY CANCEL IF") or not around & _DOUBTING:
        return None
    pointing = opener.tag in (Tag.IT, Tag.THOSE) and (around & tags("ELSEWHEN FRAME ORDERS POWER"))
    denying = same_line and (len(clause.lead) == 1 or clause.joint is Tag.OR)
    return Cause.WITHDRAWN if (pointing or denying) and end is not Tag.QUERY else None


def _spread_forward(pieces: list[Piece], phase: Phase) -> None:
    source: Piece | None = None  # the clause whose doubt is being carried
    before_aside = None
    ordered = False
    for last, piece in pairwise([None, *pieces]):
        assert piece is not None
        clause = piece.clause
        if clause.joint is Tag.OPEN:
            before_aside = source
        elif clause.joint is Tag.CLOSE and ordered:
            source = before_aside
        if source and not _still_governs(source, clause, ordered):
            source = None
        if source and source.doubt:
            if piece.doubt is None or not clause.drafts:
                piece.doubt, piece.detail = source.doubt, source.clause.text
            if source.doubt is Cause.CONDITION:
                continue
        elif last and clause.joint is Tag.EXCEPT and Tag.ALL in last.clause.around:
            piece.spoil(Cause.NEGATION)  # "anything except..."
        if _governs(piece, phase, ordered):
            source = piece
        ordered = ordered or (clause.is_whole and piece.doubt is None)


def _governs(piece: Piece, phase: Phase, ordered: bool) -> bool:
    """Whether a clause's doubt is of a kind that reaches the clauses after it."""
    clause = piece.clause
    lead = {token.tag for token in clause.lead}
    if clause.drafts:
        framed = (
            not lead <= HARMLESS
            or piece.doubt in (Cause.QUESTION, Cause.THOUGHT)
            and not clause.tail
        )
        return piece.doubt is not None and framed and piece.doubt is not Cause.GARBLED
    if clause.joint is Tag.REASON or clause.opener.tag is Tag.REASON:
        return False
    if headings.when(clause.lead, phase) not in (None, When.NOW) and clause.lead[0].word == "in":
        piece.doubt = Cause.THOUGHT
        return True
    if piece.doubt in (Cause.CONDITION, Cause.QUESTION):
        return Tag.COURTESY not in lead and clause.lead[0].word != "sorry"
    # A remark that names a province may hide an order that could not be parsed.
    hides_order = Tag.PLACE in lead and lead & _DOUBTING and lead & (VERBS | ARROWS)
    return bool(hides_order) or (not ordered and headings.disowns(clause, colon=False))


def _still_governs(source: Piece, clause: Clause, ordered: bool) -> bool:
    joint = clause.joint
    if joint in _TIGHT and source.clause.around.isdisjoint((Tag.CANCEL, Tag.OLD)):
        return True
    if source.doubt is Cause.CONDITION:
        return source.clause.joint is not Tag.REASON and bool(source.clause.lead)
    if joint in (Tag.BUT, Tag.SO, Tag.BECOMES) or source.clause.joint is Tag.REASON:
        return False
    if joint is not Tag.COLON and clause.around & _CORRECTING:
        return False
    committed = Tag.WILL in clause.around
    if source.doubt is Cause.NEGATION and source.clause.drafts:
        if joint in _TIGHT:
            return not (committed or clause.lead or _same_unit(source.clause, clause))
        replaced = Tag.NOT not in source.clause.around or _same_unit(source.clause, clause)
        bidden = committed or bool(clause.lead) or bool(clause.body and clause.body[0].tag in VERBS)
        return joint is Tag.COMMA and not (ordered or replaced or bidden)
    return not (committed and joint in _PAUSES)


def _same_unit(one: Clause, other: Clause) -> bool:
    names = [clause.drafts[0].unit.name for clause in (one, other) if clause.drafts]
    return len(names) == 2 and all(names) and len({name and name.provinces for name in names}) == 1


def _spread_back(pieces: list[Piece], phase: Phase) -> None:
    carried: Cause | None = None  # from the end of a list to its start: "A, B and C were a mistake"
    far = False
    for at in reversed(range(1, len(pieces))):
        last, piece = pieces[at - 1], pieces[at]
        clause = piece.clause
        if clause.drafts and (
            _dangles(last.clause) or (clause.joint is Tag.GAP and _breaks_run(last, clause, phase))
        ):
            piece.spoil(Cause.GARBLED)
        if clause.is_whole and clause.tail and clause.doubt and _starts_bare(clause):
            carried = clause.doubt if clause.doubt is not Cause.GARBLED else None
            remark = clause.around & (_DOUBTING | {Tag.AUX})
            far = carried is not Cause.CONDITION and bool(remark or clause.joint is Tag.AND)
        elif not (clause.is_whole and _starts_bare(clause)):
            carried = None
        if not (clause.joint is Tag.AND or (far and clause.joint in (Tag.COMMA, Tag.GAP))):
            carried = None
        if clause.joint is Tag.OR and (last.clause.drafts or Tag.PLACE in last.clause.around):
            piece.spoil(Cause.ALTERNATIVES)
        if not last.clause.drafts:
            continue
        if cause := carried or _spoils_previous(last.clause, piece, pieces[at + 1 : at + 2], phase):
            last.spoil(cause, clause.text)


def _starts_bare(clause: Clause) -> bool:
    return all(token.tag is Tag.FILLER for token in clause.lead)


def _dangles(clause: Clause) -> bool:
    """After "A Mar S", whatever the punctuation, "A Par-Bur" is no order for Paris."""
    last = clause.tokens[-1]
    return last.tag in (Tag.SUPPORT, Tag.CONVOY) and len(last.word) == 1


def _breaks_run(last: Piece, clause: Clause, phase: Phase) -> bool:
    """In a run with no punctuation, what follows a flaw may be the rest of the flawed order."""
    if phase.kind is PhaseKind.ADJUSTMENT and last.clause.doubt is None:
        return False
    return (
        last.clause.doubt is not None
        or not last.clause.is_complete
        or _goes_on(last.clause, clause)
    )


def _goes_on(last: Clause, clause: Clause) -> bool:
    """Whether a support to hold may be the first half of a support to move."""
    unparted = clause.joint is Tag.GAP and bool(last.drafts) and last.drafts[-1].supports_in_place
    return unparted and clause.tokens[0].tag in tags("TAKE FROM TO DASH CONVOY BY_SEA")


def _spoils_previous(last: Clause, piece: Piece, later: list[Piece], phase: Phase) -> Cause | None:
    clause, joint = piece.clause, piece.clause.joint
    if joint is Tag.OR:
        return Cause.ALTERNATIVES
    if joint is Tag.BECOMES:
        return Cause.NEGATION
    if _goes_on(last, clause):
        return Cause.GARBLED
    if joint is Tag.REASON or clause.opener.tag is Tag.REASON:
        return _spoiling_reason(last, clause)
    if clause.opener.tag is Tag.IF and joint not in (Tag.AND, Tag.SEMICOLON, Tag.CLOSE):
        following = {token.tag for each in (piece, *later) for token in each.clause.tokens}
        retreating = following & {Tag.RETREAT, Tag.DISBAND} and phase.kind is PhaseKind.MOVEMENT
        return None if retreating or clause.opener.word == "otherwise" else Cause.CONDITION
    if not clause.drafts:
        return _spoiling_remark(last, clause, later)
    if clause.is_whole or piece.doubt or clause.around & _CORRECTING or joint is Tag.EXCEPT:
        return None
    return _spoiling_fragment(last, clause, later, phase)


def _spoiling_reason(last: Clause, reason: Clause) -> Cause | None:
    tokens = reason.tokens
    if last.drafts[-1].supports_in_place and _names_a_move(reason):
        return Cause.GARBLED
    if last.drafts[0].unit.crowd and tokens[0].word == "as":
        return Cause.THOUGHT  # "the rest stay as they were" is about orders, not units
    if tokens[0].word in ("as", "for") and tokens[-1].tag in (Tag.FRAME, Tag.ELSEWHEN):
        return (
            Cause.THOUGHT if reason.around <= {*TRANSPARENT, Tag.REASON, tokens[-1].tag} else None
        )
    if tokens[0].tag is Tag.TO or tokens[0].word.endswith("ing"):
        # "A Par-Bur to stop him would be nice"
        for token in tokens[1:]:
            if token.tag in (Tag.REASON, Tag.SUBORDINATE, Tag.THEY, Tag.WILL, Tag.IT):
                if token.word not in ("him", "her", "it"):
                    break
            if token.tag is Tag.IF:
                return Cause.CONDITION
            if token.word in ("would", "is", "was", "seems", "looks", "might", "could", "sounds"):
                return Cause.THOUGHT
    return None


def _names_a_move(clause: Clause) -> bool:
    seen = [token.tag for token in clause.tokens if token.tag not in TRANSPARENT]
    going = ARROWS | {Tag.MOVE, Tag.TAKE}
    return any(one in going and two is Tag.PLACE for one, two in pairwise(seen))


def _spoiling_remark(last: Clause, remark: Clause, later: list[Piece]) -> Cause | None:
    """As in "A Par-Bur (maybe)" and "A Par-Bur, but not this turn"."""
    around = remark.around
    if last.drafts[-1].supports_in_place and remark.opener.tag in ARROWS | {Tag.MOVE, Tag.TAKE}:
        return Cause.GARBLED if _names_a_move(remark) else None
    leads_on = later and later[0].clause.drafts and later[0].clause.joint in (Tag.COLON, Tag.COMMA)
    if leads_on and remark.joint is not Tag.OPEN and Tag.NOT not in around:
        return None
    if not around <= _REMARKING:
        return None
    if around & tags("FIX CHANGE AGAIN CANCEL COURTESY") or remark.lead[-1].word in (
        "think",
        "hope",
    ):
        return None
    return Cause.WITHDRAWN if around & _DOUBTING else None


def _spoiling_fragment(
    last: Clause, clause: Clause, later: list[Piece], phase: Phase
) -> Cause | None:
    """As in "A Par-Bur/Pic" and "Marseilles supports Paris, which goes to Burgundy"."""
    draft, previous = clause.drafts[0], last.drafts[-1]
    if phase.kind is PhaseKind.ADJUSTMENT or not last.is_whole or clause.joint is Tag.SEMICOLON:
        return None
    if draft.verb is Verb.MENTION:
        if draft.unit.name is None or (later and later[0].clause.joint is Tag.COLON):
            return None
        unfinished = previous.supports_in_place and clause.joint in (Tag.AND, Tag.GAP, Tag.BREAK)
        return Cause.ALTERNATIVES if unfinished or draft.unit.type is None else None
    if draft.verb is Verb.SUPPORT and clause.joint is Tag.AND and clause.body[0].word == "supports":
        return Cause.ALTERNATIVES
    if draft.verb is Verb.MOVE and not draft.unit.pronoun:
        reason = clause.body[0].word.endswith("ing") or clause.body[0].tag is Tag.TAKE
        return None if reason and not previous.supports_in_place else Cause.ALTERNATIVES
    return None


def _question(pieces: list[Piece]) -> None:
    """A question mark covers its sentence, unless the question is plainly about something else."""
    clause = pieces[-1].clause
    if not clause.drafts:
        about_it = clause.around & {Tag.IT, Tag.THOSE} or clause.around <= _REMARKING
        polite = all(token.word in ("ok", "okay", "please", "alright") for token in clause.lead)
        if polite or not (about_it or clause.joint is Tag.REASON):
            return
    for piece in reversed(pieces):
        piece.spoil(Cause.QUESTION)
        asks_afresh = piece.clause.doubt and piece.clause.drafts and piece.clause.lead
        if piece.clause.drafts and (piece.clause.joint is Tag.SEMICOLON or asks_afresh):
            break
        if piece.clause.joint is Tag.OPEN and piece is not pieces[0] and piece.clause.drafts:
            break
