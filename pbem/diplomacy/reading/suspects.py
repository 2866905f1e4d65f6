"""Tell chat from a piece that looks like an order, and so has to be reported if it is not filed."""

from itertools import pairwise

from pbem.diplomacy.board import UnitType
from pbem.diplomacy.phase import PhaseKind
from pbem.diplomacy.reading.clauses import HARMLESS, Clause
from pbem.diplomacy.reading.drafts import NOBODY, Draft, Verb, Who
from pbem.diplomacy.reading.settling import Refusal, Settled, Settler
from pbem.diplomacy.reading.tokens import (
    ARROWS,
    EVERYDAY,
    TRANSPARENT,
    VERBS,
    Name,
    Tag,
    Token,
    tags,
)

_ADJUSTING = tags("BUILD DISBAND RETREAT LOSE")
_COUNTING = TRANSPARENT | tags("TYPE TYPES ALL NUMBER")
_UNITS = ("fleet", "army", "armies")
_GOING = ARROWS | tags("MOVE TAKE SUPPORT")
_ANYONE = {"somebody", "someone", "something", "anybody", "anyone", "whoever", "whichever"}
_REACH = 5  # words between a unit and what it is told


def is_worth_reporting(
    clause: Clause, draft: Draft, outcome: Settled | Refusal, settler: Settler
) -> bool:
    """Whether a parsed order that is not filed might have been meant as one."""
    spotless = clause.around <= HARMLESS
    legal = isinstance(outcome, Settled)
    own = settler.unit_named(draft.unit) is not None
    names = [name for name in (draft.unit.name, draft.helped.name, draft.to) if name]
    if _is_everyday(clause) or (not own and any(t.tag is Tag.FOR for t in clause.body)):
        return False
    if draft.verb is Verb.MENTION and not names and draft.unit.type:  # "A fleet, please"
        due = settler.position.orders_due(settler.power)
        return settler.kind is PhaseKind.ADJUSTMENT and due > 0 and _only_counts(clause)
    if draft.verb is Verb.MENTION:
        return bool(names) and _is_unfinished(clause, draft.unit, own, settler)
    if clause.is_notation and any(name.provinces for name in names):
        return spotless or legal or own
    if names and not draft.unit.type and not any(name.is_solid for name in names):
        return legal
    if not draft.stands_alone:
        retreats = draft.verb in (Verb.RETREAT, Verb.DISBAND) or settler.kind is PhaseKind.RETREAT
        if draft.verb is Verb.BUILD and draft.unit.pronoun and settler.kind is PhaseKind.ADJUSTMENT:
            return spotless  # "Same builds"
        return (bool(names) and not clause.around) or (retreats and (spotless or legal))
    return legal or spotless or (own and (bool(draft.unit.type) or Tag.WORD not in clause.around))


def _is_unfinished(clause: Clause, who: Who, own: bool, settler: Settler) -> bool:
    """Whether a unit that is only named was to be given an order. "Paris" may be an address."""
    if clause.is_notation or (own and (clause.around & VERBS or clause.joint is Tag.GAP)):
        return True
    listed = clause.joint in (Tag.AND, Tag.COMMA, Tag.COLON) or bool(who.type)
    return listed and bool(who.name and _is_at_stake(who.name, settler))


def suspect(clause: Clause, settler: Settler) -> Who | None:
    """The unit that a clause with no parsed order seems to be ordering; NOBODY if it names none."""
    if _is_everyday(clause):
        return None
    tokens = [token for token in clause.tokens if token.tag not in TRANSPARENT]
    # Two places, and no word that is not about the game
    terse = (
        clause.around.isdisjoint((Tag.WORD, Tag.COURTESY))
        and len(tokens) > sum(t.tag is Tag.PLACE for t in tokens) > 1
    )
    for at, token in enumerate(tokens):
        if token.tag is not Tag.PLACE or not token.name or not token.name.provinces:
            continue
        before, after = tokens[at - 1] if at else token, tokens[at + 1 : at + 1 + _REACH]
        who = Who(token.name, _type(before, token, after[:1]))
        if at == 1 and before.tag is Tag.TYPE and clause.is_notation:
            return who
        if not token.name.is_solid:
            continue
        if (who.type or clause.around & _ADJUSTING) and _is_at_stake(token.name, settler):
            return who
        told = (
            terse
            or (at == 0 and Tag.PLACE in [t.tag for t in after[1:2]])
            or (before.tag is not Tag.TO and _is_told(after, who))
            or (at == bool(before.tag is Tag.TYPE) and _is_subject(who, tokens[at + 1 :], settler))
        )
        if settler.unit_named(who) and (told or (who.type and _has_deed(tokens, clause))):
            return who
    return NOBODY if _orders_unnamed(clause, settler) else None


