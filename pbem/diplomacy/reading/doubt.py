"""Part of stage 3: spread doubt from one clause to the others of its sentence.

"Germany expects A Par-Bur, A Mar-Spa" gives no order, although its second clause is spotless.
"""

from dataclasses import dataclass
from itertools import pairwise

from pbem.diplomacy.phase import Phase, PhaseKind
from pbem.diplomacy.reading import headings
from pbem.diplomacy.reading.clauses import HARMLESS, Clause
from pbem.diplomacy.reading.drafts import Draft, Verb
from pbem.diplomacy.reading.headings import When
from pbem.diplomacy.reading.problems import Cause
from pbem.diplomacy.reading.tokens import ARROWS, EVERYDAY, TRANSPARENT, VERBS, Tag, Token, tags

DOUBTING = tags("NOT MAYBE ELSEWHEN FRAME IF CANCEL")
CORRECTING = tags("FIX CHANGE AGAIN HEDGE")
# A remark made only of these can be about nothing but the order beside it.
REMARKING = HARMLESS | DOUBTING | tags("THEY SUBORDINATE NATION")
_TIGHT = tags("AND GAP OR")
_PAUSES = tags("COMMA SEMICOLON BREAK")
_VERDICTS = {"is", "isnt", "was", "would", "wouldnt", "might", "seems", "looks", "sounds", "has"}
_RHETORICAL = {"ok", "okay", "please", "alright", "what else", "why not"}
_SUBJECTS = tags("REASON SUBORDINATE THEY WILL IT")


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


def spread(pieces: list[Piece], end: Tag | None, phase: Phase) -> None:
    _spoil_wishes(pieces)
    _spread_forward(pieces, phase)
    _spread_back(pieces, phase)
    _spoil_subject(pieces)
    if end is Tag.QUERY and not _is_request(pieces):
        _question(pieces)
    elif end is Tag.OR:
        pieces[-1].spoil(Cause.ALTERNATIVES)


def _spoil_wishes(pieces: list[Piece]) -> None:
    """As in "I'd like to play A Par-Bur, but Germany would be cross"."""
    regret = None
    for piece in reversed(pieces):
        clause = piece.clause
        if regret and clause.is_whole and any(_is_wishful(token) for token in clause.tokens):
            piece.spoil(Cause.THOUGHT, regret.text)
        if clause.joint is Tag.BUT:
            regret = None if clause.is_whole else clause


def _is_wishful(token: Token) -> bool:
    wishes = token.word.endswith(("like", "want", "rather", "prefer", "can", "ought", "should"))
    return wishes and token.tag in TRANSPARENT


def _spread_forward(pieces: list[Piece], phase: Phase) -> None:
    source: Piece | None = None  # the clause whose doubt is being carried
    before_aside = None
    ordered = False
    for last, piece in zip([None, *pieces], pieces, strict=False):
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
        mused = piece.doubt in (Cause.QUESTION, Cause.THOUGHT) and not clause.tail
        framed = mused or not lead <= HARMLESS
        return piece.doubt is not None and framed and piece.doubt is not Cause.GARBLED
    if clause.joint is Tag.REASON or clause.opener.tag is Tag.REASON:
        return False
    if headings.when(clause.lead, phase) not in (None, When.NOW) and clause.lead[0].word == "in":
        piece.doubt = Cause.THOUGHT
        return True
    if piece.doubt in (Cause.CONDITION, Cause.QUESTION):
        return Tag.COURTESY not in lead and clause.lead[0].word != "sorry"
    # A remark that names a province may hide an order that could not be parsed.
    hides_order = Tag.PLACE in lead and lead & DOUBTING and lead & (VERBS | ARROWS)
    return bool(hides_order) or (not ordered and headings.disowns(clause, colon=False))


