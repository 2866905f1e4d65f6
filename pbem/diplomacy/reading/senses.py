"""Part of stage 2: choose among the senses of a word by its neighbours.

"Both" is a sea or a number, "a" an army or an article, "for" a direction or a reason. Each rule
below looks at one token, and gives its new tag, or None to leave it.
"""

from collections.abc import Callable

from pbem.diplomacy.reading.tokens import (
    ARROWS,
    JOINTS,
    TRANSPARENT,
    UNIT_ENDS,
    UNIT_STARTS,
    VERBS,
    Name,
    Tag,
    Token,
    tags,
)
from pbem.diplomacy.reading.vocabulary import Vocabulary

_EDGE = Token(Tag.STOP, "", 0, 0)
_HELPING = tags("SUPPORT CONVOY")
_GOING = tags("MOVE TAKE")
_REACH = 8  # how many harmless words a rule looks past


class _Spot:
    """One token among its neighbours. Those before it have their final tags."""

    def __init__(self, tokens: list[Token], line: str, words: Vocabulary) -> None:
        self.tokens, self.line, self.words, self.at = tokens, line, words, 0

    @property
    def token(self) -> Token:
        return self.tokens[self.at]

    def beside(self, step: int) -> Token:
        at = self.at + step
        return self.tokens[at] if 0 <= at < len(self.tokens) else _EDGE

    def near(self, count: int) -> Token:
        """The nth token that matters: after this one or, if negative, before it."""
        step = 1 if count > 0 else -1
        for distance in range(step, step * (_REACH + abs(count)), step):
            token = self.beside(distance)
            if token.tag not in TRANSPARENT:
                count -= step
                if not count:
                    return token
        return _EDGE

    @property
    def before(self) -> Tag:
        return self.near(-1).tag

    @property
    def after(self) -> Tag:
        return self.near(1).tag

    @property
    def is_capital(self) -> bool:
        return self.line[self.token.start].isupper()

    @property
    def follows_destination(self) -> bool:
        """Whether this token stands after a whole move or hold."""
        moved = self.before is Tag.PLACE and self.near(-2).tag in ARROWS | _GOING
        return moved or self.before in (Tag.HOLD, Tag.BY_SEA)

    @property
    def unit_follows(self) -> bool:
        return self.after in UNIT_STARTS or self.after is Tag.POWER

    def clause_so_far(self) -> list[Token]:
        start = self.at
        while start > max(self.at - 24, 0) and self.tokens[start - 1].tag not in JOINTS:
            start -= 1
        return self.tokens[start : self.at]

    def become(self, tag: Tag, value: str | None = None, name: Name | None = None) -> None:
        self.tokens[self.at] = self.token.retag(tag, value)._replace(name=name)

    def become_place(self) -> None:
        """The province that the word stands for, or a place that the board does not have."""
        written = self.line[self.token.start : self.token.end]
        word = self.token.word
        name = self.words.places.get(word) or Name(
            written, self.words.contracted(word), misspelt=True
        )
        self.become(Tag.PLACE, "", name._replace(written=written))


def choose_senses(tokens: list[Token], line: str, words: Vocabulary) -> list[Token]:
    spot = _Spot(tokens, line, words)
    for rules in (_NOUN_RULES, _OTHER_RULES):
        for spot.at, token in enumerate(tokens):
            if (rule := rules.get(token.tag)) and (tag := rule(spot)):
                spot.become(tag)
    return tokens


# Nouns are settled first, as the other rules go by them.


