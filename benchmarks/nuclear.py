"""Times a 50-player game of Nuclear Destruction: python benchmarks/nuclear.py

A turn is all that the judge asks of the ruleset: reading every player's mail, playing the turn,
storing the state as JSON, and writing every player's report.
"""

import json
import random
import statistics
import time

from pbem.nuclear.ruleset import NuclearDestruction
from pbem.ruleset import State

PLAYERS, TURNS_OF_PEACE, MOST_TURNS = 50, 5, 40

GAME = NuclearDestruction()


def mail(state: State, seat: str, chance: random.Random) -> str:
    known = GAME.view(state, seat).data
    rivals = [name for name, people in known["players"].items() if people != 0 and name != seat]
    minors = [name for name, people in known["minors"].items() if people != 0] or rivals
    rival, minor = chance.choice(rivals), chance.choice(minors)
    if known["kind"] == "battle":
        orders = [f"Fire all at {rival}", f"{minor} fires 5 at {rival}"]
    else:
        orders = ["Build 4 ABMs and the rest missiles", f"Give $12 to {minor}"]
        orders += [f"Spy on {rival} and {minor}"]
        orders += ["Sell a factory"] * (chance.random() < 0.05)
        orders += ["I am firing my missiles"] * (known["turn"] == TURNS_OF_PEACE)
    message = [f"MESSAGE TO {rival}", "I mean you no harm, whatever you may have heard.", "END"]
    return "\n".join(["Hello, here are my orders.", *orders, *message])


def main() -> None:
    chance = random.Random(1970)
    seats = [f"Republic {number}" for number in range(1, PLAYERS + 1)]
    state = GAME.start(seats, {"population": "drawn"}, seed=1970)
    times: list[float] = []
    while GAME.turn(state).owing:
        mails = {seat: mail(state, seat, chance) for seat in GAME.turn(state).owing}
        began = time.perf_counter()
        readings = {seat: GAME.read(state, seat, None, text) for seat, text in mails.items()}
        state = GAME.resolve(state, {seat: r.filing for seat, r in readings.items() if r.filing})
        if len(times) + 1 == MOST_TURNS and not GAME.outcome(state):
            state = GAME.conclude(state, GAME.turn(state).owing)
        state = json.loads(stored := json.dumps(state))
        reports = [GAME.view(state, seat).report for seat in seats]
        times.append(time.perf_counter() - began)
    print(f"{PLAYERS} players, {len(times)} turns")
    print(f"median turn {statistics.median(times):.3f} s, slowest {max(times):.3f} s")
    print(f"last state {len(stored) // 1000} kB, last report {len(reports[0]) // 1000} kB")


if __name__ == "__main__":
    main()
