"""How fast orders are read: real games, and texts that are long or made to be awkward.

    python benchmarks/reading.py [../shared/cases/games.jsonl]

The exit status is 1 if any long text takes two seconds or more.
"""

import json
import random
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from pbem.diplomacy import Position, adjudicate, read_orders

LIMIT = 2.0
CHAT = (
    "Thanks for running the game, and sorry that I have been slow to answer. Germany wrote "
    "again about Belgium, but I do not believe a word of it. We are off to Spain on Friday if "
    "the weather holds; could you move the next deadline? Italy says that he will support me."
)
ORDER_WORDS = "A F Par Bur Mar Bre Eng Nth Spa sc - to S C H holds supported by and , via convoy"


def long_texts(scale: int) -> dict[str, str]:
    """At a scale of 10, these are 100 kB of chat and lines of 10,000 words."""
    dice = random.Random(scale)
    chat = dice.choices(CHAT.split(), k=2500 * scale)
    orders = dice.choices(ORDER_WORDS.split(), k=1000 * scale)
    wrapped = (" ".join(chat[at : at + 12]) for at in range(0, len(chat), 12))
    nonsense = ("".join(dice.choices("abcdeghilmnoprstu", k=7)) for _ in range(1250 * scale))
    return {
        "chat on one line": " ".join(chat)[: 10_000 * scale],
        "chat, wrapped": "\n".join(wrapped)[: 10_000 * scale],
        "unknown words": " ".join(nonsense),
        "orders run together": "A Par - Bur A Mar S A Par - Bur " * (91 * scale),
        "order words, shuffled": " ".join(orders),
        "order words, one a line": "\n".join(orders),
        "one endless list": "Hold " + "Par, Mar and " * (333 * scale),
    }


def seconds(position: Position, power: str, text: str) -> float:
    start = time.process_time()
    read_orders(position, power, text)
    return time.process_time() - start


def turns(games: Path) -> Iterator[tuple[Position, dict[str, list[str]]]]:
    for record in map(json.loads, games.read_text("utf-8").splitlines()):
        position = Position.from_dict(record)
        for step in record["steps"]:
            yield position, step["orders"]
            readings = (read_orders(position, p, "\n".join(t)) for p, t in step["orders"].items())
            position = adjudicate(position, [o for r in readings for o in r.orders]).position


def main() -> int:
    opening = Position.opening()
    print(f"first order, building the grammar: {seconds(opening, 'FRANCE', 'A Par-Bur'):.2f} s")
    for games in map(Path, sys.argv[1:]):
        count, spent = 0, 0.0
        for position, orders in turns(games):
            count += sum(map(len, orders.values()))
            spent += sum(seconds(position, p, "\n".join(lines)) for p, lines in orders.items())
        print(f"{count} orders of {games.name}: {spent:.2f} s")
    print(f"{'':26}full size   double")
    full, double = long_texts(10), long_texts(20)
    slowest = 0.0
    for name, text in full.items():
        spent = seconds(opening, "FRANCE", text)
        slowest = max(slowest, spent)
        print(f"{name:26}{spent:7.2f} s{seconds(opening, 'FRANCE', double[name]):7.2f} s")
    return int(slowest >= LIMIT)


if __name__ == "__main__":
    sys.exit(main())
