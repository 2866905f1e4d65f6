"""Says whether every word of a sentence is accounted for, which is what makes an order sure.

A word is accounted for as part of an order, as one that changes nothing, or as a known way to
deny, correct, head or greet. Nothing here looks for doubt: an unknown word is enough.
"""

from pbem.diplomacy.reading.syntax.clauses import Clause, Sentence
from pbem.diplomacy.reading.words.tokens import (
    CORRECTING,
    DENYING,
    GREETING,
    HARMLESS,
    UNIT_STARTS,
    VERBS,
    Tag,
    Token,
    tags,
)

_HEADING = HARMLESS | tags("TYPES NATION ALL MOVE BUILD DISBAND RETREAT HOLD SUPPORT")
_ADDING = HARMLESS | tags("BY_SEA COAST MOVE TAKE TO")  # "By convoy, please"
_TAKING_BACK = tags("CANCEL OLD RETRACT FIX CHANGE")
_ABOUT_ORDERS = _HEADING | _TAKING_BACK | tags("ELSEWHEN TYPE")  # "Ignore my earlier orders"
_OWNING = tags("ORDERS FOLLOWING IT THOSE FIX CHANGE WILL BUILD DISBAND MOVE")  # "my orders are"
_IN_A_NO = CORRECTING | tags("NOT FILLER")
_HEADS = ("mov", "build", "remov", "disband", "retreat", "hold", "support")
_REQUESTS = ("can", "could", "would")
_LONGEST_NAME = 3  # words


def is_accounted(sentence: Sentence) -> bool:
    if sentence.end in (Tag.OR, Tag.BECOMES) or is_question(sentence):
        return False
    clauses = sentence.clauses
    return all(
        accounts_for(clause) or (at and _is_courteous(clauses[at - 1]) and _is_name(clause))
        for at, clause in enumerate(clauses)
    )


def accounts_for(clause: Clause) -> bool:
    around = clause.around
    if clause.mark:
        return clause.mark is not Tag.IF or clause.test is not None
    if clause.joint is Tag.REASON or asks(clause) or _muses(clause):
        return False
    if clause.drafts:
        denied = DENYING.isdisjoint(token.tag for token in clause.tail)
        earlier = {Tag.ELSEWHEN} if around & _TAKING_BACK and not clause.is_whole else set()
        # "Don't move Paris"
        verbs = {Tag.MOVE} if around & DENYING and not clause.is_whole else set()
        if not clause.is_notation and _has_prose_around(clause):
            return False
        return denied and around <= HARMLESS | DENYING | earlier | verbs
    nouns = all(t.word.startswith(_HEADS) for t in clause.lead if t.tag in VERBS)
    return (
        (around <= _HEADING and nouns)
        or (around <= _ADDING and bool(around & {Tag.BY_SEA, Tag.COAST}))
        or (around <= _ABOUT_ORDERS and bool(around & _TAKING_BACK))
        or is_a_no(clause)
        or _greets(clause)
    )


def is_a_no(clause: Clause) -> bool:
    """As in "Paris to Burgundy - no, Picardy"."""
    return bool(clause.words & {"no", "nope"}) and clause.around <= _IN_A_NO


def is_question(sentence: Sentence) -> bool:
    """Not so "Could you move Paris to Burgundy, please?"."""
    opener = sentence.clauses[0].opener
    requests = opener.tag is Tag.WILL and opener.word.startswith(_REQUESTS)
    return sentence.end is Tag.QUERY and not (requests and "please" in sentence.text.lower())


def asks(clause: Clause) -> bool:
    """A question needs no question mark: "Should I play...", "Why does Paris stay..."."""
    if len(clause.tokens) < 2 or not clause.lead:
        return False
    first, second = clause.tokens[:2]
    if first.tag is Tag.SUBORDINATE:
        inverted = second.tag is Tag.AUX or second.word.startswith(_REQUESTS)
        return bool(clause.drafts) and (inverted or first.word == "who")
    if clause.lead[0].tag is not Tag.AUX:
        return False
    if first.word == "do" and second.tag in UNIT_STARTS:
        return False  # "Do Par-Pic"
    return second.tag in UNIT_STARTS | {Tag.IT} or second.word in ("i", "we", "my", "the", "our")


def is_polite(sentence: Sentence) -> bool:
    """Whether it opens with thanks, an apology or a greeting."""
    opener = sentence.clauses[0].opener
    return opener.tag is Tag.COURTESY or opener.word == "sorry"


def is_signature(sentence: Sentence) -> bool:
    return len(sentence.clauses) == 1 and _is_name(sentence.clauses[0])


def _has_prose_around(clause: Clause) -> bool:
    """As in "Greetings to Spain from Marseilles" and "All stays the same"."""
    after = {token.tag for token in clause.tail}
    greets = any(token.tag is Tag.COURTESY for token in clause.lead)
    return greets or (Tag.AUX not in after and bool(after & {Tag.IT, Tag.THOSE, Tag.NUMBER}))


def _muses(clause: Clause) -> bool:
    """As in "I can play A Par-Bur", "Paris can take Spain" and "A Par-Bur is out"."""
    if Tag.AUX not in clause.around:
        return False
    loose = [token for token in (*clause.lead, *clause.tail) if token.tag is Tag.AUX]
    holds = bool(clause.drafts) and clause.drafts[0].verb in ("hold", "lose", "disband")
    if "can" in clause.words and not holds:
        return True
    if clause.around & CORRECTING:
        return False
    if any(token.word in ("should", "ought") for token in loose):
        return True
    owned = bool(clause.around & _OWNING) or not clause.words.isdisjoint(("order", "orders"))
    return not owned and any(token.word in ("is", "are") for token in loose)


def _is_courteous(clause: Clause) -> bool:
    return Tag.COURTESY in clause.around and not clause.drafts


def _greets(clause: Clause) -> bool:
    """As in "Hi Sam" and "Thanks Dana"."""
    first, *rest = clause.lead
    if first.tag is not Tag.COURTESY:
        return False
    names = [token for token in rest if token.tag not in HARMLESS]
    lone = first.value == GREETING and [token.tag for token in rest] == [Tag.WORD]
    return lone or _are_names(names, clause)


def _is_name(clause: Clause) -> bool:
    return not clause.drafts and _are_names([*clause.tokens], clause)


def _are_names(tokens: list[Token], clause: Clause) -> bool:
    written = (clause.text[t.start - clause.start : t.end - clause.start] for t in tokens)
    unknown = all(token.tag is Tag.WORD for token in tokens)
    return unknown and len(tokens) <= _LONGEST_NAME and all(word.istitle() for word in written)