def _word(spot: _Spot) -> Tag | None:
    word, last, next = spot.token.word, spot.beside(-1), spot.beside(1)
    if word == "n" and spot.before in UNIT_ENDS | {Tag.HOLD} and spot.unit_follows:
        return Tag.AND
    if word in spot.words.compass:
        return Tag.FILLER if spot.before in _GOING or last.word == "the" else None
    if word in ("read", "becomes") and spot.before in (Tag.PLACE, Tag.HOLD) and spot.unit_follows:
        return Tag.BECOMES
    if word == "stop" and spot.line.isupper() and spot.follows_destination:
        return Tag.STOP
    if word == "leave" and spot.before in JOINTS:
        return Tag.FILLER
    if word == "gulf" or not word.isalpha():
        return None
    if last.tag in (Tag.STOP, Tag.COMMA, Tag.SUPPORT, Tag.CONVOY) and _starts_move(spot):
        spot.become_place()
        return None
    named = spot.is_capital and spot.line[last.start].isupper() or len(last.word) > 1
    if last.tag is Tag.TYPE and named and (next.tag in ARROWS or next.word in ("h", "s", "c")):
        spot.become_place()
    elif spot.before in ARROWS and spot.near(-2).tag in UNIT_ENDS | _GOING:
        # Taken for a remark, this word would turn a support to move into a support to hold.
        arrived = spot.near(-3).tag in ARROWS | _GOING and spot.near(-2).tag is Tag.PLACE
        tight = last.tag is Tag.DASH and last.end == spot.token.start
        alone = next.tag in JOINTS or next.tag is Tag.SEA
        purpose = last.tag is Tag.TO and not spot.is_capital and word in _PURPOSES
        if not (arrived or purpose) and (
            alone or tight or (spot.is_capital and last.tag is Tag.TO)
        ):
            spot.become_place()
    return None


def _starts_move(spot: _Spot) -> bool:
    """As in "Mrs-Spa", but not "anti-war"."""
    dash, place = spot.beside(1), spot.beside(2)
    moves = dash.tag is Tag.DASH and place.tag is Tag.PLACE and spot.beside(3).tag in JOINTS
    return moves and bool(spot.words.contracted(spot.token.word))


_PURPOSES = {"defend", "bounce", "block", "cover", "protect", "survive", "win", "compensate"}


def _place(spot: _Spot) -> Tag | None:
    token, last, next = spot.token, spot.beside(-1), spot.beside(1)
    owner = spot.words.board.power_named(token.word) if len(token.word) == 3 else None
    if owner and _owns_next_unit(spot):
        spot.become(Tag.NATION, owner)
    elif (
        owner and last is _EDGE and (next.tag in (Tag.COLON, Tag.TYPE) and spot.after is not Tag.TO)
    ):
        if spot.near(2).tag in (Tag.TYPE, Tag.PLACE) and spot.near(3).tag not in JOINTS:
            spot.become(Tag.POWER, owner)
    elif (
        token.word == "con"
        and spot.words.seas(last.name or Name("", ()))
        and next.tag in UNIT_STARTS
    ):
        helps = (
            ARROWS & {spot.near(2).tag, spot.near(3).tag}
            and spot.near(-2).tag not in ARROWS | _HELPING
        )
        return Tag.CONVOY if helps else None
    elif token.name and not token.name.exact and next.tag is Tag.TYPE and len(next.word) > 1:
        # "The Norwegian army" is in Norway.
        slips = [
            slip for id in token.name.provinces for slip in spot.words.places[id.lower()].slips
        ]
        spot.tokens[spot.at] = token._replace(name=token.name._replace(slips=tuple(slips)))
    elif token.word in spot.words.compass:
        return Tag.FILLER if spot.before in _GOING and spot.after in ARROWS | {Tag.FROM} else None
    elif token.name and token.name.misspelt and not spot.is_capital:
        # Among unknown words, or as the aim of a move, it is more likely a word than a slip.
        aim = last.tag is Tag.TO and spot.near(-3).tag in ARROWS
        return Tag.WORD if aim or Tag.WORD in (last.tag, next.tag) else None
    return None


def _owns_next_unit(spot: _Spot) -> bool:
    return spot.before in _HELPING and spot.after is Tag.TYPE and spot.near(2).tag is Tag.PLACE


def _nation(spot: _Spot) -> Tag | None:
    last, next = spot.beside(-1), spot.beside(1)
    if spot.token.word in spot.words.places and not _owns_next_unit(spot):
        in_notation = last.tag is Tag.DASH or next.tag is Tag.DASH or last.word in ("f", "fleet")
        if in_notation or (last.tag is Tag.TO and next.tag in JOINTS):
            spot.become_place()
            return None
    return None if spot.after in UNIT_STARTS or spot.before in _HELPING else Tag.POWER


def _power(spot: _Spot) -> Tag | None:
    possessive = spot.line[spot.token.end - 2 : spot.token.end] == "'s" and spot.after is Tag.TYPE
    helping = spot.before in _HELPING | tags("SUPPORTED_BY CONVOYED_BY")
    abbreviated = len(spot.token.word) < 5 and spot.after is Tag.TYPE and spot.before not in JOINTS
    return Tag.NATION if helping or possessive or abbreviated else None


