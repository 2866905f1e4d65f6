"""Diplomacy's templates, with filters that name the things of one board."""

from collections.abc import Iterable
from functools import cache, partial

from pbem.diplomacy.model import notation
from pbem.diplomacy.model.board import Board, Place, Unit
from pbem.text.wording import Templates


@cache
def templates(board: Board, package: str = "pbem.diplomacy") -> Templates:
    def unit(unit: Unit, seen_by: str | None = None) -> str:
        """With its nationality, if it is seen by another power."""
        foreign = seen_by is not None and seen_by != unit.power
        return (f"{board.powers[unit.power].adjective} " * foreign) + notation.short_unit(
            board, unit
        )

    def units(units: Iterable[Unit], seen_by: str | None = None) -> list[str]:
        return [unit(each, seen_by) for each in units]

    def place(place: Place | str) -> str:
        return notation.short_place(board, Place(place) if isinstance(place, str) else place)

    return Templates(
        package,
        unit=unit,
        units=units,
        place=place,
        places=lambda places: [place(each) for each in places],
        order=partial(notation.short_order, board),
        spelt=partial(notation.full_order, board),
        power=lambda power: board.powers[power].name,
        adjective=lambda power: board.powers[power].adjective,
        province=lambda place: board.provinces[place.province].name,
        full=partial(notation.full_place, board),
        kind=lambda value: type(value).__name__,
    )


def mistake(board: Board, macro: str, *values: object) -> str:
    """The words for something that a GM has to put right."""
    return templates(board).say("mistakes.txt", macro, *values)
