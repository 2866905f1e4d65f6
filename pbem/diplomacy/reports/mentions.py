"""The provinces, powers and kind of unit that a question names."""

from typing import NamedTuple

from pbem.diplomacy.model.board import Board, Unit
from pbem.diplomacy.reading.words.tagging import tag
from pbem.diplomacy.reading.words.tokens import Tag
from pbem.diplomacy.reading.words.vocabulary import vocabulary

_LONGEST = 400  # characters


class Mentions(NamedTuple):
    provinces: tuple[str, ...]
    powers: tuple[str, ...]
    types: tuple[str, ...]
    support: bool  # it speaks of one

    def may_be(self, unit: Unit) -> bool:
        return not self.types or unit.type in self.types


def mentions(board: Board, text: str) -> Mentions:
    provinces, powers, types = [], [], []
    tokens = list(tag(text[:_LONGEST], vocabulary(board)))
    for token in tokens:
        name, is_capital = token.name, text[token.start : token.start + 1].isupper()
        if token.tag is Tag.PLACE and name:
            # In a sentence, a guess at a short or small word is seldom right.
            if name.exact:
                provinces.append(name.exact)
            elif is_capital or (name.is_solid and len(token.word) > 4):
                provinces += name.provinces[:1]
        elif token.tag in (Tag.POWER, Tag.NATION) and token.value in board.powers:
            powers += [token.value] if len(token.word) > 4 or is_capital else []
        elif token.tag in (Tag.TYPE, Tag.TYPES, Tag.KIND) and len(token.word) > 1:
            types += [token.value] if token.value else []
    support = any(token.tag in (Tag.SUPPORT, Tag.SUPPORTED_BY) for token in tokens)
    return Mentions(tuple(dict.fromkeys(provinces)), tuple(powers), tuple(types), support)
