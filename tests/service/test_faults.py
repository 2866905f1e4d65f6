"""Whatever breaks, no mail is lost or applied twice, and the host hears of it once."""

import itertools
from datetime import timedelta

import pytest
from imapclient import IMAPClient
from sqlalchemy import event, func, select

from pbem.judge.intake import handling
from pbem.service.jobs import AlreadyRunning
from pbem.store import inbox
from pbem.store.games import Adjudication
from pbem.store.inbox import Bookmark
from pbem.store.submissions import Letter, Submission
from tests.servers import FaultyProxy
from tests.world import FIRST_DEADLINE, JUDGE, Received


class Killed(BaseException):
    """Nothing in the judge catches this."""


def count(game, model):
    with game.app.transaction() as tx:
        return tx.db.scalar(select(func.count()).select_from(model))


def test_killed_at_every_step_the_judge_applies_each_mail_and_deadline_once(game):
    game.post("France", "A Par-Bur\nPRESS TO Italy\nHello\nENDPRESS")
    game.to_deadline(minutes=1)

    # Each run gets one transaction further, and loses all that it did after its last commit.
    for step in itertools.count():
        game.restart()
        jobs, commits = game.app.jobs(), itertools.count()

        def die(_connection, step=step, commits=commits):
            if next(commits) >= step:
                raise Killed

        event.listen(game.app.database.engine, "commit", die)
        game.wait(minutes=1)  # on PostgreSQL a dead judge's claim has to run out
        try:
            assert jobs.once() == []
            break
        except Killed:
            continue
    game.restart()

    assert step > 10
    assert (count(game, Submission), count(game, Letter), count(game, Adjudication)) == (1, 1, 1)
    assert game.turn == "Fall 1901" and "A BUR" in game.units("France")
    sent = game.collect()
    for who, subject in [("France", "on file"), ("Italy", "press from"), ("Turkey", "results")]:
        assert len({mail.message["Message-ID"] for mail in sent.to(who, subject)}) == 1


def test_a_mail_resent_after_a_crash_is_the_same_mail(game):
    with FaultyProxy(game.servers.smtp_port) as proxy:
        game.configure(smtp={"port": proxy.port})
        proxy.drop_at(b"250 2.0.0")  # the server has kept it, but the judge never hears so
        game.post("France", "A Par-Bur")
        first = game.run(healthy=False).one("France")
        assert game.faults and game.run().one("France").raw == first.raw


@pytest.mark.parametrize("cue", [b"LOGIN", b"SEARCH", b"BODY.PEEK", b"STORE"])
def test_imap_dropping_in_mid_command_loses_and_doubles_nothing(game, cue):
    with FaultyProxy(game.servers.imap_port) as proxy:
        game.configure(imap={"port": proxy.port})
        proxy.drop_at(cue, times=2)
        game.post("France", "A Par-Bur")
        game.run(healthy=False)
        proxy.heal()
        game.run()
    assert len(game.mail.to("France", "on file")) == 1


def test_after_an_outage_across_the_deadline_the_mail_that_came_in_time_counts(game):
    game.to_deadline(hours=-1)
    game.post("France", "A Par-Bur")
    game.servers.stop()
    assert not game.meet_deadline(healthy=False) and game.turn == "Spring 1901"
    game.wait(days=2)
    game.servers.start()
    results = game.run()
    assert "A BUR" in game.units("France")
    assert "not counted against you" in results.one("Italy", "results")
    assert game.misses("Italy") == []
    assert game.deadline >= game.now + timedelta(days=6, hours=23)


def test_a_miss_in_an_outage_stays_excused_while_the_turn_waits_for_the_gm(world):
    game = world.start(rules='nmr = "ask"')
    game.to_deadline(hours=-1)
    game.send("France", "A Par-Bur")
    game.servers.stop()
    game.meet_deadline(healthy=False)
    game.servers.start()
    assert not game.run().about("results")
    game.wait(days=1)
    assert game.gm("PROCESS").about("results") and game.misses("Italy") == []


def test_players_get_their_full_period_from_when_the_results_really_left(game):
    game.send("Italy", "A Ven-Tyr")
    good = {"port": game.servers.smtp_port}
    with FaultyProxy(game.servers.smtp_port) as proxy:
        proxy.drop_at(b"220", times=99)
        game.configure(smtp={"port": proxy.port})
        game.meet_deadline(healthy=False)
        game.wait(days=9)  # past the next deadline too
        game.run(healthy=False)
    assert game.turn == "Fall 1901"
    game.configure(smtp=good)
    sent = game.run()
    assert sent.one("France", "results") and sent.one("France", "deadline is now Sunday 31 January")
    assert game.deadline == FIRST_DEADLINE + timedelta(days=16)


def test_an_expired_imap_password_is_told_to_the_host_once_by_mail(game):
    game.configure(imap={"password": "expired"})
    game.post("France", "A Par-Bur")
    for _ in range(3):
        game.run(healthy=False)
        game.wait(hours=1)
    assert "Check the user and password" in game.mail.one("host")
    game.configure()
    assert game.run().one("France", "on file")


def test_with_smtp_refusing_the_alarm_is_left_in_the_judges_mailbox(game):
    game.configure(smtp={"password": "expired"})
    game.post("France", "A Par-Bur")
    for _ in range(3):
        game.run(healthy=False)
        game.wait(hours=1)
    with IMAPClient(game.servers.host, game.servers.imap_port, ssl=False) as imap:
        imap.login(JUDGE, game.servers.password)
        imap.select_folder("INBOX", readonly=True)
        (alarm,) = imap.fetch(imap.search(["FLAGGED", "UNSEEN"]), ["BODY.PEEK[]"]).values()
    assert "I cannot send mail" in Received(JUDGE, alarm[b"BODY[]"])
    game.configure()
    assert game.run().subjects == [
        ("france", "[1978IM] Spring 1901: 1 of 3 orders on file for France")
    ]


