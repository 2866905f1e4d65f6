"""Each command, from everyone who may send it, in each state of a game, is understood."""

import contextlib
import re
from dataclasses import replace
from functools import cache

import pytest

from pbem.app import declare_commands
from pbem.judge.commands import dispatch
from pbem.judge.commands.registry import COMMANDS, Takes, Who
from pbem.judge.intake import handling
from pbem.store import outbox
from pbem.store.inbox import InboxStatus, IncomingMail
from tests.world import address, letter
from tests.zine.editing import EDITOR, with_editor

pytestmark = pytest.mark.parametrize("database", ["sqlite:///pbem.db"])

ARGUMENTS = {
    **dict.fromkeys(("number", "numbers", "amount"), "1"),
    "address": address("standby"),
    "dates": "3 Feb to 5 Feb",
    "duration": "2 days",
    "setting": "nmr",
    "time": "in 3 days",
    "turn": "Fall 1902",
    "value": "ask",
}


class Undo(Exception):
    pass


@pytest.fixture
def obeyed(monkeypatch):
    """The syntax of each command whose handler has been reached, with all its arguments read."""
    declare_commands()
    reached = []

    def watched(command):
        def handler(*args, **values):
            reached.append(command.syntax)
            command.handler(*args, **values)

        return replace(command, handler=handler) if command.handler else command

    monkeypatch.setattr(dispatch, "COMMANDS", list(map(watched, COMMANDS)))
    for name in ("_declared_fits", "_with_initial"):
        monkeypatch.setattr(dispatch, name, cache(getattr(dispatch, name).__wrapped__))
    return reached


def texts(rank, game, seat):
    values = ARGUMENTS | {"game": game, "power": seat, "powers": seat, "wishes": seat}
    for command in COMMANDS:
        if command.handler and command.help and rank in command.who:
            below = "" if command.takes is Takes.NOTHING else "\nA Par-Bur\nEND"
            forms = re.sub(r" \[.*?\]", "", command.syntax), re.sub(r"[][]", "", command.syntax)
            for form in dict.fromkeys(forms):
                line = re.sub(r"<(\w+)>", lambda name: values.get(name[1], "Word"), form)
                yield command, line + below


def try_all(world, obeyed, rank, who, code, seat="England"):
    """Returns the texts that reached no handler, each with its reply."""
    missed = {}
    for command, text in texts(rank, world.game, seat):
        raw = letter(who, f"CODE {code}\n{text}" if code else text, date=world.now).as_bytes()
        mail = IncomingMail(digest="", junk=False, size=len(raw), raw=raw, fate=InboxStatus.WAITING)
        mail.received_at = mail.fetched_at = world.now
        with contextlib.suppress(Undo), world.app.transaction() as tx:
            tx.db.add(mail)
            tx.db.flush()
            obeyed.clear()
            handling.handle(tx, mail)
            [reply, *_] = (post for post in outbox.queued(tx.db) if post.mail_id == mail.id)
            if command.syntax not in obeyed:
                missed[text] = reply.body
            raise Undo
    return missed


@pytest.mark.parametrize("called_off", [False, True])
def test_before_the_start(world, obeyed, called_off):
    world.create("alpha")
    if called_off:
        world.gm("END GAME")
    for text, reply in try_all(world, obeyed, Who.GM, "GM", world.codes["GM"]).items():
        assert "England" in text and f'Not done: "{text}"' in " ".join(
            reply.split()
        )  # no powers yet
    assert not try_all(world, obeyed, Who.STRANGER, "stranger", None)


@pytest.mark.parametrize("ended", [False, True])
@pytest.mark.parametrize("variant", ["standard", "nuclear", "match"])
def test_in_a_game(world, obeyed, variant, ended):
    players = None if variant == "standard" else {"France": "France", "England": "England"}
    world.start(players=players, variant=variant)
    if ended:
        world.gm("END GAME")
    assert not try_all(world, obeyed, Who.GM, "GM", world.codes["GM"])
    missed = try_all(world, obeyed, Who.PLAYER, "France", world.codes["France"])
    assert list(missed) == (["RESIGN"] if variant == "match" else [])  # where that is a move


def test_from_those_who_have_no_code_of_the_game(game, obeyed):
    with_editor(game)
    assert not try_all(game, obeyed, Who.EDITOR, EDITOR, game.codes[EDITOR])
    assert not try_all(game, obeyed, Who.STRANGER, "France", None)
    assert not try_all(game, obeyed, Who.STRANGER, "stranger", None)
