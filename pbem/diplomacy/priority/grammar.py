"""The parser of `grammar/priority.lark`."""

from functools import cache
from typing import Literal, TypeAlias

import lark

from pbem.resources import resource

Tree: TypeAlias = "lark.Tree[lark.Token]"


def parse(text: str, start: Literal["line", "condition"]) -> "Tree | None":
    try:
        return _parser().parse(text, start)
    except lark.UnexpectedInput:
        return None


@cache
def _parser() -> lark.Lark:
    grammar = resource("grammar", "priority.lark").read_text("utf-8")
    return lark.Lark(grammar, parser="lalr", start=["line", "condition"])