def _type(spot: _Spot) -> Tag | None:
    if len(spot.token.word) == 1:
        return _letter(spot)
    if (
        spot.before in (Tag.COLON, Tag.DASH)
        and spot.near(-2).tag is Tag.PLACE
        and spot.beside(1).tag in JOINTS
    ):
        spot.tokens[spot.at - 1] = spot.beside(-1).retag(Tag.FILLER)  # Paris: army
    owned = spot.after in (Tag.PLACE, Tag.NATION) and spot.near(2).tag is not Tag.TYPE
    if spot.before is Tag.PLACE and not owned and spot.near(-2).tag is not Tag.TYPE:
        return Tag.KIND
    return None


def _types(spot: _Spot) -> Tag | None:
    return Tag.KIND if spot.beside(-1).tag is Tag.PLACE and spot.after is not Tag.PLACE else None


def _letter(spot: _Spot) -> Tag | None:
    word, next = spot.token.word, spot.beside(1)
    if word == "f" and spot.before is Tag.PLACE and next.tag is Tag.TYPE:
        return Tag.CONVOY  # njudge's "ferry"
    untyped = spot.beside(-1).tag is Tag.PLACE and spot.near(-2).tag not in ARROWS | {Tag.TYPE}
    if untyped and next.tag in JOINTS | VERBS | ARROWS:
        return Tag.KIND  # Paris (A)
    if next.tag in (Tag.DASH, Tag.COMMA, Tag.COLON) and spot.beside(2).tag is Tag.PLACE:
        spot.tokens[spot.at + 1] = next.retag(Tag.FILLER)
        return None
    return _article(spot) if word == "a" else None


def _past(spot: _Spot) -> Tag | None:
    """ "A Sil is removed" is an order, but "I removed A Sil" is history."""
    past = spot.token.word.endswith("ed") or spot.token.word == "built"
    return Tag.MAYBE if past and spot.before not in UNIT_ENDS | {Tag.TYPE, Tag.IT} else None


def _article(spot: _Spot) -> Tag | None:
    next = spot.beside(1)
    if next.tag is Tag.PLACE or next.word in spot.words.places:
        kind = spot.beside(2).tag is Tag.TYPE and len(spot.beside(2).word) > 1
        return Tag.FILLER if kind and spot.near(3).tag is not Tag.PLACE else None
    if not spot.is_capital:
        return Tag.FILLER
    notation = next.word in ("in", "at") or (next.tag is Tag.WORD and spot.beside(2).tag in ARROWS)
    return None if notation or next.tag is Tag.NATION or next is _EDGE else Tag.FILLER


def _filler(spot: _Spot) -> Tag | None:
    word = spot.token.word
    if word in ("on", "in", "at") and spot.beside(-1).tag is Tag.MOVE and spot.after is Tag.PLACE:
        return Tag.TO if spot.near(2).tag not in ARROWS | VERBS else None
    if word in ("tries", "try") and spot.before in UNIT_ENDS and spot.after is Tag.PLACE:
        return Tag.TAKE
    if word == "over" and spot.follows_destination and spot.after is Tag.PLACE:
        return Tag.VIA
    if word == "off" and spot.after in JOINTS and spot.before in UNIT_ENDS:
        return Tag.DISBAND if any(t.tag is Tag.TAKE for t in spot.clause_so_far()) else None
    return None


def _all(spot: _Spot) -> Tag | None:
    last, next = spot.beside(-1), spot.beside(1)
    if spot.token.word in spot.words.places:
        in_notation = last.tag in ARROWS or last.word in ("f", "s", "fleet") or next.tag in ARROWS
        if in_notation or (next.word in ("h", "s", "c") and spot.before not in UNIT_ENDS):
            spot.become_place()
            return None
    if _means_the_rest(spot):
        return Tag.REST
    listed = spot.before in UNIT_ENDS | {Tag.TYPES, Tag.REST} or (
        spot.after is Tag.PLACE and spot.before is not Tag.HOLD
    )
    return Tag.FILLER if listed or (spot.token.word == "both" and spot.after is Tag.PLACE) else None


