"""Cuts Priority's own lines out of a mail, and leaves the rest to be read as orders."""

import re
import unicodedata
from typing import NamedTuple

from pbem.diplomacy.board import Board
from pbem.diplomacy.conditions.parsing import branches
from pbem.diplomacy.priority.grammar import Tree, parse

_LONGEST_LINE = 400
_MOST_ITEMS = 40
_PIECES = re.compile(r"(?<=[,;])|(?<=\d\.)(?= )")
_TRIMMED = " \t,;.!*•-"
_ATTEMPT = re.compile(
    r"\b(?:main|limited)(?: objectives?)?(?: is)?\W*(?:no\W*)?\d|\bneutrali[sz]e\b|^\W*partner\b",
    re.IGNORECASE,
)
_DOUBT = re.compile(r"\?|\b(?:if|unless|maybe|not|don.?t)\b", re.IGNORECASE)


class Item(NamedTuple):
    kind: str  # as the grammar names it, or "garbled"
    text: str
    numbers: tuple[int, ...] = ()
    names: tuple[str, ...] = ()


def cut(board: Board, text: str) -> tuple[list[Item], str]:
    items: list[Item] = []
    rest = []
    for line in text.split("\n"):
        plain = unicodedata.normalize("NFKC", line[:_LONGEST_LINE])
        found, left = _cut_line(board, plain) if _may_hold_item(plain) else ([], line)
        items += found
        rest.append(left + line[_LONGEST_LINE:] if found else line)
    return items[-_MOST_ITEMS:], "\n".join(rest)


def _may_hold_item(line: str) -> bool:
    return bool(re.search("main|limited|partner|neutrali|game|play", line, re.IGNORECASE))


def _cut_line(board: Board, line: str) -> tuple[list[Item], str]:
    """An item may share a line with orders, and may have commas of its own."""
    pieces, items, left = _PIECES.split(line), [], ""
    while pieces:
        for length in range(0 if _DOUBT.search(line) else len(pieces), 0, -1):
            found = _items("".join(pieces[:length]).strip(_TRIMMED))
            names = [name for item in found for name in item.names]
            if found and (length == 1 or all(provinces_named(board, name) for name in names)):
                items += found
                del pieces[:length]
                break
        else:
            piece = pieces.pop(0)
            left += piece
            if _ATTEMPT.search(piece):
                items.append(Item("garbled", piece.strip(_TRIMMED)))
    return items, left


def _items(text: str) -> list[Item]:
    tree = parse(text, "line")
    return [_item(branch, text) for branch in branches(tree)] if tree else []


def _item(tree: Tree, text: str) -> Item:
    words = [(part.data, [str(word) for word in part.children]) for part in branches(tree)]
    numbers = [int(word) for kind, some in words if kind == "numbers" for word in some]
    names = [" ".join(some) for kind, some in words if kind == "name"]
    return Item(str(tree.data), text, tuple(numbers), tuple(names))


def provinces_named(board: Board, name: str) -> list[str]:
    """By one of its names or, failing that, by how a name begins."""

    def letters(text: str) -> str:
        return re.sub(r"^the |\W", "", text.casefold())

    word, provinces = letters(name), board.provinces.values()
    names = {at.id: [letters(each) for each in (at.name, *at.aliases)] for at in provinces}
    return (
        [at.id for at in provinces if word in map(letters, (at.id, at.short, at.name))]
        or [id for id, known in names.items() if word in known]
        or [id for id, known in names.items() if len(word) > 2 and known[0].startswith(word)]
    )
