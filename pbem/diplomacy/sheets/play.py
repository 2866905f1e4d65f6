"""A turn sheet, for a GM with no mailbox: a position and orders in, results and the next out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from pbem.diplomacy.model.board import Board, load_board
from pbem.diplomacy.model.orders import Order
from pbem.diplomacy.model.position import Position
from pbem.diplomacy.reading import read_orders
from pbem.diplomacy.reading.problems import Problem
from pbem.diplomacy.reports.report import results, standing
from pbem.diplomacy.rules.play import Adjudication, adjudicate
from pbem.diplomacy.sheets.roster import SheetLine
from pbem.diplomacy.sheets.sheet import Sheet
from pbem.diplomacy.turns.amendments import has_choice


@dataclass(frozen=True)
class PlayedSheet:
    report: str
    next_sheet: str  # starts with a divider, so that it reads back even below the report
    problems: tuple[Problem, ...]  # the pieces that were refused; the report lists them too
    adjudication: Adjudication
    titles: tuple[str, ...] = field(default=(), compare=False)  # the lines that were passed over
    unsure: tuple[Order, ...] = ()  # played, although words beside them were not understood
    unused: tuple[str, ...] = ()  # lines among the orders that gave none


def play_sheet(text: str, variant: Board | str = "standard") -> PlayedSheet:
    """Raises Mistake, with the line and the cause, for a sheet that cannot be made out."""
    sheet = Sheet(load_board(variant) if isinstance(variant, str) else variant, text)
    played = play_lines(sheet.position, sheet.orders)
    return replace(played, titles=tuple(line.text for line in sheet.titles))


def play_lines(position: Position, written: Mapping[str, Sequence[SheetLine]]) -> PlayedSheet:
    missed, readings = [], []
    for power in position.board.powers:
        lines = [line for line in written.get(power, ()) if not _says_nothing(line.text)]
        reading = read_orders(position, power, "\n".join(line.text for line in lines))
        if lines and not (reading.orders or reading.problems):
            raise lines[0].mistake(f'"{lines[0].text}" has no orders in it. For none, write NMR.')
        if not lines and has_choice(position, power):
            missed.append(power)
        readings.append(reading)
    played = adjudicate(position, [order for reading in readings for order in reading.orders])
    problems = [problem for reading in readings for problem in reading.problems]
    return PlayedSheet(
        results(played, missed, problems),
        standing(played.position, "sheet.txt"),
        tuple(problems),
        played,
        (),
        tuple(order for reading in readings for order in reading.unsure),
        tuple(line for reading in readings for line in reading.unused),
    )


def _says_nothing(text: str) -> bool:
    return re.fullmatch(r"(?i)\W*(nmr|none|no orders)?\W*", text) is not None
