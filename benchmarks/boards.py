"""Draw every round of a large tournament, and check the draws.

python benchmarks/boards.py [ENTRANTS [ROUNDS]]
"""

import sys
import time
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

from pbem.scoring.boards import Player, draw_by_lot, draw_by_standing

COUNTRIES = ("Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey")


def entrants(count: int, lot: Random) -> list[Player]:
    """Households of one to four, in twelve towns of which the first holds about a third."""
    field: list[Player] = []
    while len(field) < count:
        family = f"family-{len(field)}"
        (town,) = lot.choices(range(12), [1 / rank for rank in range(1, 13)])
        for _ in range(lot.choice([1, 1, 1, 2, 2, 3, 4])):
            field.append(Player(f"player-{len(field)}", family, f"town-{town}"))
    return field[:count]


def fewest_neighbours(field: list[Player], boards: int) -> int:
    """The pairs left if each town is spread evenly."""
    towns = Counter(player.locality for player in field)
    return sum(nth // boards for size in towns.values() for nth in range(size))


def main(count: int = 200, rounds: int = 3) -> int:
    lot = Random(1979)
    field, standbys = entrants(count, lot), [Player(f"standby-{n}") for n in range(6)]
    totals = {player.id: Fraction(lot.randrange(100)) for player in field}
    print(f"Fewest pairs of neighbours possible: {fewest_neighbours(field, -(-count // 7))}")
    for number in range(1, rounds + 1):
        started = time.perf_counter()
        if number < rounds:
            draw = draw_by_lot(field, standbys, COUNTRIES, number)
        else:
            draw = draw_by_standing(field, standbys, COUNTRIES, number, totals)
        seconds = time.perf_counter() - started
        unmet = dict(Counter(each.wish.name.lower() for each in draw.unmet))
        print(f"Round {number}: {len(draw.boards)} boards in {seconds:.2f} s; unmet: {unmet}")
        had = {player: country for board in draw.boards for country, player in board.items()}
        field = [replace(each, played=(*each.played, had[each.id])) for each in field]
    repeats = sum(len(each.played) - len(set(each.played)) for each in field)
    print(f"Countries repeated: {repeats}")
    return int(repeats > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