def _means_the_rest(spot: _Spot) -> bool:
    """As in "anything I haven't mentioned", which is then passed over."""
    ahead = [token.word for token in spot.tokens[spot.at + 1 : spot.at + _REACH]]
    ends = [at for at, word in enumerate(ahead, 1) if word in _MENTIONED]
    if not ends or _UNMENTIONING.isdisjoint(ahead[: ends[0]]):
        return False
    for at in range(spot.at + 1, spot.at + 1 + ends[0]):
        if spot.tokens[at].tag not in (Tag.TYPE, Tag.TYPES):
            spot.tokens[at] = spot.tokens[at].retag(Tag.FILLER)
    if spot.near(1).word in ("above", "here"):
        at = spot.tokens.index(spot.near(1), spot.at)
        spot.tokens[at] = spot.tokens[at].retag(Tag.FILLER)
    return True


_MENTIONED = {"mentioned", "mention", "listed", "list", "ordered", "named", "specified", "orders"}
_UNMENTIONING = {"not", "havent", "didnt", "dont", "without", "isnt", "arent"}


def _number(spot: _Spot) -> Tag | None:
    if spot.beside(-1).tag is Tag.PHASE and len(spot.token.word) == 2:
        spot.become(Tag.PHASE, spot.token.word)
    elif spot.beside(1).word == "of" and spot.after is Tag.TYPES and spot.before is not Tag.ALL:
        return Tag.ALL  # "one of the armies" has to be all of them, or it is unclear
    elif spot.before in (Tag.ALL, Tag.REST):
        return None
    elif spot.token.word == "2" and spot.before is spot.after is Tag.PLACE:
        return None if spot.follows_destination or spot.near(2).tag in ARROWS | VERBS else Tag.TO
    elif spot.after in (Tag.TYPE, Tag.TYPES) and spot.token.value == "1":
        return Tag.FILLER
    elif spot.after is Tag.TYPES:
        return (
            Tag.ALL if spot.near(2).tag in JOINTS | {Tag.HOLD} and not _lists(spot) else Tag.FILLER
        )
    elif spot.after is Tag.PLACE and spot.token.word.isalpha() and spot.beside(1).tag is Tag.FILLER:
        spot.become(Tag.TYPE, "")  # "...and another in Marseilles"
    return None


def _lists(spot: _Spot) -> bool:
    return spot.near(2).tag in (Tag.COLON, Tag.COMMA) and spot.near(3).tag in UNIT_STARTS


def _tell(spot: _Spot) -> Tag | None:
    """To tell a unit is to order it. To tell Germany is not."""
    bidding = spot.token.word in ("tell", "telling", "ask", "asking") and spot.before in JOINTS
    return (
        Tag.FILLER
        if bidding and spot.after in (Tag.PLACE, Tag.TYPE, Tag.TYPES, Tag.ALL, Tag.REST)
        else None
    )


def _season(spot: _Spot) -> Tag | None:
    return Tag.MOVE if spot.token.word == "fall" and spot.beside(1).tag is Tag.TO else None


def _hold_or_saint(spot: _Spot) -> Tag | None:
    """ "St" stands for "stands" only straight after a unit."""
    return (
        Tag.WORD
        if spot.token.word in ("st", "xx", "xxx") and spot.before is not Tag.PLACE
        else None
    )


# The other rules


def _dash(spot: _Spot) -> Tag | None:
    if spot.follows_destination and (spot.after is Tag.DASH or spot.near(1) is _EDGE):
        return Tag.FILLER  # an empty cell
    if spot.before in _HELPING | ARROWS | {Tag.BUILD, Tag.DISBAND} and spot.after in UNIT_STARTS:
        return Tag.FILLER
    return None


def _to(spot: _Spot) -> Tag | None:
    before, after = spot.before, spot.after
    if _is_pivot(spot):
        return Tag.BECOMES
    if before is Tag.SUPPORT and after in UNIT_STARTS | {Tag.POWER, Tag.IT} | _GOING:
        return None if spot.near(2).tag is Tag.FROM else Tag.FILLER
    if before in JOINTS and spot.beside(1).tag in (Tag.ORDERS, Tag.WILL):
        return Tag.FILLER
    if before in JOINTS and spot.beside(1).word in ("have", "use", "get", "try", "tell", "let"):
        return Tag.FILLER
    if before is Tag.DASH or (before in JOINTS | {Tag.MOVE, Tag.ORDERS} and after in VERBS):
        return Tag.FILLER
    if (
        before in JOINTS
        and spot.beside(1).tag in (Tag.FILLER, Tag.AUX)
        and after not in UNIT_STARTS
    ):
        return Tag.FILLER
    if after in VERBS and before in UNIT_ENDS:
        # "...to keep Germany out" is no hold.
        aim = spot.near(2).tag in tags("POWER THEY WORD") and after not in _HELPING
        return Tag.REASON if aim else None
    return None


