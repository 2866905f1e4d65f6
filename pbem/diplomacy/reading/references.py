"""Fill in what a clause leaves to those before it: "supports it", "make that Picardy", "ditto"."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto

from pbem.diplomacy.phase import PhaseKind
from pbem.diplomacy.position import Position
from pbem.diplomacy.reading.clauses import HARMLESS, Clause
from pbem.diplomacy.reading.doubt import Piece
from pbem.diplomacy.reading.drafts import Draft, Verb, Who
from pbem.diplomacy.reading.problems import Cause
from pbem.diplomacy.reading.tokens import Name, Tag, tags

_LIST_VERBS = {Tag.BUILD: Verb.BUILD, Tag.DISBAND: Verb.DISBAND, Tag.HOLD: Verb.HOLD}
_CORRECTING = tags("FIX CHANGE AGAIN HEDGE OLD CANCEL RETRACT")
_HELPING = (Verb.SUPPORT, Verb.CONVOY)
_ADDING = HARMLESS | tags("BY_SEA COAST MOVE TAKE TO")
_ORDER_LIKE = tags("PLACE TYPE TYPES RETREAT DISBAND WAIVE")
_UNSURE = tags("MAYBE NOT IF")


class Retraction(Enum):
    """How much of what came before is taken back, unless a new order for the unit explains it."""

    LIKE = auto()  # "no wait", "instead": the last order, if the new one does the same job
    SWAP = auto()  # "make that": the last order, if a new one follows
    LAST = auto()  # "scratch that"
    ALL = auto()  # "ignore the above"


@dataclass(slots=True)
class Request:
    """One thing that the writer asks for, or seems to."""

    clause: Clause
    draft: Draft | None = None
    doubt: Cause | None = None
    detail: str = ""
    corrects: int = 0  # it may replace the orders of this many requests from the start
    retraction: Retraction | None = None
    excepts: bool = False  # "...except Paris"
    guessed_verb: bool = False


def resolve(pieces: list[Piece], position: Position, power: str) -> list[Request]:
    resolver = _Resolver(position, power)
    for at, piece in enumerate(pieces):
        resolver.heads = at + 1 < len(pieces) and pieces[at + 1].clause.joint in (
            Tag.COLON,
            Tag.BREAK,
        )
        resolver.read(piece, pieces[at - 1] if at else None)
    return resolver.finish()


class _Resolver:
    def __init__(self, position: Position, power: str) -> None:
        self.position, self.power = position, power
        self.requests: list[Request] = []
        self.last: Draft | None = None  # the latest order that was meant
        self.last_line = -1
        self.heads = False  # the clause in hand stands before a colon
        self.topic: Who | None = None  # a unit that has just been named, with nothing to do yet
        self.list_verb: Verb | None = None  # from "Builds:" or "Remove A Sil, ..."
        self.early: list[tuple[Request, int]] = []  # "Supported by Mar, ...", and its sentence
        self.corrects = 0
        self.lapses = False  # the mark of correction was slight, and covers one sentence
        self.corrected_in = 0  # that sentence
        self.correcting = False  # no order has come since the mark
        self.moves: dict[str, list[Draft]] = defaultdict(list)  # by the provinces at either end

    def read(self, piece: Piece, previous: Piece | None) -> None:
        clause = piece.clause
        if self.lapses and not self.correcting and piece.sentence != self.corrected_in:
            self.corrects, self.lapses = 0, False
        if clause.around & _CORRECTING or clause.joint is Tag.BECOMES:
            self._mark_correction(piece, previous)
        elif clause.text.lower() in ("no", "nope"):
            self.corrects, self.correcting, self.lapses = len(self.requests), True, True
        if not clause.drafts:
            self._read_remark(piece)
            return
        for draft in clause.drafts:
            request = Request(clause, draft, piece.doubt, piece.detail, self.corrects)
            if _leans(draft):
                self._complete(request, draft, piece)
            self.requests.append(request)
            self._remember(request, piece)

    def _remember(self, request: Request, piece: Piece) -> None:
        draft = request.draft
        if draft is None:
            return
        named = draft.verb is Verb.MENTION or request.doubt is Cause.NEGATION
        self.topic = draft.unit if named and draft.unit.name else None
        if request.doubt or not draft.stands_alone:
            return
        self.correcting, self.corrected_in = False, piece.sentence
        if draft.verb in (Verb.MOVE, Verb.HOLD) and self.early:
            for support, sentence in self.early:
                if support.draft and sentence == piece.sentence:
                    support.draft = support.draft._replace(helped=draft.unit, to=draft.to)
            self.early.clear()
        if not draft.rides and not (self.early and self.early[-1][0] is request):
            self.last, self.last_line = draft, piece.line
        if draft.verb is Verb.MOVE and draft.to:
            origin = draft.unit.name.provinces if draft.unit.name else ()
            for province in (*origin, *draft.to.provinces):
                self.moves[province] = [*self.moves[province][-2:], draft]
        if self.position.phase.kind is PhaseKind.ADJUSTMENT and not request.guessed_verb:
            self.list_verb = draft.verb if draft.verb in _LIST_VERBS.values() else None

    def _read_remark(self, piece: Piece) -> None:
        clause = piece.clause
        verbs = [_LIST_VERBS[token.tag] for token in clause.lead if token.tag in _LIST_VERBS]
        if verbs and clause.around <= HARMLESS | {*_LIST_VERBS, Tag.TYPES}:
            self.list_verb = verbs[-1]
        elif clause.around & {Tag.WORD, Tag.COURTESY} and clause.joint is Tag.STOP:
            self.list_verb = None
        if clause.around <= _ADDING and clause.around & {Tag.BY_SEA, Tag.COAST}:
            self._add_to_last(clause)
        if Tag.WORD in clause.around or Tag.NUMBER in clause.around:
            self.topic = None
            if self.correcting and Tag.NUMBER in clause.around:
                self.last = None  # "change the first one to..." is not about the last
        if clause.around & _ORDER_LIKE:
            corrects = self.corrects if self.correcting else 0
            self.requests.append(Request(clause, None, piece.doubt, piece.detail, corrects))

    def _add_to_last(self, clause: Clause) -> None:
        """As in "A Nwy-Swe. By convoy, please." and "F MAO-Spa. The south coast."."""
        request = self.requests[-1] if self.requests else None
        if not (request and (draft := request.draft) and draft.verb is Verb.MOVE and draft.to):
            return
        coast = next((token.value for token in clause.lead if token.tag is Tag.COAST), None)
        to = draft.to._replace(coast=coast or draft.to.coast)
        request.draft = draft._replace(to=to, by_sea=draft.by_sea or Tag.BY_SEA in clause.around)

    def _mark_correction(self, piece: Piece, previous: Piece | None) -> None:
        clause, around = piece.clause, piece.clause.around
        if not _is_correction(piece):
            return
        slight = around.isdisjoint(_CORRECTING - {Tag.HEDGE}) and clause.joint is not Tag.BECOMES
        trailed = previous.clause.drafts if previous and previous.sentence == piece.sentence else ()
        # "A Par-Pic (correction)" and "A Par-Pic replaces..." come after the order that they mark.
        about_last = Tag.OLD in around or not (clause.drafts or slight)
        if trailed and about_last and around.isdisjoint(tags("AGAIN CANCEL RETRACT")):
            start = len(self.requests) - len(trailed)
            for request in self.requests[start:]:
                request.corrects = start
        # A disclaimer says "if this is not for you, delete it".
        after_chat = previous and Tag.WORD in previous.clause.around
        boilerplate = after_chat and not {"that", "above"} & {token.word for token in clause.lead}
        retraction = _retraction(clause, bool(trailed))
        if retraction and not (boilerplate and Tag.CANCEL in around):
            self.requests.append(Request(clause, retraction=retraction))
        self.corrects, self.correcting, self.lapses = len(self.requests), True, slight

    def _complete(self, request: Request, draft: Draft, piece: Piece) -> None:
        if self.correcting and not draft.stands_alone and (mended := self._mend_last(draft, piece)):
            request.draft = mended
            return
        if draft.verb is Verb.MENTION:
            self._complete_mention(request, draft, piece)
            return
        last = self.last
        if (
            draft.verb is Verb.HOLD
            and last
            and last.supports_in_place
            and _is_relative(piece.clause)
        ):
            draft = draft._replace(unit=last.helped)  # "...supports Bulgaria, which holds"
        if draft.unit.is_blank and self.topic and draft.verb is not Verb.WAIVE:
            draft = draft._replace(unit=self.topic)
            if self.requests and self.requests[-1].doubt is None:
                self.requests[-1].excepts = True  # the mention has had its verb
        if draft.verb is Verb.SAME:
            last = self.last
            if last and last.verb in (Verb.HOLD, Verb.SUPPORT, Verb.CONVOY, Verb.DISBAND):
                draft = last._replace(unit=draft.unit)
        elif draft.verb in _HELPING and not draft.helped.name:
            draft = self._complete_help(draft, piece)
            if piece.clause.body[0].tag is Tag.SUPPORTED_BY and piece.clause.joint is Tag.STOP:
                self.early.append((request, piece.sentence))
        elif draft.verb is Verb.MOVE and not draft.to and self.last:
            draft = draft._replace(to=self.last.to)  # "Yorkshire goes there"
        request.draft = draft

    def _mend_last(self, draft: Draft, piece: Piece) -> Draft | None:
        """As in "...no wait, Picardy" and "actually, have it hold"."""
        last = self.last
        if last is None or piece.doubt or (draft.unit.type and draft.unit.name):
            return None
        # "New order for Paris:" names the unit, and not where the last one is to go.
        about = self.heads or any(token.word in ("for", "order") for token in piece.clause.tokens)
        if draft.verb is Verb.MENTION and about:
            return None
        to = draft.unit.name if draft.verb is Verb.MENTION else draft.to
        if last.verb in (Verb.BUILD, Verb.DISBAND) and draft.verb is Verb.MENTION:
            if last.verb is Verb.DISBAND and self.position.phase.kind is PhaseKind.RETREAT:
                return Draft(Verb.RETREAT, last.unit, to=to)
            name = to or last.unit.name
            return last._replace(unit=Who(name, draft.unit.type or last.unit.type))
        if draft.verb is Verb.MENTION:
            return last._replace(to=to, route=()) if to and last.to else None
        return draft._replace(unit=self.topic or last.unit) if draft.unit.is_blank else None

    def _complete_mention(self, request: Request, draft: Draft, piece: Piece) -> None:
        clause, unit = piece.clause, draft.unit
        listed = clause.joint in (Tag.AND, Tag.COMMA) and bool(self.requests)
        if clause.joint is Tag.EXCEPT or (listed and self.requests[-1].excepts):
            request.excepts = True
            return
        another = clause.body[0].word in ("another", "one", "second")
        if self.last and not unit.type and (another or (listed and self._follows_plural())):
            unit = unit._replace(type=self.last.unit.type)
        verb = self.list_verb
        if verb is None and unit.type and self.position.phase.kind is PhaseKind.ADJUSTMENT:
            due = self.position.adjustment(self.power)
            bare = clause.around <= {Tag.NUMBER, Tag.POWER, Tag.PHASE}
            verb = Verb.BUILD if due > 0 else Verb.DISBAND if due < 0 and bare else None
            request.guessed_verb = verb is not None
        if verb and unit.name and (unit.type or unit.name.is_solid):
            request.draft = draft._replace(verb=verb, unit=unit)

    def _follows_plural(self) -> bool:
        """As in "armies in Munich and Berlin"."""
        bodies = (request.clause.body for request in reversed(self.requests[-4:]))
        types = (
            token.tag for body in bodies for token in body if token.tag in (Tag.TYPE, Tag.TYPES)
        )
        return next(types, None) is Tag.TYPES

    def _complete_help(self, draft: Draft, piece: Piece) -> Draft:
        """Find the move in "supports it", "convoys the army" and "supports the attack on Bur"."""
        last, helped = self.last, draft.helped
        if draft.to or helped.power or last is None:
            return draft
        spelt_out = len(piece.clause.body[-1].word) > 1
        if piece.line - self.last_line > (1 if spelt_out or helped.pronoun else -1):
            return draft
        unit = last.helped if last.verb in _HELPING else last.unit
        if helped.type and unit.type and helped.type is not unit.type:
            return draft
        return draft._replace(helped=unit, to=last.to)

    def finish(self) -> list[Request]:
        self._check_guessed_removals()
        for request in self.requests:
            if request.draft and request.draft.verb in _HELPING:
                request.draft = self._find_move(request.draft)
        return self.requests

    def _check_guessed_removals(self) -> None:
        """More units than removals, or units beside a spelt-out removal, only list what he has."""
        removals = [
            r for r in self.requests if r.draft and r.draft.verb is Verb.DISBAND and not r.doubt
        ]
        guessed = [request for request in removals if request.guessed_verb]
        if guessed and (guessed != removals or len(guessed) > self.position.orders_due(self.power)):
            for request in guessed:
                request.doubt = Cause.INCOMPLETE

    def _find_move(self, draft: Draft) -> Draft:
        """Find "the attack on Burgundy" or "Paris's move" among the writer's own moves."""
        helped, to = draft.helped.name, draft.to
        if to and not (helped or draft.helped.power):
            moves = {
                move for id in to.provinces for move in self.moves.get(id, ()) if _meet(move.to, to)
            }
        elif helped and draft.of_move and not to:
            moves = {
                m
                for id in helped.provinces
                for m in self.moves.get(id, ())
                if _meet(m.unit.name, helped)
            }
        else:
            return draft
        if len(moves) != 1:
            return draft
        move = moves.pop()
        return draft._replace(helped=move.unit, to=to or move.to)


