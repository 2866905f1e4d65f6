"""Stage 3: cut a line into sentences and clauses, and mark those that are not plainly orders.

A clause holds at most one parsed order. It is taken as an order only if every other word in it
is known to be harmless, so an unforeseen turn of phrase leads to a refusal, not to a wrong order.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from pbem.diplomacy.reading.drafts import Draft, Verb
from pbem.diplomacy.reading.parsing import parse
from pbem.diplomacy.reading.problems import Cause
from pbem.diplomacy.reading.spans import find_spans, visible
from pbem.diplomacy.reading.tagging import tag
from pbem.diplomacy.reading.tokens import (
    ARROWS,
    JOINTS,
    TRANSPARENT,
    UNIT_STARTS,
    VERBS,
    Tag,
    Token,
    tags,
)
from pbem.diplomacy.reading.vocabulary import Vocabulary

HARMLESS = TRANSPARENT | tags(
    "COURTESY ORDERS THOSE FOLLOWING IT NUMBER POWER FIX AGAIN CHANGE SAME"
)
_NEGATIONS = tags("NOT CANCEL OLD")
_PROSE = tags("WORD THEY SUBORDINATE REASON MAYBE FRAME ELSEWHEN")
_FRESH_STARTS = _NEGATIONS | tags("WILL AGAIN FIX CHANGE HEDGE RETRACT")
# Where several joints meet, as in ", and", the first of these speaks for them all.
_PRECEDENCE = (
    *(Tag.BECOMES, Tag.OR, Tag.EXCEPT, Tag.BUT, Tag.SO, Tag.COLON, Tag.OPEN, Tag.CLOSE),
    *(Tag.SEMICOLON, Tag.BREAK, Tag.COMMA, Tag.AND),
)
_OWNING = tags("ORDERS FOLLOWING IT THOSE FIX CHANGE WILL POWER")  # "my orders are", "here is"
_VOUCHING = tags("ORDERS IT FIX CHANGE")  # "...is my order", "...it is"
_OPENING_JOINTS = tags("AND OR BUT SO EXCEPT BECOMES")
_OPENERS = {"since", "because", "as", "given", "after", "with", "despite", "against", "having"}
_GREETINGS = {"hi", "hey", "hello", "hiya", "dear", "morning", "evening", "sorry"}
_RESOLVED = {"ill", "i will", "i shall", "please", "i am forced to", "im forced to", "ill go with"}
_LONGEST_OPENING = 24
_LONGEST_CACHED = 300


class _Parsed(NamedTuple):
    drafts: tuple[Draft, ...]
    tokens: tuple[Token, ...]

    @property
    def is_whole(self) -> bool:
        return self.drafts[0].stands_alone


_Item: TypeAlias = Token | _Parsed


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    joint: Tag  # what parts it from the clause before: STOP if none, GAP if nothing does
    lead: tuple[Token, ...]  # the words before its order; all of them, if it has none
    body: tuple[Token, ...]
    tail: tuple[Token, ...]
    drafts: tuple[Draft, ...]
    around: frozenset[Tag]  # the tags of the words that are not the order's own
    doubt: Cause | None  # why its own words keep it from being an order

    @property
    def tokens(self) -> tuple[Token, ...]:
        return self.lead + self.body + self.tail

    @property
    def is_whole(self) -> bool:
        return bool(self.drafts) and self.drafts[0].stands_alone

    @property
    def is_complete(self) -> bool:
        """Whether its order needs nothing from another clause, as "Marseilles supports" does."""
        if not self.is_whole:
            return False
        last = self.drafts[-1]
        if last.verb is Verb.SUPPORT:
            return bool(last.to or (last.helped.name and not last.of_move))
        return last.verb is not Verb.CONVOY or last.to is not None

    @property
    def is_struck_out(self) -> bool:
        """Quoted or ~~crossed out~~ words neither give an order nor take one back."""
        return bool(self.lead) and self.lead[0].word in (">", "~~")

    @property
    def is_relative(self) -> bool:
        return self.tokens[0].word in ("which", "who")

    @property
    def opener(self) -> Token:
        """Its first word that says anything."""
        tokens = self.tokens
        return next((t for t in tokens if t.tag not in (Tag.FILLER, Tag.HEDGE)), tokens[0])

    @property
    def is_notation(self) -> bool:
        """Whether it has the look of "A Par" or "Par-Bur", which prose has not."""
        tokens = self.tokens
        return any(
            (
                one.tag is Tag.TYPE
                and one.word in ("a", "f", "a/f")
                and self._is_army_letter(one, two)
            )
            or (one.tag is Tag.PLACE and two.tag is Tag.DASH and one.end == two.start)
            for one, two in pairwise(tokens)
        )

    @staticmethod
    def _is_army_letter(letter: Token, place: Token) -> bool:
        """As in "A War", but not "a war"."""
        return bool(place.name and (letter.word != "a" or not place.name.written.islower()))


class Sentence(NamedTuple):
    clauses: tuple[Clause, ...]
    end: Tag | None  # STOP, QUERY, or the joint that is left hanging at the end of the line


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    tokens: tuple[Token, ...]
    sentences: tuple[Sentence, ...]
    is_plain: bool  # whole orders and nothing else

    @property
    def is_bare(self) -> bool:
        """Whether it is orders, or in Winter units, with no word that a letter would have."""
        clauses = [clause for sentence in self.sentences for clause in sentence.clauses]
        return self.is_plain or (
            bool(clauses)
            and all(sentence.end is not Tag.QUERY for sentence in self.sentences)
            and all(c.drafts and c.is_notation and not c.around for c in clauses)
        )


def cut(text: str, words: Vocabulary) -> Line:
    return _cached_cut(text, words) if len(text) <= _LONGEST_CACHED else _cut(text, words)


def _cut(text: str, words: Vocabulary) -> Line:
    tokens = tag(text, words)
    sentences = tuple(_sentences(_items(tokens, text), text))
    is_plain = bool(sentences) and all(map(_is_plain, sentences))
    return Line(text, tuple(tokens), sentences, is_plain)


_cached_cut = lru_cache(maxsize=8192)(_cut)
_PLAIN_JOINTS = tags("STOP COMMA SEMICOLON AND GAP")


def _is_plain(sentence: Sentence) -> bool:
    return (sentence.end is None or sentence.end in _PLAIN_JOINTS) and all(
        clause.is_complete and clause.joint in _PLAIN_JOINTS and clause.around <= {Tag.FILLER}
        for clause in sentence.clauses
    )


def _items(tokens: list[Token], text: str) -> list[_Item]:
    """The tokens, with each order among them parsed."""
    seen, places = visible(tokens)
    items: list[_Item] = []
    done = 0
    for span in find_spans(tuple([token.tag for token in seen])):
        start, end = places[span.start], places[span.end - 1] + 1
        items += tokens[done:start]
        items.append(_Parsed(parse(seen[span.start : span.end]), tuple(tokens[start:end])))
        done = end
    items += tokens[done:]
    for at, item in enumerate(items[:-1]):
        if isinstance(item, Token) and item.tag is Tag.DASH and _is_pause(item, text):
            items[at] = item.retag(Tag.BREAK)
    return items


def _is_pause(dash: Token, text: str) -> bool:
    around = text[max(dash.start - 1, 0) : dash.end + 1]
    return " " in around or dash.word in ("—", "--")


def _sentences(items: list[_Item], text: str) -> Iterator[Sentence]:
    clauses: list[Clause] = []
    stretch: list[_Item] = []
    joints: list[Tag] = []
    in_aside = False
    for item in items:
        if isinstance(item, _Parsed) or item.tag not in JOINTS:
            stretch.append(item)
            continue
        if item.tag is Tag.COLON and len(stretch) == 1 and isinstance(stretch[0], _Parsed):
            # "Removals:" and "Hold:" are headings.
            stretch = (
                stretch
                if stretch[0].tokens[0].tag not in VERBS or stretch[0].tokens[1:]
                else [*stretch[0].tokens]
            )
        if stretch:
            clauses += _clauses(stretch, _joint(joints, bool(clauses)), text)
            stretch, joints = [], []
        in_aside = item.tag is Tag.OPEN or (in_aside and item.tag is not Tag.CLOSE)
        if item.tag not in (Tag.STOP, Tag.QUERY):
            joints.append(item.tag)
        elif in_aside and item.tag is Tag.STOP:
            joints.append(Tag.COMMA)
        elif clauses:
            yield Sentence(tuple(clauses), item.tag)
            clauses, joints = [], []
    if stretch:
        clauses += _clauses(stretch, _joint(joints, bool(clauses)), text)
        joints = []
    if clauses:
        yield Sentence(tuple(clauses), _joint(joints, True) if joints else None)


def _joint(joints: list[Tag], within: bool) -> Tag:
    joint = next((tag for tag in _PRECEDENCE if tag in joints), Tag.STOP)
    return joint if within or joint in _OPENING_JOINTS else Tag.STOP


def _clauses(stretch: list[_Item], joint: Tag, text: str) -> Iterator[Clause]:
    """Part what no punctuation parts: orders that run on, and the reasons given for them."""
    start, ordered = 0, False
    for at, item in enumerate(stretch):
        if not ordered and 2 < at - start < _LONGEST_OPENING and _ends_opening(stretch, start, at):
            yield from _run_on(stretch[start:at], joint, text)
            start, joint = at, Tag.COMMA
        elif (
            not (ordered or start)
            and isinstance(item, _Parsed)
            and _is_greeting(stretch[: min(at, 9)], text)
        ):
            yield from _run_on(stretch[:at], joint, text)
            start, joint = at, Tag.COMMA
        elif ordered and (next_joint := _new_clause(stretch, at, text)):
            yield from _run_on(stretch[start:at], joint, text)
            start, joint, ordered = at, next_joint, False
        if isinstance(item, _Parsed) and joint is not Tag.REASON:
            ordered = (
                ordered
                or item.is_whole
                or Tag.WORD not in _loose_tags(stretch[max(at - 9, 0) : at])
            )
    yield from _run_on(stretch[start:], joint, text)


def _ends_opening(stretch: list[_Item], start: int, at: int) -> bool:
    """As in "Since Germany is hostile I'll move..." and "After much dithering I order..."."""
    first, item = stretch[start], stretch[at]
    if not (isinstance(item, Token) and item.tag is Tag.WILL and _first(first).word in _OPENERS):
        return False
    sure = item.word in _RESOLVED and _first(first).word != "with"
    return sure or _loose_tags(stretch[start:at]).isdisjoint(tags("FRAME IF MAYBE NOT ELSEWHEN"))


def _is_greeting(lead: list[_Item], text: str) -> bool:
    """As in "hi bob par-bur" and "FRANCE Smith A Par-Bur", which lack only a comma."""
    tokens = [item for item in lead if isinstance(item, Token)]
    unknown = [token for token in tokens if token.tag not in HARMLESS]
    if not (0 < len(unknown) < 3 and len(tokens) == len(lead) < 9):
        return False
    if any(t.tag is not Tag.WORD or t.word.endswith(("s", "ed", "ing", "about")) for t in unknown):
        return False
    named = all(text[token.start].isupper() for token in unknown)
    headed = any(token.tag is Tag.PHASE for token in tokens)
    return tokens[0].word in _GREETINGS or (named and headed)


def _new_clause(stretch: list[_Item], at: int, text: str) -> Tag | None:
    """The joint, if a new clause starts here, after an order."""
    item, last = stretch[at], stretch[at - 1]
    ahead = [_first(later) for later in stretch[at + 1 : at + 6]]
    after = next((token for token in ahead if token.tag not in TRANSPARENT), None)
    token = _first(item)
    if token.tag in VERBS and token.word.endswith("ing"):
        return Tag.REASON
    if isinstance(item, _Parsed):
        return None
    if token.tag is Tag.REASON or (token.tag is Tag.TO and after and after.tag is not Tag.PLACE):
        return Tag.REASON
    if token.tag is Tag.WITH and after:
        return Tag.COMMA if after.tag in UNIT_STARTS else Tag.REASON
    if token.tag in (Tag.COURTESY, Tag.OLD, Tag.RETRACT) or _starts_afresh(
        token, stretch[at + 1 : at + 6]
    ):
        return Tag.COMMA
    gap = text[(last.tokens[-1] if isinstance(last, _Parsed) else last).end : token.start]
    column = "\t" in gap or "|" in gap or "   " in gap
    return Tag.BREAK if column and token.tag not in VERBS | ARROWS else None


def _starts_afresh(token: Token, rest: list[_Item]) -> bool:
    return token.tag in _FRESH_STARTS and any(isinstance(item, _Parsed) for item in rest)


def _first(item: _Item) -> Token:
    return item.tokens[0] if isinstance(item, _Parsed) else item


def _loose_tags(items: Sequence[_Item]) -> set[Tag]:
    return {item.tag for item in items if isinstance(item, Token)}


def _run_on(items: list[_Item], joint: Tag, text: str) -> Iterator[Clause]:
    """A clause for each order. In prose, a piece of an order is only some more words."""
    prose = joint is Tag.REASON or not _PROSE.isdisjoint(_loose_tags(items))
    lead: list[Token] = []
    tail: list[Token] = []
    order: _Parsed | None = None
    for item in items:
        if isinstance(item, Token):
            if joint is not Tag.COMMA or item.tag is not Tag.WITH or lead or order:
                (tail if order else lead).append(item)
        elif prose and not (item.is_whole and _names_something(item)):
            (tail if order else lead).extend(item.tokens)
        else:
            if order:
                yield _clause(joint, lead, order, tail, text)
                joint, lead, tail = Tag.GAP, [], []
            order = item
    if order or lead:
        yield _clause(joint, lead, order, tail, text)


def _names_something(parsed: _Parsed) -> bool:
    """Talk of "the fleet holding" or "all standing" is too common to report."""
    return any(t.tag is Tag.PLACE or t.tag is Tag.WAIVE for t in parsed.tokens) or (
        parsed.drafts[0].verb in (Verb.BUILD, Verb.DISBAND)
        or any(t.tag is Tag.TYPES for t in parsed.tokens)
    )


def _clause(
    joint: Tag, lead: list[Token], order: _Parsed | None, tail: list[Token], text: str
) -> Clause:
    drafts, body = order or ((), ())
    tokens = (*lead, *body, *tail)
    around = frozenset(
        [token.tag for token in (*lead, *tail)] + [t.tag for t in body if t.tag in TRANSPARENT]
    )
    doubt = _doubt(joint, lead, body, tail, around) if around or joint is Tag.REASON else None
    written = text[min(token.start for token in tokens) : max(token.end for token in tokens)]
    return Clause(written, joint, tuple(lead), body, tuple(tail), drafts, around, doubt)


def _doubt(
    joint: Tag, lead: list[Token], body: Sequence[Token], tail: list[Token], around: frozenset[Tag]
) -> Cause | None:
    if Tag.IF in around:
        return Cause.CONDITION
    if not _NEGATIONS.isdisjoint(around):
        return Cause.NEGATION
    if _asks([*lead, *body[:1]]):
        return Cause.QUESTION
    if joint is Tag.REASON or not _PROSE.isdisjoint(around):
        return Cause.THOUGHT
    if not around <= HARMLESS:
        return Cause.GARBLED
    return Cause.THOUGHT if Tag.AUX in around and _muses(joint, lead, body, tail) else None


def _asks(tokens: list[Token]) -> bool:
    """A question needs no question mark: "Should I play...", "Can Paris move..."."""
    if len(tokens) < 2 or tokens[0].tag is not Tag.AUX:
        return False
    first, second = tokens[:2]
    if first.word in ("do", "will") and second.tag is Tag.TYPE and len(second.word) == 1:
        return first.word == "will"
    return second.tag in UNIT_STARTS | {Tag.IT} or second.word in ("i", "we", "my", "the", "our")


def _muses(joint: Tag, lead: list[Token], body: Sequence[Token], tail: list[Token]) -> bool:
    """As in "I can play A Par-Bur", "...so Paris can take Spain" and "A Par-Bur is out"."""
    after = {token.tag for token in tail}
    return (
        (any(token.word in ("is", "are") for token in lead) and not _is_owned(lead))
        or any(token.word in ("can", "should", "ought") for token in lead[1:])
        or (joint is Tag.SO and any(token.word == "can" for token in body))
        or (Tag.AUX in after and not _is_owned(tail, _VOUCHING))
    )


def _is_owned(tokens: list[Token], owning: frozenset[Tag] = _OWNING) -> bool:
    return any(token.tag in owning or token.word in ("order", "orders") for token in tokens)