def test_a_short_outage_troubles_nobody(game):
    game.servers.stop()
    game.run(healthy=False)
    game.servers.start()
    game.wait(hours=1)
    assert not game.run()


def test_a_renumbered_folder_is_read_again_without_obeying_anything_twice(world):
    world.post("stranger", "HELP")
    world.wait(minutes=1)
    game = world.start()
    game.gm("EXTEND 1 day")
    game.post("France", "A Par-Bur")
    with game.app.transaction() as tx:
        mark = tx.db.get(Bookmark, "INBOX")
        mark.validity, mark.last_uid = mark.validity + 1, 10_000
    assert [who for who, _ in game.run().subjects] == ["france"]
    assert game.deadline == FIRST_DEADLINE + timedelta(days=1)


def test_a_host_clock_that_jumps_ahead_meets_no_deadline_early(game):
    game.host_skew = timedelta(days=30)
    sent = game.run(healthy=False)
    assert game.turn == "Spring 1901" and "30 days ahead of" in sent.one("host")
    assert "(in 7 days)" in game.ask("France", "A Par-Bur")


def test_a_host_clock_that_is_behind_makes_no_order_late_and_misses_no_deadline(game):
    game.host_skew = timedelta(minutes=-3)
    game.restart()
    assert game.meet_deadline().about("results")
    assert "1 of 3" in game.ask("France", "A Par-Bur").subject


@pytest.mark.parametrize("database", ["sqlite:///pbem.db"])
def test_on_a_full_disk_mail_waits_in_the_mailbox_and_the_host_is_told_once(game):
    def fill_disk():
        game.restart()
        game.app.database.engine.dispose()
        no_room = "PRAGMA max_page_count = 1"  # which SQLite raises to the present size
        event.listen(game.app.database.engine, "connect", lambda db, _: db.execute(no_room))

    game.post("France", "A Par-Bur\n" + "Some chat to take up room.\n" * 3000)
    for _ in range(2):
        fill_disk()
        game.run(healthy=False)
    assert "disk is full" in game.mail.one("host") and game.on_file("France") == []
    game.restart()
    assert game.run().one("France", "1 of 3")


def test_big_mails_are_not_loaded_all_at_once(game, monkeypatch):
    for power in ("France", "Italy", "Turkey"):
        game.post(power, "All hold")
    jobs = game.app.jobs()
    with jobs.on_duty():
        jobs.collect()
    with game.app.transaction() as tx:
        first, second, _ = inbox.waiting(tx.db, 10)
        for room, wanted in ((first.size + second.size, [first, second]), (1, [first])):
            monkeypatch.setattr(inbox, "_BYTES_AT_ONCE", room)
            assert inbox.waiting(tx.db, 10) == wanted


def test_slow_mails_are_judged_in_transactions_of_their_own(game, monkeypatch):
    monkeypatch.setattr("pbem.service.processor.thread_time", itertools.count(step=2).__next__)
    game.post("France", "A Par-Bur")
    game.post("Italy", "A Ven-Tyr")
    jobs, on_file = game.app.jobs(), []
    with jobs.on_duty():
        jobs.collect()
        jobs.processor.judge(lambda: on_file.append(game.on_file("France") + game.on_file("Italy")))
    assert on_file == [["A Par-Bur"], ["A Par-Bur", "A Ven-Tyr"]]


@pytest.fixture
def poisoned(game, monkeypatch):
    """France's first mail has made its handler raise, after it had filed the orders."""
    handle = handling.handle

    def failing(tx, mail, **how):
        poison = b"poison" in mail.raw
        calls = handle(tx, mail, **how)
        if poison:
            raise KeyError("A Par-Bur")
        return calls

    monkeypatch.setattr(handling, "handle", failing)
    game.post("France", "A Par-Bur", "poison")
    game.post("Italy", "A Ven-Tyr")
    game.sent = game.run(healthy=False)
    return game


def test_a_mail_that_raises_is_set_aside_and_the_rest_flows(poisoned, caplog):
    assert poisoned.on_file("France") == [] and poisoned.on_file("Italy") == ["A Ven-Tyr"]
    assert "NOT read" in poisoned.sent.one("France").subject
    told = poisoned.sent.one("host")
    assert "pbem replay 1" in told and "KeyError" in told and "Par-Bur" not in told
    assert "Par-Bur" not in "".join(record.getMessage() for record in caplog.get_records("setup"))
    assert not poisoned.run()


def test_its_game_waits_for_the_gm_and_the_mail_can_be_replayed(poisoned, monkeypatch):
    assert "a mail from france@example.test" in poisoned.meet_deadline().one("GM")
    processor = poisoned.app.jobs().processor
    assert "KeyError" in processor.replay(1)
    monkeypatch.undo()
    assert processor.replay(1) is None
    assert poisoned.run().one("GM", "has been read")
    poisoned.gm("PROCESS")
    assert "A BUR" in poisoned.units("France")


def test_a_mail_that_is_given_up_holds_nothing_up(poisoned):
    poisoned.app.jobs().processor.replay(1, drop=True)
    assert poisoned.meet_deadline().about("results")


@pytest.mark.parametrize("database", ["sqlite:///pbem.db"])
def test_a_second_judge_on_one_sqlite_file_does_nothing(game):
    game.post("France", "A Par-Bur")
    with game.app.jobs().on_duty(), pytest.raises(AlreadyRunning):
        game.run()
    assert len(game.run()) == 1
