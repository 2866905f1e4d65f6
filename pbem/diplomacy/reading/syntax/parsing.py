"""Parses tokens by `grammar/orders.lark`.

The parser sees only tags, so "A Par-Bur" and "Fleet Brest to the Channel" are one shape, and each
shape is parsed once. To find where orders begin and end, the parser's own states are walked as an
automaton, at the cost of one look-up a token.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any, TypeAlias

import lark

from pbem.diplomacy.reading.syntax.drafts import NOBODY, Crowd, Draft, Verb, Who
from pbem.diplomacy.reading.words.tokens import Tag, Token
from pbem.resources import resource

Tree: TypeAlias = "lark.Tree[lark.Token]"


class State:
    """How far some tags have got in the grammar."""

    def __init__(self, parser: Any, known: dict[tuple[Any, ...], "State"]) -> None:
        # Lark's interactive parser is not typed.
        self._parser, self._known = parser, known
        self._next: dict[Tag, State | None] = {}
        self.outcome: str | None = None  # "order", "fragment" or "mention", if they may end here
        if "$END" in parser.choices():
            with suppress(lark.UnexpectedToken):
                self.outcome = str(self._copy().feed_eof().data)

    def step(self, tag: Tag) -> "State | None":
        """The state after one more tag, or None if no order goes on so."""
        if tag not in self._next:
            self._next[tag] = self._feed(tag)
        return self._next[tag]

    def _feed(self, tag: Tag) -> "State | None":
        if tag not in self._parser.choices():
            return None
        parser = self._copy()
        try:
            parser.feed_token(lark.Token(tag.value, ""))
        except lark.UnexpectedToken:
            return None
        stack = tuple(parser.parser_state.state_stack)
        if stack not in self._known:
            self._known[stack] = State(parser, self._known)
        return self._known[stack]

    def _copy(self) -> Any:
        return self._parser.copy(deepcopy_values=False)


class _NoLexer(lark.lexer.Lexer):
    def __init__(self, _: object) -> None:
        pass

    def lex(self, *_: object) -> Iterator[lark.Token]:
        return iter(())


@cache
def _parser() -> lark.Lark:
    grammar = resource("grammar", "orders.lark").read_text("utf-8")
    # Its tables take longer to build than 15,000 orders to read, so they are kept like bytecode.
    kept = Path(cache_from_source(__file__)).with_suffix(".lark")
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
    can_keep = kept.exists() or os.access(kept.parent, os.W_OK)
    return lark.Lark(grammar, parser="lalr", lexer=_NoLexer, cache=can_keep and str(kept))


@cache
def start() -> State:
    return State(_parser().parse_interactive(""), {})


@lru_cache(maxsize=2048)
def _outline(shape: tuple[Tag, ...]) -> "_Outline":
    parser = _parser().parse_interactive("")
    for at, tag in enumerate(shape):
        parser.feed_token(lark.Token(tag.value, "", start_pos=at))
    return _Outline(parser.feed_eof())  # type: ignore[no-untyped-call]


def parse(tokens: Sequence[Token]) -> tuple[Draft, ...]:
    """The orders in tokens that the automaton has accepted."""
    return _outline(tuple([token.tag for token in tokens])).fill(tokens)


_Phrase: TypeAlias = list[int]  # the positions of one unit's tokens


class _Party:
    """Who goes where: the units that are ordered, or the one that they help."""

    def __init__(self) -> None:
        self.units: list[_Phrase] = []
        self.origin: _Phrase | None = None
        self.stops: list[int] = []  # the last is the destination
        self.route: list[_Phrase] = []
        self.exceptions: list[_Phrase] = []
        self.marks: dict[str, int] = {}  # the other terminals


class _Outline:
    """Which token plays which part in one shape of order."""

    def __init__(self, tree: Tree) -> None:
        nodes = tree.iter_subtrees_topdown()  # type: ignore[no-untyped-call]
        verbs = (str(node.data) for node in nodes)
        self.verb = next((Verb(name) for name in verbs if name in tuple(Verb)), Verb.MENTION)
        self.own, self.helped = _Party(), _Party()
        self.riders: list[tuple[Verb, _Phrase]] = []
        self._walk(tree, self.own)

    def _walk(self, tree: Tree, party: _Party) -> None:
        for node in tree.children:
            if isinstance(node, lark.Token):
                if node.type == Tag.PLACE:
                    party.stops.append(node.start_pos or 0)
                party.marks[node.type] = node.start_pos or 0
            elif node.data in ("unit", "everyone"):
                party.units += _phrases(node)
            elif node.data == "origin":
                party.origin = _phrases(node)[0]
            elif node.data == "exceptions":
                party.exceptions += _phrases(node)
            elif node.data == "route":
                party.route += _phrases(node)
            elif node.data in ("supporters", "carriers"):
                verb = Verb.SUPPORT if node.data == "supporters" else Verb.CONVOY
                self.riders += [(verb, phrase) for phrase in _phrases(node)]
            else:
                self._walk(node, self.helped if node.data == "helped" else party)

    def fill(self, tokens: Sequence[Token]) -> tuple[Draft, ...]:
        if self.verb is Verb.WAIVE:
            rest = Crowd.REST if any(token.tag is Tag.REST for token in tokens) else None
            number = _builds_waived(tokens)
            return (Draft(Verb.WAIVE, Who(crowd=None if number else rest), number=number),)
        drafts = self._drafts(tokens)
        if len(self.own.units) < 2:
            return drafts
        spans = [(tokens[each[0]].start, tokens[each[-1]].end) for each in self.own.units]
        listed = zip(drafts, spans, strict=False)
        return (*(draft._replace(span=span) for draft, span in listed), *drafts[len(spans) :])

    def _drafts(self, tokens: Sequence[Token]) -> tuple[Draft, ...]:
        units = _list(self.own.units, tokens, self.verb)
        if self.own.exceptions:
            names = (_who(phrase, tokens).name for phrase in self.own.exceptions)
            units = [units[0]._replace(but=tuple(filter(None, names)))]
        helping = self.verb in (Verb.SUPPORT, Verb.CONVOY, Verb.BOARD)
        draft = _course(self.verb, self.helped if helping else self.own, tokens)
        if helping:
            helped = _who(self.helped.units[0], tokens) if self.helped.units else NOBODY
            of_move = not self.helped.marks.keys().isdisjoint(("MOVE", "TAKE", "CONVOY"))
            draft = _from(self.helped, draft._replace(unit=helped, of_move=of_move), tokens)
            drafts = [draft._replace(unit=unit, helped=draft.unit) for unit in units]
            if "EACH_OTHER" in self.own.marks:
                pair = len(units) == 2
                drafts = [
                    Draft(Verb.SUPPORT, unit, other, garbled=not pair)
                    for unit, other in zip(units, reversed(units), strict=True)
                ]
            if tokens[0].tag is Tag.BOARD:  # "Load A Bra onto F SAO" gives both halves
                drafts.insert(0, Draft(Verb.BOARD, draft.unit, units[0]))
            return tuple(drafts)
        if "TYPE" in self.own.marks:  # "Paris builds an army"
            type = Who.type_of(tokens[self.own.marks["TYPE"]])
            units = [unit._replace(type=type) for unit in units]
        drafts = [_from(self.own, draft._replace(unit=unit), tokens) for unit in units]
        for verb, phrase in self.riders:
            main, rider = drafts[0], _who(phrase, tokens)
            to = main.to if self.verb is Verb.MOVE else None
            drafts.append(Draft(verb, rider, main.unit, to, rides=True, garbled=len(units) > 1))
            if verb is Verb.CONVOY:
                drafts[0] = main._replace(by_sea=True)
        # "Paris is supported by Marseilles" tells Paris nothing.
        return tuple(drafts[len(units) if self.riders and self.verb is Verb.MENTION else 0 :])


def _phrases(tree: Tree) -> list[_Phrase]:
    return [
        [token.start_pos or 0 for token in node.children if isinstance(token, lark.Token)]
        for node in tree.iter_subtrees_topdown()  # type: ignore[no-untyped-call]
        if node.data in ("unit", "everyone")
    ]


def _course(verb: Verb, party: _Party, tokens: Sequence[Token]) -> Draft:
    stops = [name for at in party.stops if (name := tokens[at].name)]
    seas = [name for phrase in party.route if (name := _who(phrase, tokens).name)]
    typos = [t.name.written for t in tokens if t.name and t.tag is not Tag.PLACE]
    return Draft(
        verb,
        to=stops[-1] if stops else None,
        route=(*stops[:-1], *seas),
        by_sea=bool(party.route) or len(stops) > 1 or not party.marks.keys().isdisjoint(_BY_SEA),
        typo=typos[0] if typos else "",
        aim=tokens[party.marks["AIM"]].value if "AIM" in party.marks else "",
        dies=any(token.value == "dies" for token in tokens),
    )


_BY_SEA = ("BY_SEA", "CONVOY")


def _from(party: _Party, draft: Draft, tokens: Sequence[Token]) -> Draft:
    """Take in "from Paris", which either names the unit or has to agree with it."""
    if party.origin is None:
        return draft
    origin, unit = _who(party.origin, tokens), draft.unit
    if unit.name:
        agrees = origin.name and set(origin.name.provinces) & set(unit.name.provinces)
        return draft._replace(garbled=not agrees)
    return draft._replace(unit=Who(origin.name, unit.type or origin.type, unit.power))


def _list(phrases: list[_Phrase], tokens: Sequence[Token], verb: Verb) -> list[Who]:
    units = [_who(phrase, tokens) for phrase in phrases]
    if verb is Verb.BUILD:
        # "Build armies in Berlin and Munich", but not "Build A Ber, Kie"
        spelt_out = None
        for at, phrase in enumerate(phrases):
            if units[at].type:
                spelt_out = units[at].type if len(tokens[phrase[0]].word) > 1 else None
            elif units[at].name:
                units[at] = units[at]._replace(type=spelt_out)
    return units or [NOBODY]


def _who(phrase: _Phrase, tokens: Sequence[Token]) -> Who:
    words = {tokens[at].tag: tokens[at] for at in phrase}
    place, nation = words.get(Tag.PLACE), words.get(Tag.NATION)
    type = words.get(Tag.TYPE) or words.get(Tag.KIND) or words.get(Tag.TYPES)
    who = Who(
        place and place.name,
        type and Who.type_of(type),
        nation and nation.value,
        pronoun=Tag.IT in words,
    )
    if place or words.keys().isdisjoint((Tag.ALL, Tag.REST, Tag.TYPES)):
        return who
    return who._replace(crowd=Crowd.REST if Tag.REST in words else Crowd.ALL, number=_count(words))


def _count(words: dict[Tag, Token]) -> int:
    """How many units "both fleets" or "the other army" has to come to; 0 for any number."""
    if number := words.get(Tag.NUMBER):
        return int(number.value)
    if every := words.get(Tag.ALL):
        return 2 if every.word == "both" else int(every.value or 0)
    rest = words.get(Tag.REST)
    return int(Tag.TYPE in words and rest is not None and rest.word not in ("any other", "no"))


def _builds_waived(tokens: Sequence[Token]) -> int | None:
    if numbers := [int(token.value) for token in tokens if token.tag is Tag.NUMBER]:
        return numbers[0]
    everything = any(
        token.tag in (Tag.ALL, Tag.REST) or token.value == "all" or token.word == "builds"
        for token in tokens
    )
    return None if everything else 1