def _is_pivot(spot: _Spot) -> bool:
    """Whether this is the word between the old order and the new in "change X to Y"."""
    clause = [token.tag for token in spot.clause_so_far()]
    if Tag.CHANGE not in clause:
        return False
    old = clause[clause.index(Tag.CHANGE) :]
    if spot.token.tag is Tag.WITH or Tag.PLACE not in old:
        return True
    if Tag.FROM in old:
        return old.count(Tag.PLACE) > 1
    whole_order_follows = spot.after is Tag.TYPE or spot.near(2).tag in VERBS | {Tag.DASH}
    return whole_order_follows or not (ARROWS | {Tag.HOLD}).isdisjoint(old)


def _with(spot: _Spot) -> Tag | None:
    return Tag.BECOMES if _is_pivot(spot) else None


def _from(spot: _Spot) -> Tag | None:
    names_unit = spot.before is Tag.TYPE and spot.after is Tag.PLACE
    return Tag.FILLER if names_unit or _repeats_by(spot) else None


def _repeats_by(spot: _Spot) -> bool:
    """As in "supported by Belgium and by Munich"."""
    helpers = {spot.near(-count).tag for count in (3, 4)} & {Tag.SUPPORTED_BY, Tag.CONVOYED_BY}
    return spot.before is Tag.AND and bool(helpers) and spot.near(2).tag not in ARROWS


def _via(spot: _Spot) -> Tag | None:
    if _repeats_by(spot):
        return Tag.FILLER
    if spot.token.word == "by" and any(
        token.tag is Tag.BY_SEA and token.word.endswith("ed") for token in spot.clause_so_far()
    ):
        return Tag.CONVOYED_BY  # "is convoyed to Norway by..."
    if spot.after in ARROWS or (spot.token.word != "via" and spot.after in JOINTS):
        return Tag.FILLER  # "sails across to"
    return (
        Tag.BY_SEA
        if spot.after in JOINTS or spot.near(2).tag in ARROWS | VERBS and spot.after is Tag.TYPE
        else None
    )


def _reason(spot: _Spot) -> Tag | None:
    word = spot.token.word
    if word == "as" and spot.after is Tag.SUPPORT:
        return Tag.FILLER
    if word == "which" and spot.before is Tag.TYPE:
        return Tag.FILLER
    if word == "as" and spot.after is Tag.IT and spot.near(2).tag in _GOING:
        if Tag.SUPPORT in (token.tag for token in spot.clause_so_far()):  # "as it moves to"
            spot.tokens[spot.at + 1] = spot.beside(1).retag(Tag.FILLER)
            return Tag.FILLER
    if word == "against" and spot.before in _GOING:
        return Tag.TO
    if (
        word == "which"
        and spot.after in VERBS
        and spot.before in UNIT_ENDS | {Tag.COMMA, Tag.COLON}
    ):
        return Tag.FILLER
    if (
        word == "as"
        and spot.beside(1).tag in (Tag.POWER, Tag.NATION)
        and spot.near(2).tag in JOINTS
    ):
        return Tag.FILLER
    if word != "for":
        return None
    if spot.before in UNIT_ENDS and spot.near(-2).tag in JOINTS and spot.after in UNIT_STARTS:
        if spot.near(2).tag in (Tag.KIND, Tag.PLACE):
            return Tag.FOR
        # "London sails for the North Sea, Edinburgh for Norway"
        if any(
            t.tag is Tag.TO and t.word == "for" for t in spot.tokens[max(spot.at - 24, 0) : spot.at]
        ):
            return Tag.TO
    heads = spot.before is Tag.MOVE or spot.beside(-1).word in ("makes", "make", "tries")
    if heads and spot.after is Tag.PLACE and spot.near(-2).tag not in JOINTS:
        return Tag.TO
    about = spot.before in _HELPING | JOINTS | tags("ORDERS MOVE BUILD RETREAT FIX CHANGE")
    return (
        Tag.FILLER
        if about or spot.beside(1).tag in (Tag.PHASE, Tag.POWER) or spot.beside(-1).tag is Tag.WILL
        else None
    )


