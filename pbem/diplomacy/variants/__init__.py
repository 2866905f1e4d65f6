"""Variants as data: from a name or a GM's file to a definition, and from that to a ruleset.

A definition is JSON that needs no file, so that a game keeps its variant as it was at the start.
"""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from pbem.diplomacy.groups import GroupedDiplomacy
from pbem.diplomacy.model import boards
from pbem.diplomacy.model.board import Board, board_from
from pbem.diplomacy.priority import Priority
from pbem.diplomacy.variants.files import Inspection, inspect
from pbem.errors import Mistake
from pbem.ruleset import Ruleset, opened
from pbem.text.wording import counted, series

__all__ = ["Inspection", "board_of", "define", "inspect", "locate", "ruleset_for", "shipped"]

VERSION = 1

# A definition has these tables as lists of pairs: a database may sort the keys of JSON.
_SEQUENCED = ("powers", "provinces")


def shipped() -> list[str]:
    """The names of the variants that come with the judge, the standard game first."""
    return sorted(boards.files(), key=lambda name: name != "standard")


def locate(name_or_path: str) -> Path:
    """The file of a variant. What looks like a path is one; else a shipped name comes first."""
    path = Path(name_or_path).expanduser()
    if len(path.parts) > 1 or path.suffix.lower() in (".toml", ".txt"):
        return path
    if found := boards.find(name_or_path):
        return found
    if path.is_file():
        return path
    raise Mistake(
        f'There is no variant "{name_or_path}". '
        f"Give the path of a variant file, or one of {series(shipped(), 'or')}."
    )


def define(name_or_path: str) -> dict[str, Any]:
    """Raises Mistake, naming the first of them, if the file has any."""
    path = locate(name_or_path)
    if path not in boards.files().values():
        return _definition(path)
    definition: dict[str, Any] = json.loads(_shipped_definition(path))
    return definition


@cache
def _shipped_definition(path: Path) -> str:
    """Checked once, unlike a GM's file. As text, so that no caller can change it for the next."""
    return json.dumps(_definition(path))


def _definition(path: Path) -> dict[str, Any]:
    data, mistakes = inspect(path)
    if mistakes:
        first, *more = mistakes
        rest = f' "pbem variant check" names {counted(len(more), "more mistake")}.' if more else ""
        raise Mistake(f"{path}: {first}{rest}")
    pairs = {key: [list(pair) for pair in data[key].items()] for key in _SEQUENCED}
    return {"version": VERSION} | data | pairs


def board_of(definition: dict[str, Any]) -> Board:
    opened(definition, VERSION)
    return board_from(definition | {key: dict(definition[key]) for key in _SEQUENCED})


def ruleset_for(definition: dict[str, Any]) -> Ruleset:
    """Equal definitions share a ruleset, and so all that is cached for its board."""
    return _ruleset(json.dumps(definition, sort_keys=True))


@lru_cache(maxsize=64)
def _ruleset(text: str) -> Ruleset:
    definition = json.loads(text)
    board = board_of(definition)
    if "priority" in definition:
        return Priority(board, definition["priority"])
    return GroupedDiplomacy(board)
