"""The second process that sends while `pbem run --once` judges a backlog."""

import itertools
import sys
import threading

import pytest

from pbem.judge.intake import handling
from pbem.service import backlog, processor
from pbem.store import outbox
from tests.servers import FaultyProxy
from tests.world import POWERS, address

pytestmark = pytest.mark.parametrize("database", ["sqlite:///pbem.db"])

BATCH = 7


class Killed(BaseException):
    """Nothing in the judge catches this."""


@pytest.fixture(autouse=True)
def short_backlog(monkeypatch):
    monkeypatch.setattr(backlog, "LEAST", 2 * BATCH)
    monkeypatch.setattr(processor, "_BATCH", BATCH)
    monkeypatch.setattr(processor, "_BATCH_SECONDS", 60)


def post_backlog(game):
    return [game.post(power, "All hold")["Message-ID"] for power in 3 * list(POWERS)]


def after_first_batch(game, monkeypatch, delivered, then=lambda: None):
    """The judge stands still until so many mails have arrived, which another must have sent."""
    arrived, handled, handle = threading.Semaphore(0), itertools.count(), handling.handle
    game.servers.on_delivery = lambda *_: arrived.release()

    def waiting(tx, mail):
        if next(handled) == BATCH:
            if not all(arrived.acquire(timeout=60) for _ in range(delivered)):
                raise Killed("nothing was sent meanwhile")
            then()
        return handle(tx, mail)

    monkeypatch.setattr(handling, "handle", waiting)


def is_all_settled(game):
    with game.app.transaction() as tx:
        return not outbox.queued(tx.db) and not list(game.folder.glob("*.sent"))


def test_receipts_leave_while_the_rest_is_judged_each_once_and_in_order(game, monkeypatch):
    posted = post_backlog(game)
    after_first_batch(game, monkeypatch, BATCH)
    sent = game.run()
    assert [mail.answers for mail in sent] == posted
    assert all("orders on file" in mail.subject and mail.message.is_multipart() for mail in sent)
    assert is_all_settled(game)


def test_what_was_sent_before_a_crash_is_not_sent_again(game, monkeypatch):
    def die():
        raise Killed

    posted = post_backlog(game)
    with monkeypatch.context() as dying, pytest.raises(Killed):
        dying.setattr(backlog.Backlog, "take_stock", lambda _: None)
        after_first_batch(game, dying, 2, die)
        game.run()
    assert not is_all_settled(game)
    game.restart()
    assert [mail.answers for mail in game.run()] == posted
    assert is_all_settled(game)


def test_what_the_process_cannot_send_is_left_to_the_sender(game, monkeypatch):
    with FaultyProxy(game.servers.smtp_port) as proxy:
        game.configure(smtp={"port": proxy.port})
        proxy.drop_at(b"250 2.0.0")  # the server has kept the first, but the process never hears so
        posted = post_backlog(game)
        after_first_batch(game, monkeypatch, 1)
        first, *sent = game.run()
    assert [mail.answers for mail in sent] == posted
    assert first.raw == sent[0].raw and is_all_settled(game)


def test_no_receipt_overtakes_results_that_were_queued_before_it(game, monkeypatch):
    game.post("GM", "PROCESS")
    posted = post_backlog(game)
    handed = []
    monkeypatch.setattr(backlog.BulkSender, "send", lambda _, *mail: handed.append(mail))
    sent = game.run()
    assert not handed and "results" in sent.to("France")[0].subject
    assert [mail.answers for mail in sent if mail.answers in posted] == posted


def test_a_reader_who_moves_meanwhile_gets_his_letter_at_the_new_address(game, monkeypatch):
    game.post("England", "PRESS TO France\nThe Channel is yours.\nENDPRESS")
    post_backlog(game)
    game.post("France", f"ADDRESS {address('phone')}")
    after_first_batch(game, monkeypatch, BATCH)
    assert "The Channel is yours." in game.run().one("phone", "press from")


def test_all_is_judged_and_sent_where_no_process_can_be_started(game, monkeypatch):
    posted = post_backlog(game)
    monkeypatch.setattr(sys, "executable", str(game.folder / "no-python"))
    assert [mail.answers for mail in game.run()] == posted


def test_a_judge_that_is_told_to_stop_finishes_only_the_mail_in_hand(game):
    posted = [game.post(power, "All hold")["Message-ID"] for power in POWERS]
    jobs = game.app.jobs()
    game.servers.on_delivery = lambda *_: jobs.stop.set()
    assert jobs.once() == []
    assert [mail.answers for mail in game.collect()] == posted[:1]
    assert [mail.answers for mail in game.run()] == posted[1:]


def test_a_cap_on_sending_is_kept(game):
    game.configure(smtp={"per_minute": 5})
    post_backlog(game)
    game.wait(minutes=1)
    assert len(game.run()) == 5