_PLAIN_MOVES = {"m", "move", "moves", "moving", "go", "goes", "mvs"}


def _builds(spot: _Spot) -> bool:
    """As in "put an army in Paris" and "I'll take two fleets"."""
    if spot.token.word not in ("put", "putting", "take", "taking", "stick", "drop", "pop", "go"):
        return False
    some = spot.beside(1).word in ("a", "an", "one", "two", "three", "another", "new")
    ahead = {spot.near(count).tag for count in (2, 3)}
    return some and spot.beside(1).tag is not Tag.TYPE and ahead.isdisjoint(ARROWS | VERBS)


def _take(spot: _Spot) -> Tag | None:
    if spot.token.word == "occupying" and spot.before is Tag.TYPE:
        return Tag.FILLER
    return Tag.BUILD if _builds(spot) else None


def _convoy(spot: _Spot) -> Tag | None:
    clause = {token.tag for token in spot.clause_so_far()}
    trails = (
        (spot.follows_destination or Tag.VIA in clause)
        and spot.after in JOINTS
        and clause.isdisjoint(_HELPING | {Tag.WITH})
    )
    return Tag.BY_SEA if trails else None


def _move(spot: _Spot) -> Tag | None:
    word, after = spot.token.word, spot.after
    if _removes(spot):
        return Tag.DISBAND
    if _builds(spot):
        return Tag.BUILD
    if word == "m" and spot.before is after is Tag.PLACE:
        return Tag.DASH
    # "Paris flees Burgundy" does not go there.
    if spot.before in UNIT_ENDS and after is Tag.PLACE and word not in _PLAIN_MOVES:
        return (
            None if word.endswith(" for") or spot.beside(1).word in ("on", "in", "at") else Tag.WORD
        )
    if word == "sent" and spot.beside(-1).word not in ("is", "be", "are", "gets"):
        return Tag.MAYBE
    if word in ("move", "moves") and spot.before not in UNIT_ENDS | _HELPING | {Tag.TYPE}:
        noun = spot.beside(-1).tag in tags("FILLER PHASE POWER NATION ELSEWHEN FIX THOSE")
        if noun and (after in JOINTS or spot.beside(1).tag in (Tag.AUX, Tag.REASON, Tag.MAYBE)):
            return Tag.ORDERS
    # "Is going to hold", "moves in to attack"
    if after is Tag.TO and spot.near(2).tag in VERBS and spot.before not in _HELPING:
        return Tag.FILLER if spot.near(2).tag is not Tag.DISBAND or word == "going" else None
    return Tag.FILLER if after in _GOING | {Tag.HOLD} and spot.before is not Tag.SUPPORT else None


def _hold(spot: _Spot) -> Tag | None:
    if (
        spot.before in UNIT_ENDS
        and spot.after in (Tag.AND, Tag.TO)
        and spot.near(2).tag in _HELPING
    ):
        # "Marseilles stays and supports Paris", but not "...and support it with Paris"
        if {spot.near(count).tag for count in (3, 4)}.isdisjoint((Tag.WITH, Tag.FROM)):
            spot.tokens[spot.tokens.index(spot.near(1), spot.at)] = spot.near(1).retag(Tag.FILLER)
            return Tag.FILLER
    if spot.before is Tag.SUPPORT and spot.after in UNIT_STARTS | ARROWS:
        return Tag.FILLER  # "support hold to Sweden"
    if spot.token.word.endswith("ing") and spot.before is Tag.TYPE and spot.after is Tag.PLACE:
        return Tag.FILLER
    return Tag.FILLER if spot.before is Tag.HOLD and len(spot.token.word) > 5 else None