def _meet(one: Name | None, other: Name) -> bool:
    return one is not None and not set(one.provinces).isdisjoint(other.provinces)


def _is_correction(piece: Piece) -> bool:
    """Whether a word such as "change" or "actually" is meant of the orders, and meant now."""
    clause, around = piece.clause, piece.clause.around
    unsure = piece.doubt is Cause.QUESTION or (around & _UNSURE and Tag.HEDGE not in around)
    chat = Tag.WORD in around and around.isdisjoint(tags("FIX ORDERS ELSEWHEN PLACE OLD"))
    return not (unsure or clause.is_struck_out or (chat and not clause.drafts))


def _is_relative(clause: Clause) -> bool:
    return clause.tokens[0].word == "which"


def _leans(draft: Draft) -> bool:
    """Whether a draft needs something from the clauses before it."""
    if (draft.verb in _HELPING and not draft.helped.name) or (
        draft.verb is Verb.MOVE and not draft.to
    ):
        return True
    return not draft.unit.name or draft.verb in (Verb.MENTION, Verb.SAME)


def _retraction(clause: Clause, in_same_breath: bool) -> Retraction | None:
    around, words = clause.around, {token.word for token in clause.tokens}
    if Tag.RETRACT in around:
        return Retraction.LAST
    if Tag.CANCEL in around and not clause.drafts:
        if not around <= HARMLESS | {Tag.CANCEL, Tag.ALL, Tag.MOVE, Tag.BUILD}:
            return None
        if around & {Tag.THOSE, Tag.ALL}:
            return Retraction.ALL
        return None if Tag.FOLLOWING in around else Retraction.LAST
    if Tag.AGAIN in around or (
        Tag.CHANGE in around and "that" in words and Tag.NUMBER not in around
    ):
        slight = any(word.startswith(("no", "wait", "sorry", "actually")) for word in words)
        return Retraction.LIKE if slight and not in_same_breath else Retraction.SWAP
    return Retraction.LIKE if "instead" in words else None
