"""Parses a clause of tagged words with grammar/nuclear.lark."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, v_args
from lark.lexer import Lexer

from pbem.nuclear.orders import Good, Order, Verb
from pbem.nuclear.reading.words import Word
from pbem.nuclear.world import THIRDS
from pbem.resources import resource

VERBS = frozenset({"BUILD", "GIVE", "SELL", "SPY", "DECLARE_WAR", "WAR", "FIRE", "BONUS", "HOLD"})

_UNNAMED = VERBS | {"FACTORY", "CASH", "DASH", "FROM", "POSSESSIVE"}  # their terminals begin with _
_GOODS = {"MISSILE": Good.MISSILE, "EM": Good.MISSILE, "ANTI": Good.ANTI, "THIRD": Good.THIRD}

Lot = tuple[int | None, Good]
Ware = tuple[Good, int]  # and how many of that good make one


def parse(words: Sequence[Word]) -> list[Order] | None:
    """The orders in a clause, or None unless every word of it belongs to one."""
    orders: list[Order] = []
    try:
        for piece in _cut(words):
            parsed: Any = _parser().parse(piece)
            orders += parsed
    except (UnexpectedInput, _Unclear):
        return None
    return orders


def _cut(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Cut "BUILD 3 missiles and SELL" at its second verb."""
    piece: list[Word] = []
    has_verb = False
    for at, word in enumerate(words):
        if has_verb and _opens_order(words, at, piece):
            yield piece
            piece, has_verb = [], False
        has_verb |= word.kind in VERBS
        if word.kind != "and":
            piece.append(word)
    yield piece


def _opens_order(words: Sequence[Word], at: int, piece: Sequence[Word]) -> bool:
    kind, after_and = words[at].kind, words[at - 1].kind == "and"
    if kind == "COUNTRY":
        return after_and and at + 1 < len(words) and words[at + 1].kind in ("FIRE", "HOLD")
    if kind == "FIRE" and piece[0].kind == "COUNTRY":
        return False  # the missiles may be the minor's or his own
    return after_and if kind in ("BONUS", "WAR", "HOLD") else kind in VERBS


class _Unclear(Exception):
    pass


class _Tagged(Lexer):
    def __init__(self, _: object) -> None:
        pass

    def lex(self, words: Sequence[Word]) -> Iterator[Token]:  # type: ignore[override]
        for word in words:
            yield Token(f"_{word.kind}" if word.kind in _UNNAMED else word.kind, word.value)


def _amount(token: Token) -> int | None:
    return None if token.type == "ALL" else int(token)


@v_args(inline=True)
class _Orders(Transformer[Token, list[Order]]):
    def ware(self, word: Token) -> Ware:
        return _GOODS[word.type], 1

    def factory(self) -> Ware:
        return Good.THIRD, THIRDS

    def product(self, amount: Token, ware: Ware) -> Lot:
        count, (good, size) = _amount(amount), ware
        return None if count is None else count * size, good

    lot = product

    def product_first(self, ware: Ware, amount: Token) -> Lot:
        return self.product(amount, ware)

    def build(self, *lots: Lot) -> list[Order]:
        return [Order(Verb.BUILD, "", *lot) for lot in lots]

    def cash(self, amount: Token) -> Lot:
        return _amount(amount), Good.CASH

    def gift_first(self, country: Token, *lots: Lot) -> list[Order]:
        if len({good for _, good in lots}) < len(lots):
            raise _Unclear
        return [Order(Verb.GIVE, str(country), *lot) for lot in lots]

    def gift(self, *parts: Any) -> list[Order]:
        return self.gift_first(parts[-1], *parts[:-1])

    def give(self, *gifts: list[Order]) -> list[Order]:
        return [order for gift in gifts for order in gift]

    def sell(self, number: str = "1") -> list[Order]:
        return [Order(Verb.SELL, amount=int(number))]

    def spy(self, *countries: Token) -> list[Order]:
        return [Order(Verb.SPY, str(country)) for country in countries]

    def declare(self, *_: Token) -> list[Order]:
        return [Order(Verb.DECLARE)]

    def salvo(self, amount: Token, *_: Token) -> int | None:
        return _amount(amount)

    def shot(self, amount: int | None, target: Token) -> Order:
        return Order(Verb.FIRE, str(target), amount)

    def shot_first(self, target: Token, amount: int | None) -> Order:
        return self.shot(amount, target)

    def shots(self, *shots: Order) -> list[Order]:
        return list(shots)

    def fire(self, firer: Token | None, shots: list[Order]) -> list[Order]:
        return [replace(shot, by=str(firer or "")) for shot in shots]

    def fire_from(self, amount: int | None, firer: Token, *rest: Token) -> list[Order]:
        return self.fire(firer, [self.shot(amount, rest[-1])])

    def bonus(self, shots: list[Order]) -> list[Order]:
        return [replace(shot, verb=Verb.BONUS) for shot in shots]

    def fire_bonus(self, amount: Token, *rest: Token) -> list[Order]:
        return self.bonus([self.shot(_amount(amount), rest[-1])])

    def hold(self, *_: Token) -> list[Order]:
        return [Order(Verb.HOLD)]


@cache
def _parser() -> Lark:
    grammar = resource("grammar", "nuclear.lark").read_text("utf-8")
    return Lark(grammar, parser="lalr", lexer=_Tagged, transformer=_Orders())