def _help(spot: _Spot) -> Tag | None:
    initial = spot.beside(1)
    if len(initial.word) < 3 and spot.words.board.power_named(initial.word):
        if spot.beside(2).tag is Tag.TYPE and spot.beside(3).tag is Tag.PLACE:
            spot.tokens[spot.at + 1] = initial.retag(Tag.FILLER)  # S Fr. A Bur
    if initial.word in ("him", "her", "them"):
        spot.tokens[spot.at + 1] = initial.retag(Tag.IT)
    if spot.token.word == "behind it":
        backs = spot.before in UNIT_ENDS and spot.after in JOINTS and not spot.follows_destination
        return None if backs else Tag.FILLER
    going_back = spot.after in ARROWS | JOINTS | {Tag.FROM} or spot.before in _GOING
    return Tag.FILLER if spot.token.word in ("back", "back up") and going_back else None


def _it(spot: _Spot) -> Tag | None:
    word = spot.token.word
    if word == "there":
        return (
            None if spot.before is Tag.MOVE and spot.after in JOINTS | {Tag.BY_SEA} else Tag.FILLER
        )
    if spot.before in (Tag.TYPE, Tag.TYPES) and word != "it":
        return Tag.FILLER  # "the army that is in Paris"
    if word == "this" and spot.beside(1).tag is Tag.PHASE:
        return Tag.FILLER
    pointing = word != "it" and spot.beside(1).tag in tags("MOVE TAKE CONVOY TYPE BUILD")
    return Tag.FILLER if pointing and spot.before not in JOINTS | {Tag.CANCEL} else None


def _same(spot: _Spot) -> Tag | None:
    if spot.token.word in ("too", "as well") and spot.after not in JOINTS:
        return Tag.WORD
    alone = not (VERBS | ARROWS) & {token.tag for token in spot.clause_so_far()}
    return None if alone else Tag.FILLER


def _orders(spot: _Spot) -> Tag | None:
    return (
        Tag.FILLER if spot.before in UNIT_ENDS | {Tag.BUILD} or spot.after in UNIT_STARTS else None
    )


def _comma(spot: _Spot) -> Tag | None:
    """Drop a comma that does not end the order."""
    before, after = spot.before, spot.after
    if spot.token.tag is Tag.AND and after is Tag.VIA:
        return None
    if after in tags("SUPPORTED_BY CONVOYED_BY BY_SEA VIA") and before not in JOINTS:
        leads = after is Tag.BY_SEA and spot.near(2).tag in UNIT_STARTS | {Tag.COMMA}
        return None if leads else Tag.FILLER
    if spot.token.tag is Tag.AND:
        return None
    if after is Tag.WITH and before in UNIT_ENDS | {Tag.BY_SEA} or before is Tag.TYPES:
        return Tag.FILLER if before is not Tag.TYPES or after is Tag.PLACE else None
    if before is Tag.BY_SEA and (after in ARROWS or spot.near(-2).tag in JOINTS):
        return Tag.FILLER
    tight = spot.beside(1).start == spot.token.end  # Army,Paris,Move,Burgundy
    wants_more = before in _HELPING | {Tag.DASH, Tag.MOVE, Tag.TYPE} and after in UNIT_STARTS
    if wants_more and (
        tight
        or (before is Tag.TYPE and spot.near(-2).tag in JOINTS | {Tag.BUILD})
        or len(spot.near(-1).word) == 1
    ):
        return Tag.FILLER
    clause = {token.tag for token in spot.clause_so_far()} - TRANSPARENT
    only_unit = Tag.PLACE in clause and clause <= UNIT_STARTS | UNIT_ENDS | {
        Tag.SUPPORTED_BY,
        Tag.CONVOYED_BY,
    }
    goes_on = after in VERBS | ARROWS or spot.near(1).word == "which"
    return Tag.COLON if only_unit and goes_on and after not in (Tag.BUILD, Tag.WAIVE) else None


def _colon(spot: _Spot) -> Tag | None:
    if (
        spot.near(-1).word in ("support", "supports", "supporting")
        and spot.near(-3).tag is Tag.PLACE
    ):
        listed = spot.near(-2).tag in (Tag.COMMA, Tag.OPEN) and spot.unit_follows
        if listed and {spot.near(2).tag, spot.near(3).tag}.isdisjoint(ARROWS | VERBS):
            spot.tokens[spot.at - 1] = spot.beside(-1).retag(Tag.SUPPORTED_BY)
            return Tag.FILLER
    after_verb = spot.before in VERBS | {Tag.TO} and spot.near(-2).tag in UNIT_ENDS
    if spot.after in UNIT_STARTS and (after_verb and spot.before is not Tag.HOLD):
        return Tag.FILLER
    if (spot.before in (Tag.TYPE, Tag.TYPES) and spot.after is Tag.PLACE) or spot.before in (
        Tag.SUPPORTED_BY,
        Tag.BY_SEA,
    ):
        return Tag.FILLER
    return None


