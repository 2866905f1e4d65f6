"""Follow a writer who changes his mind: "no wait, Picardy", "for Burgundy read Picardy".

A correction that cannot be read still unsettles the order that it is about.
"""

from pbem.diplomacy.phase import PhaseKind
from pbem.diplomacy.reading.clauses import HARMLESS, Clause
from pbem.diplomacy.reading.doubt import Piece
from pbem.diplomacy.reading.drafts import Draft, Verb, Who
from pbem.diplomacy.reading.memory import Memory, Request, Retraction, meet, places
from pbem.diplomacy.reading.problems import Cause
from pbem.diplomacy.reading.tokens import Name, Tag, tags

_CORRECTING = tags("FIX CHANGE AGAIN HEDGE OLD CANCEL RETRACT")
_RECENT = 12  # requests that a correction may carry with it
_UNSURE = tags("MAYBE NOT IF")
_LATTER = {"second", "second one", "latter", "later", "last", "last one"}


class Corrections:
    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.corrects = 0  # a new order may replace those of this many requests
        self.pending = False  # no order has come since the mark of correction
        self._slight = False  # the mark was slight, and covers one sentence
        self._corrected_in = 0  # that sentence
        self._polite = False  # the mark was only a "sorry"
        self._target: Draft | None = None  # the order that has been pointed at
        self._pointed_in = 0  # in this sentence

    def read(self, piece: Piece, previous: Piece | None) -> None:
        """Take in whatever a clause says about the orders before it."""
        clause = piece.clause
        if self._slight and not self.pending and piece.sentence != self._corrected_in:
            self.corrects, self._slight = 0, False
        if piece.sentence != self._pointed_in:
            self._target = None
        if clause.around & _CORRECTING or clause.joint is Tag.BECOMES:
            self._mark(piece, previous)
        elif clause.text.lower() in ("no", "nope"):
            self.corrects, self.pending, self._slight = len(self.memory.requests), True, True
        if not clause.is_whole:
            self._note_target(piece)
            self._guard(piece)

    def contrast(self, piece: Piece, after: Clause) -> None:
        """In "Picardy, not Burgundy" the second place shows which move is put right."""
        right, wrong = places(piece.clause), places(after)
        if piece.doubt or piece.clause.is_whole or after.is_whole or after.opener.word != "not":
            return
        move = self.memory.move_to(wrong[0]) if len(right) == len(wrong) == 1 else None
        if move and self.memory.reaches(move.unit.name, right[0]):
            if not self.pending:
                self.corrects, self.pending, self._slight = len(self.memory.requests), True, True
            self._target, self._pointed_in = move, piece.sentence

    def answered(self, piece: Piece) -> None:
        self.pending, self._corrected_in, self._target = False, piece.sentence, None

    def _mark(self, piece: Piece, previous: Piece | None) -> None:
        clause, around, requests = piece.clause, piece.clause.around, self.memory.requests
        if not _is_correction(piece):
            return
        slight = around.isdisjoint(_CORRECTING - {Tag.HEDGE}) and clause.joint is not Tag.BECOMES
        beside = previous and (previous.sentence == piece.sentence or clause.opener.word in _LATTER)
        trailed = previous.clause.drafts if previous and beside else ()
        # "A Par-Pic (correction)" and "A Par-Pic replaces..." come after the order that they mark.
        about_last = Tag.OLD in around or not (clause.drafts or slight)
        if trailed and about_last and around.isdisjoint(tags("AGAIN CANCEL RETRACT")):
            start = len(requests) - len(trailed)
            for request in requests[start:]:
                request.corrects = start
        # A disclaimer says "if this is not for you, delete it".
        words = {token.word for token in clause.lead}
        after_chat = previous and Tag.WORD in previous.clause.around
        boilerplate = after_chat and Tag.CANCEL in around and words.isdisjoint(("that", "above"))
        idle = Tag.RETRACT in around and (self.memory.musing or Tag.PLACE in around)
        if (retraction := _retraction(clause, bool(trailed))) and not (idle or boilerplate):
            requests.append(Request(clause, retraction=retraction))
        self.corrects, self.pending, self._slight = len(requests), True, slight
        self._polite = slight and "sorry" in words

    def _note_target(self, piece: Piece) -> None:
        """As in "I wrote Burgundy, but..." and "make the first one..."."""
        clause, names = piece.clause, places(piece.clause)
        if self._target is None and any(t.word in ("first", "top") for t in clause.tokens):
            self._target, self._pointed_in = self.memory.first, piece.sentence
        elif len(names) == 1 and self._target is None and Tag.AGAIN not in clause.around:
            move = self.memory.move_from(names[0]) or self.memory.move_to(names[0])
            last = self.memory.last
            if move and last and last.verb is Verb.MOVE and last.unit == move.unit:
                move = last  # the other has been corrected already
            self._target, self._pointed_in = move, piece.sentence

    def _guard(self, piece: Piece) -> None:
        """Unsettle a move if a correction names somewhere else for it, in words not understood."""
        memory, names = self.memory, places(piece.clause)
        if not self.pending or self._polite or piece.doubt not in (Cause.THOUGHT, Cause.GARBLED):
            return
        named = next((move for name in names if (move := memory.move_from(name))), None)
        move = named or self._target or (memory.last if piece.line < memory.last_line + 3 else None)
        if not (move and move.to):
            return
        others = [name for name in names if not (meet(move.to, name) or memory.is_own(name))]
        if any(memory.reaches(move.unit.name, name) for name in others):
            self.unsettle(piece.clause, move)

    def unsettle(self, clause: Clause, order: Draft) -> None:
        self.memory.requests.append(Request(clause, order, retraction=Retraction.LAST))

    def swap(self, draft: Draft) -> Draft:
        """As in "change Burgundy to Picardy", after an order to go to Burgundy."""
        named = draft.unit.name
        if draft.verb is not Verb.MOVE or draft.unit.type or not named or self.memory.is_own(named):
            return draft
        move = self.memory.move_to(named)
        return move._replace(to=draft.to, route=()) if move else draft

    def mend(self, draft: Draft, piece: Piece, heads: bool) -> Draft | None:
        """As in "...no wait, Picardy" and "actually, have it hold"."""
        memory, clause = self.memory, piece.clause
        last = self._target or memory.last
        if last is None or piece.doubt or (draft.unit.type and draft.unit.name):
            return None
        # "New order for Paris:" names the unit, and not where the last one is to go.
        about = heads or any(token.word in ("for", "order", "from") for token in clause.tokens)
        if about and (draft.verb is Verb.MENTION or clause.tail):
            return None
        if draft.verb is not Verb.MENTION:
            return draft._replace(unit=memory.topic or last.unit) if draft.unit.is_blank else None
        name = draft.unit.name
        if last.verb is Verb.DISBAND and memory.position.phase.kind is PhaseKind.RETREAT:
            return Draft(Verb.RETREAT, last.unit, to=name)
        if last.verb in (Verb.BUILD, Verb.DISBAND):
            return last._replace(
                unit=Who(name or last.unit.name, draft.unit.type or last.unit.type)
            )
        return self._rename(last, name, clause) if name else None

    def carry(self, mended: Draft, clause: Clause, jointly: bool) -> list[Draft] | None:
        """The orders that change their aim along with a mended one; None if that is unclear."""
        old = self._target or self.memory.last
        if not (old and old.to and mended.to) or (old.unit, old.verb) != (mended.unit, mended.verb):
            return []
        linked = self._linked(old)
        moves = [each for each in linked if each.verb is Verb.MOVE]
        if moves and not jointly:  # the move may be meant, or its support, or both
            for order in (*moves, old):
                self.unsettle(clause, order)
            return None
        return [each._replace(to=mended.to) for each in linked if jointly or each.rides]

    def _linked(self, order: Draft) -> list[Draft]:
        recent = self.memory.requests[-_RECENT:]
        drafts = [each.draft for each in recent if each.draft and not each.doubt]
        latest = {each.unit.name.provinces: each for each in drafts if each.unit.name}
        return [each for each in latest.values() if each != order and _same_move(each, order)]

    def _rename(self, last: Draft, name: Name, clause: Clause) -> Draft | None:
        """Put a province in the place of the one that was a slip."""
        memory = self.memory
        if meet(last.to, name) and name.coast is None:
            return None  # this is the slip itself
        insists = Tag.AGAIN in clause.around
        if meet(last.unit.name, name) and not insists:
            return None  # "the Paris one should be..."
        if last.verb is Verb.HOLD and insists and memory.is_own(name):
            return last._replace(unit=Who(name))
        # "Gascony to Burgundy, I mean Marseilles" may change either end.
        if last.to and not memory.reaches(name, last.to):
            return last._replace(to=name, route=())
        if insists or last.to:
            for order in (*self._linked(last), last):
                self.unsettle(clause, order)
        return None


