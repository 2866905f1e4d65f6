"""Random legal play in every variant, with the invariants checked after each phase.

python -m benchmarks.variants [GAMES]
"""

import sys
import time
from collections import Counter

from pbem.diplomacy.variants import shipped
from tests.diplomacy.variants.random_play import play, play_priority

YEARS = 10
IN_WORDS = 10  # one game in so many also has its orders read back and its results printed


def main(games: int) -> None:
    for name in shipped():
        start = time.process_time()
        if name == "priority":
            shared = sum(len(play_priority(seed).winners) > 1 for seed in range(games))
            found = f"{shared} shared results"
        else:
            played = (play(name, seed, YEARS, seed % IN_WORDS == 0) for seed in range(games))
            seen = sum(played, Counter())
            found = f"{seen.total()} rulings of {len(seen)} kinds"
        print(f"{name:16}{games} games, {found}, {time.process_time() - start:.0f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