def _is_subject(who: Who, rest: list[Token], settler: Settler) -> bool:
    """Whether a unit does something in words that are unknown: "Paris fancies Burgundy"."""
    unit, rest = settler.unit_named(who), [token for token in rest if token.tag is not Tag.KIND]
    if not (unit and rest) or any(token.tag is Tag.POWER for token in rest):
        return False
    places = (id for token in rest[: 2 * _REACH] if token.name for id in token.name.provinces)
    acts = rest[0].tag is Tag.WORD and rest[0].word.endswith("s") and len(rest) <= _REACH
    acts = acts and rest[0].word not in ("looks", "seems", "feels", "sounds")
    return acts or any(settler.board.landings(unit, id) for id in places)


def _has_deed(tokens: list[Token], clause: Clause) -> bool:
    goes = any(one.tag in ARROWS and two.tag is Tag.PLACE for one, two in pairwise(tokens))
    return goes or (clause.is_notation and not VERBS.isdisjoint(clause.around))


def _orders_unnamed(clause: Clause, settler: Settler) -> bool:
    around = clause.around
    if settler.kind is PhaseKind.MOVEMENT:
        anyone = any(token.word in _ANYONE for token in clause.tokens[:2])
        anyone = anyone and Tag.PLACE in around and not around.isdisjoint(_GOING)
        return anyone or (Tag.HOLD in around and Tag.TYPES in around)
    if not settler.position.orders_due(settler.power):
        return False
    if settler.kind is PhaseKind.RETREAT:
        return bool(around & {Tag.DISBAND, Tag.RETREAT})
    if _only_counts(clause):
        return True  # "Two fleets, please"
    return Tag.WAIVE in around or bool(around & _ADJUSTING and around & {Tag.TYPE, Tag.TYPES})


def _only_counts(clause: Clause) -> bool:
    present = {token.tag for token in clause.tokens}
    return present <= _COUNTING and any(token.word.startswith(_UNITS) for token in clause.tokens)


def _is_everyday(clause: Clause) -> bool:
    """As in "I fly from London to Brest on Friday"."""
    if Tag.WORD not in clause.around or all(token.value != EVERYDAY for token in clause.tokens):
        return False
    return not (clause.is_notation or any(t.tag in (Tag.TYPE, Tag.KIND) for t in clause.tokens))


def _type(before: Token, place: Token, after: list[Token]) -> UnitType | None:
    for token in (before, *after):
        article = token.word == "a" and place.name and place.name.written.islower()
        if token.tag in (Tag.TYPE, Tag.KIND) and token.value and not article:
            return UnitType(token.value)
    return None


def _is_at_stake(name: Name, settler: Settler) -> bool:
    """With builds, removals and retreats, to name the place is nearly to give the order."""
    position, power = settler.position, settler.power
    if settler.kind is PhaseKind.MOVEMENT or not position.orders_due(power):
        return False
    places = set(settler.active)
    if settler.kind is PhaseKind.RETREAT:
        places |= {
            to.province for unit in settler.active.values() for to in position.dislodged[unit]
        }
    elif position.adjustment(power) > 0:
        places = set(position.build_sites(power))
    return not places.isdisjoint(name.provinces)


def _is_told(after: list[Token], who: Who) -> bool:
    """Whether the words after a unit's name seem to tell it something."""
    if any(one.tag in ARROWS | VERBS and two.tag is Tag.PLACE for one, two in pairwise(after)):
        return True
    near = {token.tag for token in after[: _REACH if who.type else 1]}
    if after[1:] and after[0].tag in (Tag.MAYBE, Tag.NOT):
        near.add(after[1].tag)
    return bool(near & VERBS or Tag.DASH in near or (who.type and Tag.PLACE in near))
