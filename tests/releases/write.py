"""Saves a database of this version for later ones to open: `python -m tests.releases.write`."""

import contextlib
import json
import sqlite3
import tempfile
from importlib.metadata import version
from pathlib import Path
from unittest.mock import patch

from pbem.app import shelf
from pbem.demo.servers import MailServers
from pbem.zine import publishing
from tests.world import JUDGE, PEOPLE, World, address

# For each game: its variant, its house rules, and its seats unless the variant names them.
GAMES = {
    "standard": ("standard", "uk", ()),
    "priority": ("priority", "postal", ()),
    "holocaust": ("holocaust", "postal", ()),
    "nuclear": ("nuclear", "postal", ("Nigeria", "Peru")),
    "match": ("match", "postal", ("Axis", "Allies")),
}


def example(game):
    """A seat that owes orders, and some that it could send."""

    def look(table):
        role = table.roles[table.agenda.owing[0]]
        return table.title(role.seat), role.address, table.view(role).example

    return game.look(look)


def fill(world):
    codes = {}
    for name, (variant, rules, sides) in GAMES.items():
        ruleset = shelf().build(shelf().define(variant))
        seats = sides or ruleset.seating(ruleset.check_options({})).seats
        players = {seat: f"standby+{at}@example.test" for at, seat in enumerate(seats)}
        world.codes = {}
        world.start(name, rules, players=players, variant=variant)
        codes[name] = world.codes
        for then in ("PROCESS", "STATUS"):
            seat, sender, orders = example(world)
            world.post(seat, f"PRESS\nHello from {seat}.\nENDPRESS\n{orders}", sender=sender)
            world.run()
            world.gm(then if name != "match" else "STATUS")
    world.confirm("stranger", "SUBSCRIBE")
    with world.app.desk() as desk:
        publishing.publish(desk)
    world.run()
    return codes


def main():
    target = Path(__file__).with_name(f"{version('pbem')}.sql")
    with (
        tempfile.TemporaryDirectory() as folder,
        MailServers([JUDGE, *map(address, PEOPLE)], "password") as servers,
        contextlib.closing(World(Path(folder), servers, "sqlite:///pbem.db")) as world,
        patch("pbem.service.bindery.Bindery._draw", lambda *_: (b"", "")),
    ):
        secrets = {"codes": fill(world), "key": (world.folder / "pbem.key").read_text()}
        with contextlib.closing(sqlite3.connect(world.folder / "pbem.db")) as db:
            target.write_text("\n".join(db.iterdump()) + "\n", "utf-8")
    target.with_suffix(".json").write_text(json.dumps(secrets, indent=1) + "\n")


if __name__ == "__main__":
    main()
