"""Fill in what a clause leaves to those before it: "supports it", "goes there", "ditto"."""

from pbem.diplomacy.phase import PhaseKind
from pbem.diplomacy.position import Position
from pbem.diplomacy.reading.clauses import HARMLESS, Clause
from pbem.diplomacy.reading.corrections import Corrections
from pbem.diplomacy.reading.doubt import DOUBTING, Piece
from pbem.diplomacy.reading.drafts import Draft, Verb, Who
from pbem.diplomacy.reading.memory import Memory, Request, Retraction, places
from pbem.diplomacy.reading.mentions import Mentions
from pbem.diplomacy.reading.problems import Cause
from pbem.diplomacy.reading.tokens import TRANSPARENT, Tag, tags

_HELPING = (Verb.SUPPORT, Verb.CONVOY)
_ADDING = HARMLESS | tags("BY_SEA COAST MOVE TAKE TO")
_ORDER_LIKE = tags("PLACE TYPE TYPES HOLD RETREAT DISBAND WAIVE")
_RIDING = tags("SUPPORTED_BY CONVOYED_BY")
_DYING = (
    "die",
    "perish",
    "blow",
    "pop",
    "sink",
    "lay",
    "ditch",
    "surrender",
)  # no retreat is called so
_ELSE = DOUBTING | tags("PLACE POWER THEY OLD COAST REASON")
_CHAT = tags("WORD AUX THEY POWER MAYBE FRAME ELSEWHEN IF")
_PLEAS = ("please", "pls", "i suppose", "i guess", "thanks")
_OWN_VOICE = {"i", "im", "ill", "you", "youll", "with", "after", "being", "having", "despite"}


def resolve(pieces: list[Piece], position: Position, power: str) -> list[Request]:
    resolver = _Resolver(position, power)
    joint = {piece.sentence for piece in pieces if _says_both(piece.clause)}
    chatty = {piece.sentence for piece in pieces if piece.clause.around & _CHAT}
    for at, piece in enumerate(pieces):
        resolver.jointly = piece.sentence in joint
        after = pieces[at + 1].clause if at + 1 < len(pieces) else None
        resolver.heads = bool(after and after.joint in (Tag.COLON, Tag.BREAK, Tag.GAP))
        resolver.pleads = len(pieces) == 1 or bool(after and after.text.lower() in _PLEAS)
        beside = after and pieces[at + 1].sentence == piece.sentence
        resolver.read(piece, after if beside and piece.sentence not in chatty else None)
        resolver.previous = piece
    return resolver.finish()


