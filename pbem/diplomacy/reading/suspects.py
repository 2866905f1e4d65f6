"""Tell chat from a piece that looks like an order, and so has to be reported if it is not filed."""

from itertools import pairwise

from pbem.diplomacy.board import UnitType
from pbem.diplomacy.phase import PhaseKind
from pbem.diplomacy.reading.clauses import HARMLESS, Clause
from pbem.diplomacy.reading.drafts import Draft, Verb, Who
from pbem.diplomacy.reading.settling import Refusal, Settled, Settler
from pbem.diplomacy.reading.tokens import ARROWS, EVERYDAY, TRANSPARENT, VERBS, Tag, Token, tags

_ADJUSTING = tags("BUILD DISBAND RETREAT")
_REACH = 5  # words between a unit and what it is told


def is_worth_reporting(clause: Clause, draft: Draft, outcome: Settled | Refusal) -> bool:
    """Whether a parsed order that is not filed might have been meant as one."""
    spotless = clause.around <= HARMLESS
    names = [name for name in (draft.unit.name, draft.helped.name, draft.to) if name]
    if _is_everyday(clause):
        return False
    if draft.verb is Verb.MENTION:
        return clause.is_notation and (spotless or clause.doubt is not None) and bool(names)
    if clause.is_notation and any(name.provinces for name in names):
        return spotless or isinstance(outcome, Settled) or outcome.unit is not None
    if names and not any(name.is_solid for name in names) and not draft.unit.type:
        return isinstance(outcome, Settled)
    if not draft.stands_alone:
        return (
            bool(names)
            and not clause.around
            or draft.verb in (Verb.RETREAT, Verb.DISBAND)
            and spotless
        )
    if isinstance(outcome, Settled) or spotless:
        return True
    return outcome.unit is not None and (bool(draft.unit.type) or Tag.WORD not in clause.around)


def suspect(clause: Clause, settler: Settler) -> Who | None:
    """The unit that a clause with no parsed order seems to be ordering."""
    tokens = [token for token in clause.lead if token.tag not in TRANSPARENT]
    if _is_everyday(clause):
        return None
    places = sum(token.tag is Tag.PLACE for token in tokens)
    adjusting = settler.kind is not PhaseKind.MOVEMENT
    for at, token in enumerate(tokens):
        if token.tag is not Tag.PLACE or not token.name or not token.name.provinces:
            continue
        before = tokens[at - 1] if at else token
        who = Who(token.name, _type(before, token, tokens[at + 1 : at + 2]))
        if at == 1 and clause.is_notation and before.tag is Tag.TYPE:
            return who
        if not token.name.is_solid:
            continue
        if adjusting and _is_adjusted(who, clause, settler):
            return who
        own = settler.unit_named(who) is not None
        if own and before.tag is not Tag.TO and _is_told(tokens[at + 1 : at + 1 + _REACH], who):
            return who
        if own and who.type and clause.around & VERBS and clause.is_notation:
            return who
        # Two places, and no word that is not about the game
        if (
            own
            and places > 1
            and clause.around.isdisjoint((Tag.WORD, Tag.COURTESY))
            and len(tokens) > places
        ):
            return who
    return None


def _is_everyday(clause: Clause) -> bool:
    """As in "I fly from London to Brest on Friday"."""
    about_life = Tag.WORD in clause.around and any(
        token.value == EVERYDAY for token in clause.tokens
    )
    return about_life and not (
        clause.is_notation or any(t.tag in (Tag.TYPE, Tag.KIND) for t in clause.tokens)
    )


def _type(before: Token, place: Token, after: list[Token]) -> UnitType | None:
    for token in (before, *after):
        article = token.word == "a" and place.name and place.name.written.islower()
        if token.tag in (Tag.TYPE, Tag.KIND) and token.value and not article:
            return UnitType(token.value)
    return None


def _is_adjusted(who: Who, clause: Clause, settler: Settler) -> bool:
    """With builds, removals and retreats, to name the unit is nearly to give the order."""
    assert who.name
    position, power = settler.position, settler.power
    if settler.kind is PhaseKind.RETREAT:
        places = {unit.province for unit in settler.active.values()}
        places |= {
            to.province for unit in settler.active.values() for to in position.dislodged[unit]
        }
    elif position.adjustment(power) > 0:
        places = set(position.build_sites(power))
    else:
        places = set(settler.own) if position.adjustment(power) else set()
    return not places.isdisjoint(who.name.provinces) and bool(
        who.type or clause.around & _ADJUSTING
    )


def _is_told(after: list[Token], who: Who) -> bool:
    """Whether the words after a unit's name seem to tell it something."""
    if any(one.tag in ARROWS | VERBS and two.tag is Tag.PLACE for one, two in pairwise(after)):
        return True
    near = after[: _REACH if who.type else 1]
    if who.type and any(token.tag is Tag.PLACE for token in near):
        return True
    return any(token.tag in VERBS or token.tag is Tag.DASH for token in near)
