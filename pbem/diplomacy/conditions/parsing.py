"""Parses tagged words by `grammar/conditions.lark`."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

import lark

from pbem.diplomacy.board import Board
from pbem.diplomacy.reading.tagging import tag
from pbem.diplomacy.reading.tokens import Tag, Token, tags
from pbem.diplomacy.reading.vocabulary import vocabulary
from pbem.resources import resource

Tree: TypeAlias = "lark.Tree[lark.Token]"

IF_DISLODGED = "if dislodged"
LONGEST = 32  # tokens in a condition or a list; the parser's time grows with their cube
_OF_THE_BOARD = {
    Tag.PLACE: "place",
    Tag.POWER: "power",
    Tag.NATION: "nation",
    Tag.TYPE: "type",
    Tag.TYPES: "type",
    Tag.KIND: "type",
    Tag.NUMBER: "number",
}
_MARKS = {Tag.DASH: "-", Tag.OPEN: "(", Tag.CLOSE: ")", Tag.AND: "and", Tag.GAP: ""}
_SMALL_WORDS = frozenset(("it", "its", "is", "i", "am", "im", "gets", "they", "are", "i am"))
_IN_NEED = frozenset(("necessary", "needed", "forced", "need be"))
_ORDER_STARTS = tags("TYPE PLACE BUILD WAIVE SKIP DISBAND RETREAT ALL WILL FILLER")


class Parsed(NamedTuple):
    tree: Tree
    tokens: Sequence[Token]

    def word(self, tree: Tree, *terminals: str) -> Token | None:
        """The board's word that is a direct child of a tree."""
        for child in tree.children:
            if isinstance(child, lark.Token) and child.type in terminals:
                return self.tokens[int(child.removeprefix(child.type.lower()))]
        return None


def has(tree: Tree, terminal: str) -> bool:
    return any(isinstance(each, lark.Token) and each.type == terminal for each in tree.children)


def branches(tree: Tree) -> list[Tree]:
    return [child for child in tree.children if isinstance(child, lark.Tree)]


@lru_cache(maxsize=1024)
def tokens_of(board: Board, line: str) -> tuple[Token, ...]:
    """As the reader tags them, but "if dislodged" is one more word for a retreat."""
    tokens = tag(line, vocabulary(board))
    retreating = any(token.tag is Tag.RETREAT for token in tokens)
    folded: list[Token] = []
    for token in tokens:
        back = len(folded) - 1
        if token.word == "dislodged" or (retreating and token.word in _IN_NEED):
            while back >= 0 and folded[back].word in _SMALL_WORDS:
                back -= 1
            if back >= 0 and folded[back].word in ("if", "when"):
                folded[back:] = [Token(Tag.RETREAT, IF_DISLODGED, folded[back].start, token.end)]
                continue
        folded.append(token.retag(Tag.COMMA) if token.word == "," else token)
    return tuple(folded)


def is_pause(token: Token) -> bool:
    return token.tag in (Tag.COMMA, Tag.COLON, Tag.BREAK) or token.word in ("then", "->", "=>")


def condition_at_start(tokens: Sequence[Token]) -> Parsed | None:
    """The longest condition that the tokens start with, if orders or nothing may follow it."""
    pauses = (at for at, token in enumerate(tokens) if is_pause(token) and token.tag != Tag.DASH)
    limit = next(pauses, len(tokens))
    for end in range(min(limit, LONGEST), 0, -1):
        if parsed := parse(tokens[:end], "condition"):
            cut_short = end < limit and not (
                tokens[end].tag in _ORDER_STARTS or is_pause(tokens[end])
            )
            return None if cut_short else parsed
    return None


def parse(tokens: Sequence[Token], start: str) -> Parsed | None:
    if len(tokens) > LONGEST:
        return None
    words = (_spell(token, number) for number, token in enumerate(tokens))
    tree = _parse(" ".join(filter(None, words)), start)
    return None if tree is None else Parsed(tree, tokens)


def _spell(token: Token, number: int) -> str:
    ordinal = token.tag is Tag.NUMBER and token.word.endswith(("st", "nd", "rd", "th"))
    if token.tag in _OF_THE_BOARD and not ordinal:
        return f"{_OF_THE_BOARD[token.tag]}{number}"
    return _MARKS.get(token.tag, "," if token.word == "/" else token.word)


@lru_cache(maxsize=1024)
def _parse(words: str, start: str) -> "Tree | None":
    try:
        return _parser().parse(words, start)
    except lark.UnexpectedInput:
        return None


@cache
def _parser() -> lark.Lark:
    grammar = resource("grammar", "conditions.lark").read_text("utf-8")
    return lark.Lark(grammar, start=["condition", "retreats"], maybe_placeholders=False)