def _still_governs(source: Piece, clause: Clause, ordered: bool) -> bool:
    joint = clause.joint
    if joint in _TIGHT and source.clause.around.isdisjoint((Tag.CANCEL, Tag.OLD)):
        return True
    if source.doubt is Cause.CONDITION:
        return source.clause.joint is not Tag.REASON and bool(source.clause.lead)
    if joint in (Tag.BUT, Tag.SO, Tag.BECOMES) or source.clause.joint is Tag.REASON:
        return False
    if joint is not Tag.COLON and clause.around & CORRECTING:
        return False
    committed = Tag.WILL in clause.around
    if _is_bare_denial(source.clause) and joint not in _TIGHT:
        return False
    if source.doubt is Cause.NEGATION and source.clause.drafts:
        if joint in _TIGHT:
            return not (committed or clause.lead or _same_unit(source.clause, clause))
        replaced = Tag.NOT not in source.clause.around or _same_unit(source.clause, clause)
        bidden = committed or bool(clause.lead) or bool(clause.body and clause.body[0].tag in VERBS)
        return joint is Tag.COMMA and not (ordered or replaced or bidden)
    return not (committed and joint in _PAUSES)


def _is_bare_denial(clause: Clause) -> bool:
    """As in "not Burgundy", which denies nothing that follows it."""
    said = [token for token in clause.tokens if token.tag not in TRANSPARENT]
    return len(said) == 2 and said[0].word == "not" and said[1].tag is Tag.PLACE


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
            remark = clause.around & (DOUBTING | {Tag.AUX})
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
    doubted = piece.doubt not in (None, Cause.ALTERNATIVES)
    if clause.is_whole or doubted or clause.around & CORRECTING or joint is Tag.EXCEPT:
        return None
    return _spoiling_fragment(last, clause, later, phase)


def _spoiling_reason(last: Clause, reason: Clause) -> Cause | None:
    tokens = reason.tokens
    if last.drafts[-1].supports_in_place and _names_a_move(reason):
        return Cause.GARBLED
    sweeping = last.drafts[0].unit.crowd or last.drafts[0].verb is Verb.WAIVE
    if sweeping and (tokens[0].word == "until" or any(t.value == EVERYDAY for t in tokens[:4])):
        return Cause.THOUGHT  # "hold everything until Friday" asks for time
    if last.drafts[0].unit.crowd and tokens[0].word == "as":
        return Cause.THOUGHT  # "the rest stay as they were" is about orders, not units
    if tokens[0].word in ("as", "for") and tokens[-1].tag in (Tag.FRAME, Tag.ELSEWHEN):
        return (
            Cause.THOUGHT if reason.around <= {*TRANSPARENT, Tag.REASON, tokens[-1].tag} else None
        )
    if tokens[0].tag is Tag.TO or tokens[0].word.endswith("ing"):
        # "A Par-Bur to stop him would be nice"
        for token in tokens[1:]:
            if token.tag in _SUBJECTS and token.word not in ("him", "her", "it"):
                break
            if token.tag is Tag.IF:
                return Cause.CONDITION
            if token.word in ("would", "is", "was", "seems", "looks", "might", "could", "sounds"):
                return Cause.THOUGHT
    return None


def _names_a_move(clause: Clause) -> bool:
    seen = [token.tag for token in clause.tokens if token.tag not in TRANSPARENT]
    going = ARROWS | {Tag.MOVE, Tag.TAKE}
    if clause.tokens[0].word == "against" and seen[1:2] == [Tag.PLACE]:
        return True
    return any(one in going and two is Tag.PLACE for one, two in pairwise(seen))


def _spoiling_remark(last: Clause, remark: Clause, later: list[Piece]) -> Cause | None:
    """As in "A Par-Bur (maybe)" and "A Par-Bur, but not this turn"."""
    around = remark.around
    if last.drafts[-1].supports_in_place and remark.opener.tag in ARROWS | {Tag.MOVE, Tag.TAKE}:
        return Cause.GARBLED if _names_a_move(remark) else None
    leads_on = later and later[0].clause.drafts and later[0].clause.joint in (Tag.COLON, Tag.COMMA)
    if leads_on and remark.joint is not Tag.OPEN and Tag.NOT not in around:
        return None
    if remark.joint is Tag.BUT and remark.tokens[0].word == "only":
        return Cause.CONDITION
    if not around <= REMARKING:
        return None
    hedge = remark.lead[-1].word == "think" or any(t.word == "hope" for t in remark.lead)
    # "..., I think" is still an order.
    if hedge or around & tags("FIX CHANGE AGAIN CANCEL COURTESY"):
        return None
    return Cause.WITHDRAWN if around & DOUBTING else None