def _plus(spot: _Spot) -> Tag | None:
    ends = spot.near(3).tag in JOINTS | {Tag.PLUS}
    adds = spot.after is Tag.TYPE and spot.near(2).tag is Tag.PLACE and ends
    starts = (
        spot.before in JOINTS
        or spot.beside(1).start == spot.token.end
        and spot.near(-3).word == "+"
    )
    return Tag.BUILD if adds and starts else Tag.AND


def _not(spot: _Spot) -> Tag | None:
    word = spot.token.word
    if word in ("no", "nope") and spot.beside(1).tag in JOINTS | {Tag.HEDGE, Tag.AGAIN}:
        return Tag.AGAIN if spot.beside(1).tag not in (Tag.STOP, Tag.CLOSE) else None
    verb = 2 if spot.after is Tag.TO else 1
    builds_nothing = spot.near(verb).tag is Tag.BUILD and spot.near(verb + 1).tag in JOINTS | {
        Tag.ALL
    }
    if builds_nothing:  # "no builds", "I don't want to build anything"
        for step in range(1, _REACH):
            token = spot.beside(step)
            if token.tag in JOINTS:
                break
            spot.tokens[spot.at + step] = (
                token.retag(Tag.FILLER) if token.tag in (Tag.TO, Tag.BUILD, Tag.ALL) else token
            )
    if builds_nothing or (word in ("nothing", "none") and spot.before is Tag.BUILD):
        spot.become(Tag.WAIVE, "all")
    return None


def _removes(spot: _Spot) -> bool:
    """Whether a word such as "drop" or "lose" is said of a unit, and no more."""
    if spot.token.word not in ("lose", "drop", "ditch", "bin", "scrap", "retire", "cut", "axe"):
        return False
    unit = {spot.near(1).tag, spot.near(2).tag}
    typed = unit in ({Tag.TYPE, Tag.PLACE}, {Tag.PLACE, Tag.KIND})
    return typed and spot.near(3).tag in JOINTS | {Tag.REASON}


def _cancel(spot: _Spot) -> Tag | None:
    return Tag.DISBAND if _removes(spot) else None


def _but(spot: _Spot) -> Tag | None:
    return Tag.EXCEPT if spot.before in (Tag.ALL, Tag.TYPES) else None


def _if(spot: _Spot) -> Tag | None:
    asks = spot.token.word == "when" and spot.beside(1).tag is Tag.AUX
    return Tag.WORD if asks else None


_Rule = Callable[[_Spot], Tag | None]
_NOUN_RULES: dict[Tag, _Rule] = {
    Tag.WORD: _word,
    Tag.PLACE: _place,
    Tag.NATION: _nation,
    Tag.POWER: _power,
    Tag.TYPE: _type,
    Tag.ALL: _all,
    Tag.NUMBER: _number,
    Tag.PHASE: _season,
    Tag.HOLD: _hold_or_saint,
    Tag.IT: _it,
    Tag.SUPPORT: _help,
    Tag.CONVOY: _help,
    Tag.TYPES: _types,
    Tag.BUILD: _past,
    Tag.DISBAND: _past,
    Tag.FRAME: _tell,
}
_OTHER_RULES: dict[Tag, _Rule] = {
    Tag.FILLER: _filler,
    Tag.DASH: _dash,
    Tag.TO: _to,
    Tag.WITH: _with,
    Tag.FROM: _from,
    Tag.VIA: _via,
    Tag.REASON: _reason,
    Tag.MOVE: _move,
    Tag.HOLD: _hold,
    Tag.SAME: _same,
    Tag.ORDERS: _orders,
    Tag.COMMA: _comma,
    Tag.AND: _comma,
    Tag.COLON: _colon,
    Tag.PLUS: _plus,
    Tag.NOT: _not,
    Tag.CANCEL: _cancel,
    Tag.WORD: _cancel,
    Tag.BUT: _but,
    Tag.TAKE: _take,
    Tag.CONVOY: _convoy,
    Tag.IF: _if,
}