def _same_move(one: Draft, other: Draft) -> bool:
    """Whether two orders make, support or convoy the same move."""
    mover, rival = (each.helped.name or each.unit.name for each in (one, other))
    return bool(rival and other.to and meet(mover, rival) and meet(one.to, other.to))


def _is_correction(piece: Piece) -> bool:
    """Whether a word such as "change" or "actually" is meant of the orders, and meant now."""
    clause, around = piece.clause, piece.clause.around
    unsure = piece.doubt is Cause.QUESTION or (around & _UNSURE and Tag.HEDGE not in around)
    chat = Tag.WORD in around and around.isdisjoint(tags("FIX ORDERS ELSEWHEN PLACE OLD"))
    if clause.opener.tag in (Tag.FIX, Tag.RETRACT) and piece.doubt is not Cause.QUESTION:
        return Tag.IF not in around
    return not (unsure or clause.is_struck_out or (chat and not clause.drafts))


def _retraction(clause: Clause, in_same_breath: bool) -> Retraction | None:
    around, words = clause.around, {token.word for token in clause.tokens}
    if Tag.RETRACT in around:
        return (
            Retraction.ALL if any(word.startswith("start ") for word in words) else Retraction.LAST
        )
    if Tag.CANCEL in around and not clause.drafts:
        if not around <= HARMLESS | {Tag.CANCEL, Tag.ALL, Tag.MOVE, Tag.BUILD}:
            return None
        if "first" in words:
            return Retraction.FIRST
        if around & {Tag.THOSE, Tag.ALL}:
            return Retraction.ALL
        return None if Tag.FOLLOWING in around else Retraction.LAST
    if Tag.AGAIN in around or (
        Tag.CHANGE in around and "that" in words and Tag.NUMBER not in around
    ):
        slight = any(word.startswith(("no", "wait", "sorry", "actually")) for word in words)
        return Retraction.LIKE if slight and not in_same_breath else Retraction.SWAP
    return Retraction.LIKE if "instead" in words else None
