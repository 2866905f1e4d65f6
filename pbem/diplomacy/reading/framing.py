"""Part of stage 3: set each clause among the sentences and headings around it."""

import re
from collections.abc import Iterable
from dataclasses import replace

from pbem.diplomacy.phase import Phase
from pbem.diplomacy.reading import headings
from pbem.diplomacy.reading.clauses import HARMLESS, Clause, Line, Sentence
from pbem.diplomacy.reading.doubt import CORRECTING, DOUBTING, REMARKING, Piece, spread
from pbem.diplomacy.reading.headings import Section, When
from pbem.diplomacy.reading.problems import Cause
from pbem.diplomacy.reading.tokens import Tag, tags

_SUBJECT_LINE = re.compile(r"(subject|re|fwd?|aw)\s*:|\[[^\]]{4,}\]", re.IGNORECASE)
_OWN_ORDERS = HARMLESS | tags("MOVE")
_SUPPOSING = {"suppose", "supposing", "imagine", "lets say", "hypothetically", "what if"}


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
        self.supposing = False
        self.addressee = ""  # of the letter that this part of the text seems to be
        self.past: list[tuple[Piece, str]] = []  # orders headed by a turn that has been played

    def read(self, line: Line, number: int) -> None:
        if not line.sentences:
            self.section.blank_line()
            return
        first = len(self.pieces)
        self._read_line(line, number)
        self.addressee = headings.addressee(line, self.power) or self.addressee
        for piece in self.pieces[first:] if self.addressee else ():
            self._place_in_letter(piece, line)

    def _place_in_letter(self, piece: Piece, line: Line) -> None:
        """A promise to a rival is no order. Bare notation is: he may have left off his heading."""
        clause = piece.clause
        if not clause.drafts and clause.around <= _OWN_ORDERS and Tag.ORDERS in clause.around:
            self.addressee = ""
        elif self.addressee and clause.drafts:
            in_prose = piece.doubt is None and not (line.is_bare and clause.is_notation)
            if in_prose or piece.doubt is Cause.OTHER_HEADING:
                piece.doubt, piece.detail = Cause.LETTER, self.addressee

    def _read_line(self, line: Line, number: int) -> None:
        section = self.section
        if line.is_plain and not section.heading and section.turn is not When.OTHER:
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
        if _SUBJECT_LINE.match(line.text) or line.text.startswith(">"):
            self.section = before
        elif any(piece.clause.is_whole for piece in pieces):
            section.lines = section.lines or 1
            section.owner = before.owner if section.owner == before.owner else ""
        elif line.sentences[-1].end is not Tag.COLON and section.heading not in (
            "",
            before.heading,
            pieces[-1].clause.text,
        ):
            section.frame, section.owner = before.frame, before.owner

    def finish(self) -> list[Piece]:
        # A set headed by a past turn is let through if it is the only one: the heading may be a
        # slip, and whether orders are late is for the judge to say.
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
        spread(pieces, sentence.end, self.phase)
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
        """Doubt outlives its sentence in "He wants X. And Y" and "Suppose X. Y supports it"."""
        clause, last = piece.clause, self.pieces[-1] if self.pieces else None
        turns = clause.joint in (Tag.BUT, Tag.SO) or clause.around & {Tag.WILL, *CORRECTING}
        doubt = last.doubt if last and last.line == piece.line and not turns else None
        if last and doubt in (Cause.THOUGHT, Cause.CONDITION):
            adds = clause.joint is Tag.AND or clause.tokens[0].word in ("also", "another")
            framed = last.clause.drafts and (last.detail or last.clause.around & DOUBTING)
            if self.supposing or (adds and framed):
                piece.spoil(doubt, last.clause.text)
                return
        self.supposing = clause.opener.word in _SUPPOSING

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
            if piece.detail and not (
                section.heading or _presents_own(piece)
            ):  # "If he attacks, I will play:"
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
        elif section.turn is When.OTHER:
            self.past.append((piece, section.turn_heading))
        section.lines = section.lines or 1

    def _look_back(self, pieces: list[Piece], end: Tag | None) -> bool:
        """Let "Or Picardy" or "Those were last turn's" spoil the sentence before."""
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
        apart = pieces[0].line - last.line
        if not (apart <= 2 and (cause := _afterthought(clause, end, not apart))):
            return False
        plural = Tag.THOSE in clause.around or (Tag.SUBORDINATE in clause.around and apart)
        for piece in reversed(self.pieces):
            if not piece.clause.drafts or (piece.sentence != last.sentence and not plural):
                break
            piece.spoil(cause, clause.text)
        return True


def _presents_own(piece: Piece) -> bool:
    """As in "Having weighed the options, my orders are:"."""
    words = [token.word for token in piece.clause.tokens]
    return piece.doubt is Cause.THOUGHT and words in (["my", "orders", "are"], ["here goes"])


def _turns_to_own_orders(clause: Clause) -> bool:
    turning = clause.joint in (Tag.BUT, Tag.SO) and Tag.WILL in clause.around
    return turning or headings.claims(clause)


def _afterthought(clause: Clause, end: Tag | None, same_line: bool) -> Cause | None:
    opener, around = clause.opener, clause.around
    if opener.word in ("only if", "unless", "provided", "as long as", "assuming", "provided that"):
        return Cause.CONDITION if same_line or clause.joint is Tag.BUT else None
    if _is_unreal(clause, end):
        return Cause.THOUGHT
    if not around <= REMARKING:
        return None
    if around & tags("FIX CHANGE AGAIN COURTESY CANCEL IF") or not around & DOUBTING:
        return None
    pointing = opener.tag in (Tag.IT, Tag.THOSE) and (around & tags("ELSEWHEN FRAME ORDERS POWER"))
    denying = same_line and (len(clause.lead) == 1 or clause.joint is Tag.OR)
    denying = denying and opener.word != "later"  # a goodbye
    return Cause.WITHDRAWN if (pointing or denying) and end is not Tag.QUERY else None


def _is_unreal(clause: Clause, end: Tag | None) -> bool:
    """As in "That was the plan", "That's what I'd do" and "Would that work?"."""
    words = [token.word for token in clause.tokens if token.tag is not Tag.FILLER]
    if end is Tag.QUERY:
        if words in (["legal"], ["too risky"], ["thoughts"]):
            return True
        return words[:1] == ["would"] and words[1:2] in (["that"], ["this"], ["it"])
    if not words or words[0] not in ("that", "thats", "this", "those", "these"):
        return False
    if "what" in words[1:3]:
        return "think" not in words and not clause.around.isdisjoint((Tag.MAYBE, Tag.FRAME))
    return words[1:2] in (["was"], ["were"]) and not {"plan", "idea"}.isdisjoint(words[2:4])
