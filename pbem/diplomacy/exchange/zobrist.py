"""The hash by which python-diplomacy, and the research data sets, know a position."""

from collections.abc import Iterator
from functools import reduce
from operator import xor
from random import Random

from pbem.diplomacy.model.board import Board, Place
from pbem.diplomacy.model.position import Position


class Zobrist:
    """A random number for each fact that can hold. The seed and their sequence are the format's."""

    def __init__(self, board: Board) -> None:
        places = sorted(
            str(Place(id, coast))
            for id, province in board.provinces.items()
            for coast in (None, *province.coasts)
        )
        letters = "-".join(sorted(board.centres))
        seed = 12345 + len(places) + sum(ord(it) * 7**at for at, it in enumerate(letters))
        random, owners = Random(seed % 2**32), sorted(board.powers)
        facts = {
            "type": "AF",
            "unit": owners,
            "dislodged type": "AF",
            "dislodged unit": owners,
            "centre": owners,
            "home": owners,
        }
        self._numbers = {
            (fact, value, place): random.randint(1, 2**63 - 1)
            for fact, values in facts.items()
            for value in values
            for place in places
        }

    def of(self, position: Position) -> str:
        return str(reduce(xor, (self._numbers[fact] for fact in _facts(position)), 0))


def _facts(position: Position) -> Iterator[tuple[str, str, str]]:
    for how, units in (("", position.units.values()), ("dislodged ", position.dislodged)):
        for unit in units:
            yield f"{how}type", unit.type, str(unit.place)
            yield f"{how}unit", unit.power, str(unit.place)
    for power in position.board.powers:
        yield from (("centre", power, at) for at in position.centres_of(power))
        yield from (("home", power, at) for at in position.board.home_centres(power))