class _Resolver:
    def __init__(self, position: Position, power: str) -> None:
        self.kind = position.phase.kind
        self.memory = Memory(position, power)
        self.corrections, self.mentions = Corrections(self.memory), Mentions(self.memory)
        self.requests = self.memory.requests
        self.previous: Piece | None = None
        self.subject: Who | None = None
        self.heads = False  # the clause in hand stands before a colon
        self.pleads = False  # it stands before a "please", or is all that is said
        self.jointly = False  # its sentence says "both"
        self.early: list[tuple[Request, int]] = []  # "Supported by Mar, ...", and its sentence

    def read(self, piece: Piece, after: Clause | None) -> None:
        clause = piece.clause
        self.corrections.read(piece, self.previous)
        if after:
            self.corrections.contrast(piece, after)
        if not clause.drafts:
            self._read_remark(piece)
        for draft in clause.drafts:
            if draft.verb is Verb.LOSE:
                if not self._may_lose(clause):
                    self._read_going(piece, draft)
                    return
                draft = draft._replace(verb=Verb.DISBAND)
            request = Request(clause, draft, piece.doubt, piece.detail, self.corrections.corrects)
            if _leans(draft):
                self._complete(request, draft, piece)
            elif self.corrections.pending:
                request.draft = self.corrections.swap(draft)
            self.requests.append(request)
            self._remember(request, piece)
        if clause.joint is not Tag.REASON or places(clause):
            self.subject = self._subject(clause)

    def _subject(self, clause: Clause) -> Who | None:
        """The unit that "it" would be next, as in "F Bal is no use to me, so remove it"."""
        said = [token for token in clause.tokens if token.tag not in TRANSPARENT]
        typed = {token.tag for token in said[:2]} in ({Tag.TYPE, Tag.PLACE}, {Tag.PLACE, Tag.KIND})
        names = places(clause)
        alone = len(names) == 1 and Tag.POWER not in clause.around
        return Who(names[0]) if typed and alone and self.memory.is_own(names[0]) else None

    def _may_lose(self, clause: Clause) -> bool:
        """Whether "I'll lose Silesia" or "the army dies" is an order. It may be only a lament."""
        if self.kind is PhaseKind.RETREAT:
            return any(token.word.startswith(_DYING) for token in clause.body)
        return self.memory.adjustment < 0

    def _read_going(self, piece: Piece, draft: Draft) -> None:
        """With nothing to remove, "Yorkshire goes" is a move that does not say where."""
        clause = piece.clause
        goes = clause.body[-1].word in ("go", "goes") and self.kind is PhaseKind.MOVEMENT
        if goes and not piece.doubt and self.memory.is_own(draft.unit.name):
            self.requests.append(Request(clause, draft._replace(verb=Verb.MOVE), Cause.INCOMPLETE))
        elif clause.is_notation:
            self.requests.append(Request(clause))

    def _remember(self, request: Request, piece: Piece) -> None:
        memory, draft = self.memory, request.draft
        assert draft
        named = draft.verb is Verb.MENTION or request.doubt is Cause.NEGATION
        # "Not Burgundy" names no unit.
        slip = self.corrections.pending and not memory.is_own(draft.unit.name)
        memory.topic = draft.unit if named and draft.unit.name and not slip else None
        if draft.stands_alone:
            memory.musing = request.doubt is not None
        if request.doubt or not draft.stands_alone:
            self._note_aim(piece.clause)
            return
        self.corrections.answered(piece)
        if draft.verb in (Verb.MOVE, Verb.HOLD) and self.early:
            for support, sentence in self.early:
                if support.draft and sentence == piece.sentence:
                    support.draft = support.draft._replace(helped=draft.unit, to=draft.to)
            self.early.clear()
        if not draft.rides and not (self.early and self.early[-1][0] is request):
            memory.first, memory.last, memory.aim = memory.first or draft, draft, draft.to
        memory.last_line = piece.line
        if draft.verb is Verb.MOVE and draft.to:
            memory.add_move(draft)
        if self.kind is PhaseKind.ADJUSTMENT and not request.guessed_verb:
            self.mentions.read_order(draft)

    def _note_aim(self, clause: Clause) -> None:
        """As in "Burgundy is empty, so Paris goes there"."""
        names = places(clause)
        if others := [name for name in names if not self.memory.is_own(name)]:
            self.memory.aim = others[0] if len(names) == 1 else None

    def _read_remark(self, piece: Piece) -> None:
        clause, memory, corrections = piece.clause, self.memory, self.corrections
        self.mentions.read_remark(piece)
        self._note_aim(clause)
        beside = self.previous and self.previous.line == piece.line and self.previous.clause.drafts
        # Beside its order, "note that this is by convoy" can be about nothing else.
        about_it = beside and clause.joint is not Tag.STOP and clause.around.isdisjoint(_ELSE)
        if (about_it or clause.around <= _ADDING) and clause.around & {Tag.BY_SEA, Tag.COAST}:
            self._add_to_last(clause)
        if (Tag.WORD in clause.around or Tag.NUMBER in clause.around) and not _is_aside(clause):
            memory.topic = None
            if corrections.pending and Tag.NUMBER in clause.around:
                memory.last = None  # "change the second one to..." is not about the last
        if clause.around & _ORDER_LIKE:
            corrects = corrections.corrects if corrections.pending else 0
            self.requests.append(Request(clause, None, piece.doubt, piece.detail, corrects))

    def _add_to_last(self, clause: Clause) -> None:
        """As in "A Nwy-Swe. By convoy, please." and "F MAO-Spa. The south coast."."""
        while self.requests and self.requests[-1].retraction in (Retraction.LIKE, Retraction.SWAP):
            self.requests.pop()  # "no wait, the south coast"
        request = self.requests[-1] if self.requests else None
        if not (request and (draft := request.draft) and draft.verb is Verb.MOVE and draft.to):
            return
        coast = next((token.value for token in clause.lead if token.tag is Tag.COAST), None)
        to = draft.to._replace(coast=coast or draft.to.coast)
        request.draft = draft._replace(to=to, by_sea=draft.by_sea or Tag.BY_SEA in clause.around)

    def _complete(self, request: Request, draft: Draft, piece: Piece) -> None:
        memory, last = self.memory, self.memory.last
        mending = self.corrections.pending and not draft.stands_alone
        if mending and (mended := self.corrections.mend(draft, piece, self.heads)):
            self._mend(request, mended)
            return
        if draft.verb is Verb.MENTION:
            self.mentions.complete(request, draft, self.previous, self.pleads)
            return
        if last and last.supports_in_place and piece.clause.is_relative:
            draft = self._about_helped(request, draft, last)
        if draft.unit.is_blank and draft.verb is not Verb.WAIVE:
            draft = draft._replace(unit=self._unit_meant(draft.unit))
        if draft.verb is Verb.SAME:
            if last and last.verb in (Verb.HOLD, Verb.SUPPORT, Verb.CONVOY, Verb.DISBAND):
                draft = last._replace(unit=draft.unit)
        elif draft.verb is Verb.FOLLOW:
            vacated = last.unit.name if last and last.verb is Verb.MOVE else None
            draft = draft._replace(verb=Verb.MOVE, to=vacated and vacated._replace(coast=None))
        elif draft.verb in _HELPING and not draft.helped.name:
            draft = self._complete_help(draft, piece)
            if piece.clause.body[0].tag in _RIDING and piece.clause.joint is Tag.STOP:
                self.early.append((request, piece.sentence))
        elif draft.verb is Verb.MOVE and not draft.to:
            draft = draft._replace(to=memory.aim)  # "Yorkshire goes there"
        request.draft = draft

    def _mend(self, request: Request, mended: Draft) -> None:
        carried = self.corrections.carry(mended, request.clause, self.jointly)
        if carried is None:
            return
        request.draft = mended
        for other in carried:
            self.requests.append(Request(request.clause, other, corrects=request.corrects))
            if other.verb is Verb.MOVE:
                self.memory.add_move(other)

    def _unit_meant(self, blank: Who) -> Who:
        if not self.memory.topic:
            return self.subject if self.subject and blank.pronoun else blank
        if self.requests and self.requests[-1].doubt is None:
            self.requests[-1].excepts = True  # the mention has had its verb
        return self.memory.topic

    def _about_helped(self, request: Request, draft: Draft, support: Draft) -> Draft:
        """As in "...supports Bulgaria, which holds" and "...Paris, which moves to Burgundy"."""
        if draft.verb not in (Verb.HOLD, Verb.MOVE):
            return draft
        for earlier in self.requests[-4:]:
            if earlier.draft and earlier.draft._replace(unit=support.unit) == support:
                earlier.draft = earlier.draft._replace(to=draft.to)
        request.excepts = not self.memory.is_own(support.helped.name)
        return draft._replace(unit=support.helped)

    def _complete_help(self, draft: Draft, piece: Piece) -> Draft:
        """Find the move in "supports it", "convoys the army" and "supports the attack on Bur"."""
        last, helped = self.memory.last, draft.helped
        if draft.to or helped.power or last is None:
            return draft
        spelt_out = len(piece.clause.body[-1].word) > 1
        if piece.line - self.memory.last_line > (1 if spelt_out or helped.pronoun else -1):
            return draft
        unit = last.helped if last.verb in _HELPING else last.unit
        if helped.type and unit.type and helped.type is not unit.type:
            return draft
        if last.verb is Verb.HOLD:  # in "the army holds in Paris", Paris is no destination
            return draft._replace(helped=unit._replace(name=unit.name or last.to), to=None)
        return draft._replace(helped=unit, to=last.to)

    def finish(self) -> list[Request]:
        self.mentions.check_guessed_removals()
        for request in self.requests:
            if request.draft and request.draft.verb in _HELPING:
                request.draft = self._find_move(request.draft)
        return self.requests

    def _find_move(self, draft: Draft) -> Draft:
        """Find "the attack on Burgundy" or "Paris's move" among the writer's own moves."""
        helped, to, move = draft.helped.name, draft.to, None
        if to and not (helped or draft.helped.power):
            move = self.memory.move_to(to)
        elif helped and draft.of_move and not to:
            move = self.memory.move_from(helped)
        return draft._replace(helped=move.unit, to=to or move.to) if move else draft


def _says_both(clause: Clause) -> bool:
    return any(token.word == "both" and token.tag is not Tag.PLACE for token in clause.tokens)


def _is_aside(clause: Clause) -> bool:
    """As in "Paris, you will be glad to hear, holds"."""
    harmless = clause.around.isdisjoint(DOUBTING | tags("PLACE POWER NUMBER"))
    return clause.joint is Tag.COMMA and harmless and clause.tokens[0].word in _OWN_VOICE


def _leans(draft: Draft) -> bool:
    """Whether a draft needs something from the clauses before it."""
    if (draft.verb in _HELPING and not draft.helped.name) or (
        draft.verb is Verb.MOVE and not draft.to
    ):
        return True
    return not draft.unit.name or draft.verb in (Verb.MENTION, Verb.SAME, Verb.FOLLOW)
