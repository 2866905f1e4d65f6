"""Rounding, ranking and the sharing of tied places."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, TypeVar

_Name = TypeVar("_Name")


def rounded(figure: Fraction, decimals: int) -> Fraction:
    """Half up, which for a negative figure is away from zero, as a spreadsheet has it."""
    scale = 10**decimals
    return Fraction(int(figure * scale + Fraction(1 if figure > 0 else -1, 2)), scale)


def show(figure: Fraction, decimals: int = 2) -> str:
    """Such as "21.17" for 21.165."""
    return f"{Decimal(int(rounded(figure, decimals) * 10**decimals)).scaleb(-decimals):f}"


def places(merits: Mapping[_Name, Any]) -> dict[_Name, range]:
    """The places that each covers, from 1 and greatest merit first. Equals cover the same ones."""
    equals: dict[Any, list[_Name]] = {}
    for name, merit in merits.items():
        equals.setdefault(merit, []).append(name)
    covered: dict[_Name, range] = {}
    for merit in sorted(equals, reverse=True):
        first = len(covered) + 1
        covered |= dict.fromkeys(equals[merit], range(first, first + len(equals[merit])))
    return covered


def ranks(merits: Mapping[_Name, Any]) -> dict[_Name, int]:
    """Greatest merit first. Equals share a rank: 1, 2, 2, 4."""
    return {name: covered.start for name, covered in places(merits).items()}


def shared(prizes: Sequence[int], covered: range) -> Fraction:
    """The mean of the prizes for those places. A place beyond the last prize earns nothing."""
    return Fraction(sum(prizes[covered.start - 1 : covered.stop - 1]), len(covered))