def _spoiling_fragment(
    last: Clause, clause: Clause, later: list[Piece], phase: Phase
) -> Cause | None:
    """As in "A Par-Bur/Pic" and "Marseilles supports Paris, to Burgundy"."""
    draft, previous = clause.drafts[0], last.drafts[-1]
    if phase.kind is PhaseKind.ADJUSTMENT or not last.is_whole or clause.joint is Tag.SEMICOLON:
        return None
    if draft.verb is Verb.MENTION:
        if draft.unit.name is None or (later and later[0].clause.joint is Tag.COLON):
            return None
        if previous.to and previous.to.provinces == draft.unit.name.provinces:
            return None  # "A Par-Bur (that's Burgundy)"
        unfinished = previous.supports_in_place and clause.joint in (Tag.AND, Tag.GAP, Tag.BREAK)
        return Cause.ALTERNATIVES if unfinished or draft.unit.type is None else None
    if clause.joint is Tag.AND and _is_second_deed(clause, previous):
        return Cause.ALTERNATIVES
    if draft.verb is Verb.MOVE and not draft.unit.pronoun:
        if clause.is_relative and previous.supports_in_place:
            return None
        reason = clause.body[0].word.endswith("ing") or clause.body[0].tag is Tag.TAKE
        return None if reason and not previous.supports_in_place else Cause.ALTERNATIVES
    return None


def _is_second_deed(clause: Clause, previous: Draft) -> bool:
    """As in "Paris holds and attacks Burgundy"."""
    verb = clause.body[0]
    if verb.tag is Tag.TAKE:
        return previous.verb is Verb.HOLD
    holds = verb.word == "holds" and len(clause.tokens) == 1 and previous.verb is Verb.MOVE
    return holds or verb.word == "supports"


def _spoil_subject(pieces: list[Piece]) -> None:
    """An order may be what a sentence is about: "A Par-Bur, as he suggests, seems unwise"."""
    first = pieces[0].clause
    if not first.is_whole:
        return
    as_noun = first.tokens[0].word.endswith("ing") or first.tokens[0].word == "to"
    for at, piece in enumerate(pieces[1:4]):
        words = [token.word for token in piece.clause.tokens]
        if piece.clause.is_whole or piece.clause.joint not in (Tag.COMMA, Tag.REASON):
            return
        verb = words[1] if as_noun and words[0] == "that" and words[1:] else words[0]
        if (at or as_noun) and verb in _VERDICTS:
            pieces[0].spoil(Cause.THOUGHT, piece.clause.text)


def _is_request(pieces: list[Piece]) -> bool:
    """As in "Could you move Paris to Burgundy, please?"."""
    words = {token.word for piece in pieces for token in piece.clause.tokens}
    opening = next((t for t in pieces[0].clause.tokens if t.tag is not Tag.FILLER), None)
    asks = (
        opening and opening.tag is Tag.WILL and opening.word.startswith(("can", "could", "would"))
    )
    return bool(asks) and any("please" in word for word in words)


def _question(pieces: list[Piece]) -> None:
    """A question mark covers its sentence, unless the question is plainly about something else."""
    clause = pieces[-1].clause
    if not clause.drafts:
        about_it = clause.around & {Tag.IT, Tag.THOSE} or clause.around <= REMARKING
        polite = all(token.word in _RHETORICAL for token in clause.lead)
        if polite or not (about_it or clause.joint is Tag.REASON):
            return
    for piece in reversed(pieces):
        piece.spoil(Cause.QUESTION)
        asks_afresh = piece.clause.doubt and piece.clause.drafts and piece.clause.lead
        if piece.clause.opener.word == "not" and not piece.clause.is_whole:
            continue  # "Picardy, not Burgundy?" is one question
        if piece.clause.drafts and (piece.clause.joint is Tag.SEMICOLON or asks_afresh):
            break
        if piece.clause.joint is Tag.OPEN and piece is not pieces[0] and piece.clause.drafts:
            break
