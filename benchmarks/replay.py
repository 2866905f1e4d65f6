"""Replays the real games from their order text, with one engine or the other."""

import json
import sys
from pathlib import Path

GAMES = Path(__file__).parents[2] / "shared" / "cases" / "games.jsonl"


def with_pbem(records):
    from pbem.diplomacy import Position, adjudicate, read_orders

    for record in records:
        position = Position.from_dict(record)
        for step in record["steps"]:
            texts = {power: "\n".join(lines) for power, lines in step["orders"].items()}
            orders = [o for p, text in texts.items() for o in read_orders(position, p, text).orders]
            position = adjudicate(position, orders).position
        assert position.to_dict()["units"] == step["units"]


def with_python_diplomacy(records):
    from diplomacy import Game

    for record in records:
        game = Game()
        for step in record["steps"]:
            while game.get_current_phase() != step["phase"] and not game.is_game_done:
                game.process()
            for power, lines in step["orders"].items():
                game.set_orders(power, lines)
            game.process()


if __name__ == "__main__":
    replay = with_pbem if sys.argv[1] == "pbem" else with_python_diplomacy
    replay([json.loads(line) for line in GAMES.read_text("utf-8").splitlines()])
