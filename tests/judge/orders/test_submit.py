"""Filing without a mail, and where each submission came from."""

import contextlib
import sqlite3
from pathlib import Path
from runpy import run_path

import pytest
from sqlalchemy import select

from pbem.judge.open_game import OpenGame
from pbem.judge.orders.submit import RefusalReason, submit
from pbem.ruleset import Reading
from pbem.store import games
from pbem.store.submissions import HoldReason, Origin, Submission

MIGRATION = Path(__file__).parents[3] / "migrations/versions/0002_second_release.py"


def submit_for_france(world, text, vouched=True):
    with world.app.transaction() as tx:
        game = OpenGame(tx, games.game_named(tx.db, world.game).id)
        new = Submission(seat="FRANCE", role_id=game.roles["FRANCE"].id, origin=Origin.ADVANCE)
        new.text, new.received_at, new.vouched = text, tx.now, vouched
        return submit(game, new)


def origins(world):
    query = select(Submission.origin).order_by(Submission.id)
    return world.look(lambda game: list(game.db.scalars(query)))


def test_orders_that_came_by_no_mail_amend_those_on_file(game):
    game.send("France", "A Par-Bur")
    game.wait(minutes=1)
    assert isinstance(submit_for_france(game, "A Mar-Spa"), Reading)
    assert submit_for_france(game, "F Bre-Pic", vouched=False) is HoldReason.NO_CODE
    assert submit_for_france(game, "Hello") is RefusalReason.NO_ORDERS
    assert submit_for_france(game, "A Ber-Kie") is RefusalReason.NONE_TAKEN
    assert game.on_file("France") == ["A Mar-Spa", "A Par-Bur"]


@pytest.mark.parametrize("database", ["sqlite:///pbem.db"])
def test_the_origin_is_recorded_and_is_found_for_rows_that_had_none(game):
    game.send("France", "PERPETUAL\nA Par H")
    game.gm("ORDERS FOR Italy\nA Ven H")
    game.play()
    assert origins(game) == [Origin.MAIL, Origin.GM, Origin.ADVANCE]
    game.send("England", "F Lon H")
    with contextlib.closing(sqlite3.connect(game.folder / "pbem.db")) as db:
        db.execute("UPDATE submissions SET origin = 'MAIL'")
        db.execute("UPDATE submissions SET mail_id = NULL WHERE seat = 'ENGLAND'")
        db.execute(run_path(str(MIGRATION))["FIND_ORIGINS"])
        found = [origin for (origin,) in db.execute("SELECT origin FROM submissions ORDER BY id")]
    assert found == ["MAIL", "GM", "ADVANCE", "CARRIED_OVER"]
