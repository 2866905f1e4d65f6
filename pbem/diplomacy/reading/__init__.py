"""Reads a player's text as a fair GM would: it settles doubt from the board, and never guesses.

1. `normalising` evens out the characters.
2. `tagging` gives each word a tag, from `vocabulary`, `punctuation` and `senses`.
3. `clauses` cuts lines into clauses, with `lines` and `spans`. `doubt`, `headings` and `framing`
   mark those that are negated, questioned, conditional or somebody else's.
4. `parsing` turns the tags of an order into a draft, and `references` fills in "it" and "that",
   with `corrections` for "no wait" and `mentions` for units that are only named.
5. `settling` finds a draft's legal readings, and `filing` weighs the orders against each other.

Cutting and parsing know the board but not the position, so their work is cached by line.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from pbem.diplomacy.orders import Order
from pbem.diplomacy.position import Position
from pbem.diplomacy.reading.filing import Entry, file
from pbem.diplomacy.reading.framing import frame
from pbem.diplomacy.reading.lines import unwrap
from pbem.diplomacy.reading.normalising import normalise
from pbem.diplomacy.reading.problems import Cause, Problem, ProblemKind, clip, explain, word_notes
from pbem.diplomacy.reading.references import resolve
from pbem.diplomacy.reading.settling import Settler
from pbem.diplomacy.reading.shortcut import read_notation
from pbem.diplomacy.reading.vocabulary import vocabulary
from pbem.errors import Mistake

__all__ = ["Problem", "ProblemKind", "Reading", "explain", "read_orders"]

MOST_PROBLEMS = 40
_NO_NOTES: Mapping[Order, str] = MappingProxyType({})


@dataclass(frozen=True)
class Reading:
    orders: tuple[Order, ...]  # in the sequence written
    problems: tuple[Problem, ...]  # one for each piece refused
    notes: Mapping[Order, str]  # for each order that was read loosely, how
    bare: bool  # some line is orders and no other words


def read_orders(position: Position, power: str, text: str, *, strict: bool = False) -> Reading:
    """The orders that a text gives for one power, and what was wrong with any others.

    Every order is legal, unless `strict`: then nothing is mended, and an impossible order for one
    of the power's own units is returned as it was written.
    """
    powers = position.board.powers
    if (named := power if power in powers else position.board.power_named(power)) is None:
        raise Mistake(f'"{power}" is not a power. The powers are {", ".join(powers)}.')
    power = named
    if orders := read_notation(position, power, text):
        return Reading(orders, (), _NO_NOTES, bare=True)
    lines = list(unwrap(normalise(text), vocabulary(position.board)))
    requests = resolve(frame(lines, position.phase, power), position, power)
    entries = file(requests, Settler(position, power, strict))
    notes = {e.order: word_notes(position, e.notes) for e in entries if e.order and e.notes}
    return Reading(
        orders=tuple([entry.order for entry in entries if entry.order]),
        problems=_problems(entries, position, power),
        notes=MappingProxyType(notes),
        bare=bool(entries) and any(line.is_bare for line in lines),
    )


def _problems(entries: list[Entry], position: Position, power: str) -> tuple[Problem, ...]:
    problems: dict[tuple[str, Cause], Problem] = {}
    for entry in entries:
        if entry.refusal:
            cause, unit, readings, detail = entry.refusal
            text = clip(entry.request.clause.text)
            problem = Problem(cause, text, position, power, unit, readings, clip(detail))
            problems.setdefault((text, cause), problem)
    listed = list(problems.values())
    if unlisted := listed[MOST_PROBLEMS + 1 :]:
        first = listed[MOST_PROBLEMS].text
        summary = Problem(
            Cause.TOO_MANY_PROBLEMS, first, position, power, detail=str(len(unlisted))
        )
        listed[MOST_PROBLEMS:] = [summary]
    return tuple(listed)
