"""Find the verb for a unit or province that is only named: "Builds: A Par", "Gascony, please"."""

from pbem.diplomacy.board import UnitType
from pbem.diplomacy.reading.clauses import HARMLESS, Clause
from pbem.diplomacy.reading.doubt import Piece
from pbem.diplomacy.reading.drafts import Draft, Verb
from pbem.diplomacy.reading.memory import Memory, Request
from pbem.diplomacy.reading.problems import Cause
from pbem.diplomacy.reading.tokens import Tag, tags

_LIST_VERBS = {Tag.BUILD: Verb.BUILD, Tag.DISBAND: Verb.DISBAND, Tag.HOLD: Verb.HOLD}
_HEADING = HARMLESS | {*_LIST_VERBS, Tag.TYPES, Tag.ALL}
_TYPES = tags("TYPE TYPES KIND")
_TOPICAL = {"as for", "regarding", "re"}


class Mentions:
    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.list_verb: Verb | None = None  # from "Builds:" or "Remove A Sil, ..."
        self._retreating = False  # "Retreat:" has just been said

    def read_remark(self, piece: Piece) -> None:
        clause = piece.clause
        verbs = [_LIST_VERBS[token.tag] for token in clause.lead if token.tag in _LIST_VERBS]
        self._retreating = Tag.RETREAT in clause.around and piece.doubt in (None, Cause.GARBLED)
        if verbs and clause.around <= _HEADING:
            self.list_verb = verbs[-1]
        elif clause.around & {Tag.WORD, Tag.COURTESY} and clause.joint is Tag.STOP:
            self.list_verb = None

    def read_order(self, draft: Draft) -> None:
        self.list_verb = draft.verb if draft.verb in _LIST_VERBS.values() else None

    def complete(
        self, request: Request, draft: Draft, previous: Piece | None, pleads: bool
    ) -> None:
        """Give a mention its verb. It `pleads` if "please" follows, or it is the whole text."""
        memory, clause, unit = self.memory, request.clause, draft.unit
        listed = clause.joint in (Tag.AND, Tag.COMMA) and bool(memory.requests)
        if clause.joint is Tag.EXCEPT or (listed and memory.requests[-1].excepts):
            request.excepts = True
            return
        if _is_talked_of(clause, previous):
            return
        if not unit.type:
            unit = unit._replace(type=self._shared_type(clause, listed))
        verb = self.list_verb
        if verb is None and unit.type and memory.adjustment:
            bare = clause.around <= {Tag.NUMBER, Tag.POWER, Tag.PHASE}
            verb = Verb.BUILD if memory.adjustment > 0 else Verb.DISBAND if bare else None
            request.guessed_verb = verb is not None
        if verb and unit.name and (unit.type or unit.name.is_solid):
            request.draft = draft._replace(verb=verb, unit=unit)
        elif chosen := self._as_choice(draft, clause, pleads):
            request.draft, request.guessed_verb = chosen, True

    def _shared_type(self, clause: Clause, listed: bool) -> UnitType | None:
        """As in "armies in Munich and Berlin" and "a fleet in Kiel and another in Berlin"."""
        another = clause.body[0].word in ("another", "one", "second", "same", "other")
        tokens = (t for r in reversed(self.memory.requests[-4:]) for t in reversed(r.clause.tokens))
        said = next((t for t in tokens if t.value in ("A", "F") and t.tag in _TYPES), None)
        shared = said and (another or (listed and said.tag is Tag.TYPES))
        return UnitType(said.value) if said and shared else None

    def _as_choice(self, draft: Draft, clause: Clause, pleads: bool) -> Draft | None:
        """As in "Gascony, please", where all that is asked for is a retreat or a removal."""
        memory, name = self.memory, draft.unit.name
        asks = pleads or self._retreating or clause.around & tags("WILL IT AGAIN")
        if not (name and name.is_solid and asks and clause.around <= HARMLESS) or memory.last:
            return None
        if any(token.word in ("in", "at") for token in clause.lead) and not draft.unit.type:
            return None  # "I'm in Picardy"
        dislodged = memory.position.dislodged_of(memory.power)
        ways_out = {to.province for unit in dislodged for to in memory.position.dislodged[unit]}
        if not draft.unit.type and not ways_out.isdisjoint(name.provinces):
            return Draft(Verb.RETREAT, to=name)
        removes = pleads and memory.adjustment < 0 and memory.is_own(name)
        return draft._replace(verb=Verb.DISBAND) if removes else None

    def check_guessed_removals(self) -> None:
        """More units than removals, or units beside a spelt-out removal, only list what he has."""
        meant = (request for request in self.memory.requests if not request.doubt)
        removals = [r for r in meant if r.draft and r.draft.verb is Verb.DISBAND]
        guessed = [request for request in removals if request.guessed_verb]
        if guessed and (guessed != removals or len(guessed) > -self.memory.adjustment):
            for request in guessed:
                request.doubt = Cause.INCOMPLETE


def _is_talked_of(clause: Clause, previous: Piece | None) -> bool:
    """As in "As for a fleet in Brest, ..." and "He fears my army and a fleet in Brest"."""
    if clause.tokens[0].word in _TOPICAL:
        return True
    if not (previous and previous.doubt is Cause.THOUGHT and clause.joint is Tag.AND):
        return False
    return any(token.tag in _TYPES for token in previous.clause.tokens)
